"""Keeping the learner in step with the log.

The learner is only a cache. Each state of its belief has a name, which every request carries, so
a learner that has restarted or missed a rating refuses, and is then refitted from the log.
"""

import uuid
from dataclasses import replace

from pref_learning.history.evidence import evidence, is_ignored
from pref_learning.history.records import Audience, Performance
from pref_learning.history.study import parse_conditions
from pref_learning.learning import Observation, Pair
from pref_learning.learning.requests import LearnerSetup, SelectionRequest, Summary
from pref_learning.settings import Settings
from pref_learning.show.log_writer import LogWriter
from pref_learning.show.ports import Ports
from pref_learning.show.repertoire import Repertoire


class LearnerClient:
    def __init__(
        self, settings: Settings, ports: Ports, log_writer: LogWriter, repertoire: Repertoire
    ) -> None:
        self.summary = Summary()
        self._settings, self._ports = settings, ports
        self._log_writer, self._repertoire = log_writer, repertoire
        self._learners = {each.name: each.learner for each in parse_conditions(settings.conditions)}
        self._name = ""
        self._condition: str | None = None
        self._numbers: dict[Pair, int] = {}

    def learner_for(self, condition: str) -> str:
        return self._learners.get(condition, self._settings.learner)

    def forget(self) -> None:
        """The log has changed in a way that takes a refit."""
        self._condition = None

    def is_for(self, condition: str) -> bool:
        return self._condition == condition

    async def refit(self, condition: str) -> None:
        settings, repertoire = self._settings, self._repertoire
        hashes = {name: motion.content_hash for name, motion in repertoire.library.motions.items()}
        found = evidence(
            self._log_writer.store.read(),
            hashes,
            condition=condition,
            ignore_tags=settings.ignore_tags,
        )
        pairs = tuple(dict.fromkeys((*repertoire.pairs, *found.pairs)))
        features = {p.motion: repertoire.features(p.motion) for p in pairs if p.motion in hashes}
        length = len(next(iter(features.values())))
        retired = {name: row for name, row in found.features.items() if len(row) == length}
        seed = settings.seed if settings.seed >= 0 else self._log_writer.store.seed
        setup = LearnerSetup(
            self.learner_for(condition),
            settings.degradation,
            seed + len(found.observations),
            pairs,
            retired | features,
            found.observations,
        )
        # Set first, so that a discard during the wait is not overwritten after it.
        self._name, self._condition = uuid.uuid4().hex, condition
        self._numbers = {pair: number for number, pair in enumerate(pairs)}
        await self._ports.restore(self._name, setup)

    async def choose(self, request: SelectionRequest) -> tuple[Pair, ...]:
        return await self._ports.choose(self._name, request) if request.slots else ()

    async def observe(self, performance: Performance, audience: Audience) -> None:
        if not performance.pairs or is_ignored(audience.tag, self._settings.ignore_tags):
            return
        rating = performance.rating
        observation = Observation(
            tuple(Pair(pair.label, pair.motion) for pair in performance.pairs),
            rating.value if rating else None,
            variance=rating.variance if rating else None,
            passage=performance.passage,
            audience=audience.id,
            headcount=audience.headcount,
        )
        before, self._name = self._name, uuid.uuid4().hex
        await self._ports.observe(before, self._name, observation, self._numbers)

    async def summarise(self) -> Summary:
        """The preferences of the pairs that this script can use."""
        summary = await self._ports.summarise(self._name, list(self._repertoire.slots))
        usable = set(self._repertoire.pairs)
        shown = tuple(each for each in summary.preferences if each.pair in usable)
        self.summary = replace(summary, preferences=shown)
        return self.summary

    async def score(self) -> float:
        """How good the favourites are, by the simulated audience's hidden values."""
        if self.learner_for(self._condition or "") == "random":
            return 0.0  # It has no favourites, and random gestures are the scale's zero.
        means = {each.pair: each.mean for each in self.summary.preferences}
        slots = self._repertoire.slots
        favourites = [max(slot, key=means.__getitem__) for slot in slots]
        return await self._ports.score(self._log_writer.store.seed, slots, favourites)
