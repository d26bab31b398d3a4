"""Writing to the terminal, where users' text must stay text."""

import io
import json
import os
import sys
from typing import TYPE_CHECKING, Any

from pref_learning.common.printable import printable

if TYPE_CHECKING:
    from rich.console import Console


def print_json(document: Any) -> None:
    print(json.dumps(document, allow_nan=False))


def warn(*messages: str) -> None:
    """Print each message that is not empty on standard error, as a line of its own."""
    for message in filter(None, messages):
        print(printable(message), file=sys.stderr, flush=True)


def terminal(*, stderr: bool = False) -> "Console":
    """A console that reads no markup in strings. Style with `rich.text.Text`."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def discard_output() -> None:
    """Send standard output nowhere from now on."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    sys.stdout = sys.stdout or io.TextIOWrapper(io.FileIO(1, "w", closefd=False))


def survive_closed_output() -> None:
    """Keep going if standard output or error is closed: a crowd should not lose its show."""
    for name in ("stdout", "stderr"):
        if (stream := getattr(sys, name)) and stream is getattr(sys, f"__{name}__"):
            file = io.BufferedWriter(_UnfailingStream(stream.fileno(), "w", closefd=False))
            setattr(sys, name, io.TextIOWrapper(file, stream.encoding, "replace", None, True))


class _UnfailingStream(io.FileIO):
    """A stream that goes on into /dev/null once a write has failed."""

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError as error:
            os.dup2(os.open(os.devnull, os.O_WRONLY), self.fileno())
            if self.fileno() == 1:
                warn(f"pref-learning: no more output ({error.strerror}); the show goes on")
            return len(data)
