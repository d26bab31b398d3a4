"""The drivers and the sources of ratings that the settings can choose from.

Each is declared once, here, and no other code tests its name. To add a source, write its class in
`audience/sources/`, and list it in `SOURCES`.

To add a driver, write `nodes/NAME.py`, which publishes joint states and takes trajectories as
`nodes/simulated_robot.py` does, and add a line to `DRIVERS`. docs/writing-a-driver.md has more.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Pace:
    """How trajectories are fed to a driver, in seconds."""

    point: float = 0.02
    """Between the points of a window."""
    window: float = 0.4
    """Between windows."""
    lead: float = 0.1
    """From asking for a performance to its start. Too short, and the robot runs late."""
    delay: float = 0.02
    """From sending a trajectory to its taking effect. Too short, and a stop begins with a jerk.
    It is measured instead where the robot keeps its own clock."""


@dataclass(frozen=True)
class Driver:
    """What carries out the trajectories."""

    node: str = ""
    """The node that the show starts, by its file in `nodes/`. Empty: the robot runs its own
    controllers, which may be inactive, across a network that delays and loses messages."""
    clock: Literal["wall", "simulation", "robot"] = "wall"
    """Whose time stamps the joint states: this machine's, the /clock that the node publishes, or
    the robot's own, which may differ from ours."""
    pace: Pace = Pace()
    check: str = "pref_learning.doctor.robot:check_started"
    """The doctor's check, as module:function. It takes the `Settings` and the `Robot`,
    moves nothing, and yields `Finding`s. A driver with no node is listened to instead."""
    settings: tuple[str, ...] = ()
    """What the node is told, besides which robot it drives."""
    is_simulated: bool = False
    is_direct: bool = False
    """It reaches a real robot without ROS, so the show can keep off the lab's ROS network."""
    avoids_self_collision: bool = False
    """The robot's own software keeps it from hitting itself, so it may move without our check."""
    can_run_fast: bool = False
    can_speak: bool = False
    can_rest: bool = False
    """Its node offers `driver/rest_if_hot`, which the director calls between tellings."""
    held_joints: tuple[str, ...] = ()
    """Joints that stay where they were found, whatever the profile says."""


_CHECKS = "pref_learning.doctor.robot"

DRIVERS: Mapping[str, Driver] = {
    "simulated": Driver("simulated_robot", is_simulated=True, can_run_fast=True),
    "gazebo": Driver(
        "gazebo_driver",
        clock="simulation",
        # Its controller jumps from point to point, its clock comes in steps, and there is a relay.
        pace=Pace(point=0.01, lead=0.5, delay=0.08),
        check=f"{_CHECKS}:check_gazebo",
        settings=("gui",),
        is_simulated=True,
    ),
    # Windows overlap many times over, so that most can be lost. Few points fill few packets.
    "ros2_control": Driver(clock="robot", pace=Pace(point=0.04, window=0.1, lead=0.4)),
    "naoqi": Driver(
        "naoqi_driver",
        pace=Pace(delay=0.04),
        check=f"{_CHECKS}:check_naoqi",
        settings=("run", "speed", "robot_address", "voice", "language", "words_per_minute"),
        is_direct=True,
        avoids_self_collision=True,
        can_speak=True,
        can_rest=True,
    ),
    "unitree": Driver(
        "unitree_driver",
        # A first window that comes late is refused, and it has two processes to pass through.
        pace=Pace(lead=0.4, delay=0.07),
        check=f"{_CHECKS}:check_unitree",
        settings=("speed", "robot_address", "allow_unchecked"),
        is_direct=True,
        can_rest=True,
        # Leaning moves the whole upper body's weight, and users' robots have lost their balance.
        held_joints=("waist_roll_joint", "waist_pitch_joint"),
    ),
}

SOURCES = {
    "simulated": "pref_learning.audience.sources.applause:SimulatedSource",
    "microphone": "pref_learning.audience.sources.applause:MicrophoneSource",
    "manual": "pref_learning.audience.sources.manual:ManualSource",
}
"""Each value of the setting `audience`, and the `RatingSource` that it stands for."""
