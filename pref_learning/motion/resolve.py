"""Joining files into one set of motions: unique names, attached labels and resolved variants."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count

from pref_learning.errors import InputError
from pref_learning.motion.formats.checks import check_motion
from pref_learning.motion.formats.contents import Attachment, Contents
from pref_learning.motion.motion import Motion
from pref_learning.motion.variants import Variant

MAX_VARIANT_DEPTH = 20
MAX_VARIANT_KEYS = 10_000_000
"""In all the variants of a library together."""

_KEYS_PER_CURVE = 20  # what even the shortest curve costs in memory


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
