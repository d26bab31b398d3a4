"""Writing a ROS 2 bag, with no ROS: a trajectory for each controller, and the captions."""

from pathlib import Path
from typing import Final

import numpy as np

from pref_learning.errors import MissingDependencyError
from pref_learning.exports.animation import APPROACHES, Animation
from pref_learning.robot.robot import Robot
from pref_learning.robot.trajectory import Trajectory

try:
    from rosbags.rosbag2 import Writer
    from rosbags.typesys import Stores, get_typestore
except ImportError as error:
    raise MissingDependencyError("a bag needs the rosbag extra: pip install rosbags") from error

CAPTIONS = "/pref_learning/captions"

_TRAJECTORY, _TEXT = "trajectory_msgs/msg/JointTrajectory", "std_msgs/msg/String"
_TYPES = get_typestore(Stores.ROS2_JAZZY)
_FIRST_STAMP = 10**9
_DISCOVERY = 10**9
"""Nanoseconds for the controllers to find the player, which loses what it sends at once."""
_VERSION: Final = 8
"""Humble cannot read the metadata of version 9."""


def write_bag(folder: Path, animation: Animation, robot: Robot, namespace: str = "") -> None:
    """One message holds all of a controller's movement, so a late one cannot cause a jump."""
    whole, prefix = animation.trajectory, f"/{namespace.strip('/')}".rstrip("/")
    with Writer(folder, version=_VERSION) as bag:
        captions = bag.add_connection(CAPTIONS, _TEXT, typestore=_TYPES)
        bag.write(captions, _FIRST_STAMP, _caption(""))
        for controller, joints in robot.controllers.items():
            if moved := [joint for joint in joints if joint in whole.joints]:
                topic = f"{prefix}/{controller.strip('/')}/joint_trajectory"
                connection = bag.add_connection(topic, _TRAJECTORY, typestore=_TYPES)
                data = _TYPES.serialize_cdr(_trajectory_message(whole.only(moved)), _TRAJECTORY)
                bag.write(connection, _FIRST_STAMP + _DISCOVERY, data)
        # The last, empty caption keeps the player running for as long as the robot moves.
        for time, text in (*animation.captions, (whole.duration, "")):
            bag.write(captions, _FIRST_STAMP + _nanoseconds(time), _caption(text))


def _caption(text: str) -> memoryview:
    return _TYPES.serialize_cdr(_TYPES.types[_TEXT](text), _TEXT)


def _trajectory_message(trajectory: Trajectory) -> object:
    """A stamp of zero means now, so the bag plays on any day."""
    types, none = _TYPES.types, np.zeros(0)
    point, duration = types[f"{_TRAJECTORY}Point"], types["builtin_interfaces/msg/Duration"]
    rows = map(np.ascontiguousarray, (trajectory.positions, trajectory.velocities))
    times = (_nanoseconds(time) - _DISCOVERY for time in trajectory.times.tolist())
    points = [
        point(positions, velocities, none, none, duration(*divmod(time, 10**9)))
        for time, positions, velocities in zip(times, *rows, strict=True)
    ]
    header = types["std_msgs/msg/Header"](types["builtin_interfaces/msg/Time"](0, 0), "")
    return types[_TRAJECTORY](header, list(trajectory.joints), points)


def _nanoseconds(time: float) -> int:
    """From the bag's start, for a time in the animation."""
    return round((APPROACHES["rosbag"] + time) * 1e9)
