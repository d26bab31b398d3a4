"""Applause that starts before its window opens, and applause that belongs to something earlier."""

from dataclasses import dataclass

import numpy as np

from pref_learning.common.arrays import Booleans, Floats

HOLD = 6
"""Steps of quiet that end applause. Slow clapping leaves gaps of half a second."""
HEAD_START = 40
"""Steps by which applause may come before its invitation, if it carries on into it."""

_DIED_DOWN = 10 ** (-10 / 10)
_REVIVED = 10 ** (6 / 10)


@dataclass(frozen=True)
class Marks:
    """Moments of a window, as indices of its steps, which begin before the performance ends."""

    earliest: int = 0
    """Applause that began before this is left over from something else."""
    invited: int = 0
    """The robot began to ask for applause."""
    ended: int = 0
    """It had finished."""
    opened: int = 0
    """The wait for applause began."""


def response_start(power: Floats, clapping: Booleans, marks: Marks) -> int | None:
    """The first step that counts, given the applause's power. None if old applause never broke."""
    onset = run_start(clapping, marks.invited)
    if onset >= marks.earliest:
        return onset
    level = np.convolve(power, np.ones(HOLD) / HOLD)[: len(power)]
    # Its peak is taken from the last two seconds, as the crowd may have settled since it began.
    first = max(onset, marks.invited - 20)
    fallen = level[first:] < _DIED_DOWN * np.maximum.accumulate(level[first:])
    fallen[: marks.invited - first] = False
    if not fallen.any():
        return None
    lull = first + int(fallen.argmax())
    revived = level[lull:] > _REVIVED * np.minimum.accumulate(level[lull:])
    revived &= clapping[lull:]
    if revived.any():
        return max(lull - HOLD // 2, lull + int(revived.argmax()) - HOLD // 2)
    # Only a crowd that had stopped by the end can be said not to have clapped.
    return len(power) - 1 if lull <= marks.ended + HOLD else None


def run_start(clapping: Booleans, step: int) -> int:
    """Where the applause that is under way at this step began. If there is none, that step."""
    earlier, later = np.flatnonzero(clapping[:step]), np.flatnonzero(clapping[step:])
    # A step's sound reaches a little into the next, so one step more proves nothing.
    if not len(earlier) or len(later) < 2 or step + later[0] - earlier[-1] > HOLD:
        return step
    breaks = np.flatnonzero(np.diff(earlier) > HOLD)
    return int(earlier[breaks[-1] + 1 if len(breaks) else 0])
