"""Serves the learner. It answers only about the belief that the caller expects it to have."""

from collections.abc import Sequence

from pref_learning.errors import UserError
from pref_learning.learning import Learner, Observation, Pair, create_learner
from pref_learning.learning.requests import LearnerSetup, SelectionRequest, Slot, Summary


class LearnerServer:
    def __init__(self) -> None:
        self._learner: Learner | None = None
        self._belief = self._audience = ""

    def restore(self, belief: str, setup: LearnerSetup) -> None:
        learns_scale = setup.learner == "mak-plus"
        learner = create_learner(
            setup.learner,
            setup.pairs,
            degradation=setup.degradation or (None if learns_scale else 1.0),
            features=setup.features,
            seed=setup.seed,
            max_ratings=None,
            **({"noise_variance": None} if learns_scale else {}),
        )
        learner.replay(setup.observations)
        self._learner, self._belief = learner, belief
        self._audience = setup.observations[-1].audience if setup.observations else ""

    def pairs(self, belief: str) -> tuple[Pair, ...]:
        return self._at(belief).pairs

    def choose(self, belief: str, request: SelectionRequest) -> tuple[Pair, ...]:
        learner = self._seated(belief, request.audience, request.headcount)
        learner.goal = request.goal
        choose = learner.best if request.favourites_only else learner.select
        return choose(request.slots, varied=request.varied)

    def observe(self, belief: str, next_belief: str, seen: Observation) -> None:
        learner = self._seated(belief, seen.audience, seen.headcount)
        learner.observe(seen.sequence, seen.rating, variance=seen.variance, passage=seen.passage)
        self._belief = next_belief

    def summarise(self, belief: str, slots: Sequence[Slot]) -> Summary:
        learner = self._at(belief)
        needed = learner.ratings_needed(slots) if slots else 0
        return Summary(tuple(learner.preferences()), needed == 0, needed)

    def _at(self, belief: str) -> Learner:
        if self._learner is None or belief != self._belief:
            raise UserError("the learner is out of step with the log, and will be refitted")
        return self._learner

    def _seated(self, belief: str, audience: str, headcount: int | None) -> Learner:
        learner = self._at(belief)
        if audience != self._audience:
            learner.new_audience(headcount)
            self._audience = audience
        return learner
