"""Decides what the robot is doing: having its link timed, playing a trajectory, or stopping.

It knows nothing of ROS, and is told the time, so that it can be tested in virtual time.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.common.rating import Outcome
from pref_learning.control.link import LocalLink, NetworkLink
from pref_learning.control.nudge_test import NudgeTest
from pref_learning.control.stop import Stop
from pref_learning.control.streamer import Streamer
from pref_learning.control.tracking_monitor import ExecutionResult, TrackingMonitor
from pref_learning.robot.safety import UnsafeTrajectoryError
from pref_learning.robot.trajectory import Trajectory

TESTING = "the link to the robot is being timed"

_SETTLING = 0.1
"""Seconds after the last point, for the robot to arrive and be seen to."""
_LARGEST_DRIFT = 0.1
"""Radians that the robot may have moved between planning and playing."""
_LARGEST_SAG = 0.09
"""Radians by which a servo may settle short of its command."""
_UNDISTURBED = 0.02
"""Radians. A joint that has moved further since it settled has been pushed."""
_LARGEST_CLOCK_GAP = 3.0
"""Seconds between a requested start and now. Any more, and the two machines' clocks differ."""
_TEST_EVERY = 30.0
"""Seconds for which a measurement of the link is trusted."""
_OFF_PLAN = 0.05
"""Radians between a controller's own target and the trajectory, give or take its cycle."""
_CYCLES = np.linspace(-0.02, 0.02, 5)
"""Seconds by which a controller's target may be a cycle or two ahead of its stamp, or behind."""


@dataclass(frozen=True)
class ControllerReport:
    """What a ros2_control controller says of itself at one moment."""

    controller: str
    time: float
    """Seconds on the robot's clock."""
    targets: dict[str, float]
    """Where it wants each of its joints, in radians or metres."""
    elapsed: float
    """Seconds since the stamp of the trajectory that it runs. Older controllers leave this at 0."""


