"""The base class of every learner. It checks and counts, and leaves the learning to its hooks."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Collection, Hashable, Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np

from pref_learning.common.arrays import Floats, Integers
from pref_learning.errors import InputError, UserError
from pref_learning.learning.catalogue import Catalogue
from pref_learning.learning.feedback import (
    Feedback,
    RatedClips,
    RatedRunOff,
    RatedSequence,
    check_applause,
    check_headcount,
    check_votes,
)
from pref_learning.learning.options import GOALS, Options, check_choice, check_number
from pref_learning.learning.ranking import INTERVAL_DEVIATIONS, Estimates, rank_within_labels
from pref_learning.learning.records import (
    HeadStart,
    Observation,
    Pair,
    Preference,
    RunOffObservation,
    Slots,
)
from pref_learning.learning.sequences import best_path, best_sequence

_RUN_OFFS_REMEMBERED = 6
"""How many of an audience's last run-offs a learner may avoid repeating: about one game."""
_RATINGS_TO_HALVE_EXPLORING = 30
"""By default a slot is filled at random half of the time after this many ratings."""


class LearnerError(UserError):
    """A learner's own code has failed, or has given an answer that cannot be used."""


class _Checked(NamedTuple):
    """An observation's pairs by number, and a run-off's results if it had any."""

    pairs: Integers
    applause: tuple[float, float] | None = None
    votes: tuple[int, int] | None = None


