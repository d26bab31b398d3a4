"""Drives a NAO or a Pepper from a thread: it sends targets, reads angles, and reconnects.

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
from typing import Any

from pref_learning.drivers.naoqi.connection import (
    TO_ANSWER,
    Connection,
    LoginError,
    RobotAddress,
    RobotError,
    answer,
)
from pref_learning.drivers.naoqi.readiness import Readiness, RunMemory, check_body, hot_joints
from pref_learning.drivers.naoqi.voice import RobotVoice
from pref_learning.drivers.playback import HEADROOM, AngleReading, Playback
from pref_learning.errors import InputError, ShowError, UserError
from pref_learning.robot.robot import Robot

CYCLE = 0.02
"""Seconds between targets: ALMotion's own cycle on Pepper."""
LEAD = 0.04
"""Seconds by which targets run ahead, for the network and the cycle that takes them up."""
_LONGEST_GAP = 0.5
"""Seconds without an answer, after which the link has stalled."""
_LONGEST_ROUND_TRIP = 0.5
"""Seconds. Over a slower link, the joint states would be stale when they came."""
_ROUND_TRIP_MEMORY, _FEWEST_ROUND_TRIPS = 1.0, 3
"""Round trips are judged over this many seconds, but never by fewer than this many."""
_LARGEST_SAG = 0.1
"""Radians by which a servo may settle short of its target."""
_MUTE_FOR = 0.2
"""Seconds for which no reading is passed on after a stall, so that the executor notices it."""
_OLDEST_STAMP = 0.4
"""Seconds. A slower answer is stamped later than it was asked for, so as to pass for servo lag."""
_CHECK_EVERY = 1.0
"""Seconds between asking the robot whether it is still ready, and how hot it is."""
_RETRY_AFTER = 1.0
"""Seconds between attempts to reach the robot, or to make it ready."""
_LAST_WORDS = 5.0
"""Seconds that a closing driver waits for the robot to finish its sentence."""


class TargetStream:
    """Sends targets and reads angles at an even rate. Call `advance` every `CYCLE`; it never waits.

    Only a round trip's worth of calls may be unanswered. Whatever is queued when the link stalls
    is carried out when it returns, so that is kept to the least that gives an even rate.
    """

    def __init__(self, connection: Connection, robot: Robot, playback: Playback) -> None:
        self.reading: AngleReading | None = None
        self.problem = ""
        self._connection, self._playback = connection, playback
        self._joints = list(robot.joints)
        self._speed_share = min(HEADROOM * robot.speed, 1.0)
        self._speeds = dict(zip(robot.joints, (HEADROOM * robot.max_speed).tolist(), strict=True))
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
        # One call is in flight for each cycle of a usual round trip, to the nearest whole number.
        if len(self._unanswered) < usual / CYCLE - 0.5 or not self._unanswered:
            self._send(now)

    def _send(self, now: float) -> None:
        """Send the next targets, and ask for the angles.

        The targets are rate-limited: however long it is since the last, none moves further than
        its joint can in two cycles.
        """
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
        """Where a joint starts from. Near its goal it counts as there, as servos settle short."""
        measured = self.reading.angles[self._joints.index(joint)] if self.reading else 0.0
        goal = self._goals[joint]
        return goal if abs(goal - measured) < _LARGEST_SAG else measured

    def _collect(self, now: float) -> None:
        """Take the answers that have come, in the order of their calls."""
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
        oldest = now - _ROUND_TRIP_MEMORY
        while len(self._round_trips) > _FEWEST_ROUND_TRIPS and self._round_trips[0][0] < oldest:
            self._round_trips.popleft()
        least = min(seconds for _, seconds in self._round_trips)
        self.problem = ""
        if least > _LONGEST_ROUND_TRIP:
            self.problem = f"the link's delay is too long: the robot takes {least:.1f} s to answer"

    def _break_off(self, now: float) -> None:
        """Drop the trajectory, since catching up with it would be a jump."""
        self._playback.forget()
        self._goals, self._targets, self._mute_until = {}, {}, now + _MUTE_FOR


