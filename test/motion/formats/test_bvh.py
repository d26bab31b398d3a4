"""The files are written here from a person's known bone directions, with SciPy's rotations."""

import json
import math

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from pref_learning.cli.main import main
from pref_learning.errors import InputError
from pref_learning.motion.library import load_library
from pref_learning.robot.retargeting.limbs import our_limbs

Y_UP = np.array([[0, 1, 0], [0, 0, 1], [1, 0, 0]])
"""Takes forward, left and up to a file's axes."""


def raised(time):
    """From 0 to 1 and back, between 2 and 5 s."""
    return math.sin(math.pi * min(max((time - 2) / 3, 0), 1)) ** 2


def bones(side, time):
    """The upper arm and the forearm. Only the right arm rises."""
    share = raised(time) if side < 0 else 0
    upper = np.array([0.05 + 0.7 * share, side * (0.2 + 0.3 * share), share - 1])
    fore = np.array([0.6, side * 0.1, 2.2 * share - 1])
    return upper / np.linalg.norm(upper), fore / np.linalg.norm(fore)


def skeleton(rest, twists):
    """Each joint's parent and offset in metres."""
    joints = {
        "Hips": (None, (0, 0, 0)),
        "Spine": ("Hips", (0, 0, 0.1)),
        "Chest": ("Spine", (0, 0, 0.25)),
        "Neck": ("Chest", (0, 0, 0.17)),
        "Head": ("Neck", (0, 0, 0.1)),
        "Head.": ("Head", (0, 0, 0.17)),
    }
    for name, side in (("Left", 1), ("Right", -1)):
        along = np.multiply(rest, (1, side, 1))
        arm = [("Shoulder", (0, 0.03 * side, 0.12)), ("Arm", (0, 0.15 * side, 0))]
        if twists:
            arm += [("ArmRoll", 0.14 * along), ("ForeArm", 0.15 * along)]
            arm += [("ForeArmRoll", 0.12 * along), ("Hand", 0.13 * along)]
        else:
            arm += [("ForeArm", 0.29 * along), ("Hand", 0.25 * along)]
        leg = [("UpLeg", (0, 0.09 * side, 0)), ("Leg", (0, 0, -0.43)), ("Foot", (0, 0, -0.42))]
        for parent, limb in (
            ("Chest", [*arm, ("Hand.", 0.15 * along)]),
            ("Hips", [*leg, ("Foot.", (0.15, 0, -0.06))]),
        ):
            for part, offset in limb:
                joints[name + part], parent = (parent, offset), name + part
    return joints


def bvh(axes=Y_UP, unit=100, order="ZXY", rest=(0, 1, 0), rate=30, seconds=7, **options):
    joints = skeleton(rest, options.get("twists"))
    joints = {name: each for name, each in joints.items() if name not in options.get("omit", ())}
    rename, moving = options.get("rename", str), []

    def lines(name):
        is_tip, is_root = name.endswith("."), name == "Hips"
        yield "End Site" if is_tip else f"{'ROOT' if is_root else 'JOINT'} {rename(name)}"
        yield "{"
        yield "OFFSET {} {} {}".format(*axes @ joints[name][1] * unit)
        if not is_tip:
            moving.append(name)
            start = "6 Xposition Yposition Zposition" if is_root else "3"
            yield f"CHANNELS {start} " + " ".join(f"{axis}rotation" for axis in order)
        for child in (child for child in joints if joints[child][0] == name):
            yield from lines(child)
        yield "}"

    header, times = "\n".join(lines("Hips")), np.arange(seconds * rate + 1) / rate
    shares = np.array([raised(time) for time in times])[:, None]
    # The person walks and turns all the while, and bows and looks left as the arm rises.
    turns = {
        "Hips": Rotation.from_rotvec(np.outer(times, (0, 0, 0.9)))
        * Rotation.from_rotvec(shares * (0, 0.3, 0)),
        "Head": Rotation.from_rotvec(shares * (0, 0, 0.6)),
    }
    for name, side in (("Left", 1), ("Right", -1)):
        along = np.multiply(rest, (1, side, 1))
        upper, fore = np.array([bones(side, time) for time in times]).transpose(1, 0, 2)
        turns[name + "Arm"] = swing(along, upper)
        turns[name + "ForeArm"] = swing(along, turns[name + "Arm"].inv().apply(fore))
    columns = [np.outer(times, axes @ (0.5, 0.2, 0)) * unit + axes @ (0, 0, 0.9) * unit]
    for name in moving:
        matrices = axes @ turns.get(name, Rotation.identity(len(times))).as_matrix() @ axes.T
        angles = Rotation.from_matrix(matrices).as_euler(order, degrees=True)
        columns.append(
            angles + np.random.default_rng(1).normal(0, 1, angles.shape) * options.get("noise", 0)
        )
    frames = [" ".join(f"{value:.4f}" for value in row) for row in np.hstack(columns)]
    timing = f"Frames: {len(times)}\nFrame Time: {1 / rate:.7f}"
    return "\n".join(["HIERARCHY", header, "MOTION", timing, *frames, ""])


