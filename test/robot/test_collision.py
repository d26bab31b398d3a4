import sys

import numpy as np
import pytest

from pref_learning.common import shipped
from pref_learning.errors import InputError, MissingDependencyError
from pref_learning.robot.collision import CollisionChecker

BALL = '<collision><geometry><sphere radius="0.1"/></geometry></collision>'
MESH = '<collision><geometry><mesh filename="package://absent/a.dae"/></geometry></collision>'


def slider(middle, last=BALL):
    """Three links in a row. The last one's centre is `slide` metres from the first one's."""
    return f"""<robot name="slider">
      <link name="first">{BALL}</link><link name="middle">{middle}</link>
      <link name="last">{last}</link>
      <joint name="turn" type="continuous"><parent link="first"/><child link="middle"/></joint>
      <joint name="slide" type="prismatic"><parent link="middle"/><child link="last"/></joint>
    </robot>"""


def test_the_deepest_overlap_of_two_balls_is_their_radii_less_their_distance():
    (collision,) = CollisionChecker(slider(BALL)).collisions(["slide"], [[0.3], [0.15], [0.19]])
    assert (collision.links, collision.index) == (("first", "last"), 1)
    assert collision.depth == pytest.approx(0.05)
    assert str(collision) == "first hits last by 50 mm"


@pytest.mark.parametrize(
    ("clearance", "gap", "found"), [(0, 0.001, 0), (0.01, 0.009, 1), (0.01, 0.011, 0)]
)
def test_a_near_miss_counts_only_within_the_clearance(clearance, gap, found):
    checker = CollisionChecker(slider(BALL), clearance=clearance)
    assert len(checker.collisions(["slide"], [[0.2 + gap]])) == found


def test_links_that_no_shape_separates_may_overlap():
    checker = CollisionChecker(slider(""))
    assert checker.collisions(["slide"], [[0.0]]) == []
    assert checker.links == ()


def test_absent_meshes_are_named_and_the_other_shapes_still_count():
    checker = CollisionChecker(slider(BALL, last=MESH + BALL))
    assert checker.unchecked == ("last",)
    assert len(checker.collisions(["slide"], [[0.0]])) == 1


@pytest.mark.parametrize(
    ("degrees", "links"),
    [
        ({"LShoulderPitch": -60, "LElbowRoll": -88}, ("head", "left_forearm")),
        ({"RShoulderPitch": 90, "RElbowRoll": 90}, ("torso", "right_palm")),
        ({"LShoulderPitch": 90, "LShoulderRoll": -12}, ("base_link", "left_palm")),
        ({"LElbowRoll": -60, "RElbowRoll": 60}, ("left_palm", "right_palm")),
    ],
)
def test_the_humanoid_is_caught_hitting_itself(degrees, links):
    checker = CollisionChecker(shipped.HUMANOID_URDF.read_text())
    found = checker.collisions(list(degrees), np.radians([list(degrees.values())]))
    assert links in [collision.links for collision in found]
    assert checker.unchecked == ()


@pytest.mark.parametrize("name", ["nao", "pepper", "g1"])
def test_real_robots_load_without_their_meshes(real_data, name):
    checker = CollisionChecker((real_data / "robots" / f"{name}.urdf").read_text())
    assert len(checker.unchecked) > 10
    assert checker.collisions([], np.zeros((1, 0))) == []


@pytest.mark.parametrize(
    "text",
    ["", "<robot/>", slider(BALL).replace("0.1", "wide"), slider(BALL).replace("last", "x", 1)],
)
def test_a_broken_urdf_is_refused_in_one_line(text):
    with pytest.raises(InputError, match=r"^arm\.urdf: [^\n]+$"):
        CollisionChecker(text, "arm.urdf")


def test_an_unknown_joint_is_named_beside_the_known_ones():
    with pytest.raises(InputError, match="no joint 'elbow'; it has turn, slide"):
        CollisionChecker(slider(BALL)).collisions(["elbow"], [[0.0]])


def test_without_mujoco_the_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "mujoco", None)
    with pytest.raises(MissingDependencyError, match="pip install mujoco"):
        CollisionChecker(slider(BALL))
