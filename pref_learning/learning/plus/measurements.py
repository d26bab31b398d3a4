"""All feedback as one table, with a row for each number that was measured.

A rating is one row. A run-off with applauses a and b and with votes gives up to three. They are
shares of a typical liking, so that the crowd's loudness cancels:

    lead  = 2 (a - b) / (a + b)             measures first - second
    level = log(a + b), less the same       measures (first + second) / 2
            for this crowd's first run-off
    vote  = (first's share - 1/2) / 0.7     measures first - second

The level makes each applause count by itself: two rivals that both get loud applause are both good.
A survey's leads are vote rows too. They come first, from no crowd, and state their own noise.
"""

import math
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, fields
from typing import TypeVar

import numpy as np

from pref_learning.common.arrays import Booleans, Floats, Integers
from pref_learning.learning.feedback import (
    VOTE_SLOPE,
    Feedback,
    RatedClips,
    RatedRunOff,
    RatedSequence,
)

TYPICAL_HEADCOUNT = 15
"""The crowd that is assumed where nobody has counted."""
OWN_TASTE_IN_CLAPS = 0.25
"""The variance of a typical crowd's own taste, as a share of the noise in its applause."""
OWN_TASTE_IN_VOTES = 0.6
"""The share of a vote's sampling variance that comes from who is voting, and so comes back."""
VOTE_VARIANCE_FLOOR = 0.004
"""In typical likings squared. A share is not quite linear in liking, however many people vote."""
SOURCES = RATING, LEAD, LEVEL, VOTE = range(4)
"""What a row measures."""
NO_PASSAGE = NO_CROWD = -1

Number = TypeVar("Number", float, Floats)


@dataclass(frozen=True)
class Measurements:
    """The table, as one array for each column."""

    sources: Integers
    values: Floats
    """NaN for the level of applause that has no logarithm."""
    applauses: Floats
    """As heard. A lead row holds the first rival's, and a level row the second's."""
    variances: Floats
    """A rating's stated variance. A vote's noise. For claps, a multiple of the sensor's noise."""
    audiences: Integers
    headcounts: Floats
    """0 where it is not known."""
    passages: Integers
    sequences: Integers
    """Equal for rows with the same gestures."""
    label_sequences: Integers
    """Equal for rows with the same labels."""
    lengths: Integers
    """How many gestures each row has. The last two arrays list those gestures, row after row."""
    pairs: Integers
    viewings: Integers

    def __len__(self) -> int:
        return len(self.values)

    @property
    def row_of_gesture(self) -> Integers:
        return np.repeat(np.arange(len(self)), self.lengths)

    @property
    def of_clips(self) -> Booleans:
        """The rows that come from a survey, and not from a crowd in the room."""
        return np.asarray(self.audiences == NO_CROWD)

    def leads_of_same_round(self) -> tuple[Integers, Floats]:
        """For each vote, its run-off's lead row, and the share of that lead's noise that is in it.

        The share is 0 for other rows, and for a vote whose run-off has no applause.
        """
        places = np.arange(len(self))
        leads = np.maximum.accumulate(np.where(self.sources == LEAD, places, 0))
        is_clapped_vote = (
            (self.sources == VOTE)
            & (self.sources[leads] == LEAD)
            & (places - leads <= VOTE - LEAD)
            & (self.sequences[leads] == self.sequences)
            & (self.audiences[leads] == self.audiences)
        )
        own_taste = _own_taste_in_claps(self.headcounts)
        return leads, is_clapped_vote * own_taste / (1 + own_taste)

    def where(self, kept: Booleans) -> "Measurements":
        """Only the rows that are marked."""
        if kept.all():
            return self
        *by_row, pairs, viewings = self._columns()
        gestures = np.repeat(kept, self.lengths)
        columns = [column[kept] for column in by_row] + [pairs[gestures], viewings[gestures]]
        return Measurements(*columns)

    @staticmethod
    def joined(tables: Sequence["Measurements"]) -> "Measurements":
        columns = zip(*(table._columns() for table in tables), strict=True)
        return Measurements(*map(np.concatenate, columns))

    def _columns(self) -> list[np.ndarray]:
        return [getattr(self, field.name) for field in fields(self)]


