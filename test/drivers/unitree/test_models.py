"""Each model's motor numbers and messages, and how a robot of another model is told."""

import numpy as np
import pytest
from support.unitree import ARM, crc_of

from pref_learning.drivers.unitree.arm_control import ArmCommand
from pref_learning.drivers.unitree.dds import command_message
from pref_learning.drivers.unitree.driver import check_interface
from pref_learning.drivers.unitree.models import model_of
from pref_learning.drivers.unitree.safeguards import BodyState, Safeguards
from pref_learning.errors import InputError
from pref_learning.robot.profile import driven_profile, load_profile, parse_profile
from pref_learning.robot.robot import build_robot, load_robot
from pref_learning.settings import Settings


def arms(left, right, count):
    sides = (("left", left), ("right", right))
    return {f"{side}_{ARM[n]}": first + n for side, first in sides for n in range(count)}


# The profile, the machine type and the motor numbers, as the maker's examples give them.
BODIES = {
    "g1 29": ("g1", 5, {"waist_yaw": 12, "waist_roll": 13, "waist_pitch": 14, **arms(15, 22, 7)}),
    "g1 locked": ("g1", 6, {"waist_yaw": 12, **arms(15, 22, 7)}),
    "g1 23": ("g1", 4, {"waist_yaw": 12, **arms(15, 22, 5)}),
    "r1": (
        "r1",
        1,
        {"waist_roll": 12, "waist_yaw": 13, **arms(15, 22, 5), "head_pitch": 29, "head_yaw": 30},
    ),
    "h1_2": ("h1_2", 4, {"torso": 12, **arms(13, 20, 7)}),
}


def stick_figure(name, tmp_path, *more):
    """A robot that has the body's joints, each of them straight on the root link."""
    joints = [f"{joint}_joint" for joint in (*BODIES[name][2], *more)]
    urdf = "".join(
        f'<link name="{joint}"/><joint name="{joint}" type="revolute"><parent link="pelvis"/>'
        f'<child link="{joint}"/><limit lower="-1" upper="1" velocity="9"/></joint>'
        for joint in joints
    )
    caps = {"max_speed": 1, "max_acceleration": 5}
    document = {"controllers": {"all": joints}, "joints": dict.fromkeys(joints), **caps}
    profile = parse_profile(document, tmp_path / "figure.yaml")
    return build_robot(profile, f'<robot><link name="pelvis"/>{urdf}</robot>')


@pytest.mark.parametrize("name", BODIES)
def test_each_target_and_the_weight_go_where_the_makers_example_puts_them(name, tmp_path):
    profile, _, numbers = BODIES[name]
    model = model_of(stick_figure(name, tmp_path))
    targets = np.array([numbers[joint.removesuffix("_joint")] for joint in model.motors], float)
    message = command_message(ArmCommand(0.5, targets, np.ones(len(targets))), model)

    expected = {number: number for number in numbers.values()}
    if profile == "r1":
        del expected[12]
    else:
        expected[29 if profile == "g1" else 27] = 0.5
    used = {n: m.q for n, m in enumerate(message.motor_cmd) if m.q or m.kp or m.kd or m.tau}
    assert used == expected
    assert message.mode_pr == (50 if profile == "r1" else 0)
    assert message.crc == crc_of(message)


@pytest.mark.parametrize("described", BODIES)
@pytest.mark.parametrize("real", BODIES)
def test_only_the_described_model_is_accepted(described, real, tmp_path):
    robot, (_, machine_type, numbers) = stick_figure(described, tmp_path), BODIES[real]
    fitted = np.isin(np.arange(35), [*range(12), *numbers.values()])
    heat = np.outer(fitted, [40.0, 45.0])
    safeguards = Safeguards(robot, model_of(robot))
    state = BodyState(machine_type, 1, 0.0, 0.01 * fitted, np.zeros(35), heat)
    safeguards.note(0.02, state, heard_rival=False)
    assert bool(safeguards.mismatch) == (described != real)


@pytest.mark.parametrize("name", ["g1 29", "r1", "h1_2"])
def test_a_shipped_profile_moves_every_joint_but_the_waists_lean(name):
    profile, _, numbers = BODIES[name]
    moved = driven_profile(Settings(driver="unitree", robot=profile)).joints
    assert set(moved) == {
        f"{each}_joint" for each in numbers.keys() - {"waist_roll", "waist_pitch"}
    }


def test_other_drivers_may_still_lean_the_waist():
    assert driven_profile(Settings(robot="g1")) == load_profile("g1")


def test_a_profile_with_a_leg_or_of_another_robot_is_refused(tmp_path):
    with pytest.raises(InputError, match="take left_knee_joint and its like out"):
        model_of(stick_figure("g1 29", tmp_path, "left_knee"))
    with pytest.raises(InputError, match="give --robot g1, r1 or h1_2"):
        model_of(load_robot("humanoid"))


@pytest.mark.parametrize("address", ["", "192.0.2.1", "../lo"])
def test_an_address_that_is_no_interface_is_refused(address):
    with pytest.raises(InputError, match=r"name of the network interface .* one of .*lo"):
        check_interface(address)
