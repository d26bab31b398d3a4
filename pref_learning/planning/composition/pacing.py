"""Hurrying each gesture no more than its neighbours demand."""

from collections.abc import Sequence
from itertools import pairwise

from pref_learning.common.arrays import Floats
from pref_learning.planning.composition.acts import Act
from pref_learning.planning.composition.timeline import ONSET
from pref_learning.planning.composition.travel import Travel
from pref_learning.robot.robot import Robot


def rates(
    acts: Sequence[Act], strokes: Sequence[float], start: Floats, end: float, robot: Robot
) -> list[float]:
    """The rate of each act, whose stroke is at the given time, from a start pose at time 0.

    The shortage of time between two strokes is shared between the first gesture, the travel and
    the second gesture, in proportion to what each could give up.
    """
    if not acts:
        return []
    approach = Travel.between(start, acts[0].clip.first, robot)
    hurries = [_hurry(None, approach, acts[0], strokes[0] - ONSET)]
    for (left, left_at), (right, right_at) in pairwise(zip(acts, strokes, strict=True)):
        travel = Travel.between(left.clip.last, right.clip.first, robot)
        hurries.append(_hurry(left, travel, right, right_at - left_at))
    hurries.append(_share(acts[-1].after(0.0), acts[-1].after(), end - strokes[-1]))
    return [act.rate_at(max(sides)) for act, sides in zip(acts, pairwise(hurries), strict=True)]


def _hurry(left: Act | None, travel: Travel, right: Act, gap: float) -> float:
    def needed(hurry: float) -> float:
        return (left.after(hurry) if left else 0.0) + right.before(hurry)

    return _share(needed(0.0) + travel.easy, needed(1.0) + travel.quickest, gap)


def _share(easy: float, quickest: float, available: float) -> float:
    if available >= easy:
        return 0.0
    return 1.0 if available <= quickest else (easy - available) / (easy - quickest)
