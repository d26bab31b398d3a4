"""This module applies a NAOqi package's `manifest.xml` to the motions of its behaviours.

A behaviour is a folder with a `.xar` file, and the manifest gives its path and its tags. Its motion
is named after that folder, and its tags become labels and words.
"""

import os
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath

import numpy as np
from defusedxml import ElementTree

from pref_learning.common.input_file import SIZE_LIMIT, plain_text, read_bytes
from pref_learning.errors import InputError
from pref_learning.motion.formats.contents import LISTENING, TALKING, Contents
from pref_learning.motion.formats.native import MAX_LABELS
from pref_learning.motion.motion import Motion
from pref_learning.robot.layout import MIRROR, REST

MANIFEST = "manifest.xml"

_TALKING_TAG = "body language"
"""NAOqi plays the animations with this tag at random while it speaks."""
_TALKING_PATH = re.compile(r"(?i)(^|/)(speaking/|bodytalk[^/]*$)")
_LISTENING_PATH = re.compile(r"(?i)(^|/)listening")
_NOT_STANDING = re.compile(r"(?i)(^|/)(sit|sitonpod|sitrelax|crouch|lying\w*)/")
_NAMELESS_FOLDER = re.compile(r"(behavior(_\d+)?)?")
"""Choregraphe's default. Such a behaviour's motions keep the names of their boxes."""
_PUNCTUATION = re.compile(r"""[][(){}|*=".,;:!?]|(?<!\w)-""")
"""It has a meaning in a label's words or in a mark, and none in a tag."""
_LEG_SWING = 0.35
"""Radians. Most animations shift their weight by less, and look the same without it."""


@dataclass(frozen=True)
class _Behaviour:
    path: PurePosixPath
    """Of its folder, from the package's."""
    tags: dict[str, list[str]]
    """By the code of their language."""


def apply_manifests(files: Iterable[Contents]) -> list[Contents]:
    """Rename and label, in place, the motions of those files that lie in a NAOqi package.

    Returns:
        The packages' words and problems.
    """
    packages: dict[Path, list[Contents]] = {}
    for file in files:
        if file.path.suffix.lower() == ".xar":
            manifests = (folder / MANIFEST for folder in _absolute(file.path).parents)
            if manifest := next(filter(os.path.isfile, manifests), None):
                packages.setdefault(manifest, []).append(file)
    return [each for manifest, own in packages.items() for each in _apply(manifest, own)]


def _apply(manifest: Path, files: Sequence[Contents]) -> list[Contents]:
    """Apply one manifest. The result has its words in each language, and its problems."""
    package = Contents(manifest)
    try:
        listed = _read_manifest(manifest)
    except InputError as error:
        package.problems.append(f"{error}, so its package's motions have no labels")
        return [package]
    standing = []
    for file in files:
        path = PurePosixPath(_absolute(file.path).parent.relative_to(manifest.parent))
        if not _NOT_STANDING.search(f"{path}/"):
            standing.append((file, listed.get(str(path).lower(), _Behaviour(path, {}))))
        elif file.motions:
            file.motions.clear()
            file.report(f"motion {path.name!r} is skipped: it needs a seated or lying pose")
    moving = [(file, behaviour) for file, behaviour in standing if file.motions]
    names = _short_names([behaviour.path for _, behaviour in moving])
    languages = {"": package}
    for (file, behaviour), name in zip(moving, names, strict=True):
        labels = _labels(behaviour)
        file.motions = [
            replace(motion, name=_motion_name(name, motion, file), labels=labels)
            for motion in file.motions
        ]
        cued = [label for label in labels if label not in (TALKING, LISTENING)]
        for language, tags in behaviour.tags.items() if cued else ():
            words = languages.setdefault(language, Contents(manifest, language=language)).words
            for tag in (tag for tag in tags if tag != _TALKING_TAG):
                label = _label(tag) if _label(tag) in cued else cued[0]
                words[label] = tuple(dict.fromkeys((*words.get(label, ()), tag)))
    if stepping := [each.name for file in files for each in file.motions if _needs_legs(each)]:
        package.report(
            f"these need legs, and only their upper body is played: {', '.join(stepping)}"
        )
    return list(languages.values())


def _read_manifest(path: Path) -> dict[str, _Behaviour]:
    """The behaviours, by their paths in lower case, as Windows does not keep to one spelling."""
    data = read_bytes(path, SIZE_LIMIT)
    try:
        root = ElementTree.fromstring(data.lstrip())
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise InputError(f"{path}: not XML ({error})") from None
    behaviours = {}
    for entry in root.iterfind(".//{*}behaviorContent"):
        behaviour = _Behaviour(PurePosixPath(entry.get("path", "").strip().replace("\\", "/")), {})
        for tag in entry.iterfind(".//{*}tag"):
            if text := " ".join(_PUNCTUATION.sub(" ", plain_text(tag.text or "")).lower().split()):
                language = re.split("[-_]", tag.get("lang", "en").lower())[0]
                behaviour.tags.setdefault(language, []).append(text)
        behaviours[str(behaviour.path).lower()] = behaviour
    return behaviours


def _labels(behaviour: _Behaviour) -> tuple[str, ...]:
    """Its English tags, or else those in its first language, or else its folder's words."""
    tags = behaviour.tags.get("en") or next(iter(behaviour.tags.values()), [])
    labels = [TALKING if tag == _TALKING_TAG else _label(tag) for tag in tags]
    path = behaviour.path
    if _LISTENING_PATH.search(str(path)):
        labels.append(LISTENING)
    elif _TALKING_PATH.search(str(path)):
        labels.append(TALKING)
    elif not labels and not _NAMELESS_FOLDER.fullmatch(path.name):
        family = re.sub(r"[_\d]+$", "", path.name) or path.name
        labels.append(_label(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", family).lower()))
    return tuple(dict.fromkeys(labels))[:MAX_LABELS]


def _label(tag: str) -> str:
    return tag.replace(" ", "_")


def _short_names(paths: Sequence[PurePosixPath]) -> list[str]:
    """Each path's last folder, after as many of those above as it takes to tell it from others."""
    endings = Counter(path.parts[start:] for path in set(paths) for start in range(len(path.parts)))
    names = []
    for path in paths:
        own = (path.parts[start:] for start in reversed(range(len(path.parts))))
        names.append(".".join(next((each for each in own if endings[each] == 1), path.parts)))
    return names


def _motion_name(folder: str, motion: Motion, file: Contents) -> str:
    if _NAMELESS_FOLDER.fullmatch(folder):
        return motion.name
    folder = folder.encode(errors="replace").decode()
    return folder if motion is file.motions[0] else f"{folder}.{motion.name}"


def _needs_legs(motion: Motion) -> bool:
    legs = [each for each in motion.curves if each.joint in MIRROR and each.joint not in REST]
    return any(np.ptp(curve.values) > _LEG_SWING for curve in legs)


def _absolute(path: Path) -> Path:
    """Without `..`, but with links left as they are, so that a linked file keeps its package."""
    return Path(os.path.abspath(path))  # noqa: PTH100
