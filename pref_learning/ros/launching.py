"""What the launch files share: it turns settings into launch arguments, and starts the nodes.

`ros2 launch` runs this under the system's Python, so it must import nothing that only pip installs.
"""

import json
import os
import sys
import time
import uuid
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from ament_index_python import get_packages_with_prefixes
from launch import LaunchContext, LaunchDescription
from launch.actions import (
    DeclareLaunchArgument,
    EmitEvent,
    LogInfo,
    OpaqueFunction,
    RegisterEventHandler,
    TimerAction,
)
from launch.event_handlers import OnProcessIO
from launch.events import Shutdown
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue

from pref_learning.audio.devices import with_microphone_name
from pref_learning.common import shipped
from pref_learning.errors import InputError, MissingDependencyError, ShowError
from pref_learning.ros.domain_claim import claim_domain
from pref_learning.ros.network import confinement
from pref_learning.settings import DECLARATIONS, Declaration, Settings, parse_settings
from pref_learning.show import bringup

_LAUNCH_OWN = ("launch-prefix", "emulate_tty", "sigterm_timeout", "sigkill_timeout")
"""How the names of launch's own arguments begin."""
_LEADERS = ("director", "coach", "presenter")
"""When one of these nodes ends without an error, the show is over."""
_DISPENSABLE = ("console", "screen")
"""The show goes on without these nodes if they keep crashing."""
_LATECOMERS = ("console", "screen", "simulated_audience")
"""These nodes start after the others."""
_HEAD_START = 3.0
"""Seconds in which the nodes that the first movement needs have the cores to themselves."""
_MOST_RESTARTS = 10
"""Of one node in a minute. More than that, and it crashes on starting."""
_LINE_BYTES = 4096
"""How much of a node's standard error is kept, to quote its last line from."""


def launch_description(
    nodes: Callable[[Settings], Sequence[str]],
    arguments: Mapping[str, Declaration],
    complete: Callable[[Settings], Settings] = lambda settings: settings,
) -> LaunchDescription:
    """Describe a launch that starts a set-up's nodes, and restarts those that die.

    Args:
        nodes: Gives the names of the nodes that the settings call for.
        arguments: The launch arguments by their names, each with the setting that it gives.
        complete: Adds what the launch file knows to the user's settings.
    """

    def start(context: LaunchContext) -> list[Any]:
        _refuse_unknown(context, arguments)
        settings = complete(parse_settings(_given(context, arguments)))
        names = nodes(settings)
        settings = replace(with_microphone_name(settings, names), run=uuid.uuid4().hex)
        supervisor = Supervisor(settings)
        actions = supervisor.start(names)
        if settings.rviz:
            actions += rviz_actions(settings, supervisor.environment)
        return actions

    declared = [
        DeclareLaunchArgument(name, default_value=_default(each), description=_help(each))
        for name, each in arguments.items()
    ]
    return LaunchDescription([*declared, OpaqueFunction(function=start)])


def launch_arguments(names: Sequence[str], without: str = "") -> dict[str, Declaration]:
    return {name: DECLARATIONS[name] for name in (*names, "rviz") if name != without}


def _given(context: LaunchContext, arguments: Mapping[str, Declaration]) -> dict[str, str]:
    """The arguments that differ from their defaults, by the names of their settings."""
    return {
        each.name: _expand_home(text) if each.is_path else text
        for name, each in arguments.items()
        if (text := context.launch_configurations[name]) != _default(each)
    }


def _expand_home(paths: str) -> str:
    """The shell leaves the tilde in story:=~/fable.txt as it is."""
    return ",".join(map(os.path.expanduser, paths.split(",")))


def _refuse_unknown(context: LaunchContext, arguments: Mapping[str, Declaration]) -> None:
    """Refuse a misspelt argument, which launch would ignore.

    Nothing is refused if our file is included by another, which may have arguments of its own.
    """
    if Path(context.locals.current_launch_file_path).name not in [Path(w).name for w in sys.argv]:
        return
    for name in (word.partition(":=")[0] for word in context.argv):
        if name not in arguments and not name.startswith(_LAUNCH_OWN):
            raise InputError(f"there is no argument {name!r}; --show-args lists them")


def _default(declaration: Declaration) -> str:
    """A setting's default as launch text. It is empty if the default only means "not given"."""
    if isinstance(declaration.default, bool):
        return str(declaration.default).lower()
    if isinstance(declaration.default, tuple):
        return ",".join(declaration.default)
    return str(declaration.default) if declaration.has_plain_default else ""


def _help(declaration: Declaration) -> str:
    choices = declaration.choices and f"One of {', '.join(declaration.choices)}."
    unit = declaration.unit and f"Unit: {declaration.unit}."
    several = isinstance(declaration.default, tuple) and "Separated by commas."
    return " ".join(part for part in (declaration.description, choices, unit, several) if part)


@contextmanager
def _environment(changes: dict[str, str]) -> Iterator[None]:
    """Change this process's environment for a moment."""
    before = os.environ.copy()
    os.environ.update(changes)
    try:
        yield
    finally:
        for name in os.environ.keys() - before.keys():
            del os.environ[name]
        os.environ.update(before)


