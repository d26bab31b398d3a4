"""Fits the model to the whole log, by empirical Bayes and iteratively reweighted least squares.

Given the variances, the crowds' gains and which measurements are wild, the model is linear and
normal. So a fit goes in rounds: each solves that regression exactly, and then improves those three
from its solution. A fit starts from the one before to save rounds, but it weighs every measurement
afresh, so nothing that was once misjudged stays so.
"""

import math
from dataclasses import dataclass, replace

import numpy as np

from pref_learning.common.arrays import Booleans, Floats, Integers
from pref_learning.learning.options import Options
from pref_learning.learning.plus import outliers
from pref_learning.learning.plus.belief import Belief
from pref_learning.learning.plus.changes import (
    Change,
    have_the_same_effect,
    review_changes,
    summarise_former_tastes,
)
from pref_learning.learning.plus.linear_system import LinearSystem
from pref_learning.learning.plus.measurements import NO_PASSAGE, RATING, Measurements
from pref_learning.learning.plus.model import FeedbackModel
from pref_learning.learning.plus.prior import TERMS, PairTraits, Prior
from pref_learning.learning.plus.regression import Regression
from pref_learning.learning.plus.scales import (
    FIRST_DEGRADATION,
    HEADCOUNT_EXPONENT,
    UNKNOWN_SCALES,
    Scales,
    guess_variances,
    measure_scales,
    median_log_gains,
)

RECENT_ROWS = 160
"""The latest ratings, and as many rows of run-offs, teach the noise. Older rows are summarised."""
MOST_PASSAGES = 512
"""The appeal of a passage counts as noise once this many others have been played since."""
MOST_ROUNDS = 12
"""A fit usually takes two to six."""
SETTLED_VARIANCES = 0.5
"""A fit is done when a round moves the variances by fewer of their own deviations than this."""
SETTLED_TRUST = 0.17
"""And when it changes no row's trust by as much as this."""
_ROUNDS_BEFORE_JUDGING = 2
"""Under variances that are still mere guesses, honest measurements would look wild."""
_MOST_REVIEWS = 6
"""How often one fit may start again because it has found, moved or dropped a change of taste."""
_LARGEST_GAIN_STEP = 5.0
"""The factor by which one Gauss-Newton step may change a crowd's gain."""
_SCALE_JUMP = 3.0
"""A fit starts afresh if the ratings' scatter has changed by this factor since the last one."""
_FEW_ROWS = 3
"""A run-off has at most this many. With more unjudged rows, the variances count as guesses."""


@dataclass(frozen=True)
class Fit:
    """The outcome of a fit, and the start of the next."""

    model: FeedbackModel
    belief: Belief
    log_variances: Floats
    trust: Floats
    """For each row, the chance that it is honest."""
    changes: tuple[Change, ...]
    """Of taste, oldest first. All but the last are certain."""


def unfitted(traits: PairTraits, options: Options) -> Fit:
    """The belief before any feedback."""
    hyperprior = guess_variances(UNKNOWN_SCALES, options.noise_variance)
    mean = _prior_mean(traits, UNKNOWN_SCALES, passages=0)
    prior = Prior(traits, hyperprior.variances(hyperprior.mean), mean)
    model = FeedbackModel(prior, UNKNOWN_SCALES, np.zeros(0, np.intp), options.degradation)
    belief = Belief(prior, np.zeros((0, len(mean))), mean.copy())
    return Fit(model, belief, hyperprior.mean, np.zeros(0), ())


def fit_model(table: Measurements, traits: PairTraits, options: Options, last: Fit | None) -> Fit:
    """Fit the model to all these rows. `last` is a fit to the first of them, if there is one."""
    fitter = _Fitter(table, traits, options)
    if last:
        fitter.start_from(last)
    changes = last.changes if last else ()
    for _ in range(_MOST_REVIEWS):
        assumed = changes
        system, belief = fitter.run_rounds(assumed)
        changes = review_changes(system, belief, assumed, int(table.of_clips.sum()))
        if have_the_same_effect(changes, assumed):
            break
    return Fit(fitter.model, belief, fitter.log_variances, fitter.trust, changes)


