"""The model of a rating, and its fit to a window of ratings.

    rating / gain = sum of weight * value + baseline + passage's appeal + crowd's offset + noise

Given the gains, the weights, the variances and which ratings are wild, this is linear and normal.
Each round solves that regression exactly, and then improves those four from its solution.
Run-offs are further rows of the same regression, below the ratings.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from pref_learning.common.arrays import Floats, Integers
from pref_learning.learning.feedback import RatedSequence
from pref_learning.learning.options import Options
from pref_learning.learning.plus import outliers
from pref_learning.learning.plus.belief import Prior, Settled, Term
from pref_learning.learning.plus.comparisons import Comparison
from pref_learning.learning.plus.crowds import Crowds
from pref_learning.learning.plus.prior import Kinship, TastePrior
from pref_learning.learning.plus.regression import Regression, Terms
from pref_learning.learning.plus.response import Response
from pref_learning.learning.plus.run_off_model import ComparisonRows, RunOffModel
from pref_learning.learning.plus.variances import Variances
from pref_learning.learning.plus.window import RecentRatings

_MOST_ROUNDS = 12
_TOLERANCE = 0.5
"""A fit is done when a round moves nothing by this many of its own deviations."""
_STABLE_GAIN = 0.1
"""The logarithm of a gain that all crowds may share without its growing from round to round."""
_QUIETEST = 0.6
"""Below this share of the usual applause, a rating's noise stops falling."""
_FAR = 8.0
"""In units of scatter. A rating so far out is distrusted until the others vouch for it."""


@dataclass(frozen=True)
class _Solution:
    regression: Regression
    parts: dict[str, Floats]
    """The rows' covariance for a unit of each learned variance."""
    shifts: dict[str, Floats]
    """How the rows' mean moves with the logarithm of each emphasis."""


