"""Plans for the robot, plays the plan, and holds when anything goes wrong."""

import uuid
from collections.abc import Mapping
from typing import Any

from std_srvs.srv import Trigger

from pref_learning.action import Move
from pref_learning.common.rating import Outcome
from pref_learning.errors import UserError
from pref_learning.execution.joint_state_monitor import TICK
from pref_learning.execution.planner import Planner
from pref_learning.execution.requests import ExecutionResult
from pref_learning.execution.streamer import Pace, Streamer
from pref_learning.msg import ExecutorState, Heartbeat
from pref_learning.registry.drivers import DRIVERS
from pref_learning.robot.trajectory import Trajectory
from pref_learning.ros.action_server import SingleGoalServer
from pref_learning.ros.convert.library import library_from
from pref_learning.ros.convert.numbers import to_seconds
from pref_learning.ros.convert.plan import (
    candidates_from,
    candidates_message,
    gestures_message,
    pauses_message,
    timing_from,
)
from pref_learning.ros.node import LATCHED, ShowNode
from pref_learning.ros.robot_link import RobotLink
from pref_learning.settings import Settings
from pref_learning.srv import Fit, LoadLibrary, Plan

_STOPPED = "stopped by the operator"
_FAST = Pace(point=0.05, window=0.74)


class ExecutorNode(ShowNode):
    NAME = "executor"

    def __init__(self, given: Settings | None = None) -> None:
        super().__init__(given)
        self._link = RobotLink(self)
        self._planner: Planner | None = None
        self._plans: Mapping[str, Trajectory] = {}
        self._streamer: Streamer | None = None
        self._state = ExecutorState()
        self._states = self.create_publisher(ExecutorState, "~/state", LATCHED)
        self._move = SingleGoalServer(
            self, Move, "~/move", self._begin, lambda: self._halt("cancelled")
        )
        self.serve(LoadLibrary, "~/load_library", self._load_library)
        self.serve(Fit, "~/fit", self._fit)
        self.serve(Plan, "~/plan", self._plan)
        self.serve(Trigger, "stop", self._stop)
        self.create_subscription(Heartbeat, "director/heartbeat", self._hear_director, 1)
        self.every(TICK, self._tick)

    def health(self) -> str:
        return _STOPPED if self._state.stop else self._link.problem

    def hold(self) -> None:
        self._plans, self._planner = {}, None
        self._halt("the executor is shutting down")

    def _load_library(self, request: Any, response: Any) -> None:
        if robot := self._link.robot:
            self._planner = Planner(robot, library_from(request.library), self.settings)
            response.robot = robot.name
        else:
            response.waiting_for = self._link.problem

    def _fit(self, request: Any, response: Any) -> None:
        timing = timing_from(request.timing)
        response.cues = candidates_message(
            self._equipped().fit(candidates_from(request.cues), timing)
        )

    def _plan(self, request: Any, response: Any) -> None:
        if self._state.stop and request.acknowledged_stop != self._state.stop:
            raise UserError(_STOPPED)
        if self._state.stop:
            self._announce(stop="")
        planner, joint_states = self._equipped(), self._link.joint_states
        is_moving = self._streamer or not joint_states.is_still
        response.waiting_for = self._link.problem or ("the robot is moving" if is_moving else "")
        if response.waiting_for:
            return
        timing = None if request.alone else timing_from(request.timing)
        planned, trajectory = planner.plan(
            joint_states.positions, candidates_from(request.cues), timing
        )
        self._plans = {planned.id: trajectory}
        response.performance_id, response.duration = planned.id, planned.duration
        response.gestures, response.served = gestures_message(planned.gestures), planned.served
        response.pauses = pauses_message(planned.pauses)

    def _equipped(self) -> Planner:
        if self._planner is None:
            raise UserError("the executor has restarted")
        return self._planner

    def _begin(self, goal: Any) -> None:
        trajectory, robot = self._plans.get(goal.performance_id), self._link.robot
        self._plans = {}
        if self._state.stop:
            self._end(ExecutionResult("stopped", _STOPPED))
        elif trajectory is None or robot is None:
            self._end(ExecutionResult("failed", "the executor has no plan for this performance"))
        else:
            link = self._link
            declared = DRIVERS[self.settings.driver].pace
            pace = _FAST if self.settings.fast else Pace(declared.point, declared.window)
            self._streamer = Streamer(trajectory, robot, link.joint_states, link.send, pace)
            self._streamer.begin(to_seconds(goal.start), self.now())
            self._end_if_over()

    def _stop(self, _request: Any, response: Any) -> None:
        self._halt(_STOPPED)
        self._plans = {}
        self._announce(stop=uuid.uuid4().hex)
        response.success, response.message = True, "holding until the show is started again"

    def _hear_director(self, beat: Heartbeat) -> None:
        if self._streamer and beat.performance_id == self._move.goal.performance_id:
            self._streamer.hear_director()

    def _tick(self) -> None:
        self._move.tick()
        if self._streamer:
            if problem := self._link.controller_problem:
                self._streamer.halt("failed", problem, self.now())
            self._streamer.tick(self.now())
            self._end_if_over()

    def _halt(self, message: str, outcome: Outcome = "stopped") -> None:
        if self._streamer:
            self._streamer.halt(outcome, message, self.now())
            self._end_if_over()

    def _end_if_over(self) -> None:
        if self._streamer and self._streamer.result:
            self._end(self._streamer.result)

    def _end(self, result: ExecutionResult) -> None:
        self._streamer = None
        if result.outcome != "completed":
            self._announce(halted_performance=self._move.goal.performance_id)
        self.warn(f"Holding: {result.message}." if result.outcome == "failed" else "")
        result = Move.Result(
            outcome=result.outcome,
            message=result.message,
            needs_operator=result.needs_operator,
            squared_error=result.error.squared,
            samples=result.error.samples,
            worst_error=result.error.worst,
        )
        self._move.finish(result)

    def _announce(self, **changes: str) -> None:
        for name, value in changes.items():
            setattr(self._state, name, value)
        self._states.publish(self._state)
