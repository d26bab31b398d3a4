"""Keeps the belief up to date, in time and memory that do not grow with the ratings.

Each rating, and each comparison that a run-off gives, is a row and one Kalman step.
 Now and then, and after any surprise, the model is fitted again
to the recent ratings. When those fill their window, the oldest are settled into the prior.
"""

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

import numpy as np

from pref_learning.common.arrays import Floats, Integers
from pref_learning.learning.feedback import Feedback, RatedSequence
from pref_learning.learning.options import Options
from pref_learning.learning.plus import outliers
from pref_learning.learning.plus.belief import Belief, Term
from pref_learning.learning.plus.comparisons import Comparison
from pref_learning.learning.plus.model import RatingModel
from pref_learning.learning.plus.prior import Kinship
from pref_learning.learning.plus.run_off_model import LASTING_TERMS

WINDOW = 256
_KEPT = 64
"""The ratings that stay in the window when the others are settled."""
MOST_PASSAGES = 512
"""The appeal of a passage is forgotten when this many others have been played since."""
_REFIT_SHARE = 0.1
"""The model is fitted again when the window has grown by this share."""
_SURPRISE = 0.7
"""Or when a rating is trusted less than this."""
_FIRST_RUN_OFFS = 6
"""Or after each of this many, while little is known of their noise."""


@dataclass(frozen=True)
class Occasion:
    """All that moves a rating apart from the pairs' values."""

    row: Floats
    """How much of each term it holds."""
    unmet: dict[Term, tuple[float, float]]
    """The amount and the variance of each term that the belief has no column for."""
    expected: float
    """The whole rating, from a typical crowd."""


