"""Stands in for a ros2_control robot."""

import numpy as np

from pref_learning.drivers.playback import WindowFields
from pref_learning.drivers.simulated import simulated_controllers
from pref_learning.robot.robot import load_robot
from pref_learning.ros.convert.robot import (
    joint_state_message,
)
from pref_learning.ros.driver_node import DriverNode
from pref_learning.settings import Settings

_STATE_PERIOD = 0.025
"""Seconds between joint states, which gives the executor two in each of its ticks."""


class SimulatedRobotNode(DriverNode):
    NAME = "simulated_robot"

    def __init__(self, given: Settings | None = None) -> None:
        super().__init__(given)
        robot = load_robot(self.settings.robot, self.settings.urdf)
        self._controllers = simulated_controllers(robot)
        self._joints = [joint for each in self._controllers.values() for joint in each.joints]
        self.take_trajectories(self._controllers)
        self.publish_description(robot)
        self.every(_STATE_PERIOD, self._publish)

    def play(self, controller: str, fields: WindowFields, stamp: float) -> None:
        refusal = self._controllers[controller].command(*fields, stamp, self.now())
        self.warn(refusal and f"{controller} refused a trajectory: {refusal}")

    def _publish(self) -> None:
        now = self.now()
        positions, velocities = np.hstack([each.state(now) for each in self._controllers.values()])
        self._states.publish(joint_state_message(self._joints, positions, velocities, now))
