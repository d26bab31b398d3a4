"""Writing to the terminal, where users' text must stay text."""

import json
import re
import sys
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from rich.console import Console

_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """Replace the characters that a terminal would obey instead of show."""
    return _CONTROL_CHARACTERS.sub("\ufffd", text)


def print_json(document: Any) -> None:
    print(json.dumps(document, allow_nan=False))


def warn(message: str) -> None:
    print(printable(message), file=sys.stderr, flush=True)


def terminal(*, stderr: bool = False) -> "Console":
    """A console that reads no markup in strings. Style with `rich.text.Text`."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)
