"""Every reader returns a `Contents`, which says what one file holds, whatever its format."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from pref_learning.errors import InputError
from pref_learning.motion.motion import Motion
from pref_learning.motion.variants import Variant

TALKING, IDLING, LISTENING = "while_talking", "while_idle", "while_listening"
"""The labels of motions that are played between gestures. No word or mark cues them."""


@dataclass(frozen=True)
class Attachment:
    """What a label file says about a motion that is defined elsewhere. None changes nothing."""

    name: str
    labels: tuple[str, ...] | None = None
    stroke: float | None = None
    description: str | None = None


@dataclass
class Contents:
    """The definitions in one file, before they are joined with other files into a library."""

    path: Path
    motions: list[Motion] = field(default_factory=list)
    variants: list[Variant] = field(default_factory=list)
    attachments: list[Attachment] = field(default_factory=list)
    words: dict[str, tuple[str, ...]] = field(default_factory=dict)
    language: str = ""
    """The ISO 639-1 code of the language of `words`, or empty if they serve any language."""
    pantomime: list[str] = field(default_factory=list)
    """The labels that no word cues in a talk."""
    problems: list[str] = field(default_factory=list)

    @property
    def stem(self) -> str:
        """The file's name without its suffix, as valid Unicode whatever the file system holds."""
        name = self.path.stem
        if self.path.suffix.lower() == ".xar":
            # Choregraphe calls every project's file behavior_1/behavior.xar.
            names = (name, *reversed(self.path.absolute().parent.parts))
            name = next(each for each in names if not re.fullmatch(r"behavior(_\d+)?", each))
        return name.encode(errors="replace").decode()

    @property
    def is_empty(self) -> bool:
        labelling = self.attachments or self.words or self.pantomime
        return not (self.motions or self.variants or labelling or self.problems)

    def report(self, problem: str) -> None:
        self.problems.append(f"{self.path}: {problem}")

    @contextmanager
    def skipping(self, kind: str, name: str) -> Iterator[None]:
        """Report an InputError by file and name, so that the rest of the file still loads."""
        try:
            yield
        except InputError as error:
            self.report(f"{kind} {name!r} is skipped: {error}")


def numbered(names: Sequence[str]) -> Iterator[str]:
    """The names, with `_2`, `_3` and so on after those that repeat."""
    taken = set(names)
    counts: dict[str, int] = {}
    for name in names:
        unique = name
        while name in counts and unique in taken:
            counts[name] += 1
            unique = f"{name}_{counts[name]}"
        counts.setdefault(name, 1)
        taken.add(unique)
        yield unique
