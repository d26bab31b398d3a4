"""Fits individuals' choices with a Thurstone model (case V), in which careless raters count less.

    P(first is chosen) = Phi(first's value - second's value)

So values are in probits: deviations of one person's own opinion about a difference. A tie counts as
half a choice for each side. The values are found by Newton's method, and their prior variance by
empirical Bayes. Each rater is then weighed by their chance of not being careless, in a latent class
model that judges them against their fellows, and the values are fitted again.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.special import expit, log_ndtr, logsumexp, ndtr, softmax

from pref_learning.common.arrays import Booleans, Floats, Integers
from pref_learning.learning.catalogue import number_alike
from pref_learning.learning.choices.likelihood import LabelGrid, Likelihood
from pref_learning.learning.feedback import VOTE_SLOPE
from pref_learning.learning.records import Pair

SLIPS = 0.02
"""This share of each choice goes to the loser, as anyone may slip. It keeps every lead finite."""
USUAL_TASTE_VARIANCE = 0.125
"""Of a label's values, in probits squared. It has a rater agree with the rest on 63% of pairs."""
TASTE_VARIANCES = USUAL_TASTE_VARIANCE * 2 ** np.arange(-5, 5.1, 0.5)
"""The variances that are tried, from next to no shared taste to a unanimous one."""
LOG_TASTE_PRIOR = -((np.log(TASTE_VARIANCES / USUAL_TASTE_VARIANCE) / 1.5) ** 2) / 2
"""A log-normal hyperprior over those, by which the usual one may well be out by a factor of 4."""
LIKINGS_PER_PROBIT = 1 / np.sqrt(2 * np.pi) / VOTE_SLOPE
"""The lead, in typical likings, that wins as many of a live crowd's votes as one probit does."""
SAME_DUEL, SHARED_MOTION = 0.8, 0.15
"""How much of a rater's answer is repeated in another on the same two motions, or on one of them.

A person's own taste comes back each time, so one keen rater cannot outvote a crowd.
"""
_KINDS_OF_RATER = {"usual": 0.83, "contrary": 0.05, "random": 0.09, "one button": 0.03}
"""Each kind's prior share. A contrary rater has another taste, which counts in full."""
_FAITHFULNESS_TO_A_BUTTON = 0.94
"""How often a rater who keeps to one answer gives that answer."""
_ROUNDS_OF_WEIGHING = 2
"""More rounds would let the larger of two groups with different tastes silence the smaller."""
_SMALLEST_GROUP = 8
"""Raters. A group this large judges its own members, so its taste is not taken for carelessness."""
_WORTH_OF_THE_MODEL = 50.0
"""The information, of about 40 choices, with which the dispersion is drawn toward 1."""
_LEAST_DISPERSION = 0.6
"""Raters who all agree show next to no scatter, but others might have."""
_MOST_STEPS, _SETTLED = 30, 1e-3
"""Newton's method ends after this many steps, or once no value moves by this many probits."""


class Judgement(NamedTuple):
    """One person's choice between two pairs of one label."""

    rater: Hashable
    first: Pair
    second: Pair
    share: float
    """The first's share of it: 1 if it won, 0 if it lost, and 0.5 for a tie."""
    group: str = ""
    """The rater's tag."""


@dataclass(frozen=True)
class ChoiceFit:
    """What a set of choices says about the motions, and about those who made them."""

    grid: LabelGrid
    likelihood: Likelihood
    """Of the values in probits, as a normal approximation about their posterior mode."""
    taste_variance: float
    """Of the values within a label, in probits squared."""
    effect_probability: float
    """The chance, from even odds, that the motions of a label are not all liked the same."""
    dispersion: float
    """The variance of a rater's pull on the values, over what the model expects. It divides the
    weight of every choice, as in a quasi-likelihood."""
    care: dict[Hashable, float]
    """Each rater's weight, which is the chance that they were not careless."""


def fit_choices(judgements: Sequence[Judgement], grid: LabelGrid | None = None) -> ChoiceFit:
    """Fit these choices. The `grid` must hold their pairs, and by default holds only those."""
    grid = grid or LabelGrid(pair for each in judgements for pair in (each.first, each.second))
    table = _ChoiceTable.of(judgements, grid)
    care = _estimate_care(table)
    groups = number_alike(each.group for each in judgements)
    for group in range(groups.max() + 1) if groups.any() else ():
        members = np.unique(table.raters[groups == group])
        if len(members) >= _SMALLEST_GROUP:
            care[members] = _estimate_care(table.where(groups == group))
    dispersion = _WeightedFit(table, care[table.raters]).dispersion()
    fit = _WeightedFit(table, care[table.raters] / dispersion)
    log_odds = logsumexp(fit.log_evidence().sum(axis=0), b=softmax(LOG_TASTE_PRIOR))
    names = dict.fromkeys(each.rater for each in judgements)
    return ChoiceFit(
        grid,
        fit.likelihood,
        fit.taste_variance,
        effect_probability=float(expit(log_odds)),
        dispersion=dispersion,
        care=dict(zip(names, care.tolist(), strict=True)),
    )


