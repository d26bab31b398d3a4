"""The operator's keyboard, read a line at a time without blocking."""

import os
import select
import sys
from collections.abc import Callable

from pref_learning.errors import UserError
from pref_learning.show.status import StatusBoard

_READ_SIZE = 4096
"""Bytes to read at a time."""


class Keyboard:
    """Typed lines are obeyed at once. A piped line waits until `is_awaited` says that it is due.

    Without `is_awaited`, piped input is not read.
    """

    def __init__(
        self,
        board: StatusBoard,
        obey: Callable[[str], str],
        is_awaited: Callable[[str], bool] | None = None,
    ) -> None:
        self._board, self._obey, self._is_awaited = board, obey, is_awaited
        self._is_typed = bool(sys.stdin and sys.stdin.isatty())
        self._is_open = self._is_typed or bool(is_awaited and sys.stdin)
        self._unread = b""
        self._answered = board.status
        """The status at which a line was last obeyed. The next piped line waits for a new one."""

    def poll(self) -> None:
        """Obey the next line, if there is one and its time has come."""
        is_asking = self._board.status.state in ("waiting", "listening")
        if not self._is_typed and (not is_asking or self._board.status is self._answered):
            return
        if b"\n" not in self._unread and self._has_input():
            received = os.read(sys.stdin.fileno(), _READ_SIZE)
            self._is_open = bool(received)
            self._unread += received or (b"\n" if self._unread else b"")
        first, end, rest = self._unread.partition(b"\n")
        line = first.decode(errors="replace").strip().lower()
        if end and (self._is_typed or (self._is_awaited and self._is_awaited(line))):
            self._unread = rest
            try:
                answer = self._obey(line)
                self._answered = self._board.status
            except UserError as refusal:
                answer = str(refusal)
            self._board.notice(f"({answer})")

    def _has_input(self) -> bool:
        if not self._is_open:
            return False
        # A background job that reads its terminal is suspended, robot and all.
        if self._is_typed and not _is_in_foreground():
            return False
        return bool(select.select([sys.stdin], [], [], 0)[0])


def enter_was_pressed() -> bool:
    """The end of the input is not Enter, so a command without any goes on."""
    if not sys.stdin or (sys.stdin.isatty() and not _is_in_foreground()):
        return False
    is_ready = select.select([sys.stdin], [], [], 0)[0]
    return bool(is_ready) and b"\n" in os.read(sys.stdin.fileno(), _READ_SIZE)


def _is_in_foreground() -> bool:
    try:
        return os.tcgetpgrp(sys.stdin.fileno()) == os.getpgrp()
    except OSError:  # It is a terminal, but not this process's own.
        return True
