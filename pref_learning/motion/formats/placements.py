"""This module turns keys that say where the hands go, and where the head looks, into joint angles.

A hand's point is `[forward, out, up]` from the middle between the shoulders, in body lengths, where
out is towards that hand's own side. So one point serves either hand, and the right arm is solved as
a mirrored left one. Our humanoid is 1 m tall, so a body length is a metre here.
"""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.errors import InputError
from pref_learning.motion.formats.checks import MAX_TIMES, as_mapping, number, numbers, shown
from pref_learning.motion.motion import Curve
from pref_learning.robot.layout import MIRROR, REST
from pref_learning.robot.retargeting.reaching import (
    ARM_JOINTS,
    NECK,
    SKULL,
    HandGoal,
    Point,
    head_rotation,
    palm_positions,
    reach,
)

Tracks = dict[str, dict[float, float]]
"""For each joint, its position at each time: radians, or 0 to 1 for a hand."""

MAX_HAND_KEYS = 1_000
"""The most places of one hand in one motion. Each takes a few milliseconds to solve."""


@dataclass(frozen=True)
class _Place:
    """A point for the middle of the palm, and the way that the palm faces unless it is told."""

    point: Point
    palm: str | None = None
    moves_with_head: bool = False


PLACES = {
    "rest": _Place((0.09, 0.22, -0.3), "in"),
    "front": _Place((0.25, 0.14, -0.08)),
    "together": _Place((0.22, 0.05, -0.05), "in"),
    "side": _Place((0.08, 0.45, -0.03)),
    "overhead": _Place((0.08, 0.22, 0.3)),
    "chest": _Place((0.16, 0.05, -0.04), "back"),
    "belly": _Place((0.14, 0.11, -0.15), "back"),
    "hip": _Place((0.03, 0.16, -0.22), "in"),
    "shoulder": _Place((0.14, 0.19, 0.04), "forward"),
    "chin": _Place((0.16, 0.05, 0.03), "back", moves_with_head=True),
    "mouth": _Place((0.17, 0.04, 0.07), "back", moves_with_head=True),
    "nose": _Place((0.18, 0.03, 0.12), "in", moves_with_head=True),
    "eye": _Place((0.17, 0.07, 0.15), "back", moves_with_head=True),
    "forehead": _Place((0.15, 0.08, 0.24), "down", moves_with_head=True),
    "cheek": _Place((0.11, 0.13, 0.1), "in", moves_with_head=True),
    "ear": _Place((0.03, 0.2, 0.17), "forward", moves_with_head=True),
    "top_of_head": _Place((0.04, 0.12, 0.31), "down", moves_with_head=True),
}
_HEAD_PLACES = {name for name, place in PLACES.items() if place.moves_with_head}
_OTHER_HAND = "other_hand"
_BESIDE_OTHER_HAND = np.array([0.0, 0.11, 0.0])
"""Between the middles of two palms that nearly touch."""

_DIRECTIONS = {
    "forward": (1, 0, 0),
    "back": (-1, 0, 0),
    "out": (0, 1, 0),
    "in": (0, -1, 0),
    "up": (0, 0, 1),
    "down": (0, 0, -1),
}
_FINGERS = {"closed": 0.0, "relaxed": 0.5, "open": 1.0}
_LOOKS = {"ahead": (0, 0), "left": (35, 0), "right": (-35, 0), "up": (0, -20), "down": (0, 17)}
"""HeadYaw and HeadPitch, in degrees."""
_LEANS = {"upright": (0, 0), "left": (9, 0), "right": (-9, 0), "forward": (0, -14), "back": (0, 8)}
"""HipRoll and HipPitch, in degrees."""
_DEGREES_OF_WORD = {"slightly": 0.5, "far": 1.75}
"""These words scale the direction that follows them."""
_HEAD_SHARE = 0.7
"""The share of a look that the head makes. In a person the eyes make the rest."""
_LARGEST_LOOK = np.radians([55, 26])
"""The most yaw and pitch with which the head follows a hand or a point."""

_HANDS = {"left_hand": "L", "right_hand": "R", "both_hands": "LR"}
_HAND_FIELDS = (
    *("at", "by", "palm", "forearm", "elbow", "fingers"),
    *("shake", "circle", "around", "alternate"),
)
_KEYS_PER_CIRCLE = 8
_EASING = 1.8
"""How much longer a circle's first and last steps take, as it starts and ends at rest."""
_FARTHEST = 10.0
"""Body lengths. A larger number was surely meant in centimetres or degrees."""

FIELDS = frozenset({*_HANDS, "look", "lean", "until", "times"})
"""The fields of a key that this module reads. All others but `time` and `pose` are joints."""


