"""A page's server as a child process, which can neither stall nor end a show.

`ServerProcess` is the node's side, and `NodeLink` is the server's. The node sends batches of
records, and None when it ends. The server sends plain dictionaries.
"""

import asyncio
import socket
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from multiprocessing.connection import Connection
from multiprocessing.reduction import recv_handle, send_handle
from typing import Any

import uvicorn

from pref_learning.common.child_process import ChildProcess, start_python_child

MOST_STARTS = 5
MOST_QUEUED = 100
"""Records of which every one matters, that are kept for a server that is not reading."""

_POLL = 0.05
"""Seconds between looks at whether the server has died."""
_TO_END = 3.0
"""Seconds that a server gets to end by itself."""
_LINGER = 0.5
"""Seconds that a server outlasts its node, so that open pages get the show's last state."""
_MOST_UNREAD = 1000

Dated = tuple[object, float]
"""A record, and when the node sent it, by the monotonic clock that a machine's processes share."""


class Outbox:
    """Records on their way to a server. It never blocks the sender, and its size is bounded."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._latest: dict[type, Dated] = {}
        self._unsent: dict[type, Dated] = {}
        self._queued: deque[Dated] = deque(maxlen=MOST_QUEUED)

    def put(self, record: object, *, replaces: bool = True) -> None:
        """A record normally replaces the last one of its kind, even if that has not been sent."""
        dated = record, time.monotonic()
        with self._changed:
            if replaces:
                self._latest[type(record)] = self._unsent[type(record)] = dated
            else:
                self._queued.append(dated)
            self._changed.notify()

    def repeat(self) -> None:
        """Offer the latest record of every kind again, for a new server."""
        with self._changed:
            self._unsent = dict(self._latest)

    def take(self, timeout: float) -> list[Dated]:
        """All that is waiting, as soon as there is any."""
        with self._changed:
            self._changed.wait_for(lambda: self._unsent or self._queued, timeout)
            batch = [*self._unsent.values(), *self._queued]
            self._unsent.clear()
            self._queued.clear()
        return batch


class ServerProcess:
    """Runs `module.main(parent, setup)`. A server that dies is replaced, at the same address.

    No method but `close` waits. `problem` says why there is no server, once it has been given up.
    """

    def __init__(self, module: str, listener: socket.socket, setup: object) -> None:
        self._module, self._listener, self._setup = module, listener, setup
        self.problem = ""
        self.child: ChildProcess | None = None
        self.outbox = Outbox()
        self._inbox: deque[Any] = deque(maxlen=_MOST_UNREAD)
        self._closing = threading.Event()
        self._keeper = threading.Thread(target=self._keep_serving, name=module, daemon=True)
        self._keeper.start()

    def receive(self) -> Iterator[Any]:
        while self._inbox:
            yield self._inbox.popleft()

    def close(self) -> None:
        self._closing.set()
        self._keeper.join(_TO_END)
        if self._keeper.is_alive() and self.child:
            self.child.kill()
            self._keeper.join()

    def _keep_serving(self) -> None:
        with self._listener:
            for _ in range(MOST_STARTS):
                try:
                    reason = self._serve()
                except OSError as error:
                    reason = str(error)
                if self._closing.is_set():
                    return
        self.problem = f"the page's server keeps failing ({reason}); the show goes on without it"

    def _serve(self) -> str:
        """Run one server until it ends, and say why it did."""
        with closing(start_python_child(self._module, self._setup)) as child:
            self.child = child
            send_handle(child.connection, self._listener.fileno(), child.pid)
            reader = threading.Thread(target=self._read, args=(child,), daemon=True)
            reader.start()
            self.outbox.repeat()
            child.send(self.outbox.take(timeout=0))
            while reader.is_alive() and not self._closing.is_set():
                if batch := self.outbox.take(_POLL):
                    child.send(batch)
            child.send(self.outbox.take(timeout=0))
            child.send(None)
            reader.join()
            return child.ending

    def _read(self, child: ChildProcess) -> None:
        with suppress(EOFError):
            while True:
                self._inbox.append(child.receive(timeout=None))


class NodeLink:
    """The server's connection to its node."""

    def __init__(self, parent: Connection) -> None:
        self._parent = parent
        self._listener = socket.socket(fileno=recv_handle(parent))
        self.has_ended = False

    def send(self, **message: object) -> None:
        with suppress(OSError):
            self._parent.send(message)

    async def run_server(self, server: uvicorn.Server, take: Callable[[list[Dated]], None]) -> None:
        """Serve until the node ends, and give each batch of its records to `take`."""
        loop = asyncio.get_running_loop()

        def read_batch() -> None:
            try:
                batch = self._parent.recv()
            except (EOFError, OSError):
                batch = None
            if batch is None:
                self.has_ended = True
                loop.remove_reader(self._parent)
                loop.call_later(_LINGER, setattr, server, "should_exit", True)
            take(batch or [])

        loop.add_reader(self._parent, read_batch)
        # The first batch holds all that is known. Phones are already waiting for a server that
        # replaces another, and one that did not yet know the round would refuse their votes.
        read_batch()
        await server.serve([self._listener])
