"""What the body does by itself: it breathes, and in a silence it relaxes and looks about."""

from collections.abc import Iterator, Sequence
from random import Random

from pref_learning.planning.filler.moves import Move
from pref_learning.planning.filler.poses import SIDES
from pref_learning.planning.requests import Clause

ATTENTIVE = {"Llow": 0.9, "Rlow": 0.9, "HipPitch": -5.0, "HeadPitch": -7.0}
"""Leaning a little towards the audience, and looking at it."""

_SHORTEST_SILENCE = 1.3
"""Seconds. Through a shorter one the hands stay up."""
_INHALED = {"HipPitch": 1.6, "HeadPitch": -1.0, "LShoulderRoll": 3.0, "RShoulderRoll": -3.0}
_SMALLEST_LOOK = 13.0
"""Degrees. A smaller turn of the head reads as a wobble."""


def silences(clauses: Sequence[Clause], duration: float) -> list[tuple[float, float]]:
    """When each begins and ends."""
    starts = (0.0, *(clause.end for clause in clauses))
    ends = (*(clause.start for clause in clauses), duration)
    return [(a, b) for a, b in zip(starts, ends, strict=True) if b - a > _SHORTEST_SILENCE]


def breathe(duration: float, random: Random) -> Iterator[Move]:
    """Breaths, with a slow sway of the forearms that is out of step with them."""
    time = 0.0
    while time < duration:
        depth = random.uniform(0.8, 1.2)
        inhaled = {joint: depth * degrees for joint, degrees in _INHALED.items()}
        inward, outward = random.uniform(1.4, 1.9), random.uniform(1.8, 2.4)
        bent = {"LElbowRoll": -random.uniform(3, 6), "RElbowRoll": random.uniform(3, 6)}
        yield Move("breath", inhaled, time + inward, inward)
        yield Move("sway", bent, time + inward + outward / 2, (inward + outward) / 2)
        time += inward + outward
        yield Move("breath", {}, time, outward)
        yield Move("sway", {}, time + inward / 2, (inward + outward) / 2)


def idle(start: float, end: float, random: Random) -> Iterator[Move]:
    """Lower the hands, and then glance about and shift a little until `end`."""
    time, yaw, is_bent = start + 1.2, 0.0, dict.fromkeys(SIDES, False)
    for side in SIDES:
        yield Move(side, {f"{side}low": 0.1}, time + random.uniform(0, 0.3), 1.2)
    while time < end:
        yaw = next_look(yaw, 18.0, random)
        yield Move("gaze", {"HeadYaw": yaw, "HeadPitch": random.uniform(-5, 4)}, time, 0.9)
        if random.random() < 0.5:
            yield Move("posture", {"HipRoll": random.uniform(-3, 3)}, time + 0.6, 1.8)
        side = random.choice(SIDES)
        is_bent[side] = not is_bent[side]
        share = random.uniform(0.65, 0.9) if is_bent[side] else random.uniform(0, 0.1)
        if time + 1.6 < end:
            yield Move(side, {f"{side}low": share}, time + 1.6, 1.6)
        time += random.uniform(1.7, 3.0)


def next_look(yaw: float, widest: float, random: Random) -> float:
    """Another direction within `widest` degrees of straight ahead, clearly apart from `yaw`."""
    while abs((other := random.uniform(-widest, widest)) - yaw) < _SMALLEST_LOOK:
        pass
    return other
