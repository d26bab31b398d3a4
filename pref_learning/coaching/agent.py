"""What every coached agent does, and the simplest one, UCB1 (Auer and others, 2002)."""

from abc import ABC, abstractmethod
from numbers import Integral

import numpy as np

from pref_learning.coaching.feedback import BAD, GOOD, OUTCOMES
from pref_learning.common.arrays import Floats, Integers
from pref_learning.errors import InputError

MAX_STATES = 1000
MAX_ACTIONS = 100
_TIE = 1e-9
"""Scores closer than this are equal, since they differ only by rounding."""


class Agent(ABC):
    """Learns the preferred action of each state, where actions lie in order on one scale.

    Only `observe` changes an agent, so replaying a history restores it exactly. The history is
    kept as counts, so a step costs the same however long that is.

    Args:
        states: How many separate things are coached, each with its own preferred action.
        actions: How many levels the scale has.
        seed: Decides between actions that are tied.
    """

    def __init__(self, states: int, actions: int, seed: int | None = None) -> None:
        self.states = _whole_number("states", states, 1, MAX_STATES)
        self.actions = _whole_number("actions", actions, 1, MAX_ACTIONS)
        self._counts = np.zeros((self.states, self.actions, len(OUTCOMES)))
        if seed is not None and (not isinstance(seed, Integral) or seed < 0):
            raise InputError(f"seed is {seed!r}; use a whole number from 0")
        # A stream of its own: a simulation may draw its coach from the very same seed.
        rng = np.random.default_rng(np.random.SeedSequence(seed).spawn(1)[0])
        self._tie_order = rng.random((self.states, self.actions))

    def act(self, state: int) -> int:
        """The action to try next in this state."""
        return self._act(self._checked_state(state))

    def observe(self, state: int, action: int, feedback: int) -> None:
        """Learn from +1 (good), -1 (bad) or 0 (nothing said) about any action."""
        state = self._checked_state(state)
        action = _whole_number("action", action, 0, self.actions - 1)
        if feedback not in OUTCOMES:
            raise InputError(f"feedback is {feedback!r}; use +1 (good), -1 (bad) or 0 (none)")
        self._counts[state, action, int(feedback)] += 1
        self._learn(state, action, int(feedback))

    @abstractmethod
    def policy(self) -> list[int]:
        """The best action of each state, as far as is known."""

    @abstractmethod
    def _act(self, state: int) -> int:
        """Choose the next action for a state, which has been checked."""

    @abstractmethod
    def _learn(self, state: int, action: int, feedback: int) -> None:
        """Take in an observation, which has been checked and counted."""

    def _checked_state(self, state: int) -> int:
        return _whole_number("state", state, 0, self.states - 1)

    def _highest(self, scores: Floats, state: int | slice = slice(None)) -> Integers:
        """The top action of one state or of all. The seed breaks ties, never rounding error."""
        tied = scores >= scores.max(axis=-1, keepdims=True) - _TIE
        best: Integers = np.where(tied, self._tie_order[state], -1.0).argmax(axis=-1)
        return best


def _whole_number(name: str, value: int, lowest: int, highest: int) -> int:
    if not isinstance(value, Integral) or not lowest <= value <= highest:
        raise InputError(f"{name} is {value!r}; use a whole number from {lowest} to {highest}")
    return int(value)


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
    """Each action's mean feedback, from -1 to 1. It is 0 for one that has not been tried."""
    reward: Floats = (counts[..., GOOD] - counts[..., BAD]) / np.maximum(counts.sum(axis=-1), 1.0)
    return reward
