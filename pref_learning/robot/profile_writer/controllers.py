"""This module finds the trajectory controllers in ros2_control's YAML files, and picks among them.

The files are read as ROS reads parameters. A node's name may be nested, have a namespace or hold
wildcards, and a parameter's name may be nested or dotted. ROS 1's files and MoveIt's lists of
controllers, which have no `ros__parameters`, are read too.
"""

import os
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import yaml

from pref_learning.common.yaml_file import read_yaml
from pref_learning.errors import InputError

Controllers = dict[str, tuple[str, ...]]
"""Each controller's joints, by its name."""

_Settings = dict[str, tuple[str, ...]]
"""One controller's values for `_KEYS`."""

_PARAMETERS = "ros__parameters"
_KEYS = ("type", "joints", "command_interfaces")
_SUBSTITUTION = re.compile(r"\$\([^)]*\)|\$\{[^}]*\}")
"""What a launch file fills in before ROS reads the file, such as `$(var tf_prefix)`."""
_MAX_DEPTH = 10
_BEAM_WIDTH = 200
"""How many sets of controllers are kept while the best is searched for."""


@dataclass(frozen=True)
class _Parameter:
    """One of `_KEYS`, given to the controllers whose full names match `owner`."""

    owner: str
    key: str
    values: tuple[str, ...]


def read_controllers(paths: Sequence[str], urdf_joints: Collection[str]) -> Controllers:
    """The JointTrajectoryControllers in these files, with those that command positions first.

    `urdf_joints` serve to complete the names that a launch file would fill in.
    """
    source = ", ".join(paths)
    parameters = [each for path in paths for each in _parameters(_read(Path(path).expanduser()))]
    try:
        found = {name: _settings_of(name, parameters) for name in _controller_names(parameters)}
        found = {name: settings for name, settings in found.items() if settings.get("joints")}
        usable = _trajectory_controllers(found)
        if not usable:
            types = sorted({settings.get("type", [name])[0] for name, settings in found.items()})
            raise ValueError(
                f"found {', '.join(types) or 'no controller with joints'}; gestures need a "
                "JointTrajectoryController"
            )
        return {
            name: tuple(_completed(joint, urdf_joints) for joint in found[name]["joints"])
            for name in sorted(usable, key=lambda name: _lacks_position_command(found[name]))
        }
    except ValueError as error:
        raise InputError(f"{source}: {error}") from None


def choose_controllers(controllers: Controllers, wanted: Collection[str]) -> Controllers:
    """Controllers that share no joint, and together have as many of the wanted joints as can be.

    Of equally good sets it takes the one with the fewest other joints, then the one with the fewest
    controllers, and then the one whose controllers come first. The method is a beam search.
    """
    wanted, names = set(wanted), list(controllers)

    def joints_of(chosen: tuple[str, ...]) -> set[str]:
        return {joint for name in chosen for joint in controllers[name]}

    def cost(chosen: tuple[str, ...]) -> tuple[int, ...]:
        joints = joints_of(chosen)
        order = sum(map(names.index, chosen))
        return len(wanted - joints), len(joints - wanted), len(chosen), order

    beam: list[tuple[str, ...]] = [()]
    for name, joints in controllers.items():
        if not wanted.isdisjoint(joints):
            beam += [(*chosen, name) for chosen in beam if joints_of(chosen).isdisjoint(joints)]
            beam = sorted(beam, key=cost)[:_BEAM_WIDTH]
    return {name: controllers[name] for name in beam[0]}


def split_namespace(controllers: Controllers) -> tuple[str, Controllers]:
    """The namespace that all the controllers share, and the controllers named from within it."""
    shared = os.path.commonpath([name.rpartition("/")[0] for name in controllers])
    return shared, {
        name.removeprefix(shared).lstrip("/"): joints for name, joints in controllers.items()
    }


def _read(path: Path) -> yaml.Node | None:
    """The file as YAML nodes, which keep a repeated key: makers begin each part with `/**:`."""
    read_yaml(path, on_duplicate=lambda *_: None)  # This refuses a file that is broken or huge.
    documents = yaml.compose_all(path.read_bytes(), yaml.BaseLoader)
    return next((node for node in documents if isinstance(node, yaml.MappingNode)), None)


