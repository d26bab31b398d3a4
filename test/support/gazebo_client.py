"""Commands a running gazebo_driver as a user's own node would, and prints what the head did."""

import json

import rclpy
from builtin_interfaces.msg import Duration
from sensor_msgs.msg import JointState
from trajectory_msgs.msg import JointTrajectory, JointTrajectoryPoint

from pref_learning.ros.convert.records import to_seconds, to_stamp

HEAD = ["HeadYaw", "HeadPitch"]
DELAY = 1.5


def main():
    rclpy.init()
    node, seen = rclpy.create_node("client", namespace="/pref_learning/sim"), []

    def note(state):
        seen.append((to_seconds(state.header.stamp), state.position[state.name.index("HeadYaw")]))

    node.create_subscription(JointState, "joint_states", note, 1)
    head = node.create_publisher(JointTrajectory, "head_controller/joint_trajectory", 10)
    while not (head.get_subscription_count() and len(seen) > 10):
        rclpy.spin_once(node, timeout_sec=0.1)

    head.publish(JointTrajectory(joint_names=HEAD))
    turn = JointTrajectory(joint_names=HEAD)
    turn.points = [
        JointTrajectoryPoint(positions=[yaw, 0.0], time_from_start=Duration(sec=second))
        for second, yaw in enumerate((0.0, 1.5))
    ]
    start = seen[-1][0] + DELAY
    turn.header.stamp = to_stamp(start)
    head.publish(turn)
    while seen[-1][0] < start + 1.3:
        rclpy.spin_once(node)
    print(json.dumps([(time - start, yaw) for time, yaw in seen]))


if __name__ == "__main__":
    main()
