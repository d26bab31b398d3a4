"""From sound to phrases of bars of beats."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from pref_learning.arrays import Samples
from pref_learning.labels.music.bars import find_downbeats
from pref_learning.labels.music.beats import track_beats
from pref_learning.labels.music.moods import Feeling, measure_feeling
from pref_learning.labels.music.onsets import Onsets, measure_onsets
from pref_learning.labels.music.phrases import find_phrases
from pref_learning.labels.music.silence import frame_levels, sounding_stretches
from pref_learning.labels.music.spectrum import CHROMA_RATE, FRAME_RATE, Spectrum, measure_spectrum
from pref_learning.labels.music.tempo import follow_tempo

MADE_UP_TEMPO = 60
"""Beats a minute, for sound that has no pulse of its own."""
SHORTEST_STRETCH = 2.0
"""In seconds. A shorter sound between silences is not danced to."""

_LEAST_CLARITY = 0.07
_LEAST_ONSETS = 0.02


@dataclass(frozen=True)
class Phrase:
    bars: tuple[tuple[float, ...], ...]
    """The times of each bar's beats, and of the beat that ends it."""
    feeling: Feeling

    @property
    def start(self) -> float:
        return self.bars[0][0]

    @property
    def end(self) -> float:
        return self.bars[-1][-1]


@dataclass(frozen=True)
class Stretch:
    """The music between two silences."""

    beats: tuple[float, ...]
    phrases: tuple[Phrase, ...]
    has_pulse: bool
    """If not, the beats are made up."""


@dataclass(frozen=True)
class Analysis:
    """Every time is in seconds from the start of the sound."""

    stretches: tuple[Stretch, ...]
    duration: float
    digest: str
    is_silent: bool

    @property
    def beats(self) -> tuple[float, ...]:
        return tuple(beat for stretch in self.stretches for beat in stretch.beats)

    @property
    def phrases(self) -> tuple[Phrase, ...]:
        return tuple(phrase for stretch in self.stretches for phrase in stretch.phrases)


def analyse(blocks: Iterable[tuple[Samples, int]]) -> Analysis:
    """Listen to successive (mono samples, rate) blocks."""
    spectrum = measure_spectrum(blocks)
    levels = frame_levels(spectrum.bands)
    sounding = sounding_stretches(levels)
    if not sounding:
        return Analysis((), spectrum.duration, spectrum.digest, is_silent=True)
    level = float(np.sqrt(np.mean(np.concatenate([levels[frames] for frames in sounding]) ** 2)))
    onsets = measure_onsets(spectrum.bands, level)
    stretches = (
        _stretch(frames, spectrum, onsets, level)
        for frames in sounding
        if frames.stop - frames.start >= SHORTEST_STRETCH * FRAME_RATE
    )
    return Analysis(tuple(stretches), spectrum.duration, spectrum.digest, is_silent=False)


def _stretch(frames: slice, spectrum: Spectrum, onsets: Onsets, level: float) -> Stretch:
    strength = onsets.strength[frames]
    tempo = follow_tempo(strength)
    has_pulse = bool(tempo.clarity.mean() > _LEAST_CLARITY and strength.std() > _LEAST_ONSETS)
    if has_pulse:
        beats = track_beats(strength, tempo.periods)
    else:
        beats = np.arange(0, len(strength) / FRAME_RATE, 60 / MADE_UP_TEMPO)
    beats = np.round(beats + frames.start / FRAME_RATE, 3)
    beats = beats[(beats >= 0) & (beats <= spectrum.duration)]
    downbeats = find_downbeats(beats, spectrum, onsets) if has_pulse else range(0, len(beats), 4)
    lines = sorted({*downbeats, len(beats) - 1})
    bars = [tuple(beats[start : end + 1].tolist()) for start, end in pairwise(lines)]
    phrases = []
    for first, last in pairwise(find_phrases(beats[lines], spectrum)):
        start, end = bars[first][0], bars[last - 1][-1]
        feeling = measure_feeling(
            spectrum.bands[_between(start, end, FRAME_RATE)],
            spectrum.chroma[_between(start, end, CHROMA_RATE)],
            onsets.strength[_between(start, end, FRAME_RATE)],
            float(tempo.clarity.mean()),
            level,
        )
        phrases.append(Phrase(tuple(bars[first:last]), feeling))
    return Stretch(tuple(beats.tolist()), tuple(phrases), has_pulse)


def _between(start: float, end: float, rate: int) -> slice:
    return slice(int(start * rate), int(end * rate) + 1)
