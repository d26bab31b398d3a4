"""Plans for the robot, plays the plan, and holds when anything goes wrong.

A stop, by the operator or after a fault, is latched here under a new id. Nothing more is planned
until the director quotes that id, which it does only once a person has started the show again.
"""

import uuid
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from std_msgs.msg import String
from std_srvs.srv import Trigger

from pref_learning import msg
from pref_learning.action import Move
from pref_learning.common.rating import Outcome
from pref_learning.common.worker import PolledJob
from pref_learning.control.joint_state_monitor import TICK
from pref_learning.control.precautions import check_real_robot
from pref_learning.control.tracking_monitor import ExecutionResult
from pref_learning.errors import UserError
from pref_learning.msg import ExecutorState, Heartbeat
from pref_learning.planning.planner import Planner, Preparation
from pref_learning.planning.requests import Candidates, Timing
from pref_learning.robot.trajectory import Trajectory
from pref_learning.ros.action_server import SingleGoalServer
from pref_learning.ros.convert.library import library_from
from pref_learning.ros.convert.records import (
    from_message,
    from_messages,
    to_messages,
    to_seconds,
)
from pref_learning.ros.node import LATCHED, ReplyError, ShowNode
from pref_learning.ros.robot_link import RobotLink
from pref_learning.settings import Settings
from pref_learning.srv import Fit, LoadLibrary, Plan

_STOPPED = "stopped by the operator"
_SILENT_DIRECTOR_TICKS = 30
"""The robot brakes after this long without a heartbeat, which is six missed beats."""


