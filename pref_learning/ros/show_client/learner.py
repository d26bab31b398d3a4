"""Requests to the learner's node."""

from collections.abc import Mapping, Sequence
from typing import Any

from pref_learning import msg, srv
from pref_learning.common.waiting import InterruptionError
from pref_learning.errors import ShowError
from pref_learning.learning import Observation, Pair, RunOffObservation
from pref_learning.learning.requests import (
    LearnerSetup,
    RunOffRequest,
    SelectionRequest,
    Slot,
    Summary,
)
from pref_learning.ros.clients import Service
from pref_learning.ros.convert.learning import (
    observation_message,
    rivals_from,
    slots_message,
    summary_from,
)
from pref_learning.ros.convert.records import floats, from_messages, to_messages
from pref_learning.ros.node import ShowNode

_OWN_FAILURE = "learner '"
"""How the learner's node begins an error of the learner's own code, which no refit would mend."""


class LearnerService(Service):
    def __init__(self, node: ShowNode, kind: Any, name: str) -> None:
        super().__init__(node, kind, "mak_learner", name)

    async def __call__(self, extra_time: float = 0.0, /, **fields: Any) -> Any:
        try:
            return await super().__call__(extra_time, **fields)
        except InterruptionError as error:
            if str(error).startswith(_OWN_FAILURE):
                raise ShowError(str(error)) from None
            raise


class LearnerNodeClient:
    def __init__(self, node: ShowNode) -> None:
        self._restore = LearnerService(node, srv.Restore, "restore")
        self._choose = LearnerService(node, srv.Choose, "choose")
        self._observe = LearnerService(node, srv.Observe, "observe")
        self._summarise = LearnerService(node, srv.Summarise, "summarise")
        self._choose_run_off = LearnerService(node, srv.ChooseRunOff, "choose_run_off")

    async def restore(self, belief: str, setup: LearnerSetup) -> None:
        numbers = {pair: number for number, pair in enumerate(setup.pairs)}
        await self._restore(
            len(setup.observations) / 300 + len(setup.pairs) / 100,
            belief=belief,
            learner=setup.learner,
            degradation=float(setup.degradation),
            seed=setup.seed,
            pairs=to_messages(msg.Pair, setup.pairs),
            features=[
                msg.Features(motion=name, values=floats(values))
                for name, values in setup.features.items()
            ],
            observations=[observation_message(o, numbers) for o in setup.observations],
        )

    async def choose(self, belief: str, request: SelectionRequest) -> tuple[Pair, ...]:
        chosen = await self._choose(
            len(request.slots) / 10,
            belief=belief,
            slots=slots_message(request.slots),
            audience=request.audience,
            headcount=request.headcount or 0,
            goal=request.goal,
            favourites_only=request.favourites_only,
            varied=request.varied,
        )
        return from_messages(Pair, chosen.sequence)

    async def choose_run_off(self, belief: str, request: RunOffRequest) -> tuple[Pair, Pair] | None:
        chosen = await self._choose_run_off(
            len(request.slots) / 100,
            belief=belief,
            slots=slots_message(request.slots),
            audience=request.audience,
            headcount=request.headcount or 0,
        )
        return rivals_from(chosen.rivals)

    async def observe(
        self,
        belief: str,
        next_belief: str,
        observation: Observation | RunOffObservation,
        pairs: Mapping[Pair, int],
    ) -> None:
        message = observation_message(observation, pairs)
        await self._observe(belief=belief, next_belief=next_belief, observation=message)

    async def summarise(
        self, belief: str, slots: Sequence[Slot], playable: Sequence[Pair]
    ) -> Summary:
        answer = await self._summarise(
            belief=belief, slots=slots_message(slots), playable=to_messages(msg.Pair, playable)
        )
        return summary_from(answer.preferences)
