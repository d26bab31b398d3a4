"""Splitting Python 2 or 3 into statements, and reading its literals, without running any of it.

The standard library's parser cannot do this: most NAOqi scripts are Python 2.
"""

import ast
import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from pref_learning.errors import InputError
from pref_learning.motion.formats.checks import shown

MAX_LITERAL_CHARACTERS = 500_000

_ESCAPE = re.compile(r"""\\[\\"']""")
# A string also ends where it is left open, so that nothing is scanned twice.
_COMMENT_OR_STRING = re.compile(
    r"""\#[^\n]*
    | "{3}.*?(?:"{3}|\Z) | '{3}.*?(?:'{3}|\Z)
    | ".*?(?:"|(?<!\\)(?=\n)|\Z) | '.*?(?:'|(?<!\\)(?=\n)|\Z)""",
    re.DOTALL | re.VERBOSE,
)
_NAME_IN_QUOTES = re.compile(r"""(["'])[\w/ .-]+\1""")
_DEFINITION = re.compile(r"(?:async\s+)?(?:def|class)\s+(\w{1,100})")
_NUMBERS_ONLY = re.compile(r"[-+0-9.eE,\[\]()\s]+")


class Statement(NamedTuple):
    """`scope` is the name and line of the innermost function or class, or `("", 0)`."""

    text: str
    line: int
    scope: tuple[str, int]


def statements(source: str) -> Iterator[Statement]:
    """The statements, without comments and with every string but a plain name emptied."""
    scopes = [(-1, ("", 0))]
    code = _COMMENT_OR_STRING.sub(_blank, _ESCAPE.sub("?", source))
    for number, line in _logical_lines(code):
        text = line.lstrip()
        indent = len(line[: len(line) - len(text)].expandtabs())
        while indent <= scopes[-1][0]:
            scopes.pop()
        if definition := _DEFINITION.match(text):
            scopes.append((indent, (definition[1], number)))
            continue
        for part in text.split(";"):
            yield Statement(part.strip(), number, scopes[-1][1])


def name_literal(text: str) -> str:
    quoted = text.strip().lstrip("ubr")
    if not _NAME_IN_QUOTES.fullmatch(quoted):
        raise InputError(f"{shown(text)} is not a name in quotes, and the file is never run")
    return quoted[1:-1].strip()


def number_literal(text: str) -> Any:
    """A number, or nested lists of numbers."""
    if len(text) > MAX_LITERAL_CHARACTERS:
        raise InputError(f"a list is longer than {MAX_LITERAL_CHARACTERS:,} characters")
    try:
        if _NUMBERS_ONLY.fullmatch(text):
            try:
                return json.loads(text)  # Thirty times quicker, and enough for an unedited export.
            except ValueError:
                return ast.literal_eval(text.strip().replace("(", "[").replace(")", "]"))
    except (ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
        pass
    raise InputError(f"{shown(text)} is not plain numbers, and the file is never run")


def _blank(match: re.Match[str]) -> str:
    text = match[0]
    if _NAME_IN_QUOTES.fullmatch(text):
        return text
    return ("" if text.startswith(("#", '"""', "'''")) else '""') + "\n" * text.count("\n")


def _logical_lines(source: str) -> Iterator[tuple[int, str]]:
    pending: list[str] = []
    first = depth = 0
    for number, line in enumerate(source.split("\n"), 1):
        if not line or line.isspace():
            continue
        # A bracket left open must not swallow the motions that follow.
        if pending and (".append(" in line or _DEFINITION.match(line.lstrip())):
            yield first, " ".join(pending)
            pending = []
        if not pending:
            first, depth = number, 0
        depth += line.count("(") - line.count(")")
        pending.append(line.removesuffix("\\"))
        if depth <= 0 and not line.endswith("\\"):
            yield first, " ".join(pending)
            pending = []
    if pending:
        yield first, " ".join(pending)
