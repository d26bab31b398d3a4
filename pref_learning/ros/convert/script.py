"""A passage as a message."""

from dataclasses import asdict

from pref_learning import msg
from pref_learning.labels.script import Cue, Passage, Rest, Sentence
from pref_learning.ros.convert.numbers import floats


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
