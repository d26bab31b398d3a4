"""The doctor as a user runs it. What needs a ROS network is in nodes/test_onlooker.py."""

import json
import sys

import pytest
from support import logs

from pref_learning.cli.main import main
from pref_learning.history.store import Store

TALE = "The bird waved. Then it was happy. It began to laugh. The sun came out. It went to sleep.\n"
LIBRARY = """
format: 1
unit: degrees
motions:
  nod: {labels: [bird], keys: [{time: 0, HeadPitch: 0}, {time: 0.5, HeadPitch: 15}]}
  %s: {labels: [bird], keys: [{time: 0, %s}, {time: 1, %s}]}
"""


class Result:
    def __init__(self, status, document):
        self.status, self.document = status, document

    def said(self, check, level):
        """All that one check said at one level."""
        return " ".join(
            f"{each['message']} {each['remedy']}"
            for each in self.document["checks"]
            if (each["check"], each["level"]) == (check, level)
        )


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    (tmp_path / "tale.txt").write_text("The bird waved.\n")


@pytest.fixture
def doctor(capsys):
    def run(*words, story="tale.txt"):
        status = main(["doctor", story, "--json", "--voice", "none", *map(str, words)])
        document = json.loads(capsys.readouterr().out)
        faults = [each for each in document["checks"] if each["level"] in ("failure", "warning")]
        assert all(each["remedy"] for each in faults)
        assert status == any(each["level"] == "failure" for each in faults)
        assert document["ready"] == (status == 0)
        return Result(status, document)

    return run


def library(tmp_path, name, pose):
    path = tmp_path / "motions.yaml"
    path.write_text(LIBRARY % (name, pose, pose))
    return path


def test_without_ros_everything_else_is_still_checked(doctor, monkeypatch):
    monkeypatch.setitem(sys.modules, "rclpy", None)
    result = doctor("--driver", "ros2_control", "--audience", "microphone", "--microphone", "topic")
    assert result.status == 1
    assert "colcon" in result.said("ros", "failure")
    assert "ROS 2" in result.said("robot", "skipped")
    assert "ROS 2" in result.said("microphone", "skipped")
    assert "1 of 1 sentences" in result.said("story", "ok")
    assert "humanoid can play" in result.said("motions", "ok")


def test_a_missing_console_is_a_warning_unless_none_is_wanted(doctor, monkeypatch):
    monkeypatch.setitem(sys.modules, "uvicorn", None)
    assert "pip install starlette uvicorn" in doctor().said("console", "warning")
    assert doctor("--no-console").said("console", "skipped")


def test_a_missing_story_stops_only_the_checks_that_need_it(doctor):
    result = doctor("--shows", 3, story="gone.txt")
    assert "gone.txt" in result.said("story", "failure")
    assert result.said("motions", "skipped")
    assert result.said("learning", "skipped")
    assert result.said("store", "ok")


@pytest.mark.parametrize(("opening", "level"), [("", "failure"), ("A bird. ", "warning")])
def test_poor_coverage_names_the_words_that_would_help(doctor, tmp_path, opening, level):
    (tmp_path / "tale.txt").write_text(opening + "A quark. The quarks. A boson.")
    assert "are quark, boson" in doctor().said("story", level)


def test_a_motion_that_cannot_be_bent_clear_is_named(doctor, tmp_path):
    left = "LShoulderPitch: -120, LShoulderRoll: -23, LElbowYaw: 0, LElbowRoll: -126"
    right = "RShoulderPitch: -120, RShoulderRoll: 23, RElbowYaw: 0, RElbowRoll: 126"
    result = doctor("--library", library(tmp_path, "strangle", f"{left}, {right}"))
    assert "would hit itself: strangle" in result.said("motions", "warning")


def test_a_motion_for_another_robot_is_a_warning(doctor, tmp_path):
    result = doctor("--library", library(tmp_path, "wag", "Tail: 20"))
    assert "none of the joints of wag" in result.said("motions", "warning")
    assert not result.said("motions", "failure")


def test_a_collision_check_that_was_skipped_is_not_ok(doctor, monkeypatch):
    monkeypatch.setitem(sys.modules, "mujoco", None)
    result = doctor()
    assert "collision" not in result.said("motions", "ok")
    assert "pip install mujoco" in result.said("motions", "warning")


def test_invitations_to_clap_are_counted_apart_from_cues(doctor, tmp_path):
    (tmp_path / "tale.txt").write_text(
        "The bird of the quarks and of the bosons waved. {applause}\n"
    )
    result = doctor("--rate-every", "mark")
    assert ": 2 cues" in result.said("story", "ok")
    assert "2 of its 2 cues get their gesture, besides 1 invitation" in result.said("motions", "ok")


