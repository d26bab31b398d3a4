"""The built-in talking and idle movement, as rules that turn clauses into submovements.

While it speaks, the robot makes beat gestures: it holds a hand pose for a second or two, and drops
its forearms on stressed words. It looks round the audience, and shifts its weight. In a silence it
lowers its hands and glances about. It always breathes. A clause's mood sets the manner of it all.

The numbers are choreography, set by eye. Times are seconds, and angles are degrees. A pair is the
range from which a value is drawn at random, so that nothing repeats exactly.
"""

import math
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from pref_learning.planning.filler.moods import MANNERS
from pref_learning.planning.filler.poses import SIDES, Submovement
from pref_learning.planning.requests import Clause, Timing

ATTENTIVE = {"Llow": 0.9, "Rlow": 0.9, "HipPitch": -5.0, "HeadPitch": -7.0}
"""The listening pose: leaning a little towards the audience, and looking at it."""

_EXCLAIMING_POSES = ("open", "raised", "chop", "offer")
_SAME_HANDS, _BOTH_HANDS_EXCLAIM = 0.45, 0.6
"""The chances that a sentence's hands go on with its next pose, and that both hands exclaim."""
_FIRST_POSE_BY = 0.35
"""Seconds after the first word by which the hands are up, however late its stress comes."""
_POSE_TAKES, _POSE_HELD, _POSE_OVERDUE = 0.7, (1.1, 2.3), 1.0
"""Seconds to take a pose, to hold it, and after that until it changes even within a clause."""
_POSE_SIZE, _EXCLAIMED_EXTRA = (0.85, 1.05), 0.1
"""Shares of a pose."""
_MOOD_TAKES, _MOOD_POSE_SIZE = 0.9, (1.1, 1.2)
"""Seconds to take a mood's posture, and shares of its arm poses."""
_SINKS_TO, _SINKING_TAKES = 0.86, 1.6
"""A held pose sinks to this share of itself, in so many seconds, so that it does not freeze."""
_BEAT_CHANCE, _NOD_CHANCE = 0.8, 0.5
"""That a stressed word gets a beat, and that the head joins in."""
_BEAT_SIZE, _EXCLAIMED_BEAT = (0.7, 1.2), 1.35
"""Factors on a beat's lift."""
_ELBOW_LIFT, _SHOULDER_LIFT, _HEAD_LIFT = 17, 5, 5
"""Degrees by which each rises before a beat."""
_LIFT, _FALL, _BEAT_OVERLAP = 0.36, 0.27, 0.05
"""Seconds in which a hand rises, in which it falls on the word, and by which two beats overlap."""
_QUESTION = 1.6
"""Seconds before a question's end from which the hands ask it."""
_LOOK_TAKES, _LOOK_ARRIVES, _LOOK_HELD = 0.65, 0.35, (1.2, 2.4)
"""Seconds that a turn of the head takes, from its word to its end, and until the next."""
_WIDEST_LOOK, _WIDEST_GLANCE, _SMALLEST_TURN = 25.0, 18.0, 13.0
"""Degrees to the side in speech and in silence. A smaller turn than the last reads as a wobble."""
_SPEAKER_NEAR, _SPEAKER_FAR, _SPEAKER_PITCH = (18, 22), (34, 40), 7.0
"""Degrees. A quoted speaker looks to one side, by turns near and far, and up or down."""
_SHIFT_TAKES, _SHIFT_ARRIVES, _SHIFT_HELD = 1.3, 0.9, (1.5, 4.0)
"""Seconds that a shift of weight takes, from its clause's start to its end, and until the next."""
_SHORTEST_SILENCE = 1.3
"""Seconds. Through a shorter one the hands stay up."""
_RELAXING_TAKES, _FIDGET_TAKES, _IDLE_POSE_HELD = 1.2, 1.6, (1.7, 3.0)
"""Seconds to lower the hands in a silence, to bend or ease an arm, and between two such moves."""
_INHALED = {"HipPitch": 1.6, "HeadPitch": -1.0, "LShoulderRoll": 3.0, "RShoulderRoll": -3.0}
_INHALING_TAKES, _EXHALING_TAKES = (1.4, 1.9), (1.8, 2.4)
"""Seconds. Together they make some 16 breaths a minute, as a calm person takes."""
_BREATH_DEPTH, _ELBOW_SWAY = (0.8, 1.2), (3, 6)
"""A factor on `_INHALED`, and the degrees by which the forearms sway."""


