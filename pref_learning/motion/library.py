"""The library joins the motions of any number of files, and knows the words that cue each label.

Loading gives each motion a unique name, applies label files and works out variants. A broken motion
is skipped and reported, so that the rest still load.
"""

import difflib
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count
from pathlib import Path

from pref_learning.errors import InputError
from pref_learning.motion.formats.checks import check_motion, check_variant
from pref_learning.motion.formats.contents import IDLING, LISTENING, TALKING, Attachment, Contents
from pref_learning.motion.formats.naoqi_package import MANIFEST, apply_manifests
from pref_learning.motion.formats.reading import READERS, read_motion_file
from pref_learning.motion.label_words import (
    ENGLISH,
    STORY,
    TALK,
    Words,
    declared_words,
    gathered,
    inherited_words,
    resolved,
    shipped_labels,
    word_files,
)
from pref_learning.motion.motion import Motion
from pref_learning.motion.solved import SOLVED, solved_motions
from pref_learning.motion.variants import Variant

BUILTIN = "builtin"
MAX_FILES = 20_000
"""The most files of any kind that a library's folder may hold, with those below it."""

MAX_VARIANT_KEYS = 10_000_000
"""The most keys in all the variants of a library together, which bounds their memory."""

_KEYS_PER_CURVE = 20  # what even the shortest curve costs in memory


