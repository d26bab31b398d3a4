"""Talking, idle and attentive movement, as the composer blends it with gestures."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest
from support.robots import ROBOTS, assert_within_limits, humanoid, keyed, path_of, robot_named
from support.telling import shipped_library

from pref_learning.labels.source import read_script
from pref_learning.motion.formats.contents import IDLING, LISTENING, TALKING
from pref_learning.motion.library import Library, load_library
from pref_learning.planning.composer import Composer
from pref_learning.planning.filler.moods import MANNERS
from pref_learning.planning.plan import Gesture
from pref_learning.planning.planner import Planner
from pref_learning.planning.requests import IDLE, LISTEN, RUN_ON, Clause, Timing, idles
from pref_learning.rehearsal.assessment import measure_stillness
from pref_learning.rehearsal.telling import plan_telling
from pref_learning.robot.collision.clearance import clearance_of
from pref_learning.settings import Settings

ROBOT = humanoid()


def lively(library=None, seed=1, liveliness=Settings.liveliness, robot=ROBOT):
    return Composer.with_filler(robot, library or Library({}, {}), liveliness, seed)


def speech(seconds=20, **fields):
    """A clause every two seconds, with a stress in its middle."""
    spoken = tuple(Clause(at, at + 1.8, (at + 1.0,), **fields) for at in range(0, seconds, 2))
    return Timing(float(seconds), clauses=spoken, key="passage")


def talk(timing, *gestures, start=ROBOT.rest, **options):
    return lively(**options).accompany(start, gestures, timing).trajectory


def gesture(name, time):
    return Gesture(name, shipped_library().motions[name], time)


def at(trajectory, joint, times):
    return trajectory.state_at(times)[0][..., trajectory.joints.index(joint)]


@pytest.mark.slow
@pytest.mark.parametrize("name", ROBOTS)
def test_a_story_keeps_its_strokes_pauses_and_limits(name, request):
    robot, library = robot_named(name, request), shipped_library()
    script = read_script(Settings(rate_every="story"), library)
    plain, filled = (
        [each.plan for each in plan_telling(script, Planner(robot, library, settings))]
        for settings in (Settings(liveliness=0, seed=3), Settings(seed=3))
    )
    for before, after in zip(plain, filled, strict=True):
        assert (after.strokes, after.pauses) == (before.strokes, before.pauses)
        times = [*(stroke.time for stroke in before.strokes), before.trajectory.duration]
        poses = [plan.trajectory.state_at(times)[0] for plan in (before, after)]
        np.testing.assert_allclose(*poses, atol=1e-3)
        assert_within_limits(after.trajectory, robot)
        if clearance := clearance_of(robot):
            assert not clearance.collisions(after.trajectory.positions)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["humanoid", "g1"])
@pytest.mark.parametrize(
    "text", ["talks/lab_welcome.md", "talks/igel.de.md", "subtitles/tears_of_steel.srt"]
)
def test_no_text_leaves_a_statue(text, name, real_data, request):
    robot, library = robot_named(name, request), shipped_library()
    script = read_script(Settings(story=str(real_data / text), rate_every="story"), library)
    (planned,) = plan_telling(script, Planner(robot, library, Settings(seed=1)))
    found = measure_stillness([planned.plan.trajectory], robot)
    assert found.share <= 0.1
    assert found.longest <= 1.5
    assert found.lively >= 0.85


def test_at_no_liveliness_nothing_moves_without_a_cue():
    assert not talk(replace(speech(), ending=LISTEN), liveliness=0).velocities.any()


def test_more_liveliness_moves_more():
    swings = [np.ptp(talk(speech(), liveliness=x).positions, axis=0).sum() for x in (0.1, 0.5, 1)]
    assert swings == sorted(set(swings))


def test_the_seed_and_the_passage_fix_it_and_the_choice_of_gesture_does_not():
    wave, bow = (talk(speech(), gesture(name, 5.0)) for name in ("wave_right", "bow_courtly"))
    away = (wave.times < 2.5) | ((wave.times > 9) & (wave.times < 19))
    np.testing.assert_allclose(wave.positions[away], bow.positions[away], atol=1e-9)
    for other in (talk(speech(), seed=2), talk(replace(speech(), key="another"))):
        assert np.abs(other.positions[away] - wave.positions[away]).max() > 0.3


def test_it_never_repeats_itself_even_to_speech_that_does():
    poses = talk(speech(120)).positions[::10]
    poses -= poses.mean(axis=0)
    likeness = [np.mean(poses[lag:] * poses[:-lag]) / poses.var() for lag in range(30, 600)]
    assert max(likeness) < 0.4


@pytest.mark.parametrize("pause", [False, True])
def test_the_hands_come_down_on_stressed_words_wherever_those_fall(pause):
    starts = np.cumsum([Random(number).uniform(1.5, 2.5) for number in range(30)]) + 3
    timing = Timing(70.0, clauses=tuple(Clause(t, t + 1.4, (t + 0.8,)) for t in starts), key="k")
    plan = lively().accompany(ROBOT.rest, [gesture("wave_high", 0.0)] * pause, timing)
    stresses = starts + 0.8 + sum(each.duration for each in plan.pauses)
    assert bool(plan.pauses) == pause

    def rising(offset):
        speeds = plan.trajectory.state_at(stresses + offset)[1]
        left, right = (speeds[:, ROBOT.joints.index(f"{side}ElbowRoll")] for side in "LR")
        return np.median(right - left)

    assert rising(-0.45) > 0.5
    assert rising(-0.13) < -0.5
    assert abs(rising(0.1)) < 0.4


def test_a_question_turns_both_palms_up_and_lifts_the_chin():
    asked, told = (talk(speech(mark=mark)) for mark in "?.")
    ends = np.arange(1.8, 18, 2)
    assert at(asked, "LWristYaw", ends).max() < -1 < 1 < at(asked, "RWristYaw", ends).min()
    assert at(asked, "HeadPitch", ends).max() < at(told, "HeadPitch", ends).min()


def test_the_gaze_travels_over_the_audience_and_turns_for_each_speaker():
    narrated, first, second = (
        at(talk(speech(speaker=speaker)), "HeadYaw", np.arange(1, 19, 0.5)) for speaker in range(3)
    )
    assert narrated.min() < -0.15 < 0.15 < narrated.max()
    assert second.max() < -0.2 < 0.2 < first.min()


def test_a_gesture_keeps_its_own_arm_and_the_other_does_not_hang_stiff():
    wave = gesture("wave_right", 5.0)
    plain, filled = (talk(speech(), wave, liveliness=share) for share in (0, 0.7))
    during = np.arange(4.7, 5.6, 0.01)
    for joint in wave.motion.joints:
        np.testing.assert_allclose(at(filled, joint, during), at(plain, joint, during), atol=1e-9)
    assert np.ptp(at(plain, "LElbowRoll", during)) == 0
    assert np.ptp(at(filled, "LElbowRoll", during)) > 0.25


def test_idling_is_gentle_varies_and_ends_at_rest():
    composer = lively()
    first, second = (composer.accompany(ROBOT.rest, [], IDLE).trajectory for _ in range(2))
    assert np.abs(first.velocities).max() < 1.2
    assert np.abs(first.positions - ROBOT.rest).max() < 0.5
    assert measure_stillness([first], ROBOT).longest < 1
    assert np.abs(first.positions - second.positions).max() > 0.1
    np.testing.assert_allclose(first.positions[-1], ROBOT.rest)


def test_a_real_robot_idles_only_if_asked():
    assert idles(Settings())
    assert idles(Settings(driver="naoqi", idle=True))
    for settings in ({"driver": "ros2_control"}, {"liveliness": 0, "idle": True}, {"fast": True}):
        assert not idles(Settings(**settings))


@pytest.mark.parametrize("cue_time", [2.0, 5.9])
def test_a_rated_passage_ends_in_the_attentive_pose(cue_time):
    composer, timing = lively(), replace(speech(6), ending=LISTEN)
    plan = composer.accompany(ROBOT.rest, [gesture("afraid_tremble", cue_time)], timing)
    np.testing.assert_allclose(plan.trajectory.positions[-1], composer.filler.attentive)
    assert path_of(plan.trajectory, "HipPitch")[-1] < -0.05


def test_a_sentence_runs_on_into_the_next_without_lowering_the_hands():
    first = talk(replace(speech(4, mark="?"), ending=RUN_ON))
    second = talk(speech(4, mark="?"), start=first.positions[-1])
    joined = np.concatenate([first.positions[200:], second.positions[:200]])
    elbows = [ROBOT.joints.index(f"{side}ElbowRoll") for side in "LR"]
    assert np.abs(joined - ROBOT.rest)[:, elbows].max(axis=1).min() > 0.5
    np.testing.assert_allclose(second.positions[-1], ROBOT.rest)


def test_own_motions_take_over_the_joints_that_they_move():
    def own(label, **keys):
        return replace(keyed(**keys), name=label, labels=(label,))

    motions = [
        own(TALKING, RShoulderPitch={0: -0.5, 1: -0.8, 2: -0.5}),
        own(IDLING, HeadPitch={0: 0.5}),
        own(LISTENING, HeadYaw={0: 0.7}),
    ]
    library = Library({motion.name: motion for motion in motions}, {})
    trajectory = talk(replace(speech(10), duration=20.0, ending=LISTEN), library=library)
    spoken, silent = np.arange(2, 9, 0.1), np.arange(13, 18, 0.1)
    assert at(trajectory, "RShoulderPitch", spoken).max() < -0.4
    assert np.ptp(at(trajectory, "HeadYaw", spoken)) > 0.15
    assert at(trajectory, "RShoulderPitch", silent).min() > 1
    np.testing.assert_allclose(at(trajectory, "HeadPitch", silent), 0.5, atol=0.02)
    assert path_of(trajectory, "HeadYaw")[-1] == pytest.approx(0.7)


def test_a_makers_animations_can_be_the_talking_movement(real_data, tmp_path, request):
    folder, robot = real_data / "motions" / "qianim", robot_named("pepper", request)
    names = sorted(load_library([str(folder)]).motions)[::20]
    (tmp_path / "talk.yaml").write_text(f"attach: {dict.fromkeys(names, TALKING)}")
    library = load_library([str(folder), str(tmp_path)])
    own, ours = (
        talk(speech(30), start=robot.rest, library=each, robot=robot) for each in (library, None)
    )
    assert_within_limits(own, robot)
    assert np.median(np.abs(own.positions - ours.positions).max(axis=1)) > 0.3
    assert measure_stillness([own], robot).longest <= 1.5


def test_a_dance_is_left_as_it_is_but_a_long_break_is_not():
    move = next(motion for motion in shipped_library().motions.values() if motion.beats)
    moves = [Gesture("", move, t, tuple(t + np.arange(9) / 2)) for t in (1.0, 5.0, 19.0)]
    plain, filled = (talk(Timing(23.0, pausable=False), *moves, liveliness=x) for x in (0, 0.7))
    change = np.abs(filled.positions - plain.positions).max(axis=1)
    assert not change[(plain.times < 8.9) | (plain.times > 19.1)].any()
    assert (
        measure_stillness([filled], ROBOT).longest < 1.5 < measure_stillness([plain], ROBOT).longest
    )


@pytest.mark.parametrize("seed", range(3))
def test_each_mood_has_its_own_posture_and_pace(seed):
    told = {mood: talk(speech(10, mood=mood), seed=seed) for mood in MANNERS}
    times = np.linspace(1.5, 8.5, 200)

    def ranked(measure):
        return sorted(told, key=lambda mood: measure(told[mood]))

    by_head = ranked(lambda trajectory: at(trajectory, "HeadPitch", times).mean())
    assert (by_head[0], by_head[-1]) == ("happy", "sad")
    by_lean = ranked(lambda trajectory: at(trajectory, "HipPitch", times).mean())
    assert (set(by_lean[:2]), by_lean[-1]) == ({"sad", "angry"}, "afraid")
    assert ranked(lambda trajectory: np.abs(trajectory.velocities).mean())[0] == "sad"
    by_gaze = ranked(lambda trajectory: at(trajectory, "HeadYaw", times).std())
    assert (set(by_gaze[:2]), by_gaze[-1]) == ({"sad", "angry"}, "afraid")


def test_a_mood_ends_with_its_clauses():
    plain = speech(12)
    sad = tuple(replace(clause, mood="sad") for clause in plain.clauses[:2])
    trajectory = talk(replace(plain, clauses=sad + plain.clauses[2:]))
    assert at(trajectory, "HeadPitch", 2.5) > 0.3
    assert at(trajectory, "HeadPitch", np.linspace(4.5, 11)).max() < 0.1
