"""The robot's latest joint states, and whether they can be trusted."""

import math
from collections import deque
from collections.abc import Sequence, Set

import numpy as np

from pref_learning.common.arrays import Floats

TICK = 0.05
"""Seconds between looks at the robot. Silence is counted in ticks, so that a stall of this
process is not blamed on the robot."""
_STALE_TICKS = 10
_RESTART_TICKS = 70
"""A restarted driver is heard before it hears: DDS can hold its first commands back for 3 s."""
_LARGEST_SKEW = 0.5
_STILL_TICKS = 4
_STILL_TRAVEL = 0.04
"""Radians over those ticks: above encoder noise, and far below any gesture."""


class JointStateMonitor:
    """Joints may arrive in any order, and in separate messages."""

    def __init__(self, joints: Sequence[str]) -> None:
        self.joints = tuple(joints)
        self.positions = np.zeros(len(joints))
        self.stamps = np.zeros(len(joints))
        self._columns = {joint: column for column, joint in enumerate(joints)}
        self._ages = np.full(len(joints), np.inf)
        self._recent: deque[Floats] = deque(maxlen=_STILL_TICKS)
        self._skew = 0.0
        self._senders: Set[bytes] = set()
        self._restart_ticks = 0

    def update(
        self, names: Sequence[str], positions: Sequence[float], stamp: float, now: float
    ) -> None:
        """A stamp of 0 means now. A reading from another time is not fresh, and is left out."""
        self._skew = now - stamp if stamp else 0.0
        if abs(self._skew) > _LARGEST_SKEW:
            return
        for name, position in zip(names, positions, strict=False):
            column = self._columns.get(name)
            if column is not None and math.isfinite(position):
                self.positions[column] = position
                self.stamps[column] = stamp or now
                self._ages[column] = 0

    def note_senders(self, senders: Set[bytes]) -> None:
        """A driver can restart before its states go stale, and has then lost its trajectory."""
        if self._senders and senders - self._senders:
            self._restart_ticks = _RESTART_TICKS
        self._senders = senders or self._senders

    def tick(self) -> None:
        self._ages += 1
        self._restart_ticks = max(self._restart_ticks - 1, 0)
        if self.problem:
            self._recent.clear()
        else:
            self._recent.append(self.positions.copy())

    @property
    def problem(self) -> str:
        """Why the positions cannot be acted on, or nothing."""
        stale = self._ages > _STALE_TICKS
        if not stale.any():
            return "the robot's driver has restarted" if self._restart_ticks else ""
        if abs(self._skew) > _LARGEST_SKEW:
            return (
                f"joint states are stamped {abs(self._skew):.1f} s away from this machine's "
                "clock; synchronise the clocks"
            )
        if not stale.all():
            return f"joint states lack {', '.join(np.array(self.joints)[stale])}"
        if np.isinf(self._ages).all():
            return "no joint states have arrived from the robot"
        return "the robot's joint states have stopped"

    @property
    def is_still(self) -> bool:
        settled = len(self._recent) == _STILL_TICKS
        return settled and float(np.ptp(np.array(self._recent), axis=0).max()) < _STILL_TRAVEL