def talk(timing: Timing, random: Random) -> Iterator[Submovement]:
    """The movement for a passage's clauses and silences. Each part's is in order of time."""
    talker, quiet = _Talker(random), deque(silences(timing.clauses, timing.duration))
    for clause in timing.clauses:
        if quiet and quiet[0][1] <= clause.start:
            start, end = quiet.popleft()
            yield from _idle(start, end, random)
            talker = _Talker(random)
        yield from talker.say(clause)
    for start, end in quiet:
        yield from _idle(start, end, random)


def silences(clauses: Sequence[Clause], duration: float) -> list[tuple[float, float]]:
    """When each silence begins and ends that is long enough to lower the hands in."""
    starts = (0.0, *(clause.end for clause in clauses))
    ends = (*(clause.start for clause in clauses), duration)
    gaps = zip(starts, ends, strict=True)
    return [(start, end) for start, end in gaps if end - start > _SHORTEST_SILENCE]


def breathe(duration: float, random: Random) -> Iterator[Submovement]:
    """Breaths for this many seconds, with a slow sway of the forearms that is out of step."""
    time = 0.0
    while time < duration:
        depth = random.uniform(*_BREATH_DEPTH)
        inhaled = {joint: depth * degrees for joint, degrees in _INHALED.items()}
        inward, outward = random.uniform(*_INHALING_TAKES), random.uniform(*_EXHALING_TAKES)
        left, right = random.uniform(*_ELBOW_SWAY), random.uniform(*_ELBOW_SWAY)
        bent, half_a_breath = {"LElbowRoll": -left, "RElbowRoll": right}, (inward + outward) / 2
        yield Submovement("breath", inhaled, at=time + inward, seconds=inward)
        yield Submovement("sway", bent, at=time + inward + outward / 2, seconds=half_a_breath)
        time += inward + outward
        yield Submovement("breath", {}, at=time, seconds=outward)
        yield Submovement("sway", {}, at=time + inward / 2, seconds=half_a_breath)


