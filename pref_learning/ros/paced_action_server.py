"""An action server that takes hundreds of requests at once, and loses none of them or its replies.

By default, both ends of a ROS service keep only the last 10 messages. So the server needs room for
a whole burst, and must reply no faster than a client with the default settings reads.
"""

import os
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

_BATCH_SIZE = 5
"""Replies of one kind that are sent together. A client can hold two such batches unread."""
_BATCH_PERIOD = 0.2
"""Seconds between batches. Every reply also republishes the status of every goal, which a client
in Python takes tens of milliseconds to read. It reads only the latest, so about one for a batch."""
_LARGEST_SLOWING = 4.0
"""How many times longer the period may be on a machine with more work than cores."""
_RECEIVE_BUFFER = 1_048_576
"""Bytes. Linux's usual buffer holds 166 requests. Its usual cap on this size leaves twice that."""


class Pacer:
    """Runs sends in order, no faster than a client reads: in batches, with a pause after each."""

    def __init__(self) -> None:
        self._waiting: deque[Callable[[], object]] = deque()
        self._batch_ends, self._sent_in_batch = 0.0, 0

    def add(self, send: Callable[[], object]) -> None:
        self._waiting.append(send)
        self.release()

    def release(self, *, everything: bool = False) -> None:
        """Run the sends whose turn has come, or else all of them."""
        if time.monotonic() >= self._batch_ends:
            self._sent_in_batch = 0
        while self._waiting and (everything or self._sent_in_batch < _BATCH_SIZE):
            self._sent_in_batch += 1
            self._waiting.popleft()()
            # Counted from the last send, so that two batches can never leave back to back.
            self._batch_ends = time.monotonic() + _batch_period()

    @coroutine
    def turn(self) -> Generator["Pacer", None, None]:
        """Await this in a goal or cancel callback, to hold the reply back until its turn."""
        yield self


def _batch_period() -> float:
    """Seconds between batches. A client that shares a busy machine with us reads more slowly."""
    load_per_core = os.getloadavg()[0] / (os.cpu_count() or 1)
    return _BATCH_PERIOD * min(max(load_per_core, 1.0), _LARGEST_SLOWING)


class PacedActionServer(ActionServer):
    """Its goal and cancel callbacks may await `Pacer.turn`, and other requests go on meanwhile.

    rclpy's executor would poll each waiting callback at every turn, which with hundreds of them
    delays the robot's commands. So the pacer resumes them instead.

    A request for the result of a goal that `is_open` no longer knows would be answered at once,
    so it waits for its turn at `results`, the pacer through which goals are ended.
    """

    def __init__(
        self,
        *arguments: Any,
        depth: int,
        results: Pacer,
        is_open: Callable[[Any], bool],
        **options: Any,
    ) -> None:
        self._results, self._is_open = results, is_open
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
            handling = super().execute({kind: request})
            if kind == "result" and not self._is_open(request[1].goal_id):
                self._results.add(partial(_resume, handling))
            else:
                _resume(handling)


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
