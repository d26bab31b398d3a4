import pytest
from support.small_robot import LEFT, RIGHT, small_urdf

from pref_learning.errors import InputError
from pref_learning.robot.profile_writer.controllers import read_controllers
from pref_learning.robot.profile_writer.draft import draft_profile

BOTH = LEFT + RIGHT
JTC = "joint_trajectory_controller/JointTrajectoryController"
FORWARD = "forward_command_controller/ForwardCommandController"


def node(name, parameters):
    return f"{name}:\n  ros__parameters: {{{parameters}}}\n"


def controller(name, joints, more=f"type: {JTC}"):
    return node(name, f"joints: {joints}, {more}")


@pytest.fixture
def draft(tmp_path):
    def draft(*texts):
        paths = [tmp_path / f"{number}.yaml" for number in range(len(texts))]
        for path, text in zip(paths, texts, strict=True):
            path.write_text(text)
        return draft_profile(small_urdf(), "small.urdf", {}, [str(path) for path in paths])

    return draft


FORMS = {
    "dotted": node("controller_manager", f"direct.type: {FORWARD}, arms.type: {JTC}")
    + controller("direct", BOTH, "")
    + controller("arms", BOTH, ""),
    "wildcard": node("controller_manager", f"arms: {{type: {JTC}}}") + controller("/**", BOTH, ""),
    "named over wildcard": controller("arms", BOTH) + controller("/**", LEFT, ""),
    "any namespace": node("/**/controller_manager", f"arms.type: {JTC}")
    + controller("/*/arms", BOTH, ""),
    "in the manager": node("controller_manager", f"arms: {{type: {JTC}, joints: {BOTH}}}"),
    "substituted": controller("$(var prefix)arms", [f"$(var prefix){joint}" for joint in BOTH]),
    "merged": f"a: &a {{type: {JTC}, joints: [x]}}\n" + node("arms", f"joints: {BOTH}, <<: *a"),
    "ROS 1": f"robot:\n  arms: {{type: effort/JointTrajectoryController, joints: {BOTH}}}",
    "MoveIt": "moveit_simple_controller_manager:\n"
    f"  arms: {{type: FollowJointTrajectory, joints: {BOTH}}}",
    "one arm would lose the other": controller("left", LEFT) + controller("arms", BOTH),
    "effort first": controller("soft", BOTH, f"type: {JTC}, command_interfaces: [effort]")
    + controller("arms", BOTH),
    "untyped first": controller("other", BOTH, "") + controller("arms", BOTH),
    "no types": controller("joint_state_broadcaster", [*BOTH, "neck"], "")
    + controller("arms", BOTH, ""),
    "not of joints": controller("x", BOTH, "type: ur/PassthroughTrajectoryController")
    + controller("arms", BOTH),
}


@pytest.mark.parametrize("text", FORMS.values(), ids=FORMS)
def test_each_form_gives_the_same_controller(draft, text):
    assert draft(text).fields["controllers"] == {"arms": BOTH}


def test_a_controller_with_other_joints_is_taken_rather_than_lose_an_arm(draft):
    text = controller("left", LEFT) + controller("all", [*BOTH, "lift"])
    assert list(draft(text).fields["controllers"]) == ["all"]


def test_namespaces_tell_controllers_apart(draft):
    nested = f"right:\n  arm:\n    ros__parameters: {{joints: {RIGHT}}}\n"
    text = node("/**/controller_manager", f"arm.type: {JTC}") + controller("/left/arm", LEFT, "")
    assert draft(text + nested).fields["controllers"] == {"left/arm": LEFT, "right/arm": RIGHT}


def test_a_namespace_that_all_share_is_left_to_the_setting(draft):
    drafted = draft(controller("/lab/pip/arms", BOTH))
    assert drafted.fields["controllers"] == {"arms": BOTH}
    assert "--robot-namespace /lab/pip" in drafted.doubts["controllers"]


def test_two_controllers_of_one_name_are_refused(draft):
    with pytest.raises(InputError, match="two controllers are named arm"):
        draft(controller("arm", LEFT), controller("arm", RIGHT))


def test_a_substitution_is_filled_in_from_the_urdf_if_only_one_joint_fits(tmp_path):
    path = tmp_path / "a.yaml"
    path.write_text(controller("arm", ["$(var tf_prefix)elbow"]))
    assert read_controllers([str(path)], ["pip_elbow"]) == {"arm": ("pip_elbow",)}
    with pytest.raises(InputError, match=r"\$\(var tf_prefix\)elbow could be l_elbow or r_elbow"):
        read_controllers([str(path)], ["l_elbow", "r_elbow"])
