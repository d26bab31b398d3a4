"""Writing to the terminal, where users' text must stay text."""

import json
import sys
from typing import TYPE_CHECKING, Any

from pref_learning.common.printable import printable

if TYPE_CHECKING:
    from rich.console import Console

__all__ = ["print_json", "printable", "terminal", "warn"]


def print_json(document: Any) -> None:
    print(json.dumps(document, allow_nan=False))


def warn(message: str) -> None:
    print(printable(message), file=sys.stderr, flush=True)


def terminal(*, stderr: bool = False) -> "Console":
    """A console that reads no markup in strings. Style with `rich.text.Text`."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)
