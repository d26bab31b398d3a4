"""Built-in talking and idle movement."""

import math
from collections import deque
from collections.abc import Iterator, Sequence
from random import Random

from pref_learning.planning.filler.poses import SIDES, Submovement
from pref_learning.planning.requests import Clause, Timing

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


def breathe(duration: float, random: Random) -> Iterator[Submovement]:
    """Breaths, with a slow sway of the forearms that is out of step with them."""
    time = 0.0
    while time < duration:
        depth = random.uniform(0.8, 1.2)
        inhaled = {joint: depth * degrees for joint, degrees in _INHALED.items()}
        inward, outward = random.uniform(1.4, 1.9), random.uniform(1.8, 2.4)
        bent = {"LElbowRoll": -random.uniform(3, 6), "RElbowRoll": random.uniform(3, 6)}
        yield Submovement("breath", inhaled, time + inward, inward)
        yield Submovement("sway", bent, time + inward + outward / 2, (inward + outward) / 2)
        time += inward + outward
        yield Submovement("breath", {}, time, outward)
        yield Submovement("sway", {}, time + inward / 2, (inward + outward) / 2)


def idle(start: float, end: float, random: Random) -> Iterator[Submovement]:
    """Lower the hands, and then glance about and shift a little until `end`."""
    time, yaw, is_bent = start + 1.2, 0.0, dict.fromkeys(SIDES, False)
    for side in SIDES:
        yield Submovement(side, {f"{side}low": 0.1}, time + random.uniform(0, 0.3), 1.2)
    while time < end:
        yaw = next_look(yaw, 18.0, random)
        yield Submovement("gaze", {"HeadYaw": yaw, "HeadPitch": random.uniform(-5, 4)}, time, 0.9)
        if random.random() < 0.5:
            yield Submovement("posture", {"HipRoll": random.uniform(-3, 3)}, time + 0.6, 1.8)
        side = random.choice(SIDES)
        is_bent[side] = not is_bent[side]
        share = random.uniform(0.65, 0.9) if is_bent[side] else random.uniform(0, 0.1)
        if time + 1.6 < end:
            yield Submovement(side, {f"{side}low": share}, time + 1.6, 1.6)
        time += random.uniform(1.7, 3.0)


def next_look(yaw: float, widest: float, random: Random) -> float:
    """Another direction within `widest` degrees of straight ahead, clearly apart from `yaw`."""
    while abs((other := random.uniform(-widest, widest)) - yaw) < _SMALLEST_LOOK:
        pass
    return other


_PLAIN_POSES = ("ready", "offer", "open", "gather", "chop", "raised", "calm")
_EXCLAIMING_POSES = ("open", "raised", "chop", "offer")
_HANDS = {("L",): 3, ("R",): 4, SIDES: 3, (): 0.6}
"""Which hands talk, and how often. With none, the head carries the clause."""
_SAME_HANDS = 0.45
"""The chance that the hands that began a sentence go on with its next pose."""
_LIFT, _FALL = 0.36, 0.27
"""Seconds in which a hand rises for a beat, and in which it then comes down on the word."""
_QUESTION = 1.6
"""Seconds before a question's end from which the hands ask it."""
_WIDEST_LOOK = 25.0


def talk(timing: Timing, random: Random) -> Iterator[Submovement]:
    """The moves for a passage's clauses and silences. Each part's are in order of time."""
    talker, quiet = _Talker(random), deque(silences(timing.clauses, timing.duration))
    for clause in timing.clauses:
        if quiet and quiet[0][1] <= clause.start:
            yield from idle(*quiet.popleft(), random)
            talker = _Talker(random)
        yield from talker.say(clause)
    for silence in quiet:
        yield from idle(*silence, random)


