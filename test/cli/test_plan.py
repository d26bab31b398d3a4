import json

import numpy as np
import pytest
from support.robots import assert_within_limits, humanoid

from pref_learning.cli.main import main
from pref_learning.motion.trajectory import Trajectory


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
