"""The executor's requests and plans as messages."""

from collections.abc import Iterable

from pref_learning import msg
from pref_learning.planning.requests import Candidates, Clause, PlayedGesture, Timing
from pref_learning.ros.convert.numbers import floats


def timing_message(timing: Timing) -> msg.Timing:
    return msg.Timing(
        duration=float(timing.duration),
        cue_times=floats(timing.cue_times),
        pausable=timing.pausable,
        lead_time=float(timing.lead_time),
        notice=timing.notice,
        clauses=[
            msg.Clause(
                start=float(clause.start),
                end=float(clause.end),
                stresses=floats(clause.stresses),
                mark=clause.mark,
                speaker=clause.speaker,
            )
            for clause in timing.clauses
        ],
        key=timing.key,
        ending=timing.ending,
    )


def timing_from(message: msg.Timing) -> Timing:
    return Timing(
        message.duration,
        tuple(message.cue_times),
        message.pausable,
        message.lead_time,
        message.notice,
        tuple(
            Clause(m.start, m.end, tuple(m.stresses), m.mark, m.speaker) for m in message.clauses
        ),
        message.key,
        message.ending,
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
