"""The control condition."""

from collections.abc import Sequence

import numpy as np

from pref_learning.common.arrays import Floats, Integers
from pref_learning.learning.feedback import RatedRunOff, RatedSequence
from pref_learning.learning.learner import Learner
from pref_learning.learning.records import Pair, Slots
from pref_learning.learning.sequences import best_path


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
