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
from pref_learning.execution.requests import Ending, Timing
from pref_learning.execution.streamer import Player, pace_for
from pref_learning.motion.motion import Motion
from pref_learning.msg import ExecutorState, Heartbeat
from pref_learning.robot.trajectory import Trajectory
from pref_learning.ros.action_server import Errand
from pref_learning.ros.convert.library import library_from
from pref_learning.ros.convert.show import (
    candidates_from,
    candidates_message,
    gestures_message,
    pauses_message,
    to_seconds,
)
from pref_learning.ros.node import LATCHED, ShowNode
from pref_learning.ros.robot_link import RobotLink
from pref_learning.settings import Settings
from pref_learning.srv import Equip, Fit, Plan

_STOPPED = "stopped by the operator"


class ExecutorNode(ShowNode):
    NAME = "executor"

    def __init__(self, given: Settings | None = None) -> None:
        super().__init__(given)
        self._link = RobotLink(self)
        self._planner: Planner | None = None
        self._plans: Mapping[str, Trajectory] = {}
        self._player: Player | None = None
        self._state = ExecutorState()
        self._states = self.create_publisher(ExecutorState, "~/state", LATCHED)
        self._move = Errand(self, Move, "~/move", self._begin, lambda: self._halt("cancelled"))
        self.serve(Equip, "~/equip", self._equip)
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

    def _equip(self, request: Any, response: Any) -> None:
        if robot := self._link.robot:
            motions: Mapping[str, Motion] = library_from(request.library).motions
            self._planner, response.robot = Planner(robot, motions), robot.name
        else:
            response.waiting_for = self._link.problem

    def _fit(self, request: Any, response: Any) -> None:
        timing = Timing(request.duration, pausable=request.pausable)
        response.cues = candidates_message(
            self._equipped().fit(candidates_from(request.cues), timing)
        )

    def _plan(self, request: Any, response: Any) -> None:
        if self._state.stop and request.acknowledged_stop != self._state.stop:
            raise UserError(_STOPPED)
        if self._state.stop:
            self._announce(stop="")
        planner, watch = self._equipped(), self._link.watch
        is_moving = self._player or not watch.is_still
        response.waiting_for = self._link.problem or ("the robot is moving" if is_moving else "")
        if response.waiting_for:
            return
        timing = None if request.alone else Timing(request.duration, pausable=request.pausable)
        planned, trajectory = planner.plan(watch.positions, candidates_from(request.cues), timing)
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
            self._end(Ending("stopped", _STOPPED))
        elif trajectory is None or robot is None:
            self._end(Ending("failed", "the executor has no plan for this performance"))
        else:
            link = self._link
            self._player = Player(trajectory, robot, link.watch, link.send, pace_for(self.settings))
            self._player.begin(to_seconds(goal.start), self.now())
            self._end_if_over()

    def _stop(self, _request: Any, response: Any) -> None:
        self._halt(_STOPPED)
        self._plans = {}
        self._announce(stop=uuid.uuid4().hex)
        response.success, response.message = True, "holding until the show is started again"

    def _hear_director(self, beat: Heartbeat) -> None:
        if self._player and beat.performance_id == self._move.goal.performance_id:
            self._player.hear_director()

    def _tick(self) -> None:
        self._move.tick()
        if self._player:
            if problem := self._link.controller_problem:
                self._player.halt("failed", problem, self.now())
            self._player.tick(self.now())
            self._end_if_over()

    def _halt(self, message: str, outcome: Outcome = "stopped") -> None:
        if self._player:
            self._player.halt(outcome, message, self.now())
            self._end_if_over()

    def _end_if_over(self) -> None:
        if self._player and self._player.ending:
            self._end(self._player.ending)

    def _end(self, ending: Ending) -> None:
        self._player = None
        if ending.outcome != "completed":
            self._announce(halted_performance=self._move.goal.performance_id)
        self.warn(f"Holding: {ending.message}." if ending.outcome == "failed" else "")
        result = Move.Result(
            outcome=ending.outcome,
            message=ending.message,
            needs_operator=ending.needs_operator,
            squared_error=ending.error.squared,
            samples=ending.error.samples,
            worst_error=ending.error.worst,
        )
        self._move.finish(result)

    def _announce(self, **changes: str) -> None:
        for name, value in changes.items():
            setattr(self._state, name, value)
        self._states.publish(self._state)