class Learner(ABC):
    """Chooses sequences, and learns each pair's value from ratings and run-offs.

    A subclass defines `learn` and `values`, and may define the other hooks below them. In a hook,
    a pair is its index in `pairs`. `options` holds the options, and `rng` is seeded from them.

    Bad input raises `InputError` and changes nothing. Only `select` and `select_run_off` draw
    random numbers, so asking a question never changes a later choice.
    """

    def __init__(self, pairs: Iterable[Pair], **options: Any) -> None:
        self.options = Options(**options)
        self.rng = np.random.default_rng(self.options.seed)
        self._catalogue = Catalogue(pairs)
        self._goal = self.options.goal
        self._ratings = 0
        self._audience = 0
        self._headcount: float | None = None
        self._viewings = np.zeros(len(self._catalogue), dtype=np.intp)
        """How often the present audience has seen each pair."""
        self._past_viewings = np.zeros_like(self._viewings)
        self._run_offs = np.zeros_like(self._viewings)
        """How many run-offs each pair has been in."""
        self._asked = np.zeros_like(self._viewings)
        """The same, for the present audience."""
        self._last_asked: deque[frozenset[int]] = deque(maxlen=_RUN_OFFS_REMEMBERED)

    # Hooks

    @abstractmethod
    def learn(self, rated: RatedSequence) -> None:
        """Update the belief with one rating."""

    @abstractmethod
    def values(self) -> Floats:
        """Each pair's estimated value before boredom, in the order of `pairs`."""

    def learn_run_off(self, run_off: RatedRunOff) -> None:
        """Update the belief with one run-off. Defining this makes a learner accept run-offs."""
        raise NotImplementedError

    def learn_batch(self, batch: Sequence[Feedback]) -> None:
        """Take in feedback, oldest first. Define this if a log can be fitted faster at once."""
        for item in batch:
            if isinstance(item, RatedRunOff):
                self.learn_run_off(item)
            else:
                self.learn(item)

    def covariances(self, table: Integers) -> Floats | None:
        """The covariance matrix of each row of a table of pairs, or None if none is kept."""
        return None

    def explore(self, slots: list[Integers], varied: bool) -> Sequence[int]:
        """One pair for each slot. By default the best, or now and then a random one."""
        values = self._values() * self._freshness()
        chance = (1 + 3 * self._ratings / _RATINGS_TO_HALVE_EXPLORING) ** -0.5
        scores = [
            self.rng.random(len(slot)) if self.rng.random() < chance else values[slot]
            for slot in slots
        ]
        return best_path(slots, scores, self._catalogue.motions if varied else None)

    def rivals(self, groups: list[tuple[Integers, int]]) -> tuple[int, int] | None:
        """Two pairs from one group for a run-off. Each group comes with the slots that it fills.

        By default a leader, against the rival that has had the fewest run-offs for its slots.
        """
        values, offers = self._values(), []
        for group, slots in groups:
            leader, *others = group[np.argsort(-values[group], kind="stable")].tolist()
            # The half lets the number of slots decide among rivals that have had no run-off.
            offers += [((self._run_offs[rival] + 0.5) / slots, leader, rival) for rival in others]
        _, leader, rival = min(offers, key=lambda offer: offer[0])
        return leader, rival

    def satisfied(self, slots: list[Integers], varied: bool) -> bool:
        """The learner's own stopping rule. By default it goes on until `max_ratings`."""
        return False

    def forecast(self, slots: list[Integers]) -> int | None:
        """Roughly how many more ratings it takes to be satisfied, if that is known."""
        return None

    # What callers use

    @property
    def pairs(self) -> tuple[Pair, ...]:
        return self._catalogue.pairs

    @property
    def goal(self) -> str:
        """`perform` or `rehearse`. It may be changed at any time."""
        return self._goal

    @goal.setter
    def goal(self, goal: str) -> None:
        self._goal = check_choice("goal", goal, GOALS)

    @property
    def degradation(self) -> float:
        """The boredom factor in use, whether given or learned."""
        return 1.0 if self.options.degradation is None else float(self.options.degradation)

    @property
    def accepts_run_offs(self) -> bool:
        """Whether the learner's class defines a way to take in run-offs."""
        own = type(self)
        return self._learns_from_run_offs or own.observe_run_off is not Learner.observe_run_off

    def select(self, slots: Slots, *, varied: bool = False) -> tuple[Pair, ...]:
        """The sequence to play next, which is the best one once converged.

        With `varied`, neighbouring slots get different motions wherever they can.
        """
        numbered = self._catalogue.slots(slots)
        choose = self._best if self._converged(numbered, varied) else self.explore
        return self._named(choose(numbered, varied), numbered)

    def select_run_off(self, slots: Slots) -> tuple[Pair, Pair] | None:
        """Two pairs of one label, in the order to show them. None if none is worth asking about.

        `slots` are those of the whole story, so a label that comes often matters more.
        """
        groups = self._catalogue.rival_groups(slots)
        chosen = self.rivals(groups) if groups and self.accepts_run_offs else None
        if chosen is None:
            return None
        two = set(chosen)
        if len(two) != 2 or not any(two <= set(group.tolist()) for group, _ in groups):
            raise LearnerError(f"{type(self).__name__} chose {chosen!r}, not two rivals")
        # A random order keeps the advantage of coming second apart from taste.
        first, second = self._catalogue.named(self.rng.permutation(sorted(two)))
        return first, second

    def best(self, slots: Slots, *, varied: bool = False) -> tuple[Pair, ...]:
        """The sequence that the present audience, bored as it is, should rate highest."""
        return self._catalogue.named(self._best(self._catalogue.slots(slots), varied))

    def converged(self, slots: Slots, *, varied: bool = False) -> bool:
        """Whether more ratings of these slots are no longer worth asking for."""
        return self._converged(self._catalogue.slots(slots), varied)

    def ratings_needed(self, slots: Slots) -> int | None:
        """Roughly how many more ratings it takes to converge, or None if there is no telling."""
        numbered = self._catalogue.slots(slots)
        if self._converged(numbered, varied=False):
            return 0
        needed, most = self.forecast(numbered), self.options.max_ratings
        return needed if needed is None or most is None else min(needed, most - self._ratings)

    def observe(
        self,
        sequence: Sequence[Pair],
        rating: float | None,
        *,
        variance: float | None = None,
        passage: Hashable = None,
    ) -> None:
        """Take in what was really played, and its rating. None counts a viewing only.

        Args:
            sequence: The pairs, in the order that they were played.
            rating: On any scale, where more is better.
            variance: Of the rating's measurement, if known.
            passage: A key for the words or music, which may earn applause by themselves.
        """
        self._take(Observation(sequence, rating, variance, passage))

    def observe_run_off(
        self,
        first: Pair,
        second: Pair,
        applause: Sequence[float] | None = None,
        votes: Sequence[int] | None = None,
    ) -> None:
        """Take in a run-off between two pairs of one label. With no result, it counts viewings.

        Args:
            first: The pair that was shown first.
            second: The pair that was shown after it.
            applause: For the first and for the second, on the ratings' scale.
            votes: How many people chose the first, and how many the second.
        """
        if not self.accepts_run_offs:
            raise InputError(f"{type(self).__name__} cannot learn from run-offs")
        self._take(RunOffObservation(first, second, applause, votes))

    def start_from(self, head_start: HeadStart) -> None:
        """Take in what a survey found, before any audience. It counts as no viewing.

        A learner that does not define `learn_run_off` cannot use it, and is left as it is.
        """
        batch = [
            RatedClips.of(
                self._catalogue.rivals(each.first, each.second),
                each.lead,
                each.variance,
                self._audience,
            )
            for each in head_start.leads
        ]
        if batch and self._learns_from_run_offs:
            self.learn_batch(batch)

    def new_audience(self, headcount: int | None = None) -> None:
        """Start boredom and loudness afresh. Taste is kept."""
        self._headcount = check_headcount(headcount)
        self._audience += 1
        self._past_viewings += self._viewings
        self._viewings[:] = self._asked[:] = 0
        self._last_asked.clear()

    def replay(self, observations: Iterable[Observation | RunOffObservation]) -> None:
        """Take in a whole log at once. Each change of `audience` is a new audience.

        To a learner that does not accept run-offs, they are viewings only.
        """
        log = [(item, self._check(item)) for item in observations]
        batch, audience = [], None
        for item, checked in log:
            if item.audience != audience:
                audience = item.audience
                self.new_audience(item.headcount)
            if feedback := self._count(item, checked):
                batch.append(feedback)
        if batch:
            self.learn_batch(batch)

    def preferences(self, among: Collection[Pair] | None = None) -> list[Preference]:
        """Every pair's standing within its label before any boredom, in the order of `pairs`.

        With `among`, only those pairs are listed and compared, as when the others are banned.
        """
        kept = set(self.pairs if among is None else among)
        numbers = np.flatnonzero([pair in kept for pair in self.pairs])
        if not len(numbers):
            return []
        listed = self._catalogue if among is None else Catalogue(self._catalogue.named(numbers))
        means, deviations, chances = rank_within_labels(listed, self._reported_belief().of(numbers))
        reach = INTERVAL_DEVIATIONS * deviations
        viewings = self._all_viewings[numbers].tolist()
        rows = zip(listed.pairs, means.tolist(), reach.tolist(), chances.tolist(), strict=True)
        return [
            Preference(pair, mean, mean - half_width, mean + half_width, chance, viewings[place])
            for place, (pair, mean, half_width, chance) in enumerate(rows)
        ]

    def expected_rating(self, sequence: Sequence[Pair]) -> float:
        """The sum of the pairs' estimated values for the present audience."""
        pairs = self._catalogue.sequence(sequence)
        return float(self._values()[pairs] @ self.degradation ** self._viewings_before(pairs))

    def effect_probability(self) -> float | None:
        """The chance, from even odds, that gestures matter at all. None if there is no telling."""
        return None

    def taste_changes(self) -> tuple[int, ...]:
        """The audiences with which tastes were seen to change. The first audience is 1."""
        return ()

    @property
    def _learns_from_run_offs(self) -> bool:
        return type(self).learn_run_off is not Learner.learn_run_off

    @property
    def _all_viewings(self) -> Integers:
        return self._past_viewings + self._viewings

    def _reported_belief(self) -> Estimates:
        """The belief that `preferences` reports."""
        return Estimates(self._values(), self.covariances)

    def _values(self) -> Floats:
        """The hook `values`, checked, since it may be another package's code."""
        values = np.asarray(self.values())
        if (
            values.shape != self._viewings.shape
            or values.dtype.kind not in "fiu"
            or not np.isfinite(values).all()
        ):
            raise LearnerError(
                f"{type(self).__name__}.values() must give one finite number for each of the "
                f"{len(self.pairs)} pairs"
            )
        return values.astype(float, copy=False)

    def _named(self, chosen: Sequence[int], slots: list[Integers]) -> tuple[Pair, ...]:
        """The pairs that a hook chose by number, once it is sure that each is in its slot."""
        fits = (pair in slot for pair, slot in zip(chosen, slots, strict=False))
        if len(chosen) != len(slots) or not all(fits):
            raise LearnerError(f"{type(self).__name__} did not choose one pair from each slot")
        return self._catalogue.named(chosen)

    def _converged(self, slots: list[Integers], varied: bool) -> bool:
        most = self.options.max_ratings
        return (
            all(len(slot) == 1 for slot in slots)
            or (most is not None and self._ratings >= most)
            or bool(self.satisfied(slots, varied))
        )

    def _best(self, slots: list[Integers], varied: bool) -> Sequence[int]:
        return self._highest(slots, self._values(), varied)

    def _highest(self, slots: list[Integers], values: Floats, varied: bool) -> list[int]:
        """The best sequence for the present audience, if these were the values before boredom."""
        motions = self._catalogue.motions if varied else None
        return best_sequence(slots, values * self._freshness(), motions, self.degradation)

    def _freshness(self) -> Floats:
        """The share of its value that each pair still has for the present audience."""
        return np.asarray(self.degradation**self._viewings)

    def _take(self, item: Observation | RunOffObservation) -> None:
        if feedback := self._count(item, self._check(item)):
            self.learn_batch([feedback])

    def _check(self, item: Observation | RunOffObservation) -> _Checked:
        """Raise `InputError` for anything wrong with an observation, and change nothing."""
        check_headcount(item.headcount)
        if isinstance(item, RunOffObservation):
            applause, votes = check_applause(item.applause), check_votes(item.votes)
            return _Checked(self._catalogue.rivals(item.first, item.second), applause, votes)
        if item.rating is not None:
            check_number("rating", item.rating)
        if item.variance is not None:
            check_number("variance", item.variance, low=0)
        try:
            hash(item.passage)
        except TypeError:
            message = f"passage is {item.passage!r}; use text or a number as its key"
            raise InputError(message) from None
        return _Checked(self._catalogue.sequence(item.sequence))

    def _count(self, item: Observation | RunOffObservation, checked: _Checked) -> Feedback | None:
        """Count the viewings. Return the feedback, if there is any to learn from."""
        pairs, applause, votes = checked
        audience, headcount, viewings = (
            self._audience,
            self._headcount,
            self._viewings_before(pairs),
        )
        # Where a pair comes twice, its later place is written last, and that has the whole count.
        self._viewings[pairs] = viewings + 1
        if isinstance(item, RunOffObservation):
            rivals = pairs.tolist()
            for pair in rivals:
                self._run_offs[pair] += 1
                self._asked[pair] += 1
            self._last_asked.append(frozenset(rivals))
            if self._learns_from_run_offs and (applause or votes):
                return RatedRunOff(pairs, viewings, applause, votes, audience, headcount)
            return None
        if item.rating is None:
            return None
        self._ratings += 1
        return RatedSequence(
            pairs, viewings, float(item.rating), item.variance, item.passage, audience, headcount
        )

    def _viewings_before(self, pairs: Integers) -> Integers:
        """How often the present audience has seen each pair, counting its earlier places here."""
        viewings, numbers = self._viewings[pairs], pairs.tolist()
        if len(set(numbers)) == len(numbers):
            return viewings
        earlier: dict[int, int] = {}
        for place, pair in enumerate(numbers):
            if count := earlier.get(pair, 0):
                viewings[place] += count
            earlier[pair] = count + 1
        return viewings
