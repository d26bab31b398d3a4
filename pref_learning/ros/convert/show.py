"""Between the library's dataclasses and the messages that our own nodes exchange."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from typing import Any

from builtin_interfaces.msg import Time

from pref_learning import msg
from pref_learning.execution.requests import Candidates, PlayedGesture
from pref_learning.labels.script import Cue, Passage, Rest, Sentence
from pref_learning.learning.records import Observation, Pair, Preference
from pref_learning.learning.requests import Slot, Summary

_BILLION = 1_000_000_000


def to_stamp(seconds: float) -> Time:
    sec, nanosec = divmod(round(seconds * _BILLION), _BILLION)
    return Time(sec=sec, nanosec=nanosec)


def to_seconds(stamp: Any) -> float:
    """Of a Time or a Duration."""
    return float(stamp.sec + stamp.nanosec / _BILLION)


def floats(values: Iterable[float]) -> list[float]:
    """Messages refuse NumPy's numbers, and whole numbers in a float field."""
    return [float(value) for value in values]


def passage_message(passage: Passage) -> msg.Passage:
    return msg.Passage(
        key=passage.key,
        text=passage.text,
        start=float(passage.start),
        end=float(passage.end),
        cues=[
            msg.Cue(**asdict(cue) | {"time": float(cue.time), "beats": floats(cue.beats)})
            for cue in passage.cues
        ],
        sentences=[
            msg.Sentence(offset=s.offset, length=s.length, start=float(s.start), end=float(s.end))
            for s in passage.sentences
        ],
        rests=[msg.Rest(offset=r.offset, duration=float(r.duration)) for r in passage.rests],
        rated=passage.rated,
    )


def passage_from(message: msg.Passage) -> Passage:
    return Passage(
        message.key,
        message.text,
        message.start,
        message.end,
        tuple(
            Cue(c.label, c.word, c.time, c.offset, c.motion, c.learned, tuple(c.beats))
            for c in message.cues
        ),
        tuple(Sentence(s.offset, s.length, s.start, s.end) for s in message.sentences),
        tuple(Rest(rest.offset, rest.duration) for rest in message.rests),
        message.rated,
    )


def candidates_message(cues: Iterable[Candidates]) -> list[msg.Candidates]:
    return [
        msg.Candidates(
            label=cue.label,
            motions=list(cue.motions),
            time=float(cue.time),
            beats=floats(cue.beats),
            size=float(cue.size),
            tempo=float(cue.tempo),
            essential=cue.essential,
        )
        for cue in cues
    ]


def candidates_from(messages: Iterable[msg.Candidates]) -> list[Candidates]:
    return [
        Candidates(m.label, tuple(m.motions), m.time, tuple(m.beats), m.size, m.tempo, m.essential)
        for m in messages
    ]


def gestures_message(gestures: Iterable[PlayedGesture]) -> list[msg.PlayedGesture]:
    return [
        msg.PlayedGesture(
            label=gesture.label,
            motion=gesture.motion,
            cue_time=float(gesture.cue_time),
            stroke_time=float(gesture.stroke_time),
            size=float(gesture.size),
            tempo=float(gesture.tempo),
        )
        for gesture in gestures
    ]


def gestures_from(messages: Iterable[msg.PlayedGesture]) -> tuple[PlayedGesture, ...]:
    return tuple(
        PlayedGesture(m.label, m.motion, m.cue_time, m.stroke_time, m.size, m.tempo)
        for m in messages
    )


def pauses_message(pauses: Iterable[tuple[float, float]]) -> list[msg.Pause]:
    return [msg.Pause(at=float(at), duration=float(duration)) for at, duration in pauses]


def pauses_from(messages: Iterable[msg.Pause]) -> tuple[tuple[float, float], ...]:
    return tuple((message.at, message.duration) for message in messages)


def pairs_message(pairs: Iterable[Pair]) -> list[msg.Pair]:
    return [msg.Pair(label=pair.label, motion=pair.motion) for pair in pairs]


def pairs_from(messages: Iterable[msg.Pair]) -> tuple[Pair, ...]:
    return tuple(Pair(message.label, message.motion) for message in messages)


def slots_message(slots: Iterable[Slot]) -> list[msg.Slot]:
    return [msg.Slot(pairs=pairs_message(slot)) for slot in slots]


def slots_from(messages: Iterable[msg.Slot]) -> tuple[Slot, ...]:
    return tuple(pairs_from(message.pairs) for message in messages)


def observation_message(seen: Observation, numbers: Mapping[Pair, int]) -> msg.Observation:
    return msg.Observation(
        pairs=[numbers[pair] for pair in seen.sequence],
        rating=math.nan if seen.rating is None else float(seen.rating),
        variance=math.nan if seen.variance is None else float(seen.variance),
        passage=str(seen.passage),
        audience=seen.audience,
        headcount=seen.headcount or 0,
    )


def observation_from(message: msg.Observation, pairs: Sequence[Pair]) -> Observation:
    return Observation(
        tuple(pairs[number] for number in message.pairs),
        None if math.isnan(message.rating) else message.rating,
        variance=None if math.isnan(message.variance) else message.variance,
        passage=message.passage,
        audience=message.audience,
        headcount=message.headcount or None,
    )


def summary_message(summary: Summary) -> msg.Preferences:
    return msg.Preferences(
        pairs=[
            msg.Preference(
                label=each.pair.label,
                motion=each.pair.motion,
                mean=each.mean,
                low=each.low,
                high=each.high,
                best_probability=each.best_probability,
                viewings=each.viewings,
            )
            for each in summary.preferences
        ],
        converged=summary.converged,
        ratings_needed=-1 if summary.ratings_needed is None else min(summary.ratings_needed, 10**9),
    )


def summary_from(message: msg.Preferences) -> Summary:
    preferences = tuple(
        Preference(Pair(m.label, m.motion), m.mean, m.low, m.high, m.best_probability, m.viewings)
        for m in message.pairs
    )
    needed = None if message.ratings_needed < 0 else message.ratings_needed
    return Summary(preferences, message.converged, needed)
