"""The drivers that a show starts itself, checked without starting them."""

import os
import pkgutil
from collections.abc import Iterator, Sequence
from contextlib import closing

from pref_learning.doctor.finding import Finding, failure, listed, ok, warning
from pref_learning.drivers.gazebo.programs import find_installation
from pref_learning.drivers.naoqi.connection import Connection, RobotError, parse_address
from pref_learning.drivers.naoqi.readiness import (
    PROTECTING_ITSELF,
    check_body,
    hot_joints,
    life_state,
)
from pref_learning.registry import DRIVERS
from pref_learning.robot.profile import load_profile
from pref_learning.robot.robot import Robot
from pref_learning.settings import Settings


def check_driver(settings: Settings, robot: Robot) -> Iterator[Finding]:
    """Run the check that the driver declares."""
    yield from pkgutil.resolve_name(DRIVERS[settings.driver].check)(settings, robot.joints)


def check_started(settings: Settings, _joints: Sequence[str]) -> Iterator[Finding]:
    """For a driver that needs nothing installed or switched on."""
    how = "is simulated" if settings.robot_is_simulated else f"has the {settings.driver} driver"
    yield ok(f"{load_profile(settings.robot).name} {how}; the show starts it")


def check_gazebo(*_set_up: object) -> Iterator[Finding]:
    link = "ros_gz_bridge" if find_installation().is_bridged else "gz-transport's Python binding"
    yield ok(f"Gazebo and {link} are installed; the show starts them")


def check_naoqi(settings: Settings, joints: Sequence[str]) -> Iterator[Finding]:
    """Connect and ask questions. Nothing is called that changes the robot."""
    address = parse_address(settings.robot_address, os.environ)
    if settings.robot == "humanoid":
        yield failure(
            "the naoqi driver needs the robot's own limits", "Give --robot nao or pepper."
        )
        return
    try:
        with closing(Connection(address)) as connection:
            yield from _condition(connection, joints, address.url)
    except RobotError as error:
        yield failure(
            f"{address.url} does not answer: {error}",
            "Switch the robot on, and press its chest button to hear its address.",
        )


def _condition(connection: Connection, joints: Sequence[str], url: str) -> Iterator[Finding]:
    body = check_body(connection, joints)
    if life_state(connection) == "safeguard":
        yield failure(
            PROTECTING_ITSELF,
            "Stand it up, hear what its chest button reports, and restart it if need be.",
        )
    else:
        yield ok(f"{url} answers and has the joints; the show will wake it")
    if hot := hot_joints(connection, body):
        yield warning(f"hot joints, which the robot will weaken: {listed(hot)}", "Let it rest.")
