"""The sequence that is most worth playing, found by changing one slot at a time."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from pref_learning.common.arrays import Floats, Integers

Merit = Callable[[Floats, Floats], Floats]
"""From sequences' values, and their quadratic forms stacked on the first axis, to their merits."""


@dataclass(frozen=True)
class Landscape:
    """A merit that depends on how often, x, a sequence plays each candidate.

    The forms are x' Q x, where x has one more entry, always 1, for the occasion.
    """

    values: Floats
    degradation: float
    forms: Floats
    merit: Merit

    def climb(self, slots: list[Integers], start: Integers, motions: Integers | None) -> Integers:
        """Make the best single change to `start` until none helps.

        With `motions`, no change gives a slot the motion of its neighbour.
        """
        places = np.repeat(np.arange(len(slots)), [len(slot) for slot in slots])
        offers, sequence = np.concatenate(slots), start.copy()
        counts = np.bincount(sequence, minlength=len(self.values) + 1).astype(float)
        counts[-1] = 1
        for _ in range(2 * len(slots) + 2):
            held = sequence[places]
            merits = self._merits_after(counts, held, offers)
            present = merits[(held == offers).argmax()]
            if motions is not None:
                around, offered = np.concatenate([[-1], motions[sequence], [-1]]), motions[offers]
                merits[(around[places] == offered) | (around[places + 2] == offered)] = -np.inf
            move = merits.argmax()
            if not merits[move] > present + 1e-12 * abs(present):
                break
            counts[held[move]] -= 1
            counts[offers[move]] += 1
            sequence[places[move]] = offers[move]
        return sequence

    def _merits_after(self, counts: Floats, held: Integers, offers: Integers) -> Floats:
        """The merit if each held candidate gave way to the one on offer."""
        pulls = self.forms @ counts
        own = self.forms.diagonal(axis1=1, axis2=2)
        forms = (
            (pulls @ counts)[:, None]
            + (own + 2 * pulls).take(offers, axis=1)
            + (own - 2 * pulls).take(held, axis=1)
            - 2 * self.forms.reshape(len(own), -1).take(held * len(counts) + offers, axis=1)
        )
        played, keeps = counts[:-1], self.degradation
        if keeps == 1:
            return self.merit(played @ self.values + self.values[offers] - self.values[held], forms)
        total = (1 - keeps**played) @ self.values / (1 - keeps)
        won = (self.values * keeps**played)[offers]
        lost = self.values[held] * keeps ** (played[held] - 1)
        return self.merit(total + (won - lost) * (held != offers), forms)
