"""Sums up what live crowds' votes and applause say about each label, to compare groups by.

This model is plainer than the learner's, and more cautious: whatever it does not explain, such as
the other labels of a passage, counts as noise. Applause is taken as its logarithm, so that a
crowd's loudness cancels, and everything is in probits, as for raters.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np
from scipy.special import ndtri

from pref_learning.common.arrays import Floats
from pref_learning.learning.catalogue import number_alike
from pref_learning.learning.choices.likelihood import LabelGrid, Likelihood
from pref_learning.learning.choices.thurstone import (
    LIKINGS_PER_PROBIT,
)
from pref_learning.learning.records import Observation, Pair, RunOffObservation

OWN_TASTE = 0.5
"""The variance of one person's own liking of a motion, in probits squared. It defines a probit."""
CROWD_QUIRK = 0.005
"""The variance, in probits squared, that even a large crowd has: its people came together."""
_VOTE_VARIANCE_FLOOR = 0.01
"""In probits squared. It stands for the advantage of coming second, among other things."""
_UNCOUNTED_CROWD = 10
"""How many people a crowd is taken to have if nobody counted. It errs on the small side."""
_USUAL_CLAP_NOISE = 0.05
"""The variance of the logarithm of an applause, before any has been heard."""
_WORTH_OF_USUAL_NOISE = 4
"""How many applauses that figure counts as."""
_WILD = 3.0
"""In deviations. An applause that is further from the rest is taken to be only this far."""
_CENTRING_ROUNDS = 8
"""How often the crowds' and the passages' means are taken out of the ratings in turn."""


@dataclass(frozen=True)
class _Row:
    """value = the sum of amount * the value of each pair + noise, for pairs of one label."""

    audience: str
    amounts: dict[Pair, float]
    value: float
    variance: float


def likelihood_of_crowds(
    observations: Sequence[Observation | RunOffObservation], grid: LabelGrid
) -> Likelihood:
    """What one group's live crowds say about the group's taste, in probits."""
    run_offs = [each for each in observations if isinstance(each, RunOffObservation)]
    ratings = [each for each in observations if isinstance(each, Observation)]
    crowds = defaultdict(list)
    for row in (*_vote_rows(run_offs), *_clap_rows(run_offs), *_rating_rows(ratings)):
        crowds[row.audience].append(row)
    headcounts = {each.audience: each.headcount for each in observations}
    voters: dict[str, list[int]] = defaultdict(list)
    for each in run_offs:
        voters[each.audience] += [sum(each.votes)] if each.votes else []

    total = _likelihood_of([], grid)
    for audience, rows in crowds.items():
        # Where some of a crowd vote, theirs is the taste that is heard most clearly.
        people = fmean(voters[audience] or [headcounts[audience] or _UNCOUNTED_CROWD])
        total += _likelihood_of(rows, grid).loosened(OWN_TASTE / max(people, 1) + CROWD_QUIRK)
    return total


def _likelihood_of(rows: Sequence[_Row], grid: LabelGrid) -> Likelihood:
    labels, size = grid.shape
    design, row_labels = np.zeros((len(rows), size)), np.zeros(len(rows), dtype=np.intp)
    for number, row in enumerate(rows):
        for pair, amount in row.amounts.items():
            row_labels[number], column = grid.cells[pair]
            design[number, column] = amount
    weighted = design / np.array([row.variance for row in rows])[:, None]
    information, scores = np.zeros((labels, size, size)), np.zeros(grid.shape)
    np.add.at(information, row_labels, weighted[:, :, None] * design[:, None, :])
    np.add.at(scores, row_labels, weighted * np.array([row.value for row in rows])[:, None])
    return Likelihood(information, scores)


def _vote_rows(run_offs: Iterable[RunOffObservation]) -> Iterator[_Row]:
    """The probit of each share of votes, with its variance by the delta method."""
    for each in run_offs:
        if each.votes:
            voters = sum(each.votes)
            share = (each.votes[0] + 0.5) / (voters + 1)  # So that a unanimous vote is finite.
            lead = float(ndtri(share))
            sampling = share * (1 - share) * 2 * np.pi * np.exp(lead**2) / voters
            # The voters' own tastes are part of that, and are allowed for crowd by crowd.
            variance = sampling - 2 * OWN_TASTE / voters + _VOTE_VARIANCE_FLOOR
            yield _Row(each.audience, {each.first: 1, each.second: -1}, lead, variance)


def _clap_rows(run_offs: Iterable[RunOffObservation]) -> Iterator[_Row]:
    """Each lead in applause. All the spread of the leads is taken for noise."""
    heard = [each for each in run_offs if each.applause and min(each.applause) > 0]
    logs = np.log([each.applause for each in heard if each.applause]).reshape(-1, 2)
    leads, variance = _in_probits(logs[:, 0] - logs[:, 1], len(heard), applauses=2)
    for each, lead in zip(heard, leads.tolist(), strict=True):
        yield _Row(each.audience, {each.first: 1, each.second: -1}, lead, variance)


def _rating_rows(ratings: Iterable[Observation]) -> Iterator[_Row]:
    """A row for each label of each rating, against the other tellings of the same passage."""
    rated = [each for each in ratings if each.rating is not None and each.rating > 0]
    crowds = number_alike(each.audience for each in rated)
    passages = number_alike((each.passage, *(x.label for x in each.sequence)) for each in rated)
    crowd_sizes, tellings = np.bincount(crowds), np.bincount(passages)
    logs = np.log([each.rating for each in rated if each.rating])
    for _ in range(_CENTRING_ROUNDS):
        logs -= (np.bincount(crowds, logs) / crowd_sizes)[crowds]
        logs -= (np.bincount(passages, logs) / tellings)[passages]
    freedom = max(len(rated) - len(crowd_sizes) - len(tellings) + 1, 0)
    values, variance = _in_probits(logs, freedom, applauses=1)

    plays: list[Counter[Pair]] = [Counter() for _ in tellings]
    for each, passage in zip(rated, passages, strict=True):
        plays[passage].update(each.sequence)
    for each, crowd, passage, value in zip(rated, crowds, passages, values.tolist(), strict=True):
        # The crowd's mean has taken its share of this rating's own gestures with it.
        weight = float(1 - 1 / crowd_sizes[crowd]) / len(each.sequence)
        told, by_label = int(tellings[passage]), defaultdict[str, dict[Pair, float]](dict)
        for pair, count in plays[passage].items():
            by_label[pair.label][pair] = weight * (each.sequence.count(pair) - count / told)
        yield from (_Row(each.audience, amounts, value, variance) for amounts in by_label.values())


def _in_probits(logs: Floats, freedom: int, applauses: int) -> tuple[Floats, float]:
    """Differences of log applause in probits, with wild ones brought in, and their variance.

    Args:
        logs: The differences, which are shares of a typical liking.
        freedom: Their degrees of freedom.
        applauses: How many applauses' noise each of them holds.
    """
    usual = _WORTH_OF_USUAL_NOISE * applauses * _USUAL_CLAP_NOISE
    variance = float(logs @ logs + usual) / (freedom + _WORTH_OF_USUAL_NOISE)
    reach = _WILD * np.sqrt(variance)
    return np.clip(logs, -reach, reach) / LIKINGS_PER_PROBIT, variance / LIKINGS_PER_PROBIT**2
