"""Which sequence to play next: what each would earn and teach, and how a goal weighs the two.

This is Bayesian experimental design, one rating ahead. Let x count how often a sequence plays each
pair, and let P be the pairs' covariance. Its rating takes (d' P x)^2 / (x' P x + noise) from the
variance of the lead d in a contest. `Contests.regret_saved` turns that into the regret which the
rating saves. The best x is found by coordinate ascent, one slot at a time, from a Thompson sample.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from pref_learning.common.arrays import Floats, Integers
from pref_learning.learning.catalogue import number_alike
from pref_learning.learning.plus.belief import Belief
from pref_learning.learning.plus.regret import Contests
from pref_learning.learning.sequences import best_path

MOST_CANDIDATES = 160
"""The search costs the cube of this many pairs. Larger slots are cut down to their best hopes."""

PERFORMANCE_OPTIMISM = 1.6
"""A performance counts on a rating this many deviations above its mean (upper confidence bound)."""
PERFORMANCE_CURIOSITY = 2.3
"""How much a performance values the regret that it saves. More learns faster, and earns less."""
PATIENCE_POWER = 4.0
"""While tastes are still unknown, curiosity grows with the ratio of noise to taste to this power.

Without this, a performer whose ratings are mostly noise keeps to its first lucky favourites, and
hardly learns. The power falls to 0 as the tastes become known, from ratings or from run-offs.
"""
_NOISIEST = 1e6
"""Keeps that power finite."""
REACH_WITHOUT_NOISE, REACH_IN_NOISE = 1.2, 0.33
"""How far behind a rival may be and still be worth a rating, in deviations of its contest.

Noisy ratings will never take away all the doubt, so with them only close calls are worth trying.
"""
LONG_RUN = 5.0
"""Beyond this many ratings for each pair, curiosity grows too: what is learned will last longer."""


@dataclass(frozen=True)
class NextRating:
    """What is known about the next rating before its gestures are chosen."""

    other_terms: Floats
    """How much it holds of each unknown that is not a pair, such as the passage's appeal."""
    gesture_weight: float
    """What a fresh gesture counts in it."""
    noise: float
    """Its variance, in rating units."""
    effort: float
    """The ratings that these slots have had, for each of their pairs."""


@dataclass(frozen=True)
class Prospects:
    """What each of several sequences should bring. One gesture's spread of taste is the unit."""

    values: Floats
    """The sum of the gestures' values."""
    variances: Floats
    """The belief's doubt about the rating."""
    savings: Floats
    """The regret that the rating saves, times its whole variance."""
    noise: float
    patience: float
    """How many times its usual worth a performance gives to the regret that it saves."""


def rehearsal_merit(prospects: Prospects) -> Floats:
    """The regret saved."""
    return np.asarray(prospects.savings / (np.maximum(prospects.variances, 0) + prospects.noise))


def performance_merit(prospects: Prospects) -> Floats:
    """An optimistic bound on the rating, and a bonus for the regret saved."""
    whole_variances = np.maximum(prospects.variances, 0) + prospects.noise
    saved = np.maximum(prospects.savings, 0) / whole_variances
    return np.asarray(
        prospects.values
        + PERFORMANCE_OPTIMISM * np.sqrt(whole_variances)
        + PERFORMANCE_CURIOSITY * np.sqrt(prospects.patience * saved)
    )


MERITS = {"rehearse": rehearsal_merit, "perform": performance_merit}
"""What each goal seeks in a sequence."""


