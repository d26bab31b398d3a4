"""Finding Gazebo's programs, and running them so that they cannot outlive the show."""

import os
import re
import shutil
import subprocess
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from platformdirs import user_cache_path

from pref_learning.common.child_process import ChildProcess
from pref_learning.errors import InputError, MissingDependencyError

COMPLETE = ".complete"
"""Marks a conda environment whose installation was not interrupted."""
LINK_VARIABLE = "PREF_LEARNING_GAZEBO_LINK"

_HARMONIC = "8"
_RELAY = str(Path(__file__).with_name("relay.py"))
_SYSTEM_PYTHON = "/usr/bin/python3"
_REMEDY = "install it with `pref-learning install-gazebo`"
_ACTIVATE = (
    'for f in "$CONDA_PREFIX"/etc/conda/activate.d/*.sh; do [ -f "$f" ] && . "$f"; done; exec "$@"'
)
# A sourced ROS points these at libraries that do not match conda's.
_FOREIGN = ("LD_LIBRARY_PATH", "PYTHONPATH", "GZ_CONFIG_PATH", "QT_PLUGIN_PATH", "RUBYLIB")


@dataclass(frozen=True)
class Program:
    """A command, and the whole environment that it needs."""

    command: tuple[str, ...]
    environment: Mapping[str, str] = field(default_factory=lambda: dict(os.environ), repr=False)

    def given(self, *arguments: str, **variables: str) -> "Program":
        """The same program with further arguments and environment variables."""
        return Program((*self.command, *arguments), {**self.environment, **variables})

    def sibling(self, verb: str) -> "Program":
        """For `gz sim`, the same gz with another verb."""
        return Program((*self.command[: self.command.index("sim")], verb), self.environment)

    def output(self) -> str | None:
        """What it prints, or None if it fails."""
        try:
            return subprocess.check_output(
                self.command,
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                timeout=60,
            ).decode(errors="replace")
        except (OSError, subprocess.SubprocessError):
            return None


@dataclass(frozen=True)
class Installation:
    """`link` is ros_gz_bridge's parameter_bridge if `is_bridged`, and otherwise our relay."""

    server: Program
    link: Program
    is_bridged: bool


def find_installation() -> Installation:
    """The server and the link that a show will use. Raises an error if either is missing."""
    server = find_server()
    if server is None:
        raise MissingDependencyError(f"Gazebo Harmonic is not installed; {_REMEDY}")
    bridge = find_bridge()
    link = bridge or find_relay()
    if link is None:
        raise MissingDependencyError(
            f"Gazebo needs ros_gz_bridge or the Python binding of gz-transport; {_REMEDY}"
        )
    return Installation(server, link, is_bridged=bridge is not None)


def environment_folder(name: str) -> Path:
    """Where the installer puts the conda environment `server` or `transport`."""
    return user_cache_path("pref_learning") / "gazebo" / name


def find_server() -> Program | None:
    """`gz sim`: the one on the PATH if it has Harmonic, or else the installer's."""
    if gz := shutil.which("gz"):
        for version in (Program((gz, "sim", "--versions")).output() or "").split():
            if version.partition(".")[0] == _HARMONIC:
                return Program((gz, "sim", "--force-version", version))
    return _in_environment("server", "gz", "sim")


def find_bridge() -> Program | None:
    """ros_gz_bridge's parameter_bridge, unless the user has asked for the relay."""
    wanted = os.environ.get(LINK_VARIABLE, "")
    if wanted not in ("", "relay"):
        raise InputError(f"{LINK_VARIABLE} is {wanted!r}; use relay, or leave it unset")
    for prefix in () if wanted else ros_prefixes():
        if found := shutil.which(prefix / "lib" / "ros_gz_bridge" / "parameter_bridge"):
            return Program((str(found),))
    return None


def find_relay() -> Program | None:
    """Our relay, under the installer's Python or one that has Harmonic's own bindings."""
    if relay := _in_environment("transport", "python", "-I", _RELAY, "transport14", "msgs11"):
        return relay
    python = Program((_SYSTEM_PYTHON, "-I"))
    if python.given("-c", "import gz.transport13, gz.msgs10.model_pb2").output() is None:
        return None
    return python.given(_RELAY, "transport13", "msgs10")


def ros_prefixes() -> list[Path]:
    """Where the sourced ROS workspaces are installed."""
    return [Path(each) for each in os.environ.get("AMENT_PREFIX_PATH", "").split(":") if each]


def _in_environment(name: str, program: str, *arguments: str) -> Program | None:
    """A program of one of the installer's conda environments, run with that one activated."""
    prefix = environment_folder(name)
    path = prefix / "bin" / program
    if not ((prefix / COMPLETE).exists() and path.exists()):
        return None
    environment = {key: value for key, value in os.environ.items() if key not in _FOREIGN}
    environment |= {"CONDA_PREFIX": str(prefix), "PATH": f"{path.parent}:{os.defpath}"}
    return Program(("/bin/sh", "-c", _ACTIVATE, "sh", str(path), *arguments), environment)


_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_ERROR = re.compile(r"\[Err\] \[[^\]]*\] *(.+)")
# Gazebo has one wording for a library that is broken, and others for one that it cannot find.
_BROKEN_LIBRARY = re.compile(r"Error while loading the library \[(?:[^\]]*/)?([^\]]+)\]: *(.+)")
_MISSING_PLUGIN = re.compile(
    r"(?:Failed to load system plugin|Failed to find plugin|Requested library name:"
    r"|valid physics engine from) \[(?:[^\]]*/)?([^\]]+)\]"
)
_LONGEST_MESSAGE = 400


class Child(ChildProcess):
    """One of Gazebo's programs as a child process, with the errors that it has logged."""

    def __init__(
        self, program: Program, output: Literal["messages", "log", "dropped"] = "log"
    ) -> None:
        super().__init__(program.command, program.environment, output)

    @property
    def log(self) -> str:
        return _COLOUR.sub("", super().log)

    @property
    def errors(self) -> str:
        """The first errors that Gazebo logged, which name the cause; later ones are effects."""
        return "; ".join(line.strip(" .") for line in _ERROR.findall(self.log)[:2])[
            :_LONGEST_MESSAGE
        ]

    @property
    def failed_plugin(self) -> str:
        """The first plugin that Gazebo could not load, with the cause if it gave one."""
        messages = self.log
        if broken := _BROKEN_LIBRARY.search(messages):
            return f"{broken[1]} ({broken[2][-_LONGEST_MESSAGE:]})"
        missing = _MISSING_PLUGIN.search(messages)
        return missing[1] if missing else ""

    @property
    def ending(self) -> str:
        was_signalled = (self.status or 0) < 0
        return self.errors if self.errors and not was_signalled else super().ending