class Tabulator:
    """Turns feedback into rows. It numbers the passages, and follows the present crowd."""

    def __init__(self, labels: Integers) -> None:
        self._labels = labels.tolist()
        self._passage_numbers: dict[Hashable, int] = {None: NO_PASSAGE}
        self._last_passages: dict[int, Hashable] = {}
        self._audience = -1
        self._times_asked: Counter[tuple[int, int]] = Counter()
        """How often the present crowd has clapped, or voted, for each pair in a run-off."""
        self._first_level: float | None = None

    def tabulate(self, batch: Iterable[Feedback]) -> Measurements:
        """The rows of this feedback, which comes oldest first."""
        rows = []
        pairs: list[int] = []
        viewings: list[int] = []
        for item in batch:
            played, seen = item.pairs.tolist(), item.viewings.tolist()
            labels = self._label_sequence(played)
            if isinstance(item, RatedSequence):
                self._last_passages[labels] = item.passage
                numbers = self._passage_numbers
                passage = numbers.setdefault(item.passage, len(numbers) - 1)
                measured = [(RATING, item.value, item.value, float(item.variance or 0))]
            elif isinstance(item, RatedClips):
                lead, variance = item.lead()
                passage, measured = NO_PASSAGE, [(VOTE, lead, math.nan, variance)]
            else:
                passage, measured = NO_PASSAGE, self._measure_run_off(item, played)
            headcount, sequence = item.headcount or 0.0, hash(tuple(played))
            crowd = NO_CROWD if isinstance(item, RatedClips) else item.audience
            circumstances = crowd, headcount, passage, sequence, labels, len(played)
            for measurement in measured:
                rows.append(measurement + circumstances)  # In the order of the table's fields.
                pairs += played
                viewings += seen
        columns: list[np.ndarray] = [np.array(column) for column in zip(*rows, strict=True)]
        columns += [np.array(pairs), np.array(viewings)]
        return Measurements(*columns)

    def passage_last_played_as(self, pairs: Integers) -> Hashable:
        """The key that last came with these labels, since `select` is not told the passage."""
        return self._last_passages.get(self._label_sequence(pairs.tolist()))

    def _label_sequence(self, pairs: list[int]) -> int:
        """A number for these labels. Hashes of whole numbers are the same in every process."""
        return hash(tuple([self._labels[pair] for pair in pairs]))

    def _measure_run_off(
        self, run_off: RatedRunOff, rivals: list[int]
    ) -> list[tuple[int, float, float, float]]:
        """The source, value, applause and variance of each row that a run-off gives."""
        if run_off.audience != self._audience:
            self._audience, self._first_level = run_off.audience, None
            self._times_asked.clear()
        rows = []
        if run_off.applause:
            first, second = run_off.applause
            noise = clap_noise(run_off.headcount, self._count_asking(LEAD, rivals))
            lead = 2 * (first - second) / (abs(first) + abs(second))
            rows.append((LEAD, lead, first, noise))
            # The mean of two applauses has a quarter of the variance of their difference.
            rows.append((LEVEL, self._level(first, second), second, noise / 4))
        if run_off.votes:
            voters = sum(run_off.votes)
            noise = vote_noise(voters, self._count_asking(VOTE, rivals))
            lead = (run_off.votes[0] / voters - 0.5) / VOTE_SLOPE
            rows.append((VOTE, lead, math.nan, noise))
        return rows

    def _count_asking(self, source: int, rivals: list[int]) -> float:
        """Count one more question about these two. Returns how many came before, on average."""
        before = 0
        for pair in rivals:
            before += self._times_asked[source, pair]
            self._times_asked[source, pair] += 1
        return before / 2

    def _level(self, first: float, second: float) -> float:
        """How loud a run-off was beside this crowd's first. NaN if an applause was missed."""
        if min(first, second) <= 0:
            return math.nan
        level = math.log(first + second)
        if self._first_level is None:
            self._first_level = level
        return level - self._first_level


def clap_noise(headcount: float | None, times_asked: Number) -> Number:
    """The variance of a lead in applause, as a multiple of the sensor's own noise."""
    own_taste = float(_own_taste_in_claps(np.array(headcount or 0)))
    return _repeated_answer_variance(1.0, own_taste, times_asked)


def _own_taste_in_claps(headcounts: Floats) -> Floats:
    """The variance of a crowd's own taste, as a share of the noise in its applause."""
    people = np.where(headcounts > 0, np.maximum(headcounts, 1), TYPICAL_HEADCOUNT)
    return np.asarray(OWN_TASTE_IN_CLAPS * TYPICAL_HEADCOUNT / people)


def vote_noise(voters: float, times_asked: Number) -> Number:
    """The variance of a lead in votes, in typical likings squared."""
    sampling = 1 / (4 * voters * VOTE_SLOPE**2)
    own_taste = OWN_TASTE_IN_VOTES * sampling
    fresh_noise = sampling - own_taste + VOTE_VARIANCE_FLOOR
    return _repeated_answer_variance(fresh_noise, own_taste, times_asked)


def _repeated_answer_variance(noise: float, own_taste: float, times_asked: Number) -> Number:
    """The variance at which one more answer from the same crowd counts for what it adds.

    A crowd's own taste comes back in every answer, so n answers have the precision
    n / (noise + n * own_taste). This is the inverse of the step from n answers to n + 1.
    """
    return (noise + times_asked * own_taste) * (noise + (times_asked + 1) * own_taste) / noise