def swing(start, ends):
    axes = np.cross(start, ends)
    sines = np.linalg.norm(axes, axis=1, keepdims=True)
    return Rotation.from_rotvec(axes / sines * np.arctan2(sines, (ends @ start)[:, None]))


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "take.bvh").write_text(text)
        return load_library([str(tmp_path / "take.bvh")]).motions["take"]

    return load


def numbered(name):
    return f"j{sum(name.encode())}"


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"axes": np.eye(3), "unit": 1, "order": "XYZ", "rate": 120},
        {"axes": np.diag([1, -1, -1]) @ Y_UP, "unit": 1000, "order": "YXZ", "rate": 15},
        {"axes": np.diag([-1, 1, 1]) @ Y_UP},
        {"rest": (0, 0.6, -0.8), "rename": lambda name: f"mixamorig:{name}"},
        {"rest": (0, 0, -1), "rename": numbered},
        {"twists": True},
        {"twists": True, "rename": numbered, "axes": np.eye(3)},
        {"omit": ("LeftUpLeg", "RightUpLeg"), "rename": numbered},
        {"noise": 0.7},
    ],
    ids=", ".join,
)
def test_any_skeleton_gives_the_persons_arms_head_and_bow_on_the_files_time_axis(load, options):
    motion = load(bvh(**options))
    times = np.linspace(2.5, 4.5, 21)
    paths = dict(zip(motion.joints, motion.sample(times).T, strict=True))
    for arm, side in zip(our_limbs().arms.values(), (1, -1), strict=True):
        ours = arm.bearings(np.column_stack([paths[joint] for joint in arm.chain.joints]))
        cosines = (ours * [bones(side, time) for time in times]).sum(axis=2)
        assert np.degrees(np.arccos(cosines.clip(max=1))).max() < 5
    at_peak = [paths[joint][10] for joint in ("HipPitch", "HipRoll", "HeadYaw", "HeadPitch")]
    assert at_peak == pytest.approx([-0.3, 0, 0.6, 0], abs=0.06)
    if "noise" not in options:
        assert 1.9 < motion.start < 2.4
        assert 4.6 < motion.end < 5.1
        assert 2.9 < motion.stroke < 3.7
        assert max(len(curve.times) for curve in motion.curves) < 15


def test_a_t_pose_in_the_first_frame_and_decimal_commas_change_nothing(load):
    lines = bvh().splitlines()
    first = lines.index("MOTION") + 3
    lines[first] = " ".join("0" for _ in lines[first].split())
    changed, clean = load("\r\n".join(lines).replace(".", ",")), load(bvh())
    assert changed.content_hash == clean.content_hash


def test_a_root_behind_the_spine_is_no_bow(load):
    motion = load(bvh().replace("OFFSET 0.0 10.0 0.0", "OFFSET 0.0 10.0 9.0", 1))
    bow = motion.sample([0.0, 3.5])[:, motion.joints.index("HipPitch")]
    assert bow == pytest.approx([0, -0.3], abs=0.04)


def test_a_single_frame_is_a_pose(load):
    assert load(bvh(seconds=0)).duration == 0


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (lambda: bvh(omit=("LeftForeArm",)), "the left arm's elbow"),
        (lambda: bvh(omit=("LeftShoulder", "RightShoulder")), "two arms"),
        (lambda: bvh(omit=("LeftShoulder", "RightShoulder"), rename=numbered), "two arms"),
        (lambda: bvh()[:-100], r"line \d+ has \d+ numbers"),
        (lambda: "\n".join(bvh().splitlines()[:-9]), "202 of its 211 frames"),
        (lambda: bvh().replace("Frames: 211", "Frames: 99999999"), "--start"),
        (lambda: bvh().replace("0.0333333", "0"), "Frame Time"),
        (lambda: bvh().replace("90.0000", "nan"), "not a number"),
        (lambda: bvh().replace("}", "", 1), "closing brace"),
        (lambda: bvh().replace("Zrotation", "Zoom"), "unknown channel"),
        (lambda: "HIERARCHY\n" + "ROOT a {\n" * 9000, "first 8,000 lines"),
        (lambda: "Once upon a time", "not BVH"),
        (lambda: "", "is empty"),
    ],
)
def test_a_broken_file_is_named_with_its_fault(load, text, cause):
    with pytest.raises(InputError, match=rf"take\.bvh: .*{cause}"):
        load(text())


def test_a_stretch_is_cut_from_a_take_that_is_too_long_to_load(tmp_path, capsys):
    take, output = tmp_path / "take.bvh", tmp_path / "cut.yaml"
    take.write_text(bvh().replace("Frames: 211", "Frames: 99999"))
    command = ["motions", "import", str(take), "-o", str(output), "--label", "wave", "--json"]
    assert main([*command, "--start", "4", "--end", "3"]) == 2
    assert main([*command, "--start", "3", "--end", "4"]) == 0
    assert json.loads(capsys.readouterr().out)["motions"] == ["take"]
    (motion,) = load_library([str(output)]).motions_for("wave")
    assert (motion.start, motion.end) == pytest.approx((3, 4), abs=0.05)
