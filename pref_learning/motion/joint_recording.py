"""The joint states that arrive while someone poses the robot."""

import math
from array import array
from collections.abc import Sequence

import numpy as np

from pref_learning.motion.motion import SAMPLE_RATE, Motion
from pref_learning.motion.recording import motion_from_recording

_LARGEST_DRIFT = 0.5
"""Seconds by which stamps may part from arrival times before the robot's clock is distrusted."""


class JointRecording:
    """Joints may arrive in any order, in separate messages, and stamped by any clock or none."""

    def __init__(self, wanted: Sequence[str]) -> None:
        self._times = {joint: array("d") for joint in wanted}
        self._positions = {joint: array("d") for joint in wanted}
        self._clocks: dict[frozenset[str], tuple[float, float]] = {}
        """For each publisher's set of joints: its last stamp, and how far its clock is behind."""
        self.others: set[str] = set()
        """The joints that arrived but were not wanted."""

    @property
    def joints(self) -> tuple[str, ...]:
        return tuple(joint for joint, times in self._times.items() if times)

    @property
    def missing(self) -> tuple[str, ...]:
        return tuple(joint for joint, times in self._times.items() if not times)

    def add(
        self, names: Sequence[str], positions: Sequence[float], stamp: float, now: float
    ) -> None:
        time = self._time(frozenset(names), stamp, now)
        for name, position in zip(names, positions, strict=False):
            times = self._times.get(name)
            if times is None:
                self.others.add(name)
            elif math.isfinite(position) and (not times or time > times[-1]):
                times.append(time)
                self._positions[name].append(position)

    def longest_gap(self, now: float) -> float:
        """The longest time, in seconds, for which some joint went unheard."""
        return max(float(np.diff(self._times[joint], append=now).max()) for joint in self.joints)

    def motion(self, name: str, labels: Sequence[str]) -> Motion:
        start = min(self._times[joint][0] for joint in self.joints)
        end = max(self._times[joint][-1] for joint in self.joints)
        axis = np.arange(0.0, end - start + 1 / SAMPLE_RATE, 1 / SAMPLE_RATE)
        columns = [
            np.interp(start + axis, self._times[joint], self._positions[joint])
            for joint in self.joints
        ]
        return motion_from_recording(name, labels, self.joints, axis, np.column_stack(columns))

    def _time(self, source: frozenset[str], stamp: float, now: float) -> float:
        """Stamps are free of the network's jitter, and are used while they keep pace."""
        last, lag = self._clocks.get(source, (stamp, 0.0))
        if stamp == last or abs(stamp + lag - now) > _LARGEST_DRIFT:
            lag = now - stamp
        self._clocks[source] = stamp, lag
        return stamp + lag