def _leaves(
    node: yaml.Node | None, keys: tuple[str, ...] = ()
) -> Iterator[tuple[tuple[str, ...], tuple[str, ...]]]:
    """Each scalar or list in the document, as the keys that lead to it and its values."""
    if isinstance(node, yaml.ScalarNode):
        yield keys, (node.value,)
    elif isinstance(node, yaml.SequenceNode):
        yield keys, tuple(item.value for item in node.value if isinstance(item, yaml.ScalarNode))
    elif isinstance(node, yaml.MappingNode) and len(keys) < _MAX_DEPTH:
        entries = [(str(key.value), value) for key, value in node.value]
        own = {key for key, _ in entries}
        for key, value in entries:
            if key != "<<":
                yield from _leaves(value, (*keys, key))
                continue
            for merged in value.value if isinstance(value, yaml.SequenceNode) else [value]:
                for path, values in _leaves(merged, keys):
                    if own.isdisjoint(path[len(keys) :][:1]):
                        yield path, values


def _parameters(document: yaml.Node | None) -> Iterator[_Parameter]:
    """The parameters in `_KEYS`, each with the full name or the pattern of its controller."""
    for keys, values in _leaves(document):
        split = keys.index(_PARAMETERS) if _PARAMETERS in keys else 0
        node = [part for key in keys[:split] for part in key.split("/") if part]
        name = [part for key in keys[split:] if key != _PARAMETERS for part in key.split(".")]
        if not name or name[-1] not in _KEYS or not any(values):
            continue
        if len(name) == 1:
            owner = node
        elif not split or len(name) == 2 or name[0] == "moveit_simple_controller_manager":
            # A manager's parameter is about the controller of that name in its own namespace.
            namespace = node if node[-1:] == ["**"] else node[:-1]
            owner = [*namespace, name[-2].rpartition("/")[2]]
        else:
            continue
        parts = (_SUBSTITUTION.sub("", part) for part in owner)
        yield _Parameter("/".join(filter(None, parts)), name[-1], values)


def _controller_names(parameters: Sequence[_Parameter]) -> list[str]:
    """The full name of every controller that a parameter names.

    One that is only ever named under a wildcard is taken to be in no namespace.
    """
    owners = [each.owner for each in parameters if each.owner and not each.owner.endswith("*")]
    exact = [owner for owner in owners if "*" not in owner]
    unplaced = [owner for owner in owners if not any(_matches(owner, name) for name in exact)]
    return list(dict.fromkeys(exact + [re.sub(r"\*+/", "", owner) for owner in unplaced]))


def _matches(pattern: str, name: str) -> bool:
    """Whether a node's name matches a pattern, in which `*` and `**` stand for namespaces."""
    wildcards = {"*": "(?:/[^/]+)?", "**": "(?:/[^/]+)*"}
    parts = (wildcards.get(part, re.escape(f"/{part}")) for part in pattern.split("/"))
    return bool(re.fullmatch("".join(parts), f"/{name}"))


def _settings_of(name: str, parameters: Sequence[_Parameter]) -> _Settings:
    """One controller's parameters. Those given to it by name override those given to every node."""
    matching = [each for each in parameters if _matches(each.owner, name)]
    settings = {each.key: each.values for each in matching if each.owner.endswith("*")}
    own: _Settings = {}
    for each in matching:
        if each.owner.endswith("*"):
            continue
        if each.key == "joints" and "joints" in own and set(own["joints"]).isdisjoint(each.values):
            raise ValueError(
                f"two controllers are named {name}, one with {own['joints'][0]} and one with "
                f"{each.values[0]}; write each under its namespace, as in /left/{name}"
            )
        own[each.key] = each.values
    return settings | own


def _trajectory_controllers(found: Mapping[str, _Settings]) -> list[str]:
    """Those of that type, and those of no stated type unless the names or joints say otherwise."""
    typed = [name for name in found if "JointTrajectory" in found[name].get("type", [""])[0]]
    served = {joint for name in typed for joint in found[name]["joints"]}
    return typed + [
        name
        for name, settings in found.items()
        if "type" not in settings
        and not re.search("broadcaster|forward_", name)
        and served.isdisjoint(settings["joints"])
    ]


def _lacks_position_command(settings: _Settings) -> bool:
    return "position" not in settings.get("command_interfaces", ["position"])


def _completed(joint: str, urdf_joints: Collection[str]) -> str:
    """The URDF's joint for a name with substitutions: with those empty, or else the only match."""
    fixed_parts = _SUBSTITUTION.split(joint)
    if len(fixed_parts) == 1 or "".join(fixed_parts) in urdf_joints:
        return "".join(fixed_parts)
    pattern = ".*".join(map(re.escape, fixed_parts))
    matches = [name for name in urdf_joints if re.fullmatch(pattern, name)]
    if len(matches) > 1:
        raise ValueError(
            f"{joint} could be {matches[0]} or {matches[1]}; in a copy of the file, write what "
            "the launch file fills in"
        )
    return matches[0] if matches else joint
