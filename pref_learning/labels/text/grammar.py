"""A language's grammar, as its folder in `config/languages/` gives it.

The rules that find cues are the same for most languages, and only their word lists differ. The
English `grammar.yaml` and `layout.yaml` explain each list.
"""

import re
from functools import cache
from typing import Any

from pref_learning.common.language import Language, shipped_languages
from pref_learning.errors import InputError

_GRAMMAR, _LAYOUT = "grammar.yaml", "layout.yaml"
_HAS_SYNTAX = re.compile(r"[][\\(){}*+?]")


class Grammar:
    """One language's `grammar.yaml`. A key that the file lacks is empty."""

    def __init__(self, language: Language, file: str = _GRAMMAR) -> None:
        self.language = language
        self._path = language.folder / file
        self._entries = language.read(file)
        self._sets: dict[str, frozenset[str]] = {}

    def words(self, key: str) -> frozenset[str]:
        """The words that are listed under a key."""
        if key not in self._sets:
            self._sets[key] = frozenset(self._listed(key, self._entries.get(key)))
        return self._sets[key]

    def endings(self, key: str) -> dict[str, list[str]]:
        """A table from each word ending to those that may replace it."""
        table = self._entries.get(key) or {}
        if not isinstance(table, dict):
            raise InputError(f"{self._path}: write {key} as {{ending: other endings}}")
        return {ending: self._listed(key, others) for ending, others in table.items()}

    def is_set(self, key: str) -> bool:
        """Whether a key is `true`."""
        return self._entries.get(key) is True

    def patterns(self, key: str) -> list[str]:
        """The regular expressions that are listed under a key, of which there may be only one."""
        value = self._entries.get(key)
        patterns = self._listed(key, [value] if isinstance(value, str) else value)
        # Compiling is slow, and a pattern of nothing but words cannot be wrong.
        for pattern in filter(_HAS_SYNTAX.search, patterns):
            try:
                re.compile(pattern)
            except re.error as error:
                raise InputError(f"{self._path}: {key} has a bad pattern: {error}") from None
        return patterns

    def _listed(self, key: str, value: Any) -> list[str]:
        items = value.split() if isinstance(value, str) else value or []
        if not isinstance(items, list) or not all(isinstance(item, str) for item in items):
            raise InputError(f"{self._path}: write {key} as words with spaces between, or a list")
        return items


@cache
def words_in_any_language(key: str) -> frozenset[str]:
    """The words under a key of every language's `grammar.yaml`."""
    grammars = (Grammar(Language(code)) for code in shipped_languages())
    return frozenset(word for grammar in grammars for word in grammar.words(key))


def layout_pattern(key: str) -> str:
    """A regular expression for any entry under a key of any language's `layout.yaml`."""
    patterns = (pattern for layout in _layouts() for pattern in layout.patterns(key))
    return f"(?:{'|'.join(patterns)})"


@cache
def _layouts() -> list[Grammar]:
    return [Grammar(Language(code), _LAYOUT) for code in shipped_languages()]


def any_word_of(words: frozenset[str]) -> str:
    """A regular expression for any of these words. The longest is tried first."""
    longest_first = sorted(words, key=lambda word: (-len(word), word))
    return f"(?:{'|'.join(map(re.escape, longest_first)) or '(?!)'})"
