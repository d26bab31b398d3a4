"""The trajectory controllers in ros2_control's YAML files."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

import yaml

from pref_learning.common.yaml_file import read_yaml
from pref_learning.errors import InputError

Controllers = dict[str, tuple[str, ...]]

_TRANSPARENT = ("ros__parameters", "<<")
_DEEPEST = 6


def read_controllers(paths: Sequence[str]) -> Controllers:
    """Each JointTrajectoryController's joints. Its type may be in another file, or in none."""
    types: dict[str, str] = {}
    joints: Controllers = {}
    for path in paths:
        for name, key, value in _parameters(_read(Path(path).expanduser()), "", 0):
            if key == "type" and isinstance(value, yaml.ScalarNode):
                types[name] = value.value
            if key == "joints" and isinstance(value, yaml.SequenceNode) and value.value:
                joints[name] = tuple(j.value for j in value.value if isinstance(j, yaml.ScalarNode))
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


def _read(path: Path) -> yaml.Node | None:
    """As nodes, which keep a repeated key: makers begin each controller with `/**:` again."""
    read_yaml(path, on_duplicate=lambda *_: None)  # Refuses a file that is broken or huge.
    documents = yaml.compose_all(path.read_bytes(), yaml.BaseLoader)
    return next((node for node in documents if isinstance(node, yaml.MappingNode)), None)


def _parameters(
    node: yaml.Node | None, name: str, depth: int
) -> Iterator[tuple[str, str, yaml.Node]]:
    """Each key and value with its owner's name, whatever namespaces and wildcards it is under."""
    if isinstance(node, yaml.MappingNode) and depth < _DEEPEST:
        for key, value in node.value:
            if name:
                yield name, key.value, value
            inner = name if key.value in _TRANSPARENT else key.value.rpartition("/")[2].strip("*")
            yield from _parameters(value, inner, depth + 1)
