import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from support.taught import LIKED, taught_store

from pref_learning import api

ROOT = Path(__file__).parents[1]
RELEASED_STORE = ROOT / "test" / "history" / "stores" / "format-1.db"
PAGE = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def library():
    return api.load_library()


def test_the_page_lists_every_name_and_no_other():
    assert sorted(re.findall(r"^\| `(\w+)", PAGE.partition("## What")[0], re.M)) == api.__all__


def test_the_example_runs_without_ros():
    script = "import runpy, sys; sys.modules['rclpy'] = None; runpy.run_path(sys.argv.pop())"
    words = [sys.executable, "-c", script, ROOT / "examples" / "python_api.py"]

    said = subprocess.run(words, capture_output=True, text=True, check=True).stdout

    assert re.findall(r" s  (\w+):", said)[:3] == ["wave", "bird", "bow"]


def test_a_text_and_its_file_give_the_same_cues(library, tmp_path):
    text = "The fox ran home. He did not laugh, but he {wave} left."
    (tmp_path / "fox.txt").write_text(text)

    typed, saved = api.find_cues(text, library), api.read_script(tmp_path / "fox.txt", library)

    assert [each.cues for each in typed.passages] == [each.cues for each in saved.passages]
    assert [cue.label for cue in typed.passages[1].cues] == ["wave"]


@pytest.mark.parametrize("text", ["She waved. He bowed.", "{wave} {bow}"])
def test_passages_join_up_from_rest(library, text):
    robot = api.load_robot(speed=0.5)

    first, second = api.compose(api.find_cues(text, library), library, robot, seed=0)

    assert [each.strokes[0].label for each in (first, second)] == ["wave", "bow"]
    np.testing.assert_allclose(first.trajectory.positions[0], robot.rest)
    np.testing.assert_allclose(second.trajectory.positions[0], first.trajectory.positions[-1])


def test_a_released_store_is_read():
    log = api.read_store(RELEASED_STORE)

    played = {(pair.label, pair.motion) for each in log.performances for pair in each.pairs}
    assert played == {("wave", "wave_right"), ("bird", "flügel")}
    # Format 1 did not record rivals, so what was played serves, but claims no chance.
    found = {(each.motion, each.best_probability) for each in api.favourites(log).values()}
    assert found == {("flügel", 0.0)}  # The wave was edited after its only rating.


def test_favourites_take_a_condition_by_place_or_by_name(tmp_path):
    taught_store(tmp_path / "store")
    log = api.read_store(tmp_path / "store")
    for condition, motion in LIKED.items():
        assert api.favourites(log, condition)["wave"].motion == motion
        assert api.favourites(log, condition=condition)["wave"].motion == motion


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda library: api.find_cues("{wvae} Hello.", library), "did you mean wave"),
        (lambda library: api.find_cues("Hello.", library, style="tale"), "story, talk"),
        (lambda _: api.load_robot(speed=2), "speed"),
        (lambda _: api.rate_recording("missing.wav"), "missing.wav"),
        (lambda _: api.read_store("missing.sqlite"), "missing.sqlite"),
    ],
)
def test_bad_input_names_its_cause(library, call, cause):
    with pytest.raises(api.InputError, match=cause):
        call(library)
