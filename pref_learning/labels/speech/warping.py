"""Dynamic time warping of a recording onto synthetic speech, as a Viterbi search in a moving band.

Each synthetic frame is a state, which the recording may stay in or step over. Before each word is
a gap: a state for a pause. The gap between two sentences also takes any sound that the text lacks,
and from it a sentence that nobody says can be skipped.

A score is a cosine between frames, in standard deviations above the recorded frame's mean cosine
with all the synthetic ones. The band follows the best state, so time grows linearly. Only each
block's first scores are kept, and the way back works the others out again.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from pref_learning.common.arrays import Booleans, Integers, Samples
from pref_learning.labels.speech.cepstra import CEPSTRUM_RATE, Cepstra

_STAY_COST, _HURRY_COST = 1.5, 1.2
"""For taking a synthetic frame again, and for stepping over one."""
_PAUSE_COST = 1.5
"""For beginning a pause within a sentence."""
_SKIP_COST = 0.35
"""For each synthetic frame of a sentence that is skipped."""
_PAUSE_SCORE = 1.5
"""Of a quiet frame in a gap. It is what a frame of the right word scores."""
_UNWRITTEN_SCORE = 0.9
"""Of a loud frame between sentences. It is about what a wrong text scores."""
_INTERRUPTION_SCORE = 0.3
"""Of a loud frame between two words of a sentence, such as a cough or an "um"."""

_BLOCK = 5 * CEPSTRUM_RATE
"""Recorded frames after which the band moves."""
_AHEAD = 45 * CEPSTRUM_RATE
"""States of the band after the best one. No more than this can be skipped at once."""
_BEHIND, _MOST_BEHIND = 10 * CEPSTRUM_RATE, 120 * CEPSTRUM_RATE
"""States of the band before the last one that was surely reached, and at most before the best."""
_DOUBT = 0.4
"""Taken off each synthetic frame's score to find what was surely reached. An introduction gains a
little from any text, and must not carry the band past the place where the story starts."""
_TINY = 1e-9


@dataclass(frozen=True, eq=False)
class Template:
    """Synthetic speech without its pauses."""

    features: Samples
    words: Sequence[Integers]
    """For each sentence, the frame at which each of its words starts. The very first is 0."""

    @property
    def breaks(self) -> Integers:
        """The frame at which each sentence starts, and then the end."""
        return np.array([*(starts[0] for starts in self.words), len(self.features)])


@dataclass(frozen=True, eq=False)
class Warp:
    """Where each frame of the recording is in the synthetic speech."""

    frames: Integers
    """The synthetic frame or, in a gap, the one that follows it. They never go back."""
    in_gap: Booleans
    scores: Samples
    """How well the frame fits there, less the cost of the step to it."""


def warp(recorded: Cepstra, template: Template) -> Warp:
    """The best way through the synthetic speech that the recording can take."""
    search = _Search(recorded, template)
    states, scores = search.trace_back(search.run())
    return Warp(search.frames[states], search.is_gap[states], scores)


@dataclass(frozen=True, eq=False)
class _Checkpoint:
    """The total scores of a band's states, before the recorded frame `start`."""

    start: int
    band: slice
    totals: Samples


