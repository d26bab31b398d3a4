"""The thread that keeps in touch with a robot: targets out, angles in, and a new connection.

Targets are streamed through `setAngles`, which NAOqi smooths and which each call overrides.
`angleInterpolation` keeps its joints until it ends, so replacing a window would mean killing it
in full flight. A stream also ends by itself when the link does.
"""

import statistics
import threading
import time
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass
from typing import Any

from pref_learning.drivers.naoqi.connection import (
    TO_ANSWER,
    Connection,
    LoginError,
    RobotAddress,
    RobotError,
    answer,
)
from pref_learning.drivers.naoqi.readiness import Readiness
from pref_learning.drivers.naoqi.voice import RobotVoice
from pref_learning.drivers.playback import Playback
from pref_learning.errors import InputError, ShowError, UserError
from pref_learning.robot.robot import Robot

CYCLE = 0.02
"""Seconds between targets: ALMotion's own cycle on Pepper."""
LEAD = 0.04
"""Seconds by which targets run ahead, for the network and the cycle that takes them up."""
_HEADROOM = 1.25
"""Over the speed that the trajectories use. It bounds any catching up, here and in NAOqi."""
_LONGEST_GAP = 0.5
_LONGEST_ROUND_TRIP = 0.5
_OLDEST_STAMP = 0.4
"""Seconds. A slower answer is stamped later than it was asked for, so as to pass for servo lag."""
_CHECK_EVERY = 1.0
_RETRY_AFTER = 1.0
_LAST_WORDS = 5.0


@dataclass(frozen=True)
class AngleReading:
    """Measured angles along the robot's joints, and their time on the system clock."""

    angles: list[float]
    time: float


class TargetStream:
    """Call `advance` every `CYCLE`. It never waits.

    Only a round trip's worth of calls may be unanswered. Whatever is queued when the link stalls
    is carried out when it returns, so that is kept to the least that gives an even rate.
    """

    def __init__(self, connection: Connection, robot: Robot, playback: Playback) -> None:
        self.reading: AngleReading | None = None
        self.problem = ""
        self._connection, self._playback = connection, playback
        self._joints = list(robot.joints)
        self._speed_share = min(_HEADROOM * robot.speed, 1.0)
        self._speeds = dict(zip(robot.joints, (_HEADROOM * robot.max_speed).tolist(), strict=True))
        self._unanswered: deque[tuple[float, Any, Any]] = deque()
        self._round_trips: deque[tuple[float, float]] = deque()
        self._goals: dict[str, float] = {}
        self._targets: dict[str, float] = {}
        self._sent_at = self._heard_at = self._mute_until = 0.0

    @property
    def is_moving(self) -> bool:
        return bool(self._goals) or self._playback.is_playing

    def advance(self, now: float) -> None:
        self._collect(now)
        if self._heard_at and now - self._heard_at > _LONGEST_GAP:
            self.problem = self.problem or "the link to the robot has stalled: it is cut or lossy"
            self._break_off(now)
        if self._unanswered and now - self._unanswered[0][0] > TO_ANSWER:
            raise RobotError(f"no answer in {TO_ANSWER:g} s")
        usual = statistics.median([seconds for _, seconds in self._round_trips] or [0.0])
        if len(self._unanswered) < usual / CYCLE - 0.5 or not self._unanswered:
            self._send(now)

    def _send(self, now: float) -> None:
        """However long it is since the last, a target is never more than two cycles further on."""
        self._goals |= self._playback.targets(now + LEAD)
        seconds, self._sent_at = min(now - self._sent_at, 2 * CYCLE), now
        moved = None
        if names := list(self._goals):
            for joint in names:
                last = self._targets[joint] if joint in self._targets else self._measured(joint)
                reach = self._speeds[joint] * seconds
                self._targets[joint] = min(max(self._goals[joint], last - reach), last + reach)
                if self._targets[joint] == self._goals[joint]:
                    del self._goals[joint]
            angles = [self._targets[joint] for joint in names]
            moved = self._connection.start("ALMotion.setAngles", names, angles, self._speed_share)
        else:
            self._targets = {}  # Someone may move it before the next trajectory.
        seen = self._connection.start("ALMotion.getAngles", self._joints, True)
        self._unanswered.append((now, moved, seen))

    def _measured(self, joint: str) -> float:
        """Within a little of its goal, a joint is taken to be there: servos settle short."""
        measured = self.reading.angles[self._joints.index(joint)] if self.reading else 0.0
        goal = self._goals[joint]
        return goal if abs(goal - measured) < 0.1 else measured

    def _collect(self, now: float) -> None:
        while self._unanswered and all(
            f is None or f.isFinished() for f in self._unanswered[0][1:]
        ):
            asked, moved, seen = self._unanswered.popleft()
            if moved is not None:
                answer(moved)
            angles = answer(seen)
            self._note_round_trip(now - asked, now)
            if self.problem:
                self._break_off(now)
            elif asked >= self._mute_until:
                self._playback.note(angles)
                self.reading = AngleReading(angles, max(asked, now - _OLDEST_STAMP))

    def _note_round_trip(self, seconds: float, now: float) -> None:
        self._heard_at = now
        self._round_trips.append((now, seconds))
        while len(self._round_trips) > 3 and self._round_trips[0][0] < now - 1.0:
            self._round_trips.popleft()
        least = min(seconds for _, seconds in self._round_trips)
        self.problem = ""
        if least > _LONGEST_ROUND_TRIP:
            self.problem = f"the link's delay is too long: the robot takes {least:.1f} s to answer"

    def _break_off(self, now: float) -> None:
        """Catching up would be a jump. Staying silent a little longer makes the executor halt."""
        self._playback.forget()
        self._goals, self._targets, self._mute_until = {}, {}, now + 0.2


