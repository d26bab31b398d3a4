"""An action server that takes hundreds of requests at once, and loses none of them or its replies.

By default, both ends of a ROS service keep only the last 10 messages. So the server needs room for
a whole burst, and must reply no faster than a client with the default settings reads.
"""

import math
import socket
import time
from collections import deque
from collections.abc import Callable, Coroutine, Generator
from functools import partial
from types import coroutine
from typing import Any

import psutil
from rclpy.action import ActionServer
from rclpy.qos import QoSProfile

_MESSAGES_PER_SECOND = 40.0
"""How fast each kind of reply is sent. Every reply comes with the status of every goal, which a
client in Python takes some milliseconds to read."""
_BURST = 4
"""How many replies may go without a gap, so that a lone goal is never kept waiting."""
_RECEIVE_BUFFER = 1_048_576
"""Bytes. Linux's usual buffer holds 166 requests. Its usual cap on this size leaves twice that."""


class Pacer:
    """Runs sends in order, no faster than a client reads them. The method is a token bucket."""

    def __init__(self) -> None:
        self._waiting: deque[Callable[[], object]] = deque()
        self._tokens, self._filled_at = float(_BURST), time.monotonic()

    def add(self, send: Callable[[], object]) -> None:
        self._waiting.append(send)
        self.release()

    def release(self, *, everything: bool = False) -> None:
        """Run the sends whose turn has come, or else all of them."""
        if not self._waiting:
            return
        before, self._filled_at = self._filled_at, time.monotonic()
        earned = (self._filled_at - before) * _MESSAGES_PER_SECOND
        self._tokens = math.inf if everything else min(self._tokens + earned, _BURST)
        while self._waiting and self._tokens >= 1:
            self._tokens -= 1
            self._waiting.popleft()()

    @coroutine
    def turn(self) -> Generator["Pacer", None, None]:
        """Await this in a goal or cancel callback, to hold the reply back until its turn."""
        yield self


class PacedActionServer(ActionServer):
    """Its goal and cancel callbacks may await `Pacer.turn`, and other requests go on meanwhile.

    rclpy's executor would poll each waiting callback at every turn, which with hundreds of them
    delays the robot's commands. So the pacer resumes them instead.
    """

    def __init__(self, *arguments: Any, depth: int, **options: Any) -> None:
        room = QoSProfile(depth=depth)
        super().__init__(
            *arguments,
            goal_service_qos_profile=room,
            result_service_qos_profile=room,
            cancel_service_qos_profile=room,
            **options,
        )
        _enlarge_receive_buffers()

    async def execute(self, taken_data: dict[str, Any]) -> None:
        for kind, request in taken_data.items():
            _resume(super().execute({kind: request}))


def _resume(handling: Coroutine[Pacer, None, None]) -> None:
    """Run the handling of a request until it ends, or has to wait for a pacer."""
    try:
        pacer = handling.send(None)
    except StopIteration:
        return
    pacer.add(partial(_resume, handling))


def _enlarge_receive_buffers() -> None:
    """Give this process's UDP sockets room for a burst that comes while the machine is busy.

    A DDS profile cannot do it: for the discovery range LOCALHOST, ROS adds a transport of its own.
    """
    for connection in psutil.Process().net_connections("udp"):
        with socket.fromfd(connection.fd, connection.family, connection.type) as receiver:
            receiver.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, _RECEIVE_BUFFER)