class ExecutorNode(ShowNode):
    NAME = "executor"

    def __init__(self, given: Settings | None = None) -> None:
        super().__init__(given)
        self._is_beside_director = bool(given and (not given.nodes or "director" in given.nodes))
        self._link = RobotLink(self)
        self._planner: Planner | None = None
        self._loaded: Any = None
        self._preparation: Preparation | None = None
        self._is_robot_checked = False
        self._planning: PolledJob[Any] = PolledJob(inline=self.settings.fast)
        """Fits or plans. They share one thread, as the planner serves one request at a time."""
        self._plans: Mapping[str, Trajectory] = {}
        self._silent_ticks = 0
        self._state = ExecutorState()
        self._states = self.create_publisher(ExecutorState, "~/state", LATCHED)
        self._move = SingleGoalServer(self, Move, "~/move", self._begin, self._cancel)
        self.serve(LoadLibrary, "~/load_library", self._load_library)
        self.serve(Fit, "~/fit", self._fit)
        self.serve(Plan, "~/plan", self._plan)
        self.serve(Trigger, "stop", self._stop)
        self.create_subscription(Heartbeat, "director/heartbeat", self._hear_director, 1)
        self.create_subscription(String, "driver/needs_start", self._wait_for_person, 1)
        self.every(TICK, self._tick)
        self._check_robot()

    def health(self) -> str:
        return self._refusal if self._state.stop else self._link.problem

    def hold(self) -> None:
        self._plans, self._planner = {}, None
        self._planning.forget()
        self._halt("stopped", "the executor is shutting down")

    def close(self) -> None:
        self._link.close()
        if self._preparation:
            self._preparation.close()

    @property
    def _refusal(self) -> str:
        return str(self._state.fault or _STOPPED)

    def _load_library(self, request: Any, response: Any) -> None:
        """Begin to prepare the library's motions. A request with none asks how far that has got."""
        if not (robot := self._link.robot):
            raise ReplyError(msg.Reply.WAITING_FOR_ROBOT, self._link.problem)
        if request.library.motions and request != self._loaded:
            if self._preparation:
                self._preparation.cancel()
            self._planner = Planner(robot, library_from(request.library), self.settings)
            self._loaded = request
            self._planning.forget()
            self._preparation = Preparation(robot, self._planner.motions_to_prepare(request.needed))
        if not self._preparation:
            raise UserError("the executor has restarted")
        if progress := self._preparation.waiting_for:
            raise ReplyError(msg.Reply.WORKING, progress)
        response.robot = robot.name

    def _check_robot(self) -> None:
        """Once the URDF is known, refuse a real robot that could hit itself unnoticed."""
        robot, settings = self._link.robot, self.settings
        if robot and not (self._is_robot_checked or settings.robot_is_simulated):
            for notice in check_real_robot(robot, allow_unchecked=settings.may_move_unchecked):
                self.warn(notice)
            self._is_robot_checked = True

    def _fit(self, request: Any, response: Any) -> None:
        """Say which motions fit. The director asks again while new ones are being prepared."""
        cues, timing = from_messages(Candidates, request.cues), from_message(Timing, request.timing)
        fitted = self._planning.poll(request, partial(self._loaded_planner().fit, cues, timing))
        if fitted is None:
            raise ReplyError(msg.Reply.WORKING, "fitting the motions")
        response.cues = to_messages(msg.Candidates, fitted)

    def _plan(self, request: Any, response: Any) -> None:
        """Plan from the robot's pose. The director asks again until nothing is waited for."""
        if self._state.stop and request.acknowledged_stop != self._state.stop:
            raise UserError(self._refusal)
        self._announce(stop="", fault="")
        planner, control = self._loaded_planner(), self._link.control
        problem = control.prepare(self.now()) if control else self._link.problem
        if problem or not control:
            raise ReplyError(msg.Reply.WAITING_FOR_ROBOT, problem)
        timing = None if request.alone else from_message(Timing, request.timing)
        cues = from_messages(Candidates, request.cues)
        job = partial(planner.plan, control.pose, cues, timing)
        if not (done := self._planning.poll((cues, timing), job)):
            raise ReplyError(msg.Reply.WORKING, "planning the passage")
        planned, trajectory = done
        self._plans = {planned.id: trajectory}
        response.performance_id, response.duration = planned.id, planned.duration
        response.gestures = to_messages(msg.PlayedGesture, planned.gestures)
        response.served = planned.served
        response.pauses = to_messages(msg.Pause, planned.pauses)

    def _loaded_planner(self) -> Planner:
        if self._planner is None:
            raise UserError("the executor has restarted")
        self._check_robot()
        return self._planner

    def _begin(self, goal: Any) -> None:
        trajectory, control = self._plans.get(goal.performance_id), self._link.control
        self._plans = {}
        if self._state.stop:
            self._end(ExecutionResult("stopped", self._refusal, bool(self._state.fault)))
        elif trajectory is None or control is None:
            self._end(ExecutionResult("failed", "the executor has no plan for this performance"))
        else:
            self._silent_ticks = 0
            control.play(trajectory, to_seconds(goal.start), self.now())
            self._report()

    def _cancel(self) -> None:
        """Brake, and end the goal at once. The next plan waits for the robot to be still."""
        self._halt("stopped", "cancelled")
        if self._move.goal and (control := self._link.control) and control.halted:
            self._end(replace(control.halted, is_still=False))

    def _stop(self, _request: Any, response: Any) -> None:
        self._plans = {}
        self._planning.forget()
        self._halt("stopped", _STOPPED)
        self._announce(stop=uuid.uuid4().hex)
        response.success, response.message = True, "stopping, until the show is started again"

    def _wait_for_person(self, reason: String) -> None:
        """The driver will not wake its robot unasked. It takes the end of this stop as the ask."""
        if reason.data and reason.data != self._state.fault:
            self._plans = {}
            self._planning.forget()
            self._halt("failed", reason.data)
            self._announce(stop=uuid.uuid4().hex, fault=reason.data)

    def _hear_director(self, beat: Heartbeat) -> None:
        if self._move.goal and beat.performance_id == self._move.goal.performance_id:
            self._silent_ticks = 0

    def _tick(self) -> None:
        self._move.tick()
        self._silent_ticks += 1
        if self._move.goal and self._silent_ticks > _SILENT_DIRECTOR_TICKS:
            self._halt("failed", "the director has gone silent")
        self._link.tick()
        if self._preparation and not self._preparation.waiting_for:
            # A published URDF's meshes have been read by now. A refusal from here ends the node.
            self._check_robot()
        self._report()

    def _halt(self, outcome: Outcome, message: str) -> None:
        if control := self._link.control:
            self._link.listen()  # The brake is timed by how the link is now.
            control.halt(outcome, message, self.now())
            self._report()

    def _report(self) -> None:
        """Announce a halt at once, so that speech stops. End the goal once the robot is still."""
        control, goal = self._link.control, self._move.goal
        if not control:
            return
        changes: dict[str, Any] = {"stopping": control.is_stopping}
        if goal and control.halted and goal.performance_id != self._state.halted_performance:
            changes["halted_performance"] = goal.performance_id
            if control.halted.needs_operator:
                # Latched here, as the director may be gone before it hears the result.
                changes |= {"stop": uuid.uuid4().hex, "fault": control.halted.message}
        self._announce(**changes)
        if goal and control.result:
            self._end(control.result)

    def _end(self, result: ExecutionResult) -> None:
        if result.outcome != "completed":
            self._announce(halted_performance=self._move.goal.performance_id)
        if not self._is_beside_director:  # A director in this process says the same.
            state = "Holding" if result.is_still else "Halted"
            self.warn(f"{state}: {result.message}." if result.outcome == "failed" else "")
        self._move.finish(
            Move.Result(
                outcome=result.outcome,
                message=result.message,
                needs_operator=result.needs_operator,
                is_still=result.is_still,
                squared_error=result.error.squared,
                samples=result.error.samples,
                worst_error=result.error.worst,
            )
        )

    def _announce(self, **changes: Any) -> None:
        """Set these fields of the executor's state, and publish it if that changes anything."""
        if any(getattr(self._state, name) != value for name, value in changes.items()):
            for name, value in changes.items():
                setattr(self._state, name, value)
            self._states.publish(self._state)