def weigh_choices(
    judgements: Sequence[Judgement], whole: ChoiceFit, grid: LabelGrid
) -> tuple[Likelihood, Floats]:
    """The likelihood of these choices, and their log marginal likelihood by Laplace's method.

    They count as they do in `whole`, which is a fit to these and others. The second result has a
    row for each label, and a column for each of the `TASTE_VARIANCES`.
    """
    care = np.array([whole.care[each.rater] for each in judgements])
    fit = _WeightedFit(_ChoiceTable.of(judgements, grid), care / whole.dispersion)
    return fit.likelihood, fit.log_evidence()


def linearised(leads: Floats, shares: Floats | float) -> tuple[Floats, Floats]:
    """Choices as normal measurements of their leads: the working responses and their precisions.

    Args:
        leads: The present estimate of each first motion's lead, in probits.
        shares: Each first motion's share of the choice.
    """
    shares = _with_slips(shares)
    # The slopes of log Phi(lead) and of -log Phi(-lead), which are inverse Mills ratios.
    log_density = -(leads**2 + np.log(2 * np.pi)) / 2
    up, down = (np.exp(log_density - log_ndtr(each)) for each in (leads, -leads))
    precisions = shares * up * (up + leads) + (1 - shares) * down * (down - leads)
    return leads + (shares * up - (1 - shares) * down) / precisions, precisions


def _with_slips(shares: Floats | float) -> Floats:
    return np.asarray(SLIPS + (1 - 2 * SLIPS) * shares)


@dataclass(frozen=True)
class _ChoiceTable:
    """The choices as arrays, with an entry for each."""

    shape: tuple[int, int]
    """Of the grid."""
    cells: Integers
    """Three rows: the label's place in the grid, the first motion's and the second's."""
    shares: Floats
    raters: Integers
    """Numbered from 0."""
    novelty: Floats

    @classmethod
    def of(cls, judgements: Sequence[Judgement], grid: LabelGrid) -> "_ChoiceTable":
        places = [(*grid.cells[each.first], grid.cells[each.second][1]) for each in judgements]
        cells = np.array(places, dtype=np.intp).reshape(-1, 3).T
        shares = np.array([each.share for each in judgements], dtype=float)
        raters = number_alike(each.rater for each in judgements)
        return cls(grid.shape, cells, shares, raters, _novelty(raters, cells, grid.shape))

    @property
    def rater_count(self) -> int:
        return int(self.raters.max(initial=-1)) + 1

    def where(self, kept: Booleans) -> "_ChoiceTable":
        """Only the marked choices, with their raters numbered afresh in the same order."""
        _, raters = np.unique(self.raters[kept], return_inverse=True)
        return _ChoiceTable(
            self.shape, self.cells[:, kept], self.shares[kept], raters, self.novelty[kept]
        )

    def leads(self, values: Floats) -> Floats:
        """Each first motion's lead over the second, given a value for each cell of the grid."""
        label, first, second = self.cells
        return np.asarray(values[label, first] - values[label, second])


def _novelty(raters: Integers, cells: Integers, shape: tuple[int, int]) -> Floats:
    """What each choice counts beside the same rater's others: the inverse of a design effect."""
    (labels, size), (label, first, second) = shape, cells

    def times_among(keys: Integers) -> Integers:
        _, alike, counts = np.unique(keys, return_inverse=True, return_counts=True)
        return np.asarray(counts[alike])

    start = (raters * labels + label) * size
    duels = times_among((start + np.minimum(first, second)) * size + np.maximum(first, second))
    motions = times_among(np.append(start + first, start + second)).reshape(2, -1).sum(axis=0)
    return np.asarray(1 / (1 + SAME_DUEL * (duels - 1) + SHARED_MOTION * (motions - 2 * duels)))