@dataclass(frozen=True)
class Library:
    """The loaded motions by name, and the words that cue their labels.

    `words` has every label that a story can cue, with its words for a story in English.
    `declared_words` has only what the loaded files list, without the words that a label inherits
    from the shipped library. `problems` has one line for each thing that was skipped.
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
    own = _read_files(Path(os.path.expanduser(path)) for path in paths if path != BUILTIN)  # noqa: PTH111
    base = [Contents(SOLVED, solved_motions())] if with_shipped else []
    motions = _resolve_motions(own, base)
    if not motions:
        raise InputError(_why_nothing_loaded(paths or [BUILTIN], _problems([*own, *base])))
    labels = dict.fromkeys(
        label
        for motion in motions.values()
        for label in motion.labels
        if not motion.beats and label not in (TALKING, IDLING, LISTENING)
    )
    english = word_files(ENGLISH, STORY)
    in_english = [file for file in own if file.language in ("", ENGLISH)]
    added = declared_words(in_english)
    declared = declared_words([*english, *in_english]) if with_shipped else added
    carried = (label for motion in motions.values() for label in motion.labels)
    _report_stray_words(own, {*carried, *shipped_labels(), *coming_labels})
    # Shipped labels keep their shipped words, even when the shipped motions are not loaded. A
    # label's name, which may be as common as "up", is a word of its own only if the user gave it.
    given = _labels_given_in(own)
    words = {
        label: resolved(label if label in given else "", inherited + added.get(label, ()))
        for label, inherited in inherited_words(labels, ENGLISH, STORY).items()
    }
    own_words = {
        language: declared_words(file for file in own if file.language == language)
        for language in dict.fromkeys(file.language for file in own if file.words)
    }
    pantomime = frozenset(label for file in (*english, *own) for label in file.pantomime)
    return Library(motions, words, _problems([*own, *base]), declared, own_words, pantomime)


def _labels_given_in(files: Iterable[Contents]) -> set[str]:
    lists = (each for file in files for each in (file.motions, file.variants, file.attachments))
    return {label for entries in lists for entry in entries for label in entry.labels or ()}


def _problems(files: Iterable[Contents]) -> tuple[str, ...]:
    return tuple(problem for contents in files for problem in contents.problems)


def _report_stray_words(files: Iterable[Contents], known: set[str]) -> None:
    """Report each label that is given words although no motion carries it, as after a typo."""
    for contents in files:
        for label in contents.words:
            if label not in known:
                close = difflib.get_close_matches(label, known, cutoff=0.7)
                # Swapped letters are the likeliest slip, but difflib rates them no higher.
                close.sort(key=lambda each: sorted(each) != sorted(label))
                guess = f"; did you mean {close[0]!r}?" if close else ""
                contents.report(
                    f"no motion has the label {label!r}, so its words are unused{guess}"
                )


def _read_files(paths: Iterable[Path]) -> list[Contents]:
    """Read the motion files at or below these paths, each once even if it is reached twice."""
    files: dict[str, Contents] = {}
    from_folders = []
    for path in paths:
        for file in _motion_files(path):
            if (identity := os.path.realpath(file)) in files:
                continue
            files[identity] = contents = read_motion_file(file)
            if file != path:
                from_folders.append(contents)
            # A folder of animations often holds the scripts and behaviours that play them.
            if contents.is_empty and (file == path or file.suffix.lower() not in (".py", ".xar")):
                contents.report("holds no motions")
    # A package's words come first, so that a label file can take them away.
    return [*apply_manifests(from_folders), *files.values()]


def _motion_files(path: Path) -> list[Path]:
    try:
        path.stat()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    if path.name == MANIFEST:
        path = path.parent
    return list(_walk(path)) if path.is_dir() else [path]


def _walk(top: Path) -> Iterator[Path]:
    """The motion files below a folder, in sorted order, leaving out hidden files and folders."""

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


def _why_nothing_loaded(paths: Sequence[str], problems: Sequence[str]) -> str:
    if not problems:
        return f"{', '.join(paths)}: no motions found; motion files end in {', '.join(READERS)}"
    more = f" (and {len(problems) - 1} more)" if len(problems) > 1 else ""
    return f"no motion could be loaded: {problems[0]}{more}"


@dataclass(eq=False)
class _Entry:
    """A motion or variant as its file defines it, with what a label file attaches to it."""

    file: Contents
    definition: Motion | Variant
    attachment: tuple[Contents, Attachment] | None = None
    motion: Motion | None = None
    """The finished motion, once it has been resolved."""
    failure: str = ""
    """Why it cannot be resolved, once that is known."""


def _resolve_motions(own: Sequence[Contents], base: Sequence[Contents]) -> dict[str, Motion]:
    """The finished motions by name. What goes wrong is added to the problems of its file.

    A motion in the user's files, `own`, replaces one of the same name in the shipped files, `base`.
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
    """Finds definitions by name across files, and turns each into a finished motion."""

    def __init__(self, own: Sequence[Contents], base: Sequence[Contents]) -> None:
        self._local: dict[tuple[int, str], _Entry] = {}
        self._shipped = self._named_entries(base)
        self.entries = self._shipped | self._named_entries(own)
        self._variant_keys = 0

    def attach(self, file: Contents, attachment: Attachment) -> None:
        if entry := self.entries.get(attachment.name):
            entry.attachment = file, attachment
        else:
            file.report(f"nothing is attached to {attachment.name!r}: no such motion is loaded")

    def resolve(self, entry: _Entry) -> Motion:
        """The entry's finished motion. A variant's originals are resolved first.

        A chain of variants may be of any length, so this keeps its own stack and does not recurse.
        """
        waiting = {entry: None}  # An ordered set. Each entry is a variant of the next.
        try:
            while entry.motion is None:
                current = next(reversed(waiting))
                if original := self._try_to_finish(current):
                    if original in waiting:
                        raise InputError("its originals go in a circle")
                    waiting[original] = None
                else:
                    waiting.popitem()
        except InputError as error:
            for failed in waiting:
                failed.failure = str(error)
            raise
        return entry.motion

    def _try_to_finish(self, entry: _Entry) -> _Entry | None:
        """Set the entry's motion, or else return the original that must be resolved before it."""
        if entry.failure:
            raise InputError(entry.failure)
        motion = entry.definition
        if isinstance(motion, Variant):
            original = self._original(entry, motion.original)
            if original.motion is None:
                return original
            self._count_variant_keys(original.motion)
            motion = check_variant(motion.apply(original.motion))
        entry.motion = _attached(motion, *entry.attachment) if entry.attachment else motion
        return None

    def _original(self, variant: _Entry, name: str) -> _Entry:
        """Look for a variant's original in its own file, then anywhere, then among the shipped."""
        candidates = (
            self._local.get((id(variant.file), name)),
            self.entries.get(name),
            self._shipped.get(name),
        )
        entry = next((entry for entry in candidates if entry and entry is not variant), None)
        if entry is None:
            raise InputError(f"it is a variant of {name!r}, which is not loaded")
        return entry

    def _count_variant_keys(self, original: Motion) -> None:
        self._variant_keys += sum(
            max(len(curve.times), _KEYS_PER_CURVE) for curve in original.curves
        )
        if self._variant_keys > MAX_VARIANT_KEYS:
            raise InputError(f"the variants are past their limit of {MAX_VARIANT_KEYS:,} keys")

    def _named_entries(self, files: Sequence[Contents]) -> dict[str, _Entry]:
        """Give each definition a unique name.

        The first to have a name keeps it. An exact copy is dropped, and any other is `file.name`.
        """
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
    """The motion with a label file's labels, stroke and description, if they are valid."""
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
