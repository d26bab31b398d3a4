"""This module reads any motion file, choosing the reader by the file's suffix and contents."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from pref_learning.common.yaml_file import read_yaml
from pref_learning.errors import InputError
from pref_learning.motion.formats.choregraphe import read_choregraphe
from pref_learning.motion.formats.contents import Contents
from pref_learning.motion.formats.naoqi_xml import read_qianim, read_xar
from pref_learning.motion.formats.native import SECTIONS, read_native
from pref_learning.motion.formats.play_motion import (
    find_motions,
    has_play_motion_fields,
    read_play_motion,
)


def read_motion_file(path: Path) -> Contents:
    """What the file holds. Whatever cannot be read is among its problems; nothing is raised."""
    reader = READERS.get(path.suffix.lower())
    try:
        if reader is None:
            raise InputError(f"{path}: a motion file's name ends in one of {', '.join(READERS)}")
        return reader(path)
    except InputError as error:
        return Contents(path, problems=[str(error)])


def _read_any_yaml(path: Path) -> Contents:
    """Read a YAML file in our format or in play_motion's, and report keys that are given twice."""
    repeats: list[tuple[tuple[str, ...], int]] = []
    document = read_yaml(path, lambda keys, line: repeats.append((keys, line)))
    if not isinstance(document, dict):
        raise InputError(f"{path}: {'is empty' if document is None else 'holds no motions'}")
    contents = Contents(path)
    is_ours = _is_ours(document)
    broken = {}
    for keys, line in repeats:
        cause = f"line {line} gives {keys[-1]!r} a second time"
        if is_ours and len(keys) > 2 and keys[0] == "motions":
            broken[keys[1]] = cause
        else:
            # ROS keeps the last, and real play_motion files rely on that.
            contents.report(f"{cause}; the earlier one is skipped")
    try:
        if is_ours:
            read_native(document, contents, broken)
        else:
            read_play_motion(document, contents)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    return contents


def _read_bvh(path: Path) -> Contents:
    # Imported only here, as motion capture needs much that no other file does.
    from pref_learning.motion.formats.bvh import read_bvh

    return read_bvh(path)


def _is_ours(document: dict[str, Any]) -> bool:
    """Whether a YAML document is in our format, and not in play_motion's."""
    if "format" in document:
        return True
    foreign = any(has_play_motion_fields(entry) for _, entry in find_motions(document))
    return not foreign and any(section in document for section in SECTIONS)


READERS: dict[str, Callable[[Path], Contents]] = {
    ".yaml": _read_any_yaml,
    ".yml": _read_any_yaml,
    ".qianim": read_qianim,
    ".xar": read_xar,
    ".py": read_choregraphe,
    ".bvh": _read_bvh,
}
