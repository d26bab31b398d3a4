"""This module reads Biovision Hierarchy (BVH) files, which motion-capture tools write.

A file has a tree of joints, and then a line of numbers for each frame. Only the lines that are
needed are parsed, so a stretch can be cut from a take that is too long to load whole.
"""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import TextIO

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.errors import InputError
from pref_learning.motion.capture.body import CapturedTake, find_body
from pref_learning.motion.capture.imitation import imitate
from pref_learning.motion.formats.checks import MAX_MAGNITUDE, shown
from pref_learning.motion.formats.contents import Contents

MAX_BYTES = 500 * 2**20
MAX_SECONDS = 300.0
"""The longest stretch that is made into one motion."""
MAX_JOINTS = 400
"""With the tips of the last bones. A body with fingers and a face has about 150."""
_MAX_JOINT_FRAMES = 3_000_000
"""Joints times frames, which bounds the memory to about 300 MB."""
_MAX_LINE = 100_000
_MAX_HEADER_LINE = 1_000
"""Characters in a frame's line, and those that are read of a line before the frames."""
_MAX_LINES = 1_000_000
_MAX_HEADER_LINES = 20 * MAX_JOINTS
_FRAME_TIMES = (0.0005, 1.0)
"""The least and the most seconds between frames."""
_ENOUGH_FRAMES_PER_SECOND = 50
"""Of a file with twice as many, some are passed over."""

_STATEMENT = re.compile(
    r"(?P<brace>[{}])|\b(?:ROOT|JOINT)\b[ \t]*(?P<name>[^{\n]*)|(?P<tip>\bEnd\s*Site)"
    r"|\bOFFSET(?P<offset>(?:\s+[^\s{}]+){3})|\bCHANNELS\s+\d+(?P<channels>(?:\s+[XYZ]\w+)*)",
    re.IGNORECASE,
)
_TIMING = re.compile(r"Frames\s*:?\s*(\d{1,12})\s+Frame\s*Time\s*:?\s*(\S+)", re.IGNORECASE)


@dataclass
class _BvhJoint:
    name: str
    parent: int
    offset: Floats = field(default_factory=lambda: np.zeros(3))
    channels: list[str] = field(default_factory=list)
    """Such as `xposition` and `zrotation`, in the order of a frame's numbers."""


def read_bvh(path: Path, start: float = 0.0, end: float = math.inf) -> Contents:
    """One motion, named after the file, from the frames between these two times in seconds."""
    contents = Contents(path)
    try:
        take = read_take(path, start, end)
        body = find_body(take)
        contents.motions.append(imitate(contents.stem, take, body))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    if body.head is None:
        contents.report("could not find the head in its skeleton, so ours stays still")
    return contents


def read_take(path: Path, start: float = 0.0, end: float = math.inf) -> CapturedTake:
    """The file's own skeleton, posed in the frames between these two times in seconds."""
    if path.stat().st_size > MAX_BYTES:
        raise InputError(f"larger than the limit of {MAX_BYTES // 2**20} MB")
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        return _parse(_numbered_lines(file), start, end)


def _numbered_lines(file: TextIO) -> Iterator[tuple[int, str]]:
    """The lines that are not blank."""
    for number, line in enumerate(iter(lambda: file.readline(_MAX_LINE), ""), 1):
        if len(line) == _MAX_LINE:
            raise InputError(f"line {number} is longer than {_MAX_LINE:,} characters")
        if number > _MAX_LINES:
            raise InputError(f"it has more than {_MAX_LINES:,} lines")
        if not line.isspace():
            yield number, line


def _parse(lines: Iterator[tuple[int, str]], start: float, end: float) -> CapturedTake:
    header = _header(lines)
    joints, (declared, step) = _hierarchy(header), _timing(header)
    stride = max(int(1 / step / _ENOUGH_FRAMES_PER_SECOND), 1)
    longest = min(MAX_SECONDS, _MAX_JOINT_FRAMES / len(joints) * stride * step)
    too_long = InputError(
        f"it is longer than {longest:.0f} s; cut a stretch with `motions import --start --end`"
    )
    if min((declared - 1) * step, end) - start > longest:
        raise too_long

    width = sum(len(joint.channels) for joint in joints)
    first, times, frames, count = round(start / step), [], [], 0
    for count, (number, line) in enumerate(lines, 1):
        time = (count - 1) * step
        if time > end + step / 2:
            break
        if time - start > longest + step:
            raise too_long
        if count > first and (count - 1 - first) % stride == 0:
            frames.append(_numbers(line, f"line {number}"))
            times.append(time)
            if len(frames[-1]) != width:
                raise InputError(f"line {number} has {len(frames[-1])} numbers, not {width}")
    else:
        if count < declared - 1:  # Several tools count one frame too many.
            raise InputError(f"it is cut short: it has {count} of its {declared} frames")
    if not frames:
        raise InputError(f"it has no frames from {start:g} s on, as it lasts {count * step:.1f} s")
    return _posed(joints, np.array(times), np.array(frames))


