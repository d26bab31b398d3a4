"""Starts ROS for a command that runs its nodes in this process."""

import argparse
import ctypes
import importlib.util
import os
import random
import socket
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

from pref_learning.errors import InputError, MissingDependencyError, ShowError
from pref_learning.registry import DRIVERS
from pref_learning.ros.network import confinement, needs_another_machine
from pref_learning.settings import Settings

if TYPE_CHECKING:
    from pref_learning.ros.process import Process

ROBOT_SETTINGS = (
    "library",
    "robot",
    "urdf",
    "speed",
    "driver",
    "robot_namespace",
    "robot_address",
    "use_sim_time",
    "gui",
    "patience",
    "allow_unchecked",
    "ros_interfaces",
)

_PRIVATE_DOMAINS = range(40, 101)
"""Clear of the low numbers that labs use, and of the ports that Linux hands out."""


def add_domain(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--domain",
        type=int,
        metavar="N",
        help="The ROS domain. Default: ROS_DOMAIN_ID, or a free one if the show needs no other "
        "program and no other machine.",
    )


def has_ros() -> bool:
    return all(map(importlib.util.find_spec, ("rclpy", "pref_learning.msg")))


@contextmanager
def ros(
    settings: Settings, domain: int | None, *, alone: bool = True, nodes: Sequence[str] = ()
) -> Iterator["Process"]:
    """Start ROS on the networks that the set-up needs, and end it with a hold.

    Args:
        settings: The set-up.
        domain: The ROS domain that the user gave, if any.
        alone: Whether no other program takes part, so that any free domain will do.
        nodes: Those about to be started. The command is refused if one of them already runs.
    """
    if not has_ros():
        raise MissingDependencyError(
            "this command needs ROS 2; use pip on Linux x86-64, or build the package with colcon"
        )
    if domain is not None and not 0 <= domain <= 232:
        raise InputError(f"domain is {domain}; use a whole number from 0 to 232")
    _check_middleware(settings)
    with ExitStack() as resources:
        confined = resources.enter_context(confinement(settings, nodes))
        os.environ.update(confined.environment)
        if confined.notice:
            print(confined.notice, file=sys.stderr)
        is_private = domain is None and _wants_private_domain(settings, nodes, alone=alone)
        if is_private:
            domain = resources.enter_context(private_domain())
            if not settings.robot_is_simulated:
                print(f"ROS_DOMAIN_ID={domain}; --domain joins another.", file=sys.stderr)
        if domain is not None:
            os.environ["ROS_DOMAIN_ID"] = str(domain)
        os.environ.setdefault("RCUTILS_CONSOLE_OUTPUT_FORMAT", "{message}")
        from pref_learning.ros.domain_claim import claim_domain
        from pref_learning.ros.process import ros_process

        if nodes:
            resources.enter_context(claim_domain(nodes, look=not is_private))
        yield resources.enter_context(ros_process(["--ros-args", "--disable-external-lib-logs"]))


def _check_middleware(settings: Settings) -> None:
    """Refuse a middleware that is not installed. Importing rclpy would end the process instead."""
    if name := os.environ.get("RMW_IMPLEMENTATION"):
        try:
            ctypes.CDLL(f"lib{name}.so")
        except OSError:
            if DRIVERS[settings.driver].is_direct:
                # Unitree's own set-up exports it, and this robot is reached without ROS.
                del os.environ["RMW_IMPLEMENTATION"]
                return
            raise InputError(
                f"RMW_IMPLEMENTATION is {name!r}, which is not installed; unset it for Fast DDS, "
                "which is all that pip brings, or build with colcon"
            ) from None


def _wants_private_domain(settings: Settings, nodes: Sequence[str], *, alone: bool) -> bool:
    """Whether nothing outside this command sends the show a URDF, sound, ratings or requests."""
    if needs_another_machine(settings, nodes) or settings.ros_interfaces:
        return False
    return alone or (DRIVERS[settings.driver].is_direct and settings.audience == "microphone")


@contextmanager
def private_domain() -> Iterator[int]:
    """A domain that no other show on this machine has claimed, and that is not the user's own."""
    taken = os.environ.get("ROS_DOMAIN_ID")
    for domain in random.sample(_PRIVATE_DOMAINS, len(_PRIVATE_DOMAINS)):
        # An abstract socket is a lock that leaves no file, and dies with its process.
        with socket.socket(socket.AF_UNIX) as lock:
            try:
                lock.bind(f"\0pref_learning_domain_{domain}")
            except OSError:
                continue
            if str(domain) != taken:
                yield domain
                return
    raise ShowError("too many shows are running; end one, or give --domain")


def exit_status(process: "Process") -> int:
    """0, or 128 plus the number of the signal that ended the command, as a shell reports it."""
    return 128 + process.signal if process.signal else 0
