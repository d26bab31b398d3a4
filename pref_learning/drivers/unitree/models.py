"""Says which motor turns each joint of each Unitree model, and how stiffly it is driven.

Motor numbers are from the arm examples in the maker's unitree_sdk2, and so are the gains of R1 and
H1-2. G1's gains are those of the maker's xr_teleoperate, which damp the arms better than the
example's, and hold the waist five times as stiffly. Machine types are from unitree_ros.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pref_learning.errors import InputError
from pref_learning.robot.robot import Robot

MOTOR_SLOTS = 35
"""Every message has room for this many motors, whatever the model."""
LEG_MOTORS = range(12)
"""The same on every model. They are only ever read."""

_ARM = (
    "shoulder_pitch",
    "shoulder_roll",
    "shoulder_yaw",
    "elbow",
    "wrist_roll",
    "wrist_pitch",
    "wrist_yaw",
)


@dataclass(frozen=True)
class Motor:
    """A motor's place in the messages, and the gains of its PD servo."""

    number: int
    stiffness: float
    """Newton metres for each radian. At 0, the motor is read and never commanded."""
    damping: float
    """Newton metres for each radian a second."""


@dataclass(frozen=True)
class UnitreeModel:
    name: str
    motors: Mapping[str, Motor]
    """Those above the legs, by the URDF's joint names, each after those that carry it."""
    weight_slot: int | None
    """The unused motor whose position carries the blend weight. R1 has it in `mode_pr` instead."""
    machine_types: tuple[int, ...] = ()
    """What it may report as `mode_machine`. The maker lists these only for G1."""
    locked_motors: tuple[int, ...] = ()
    """Motors that may report, although a bracket keeps them from turning."""
    cycle: float = 0.02
    """Seconds between commands, as in the maker's example."""


def _arms(left: int, right: int, gains: Sequence[tuple[float, float]]) -> dict[str, Motor]:
    """Both arms' motors, from each one's first number and the gains from the shoulder outwards."""
    return {
        f"{side}_{_ARM[place]}_joint": Motor(first + place, stiffness, damping)
        for side, first in (("left", left), ("right", right))
        for place, (stiffness, damping) in enumerate(gains)
    }


_G1_GAINS = [(80.0, 3.0)] * 4 + [(40.0, 1.5)] * 3
_G1_TURN = {"waist_yaw_joint": Motor(12, 300.0, 3.0)}
_G1_LEAN = {"waist_roll_joint": Motor(13, 300.0, 3.0), "waist_pitch_joint": Motor(14, 300.0, 3.0)}

MODELS = (
    UnitreeModel(
        "G1 with 29 joints",
        _G1_TURN | _G1_LEAN | _arms(15, 22, _G1_GAINS),
        weight_slot=29,
        machine_types=(2, 5, 11, 13, 15),
    ),
    UnitreeModel(
        "G1 with 29 joints and a locked waist",
        _G1_TURN | _arms(15, 22, _G1_GAINS),
        weight_slot=29,
        machine_types=(3, 6, 12, 14, 16),
        locked_motors=(13, 14),
    ),
    UnitreeModel(
        "G1 with 23 joints",
        _G1_TURN | _arms(15, 22, _G1_GAINS[:5]),
        weight_slot=29,
        machine_types=(1, 4, 10),
    ),
    UnitreeModel(
        "R1",
        {
            "waist_roll_joint": Motor(12, 0.0, 0.0),
            "waist_yaw_joint": Motor(13, 50.0, 3.0),
            **_arms(15, 22, [(50.0, 2.0)] * 2 + [(40.0, 2.0)] * 2 + [(30.0, 2.0)]),
            "head_pitch_joint": Motor(29, 15.0, 1.0),
            "head_yaw_joint": Motor(30, 15.0, 1.0),
        },
        weight_slot=None,
        cycle=0.01,
    ),
    UnitreeModel(
        "H1-2",
        {
            "torso_joint": Motor(12, 200.0, 2.0),
            **_arms(13, 20, [(120.0, 2.0)] * 2 + [(80.0, 1.5)] + [(50.0, 1.0)] * 4),
        },
        weight_slot=27,
    ),
)


def model_of(robot: Robot) -> UnitreeModel:
    """The model that a robot's URDF describes.

    Raises:
        InputError: It is none that we know, or the profile has a joint that we must not command.
    """
    known = {joint for model in MODELS for joint in model.motors}
    present = {name for name, joint in robot.model.joints.items() if joint.movable} & known
    model = next((each for each in MODELS if each.motors.keys() == present), None)
    if model is None:
        raise InputError(
            f"the unitree driver cannot drive {robot.name}; give --robot g1, r1 or h1_2, and the "
            "maker's URDF with --urdf"
        )
    if others := [joint for joint in robot.joints if joint not in model.motors]:
        raise InputError(
            f"the unitree driver moves only the arms, waist and head; take {others[0]} and its "
            "like out of the profile's controllers"
        )
    return model
