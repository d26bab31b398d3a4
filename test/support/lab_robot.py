"""A lab's ros2_control robot, standing in: a process that logs all that it hears and does.

Like a real one, it knows nothing of the show's settings, and publishes its own URDF.
"""

import json
import sys
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

import numpy as np

from pref_learning.drivers.simulated import simulated_controllers
from pref_learning.robot.robot import load_robot


class LabLog:
    """Reads the log as it grows."""

    def __init__(self, path):
        self.path = path
        self.command = [sys.executable, __file__, str(path)]
        self._entries, self._read = [], 0
        path.touch()

    def entries(self, kind, since=0.0):
        with self.path.open("rb") as file:
            file.seek(self._read)
            whole, end, _ = file.read().rpartition(b"\n")
        self._read += len(whole + end)
        self._entries += map(json.loads, whole.splitlines())
        return [each for each in self._entries if each["kind"] == kind and each["time"] >= since]

    def travel(self, since, until=np.inf):
        """How far the joint that moved most did so, in radians. With no poses, not a number."""
        poses = [each["pose"] for each in self.entries("pose", since) if each["time"] <= until]
        return float(np.ptp(poses, axis=0).max()) if poses else np.nan


def main(log):
    import rclpy
    from rclpy.signals import SignalHandlerOptions
    from sensor_msgs.msg import JointState
    from std_msgs.msg import String
    from trajectory_msgs.msg import JointTrajectory

    from pref_learning import msg
    from pref_learning.ros.convert.numbers import to_seconds
    from pref_learning.ros.convert.robot import joint_state_message, trajectory_fields
    from pref_learning.ros.node import LATCHED

    def note(kind, **details):
        print(json.dumps({"kind": kind, "time": time.time(), **details}), file=log, flush=True)

    def command(name, message):
        fields, stamp = trajectory_fields(message), to_seconds(message.header.stamp)
        refusal = controllers[name].command(*fields, stamp, time.time())
        joints, times = fields[:2]
        note("window", controller=name, joints=joints, stamp=stamp, times=times, refusal=refusal)

    def publish():
        now = time.time()
        pose, speeds = np.hstack([each.state(now) for each in controllers.values()])
        # Backwards, as joint_state_broadcaster promises no order.
        states.publish(joint_state_message(robot.joints[::-1], pose[::-1], speeds[::-1], now))
        note("pose", pose=pose.round(6).tolist())

    def note_meter(meter):
        note("meter", performance=meter.performance_id)

    def note_belief(belief):
        note("belief", viewings=sum(pair.viewings for pair in belief.pairs))

    rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
    node, robot = rclpy.create_node("lab_robot"), load_robot("humanoid")
    controllers = simulated_controllers(robot)
    for name in controllers:
        topic = f"/{name}/joint_trajectory"
        node.create_subscription(JointTrajectory, topic, partial(command, name), 10)
    states = node.create_publisher(JointState, "/joint_states", 10)
    description = node.create_publisher(String, "/robot_description", LATCHED)
    description.publish(String(data=robot.urdf_text))
    node.create_subscription(msg.Meter, "/pref_learning/audience_sensor/meter", note_meter, 10)
    node.create_subscription(msg.Preferences, "/pref_learning/preferences", note_belief, 10)
    node.create_timer(0.02, publish)
    rclpy.spin(node)


if __name__ == "__main__":
    with Path(sys.argv[1]).open("a") as opened, suppress(KeyboardInterrupt):
        main(opened)
