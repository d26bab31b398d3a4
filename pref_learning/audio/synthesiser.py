"""What a text-to-speech engine offers, and finding when the words that it has said are heard."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from pref_learning.common.arrays import Samples

AUDIBLE = 0.02
"""The share of a sentence's peak amplitude above which a sample counts as sound."""
_MARGIN = 0.03
"""Seconds kept around the audible part, for the softest starts and ends."""
_LONGEST_GAP = 0.6
"""Seconds of silence that may lie between a word's reported start and its first sound."""


@dataclass(frozen=True)
class SynthesisedSentence:
    """A spoken sentence. Character `offsets[i]` of its text is reached `times[i]` seconds in."""

    samples: Samples
    offsets: Sequence[int]
    times: Sequence[float]


class Synthesiser(Protocol):
    """A text-to-speech engine, such as espeak-ng or Piper."""

    @property
    def rate(self) -> int:
        """Samples per second."""

    def say(self, sentence: str, pace: float = 1.0) -> SynthesisedSentence:
        """Speak the text as it stands, obeying no markup. `pace` is a factor on its usual rate."""


def say_trimmed(
    synthesiser: Synthesiser, text: str, offsets: Sequence[int], pace: float = 1.0
) -> tuple[Samples, list[float]]:
    """A sentence without the silence around it, and the second at which each offset is heard."""
    utterance, rate = synthesiser.say(text, pace), synthesiser.rate
    loudness = np.abs(utterance.samples)
    audible = np.flatnonzero(loudness > AUDIBLE * loudness.max(initial=0.0)) / rate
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
