"""Analysing music's structure: its stretches of sound, their phrases, and their bars and beats."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from pref_learning.common.arrays import Floats, Samples
from pref_learning.labels.music.bars import find_downbeats, find_phrases
from pref_learning.labels.music.beats import find_pulse
from pref_learning.labels.music.moods import Feeling, SoundFeatures, measure_feeling
from pref_learning.labels.spectrum import (
    CHROMA_RATE,
    FRAME_RATE,
    Spectrum,
    frame_levels,
    measure_spectrum,
    onset_strength,
    sounding_stretches,
)
from pref_learning.labels.speech.detection import is_speech

SHORTEST_STRETCH = 2.0
"""In seconds. A shorter sound between silences is not danced to."""


@dataclass(frozen=True)
class Phrase:
    """About four bars that belong together, and how they feel."""

    bars: tuple[tuple[float, ...], ...]
    """The times of each bar's beats, and of the beat that ends it."""
    feeling: Feeling


@dataclass(frozen=True)
class Stretch:
    """The music between two silences."""

    beats: tuple[float, ...]
    phrases: tuple[Phrase, ...]
    has_pulse: bool
    """If not, the beats are made up."""
    duration: float


@dataclass(frozen=True)
class Analysis:
    """The structure of a piece. Every time is in seconds from the start of the sound."""

    stretches: tuple[Stretch, ...]
    duration: float
    digest: str
    is_silent: bool
    is_speech: bool = False

    @property
    def beats(self) -> tuple[float, ...]:
        return tuple(beat for stretch in self.stretches for beat in stretch.beats)

    @property
    def phrases(self) -> tuple[Phrase, ...]:
        return tuple(phrase for stretch in self.stretches for phrase in stretch.phrases)


def analyse(blocks: Iterable[tuple[Samples, int]]) -> Analysis:
    """Analyse a piece that comes as successive blocks of (mono samples, sample rate)."""
    spectrum = measure_spectrum(blocks)
    levels = frame_levels(spectrum.bands)
    sounding = sounding_stretches(levels)
    if not sounding:
        return Analysis((), spectrum.duration, spectrum.digest, is_silent=True)
    level = float(np.sqrt(np.mean(np.concatenate([levels[frames] for frames in sounding]) ** 2)))
    onsets = onset_strength(spectrum.bands, level)
    stretches = (
        _analyse_stretch(frames, spectrum, onsets, level)
        for frames in sounding
        if frames.stop - frames.start >= SHORTEST_STRETCH * FRAME_RATE
    )
    return Analysis(
        tuple(stretches),
        spectrum.duration,
        spectrum.digest,
        is_silent=False,
        is_speech=is_speech(spectrum),
    )


def _analyse_stretch(frames: slice, spectrum: Spectrum, onsets: Floats, level: float) -> Stretch:
    """Find the beats, bars and phrases of these frames, which have no silence in them.

    Args:
        onsets: The whole piece's onset strength at each frame.
        level: The whole piece's usual RMS amplitude.
    """
    pulse = find_pulse(onsets[frames])
    offset = frames.start / FRAME_RATE
    beats = np.clip(np.round(offset + pulse.beats, 3), 0, spectrum.duration)
    downbeats = range(0, len(beats), 4) if pulse.is_made_up else find_downbeats(beats, spectrum)
    lines = sorted({*downbeats, len(beats) - 1})
    bars = [tuple(beats[start : end + 1].tolist()) for start, end in pairwise(lines)]
    phrases = []
    for first, last in pairwise(find_phrases(beats[lines], spectrum)):
        start, end = beats[lines[first]], beats[lines[last]]
        sound = SoundFeatures(
            bands=spectrum.bands[_between(start, end, FRAME_RATE)] / level,
            chroma=spectrum.chroma[_between(start, end, CHROMA_RATE)],
            onsets=onsets[_between(start, end, FRAME_RATE)],
            clarity=float(pulse.clarity[_between(start - offset, end - offset, FRAME_RATE)].mean()),
            tempo=60 * (lines[last] - lines[first]) / (end - start),
        )
        phrases.append(Phrase(tuple(bars[first:last]), measure_feeling(sound)))
    duration = (frames.stop - frames.start) / FRAME_RATE
    return Stretch(tuple(beats.tolist()), tuple(phrases), not pulse.is_made_up, duration)


def _between(start: float, end: float, rate: int) -> slice:
    """The rows from `start` to `end` seconds, where there are `rate` of them a second."""
    return slice(max(int(start * rate), 0), int(end * rate) + 1)
