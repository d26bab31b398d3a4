import re
from xml.etree import ElementTree

import pytest
from support.meshes import EXAMPLES, example_robot, own_cache  # noqa: F401

from pref_learning.robot.profile_writer.anatomy import find_anatomy
from pref_learning.robot.urdf import parse_urdf
from pref_learning.robot.urdf_file import read_urdf_text

X, Y, Z = (1, 0, 0), (0, 1, 0), (0, 0, 1)
HUMAN = "human_description/robots/human.urdf"
BODIES = [
    ("G1", X, ("waist_roll_joint", "waist_pitch_joint"), 0, "left_elbow_joint", 7),
    ("TALOS", X, ("torso_2_joint",), 2, "arm_left_4_joint", 7),
    ("iCub", (-1, 0, 0), ("torso_pitch", "torso_roll"), 3, "l_elbow", 7),
    ("TIAGo dual", X, (), 2, "arm_left_4_joint", 7),
    ("PR2", X, (), 2, "l_elbow_flex_joint", 7),
    ("Romeo", X, (), 4, "LElbowYaw", 7),
    ("Alex", X, ("SpineRoll", "SpinePitch"), 2, "LeftElbowPitch", 7),
    ("Baxter", X, (), 1, "left_e1", 7),
    ("Centauro", X, (), 1, "j_arm1_4", 6),
]


def body_of(path, change=str, **given):
    """Without the meshes, which would only slow this."""
    return find_anatomy(parse_urdf(change(read_urdf_text(path)), ""), given).body


def anonymous(text):
    """Every link and joint gets a number for a name."""
    robot, numbers = ElementTree.fromstring(text), {}
    for element in robot.iter():
        for key in {"name", "link", "joint"} & element.attrib.keys():
            element.set(key, numbers.setdefault(element.get(key), f"n{len(numbers)}"))
    anonymous.numbers = numbers
    return ElementTree.tostring(robot, encoding="unicode")


@pytest.mark.parametrize(("name", "forward", "waist", "in_head", "elbow", "in_arm"), BODIES)
def test_public_robots(name, forward, waist, in_head, elbow, in_arm):
    body = body_of(example_robot(EXAMPLES[name]))
    assert (body.forward, body.up, body.waist, len(body.head)) == (forward, Z, waist, in_head)
    assert body.arms["left"].elbow == elbow
    assert [len(arm.joints) for arm in body.arms.values()] == [in_arm, in_arm]
    assert not re.search(
        "leg|knee|ankle|wheel|caster|laser|lift_joint torso", " ".join(body.joints)
    )


@pytest.mark.parametrize("name", ["G1", "TALOS", "iCub", "TIAGo dual", "Romeo", "Baxter"])
def test_geometry_alone_finds_the_same_arms_and_front(name):
    named = body_of(example_robot(EXAMPLES[name]))
    body = body_of(example_robot(EXAMPLES[name]), anonymous)
    assert body.forward == named.forward
    assert body.arms["left"].elbow == anonymous.numbers[named.arms["left"].elbow]
    assert body.waist == tuple(anonymous.numbers[joint] for joint in named.waist)


def test_y_may_be_up():
    body = body_of(example_robot(HUMAN))
    assert (body.forward, body.up) == (X, Y)


def test_peppers_waist_hangs_from_its_torso_and_its_knee_is_no_part_of_it(real_data):
    body = body_of(real_data / "robots" / "pepper.urdf")
    assert set(body.waist) == {"HipPitch", "HipRoll"}
    assert body.arms["left"].palm == body.arms["right"].palm == (0, 0, -1)


@pytest.mark.parametrize(
    ("path", "change"),
    [
        ("bolt_description/robots/bolt.urdf", str),
        ("bolt_description/robots/bolt.urdf", anonymous),
        ("go2_description/urdf/go2.urdf", str),
        ("go2_description/urdf/go2.urdf", anonymous),
        ("allegro_hand_description/urdf/allegro_left_hand.urdf", str),
        ("ur_description/urdf/ur5_robot.urdf", str),
        ("tiago_description/robots/tiago.urdf", str),
    ],
)
def test_what_is_no_humanoid_is_refused_with_the_keys_to_set(path, change):
    with pytest.raises(ValueError, match=r"no pair of arms .* set left_arm and right_arm"):
        body_of(example_robot(path), change)


def test_keys_that_are_set_are_taken_and_the_others_found():
    body = body_of(example_robot("tiago_description/robots/tiago.urdf"), right_arm="arm_1_joint")
    assert (list(body.arms), body.arms["right"].elbow) == (["right"], "arm_4_joint")
    assert body.head == ("head_1_joint", "head_2_joint")
    turned = body_of(example_robot(EXAMPLES["TALOS"]), forward="-x", head=[])
    assert (turned.arms["left"].elbow, turned.head) == ("arm_right_4_joint", ())
