"""The default learner: MAK with its full covariance, a model of the crowd, and directed choice."""

from collections.abc import Collection, Hashable, Iterable, Sequence
from functools import partial
from typing import Any

import numpy as np

from pref_learning.common.arrays import Floats, Integers
from pref_learning.learning.feedback import Feedback, RatedRunOff, RatedSequence
from pref_learning.learning.learner import Learner
from pref_learning.learning.plus import choice, stopping
from pref_learning.learning.plus.comparisons import oddity
from pref_learning.learning.plus.duels import best_run_off
from pref_learning.learning.plus.online_fit import MOST_PASSAGES, Occasion, OnlineFit
from pref_learning.learning.plus.prior import Kinship
from pref_learning.learning.plus.regret import Regret, leader_duels
from pref_learning.learning.plus.search import Landscape
from pref_learning.learning.plus.strength import MOST_PAIRS, Strength
from pref_learning.learning.plus.threads import one_thread
from pref_learning.learning.records import Pair, Preference
from pref_learning.learning.sequences import best_path

_LONG_RUN = 5.0
"""The ratings for each pair beyond which a performer starts to value learning more."""


class MakPlus(Learner):
    """Needs no tuning: the scale of the ratings, their noise and the crowds are all learned."""

    def __init__(self, pairs: Iterable[Pair], **options: Any) -> None:
        super().__init__(pairs, **options)
        self._fit = OnlineFit(Kinship(self._catalogue, self.options.features or {}), self.options)
        self._label_feedback = np.zeros(self._catalogue.labels.max() + 1, dtype=np.intp)
        self._passages: dict[bytes, Hashable] = {}
        """The key that came with each run of labels, since `select` is not told the passage."""
        self._feedback = 0
        self._last_strength: tuple[int, Strength] | None = None
        self._last_regret: tuple[Hashable, Regret] | None = None

    @property
    def degradation(self) -> float:
        return self._fit.model.response.degradation

    @one_thread()
    def preferences(self, among: Collection[Pair] | None = None) -> list[Preference]:
        return super().preferences(among)

    def expected_rating(self, sequence: Sequence[Pair]) -> float:
        return self._occasion(self._catalogue.sequence(sequence)).expected

    def learn(self, rated: RatedSequence) -> None:
        self.learn_batch([rated])

    def learn_run_off(self, run_off: RatedRunOff) -> None:
        self.learn_batch([run_off])

    @one_thread()
    def learn_batch(self, batch: Sequence[Feedback]) -> None:
        self._fit.take(batch)
        self._feedback += len(batch)
        for item in batch:
            labels = self._catalogue.labels[item.pairs]
            self._label_feedback[labels] += 1
            if isinstance(item, RatedSequence):
                self._passages[labels.tobytes()] = item.passage
                if len(self._passages) > MOST_PASSAGES:
                    del self._passages[next(iter(self._passages))]

    @one_thread()
    def rivals(self, groups: list[tuple[Integers, int]]) -> tuple[int, int] | None:
        if self.satisfied([group for group, count in groups for _ in range(count)], varied=False):
            return None
        belief, spread = self._fit.belief, self._fit.model.spread
        return best_run_off(belief, groups, self._run_off_noise, self._last_asked, spread)

    def _run_off_noise(self, rivals: Integers) -> tuple[Floats, Floats]:
        model = self._fit.model
        asked, odd = self._asked[rivals], oddity(self._headcount)
        return model.run_offs.next_noise(model.variances.of, asked, odd)

    @one_thread()
    def effect_probability(self) -> float:
        return self._strength().effect_probability

    def _best_chances(self, table: Integers, means: Floats, blocks: Floats) -> Floats:
        prior = self._fit.model.taste().within_labels()
        prior_blocks = prior.between(table[:, :, None], table[:, None, :])
        return self._strength().best_chances(means, blocks, prior_blocks)

    def _strength(self) -> Strength:
        fit, labels, viewings = self._fit, self._catalogue.labels, self._all_viewings
        if self._last_strength is None or self._last_strength[0] != viewings.sum():
            most_seen = np.lexsort((-viewings, labels, -self._label_feedback[labels]))[:MOST_PAIRS]
            # A stated noise counts as further evidence of the noise.
            rows = fit.rows + (8 if self.options.noise_variance else 2)
            prior_block = fit.model.taste().within_labels().between(most_seen[:, None], most_seen)
            # A shared gain would excuse a misfit just as more noise does, and so count it twice.
            means, block = fit.belief.mean[most_seen], fit.blocks_at_fitted_scale(most_seen)
            strength = Strength.of(means, block, prior_block, labels[most_seen], rows)
            self._last_strength = int(viewings.sum()), strength
        return self._last_strength[1]

    def values(self) -> Floats:
        return self._fit.belief.mean[: len(self.pairs)]

    def covariances(self, table: Integers) -> Floats:
        return self._fit.belief.blocks(table)

    def satisfied(self, slots: list[Integers], varied: bool) -> bool:
        ratings, pairs = self._effort(slots)
        regret = self._relative_regret(slots, varied, ratings / pairs)
        return self._fit.informed and bool(regret <= stopping.tolerance(ratings / pairs))

    def forecast(self, slots: list[Integers]) -> int | None:
        ratings, pairs = self._effort(slots)
        if not self._fit.informed:
            return None
        regret = self._relative_regret(slots, varied=False, effort=ratings / pairs)
        return stopping.forecast(regret, ratings, pairs)

    def _relative_regret(self, slots: list[Integers], varied: bool, effort: float) -> float:
        """The expected regret for each slot with a choice, in spreads. Effort is ratings a pair."""
        choices = sum(len(slot) > 1 for slot in slots)
        regret = self._regret(slots, varied).expected_regret()
        if self.degradation < 1 and effort > stopping.THOROUGH:
            # Boredom wears each leader down to a tie, for ever. Knowing the taste must then do.
            fresh = self._duels(slots, varied, np.ones(len(self.pairs)))
            regret = min(regret, fresh.expected_regret())
        return regret / (self._fit.model.spread * choices)

    def _effort(self, slots: list[Integers]) -> tuple[float, int]:
        """How many ratings have gone into these slots, and how many pairs they hold."""
        pairs = np.unique(np.concatenate(slots))
        labels = np.unique(self._catalogue.labels[pairs])
        at_once = min(self._fit.model.response.typical_slots, len(labels))
        return min(self._label_feedback[labels].sum() / at_once, self._feedback), len(pairs)

    def _regret(self, slots: list[Integers], varied: bool) -> Regret:
        moment = (int(self._all_viewings.sum()), self._audience)
        key = (moment, varied, *(slot.tobytes() for slot in slots))
        if self._last_regret is None or self._last_regret[0] != key:
            self._last_regret = key, self._duels(slots, varied, self._freshness())
        return self._last_regret[1]

    @one_thread()
    def _duels(self, slots: list[Integers], varied: bool, freshness: Floats) -> Regret:
        # A varied sequence alternates between the two best motions of a label.
        places, resolution = 1 + varied, 1e-9 * self._fit.model.spread
        return leader_duels(self._fit.belief, slots, freshness, places, resolution)

    @one_thread()
    def explore(self, slots: list[Integers], varied: bool) -> Sequence[int]:
        goal, regret = choice.GOALS[self._goal], self._regret(slots, varied)
        motions = self._catalogue.motions if varied else None
        values = self.values() * self._freshness()
        luck = np.zeros(len(values))
        luck[regret.rivals] = regret.deviations * self.rng.standard_normal(len(regret.rivals))
        crowded = len({slot.tobytes() for slot in slots}) > choice.MOST_CANDIDATES
        draws = values + luck * (1.0 if crowded else goal.daring)
        start = np.array(best_path(slots, [draws[slot] for slot in slots], motions))
        if crowded:
            return [int(pair) for pair in start]

        slots = choice.shortlist(slots, start, values, values + np.abs(luck))
        candidates = np.unique(np.concatenate(slots))
        found = self._landscape(slots, candidates, start, regret).climb(
            [candidates.searchsorted(slot) for slot in slots],
            candidates.searchsorted(start),
            None if motions is None else motions[candidates],
        )
        return [int(pair) for pair in candidates[found]]

    def _landscape(
        self, slots: list[Integers], candidates: Integers, start: Integers, regret: Regret
    ) -> Landscape:
        goal, model = choice.GOALS[self._goal], self._fit.model
        freshness, occasion = self._freshness(), self._occasion(start)
        values, share = self.values() * freshness, float(model.response.share(len(slots)))
        rest = occasion.expected - share * values[start].sum()
        ratings, pairs = self._effort(slots)
        situation = choice.Situation(
            slots=len(slots),
            spread=model.spread,
            share=share,
            typical_noise=float(model.noise(occasion.expected, len(slots))),
            noise=lambda value: model.noise(rest + share * value, len(slots)),
            patience=max(ratings / (_LONG_RUN * pairs), 1.0),
        )
        weights, urgencies = share * freshness[candidates], regret.urgencies(goal.caution)
        forms = choice.quadratic_forms(
            self._fit.belief, candidates, weights, occasion, regret, urgencies / share**2
        )
        return Landscape(
            values[candidates], self.degradation, forms, partial(goal.merit, situation)
        )

    def _occasion(self, pairs: Integers) -> Occasion:
        passage = self._passages.get(self._catalogue.labels[pairs].tobytes())
        return self._fit.occasion(pairs, self._viewings_before(pairs), passage, self._audience)
