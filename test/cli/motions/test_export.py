"""Each format is played by a stand-in for its player, and read by ROS's own parsers."""

import json
from functools import partial
from xml.etree import ElementTree

import numpy as np
import pytest
import rclpy
import soundfile
import yaml
from rclpy.serialization import deserialize_message
from std_msgs.msg import String
from support import films, players
from support.exact_collision import ExactCollisions
from support.logs import event
from support.meshes import EXAMPLES, example_robot, own_cache  # noqa: F401
from support.robots import humanoid
from support.taught import taught_store
from trajectory_msgs.msg import JointTrajectory

from pref_learning.cli.main import main
from pref_learning.cli.ros import private_domain
from pref_learning.common import shipped
from pref_learning.exports import play_motion2
from pref_learning.exports.animation import check_curve, smoothed
from pref_learning.motion.formats.reading import read_motion_file
from pref_learning.motion.library import load_library
from pref_learning.robot.robot import load_robot
from pref_learning.robot.safety import UnsafeTrajectoryError
from pref_learning.robot.trajectory import Trajectory

NOD = "keys: [{time: 0, HeadPitch: 0}, {time: 0.6, HeadPitch: 20}, {time: 1.2, HeadPitch: 0}]"
ODD_NAMES = f"""format: 1
unit: degrees
motions:
  "12": {{description: 'Say "yes": [né] # \\', {NOD}}}
  "../a.b": {{{NOD}}}
  a_b: {{{NOD}}}
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "tale.txt").write_text("Only now he waved. All of them waved.")
    (tmp_path / "odd.yaml").write_text(ODD_NAMES, encoding="utf-8")


@pytest.fixture
def export(capsys):
    def export(*words):
        assert main(["motions", "export", *map(str, words), "--seed", "1", "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return export


def read_back(path):
    library = load_library([str(path)])
    (motion,) = library.motions.values()
    return motion


def rest_of(robot):
    return dict(zip(robot.joints, robot.rest, strict=True))


def loads(played, robot):
    """The largest shares of the speed and acceleration limits that a player's commands use."""
    joints, times, commands = played
    columns, step = [robot.joints.index(joint) for joint in joints], times[1]
    assert not robot.held[columns].any()
    assert np.all(robot.lower[columns] - 1e-5 <= commands)
    assert np.all(commands <= robot.upper[columns] + 1e-5)
    speeds = np.abs(np.diff(commands, axis=0)) / step / robot.max_speed[columns]
    pushes = np.abs(np.diff(commands, 2, axis=0)) / step**2 / robot.max_acceleration[columns]
    return speeds.max(), pushes.max()


@pytest.fixture
def misses(capsys):
    """How far a player's commands are from what `plan` gives for the same flags, in radians."""

    def misses(played, approach, *words):
        assert main(["plan", *map(str, words), "--seed", "1", "--json"]) == 0
        passages = json.loads(capsys.readouterr().out)["passages"]
        planned = np.vstack([passage["positions"][:-1] for passage in passages])
        joints, times, commands = played
        clock = approach + np.arange(len(planned)) / 100
        found = np.transpose([np.interp(clock, times, each) for each in commands.T])
        return np.abs(found - planned[:, [passages[0]["joints"].index(each) for each in joints]])

    return misses


def as_ros_reads(path):
    context = rclpy.Context()
    with private_domain() as domain:
        context.init(args=[], domain_id=domain)
        node = rclpy.create_node(
            "play_motion2",
            context=context,
            cli_args=["--ros-args", "--params-file", path],
            automatically_declare_parameters_from_overrides=True,
        )
        found = node.get_parameters_by_prefix("motions")
        node.destroy_node()
        context.shutdown()
    return found


def test_ros_reads_each_field_with_the_type_that_play_motion2_demands(export):
    export("--library", "odd.yaml", "-o", "out.yaml")
    found = as_ros_reads("out.yaml")
    assert {name.partition(".")[0] for name in found} == {"12", "a_b", "a_b_2"}
    fields = [found[f"12.{name}"] for name in ("joints", "times_from_start", "positions")]
    assert [each.type_.name for each in fields] == ["STRING_ARRAY", "DOUBLE_ARRAY", "DOUBLE_ARRAY"]
    joints, times, positions = (each.value for each in fields)
    poses = np.reshape(positions, (len(times), len(joints)))
    assert np.degrees(poses[:, joints.index("HeadPitch")].max()) == pytest.approx(20, abs=1)
    assert found["12.meta.name"].value == "12"
    assert found["12.meta.description"].value.endswith('Say "yes": [né] # \\')


@pytest.mark.slow
@pytest.mark.parametrize("speed", [0.3, 1])
def test_play_motion2_plays_every_shipped_motion_within_the_limits(export, speed):
    export("-o", "all.yaml", "--speed", speed)
    robot = humanoid(speed)
    played = players.play_motion2("all.yaml", rest_of(robot))
    assert len(played) == len(load_library([]).motions)
    for name, motion in played.items():
        assert max(loads(motion, robot)) <= 1, name
        np.testing.assert_allclose(motion[2][-1], robot.rest, atol=1e-3, err_msg=name)


