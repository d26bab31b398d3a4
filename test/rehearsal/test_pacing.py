"""Speech keeps its pace on a slow robot, and no motion wears out."""

from dataclasses import replace
from itertools import accumulate
from random import Random

import numpy as np
import pytest
from support.robots import assert_within_limits, humanoid
from support.telling import shipped_library

from pref_learning.labels.source import read_script
from pref_learning.narration.voices import Captions
from pref_learning.planning.planner import Planner
from pref_learning.rehearsal.choices import Choices
from pref_learning.rehearsal.telling import plan_telling
from pref_learning.settings import Settings

FAST = humanoid()
SLOW = replace(
    FAST,
    max_speed=np.minimum(FAST.max_speed, 3),
    max_acceleration=np.minimum(FAST.max_acceleration, 15),
)
VERBS = ("ran", "jumped", "laughed", "cried", "hid", "waved", "shouted", "fell", "bowed", "sang")


def crowded_story(seed):
    """Short sentences, many of which begin and end with a cue."""
    random = Random(seed)
    shapes = ("She {} and {}.", "Run, Tom!", "It {}, {}, and then {} again.", "Birds {}.")
    return " ".join(random.choice(shapes).format(*random.sample(VERBS, 3)) for _ in range(24))


def told(folder, text, robot=FAST, choices=None, pausable=True, **settings):
    (folder / "story.txt").write_text(text)
    settings = Settings(story=str(folder / "story.txt"), seed=1, **settings)
    script = read_script(settings, shipped_library())
    planner = Planner(robot, shipped_library(), settings)
    return list(plan_telling(script, planner, choices, Captions(pausable)))


def strokes(telling):
    """Each gesture, with the time of its stroke from the telling's start."""
    starts = accumulate((each.plan.trajectory.duration for each in telling), initial=0)
    pairs = zip(starts, telling, strict=False)
    return [(start + one.time, one) for start, each in pairs for one in each.plan.strokes]


@pytest.mark.parametrize("rate_every", ["", "story"])
@pytest.mark.parametrize("robot", [FAST, SLOW], ids=["fast", "slow"])
def test_a_crowded_story_keeps_its_pace_and_its_gestures(tmp_path, robot, rate_every):
    telling = told(tmp_path, crowded_story(3), robot, rate_every=rate_every, liveliness=0)
    overhang = 0.0
    for each in telling:
        pauses = [pause.duration for pause in each.plan.pauses]
        assert max([overhang + each.plan.lead_in, *pauses]) <= 0.8
        overhang = each.plan.trajectory.duration - each.narration.duration - sum(pauses)
        assert_within_limits(each.plan.trajectory, robot)
    length = sum(each.plan.trajectory.duration for each in telling)
    assert length <= 1.1 * sum(each.narration.duration for each in telling)
    assert len(strokes(telling)) >= 10 * length / 60


@pytest.mark.parametrize("pausable", [True, False])
def test_marked_gestures_are_all_played_as_directed(tmp_path, pausable):
    text = "{wave hold=1} One, {big size=0.6} two, {jump tempo=0.5} three, {bow} {wave} {wave} go!"
    (planned,) = told(tmp_path, text, SLOW, pausable=pausable)
    played = planned.plan.strokes
    assert [each.label for each in played] == ["wave", "big", "jump", "bow", "wave", "wave"]
    assert played[1].size == 0.6
    assert played[2].tempo <= 0.5
    assert (played[-1].time > played[-1].cue_time) == (not pausable)
    assert_within_limits(planned.plan.trajectory, SLOW)


@pytest.mark.parametrize("rate_every", ["", "story"])
def test_the_best_liked_motions_take_turns_and_none_plays_thrice_in_a_minute(tmp_path, rate_every):
    ranking = [motion.name for motion in shipped_library().motions_for("wave")][::-1]
    choices = Choices(shipped_library(), rankings={"wave": ranking})
    text = "It so happened that he waved, as was his custom. " * 22
    telling = told(tmp_path, text, choices=choices, rate_every=rate_every, liveliness=0)
    played = strokes(telling)
    assert [each.motion for _, each in played[:3]] == [ranking[0], ranking[0], ranking[1]]
    assert {each.motion for _, each in played} == set(ranking[: (len(ranking) + 1) // 2])
    favourite = np.array([time for time, each in played if each.motion == ranking[0]])
    assert len(favourite) == 4
    assert (favourite[2:] - favourite[:-2]).min() > 60
    assert all("last minute" in reason for each in telling for reason in each.reasons)


def test_a_story_of_a_few_sentences_keeps_its_pace_too(tmp_path):
    telling = told(tmp_path, "Run, Tom! Jump, Ann! Hide, Sam! Sing, Bo! " * 2 + "Wave, Al!", SLOW)
    spoken = sum(each.narration.duration for each in telling)
    assert 10 < spoken < 16
    assert spoken < sum(each.plan.trajectory.duration for each in telling) <= 1.1 * spoken


def test_a_countdown_leaves_time_for_its_bang(tmp_path):
    countdown, bang, _ = told(tmp_path, "Three, two, one... Boom! The volcano erupts!")
    assert countdown.plan.strokes
    assert [each.label for each in bang.plan.strokes] == ["explode"]
