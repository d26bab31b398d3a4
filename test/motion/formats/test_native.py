import math

import pytest

from pref_learning.motion.formats import native

FILE = """\
format: 1
unit: degrees
poses:
  up: {RShoulderPitch: -90, RElbowRoll: 45}
  open: {RHand: 1}
motions:
  good:
    labels: [yes, no]
    stroke: 0.5
    keys:
      - {time: 0, pose: [up, open], RElbowRoll: 0}
      - {time: 1, RElbowRoll: 90}
"""


def test_poses_units_and_sparse_keys(read):
    (motion,) = read("a.yaml", FILE).motions
    assert (motion.labels, motion.stroke) == (("yes", "no"), 0.5)
    assert motion.joints == ("RShoulderPitch", "RElbowRoll", "RHand")
    assert motion.sample([0.5])[0] == pytest.approx([-math.pi / 2, math.pi / 4, 1])


def test_radians_are_the_same_movement(read):
    text = FILE.replace("degrees", "radians").replace("90", repr(math.pi / 2))
    degrees, radians = (read("a.yaml", text).motions[0] for text in (FILE, text))
    assert radians.content_hash == degrees.content_hash


def test_labels_without_brackets(read):
    assert read("a.yaml", FILE.replace("[yes, no]", "Yes, no")).motions[0].labels == ("yes", "no")


def test_keys_without_handles_stay_smooth_beside_one_that_has_them(read):
    text = FILE.replace("RElbowRoll: 0", "RElbowRoll: [0, 0, 0, 0.25, 30]")
    handles = read("a.yaml", text).motions[0].curves[1].handles
    assert handles.ravel() == pytest.approx([0, 0, 0.25, math.pi / 6, -1 / 3, 0, 0, 0])


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("3", "must be a mapping"),
        ("{labels: [a]}", "it has no keys"),
        ("{label: a, keys: []}", "has 'label', but takes only labels"),
        ("{labels: [[a]], keys: []}", "labels must be names"),
        ("{keys: [{j: 1}]}", "time must be a number, not nothing"),
        ("{keys: [{time: 0, j: 1,5}]}", "5 must be a number"),
        ("{keys: [{time: 0, j: .nan}]}", "j must be a number"),
        ("{keys: [{time: 0, j: true}]}", "j must be a number"),
        ("{keys: [{time: 0, j: 1e999}]}", "j must be below a million"),
        ("{keys: [{time: 0, j: [1, 2]}]}", "takes a value, or"),
        ("{keys: [{time: 0, j: 1, j: 2}]}", "line 13 gives 'j' a second time"),
        ("{keys: [{time: 0, pose: down}]}", "no pose 'down'"),
        ("{keys: [{time: 0, HeadYaw: 900}]}", "is the unit right"),
        ("{keys: [{time: -1, j: 1}]}", "outside 0 to 3600"),
        ("{keys: [{time: 1, j: 1}, {time: 0, j: 1}]}", "j has 0 after 1"),
        ("{keys: [{time: 1, j: 1}, {time: 1, j: 2}]}", "two keys at time 1"),
        ("{stroke: 2, keys: [{time: 1, j: 1}]}", "its stroke, 2"),
        ("{beats: 1.5, keys: [{time: 0, j: 1}]}", "whole number of beats"),
        ("{beats: 2, keys: [{time: 0, j: 1}, {time: 1, j: 1}]}", "from beat 0 to beat 2"),
        ("{beats: 1, keys: [{time: 0, j: 1}, {time: 1, j: 2}]}", "end where it starts"),
        ("{variant_of: good, tempo: 0}", "must be 0.1 to 10"),
        ("{variant_of: good, mirror: left}", "true or false"),
    ],
)
def test_one_broken_motion_is_reported_and_the_other_loads(read, entry, cause):
    contents = read("a.yaml", f"{FILE}  bad: {entry}\n")
    assert [motion.name for motion in contents.motions] == ["good"]
    (problem,) = contents.problems
    assert "a.yaml: motion 'bad' is skipped" in problem
    assert cause in problem


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("format: 1", "format: 2", "in format 2"),
        ("unit: degrees", "", "unit must be degrees or radians"),
        ("unit: degrees", "unit: radians", "is the unit right"),
        ("motions:", "motion:", "has 'motion', but takes only"),
    ],
)
def test_faults_of_the_whole_file(read, old, new, cause):
    contents = read("a.yaml", FILE.replace(old, new))
    assert not contents.motions
    assert cause in contents.problems[0]


def test_poses_cannot_multiply_without_limit(read, monkeypatch):
    monkeypatch.setattr(native, "MAX_KEYS", 2)
    assert "more than 2 keys" in read("a.yaml", FILE).problems[0]