@pytest.mark.slow
def test_play_motion2_tells_the_planned_story_with_few_keys(export, misses):
    flags = ("--speed", 1, "--voice", "none")
    export("--story", "-o", "story.yaml", *flags)
    (played,) = players.play_motion2("story.yaml", rest_of(humanoid())).values()
    assert max(loads(played, humanoid())) <= 1
    assert np.percentile(misses(played, 1.0, shipped.STORY, *flags).max(axis=1), 95) < 0.12
    assert len(read_back("story.yaml").curves[0].times) < 3.5 * played[1][-1]


@pytest.mark.slow
def test_play_motion2_finds_keys_whose_moves_keep_g1_clear_of_itself(export, monkeypatch):
    repairs, forbid = [], play_motion2._forbid_collisions
    monkeypatch.setattr(play_motion2, "_forbid_collisions", lambda *a: repairs.append(forbid(*a)))
    urdf = example_robot(EXAMPLES["G1"])
    flags = ("--robot", "g1", "--urdf", urdf, "--speed", 1, "--voice", "none")
    export("--story", "-o", "story.yaml", *flags)
    robot = load_robot("g1", str(urdf))
    ((joints, _, commands),) = players.play_motion2("story.yaml", rest_of(robot), 0.05).values()
    poses = np.tile(robot.rest, (len(commands), 1))
    poses[:, [robot.joints.index(joint) for joint in joints]] = commands
    assert repairs, "the first choice of keys must collide, for this to test anything"
    assert not ExactCollisions(urdf, robot).hits(poses)


def test_play_motion2_keeps_a_small_movement(export, tmp_path):
    (tmp_path / "small.yaml").write_text(
        f"unit: degrees\nmotions: {{a: {{{NOD.replace('20', '4')}}}}}"
    )
    export("--library", "small.yaml", "-o", "out.yaml", "--speed", 1)
    ((_, _, commands),) = players.play_motion2("out.yaml", rest_of(humanoid())).values()
    assert np.degrees(np.ptp(commands, axis=0).max()) == pytest.approx(4, abs=0.2)


def test_names_cannot_lead_out_of_the_folder(export, real_data):
    nao = ("--robot", "nao", "--urdf", real_data / "robots" / "nao.urdf", "--allow-unchecked")
    files = export("--library", "odd.yaml", "-o", "out", "--format", "qianim", *nao)["files"]
    assert files == ["out/12.qianim", "out/a_b.qianim", "out/a_b_2.qianim"]


def test_an_export_is_slow_unless_told_otherwise_and_says_so(capsys):
    durations = []
    for name, flags in (("slow", []), ("quick", ["--speed", "1"])):
        assert main(["motions", "export", "no_shake", "-o", f"{name}.yaml", "--json", *flags]) == 0
        out, err = capsys.readouterr()
        assert ("--speed" in err) == (name == "slow")
        durations.append(json.loads(out)["motions"][0]["duration"])
    assert durations[1] / durations[0] == pytest.approx(0.3, abs=0.02)