class OnlineFit:
    def __init__(self, kinship: Kinship, options: Options) -> None:
        self.model = RatingModel(kinship, options)
        self.belief = Belief(self.model.prior(), {}, np.zeros(0), np.zeros(0), 0, 0)
        self.rows = 0
        self._pairs = len(kinship.labels)
        self._recent: list[RatedSequence] = []
        self._compared: list[Comparison] = []
        self._ratings_differ = self._rivals_differ = False
        self._steps_left = 0
        self._passages: dict[Hashable, None] = {}

    @property
    def informed(self) -> bool:
        """Whether feedback has ever differed. Until then it says nothing of its own scale."""
        return self._ratings_differ or self._rivals_differ

    def take(self, batch: Sequence[Feedback]) -> None:
        comparer = self.model.run_offs.comparer
        for item in batch:
            if len(self._recent) + len(self._compared) >= WINDOW:
                self._settle()
            if len(batch) > 1:
                self._steps_left = 0
            if isinstance(item, RatedSequence):
                self._take_rating(item)
                continue
            if comparer.count < _FIRST_RUN_OFFS:
                self._steps_left = 0
            for comparison in comparer.compare(item, self.model.response.degradation):
                self._take_comparison(comparison)
        if not self._steps_left:
            self._refit()

    def occasion(
        self, pairs: Integers, viewings: Integers, passage: Hashable, audience: int
    ) -> Occasion:
        model, belief, slots = self.model, self.belief, len(pairs)
        variance = model.variances.of
        worth = model.response.weights(viewings, slots) * belief.mean[pairs]
        terms: dict[Term, tuple[float, float]] = {("baseline", None): (1.0, variance["baseline"])}
        if passage is not None:
            terms["passage", passage] = (1.0, variance["passage"])
        expected = float(worth.sum())
        expected += sum(
            belief.mean[belief.columns[term]] for term in terms if term in belief.columns
        )
        if model.crowds.differ(audience):
            terms["offset", audience] = (1.0, variance["offset"])
            terms["gain", audience] = (expected, model.crowds.spread**2)
        for name, rates in model.response.sensitivities(viewings, slots).items():
            terms[name, None] = (float(worth @ rates), model.response.tunables[name].prior_variance)
        row = np.zeros(len(belief.mean))
        for term in [term for term in terms if term in belief.columns]:
            row[belief.columns[term]] = terms.pop(term)[0]
        return Occasion(row, terms, expected)

    def blocks_at_fitted_scale(self, pairs: Integers) -> Floats:
        """These pairs' covariance, given the gain that all recent crowds share."""
        belief, crowds = self.belief, self.model.crowds
        row = np.zeros(len(belief.mean))
        for audience, ratings in zip(crowds.audiences, np.bincount(crowds.places), strict=True):
            if ("gain", audience) in belief.columns:
                row[belief.columns["gain", audience]] = ratings
        if not row.any():
            return belief.blocks(pairs)
        cross = belief.cross(row)
        return np.asarray(
            belief.blocks(pairs) - np.outer(cross[pairs], cross[pairs]) / (row @ cross)
        )

    def _take_rating(self, rated: RatedSequence) -> None:
        if self._compared and not self._ratings_differ:
            self._steps_left = 0
        self.rows += 1
        self._recent.append(rated)
        self.model.crowds.meet(rated)
        self._ratings_differ |= rated.value != self._recent[0].value
        if self._steps_left:
            self._step(rated)

    def _take_comparison(self, comparison: Comparison) -> None:
        self.rows += 1
        self._compared.append(comparison)
        self._rivals_differ |= comparison.value != 0
        if not self._steps_left:
            return
        belief, run_offs, variance = self.belief, self.model.run_offs, self.model.variances.of
        row, rows = np.zeros(len(belief.mean)), self.model.rows([comparison])
        for term, amount in comparison.terms.items():
            if term not in belief.columns:
                belief.add_term(term, variance[term[0]])
            row[belief.columns[term]] = amount * rows.units[0]
        row[: self._pairs] = rows.design(variance)[0, : self._pairs]
        cross = belief.cross(row)
        miss = rows.values - row @ belief.mean
        spread = max(float(row @ cross), 0.0) + rows.noise(variance)
        trust = run_offs.weigh(rows, miss, spread)
        allowance = outliers.allowance(trust, spread)
        belief.update(cross, miss[0], spread[0] + allowance[0])
        run_offs.append(trust, allowance / rows.units**2)
        self._steps_left = self._steps_left - 1 if trust[0] > _SURPRISE else 0

    def _step(self, rated: RatedSequence) -> None:
        model, belief = self.model, self.belief
        occasion = self.occasion(rated.pairs, rated.viewings, rated.passage, rated.audience)
        row = occasion.row
        for term, (amount, variance) in occasion.unmet.items():
            belief.add_term(term, variance)
            row[belief.columns[term]] = amount
        np.add.at(row, rated.pairs, model.response.weights(rated.viewings, len(rated.pairs)))

        gain = model.crowds.gain(rated.audience, rated.headcount)
        rating = model.scatter.clip(np.array([rated.value / gain]))
        cross = belief.cross(row)
        noise = model.noise(occasion.expected, len(rated.pairs)) + (rated.variance or 0.0) / gain**2
        miss, spread = rating - row @ belief.mean, np.array([max(float(row @ cross), 0.0) + noise])
        trust = model.scatter.trust(rating, miss, spread, model.wild_rate)
        allowance = outliers.allowance(trust, spread)
        belief.update(cross, miss[0], spread[0] + allowance[0])
        model.verdicts.append(np.array([occasion.expected]), trust, allowance)
        self._steps_left = self._steps_left - 1 if trust[0] > _SURPRISE else 0

    def _fitted_ratings(self) -> list[RatedSequence]:
        """Ratings that never differ, as from a dead microphone, must not overrule votes."""
        return self._recent if self._ratings_differ or not self._compared else []

    def _refit(self) -> None:
        steps = 1 + int(_REFIT_SHARE * (len(self._recent) + len(self._compared)))
        regression = self.model.fit(self._fitted_ratings(), self._compared)
        # A rating can bring three new terms, and a comparison five. The others come only once.
        terms = (5 if self._compared else 3) * steps + 3
        self.belief = regression.belief(self.model.columns, steps, terms)
        self._steps_left = steps

    def _settle(self) -> None:
        model, recent, compared = self.model, self._recent, self._compared
        model.fit(self._fitted_ratings(), compared)
        ratings = math.ceil(_KEPT * len(recent) / (len(recent) + len(compared)))
        comparisons = min(_KEPT - ratings, len(compared))
        oldest, oldest_compared = recent[:-ratings], compared[: len(compared) - comparisons]
        if len({rated.value for rated in oldest}) < 2:  # A dead microphone teaches nothing.
            oldest = []
        if oldest or oldest_compared:
            regression = model.regress(oldest, oldest_compared)
            for name in model.response.tunables.keys() & regression.terms.keys():
                model.response.tunables[name].settle(*regression.posterior(name))
            belief = regression.belief(model.columns, 0, 0)
            terms = self._lasting_terms(oldest)
            terms += [term for term in LASTING_TERMS if term in belief.columns]
            model.settle(belief.settle(self._pairs, terms), rated=bool(oldest))
        self._recent, self._compared = recent[-ratings:], compared[len(compared) - comparisons :]
        model.verdicts = model.verdicts[-ratings:]
        model.run_offs.keep(comparisons)
        self._steps_left = 0

    def _lasting_terms(self, oldest: Sequence[RatedSequence]) -> list[Term]:
        for rated in oldest:
            if rated.passage is not None:
                self._passages.pop(rated.passage, None)
                self._passages[rated.passage] = None
        self._passages = dict.fromkeys(list(self._passages)[-MOST_PASSAGES:])
        passages: list[Term] = [("passage", key) for key in self._passages]
        rated_ever = oldest or ("baseline", None) in self.model.columns
        return [("baseline", None), *passages] if rated_ever else passages