@dataclass(frozen=True)
class _HandKey:
    """What one hand is asked to do at one time. `place` is a name, or a point of the torso."""

    place: str | Point = "rest"
    offset: Point = (0.0, 0.0, 0.0)
    palm: Point | None = None
    forearm: Point | None = None
    upper_arm: Point | None = None
    is_mirrored: bool = False


class Placements:
    """Gathers one motion's placements, key by key, and then solves them together."""

    def __init__(self) -> None:
        self._hands: dict[str, dict[float, _HandKey]] = {"L": {}, "R": {}}
        self._looks_at_hands: dict[float, str] = {}
        self._tracks: Tracks = {}
        self._typed: Mapping[str, Curve] = {}

    def __len__(self) -> int:
        return sum(map(len, self._hands.values()))

    def add(self, time: float, key: Mapping[str, Any]) -> None:
        """Take those fields of a key that are in `FIELDS`."""
        if "both_hands" in key and ("left_hand" in key or "right_hand" in key):
            raise InputError(f"at time {time:g}, give either both_hands or each hand by itself")
        entries = [key[field] for field in _HANDS if isinstance(key.get(field), dict)]
        if {"until", "times"} & key.keys() and not any({"shake", "circle"} & {*e} for e in entries):
            raise InputError("`until` or `times` needs a hand with a shake or a circle")
        for field, sides in _HANDS.items():
            if field in key:
                entry = key[field] if isinstance(key[field], dict) else {"at": key[field]}
                as_mapping(entry, field, _HAND_FIELDS)
                if sides == "LR" and entry.get("at") == _OTHER_HAND:
                    entry = entry | {"at": "together"}
                for side in sides:
                    self._add_hand(side, time, entry, key)
        if "look" in key:
            self._add_look(time, key["look"])
        if "lean" in key:
            self._set(("HipRoll", "HipPitch"), time, _angles_in_words(key["lean"], "lean", _LEANS))

    def solve(self, typed: Mapping[str, Curve]) -> Tracks:
        """The joints' keys. `typed` holds the curves of the joints that were given as angles."""
        self._typed = typed
        # Places move with the head, and one hand may follow the other, so the order matters.
        for time, side in self._looks_at_hands.items():
            self._look_at(time, _mirrored(self._expected_position(side, time), side))
        follows = {
            side: any(key.place == _OTHER_HAND for key in keys.values())
            for side, keys in self._hands.items()
        }
        if all(follows.values()):
            raise InputError(f"only one of the hands can be placed at {_OTHER_HAND}")
        for side in sorted(follows, key=lambda side: follows[side]):
            if keys := self._following_the_head(self._hands[side]):
                poses = reach([self._goal(side, time, key) for time, key in keys.items()])
                joints, signs = _arm_joints(side)
                for time, pose in zip(keys, poses * signs, strict=True):
                    self._set(joints, time, pose)
        return self._tracks

    def _add_hand(
        self, side: str, time: float, entry: Mapping[str, Any], key: Mapping[str, Any]
    ) -> None:
        if "fingers" in entry:
            self._set((f"{side}Hand",), time, [_opening(entry["fingers"])])
            if len(entry) == 1:
                return
        keys = self._hands[side]
        if keys and time <= next(reversed(keys)):
            raise InputError(f"a hand's key at time {time:g} does not come after its last one")
        hand = _hand_key(entry, next(reversed(keys.values()), _HandKey()))
        hand = replace(hand, is_mirrored="both_hands" in key)
        is_opposed = side == "R" and str(entry.get("alternate")).lower() in ("true", "yes")
        for moment, offset in _offsets(time, entry, key, is_opposed):
            keys[moment] = replace(hand, offset=_point(hand.offset + offset))
        if len(keys) > MAX_HAND_KEYS:
            raise InputError(f"a hand has more than {MAX_HAND_KEYS:,} places")

    def _add_look(self, time: float, target: Any) -> None:
        if target in ("left_hand", "right_hand"):
            self._looks_at_hands[time] = _HANDS[target]
        elif isinstance(target, list):
            self._look_at(time, np.array(_read_point(target, "look")))
        else:
            self._set(("HeadYaw", "HeadPitch"), time, _angles_in_words(target, "look", _LOOKS))

    def _look_at(self, time: float, point: Floats) -> None:
        forward, left, up = point - NECK - SKULL
        angles = math.atan2(left, abs(forward)), math.atan2(-up, math.hypot(forward, left))
        degrees = np.degrees(
            np.clip(np.multiply(angles, _HEAD_SHARE), -_LARGEST_LOOK, _LARGEST_LOOK)
        ).round()
        self._set(("HeadYaw", "HeadPitch"), time, np.radians(degrees))

    def _following_the_head(self, keys: dict[float, _HandKey]) -> dict[float, _HandKey]:
        """A hand's keys, with one more for each key of the head while the hand stays on it."""
        head_times = {*self._tracks.get("HeadYaw", ())}
        for joint in {"HeadYaw", "HeadPitch"} & self._typed.keys():
            head_times.update(self._typed[joint].times.tolist())
        following = dict(keys)
        for (start, key), (end, next_key) in pairwise([*keys.items(), (math.inf, None)]):
            if key and key.place in _HEAD_PLACES and next_key in (key, None):
                following.update({time: key for time in head_times if start < time < end})
        if len(following) > MAX_HAND_KEYS:
            raise InputError(f"a hand has more than {MAX_HAND_KEYS:,} places")
        return dict(sorted(following.items()))

    def _set(self, joints: tuple[str, ...], time: float, values: Any) -> None:
        for joint, value in zip(joints, values, strict=True):
            self._tracks.setdefault(joint, {})[time] = float(value) + 0.0  # Never a negative zero.

    def _position_of(self, joint: str, time: float) -> float:
        """Where a joint is at this time, by its typed keys and those that are solved so far."""
        track = dict(self._tracks.get(joint, {}))
        if curve := self._typed.get(joint):
            track.update(zip(curve.times.tolist(), curve.values.tolist(), strict=True))
        if not track:
            return REST[joint]
        times, values = np.array(sorted(track.items())).T
        return float(Curve(joint, times, values).sample(time)[0])

    def _goal(self, side: str, time: float, key: _HandKey) -> HandGoal:
        yaw, pitch = (self._position_of(joint, time) for joint in ("HeadYaw", "HeadPitch"))
        turn = head_rotation(yaw if side == "L" else -yaw, pitch)
        if not isinstance(key.place, str):
            point = np.array(key.place)
        elif key.place == _OTHER_HAND:
            point = self._solved_position(_other(side), time) * (1, -1, 1)
            if not any(key.offset):
                point += _BESIDE_OTHER_HAND
        else:
            place = PLACES[key.place]
            point = np.array(place.point)
            if place.moves_with_head:
                point = NECK + turn @ (point - NECK)
        position, head = _point(point + key.offset), _point(NECK + turn @ SKULL)
        return HandGoal(position, head, key.palm, key.forearm, key.upper_arm, key.is_mirrored)

    def _solved_position(self, side: str, time: float) -> Floats:
        """Where the joints' keys put a palm, in that hand's own coordinates."""
        joints, signs = _arm_joints(side)
        pose = signs * [self._position_of(joint, time) for joint in joints]
        position: Floats = palm_positions(pose[None])[0]
        return position

    def _expected_position(self, side: str, time: float) -> Floats:
        """Where a palm will be, before its arm is solved: between the places that it is given."""
        keys = self._hands[side]
        if not keys:
            return self._solved_position(side, time)
        points = []
        for key in keys.values():
            name = "together" if key.place == _OTHER_HAND else key.place
            points.append(np.add(PLACES[name].point if isinstance(name, str) else name, key.offset))
        return np.array([np.interp(time, list(keys), axis) for axis in np.transpose(points)])


