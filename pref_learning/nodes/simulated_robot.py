"""Stands in for a ros2_control robot."""

from functools import partial

import numpy as np
from sensor_msgs.msg import JointState
from std_msgs.msg import String
from trajectory_msgs.msg import JointTrajectory

from pref_learning.drivers.simulated import simulated_controllers
from pref_learning.robot.robot import load_robot
from pref_learning.ros.convert.records import to_seconds
from pref_learning.ros.convert.robot import (
    joint_state_message,
    robot_topic,
    trajectory_fields,
    trajectory_topic,
)
from pref_learning.ros.node import LATCHED, ShowNode
from pref_learning.settings import Settings

_STATE_PERIOD = 0.025
"""Seconds between joint states, which gives the executor two in each of its ticks."""


class SimulatedRobotNode(ShowNode):
    NAME = "simulated_robot"

    def __init__(self, given: Settings | None = None) -> None:
        super().__init__(given)
        settings = self.settings
        robot = load_robot(settings.robot, settings.urdf)
        self._controllers = simulated_controllers(robot)
        self._joints = [joint for each in self._controllers.values() for joint in each.joints]
        for name in self._controllers:
            topic = trajectory_topic(settings, name)
            self.create_subscription(JointTrajectory, topic, partial(self._command, name), 10)
        self._states = self.create_publisher(JointState, robot_topic(settings, "joint_states"), 10)
        topic = robot_topic(settings, "robot_description")
        self.create_publisher(String, topic, LATCHED).publish(String(data=robot.urdf_text))
        self.every(_STATE_PERIOD, self._publish)

    def _command(self, name: str, message: JointTrajectory) -> None:
        stamp = to_seconds(message.header.stamp)
        refusal = self._controllers[name].command(*trajectory_fields(message), stamp, self.now())
        self.warn(refusal and f"{name} refused a trajectory: {refusal}")

    def _publish(self) -> None:
        now = self.now()
        positions, velocities = np.hstack([each.state(now) for each in self._controllers.values()])
        self._states.publish(joint_state_message(self._joints, positions, velocities, now))
