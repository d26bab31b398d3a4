"""The default learner: MAK with its full covariance, a model of the crowd, and directed choice."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any

import numpy as np
from threadpoolctl import ThreadpoolController

from pref_learning.common.arrays import Floats, Integers
from pref_learning.learning.feedback import Feedback, RatedClips, RatedRunOff, RatedSequence
from pref_learning.learning.learner import Learner
from pref_learning.learning.plus import regret
from pref_learning.learning.plus.belief import Belief
from pref_learning.learning.plus.measurements import Tabulator, clap_noise, vote_noise
from pref_learning.learning.plus.model import Equations
from pref_learning.learning.plus.prior import PairTraits
from pref_learning.learning.plus.run_off_choice import best_run_off
from pref_learning.learning.plus.sequence_choice import MERITS, NextRating, SequenceSearch
from pref_learning.learning.plus.tracking import Tracker
from pref_learning.learning.ranking import Estimates, centre_covariances
from pref_learning.learning.records import HeadStart, Pair

MOST_PAIRS_AS_EVIDENCE = 200
"""Whether gestures matter is judged from this many of the most played, as it costs their cube."""
CAUTION = 4.5
"""Widens what is reported about real crowds, whose likings are not normal: the best lie close.

That misleads most where prior and evidence weigh alike. So in a direction where a share u of the
prior variance is left, the variance is widened by this many times u (1 - u) of itself.
"""
_RECENT_RUN_OFFS = 4
"""The next run-off is expected to bring as much applause and as many votes as this many did."""
_EFFORT_TO_CHECK_CLIPS = 1.0
"""Results for each pair that the room must give before a survey's word is enough to stop."""
_NEXT_TO_NONE = 1e-3
"""Stands for no applause or no voters, where a variance would otherwise be infinite."""
_WORTH_OF_A_GUESS, _WORTH_OF_A_STATED_NOISE = 2, 8
"""How many measurements of the noise the hyperprior is worth, without and with `noise_variance`."""


@contextmanager
def one_thread() -> Iterator[None]:
    """Keep linear algebra on one thread.

    NumPy and SciPy each bring a pool of BLAS threads that spin while they wait. On a learner's
    small matrices the two pools fight for the cores, and a step takes many times longer.
    """
    with _blas_pools().limit(limits=1):
        yield


@cache
def _blas_pools() -> ThreadpoolController:
    return ThreadpoolController().select(user_api="blas")


