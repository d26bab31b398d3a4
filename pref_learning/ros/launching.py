"""What the launch files share: settings as launch arguments, and the nodes that they call for."""

import os
import sys
import uuid
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from launch import LaunchContext, LaunchDescription
from launch.actions import DeclareLaunchArgument, OpaqueFunction

from pref_learning.audio.pinning import with_device_names
from pref_learning.errors import InputError
from pref_learning.ros.rviz import rviz_actions
from pref_learning.ros.supervisor import Supervisor
from pref_learning.settings import DECLARATIONS, Declaration, Settings, parse_settings

_LAUNCH_OWN = ("launch-prefix", "emulate_tty", "sigterm_timeout", "sigkill_timeout")


def launch_description(
    nodes: Callable[[Settings], Sequence[str]],
    arguments: Mapping[str, Declaration],
    complete: Callable[[Settings], Settings] = lambda settings: settings,
) -> LaunchDescription:
    """`complete` supplies what the user left out and the launch file knows."""

    def start(context: LaunchContext) -> list[Any]:
        _refuse_unknown(context, arguments)
        settings = complete(parse_settings(_given(context, arguments)))
        names = nodes(settings)
        settings = replace(with_device_names(settings, names), run=uuid.uuid4().hex)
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
    """By setting. A default is left out, since some, such as 0 tellings, only mean "not given"."""
    return {
        each.name: _expand_home(text) if each.is_path else text
        for name, each in arguments.items()
        if (text := context.launch_configurations[name]) != _default(each)
    }


def _expand_home(paths: str) -> str:
    """The shell leaves the tilde in story:=~/fable.txt as it is."""
    return ",".join(map(os.path.expanduser, paths.split(",")))


def _refuse_unknown(context: LaunchContext, arguments: Mapping[str, Declaration]) -> None:
    """launch ignores a misspelt name. A file that includes ours may have names of its own."""
    if Path(context.locals.current_launch_file_path).name not in [Path(w).name for w in sys.argv]:
        return
    for name in (word.partition(":=")[0] for word in context.argv):
        if name not in arguments and not name.startswith(_LAUNCH_OWN):
            raise InputError(f"there is no argument {name!r}; --show-args lists them")


def _default(declaration: Declaration) -> str:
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