@dataclass(frozen=True)
class SequenceSearch:
    """Everything that the choice of one sequence rests on."""

    belief: Belief
    contests: Contests
    rating: NextRating
    merit: Callable[[Prospects], Floats]
    freshness: Floats
    """The share of its value that each pair still has for the present audience."""
    degradation: float
    motions: Integers | None
    """Each pair's motion, if neighbouring slots must differ in it."""

    def choose(self, slots: list[Integers], rng: np.random.Generator) -> list[int]:
        """One pair for each slot."""
        values, contests = self.belief.values * self.freshness, self.contests
        luck = np.zeros(len(values))
        luck[contests.rivals] = contests.deviations * rng.standard_normal(len(contests.rivals))
        sample = best_path(slots, [(values + luck)[slot] for slot in slots], self.motions)
        if len({slot.tobytes() for slot in slots}) > MOST_CANDIDATES:
            return sample
        start = np.array(sample)
        slots = _shortlist(slots, start, values, hopes=values + np.abs(luck))
        if self.motions is not None or self.degradation < 1:
            return [int(pair) for pair in self._climb(slots, start, np.ones(len(slots), np.intp))]
        # Equal slots change together. One pair in all of them teaches the most, and a search that
        # changed them singly would have to pass through mixtures, which teach the least.
        kinds = number_alike(slot.tobytes() for slot in slots)
        _, firsts, copies = np.unique(kinds, return_index=True, return_counts=True)
        chosen = self._climb([slots[first] for first in firsts], start[firsts], copies)
        return [int(pair) for pair in chosen[kinds]]

    def _climb(self, slots: list[Integers], start: Integers, copies: Integers) -> Integers:
        """Make the best change to a single slot, again and again, until none helps.

        `copies` says how many times each slot stands in the passage.
        """
        candidates, offers = np.unique(np.concatenate(slots), return_inverse=True)
        slot_of_offer = np.repeat(np.arange(len(slots)), [len(slot) for slot in slots])
        sequence = candidates.searchsorted(start)
        spread = self.belief.prior.taste_spread
        values = (self.belief.values * self.freshness)[candidates] / spread
        noise = self.rating.noise / (self.rating.gesture_weight * spread) ** 2
        forms, patience = self._quadratic_forms(candidates, noise), self._patience(noise)
        for _ in range(2 * len(slots) + 2):
            held, moved = sequence[slot_of_offer], copies[slot_of_offer]
            swaps = Swaps(np.bincount(sequence, copies, len(values)), held, offers, moved)
            totals = swaps.totals(values, self.degradation)
            variances, savings = swaps.quadratic_forms(forms)
            merits = self.merit(Prospects(totals, variances, savings, noise, patience))
            unchanged = merits[(held == offers).argmax()]
            if self.motions is not None:
                motions = self.motions[candidates]
                padded = np.concatenate([[-1], motions[sequence], [-1]])
                before, after = padded[slot_of_offer], padded[slot_of_offer + 2]
                merits[(motions[offers] == before) | (motions[offers] == after)] = -np.inf
            best = merits.argmax()
            if not merits[best] > unchanged + 1e-12 * abs(unchanged):
                break
            sequence[slot_of_offer[best]] = offers[best]
        return np.asarray(candidates[sequence])

    def _patience(self, noise: float) -> float:
        """See `Prospects.patience`. `noise` is the rating's variance over the variance of taste."""
        prior_variance_of_a_lead = 2 * self.belief.prior.taste_spread**2
        unknown = min(float(np.mean(self.contests.deviations**2)) / prior_variance_of_a_lead, 1)
        for_noise = min(noise, _NOISIEST) ** (PATIENCE_POWER * unknown)
        return float(max(1.0, for_noise, self.rating.effort / LONG_RUN))

    def _quadratic_forms(self, candidates: Integers, noise: float) -> Floats:
        """The two matrices Q for which x' Q x is a sequence's variance, and its saving.

        x counts the plays of each candidate, and ends in a 1 for the rating's other terms.
        """
        belief, contests, spread = self.belief, self.contests, self.belief.prior.taste_spread
        others = self.rating.other_terms / self.rating.gesture_weight
        cross = belief.cross_covariance(others)
        covariance = np.empty((len(candidates) + 1, len(candidates) + 1))
        covariance[:-1, :-1] = belief.covariances(candidates)
        covariance[-1, :-1] = covariance[:-1, -1] = cross[candidates]
        covariance[-1, -1] = others @ cross
        weights = np.append(self.freshness[candidates], 1.0) / spread
        covariance *= np.outer(weights, weights)

        places = np.full(len(belief.values), -1)
        places[candidates] = np.arange(len(candidates))
        leaders, rivals = places[contests.leaders], places[contests.rivals]
        listed = (leaders >= 0) & (rivals >= 0)
        shifts = (covariance[leaders] - covariance[rivals]) * listed[:, None]
        reach = (REACH_WITHOUT_NOISE + REACH_IN_NOISE * noise) / (1 + noise)
        return np.array([covariance, spread * contests.regret_saved(shifts, reach)])


@dataclass(frozen=True)
class Swaps:
    """Every way to change one slot of a sequence. Each is scored without building its sequence."""

    plays: Floats
    """How often the sequence now plays each candidate."""
    held: Integers
    offered: Integers
    copies: Integers
    """For each swap, this many plays of the held candidate give way to the offered one."""

    def quadratic_forms(self, forms: Floats) -> Floats:
        """x' Q x after each swap, for each matrix Q of `forms`. x is the plays, and then a 1."""
        x, held, offered = np.append(self.plays, 1.0), self.held, self.offered
        gradients, own = forms @ x, forms.diagonal(axis1=1, axis2=2)
        return np.asarray(
            (gradients @ x)[:, None]
            + 2 * self.copies * (gradients[:, offered] - gradients[:, held])
            + self.copies**2 * (own[:, offered] + own[:, held] - 2 * forms[:, held, offered])
        )

    def totals(self, values: Floats, degradation: float) -> Floats:
        """The sequence's value after each swap. With boredom, a swap must be of a single play."""
        plays, held, offered = self.plays, self.held, self.offered
        if degradation == 1:
            return np.asarray(plays @ values + self.copies * (values[offered] - values[held]))
        total = (1 - degradation**plays) @ values / (1 - degradation)
        gained = values[offered] * degradation ** plays[offered]
        lost = values[held] * degradation ** (plays[held] - 1)
        return np.asarray(total + np.where(held == offered, 0, gained - lost))


def _shortlist(
    slots: list[Integers], start: Integers, values: Floats, hopes: Floats
) -> list[Integers]:
    """Cut large slots down to the start's pair, the leader, and those with the highest hopes."""
    distinct = {slot.tobytes(): slot for slot in slots}
    if sum(map(len, distinct.values())) <= MOST_CANDIDATES:
        return slots
    room = max(MOST_CANDIDATES // len(distinct) - 1, 1)
    kept = {
        key: {slot[values[slot].argmax()], *slot[np.argsort(-hopes[slot])[:room]]}
        for key, slot in distinct.items()
    }
    return [
        np.array(sorted({pair, *kept[slot.tobytes()]}), dtype=np.intp)
        for slot, pair in zip(slots, start, strict=True)
    ]
