"""Narrating a passage with a synthesiser, one sentence at a time."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from pref_learning.audio.synthesiser import AUDIBLE, Synthesiser, say_trimmed
from pref_learning.common.arrays import Samples
from pref_learning.common.language import ENGLISH, Language
from pref_learning.labels.script import MOOD_PACES, Passage, refuse_long_passages
from pref_learning.labels.text.numerals import spell_out
from pref_learning.labels.text.word_times import SpokenWord, sentence_pause
from pref_learning.labels.text.words import WORD
from pref_learning.narration.narration import Narration, silenced


@dataclass(frozen=True)
class Speech:
    """A voice whose times are those of the sound that it produced."""

    synthesiser: Synthesiser
    words_per_minute: float
    notice: str = ""
    language: Language = ENGLISH
    """The language in which numerals are put into words."""

    def narrate(self, passage: Passage) -> Narration:
        """Say each sentence, and join them with even pauses and the author's own."""
        refuse_long_passages([passage])
        rate = self.synthesiser.rate
        pause = np.zeros(round(sentence_pause(self.words_per_minute) * rate), np.float32)
        wanted = sorted(
            {cue.offset for cue in passage.cues} | {rest.offset for rest in passage.rests}
        )
        times: dict[int, float] = {}
        starts: list[float] = []
        words: list[SpokenWord] = []
        # A passage may begin in the pause before its first sentence, and leave the next its own.
        taken, left = (min(round(each * rate), len(pause)) for each in passage.shared_pauses)
        pieces: list[Samples] = [pause[:taken]]
        now = taken / rate
        for sentence in passage.sentences:
            end = sentence.offset + sentence.length
            text = passage.text[sentence.offset : end]
            inside = wanted[bisect_left(wanted, sentence.offset) : bisect_left(wanted, end)]
            offsets = [sentence.offset + word.start() for word in WORD.finditer(text)]
            places = [*offsets, *inside]
            pace = MOOD_PACES.get(passage.mood_at(sentence.offset), 1.0)
            samples, onsets = self._say(text, [at - sentence.offset for at in places], pace)
            times.update(zip(places, (now + onset for onset in onsets), strict=True))
            heard = _heard_words(samples, rate, offsets, onsets[: len(offsets)])
            words += [word.moved_to(now + word.start) for word in heard]
            starts.append(now)
            pieces += [samples, pause]
            now += (len(samples) + len(pause)) / rate
            times[end] = now
        if left:
            pieces[-1] = pause[left:]
            times[end] -= left / rate
        samples = np.concatenate(pieces)
        pieces.clear()
        return _with_rests(passage, times, starts, words, samples, rate)

    def _say(self, text: str, offsets: Sequence[int], pace: float) -> tuple[Samples, list[float]]:
        """The sentence without the silence around it, and when the words at `offsets` sound."""
        spoken = spell_out(text, self.language)
        return say_trimmed(self.synthesiser, spoken.text, spoken.places(offsets), pace)


def _heard_words(
    samples: Samples, rate: int, offsets: Sequence[int], onsets: Sequence[float]
) -> Iterator[SpokenWord]:
    """When each word of a sentence is heard, and how loudly.

    A word lasts from its onset, in seconds, until the last sound before the next one.
    """
    loudness = np.abs(samples)
    peak = float(loudness.max(initial=0.0))
    for offset, (start, limit) in zip(
        offsets, pairwise([*onsets, len(samples) / rate]), strict=True
    ):
        sound = loudness[round(start * rate) : round(limit * rate)]
        audible = np.flatnonzero(sound > AUDIBLE * peak)
        if len(audible):
            yield SpokenWord(
                offset, start, start + int(audible[-1]) / rate, float(sound.max()) / peak
            )
        else:
            yield SpokenWord(offset, start, start, 0.0)


def _with_rests(
    passage: Passage,
    times: dict[int, float],
    starts: list[float],
    words: list[SpokenWord],
    samples: Samples,
    rate: int,
) -> Narration:
    """Insert the author's pauses, and delay everything after each.

    A pause is placed by its offset in the text, because two words can have the same time.

    Args:
        times: The time in seconds at each offset of the text that is needed, before any pause.
        starts: When each sentence starts, likewise.
    """
    rests = sorted(passage.rests, key=lambda rest: rest.offset)
    delays = np.cumsum([0.0, *(rest.duration for rest in rests)])
    places = [rest.offset for rest in rests]

    def delayed(offsets: list[int]) -> list[float]:
        waits = delays[np.searchsorted(places, offsets, "right")]
        return [times[at] + wait for at, wait in zip(offsets, waits.tolist(), strict=True)]

    start_delays = delays[np.searchsorted(places, [each.offset for each in passage.sentences])]
    samples = silenced(samples, rate, [(times[rest.offset], rest.duration) for rest in rests])
    return Narration(
        duration=len(samples) / rate,
        cue_times=tuple(delayed([cue.offset for cue in passage.cues])),
        sentence_times=tuple((start_delays + starts).tolist()),
        pausable=True,
        samples=samples,
        rate=rate,
        words=tuple(map(SpokenWord.moved_to, words, delayed([word.offset for word in words]))),
    )
