"""Reading YAML that anyone may have written, as plain lists, dictionaries and scalars.

Scalars follow YAML 1.2, so `yes` and `no` stay text and `1e-05` is a number. Keys are always
text. Values are built straight from the parser's events, which is several times quicker than
PyYAML's loaders and lets a file past a limit be refused before it has been built.
"""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import yaml

from pref_learning.common.input_file import read_bytes
from pref_learning.errors import InputError

MAX_BYTES = 16 * 2**20
MAX_DEPTH = 40
MAX_REPEATED_VALUES = 1_000_000
"""How many values a file's aliases may stand for, all told."""

DuplicateHandler = Callable[[tuple[str, ...], int], None]
"""Takes the keys that lead to a repeated key, ending with it, and its line."""

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NUMBER = re.compile(r"[-+]?(?:([0-9]{1,30})|(?:[0-9]+\.[0-9]*|\.?[0-9]+)(?:[eE][-+]?[0-9]+)?)")
_CONSTANTS: dict[str, object] = {
    spelling: value
    for spellings, value in (
        (("", "~", "null", "Null", "NULL"), None),
        (("true", "True", "TRUE"), True),
        (("false", "False", "FALSE"), False),
    )
    for spelling in spellings
}
_CHARACTERS_PER_VALUE = 32  # so that aliases cannot multiply long text either
_STANDARD_TAG = "tag:yaml.org,2002:"


def read_yaml(path: str | Path, on_duplicate: DuplicateHandler | None = None) -> Any:
    """The file's one document, or None if it is empty.

    A repeated key is an error unless `on_duplicate` is given, and then its last value is kept.
    A scalar with a tag of its own comes back as text, such as `"!degrees 90"`.
    """
    data = read_bytes(path, MAX_BYTES)
    try:
        return _Builder(iter(_LOADER(data).get_event, None), on_duplicate).document()
    except yaml.MarkedYAMLError as error:
        raise InputError(f"{path}: {_explain(error)}") from None
    except yaml.reader.ReaderError as error:
        raise InputError(f"{path}: not text in UTF-8 or UTF-16 (byte {error.position})") from None


def _explain(error: yaml.MarkedYAMLError) -> str:
    cause = str(error.problem)
    if error.context and error.context_mark:
        cause += f" {error.context} from line {error.context_mark.line + 1}"
    if "cannot start any token" in cause:
        cause = "a tab, or a @, % or ` outside quotes; indent YAML with spaces"
    return f"line {error.problem_mark.line + 1}: {cause}" if error.problem_mark else cause


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _refusal(event: Any, cause: str) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=cause, problem_mark=event.start_mark)


class _Builder:
    def __init__(self, events: Iterator[Any], on_duplicate: DuplicateHandler | None) -> None:
        self._next = events.__next__
        self._on_duplicate = on_duplicate
        self._anchors: dict[str, tuple[Any, int, int]] = {}  # value, its count, its height
        self._plain = dict(_CONSTANTS)
        self._count = 0
        self._repeated = 0
        self._deepest = 0

    def document(self) -> Any:
        document = None
        while type(event := self._next()) is not yaml.StreamEndEvent:
            if type(event) is yaml.DocumentStartEvent:
                value = self._value(self._next(), ())
                if value is not None and document is not None:
                    raise _refusal(event, "a second document begins; keep one in each file")
                document = document if value is None else value
        return document

    def _value(self, event: Any, trail: tuple[str, ...]) -> Any:
        if type(event) is yaml.AliasEvent:
            return self._alias(event, len(trail))
        if event.anchor is None:
            return self._node(event, trail)
        count, deepest, self._deepest = self._count, self._deepest, len(trail)
        value = self._node(event, trail)
        self._anchors[event.anchor] = value, self._count - count, self._deepest - len(trail)
        self._deepest = max(self._deepest, deepest)
        return value

    def _node(self, event: Any, trail: tuple[str, ...]) -> Any:
        self._count += 1
        if type(event) is yaml.ScalarEvent:
            return self._scalar(event)
        self._reach(event, len(trail) + 1)
        if type(event) is yaml.MappingStartEvent:
            return self._mapping(trail)
        items, inside = [], (*trail, "-")
        while type(item := self._next()) is not yaml.SequenceEndEvent:
            items.append(self._value(item, inside))
        return items

    def _scalar(self, event: Any) -> Any:
        text, tag = event.value, event.tag
        self._count += len(text) // _CHARACTERS_PER_VALUE
        if tag is not None and not tag.startswith(_STANDARD_TAG):
            return f"{tag} {text}"
        if tag == _STANDARD_TAG + "str" or (tag is None and event.style):
            return text
        if text in self._plain:
            return self._plain[text]
        number = _NUMBER.fullmatch(text)
        value = text if number is None else int(text) if number[1] else float(text)
        self._plain[text] = value
        return value

    def _mapping(self, trail: tuple[str, ...]) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        merge = None
        while type(event := self._next()) is not yaml.MappingEndEvent:
            if type(event) is not yaml.ScalarEvent:
                raise _refusal(event, "a key must be a name, not a list, a mapping or an alias")
            key = event.value
            self._count += len(key) // _CHARACTERS_PER_VALUE
            if key == "<<" and not event.style:
                merge = event
            if event.anchor is not None:
                self._anchors[event.anchor] = key, 1 + len(key) // _CHARACTERS_PER_VALUE, 0
            if key in mapping:
                if self._on_duplicate is None:
                    raise _refusal(event, f"{key!r} is given twice")
                self._on_duplicate((*trail, key), _line(event))
            mapping[key] = self._value(self._next(), (*trail, key))
        return mapping if merge is None else _merged(mapping, merge)

    def _alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self._anchors:
            raise _refusal(event, f"the alias *{event.anchor} has no finished anchor before it")
        value, count, height = self._anchors[event.anchor]
        self._count += count
        self._repeated += count
        if self._repeated > MAX_REPEATED_VALUES:
            raise _refusal(event, f"aliases repeat more than {MAX_REPEATED_VALUES:,} values")
        self._reach(event, depth + height)
        return value

    def _reach(self, event: Any, depth: int) -> None:
        if depth > self._deepest:
            self._deepest = depth
            if depth > MAX_DEPTH:
                raise _refusal(event, f"nested more than {MAX_DEPTH} deep")


def _merged(mapping: dict[str, Any], event: Any) -> dict[str, Any]:
    sources = mapping.pop("<<")
    merged: dict[str, Any] = {}
    for source in reversed(sources) if isinstance(sources, list) else [sources]:
        if not isinstance(source, dict):
            raise _refusal(event, "<< takes a mapping or a list of them")
        merged.update(source)
    return merged | mapping
