"""The test data's small inputs that once went wrong, each through its command."""

import json
import math
import re

import pytest

from pref_learning.cli.main import main
from pref_learning.motion.library import load_library


@pytest.fixture
def run(real_data, monkeypatch, capsys):
    def run(command):
        status = main(command.split())
        return status, *capsys.readouterr()

    monkeypatch.chdir(real_data / "awkward")
    return run


@pytest.fixture
def labels(run):
    def labels(arguments):
        passages = json.loads(run(f"labels --json {arguments}")[1])["passages"]
        return passages, [cue for passage in passages for cue in passage["cues"]]

    return labels


@pytest.mark.parametrize(
    ("name", "sentences"),
    [
        ("rolling.srt", "the fox ran to the river and a bird sang to him so he waved and slept"),
        ("whisper_highlight.srt", "The fox ran home."),
        ("segmented.vtt", "The fox ran home.|The bird sang.|She waved."),
        ("escaped.vtt", "The fox ran home.|The bird sang."),
        ("speaker.srt", "The fox ran home."),
        ("colon.srt", "Listen: The wolf is near.|Look: I can fly."),
        ("credits.md", "The fox ran home."),
        ("ms.txt", "The bird flew to Ms. Green and sang."),
        (
            "list.txt",
            "She packed four things for the trip:|Apple|Bread|Rope|Lamp|Then she ran home.",
        ),
    ],
)
def test_stories_and_subtitles_are_told_as_their_clean_text(labels, tmp_path, name, sentences):
    (tmp_path / "clean.txt").write_text(re.sub(r"[.:]?\|", ". ", sentences))
    (passages, cues), (_, clean) = labels(name), labels(tmp_path / "clean.txt")
    assert [each["text"] for each in passages] == sentences.split("|")
    assert cues
    assert [(cue["word"], cue["label"]) for cue in cues] == [(c["word"], c["label"]) for c in clean]


def test_highlighted_words_keep_their_times(labels):
    times = {cue["word"]: cue["time"] for cue in labels("whisper_highlight.srt")[1]}
    assert {"fox": 0.4, "ran": 0.9}.items() <= times.items()
    assert times.items() <= {"The": 0.0, "fox": 0.4, "ran": 0.9, "home": 1.4}.items()


@pytest.mark.parametrize("language", ["de", "fr"])
def test_no_word_cues_by_its_english_meaning(labels, language):
    _, cues = labels(f"false_friends.{language}.txt --language {language}")
    found = {(cue["word"], cue["label"]) for cue in cues}
    assert not found & {("Gift", "give"), ("See", "look"), ("Fall", "fall"), ("chat", "speak")}


@pytest.mark.parametrize("name", ["xmlns", "gztype", "rgb"])
def test_urdfs_load(run, name):
    status, out, _ = run(f"plan wave.txt --robot head.yaml --urdf {name}.urdf")
    assert (status, "1 of 1 cues are performed" in out) == (0, True)


def test_a_joint_without_range_does_not_perform(run):
    status, _, err = run("plan wave.txt --robot head.yaml --urdf allzero.urdf")
    assert (status, "'HeadYaw' has no range" in err) == (2, True)


def test_a_project_is_imported(run, tmp_path):
    assert run(f"motions import timeline.xar -o {tmp_path}/nod.yaml")[0] == 0
    (motion,) = load_library([str(tmp_path)]).motions.values()
    assert (motion.name, motion.joints) == ("nod", ("HeadPitch",))
    assert motion.sample([0.4, 0.8])[:, 0] == pytest.approx([math.radians(15), math.radians(-5)])


def test_moods_saved_from_a_terminal(labels):
    _, cues = labels("tune.mp3 --moods colour_moods.txt")
    assert list(dict.fromkeys(cue["label"] for cue in cues)) == ["calm", "joyful"]


def test_a_calibration_with_quoted_numbers(run):
    status, out, _ = run("rate tune.mp3 --calibration quoted_format.json")
    assert (status, "uncalibrated" in out) == (0, False)