class _Talker:
    """Remembers what it has just done, so that it holds a pose a while and then does another."""

    def __init__(self, random: Random) -> None:
        self._random = random
        self._hands: tuple[str, ...] = ()
        self._recent_poses = deque([""], maxlen=3)
        self._previous = Clause(0.0, 0.0)
        self._mood: str | None = None
        self._manner = MANNERS[""]
        self._yaw, self._lean_side = 0.0, random.choice((-1, 1))
        # The earliest time at which each kind of movement may come again.
        self._pose_due = self._look_due = self._shift_due = self._beat_due = -math.inf

    def say(self, clause: Clause) -> Iterator[Submovement]:
        stresses = clause.stresses or (clause.start,)
        if clause.mood != self._mood:
            self._mood, self._manner = clause.mood, MANNERS[clause.mood]
            self._pose_due = self._look_due = -math.inf
            yield Submovement("mood", self._manner.posture, at=clause.start, seconds=_MOOD_TAKES)
        if clause.mood:  # A question or an exclamation has poses of its own, which would hide it.
            clause = replace(clause, mark=".")
        yield from self._look(clause)
        if clause.start >= self._shift_due and clause.mark != "?":
            yield self._shift_weight(clause)
        if self._pose_due == -math.inf:
            # The hands come up with the first word, or stay up if a passage ran on into this one.
            yield from self._take_pose(clause, min(stresses[0], clause.start + _FIRST_POSE_BY))
        for time in stresses:
            if clause.mark == "?" and time >= min(clause.end - _QUESTION, stresses[-1]):
                yield from self._ask(clause, time)
                break
            is_overdue = time > self._pose_due + _POSE_OVERDUE / self._manner.pace
            changes_pose = is_overdue or (time == stresses[0] and time >= self._pose_due)
            if changes_pose:
                yield from self._take_pose(clause, time)
            if time >= self._beat_due and (changes_pose or self._random.random() < _BEAT_CHANCE):
                yield from self._beat(time, _EXCLAIMED_BEAT if clause.mark == "!" else 1.0)
        self._previous = clause

    def _look(self, clause: Clause) -> Iterator[Submovement]:
        """The narrator looks round the audience. Each quoted speaker has a side, and a height."""
        random, manner = self._random, self._manner
        if clause.speaker != self._previous.speaker:
            self._look_due = -math.inf
        for time in (clause.start, *clause.stresses[1:]):
            if time < self._look_due:
                continue
            if clause.speaker:
                side, midway = _side_of(clause), (_SPEAKER_NEAR[1] + _SPEAKER_FAR[0]) / 2
                angles = _SPEAKER_FAR if side * self._yaw < midway else _SPEAKER_NEAR
                self._yaw, pitch = side * random.uniform(*angles), side * _SPEAKER_PITCH
            else:
                self._yaw = _next_look(self._yaw, _WIDEST_LOOK, random)
                pitch = random.uniform(-5, 3)
            gaze = {"HeadYaw": manner.gaze * self._yaw, "HeadPitch": pitch}
            arrival, seconds = time + _LOOK_ARRIVES / manner.pace, _LOOK_TAKES / manner.pace
            yield Submovement("gaze", gaze, at=arrival, seconds=seconds)
            self._look_due = time + random.uniform(*_LOOK_HELD) / manner.pace**2

    def _shift_weight(self, clause: Clause) -> Submovement:
        """Lean to the other side, and further forward for a quoted speaker."""
        random = self._random
        self._lean_side = -self._lean_side
        self._shift_due = clause.start + random.uniform(*_SHIFT_HELD) / self._manner.pace
        forward = random.uniform(3, 6) if clause.speaker else random.uniform(-1, 3)
        sideways = self._manner.sway * random.uniform(1, 4.5)
        pose = {"HipRoll": self._lean_side * sideways, "HipPitch": -forward}
        return Submovement("posture", pose, at=clause.start + _SHIFT_ARRIVES, seconds=_SHIFT_TAKES)

    def _take_pose(self, clause: Clause, time: float) -> Iterator[Submovement]:
        """The talking hands take a new pose and sink a little in it. Any other hand is lowered."""
        random, manner, is_exclaimed = self._random, self._manner, clause.mark == "!"
        if is_exclaimed and random.random() < _BOTH_HANDS_EXCLAIM:
            self._hands = SIDES
        else:
            self._hands = self._next_hands(clause)
        names = _EXCLAIMING_POSES if is_exclaimed else manner.arm_poses
        fresh = [name for name in names if name not in self._recent_poses]
        name = random.choice(fresh or [name for name in names if name != self._recent_poses[-1]])
        self._recent_poses.append(name)
        for side in SIDES:
            if side in self._hands:
                share = random.uniform(*(_MOOD_POSE_SIZE if clause.mood else _POSE_SIZE))
                share += _EXCLAIMED_EXTRA if is_exclaimed else 0.0
                early = random.uniform(0, 0.12)  # So that two hands are not exactly in step.
                seconds = _POSE_TAKES / min(manner.pace, 1.0)
                yield Submovement(side, {side + name: share}, at=time - early, seconds=seconds)
                sunk = {side + name: _SINKS_TO * share}
                yield Submovement(side, sunk, at=time + _SINKING_TAKES, seconds=_SINKING_TAKES)
            elif clause.mood:
                kept = {side + manner.idle_arm: random.uniform(*_MOOD_POSE_SIZE)}
                yield Submovement(side, kept, at=time, seconds=_POSE_TAKES)
            else:
                lowered = {f"{side}low": random.uniform(0.5, 1.4)}
                yield Submovement(side, lowered, at=time + 0.3, seconds=1.1)
        self._pose_due = time + (random.uniform(*_POSE_HELD) / manner.pace if self._hands else 0.0)

    def _next_hands(self, clause: Clause) -> tuple[str, ...]:
        """Which hands talk next. A quoted speaker uses both, or the one on their side."""
        random, weights = self._random, self._manner.hands
        if clause.speaker and not clause.mood:
            return random.choice((SIDES, ("L",) if _side_of(clause) > 0 else ("R",)))
        may_go_on = self._hands and self._previous.mark == "," and not clause.mood
        if may_go_on and random.random() < _SAME_HANDS:
            return self._hands
        others = [hands for hands in weights if hands != self._hands] or list(weights)
        return random.choices(others, [weights[hands] for hands in others])[0]

    def _beat(self, time: float, force: float) -> Iterator[Submovement]:
        """The forearms, and often the head, rise before the word at `time` and come down on it."""
        size = force * self._manner.beat * self._random.uniform(*_BEAT_SIZE)
        lifted = {}
        if not self._hands or self._random.random() < _NOD_CHANCE:
            lifted["HeadPitch"] = -_HEAD_LIFT * size
        for side in self._hands:
            lifted[f"{side}ElbowRoll"] = (-_ELBOW_LIFT if side == "L" else _ELBOW_LIFT) * size
            lifted[f"{side}ShoulderPitch"] = -_SHOULDER_LIFT * size
        yield Submovement("beat", lifted, at=time - _FALL, seconds=_LIFT)
        yield Submovement("beat", {}, at=time, seconds=_FALL)
        self._beat_due = time + _LIFT + _FALL - _BEAT_OVERLAP

    def _ask(self, clause: Clause, time: float) -> Iterator[Submovement]:
        """Both palms turn up, the chin lifts and the body tilts, and they wait for the answer."""
        self._hands, self._lean_side = SIDES, -self._lean_side
        if not clause.speaker:  # The narrator turns most of the way to the audience.
            self._yaw *= 0.3
        for side in SIDES:
            palm_up = {f"{side}ask": self._random.uniform(0.95, 1.1)}
            yield Submovement(side, palm_up, at=time + 0.1, seconds=_POSE_TAKES)
        chin_up = {"HeadYaw": self._yaw, "HeadPitch": -12.0}
        tilted = {"HipRoll": 6.0 * self._lean_side, "HipPitch": -5.0}
        yield Submovement("gaze", chin_up, at=clause.end, seconds=0.8)
        yield Submovement("posture", tilted, at=clause.end, seconds=1.0)
        self._pose_due = self._beat_due = max(clause.end + 0.7, time + 1.3)
        self._look_due = self._shift_due = clause.end + 0.3


