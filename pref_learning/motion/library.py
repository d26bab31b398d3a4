"""The library: motions from any number of files, and the words that call for their labels."""

import difflib
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count
from pathlib import Path

from pref_learning.common import shipped
from pref_learning.errors import InputError
from pref_learning.motion.formats.checks import check_motion
from pref_learning.motion.formats.contents import Attachment, Contents
from pref_learning.motion.formats.reading import READERS, read_motion_file
from pref_learning.motion.label_words import (
    ENGLISH,
    STORY,
    TALK,
    Words,
    declared_words,
    gathered,
    resolved,
)
from pref_learning.motion.motion import Motion
from pref_learning.motion.variants import Variant

BUILTIN = "builtin"
MAX_FILES = 20_000
"""Of any kind, in one folder and those below it."""

TALKING, IDLING, LISTENING = "while_talking", "while_idle", "while_listening"
"""The labels of motions that are played between gestures. No word or mark cues them."""

MAX_VARIANT_DEPTH = 20
MAX_VARIANT_KEYS = 10_000_000
"""In all the variants of a library together."""

_KEYS_PER_CURVE = 20  # what even the shortest curve costs in memory


@dataclass(frozen=True)
class Library:
    """`words` has each label that a story can call for; `problems` has a line for each skip.

    `words` is for a story in English. `declared_words` is what the files themselves list for
    one, before anything is inherited.
    """

    motions: Mapping[str, Motion]
    words: Mapping[str, tuple[str, ...]]
    problems: tuple[str, ...] = ()
    declared_words: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    own_words: Mapping[str, Words] = field(default_factory=dict)
    """What the user's files list, by language. Those under "" serve any."""
    pantomime: frozenset[str] = frozenset()
    """The labels that no word cues in a talk."""

    def words_for(self, language: str, style: str = STORY) -> Words:
        """Each label's words in the language with this code. A label with none needs a mark."""
        words = self.words
        if (language, style) != (ENGLISH, STORY):
            words = gathered(words, language, style, self.own_words)
        silent = self.pantomime if style == TALK else ()
        return {label: () if label in silent else entries for label, entries in words.items()}

    def motions_for(self, label: str) -> tuple[Motion, ...]:
        return tuple(self._by_label.get(label, ()))

    @property
    def filler(self) -> list[Motion]:
        """The user's own talking, idle and listening motions."""
        motions = self.motions.values()
        return [motion for motion in motions if {TALKING, IDLING, LISTENING} & {*motion.labels}]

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
        label
        for motion in motions.values()
        for label in motion.labels
        if not motion.beats and label not in (TALKING, IDLING, LISTENING)
    )
    declared = declared_words(file for file in (*base, *own) if file.language in ("", ENGLISH))
    needs_ours = (labels or any(file.words for file in own)) and not with_shipped
    ours = _read([shipped.MOTIONS]) if needs_ours else []
    inherited = declared_words(ours)
    carried = (label for motion in motions.values() for label in motion.labels)
    _report_stray_words(own, {*carried, *inherited, *coming_labels})
    # A presenter's label, such as `first`, cues nothing in a story unless the user gave it.
    unnamed = _labels(base) - {*declared_words(base)} - _labels(own)
    words = {
        label: resolved(
            "" if label in unnamed else label, inherited.get(label, ()) + declared.get(label, ())
        )
        for label in labels
    }
    own_words = {
        language: declared_words(file for file in own if file.language == language)
        for language in dict.fromkeys(file.language for file in own if file.words)
    }
    pantomime = frozenset(label for file in (*ours, *base, *own) for label in file.pantomime)
    return Library(motions, words, _problems([*own, *base]), declared, own_words, pantomime)


def _labels(files: Iterable[Contents]) -> set[str]:
    lists = (each for file in files for each in (file.motions, file.variants, file.attachments))
    return {label for entries in lists for entry in entries for label in entry.labels or ()}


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
            # A folder of animations often holds the scripts and behaviours that play them.
            if contents.is_empty and (file == path or file.suffix.lower() not in (".py", ".xar")):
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