class RatingModel:
    """Everything that is estimated but the belief itself. Each fit starts from the last."""

    def __init__(self, kinship: Kinship, options: Options) -> None:
        self.crowds = Crowds()
        self.response = Response(options.degradation)
        self.run_offs = RunOffModel()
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
        self._scale_is_fixed = False
        """Whether ratings have been settled. Run-offs alone leave the values' unit open."""
        self._settled_taste: TastePrior | None = None

    @property
    def columns(self) -> Mapping[Term, int]:
        return self.settled.columns if self.settled else {}

    def prior(self) -> Prior:
        return self.settled or self.taste()

    def taste(self) -> TastePrior:
        """The prior that the belief started from."""
        if self._settled_taste:
            return self._settled_taste
        unit = self.scatter.unit
        common = unit**2 + min(self._level**2, (100 * unit) ** 2)
        variances = {**self.variances.of, "common": common}
        return TastePrior(self._kinship, variances, np.full(len(self._values), self._level))

    def noise(self, expected: Floats | float, slots: Integers | int) -> Floats:
        """The variance of an honest rating, apart from any that is stated with it."""
        variance, squares = self.variances.of, self._squares(expected, slots)
        return np.asarray(variance["noise"] + variance["relative noise"] * squares)

    def _squares(self, expected: Floats | float, slots: Integers | int) -> Floats:
        """What relative noise is relative to.

        A passage that gets almost no applause is no precise measure of its gestures: applause
        cannot fall below silence, and the crowds' own tastes do not fall with it.
        """
        if not self.crowds.several:
            return np.asarray(expected**2)
        least = _QUIETEST * self._level * slots * self.response.share(slots)
        return np.asarray(np.maximum(expected**2, least**2))

    def fit(self, recent: Sequence[RatedSequence], compared: Sequence[Comparison]) -> Regression:
        window = self._window(recent)
        self.crowds.attend(recent)
        self.verdicts = self.verdicts[: len(recent)]
        unjudged = len(recent) - len(self.verdicts.trust)
        if recent and not unjudged:
            self._rescue(window)
            self.verdicts.appeal()
        cold = self._take_measure(window) or unjudged > 1
        cold |= len(compared) - len(self.run_offs.trust) > 3
        self.run_offs.admit(len(compared))
        rows = self.rows(compared)
        for round_ in range(_MOST_ROUNDS):
            solution = self._solve(window, rows)
            moved = self._improve(window, solution)
            if not cold or round_ >= 2:
                moved = max(moved, self._judge(window, rows, solution.regression))
                if moved < _TOLERANCE:
                    break
            if recent and cold and round_ in (3, 6):
                self._rescue(window)
        self.variances.widen()
        if not self.settled:
            of, featured = self.variances.of, self._kinship.features.size > 0
            self.spread = math.sqrt(of["pair"] + of["motion"] + featured * of["features"])
        return self._solve(window, rows).regression

    def regress(
        self, oldest: Sequence[RatedSequence], compared: Sequence[Comparison]
    ) -> Regression:
        """The regression of the first ratings and comparisons of those last fitted."""
        return self._solve(self._window(oldest), self.rows(compared)).regression

    def settle(self, settled: Settled, *, rated: bool) -> None:
        """Make this the prior from now on. `rated` says whether it holds any ratings."""
        self._settled_taste, self.settled = self.taste(), settled
        self.variances.settle()
        if rated:
            self._scale_is_fixed = True
            self.crowds.anchor()

    def rows(self, compared: Sequence[Comparison]) -> ComparisonRows:
        width = len(self._values) + len(self.columns)
        return ComparisonRows(compared, self.run_offs.units, width, self.columns)

    def _window(self, recent: Sequence[RatedSequence]) -> RecentRatings:
        self._kernels = None
        return RecentRatings(recent, len(self._values) + len(self.columns), self.columns)

    def _take_measure(self, window: RecentRatings) -> bool:
        """Suit the guesses to these ratings. Return whether the last fit is of no use."""
        ratings = window.ratings / self.crowds.gains()
        before, comparer = self.scatter, self.run_offs.comparer
        if len(window):
            self.scatter = self._scatter(window, ratings)
        else:
            typical = float(comparer.applause)
            self.scatter = outliers.Scatter(typical, typical * math.sqrt(comparer.lead_square / 3))
        unit = self.scatter.unit
        if not self._scale_is_fixed:
            self._take_scale(window)
        self.variances.recentre(self.scatter, self.response.typical_slots, comparer.lead_square)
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

    def _scatter(self, window: RecentRatings, ratings: Floats) -> outliers.Scatter:
        """Where the ratings lie, once divided by their gains.

        If crowds rate only once, their gains can explain every difference. The scatter that is
        left must not then be taken for the ratings' scale, or each fit would shrink the next.
        """
        scatter = outliers.Scatter.of(ratings, window.rarities, self.scatter.unit)
        lone = (len(self.crowds.audiences) / len(window)) ** 2
        if lone < 0.1:
            return scatter
        heard = window.ratings / math.exp(np.log(self.crowds.gains()).mean())
        least = 0.3 * lone * outliers.Scatter.of(heard, window.rarities, scatter.unit).unit
        return replace(scatter, unit=max(scatter.unit, least))

    def _take_scale(self, window: RecentRatings) -> None:
        """Find a typical passage's length, and a typical gesture's value."""
        response, before = self.response, self.run_offs.units["clap"]
        response.typical_slots, self._level = 1.0, self.scatter.centre
        if len(window):
            response.typical_slots = math.exp(np.log(window.lengths).mean())
            totals = window.totals(response.weights(window.viewings, window.slots))
            self._level /= max(outliers.median(totals), 1e-3)
        self.run_offs.suit(self._level, self.scatter.unit / math.sqrt(response.typical_slots))
        factor = self.run_offs.units["clap"] / before
        if self.settled and self._settled_taste and factor != 1:
            variances = {name: factor**2 * old for name, old in self.taste().variances.items()}
            self._settled_taste = replace(self._settled_taste, variances=variances)
            self.settled, self.spread = self.settled.scaled(factor), self.spread * factor

    def _solve(self, window: RecentRatings, rows: ComparisonRows) -> _Solution:
        verdicts, of = self.verdicts[: len(window)], self.variances.of
        gains = self.crowds.gains()[: len(window)]
        ratings = self.scatter.clip(window.ratings / gains)
        weights = self.response.weights(window.viewings, window.slots)
        design, prior = np.concatenate([window.design(weights), rows.design(of)]), self.prior()
        kernels = self._taste_kernels(design)
        variance = prior.variances if isinstance(prior, TastePrior) else {"settled": 1.0}
        covariance = np.asarray(sum(variance[name] * kernel for name, kernel in kernels.items()))
        parts = {name: kernel for name, kernel in kernels.items() if name in of}

        above, below = np.zeros(len(window)), np.zeros(len(rows))
        shifts = {}
        for source, own in (("clap", ~rows.voted), ("vote", rows.voted)):
            # Once run-offs of this source are settled, the belief rests on their emphasis.
            if own.any() and (f"{source} order", None) not in self.columns:
                name = f"{source} emphasis"
                marks, pairs = np.append(above, own), len(self._values)
                parts[name] = covariance * (np.add.outer(marks, marks) / of[name])
                shifts[name] = marks * (design[:, :pairs] @ prior.mean[:pairs])

        terms = self._terms(window, weights) | self._crowd_terms(ratings, verdicts.trust)
        terms = {name: group.padded(0, len(rows)) for name, group in terms.items()}
        for name, (keys, amounts) in rows.terms.items():
            terms[name] = Terms.alike(keys, amounts, of[name]).padded(len(window), 0)
        parts |= {name: terms[name].covariance / of[name] for name in terms if name in of}
        parts["noise"] = np.append(above + 1, below)
        parts["relative noise"] = np.append(self._squares(verdicts.expected, window.lengths), below)
        for name, amounts in rows.noises.items():
            own_noise = np.append(above, amounts)
            parts[name] = parts[name] + np.diag(own_noise) if name in parts else own_noise

        noise = np.append(
            self.noise(verdicts.expected, window.lengths)
            + window.stated_variances / gains**2
            + verdicts.allowance,
            rows.noise(of) + self.run_offs.allowance[: len(rows)] * rows.units**2,
        )
        values = np.append(ratings, rows.values)
        return _Solution(Regression(values, design, prior, covariance, terms, noise), parts, shifts)

    def _taste_kernels(self, design: Floats) -> dict[str, Floats]:
        if self._kernels and np.array_equal(self._kernels[0], design):
            return self._kernels[1]
        used = np.flatnonzero(design.any(axis=0))
        if self.settled:
            kernels = {"settled": self.settled.times(design)[:, used] @ design[:, used].T}
        else:
            loadings = self._kinship.loadings(design[:, used], used)
            loadings["common"] = design.sum(axis=1, keepdims=True)
            kernels = {name: part @ part.T for name, part in loadings.items() if part.size}
        self._kernels = design, kernels
        return kernels

    def _terms(self, window: RecentRatings, weights: Floats) -> dict[str, Terms]:
        variance, terms = self.variances.of, {}
        if ("baseline", None) not in self.columns:
            terms["baseline"] = Terms.alike([None], np.ones((len(window), 1)), variance["baseline"])
        if keys := window.new_passages:
            terms["passage"] = Terms.alike(keys, window.passage_design, variance["passage"])
        worth = weights * self._values[window.pairs]
        for name, rates in self.response.sensitivities(window.viewings, window.slots).items():
            if np.abs(rates).max(initial=0) > 1e-9:
                tunable, slopes = self.response.tunables[name], window.totals(worth * rates)
                pull = tunable.prior_mean - tunable.value
                terms[name] = Terms.alike([None], slopes[:, None], tunable.prior_variance, pull)
        return terms

    def _crowd_terms(self, ratings: Floats, trust: Floats) -> dict[str, Terms]:
        crowds = self.crowds
        if not crowds.several or not len(ratings):
            return {}
        members = np.eye(len(crowds.audiences))[crowds.places[: len(ratings)]]
        prior = crowds.correction_prior(trust * (ratings != 0))
        return {
            "offset": Terms.alike(crowds.audiences, members, self.variances.of["offset"]),
            "gain": Terms(crowds.audiences, members * ratings[:, None], *prior),
        }

    def _improve(self, window: RecentRatings, solution: _Solution) -> float:
        """Return the longest step, in deviations."""
        regression, shared = solution.regression, 0.0
        steps = [
            self.variances.step(
                solution.parts, solution.shifts, regression.precision, regression.weights
            )
        ]
        if "gain" in regression.terms:
            step, shared = self.crowds.step(*regression.posterior("gain"))
            steps.append(step)
            # The variances were fitted to ratings divided by the shared gain too. Left so, a large
            # one would call for a larger one in the next round, until there was no noise at all.
            shared = max(shared - _STABLE_GAIN, 0.0)
            self.variances.rescale(shared)
        if tuned := self.response.tunables.keys() & regression.terms.keys():
            self._values = regression.lasting_mean()[: len(self._values)]
        for name in tuned:
            change, doubt = regression.posterior(name)
            steps.append(self.response.tunables[name].step(change[0], doubt[0]))
        expected = regression.fitted(without=("gain", "offset"))[: len(window)]
        self.verdicts.expected = expected * math.exp(shared)
        return max(steps)

    def _judge(self, window: RecentRatings, rows: ComparisonRows, regression: Regression) -> float:
        """Judge each row by the others. Return the greatest change of trust, in thirds."""
        verdicts, count = self.verdicts, len(window)
        misses, variances = regression.left_out()
        noise = rows.noise(self.variances.of)
        change = self.run_offs.judge(rows, misses[count:], variances[count:] + noise)
        misses, variances = (
            misses[:count],
            variances[:count] + self.noise(verdicts.expected, window.lengths),
        )
        variances += window.stated_variances / self.crowds.gains() ** 2
        trust = self.scatter.trust(regression.ratings[:count], misses, variances, self.wild_rate)
        trust = outliers.limit_distrust(trust, misses**2 / variances)
        change = float(np.abs(trust - verdicts.trust).max(initial=change))
        verdicts.trust, verdicts.allowance = trust, outliers.allowance(trust, variances)
        self.wild_rate = outliers.wild_rate(trust)
        return 3 * change

    def _rescue(self, window: RecentRatings) -> None:
        if self.crowds.several:
            verdicts = self.verdicts
            rows = self.crowds.rescue(window.ratings, verdicts.expected, verdicts.trust)
            verdicts.pardon(rows)
