"""A web server as its node sees it: a child process that can neither stall nor end a show."""

import importlib.util
import os
import pickle
import select
import socket
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from typing import Any, Generic, TypeVar

from pref_learning.console.outbox import Outbox
from pref_learning.errors import MissingDependencyError

Message = TypeVar("Message")

MOST_STARTS = 5
_START = """import importlib, sys; sys.path[:] = sys.argv[4:]
from pref_learning.console.server_process import run_child
run_child(importlib.import_module(sys.argv[1]).serve)"""
"""The child takes our module path, where `python -m` would prefer the working directory."""
_POLL = 0.05
_TO_END = 3.0
"""Seconds that a server gets to end by itself."""
_LONGEST_MESSAGE = 2**16
_MOST_UNREAD = 1000


def require(*packages: str) -> None:
    if missing := [name for name in packages if importlib.util.find_spec(name) is None]:
        raise MissingDependencyError(
            f"the page needs the extra `console`: pip install {' '.join(missing)}"
        )


def run_child(serve: Callable[[socket.socket, Any, Connection], None]) -> None:
    """The child's side. Its arguments are the descriptors of the pipe and of the listener."""
    pipe, listener = Connection(int(sys.argv[2])), socket.socket(fileno=int(sys.argv[3]))
    try:
        setup = pipe.recv()
    except (EOFError, OSError):
        return
    serve(listener, setup, pipe)


class ServerProcess(Generic[Message]):
    """Runs `module.serve(listener, setup, pipe)`. `decode` reads each message that it sends.

    No method but `close` waits. A server that dies is replaced, at the same address. Loading one
    takes a core for up to a second or two, so unless `eager` that waits for a visitor.
    """

    def __init__(
        self,
        module: str,
        listener: socket.socket,
        setup: object,
        decode: Callable[[bytes], Message] = pickle.loads,
        eager: bool = False,
    ) -> None:
        self._module, self._listener, self._setup, self._decode = module, listener, setup, decode
        self._is_eager = eager
        self.problem = ""
        self.server: subprocess.Popen[bytes] | None = None
        self._outbox = Outbox()
        self._inbox: deque[Message] = deque(maxlen=_MOST_UNREAD)
        self._closing = threading.Event()
        self._keeper = threading.Thread(target=self._keep_serving, name=module, daemon=True)
        self._keeper.start()

    def send(self, news: object) -> None:
        self._outbox.put(news)

    def receive(self) -> Iterator[Message]:
        while self._inbox:
            yield self._inbox.popleft()

    def close(self) -> None:
        self._closing.set()
        self._keeper.join(_TO_END)
        if self._keeper.is_alive() and self.server:
            self.server.kill()
            self._keeper.join()

    def _keep_serving(self) -> None:
        with self._listener:
            for _ in range(MOST_STARTS):
                if not self._await_visitor():
                    return
                with suppress(OSError):
                    self._serve()
                self._outbox.repeat()
        self.problem = "the page's server keeps failing; the show goes on without it"

    def _await_visitor(self) -> bool:
        """False once the show is ending."""
        while not self._closing.is_set():
            if self._is_eager or select.select([self._listener], [], [], _POLL)[0]:
                return True
        return False

    def _serve(self) -> None:
        ours, theirs = Pipe()
        with ours:
            with theirs:
                self.server = server = _spawn(
                    self._module, theirs.fileno(), self._listener.fileno()
                )
            reader = threading.Thread(target=self._read, args=(ours,), daemon=True)
            reader.start()
            with suppress(OSError):
                ours.send(self._setup)  # Not an argument, where other users could read a token.
                self._write(ours, reader)
            server.wait()
            reader.join()

    def _write(self, pipe: Connection, reader: threading.Thread) -> None:
        while reader.is_alive() and not self._closing.is_set():
            if batch := self._outbox.take(timeout=_POLL):
                pipe.send(batch)
        pipe.send(self._outbox.take(timeout=0))
        pipe.send(None)

    def _read(self, pipe: Connection) -> None:
        with suppress(EOFError, OSError, ValueError):
            while True:
                self._inbox.append(self._decode(pipe.recv_bytes(_LONGEST_MESSAGE)))


def _spawn(module: str, *descriptors: int) -> "subprocess.Popen[bytes]":
    """In a session of its own, so that Ctrl-C reaches only the show, which ends it in turn."""
    return subprocess.Popen(
        [sys.executable, "-c", _START, module, *map(str, descriptors), *sys.path],
        pass_fds=descriptors,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        # NiceGUI acts otherwise if it believes that it is under test.
        env={name: each for name, each in os.environ.items() if name != "PYTEST_CURRENT_TEST"},
        start_new_session=True,
    )
