"""The MAK paper's baseline (Section V): non-negative least squares, played greedily."""

import math
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from pref_learning.common.arrays import Floats, Integers
from pref_learning.learning.feedback import Feedback, RatedRunOff, RatedSequence, TypicalValue
from pref_learning.learning.learner import Learner
from pref_learning.learning.records import Pair
from pref_learning.learning.sequences import best_path


class LeastSquares(Learner):
    """Plays random sequences that cover every pair, and from then on its best estimate."""

    def __init__(self, pairs: Iterable[Pair], **options: Any) -> None:
        super().__init__(pairs, **options)
        count = len(self.pairs)
        self._system = np.zeros((0, count + 1))
        """The rows [A | B], folded by QR when they outnumber the pairs twice over."""
        self._estimates = np.zeros(count)
        self._times_rated = np.zeros(count, dtype=np.intp)
        self._label_ratings = np.zeros(self._catalogue.labels.max() + 1, dtype=np.intp)
        self._changes = np.full(len(self._label_ratings), math.inf)
        self._typical = TypicalValue()

    def values(self) -> Floats:
        return self._estimates

    def satisfied(self, slots: list[Integers], varied: bool) -> bool:
        labels = self._catalogue.labels[np.concatenate(slots)]
        return not self._opening(slots) and self._changes[labels].max() <= self.options.epsilon

    def _opening(self, slots: list[Integers]) -> bool:
        """Whether there are still fewer ratings than pairs, or a pair has never been rated."""
        pairs = np.unique(np.concatenate(slots))
        ratings = self._label_ratings[self._catalogue.labels[pairs]].min()
        return bool(ratings < len(pairs) or not self._times_rated[pairs].all())

    def explore(self, slots: list[Integers], varied: bool) -> Sequence[int]:
        if not self._opening(slots):
            return self._best(slots, varied)
        scores = [self.rng.random(len(slot)) + (self._times_rated[slot] == 0) for slot in slots]
        return best_path(slots, scores, self._catalogue.motions if varied else None)

    def learn(self, rated: RatedSequence) -> None:
        self.learn_batch([rated])

    def learn_run_off(self, run_off: RatedRunOff) -> None:
        """Not in the paper: one more equation, for the difference between the two values."""
        self.learn_batch([run_off])

    def learn_batch(self, batch: Sequence[Feedback]) -> None:
        for item in batch[:-1]:
            self._append(item)
        before = self._solve() if len(batch) > 1 else self._estimates
        self._append(batch[-1])
        self._estimates = self._solve()
        change = np.abs(self._estimates - before).max()
        self._changes[self._catalogue.labels[batch[-1].pairs]] = change

    def _append(self, item: Feedback) -> None:
        self._typical.count(item)
        weights = self.degradation**item.viewings
        if isinstance(item, RatedRunOff):
            weights, value = weights * np.array([1, -1]), item.lead()[0] * float(self._typical)
        else:
            value = item.value
            self._label_ratings[self._catalogue.labels[item.pairs]] += 1
        row = np.bincount(item.pairs, weights, len(self.pairs) + 1)
        row[-1] = value
        self._system = np.vstack([self._system, row])
        if len(self._system) > 2 * len(row):
            self._system = np.asarray(np.linalg.qr(self._system, mode="r"))
        self._times_rated[item.pairs] += 1

    def _solve(self) -> Floats:
        from scipy.optimize import nnls

        rated = np.flatnonzero(self._times_rated)
        estimates = np.zeros(len(self.pairs))
        design, ratings = self._system[:, rated], self._system[:, -1]
        estimates[rated] = nnls(design, ratings, maxiter=100 * len(rated))[0]
        return estimates
