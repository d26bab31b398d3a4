"""Narrating a passage with a synthesiser, one sentence at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from pref_learning.common.arrays import Samples
from pref_learning.errors import InputError
from pref_learning.labels.script import Passage
from pref_learning.labels.text.pace import sentence_pause
from pref_learning.narration.narration import Narration, silenced

LONGEST_PASSAGE = 3600.0
"""Seconds of speech that are held in memory at once."""

_AUDIBLE = 0.02
"""Of the sentence's peak."""
_MARGIN = 0.03
"""Seconds kept around the audible part, for the softest starts and ends."""
_LONGEST_GAP = 0.6
"""Seconds of silence that may lie between a word's reported start and its first sound."""


@dataclass(frozen=True)
class Utterance:
    """A spoken sentence. Character `offsets[i]` of its text is reached `times[i]` seconds in."""

    samples: Samples
    offsets: Sequence[int]
    times: Sequence[float]


class Synthesiser(Protocol):
    @property
    def rate(self) -> int:
        """Samples per second."""

    def say(self, sentence: str) -> Utterance:
        """Speak the text as it stands, obeying no markup."""


@dataclass(frozen=True)
class Speech:
    """A voice whose times are those of the sound that it produced."""

    synthesiser: Synthesiser
    words_per_minute: float
    notice: str = ""

    def narrate(self, passage: Passage) -> Narration:
        if passage.end - passage.start > LONGEST_PASSAGE:
            raise InputError(
                f"a passage takes over {LONGEST_PASSAGE / 60:g} minutes to say; "
                "add {applause} marks, or use --rate-every paragraph"
            )
        rate = self.synthesiser.rate
        pause = np.zeros(round(sentence_pause(self.words_per_minute) * rate), np.float32)
        wanted = sorted(
            {cue.offset for cue in passage.cues} | {rest.offset for rest in passage.rests}
        )
        times: dict[int, float] = {}
        pieces: list[Samples] = []
        starts: list[float] = []
        now = 0.0
        for sentence in passage.sentences:
            end = sentence.offset + sentence.length
            inside = wanted[np.searchsorted(wanted, sentence.offset) : np.searchsorted(wanted, end)]
            samples, onsets = self._say(
                passage.text[sentence.offset : end], [at - sentence.offset for at in inside]
            )
            times.update(zip(inside, (now + onset for onset in onsets), strict=True))
            starts.append(now)
            pieces += [samples, pause]
            now += (len(samples) + len(pause)) / rate
            times[end] = now
        return _with_rests(passage, times, starts, np.concatenate([pause[:0], *pieces]), rate)

    def _say(self, text: str, offsets: Sequence[int]) -> tuple[Samples, list[float]]:
        """The sentence without the silence around it, and when the words at `offsets` sound."""
        utterance, rate = self.synthesiser.say(text), self.synthesiser.rate
        loudness = np.abs(utterance.samples)
        audible = np.flatnonzero(loudness > _AUDIBLE * loudness.max(initial=0.0)) / rate
        if not len(audible):
            return utterance.samples[:0], [0.0] * len(offsets)
        # A word with no time of its own, as in "of the", lies between its neighbours.
        known = dict(zip(utterance.offsets, utterance.times, strict=True))
        known = {0: audible[0], **known, len(text): audible[-1]}
        reported = np.interp(offsets, list(known), np.maximum.accumulate(list(known.values())))
        # Synthesisers count the pause after a comma as part of the next word.
        heard = audible[np.minimum(np.searchsorted(audible, reported), len(audible) - 1)]
        onsets = np.minimum(heard, reported + _LONGEST_GAP)
        first = max(0, round((audible[0] - _MARGIN) * rate))
        samples = utterance.samples[first : round((audible[-1] + _MARGIN) * rate)]
        return samples, np.maximum(onsets - first / rate, 0).tolist()


def _with_rests(
    passage: Passage, times: dict[int, float], starts: list[float], samples: Samples, rate: int
) -> Narration:
    """Put in the author's pauses. They go by place in the text, as times can tie."""
    rests = sorted(passage.rests, key=lambda rest: rest.offset)
    delays = np.cumsum([0.0, *(rest.duration for rest in rests)])
    places = [rest.offset for rest in rests]
    cue_delays = delays[np.searchsorted(places, [cue.offset for cue in passage.cues], "right")]
    start_delays = delays[np.searchsorted(places, [each.offset for each in passage.sentences])]
    samples = silenced(samples, rate, [(times[rest.offset], rest.duration) for rest in rests])
    return Narration(
        duration=len(samples) / rate,
        cue_times=tuple((cue_delays + [times[cue.offset] for cue in passage.cues]).tolist()),
        sentence_times=tuple((start_delays + starts).tolist()),
        pausable=True,
        samples=samples,
        rate=rate,
    )