def _why_empty(paths: Sequence[str], problems: Sequence[str]) -> str:
    if not problems:
        return f"{', '.join(paths)}: no motions found; motion files end in {', '.join(READERS)}"
    more = f" (and {len(problems) - 1} more)" if len(problems) > 1 else ""
    return f"no motion could be loaded: {problems[0]}{more}"


@dataclass(eq=False)
class _Entry:
    file: Contents
    definition: Motion | Variant
    attachment: tuple[Contents, Attachment] | None = None
    motion: Motion | None = None


def resolve(own: Sequence[Contents], base: Sequence[Contents]) -> dict[str, Motion]:
    """The motions by name. What goes wrong is added to the problems of its file.

    A motion in `own` replaces its namesake in `base`.
    """
    resolver = _Resolver(own, base)
    for file in (*base, *own):
        for attachment in file.attachments:
            resolver.attach(file, attachment)
    motions = {}
    for name, entry in resolver.entries.items():
        with entry.file.skipping("motion", name):
            motion = resolver.resolve(entry)
            motions[name] = motion if motion.name == name else replace(motion, name=name)
    return motions


class _Resolver:
    def __init__(self, own: Sequence[Contents], base: Sequence[Contents]) -> None:
        self._local: dict[tuple[int, str], _Entry] = {}
        self._shipped = self._name(base)
        self.entries = self._shipped | self._name(own)
        self._variant_keys = 0

    def attach(self, file: Contents, attachment: Attachment) -> None:
        if entry := self.entries.get(attachment.name):
            entry.attachment = file, attachment
        else:
            file.report(f"nothing is attached to {attachment.name!r}: no such motion is loaded")

    def resolve(self, entry: _Entry, depth: int = 0) -> Motion:
        if entry.motion is None:
            motion = entry.definition
            if isinstance(motion, Variant):
                motion = check_motion(motion.apply(self._original(entry, motion.original, depth)))
            entry.motion = _attached(motion, *entry.attachment) if entry.attachment else motion
        return entry.motion

    def _original(self, variant: _Entry, name: str, depth: int) -> Motion:
        candidates = (
            self._local.get((id(variant.file), name)),
            self.entries.get(name),
            self._shipped.get(name),
        )
        entry = next((entry for entry in candidates if entry and entry is not variant), None)
        if entry is None:
            raise InputError(f"it is a variant of {name!r}, which is not loaded")
        if depth >= MAX_VARIANT_DEPTH:
            raise InputError(f"its originals go in a circle, or more than {MAX_VARIANT_DEPTH} deep")
        original = self.resolve(entry, depth + 1)
        self._variant_keys += sum(
            max(len(curve.times), _KEYS_PER_CURVE) for curve in original.curves
        )
        if self._variant_keys > MAX_VARIANT_KEYS:
            raise InputError(f"the variants are past their limit of {MAX_VARIANT_KEYS:,} keys")
        return original

    def _name(self, files: Sequence[Contents]) -> dict[str, _Entry]:
        """The first motion to have a name keeps it; later ones are `file.name`."""
        entries: dict[str, _Entry] = {}
        numbers = count(2)
        for file in files:
            definitions: list[Motion | Variant] = [*file.motions, *file.variants]
            for definition in definitions:
                name = definition.name
                entry = self._local[id(file), name] = _Entry(file, definition)
                if first := entries.get(name):
                    if isinstance(definition, Motion) and first.definition == definition:
                        self._local[id(file), name] = first
                        continue
                    path = file.path.absolute()
                    name = f"{path.parent.name if file.stem == name else file.stem}.{name}"
                    while name in entries:
                        name += f"_{next(numbers)}"
                    file.report(
                        f"{definition.name!r} is also in {first.file.path}, "
                        f"so this one is loaded as {name!r}"
                    )
                entries[name] = entry
        return entries


def _attached(motion: Motion, file: Contents, attachment: Attachment) -> Motion:
    with file.skipping("the attachment to", attachment.name):
        return check_motion(
            replace(
                motion,
                labels=motion.labels if attachment.labels is None else attachment.labels,
                stroke=motion.stroke if attachment.stroke is None else attachment.stroke,
                description=attachment.description or motion.description,
            )
        )
    return motion
