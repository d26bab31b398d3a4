"""Serves the learner. It answers only about the belief that the caller expects it to have."""

from collections.abc import Sequence

from pref_learning.errors import UserError
from pref_learning.learning import Learner, Observation, Pair, create_learner
from pref_learning.learning.requests import Grounds, Question, Slot, Summary


class LearningDesk:
    def __init__(self) -> None:
        self._learner: Learner | None = None
        self._belief = self._audience = ""

    def restore(self, belief: str, grounds: Grounds) -> None:
        learns_scale = grounds.learner == "mak-plus"
        learner = create_learner(
            grounds.learner,
            grounds.pairs,
            degradation=grounds.degradation or (None if learns_scale else 1.0),
            features=grounds.features,
            seed=grounds.seed,
            max_ratings=None,
            **({"noise_variance": None} if learns_scale else {}),
        )
        learner.replay(grounds.observations)
        self._learner, self._belief = learner, belief
        self._audience = grounds.observations[-1].audience if grounds.observations else ""

    def pairs(self, belief: str) -> tuple[Pair, ...]:
        return self._at(belief).pairs

    def choose(self, belief: str, question: Question) -> tuple[Pair, ...]:
        learner = self._seated(belief, question.audience, question.headcount)
        learner.goal = question.goal
        choose = learner.best if question.favourites_only else learner.select
        return choose(question.slots, varied=question.varied)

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