def _idle(start: float, end: float, random: Random) -> Iterator[Submovement]:
    """Lower the hands at `start`, and then glance about and shift a little until `end`."""
    time, yaw, is_bent = start + _RELAXING_TAKES, 0.0, dict.fromkeys(SIDES, False)
    for side in SIDES:
        late = random.uniform(0, 0.3)
        yield Submovement(side, {f"{side}low": 0.1}, at=time + late, seconds=_RELAXING_TAKES)
    while time < end:
        yaw = _next_look(yaw, _WIDEST_GLANCE, random)
        gaze = {"HeadYaw": yaw, "HeadPitch": random.uniform(-5, 4)}
        yield Submovement("gaze", gaze, at=time, seconds=0.9)
        if random.random() < 0.5:
            leaning = {"HipRoll": random.uniform(-3, 3)}
            yield Submovement("posture", leaning, at=time + 0.6, seconds=1.8)
        side = random.choice(SIDES)
        is_bent[side] = not is_bent[side]
        arm = {f"{side}low": random.uniform(0.65, 0.9) if is_bent[side] else random.uniform(0, 0.1)}
        if time + _FIDGET_TAKES < end:
            yield Submovement(side, arm, at=time + _FIDGET_TAKES, seconds=_FIDGET_TAKES)
        time += random.uniform(*_IDLE_POSE_HELD)


def _next_look(yaw: float, widest: float, random: Random) -> float:
    """Another direction within `widest` degrees of straight ahead, clearly apart from `yaw`."""
    while True:
        other = random.uniform(-widest, widest)
        if abs(other - yaw) >= _SMALLEST_TURN:
            return other


def _side_of(clause: Clause) -> int:
    """The side of a quoted speaker: 1 for the robot's left, and -1 for its right."""
    return 1 if clause.speaker == 1 else -1
