"""The default learner: Thompson sampling over a Kalman filter with its full covariance."""

from collections.abc import Iterable, Sequence

import numpy as np

from pref_learning.arrays import Floats, Integers
from pref_learning.learning.learner import Learner, Rated
from pref_learning.learning.options import Options
from pref_learning.learning.records import Pair


class MakPlus(Learner):
    def __init__(self, pairs: Iterable[Pair], options: Options) -> None:
        super().__init__(pairs, options)
        labels, motions = self._catalogue.labels, self._catalogue.motions
        self._noise = options.noise_variance or 4.0
        self._mean = np.zeros(len(labels))
        shared = 100.0 + (labels[:, None] == labels) + 2 * (motions[:, None] == motions)
        self._covariance = self._noise * (shared + 4 * np.eye(len(labels)))

    def _learn(self, batch: Sequence[Rated]) -> None:
        for rated in batch:
            model = self.degradation**rated.viewings
            cross = model @ self._covariance[rated.pairs]
            gain = cross / (cross[rated.pairs] @ model + self._noise + (rated.variance or 0))
            self._mean += gain * (rated.value - self._mean[rated.pairs] @ model)
            self._covariance -= np.outer(gain, cross)

    def _values(self) -> Floats:
        return self._mean

    def _covariances(self, table: Integers) -> Floats:
        return np.asarray(self._covariance[table[:, :, None], table[:, None, :]])

    def _explore(self, slots: list[Integers], varied: bool) -> Sequence[int]:
        pairs = np.unique(np.concatenate(slots))
        root = np.linalg.cholesky(self._covariance[np.ix_(pairs, pairs)])
        values = self._mean.copy()
        values[pairs] += root @ self._rng.standard_normal(len(pairs))
        return self._highest(slots, values, varied)

    def _satisfied(self, slots: list[Integers], varied: bool) -> bool:
        return False
