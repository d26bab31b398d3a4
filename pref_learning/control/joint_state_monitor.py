"""The robot's latest joint states, and whether they can be trusted."""

import math
from collections import deque
from collections.abc import Sequence, Set
from dataclasses import dataclass

import numpy as np

from pref_learning.common.arrays import Floats

TICK = 0.05
"""Seconds between looks at the robot. Silence is counted in ticks, so that a stall of this
process is not blamed on the robot."""
_STALE_TICKS = 10
_RESTART_TICKS = 70
"""A restarted driver is heard before it hears: DDS can hold its first commands back for 3 s."""
_AGES = (-0.5, 0.7)
"""Seconds from a reading's stamp to its arrival: the clocks' difference, plus the delay."""
_YEAR = 3e7
_MEMORY = 2.0
_MOST_READINGS = 2000
_MOST_GAPS = 120
_STILL_TICKS = 4
_STILL_TRAVEL = 0.04
"""Radians over those ticks: above encoder noise, and far below any gesture."""


@dataclass(frozen=True)
class JointReading:
    """`stamp` is on the robot's clock. `age` is how much later ours was when it arrived."""

    stamp: float
    age: float
    positions: Floats


class JointStateMonitor:
    """Joints may arrive in any order, and in separate messages.

    `scales` turns a tolerance in radians into each joint's own unit.
    """

    def __init__(self, joints: Sequence[str], scales: Floats | float = 1.0) -> None:
        self.joints, self.scales = tuple(joints), scales
        self.positions = np.zeros(len(joints))
        self.stamps = np.zeros(len(joints))
        self.readings: deque[JointReading] = deque(maxlen=_MOST_READINGS)
        """Those of the last two seconds."""
        self.gaps: deque[float] = deque(maxlen=_MOST_GAPS)
        """Seconds between the latest stamps of one joint."""
        self._columns = {joint: column for column, joint in enumerate(joints)}
        self._silences = np.full(len(joints), np.inf)
        self._recent: deque[Floats] = deque(maxlen=_STILL_TICKS)
        self._clock_problem = ""
        self._senders: Set[bytes] = set()
        self._restart_ticks = 0

    def update(
        self, names: Sequence[str], positions: Sequence[float], stamp: float, now: float
    ) -> None:
        """A stamp of 0 means now. A reading from another time is not fresh, and is left out."""
        ours = {
            self._columns[name]: position
            for name, position in zip(names, positions, strict=False)
            if name in self._columns and math.isfinite(position)
        }
        if not ours:
            return
        stamp, columns = stamp or now, list(ours)
        self._clock_problem = _clock_problem(stamp, now)
        is_overtaken = 0 < self.stamps[columns[0]] - stamp < _MEMORY
        if self._clock_problem or is_overtaken:
            return
        if 0 in ours and 0 < stamp - self.stamps[0] < _MEMORY:
            self.gaps.append(stamp - self.stamps[0])
        self.positions[columns] = list(ours.values())
        self.stamps[columns], self._silences[columns] = stamp, 0
        self.readings.append(JointReading(stamp, now - stamp, self.positions.copy()))
        while abs(stamp - self.readings[0].stamp) > _MEMORY:
            self.readings.popleft()

    def note_senders(self, senders: Set[bytes]) -> None:
        """A driver can restart before its states go stale, and has then lost its trajectory."""
        if self._senders and senders - self._senders:
            self._restart_ticks = _RESTART_TICKS
        self._senders = senders or self._senders

    def tick(self) -> None:
        has_news = not self._silences.all()
        self._silences += 1
        self._restart_ticks = max(self._restart_ticks - 1, 0)
        if self.problem:
            self._recent.clear()
        elif has_news:
            self._recent.append(self.positions / self.scales)

    @property
    def seen(self) -> float:
        """The time on the robot's clock up to which every joint has been seen."""
        return float(self.stamps.min())

    @property
    def problem(self) -> str:
        """Why the positions cannot be acted on, or nothing."""
        stale = self._silences > _STALE_TICKS
        if not stale.any():
            return "the robot's driver has restarted" if self._restart_ticks else ""
        if self._clock_problem:
            return self._clock_problem
        if not stale.all():
            return f"joint states lack {', '.join(np.array(self.joints)[stale])}"
        if np.isinf(self._silences).all():
            return "no joint states have arrived from the robot"
        return "the robot's joint states have stopped"

    @property
    def is_still(self) -> bool:
        settled = len(self._recent) == _STILL_TICKS
        return settled and float(np.ptp(np.array(self._recent), axis=0).max()) < _STILL_TRAVEL


def _clock_problem(stamp: float, now: float) -> str:
    age = now - stamp
    if _AGES[0] <= age <= _AGES[1]:
        return ""
    if not now:
        return "no simulation time has arrived on /clock; start the simulator's clock"
    if stamp < _YEAR < now:
        return "joint states are stamped in simulation time; give --use-sim-time"
    if now < _YEAR < stamp:
        return "joint states are not stamped in simulation time; leave --use-sim-time out"
    return skew_problem(age)


def skew_problem(age: float) -> str:
    """What to say of readings that arrive this many seconds after their stamps."""
    delayed = ", or shorten the network's delay" if age > 0 else ""
    return (
        f"joint states are stamped {abs(age):.1f} s away from this machine's clock; "
        f"synchronise the clocks{delayed}"
    )
