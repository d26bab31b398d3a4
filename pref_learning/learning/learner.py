"""The interface of every learner, with the checks and the counting that they share."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from pref_learning.common.arrays import Floats, Integers
from pref_learning.errors import InputError
from pref_learning.learning.catalogue import Catalogue
from pref_learning.learning.options import GOALS, Options, check_choice, check_number
from pref_learning.learning.ranking import INTERVAL_DEVIATIONS, rank_within_labels
from pref_learning.learning.records import Observation, Pair, Preference, Slots
from pref_learning.learning.sequences import best_sequence


@dataclass(frozen=True)
class RatedSequence:
    """A checked rating, with all that a learner needs to know about its performance."""

    pairs: Integers
    viewings: Integers
    """How often this audience had seen each pair before, earlier slots included."""
    value: float
    variance: float | None
    passage: Hashable
    audience: int
    headcount: float | None


class Learner(ABC):
    """Chooses sequences, and learns each pair's value from ratings of whole sequences.

    Bad input raises `InputError` and changes nothing. Only `select` draws random numbers, so
    asking a question never changes a later choice.
    """

    def __init__(self, pairs: Iterable[Pair], options: Options) -> None:
        self._catalogue = Catalogue(pairs)
        self._options = options
        self._goal = options.goal
        self._rng = np.random.default_rng(options.seed)
        self._ratings = 0
        self._audience = 0
        self._headcount: float | None = None
        self._viewings = np.zeros(len(self._catalogue), dtype=np.intp)
        self._all_viewings = np.zeros_like(self._viewings)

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
        return 1.0 if self._options.degradation is None else float(self._options.degradation)

    def select(self, slots: Slots, *, varied: bool = False) -> tuple[Pair, ...]:
        """The sequence to play next, which is the best one once converged.

        With `varied`, neighbouring slots get different motions wherever they can.
        """
        numbered = self._catalogue.slots(slots)
        choose = self._best if self._converged(numbered, varied) else self._explore
        return self._catalogue.named(choose(numbered, varied))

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
        needed, most = self._forecast(numbered), self._options.max_ratings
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
        pairs = self._check(Observation(sequence, rating, variance, passage))
        if rated := self._count(pairs, rating, variance, passage):
            self._learn([rated])

    def new_audience(self, headcount: int | None = None) -> None:
        """Start boredom and loudness afresh. Taste is kept."""
        self._headcount = _check_headcount(headcount)
        self._audience += 1
        self._viewings[:] = 0

    def replay(self, observations: Iterable[Observation]) -> None:
        """Take in a whole log at once. Each change of `audience` is a new audience."""
        log = [(item, self._check(item)) for item in observations]
        batch, audience = [], None
        for item, pairs in log:
            if item.audience != audience:
                audience = item.audience
                self.new_audience(item.headcount)
            if rated := self._count(pairs, item.rating, item.variance, item.passage):
                batch.append(rated)
        if batch:
            self._learn(batch)

    def preferences(self) -> list[Preference]:
        """Every pair's standing within its label before any boredom, in the order of `pairs`."""
        means, deviations, chances = rank_within_labels(
            self._catalogue, self._values(), self._covariances
        )
        reach = INTERVAL_DEVIATIONS * deviations
        columns = (means, means - reach, means + reach, chances, self._all_viewings)
        return list(map(Preference, self.pairs, *(column.tolist() for column in columns)))

    def expected_rating(self, sequence: Sequence[Pair]) -> float:
        """The sum of the pairs' estimated values for the present audience."""
        pairs = self._catalogue.sequence(sequence)
        return float(self._values()[pairs] @ self.degradation ** self._viewings_before(pairs))

    @abstractmethod
    def _learn(self, batch: Sequence[RatedSequence]) -> None:
        """Update the belief with these ratings, oldest first."""

    @abstractmethod
    def _values(self) -> Floats:
        """Each pair's estimated value before boredom."""

    @abstractmethod
    def _explore(self, slots: list[Integers], varied: bool) -> Sequence[int]:
        """The sequence to play while there is still something to learn."""

    @abstractmethod
    def _satisfied(self, slots: list[Integers], varied: bool) -> bool:
        """The learner's own stopping rule."""

    def _covariances(self, table: Integers) -> Floats | None:
        """The covariance matrix of each row of a table of pairs, if the learner keeps any."""
        return None

    def _forecast(self, slots: list[Integers]) -> int | None:
        return None

    def _converged(self, slots: list[Integers], varied: bool) -> bool:
        most = self._options.max_ratings
        return (
            all(len(slot) == 1 for slot in slots)
            or (most is not None and self._ratings >= most)
            or self._satisfied(slots, varied)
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

    def _check(self, item: Observation) -> Integers:
        if item.rating is not None:
            check_number("rating", item.rating)
        if item.variance is not None:
            check_number("variance", item.variance, low=0)
        if not isinstance(item.passage, Hashable):
            raise InputError(f"passage is {item.passage!r}; use text or a number as its key")
        _check_headcount(item.headcount)
        return self._catalogue.sequence(item.sequence)

    def _count(
        self, pairs: Integers, rating: float | None, variance: float | None, passage: Hashable
    ) -> RatedSequence | None:
        viewings = self._viewings_before(pairs)
        np.add.at(self._viewings, pairs, 1)
        np.add.at(self._all_viewings, pairs, 1)
        if rating is None:
            return None
        self._ratings += 1
        return RatedSequence(
            pairs, viewings, float(rating), variance, passage, self._audience, self._headcount
        )

    def _viewings_before(self, pairs: Integers) -> Integers:
        viewings = self._viewings[pairs]
        earlier: dict[int, int] = {}
        for place, pair in enumerate(pairs.tolist()):
            if count := earlier.get(pair, 0):
                viewings[place] += count
            earlier[pair] = count + 1
        return viewings


def _check_headcount(headcount: int | None) -> float | None:
    """Zero, as in the settings, means not known."""
    return None if headcount is None else check_number("headcount", headcount, low=0) or None
