"""Reading YAML that anyone may have written, as plain lists, dictionaries and scalars.

Scalars follow YAML 1.2, so `yes` and `no` stay text and `1e-05` is a number. Keys are always text.
"""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import yaml
from yaml.composer import Composer
from yaml.cyaml import CParser  # type: ignore[attr-defined]
from yaml.resolver import BaseResolver

from pref_learning.common.input_file import read_bytes
from pref_learning.errors import InputError

MAX_BYTES = 16 * 2**20
MAX_DEPTH = 40
MAX_REPEATED_VALUES = 1_000_000
"""How many values a file's aliases may stand for, all told."""

DuplicateHandler = Callable[[tuple[str, ...], int], None]
"""Takes the keys that lead to a repeated key, ending with it, and its line."""

_NUMBER = re.compile(r"[-+]?(?:([0-9]{1,30})|(?:[0-9]+\.[0-9]*|\.?[0-9]+)(?:[eE][-+]?[0-9]+)?)")
_CONSTANTS = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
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
        return _Loader(data, on_duplicate).document()
    except yaml.MarkedYAMLError as error:
        advice = "; replace its no-break spaces" if "\xa0".encode() in data else ""
        raise InputError(f"{path}: {_explain(error)}{advice}") from None
    except yaml.reader.ReaderError as error:
        raise InputError(f"{path}: not text in UTF-8 or UTF-16 (byte {error.position})") from None


def _explain(error: yaml.MarkedYAMLError) -> str:
    cause = str(error.problem)
    if error.context and error.context_mark:
        cause += f" {error.context} from line {error.context_mark.line + 1}"
    if "cannot start any token" in cause:
        cause = "a tab, or a @, % or ` outside quotes; indent YAML with spaces"
    return f"line {error.problem_mark.line + 1}: {cause}" if error.problem_mark else cause


def _refusal(event: Any, cause: str) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=cause, problem_mark=event.start_mark)


class _Loader(Composer, CParser, BaseResolver):
    """Turns each node into its value at once: a tree of nodes is far larger than the file."""

    def __init__(self, data: bytes, on_duplicate: DuplicateHandler | None) -> None:
        CParser.__init__(self, data)
        Composer.__init__(self)
        BaseResolver.__init__(self)
        self._on_duplicate = on_duplicate
        self._anchored: dict[str, Any] = {}
        self._trail: list[str] = []
        self._repeated = 0

    def document(self) -> Any:
        document = None
        while self.check_node():
            start = self.peek_event()
            if (value := self.get_node()) is not None and document is not None:
                raise _refusal(start, "a second document begins; keep one in each file")
            document = document if value is None else value
        return document

    def compose_node(self, parent: Any, index: Any) -> Any:
        """`index` is the place in a list, or the value's key. A key is left as its event."""
        event: Any = self.peek_event()
        anchor, event.anchor = event.anchor, None
        if type(parent) is yaml.MappingNode and index is None:
            if type(event) is not yaml.ScalarEvent:
                raise _refusal(event, "a key must be a name, not a list, a mapping or an alias")
            value: Any = self.get_event()
        elif type(event) is yaml.ScalarEvent:
            value = _scalar(self.get_event())
        elif type(event) is yaml.AliasEvent:
            if anchor not in self._anchored:
                raise _refusal(event, f"the alias *{anchor} has no finished anchor before it")
            self._repeat(self.get_event(), self._anchored[anchor], len(self._trail))
            return self._anchored[anchor]
        else:
            self._trail.append(getattr(index, "value", "-"))
            _check_depth(event, len(self._trail))
            node: Any = super().compose_node(parent, index)
            value = self._mapping(node.value) if type(node) is yaml.MappingNode else node.value
            self._trail.pop()
        if anchor is not None:
            self._anchored[anchor] = event.value if value is event else value
        return value

    def _mapping(self, pairs: list[tuple[Any, Any]]) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        for key, value in pairs:
            if key.value == "<<" and not key.style:
                for source in reversed(value) if isinstance(value, list) else [value]:
                    if not isinstance(source, dict):
                        raise _refusal(key, "<< takes a mapping or a list of them")
                    merged.update(source)
                continue
            if key.value in mapping:
                if self._on_duplicate is None:
                    raise _refusal(key, f"{key.value!r} is given twice")
                self._on_duplicate((*self._trail[1:], key.value), key.start_mark.line + 1)
            mapping[key.value] = value
        return merged | mapping

    def _repeat(self, alias: Any, value: Any, depth: int) -> None:
        """Hold what an alias stands for to the limits, as if it were written out."""
        self._repeated += 1 + (len(value) // _CHARACTERS_PER_VALUE if type(value) is str else 0)
        if self._repeated > MAX_REPEATED_VALUES:
            raise _refusal(alias, f"aliases repeat more than {MAX_REPEATED_VALUES:,} values")
        if isinstance(value, list | dict):
            _check_depth(alias, depth + 1)
            if isinstance(value, dict):
                self._repeated += sum(len(key) // _CHARACTERS_PER_VALUE for key in value)
            for item in value.values() if isinstance(value, dict) else value:
                self._repeat(alias, item, depth + 1)


def _check_depth(event: Any, depth: int) -> None:
    if depth > MAX_DEPTH:
        raise _refusal(event, f"nested more than {MAX_DEPTH} deep")


def _scalar(event: Any) -> Any:
    text, tag = event.value, event.tag
    if tag is not None and not tag.startswith(_STANDARD_TAG):
        return f"{tag} {text}"
    if tag == _STANDARD_TAG + "str" or (tag is None and event.style):
        return text
    if number := _NUMBER.fullmatch(text):
        return int(text) if number[1] else float(text)
    return _CONSTANTS.get(text, text)
