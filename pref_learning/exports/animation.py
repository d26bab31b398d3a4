"""What every format is written from: a checked movement, and a story's sound."""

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
from pref_learning.rehearsal.scenes import Scene
from pref_learning.robot.collision.clearance import clearance_of
from pref_learning.robot.robot import Robot
from pref_learning.robot.safety import UnsafeTrajectoryError, check_trajectory
from pref_learning.robot.trajectory import Trajectory

KEY_RATE = 25
"""That of the vendor's .qianim files."""
APPROACHES = {"play_motion2": 1.0, "qianim": 1.0, "rosbag": 4.0}
"""Seconds before the first pose, in which the robot goes there. A bag's is not slowed if far."""

_BLOCK = 1000


@dataclass(frozen=True)
class Animation:
    """The trajectory starts and ends still. It has only the joints that the profile lets move."""

    name: str
    description: str
    trajectory: Trajectory
    captions: Sequence[tuple[float, str]] = ()
    """When each starts, and its text."""


def plain_names(names: Iterable[str]) -> list[str]:
    """Distinct names that serve as ROS parameters, Android resources and files."""
    taken: dict[str, None] = {}
    for name in names:
        stem = re.sub(r"[^a-z0-9]+", "_", name.lower()).strip("_")[:60] or "motion"
        options = (stem if number == 1 else f"{stem}_{number}" for number in count(1))
        taken[next(option for option in options if option not in taken)] = None
    return list(taken)


def key_times(duration: float) -> Floats:
    """Where to sample a trajectory for `through`. The last is at or after its end."""
    return np.arange(math.ceil(duration * KEY_RATE) + 1) / KEY_RATE


def through(poses: Floats, robot: Robot) -> Trajectory:
    """A checked trajectory along poses at `key_times`, each of which it reaches one key later.

    It is their B-spline, which keeps within the limits that the poses' own trajectory kept.
    """
    padded = np.pad(poses, ((2, 2), (0, 0)), mode="edge")
    trajectory = Trajectory.along(robot.joints, padded, 1 / KEY_RATE)
    check_trajectory(trajectory, robot)
    _check_clearance(trajectory, robot)
    # A show leaves held joints where it finds them. A file cannot, so it must not name them.
    moved = [joint for joint, held in zip(robot.joints, robot.held, strict=True) if not held]
    return trajectory.only(moved)


def _check_clearance(trajectory: Trajectory, robot: Robot) -> None:
    """Smoothing may use some of the composer's margin, but links must not meet."""
    if (clearance := clearance_of(robot)) is None:
        return
    for first in range(0, len(trajectory.times), _BLOCK):
        contacts = clearance.contacts(trajectory.positions[first : first + _BLOCK])
        least = np.minimum(clearance.floors[contacts.pairs] - 0.005, 0.0)
        if len(hits := contacts.poses[contacts.distances < least]):
            time = trajectory.times[first + hits.min()]
            raise UnsafeTrajectoryError(
                f"unsafe trajectory: the robot would hit itself at {time:.2f} s; lower --speed"
            )


def record_telling(
    title: str, scenes: Iterable[Scene], robot: Robot, sound: Path, approach: float
) -> Animation:
    """The sound starts with `approach` seconds of silence, so that the two are started together."""
    poses, captions, end = [], [], 0.0
    lag = 1 / KEY_RATE  # See `through`.
    with av.open(str(sound), "w", "wav") as container:
        track = SoundTrack(container, "pcm_s16le")
        for scene in scenes:
            for start, samples, rate in scene.sound:
                track.add(approach + lag + start, samples, rate)
            times = np.array(scene.ticks(KEY_RATE)) / KEY_RATE - scene.start
            poses.append(scene.parts[0].poses(times))
            captions += [(lag + scene.start + each.start, each.text) for each in scene.captions]
            last, end = scene.parts[0].poses([np.inf]), scene.end
        track.finish(approach + lag + end)
    return Animation(title, title, through(np.vstack([*poses, last]), robot), captions)
