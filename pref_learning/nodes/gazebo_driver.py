"""Runs Gazebo, and makes its robot look like a ros2_control robot on simulation time."""

from pathlib import Path

from rosgraph_msgs.msg import Clock

from pref_learning.drivers.gazebo.programs import find_installation
from pref_learning.drivers.gazebo.servo import Reading, Servos
from pref_learning.drivers.gazebo.simulator import RelayLink, Simulator
from pref_learning.drivers.playback import WindowFields
from pref_learning.robot.robot import load_robot
from pref_learning.ros.convert.records import to_stamp
from pref_learning.ros.convert.robot import (
    joint_state_message,
)
from pref_learning.ros.driver_node import DriverNode
from pref_learning.ros.gazebo_bridge import BridgeLink
from pref_learning.settings import Settings

_PERIOD = 0.04
"""Seconds between readings. Every node handles each tick of the clock, so they are kept few."""


class GazeboDriverNode(DriverNode):
    """If `frames` names a folder, the stage's camera saves its pictures there."""

    NAME = "gazebo_driver"

    def __init__(self, given: Settings | None = None, frames: Path | None = None) -> None:
        super().__init__(given)
        settings = self.settings
        robot = load_robot(settings.robot, settings.urdf)
        installation = find_installation()
        self._servos = Servos(robot)
        self._controllers = tuple(robot.controllers)
        self._reading: Reading | None = None
        self._ticks = self.create_publisher(Clock, "/clock", 1)
        self.publish_description(robot)
        self.every(_PERIOD, self._tick)
        self._simulator = Simulator(
            installation,
            robot,
            BridgeLink if installation.is_bridged else RelayLink,
            gui=settings.gui,
            frames=frames,
        )

    def health(self) -> str:
        return self._simulator.window_problem if self._reading else "Gazebo is starting"

    def close(self) -> None:
        self._simulator.close()

    def _tick(self) -> None:
        reading = self._simulator.read()
        self.warn(self._simulator.window_problem)
        if reading is None:
            return
        if self._reading is None:
            # Not before the robot can move, so that a sender can tell when it is ready.
            self.take_trajectories(self._controllers)
        self._reading, now = reading, reading.time
        self._simulator.send(self._servos.take_setpoints(now))
        # Until the world takes another step its last reading stays true, so it is sent again.
        self._ticks.publish(Clock(clock=to_stamp(now)))
        self._states.publish(
            joint_state_message(reading.joints, reading.positions, reading.velocities, now)
        )

    def play(self, controller: str, fields: WindowFields, stamp: float) -> None:
        now = self._reading.time if self._reading else 0.0
        refusal = self._servos.command(controller, fields, stamp, now)
        self.warn(refusal and f"{controller} refused a trajectory: {refusal}")
