"""The trajectory controllers in ros2_control's YAML files."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from pref_learning.common.yaml_file import read_yaml
from pref_learning.errors import InputError

Controllers = dict[str, tuple[str, ...]]

_PARAMETERS = "ros__parameters"
_DEEPEST = 6


def read_controllers(paths: Sequence[str]) -> Controllers:
    """Each JointTrajectoryController's joints. Its type may be in another file, or in none."""
    types: dict[str, str] = {}
    joints: Controllers = {}
    for path in paths:
        for name, fields in _sections(read_yaml(Path(path).expanduser()), "", 0):
            if isinstance(fields.get("type"), str):
                types[name] = fields["type"]
            if isinstance(fields.get("joints"), list) and fields["joints"]:
                joints[name] = tuple(map(str, fields["joints"]))
    found = {
        name: each for name, each in joints.items() if "Trajectory" in types.get(name, "Trajectory")
    }
    if not found:
        others = ", ".join(sorted({types[name] for name in joints})) or "no controller with joints"
        raise InputError(
            f"{', '.join(paths)}: found {others}; gestures need a JointTrajectoryController"
        )
    return found


def serving(controllers: Controllers, wanted: Collection[str]) -> Controllers:
    """Those with the wanted joints. Of two that share a joint, the one with fewer others."""
    chosen: Controllers = {}

    def fit(name: str) -> tuple[int, int]:
        joints = set(controllers[name])
        return len(joints.difference(wanted)), -len(joints)

    for name in sorted(controllers, key=fit):
        taken = {joint for joints in chosen.values() for joint in joints}
        if taken.isdisjoint(controllers[name]) and set(controllers[name]) & set(wanted):
            chosen[name] = controllers[name]
    return {name: joints for name, joints in controllers.items() if name in chosen}


def _sections(node: Any, name: str, depth: int) -> Iterator[tuple[str, Mapping[str, Any]]]:
    """Every mapping, by the last part of its key, whatever namespaces and wildcards it is under."""
    if isinstance(node, dict) and depth < _DEEPEST:
        if name:
            yield name, node
        for key, value in node.items():
            inner = name if key == _PARAMETERS else str(key).rpartition("/")[2].strip("*")
            yield from _sections(value, inner, depth + 1)
