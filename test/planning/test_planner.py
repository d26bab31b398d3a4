import time

import pytest
from support.meshes import EXAMPLES, example_robot, own_cache  # noqa: F401

from pref_learning.motion.library import load_library
from pref_learning.planning import planner, retargeting
from pref_learning.planning.planner import PREPARING, Planner, Preparation
from pref_learning.planning.retargeting import Retargeting
from pref_learning.robot.robot import load_robot
from pref_learning.settings import Settings

MOTIONS = [load_library([]).motions[name] for name in ("applause_clap", "wave_right")]


def finished(job):
    while waiting_for := job.waiting_for:
        assert waiting_for.startswith(PREPARING)
        time.sleep(0.01)


@pytest.mark.slow
def test_a_later_start_at_any_speed_bends_nothing_again(monkeypatch):
    urdf = str(example_robot(EXAMPLES["G1"]))
    finished(Preparation(load_robot("g1", urdf), MOTIONS))
    monkeypatch.setattr(retargeting, "clear_motion", None)
    assert Retargeting(MOTIONS[0], load_robot("g1", urdf, 0.5)).bent_by() > 0
    retargeted = []
    monkeypatch.setattr(planner, "Retargeting", lambda motion, _: retargeted.append(motion))
    finished(Preparation(load_robot("g1", urdf), MOTIONS))
    assert retargeted == []


def test_only_the_filler_and_the_named_motions_are_prepared():
    library = load_library([])
    to_prepare = Planner(load_robot("humanoid"), library, Settings()).motions_to_prepare
    assert not {motion.name for motion in to_prepare()} & library.motions.keys()
    assert [motion.name for motion in to_prepare(["wave_right"])[len(to_prepare()) :]] == [
        "wave_right"
    ]
