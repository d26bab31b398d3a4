"""Carries a show's requests to the other nodes over ROS. `show/ports.py` says what each means."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from std_srvs.srv import Trigger

from pref_learning import action, msg, srv
from pref_learning.common.rating import Rating
from pref_learning.common.waiting import Deadline, until
from pref_learning.control.tracking_monitor import ExecutionResult, TrackingError
from pref_learning.errors import InputError
from pref_learning.labels.script import Passage, Script
from pref_learning.learning import Observation, Pair, RunOffObservation
from pref_learning.learning.requests import (
    LearnerSetup,
    RunOffRequest,
    SelectionRequest,
    Slot,
    Summary,
)
from pref_learning.motion.library import Library
from pref_learning.planning.requests import Candidates, PlanSummary, Timing
from pref_learning.registry import DRIVERS
from pref_learning.ros.clients import Action, Service
from pref_learning.ros.convert.audio import RATING_KEPT, listen_goal, rating_from
from pref_learning.ros.convert.learning import observations_message, slots_message, summary_from
from pref_learning.ros.convert.library import library_from
from pref_learning.ros.convert.records import (
    floats,
    from_message,
    from_messages,
    to_message,
    to_messages,
    to_stamp,
)
from pref_learning.ros.node import LATCHED, ShowNode
from pref_learning.show.ports import BadInputError, ListeningWindow, Viewing
from pref_learning.show.run_offs.round import Votes

# Seconds that an answer may take on top of the usual, by the size of the request.
_TIME_FOR_LIBRARY = 2.0
_TIME_FOR_SCRIPT = 10.0
_TIME_PER_MOTION = 0.01
_TIME_PER_CUE = 0.1
_TIME_PER_OBSERVATION = 1 / 300

_PLAN_POLL = 0.05
"""Seconds between asking an executor that is preparing, planning, or waiting for the robot."""
_TO_STOP = 3.0
"""Seconds for a halted robot to be seen at rest."""
_HEARTBEAT_PERIOD = 0.25
"""Seconds between telling the executor that a performance is still wanted."""


class LearnerPorts:
    """The requests to the learner's node."""

    def __init__(self, node: ShowNode) -> None:
        self._restore = Service(node, srv.Restore, "mak_learner", "restore")
        self._choose = Service(node, srv.Choose, "mak_learner", "choose")
        self._observe = Service(node, srv.Observe, "mak_learner", "observe")
        self._summarise = Service(node, srv.Summarise, "mak_learner", "summarise")
        self._choose_run_off = Service(node, srv.ChooseRunOff, "mak_learner", "choose_run_off")

    async def restore(self, belief: str, setup: LearnerSetup) -> None:
        numbers = {pair: number for number, pair in enumerate(setup.pairs)}
        request = to_message(
            srv.Restore.Request,
            setup,
            belief=belief,
            features=[
                msg.Features(motion=name, values=floats(values))
                for name, values in setup.features.items()
            ],
            observations=observations_message(setup.observations, numbers),
        )
        replay_time = len(setup.observations) * _TIME_PER_OBSERVATION
        await self._restore(
            request,
            replay_time + len(setup.pairs) * _TIME_PER_MOTION,
            follow_up=srv.Restore.Request(belief=belief),
        )

    async def choose(self, belief: str, request: SelectionRequest) -> tuple[Pair, ...]:
        slots = slots_message(request.slots)
        asked = to_message(srv.Choose.Request, request, belief=belief, slots=slots)
        chosen = await self._choose(asked, len(slots) * _TIME_PER_CUE)
        return from_messages(Pair, chosen.sequence)

    async def choose_run_off(self, belief: str, request: RunOffRequest) -> tuple[Pair, Pair] | None:
        slots = slots_message(request.slots)
        asked = to_message(srv.ChooseRunOff.Request, request, belief=belief, slots=slots)
        chosen = await self._choose_run_off(asked, len(slots) * _TIME_PER_MOTION)
        rivals = from_messages(Pair, chosen.rivals)
        return (rivals[0], rivals[1]) if rivals else None

    async def observe(
        self,
        belief: str,
        next_belief: str,
        observation: Observation | RunOffObservation,
        pairs: Mapping[Pair, int],
    ) -> None:
        seen = observations_message([observation], pairs)
        await self._observe(
            srv.Observe.Request(belief=belief, next_belief=next_belief, observation=seen)
        )

    async def summarise(
        self, belief: str, slots: Sequence[Slot], playable: Sequence[Pair]
    ) -> Summary:
        request = srv.Summarise.Request(
            belief=belief, slots=slots_message(slots), playable=to_messages(msg.Pair, playable)
        )
        return summary_from((await self._summarise(request)).preferences)


