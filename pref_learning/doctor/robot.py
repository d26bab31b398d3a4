"""The doctor's checks of the robot, none of which moves it.

A ros2_control robot is judged by what was heard from it. A driver that the show starts itself is
checked without being started, by the function that `registry.py` names.
"""

import os
import pkgutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.common.printable import counted, listed
from pref_learning.doctor.finding import Finding, failure, ok, warning
from pref_learning.drivers.gazebo.programs import find_installation
from pref_learning.drivers.naoqi.connection import Connection, RobotError, parse_address
from pref_learning.drivers.naoqi.readiness import (
    PROTECTING_ITSELF,
    check_body,
    hot_joints,
    life_state,
)
from pref_learning.drivers.unitree.driver import check_interface, check_robot
from pref_learning.drivers.unitree.models import model_of
from pref_learning.errors import UserError
from pref_learning.registry import DRIVERS
from pref_learning.robot.collision.clearance import CHECKED, coverage_of
from pref_learning.robot.profile import load_profile
from pref_learning.robot.robot import SLACK, Robot
from pref_learning.settings import Settings

_NETWORK = "check that it and this machine have the same ROS_DOMAIN_ID"


@dataclass(frozen=True)
class RobotObservation:
    robot: Robot | None
    """None if no URDF was given or published."""
    joint_problem: str
    positions: Floats
    """The latest, along the robot's joints."""
    listeners: Mapping[str, int]
    """How many nodes, recorders apart, subscribe to each controller's trajectory topic."""
    activity: Mapping[str, bool | None] = field(default_factory=dict)
    """Whether each controller is active. None where nothing says."""
    setting_problem: str = ""
    """A controller's setting that would make the robot jump."""
    expects_more: bool = False
    """Whether a controller manager has yet to report."""

    @property
    def is_complete(self) -> bool:
        """Whether waiting longer could not make it any better."""
        is_heard = self.robot and not self.joint_problem and all(self.listeners.values())
        return bool(is_heard and False not in self.activity.values() and not self.expects_more)


def check_precautions(settings: Settings, robot: Robot) -> Iterator[Finding]:
    """Fail exactly where a show would refuse to move a real robot, and say how fast it moves."""
    if settings.robot_is_simulated:
        return
    if not settings.may_move_unchecked and (coverage := coverage_of(robot)) != CHECKED:
        yield failure(
            f"a show would refuse to move {robot.name}: self-collision is {coverage}",
            "Put that right, or give --allow-unchecked.",
        )
    if robot.speed < 1:
        yield ok(f"it will move at {robot.speed:g} of its full speed; --speed raises that")


def check_observation(observation: RobotObservation) -> Iterator[Finding]:
    robot = observation.robot
    if robot is None:
        yield failure(
            "the robot's URDF is not known, so nothing would move",
            f"Give --urdf, or start robot_state_publisher and {_NETWORK}.",
        )
    if observation.joint_problem:
        yield failure(
            observation.joint_problem,
            f"Start the robot's joint_state_broadcaster, {_NETWORK}, and check --robot.",
        )
    elif robot:
        yield _pose(robot, observation.positions)
    if deaf := [topic for topic, count in observation.listeners.items() if not count]:
        yield failure(
            f"no controller is listening on {listed(deaf)}",
            "Start them, or put the names from `ros2 control list_controllers` in the profile.",
        )
    else:
        yield _activity(observation)
    if observation.setting_problem:
        yield failure(observation.setting_problem, "Change it in the controller's parameters.")


def _activity(observation: RobotObservation) -> Finding:
    activity = observation.activity
    if inactive := [name for name, is_active in activity.items() if is_active is False]:
        return failure(
            f"inactive, so trajectories would be dropped in silence: {listed(inactive)}",
            "Run `ros2 control set_controller_state NAME active`.",
        )
    if activity and all(activity.values()):
        return ok(f"active and listening: {listed(list(activity))}")
    return ok(
        f"something listens on {listed(list(observation.listeners))}; nothing says whether it is "
        "active, which the show will test"
    )


def _pose(robot: Robot, positions: Floats) -> Finding:
    excesses = np.maximum(robot.lower - positions, positions - robot.upper)
    if beyond := [robot.joints[column] for column in np.flatnonzero(excesses > SLACK)]:
        return failure(
            f"the robot stands well outside its limits in {listed(beyond)}",
            "Bring it within them, and check that the URDF and the profile are this robot's.",
        )
    return ok(f"joint states are fresh, and within limits, for {counted(len(positions), 'joint')}")


def check_driver(settings: Settings, robot: Robot) -> Iterator[Finding]:
    """Run the check that the driver declares."""
    yield from pkgutil.resolve_name(DRIVERS[settings.driver].check)(settings, robot)


def check_started(settings: Settings, _robot: Robot) -> Iterator[Finding]:
    """For a driver that needs nothing installed or switched on."""
    how = "is simulated" if settings.robot_is_simulated else f"has the {settings.driver} driver"
    yield ok(f"{load_profile(settings.robot).name} {how}; the show starts it")


def check_gazebo(*_set_up: object) -> Iterator[Finding]:
    link = "ros_gz_bridge" if find_installation().is_bridged else "gz-transport's Python binding"
    yield ok(f"Gazebo and {link} are installed; the show starts them")


def check_unitree(settings: Settings, robot: Robot) -> Iterator[Finding]:
    """Listen to the robot as a show does before it takes the arms over. Nothing is sent."""
    interface = settings.robot_address
    try:
        check_interface(interface)
        check_robot(interface, robot)
    except UserError as error:
        yield failure(str(error), "Put that right, as docs/unitree.md describes.")
    else:
        yield ok(
            f"the robot on {interface} fits the {model_of(robot).name}; it is upright, still and "
            "cool, and nothing else commands its arms"
        )


def check_naoqi(settings: Settings, robot: Robot) -> Iterator[Finding]:
    """Connect and ask questions. Nothing is called that changes the robot."""
    address = parse_address(settings.robot_address, os.environ)
    if settings.robot == "humanoid":
        yield failure(
            "the naoqi driver needs the robot's own limits", "Give --robot nao or pepper."
        )
        return
    try:
        with closing(Connection(address)) as connection:
            yield from _condition(connection, robot.joints, address.url)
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
