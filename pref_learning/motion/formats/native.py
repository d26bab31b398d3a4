"""This module reads our own YAML format: labels with their words, poses, motions and variants.

A label file is in the same format, and has only the sections that label other files' motions.
"""

import math
import re
from collections.abc import Iterator, Mapping
from itertools import product
from typing import Any

import numpy as np

from pref_learning.errors import InputError
from pref_learning.motion.formats.checks import (
    MAX_JOINTS,
    MAX_TIMES,
    as_list,
    as_mapping,
    checked_curve,
    checked_motion,
    names,
    number,
    numbers,
    shown,
)
from pref_learning.motion.formats.contents import Attachment, Contents
from pref_learning.motion.motion import Curve, Motion, smooth_handles
from pref_learning.motion.variants import Variant
from pref_learning.robot.layout import HANDS

FORMAT = 1
SECTIONS = ("format", "unit", "language", "labels", "pantomime", "poses", "motions", "attach")
UNITS = {"degrees": math.pi / 180, "radians": 1.0}
MAX_KEYS = 1_000_000
"""The most keys in one file, counting each joint of each pose that a key names."""
MAX_PLACES = 20_000
"""The most places of hands in one file, which take about half a minute to solve."""

_MOTION_FIELDS = ("labels", "description", "stroke", "beats", "keys")
_VARIANT_FIELDS = ("variant_of", "mirror", "size", "tempo", "labels", "description", "stroke")
_LARGEST_FACTOR = 10.0
"""A variant's size and tempo may differ from its original's by this factor either way."""

MAX_LABELS = 100
"""The most labels on one motion."""

_ANNOTATION_FIELDS = ("labels", "stroke", "description")
_LANGUAGE = re.compile(r"([a-z]{2,3})(?:[-_]\w+)*")


def read_native(document: dict[str, Any], contents: Contents, broken: Mapping[str, str]) -> None:
    """Add the document's definitions to `contents`.

    `broken` names the motions to skip, each with the cause that the YAML reader found.
    """
    if str(document.get("format", FORMAT)).removesuffix(".0") != str(FORMAT):
        raise InputError(
            f"it is in format {shown(document['format'])}; this version reads {FORMAT}"
        )
    as_mapping(document, "the file", SECTIONS)
    read_labelling(document, contents)
    reader = _KeyReader(document)
    for name, entry in as_mapping(document.get("motions") or {}, "motions").items():
        with contents.skipping("motion", name):
            if name in broken:
                raise InputError(broken[name])
            if "variant_of" in as_mapping(entry, "it"):
                contents.variants.append(_variant(name, entry))
            else:
                contents.motions.append(_motion(name, entry, reader))


def _motion(name: str, entry: dict[str, Any], reader: "_KeyReader") -> Motion:
    as_mapping(entry, "it", _MOTION_FIELDS)
    labels, stroke, description = read_annotation(entry)
    curves = reader.curves(as_list(entry.get("keys"), "keys"))
    beats = number(entry.get("beats", 0), "beats")
    return checked_motion(name, curves, labels or (), stroke, beats, description or "")


def _variant(name: str, entry: dict[str, Any]) -> Variant:
    as_mapping(entry, "a variant", _VARIANT_FIELDS)
    mirror = str(entry.get("mirror", False)).lower()
    if mirror not in ("true", "yes", "false", "no"):
        raise InputError(f"mirror must be true or false, not {shown(entry['mirror'])}")
    size, tempo = (number(entry.get(field, 1), field) for field in ("size", "tempo"))
    if min(size, tempo) < 1 / _LARGEST_FACTOR or max(size, tempo) > _LARGEST_FACTOR:
        raise InputError(f"size and tempo must be {1 / _LARGEST_FACTOR:g} to {_LARGEST_FACTOR:g}")
    (original,) = names([entry["variant_of"]], "variant_of")
    return Variant(name, original, mirror in ("true", "yes"), size, tempo, *read_annotation(entry))


