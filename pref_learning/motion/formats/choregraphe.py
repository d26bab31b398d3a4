"""This module reads the Python that Choregraphe exports, in its simplified or Bezier form.

An export appends to three lists, `names`, `times` and `keys`, once for each joint. The file is
never run. It is split into statements here, because most NAOqi scripts are Python 2, which the
standard library's parser refuses.
"""

import ast
import io
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from pref_learning.common.input_file import read_bytes
from pref_learning.errors import InputError
from pref_learning.motion.formats.checks import checked_curve, checked_motion, numbers, shown
from pref_learning.motion.formats.contents import Contents, numbered
from pref_learning.motion.motion import Curve
from pref_learning.robot.layout import HANDS

MAX_BYTES = 16 * 2**20

# People who paste several exports together rename the lists: `names2`, `self.wave_names`.
_LIST_NAME = r"([\w.]{0,60}?)((?i:names|times|keys))(\w{0,60})\s*"
_APPEND_OR_RESET = re.compile(_LIST_NAME + r"(?:\.append\s*\((.*)|=\s*(?:list\s*\(\s*\)|\[\s*\])$)")
_OLD_OPEN_HAND = 0.01745
"""Choregraphe 1 took a hand's 0 to 1 for degrees, and exported it in radians."""
# Choregraphe 1 also wrote a space after each bracket, and five decimals.
_OLD_LAYOUT = re.compile(r"(?:\[ ){1,2}-?\d\.\d{5}[,\]]")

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


class _Statement(NamedTuple):
    """One statement of the source, with its line number.

    `scope` is the name and line of the innermost function or class, or `("", 0)` outside any.
    """

    text: str
    line: int
    scope: tuple[str, int]


@dataclass
class _Export:
    """What one run of appends puts in the three lists, as source text with its line."""

    function: str
    lists: dict[str, list[tuple[str, int]]] = field(
        default_factory=lambda: {"names": [], "times": [], "keys": []}
    )


def read_choregraphe(path: Path) -> Contents:
    contents = Contents(path)
    exports = _exports(_text(read_bytes(path, MAX_BYTES)))
    names = [
        f"{contents.stem}.{each.function}" if len(exports) > 1 and each.function else contents.stem
        for each in exports
    ]
    rescaled = []
    for name, export in zip(numbered(names), exports, strict=True):
        with contents.skipping("motion", name):
            curves = _curves(export)
            if _has_old_hands(export, curves):
                curves = [
                    _rescaled_hand(curve) if curve.joint in HANDS else curve for curve in curves
                ]
                rescaled.append(name)
            contents.motions.append(checked_motion(name, curves))
    if rescaled:
        contents.report(
            f"an old export gives an open hand as {_OLD_OPEN_HAND}, so the hands of "
            f"{shown(rescaled)[1:-1]} are rescaled to run from 0 to 1"
        )
    return contents


def _text(data: bytes) -> str:
    # Only ASCII matters here, so comments may be in any code page.
    encoding = "utf-16" if data.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig"
    return io.TextIOWrapper(io.BytesIO(data), encoding, errors="replace").read()


def _exports(source: str) -> list[_Export]:
    """Find a script's exports. One begins in each function, and wherever its lists are reset."""
    exports: list[_Export] = []
    current: dict[tuple[object, ...], _Export] = {}
    for statement in _statements(source):
        if use := _APPEND_OR_RESET.match(statement.text):
            prefix, kind, suffix, argument = use.groups()
            owner, kind = (statement.scope, prefix, suffix), kind.lower()
            if argument is not None:
                if owner not in current:
                    current[owner] = _Export(statement.scope[0])
                    exports.append(current[owner])
                current[owner].lists[kind].append(_argument(argument, statement))
            elif owner in current and current[owner].lists[kind]:
                del current[owner]
    return [export for export in exports if _is_motion(export)]


def _argument(rest: str, statement: _Statement) -> tuple[str, int]:
    """The argument of an append, from the text after its opening bracket, with its line number."""
    return rest.removesuffix(")").rstrip().removesuffix(","), statement.line


def _is_motion(export: _Export) -> bool:
    """Whether at least two of the lists grow. Other code has lists with these names too."""
    return sum(map(bool, export.lists.values())) > 1


