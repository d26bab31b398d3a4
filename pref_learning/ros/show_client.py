"""The director's requests, carried over ROS. `show/ports.py` says what each one means."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any

from pref_learning import action, msg, srv
from pref_learning.common.rating import Rating
from pref_learning.common.waiting import Deadline, InterruptionError, sleep, until
from pref_learning.errors import InputError
from pref_learning.execution.requests import Candidates, ExecutionResult, PlanSummary, Timing
from pref_learning.execution.tracking_monitor import TrackingError
from pref_learning.labels.script import Passage, Script
from pref_learning.learning import Observation, Pair
from pref_learning.learning.requests import LearnerSetup, SelectionRequest, Slot, Summary
from pref_learning.motion.library import Library
from pref_learning.ros.clients import Action, Service
from pref_learning.ros.convert.learning import (
    observation_message,
    pairs_from,
    pairs_message,
    slots_message,
    summary_from,
)
from pref_learning.ros.convert.library import library_from
from pref_learning.ros.convert.numbers import floats, to_stamp
from pref_learning.ros.convert.plan import (
    candidates_from,
    candidates_message,
    gestures_from,
    pauses_from,
    pauses_message,
    timing_from,
    timing_message,
)
from pref_learning.ros.convert.rating import RATING_KEPT, rating_from
from pref_learning.ros.convert.script import passage_from, passage_message
from pref_learning.ros.node import ShowNode
from pref_learning.show.ports import Viewing

_LEAST_LEAD = 0.1
"""Seconds from sending a performance to its start, for the goals to arrive."""
_GAZEBO_LEAD = 0.5
"""The same, where the clock comes in steps and a trajectory has a relay to cross."""
_POLL = 0.02
_ROBOT_WAIT = 5.0
_PREPARATION_LIMIT = 600.0
"""Seconds for a node that keeps answering to parse a book, or to synthesise one."""


class ShowClient:
    def __init__(self, node: ShowNode) -> None:
        self._node = node
        self._library = msg.Library()
        self._performing = ""
        self._get_library = Service(node, srv.GetLibrary, "motion_library", "get")
        self._parse = Service(node, srv.Parse, "label_parser", "parse")
        self._narrate = Service(node, srv.Narrate, "narrator", "narrate")
        self._load_library = Service(node, srv.LoadLibrary, "executor", "load_library")
        self._fit = Service(node, srv.Fit, "executor", "fit")
        self._plan = Service(node, srv.Plan, "executor", "plan")
        self._restore = Service(node, srv.Restore, "mak_learner", "restore")
        self._choose = Service(node, srv.Choose, "mak_learner", "choose")
        self._observe = Service(node, srv.Observe, "mak_learner", "observe")
        self._summarise = Service(node, srv.Summarise, "mak_learner", "summarise")
        self._watch = Service(node, srv.Watch, "simulated_audience", "watch")
        self._score = Service(node, srv.Score, "simulated_audience", "score")
        self._move = Action(node, action.Move, "executor", "move")
        self._speak = Action(node, action.Speak, "narrator", "speak")
        self._listen = Action(node, action.Listen, "audience_sensor", "listen")
        self._heartbeat = node.create_publisher(msg.Heartbeat, "director/heartbeat", 1)
        node.every(0.25, self._beat)

    async def library(self) -> Library:
        self._library = (await self._get_library(2.0)).library
        return library_from(self._library)

    async def script(self) -> Script:
        parsed = await self._parse.unchecked(self._library_time, library=self._library, fresh=True)
        deadline = Deadline(_PREPARATION_LIMIT)
        while not (parsed.ready or parsed.error):
            if parsed.stale or deadline.passed():
                raise InterruptionError("the label_parser node has not finished")
            await sleep(_POLL)
            parsed = await self._parse.unchecked(10.0)
        if parsed.error:
            raise InputError(parsed.error)
        passages = tuple(map(passage_from, parsed.passages))
        return Script(parsed.title, passages, notes=tuple(parsed.notes))

    async def load_library(self) -> str:
        equipped = await _once_robot_allows(
            lambda: self._load_library(self._library_time, library=self._library), retry=0.5
        )
        return str(equipped.robot)

    async def narrate(self, passage: Passage, upcoming: Passage) -> Timing:
        now, then = map(passage_message, (passage, upcoming))
        deadline = Deadline(_PREPARATION_LIMIT)
        while not (timed := await self._narrate(passage=now, upcoming=[then])).ready:
            if deadline.passed():
                raise InterruptionError("the narrator node has not finished")
            await sleep(_POLL)
        return timing_from(timed.timing)

    async def fit(self, cues: Sequence[Candidates], timing: Timing) -> list[Candidates]:
        fitted = await self._fit(len(cues) / 10, **_cue_fields(cues, timing))
        return candidates_from(fitted.cues)

    async def plan(
        self, cues: Sequence[Candidates], timing: Timing | None, acknowledged_stop: str
    ) -> PlanSummary:
        fields = _cue_fields(cues, timing or Timing(0.0))
        fields |= {"alone": timing is None, "acknowledged_stop": acknowledged_stop}
        plan = await _once_robot_allows(lambda: self._plan(len(cues) / 10, **fields), retry=_POLL)
        return PlanSummary(
            plan.performance_id,
            plan.duration,
            gestures_from(plan.gestures),
            tuple(plan.served),
            pauses_from(plan.pauses),
        )

    async def perform(
        self,
        planned: PlanSummary,
        passage: Passage | None,
        lead_time: float,
        cut: Callable[[], bool],
    ) -> ExecutionResult:
        parts = (self._move, self._speak) if passage else (self._move,)
        for part in parts:
            if not await part.ready():
                return ExecutionResult("failed", part.silence)
        speech = passage and passage_message(passage)
        least = _GAZEBO_LEAD if self._node.settings.driver == "gazebo" else _LEAST_LEAD
        start = to_stamp(self._node.now() + least + lead_time)
        self._performing = planned.id
        try:
            self._move.send(performance_id=planned.id, start=start)
            if speech:
                pauses = pauses_message(planned.pauses)
                self._speak.send(
                    performance_id=planned.id, start=start, passage=speech, pauses=pauses
                )
            await until(lambda: self._result(parts) or cut())
            return self._result(parts) or ExecutionResult("stopped", "the telling was ended")
        finally:
            self._performing = ""
            for part in parts:
                part.cancel()

    async def listen(self, performance_id: str, overruled: Callable[[], bool]) -> Rating:
        listen = self._listen
        try:
            if await listen.ready() and not overruled():
                listen.send(performance_id=performance_id)
                await until(lambda: listen.result or listen.is_lost or overruled())
                if listen.is_lost:
                    # A performance can be given again, but its applause cannot.
                    self._node.warn(f"Waiting for the rating: {listen.silence}.")
                    patience = min(self._node.settings.patience, RATING_KEPT)
                    await listen.recover(Deadline(patience), overruled)
            return (
                rating_from(listen.result) if listen.result else Rating(None, reason=listen.silence)
            )
        finally:
            listen.cancel()

    async def restore(self, belief: str, setup: LearnerSetup) -> None:
        numbers = {pair: number for number, pair in enumerate(setup.pairs)}
        await self._restore(
            len(setup.observations) / 300 + len(setup.pairs) / 100,
            belief=belief,
            learner=setup.learner,
            degradation=float(setup.degradation),
            seed=setup.seed,
            pairs=pairs_message(setup.pairs),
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
        return pairs_from(chosen.sequence)

    async def observe(
        self, belief: str, next_belief: str, observation: Observation, pairs: Mapping[Pair, int]
    ) -> None:
        message = observation_message(observation, pairs)
        await self._observe(belief=belief, next_belief=next_belief, observation=message)

    async def summarise(self, belief: str, slots: Sequence[Slot]) -> Summary:
        answer = await self._summarise(belief=belief, slots=slots_message(slots))
        return summary_from(answer.preferences)

    async def show_audience(self, viewing: Viewing) -> None:
        await self._watch(**vars(viewing) | {"sequence": pairs_message(viewing.sequence)})

    async def score(
        self, seed: int, slots: Mapping[Slot, int], favourites: Sequence[Pair]
    ) -> float:
        scored = await self._score(
            seed=seed,
            slots=slots_message(slots),
            counts=list(slots.values()),
            favourites=pairs_message(favourites),
        )
        return float(scored.score)

    @property
    def _library_time(self) -> float:
        return len(self._library.motions) / 100

    def _beat(self) -> None:
        if self._performing:
            self._heartbeat.publish(msg.Heartbeat(performance_id=self._performing))

    def _result(self, parts: Sequence[Action]) -> ExecutionResult | None:
        """None while the performance goes on. The executor's account comes first."""
        moved = self._move.result and _result_from(self._move.result)
        if moved and moved.outcome != "completed":
            return moved
        for part in parts:
            if part.is_lost:
                return ExecutionResult("failed", part.silence)
        spoken = self._speak.result if self._speak in parts else action.Speak.Result()
        if spoken and spoken.error and (moved or not spoken.halted):
            return ExecutionResult("failed", spoken.error)
        return moved if moved and spoken else None


async def _once_robot_allows(ask: Callable[[], Awaitable[Any]], retry: float) -> Any:
    deadline = Deadline(_ROBOT_WAIT)
    while (answer := await ask()).waiting_for:
        if deadline.passed():
            raise InterruptionError(answer.waiting_for)
        await until(deadline.passed, Deadline(retry))
    return answer


def _cue_fields(cues: Sequence[Candidates], timing: Timing) -> dict[str, Any]:
    return {"cues": candidates_message(cues), "timing": timing_message(timing)}


def _result_from(result: Any) -> ExecutionResult:
    error = TrackingError(result.squared_error, result.samples, result.worst_error)
    return ExecutionResult(result.outcome, result.message, result.needs_operator, error)
