"""The process that talks to a Unitree robot. `driver.py` starts it.

In a process of its own, the loop keeps time while the show plans, and can still brake and hand the
arms back after the show has crashed or been killed.

The parent sends `(request, *arguments)`: window, start, rest or close. The child sends `(kind,
value)`: a report in each cycle, and last of all refused or ended.
"""

import fcntl
import os
import select
import signal
import time
from contextlib import suppress
from multiprocessing.connection import Connection

import numpy as np
from platformdirs import user_data_path

from pref_learning.drivers.unitree.arm_control import ArmCommand, ArmControl
from pref_learning.drivers.unitree.dds import ArmTopics
from pref_learning.drivers.unitree.driver import LONGEST_HAND_BACK
from pref_learning.drivers.unitree.models import UnitreeModel, model_of
from pref_learning.drivers.unitree.safeguards import Safeguards
from pref_learning.errors import InputError
from pref_learning.robot.robot import Robot

_LISTEN_FOR = 1.5
"""Seconds from the robot's first state, in which another sender or a step would be noticed."""
_LONGEST_WAIT = 6.0
"""Seconds that the robot has in which to be heard."""
_LOCK_RETRY = 0.1
"""Seconds between looks at whether an earlier driver has finished."""


class CommandRecord:
    """A file with the last command that was sent through an interface, locked by its sender.

    The robot does not report its blend weight. So this is how a driver learns that the one before
    it was killed while it held the arms, and that starting from weight 0 would drop them.
    """

    def __init__(self, interface: str) -> None:
        path = user_data_path("pref_learning") / "robots" / f"unitree-{interface}"
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._file = os.open(path, os.O_RDWR | os.O_CREAT, 0o644)
        except OSError as error:
            raise InputError(f"{path}: cannot be written ({error.strerror})") from None
        # The driver of a show that was just killed may still be handing the arms back.
        for _ in range(round(LONGEST_HAND_BACK / _LOCK_RETRY)):
            with suppress(BlockingIOError):
                fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                return
            time.sleep(_LOCK_RETRY)
        raise InputError("another program is sending arm commands: a show on this computer")

    def read(self, model: UnitreeModel) -> ArmCommand | None:
        size = (1 + len(model.motors)) * np.float64().nbytes
        if len(data := os.pread(self._file, size, 0)) < size:
            return None
        numbers = np.frombuffer(data)
        if not (np.isfinite(numbers).all() and 0 < numbers[0] <= 1):
            return None
        return ArmCommand(float(numbers[0]), numbers[1:], np.zeros(len(model.motors)))

    def write(self, command: ArmCommand) -> None:
        os.pwrite(self._file, np.append(command.weight, command.targets).tobytes(), 0)


class ControlLoop:
    """Carries requests, states and commands between the parent, the robot and `ArmControl`."""

    def __init__(self, parent: Connection, interface: str, robot: Robot) -> None:
        self._parent, self._model = parent, model_of(robot)
        self._record = CommandRecord(interface)
        self._topics = ArmTopics(interface)
        self._topics.announce()
        self._safeguards = listen(self._topics, interface, robot)
        inherited = self._record.read(self._model)
        self._control = ArmControl(robot, self._model, self._safeguards, inherited)
        self._requests_done = 0
        self._is_ending = False
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            signal.signal(number, self._end)

    def run(self) -> str:
        """Drive until told to close, and then hand back. Returns what was left undone."""
        try:
            while not self._is_ending:
                self._take_requests()
                self._report(self._cycle())
        except (EOFError, ConnectionError):
            pass  # The show has gone.
        finally:
            self._control.close(time.time())
            while not self._control.is_finished:
                self._cycle()
        return self._control.undone

    def _end(self, *_signal: object) -> None:
        self._is_ending = True

    def _cycle(self) -> float | None:
        """Wait for the next cycle, and send its command. Returns its time, if a state came."""
        time.sleep(-time.monotonic() % self._model.cycle)
        now, state = time.time(), self._topics.take_state()
        if command := self._control.advance(now, state, heard_rival=self._topics.heard_rival()):
            self._record.write(command)
            self._topics.send(command, self._model)
        return now if state and state is self._safeguards.state else None

    def _take_requests(self) -> None:
        while self._parent.poll():
            request, *arguments = self._parent.recv()
            self._requests_done += request in ("start", "rest")
            if request == "window":
                controller, fields, stamp = arguments
                self._control.play(controller, fields, stamp, time.time())
            elif request == "start":
                self._control.start()
            elif request == "rest":
                self._control.rest(time.time())
            else:
                self._end()

    def _report(self, measured_at: float | None) -> None:
        positions = self._control.positions
        report = {
            "reading": (positions, measured_at) if positions and measured_at else None,
            "needs_start": self._control.needs_start,
            "heat": self._safeguards.heat,
            "requests_done": self._requests_done,
        }
        # A show that is busy or suspended must not hold up the commands.
        _, has_room, _ = select.select([], [self._parent], [], 0.0)
        if has_room:
            self._parent.send(("report", report))


def listen(topics: ArmTopics, interface: str, robot: Robot) -> Safeguards:
    """Watch the robot for a moment, and raise `InputError` unless its arms may be taken over."""
    model = model_of(robot)
    safeguards, heard_for = Safeguards(robot, model), 0.0
    for _ in range(round(_LONGEST_WAIT / model.cycle)):
        time.sleep(model.cycle)
        safeguards.note(model.cycle, topics.take_state(), heard_rival=topics.heard_rival())
        if safeguards.state:
            heard_for += model.cycle
        if safeguards.has_rival or (heard_for >= _LISTEN_FOR and not safeguards.is_stale):
            break
    if not (safeguards.state or safeguards.has_rival):
        raise InputError(
            f"no state arrives from a robot on {interface}; check that it is on, and that this "
            "computer has an address in its network, 192.168.123.x"
        )
    if problem := safeguards.mismatch or safeguards.obstacle or safeguards.heat:
        raise InputError(f"the arms cannot be taken over: {problem}")
    return safeguards


def main(parent: Connection, interface: str, robot: Robot, only_listens: bool) -> None:
    """Drive the robot or, for the doctor, only find out whether that would be refused."""
    try:
        if only_listens:
            listen(ArmTopics(interface), interface, robot)
            last_message = ("ended", "")
        else:
            last_message = ("ended", ControlLoop(parent, interface, robot).run())
    except InputError as error:
        last_message = ("refused", str(error))
    with suppress(ConnectionError):
        parent.send(last_message)