class _KeyReader:
    """Turns lists of keys into curves, with one file's poses and unit."""

    def __init__(self, document: dict[str, Any]) -> None:
        self._poses = as_mapping(document.get("poses") or {}, "poses")
        self._unit = document.get("unit")
        self._count = 0
        self._hand_keys = 0

    def curves(self, keys: list[Any]) -> list[Curve]:
        # Imported this late because the word lists, which every command reads, need no solver.
        from pref_learning.motion.formats.placements import FIELDS as PLACEMENT_FIELDS
        from pref_learning.motion.formats.placements import Placements

        tracks: dict[str, dict[float, Any]] = {}
        placements = Placements()
        for time, key in self._timed(keys):
            fields = self._fields(key)
            if not PLACEMENT_FIELDS.isdisjoint(fields):
                placements.add(time, fields)
            for joint in (name for name in fields if name not in PLACEMENT_FIELDS):
                track = tracks.setdefault(joint, {})
                if time in track:
                    raise InputError(f"{joint} has two keys at time {time:g}")
                track[time] = fields[joint]
        self._hand_keys += len(placements)
        if self._hand_keys > MAX_PLACES:
            raise InputError(f"the file places its hands more than {MAX_PLACES:,} times")
        curves = {joint: self._typed_curve(joint, track) for joint, track in tracks.items()}
        for joint, solved in placements.solve(dict(curves)).items():
            if typed := curves.get(joint):
                solved = solved | dict(zip(typed.times.tolist(), typed.values, strict=True))
            times = sorted(solved)
            curves[joint] = checked_curve(joint, times, [solved[time] for time in times])
        return list(curves.values())

    def _typed_curve(self, joint: str, track: dict[float, Any]) -> Curve:
        scale = 1.0 if joint in HANDS else UNITS.get(str(self._unit).lower())
        if scale is None:
            raise InputError(f"the file's unit must be degrees or radians, not {shown(self._unit)}")
        return _curve(joint, list(track), list(track.values()), scale)

    def _timed(self, keys: list[Any]) -> Iterator[tuple[float, dict[str, Any]]]:
        """Each key with its time. An entry with `repeat` plays its own keys so many times."""
        for key in keys:
            if "repeat" not in as_mapping(key, "a key"):
                yield number(key.get("time"), "a key's time"), key
                continue
            as_mapping(key, "a repeat", ("repeat", "every", "keys"))
            count, period = number(key["repeat"], "repeat"), number(key.get("every"), "every")
            if count not in range(1, MAX_TIMES + 1) or period <= 0:
                raise InputError(f"repeat must be 1 to {MAX_TIMES}, and `every` a time above 0")
            repeated = as_list(key.get("keys"), "a repeat's keys")
            for turn, each in product(range(int(count)), repeated):
                shifted = dict(as_mapping(each, "a key"))
                self._count_keys(len(shifted))
                for field in {"time", *shifted} & {"time", "until"}:
                    moment = number(shifted.get(field), f"a repeated key's {field}")
                    shifted[field] = round(moment + turn * period, 6)
                yield shifted["time"], shifted

    def _count_keys(self, count: int) -> None:
        self._count += count
        if self._count > MAX_KEYS:
            raise InputError(f"the file's poses and repeats make more than {MAX_KEYS:,} keys")

    def _fields(self, key: dict[str, Any]) -> dict[str, Any]:
        """One key's fields: those of the poses that it names, overridden by its own."""
        positions: dict[str, Any] = {}
        for name in names(key["pose"], "pose") if "pose" in key else ():
            if name not in self._poses:
                raise InputError(f"this file has no pose {shown(name)}")
            pose = as_mapping(self._poses[name], f"pose {name!r}")
            if "pose" in pose or "time" in pose or len(pose) > MAX_JOINTS:
                raise InputError(f"pose {name!r} may hold only joints, {MAX_JOINTS} at most")
            self._count_keys(len(pose))
            positions.update(pose)
        positions.update(key)
        positions.pop("pose", None)
        del positions["time"]
        return positions


def _curve(joint: str, times: list[float], entries: list[Any], scale: float) -> Curve:
    """One joint's curve, with its values multiplied by `scale` to give radians.

    Each entry is a value, or `[value, dt_in, dv_in, dt_out, dv_out]`. A plain value gets smooth
    handles.
    """
    bezier = {
        index: numbers(entry, joint) for index, entry in enumerate(entries) if type(entry) is list
    }
    for index, row in bezier.items():
        if len(row) != 5:
            raise InputError(f"{joint} takes a value, or [value, dt_in, dv_in, dt_out, dv_out]")
        entries[index] = row[0]
    curve = checked_curve(joint, times, [value * scale for value in numbers(entries, joint)])
    if not bezier:
        return curve
    complete = len(bezier) == len(times)
    handles = np.empty((len(times), 4)) if complete else smooth_handles(curve.times, curve.values)
    handles[list(bezier)] = np.array(list(bezier.values()))[:, 1:] * (1.0, scale, 1.0, scale)
    return Curve(joint, curve.times, curve.values, handles)


def read_labelling(document: dict[str, Any], contents: Contents) -> None:
    """Read the sections that label motions: `language`, `pantomime`, `labels` and `attach`."""
    if language := document.get("language"):
        if not (code := _LANGUAGE.fullmatch(str(language).strip().lower())):
            raise InputError(f"language must be a code such as de, not {shown(language)}")
        contents.language = code[1]
    if listed := document.get("pantomime"):
        contents.pantomime += [label.lower() for label in _listed(listed, "pantomime")]
    for label, words in as_mapping(document.get("labels") or {}, "labels").items():
        with contents.skipping("label", label):
            found = () if words is None else _listed(words, "its words")
            label = label.strip().lower()
            contents.words[label] = contents.words.get(label, ()) + found
    for name, entry in as_mapping(document.get("attach") or {}, "attach").items():
        with contents.skipping("the attachment to", name):
            fields = entry if isinstance(entry, dict) else {"labels": entry}
            annotation = read_annotation(as_mapping(fields, "it", _ANNOTATION_FIELDS))
            contents.attachments.append(Attachment(name, *annotation))


def read_annotation(
    entry: dict[str, Any],
) -> tuple[tuple[str, ...] | None, float | None, str | None]:
    """An entry's labels, stroke and description, each None where it is not given."""
    labels, stroke, description = (entry.get(field) for field in _ANNOTATION_FIELDS)
    return (
        None if labels is None else read_labels(labels),
        None if stroke is None else number(stroke, "stroke"),
        names([description], "description")[0] if description else None,
    )


def read_labels(value: Any) -> tuple[str, ...]:
    """Labels from a list or from text with commas, in lower case and without repeats."""
    labels = tuple(dict.fromkeys(label.lower() for label in _listed(value, "labels")))
    if len(labels) > MAX_LABELS:
        raise InputError(f"it has more than {MAX_LABELS} labels")
    return labels


def _listed(value: Any, what: str) -> tuple[str, ...]:
    # Without brackets, YAML reads `wave, greet` as one piece of text.
    return names(value.split(",") if isinstance(value, str) else value, what)
