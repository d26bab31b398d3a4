"""A child process that cannot outlive this one, however this one ends."""

import os
import re
import signal
import subprocess
import tempfile
from contextlib import suppress

from pref_learning.drivers.gazebo.installation import Program

# Standard input is a pipe that only we hold open. When it closes, as it does even on kill -9,
# a watcher kills the child's whole process group.
_WATCHED = 'exec 9<&0 </dev/null; { read -r _ <&9; kill -s KILL 0; } >/dev/null & exec "$@" 9<&-'
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_ERROR = re.compile(r"\[Err\] \[[^\]]*\] *(.+)")
_LOG_BYTES = 2**16


class Child:
    """Its messages go to an unnamed file, and its standard output to `output` if that is given."""

    def __init__(self, program: Program, output: int | None = None) -> None:
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        self._process = subprocess.Popen(
            ["/bin/sh", "-c", _WATCHED, "sh", *program.command],
            env=program.environment,
            stdin=subprocess.PIPE,
            stdout=self._log if output is None else output,
            stderr=self._log,
            # Ctrl-C is for the show, which still needs its robot for the last hold.
            start_new_session=True,
        )

    @property
    def status(self) -> int | None:
        """None while it runs. Negative for the signal that ended it."""
        return self._process.poll()

    @property
    def errors(self) -> str:
        """The first errors that Gazebo logged, which name the cause; later ones are effects."""
        return "; ".join(line.strip(" .") for line in _ERROR.findall(self._messages())[:2])[:400]

    @property
    def ending(self) -> str:
        """Why it ended, as far as it said."""
        status = self.status or 0
        if status < 0:
            return f"it received the signal {signal.strsignal(-status)!r}"
        last_line = self._messages().strip().rpartition("\n")[2][:400]
        return self.errors or last_line or f"it ended with status {status}"

    def close(self) -> None:
        # The watcher keeps the group's number in use, so this cannot reach a stranger.
        with suppress(ProcessLookupError):
            os.killpg(self._process.pid, signal.SIGKILL)
        self._process.communicate()
        self._log.close()

    def _messages(self) -> str:
        return _COLOUR.sub("", os.pread(self._log.fileno(), _LOG_BYTES, 0).decode(errors="replace"))
