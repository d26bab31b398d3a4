"""The two messages that a robot speaks, and where."""

from collections.abc import Sequence

from builtin_interfaces.msg import Duration
from sensor_msgs.msg import JointState
from trajectory_msgs.msg import JointTrajectory, JointTrajectoryPoint

from pref_learning.robot.trajectory import Trajectory
from pref_learning.ros.convert.records import floats, to_seconds, to_stamp
from pref_learning.settings import Settings
from pref_learning.show.bringup import robot_namespace

Rows = list[Sequence[float]]


def robot_topic(settings: Settings, name: str) -> str:
    return f"{robot_namespace(settings)}/{name.lstrip('/')}"


def trajectory_topic(settings: Settings, controller: str) -> str:
    return robot_topic(settings, f"{controller}/joint_trajectory")


def trajectory_message(trajectory: Trajectory, start: float) -> JointTrajectory:
    rows = (trajectory.times, trajectory.positions, trajectory.velocities)
    message = JointTrajectory(
        joint_names=list(trajectory.joints),
        points=[_point(*point) for point in zip(*(row.tolist() for row in rows), strict=True)],
    )
    message.header.stamp = to_stamp(start)
    return message


def trajectory_fields(message: JointTrajectory) -> tuple[list[str], list[float], Rows, Rows]:
    """Joints, times, positions and velocities, unchecked, as `controller_refusal` takes them."""
    return (
        list(message.joint_names),
        [to_seconds(point.time_from_start) for point in message.points],
        [point.positions for point in message.points],
        [point.velocities for point in message.points],
    )


def joint_state_message(
    joints: Sequence[str], positions: Sequence[float], velocities: Sequence[float], time: float
) -> JointState:
    message = JointState(name=list(joints), position=floats(positions), velocity=floats(velocities))
    message.header.stamp = to_stamp(time)
    return message


def _point(time: float, positions: list[float], velocities: list[float]) -> JointTrajectoryPoint:
    point = JointTrajectoryPoint(time_from_start=Duration())
    point.time_from_start.sec, point.time_from_start.nanosec = divmod(round(time * 1e9), 10**9)
    # Filling the arrays in place is several times quicker than the checked setters.
    point.positions.fromlist(positions)
    point.velocities.fromlist(velocities)
    return point