class _Fitter:
    """The working state of one fit. It begins with first guesses that suit the table's scales."""

    def __init__(self, table: Measurements, traits: PairTraits, options: Options) -> None:
        self._table = table
        self._rated = table.sources == RATING
        self._crowds = np.unique(table.audiences, return_inverse=True)[1]
        scales, rough_gains = measure_scales(table)
        self._log_gains = np.log(rough_gains)
        distances = np.abs(table.values / rough_gains - scales.centre)
        self._far = self._rated & (distances > outliers.FAR * scales.scatter)
        self.trust = np.where(self._far, outliers.LEAST_TRUST, 1.0)
        self._rounds_until_judging = _ROUNDS_BEFORE_JUDGING

        self._hyperprior = guess_variances(scales, options.noise_variance)
        self.log_variances = self._hyperprior.mean
        passages = _place_passages(table.passages, first_column=len(traits) + len(TERMS))
        mean = _prior_mean(traits, scales, int(np.count_nonzero(passages)))
        prior = Prior(traits, self._hyperprior.variances(self.log_variances), mean)
        self.model = FeedbackModel(prior, scales, passages, options.degradation)
        self._estimate = mean.copy()

    def start_from(self, last: Fit) -> None:
        """Replace the first guesses with an earlier fit, unless the ratings' scale has jumped."""
        if (
            not 1 / _SCALE_JUMP
            < self.model.scales.scatter / last.model.scales.scatter
            < _SCALE_JUMP
        ):
            return
        self._set_variances(last.log_variances)
        self.trust[: len(last.trust)] = last.trust
        if len(self.trust) - len(last.trust) <= _FEW_ROWS:
            self._rounds_until_judging = 0
        pairs_and_terms = len(self.model.prior.traits) + len(TERMS)
        self._estimate[:pairs_and_terms] = last.belief.mean[:pairs_and_terms]
        before = last.model.passage_columns
        now = self.model.passage_columns[: len(before)]
        in_both = (before > 0) & (now > 0)
        self._estimate[now[in_both]] = last.belief.mean[before[in_both]]
        self._estimate_gains()

    def run_rounds(self, changes: tuple[Change, ...]) -> tuple[LinearSystem, Belief]:
        """Go on until little moves. Tastes are taken to have changed as given."""
        is_current = np.arange(len(self._table)) >= (changes[-1].row if changes else 0)
        is_recent = self._recent(is_current)
        recent = np.flatnonzero(is_recent)
        for _ in range(MOST_ROUNDS):
            equations = self.model.linearise(self._table, self._estimate, self._log_gains)
            system = LinearSystem.of(self.model.prior, equations, self._crowds, self.trust)
            former = summarise_former_tastes(system, changes)
            older = system.summarise(is_current & ~is_recent)
            regression, belief = system.solve(recent, older.followed_by(former))

            self._estimate = belief.mean
            variances_moved = self._improve_variances(system, regression, recent)
            self._rounds_until_judging -= 1
            trust_moved = math.inf
            if self._rounds_until_judging < 0:
                trust_moved = self._judge(system, regression, belief, recent)
            if variances_moved < SETTLED_VARIANCES and trust_moved < SETTLED_TRUST:
                break
            self._estimate_gains()
        return system, belief

    def _recent(self, is_current: Booleans) -> Booleans:
        """The rows that are solved one by one: all current ones, unless a summary is shorter."""
        is_recent = np.zeros(len(is_current), dtype=bool)
        for of_source in (self._rated, ~self._rated):
            is_recent[np.flatnonzero(is_current & of_source)[-RECENT_ROWS:]] = True
        older_rows = np.count_nonzero(is_current & ~is_recent)
        return is_recent if older_rows > len(self._estimate) else is_current

    def _set_variances(self, logs: Floats) -> None:
        prior = replace(self.model.prior, variances=self._hyperprior.variances(logs))
        self.log_variances, self.model = logs, replace(self.model, prior=prior)

    def _improve_variances(
        self, system: LinearSystem, regression: Regression, recent: Integers
    ) -> float:
        """Take one step. Returns its length, in deviations."""
        noise_parts = {}
        for name, amounts in system.equations.noise_amounts.items():
            noise_parts[name] = np.zeros(len(regression.whitening))
            noise_parts[name][: len(recent)] = amounts[recent] * system.prior.variances[name]
        logs, moved = regression.improve_variances(
            self._hyperprior, self.log_variances, noise_parts
        )
        self._set_variances(logs)
        return moved

    def _judge(
        self, system: LinearSystem, regression: Regression, belief: Belief, recent: Integers
    ) -> float:
        """Judge each row by what the others predict. Returns the most that a trust moved."""
        misses, variances = np.zeros(len(self._table)), system.equations.noise(self.model.prior)
        if len(recent) < len(misses):
            # One old row among so many hardly moves the belief, so it need not be left out.
            misses = system.misses(belief)
        left_out_misses, doubts = regression.leave_one_out()
        misses[recent] = left_out_misses[: len(recent)]
        variances[recent] += doubts[: len(recent)]
        before = self.trust
        self.trust = outliers.chance_of_honesty(misses, variances, system.equations.scatters)
        self.trust[outliers.in_a_run_of_distrust(self.trust) & ~self._far] = 1.0
        self.trust[self._table.of_clips] = 1.0  # Each sums up many choices, and is never wild.
        return float(np.abs(self.trust - before)[recent].max())

    def _estimate_gains(self) -> None:
        """Estimate each crowd's gain: first by a median, and then by one Gauss-Newton step."""
        model, table, rated = self.model, self._table, self._rated
        if model.scales.only_audience is not None or not model.scales.has_loudness:
            return
        equations = model.linearise(table, self._estimate, self._log_gains)
        ratings, expected = table.values[rated], equations.expected[rated]
        exponent = self._estimate[model.prior.traits.column("headcount")]
        by_size = exponent * model.scales.log_sizes(table.headcounts[rated])
        logs = median_log_gains(ratings, expected, table.audiences[rated], by_size)

        # The step regresses each crowd's ratings on what was expected of them.
        _, firsts, crowds = np.unique(self._crowds[rated], return_index=True, return_inverse=True)
        weights = (self.trust / equations.noise(model.prior))[rated]
        misses = model.scales.clipped(ratings / np.exp(logs)) - expected
        prior_precision = 1 / model.prior.variances["gain"]
        pulls = np.bincount(crowds, weights * expected * misses)[crowds]
        precisions = np.bincount(crowds, weights * expected**2)[crowds]
        step = (pulls + prior_precision * (by_size - logs)) / (precisions + prior_precision)
        logs += np.log(np.clip(1 + step, 1 / _LARGEST_GAIN_STEP, _LARGEST_GAIN_STEP))
        self._log_gains[rated] = logs - logs[firsts].mean()


def _prior_mean(traits: PairTraits, scales: Scales, passages: int) -> Floats:
    """What each unknown is expected to be before any feedback. Most are 0."""
    mean = np.zeros(len(traits) + len(TERMS) + passages)
    mean[: len(traits)] = scales.typical_value
    mean[traits.column("headcount")] = HEADCOUNT_EXPONENT
    mean[traits.column("degradation")] = FIRST_DEGRADATION
    return mean


def _place_passages(passages: Integers, first_column: int) -> Integers:
    """For each passage's number, its place among the unknowns. Only the latest have one."""
    numbers, ages = np.unique(passages[passages != NO_PASSAGE][::-1], return_index=True)
    latest = np.sort(numbers[np.argsort(ages)[:MOST_PASSAGES]])
    columns = np.zeros(passages.max() + 1, dtype=np.intp)
    columns[latest] = first_column + np.arange(len(latest))
    return columns
