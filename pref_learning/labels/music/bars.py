"""Downbeat tracking and phrase segmentation: grouping beats into bars, and bars into phrases.

Downbeats come from a hidden Markov model of each beat's place in a bar of three or four, decoded
with the Viterbi algorithm. Phrases have four bars as a rule, and are cut where the sound changes
most (its novelty, after Foote, 2000).
"""

import numpy as np

from pref_learning.common.arrays import Floats, Integers
from pref_learning.labels.music.series import best_cuts, best_path, means_between
from pref_learning.labels.spectrum import BAND_CENTRES, CHROMA_RATE, FRAME_RATE, Spectrum

_STATES = [(metre, place) for metre in (4, 3) for place in range(metre)]
"""The model's states: a bar's number of beats, and a beat's place in it."""
_SLIP_COST = 8.0
"""What it costs to change the metre or cut a bar short, in standard deviations of evidence."""
_TRIPLE_COST = 0.12
"""For each beat in 3/4 time, which is the rarer."""
_TRIPLE_WEIGHT = 0.5
"""How much a pattern that repeats in threes counts toward 3/4 time."""
_BASS = BAND_CENTRES < 200
"""Which bands are the bass: those below 200 Hz."""
_FEWEST_BEATS = 8
"""With under two bars there is no pattern to find, so 4/4 time is assumed."""
_LEAST_CONTRAST = 0.05
"""Differences that are smaller than this are noise, and are not scaled up."""

# A move fills two bars, so an odd phrase would cut one short.
_LENGTH_COSTS = {1: 8.0, 2: 1.5, 3: 5.0, 4: 0.0, 5: 5.0, 6: 1.5}
"""What a phrase of so many bars costs, in plain changes of the sound."""
_FIRST_LENGTH_COSTS = {1: 3.0, 2: 1.0, 3: 2.5, 4: 0.0, 5: 2.5, 6: 1.0}
"""The same for the first phrase, since an introduction may have any length."""
_LAST_LENGTH_COSTS = {1: 3.0, 2: 0.5, 3: 0.0, 4: 0.0, 5: 0.0, 6: 1.0}
"""The same for the last phrase, which may be cut short."""
_PLAIN_CHANGE = 0.3
"""A change in the bands' log amplitude that any listener would notice: about 3 dB."""

_ATTACK = 0.04
"""Seconds before a beat at which its sound may begin."""
_BASS_WEIGHT, _LOUDNESS_WEIGHT = 0.5, 0.1
"""How much these show a downbeat, where a change of chord counts 1."""
_QUIETEST = 0.02
"""The share of the mean amplitude below which a band's changes are not heard."""


def find_downbeats(beats: Floats, spectrum: Spectrum) -> Integers:
    """The index of each bar's first beat, given the beats' times in seconds."""
    if len(beats) < _FEWEST_BEATS:
        return np.arange(0, len(beats), 4)
    chroma, bands = _at_each_beat(beats, spectrum)
    metres, places = np.array(_STATES).T
    scores = np.outer(_downbeat_evidence(chroma, bands), (places == 0) - 1 / metres)
    threes = _triple_time_evidence(chroma) + _triple_time_evidence(np.log1p(bands))
    scores[:, metres == 3] += _TRIPLE_WEIGHT * threes[:, None] - _TRIPLE_COST
    # With nothing to go by, as with a metronome, the first beat starts a bar.
    scores[0, places == 0] += 1
    follows = (metres[:, None] == metres) & ((places[:, None] + 1) % metres == places)
    costs = np.where(follows, 0, np.where(places == 0, _SLIP_COST, np.inf))
    return np.flatnonzero(places[best_path(scores, costs)] == 0)


def _at_each_beat(beats: Floats, spectrum: Spectrum) -> tuple[Floats, Floats]:
    """The mean chroma and band amplitudes from each beat to the next, scaled to ignore the gain."""
    # A little early, so that each span holds the whole of its beat's attack.
    edges = np.maximum(np.append(beats, 2 * beats[-1] - beats[-2]) - _ATTACK, 0)
    chroma = means_between(spectrum.chroma, CHROMA_RATE, edges)
    chroma /= np.linalg.norm(chroma, axis=1, keepdims=True) + 1e-12
    bands = means_between(spectrum.bands, FRAME_RATE, edges)
    return chroma, bands / (bands.mean() + 1e-12)


def _downbeat_evidence(chroma: Floats, bands: Floats) -> Floats:
    """A standard score for each beat: on a downbeat the chord changes and the bass plays."""
    bass, loudness = np.log1p(bands[:, _BASS].mean(axis=1)), np.log1p(bands.mean(axis=1))
    chords = _standard_scores(_change(chroma))
    return _standard_scores(
        chords
        + _BASS_WEIGHT * _standard_scores(bass)
        + _LOUDNESS_WEIGHT * _standard_scores(loudness)
    )


def _triple_time_evidence(rows: Floats) -> Floats:
    """How much more each beat's change resembles that 3 and 6 beats on than 4 and 8 beats on."""
    steps = np.diff(rows, axis=0, prepend=rows[:1])
    steps /= np.linalg.norm(steps, axis=1, keepdims=True) + _LEAST_CONTRAST
    later = np.pad(steps, ((0, 8), (0, 0)))
    pattern = later[3:-5] + later[6:-2] - later[4:-4] - later[8:]
    threes: Floats = np.sum(steps * pattern, axis=1) / 2
    return threes


def _change(rows: Floats) -> Floats:
    """How far the two rows from each one on are from the two before it."""
    padded = np.pad(rows, ((2, 1), (0, 0)), mode="edge")
    pairs = padded[1:] + padded[:-1]
    change: Floats = np.linalg.norm(pairs[2:] - pairs[:-2], axis=1)
    change[0] = change.mean()
    return change


def _standard_scores(values: Floats) -> Floats:
    """Standard scores, except that values which barely differ stay near 0."""
    scores: Floats = (values - values.mean()) / max(float(values.std()), _LEAST_CONTRAST)
    return scores


def find_phrases(bar_lines: Floats, spectrum: Spectrum) -> list[int]:
    """The indices of the bar lines that bound the phrases, including the first and the last.

    Args:
        bar_lines: The time of each bar's start, and of the last one's end, in seconds.
    """
    count = len(bar_lines) - 1
    if count < 1:
        return [0]
    novelty = _novelty(means_between(spectrum.bands, FRAME_RATE, bar_lines))

    def cost(start: int, end: int) -> float:
        if end == count:
            return _LAST_LENGTH_COSTS[end - start]
        costs = _LENGTH_COSTS if start else _FIRST_LENGTH_COSTS
        return costs[end - start] - float(novelty[end])

    return best_cuts(count, max(_LENGTH_COSTS), cost)


def _novelty(bars: Floats) -> Floats:
    """How much more than usual the two bars from each bar line differ from the two before."""
    heights = np.pad(np.log(bars + _QUIETEST * bars.mean() + 1e-12), ((2, 1), (0, 0)), mode="edge")
    pairs = (heights[1:] + heights[:-1]) / 2
    change = np.sqrt(np.mean((pairs[2:] - pairs[:-2]) ** 2, axis=1))
    novelty: Floats = (change - np.median(change)) / _PLAIN_CHANGE
    return novelty
