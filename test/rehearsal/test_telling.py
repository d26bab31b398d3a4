from dataclasses import replace
from functools import reduce
from itertools import pairwise

import numpy as np
import pytest
from support.robots import humanoid
from support.telling import shipped_library, tell
from support.ticker import Ticker

from pref_learning.errors import InputError
from pref_learning.labels.script import Cue, Passage, Script
from pref_learning.labels.source import read_script
from pref_learning.motion.library import load_library
from pref_learning.narration.speech import Speech
from pref_learning.narration.voices import Captions
from pref_learning.planning.planner import Planner
from pref_learning.planning.requests import LISTEN, REST, RUN_ON
from pref_learning.rehearsal.choices import Choices
from pref_learning.rehearsal.scenes import compose_scenes
from pref_learning.rehearsal.telling import TellingTotals, ending_of, plan_telling
from pref_learning.settings import Settings

LIBRARY = load_library([])


def planner(robot=None, seed=0):
    return Planner(robot or humanoid(), LIBRARY, Settings(liveliness=0, seed=seed))


def planned(*cues, end):
    script = Script("", (Passage("", "", 10.0, end, cues),))
    return next(plan_telling(script, planner(), voice=Captions(pausable=False)))


@pytest.mark.slow
def test_the_fables_keep_their_cues_their_words_and_their_pace(real_data):
    robot = humanoid()
    fables = sorted((real_data / "stories").glob("the_*.txt"))
    assert fables
    for fable in fables:
        totals, script = TellingTotals(), read_script(Settings(story=str(fable)), LIBRARY)
        telling = []
        for passage in plan_telling(script, planner()):
            totals, plan = totals.plus(passage), passage.plan
            for index, stroke in zip(plan.served, plan.strokes, strict=True):
                gesture = passage.gestures[index]
                word = gesture.time + sum(p.duration for p in plan.pauses if p.at <= gesture.time)
                columns = [robot.joints.index(joint) for joint in gesture.motion.joints]
                wanted = gesture.motion.sample(gesture.motion.stroke)[0]
                wanted = np.clip(wanted, robot.lower[columns], robot.upper[columns])
                is_arm = [not joint.endswith("Hand") for joint in gesture.motion.joints]
                wanted += (stroke.size - 1) * (wanted - robot.rest[columns]) * is_arm
                found = plan.trajectory.state_at(word)[0][columns]
                np.testing.assert_allclose(found, wanted, atol=0.1)
            # Plainer cues are meant to give way where they crowd.
            gestures = enumerate(passage.gestures)
            telling += [index in plan.served for index, each in gestures if each.importance > 0.5]
        assert np.mean(telling) >= 0.85
        assert totals.length <= 1.1 * totals.narration


def test_a_dance_never_repeats_a_move_back_to_back():
    beats = tuple(12 + np.arange(241) / 2)
    cues = [Cue("calm", "", beats[at], beats=beats[at : at + 9]) for at in range(0, 240, 8)]
    names = [stroke.motion for stroke in planned(*cues, end=beats[-1]).plan.strokes]
    assert len(names) == 30
    assert all(first != second for first, second in pairwise(names))


def test_pinned_motions_are_used_and_cues_with_none_count_as_dropped():
    pinned = LIBRARY.motions_for("bow")[-1].name
    result = planned(Cue("juggle", "", 11), Cue("bow", "", 13, motion=pinned), end=16)
    assert [(stroke.motion, stroke.time) for stroke in result.plan.strokes] == [(pinned, 3)]
    assert result.dropped == ("juggle",)


@pytest.mark.parametrize("rate_every", ["sentence", "story"])
def test_our_story_keeps_its_pace_on_a_slow_robot(rate_every):
    quick = humanoid()
    robot = replace(
        quick,
        max_speed=np.minimum(quick.max_speed, 3.0),
        max_acceleration=np.minimum(quick.max_acceleration, 15.0),
    )
    script = read_script(Settings(rate_every=rate_every), LIBRARY)
    for seed in range(3):
        passages = list(plan_telling(script, planner(robot, seed)))
        totals = reduce(TellingTotals.plus, passages, TellingTotals())
        assert passages[0].plan.strokes[0].label == "wave"
        assert totals.performed >= 10 * totals.length / 60
        assert totals.length <= 1.1 * totals.narration


def test_a_book_in_one_passage_is_refused_before_anything_is_planned():
    script = Script("", (Passage("", "", 0.0, 112_000.0),))
    with pytest.raises(InputError, match=r"\{applause\} marks"):
        plan_telling(script, planner())


def test_a_script_is_composed_to_its_voice_and_each_passage_runs_on(tmp_path):
    script = tell(tmp_path, "Hello, and so it was as ever. So in a bit we get on to it.")
    robot, choices = humanoid(), Choices(shipped_library(), rankings={"wave": ["wave_high"]})
    first, second = compose_scenes(
        script, [choices], robot, Speech(Ticker(), 150), Settings(seed=1)
    )
    before, after = (each.parts[0].planned.plan for each in (first, second))
    (stroke,), (caption,), ((_, samples, rate),) = before.strokes, first.captions, first.sound
    sound_starts = np.flatnonzero(samples)[0] / rate
    assert stroke.motion == "wave_high"
    assert (sound_starts, caption.start) == pytest.approx((stroke.time, stroke.time), abs=0.01)
    assert caption.word_times == pytest.approx(np.arange(7) / 2, abs=0.01)
    before, after = before.trajectory, after.trajectory
    assert before.duration >= len(samples) / rate - 0.001
    np.testing.assert_array_equal(before.positions[-1], after.positions[0])
    assert np.abs(after.positions[0] - robot.rest).max() > 0.3
    np.testing.assert_allclose(after.positions[-1], robot.rest)


@pytest.mark.parametrize(
    ("settings", "rated", "endings"),
    [
        (Settings(), True, (RUN_ON, REST)),
        (Settings(audience="microphone"), True, (LISTEN, LISTEN)),
        (Settings(audience="microphone"), False, (RUN_ON, REST)),
        (Settings(rate_every="sentence", fast=True), True, (LISTEN, LISTEN)),
    ],
)
def test_the_robot_takes_its_listening_pose_where_it_asks_for_applause(settings, rated, endings):
    passage = Passage("", "", 0.0, 1.0, rated=rated)
    assert tuple(ending_of(passage, settings, is_last=last) for last in (False, True)) == endings


def test_only_the_chosen_motion_is_fitted_to_the_robot_if_it_fits():
    fitter, fitted = planner(), set()
    fit = fitter.fit

    def noting_fit(cues, timing):
        fitted.update(name for cue in cues for name in cue.motions)
        return fit(cues, timing)

    fitter.fit = noting_fit
    script = Script("", (Passage("", "", 0.0, 12.0, (Cue("wave", "", 3), Cue("bow", "", 8))),))
    strokes = next(plan_telling(script, fitter)).plan.strokes
    assert len(strokes) == 2
    assert fitted == {stroke.motion for stroke in strokes}


def test_rivals_share_the_turns_of_a_motion_that_the_robot_cannot_play():
    first, second = LIBRARY.motions_for("wave")[:2]
    wag = replace(first, name="wag", curves=(replace(first.curves[0], joint="Tail"),))
    library = replace(LIBRARY, motions={each.name: each for each in (wag, first, second)})
    script = Script("", (Passage("", "", 0.0, 6.0, (Cue("wave", "", 3),)),))
    planners = (Planner(humanoid(), library, Settings(liveliness=0, seed=n)) for n in range(20))
    played = [next(plan_telling(script, each)).plan.strokes[0].motion for each in planners]
    assert set(played) == {first.name, second.name}
