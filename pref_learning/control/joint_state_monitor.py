"""Keeps the robot's latest joint states, and says whether they can be trusted."""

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
"""A joint that has not been heard of for longer than this has no known position."""
_RESTART_TICKS = 70
"""A restarted driver is heard before it hears: DDS can hold its first commands back for 3 s."""
_LEAST_AGE, _GREATEST_AGE = -0.5, 0.7
"""Seconds from a reading's stamp to its arrival: the clocks' difference, plus the delay."""
_YEAR = 3e7
"""Seconds. A clock that reads less than this keeps simulation time, which starts at 0."""
_MEMORY = 2.0
"""Seconds for which readings are kept. A stamp that steps back further is from a reset clock."""
_MOST_READINGS = 2000
"""That memory's worth at 1 kHz. It bounds the memory if the stamps stand still."""
_MOST_GAPS = 120
"""Enough gaps between stamps to estimate the link's loss from."""
_STILL_TICKS = 4
"""The robot is still once it has hardly moved for this many ticks with new readings."""
_STILL_TRAVEL = 0.04
"""Radians over those ticks: above encoder noise, and far below any gesture."""


@dataclass(frozen=True)
class JointReading:
    """`stamp` is on the robot's clock. `age` is how much later ours was when it arrived."""

    stamp: float
    age: float
    positions: Floats


class JointStateMonitor:
    """Gathers joint states, whose joints may come in any order and in separate messages.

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
        """Take one message, unless it is stamped too far from now or has been overtaken.

        Args:
            names: The message's joints. Those that are not ours are ignored.
            positions: Their positions, in radians or metres.
            stamp: When they were measured, in seconds on the robot's clock. 0 means now.
            now: When the message arrived, in seconds on our clock.
        """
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
        # The first joint stands for all in measuring the gaps.
        if 0 in ours and 0 < stamp - self.stamps[0] < _MEMORY:
            self.gaps.append(stamp - self.stamps[0])
        self.positions[columns] = list(ours.values())
        self.stamps[columns], self._silences[columns] = stamp, 0
        self.readings.append(JointReading(stamp, now - stamp, self.positions.copy()))
        while abs(stamp - self.readings[0].stamp) > _MEMORY:
            self.readings.popleft()

    def note_senders(self, senders: Set[bytes]) -> None:
        """Take the ids of the topic's publishers. A new one means that the driver has restarted.

        It can do so before its states go stale, and has then lost its trajectory.
        """
        if self._senders and senders - self._senders:
            self._restart_ticks = _RESTART_TICKS
        self._senders = senders or self._senders

    def tick(self) -> None:
        """Count one more tick of silence for each joint. Call this every `TICK`."""
        has_new_reading = not self._silences.all()
        self._silences += 1
        self._restart_ticks = max(self._restart_ticks - 1, 0)
        if self.problem:
            self._recent.clear()
        elif has_new_reading:
            self._recent.append(self.positions / self.scales)

    @property
    def seen_until(self) -> float:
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
    """Why a reading with this stamp cannot be from the present, or nothing."""
    age = now - stamp
    if _LEAST_AGE <= age <= _GREATEST_AGE:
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
