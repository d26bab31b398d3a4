"""Simulates coaches, who answer good, bad or nothing, for the experiments and trial lessons."""

import zlib
from dataclasses import dataclass

import numpy as np

from pref_learning.coaching.feedback import (
    BAD,
    GOOD,
    MAX_MU_PLUS,
    SILENT,
    closeness,
    displeasure,
    distances,
)
from pref_learning.coaching.lesson import LEVELS, nearest_action
from pref_learning.common.arrays import Floats, Integers

_ATTENTIVE_MU = (0.75, 0.95)
"""The range of a simulated coach's readiness to praise, and to complain."""


@dataclass(frozen=True)
class CoachModel:
    """Each state's preferred action, and the chances of good and bad by (state, action)."""

    preferred: Integers
    good: Floats
    bad: Floats

    def feedback(self, state: int, action: int, luck: float) -> int:
        """The coach's answer. `luck` is uniform on (0, 1), and lets rival agents share a draw."""
        if luck < self.good[state, action]:
            return GOOD
        return BAD if 1.0 - luck < self.bad[state, action] else SILENT

    def slipping(self, share: float) -> "CoachModel":
        """The same coach, but this share of answers is any of the three at random."""
        good, bad = ((1.0 - share) * chance + share / 3.0 for chance in (self.good, self.bad))
        return CoachModel(self.preferred, good, bad)


def model_coach(
    preferred: Integers, actions: int, mu_plus: float, mu_minus: float, sigma: float
) -> CoachModel:
    """A coach who follows the uncertain-feedback model."""
    close = closeness(distances(actions)[preferred], sigma)
    return CoachModel(preferred, mu_plus * close, mu_minus * displeasure(close))


def draw_model_coach(
    states: int, actions: int, rng: np.random.Generator, sigma: float = 1.0
) -> CoachModel:
    """The coach of the paper's simulations: uniform mu and preferred actions."""
    preferred = rng.integers(actions, size=states)
    return model_coach(preferred, actions, rng.uniform(0.0, MAX_MU_PLUS), rng.random(), sigma)


def draw_random_coach(states: int, actions: int, rng: np.random.Generator) -> CoachModel:
    """The paper's worst case: arbitrary chances, with no order among the wrong actions.

    The only rule is that the preferred action draws the most good and the least bad.
    """
    preferred = rng.integers(actions, size=states)
    chances = np.stack([_arbitrary_chances(actions, int(best), rng) for best in preferred])
    return CoachModel(preferred, chances[..., GOOD], chances[..., BAD])


def _arbitrary_chances(actions: int, preferred: int, rng: np.random.Generator) -> Floats:
    """Uniform over all that obey the rule: draw until some action does, then put it in place."""
    while True:
        chances = rng.dirichlet(np.ones(3), size=actions)
        best = int(chances[:, GOOD].argmax())
        if best == chances[:, BAD].argmin():
            return np.roll(chances, preferred - best, axis=0)


class SimulatedCoach:
    """An attentive coach with a hidden favourite level for every label."""

    def __init__(self, aspect: str, seed: int) -> None:
        self._scale = LEVELS[aspect]
        self._taste = (seed, zlib.crc32(aspect.encode()))
        self._rng = np.random.default_rng(seed)
        mu_plus, mu_minus = self._rng.uniform(*_ATTENTIVE_MU, size=2)
        # One state for each favourite that a label might have.
        favourites = np.arange(len(self._scale))
        self._coach = model_coach(favourites, len(self._scale), mu_plus, mu_minus, sigma=1.0)

    def preferred(self, label: str) -> float:
        """Fixed by the seed, the aspect and the label."""
        return self._scale[self._favourite(label)]

    def feedback(self, label: str, level: float) -> int:
        action = nearest_action(self._scale, level)
        return self._coach.feedback(self._favourite(label), action, self._rng.random())

    def _favourite(self, label: str) -> int:
        rng = np.random.default_rng([*self._taste, zlib.crc32(label.encode())])
        return int(rng.integers(len(self._scale)))
