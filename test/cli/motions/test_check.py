import json
import sys

import pytest

from pref_learning.cli.main import main
from pref_learning.common.shipped import HUMANOID_URDF

MOTIONS = """\
format: 1
unit: radians
motions:
  fine: {keys: [{time: 0, HeadYaw: 0}, {time: 1, HeadYaw: 0.5}]}
  typo: {keys: [{time: 0, HeadPich: 0.1}]}
  far: {keys: [{time: 0, HeadYaw: 0}, {time: 3, HeadYaw: 3}]}
  quick: {keys: [{time: 0, HeadYaw: -1}, {time: 0.2, HeadYaw: 1}]}
  punch: {keys: [{time: 0, LShoulderRoll: -0.4, LElbowYaw: 0, LElbowRoll: -1.5}]}
  strangle: {keys: [{time: 0, LShoulderPitch: -2.1, LShoulderRoll: -0.4, LElbowYaw: 0,
    LElbowRoll: -2.2, RShoulderPitch: -2.1, RShoulderRoll: 0.4, RElbowYaw: 0, RElbowRoll: 2.2}]}
  shake: {beats: 2, keys: [{time: 0, HeadYaw: 2}, {time: 1, HeadYaw: -2}, {time: 2, HeadYaw: 2}]}
"""


@pytest.fixture
def check(tmp_path, capsys):
    (tmp_path / "mine.yaml").write_text(MOTIONS)

    def check(*options, status=0):
        assert main(["motions", "check", *options, "--library", str(tmp_path)]) == status
        return capsys.readouterr().out

    return check


def test_each_fault_is_found_in_its_own_motion(check):
    found = {item["name"]: item for item in json.loads(check("--json"))["motions"]}
    assert [name for name in found if found[name]["unknown_joints"]] == ["typo"]
    assert [name for name in found if not found[name]["playable"]] == ["typo", "strangle"]
    assert [name for name in found if found[name]["clipped"]] == ["far"]
    assert [name for name in found if (found[name]["tempo"] or 1) < 1] == ["quick"]
    assert [name for name in found if found[name]["collisions"]] == ["strangle"]
    assert [name for name in found if found[name]["bent"]] == ["punch"]
    assert 60 < found["shake"]["top_beats_per_minute"] < 100


def test_the_report_says_what_to_mend(check):
    report = check()
    for phrase in ("did you mean HeadPitch?", "clipped: HeadYaw by 0.8", "slowed to", "bent by"):
        assert phrase in report
    assert "in half time above" in report
    assert "strangle\n  not offered: it collides" in report
    assert "can play 5 of 7 motions, 1 as written" in report


def test_strict_fails_only_on_what_cannot_be_made_safe(check):
    check("--strict", "fine", "far", "quick", "punch")
    check("--strict", "strangle", status=1)


def test_a_robot_made_of_meshes_is_not_called_free_of_collisions(check, real_data):
    report = check("--robot", "pepper", "--urdf", str(real_data / "robots" / "pepper.urdf"))
    assert "Self-collision: not checked" in report


def test_shapes_that_overlap_at_rest_are_no_motions_fault(check, tmp_path):
    urdf = tmp_path / "stout.urdf"
    belly = '<collision><geometry><sphere radius="0.7"/></geometry></collision>'
    urdf.write_text(HUMANOID_URDF.read_text().replace("</link>", belly + "</link>", 1))
    check("--strict", "fine", "--urdf", str(urdf))
    check("--strict", "strangle", "--urdf", str(urdf), status=1)


def test_only_clipping_beyond_the_stated_tolerance_is_listed_worst_first(check, tmp_path):
    (tmp_path / "more.yaml").write_text(
        "unit: radians\nmotions:\n"
        "  over: {keys: [{time: 0, HeadYaw: 2.3, LHand: 1.02, RElbowRoll: -0.27}]}\n"
    )
    report = check("over")
    assert "clipped: RElbowRoll by 0.270, HeadYaw by 0.1" in report
    assert "LHand" not in report
    assert "up to 0.05 rad" in report


def test_strict_says_when_it_could_not_look_for_collisions(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "mujoco", None)
    assert main(["motions", "check", "wave_both", "--strict", "--json"]) == 0
    assert "cannot rule out self-collision" in capsys.readouterr().err


def test_the_joint_and_the_keys_that_slow_a_motion_are_named(check, tmp_path):
    (tmp_path / "mine.yaml").write_text("""\
unit: radians
motions:
  sweep: {keys: [{time: 1, HeadYaw: -2, HeadPitch: 0}, {time: 2, HeadYaw: -2},
    {time: 2.7, HeadYaw: 2}, {time: 4, HeadYaw: 1, HeadPitch: 0.3}]}
  jerk: {keys: [{time: 0, HipRoll: 0, HeadYaw: 0}, {time: 1, HipRoll: 0.1, HeadYaw: 1},
    {time: 1.1, HipRoll: 0}, {time: 1.2, HipRoll: 0.1}, {time: 2, HipRoll: 0.1}]}
""")
    report = check()
    assert "HeadYaw reaches its speed limit between the keys at time 2 and 2.7\n" in report
    assert "HipRoll reaches its acceleration limit at the key at time 1.1\n" in report
