import numpy as np
import pytest
from scipy.signal import find_peaks
from support.robots import ROBOTS, assert_within_limits, humanoid, keyed, path_of, robot_named

from pref_learning.motion.library import load_library
from pref_learning.planning.composer import Composer
from pref_learning.planning.plan import Gesture

SHAKE = keyed(beats=2, HeadYaw={0: 0.5, 1: -0.5, 2: 0.5})


def dance(moves, beats, robot=None, length=8):
    robot = robot or humanoid()
    gestures = [
        Gesture("mood", moves[place % len(moves)], beats[first], tuple(beats[first:][: length + 1]))
        for place, first in enumerate(range(0, len(beats) - length, length))
    ]
    return Composer(robot).compose(robot.rest, gestures, beats[-1], False)


def steady(beats_per_minute, count=17):
    return 2 + np.arange(count) * 60 / beats_per_minute


def turning_points(plan):
    path = path_of(plan.trajectory, "HeadYaw")
    return plan.trajectory.times[find_peaks(np.abs(path), height=0.3)[0]]


def test_accents_follow_a_changing_tempo_for_five_minutes():
    beats = 2 + np.cumsum(np.linspace(0.7, 0.45, 521))
    assert beats[-1] > 300
    np.testing.assert_allclose(turning_points(dance([SHAKE], beats)), beats[:-1], atol=0.015)


@pytest.mark.parametrize(
    ("beats_per_minute", "tempo", "narrowed"), [(150, 1, False), (190, 1, True), (260, 0.5, False)]
)
def test_quick_music_narrows_the_swing_and_then_halves_the_time(beats_per_minute, tempo, narrowed):
    beats = steady(beats_per_minute)
    plan = dance([SHAKE], beats, length=16)
    assert (plan.strokes[0].tempo, plan.strokes[0].size < 1) == (tempo, narrowed)
    accents = beats[:: round(1 / tempo)]
    np.testing.assert_allclose(turning_points(plan), accents[:-1], atol=0.015)


def test_a_move_that_sweeps_through_its_last_beat_ends_on_the_one_before():
    sweep = keyed(beats=4, HeadYaw={0: 1.4, 2: -1.4, 4: 1.4})
    plan = dance([sweep], steady(120, 8), length=7)
    assert (plan.strokes[0].tempo, plan.strokes[0].size) == (1, 1)
    assert plan.trajectory.state_at(5.0)[0][0] == pytest.approx(-1.4, abs=0.005)


def test_the_speed_setting_slows_a_dance_and_keeps_it_on_the_beat():
    plan = dance([SHAKE], steady(120), humanoid(0.3), length=16)
    lead_in = sum(pause.duration for pause in plan.pauses)
    assert plan.strokes[0].tempo == 0.25
    np.testing.assert_allclose(turning_points(plan)[:4] - lead_in, [2, 4, 6, 8], atol=0.015)


def test_a_far_move_is_reached_on_its_first_beat_by_leaving_earlier():
    raised = keyed(beats=2, LShoulderPitch={0: -1.5, 1: -1.2, 2: -1.5})
    beats = steady(150)
    plan = dance([SHAKE, raised], beats)
    path = path_of(plan.trajectory, "LShoulderPitch")
    assert plan.dropped == ()
    assert plan.trajectory.times[np.argmax(path < path[0] - 1e-4)] == pytest.approx(
        beats[6], abs=0.02
    )
    assert path[round(100 * beats[8])] == pytest.approx(-1.5, abs=0.005)


def test_music_that_starts_on_its_first_beat_waits_for_the_robot():
    plan = dance([SHAKE], steady(120) - 2)
    (pause,) = plan.pauses
    assert pause.at == 0
    assert turning_points(plan)[1] == pytest.approx(pause.duration + 0.5, abs=0.015)


def test_a_motion_written_in_seconds_puts_its_stroke_on_a_beat():
    turn = keyed(stroke=0.7, HeadYaw={0: 0, 0.7: 0.8, 1.4: 0})
    np.testing.assert_allclose(turning_points(dance([turn], steady(120))), [3, 7], atol=0.011)


def test_a_move_too_quick_for_all_of_its_beats_does_not_fit():
    gesture = Gesture("mood", SHAKE, 2.0, (2.0, 2.1, 2.2))
    assert Composer(humanoid()).fitting([[gesture]], 5.0, False) == [[]]


@pytest.mark.parametrize("name", ROBOTS)
def test_shipped_moves_keep_the_beat_and_the_limits_from_60_to_180(name, request):
    robot = robot_named(name, request)
    moves = [motion for motion in load_library([]).motions.values() if motion.beats]
    for beats_per_minute in (60, 125, 180):
        beats = steady(beats_per_minute, 8 * len(moves) + 1)
        plan = dance(moves, beats, robot)
        assert_within_limits(plan.trajectory, robot)
        assert len(plan.strokes) >= 0.9 * len(moves)
        speed = np.linalg.norm(plan.trajectory.velocities, axis=1)
        accents = plan.trajectory.times[find_peaks(-speed, prominence=0.2)[0]]
        assert len(accents) > 2 * len(moves)
        assert np.mean(np.abs(accents[:, None] - beats).min(axis=1) <= 0.05) >= 0.9