class PerformancePorts:
    """The requests that prepare a passage, and that have it moved to and spoken."""

    def __init__(self, node: ShowNode) -> None:
        self._node = node
        self._library = msg.Library()
        self._executor = msg.ExecutorState()
        self._performing = ""
        self._last_span = (0.0, 0.0)
        """When the last performance began and was due to end, on the node's clock."""
        self._get_library = Service(node, srv.GetLibrary, "motion_library", "get")
        self._parse = Service(node, srv.Parse, "label_parser", "parse")
        self._narrate = Service(node, srv.Narrate, "narrator", "narrate")
        self._load_library = Service(node, srv.LoadLibrary, "executor", "load_library")
        self._fit = Service(node, srv.Fit, "executor", "fit")
        self._plan = Service(node, srv.Plan, "executor", "plan")
        self._rest_if_hot = Service(node, Trigger, "driver", "rest_if_hot")
        self._move = Action(node, action.Move, "executor", "move")
        self._speak = Action(node, action.Speak, "narrator", "speak")
        self._heartbeat = node.create_publisher(msg.Heartbeat, "director/heartbeat", 1)
        node.create_subscription(msg.ExecutorState, "executor/state", self._note_executor, LATCHED)
        node.every(_HEARTBEAT_PERIOD, self._beat)

    async def library(self) -> Library:
        answer = await self._get_library(srv.GetLibrary.Request(), _TIME_FOR_LIBRARY)
        self._library = answer.library
        return library_from(self._library)

    async def script(self) -> Script:
        try:
            parsed = await self._parse(
                srv.Parse.Request(library=self._library, fresh=True),
                _TIME_FOR_SCRIPT + len(self._library.motions) * _TIME_PER_MOTION,
                follow_up=srv.Parse.Request(),
            )
        except BadInputError as error:
            raise InputError(str(error)) from None
        return from_message(Script, parsed)

    async def load_library(
        self, report: Callable[[str], None] = lambda _: None, needed: Sequence[str] = ()
    ) -> str:
        loaded = await self._load_library(
            srv.LoadLibrary.Request(library=self._library, needed=list(needed)),
            len(self._library.motions) * _TIME_PER_MOTION,
            follow_up=srv.LoadLibrary.Request(),
            poll=_PLAN_POLL,
            report=report,
        )
        return str(loaded.robot)

    async def rest_if_hot(self) -> str:
        return str((await self._rest_if_hot(Trigger.Request())).message)

    async def narrate(self, passage: Passage, upcoming: Passage) -> Timing:
        request = srv.Narrate.Request(
            passage=to_message(msg.Passage, passage), upcoming=[to_message(msg.Passage, upcoming)]
        )
        return from_message(Timing, (await self._narrate(request)).timing)

    async def fit(self, cues: Sequence[Candidates], timing: Timing) -> list[Candidates]:
        request = srv.Fit.Request(
            cues=to_messages(msg.Candidates, cues), timing=to_message(msg.Timing, timing)
        )
        fitted = await self._fit(request, len(cues) * _TIME_PER_CUE, poll=_PLAN_POLL)
        return list(from_messages(Candidates, fitted.cues))

    async def plan(
        self, cues: Sequence[Candidates], timing: Timing | None, acknowledged_stop: str
    ) -> PlanSummary:
        request = srv.Plan.Request(
            cues=to_messages(msg.Candidates, cues),
            timing=to_message(msg.Timing, timing or Timing(0.0)),
            alone=timing is None,
            acknowledged_stop=acknowledged_stop,
        )
        plan = await self._plan(request, len(cues) * _TIME_PER_CUE, poll=_PLAN_POLL)
        return from_message(PlanSummary, plan, id=plan.performance_id)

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
        speech = to_message(msg.Passage, passage) if passage else None
        began = self._node.now() + DRIVERS[self._node.settings.driver].pace.lead + lead_time
        start, self._last_span = to_stamp(began), (began, began + planned.duration)
        self._performing = planned.id
        try:
            self._move.send(performance_id=planned.id, start=start)
            if speech:
                pauses = to_messages(msg.Pause, planned.pauses)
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
        """How the motion and the speech ended, or None while they go on.

        If both went wrong, the executor's reason is the one that is given.
        """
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


class ShowClient(PerformancePorts, LearnerPorts):
    """All of `Ports`: the two groups above, and the requests to the audience's side."""

    def __init__(self, node: ShowNode) -> None:
        PerformancePorts.__init__(self, node)
        LearnerPorts.__init__(self, node)
        self._votes = Votes()
        self._watch = Service(node, srv.Watch, "simulated_audience", "watch")
        self._score = Service(node, srv.Score, "simulated_audience", "score")
        self._listen = Action(node, action.Listen, "audience_sensor", "listen")
        if node.settings.votes:
            node.create_subscription(msg.Votes, "votes", self._note_votes, LATCHED)

    async def listen(
        self, performance_id: str, window: ListeningWindow, overruled: Callable[[], bool]
    ) -> Rating:
        listen, (began, ended) = self._listen, self._last_span
        invited = 0.0 if window.invited is None else began + window.invited
        goal = listen_goal(performance_id, invited, ended, window.wait, window.limit)
        try:
            if await listen.send_until_taken(overruled, **goal):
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

    def votes(self) -> Votes:
        return self._votes

    async def show_audience(self, viewing: Viewing) -> None:
        await self._watch(to_message(srv.Watch.Request, viewing))

    async def score(
        self, seed: int, slots: Mapping[Slot, int], favourites: Sequence[Pair]
    ) -> float:
        request = srv.Score.Request(
            seed=seed,
            slots=slots_message(slots),
            counts=list(slots.values()),
            favourites=to_messages(msg.Pair, favourites),
        )
        return float((await self._score(request)).score)

    def _note_votes(self, votes: msg.Votes) -> None:
        self._votes = from_message(Votes, votes)


def _result_from(result: Any) -> ExecutionResult:
    error = TrackingError(result.squared_error, result.samples, result.worst_error)
    return from_message(ExecutionResult, result, error=error)
