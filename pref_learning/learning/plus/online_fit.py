"""Keeps the belief up to date, in time and memory that do not grow with the ratings.

Each rating is one Kalman step. Now and then, and after any surprise, the model is fitted again
to the recent ratings. When those fill their window, the oldest are settled into the prior.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

import numpy as np

from pref_learning.common.arrays import Floats, Integers
from pref_learning.learning.feedback import RatedSequence
from pref_learning.learning.options import Options
from pref_learning.learning.plus import outliers
from pref_learning.learning.plus.belief import Belief, Term
from pref_learning.learning.plus.model import RatingModel
from pref_learning.learning.plus.prior import Kinship

WINDOW = 256
_KEPT = 64
"""The ratings that stay in the window when the others are settled."""
MOST_PASSAGES = 512
"""The appeal of a passage is forgotten when this many others have been played since."""
_REFIT_SHARE = 0.1
"""The model is fitted again when the window has grown by this share."""
_SURPRISE = 0.7
"""Or when a rating is trusted less than this."""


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
        self.informed = False
        """Whether ratings have ever differed. Until then they say nothing of their own scale."""
        self._pairs = len(kinship.labels)
        self._recent: list[RatedSequence] = []
        self._steps_left = 0
        self._passages: dict[Hashable, None] = {}

    def take(self, batch: Sequence[RatedSequence]) -> None:
        for rated in batch:
            if len(self._recent) == WINDOW:
                self._settle()
            self._recent.append(rated)
            self.model.crowds.meet(rated)
            self.informed |= rated.value != self._recent[0].value
            if len(batch) == 1 and self._steps_left:
                self._step(rated)
            else:
                self._steps_left = 0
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
        noise = model.noise(occasion.expected) + (rated.variance or 0.0) / gain**2
        miss, spread = rating - row @ belief.mean, np.array([max(float(row @ cross), 0.0) + noise])
        trust = model.scatter.trust(rating, miss, spread, model.wild_rate)
        allowance = outliers.allowance(trust, spread)
        belief.update(cross, miss[0], spread[0] + allowance[0])
        model.verdicts.append(np.array([occasion.expected]), trust, allowance)
        self._steps_left = self._steps_left - 1 if trust[0] > _SURPRISE else 0

    def _refit(self) -> None:
        steps = self._steps_left = 1 + int(_REFIT_SHARE * len(self._recent))
        regression = self.model.fit(self._recent)
        # A rating can bring a new passage, offset and gain; the other terms come only once.
        self.belief = regression.belief(self.model.columns, steps, 3 * steps + 3)

    def _settle(self) -> None:
        model, oldest = self.model, self._recent[:-_KEPT]
        model.fit(self._recent)
        if len({rated.value for rated in oldest}) > 1:  # A dead microphone teaches nothing.
            regression = model.regress(oldest)
            for name in model.response.tunables.keys() & regression.terms.keys():
                model.response.tunables[name].settle(*regression.posterior(name))
            belief = regression.belief(model.columns, 0, 0)
            model.settled = belief.settle(self._pairs, self._lasting_terms(oldest))
            model.crowds.anchor()
        self._recent = self._recent[-_KEPT:]
        model.verdicts = model.verdicts[-_KEPT:]
        self._steps_left = 0

    def _lasting_terms(self, oldest: Sequence[RatedSequence]) -> list[Term]:
        for rated in oldest:
            if rated.passage is not None:
                self._passages.pop(rated.passage, None)
                self._passages[rated.passage] = None
        self._passages = dict.fromkeys(list(self._passages)[-MOST_PASSAGES:])
        return [("baseline", None), *(("passage", key) for key in self._passages)]