class MakPlus(Learner):
    """Needs no tuning: the scale of the ratings, their noise and the crowds are all learned."""

    def __init__(self, pairs: Iterable[Pair], **options: Any) -> None:
        super().__init__(pairs, **options)
        labels = self._catalogue.labels
        self._tabulator = Tabulator(labels)
        self._tracker = Tracker(
            PairTraits(self._catalogue, self.options.features or {}), self.options
        )
        self._feedback = 0
        self._feedback_by_label = np.zeros(labels.max() + 1, dtype=np.intp)
        self._surveyed = np.zeros(len(labels), dtype=bool)
        self._head_start = HeadStart()
        self._recent_run_offs: list[RatedRunOff] = []
        self._last_contests: tuple[Hashable, regret.Contests] | None = None

    # Learning

    def start_from(self, head_start: HeadStart) -> None:
        super().start_from(head_start)
        self._head_start = head_start

    def learn(self, rated: RatedSequence) -> None:
        self.learn_batch([rated])

    def learn_run_off(self, run_off: RatedRunOff) -> None:
        self.learn_batch([run_off])

    @one_thread()
    def learn_batch(self, batch: Sequence[Feedback]) -> None:
        self._tracker.take(self._tabulator.tabulate(batch))
        if isinstance(batch[0], RatedClips):
            # A survey spends none of the audiences' patience, so it is no reason to stop asking.
            self._surveyed[np.concatenate([item.pairs for item in batch])] = True
            return
        self._feedback += len(batch)
        labels = self._catalogue.labels[np.concatenate([item.pairs for item in batch])]
        items = np.repeat(np.arange(len(batch)), [len(item.pairs) for item in batch])
        count = len(self._feedback_by_label)
        once_for_each_item = np.unique(items * count + labels) % count
        self._feedback_by_label += np.bincount(once_for_each_item, minlength=count)
        run_offs = [item for item in batch if isinstance(item, RatedRunOff)]
        self._recent_run_offs = (self._recent_run_offs + run_offs)[-_RECENT_RUN_OFFS:]

    # What is believed

    @property
    def _belief(self) -> Belief:
        return self._tracker.belief_for(self._audience)

    @property
    def degradation(self) -> float:
        return self._tracker.fit.model.degradation(self._belief.mean)

    def values(self) -> Floats:
        return self._belief.values

    def covariances(self, table: Integers) -> Floats:
        return self._belief.covariances(table)

    def expected_rating(self, sequence: Sequence[Pair]) -> float:
        return float(self._equation_of(self._catalogue.sequence(sequence)).expected[0])

    @one_thread()
    def effect_probability(self) -> float:
        labels = self._catalogue.labels
        feedback = self._feedback_by_label + np.bincount(labels, self._surveyed)
        most_played = np.lexsort((-self._all_viewings, labels, -feedback[labels]))
        known = _WORTH_OF_A_STATED_NOISE if self.options.noise_variance else _WORTH_OF_A_GUESS
        measurements = self._tracker.rows_used + known
        found = self._belief.effect_probability(most_played[:MOST_PAIRS_AS_EVIDENCE], measurements)
        # Clips leave doubt about which motions the room will like, not whether it has a taste.
        return max(found, self._head_start.effect_probability)

    def taste_changes(self) -> tuple[int, ...]:
        return self._tracker.changed_at

    def _reported_belief(self) -> Estimates:
        """The belief, mixed with the chance that gestures make no difference at all.

        The mixture is replaced with one normal distribution, from which the means, the intervals
        and the chances of being best are all taken. So they cannot contradict one another.
        """
        effect, leads = self.effect_probability(), self._catalogue.centred(self.values())

        tastes = self._belief.prior.tastes_only()
        caution = CAUTION if self._tracker.fit.model.scales.only_audience is None else 0.0
        # A survey's rows state their own doubt.
        caution *= 1 - len(self._head_start.leads) / max(self._tracker.rows_used, 1)

        def covariances(table: Integers) -> Floats:
            blocks = centre_covariances(self.covariances(table))
            prior = centre_covariances(tastes.between(table[:, :, None], table[:, None, :]))
            unknown = np.linalg.pinv(prior, 1e-9, hermitian=True) @ blocks
            widening = caution * blocks @ (unknown - unknown @ unknown)
            between = leads[table][:, :, None] * leads[table][:, None, :]
            return np.asarray(blocks + widening + effect * (1 - effect) * between)

        return Estimates(effect * leads, covariances)

    def _equation_of(self, pairs: Integers) -> Equations:
        """The equation that a rating of these pairs would have, if they were played now."""
        passage = self._tabulator.passage_last_played_as(pairs)
        viewings = self._viewings_before(pairs)
        rated = RatedSequence(pairs, viewings, 0.0, None, passage, self._audience, self._headcount)
        return self._tracker.equations(self._tabulator.tabulate([rated]))

    # What to show

    @one_thread()
    def explore(self, slots: list[Integers], varied: bool) -> Sequence[int]:
        belief, scales = self._belief, self._tracker.fit.model.scales
        equation = self._equation_of(np.array(self._best(slots, varied)))
        other_terms = equation.dense_design(belief.prior)[0]
        other_terms[: len(self.pairs)] = 0
        ratings, pairs = self._effort(slots)
        rating = NextRating(
            other_terms,
            gesture_weight=float(scales.gesture_weights(np.array([len(slots)]))[0]),
            noise=float(equation.noise(belief.prior)[0]),
            effort=ratings / pairs,
        )
        search = SequenceSearch(
            belief,
            self._contests(slots, varied),
            rating,
            MERITS[self._goal],
            self._freshness(),
            self.degradation,
            self._catalogue.motions if varied else None,
        )
        return search.choose(slots, self.rng)

    @one_thread()
    def rivals(self, groups: list[tuple[Integers, int]]) -> tuple[int, int] | None:
        if self.satisfied([group for group, slots in groups for _ in range(slots)], varied=False):
            return None
        return best_run_off(self._belief, groups, self._run_off_noise, self._last_asked)

    def _run_off_noise(self, rivals: Integers) -> tuple[Floats, Floats]:
        """The variance of a run-off's measure of the rivals' difference, and of their mean."""
        scales, of = self._tracker.fit.model.scales, self._belief.prior.variances
        asked, recent = self._asked[rivals].mean(axis=-1), self._recent_run_offs
        clapped, voters = 1.0, 0.0
        if recent:
            clapped = sum(each.applause is not None for each in recent) / len(recent)
            voters = sum(sum(each.votes or ()) for each in recent) / len(recent)
        claps = of["clap noise"] * scales.clap_unit**2 * clap_noise(self._headcount, asked)
        claps /= max(clapped, _NEXT_TO_NONE)
        votes = scales.vote_unit**2 * vote_noise(max(voters, _NEXT_TO_NONE), asked)
        return 1 / (1 / claps + 1 / votes), claps / 4

    # When to stop

    def satisfied(self, slots: list[Integers], varied: bool) -> bool:
        if not self._tracker.is_informed:
            return False
        ratings, pairs = self._effort(slots)
        effort = ratings / pairs
        if effort < _EFFORT_TO_CHECK_CLIPS and self._surveyed[np.concatenate(slots)].any():
            return False
        return bool(self._relative_regret(slots, varied, effort) <= regret.tolerance(effort))

    def forecast(self, slots: list[Integers]) -> int | None:
        if not self._tracker.is_informed:
            return None
        ratings, pairs = self._effort(slots)
        left = self._relative_regret(slots, varied=False, effort=ratings / pairs)
        return regret.ratings_to_tolerance(left, ratings, pairs)

    def _relative_regret(self, slots: list[Integers], varied: bool, effort: float) -> float:
        """The expected regret for each slot that has a choice, in spreads of taste."""
        left = self._contests(slots, varied).expected_regret()
        if self.degradation < 1 and effort > regret.THOROUGH_EFFORT:
            # Boredom wears each leader down to a tie, for ever. Knowing the taste must then do.
            fresh = np.ones(len(self.pairs))
            unbored = regret.find_contests(self._belief, slots, fresh, places=2 if varied else 1)
            left = min(left, unbored.expected_regret())
        choices = sum(len(slot) > 1 for slot in slots)
        return left / (self._belief.prior.taste_spread * choices)

    def _effort(self, slots: list[Integers]) -> tuple[float, int]:
        """The ratings and run-offs that have gone into these slots, and the pairs they hold."""
        pairs = np.unique(np.concatenate(slots))
        labels = np.unique(self._catalogue.labels[pairs])
        labels_at_once = min(self._tracker.fit.model.scales.typical_length, len(labels))
        ratings = self._feedback_by_label[labels].sum() / labels_at_once
        return min(ratings, self._feedback), len(pairs)

    def _contests(self, slots: list[Integers], varied: bool) -> regret.Contests:
        """The last answer is kept, because `select` needs it both to stop and to explore."""
        moment = int(self._all_viewings.sum()), self._audience
        question = moment, varied, tuple(slot.tobytes() for slot in slots)
        if self._last_contests is None or self._last_contests[0] != question:
            # A varied sequence alternates between the two best motions of a label.
            places = 2 if varied else 1
            contests = regret.find_contests(self._belief, slots, self._freshness(), places)
            self._last_contests = question, contests
        return self._last_contests[1]
