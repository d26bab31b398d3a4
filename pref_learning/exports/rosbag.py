"""Writes a telling as a ROS 2 bag, without ROS: trajectories for each controller, and captions.

Like a show, the bag sends short overlapping windows that each end at rest. A controller subscribes
with best effort, and small messages get through where one large one would not. When the player
stops, so does the robot, within 2 s.

A bag cannot know when it will be played, so its windows have no stamp, and each starts when it
arrives. One that comes late shifts the command by its lateness times the joints' speed. So a
controller is sent windows only while its joints are nearly still, and none during a fast stroke.
"""

from collections.abc import Iterator, Sequence
from heapq import merge
from pathlib import Path
from typing import Final, NamedTuple

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.errors import MissingDependencyError
from pref_learning.exports.animation import (
    APPROACHES,
    KEY_RATE,
    Animation,
    check_curve,
    free_joints,
    smoothed,
)
from pref_learning.robot.robot import Robot
from pref_learning.robot.safety import check_trajectory
from pref_learning.robot.trajectory import Trajectory
from pref_learning.robot.windows import longest_followed, window

try:
    from rosbags.interfaces import Connection
    from rosbags.rosbag2 import Writer
    from rosbags.typesys import Stores, get_typestore
except ImportError as error:
    raise MissingDependencyError("a bag needs the rosbag extra: pip install rosbags") from error

CAPTIONS = "/pref_learning/captions"

_TRAJECTORY, _TEXT = "trajectory_msgs/msg/JointTrajectory", "std_msgs/msg/String"
_TYPES = get_typestore(Stores.ROS2_JAZZY)
_VERSION: Final = 8
"""Of the bag's metadata. Humble cannot read version 9."""
_NANOSECONDS = 10**9
"""In a second."""
_FIRST_STAMP = 1.0
"""Seconds. When the bag claims to have been recorded, which only its own messages go by."""
_APPROACH_SENT = (1.0, 1.5, 2.0)
"""Seconds into the bag. A player loses what it sends before the controllers have found it."""
_APPROACH_TAKES = 1.9
"""Seconds. Like a window, the move to the first pose is over within 2 s."""
_FEWEST_KEYS_APART, _USUAL_KEYS_APART = 6, 16
"""Between windows. At the usual gap, one can be missed before the robot starts to slow."""
_NEARLY_STILL = 0.1
"""Of a joint's speed limit. At this speed, even 90 ms of lateness makes a step within the limit."""
_KEYS_TO_SPARE = 2
"""A window is replaced this long before it slows, in case the next is late."""
_COPIES = 3
"""How often each window is sent. A lost one may have no successor until the stroke is over."""


class _BagEntry(NamedTuple):
    """A serialised message, `time` seconds from the bag's start."""

    time: float
    connection: Connection
    data: memoryview


def write_bag(folder: Path, animation: Animation, robot: Robot, namespace: str = "") -> None:
    """Write a new bag, whose controllers' topics lie within `namespace`."""
    curve = smoothed(animation.trajectory)
    check_curve(curve, robot)
    prefix, free = f"/{namespace.strip('/')}".rstrip("/"), free_joints(robot)
    with Writer(folder, version=_VERSION) as bag:
        topics = [_captions(bag.add_connection(CAPTIONS, _TEXT, typestore=_TYPES), animation)]
        for controller, joints in robot.controllers.items():
            if moved := [joint for joint in joints if joint in free]:
                topic = f"{prefix}/{controller.strip('/')}/joint_trajectory"
                connection = bag.add_connection(topic, _TRAJECTORY, typestore=_TYPES)
                topics.append(_windows(connection, curve, moved, robot))
        for time, connection, data in merge(*topics, key=lambda entry: entry.time):
            bag.write(connection, round((_FIRST_STAMP + time) * _NANOSECONDS), data)


def _captions(connection: Connection, animation: Animation) -> Iterator[_BagEntry]:
    """An empty caption at each end keeps the player running for as long as the sound does."""
    start = APPROACHES["rosbag"]
    timed = [(start + time, text) for time, text in animation.captions]
    for time, text in [(0.0, ""), *timed, (start + animation.trajectory.duration, "")]:
        yield _BagEntry(time, connection, _TYPES.serialize_cdr(_TYPES.types[_TEXT](text), _TEXT))


def _windows(
    connection: Connection, curve: Trajectory, joints: Sequence[str], robot: Robot
) -> Iterator[_BagEntry]:
    """One controller's messages: the move to the first pose, and then each checked window."""
    own = curve.only(joints)
    approach = Trajectory(
        own.joints, np.array([_APPROACH_TAKES]), own.positions[:1], own.velocities[:1]
    )
    for time in _APPROACH_SENT:
        yield _BagEntry(time, connection, _serialised(approach))

    start = APPROACHES["rosbag"] - 1 / KEY_RATE  # A smoothed curve begins one key early.
    limits = robot.max_speed[[robot.joints.index(joint) for joint in joints]]
    followed = longest_followed(robot)
    reach = int(followed * KEY_RATE) - _KEYS_TO_SPARE
    for key in _sending_keys((np.abs(own.velocities) / limits).max(axis=1), reach):
        stretch = window(curve, key / KEY_RATE, robot, 1 / KEY_RATE, followed)
        check_trajectory(stretch, robot)
        entry = _BagEntry(start + key / KEY_RATE, connection, _serialised(stretch.only(joints)))
        yield from [entry] * _COPIES


def _sending_keys(speeds: Floats, reach: int) -> Iterator[int]:
    """The keys at which a controller is sent a window.

    Args:
        speeds: At each key, the speed of the controller's fastest joint as a share of its limit.
        reach: The most keys from one window to the next.
    """
    key = 0
    while True:
        yield key
        if key + _USUAL_KEYS_APART >= len(speeds):
            return
        options = np.arange(key + _FEWEST_KEYS_APART, min(key + reach + 1, len(speeds)))
        usual = options[options <= key + _USUAL_KEYS_APART]
        if speeds[usual].min() <= _NEARLY_STILL:
            options = usual
        key = int(min(options[::-1], key=lambda option: speeds[option]))


def _serialised(trajectory: Trajectory) -> memoryview:
    """As a JointTrajectory with a stamp of zero, which a controller takes to mean now."""
    types, none = _TYPES.types, np.zeros(0)
    point, duration = types[f"{_TRAJECTORY}Point"], types["builtin_interfaces/msg/Duration"]
    points = [
        point(pose, speeds, none, none, duration(*divmod(round(time * _NANOSECONDS), _NANOSECONDS)))
        for time, pose, speeds in zip(
            trajectory.times.tolist(),
            np.ascontiguousarray(trajectory.positions),
            np.ascontiguousarray(trajectory.velocities),
            strict=True,
        )
    ]
    header = types["std_msgs/msg/Header"](types["builtin_interfaces/msg/Time"](0, 0), "")
    message = types[_TRAJECTORY](header, list(trajectory.joints), points)
    return _TYPES.serialize_cdr(message, _TRAJECTORY)