class RobotControl:
    """All that moves the robot goes through this. Call `tick` every `TICK`.

    `controller_problem` returns why the controllers are not ready, or nothing.
    `result` is None from `play` until the trajectory is over or, after a halt, the robot is still.
    """

    def __init__(self, link: LocalLink, controller_problem: Callable[[], str] = lambda: "") -> None:
        self.result: ExecutionResult | None = None
        self.halted: ExecutionResult | None = None
        """Why the last trajectory was cut short, as soon as it was."""
        self._link, self._controller_problem = link, controller_problem
        self._playing: tuple[Streamer, TrackingMonitor] | None = None
        self._stop: Stop | None = None
        self._test: NudgeTest | None = None
        self._tested_at, self._test_problem = -math.inf, ""
        self._is_first_test = True
        self._command = np.full(len(link.robot.joints), np.nan)
        self._settled: Floats | None = None

    @property
    def problem(self) -> str:
        """Why the robot must not be moved now, or nothing."""
        return self._link.problem or self._controller_problem() or self._test_problem

    @property
    def is_stopping(self) -> bool:
        return self._stop is not None

    @property
    def pose(self) -> Floats:
        """Where the next trajectory should start: at the last command, unless the robot has left.

        Servos settle short of their command. Starting where they are would make them creep.
        """
        joint_states = self._link.joint_states
        measured, scales = joint_states.positions, joint_states.scales
        settled = measured if self._settled is None else self._settled
        is_there = np.abs(measured - self._command) < _LARGEST_SAG * scales
        has_stayed = np.abs(measured - settled) < _UNDISTURBED * scales
        return np.where(is_there & (has_stayed | self._link.robot.held), self._command, measured)

    def prepare(self, now: float) -> str:
        """Get ready to play. Returns what is still being waited for: ask again until nothing is."""
        link = self._link
        if problem := link.joint_states.problem or self._controller_problem():
            self._tested_at = -math.inf
            return problem
        if not self._test:
            if self._playing or self._stop or not link.joint_states.is_still:
                return self.problem or "the robot is moving"
            is_known = abs(now - self._tested_at) < _TEST_EVERY and not self.problem
            if is_known or not isinstance(link, NetworkLink):
                return ""
            self._note_command(self.pose)
            try:
                self._test = NudgeTest(link, self._command, now)
            except UnsafeTrajectoryError as error:
                return str(error)
        return self.problem or TESTING

    def play(self, trajectory: Trajectory, start: float, now: float) -> None:
        """Begin a trajectory that starts from `pose`, at `start` seconds on our clock.

        If it cannot begin, `result` says why at once.
        """
        link, joint_states = self._link, self._link.joint_states
        self.result = self.halted = None
        drift = np.abs(joint_states.positions - trajectory.positions[0]) / joint_states.scales
        if abs(start - now) > _LARGEST_CLOCK_GAP:
            problem = "the director's clock differs from the executor's"
        elif self._playing or self._stop or self._test or drift.max() > _LARGEST_DRIFT:
            problem = "the robot moved after planning"
        else:
            problem = self.problem
        if problem:
            self.result = self.halted = ExecutionResult("failed", problem)
            return
        streamer = Streamer(trajectory, link.robot_time(start), link)
        self._playing = streamer, TrackingMonitor(trajectory, link.robot, is_lossy=link.is_lossy)
        self._stream(streamer, now)

    def halt(self, outcome: Outcome, message: str, now: float, *, give_way: bool = False) -> None:
        """Brake, if anything is playing. With `give_way`, then hold where the robot really is."""
        if self._test:
            self._test.abandon()
        if not self._playing:
            return
        (streamer, tracking), self._playing = self._playing, None
        self._stop = Stop(streamer, now, give_way=give_way)
        message = "; ".join(filter(None, (message, self._stop.notice)))
        self.halted = ExecutionResult(outcome, message, give_way, tracking.error)
        # Which brake each controller obeyed is not known.
        self._note_command(
            np.where(self._link.robot.held, streamer.trajectory.positions[0], np.nan)
        )
        if outcome == "failed":
            self._tested_at = -math.inf

    def note_report(self, report: ControllerReport, now: float) -> None:
        """Learn which window a controller runs, and halt if its targets have left the plan."""
        name, stamp = report.controller, report.time
        joints, scales = self._link.robot.joints, self._link.joint_states.scales
        given = np.array([report.targets.get(joint, np.nan) for joint in joints])
        if self._stop and report.elapsed:
            self._stop.note_running(name, stamp - report.elapsed, stamp)
        if not self._playing:
            if not self._test:
                self._command = np.where(np.isnan(given), self._command, given)
            return
        streamer, _ = self._playing
        if report.elapsed:
            streamer.note_running(name, stamp - report.elapsed, stamp)
        if streamer.has_begun and stamp > streamer.start:
            due = streamer.trajectory.state_at(stamp - streamer.start + _CYCLES)[0]
            off = np.maximum(due.min(axis=0) - given, given - due.max(axis=0)) / scales
            if (off > _OFF_PLAN).any():
                message = f"{name} left the plan: its messages were lost, or it has another sender"
                self.halt("failed", message, now)

    def tick(self, now: float) -> None:
        if self._playing:
            streamer, tracking = self._playing
            self._play_on(streamer, tracking, now)
        elif self._stop:
            self._finish_stopping(self._stop, now)
        elif self._test:
            self._advance_test(self._test, now)
        elif self._settled is None and self._link.joint_states.is_still:
            self._settled = self._link.joint_states.positions.copy()

    def _play_on(self, streamer: Streamer, tracking: TrackingMonitor, now: float) -> None:
        """Send the next window, halt on any fault, and notice when the trajectory is over."""
        joint_states, trajectory = self._link.joint_states, streamer.trajectory
        if problem := self.problem:
            streamer.note_link_failure()
            self.halt("failed", problem, now)
        elif self._stream(streamer, now):
            return
        elif fault := tracking.compare(
            joint_states.positions, joint_states.stamps - streamer.start
        ):
            self.halt("failed", fault.message, now, give_way=fault.may_be_blocked)
        elif self._link.latest_known_time(now) - streamer.start >= trajectory.duration + _SETTLING:
            self._playing, self.result = None, ExecutionResult("completed", error=tracking.error)
            self._note_command(trajectory.positions[-1])

    def _stream(self, streamer: Streamer, now: float) -> str:
        """Let the streamer send. If it cannot, halt and return why."""
        try:
            problem = streamer.tick(now)
        except UnsafeTrajectoryError as error:
            problem = str(error)
        if problem:
            self.halt("failed", problem, now)
        return problem

    def _finish_stopping(self, stop: Stop, now: float) -> None:
        stop.tick(now)
        if self.halted and not self.result and (stop.is_still or stop.is_overdue(now)):
            self.result = replace(self.halted, is_still=stop.is_still)
        if stop.is_still:
            self._stop = None

    def _advance_test(self, test: NudgeTest, now: float) -> None:
        if self._link.joint_states.problem:
            self._test = None
            return
        test.tick(now)
        if test.is_over:
            self._test, self._tested_at, self._test_problem = None, now, test.problem
            # The first message on a topic is slow, and a link that seems slow makes stops late.
            if self._is_first_test and self._link.is_nearly_prompt and not test.problem:
                self._tested_at = -math.inf
            self._is_first_test = False

    def _note_command(self, command: Floats) -> None:
        """Remember the last commanded pose. NaN marks a joint whose command is not known."""
        self._command, self._settled = command, None
