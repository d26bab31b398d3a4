"""This module writes motions in our YAML format, to twelve significant digits."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

import yaml

from pref_learning.common import yaml_file
from pref_learning.errors import InputError
from pref_learning.motion.formats.native import FORMAT, UNITS
from pref_learning.motion.motion import Motion
from pref_learning.robot.layout import HANDS, MIRROR

_NEEDS_NO_QUOTES = re.compile(r"(?!(?i:true|false|null)$)[A-Za-z_](?:[\w ./-]*[\w.])?", re.ASCII)
_LINE_WIDTH = 100


def write_motions(
    path: str | Path, motions: Iterable[Motion], words: Mapping[str, Sequence[str]] | None = None
) -> None:
    """Write a new file. One that exists is never replaced."""
    path = Path(path)
    check_new_file(path)
    data = motions_as_yaml(motions, words).encode()
    try:
        with path.open("xb") as file:
            try:
                file.write(data)
                file.flush()
            except OSError:
                path.unlink()
                raise
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def check_new_file(path: str | Path) -> None:
    """Refuse a path that `write_motions` would, before any work goes into the motions."""
    path = Path(path)
    if path.suffix.lower() not in (".yaml", ".yml"):
        raise InputError(f"{path}: the name must end in .yaml")
    if path.exists():
        raise InputError(f"{path}: already exists; choose another name")
    if not path.parent.is_dir():
        raise InputError(f"{path}: there is no folder {path.parent}")


def motions_as_yaml(
    motions: Iterable[Motion], words: Mapping[str, Sequence[str]] | None = None, unit: str = ""
) -> str:
    """The text of a motion file, in this unit, or else in whichever unit is shorter."""
    motions = list(motions)
    # Another robot's joint may slide, and metres must not be turned into degrees.
    all_turn = all(joint in MIRROR for motion in motions for joint in motion.joints)
    # The unit in which the numbers were first written gives the roundest ones.
    possible = list(UNITS) if all_turn else ["radians"]
    texts = (
        "\n".join(_lines(motions, words or {}, each)) + "\n"
        for each in ([unit] if unit else possible)
    )
    text = min(texts, key=len)
    if len(text.encode()) > yaml_file.MAX_BYTES:
        raise InputError("these motions are too many for one file; convert fewer at a time")
    return text


def _lines(motions: list[Motion], words: Mapping[str, Sequence[str]], unit: str) -> Iterator[str]:
    yield f"format: {FORMAT}"
    yield f"unit: {unit}"
    if words:
        yield "labels:"
        yield from (
            f"  {_yaml_text(label)}: {_yaml_list(entries)}" for label, entries in words.items()
        )
    yield "motions:"
    for motion in motions:
        yield f"  {_yaml_text(motion.name)}:"
        yield f"    labels: {_yaml_list(motion.labels)}"
        if motion.description:
            yield f"    description: {_yaml_text(motion.description)}"
        if motion.beats:
            yield f"    beats: {_number(motion.beats)}"
        yield f"    stroke: {_number(motion.stroke)}"
        yield "    keys:"
        for time, entries in sorted(_entries_by_time(motion, unit).items()):
            yield from _wrapped(f"      - {{time: {_number(time)}", entries)


def _entries_by_time(motion: Motion, unit: str) -> dict[float, list[str]]:
    """For each key's time, the text `joint: value` of every joint that has a key then."""
    keys: dict[float, list[str]] = {}
    for curve in motion.curves:
        if curve.joint in ("time", "pose"):
            raise InputError(f"motion {motion.name!r}: our YAML has no joint {curve.joint!r}")
        scale = 1.0 if curve.joint in HANDS else UNITS[unit]
        entries = [_number(value) for value in (curve.values / scale).tolist()]
        if curve.handles is not None:
            handles = (curve.handles / (1.0, scale, 1.0, scale)).tolist()
            entries = [
                f"[{entry}, {', '.join(map(_number, row))}]"
                for entry, row in zip(entries, handles, strict=True)
            ]
        joint = _yaml_text(curve.joint)
        for time, entry in zip(curve.times.tolist(), entries, strict=True):
            keys.setdefault(time, []).append(f"{joint}: {entry}")
    return keys


def _wrapped(line: str, entries: list[str]) -> Iterator[str]:
    """Continue `line` with the entries and a closing brace, on as many lines as they need."""
    for entry in entries:
        if len(line) + len(entry) + 3 > _LINE_WIDTH:
            yield line + ","
            line = " " * 9 + entry
        else:
            line += ", " + entry
    yield line + "}"


def _number(value: float) -> str:
    # Adding zero turns -0.0 into 0.0.
    return f"{value + 0.0:.12g}"


def _yaml_list(texts: Sequence[str]) -> str:
    return f"[{', '.join(map(_yaml_text, texts))}]"


def _yaml_text(text: str) -> str:
    if _NEEDS_NO_QUOTES.fullmatch(text):
        return text
    return yaml.safe_dump(text, default_style='"', allow_unicode=True, width=2**30).strip()
