"""Stands between Gazebo Transport and the driver, where there is no ros_gz_bridge.

Usage: relay.py TRANSPORT_PACKAGE MESSAGE_PACKAGE STATE_TOPIC COMMAND_TOPIC...

It runs under the Python that has Gazebo's bindings, so it imports nothing of ours. Its standard
output carries the messages of `common/child_process.py`: readings go out, and in come `setpoints`
by topic and the time of the last reading `seen`.
"""

import importlib
import os
import queue
import sys
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any

_WORLD = "/world/stage"
_READING_PERIOD = 0.02
_LARGEST_LEAD = 0.15
"""Seconds that the world may run beyond the last reading that the driver has seen."""
_ASK_AGAIN = 0.2
"""Seconds after which a request to pause or to resume is repeated."""


class GazeboConnection:
    """Receives the joint states and the clock of the world, and sends it setpoints."""

    def __init__(self, transport: str, messages: str, states: str, *commands: str) -> None:
        self._messages = messages
        binding = importlib.import_module(f"gz.{transport}")
        self._node = binding.Node()
        self._state = b""
        self._time, self._step = 0.0, 0.0
        self._is_paused, self._change = False, threading.Condition()
        self._is_held = False
        self._publishers = {
            topic: self._node.advertise(topic, self._message_type("joint_trajectory"))
            for topic in commands
        }
        # Gazebo sends joint states at every step. Only those that are passed on are parsed.
        self._model = self._message_type("model")
        seldom = binding.SubscribeOptions()
        seldom.msgs_per_sec = round(2 / _READING_PERIOD)
        self._node.subscribe_raw(states, self._note_state, "gz.msgs.Model", seldom)
        self._node.subscribe(self._message_type("clock"), f"{_WORLD}/clock", self._note_clock)

    def take_reading(self) -> dict[str, Any] | None:
        """The newest joint states. None until every controller listens for commands."""
        state, self._state = self._state, b""
        if not (state and all(each.has_connections() for each in self._publishers.values())):
            return None
        model = self._model.FromString(state)
        return {
            "time": _seconds(model.header.stamp),
            "joints": [joint.name for joint in model.joint],
            "positions": [joint.axis1.position for joint in model.joint],
            "velocities": [joint.axis1.velocity for joint in model.joint],
        }

    def deliver(self, setpoints: Mapping[str, Mapping[str, Any]]) -> None:
        """Send each controller its setpoints, so that they are reached at their own times.

        Gazebo starts a trajectory at the step after it arrives, whatever its stamp says. So the
        world is paused for the handover, which fixes that step however busy the machine is.
        """
        messages = {topic: self._trajectory(each) for topic, each in setpoints.items()}
        self._hold()
        start = self._time + self._step
        for topic, message in messages.items():
            for point, moment in zip(message.points, setpoints[topic]["times"], strict=True):
                span = point.time_from_start
                span.sec, span.nsec = divmod(round((moment - start) * 1e9), 10**9)
            self._publishers[topic].publish(message)

    def keep_near(self, seen: float) -> None:
        """Pause the world while it is too far ahead of the driver, whose commands would be late."""
        if self._time > seen + _LARGEST_LEAD:
            self._hold()
        elif self._is_held:
            self._set_paused(paused=False)
            self._is_held = False

    def _hold(self) -> None:
        """Pause the world. If the user has already paused it, we must not resume it later."""
        if not self._is_paused:
            self._set_paused(paused=True)
            self._is_held = True

    def _set_paused(self, *, paused: bool) -> None:
        """Pause or resume the world, and wait until its clock shows that it has obeyed.

        The reply is not waited for: the binding would hold Python's global lock meanwhile, and
        deadlock with our own callbacks.
        """
        kind, answer = self._message_type("world_control"), self._message_type("boolean")
        while self._is_paused != paused:
            self._node.request(f"{_WORLD}/control", kind(pause=paused), kind, answer, 0)
            with self._change:
                self._change.wait_for(lambda: self._is_paused == paused, _ASK_AGAIN)

    def _trajectory(self, setpoints: Mapping[str, Any]) -> Any:
        message = self._message_type("joint_trajectory")(joint_names=setpoints["joints"])
        for positions in setpoints["positions"]:
            message.points.add(positions=positions)
        return message

    def _note_state(self, data: bytes, _info: object) -> None:
        self._state = data

    def _note_clock(self, clock: Any) -> None:
        before, self._time = self._time, _seconds(clock.sim)
        self._step = self._time - before or self._step
        if self._is_paused != (self._time == before):
            with self._change:
                self._is_paused = not self._is_paused
                self._change.notify()

    def _message_type(self, name: str) -> Any:
        module = importlib.import_module(f"gz.{self._messages}.{name}_pb2")
        return getattr(module, name.title().replace("_", ""))


def _seconds(stamp: Any) -> float:
    return float(stamp.sec + stamp.nsec * 1e-9)


def main(arguments: Sequence[str]) -> None:
    driver = Connection(os.dup(1))
    os.dup2(2, 1)  # Whatever Gazebo's libraries print must not reach the socket.
    gazebo = GazeboConnection(*arguments)
    inbox: queue.SimpleQueue[dict[str, Any]] = queue.SimpleQueue()

    def listen() -> None:
        with suppress(EOFError):
            while True:
                inbox.put(driver.recv())

    threading.Thread(target=listen, daemon=True).start()
    seen = 0.0
    while True:
        setpoints: dict[str, Any] = {}
        wait = _READING_PERIOD
        with suppress(queue.Empty):
            while True:
                message = inbox.get(timeout=wait)
                setpoints |= message.get("setpoints", {})
                seen, wait = message.get("seen", seen), 0.0
        if setpoints:
            gazebo.deliver(setpoints)
        gazebo.keep_near(seen)
        if reading := gazebo.take_reading():
            driver.send(reading)


if __name__ == "__main__":
    main(sys.argv[1:])
