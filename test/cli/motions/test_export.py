"""Each format is read back, and where ROS would read it, by ROS's own parsers."""

import json
import sqlite3
from contextlib import closing
from xml.etree import ElementTree

import numpy as np
import pytest
import rclpy
import soundfile
import yaml
from rclpy.serialization import deserialize_message
from std_msgs.msg import String
from support import films
from support.logs import event
from support.robots import assert_within_limits, humanoid
from support.taught import taught_store
from trajectory_msgs.msg import JointTrajectory

from pref_learning.cli.main import main
from pref_learning.cli.ros import private_domain
from pref_learning.exports.animation import through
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


def test_names_cannot_lead_out_of_the_folder(export):
    files = export("--library", "odd.yaml", "-o", "out", "--format", "qianim")["files"]
    assert files == ["out/12.qianim", "out/a_b.qianim", "out/a_b_2.qianim"]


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
def test_a_qianim_is_the_same_checked_movement_in_the_vendors_terms(export, real_data, name):
    urdf = real_data / "robots" / f"{name}.urdf"
    for output in ("wave.qianim", "wave.yaml"):
        export("wave_right", "--robot", name, "--urdf", urdf, "-o", output)
    curved, plain, robot = read_back("wave.qianim"), read_back("wave.yaml"), load_robot(name, urdf)
    times = plain.curves[0].times
    assert curved.joints == plain.joints
    shift = curved.start - plain.start
    np.testing.assert_allclose(curved.sample(times + shift), plain.sample(times), atol=1e-5)
    fine = curved.sample(np.arange(curved.start, curved.end, 0.005))
    columns = [robot.joints.index(joint) for joint in curved.joints]
    assert not robot.held[columns].any()
    assert np.all((robot.lower[columns] - 1e-5 <= fine) & (fine <= robot.upper[columns] + 1e-5))
    assert np.all(np.abs(np.diff(fine, axis=0)) / 0.005 <= robot.max_speed[columns] + 1e-3)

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
        motion["times_from_start"][-1], abs=0.1
    )


def test_a_bag_holds_a_checked_trajectory_for_each_controller_beside_the_sound(export, tmp_path):
    export("--story", "tale.txt", "--format", "rosbag", "-o", "bag", "--robot-namespace", "lab")
    metadata = yaml.safe_load((tmp_path / "bag" / "metadata.yaml").read_text())
    (file,) = metadata["rosbag2_bagfile_information"]["relative_file_paths"]
    with closing(sqlite3.connect(tmp_path / "bag" / file)) as database:
        rows = database.execute(
            "SELECT name, timestamp / 1e9, data FROM messages JOIN topics ON topic_id = topics.id "
            "ORDER BY timestamp"
        ).fetchall()
    robot, start, paths, captions = humanoid(), rows[0][1], {}, []
    for topic, time, data in rows:
        if topic == "/pref_learning/captions":
            captions.append((deserialize_message(data, String).data, time - start))
            continue
        message = deserialize_message(data, JointTrajectory)
        assert tuple(message.joint_names) == tuple(robot.controllers[topic.split("/")[2]])
        assert (topic.split("/")[1], message.header.stamp.sec) == ("lab", 0)
        spans = [point.time_from_start for point in message.points]
        times = np.array([span.sec + span.nanosec / 1e9 for span in spans]) + time - start
        for column, joint in enumerate(message.joint_names):
            paths[joint] = [(p.positions[column], p.velocities[column]) for p in message.points]
    positions, velocities = np.transpose([paths[joint] for joint in robot.joints])
    assert_within_limits(Trajectory(robot.joints, times - times[0], positions, velocities), robot)
    assert np.ptp(positions, axis=0).max() > 1
    assert captions[-1] == ("", pytest.approx(times[-1]))
    assert [text for text, _ in captions[1:-1]] == ["Only now he waved.", "All of them waved."]
    samples, rate = soundfile.read("bag.wav")
    assert np.abs(films.onsets(samples[:, 0], rate) - captions[2][1]).min() < 0.05


def test_a_movement_beyond_the_limits_is_never_written():
    robot = humanoid()
    with pytest.raises(UnsafeTrajectoryError):
        through(np.array([robot.rest, robot.upper, robot.rest]), robot)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["wave", "-o", "out.txt"], "--format"),
        (["wave", "-o", "out.yaml", "--format", "qianim"], "a name for play_motion2"),
        (["wave", "-o", "odd.yaml"], "--force"),
        (["wave", "-o", "out.qianim"], "holds one motion"),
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
