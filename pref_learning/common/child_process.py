"""Starting a child process that cannot outlive this one, and exchanging messages with it.

The microphone, the speaker, the web servers and Gazebo's relay all use the same protocol: the
standard library's `multiprocessing.connection.Connection`, over a socket that is the child's
standard output. A child that runs under another Python therefore needs none of our code.

A parent may send any object. A child may send only plain data (numbers, text, bytes, lists, tuples
and dictionaries), so that a child which faces a network cannot make its parent run code.
"""

import io
import os
import pickle
import signal
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import suppress
from multiprocessing import Pipe
from typing import Any, Literal, NoReturn

# Standard input is a pipe that only the parent holds open. When it closes, as it does even on
# kill -9, a watcher in the background waits out any grace, and kills the child's process group.
_WATCHED = (
    "exec 9<&0 </dev/null; { read -r _ <&9; sleep GRACE; kill -s KILL 0; } >/dev/null & "
    'exec "$@" 9<&-'
)

_PYTHON_CHILD = """
import sys
sys.path[:] = sys.argv[2:]  # The parent's. `python -m` would prefer the working directory.
import importlib, os
from multiprocessing.connection import Connection
parent = Connection(os.dup(1))
os.dup2(2, 1)  # Whatever a library prints must not get among the messages.
importlib.import_module(sys.argv[1]).main(parent, *parent.recv())
os._exit(0)  # An orderly end would wait for drivers, which can hang when their device has gone.
"""

_LARGEST_MESSAGE = 2**22
"""Bytes. A block of sound from a 32-channel microphone array is a tenth of this."""
_LOG_BYTES = 2**16
"""How much of the start of a child's log is read. The cause of a failure comes early."""
_LONGEST_REASON = 400
"""Characters of the log that are quoted to the user."""


class ChildProcess:
    """A running program. Its standard error goes to an unnamed file, which `log` reads.

    Args:
        command: The program and its arguments.
        environment: Its whole environment, or None for ours.
        output: Whether its standard output carries messages, joins the log, or is dropped.
        grace: Seconds for which it may outlive this process, to make a robot safe.
    """

    def __init__(
        self,
        command: Sequence[str],
        environment: Mapping[str, str] | None = None,
        output: Literal["messages", "log", "dropped"] = "messages",
        grace: float = 0.0,
    ) -> None:
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        self.connection, theirs = Pipe()
        outputs = {
            "messages": theirs.fileno(),
            "log": self._log.fileno(),
            "dropped": subprocess.DEVNULL,
        }
        with theirs:
            self._process = subprocess.Popen(
                ["/bin/sh", "-c", _WATCHED.replace("GRACE", f"{grace:g}"), "sh", *command],
                env=environment,
                stdin=subprocess.PIPE,
                stdout=outputs[output],
                stderr=self._log,
                # Ctrl-C is for the show, which still needs its children while it ends.
                start_new_session=True,
            )
        self.pid = self._process.pid

    @property
    def status(self) -> int | None:
        """The exit status: None while it runs, and negative for the signal that ended it."""
        return self._process.poll()

    @property
    def log(self) -> str:
        return os.pread(self._log.fileno(), _LOG_BYTES, 0).decode(errors="replace")

    @property
    def ending(self) -> str:
        """Why it ended, as far as it said."""
        status = self.status or 0
        if status < 0:
            return f"it received the signal {signal.strsignal(-status)!r}"
        last_line = self.log.strip().rpartition("\n")[2]
        return last_line[:_LONGEST_REASON] or f"it ended with status {status}"

    def send(self, message: object) -> None:
        """Wait while the child's buffer is full. A message to a child that has gone is dropped."""
        with suppress(OSError):
            self.connection.send(message)

    def receive(self, timeout: float | None) -> Any:
        """The child's next message, or None if none comes within `timeout` seconds.

        Raises:
            EOFError: The child has gone, or has sent something other than plain data.
        """
        try:
            if not self.connection.poll(timeout):
                return None
            data = self.connection.recv_bytes(_LARGEST_MESSAGE)
            return _PlainDataUnpickler(io.BytesIO(data)).load()
        except (OSError, pickle.UnpicklingError) as error:
            raise EOFError(str(error)) from None

    def kill(self) -> None:
        """End it and its own children at once. This wakes a thread that is waiting for it."""
        # Until `close`, the watcher keeps the group's number in use, so no stranger can have it.
        if not self._log.closed:
            with suppress(ProcessLookupError):
                os.killpg(self.pid, signal.SIGKILL)

    def close(self) -> None:
        if not self._log.closed:
            self.kill()
            self._log.close()
            self._process.communicate()
            self.connection.close()


def start_python_child(module: str, *arguments: object, grace: float = 0.0) -> ChildProcess:
    """Call `module.main(parent, *arguments)` in a new Python, which ends when that returns.

    `parent` is the child's `Connection` to us. The arguments travel through it, and not on the
    command line, where other users of the machine could read a token.
    """
    search_path = map(os.path.abspath, sys.path)
    child = ChildProcess(
        [sys.executable, "-c", _PYTHON_CHILD, module, *search_path],
        # No child multiplies large matrices, and starting a thread for each core delays it.
        {**os.environ, "OPENBLAS_NUM_THREADS": "1"},
        grace=grace,
    )
    child.send(arguments)
    return child


class _PlainDataUnpickler(pickle.Unpickler):
    """A pickle can only run code by naming a class or a function, and this refuses every name."""

    def find_class(self, module: str, name: str) -> NoReturn:
        raise pickle.UnpicklingError(f"{module}.{name} is not plain data")