def test_a_robot_without_its_urdf_is_a_failure(doctor):
    assert "--urdf" in doctor("--robot", "nao").said("robot", "failure")


def test_no_store_or_folder_is_created(doctor, tmp_path):
    before = sorted(tmp_path.rglob("*"))
    assert "will be created" in doctor("--audience", "manual").said("store", "ok")
    result = doctor("--store", "new.sqlite", "--keep-audio", "sound/kept")
    assert "will be created" in result.said("store", "ok")
    assert "no folder" in doctor("--store", "gone/new.sqlite").said("store", "failure")
    assert sorted(tmp_path.rglob("*")) == before


def test_a_store_is_read_and_left_as_it_was(doctor, tmp_path):
    path = tmp_path / "shows.sqlite"
    with Store.open(path, simulated=False) as store:
        store.add_audience(logs.audience())
        store.add_performance(logs.performance("first"))
        assert "in use" in doctor("--store", path, "--audience", "manual").said("store", "failure")
    before = path.read_bytes(), path.stat().st_mtime_ns
    result = doctor("--store", path, "--audience", "manual")
    assert "1 performance for 1 audience" in result.said("store", "ok")
    assert "holds real shows" in doctor("--store", path).said("store", "failure")
    assert (path.read_bytes(), path.stat().st_mtime_ns) == before


@pytest.mark.parametrize("path", ["tale.txt", ".", "x" * 300])
def test_what_cannot_be_a_store_is_a_failure(doctor, path):
    assert path in doctor("--store", path).said("store", "failure")


def test_another_machines_devices_are_left_to_it(doctor):
    result = doctor("--nodes", "executor", "--audience", "microphone", "--store", "tale.txt")
    for check in ("microphone", "voice", "store"):
        assert "another machine" in result.said(check, "skipped")


def test_a_study_of_fixed_favourites_needs_earlier_shows(doctor):
    result = doctor("--conditions", "favourites,no-gestures")
    assert "first run some shows" in result.said("store", "failure")


@pytest.mark.slow
def test_too_little_learning_comes_with_what_would_help(doctor, tmp_path, monkeypatch):
    monkeypatch.setattr("pref_learning.doctor.forecast._WORK", 300)
    (tmp_path / "tale.txt").write_text(TALE)
    result = doctor("--shows", 2, "--learner", "random")
    planned, better = (result.document["forecast"][key] for key in ("planned", "improvements"))
    assert (planned["shows"], planned["marks"]) == (2, 1)
    assert better[-1]["share"] > planned["share"] + 0.3
    for phrase in ("too little", "--learner mak-plus", "--run-offs 6"):
        assert phrase in result.said("learning", "warning")


def test_pins_in_the_store_leave_nothing_to_learn(doctor, tmp_path):
    motions = library(tmp_path, "tilt", "HeadYaw: 20")
    with Store.open(tmp_path / "shows.sqlite", simulated=True) as store:
        store.add_event(logs.event("pin", "bird", motion="nod"))
    result = doctor("--shows", 9, "--library", motions, "--store", "shows.sqlite")
    assert "nothing can be learned" in result.said("learning", "warning")


def test_more_marks_than_cues_are_refused(doctor):
    assert "only 2 cues" in doctor("--shows", 9, "--marks", 3).said("learning", "failure")


@pytest.mark.parametrize(
    "words", [["--shows", "0"], ["--marks", "2"], ["--voice", "robot"], ["--conditions", "mak"]]
)
def test_settings_that_make_no_sense_are_bad_input(words, capsys):
    assert main(["doctor", "--json", *words]) == 2
    output = capsys.readouterr()
    assert not output.out
    assert words[0].lstrip("-") in output.err


def test_the_terminal_gets_each_remedy_and_no_control_codes(capsys):
    assert main(["doctor", "[red]\x1b[2Jgone.txt", "--voice", "none"]) == 1
    report = capsys.readouterr().out
    assert "\x1b" not in report
    for phrase in ("[red]", "-> Mend the file", "Not ready"):
        assert phrase in report


def test_a_paired_study_has_its_power_and_needs_something_learned(doctor, tmp_path):
    result = doctor("--study", "random")
    assert "about 84%: that is the chance that 60 participants" in result.said("study", "ok")
    assert "no favourite for this story" in result.said("study", "warning")
    assert result.document["study"][0]["power"] == pytest.approx(0.838, abs=0.001)
    assert main(["doctor", "--people", "60"]) == 2