class NaoqiDriver:
    """Nothing but `close` waits for the robot. A `failure` is one that no retry can mend."""

    def __init__(
        self, address: RobotAddress, robot: Robot, voice: RobotVoice | None = None
    ) -> None:
        self.playback = Playback(robot)
        self.joints = list(robot.joints)
        self.reading: AngleReading | None = None
        self.problem = self.link_problem = ""
        self.hot_joints: list[str] = []
        self.failure: UserError | None = None
        self._address, self._robot, self._voice = address, robot, voice
        self._readiness = Readiness(robot.joints)
        self._closing = threading.Event()
        self._leave_by = 0.0
        self._thread = threading.Thread(target=self._run, name="naoqi", daemon=True)
        self._thread.start()

    def brake(self) -> None:
        """Slow to rest, and take no more windows."""
        self.playback.close(time.time() + LEAD)

    def close(self) -> str:
        """Slow to rest, finish speaking and hand the robot back. Returns what was left undone."""
        self.brake()
        self._leave_by = time.monotonic() + _LAST_WORDS
        self._closing.set()
        self._thread.join()
        if self._readiness.life_is_paused:
            return "Autonomous Life is still off, as the robot could not be reached"
        return ""

    def _run(self) -> None:
        try:
            while not self._closing.is_set():
                self._visit()
                self._closing.wait(_RETRY_AFTER)
        except UserError as failure:
            self.failure = failure
        except Exception as error:
            # Otherwise the show would wait for ever on a thread that has gone.
            self.failure = ShowError(f"the naoqi driver has failed: {error!r}")
        if self._readiness.life_is_paused:
            self._closing.wait()
            with suppress(RobotError), closing(Connection(self._address)) as connection:
                self._readiness.restore(connection)

    def _visit(self) -> None:
        """One connection, until it fails or the driver closes."""
        try:
            with closing(Connection(self._address)) as connection:
                self._readiness.check_body(connection)
                if self._voice:
                    self._voice.check(connection)
                while not self._closing.is_set():
                    self.problem = self._readiness.prepare(connection)
                    if not self.problem:
                        self._stream(connection)
                    self._closing.wait(_RETRY_AFTER)
        except RobotError as error:
            if isinstance(error, LoginError) and not self.reading:
                raise InputError(str(error)) from None
            self.problem = f"no contact with the robot at {self._address.url}: {error}"

    def _stream(self, connection: Connection) -> None:
        # Waiting for an inspection between two targets would make the motion stutter.
        aside, check_at = ThreadPoolExecutor(1), time.monotonic() + _CHECK_EVERY
        try:
            if self._voice:
                self._voice.start_afresh(connection)
            inspection = aside.submit(self._inspect, connection)
            stream = TargetStream(connection, self._robot, self.playback)
            while not (self.problem or self._is_done(stream)):
                began = time.monotonic()
                stream.advance(time.time())
                self.reading, self.link_problem = stream.reading or self.reading, stream.problem
                if self._voice:
                    self._voice.advance(connection, time.time())
                if inspection.done() and began >= check_at:
                    inspection.result()
                    inspection = aside.submit(self._inspect, connection)
                    check_at = began + _CHECK_EVERY
                time.sleep(max(began + CYCLE - time.monotonic(), 0.0))
        finally:
            self.playback.forget()
            self.link_problem = ""
            aside.shutdown()
            if self._voice and self._voice.is_speaking:
                with suppress(RobotError):
                    connection.call("ALTextToSpeech.stopAll")

    def _inspect(self, connection: Connection) -> None:
        self.problem = self._readiness.obstacle(connection)
        self.hot_joints = self._readiness.hot_joints(connection)

    def _is_done(self, stream: TargetStream) -> bool:
        if not self._closing.is_set():
            return False
        is_busy = stream.is_moving or (self._voice and self._voice.is_speaking)
        return not is_busy or time.monotonic() > self._leave_by
