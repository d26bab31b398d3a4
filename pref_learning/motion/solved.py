"""The shipped motions, solved into joint angles and kept in a form that loads quickly.

They are written in `gestures/`, mostly as places of the hands, which take some 30 ms a motion to
solve. `make gestures` runs this module to bring the solved file up to date. A motion is solved
again only when its keys have changed, so that a better solver never alters a shipped movement.
"""

import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from pref_learning.common import shipped
from pref_learning.common.yaml_file import read_yaml
from pref_learning.errors import InputError
from pref_learning.motion.formats.checks import checked_motion
from pref_learning.motion.formats.contents import Contents
from pref_learning.motion.formats.native import read_annotation, read_native
from pref_learning.motion.motion import Curve, Motion

SOLVED = shipped.MOTIONS / "solved.json"
SOURCES = shipped.CONFIG.parent / "gestures"
"""Only a checkout has this folder."""

Record = dict[str, Any]
"""One motion in the solved file: its fields, its `hash`, and the digest of its `source`."""


class _StoredCurves(Sequence[Curve]):
    """A motion's curves, which are built when first used, as a story needs few of the motions."""

    def __init__(self, text: str) -> None:
        self._text = text

    @cached_property
    def _curves(self) -> tuple[Curve, ...]:
        return tuple(Curve(*fields) for fields in json.loads(self._text))

    def __getitem__(self, index: Any) -> Any:
        return self._curves[index]

    def __iter__(self) -> Iterator[Curve]:
        return iter(self._curves)

    def __len__(self) -> int:
        return len(self._curves)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and self._curves == tuple(other)

    def __hash__(self) -> int:
        return hash(self._curves)


def read_records() -> dict[str, Record]:
    """The solved file's records, by the motions' names."""
    records: dict[str, Record] = json.loads(SOLVED.read_bytes())
    return records


def solved_motions() -> list[Motion]:
    return [_motion(name, record) for name, record in read_records().items()]


def is_solved(motion: Motion) -> bool:
    """Whether the motion's curves are those of the solved file."""
    return isinstance(motion.curves, _StoredCurves)


def _motion(name: str, record: Record) -> Motion:
    motion = Motion(
        name,
        tuple(record["labels"]),
        _StoredCurves(record["curves"]),
        record["stroke"],
        record["beats"],
        record["description"],
    )
    return with_known_hash(motion, record["hash"])


def with_known_hash(motion: Motion, content_hash: str) -> Motion:
    """Fill in the motion's cached hash, which would otherwise need every curve."""
    vars(motion)["content_hash"] = content_hash
    return motion


def solve_sources(folder: Path, earlier: Mapping[str, Record]) -> dict[str, Record]:
    """A record for each motion in the folder. Unchanged keys keep their `earlier` angles."""
    motions: dict[str, Motion] = {}
    digests: dict[str, str] = {}
    variants = []
    for path in sorted(folder.glob("*.yaml")):
        document, contents = read_yaml(path), Contents(path)
        entries = document["motions"]
        if repeated := digests.keys() & entries.keys():
            raise InputError(f"{path}: another file also has {min(repeated)!r}")
        digests |= {name: _digest(entry, document) for name, entry in entries.items()}
        changed = {}
        for name, entry in entries.items():
            if "keys" in entry and earlier.get(name, {}).get("source") == digests[name]:
                motions[name] = _annotated(_motion(name, earlier[name]), entry)
            else:
                changed[name] = entry
        read_native(document | {"motions": changed}, contents, {})
        if contents.problems:
            raise InputError(contents.problems[0])
        motions |= {motion.name: motion for motion in contents.motions}
        variants += contents.variants
    for variant in variants:
        motions[variant.name] = variant.apply(motions[variant.original])
    # New motions go last, so that each label's first motion stays its first.
    order = dict.fromkeys(name for name in (*earlier, *digests) if name in digests)
    return {name: _record(motions[name], digests[name]) for name in order}


def _digest(entry: Mapping[str, Any], document: Mapping[str, Any]) -> str:
    """A hash of all that a motion's angles follow from: its keys, their poses and the unit."""
    keys = json.dumps(entry.get("keys"))
    poses = {name: pose for name, pose in document.get("poses", {}).items() if f'"{name}"' in keys}
    source = json.dumps([keys, poses, document.get("unit")])
    return hashlib.sha256(source.encode()).hexdigest()[:16]


def _annotated(motion: Motion, entry: dict[str, Any]) -> Motion:
    """The motion with the labels, stroke and description that its source now gives."""
    labels, stroke, description = read_annotation(entry)
    beats = float(entry.get("beats", 0))
    checked = checked_motion(motion.name, motion.curves, labels or (), stroke, beats)
    return replace(checked, description=description or "")


def _record(motion: Motion, digest: str) -> Record:
    curves = [
        [curve.joint, curve.times.tolist(), curve.values.tolist()]
        + ([] if curve.handles is None else [curve.handles.tolist()])
        for curve in motion.curves
    ]
    return {
        "labels": list(motion.labels),
        "description": motion.description,
        "stroke": motion.stroke,
        "beats": motion.beats,
        "hash": motion.content_hash,
        "source": digest,
        # As text, so that loading the file does not parse the numbers of unused motions.
        "curves": json.dumps(curves, separators=(",", ":")),
    }


def main() -> None:
    """Bring the solved file up to date, with one line for each motion."""
    records = solve_sources(SOURCES, read_records())
    lines = (f"{json.dumps(name)}: {json.dumps(record)}" for name, record in records.items())
    SOLVED.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="ascii")
    print(f"{SOLVED} holds {len(records)} motions")


if __name__ == "__main__":
    main()