def _hand_key(entry: Mapping[str, Any], previous: _HandKey) -> _HandKey:
    """A hand stays where it was, and its palm faces the same way, unless the entry says more."""
    key = _HandKey(previous.place, palm=previous.palm)
    if "at" in entry:
        place = entry["at"]
        if isinstance(place, list):
            key = replace(key, place=_read_point(place, "a hand's place"))
        elif isinstance(place, str) and place in (*PLACES, _OTHER_HAND):
            usual = "in" if place == _OTHER_HAND else PLACES[place].palm
            key = replace(key, place=place, palm=_direction(usual, "palm") if usual else key.palm)
        else:
            raise InputError(
                f"a hand cannot be at {shown(place)}; give [forward, out, up], or one of "
                f"{', '.join(PLACES)}, {_OTHER_HAND}"
            )
    elif "by" not in entry:
        key = replace(key, offset=previous.offset)
    if "by" in entry:
        key = replace(key, offset=_read_point(entry["by"], "by"))
    directions: dict[str, Any] = {
        name: _direction(entry[field], field)
        for field, name in (("palm", "palm"), ("forearm", "forearm"), ("elbow", "upper_arm"))
        if field in entry
    }
    return replace(key, **directions)


def _offsets(
    time: float, entry: Mapping[str, Any], key: Mapping[str, Any], is_opposed: bool
) -> Iterator[tuple[float, Floats]]:
    """The times of a hand's keys and its offsets from its place: one, or a shake's or a circle's.

    An opposed hand is half a turn ahead, as in running or drumming.
    """
    if "shake" in entry and "circle" in entry:
        raise InputError("a hand can have a shake or a circle, but not both at once")
    if "shake" in entry:
        steps_per_turn = 2
        first, second = np.array(_read_point(entry["shake"], "shake")), np.zeros(3)
    elif "circle" in entry:
        steps_per_turn = _KEYS_PER_CIRCLE
        radius, _, _ = _read_point([entry["circle"], 0, 0], "circle")
        axis = np.array(_direction(entry.get("around", "forward"), "around"))
        # A circle starts at its top, or at its front if it is level.
        start = np.cross(np.cross(axis, (1e-3, 0, 1)), axis)
        first = radius * start / np.linalg.norm(start)
        second = np.cross(axis, first)
    else:
        yield time, np.zeros(3)
        return
    until = number(key.get("until", time), "until")
    if until <= time:
        raise InputError(f"the shake or circle at time {time:g} needs a later `until`")
    turns = number(key.get("times", 1), "times")
    if not 0.5 <= turns <= MAX_TIMES:
        raise InputError(f"times must be from 0.5 to {MAX_TIMES}")
    steps = round(turns * steps_per_turn)
    durations = np.ones(steps)
    if "circle" in entry:
        durations[[0, -1]] = _EASING
    moments = time + (until - time) * np.append(0.0, durations.cumsum()) / durations.sum()
    for step, moment in enumerate(moments.round(6).tolist()):
        angle = 2 * math.pi * step / steps_per_turn + (math.pi if is_opposed else 0.0)
        yield moment, math.cos(angle) * first + math.sin(angle) * second


