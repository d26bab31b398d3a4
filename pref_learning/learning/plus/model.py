"""The model of a rating, and its fit to a window of ratings.

    rating / gain = sum of weight * value + baseline + passage's appeal + crowd's offset + noise

Given the gains, the weights, the variances and which ratings are wild, this is linear and normal.
Each round solves that regression exactly, and then improves those four from its solution.
"""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.learning.feedback import RatedSequence
from pref_learning.learning.options import Options
from pref_learning.learning.plus import outliers
from pref_learning.learning.plus.belief import Prior, Settled, Term
from pref_learning.learning.plus.crowds import Crowds
from pref_learning.learning.plus.prior import Kinship, TastePrior
from pref_learning.learning.plus.regression import Regression, Terms
from pref_learning.learning.plus.response import Response
from pref_learning.learning.plus.variances import Variances
from pref_learning.learning.plus.window import RecentRatings

_MOST_ROUNDS = 12
_TOLERANCE = 0.5
"""A fit is done when a round moves nothing by this many of its own deviations."""
_FAR = 8.0
"""In units of scatter. A rating so far out is distrusted until the others vouch for it."""


class RatingModel:
    """Everything that is estimated but the belief itself. Each fit starts from the last."""

    def __init__(self, kinship: Kinship, options: Options) -> None:
        self.crowds = Crowds()
        self.response = Response(options.degradation)
        self.scatter = outliers.Scatter(0.0, math.sqrt(10 * (options.noise_variance or 1.0)))
        self.variances = Variances(self.scatter, options.noise_variance)
        self.wild_rate = outliers.FIRST_RATE
        self.verdicts = outliers.Verdicts(np.zeros(0), np.zeros(0), np.zeros(0))
        self.settled: Settled | None = None
        self.spread = self.scatter.unit
        """The deviation of values within a label."""
        self._kinship = kinship
        self._values = np.zeros(len(kinship.labels))
        self._level = 0.0
        self._kernels: tuple[Floats, dict[str, Floats]] | None = None

    @property
    def columns(self) -> Mapping[Term, int]:
        return self.settled.columns if self.settled else {}

    def prior(self) -> Prior:
        if self.settled:
            return self.settled
        unit = self.scatter.unit
        common = unit**2 + min(self._level**2, (100 * unit) ** 2)
        variances = {**self.variances.of, "common": common}
        return TastePrior(self._kinship, variances, np.full(len(self._values), self._level))

    def noise(self, expected: Floats | float) -> Floats:
        """The variance of an honest rating, apart from any that is stated with it."""
        variance = self.variances.of
        return np.asarray(variance["noise"] + variance["relative noise"] * expected**2)

    def fit(self, recent: Sequence[RatedSequence]) -> Regression:
        window = self._window(recent)
        self.crowds.attend(recent)
        unjudged = len(recent) - len(self.verdicts.trust)
        if not unjudged:
            self._rescue(window)
            self.verdicts.appeal()
        cold = self._take_measure(window) or unjudged > 1
        for round_ in range(_MOST_ROUNDS):
            regression, parts = self._regress(window, self.verdicts)
            moved = self._improve(window, regression, parts)
            if not cold or round_ >= 2:
                moved = max(moved, self._judge(window, regression))
                if moved < _TOLERANCE:
                    break
            if cold and round_ in (3, 6):
                self._rescue(window)
        self.variances.widen()
        if not self.settled:
            of, featured = self.variances.of, self._kinship.features.size > 0
            self.spread = math.sqrt(of["pair"] + of["motion"] + featured * of["features"])
        return self._regress(window, self.verdicts)[0]

    def regress(self, oldest: Sequence[RatedSequence]) -> Regression:
        """The regression of the first ratings of the window that was last fitted."""
        return self._regress(self._window(oldest), self.verdicts[: len(oldest)])[0]

    def _window(self, recent: Sequence[RatedSequence]) -> RecentRatings:
        self._kernels = None
        return RecentRatings(recent, len(self._values) + len(self.columns), self.columns)

    def _take_measure(self, window: RecentRatings) -> bool:
        """Suit the guesses to these ratings. Return whether the last fit is of no use."""
        ratings = window.ratings / self.crowds.gains()
        before = self.scatter
        self.scatter = outliers.Scatter.of(ratings, window.rarities, before.unit)
        unit, response = self.scatter.unit, self.response
        if not self.settled:
            response.typical_slots = math.exp(np.log(window.lengths).mean())
            totals = window.totals(response.weights(window.viewings, window.slots))
            self._level = self.scatter.centre / max(outliers.median(totals), 1e-3)
        self.variances.recentre(self.scatter, response.typical_slots)
        restart = not len(self.verdicts.trust) or not 1 / 3 < unit / before.unit < 3
        if restart:
            self.variances.restart()
            self.verdicts = self.verdicts[:0]
            self._values = self.prior().mean[: len(self._values)]
        new = ratings[len(self.verdicts.trust) :]
        trust = np.where(np.abs(new - self.scatter.centre) < _FAR * unit, 1.0, 1e-6)
        expected = np.where(trust == 1, new, self.scatter.centre)
        self.verdicts.append(expected, trust, unit**2 * (1 / trust - 1))
        return restart

    def _regress(
        self, window: RecentRatings, verdicts: outliers.Verdicts
    ) -> tuple[Regression, dict[str, Floats]]:
        """The regression, and its ratings' covariance for a unit of each learned variance."""
        gains = self.crowds.gains()[: len(window)]
        ratings = self.scatter.clip(window.ratings / gains)
        weights = self.response.weights(window.viewings, window.slots)
        design, prior = window.design(weights), self.prior()
        kernels = self._taste_kernels(design, weights)
        variance = prior.variances if isinstance(prior, TastePrior) else {"settled": 1.0}
        covariance = sum(variance[name] * kernel for name, kernel in kernels.items())
        terms = self._terms(window, weights) | self._crowd_terms(ratings, verdicts.trust)
        noise = self.noise(verdicts.expected) + window.stated_variances / gains**2
        regression = Regression(
            ratings, design, prior, np.asarray(covariance), terms, noise + verdicts.allowance
        )
        parts = {name: kernel for name, kernel in kernels.items() if name in self.variances.of}
        for name in terms.keys() & self.variances.of.keys():
            parts[name] = terms[name].covariance / self.variances.of[name]
        parts |= {"noise": np.ones(len(window)), "relative noise": verdicts.expected**2}
        return regression, parts

    def _taste_kernels(self, design: Floats, weights: Floats) -> dict[str, Floats]:
        if self._kernels and np.array_equal(self._kernels[0], weights):
            return self._kernels[1]
        used = np.flatnonzero(design.any(axis=0))
        if self.settled:
            kernels = {"settled": self.settled.times(design)[:, used] @ design[:, used].T}
        else:
            loadings = self._kinship.loadings(design[:, used], used)
            loadings["common"] = design.sum(axis=1, keepdims=True)
            kernels = {name: part @ part.T for name, part in loadings.items() if part.size}
        self._kernels = weights, kernels
        return kernels

    def _terms(self, window: RecentRatings, weights: Floats) -> dict[str, Terms]:
        variance, terms = self.variances.of, {}
        if not self.settled:
            terms["baseline"] = Terms.alike([None], np.ones((len(window), 1)), variance["baseline"])
        if keys := window.new_passages:
            terms["passage"] = Terms.alike(keys, window.passage_design, variance["passage"])
        worth = weights * self._values[window.pairs]
        for name, rates in self.response.sensitivities(window.viewings, window.slots).items():
            if np.abs(rates).max() > 1e-9:
                tunable, slopes = self.response.tunables[name], window.totals(worth * rates)
                pull = tunable.prior_mean - tunable.value
                terms[name] = Terms.alike([None], slopes[:, None], tunable.prior_variance, pull)
        return terms

    def _crowd_terms(self, ratings: Floats, trust: Floats) -> dict[str, Terms]:
        crowds = self.crowds
        if not crowds.several:
            return {}
        members = np.eye(len(crowds.audiences))[crowds.places[: len(ratings)]]
        prior = crowds.correction_prior(trust * (ratings != 0))
        return {
            "offset": Terms.alike(crowds.audiences, members, self.variances.of["offset"]),
            "gain": Terms(crowds.audiences, members * ratings[:, None], *prior),
        }

    def _improve(
        self, window: RecentRatings, regression: Regression, parts: dict[str, Floats]
    ) -> float:
        """Return the longest step, in deviations."""
        steps = [self.variances.step(parts, regression.precision, regression.weights)]
        if "gain" in regression.terms:
            steps.append(self.crowds.step(*regression.posterior("gain")))
        if tuned := self.response.tunables.keys() & regression.terms.keys():
            self._values = regression.lasting_mean()[: len(self._values)]
        for name in tuned:
            change, doubt = regression.posterior(name)
            steps.append(self.response.tunables[name].step(change[0], doubt[0]))
        self.verdicts.expected = regression.fitted(without=("gain", "offset"))
        return max(steps)

    def _judge(self, window: RecentRatings, regression: Regression) -> float:
        """Judge each rating by the others. Return the greatest change of trust, in thirds."""
        verdicts = self.verdicts
        misses, variances = regression.left_out()
        variances += self.noise(verdicts.expected)
        variances += window.stated_variances / self.crowds.gains() ** 2
        trust = self.scatter.trust(regression.ratings, misses, variances, self.wild_rate)
        trust = outliers.limit_distrust(trust, misses**2 / variances)
        change = float(np.abs(trust - verdicts.trust).max())
        verdicts.trust, verdicts.allowance = trust, outliers.allowance(trust, variances)
        self.wild_rate = outliers.wild_rate(trust)
        return 3 * change

    def _rescue(self, window: RecentRatings) -> None:
        if self.crowds.several:
            verdicts = self.verdicts
            rows = self.crowds.rescue(window.ratings, verdicts.expected, verdicts.trust)
            verdicts.pardon(rows)
