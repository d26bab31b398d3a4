"""The library: motions from any number of files, and the words that call for their labels."""

import difflib
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from pref_learning.common import shipped
from pref_learning.errors import InputError
from pref_learning.motion.formats.contents import Contents
from pref_learning.motion.formats.reading import READERS, read_motion_file
from pref_learning.motion.motion import Motion
from pref_learning.motion.resolve import resolve

BUILTIN = "builtin"
MAX_FILES = 20_000
"""Of any kind, in one folder and those below it."""


@dataclass(frozen=True)
class Library:
    """`words` has each label that a story can call for; `problems` has a line for each skip.

    `declared_words` is what the files themselves list, before anything is inherited.
    """

    motions: Mapping[str, Motion]
    words: Mapping[str, tuple[str, ...]]
    problems: tuple[str, ...] = ()
    declared_words: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

    def motions_for(self, label: str) -> tuple[Motion, ...]:
        return tuple(self._by_label.get(label, ()))

    def motion_named(self, name: str) -> Motion:
        """The motion that a user asked for, or an InputError that offers similar names."""
        if name in self.motions:
            return self.motions[name]
        for problem in self.problems:
            if f"motion {name!r} is skipped" in problem:
                raise InputError(problem)
        similar = difflib.get_close_matches(name, self.motions, n=5, cutoff=0.3)
        advice = f"the nearest are {', '.join(similar)}" if similar else "see `motions list`"
        raise InputError(f"the library has no motion {name!r}; {advice}")

    @cached_property
    def _by_label(self) -> dict[str, list[Motion]]:
        by_label: dict[str, list[Motion]] = {}
        for motion in self.motions.values():
            for label in motion.labels:
                by_label.setdefault(label, []).append(motion)
        return by_label


def load_library(paths: Sequence[str] = (), coming_labels: Iterable[str] = ()) -> Library:
    """Read these files and folders; `builtin`, or no path at all, is the shipped library.

    `coming_labels` are those that the caller is about to give to motions.
    """
    with_shipped = not paths or BUILTIN in paths
    # Unlike the method of Path, this leaves an unknown ~name as it is.
    own = _read(Path(os.path.expanduser(path)) for path in paths if path != BUILTIN)  # noqa: PTH111
    base = _read([shipped.MOTIONS]) if with_shipped else []
    motions = resolve(own, base)
    if not motions:
        raise InputError(_why_empty(paths or [BUILTIN], _problems([*own, *base])))
    labels = dict.fromkeys(
        label for motion in motions.values() if not motion.beats for label in motion.labels
    )
    declared = _declared_words([*base, *own])
    needs_ours = (labels or declared) and not with_shipped
    inherited = _declared_words(_read([shipped.MOTIONS])) if needs_ours else {}
    carried = (label for motion in motions.values() for label in motion.labels)
    _report_stray_words(own, {*carried, *inherited, *coming_labels})
    words = {
        label: _words(label, inherited.get(label, ()) + declared.get(label, ())) for label in labels
    }
    return Library(motions, words, _problems([*own, *base]), declared)


def _problems(files: Iterable[Contents]) -> tuple[str, ...]:
    return tuple(problem for contents in files for problem in contents.problems)


def _report_stray_words(files: Iterable[Contents], known: set[str]) -> None:
    for contents in files:
        for label in contents.words:
            if label not in known:
                close = difflib.get_close_matches(label, known, n=1, cutoff=0.7)
                guess = f"; did you mean {close[0]!r}?" if close else ""
                contents.report(
                    f"no motion has the label {label!r}, so its words are unused{guess}"
                )


def _read(paths: Iterable[Path]) -> list[Contents]:
    files: dict[str, Contents] = {}
    for path in paths:
        for file in _files(path):
            if (identity := os.path.realpath(file)) in files:
                continue
            files[identity] = contents = read_motion_file(file)
            # A folder of animations often holds the scripts that play them.
            if contents.is_empty and (file == path or file.suffix.lower() != ".py"):
                contents.report("holds no motions")
    return list(files.values())


def _files(path: Path) -> list[Path]:
    try:
        path.stat()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    return list(_walk(path)) if path.is_dir() else [path]


def _walk(top: Path) -> Iterator[Path]:
    def refuse(error: OSError) -> None:
        raise InputError(f"{error.filename}: {error.strerror}")

    count = 0
    for folder, folders, names in os.walk(top, onerror=refuse):
        count += len(folders) + len(names)
        if count > MAX_FILES:
            raise InputError(f"{top}: holds more than {MAX_FILES:,} files; name a smaller folder")
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__")))
        for name in sorted(names):
            file = Path(folder, name)
            if file.suffix.lower() in READERS and not name.startswith(".") and file.is_file():
                yield file


def _declared_words(files: Iterable[Contents]) -> dict[str, tuple[str, ...]]:
    declared: dict[str, list[str]] = {}
    for contents in files:
        for label, words in contents.words.items():
            declared.setdefault(label, []).extend(words)
    return {label: tuple(words) for label, words in declared.items()}


def _words(label: str, entries: Sequence[str]) -> tuple[str, ...]:
    """The label's own name and its entries.

    `-word` takes away an earlier `word`. If there is none it stays, as an exception for the
    story's reader: `-fall asleep` keeps that phrase from calling for `fall`.
    """
    name = label.replace("_", " ")
    words = {name: name}
    for entry in entries:
        word = entry.removeprefix("-").replace("_", " ").lower()
        is_negative = entry.startswith("-")
        if is_negative and not words.get(word, "-").startswith("-"):
            del words[word]
        else:
            words[word] = entry
    return tuple(words.values())


def _why_empty(paths: Sequence[str], problems: Sequence[str]) -> str:
    if not problems:
        return f"{', '.join(paths)}: no motions found; motion files end in {', '.join(READERS)}"
    more = f" (and {len(problems) - 1} more)" if len(problems) > 1 else ""
    return f"no motion could be loaded: {problems[0]}{more}"
