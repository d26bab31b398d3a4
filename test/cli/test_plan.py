import json
import shutil
from itertools import product

import numpy as np
import pytest
from support import logs
from support.robots import assert_within_limits, humanoid
from support.telling import shipped_library

from pref_learning.cli.main import main
from pref_learning.history.default_store import default_store
from pref_learning.history.log import Log
from pref_learning.history.records import PlayedPair
from pref_learning.narration.voices import open_voice
from pref_learning.robot.trajectory import Trajectory
from pref_learning.settings import Settings


@pytest.fixture
def plan(tmp_path, capsys):
    story = tmp_path / "story.txt"
    story.write_text("Birds fly, and the fox ran and jumped. It was so. Then she waved goodbye.")

    def plan(*options):
        assert main(["plan", str(story), *options]) == 0
        return capsys.readouterr().out

    return plan


def test_each_passage_starts_where_the_last_ended_and_keeps_the_limits(plan):
    passages = json.loads(plan("--json", "--seed", "1", "--speed", "0.5"))["passages"]
    assert len(passages) == 3
    assert {"label", "motion", "cue_time", "time"} <= passages[2]["strokes"][0].keys()
    assert passages[2]["strokes"][0]["label"] == "wave"
    pose = humanoid().rest
    for passage in passages:
        arrays = [np.array(passage[key]) for key in ("times", "positions", "velocities")]
        assert_within_limits(Trajectory(tuple(passage["joints"]), *arrays), humanoid(0.5))
        np.testing.assert_allclose(passage["positions"][0], pose, atol=1e-8)
        pose = passage["positions"][-1]


def test_the_seed_fixes_the_choice(plan):
    assert plan("--seed", "1") == plan("--seed", "1") != plan("--seed", "2")
    assert "cues are performed" in plan()


def test_a_robot_with_no_urdf_is_refused(capsys):
    assert main(["plan", "--robot", "pepper", "--json"]) == 2
    printed = capsys.readouterr()
    assert (printed.out, "--urdf" in printed.err) == ("", True)


@pytest.fixture
def own(tmp_path, capsys):
    """Run a command on one motion of the user's own."""

    def run(command, motion):
        story, library = tmp_path / "story.txt", tmp_path / "own.yaml"
        story.write_text("Tom waved.")
        library.write_text(f"unit: radians\nmotions: {{wag: {{{motion}}}}}")
        assert main([command, str(story), "--library", str(library)]) == 0
        return capsys.readouterr()

    return run


@pytest.mark.parametrize("command", ["plan", "labels"])
def test_motions_without_labels_are_named(own, command):
    warnings = own(command, "keys: [{time: 0, HeadYaw: 1}]").err
    assert "without a label: wag" in warnings
    assert "no cues" in warnings


def test_joints_that_the_robot_lacks_are_named(own):
    out, err = own("plan", "labels: [wave], keys: [{time: 0, tail: 1}]")
    assert "dropped  wave: the robot can play none of its motions" in out
    assert "wag cannot be played: humanoid moves none of its joints (tail)" in err
    assert (
        "has no tail" in own("plan", "labels: [wave], keys: [{time: 0, tail: 1, HeadYaw: 1}]").err
    )


def test_subtitles_never_wait_within_a_passage(tmp_path, capsys):
    path = tmp_path / "tale.SRT"
    path.write_text("1\n00:00:01,000 --> 00:00:03,000\nThe bird flew away.\n")
    assert main(["plan", str(path), "--json", "--seed", "1"]) == 0
    (passage,) = json.loads(capsys.readouterr().out)["passages"]
    assert passage["strokes"]
    assert not [pause for pause in passage["pauses"] if pause["at"]]
    assert not open_voice(Settings(story=str(path), voice="none")).pausable


def test_liveliness_changes_the_path_and_not_the_strokes(plan):
    still, lively = (
        json.loads(plan("--json", "--seed", "1", *flags))["passages"]
        for flags in (["--liveliness", "0"], [])
    )

    def strokes(passage):
        """From the first word. The wait before it depends on where the last passage ended."""
        lead_in = sum(pause["duration"] for pause in passage["pauses"] if not pause["at"])
        return [(each["motion"], round(each["time"] - lead_in, 6)) for each in passage["strokes"]]

    assert list(map(strokes, still)) == list(map(strokes, lively))
    assert not still[1]["strokes"]
    assert np.ptp(lively[1]["positions"], axis=0).max() > 0.15


@pytest.fixture
def store(tmp_path):
    """In one condition the crowds like one wave, and in the other another."""

    def store(*events):
        waves, performances = ("wave_right", "wave_high"), []
        crowds = tuple(logs.audience(name, condition=name) for name in waves)
        for number, (crowd, name) in enumerate(list(product(waves, waves)) * 8):
            pair = PlayedPair("wave", name, shipped_library().motions[name].content_hash)
            rating = 80.0 if crowd == name else 20.0
            performances += [logs.performance(str(number), rating, pairs=(pair,), audience=crowd)]
        log = Log(crowds, tuple(performances), events)
        logs.write(tmp_path / "store.sqlite", log)
        return str(tmp_path / "store.sqlite")

    return store


def wave(printed):
    stroke = json.loads(printed)["passages"][2]["strokes"][0]
    return stroke["motion"], stroke["size"]


def test_a_stores_favourites_are_played_for_each_condition_at_their_coached_size(plan, store):
    path = store(logs.event("coached", "wave", aspect="size", level=0.8))
    for name in ("wave_right", "wave_high"):
        assert wave(plan("--json", "--store", path, "--condition", name)) == (name, 0.8)


@pytest.mark.slow
def test_what_live_shows_learned_is_played_unless_it_is_declined(plan, store, tmp_path, capsys):
    path = default_store("humanoid")
    path.parent.mkdir(parents=True)
    shutil.copy(store(logs.event("coached", "wave", aspect="size", level=0.8)), path)
    assert wave(plan("--json", "--condition", "wave_high")) == ("wave_high", 0.8)
    assert wave(plan("--json", "--no-store"))[1] == 1
    story, small = tmp_path / "story.txt", ("--height", 144, "--voice", "none")
    for words in (
        ["plan", story],
        ["film", story, "-o", tmp_path / "film.mp4", *small],
        ["motions", "preview", "wave", "-o", tmp_path, "--pixels", 64],
        ["motions", "export", "-o", tmp_path / "favourites.yaml"],
    ):
        assert main(list(map(str, words))) == 0
        assert str(path) in capsys.readouterr().err


def test_a_banned_favourite_gives_way(plan, store):
    path = store(logs.event("ban", "wave_high"))
    assert wave(plan("--json", "--store", path, "--condition", "wave_high"))[0] != "wave_high"


@pytest.mark.parametrize("flags", [["--store", "missing.sqlite"], ["--condition", "a"]])
def test_favourites_need_a_store_that_exists(flags, capsys):
    assert main(["plan", "--json", *flags]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n"), "store" in err) == ("", 1, True)


def test_a_robot_without_a_neck_never_shakes_its_head(real_data, tmp_path, capsys):
    story = tmp_path / "story.txt"
    story.write_text("It was {no} so. " * 12 + "It is {no: no_shake} so.")
    g1 = ["--robot", "g1", "--urdf", str(real_data / "robots" / "g1.urdf")]
    assert main(["plan", str(story), *g1, "--seed", "1"]) == 0
    out, err = capsys.readouterr()
    assert "12 of 13 cues are performed" in out
    assert "no_shake" not in out
    assert "no_shake is not offered: g1 can hardly show it" in err
