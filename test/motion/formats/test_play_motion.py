import math

import pytest

TABLE = "{joints: [a, b], times_from_start: [0, 1.5], positions: [1, 2, 3, 1e-05]}"
POINTS = (
    "{joints: [a, b], points: [{time_from_start: 0, positions: [1, 2]},"
    " {time_from_start: 1.5, positions: [3, 1e-05]}]}"
)


@pytest.mark.parametrize(
    "text",
    [
        f"/any_node: {{ros__parameters: {{controllers: [c], motions: {{yes: {TABLE}}}}}}}",
        f"/**: {{node: {{ros__parameters: {{motions: {{yes: {TABLE}}}}}}}}}",
        f"play_motion: {{controllers: [c], motions: {{yes: {POINTS}}}}}",
        f"motions: {{yes: {POINTS}}}",
        f"/play_motion/motions/yes: {POINTS}",
        f"yes: {POINTS}",
    ],
)
def test_every_layout_gives_the_same_motion(read, text):
    (motion,) = read("a.yaml", text).motions
    assert (motion.name, motion.joints, motion.labels) == ("yes", ("a", "b"), ())
    assert motion.sample([0, 1.5]).ravel() == pytest.approx([1, 2, 3, 1e-5])


def test_rosparam_degrees(read):
    text = "motions: {m: %s}" % POINTS.replace("[1, 2]", "[deg(90), !degrees -180 ]")  # noqa: UP031
    assert read("a.yaml", text).motions[0].sample([0])[0] == pytest.approx([math.pi / 2, -math.pi])


def test_a_repeated_name_keeps_the_last_as_ros_does(read):
    contents = read("a.yaml", f"motions:\n  m: {TABLE}\n  m: {TABLE.replace('1.5', '4')}")
    assert contents.motions[0].end == 4
    assert "line 3 gives 'm' a second time" in contents.problems[0]


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        (TABLE.replace("2, ", ""), "3 positions for 2 joints at 2 times"),
        (TABLE.replace("a, b", "a, a"), "a is listed twice"),
        (TABLE.replace("1.5", "0"), "times must increase"),
        (TABLE.replace("3", "x"), "must be a number, not 'x'"),
        (TABLE.replace("joints", "joint"), "it has no joints"),
        (POINTS.replace("1, 2", "1"), "point 1 has 1 positions for 2 joints"),
        (POINTS.replace("3", "deg(pi)"), "must be a plain number"),
    ],
)
def test_one_broken_motion_is_reported_and_the_other_loads(read, entry, cause):
    contents = read("a.yaml", f"motions: {{bad: {entry}, good: {TABLE}}}")
    assert [motion.name for motion in contents.motions] == ["good"]
    assert "motion 'bad' is skipped" in contents.problems[0]
    assert cause in contents.problems[0]
