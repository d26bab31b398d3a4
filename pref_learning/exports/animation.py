"""What every export is written from: a named trajectory, and for a story its sound and captions.

Each player joins a file's keys in its own way. So each format works out the curve that its player
will draw, and passes that to `check_curve` before it is written.
"""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import av
import numpy as np

from pref_learning.audio.encoder import SoundTrack
from pref_learning.common.arrays import Floats
from pref_learning.planning.plan import joined
from pref_learning.planning.timeline import to_rest
from pref_learning.rehearsal.scenes import Scene
from pref_learning.robot.collision.clearance import clearance_of
from pref_learning.robot.robot import Robot
from pref_learning.robot.safety import UnsafeTrajectoryError, check_trajectory
from pref_learning.robot.trajectory import Trajectory

KEY_RATE = 25
"""Keys a second in a smoothed curve. It is the frame rate of the vendor's .qianim files."""
APPROACHES = {"play_motion2": 1.0, "qianim": 1.0, "rosbag": 4.0}
"""By format: the seconds before the first pose, in which the robot goes there."""

_LONGEST_NAME = 60
"""Characters, which leaves room for a number and a suffix in any file system."""
_POSES_AT_ONCE = 1000
"""Poses that are checked for self-collision together, which bounds the memory needed."""
_CONTACT_TOLERANCE = 0.005
"""Metres by which two links that overlap even at rest may overlap further."""


@dataclass(frozen=True)
class Animation:
    """A composed trajectory of all the robot's joints, which starts and ends still."""

    name: str
    description: str
    trajectory: Trajectory
    captions: Sequence[tuple[float, str]] = ()
    """When each starts, in seconds, and its text."""


def record_telling(
    title: str, scenes: Iterable[Scene], robot: Robot, sound: Path, approach: float
) -> Animation:
    """Join a telling's scenes into one animation, and write its sound to a WAV file.

    As in a show, the robot goes to rest after the last passage. The sound starts with `approach`
    seconds of silence, so that it can be started together with the animation's player.
    """
    passages, captions = [], []
    with av.open(str(sound), "w", "wav") as container:
        track = SoundTrack(container, "pcm_s16le")
        for scene in scenes:
            for start, samples, rate in scene.sound:
                track.add(approach + start, samples, rate)
            passages.append(scene.parts[0].planned.plan.trajectory)
            captions += [(scene.start + each.start, each.text) for each in scene.captions]
        whole = joined([*passages, to_rest(passages[-1].positions[-1], robot)])
        track.finish(approach + whole.duration)
    return Animation(title, title, whole, captions)


def plain_names(names: Iterable[str]) -> list[str]:
    """Distinct names that serve as ROS parameters, Android resources and files."""
    taken: dict[str, None] = {}
    for name in names:
        stem = re.sub(r"[^a-z0-9]+", "_", name.lower()).strip("_")[:_LONGEST_NAME] or "motion"
        options = (stem if number == 1 else f"{stem}_{number}" for number in count(1))
        taken[next(option for option in options if option not in taken)] = None
    return list(taken)


def free_joints(robot: Robot) -> list[str]:
    """The joints that a file may name.

    A show leaves held joints where it finds them. A file cannot know where that is.
    """
    return [joint for joint, held in zip(robot.joints, robot.held, strict=True) if not held]


def smoothed(trajectory: Trajectory) -> Trajectory:
    """The cubic B-spline of the trajectory's poses at KEY_RATE, which keeps the same limits.

    It starts one key early and ends one key late, so that it is exactly still at both ends. Its
    time 0 is therefore the trajectory's time -1 / KEY_RATE.
    """
    keys = np.arange(-2, math.ceil(trajectory.duration * KEY_RATE) + 3)
    poses, _ = trajectory.state_at(keys / KEY_RATE)
    return Trajectory.along(trajectory.joints, poses, 1 / KEY_RATE)


def check_curve(curve: Trajectory, robot: Robot) -> None:
    """Raise an UnsafeTrajectoryError if a player's curve breaks a limit, or makes links meet."""
    check_trajectory(curve, robot)
    if rows := colliding_rows(curve.positions, robot):
        time = curve.times[rows[0]]
        raise UnsafeTrajectoryError(
            f"unsafe trajectory: the robot would hit itself at {time:.2f} s; lower --speed"
        )


def colliding_rows(poses: Floats, robot: Robot, gap: float = 0.0) -> list[int]:
    """The poses in which links meet, or come within `gap` metres where the composer keeps more."""
    if (clearance := clearance_of(robot)) is None:
        return []
    rows: list[int] = []
    for first in range(0, len(poses), _POSES_AT_ONCE):
        contacts = clearance.contacts(poses[first : first + _POSES_AT_ONCE])
        floors = clearance.floors[contacts.pairs]
        # Only links that the composer itself lets touch may overlap at all.
        least = np.where(floors > 0, np.minimum(floors, gap), floors - _CONTACT_TOLERANCE)
        rows += (first + np.unique(contacts.poses[contacts.distances < least])).tolist()
    return rows