class Supervisor:
    """Restarts a node that dies, and ends the launch when the show ends or fails for good."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.environment: dict[str, str] = {}
        """What keeps our nodes to their networks. Other nodes of the same launch are left alone."""
        self._running: set[str] = set()
        self._restarts: dict[str, list[float]] = defaultdict(list)
        self._error_tails: dict[str, bytes] = defaultdict(bytes)
        self._failure = ""
        self._claim = ExitStack()
        """Held for as long as the launch runs, so that no second show starts beside it."""

    def start(self, names: Sequence[str]) -> list[Any]:
        """Claim the ROS domain, and return the launch actions that start these nodes."""
        confined = self._claim.enter_context(confinement(self._settings, names))
        self.environment = confined.environment
        with _environment(confined.environment):
            self._claim.enter_context(claim_domain(names))
        late = [name for name in names if name in _LATECOMERS and "executor" in names]
        follow = OpaqueFunction(function=lambda _context: self._start_all(late))
        first = self._start_all([name for name in names if name not in late])
        if confined.notice:
            notice = confined.notice.replace("--ros-interfaces", "ros_interfaces:=")
            first.insert(0, LogInfo(msg=notice))
        return [*first, TimerAction(period=_HEAD_START, actions=[follow])]

    def _start_all(self, names: Sequence[str]) -> list[Any]:
        return [action for name in names for action in self._start_one(name)]

    def _start_one(self, name: str) -> list[Any]:
        # JSON is YAML with all text quoted, so a tag such as 1e3 or no stays what was typed.
        rules = [
            f"{key}:={json.dumps(value, ensure_ascii=False)}"
            for key, value in bringup.parameters(name, self._settings).items()
        ]
        node = Node(
            package="pref_learning",
            executable=name,
            ros_arguments=[word for rule in rules for word in ("-p", rule)],
            additional_env=self.environment,
            output="screen",
            on_exit=partial(self._on_exit, name),
        )
        self._running.add(name)
        listener = OnProcessIO(target_action=node, on_stderr=partial(self._keep_error_tail, name))
        return [RegisterEventHandler(listener), node]

    def _keep_error_tail(self, name: str, event: Any) -> None:
        self._error_tails[name] = (self._error_tails[name] + event.text)[-_LINE_BYTES:]

    def _on_exit(self, name: str, event: Any, context: LaunchContext) -> list[Any]:
        self._running.discard(name)
        ending = context.is_shutdown or self._failure
        actions = [] if ending else self._respond(name, event.returncode)
        if self._failure and not self._running:
            # Only an exception makes launch exit non-zero. Raised now, it is the last line shown.
            raise ShowError(self._failure)
        return actions

    def _respond(self, name: str, status: int) -> list[Any]:
        """The launch actions for a node's exit: restart it, go on without it, or shut down.

        `status` is negative after a fatal signal, and 0 after one that the node has handled.
        """
        last_line = self._error_tails.pop(name, b"").decode(errors="replace").strip()
        cause = last_line.rpartition("\n")[2] or f"{name} has failed with status {status}"
        if self._is_final(status):
            self._failure = cause
        elif status or name not in _LEADERS:
            if self._may_restart(name):
                return [LogInfo(msg=f"Restarting {name}."), *self._start_one(name)]
            gone = f"{name} has died more than {_MOST_RESTARTS} times in a minute"
            if name in _DISPENSABLE:
                return [LogInfo(msg=f"{gone}; the show goes on without it.")]
            self._failure = f"{gone}: {cause}" if status > 0 else gone
        return [EmitEvent(event=Shutdown(reason=f"{name} has ended"))]

    def _is_final(self, status: int) -> bool:
        """Whether the input was bad, or the show gave up. An exhibition is restarted even then."""
        gave_up = status == ShowError.exit_status and not self._settings.exhibition
        return gave_up or status == InputError.exit_status

    def _may_restart(self, name: str) -> bool:
        """Count one more restart, and say whether the last minute's are still few enough."""
        now = time.monotonic()
        self._restarts[name] = [*(then for then in self._restarts[name] if now - then < 60), now]
        return len(self._restarts[name]) <= _MOST_RESTARTS


def rviz_actions(settings: Settings, environment: dict[str, str]) -> list[Any]:
    """Start RViz on the show's networks. Closing its window leaves the show running."""
    # Every launch imports this module, and these would slow its start.
    from pref_learning.robot.profile import load_profile
    from pref_learning.robot.urdf import parse_urdf

    node = partial(_node, environment=environment)
    clock = {"use_sim_time": bringup.parameters("executor", settings)["use_sim_time"]}
    robot = bringup.robot_namespace(settings)
    profile = load_profile(settings.robot)
    if path := settings.urdf or profile.urdf:
        urdf = profile.read_urdf(path)
        frame = parse_urdf(urdf, str(path)).root
        # Topics of our own, so that the frames of a real robot in the lab are not disturbed.
        topics = {
            name: f"{bringup.NAMESPACE}/rviz/{name.strip('/')}"
            for name in ("/tf", "/tf_static", "robot_description")
        }
        inputs = topics | {"joint_states": f"{robot}/joint_states"}
        description = {"robot_description": ParameterValue(urdf, value_type=str)}
        actions = [node("robot_state_publisher", inputs, clock | description, [])]
    else:  # The robot publishes its own description, and so its own frames.
        frame, topics = "base_link", {"robot_description": f"{robot}/robot_description"}
        actions = []
    return [*actions, node("rviz2", topics, clock, ["-d", str(shipped.RVIZ), "-f", frame])]


def _node(
    package: str,
    remappings: dict[str, str],
    parameters: dict[str, Any],
    arguments: list[str],
    environment: dict[str, str],
) -> Node:
    """The executable that has its package's name."""
    if package not in get_packages_with_prefixes():
        apt = package.replace("_", "-")
        raise MissingDependencyError(
            f"rviz needs {package}; sudo apt install ros-$ROS_DISTRO-{apt}"
        )
    return Node(
        package=package,
        executable=package,
        namespace=bringup.NAMESPACE,
        arguments=arguments,
        parameters=[parameters],
        remappings=remappings.items(),
        additional_env=environment,
    )