class _Search:
    """The states, the steps between them, and the Viterbi algorithm on those."""

    def __init__(self, recorded: Cepstra, template: Template) -> None:
        self._recorded = recorded
        synthetic, end = template.features, len(template.features)
        gaps = np.union1d(np.concatenate(template.words), [end])
        self.frames = np.insert(np.arange(end), gaps, gaps)
        self.is_gap = np.insert(np.zeros(end, bool), gaps, True)
        self._is_break = self.is_gap & np.isin(self.frames, template.breaks)
        self._features = np.insert(synthetic - synthetic.mean(axis=0), gaps, 0, axis=0)
        self._covariance = np.cov(synthetic.T, bias=True).astype(np.float32)
        self._sources, self._costs = self._steps()

    def _steps(self) -> tuple[Integers, Samples]:
        """Four ways into each state: the states that they come from, and what they cost.

        They are to stay, to come from the last sound, from the one before that, or from a gap.
        """
        states = np.arange(len(self.frames))
        sounds, breaks = np.flatnonzero(~self.is_gap), np.flatnonzero(self._is_break)
        last, before_last = (sounds[np.maximum(self.frames - back, 0)] for back in (1, 2))
        sources = np.array([states, last, before_last, states - 1])
        entry = np.where(self.is_gap & ~self._is_break, _PAUSE_COST, 0)
        costs = np.array(
            [
                np.where(self.is_gap, 0, _STAY_COST),
                np.where(self.frames >= 1, entry, np.inf),
                np.where(self.frames >= 2, entry + _HURRY_COST, np.inf),
                np.where(~self.is_gap & np.roll(self.is_gap, 1), 0, np.inf),
            ],
            np.float32,
        )
        sources[-1, breaks[1:]] = breaks[:-1]
        costs[-1, breaks[1:]] = _SKIP_COST * np.diff(self.frames[breaks])
        return sources, costs

    def run(self) -> list[_Checkpoint]:
        """Search forwards through the recording, and return a checkpoint for each block."""
        totals = np.full(len(self.frames), -np.inf, np.float32)
        totals[0], best, sure = 0, 0, 0
        checkpoints = []
        for start in range(0, len(self._recorded.features), _BLOCK):
            band = slice(
                max(sure - _BEHIND, best - _MOST_BEHIND, 0), min(best + _AHEAD, len(totals))
            )
            checkpoints.append(_Checkpoint(start, band, totals[band].copy()))
            reached = self._totals(checkpoints[-1])[-1]
            totals[checkpoints[max(len(checkpoints) - 2, 0)].band] = -np.inf
            totals[band] = reached - reached.max()
            best = band.start + int(reached.argmax())
            sure = band.start + int(np.argmax(reached - _DOUBT * self.frames[band]))
        return checkpoints

    def trace_back(self, checkpoints: list[_Checkpoint]) -> tuple[Integers, Samples]:
        """The state at each recorded frame on the best way, and what it adds to the score."""
        states = np.empty(len(self._recorded.features), np.intp)
        scores = np.empty(len(states), np.float32)
        state = -1
        for checkpoint in reversed(checkpoints):
            totals, band = self._totals(checkpoint), checkpoint.band
            if state < 0:
                # Whatever text is left when the recording ends costs as much as skipping it.
                state = band.start + int(np.argmax(totals[-1] + _SKIP_COST * self.frames[band]))
            sources, costs = self._steps_within(band)
            place = state - band.start
            for row in reversed(range(len(totals) - 1)):
                ways = sources[:, place]
                came_from = ways[np.argmax(totals[row, ways] - costs[:, place])]
                states[checkpoint.start + row] = band.start + place
                scores[checkpoint.start + row] = totals[row + 1, place] - totals[row, came_from]
                place = came_from
            state = band.start + place
        return states, scores

    def _steps_within(self, band: slice) -> tuple[Integers, Samples]:
        """The steps into a band's states, counted from its first. None comes from outside it."""
        sources = self._sources[:, band] - band.start
        is_inside = (sources >= 0) & (sources < band.stop - band.start)
        return sources * is_inside, np.where(is_inside, self._costs[:, band], np.float32(np.inf))

    def _totals(self, checkpoint: _Checkpoint) -> Samples:
        """The best total score of each state of the band, before a block and after each frame."""
        sources, costs = self._steps_within(checkpoint.band)
        block = slice(checkpoint.start, checkpoint.start + _BLOCK)
        totals = np.vstack([checkpoint.totals, self._frame_scores(block, checkpoint.band)])
        for before, after in pairwise(totals):
            after += (before.take(sources) - costs).max(axis=0)
        return totals

    def _frame_scores(self, block: slice, band: slice) -> Samples:
        """How well each recorded frame of the block fits each state of the band."""
        features, is_loud = self._recorded.features[block], self._recorded.is_loud[block, None]
        spreads = np.sqrt(np.sum(features @ self._covariance * features, axis=1, keepdims=True))
        scores: Samples = features / (spreads + _TINY) @ self._features[band].T
        is_gap = self.is_gap[band]
        if_loud = np.where(self._is_break[band][is_gap], _UNWRITTEN_SCORE, _INTERRUPTION_SCORE)
        scores[:, is_gap] = np.where(is_loud, if_loud, _PAUSE_SCORE)
        return scores