class _Talker:
    """Remembers what it has just done, so that it holds a pose a while and then does another."""

    def __init__(self, random: Random) -> None:
        self._random = random
        self._hands: tuple[str, ...] = ()
        self._recent_poses = deque([""], maxlen=3)
        self._previous = Clause(0.0, 0.0)
        self._yaw, self._lean = 0.0, random.choice((-1, 1))
        self._pose_due = self._look_due = self._shift_due = self._beat_due = -math.inf

    def say(self, clause: Clause) -> Iterator[Submovement]:
        stresses = clause.stresses or (clause.start,)
        yield from self._look(clause)
        if clause.start >= self._shift_due and clause.mark != "?":
            yield self._shift(clause)
        if self._pose_due == -math.inf:
            # The hands come up with the first word, or stay up if a passage ran on into this one.
            yield from self._pose(clause, min(stresses[0], clause.start + 0.35))
        for time in stresses:
            if clause.mark == "?" and time >= min(clause.end - _QUESTION, stresses[-1]):
                yield from self._ask(clause, time)
                break
            is_new = time >= self._pose_due and (time == stresses[0] or time > self._pose_due + 1)
            if is_new:
                yield from self._pose(clause, time)
            if time >= self._beat_due and (is_new or self._random.random() < 0.8):
                yield from self._beat(time, 1.35 if clause.mark == "!" else 1.0)
        self._previous = clause

    def _look(self, clause: Clause) -> Iterator[Submovement]:
        """The narrator looks round the audience. Each quoted speaker has a side, and a height."""
        random = self._random
        if clause.speaker != self._previous.speaker:
            self._look_due = -math.inf
        for time in (clause.start, *clause.stresses[1:]):
            if time < self._look_due:
                continue
            if clause.speaker:
                side = _side_of(clause)
                is_far = side * self._yaw < 28
                self._yaw = side * (random.uniform(34, 40) if is_far else random.uniform(18, 22))
                pitch = 7.0 * side
            else:
                self._yaw, pitch = next_look(self._yaw, _WIDEST_LOOK, random), random.uniform(-5, 3)
            yield Submovement("gaze", {"HeadYaw": self._yaw, "HeadPitch": pitch}, time + 0.35, 0.65)
            self._look_due = time + random.uniform(1.2, 2.4)

    def _shift(self, clause: Clause) -> Submovement:
        """The weight goes to the other side."""
        random = self._random
        self._lean, self._shift_due = -self._lean, clause.start + random.uniform(1.5, 4.0)
        forward = random.uniform(3, 6) if clause.speaker else random.uniform(-1, 3)
        pose = {"HipRoll": self._lean * random.uniform(1, 4.5), "HipPitch": -forward}
        return Submovement("posture", pose, clause.start + 0.9, 1.3)

    def _pose(self, clause: Clause, time: float) -> Iterator[Submovement]:
        """The talking hands take a new pose, and sink a little as they hold it."""
        random, is_exclaimed = self._random, clause.mark == "!"
        self._hands = SIDES if is_exclaimed and random.random() < 0.6 else self._next_hands(clause)
        names = _EXCLAIMING_POSES if is_exclaimed else _PLAIN_POSES
        name = random.choice([name for name in names if name not in self._recent_poses])
        self._recent_poses.append(name)
        for side in SIDES:
            if side in self._hands:
                share = random.uniform(0.85, 1.05) + 0.1 * is_exclaimed
                yield Submovement(side, {side + name: share}, time - random.uniform(0, 0.12), 0.7)
                yield Submovement(side, {side + name: 0.86 * share}, time + 1.6, 1.6)
            else:
                yield Submovement(side, {f"{side}low": random.uniform(0.5, 1.4)}, time + 0.3, 1.1)
        self._pose_due = time + (random.uniform(1.1, 2.3) if self._hands else 0.0)

    def _next_hands(self, clause: Clause) -> tuple[str, ...]:
        random = self._random
        if clause.speaker:
            return random.choice((SIDES, ("L",) if _side_of(clause) > 0 else ("R",)))
        if self._hands and self._previous.mark == "," and random.random() < _SAME_HANDS:
            return self._hands
        others = [hands for hands in _HANDS if hands != self._hands]
        return random.choices(others, [_HANDS[hands] for hands in others])[0]

    def _beat(self, time: float, force: float) -> Iterator[Submovement]:
        """The forearms, and often the head, rise before the word and come down on it."""
        size = force * self._random.uniform(0.7, 1.2)
        lifted = {"HeadPitch": -5 * size if not self._hands or self._random.random() < 0.5 else 0}
        for side in self._hands:
            lifted[f"{side}ElbowRoll"] = (-17 if side == "L" else 17) * size
            lifted[f"{side}ShoulderPitch"] = -5 * size
        yield Submovement("beat", lifted, time - _FALL, _LIFT)
        yield Submovement("beat", {}, time, _FALL)
        self._beat_due = time + _LIFT + _FALL - 0.05

    def _ask(self, clause: Clause, time: float) -> Iterator[Submovement]:
        """Both palms turn up, the chin lifts and the body tilts, and they wait for the answer."""
        self._hands, self._lean = SIDES, -self._lean
        self._yaw = self._yaw if clause.speaker else 0.3 * self._yaw
        for side in SIDES:
            yield Submovement(
                side, {f"{side}ask": self._random.uniform(0.95, 1.1)}, time + 0.1, 0.7
            )
        yield Submovement("gaze", {"HeadYaw": self._yaw, "HeadPitch": -12.0}, clause.end, 0.8)
        yield Submovement(
            "posture", {"HipRoll": 6.0 * self._lean, "HipPitch": -5.0}, clause.end, 1.0
        )
        self._pose_due = self._beat_due = max(clause.end + 0.7, time + 1.3)
        self._look_due = self._shift_due = clause.end + 0.3


def _side_of(clause: Clause) -> int:
    """1 for the robot's left, and -1 for its right."""
    return 1 if clause.speaker == 1 else -1
