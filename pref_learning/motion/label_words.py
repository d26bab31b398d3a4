"""The words that cue each label, gathered from the shipped lists and the user's files."""

from collections.abc import Iterable, Mapping, Sequence

from pref_learning.common import shipped
from pref_learning.motion.formats.contents import Contents
from pref_learning.motion.formats.reading import read_motion_file

Words = Mapping[str, tuple[str, ...]]
"""Each label's entries."""

ENGLISH = "en"

_ENGLISH_LIST = shipped.MOTIONS / "words.yaml"
_OTHER_LISTS = shipped.CONFIG / "words"
"""A label file for each language, such as de.yaml. Only the one in use is read."""


def declared_words(files: Iterable[Contents]) -> Words:
    declared: dict[str, list[str]] = {}
    for contents in files:
        for label, words in contents.words.items():
            declared.setdefault(label, []).extend(words)
    return {label: tuple(words) for label, words in declared.items()}


def translated(labels: Iterable[str], language: str, own_words: Mapping[str, Words]) -> Words:
    """The shipped and the user's words for these labels, in a language other than English.

    A shipped label's name is English, so it is left out. The user's own labels keep theirs.
    """
    english = read_motion_file(_ENGLISH_LIST).words
    lists = (path for path in _OTHER_LISTS.glob("*.yaml") if path.stem == language)
    sources = [
        declared_words(map(read_motion_file, lists)),
        *(own_words.get(code, {}) for code in ("", language)),
    ]
    return {
        label: resolved(
            "" if label in english else label,
            [entry for words in sources for entry in words.get(label, ())],
        )
        for label in labels
    }


def resolved(label: str, entries: Sequence[str]) -> tuple[str, ...]:
    """The label's own name, unless it is empty, and its entries.

    `-word` takes away an earlier `word`. If there is none it stays, as an exception for the
    story's reader: `-fall asleep` keeps that phrase from calling for `fall`.
    """
    name = label.replace("_", " ")
    words = {name: name} if name else {}
    for entry in entries:
        word = entry.removeprefix("-").replace("_", " ").lower()
        is_negative = entry.startswith("-")
        if is_negative and not words.get(word, "-").startswith("-"):
            del words[word]
        else:
            words[word] = entry
    return tuple(words.values())
