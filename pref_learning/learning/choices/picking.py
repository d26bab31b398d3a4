"""Picks the two clips that a rater is shown next, to lower the favourites' expected regret most.

Each label has a normal belief, which takes one Kalman step for each answer (assumed density
filtering). So a pick or an answer takes well under a millisecond, however many have come before.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence

import numpy as np
from scipy.special import ndtr

from pref_learning.common.arrays import Floats
from pref_learning.learning.choices.likelihood import LabelGrid
from pref_learning.learning.choices.thurstone import (
    SAME_DUEL,
    SHARED_MOTION,
    USUAL_TASTE_VARIANCE,
    Judgement,
    fit_choices,
    linearised,
)
from pref_learning.learning.records import Pair

_SCATTER = 0.25
"""The scale of the random part of a duel's log worth. It spreads people who ask at once."""
_SAME_LABEL_AGAIN = 0.1
"""What a duel is worth if the rater has just seen its label, since variety keeps people alert."""
_LEAST_WORTH = 1e-9
"""Even a settled duel is worth this much, so that there is always something to ask."""


class DuelPicker:
    """Chooses duels, which are two pairs of one label. It is for one thread at a time."""

    def __init__(
        self,
        pairs: Iterable[Pair],
        earlier: Sequence[Judgement] = (),
        *,
        stakes: Mapping[str, float] | None = None,
        seed: int | None = None,
    ) -> None:
        """Start from the `earlier` choices. `stakes` say how often each label is needed."""
        self._grid = grid = LabelGrid(pairs)
        self._rng = np.random.default_rng(seed)
        self._stakes = [(stakes or {}).get(rivals[0].label, 1) for rivals in grid.rows]
        earlier = [each for each in earlier if self._knows(each)]
        fit = fit_choices(earlier, grid)
        # Too weak a taste would stop the asking that could correct it.
        variance = max(fit.taste_variance, USUAL_TASTE_VARIANCE)
        self._means, self._covariances = fit.likelihood.posterior(variance)
        self._worth = np.zeros_like(self._covariances)
        """For each label, the worth of each duel, in the upper triangle."""
        for label in range(len(grid.rows)):
            self._appraise(label)
        self._asked: dict[Hashable, list[tuple[int, int, int]]] = defaultdict(list)
        for judgement in earlier:
            self._asked[judgement.rater].append(self._duel(judgement))

    def pick(self, rater: Hashable) -> tuple[Pair, Pair] | None:
        """Two pairs, in a random order. None if no label has two motions."""
        asked = self._asked.get(rater, [])
        worth = self._worth * self._novelty(asked)
        if not worth.any():
            return None
        if asked:
            worth[asked[-1][0]] *= _SAME_LABEL_AGAIN
        duels = np.argwhere(worth)
        luck = self._rng.gumbel(scale=_SCATTER, size=len(duels))
        label, *rivals = duels[np.argmax(np.log(worth[worth > 0]) + luck)]
        first, second = self._rng.permutation(rivals)
        return self._grid.rows[label][first], self._grid.rows[label][second]

    def record(self, judgement: Judgement) -> None:
        """Take in an answer. One about a pair that is not on offer is ignored."""
        if not self._knows(judgement):
            return
        label, first, second = duel = self._duel(judgement)
        means, covariance = self._means[label], self._covariances[label]
        lead, cross = means[first] - means[second], covariance[first] - covariance[second]
        measured, precision = linearised(lead, judgement.share)
        precision *= self._novelty(self._asked[judgement.rater])[duel]
        gain = precision / (1 + precision * (cross[first] - cross[second]))
        means += gain * cross * (measured - lead)
        covariance -= gain * np.outer(cross, cross)
        self._asked[judgement.rater].append(duel)
        self._appraise(label)

    def _knows(self, judgement: Judgement) -> bool:
        return judgement.first in self._grid.cells and judgement.second in self._grid.cells

    def _duel(self, judgement: Judgement) -> tuple[int, int, int]:
        return *self._grid.cells[judgement.first], self._grid.cells[judgement.second][1]

    def _novelty(self, asked: list[tuple[int, int, int]]) -> Floats:
        """What one more answer on each duel would add, from a rater who was asked these."""
        duels = np.zeros_like(self._worth)
        np.add.at(duels, tuple(np.array(asked, dtype=np.intp).reshape(-1, 3).T), 1)
        duels += duels.swapaxes(1, 2)
        motions = duels.sum(axis=2)
        shared = motions[:, :, None] + motions[:, None, :] - 2 * duels
        # A repeat is counted twice, since the earlier answer loses weight to it too.
        return np.asarray(1 / (1 + 2 * SAME_DUEL * duels + SHARED_MOTION * shared))

    def _appraise(self, label: int) -> None:
        """Set each of a label's duels' worth: the expected regret that one answer would save.

        The regret is that of the leader's contests with its rivals. An answer takes some variance
        from each contest, which saves most where the contest is close.
        """
        size = len(self._grid.rows[label])
        means, covariance = self._means[label, :size], self._covariances[label, :size, :size]
        leader = int(means.argmax())
        rivals = np.delete(np.arange(size), leader)
        contests = covariance[leader] - covariance[rivals]  # Each one's covariance with each value.
        deviations = np.sqrt(contests[:, leader] - contests[range(size - 1), rivals])
        closeness = np.exp(-(((means[leader] - means[rivals]) / deviations) ** 2) / 2) / deviations

        first, second = np.triu_indices(size, 1)
        leads = means[first] - means[second]
        _, precisions = linearised(leads, ndtr(leads))
        doubts = covariance[first, first] + covariance[second, second]
        doubts -= 2 * covariance[first, second]
        taken = (contests[:, first] - contests[:, second]) ** 2 / (doubts + 1 / precisions)
        self._worth[label, first, second] = self._stakes[label] * closeness @ taken + _LEAST_WORTH
