"""Reading a YAML file as plain lists, dictionaries and scalars, with PyYAML's safe loader.

Scalars follow YAML 1.2, so `yes` and `no` stay text and `1e-05` is a number. Keys are always text.
"""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import yaml
from yaml.composer import Composer

from pref_learning.common.cycle_collector import collector_paused
from pref_learning.common.input_file import read_bytes
from pref_learning.errors import InputError

MAX_BYTES = 16 * 2**20
MAX_DEPTH = 40
"""No real file nests so deeply, and much more would exhaust Python's stack."""
MAX_REPEATED_VALUES = 1_000_000
"""How many values a file's aliases may stand for. A few lines of them can make billions."""

DuplicateHandler = Callable[[tuple[str, ...], int], None]
"""Takes the keys that lead to a repeated key, ending with it, and its line."""

_CHARACTERS_PER_VALUE = 32
"""Long text counts as several values, so that aliases cannot multiply that either."""
_TAG = "tag:yaml.org,2002:"
_NUMBER = re.compile(r"[-+]?(?:([0-9]{1,30})|(?:[0-9]+\.[0-9]*|\.?[0-9]+)(?:[eE][-+]?[0-9]+)?)")
_CONSTANTS = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}


@collector_paused()
def read_yaml(path: str | Path, on_duplicate: DuplicateHandler | None = None) -> Any:
    """The file's one document, or None if it is empty.

    A repeated key is an error unless `on_duplicate` is given, and then its last value is kept.
    A scalar with a tag of its own comes back as text, such as `"!degrees 90"`.
    """
    data = read_bytes(path, MAX_BYTES)
    loader: Any = _Loader(data, on_duplicate)
    documents = []
    try:
        while loader.check_data():
            documents.append(loader.get_data())
    except yaml.MarkedYAMLError as error:
        advice = "; replace its no-break spaces" if "\xa0".encode() in data else ""
        raise InputError(f"{path}: {_explain(error)}{advice}") from None
    except yaml.reader.ReaderError as error:
        raise InputError(f"{path}: not text in UTF-8 or UTF-16 (byte {error.position})") from None
    # A closing `---` opens an empty document, which does no harm.
    documents = [document for document in documents if document is not None]
    if len(documents) > 1:
        raise InputError(f"{path}: has a second document; keep one in each file")
    return documents[0] if documents else None


def _explain(error: yaml.MarkedYAMLError) -> str:
    """PyYAML's error as one line, with advice where its own words would not help."""
    cause = str(error.problem)
    if error.context and error.context_mark:
        cause += f" {error.context} from line {error.context_mark.line + 1}"
    if "cannot start any token" in cause:
        cause = "a tab, or a @, % or ` outside quotes; indent YAML with spaces"
    return f"line {error.problem_mark.line + 1}: {cause}" if error.problem_mark else cause


def _refusal(place: Any, cause: str) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=cause, problem_mark=place.start_mark)


class _Loader(Composer, yaml.CSafeLoader):
    """PyYAML's safe loader, with YAML 1.2's scalars and our limits.

    It uses PyYAML's Python composer, because deep nesting crashes the one written in C.
    """

    def __init__(self, data: bytes, on_duplicate: DuplicateHandler | None) -> None:
        yaml.CSafeLoader.__init__(self, data)
        Composer.__init__(self)
        self._on_duplicate = on_duplicate
        self._keys: list[str] = []
        """The keys that lead to the node being read. A place in a list counts as "-"."""
        self._repeated = 0

    def resolve(self, kind: Any, value: Any, implicit: Any) -> str:
        """The tag of a node that has none. `construct_object` gives plain scalars their type."""
        if kind is yaml.ScalarNode and not implicit[0]:
            return _TAG + "str"
        return _TAG + ("merge" if value == "<<" else "plain")

    def compose_node(self, parent: Any, index: Any) -> Any:
        """Read the next node, as PyYAML does, and hold it to the limits."""
        event: Any = self.peek_event()
        if isinstance(event, yaml.AliasEvent):
            node = super().compose_node(parent, index)
            self._count_repeats(event, node, len(self._keys))
            return node
        self.anchors.pop(event.anchor, None)  # YAML lets an anchor be redefined; PyYAML does not.
        if isinstance(event, yaml.ScalarEvent):
            return self.compose_scalar_node(event.anchor)
        self._keys.append(getattr(index, "value", "-"))
        if len(self._keys) > MAX_DEPTH:
            raise _refusal(event, f"nested more than {MAX_DEPTH} deep")
        node = super().compose_node(parent, index)
        if isinstance(node, yaml.MappingNode):
            self._check_keys(node)
        self._keys.pop()
        return node

    def construct_object(self, node: Any, deep: bool = False) -> Any:
        """Any node's value. No tag can make another type than these."""
        if isinstance(node, yaml.MappingNode):
            return self.construct_mapping(node)
        if isinstance(node, yaml.SequenceNode):
            return self.construct_sequence(node)
        if not node.tag.startswith(_TAG):
            return f"{node.tag} {node.value}"
        if node.tag == _TAG + "str":
            return node.value
        if number := _NUMBER.fullmatch(node.value):
            return int(node.value) if number[1] else float(node.value)
        return _CONSTANTS.get(node.value, node.value)

    def _check_keys(self, mapping: yaml.MappingNode) -> None:
        """Make the keys text, and report any that is repeated."""
        seen = set()
        for key, _ in mapping.value:
            if not isinstance(key, yaml.ScalarNode):
                raise _refusal(key, "a key must be a name, not a list or a mapping")
            if key.tag == _TAG + "merge":
                continue
            key.tag = _TAG + "str"
            if key.value in seen:
                if self._on_duplicate is None:
                    raise _refusal(key, f"{key.value!r} is given twice")
                self._on_duplicate((*self._keys[1:], key.value), key.start_mark.line + 1)
            seen.add(key.value)

    def _count_repeats(self, alias: Any, node: Any, depth: int) -> None:
        """Hold what an alias stands for to the limits, as if it were written out."""
        is_scalar = isinstance(node, yaml.ScalarNode)
        self._repeated += 1 + (len(node.value) // _CHARACTERS_PER_VALUE if is_scalar else 0)
        if self._repeated > MAX_REPEATED_VALUES:
            raise _refusal(alias, f"aliases repeat more than {MAX_REPEATED_VALUES:,} values")
        if is_scalar:
            return
        if depth >= MAX_DEPTH or node.end_mark is None:  # Without an end, it holds itself.
            raise _refusal(alias, f"nested more than {MAX_DEPTH} deep")
        children = node.value
        if isinstance(node, yaml.MappingNode):
            self._repeated += sum(len(key.value) // _CHARACTERS_PER_VALUE for key, _ in children)
            children = [value for _, value in children]
        for child in children:
            self._count_repeats(alias, child, depth + 1)
