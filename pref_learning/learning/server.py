"""Serves the learner. It answers only about the belief that the caller expects it to have.

A learner may be another package's code, so its answers are checked and its exceptions caught.
"""

import math
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from pref_learning.errors import UserError
from pref_learning.learning.create import create_learner, one_line
from pref_learning.learning.learner import Learner, LearnerError
from pref_learning.learning.records import Observation, Pair, Preference, RunOffObservation
from pref_learning.learning.requests import (
    LearnerSetup,
    RunOffRequest,
    SelectionRequest,
    Slot,
    Summary,
)


class LearnerServer:
    def __init__(self) -> None:
        self._learner: Learner | None = None
        self._name = self._belief = self._audience = ""

    def restore(self, belief: str, setup: LearnerSetup) -> None:
        self._learner, self._name = None, setup.learner
        learner = create_learner(
            setup.learner,
            setup.pairs,
            degradation=setup.degradation or None,
            features=setup.features,
            seed=setup.seed,
            max_ratings=None,
        )
        with self._guarded():
            learner.start_from(setup.head_start)
            learner.replay(setup.observations)
        self._learner, self._belief = learner, belief
        self._audience = setup.observations[-1].audience if setup.observations else ""

    def pairs(self, belief: str) -> tuple[Pair, ...]:
        return self._at(belief).pairs

    def choose(self, belief: str, request: SelectionRequest) -> tuple[Pair, ...]:
        with self._guarded():
            learner = self._for_audience(belief, request.audience, request.headcount)
            learner.goal = request.goal
            choose = learner.best if request.favourites_only else learner.select
            chosen = tuple(choose(request.slots, varied=request.varied))
            if not all(pair in slot for pair, slot in zip(chosen, request.slots, strict=True)):
                raise ValueError("it chose a pair that its slot does not offer")
            return tuple(Pair(*pair) for pair in chosen)

    def choose_run_off(self, belief: str, request: RunOffRequest) -> tuple[Pair, Pair] | None:
        with self._guarded():
            learner = self._for_audience(belief, request.audience, request.headcount)
            rivals = learner.select_run_off(request.slots)
            if rivals is None:
                return None
            first, second = (Pair(*pair) for pair in rivals)
            offered = any(first in slot and second in slot for slot in request.slots)
            if not offered or first == second or first.label != second.label:
                raise ValueError("its run-off is not two motions of one label from one slot")
            return first, second

    def observe(self, belief: str, next_belief: str, seen: Observation | RunOffObservation) -> None:
        with self._guarded():
            learner = self._for_audience(belief, seen.audience, seen.headcount)
            if isinstance(seen, RunOffObservation):
                learner.observe_run_off(
                    seen.first, seen.second, applause=seen.applause, votes=seen.votes
                )
            else:
                learner.observe(
                    seen.sequence, seen.rating, variance=seen.variance, passage=seen.passage
                )
        self._belief = next_belief

    def summarise(
        self, belief: str, slots: Sequence[Slot], playable: Collection[Pair] | None = None
    ) -> Summary:
        """The belief. With `playable`, no other pair has a chance of being its label's best."""
        with self._guarded():
            learner = self._at(belief)
            needed = learner.ratings_needed(slots) if slots else 0
            preferences = tuple(learner.preferences())
            if tuple(each.pair for each in preferences) != learner.pairs or not all(
                math.isfinite(each.mean + each.low + each.high)
                and 0 <= each.best_probability <= 1
                and each.viewings >= 0
                for each in preferences
            ):
                raise ValueError("its preferences are not finite numbers for each of its pairs")
            if playable is not None:
                preferences = _among_playable(learner, preferences, set(playable))
            return Summary(preferences, needed == 0, None if needed is None else int(needed))

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except UserError:
            raise
        except (Exception, SystemExit) as error:
            self._learner = None  # It may be half updated.
            raise LearnerError(f"learner {self._name!r} failed: {one_line(error)}") from error

    def _at(self, belief: str) -> Learner:
        if self._learner is None or belief != self._belief:
            raise UserError("the learner is out of step with the log, and will be refitted")
        return self._learner

    def _for_audience(self, belief: str, audience: str, headcount: int | None) -> Learner:
        learner = self._at(belief)
        if audience != self._audience:
            learner.new_audience(headcount)
            self._audience = audience
        return learner


def _among_playable(
    learner: Learner, preferences: Sequence[Preference], playable: set[Pair]
) -> tuple[Preference, ...]:
    """The preferences, ranked again in each label that has lost a motion to a ban or an edit."""
    reduced = {each.pair.label for each in preferences if each.pair not in playable}
    rivals = [pair for pair in playable if pair.label in reduced]
    again = {each.pair: each for each in learner.preferences(among=rivals)} if rivals else {}
    return tuple(
        again.get(each.pair, each) if each.pair in playable else replace(each, best_probability=0.0)
        for each in preferences
    )
