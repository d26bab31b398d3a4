"""Grouping beats into bars of three or four."""

import numpy as np

from pref_learning.arrays import Floats, Integers
from pref_learning.labels.music.onsets import Onsets
from pref_learning.labels.music.series import best_path, means_between, standardised
from pref_learning.labels.music.spectrum import CHROMA_RATE, FRAME_RATE, Spectrum

_STATES = [(metre, place) for metre in (4, 3) for place in range(metre)]
_SLIP_COST = 8.0
"""What it costs to change the metre or cut a bar short, in standard deviations of evidence."""
_TRIPLE_COST = 0.1
"""For each beat in 3/4 time, which is the rarer."""
_W = [1.0, 0.5, 0.5, 0.0]


def find_downbeats(beats: Floats, spectrum: Spectrum, onsets: Onsets) -> Integers:
    """The index of each bar's first beat. Chords change there, and the bass plays."""
    if len(beats) < 8:
        return np.arange(0, len(beats), 4)
    evidence = _downbeat_evidence(beats, spectrum, onsets)
    metres, places = np.array(_STATES).T
    scores = np.outer(evidence, (places == 0) - 1 / metres) - _TRIPLE_COST * (metres == 3)
    follows = (metres[:, None] == metres) & ((places[:, None] + 1) % metres == places)
    costs = np.where(follows, 0, np.where(places == 0, _SLIP_COST, np.inf))
    return np.flatnonzero(places[best_path(scores, costs)] == 0)


def _downbeat_evidence(beats: Floats, spectrum: Spectrum, onsets: Onsets) -> Floats:
    edges = np.append(beats, 2 * beats[-1] - beats[-2])
    chroma = means_between(spectrum.chroma, CHROMA_RATE, edges)
    chroma /= np.linalg.norm(chroma, axis=1, keepdims=True) + 1e-12
    bands = means_between(spectrum.bands, FRAME_RATE, edges)
    bass = np.sqrt(bands[:, :4].sum(axis=1))
    signs = [_change(chroma), _peaks(onsets.bass, beats), bass, _peaks(onsets.strength, beats)]
    return standardised(np.dot(_W, [standardised(sign) for sign in signs]))


def _change(rows: Floats) -> Floats:
    """How far the two rows from each one on are from the two before it."""
    padded = np.pad(rows, ((2, 1), (0, 0)), mode="edge")
    pairs = padded[1:] + padded[:-1]
    change: Floats = np.linalg.norm(pairs[2:] - pairs[:-2], axis=1)
    change[0] = change.mean()
    return change


def _peaks(strength: Floats, beats: Floats) -> Floats:
    frames = np.rint(beats * FRAME_RATE).astype(np.intp)[:, None] + np.arange(-3, 4)
    peaks: Floats = strength.take(frames, mode="clip").max(axis=1)
    return peaks
