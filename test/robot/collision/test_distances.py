import numpy as np
import pytest

from pref_learning.common import shipped
from pref_learning.errors import InputError
from pref_learning.robot.collision.distances import CollisionChecker
from pref_learning.robot.layout import REST
from pref_learning.robot.urdf import parse_urdf

BALL = '<collision><geometry><sphere radius="0.1"/></geometry></collision>'
MESH = '<collision><geometry><mesh filename="package://absent/a.dae"/></geometry></collision>'


def slider(middle, last=BALL):
    """Three links in a row. The last one's centre is `slide` metres from the first one's."""
    return f"""<robot name="slider">
      <link name="first">{BALL}</link><link name="middle">{middle}</link>
      <link name="last">{last}</link>
      <joint name="turn" type="continuous"><parent link="first"/><child link="middle"/></joint>
      <joint name="slide" type="prismatic"><parent link="middle"/><child link="last"/>
        <limit lower="0" upper="1"/></joint>
    </robot>"""


def checker_of(text, joints=("turn", "slide"), margin=0.0):
    return CollisionChecker(parse_urdf(text, "arm.urdf"), joints, margin)


def collisions(checker, poses):
    return checker.collisions(checker.contacts(poses))


def test_the_deepest_overlap_of_two_balls_is_their_radii_less_their_distance():
    (collision,) = collisions(checker_of(slider(BALL)), [[0, 0.3], [0, 0.15], [0, 0.19]])
    assert (collision.links, collision.index) == (("first", "last"), 1)
    assert collision.depth == pytest.approx(0.05)
    assert str(collision) == "first hits last by 50 mm"


@pytest.mark.parametrize(
    ("margin", "gap", "found"), [(0, 0.001, 0), (0.01, 0.009, 1), (0.01, 0.011, 0)]
)
def test_a_near_miss_counts_only_within_the_margin(margin, gap, found):
    assert len(collisions(checker_of(slider(BALL), margin=margin), [[0, 0.2 + gap]])) == found


def test_links_that_no_shape_separates_may_overlap():
    checker = checker_of(slider(""))
    assert collisions(checker, [[0.0, 0.0]]) == []
    assert not len(checker.pairs)


def test_absent_meshes_are_named_and_the_other_shapes_still_count():
    checker = checker_of(slider(BALL, last=MESH + BALL))
    assert checker.shapes.unchecked == ("last",)
    (problem,) = checker.shapes.problems
    assert problem.startswith("the mesh package://absent/a.dae was not found")
    assert len(collisions(checker, [[0.0, 0.0]])) == 1


HITS = [
    ({"LShoulderPitch": -60, "LElbowRoll": -88}, ("head", "left_forearm")),
    ({"RShoulderPitch": 90, "RElbowRoll": 90}, ("torso", "right_palm")),
    ({"LShoulderPitch": 90, "LShoulderRoll": -12}, ("base_link", "left_palm")),
    ({"LElbowRoll": -60, "RElbowRoll": 60}, ("left_palm", "right_palm")),
]


@pytest.mark.parametrize(("degrees", "links"), HITS)
def test_the_humanoid_is_caught_hitting_itself(degrees, links):
    checker = checker_of(shipped.HUMANOID_URDF.read_text(), list(REST))
    found = collisions(checker, np.radians([degrees.get(joint, 0) for joint in REST]))
    assert links in [collision.links for collision in found]
    assert checker.shapes.unchecked == ()


def test_gradients_agree_with_finite_differences():
    checker = checker_of(shipped.HUMANOID_URDF.read_text(), list(REST), margin=0.02)
    pose = np.radians([{"RShoulderPitch": 80, "RElbowRoll": 90}.get(joint, 3) for joint in REST])
    here, nudge = checker.contacts(pose), np.random.default_rng(0).normal(0, 1e-4, len(pose))
    there = checker.contacts(pose + nudge)
    assert len(here.pairs) > 2
    assert np.array_equal(here.pairs, there.pairs)
    assert there.distances - here.distances == pytest.approx(here.gradients @ nudge, abs=5e-6)


def test_an_unknown_joint_is_named_beside_the_known_ones():
    with pytest.raises(InputError, match="no joint 'elbow'; it has turn, slide"):
        checker_of(slider(BALL), ["elbow"])
