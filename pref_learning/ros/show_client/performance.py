"""Requests to plan and to perform: the executor moves while the narrator speaks."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import Any

from pref_learning import action, msg, srv
from pref_learning.common.waiting import Deadline, InterruptionError, until
from pref_learning.control.tracking_monitor import ExecutionResult, TrackingError
from pref_learning.labels.script import Passage
from pref_learning.planning.planner import PREPARING
from pref_learning.planning.requests import PLANNING, Candidates, PlanSummary, Timing
from pref_learning.registry import DRIVERS
from pref_learning.ros.clients import Action, Service
from pref_learning.ros.convert.records import (
    from_message,
    from_messages,
    pauses_from,
    pauses_message,
    to_message,
    to_messages,
    to_stamp,
)
from pref_learning.ros.node import LATCHED, ShowNode
from pref_learning.ros.show_client.story import POLL, PREPARATION_LIMIT, StoryClient

_ROBOT_WAIT = 8.0
_TO_STOP = 3.0
_WHILE_WORKING = 0.1
"""Seconds between asking an executor that is preparing motions, or planning a long passage."""


class PerformanceClient(StoryClient):
    def __init__(self, node: ShowNode) -> None:
        super().__init__(node)
        self._performing = ""
        self._last_span = (0.0, 0.0)
        """When the last performance began and was due to end, on the node's clock."""
        self._load_library = Service(node, srv.LoadLibrary, "executor", "load_library")
        self._fit = Service(node, srv.Fit, "executor", "fit")
        self._plan = Service(node, srv.Plan, "executor", "plan")
        self._move = Action(node, action.Move, "executor", "move")
        self._speak = Action(node, action.Speak, "narrator", "speak")
        self._heartbeat = node.create_publisher(msg.Heartbeat, "director/heartbeat", 1)
        self._executor = msg.ExecutorState()
        node.create_subscription(msg.ExecutorState, "executor/state", self._note_executor, LATCHED)
        node.every(0.25, self._beat)

    async def load_library(self, report: Callable[[str], None] = lambda _: None) -> str:
        loaded = await _once_ready(
            lambda: self._load_library(self._library_time, library=self._library), 0.5, report
        )
        return str(loaded.robot)

    async def fit(self, cues: Sequence[Candidates], timing: Timing) -> list[Candidates]:
        fitted = await self._fit(len(cues) / 10, **_cue_fields(cues, timing))
        return list(from_messages(Candidates, fitted.cues))

    async def plan(
        self, cues: Sequence[Candidates], timing: Timing | None, acknowledged_stop: str
    ) -> PlanSummary:
        fields = _cue_fields(cues, timing or Timing(0.0))
        fields |= {"alone": timing is None, "acknowledged_stop": acknowledged_stop}
        plan = await _once_ready(lambda: self._plan(len(cues) / 10, **fields), POLL)
        return from_message(
            PlanSummary, plan, id=plan.performance_id, pauses=pauses_from(plan.pauses)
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
        speech = passage and to_message(msg.Passage, passage)
        began = self._node.now() + DRIVERS[self._node.settings.driver].pace.lead + lead_time
        start, self._last_span = to_stamp(began), (began, began + planned.duration)
        self._performing = planned.id
        try:
            self._move.send(performance_id=planned.id, start=start)
            if speech:
                pauses = pauses_message(planned.pauses)
                self._speak.send(
                    performance_id=planned.id, start=start, passage=speech, pauses=pauses
                )
            await until(lambda: self._result(parts) or cut())
            result, is_reported = self._result(parts), self._move.result or self._move.is_lost
        finally:
            self._performing = ""
            for part in parts:
                part.cancel()
        if result is None:
            return ExecutionResult("stopped", "it was cut short")
        return result if is_reported else replace(result, is_still=await self._is_still(planned.id))

    def elapsed(self) -> float:
        return self._node.now() - self._last_span[0]

    async def _is_still(self, performance_id: str) -> bool:
        """Whether the executor sees the robot come to rest after this performance's halt."""
        return await until(
            lambda: (
                self._executor.halted_performance == performance_id and not self._executor.stopping
            ),
            Deadline(_TO_STOP),
        )

    def _note_executor(self, state: msg.ExecutorState) -> None:
        self._executor = state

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
                return ExecutionResult("failed", part.silence, is_still=False)
        spoken = self._speak.result if self._speak in parts else action.Speak.Result()
        if spoken and spoken.error and (moved or not spoken.halted):
            return ExecutionResult("failed", spoken.error)
        return moved if moved and spoken else None


async def _once_ready(
    ask: Callable[[], Awaitable[Any]], retry: float, report: Callable[[str], None] = lambda _: None
) -> Any:
    """Ask until the executor waits for nothing. Its own work may take longer than a robot may."""
    for_robot, for_work = Deadline(_ROBOT_WAIT), Deadline(PREPARATION_LIMIT)
    while (answer := await ask()).waiting_for:
        if is_working := answer.waiting_for.startswith((PREPARING, PLANNING)):
            for_robot.renew()
            report(answer.waiting_for)
        deadline = for_work if is_working else for_robot
        if await until(deadline.passed, Deadline(_WHILE_WORKING if is_working else retry)):
            raise InterruptionError(answer.waiting_for)
    return answer


def _cue_fields(cues: Sequence[Candidates], timing: Timing) -> dict[str, Any]:
    return {"cues": to_messages(msg.Candidates, cues), "timing": to_message(msg.Timing, timing)}


def _result_from(result: Any) -> ExecutionResult:
    error = TrackingError(result.squared_error, result.samples, result.worst_error)
    return ExecutionResult(
        result.outcome, result.message, result.needs_operator, error, result.is_still
    )