def _header(lines: Iterator[tuple[int, str]]) -> str:
    """The text up to and with the line that gives the frame time."""
    header: list[str] = []
    for _, line in lines:
        header.append(line.strip()[:_MAX_HEADER_LINE])
        if len(header) == 1 and not re.match(r"(?i)HIERARCHY|ROOT", header[0]):
            raise InputError(f"not BVH text in UTF-8, as it starts with {shown(header[0])}")
        if re.search(r"(?i)\bFrame\s?Time\b", header[-1]):
            return "\n".join(header)
        if len(header) > _MAX_HEADER_LINES:
            raise InputError(f"it has no `Frame Time:` in its first {_MAX_HEADER_LINES:,} lines")
    raise InputError("it ends before its `Frame Time:`" if header else "is empty")


def _timing(header: str) -> tuple[int, float]:
    """The number of frames that the file declares, and the seconds between them."""
    if not (timing := _TIMING.search(header)):
        raise InputError("its MOTION section does not start with `Frames:` and `Frame Time:`")
    step, (least, most) = float(_numbers(timing[2], "its Frame Time")[0]), _FRAME_TIMES
    if not least <= step <= most:
        raise InputError(f"its Frame Time must be {least:g} to {most:g} s, not {step:g}")
    return int(timing[1]), step


def _hierarchy(text: str) -> list[_BvhJoint]:
    joints: list[_BvhJoint] = []
    nesting = [-1]
    for found in _STATEMENT.finditer(text):
        if found["name"] is not None or found["tip"]:
            joints.append(_BvhJoint((found["name"] or "").strip(), nesting[-1]))
            if len(joints) > MAX_JOINTS:
                raise InputError(f"it has more than {MAX_JOINTS} joints")
        elif found["brace"] == "{" and joints:
            nesting.append(len(joints) - 1)
        elif len(nesting) == 1:
            raise InputError(f"its hierarchy has {shown(found[0])} outside any joint")
        elif found["brace"]:
            nesting.pop()
        elif found["offset"]:
            joint = joints[nesting[-1]]
            joint.offset = _numbers(found["offset"], f"the OFFSET of {shown(joint.name)}")
        else:
            joints[nesting[-1]].channels = found["channels"].lower().split()
    if len(nesting) > 1 or not joints:
        raise InputError("its hierarchy lacks a closing brace" if joints else "it has no ROOT")
    return joints


def _numbers(text: str, what: str) -> Floats:
    """The numbers between white space. Tools on some systems write them with a decimal comma."""
    try:
        values = np.array(text.replace(",", ".").split(), float)
    except ValueError as error:
        raise InputError(f"in {what}, {error!s:.80}") from None
    if not np.abs(values).max() <= MAX_MAGNITUDE:
        raise InputError(f"{what} has a value that is not a number below a million")
    return values


def _posed(joints: list[_BvhJoint], times: Floats, frames: Floats) -> CapturedTake:
    """Forward kinematics. `frames` has a row for each time, and a column for each channel."""
    # The extra, last joint is the world, which is every root's parent.
    rest = np.zeros((len(joints) + 1, 3))
    positions = np.zeros((len(times), len(joints) + 1, 3))
    rotations = np.tile(np.eye(3), (len(times), len(joints) + 1, 1, 1))
    columns = iter(frames.T)
    for index, joint in enumerate(joints):
        rotation, shifts = rotations[:, joint.parent], np.zeros((len(times), 3))
        for channel, values in zip(joint.channels, columns, strict=False):
            axis = "xyz".index(channel[0])
            if channel[1:] == "position":
                shifts[:, axis] = values
            elif channel[1:] == "rotation":
                rotation = rotation @ _about_axis(axis, np.radians(values))
            elif channel[1:] != "scale":
                raise InputError(f"{shown(joint.name)} has the unknown channel {shown(channel)}")
        # Some tools write a position to add to the offset, and others one to replace it.
        usual = shifts.mean(axis=0)
        if np.linalg.norm(usual) <= np.linalg.norm(joint.offset) / 2:
            shifts += joint.offset
        moved = (rotations[:, joint.parent] @ shifts[..., None])[..., 0]
        positions[:, index], rotations[:, index] = positions[:, joint.parent] + moved, rotation
        rest[index] = rest[joint.parent] + joint.offset
    names, parents = zip(*((joint.name, joint.parent) for joint in joints), strict=True)
    return CapturedTake(names, parents, rest[:-1], times, positions[:, :-1], rotations[:, :-1])


def _about_axis(axis: int, angles: Floats) -> Floats:
    """A rotation matrix for each angle in radians, about x, y or z (Rodrigues' formula)."""
    cross = np.cross(np.eye(3), np.eye(3)[axis])
    angles = angles[:, None, None]
    matrices: Floats = np.eye(3) + np.sin(angles) * cross + (1 - np.cos(angles)) * (cross @ cross)
    return matrices
