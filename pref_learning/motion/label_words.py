"""This module gathers the words that cue each label, from the shipped lists and the
user's files.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path

from pref_learning.common import shipped
from pref_learning.errors import InputError
from pref_learning.motion.formats.contents import Contents
from pref_learning.motion.formats.reading import read_motion_file

Words = Mapping[str, tuple[str, ...]]
"""Each label's entries."""

ENGLISH = "en"
STORY, TALK = STYLES = ("story", "talk")


def word_files(language: str, style: str) -> list[Path]:
    """A language's shipped label files: story_words.yaml, say, and any story_words_TOPIC.yaml."""
    return sorted((shipped.LANGUAGES / language).glob(f"{style}_words*.yaml"))


def declared_words(files: Iterable[Contents]) -> Words:
    declared: dict[str, list[str]] = {}
    for contents in files:
        for label, words in contents.words.items():
            declared.setdefault(label, []).extend(words)
    return {label: tuple(words) for label, words in declared.items()}


def shipped_words(language: str, style: str) -> Words:
    """Empty for a language that has no list."""
    return declared_words(map(_read_word_file, word_files(language, style)))


@cache
def _read_word_file(path: Path) -> Contents:
    contents = read_motion_file(path)
    if contents.problems:
        raise InputError(contents.problems[0])
    return contents


def gathered(
    labels: Iterable[str], language: str, style: str, own_words: Mapping[str, Words]
) -> Words:
    """These labels' words for a talk, or for a story that is not in English.

    A shipped label's name is no cue unless its list has it, as the name is English and may be an
    everyday word. The user's own labels keep theirs.
    """
    english = shipped_words(ENGLISH, STORY)
    shipped_labels = {*english, *shipped_words(ENGLISH, TALK)}
    listed = shipped_words(language, style)
    if unknown := sorted(listed.keys() - shipped_labels):
        raise InputError(
            f"{shipped.LANGUAGES / language}: there is no label {unknown[0]!r}; "
            "use the English names in ../en/story_words.yaml"
        )
    found = {}
    for label in labels:
        own = [entry for code in ("", language) for entry in own_words.get(code, {}).get(label, ())]
        # `motions convert` copies the shipped list into the user's file.
        if {*english.get(label, ())} <= {*own}:
            own = [entry for entry in own if entry not in english.get(label, ())]
        entries = [*listed.get(label, ()), *own]
        found[label] = resolved("" if label in shipped_labels else label, entries)
    return found


def resolved(label: str, entries: Sequence[str]) -> tuple[str, ...]:
    """The words that cue a label: its own name, unless that is empty, and then its entries.

    The entry `-word` removes an earlier `word`. If there is none, it stays as an exception for the
    text parser: `-fall asleep` keeps that phrase from cueing `fall`.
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
