"""What is previewed is what is played: each way to tell a story gives the movement of `plan`."""

import json
import pickle
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from support.logs import event
from support.taught import taught_store
from support.telling import shipped_library
from support.ticker import Ticker

from pref_learning import api
from pref_learning.cli.main import main
from pref_learning.common import shipped
from pref_learning.narration import voices
from pref_learning.narration.speech import Speech
from pref_learning.pictures.movie import FRAME_RATE
from pref_learning.pictures.rendering import Renderer
from pref_learning.robot.trajectory import Trajectory
from pref_learning.show.repertoire import labels_of

TALE = "Tom waved at the bird, and it was so. Was it?\n\nHe bowed to us all. {applause} So it ends."
SUBTITLES = """1
00:00:01,000 --> 00:00:02,500
The bird flew and jumped and waved.

2
00:00:03,000 --> 00:00:05,000
He bowed, and that was that.
"""

SHOW_THAT_KEEPS_WHAT_IT_PLAYS = """
import pickle, sys
from pref_learning.cli.main import main
from pref_learning.control.robot_control import RobotControl

played, play = [], RobotControl.play
RobotControl.play = lambda self, *given: (played.append(given[0]), play(self, *given))
status = main(sys.argv[2:])
with open(sys.argv[1], "wb") as file:
    pickle.dump(played, file)
sys.exit(status)
"""


@pytest.fixture
def store(tmp_path):
    """Every label is pinned, so that a show's learner has no choice to make."""
    library = shipped_library()
    pins = [
        event("pin", label, motion=library.motions_for(label)[-1].name)
        for label in labels_of(library)
    ]
    taught_store(tmp_path / "store.sqlite", *pins)
    return tmp_path / "store.sqlite"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    (tmp_path / "tale.txt").write_text(TALE)
    (tmp_path / "tale.srt").write_text(SUBTITLES)

    def run(*words):
        assert main([*map(str, words), "--seed", "3", "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def trajectories(plan):
    arrays = ("times", "positions", "velocities")
    return [
        Trajectory(tuple(passage["joints"]), *(np.array(passage[key]) for key in arrays))
        for passage in plan["passages"]
    ]


def poses_at(passages, times, later=0.0):
    """The poses `later` seconds after these times. Each passage follows the last at once."""
    starts = np.cumsum([0, *(each.duration for each in passages)])[:-1]
    places = np.maximum(np.searchsorted(starts, times + 1e-9, "right") - 1, 0)
    return np.array(
        [
            passages[at].state_at(time + later - starts[at])[0]
            for at, time in zip(places, times, strict=True)
        ]
    )


def assert_same(found, planned):
    for one, other in zip(found, planned, strict=True):
        np.testing.assert_allclose(one.positions, other.positions, atol=1e-6)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("story", "flags"),
    [
        (shipped.STORY, []),
        ("tale.txt", ["--rate-every", "mark", "--speed", 0.5]),
        ("tale.txt", ["--rate-every", "sentence", "--liveliness", 1]),
        ("tale.srt", []),
    ],
)
def test_a_show_plays_the_plan(run, store, story, flags):
    planned = trajectories(run("plan", story, "--store", store, *flags))
    words = ["show", story, "--fast", "--tellings", 1, "--run-offs", 0, "--seed", 3, *flags]
    command = [sys.executable, "-c", SHOW_THAT_KEEPS_WHAT_IT_PLAYS, "played", *words]
    subprocess.run([*map(str, command), "--store", store], stdin=subprocess.DEVNULL, check=True)
    *passages, _to_rest = pickle.loads(Path("played").read_bytes())
    assert_same(passages, planned)


@pytest.mark.parametrize(
    ("story", "rate_every"), [(shipped.STORY, ""), (shipped.STORY, "mark"), ("tale.srt", "")]
)
def test_the_api_gives_the_plan(run, story, rate_every):
    planned = trajectories(run("plan", story, "--rate-every", rate_every))
    library = api.load_library()
    script = api.read_script(story, library, rate_every=rate_every)
    composed = api.compose(script, library, api.load_robot(), seed=3)
    assert_same([each.trajectory for each in composed], planned)


@pytest.mark.parametrize(
    ("story", "flags"),
    [
        ("tale.txt", ["--voice", "none"]),
        ("tale.txt", ["--voice", "espeak", "--rate-every", "mark"]),
        ("tale.srt", ["--voice", "none", "--rate-every", "story"]),
    ],
)
def test_a_film_shows_the_plan(run, monkeypatch, story, flags):
    drawn = []

    def draw(renderer, pose):
        drawn.append(pose)
        return np.zeros((renderer.size, renderer.width, 3), np.uint8)

    monkeypatch.setattr(Renderer, "draw", draw)
    monkeypatch.setattr(voices, "open_speech", lambda _: Speech(Ticker(), 150))
    run("film", story, "-o", "film.mp4", "--height", 144, *flags)
    del drawn[0]  # The wall's colour is chosen from a picture that is no frame.
    planned = trajectories(run("plan", story, *flags))
    times = np.arange(len(drawn)) / FRAME_RATE
    length = sum(each.duration for each in planned)
    assert len(drawn) == pytest.approx(length * FRAME_RATE, abs=1)
    np.testing.assert_allclose(drawn, poses_at(planned, times, 0.5 / FRAME_RATE), atol=1e-6)
