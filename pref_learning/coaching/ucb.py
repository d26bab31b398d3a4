"""UCB1, the baseline with no model of the coach: feedback is a reward of +1, -1 or 0."""

import numpy as np

from pref_learning.coaching.agent import Agent
from pref_learning.coaching.feedback import BAD, GOOD
from pref_learning.common.arrays import Floats


class Ucb(Agent):
    """Tries each action once, then the highest mean reward + sqrt(2 ln t_s / t_sa)."""

    def policy(self) -> list[int]:
        return [int(action) for action in self._highest(_mean_reward(self._counts))]

    def _act(self, state: int) -> int:
        tries = self._counts[state].sum(axis=1)
        if not tries.all():
            return int(self._highest(-tries, state))
        bonus = np.sqrt(2.0 * np.log(tries.sum()) / tries)
        return int(self._highest(_mean_reward(self._counts[state]) + bonus, state))

    def _learn(self, state: int, action: int, feedback: int) -> None:
        """The counts are all that it keeps."""


def _mean_reward(counts: Floats) -> Floats:
    """0 for an action that has not been tried."""
    reward: Floats = (counts[..., GOOD] - counts[..., BAD]) / np.maximum(counts.sum(axis=-1), 1.0)
    return reward
