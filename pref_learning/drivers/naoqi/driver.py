"""The thread that keeps in touch with a robot: targets out, angles in, and a new connection.

Targets are streamed through `setAngles`, which NAOqi smooths and which each call overrides.
`angleInterpolation` keeps its joints until it ends, so replacing a window would mean killing it
in full flight. A stream also ends by itself when the link does.
"""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

from pref_learning.drivers.naoqi.address import RobotAddress
from pref_learning.drivers.naoqi.connection import Connection, LoginError, RobotError
from pref_learning.drivers.naoqi.playback import Playback
from pref_learning.drivers.naoqi.readiness import Readiness
from pref_learning.drivers.naoqi.target_stream import CYCLE, LEAD, AngleReading, TargetStream
from pref_learning.drivers.naoqi.voice import RobotVoice
from pref_learning.errors import InputError, ShowError, UserError
from pref_learning.robot.robot import Robot

_CHECK_EVERY = 1.0
_RETRY_AFTER = 1.0
_LAST_WORDS = 5.0


class Driver:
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