@pytest.mark.parametrize("output", [["out.yaml"], ["out.qianim"], ["bag", "--format", "rosbag"]])
def test_a_robot_without_its_meshes_is_refused(output, real_data, tmp_path, capsys):
    pepper = ["--robot", "pepper", "--urdf", str(real_data / "robots" / "pepper.urdf")]
    assert main(["motions", "export", "--story", "tale.txt", *pepper, "-o", *output]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "--allow-unchecked" in line
    assert sorted(path.name for path in tmp_path.iterdir()) == ["odd.yaml", "tale.txt"]


def test_favourites_are_exported_under_their_labels_as_coached(export, tmp_path):
    taught_store(tmp_path / "plain")
    taught_store(tmp_path / "coached", event("coached", "wave", aspect="size", level=0.5))
    reaches = []
    for store in ("plain", "coached"):
        (entry,) = export("--store", store, "-o", f"{store}.yaml")["motions"]
        assert entry["description"].startswith("wave_high.")
        motion = read_back(f"{store}.yaml")
        assert motion.name == "wave"
        reaches.append(max(np.ptp(curve.values) for curve in motion.curves))
    assert reaches[1] < 0.8 * reaches[0]


@pytest.mark.parametrize("name", ["nao", "pepper"])
def test_a_qianim_is_the_planned_story_in_the_vendors_terms(export, misses, real_data, name):
    urdf = real_data / "robots" / f"{name}.urdf"
    flags = ("--robot", name, "--urdf", urdf, "--speed", 1, "--voice", "none")
    export("--story", "tale.txt", "-o", "wave.qianim", "--allow-unchecked", *flags)
    played = players.play_qianim("wave.qianim")
    assert max(loads(played, load_robot(name, urdf))) <= 1.01
    assert misses(played, 1.0, "tale.txt", *flags).max() < 0.03

    def terms(path):
        elements = list(ElementTree.parse(path).iter())
        words = ("typeVersion", "unit", "fps", "side", "mute")
        return {(each.tag, *sorted(each.attrib), *map(each.get, words)) for each in elements}

    vendors = (real_data / "motions" / "qianim").glob("*.qianim")
    assert terms("wave.qianim") <= set().union(*map(terms, vendors))


def test_a_story_and_its_sound_start_and_end_together(export, tmp_path):
    assert export("--story", "tale.txt", "-o", "tale.yaml")["files"] == ["tale.yaml", "tale.wav"]
    assert not read_motion_file(tmp_path / "tale.yaml").problems
    (motion,) = yaml.safe_load((tmp_path / "tale.yaml").read_text())["/**"]["ros__parameters"][
        "motions"
    ].values()
    assert soundfile.info("tale.wav").duration == pytest.approx(
        motion["times_from_start"][-1], abs=0.11
    )


@pytest.fixture
def play_bag(export):
    """Export the tale as a bag, at the default speed, to be played by the stand-in."""
    export("--story", "tale.txt", "--format", "rosbag", "-o", "bag", "--voice", "none")
    robot = humanoid(0.3)
    return partial(players.play_bag, "bag", robot.controllers, start=rest_of(robot))


def test_a_bag_plays_the_plan_even_if_two_of_three_messages_are_lost(play_bag, misses):
    for played in (play_bag(), play_bag(is_lost=lambda number: number % 3 != 1)):
        assert max(loads(played, humanoid(0.3))) <= 1.01
        # The controller commands what is due in its next cycle.
        assert misses(played, 4.0 - 0.01, "tale.txt", "--speed", 0.3).max() < 0.01
        np.testing.assert_allclose(played[2][-1], humanoid().rest, atol=1e-6)


def test_the_robot_stops_within_two_seconds_of_the_player(play_bag):
    for stop in (4.5, 6.0, 8.0):
        _, times, commands = played = play_bag(stop=stop)
        moving = times[1:][np.diff(commands, axis=0).any(axis=1)]
        assert stop < moving[-1] < stop + 2
        assert max(loads(played, humanoid(0.3))) <= 1.01


def test_a_players_jitter_makes_only_small_steps(play_bag):
    _, _, commands = play_bag(jitter=0.02)
    assert np.abs(np.diff(commands, axis=0)).max() < 0.035


def test_a_bag_brings_the_robot_to_its_first_pose(play_bag):
    robot = humanoid(0.3)
    start = rest_of(robot) | {"LShoulderPitch": -0.5}
    _, times, commands = played = play_bag(start=start, is_lost=lambda number: number < 3)
    assert loads(played, robot)[0] <= 1
    np.testing.assert_allclose(commands[times.searchsorted(3.95)], robot.rest, atol=1e-6)


def test_a_bag_holds_small_windows_and_the_captions_of_its_sound(export):
    export("--story", "tale.txt", "--format", "rosbag", "-o", "bag", "--robot-namespace", "lab")
    captions = []
    for topic, time, data in players.read_bag("bag"):
        if topic == "/pref_learning/captions":
            captions.append((deserialize_message(data, String).data, time))
            continue
        last = deserialize_message(data, JointTrajectory).points[-1]
        assert topic.startswith("/lab/")
        assert len(data) < 6000
        assert last.time_from_start.sec < 2
        assert not any(last.velocities)
    assert [text for text, _ in captions] == ["", "Only now he waved.", "All of them waved.", ""]
    samples, rate = soundfile.read("bag.wav")
    assert len(samples) / rate == pytest.approx(captions[-1][1], abs=0.01)
    assert np.abs(films.onsets(samples[:, 0], rate) - captions[2][1]).min() < 0.05


def test_a_movement_beyond_the_limits_is_never_written():
    robot = humanoid()
    poses = np.array([robot.rest, robot.upper, robot.rest])
    jump = Trajectory(robot.joints, np.array([0, 0.04, 0.08]), poses, 0 * poses)
    with pytest.raises(UnsafeTrajectoryError):
        check_curve(smoothed(jump), robot)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["wave", "-o", "out.txt"], "--format"),
        (["wave", "-o", "out.yaml", "--format", "qianim"], "a name for play_motion2"),
        (["wave", "-o", "odd.yaml"], "--force"),
        (["wave_right", "-o", "out.qianim"], "NAO or Pepper"),
        (["wave", "-o", "bag", "--format", "rosbag"], "give --story"),
        (["wave", "--story", "-o", "out.yaml"], "not both"),
        (["--story", "-o", ".", "--format", "rosbag", "--force"], "a new folder"),
        (["--story", "-o", "bag", "--format", "rosbag", "--robot-namespace", "a b"], "ROS name"),
        (["wave_rihgt", "-o", "out.yaml"], "wave_right"),
    ],
)
def test_bad_input_gives_one_line_and_writes_nothing(words, cause, tmp_path, capsys):
    assert main(["motions", "export", *words]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert sorted(path.name for path in tmp_path.iterdir()) == ["odd.yaml", "tale.txt"]


def test_one_qianim_cannot_hold_several_motions(real_data, capsys):
    nao = ["--robot", "nao", "--urdf", str(real_data / "robots" / "nao.urdf"), "--allow-unchecked"]
    assert main(["motions", "export", "wave", "-o", "out.qianim", *nao]) == 2
    assert "holds one motion" in capsys.readouterr().err