def _direction(value: Any, what: str) -> Point:
    """A unit vector, from `[forward, out, up]` or from words such as `up` or `up forward`."""
    if isinstance(value, list):
        vector = np.array(_read_point(value, what))
    else:
        vector = _sum_of_words(value, what, _DIRECTIONS)
    if not vector.any():
        raise InputError(f"{what} is {shown(value)}, which is no direction")
    return _point(vector / np.linalg.norm(vector))


def _angles_in_words(value: Any, what: str, meanings: Mapping[str, tuple[int, ...]]) -> Floats:
    return np.radians(_sum_of_words(value, what, meanings).round())


def _sum_of_words(value: Any, what: str, meanings: Mapping[str, tuple[int, ...]]) -> Floats:
    """Add up the meanings of words such as `far left slightly down`."""
    words = value.lower().replace(",", " ").split() if isinstance(value, str) else []
    if not words or words[-1] not in meanings or set(words) - {*meanings, *_DEGREES_OF_WORD}:
        raise InputError(
            f"{what} cannot be {shown(value)}; use {', '.join(meanings)}, each of which may "
            f"follow {' or '.join(_DEGREES_OF_WORD)}"
        )
    scaled = [
        _DEGREES_OF_WORD.get(before, 1.0) * np.array(meanings[word])
        for before, word in zip(["", *words], words, strict=False)
        if word in meanings
    ]
    total: Floats = np.sum(scaled, axis=0)
    return total


def _opening(value: Any) -> float:
    if isinstance(value, str) and value in _FINGERS:
        return _FINGERS[value]
    if type(value) not in (int, float) or not 0 <= value <= 1:
        raise InputError(f"fingers cannot be {shown(value)}; use {', '.join(_FINGERS)} or 0 to 1")
    return float(value)


def _read_point(value: Any, what: str) -> Point:
    values = numbers(value, what) if isinstance(value, list) else []
    if len(values) != 3 or np.abs(values).max() > _FARTHEST:
        raise InputError(f"{what} must be in body lengths, such as [0.2, 0.1, 0]: {shown(value)}")
    return _point(values)


def _point(values: Any) -> Point:
    """Rounded, so that the same place is the same goal on every platform."""
    forward, out, up = (round(float(value), 6) + 0.0 for value in values)
    return forward, out, up


def _arm_joints(side: str) -> tuple[tuple[str, ...], Floats]:
    """An arm's joints, and the signs that turn a left arm's angles into theirs."""
    if side == "L":
        return ARM_JOINTS, np.ones(len(ARM_JOINTS))
    joints, signs = zip(*(MIRROR[joint] for joint in ARM_JOINTS), strict=True)
    return joints, np.array(signs)


def _mirrored(point: Floats, side: str) -> Floats:
    """A hand's own `[forward, out, up]` as the robot's forward, left and up."""
    return point if side == "L" else point * (1, -1, 1)


def _other(side: str) -> str:
    return "R" if side == "L" else "L"