class _WeightedFit:
    """The posterior mode of the values, and the likeliest variance of tastes.

    Args:
        table: The choices.
        trust: What each choice counts, apart from its novelty.
    """

    def __init__(self, table: _ChoiceTable, trust: Floats) -> None:
        self._table, self._weights = table, table.novelty * trust
        self._values: Floats = np.zeros(table.shape)
        for _ in range(_MOST_STEPS):
            measured, precisions = self._linearised()
            self.likelihood = Likelihood.of_differences(
                table.shape, table.cells, measured, precisions
            )
            evidence = self.likelihood.log_evidence(TASTE_VARIANCES).sum(axis=0)
            belief = softmax(evidence + LOG_TASTE_PRIOR)
            self.taste_variance = float(np.exp(belief @ np.log(TASTE_VARIANCES)))
            before = self._values
            self._values, self._covariances = self.likelihood.posterior(self.taste_variance)
            if np.abs(self._values - before).max(initial=0) < _SETTLED:
                break

    def dispersion(self) -> float:
        """How widely the raters' scores scatter about the fit, over how widely the model expects.

        The weights only approximate what a person's answers are worth together, and ties vary less
        than choices do. This measures both, as a cluster-robust (sandwich) variance does.
        """
        table, information = self._table, self.likelihood.information
        (label, first, second), (labels, size) = table.cells, table.shape
        measured, precisions = self._linearised()
        pulls = precisions * (measured - table.leads(self._values))
        start = (table.raters * labels + label) * size
        _, places = np.unique(np.append(start + first, start + second), return_inverse=True)
        scatter = np.sum(np.bincount(places, np.append(pulls, -pulls)) ** 2)
        # The fit has moved toward each rater by their share of it, and so hides that much scatter.
        hidden = information @ self._covariances @ information / max(table.rater_count, 1)
        expected = np.einsum("lii->", information - hidden)
        found = (scatter + _WORTH_OF_THE_MODEL) / (expected + _WORTH_OF_THE_MODEL)
        return max(float(found), _LEAST_DISPERSION)

    def log_evidence(self) -> Floats:
        """By label and by variance of tastes, the log odds of the choices against coin tosses."""
        leads, shares = self._table.leads(self._values), _with_slips(self._table.shares)
        logs = shares * log_ndtr(leads) + (1 - shares) * log_ndtr(-leads) + np.log(2)
        at_mode = np.bincount(self._table.cells[0], self._weights * logs, len(self._values))
        # The normal approximation is scaled to have the true height at the mode.
        height = at_mode - self.likelihood.log_at(self._values)
        return np.asarray(self.likelihood.log_evidence(TASTE_VARIANCES) + height[:, None])

    def chances_by_the_others(self) -> Floats:
        """Each choice's chance of going to the first, with that choice left out of the fit."""
        (label, first, second), covariances = self._table.cells, self._covariances
        doubts = covariances[label, first, first] + covariances[label, second, second]
        doubts -= 2 * covariances[label, first, second]
        measured, precisions = self._linearised()
        leverages = precisions * doubts
        leads = (self._table.leads(self._values) - leverages * measured) / (1 - leverages)
        return _with_slips(ndtr(leads / np.sqrt(1 + doubts / (1 - leverages))))

    def _linearised(self) -> tuple[Floats, Floats]:
        """The choices as measurements about the present values, with weighted precisions."""
        measured, precisions = linearised(self._table.leads(self._values), self._table.shares)
        return measured, self._weights * precisions


def _estimate_care(table: _ChoiceTable) -> Floats:
    """Each rater's chance of not being careless, by how their answers go with the others'."""
    care = np.ones(table.rater_count)
    for _ in range(_ROUNDS_OF_WEIGHING if len(care) else 0):
        expected = _WeightedFit(table, care[table.raters]).chances_by_the_others()
        care = _chances_of_care(table, expected)
    return care


def _chances_of_care(table: _ChoiceTable, expected: Floats) -> Floats:
    """Each rater's chance of being a usual or a contrary one, given their answers.

    `expected` is the chance, by the other choices, that each choice goes to the first.

    Every kind of rater shares the whole sample's leaning toward one answer. Otherwise a file that
    always lists the winner first would make everybody seem to keep to one button.
    """
    answers = np.rint(2 * table.shares).astype(np.intp)  # 0 is the second, 1 a tie and 2 the first.
    rates = (np.bincount(answers, minlength=3) + 1) / (len(answers) + 3)

    def log_likelihood(odds: Floats) -> Floats:
        chances = odds[np.arange(len(answers)), answers] / odds.sum(axis=1)
        return np.asarray(np.bincount(table.raters, table.novelty * np.log(chances)))

    leaning = np.column_stack([1 - expected, np.full(len(answers), 0.5), expected])
    everyone = np.ones_like(leaning)
    buttons = np.where(np.eye(3), _FAITHFULNESS_TO_A_BUTTON, (1 - _FAITHFULNESS_TO_A_BUTTON) / 2)
    kinds = [
        (_KINDS_OF_RATER["usual"], rates * leaning),
        (_KINDS_OF_RATER["contrary"], rates * leaning[:, ::-1]),
        (_KINDS_OF_RATER["random"], rates * everyone),
        *((_KINDS_OF_RATER["one button"] / 3, button * everyone) for button in buttons),
    ]
    usual, contrary, *_ = softmax(
        [np.log(share) + log_likelihood(odds) for share, odds in kinds], 0
    )
    return np.asarray(usual + contrary)
