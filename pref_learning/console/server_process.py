"""The web server as its node sees it: a child process that can neither stall nor end a show."""

import importlib.util
import os
import select
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from multiprocessing import Pipe
from multiprocessing.connection import Connection

from pref_learning.console.address import listen
from pref_learning.console.messages import News, Request, Visited
from pref_learning.console.outbox import Outbox
from pref_learning.errors import MissingDependencyError

MOST_STARTS = 5
_START = """import sys; sys.path[:] = sys.argv[3:]
from pref_learning.console.server import main; main()"""
"""The child takes our module path, where `python -m` would prefer the working directory."""
_POLL = 0.05
_TO_END = 3.0
"""Seconds that a server gets to end by itself."""


class ServerProcess:
    """No method but `close` waits. A server that dies is replaced, at the same address.

    Loading one takes a core for a second or two, so that is left until somebody visits.
    """

    def __init__(self, host: str, port: int) -> None:
        if importlib.util.find_spec("nicegui") is None:
            raise MissingDependencyError(
                "the page needs NiceGUI, the extra `console`: pip install nicegui"
            )
        self._listener, self.address = listen(host, port)
        self.problem = ""
        self.server: subprocess.Popen[bytes] | None = None
        self._outbox = Outbox()
        self._inbox: deque[Request | Visited] = deque()
        self._closing = threading.Event()
        self._keeper = threading.Thread(target=self._keep_serving, name="console", daemon=True)
        self._keeper.start()

    def send(self, news: News) -> None:
        self._outbox.put(news)

    def receive(self) -> Iterator[Request | Visited]:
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
                self._inbox.append(Visited())
                with suppress(OSError):
                    self._serve()
                self._outbox.repeat()
        self.problem = "the page's server keeps failing; the show goes on without it"

    def _await_visitor(self) -> bool:
        """False once the show is ending."""
        while not self._closing.is_set():
            if select.select([self._listener], [], [], _POLL)[0]:
                return True
        return False

    def _serve(self) -> None:
        ours, theirs = Pipe()
        with ours:
            with theirs:
                self.server = server = _spawn(theirs.fileno(), self._listener.fileno())
            reader = threading.Thread(target=self._read, args=(ours,), daemon=True)
            reader.start()
            with suppress(OSError):
                ours.send(self.address)  # Not an argument, where other users could read the token.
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
        with suppress(EOFError, OSError):
            while True:
                self._inbox.append(pipe.recv())


def _spawn(*descriptors: int) -> "subprocess.Popen[bytes]":
    """In a session of its own, so that Ctrl-C reaches only the show, which ends it in turn."""
    return subprocess.Popen(
        [sys.executable, "-c", _START, *map(str, descriptors), *sys.path],
        pass_fds=descriptors,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        # NiceGUI acts otherwise if it believes that it is under test.
        env={name: each for name, each in os.environ.items() if name != "PYTEST_CURRENT_TEST"},
        start_new_session=True,
    )
