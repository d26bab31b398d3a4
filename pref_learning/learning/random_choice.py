"""The control condition."""

from collections.abc import Sequence

import numpy as np

from pref_learning.common.arrays import Floats, Integers
from pref_learning.learning.learner import Learner, RatedSequence
from pref_learning.learning.records import Pair, Slots
from pref_learning.learning.sequences import best_path


class RandomChoice(Learner):
    """Plays at random for ever, and learns nothing."""

    def select(self, slots: Slots, *, varied: bool = False) -> tuple[Pair, ...]:
        # A control that settled on one sequence at `max_ratings` would no longer be a control.
        return self._catalogue.named(self._explore(self._catalogue.slots(slots), varied))

    def _explore(self, slots: list[Integers], varied: bool) -> Sequence[int]:
        return self._draw(slots, varied, self._rng)

    def _best(self, slots: list[Integers], varied: bool) -> Sequence[int]:
        rng = np.random.default_rng([self._options.seed or 0, self._ratings])
        return self._draw(slots, varied, rng)

    def _draw(self, slots: list[Integers], varied: bool, rng: np.random.Generator) -> list[int]:
        scores = [rng.random(len(slot)) for slot in slots]
        return best_path(slots, scores, self._catalogue.motions if varied else None)

    def _learn(self, batch: Sequence[RatedSequence]) -> None:
        """Ratings are counted, and otherwise ignored."""

    def _values(self) -> Floats:
        return np.zeros(len(self.pairs))

    def _satisfied(self, slots: list[Integers], varied: bool) -> bool:
        return False
