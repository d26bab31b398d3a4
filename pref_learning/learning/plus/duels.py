"""The most useful run-off: the one whose result should raise the favourites' value most.

This is the knowledge gradient (Frazier, Powell and Dayanik, 2009). A result takes some variance
from each duel between a label's leader and a rival, and so may reverse it, or confirm it.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations

import numpy as np
from scipy.special import ndtr

from pref_learning.common.arrays import Floats, Integers
from pref_learning.learning.plus.belief import Belief
from pref_learning.learning.plus.regret import expected_upset

_MOST_RIVALS = 6
_LOOK_AHEAD = 3.0
"""A run-off is valued as if it were held this often. One alone seldom reverses a clear lead."""
_CLEAR = 2.2
"""A favourite is clear when it leads every rival by this many deviations."""
_CONFIRMATION = 0.3
"""What a clear favourite is worth, in spreads. Without it, leads are left at about 85% sure."""
_REPEAT = 0.3
"""What is left of a run-off's worth when this crowd has just seen it. A game needs variety."""

Noise = Callable[[Integers], tuple[Floats, Floats]]
"""From (..., 2) pairs to the noise in their measured difference, and in their measured mean."""


@dataclass(frozen=True)
class Outlook:
    """What run-offs would do to the leader's duels. The axes are group, run-off and rival."""

    gaps: Floats
    deviations: Floats
    shares: Floats
    """Of each duel's variance, that the results would remove."""

    @classmethod
    def of(
        cls,
        means: Floats,
        blocks: Floats,
        difference_noise: Floats,
        mean_noise: Floats,
        repeats: float = _LOOK_AHEAD,
    ) -> "Outlook":
        """Each group's leader is its first pair."""
        measures = _run_offs(means.shape[1])[1]
        cross = blocks[:, None] @ measures  # Group, run-off, pair, measure.
        covariance = measures.swapaxes(1, 2) @ cross
        covariance[..., 0, 0] += difference_noise
        covariance[..., 1, 1] += mean_noise
        duels = cross[:, :, :1] - cross[:, :, 1:]
        removed = np.sum(duels @ np.linalg.inv(covariance) * duels, axis=3)
        own = np.diagonal(blocks, axis1=1, axis2=2)
        variances = np.maximum(own[:, :1] + own[:, 1:] - 2 * blocks[:, 0, 1:], 1e-300)[:, None]
        once = np.clip(removed / variances, 1e-12, 1 - 1e-12)
        shares = repeats * once / (1 + (repeats - 1) * once)
        return cls((means[:, :1] - means[:, 1:])[:, None], np.sqrt(variances), shares)

    def gains(self) -> Floats:
        """How much the favourite's value should rise."""
        upsets = expected_upset(self.gaps, self.deviations * np.sqrt(self.shares))
        return np.asarray(upsets.sum(axis=2))

    def confirmations(self) -> Floats:
        """How much likelier the leader is to be clear. The threshold is blurred by a third."""
        leads, left = self.gaps / self.deviations, np.sqrt(1 - self.shares)
        now = ndtr(3 * (leads - _CLEAR)).prod(axis=2)
        then = ndtr((leads - _CLEAR * left) / np.sqrt(self.shares + left**2 / 9)).prod(axis=2)
        return np.asarray(np.maximum(then - now, 0))


def best_run_off(
    belief: Belief,
    groups: list[tuple[Integers, int]],
    noise: Noise,
    recent: Sequence[frozenset[int]],
    spread: float,
) -> tuple[int, int]:
    """Two pairs of one group. A group comes with the number of slots that it fills."""
    by_size: dict[int, list[tuple[Integers, int]]] = {}
    for group, count in groups:
        ranked = _shortlist(belief, group)
        by_size.setdefault(len(ranked), []).append((ranked, count))
    offers, worths = [], []
    for size, alike in by_size.items():
        table, counts = (np.array(column) for column in zip(*alike, strict=True))
        rivals = table[:, _run_offs(size)[0]]
        outlook = Outlook.of(belief.mean[table], belief.blocks(table), *noise(rivals))
        gains = outlook.gains() * counts[:, None] + _CONFIRMATION * spread * outlook.confirmations()
        offers.append(rivals.reshape(-1, 2))
        worths.append(gains.ravel())
    offer, worth = np.concatenate(offers), np.concatenate(worths) + 1e-300
    for seen, times in Counter(recent).items():
        first, second = seen
        worth[((offer == first) | (offer == second)).all(axis=1)] *= _REPEAT**times
    first, second = offer[worth.argmax()].tolist()
    return first, second


def _shortlist(belief: Belief, group: Integers) -> Integers:
    """The leader, then the rivals that are most likely to upset it."""
    ranked = group[np.argsort(-belief.mean[group], kind="stable")]
    if len(ranked) <= _MOST_RIVALS:
        return ranked
    duels = np.array([np.full(len(ranked) - 1, ranked[0]), ranked[1:]])
    deviations = np.sqrt(np.maximum(belief.contrast_variances(duels, np.ones(duels.shape)), 1e-300))
    upsets = expected_upset(belief.mean[ranked[0]] - belief.mean[ranked[1:]], deviations)
    return np.append(ranked[0], ranked[1:][np.argsort(-upsets, kind="stable")[: _MOST_RIVALS - 1]])


@cache
def _run_offs(size: int) -> tuple[Integers, Floats]:
    """Every two places in a group, and the weights of their difference and of their mean."""
    places = np.array(list(combinations(range(size), 2)))
    first, second = np.eye(size)[places.T]
    return places, np.stack([first - second, (first + second) / 2], axis=2)
