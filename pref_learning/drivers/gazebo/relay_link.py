"""Our end of the relay: lines of JSON over a socket, which is never waited for."""

import json
import socket
from collections.abc import Sequence
from contextlib import suppress

from pref_learning.drivers.gazebo.child import Child
from pref_learning.drivers.gazebo.installation import Program
from pref_learning.drivers.gazebo.servo import Reading, Setpoints
from pref_learning.drivers.gazebo.world import STATE_TOPIC, command_topic
from pref_learning.robot.robot import Robot


class RelayLink:
    name = "the relay to Gazebo"

    def __init__(self, relay: Program, robot: Robot) -> None:
        self._socket, theirs = socket.socketpair()
        self._socket.setblocking(False)
        self._inbox, self._outbox = b"", b""
        with theirs:
            topics = map(command_topic, robot.controllers)
            self.child = Child(relay.given(STATE_TOPIC, *topics), output=theirs.fileno())

    def receive(self) -> Reading | None:
        self._flush()
        # A relay that has gone is reported from its exit status.
        with suppress(BlockingIOError, ConnectionError):
            while data := self._socket.recv(2**18):
                self._inbox += data
        *lines, self._inbox = self._inbox.split(b"\n")
        if not lines:
            return None
        reading = Reading(**json.loads(lines[-1]))
        self._tell(seen=reading.time)
        return reading

    def send(self, setpoints: Sequence[Setpoints]) -> None:
        self._tell(setpoints={command_topic(each.controller): vars(each) for each in setpoints})

    def close(self) -> None:
        self.child.close()
        self._socket.close()

    def _tell(self, **news: object) -> None:
        self._outbox += json.dumps(news).encode() + b"\n"
        self._flush()

    def _flush(self) -> None:
        with suppress(BlockingIOError, ConnectionError):
            while self._outbox:
                self._outbox = self._outbox[self._socket.send(self._outbox) :]
