"""The two learners that others are measured against: least squares, and random choice.

`least-squares` is the MAK paper's baseline (Section V): non-negative least squares, played
greedily. `random` is a study's control condition.
"""

import math
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from pref_learning.common.arrays import Floats, Integers
from pref_learning.learning.feedback import Feedback, RatedRunOff, RatedSequence, TypicalValue
from pref_learning.learning.learner import Learner
from pref_learning.learning.records import Pair, Slots
from pref_learning.learning.sequences import best_path


class LeastSquares(Learner):
    """Plays random sequences that cover every pair, and from then on its best estimate."""

    def __init__(self, pairs: Iterable[Pair], **options: Any) -> None:
        super().__init__(pairs, **options)
        count = len(self.pairs)
        self._system = np.zeros((0, count + 1))
        """The rows [A | B], folded by QR when they outnumber the pairs twice over."""
        self._solution = np.zeros(count)
        self._times_rated = np.zeros(count, dtype=np.intp)
        self._label_ratings = np.zeros(self._catalogue.labels.max() + 1, dtype=np.intp)
        self._changes = np.full(len(self._label_ratings), math.inf)
        """For each label, the most that any estimate moved at its last rating."""
        self._typical = TypicalValue()

    def values(self) -> Floats:
        return self._solution

    def satisfied(self, slots: list[Integers], varied: bool) -> bool:
        labels = self._catalogue.labels[np.concatenate(slots)]
        return not self._is_covering(slots) and self._changes[labels].max() <= self.options.epsilon

    def _is_covering(self, slots: list[Integers]) -> bool:
        """Whether play is still random: there are fewer ratings than pairs, or a pair has none."""
        pairs = np.unique(np.concatenate(slots))
        ratings = self._label_ratings[self._catalogue.labels[pairs]].min()
        return bool(ratings < len(pairs) or not self._times_rated[pairs].all())

    def explore(self, slots: list[Integers], varied: bool) -> Sequence[int]:
        if not self._is_covering(slots):
            return self._best(slots, varied)
        scores = [self.rng.random(len(slot)) + (self._times_rated[slot] == 0) for slot in slots]
        return best_path(slots, scores, self._catalogue.motions if varied else None)

    def learn(self, rated: RatedSequence) -> None:
        self.learn_batch([rated])

    def learn_run_off(self, run_off: RatedRunOff) -> None:
        """Not in the paper: one more equation, for the difference between the two values."""
        self.learn_batch([run_off])

    def learn_batch(self, batch: Sequence[Feedback]) -> None:
        """Only the last item's effect is needed for stopping, so two solutions serve any batch."""
        for item in batch[:-1]:
            self._append(item)
        before = self._solve() if len(batch) > 1 else self._solution
        self._append(batch[-1])
        self._solution = self._solve()
        change = np.abs(self._solution - before).max()
        self._changes[self._catalogue.labels[batch[-1].pairs]] = change

    def _append(self, item: Feedback) -> None:
        """Add the equation that this feedback gives to the system."""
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


class RandomChoice(Learner):
    """Plays at random for ever, and learns nothing."""

    def select(self, slots: Slots, *, varied: bool = False) -> tuple[Pair, ...]:
        # A control that settled on one sequence at `max_ratings` would no longer be a control.
        return self._catalogue.named(self.explore(self._catalogue.slots(slots), varied))

    def explore(self, slots: list[Integers], varied: bool) -> Sequence[int]:
        return self._draw(slots, varied, self.rng)

    def _best(self, slots: list[Integers], varied: bool) -> Sequence[int]:
        rng = np.random.default_rng([self.options.seed or 0, self._ratings])
        return self._draw(slots, varied, rng)

    def _draw(self, slots: list[Integers], varied: bool, rng: np.random.Generator) -> list[int]:
        scores = [rng.random(len(slot)) for slot in slots]
        return best_path(slots, scores, self._catalogue.motions if varied else None)

    def rivals(self, groups: list[tuple[Integers, int]]) -> tuple[int, int]:
        group, _ = groups[self.rng.integers(len(groups))]
        first, second = self.rng.choice(group, 2, replace=False).tolist()
        return first, second

    def learn(self, rated: RatedSequence) -> None:
        """Ratings are counted, and otherwise ignored."""

    def learn_run_off(self, run_off: RatedRunOff) -> None:
        """A control plays the same game as the other conditions, and ignores the results."""

    def values(self) -> Floats:
        return np.zeros(len(self.pairs))
