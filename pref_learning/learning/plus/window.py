"""The recent ratings, which are kept whole so that they can be judged again."""

from collections.abc import Hashable, Mapping, Sequence

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.learning.catalogue import number_alike
from pref_learning.learning.feedback import RatedSequence
from pref_learning.learning.plus.belief import Term


class RecentRatings:
    """Ratings as arrays. `rows`, `pairs`, `viewings` and `slots` have an entry for each gesture."""

    def __init__(
        self, recent: Sequence[RatedSequence], width: int, columns: Mapping[Term, int]
    ) -> None:
        """A design has `width` columns: the pairs, then the terms that `columns` places."""
        self.ratings = np.array([rated.value for rated in recent])
        self.stated_variances = np.array([rated.variance or 0.0 for rated in recent])
        self.lengths = np.array([len(rated.pairs) for rated in recent], dtype=np.intp)
        self.rows = np.repeat(np.arange(len(recent)), self.lengths)
        none = np.zeros(0, dtype=np.intp)
        self.pairs = np.concatenate([none, *(rated.pairs for rated in recent)])
        self.viewings = np.concatenate([none, *(rated.viewings for rated in recent)])
        self.slots = self.lengths[self.rows]
        sequences = number_alike(rated.pairs.tobytes() for rated in recent)
        self.rarities = 1 / np.bincount(sequences)[sequences]
        """Weights under which each sequence counts once, however often it was played."""

        self._lasting_terms = np.zeros((len(recent), width))
        if ("baseline", None) in columns:
            self._lasting_terms[:, columns["baseline", None]] = 1
        new: dict[Hashable, list[int]] = {}
        for row, rated in enumerate(recent):
            if ("passage", rated.passage) in columns:
                self._lasting_terms[row, columns["passage", rated.passage]] = 1
            elif rated.passage is not None:
                new.setdefault(rated.passage, []).append(row)
        self.new_passages = list(new)
        self.passage_design = np.zeros((len(recent), len(new)))
        for column, rows in enumerate(new.values()):
            self.passage_design[rows, column] = 1

    def __len__(self) -> int:
        return len(self.ratings)

    def design(self, weights: Floats) -> Floats:
        """How much of each lasting unknown each rating holds, given each gesture's weight."""
        design = self._lasting_terms.copy()
        np.add.at(design, (self.rows, self.pairs), weights)
        return design

    def totals(self, amounts: Floats) -> Floats:
        """Sum an amount over each rating's gestures."""
        return np.asarray(np.bincount(self.rows, amounts), dtype=float)