def _curves(export: _Export) -> list[Curve]:
    names, times, keys = export.lists.values()
    if not len(names) == len(times) == len(keys):
        raise InputError(
            f"it appends {len(names)} names, {len(times)} times and {len(keys)} keys; "
            "switch a joint off in all three"
        )
    curves: dict[Curve, None] = {}
    for (name, line), (times_text, _), (keys_text, _) in zip(names, times, keys, strict=True):
        try:
            joint, moments, entries = (
                _name_literal(name),
                _number_list(times_text),
                _number_list(keys_text),
            )
            if moments or entries:
                curves[_curve(joint, numbers(moments, "a time"), entries)] = None
        except InputError as error:
            raise InputError(f"the joint at line {line}: {error}") from None
    return list(curves)


def _number_list(text: str) -> list[Any]:
    value = _number_literal(text)
    return value if isinstance(value, list) else [value]


def _curve(joint: str, times: list[float], keys: list[Any]) -> Curve:
    """One joint's curve. A key is a value, or `[value, [type, dt, dvalue], [type, dt, dvalue]]`."""
    if not any(type(key) is list for key in keys):
        return checked_curve(joint, times, numbers(keys, "a key"))
    flat: list[Any] = []
    for key in keys:
        match key:
            case [value, [_, dt_in, dv_in], [_, dt_out, dv_out]]:
                flat += value, dt_in, dv_in, dt_out, dv_out
            case int() | float():
                flat += key, 0, 0, 0, 0
            case _:
                raise InputError(f"{shown(key)} is not [value, [3, dt, dvalue], [3, dt, dvalue]]")
    flat = numbers(flat, "a key")
    return checked_curve(joint, times, flat[::5], np.array(flat).reshape(-1, 5)[:, 1:])


def _has_old_hands(export: _Export, curves: list[Curve]) -> bool:
    """Whether the hands are on Choregraphe 1's scale, where an open hand is `_OLD_OPEN_HAND`.

    A closed hand in a newer export has values that are just as small. So a hand must reach exactly
    that value, or else the file must also be laid out as Choregraphe 1 did it.
    """
    widest = max((each.values.max() for each in curves if each.joint in HANDS), default=0.0)
    is_old = all(_OLD_LAYOUT.match(text) for text, _ in export.lists["keys"])
    return round(widest, 5) == _OLD_OPEN_HAND or (is_old and 0 < widest < _OLD_OPEN_HAND)


def _rescaled_hand(hand: Curve) -> Curve:
    scale = 1 / max(_OLD_OPEN_HAND, hand.values.max())
    handles = None if hand.handles is None else hand.handles * [1, scale, 1, scale]
    return Curve(hand.joint, hand.times, hand.values * scale, handles, rescaled=scale)


def _statements(source: str) -> Iterator[_Statement]:
    """The statements, without comments and with every string but a plain name emptied."""
    scopes = [(-1, ("", 0))]
    code = _COMMENT_OR_STRING.sub(_blanked, _ESCAPE.sub("?", source))
    for number, line in _logical_lines(code):
        text = line.lstrip()
        indent = len(line[: len(line) - len(text)].expandtabs())
        while indent <= scopes[-1][0]:
            scopes.pop()
        if definition := _DEFINITION.match(text):
            scopes.append((indent, (definition[1], number)))
            continue
        for part in text.split(";"):
            yield _Statement(part.strip(), number, scopes[-1][1])


def _name_literal(text: str) -> str:
    quoted = text.strip().lstrip("ubr")
    if not _NAME_IN_QUOTES.fullmatch(quoted):
        raise InputError(f"{shown(text)} is not a name in quotes, and the file is never run")
    return quoted[1:-1].strip()


def _number_literal(text: str) -> Any:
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


def _blanked(match: re.Match[str]) -> str:
    """What replaces a comment or a string: only its line breaks, unless it could name a joint."""
    text = match[0]
    if _NAME_IN_QUOTES.fullmatch(text):
        return text
    return ("" if text.startswith(("#", '"""', "'''")) else '""') + "\n" * text.count("\n")


def _logical_lines(source: str) -> Iterator[tuple[int, str]]:
    """Join lines that an open bracket or a backslash continues. Each comes with its number."""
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
