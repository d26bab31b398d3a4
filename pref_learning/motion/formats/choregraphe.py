"""Choregraphe's Python exports, simplified or Bezier. They are read, never run."""

import io
import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from pref_learning.common.input_file import read_bytes
from pref_learning.errors import InputError
from pref_learning.motion.formats.checks import checked_curve, checked_motion, numbers, shown
from pref_learning.motion.formats.contents import Contents
from pref_learning.motion.formats.python_source import (
    Statement,
    name_literal,
    number_literal,
    statements,
)
from pref_learning.motion.motion import Curve

MAX_BYTES = 16 * 2**20

# People who paste several exports together rename the lists: `names2`, `self.wave_names`.
_LIST = r"([\w.]{0,60}?)((?i:names|times|keys))(\w{0,60})\s*"
_USE = re.compile(_LIST + r"(?:\.append\s*\((.*)|=\s*(?:list\s*\(\s*\)|\[\s*\])$)")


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
    seen: Counter[str] = Counter()
    for export in exports:
        name = contents.stem
        if len(exports) > 1 and export.function:
            name += f".{export.function}"
        seen[name] += 1
        name += f"_{seen[name]}" if seen[name] > 1 else ""
        with contents.skipping("motion", name):
            contents.motions.append(checked_motion(name, _curves(export)))
    return contents


def _text(data: bytes) -> str:
    # Only ASCII matters here, so comments may be in any code page.
    encoding = "utf-16" if data.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig"
    return io.TextIOWrapper(io.BytesIO(data), encoding, errors="replace").read()


def _exports(source: str) -> list[_Export]:
    """A new export begins in each function, and wherever its lists are emptied."""
    exports: list[_Export] = []
    current: dict[tuple[object, ...], _Export] = {}
    for statement in statements(source):
        if use := _USE.match(statement.text):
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


def _argument(rest: str, statement: Statement) -> tuple[str, int]:
    return rest.removesuffix(")").rstrip().removesuffix(","), statement.line


def _is_motion(export: _Export) -> bool:
    """Other code has lists called `times` or `names` too, but seldom two that grow together."""
    return sum(map(bool, export.lists.values())) > 1


def _curves(export: _Export) -> list[Curve]:
    names, times, keys = export.lists.values()
    if not len(names) == len(times) == len(keys):
        raise InputError(
            f"it appends {len(names)} names, {len(times)} times and {len(keys)} keys; "
            "switch a joint off in all three"
        )
    curves: dict[Curve, None] = {}
    for (name, line), (when, _), (where, _) in zip(names, times, keys, strict=True):
        try:
            joint, moments, entries = name_literal(name), _listed(when), _listed(where)
            if moments or entries:
                curves[_curve(joint, numbers(moments, "a time"), entries)] = None
        except InputError as error:
            raise InputError(f"the joint at line {line}: {error}") from None
    return list(curves)


def _listed(text: str) -> list[Any]:
    value = number_literal(text)
    return value if isinstance(value, list) else [value]


def _curve(joint: str, times: list[float], keys: list[Any]) -> Curve:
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