class NaoqiDriver:
    """Connects as soon as it is made, in a thread. Nothing but `close` waits for the robot.

    Args:
        address: Where the robot is.
        robot: Its joints and limits.
        voice: What speaks through the robot, if anything.
        run: Names this start of the show, so that a restarted driver does not wake the robot.
    """

    def __init__(
        self, address: RobotAddress, robot: Robot, voice: RobotVoice | None = None, run: str = ""
    ) -> None:
        self.playback = Playback(robot)
        self.readiness = Readiness(robot.joints, RunMemory(address.url, run))
        self.joints = list(robot.joints)
        self.reading: AngleReading | None = None
        self.problem = self.link_problem = ""
        self.hot_joints: list[str] = []
        self.failure: UserError | None = None
        """An error that no retry can mend."""
        self._address, self._robot, self._voice = address, robot, voice
        self._body: list[str] = []
        self._closing = threading.Event()
        self._leave_by = 0.0
        self._undone = ""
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
        return self._undone

    def _run(self) -> None:
        try:
            while not self._closing.is_set():
                self._use_one_connection()
                self._closing.wait(_RETRY_AFTER)
        except UserError as failure:
            self.failure = failure
        except Exception as error:
            # Otherwise the show would wait for ever on a thread that has gone.
            self.failure = ShowError(f"the naoqi driver has failed: {error!r}")
        if self.readiness.is_ours:
            self._closing.wait()
            try:
                with closing(Connection(self._address)) as connection:
                    self._undone = self.readiness.hand_back(connection)
            except RobotError:
                self._undone = (
                    "the robot could not be reached, so its motors may still be on, and "
                    "Autonomous Life is still off"
                )

    def _use_one_connection(self) -> None:
        """Stream whenever the robot is ready, until the connection fails or the driver closes."""
        try:
            with closing(Connection(self._address)) as connection:
                self._body = check_body(connection, self.joints)
                if self._voice:
                    self._voice.check(connection)
                while not self._closing.is_set():
                    self.problem = self.readiness.prepare(connection)
                    self.hot_joints = hot_joints(connection, self._body)
                    if not self.problem:
                        self._stream(connection)
                    self._closing.wait(_RETRY_AFTER)
        except RobotError as error:
            if isinstance(error, LoginError) and not self.reading:
                raise InputError(str(error)) from None
            self.problem = f"no contact with the robot at {self._address.url}: {error}"

    def _stream(self, connection: Connection) -> None:
        """Send targets every `CYCLE`, until the robot is no longer ready or the driver closes."""
        # Waiting for an inspection between two targets would make the motion stutter.
        inspector, check_at = ThreadPoolExecutor(1), time.monotonic() + _CHECK_EVERY
        try:
            if self._voice:
                self._voice.start_afresh(connection)
            inspection = inspector.submit(self._inspect, connection)
            stream = TargetStream(connection, self._robot, self.playback)
            while not (self.problem or self._is_done(stream)):
                began = time.monotonic()
                stream.advance(time.time())
                self.reading, self.link_problem = stream.reading or self.reading, stream.problem
                if self._voice:
                    self._voice.advance(connection, time.time())
                if inspection.done() and began >= check_at:
                    inspection.result()
                    inspection = inspector.submit(self._inspect, connection)
                    check_at = began + _CHECK_EVERY
                time.sleep(max(began + CYCLE - time.monotonic(), 0.0))
        finally:
            self.playback.forget()
            self.link_problem = ""
            inspector.shutdown()
            if self._voice and self._voice.is_speaking:
                with suppress(RobotError):
                    connection.call("ALTextToSpeech.stopAll")

    def _inspect(self, connection: Connection) -> None:
        self.problem = self.readiness.inspect(connection)
        self.hot_joints = hot_joints(connection, self._body)

    def _is_done(self, stream: TargetStream) -> bool:
        """Whether the driver is closing, and the robot has come to rest and finished speaking."""
        if not self._closing.is_set():
            return False
        is_busy = stream.is_moving or (self._voice and self._voice.is_speaking)
        return not is_busy or time.monotonic() > self._leave_by
