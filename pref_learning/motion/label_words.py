"""This module gathers the words that cue each label, from the shipped lists and the
user's files.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path

from pref_learning.common import shipped
from pref_learning.common.label_splits import SPLITS
from pref_learning.errors import InputError
from pref_learning.motion.formats.contents import Contents
from pref_learning.motion.formats.reading import read_motion_file

Words = Mapping[str, tuple[str, ...]]
"""Each label's entries."""

ENGLISH = "en"
STORY, TALK = STYLES = ("story", "talk")


def word_files(language: str, style: str) -> list[Contents]:
    """A language's shipped label files: story_words.yaml, say, and any story_words_TOPIC.yaml."""
    paths = sorted((shipped.LANGUAGES / language).glob(f"{style}_words*.yaml"))
    return [_read_word_file(path) for path in paths]


def declared_words(files: Iterable[Contents]) -> Words:
    declared: dict[str, list[str]] = {}
    for contents in files:
        for label, words in contents.words.items():
            declared.setdefault(label, []).extend(words)
    return {label: tuple(words) for label, words in declared.items()}


def shipped_words(language: str, style: str) -> Words:
    """Empty for a language that has no list."""
    return declared_words(word_files(language, style))


@cache
def _read_word_file(path: Path) -> Contents:
    contents = read_motion_file(path)
    if contents.problems:
        raise InputError(contents.problems[0])
    return contents


@cache
def shipped_entries(language: str) -> frozenset[tuple[str, str]]:
    """Each shipped entry with its label, and with the label that this one was split from."""
    older = {label: whole for whole, labels in SPLITS.items() for label in labels}
    return frozenset(
        (owner, entry)
        for style in STYLES
        for label, entries in shipped_words(language, style).items()
        for owner in {label, older.get(label, label)}
        for entry in (label, *entries)
    )


def inherited_words(labels: Collection[str], language: str, style: str) -> Words:
    """The shipped entries for a library's labels. One with none in this style takes the other's."""
    story, talk = (shipped_words(language, each) for each in STYLES)
    listed = {**story, **talk} if style == TALK else {**talk, **story}
    if unknown := sorted(listed.keys() - shipped_labels()):
        raise InputError(
            f"{shipped.LANGUAGES / language}: there is no label {unknown[0]!r}; "
            "use the English names in ../en/story_words.yaml"
        )
    found = {}
    for label in labels:
        absent = [each for each in SPLITS.get(label, ()) if each not in labels]
        found[label] = tuple(entry for each in (label, *absent) for entry in listed.get(each, ()))
    return found


def shipped_labels() -> set[str]:
    return {label for style in STYLES for label in shipped_words(ENGLISH, style)}


def gathered(
    labels: Collection[str], language: str, style: str, own_words: Mapping[str, Words]
) -> Words:
    """These labels' words for a talk, or for a story that is not in English.

    A shipped label's name is no cue unless its list has it, as the name is English and may be an
    everyday word. The user's own labels keep theirs.
    """
    english, ours = shipped_words(ENGLISH, STORY), shipped_labels()
    found = {}
    for label, inherited in inherited_words(labels, language, style).items():
        own = [entry for code in ("", language) for entry in own_words.get(code, {}).get(label, ())]
        # `motions convert` copies the shipped list into the user's file.
        if {*english.get(label, ())} <= {*own}:
            own = [entry for entry in own if entry not in english.get(label, ())]
        found[label] = resolved("" if label in ours else label, [*inherited, *own])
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
