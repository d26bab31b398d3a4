import numpy as np
import pytest
from support.robots import humanoid, keyed, path_of

from pref_learning.errors import InputError
from pref_learning.planning.clips import HURRY
from pref_learning.planning.composer import Composer
from pref_learning.planning.plan import Gesture
from pref_learning.planning.requests import NarrationPause, Timing

TURN = keyed(stroke=0.6, HeadYaw={0: 0.2, 0.6: 0.8, 1.2: 0.2})
NOD = keyed(stroke=0.6, HeadPitch={0: -0.1, 0.6: 0.4, 1.2: -0.1})
LONG = keyed(stroke=4, HeadYaw={0: 0, 4: 1, 7: -1, 10: 0})
FOREIGN = keyed(tail_joint={0: 0, 1: 1})


def compose(*gestures, duration=8.0, pausable=True, robot=None):
    robot = robot or humanoid()
    return Composer(robot).compose(robot.rest, gestures, duration, pausable)


def at(time, motion=TURN, **options):
    return Gesture("label", motion, time, **options)


def peak(plan, joint):
    path = path_of(plan.trajectory, joint)
    return plan.trajectory.times[path.argmax()], path.max()


def test_a_stroke_lands_on_its_cue_at_full_size():
    plan = compose(at(2.34))
    assert peak(plan, "HeadYaw") == pytest.approx((2.34, 0.8), abs=0.005)
    assert (plan.pauses, plan.dropped, plan.strokes[0].tempo) == ((), (), 1.0)


def test_the_robot_rests_between_gestures_and_after_them_when_there_is_time():
    trajectory = compose(at(1.5), at(7.0, NOD), duration=10).trajectory
    for time in (4.5, 10):
        np.testing.assert_allclose(trajectory.state_at(time)[0], humanoid().rest, atol=1e-12)


def test_close_gestures_run_into_each_other_without_a_rest():
    trajectory = compose(at(1.5), at(3.2)).trajectory
    assert path_of(trajectory, "HeadYaw")[150:320].min() > 0.19


def test_crowded_gestures_are_hurried_before_the_narration_is_paused():
    plan = compose(at(2.0), at(3.2, NOD))
    assert plan.pauses == ()
    assert all(1 < stroke.tempo < HURRY for stroke in plan.strokes)
    assert peak(plan, "HeadYaw") == pytest.approx((2.0, 0.8), abs=0.005)
    assert peak(plan, "HeadPitch") == pytest.approx((3.2, 0.4), abs=0.005)


def test_the_narration_pauses_before_a_word_that_comes_too_soon():
    plan = compose(at(2.0), at(2.6, NOD))
    (pause,) = plan.pauses
    assert pause.at == 2.6
    assert peak(plan, "HeadPitch")[0] == pytest.approx(2.6 + pause.duration, abs=0.006)
    assert [stroke.tempo for stroke in plan.strokes] == pytest.approx([HURRY, HURRY])


def test_the_cue_between_two_others_is_the_one_dropped_when_nothing_can_pause():
    plan = compose(at(2.0), at(2.7, NOD), at(3.4), pausable=False)
    assert (plan.dropped, plan.pauses) == ((1,), ())


def test_an_essential_gesture_outweighs_both_its_neighbours():
    plan = compose(at(2.2), at(2.7, NOD, essential=True), at(3.2), pausable=False)
    assert plan.dropped == (0, 2)


@pytest.mark.parametrize("winner", [0, 1])
def test_the_cue_that_matters_least_is_the_one_dropped(winner):
    ranks = [0.8 if place == winner else 0.4 for place in range(2)]
    pair = at(2.0, importance=ranks[0]), at(2.1, NOD, importance=ranks[1])
    assert compose(*pair, pausable=False).served == (winner,)


def test_a_crowded_gesture_is_cut_and_then_made_smaller_before_it_is_dropped():
    left = keyed(stroke=0.6, HeadYaw={0: 0.5, 0.6: 1.5, 1.0: 1.4, 1.8: 0.5})
    right = keyed(stroke=0.6, HeadYaw={0: -0.5, 0.6: -1.5, 1.0: -1.4, 1.8: -0.5})
    sizes = []
    for gap in np.arange(1.5, 0.5, -0.02):
        plan = compose(at(2.0, left), at(2.0 + gap, right), pausable=False)
        sizes.append(min(each.size for each in plan.strokes) if not plan.dropped else 0)
        for stroke in plan.strokes:
            yaw = plan.trajectory.state_at(stroke.time)[0][humanoid().joints.index("HeadYaw")]
            assert abs(yaw) == pytest.approx(1.5 * stroke.size, abs=0.02)
    assert sizes == sorted(sizes, reverse=True)
    assert set(sizes) == {1, 0.85, 0.7, 0}


def test_a_gesture_that_is_cut_keeps_its_wind_up():
    fall = keyed(stroke=1.0, HeadYaw={0: 0.1, 0.6: 1.2, 1.0: 0.2})
    plan = Composer(humanoid()).accompany(humanoid().rest, [at(0.7, fall)], Timing(3, allowance=0))
    assert plan.pauses == ()
    assert peak(plan, "HeadYaw")[1] == pytest.approx(1.2 * plan.strokes[0].size, abs=0.02)


def test_two_cues_on_one_word_cannot_be_parted_by_a_pause():
    assert len(compose(at(2.0), at(2.0, NOD)).dropped) == 1


def test_a_first_word_gets_a_lead_in_even_in_a_recording():
    plan = compose(at(0.0), pausable=False)
    assert plan.pauses == (NarrationPause(0.0, plan.strokes[0].time),)
    assert peak(plan, "HeadYaw")[0] == pytest.approx(plan.strokes[0].time, abs=0.006)


def test_a_last_gesture_outlasts_the_narration_by_no_more_than_itself():
    trajectory = compose(at(3.0), duration=3.0).trajectory
    assert trajectory.duration == pytest.approx(3 + 0.6 / HURRY, abs=0.03)


def test_size_scales_about_rest_and_leaves_the_hands_alone():
    motion = keyed(stroke=1, LShoulderPitch={0: 1.0, 1: 0.0, 2: 1.0}, LHand={0: 0.9})
    pose = dict(
        zip(
            humanoid().joints,
            compose(at(3, motion, size=0.5)).trajectory.positions[300],
            strict=True,
        )
    )
    assert pose["LShoulderPitch"] == pytest.approx(np.radians(85) / 2, abs=0.002)
    assert pose["LHand"] == pytest.approx(0.9)


def test_tempo_and_the_speed_setting_slow_a_gesture_alike():
    def top_speed(tempo, speed):
        turn = keyed(stroke=0.6, HeadYaw={0: 0, 0.6: 0.8, 1.2: 0})
        plan = compose(at(4, turn, tempo=tempo), robot=humanoid(speed))
        return np.abs(plan.trajectory.velocities).max()

    assert top_speed(0.5, 1) == pytest.approx(0.5 * top_speed(1, 1), rel=0.01)
    assert top_speed(1, 0.3) == pytest.approx(0.3 * top_speed(1, 1), rel=0.01)


@pytest.mark.parametrize("tempo", [0.7, 1.0, 1.2])
@pytest.mark.parametrize("pausable", [True, False])
def test_a_chosen_tempo_is_played_however_short_the_time_is(tempo, pausable):
    crowded = [at(time, tempo=tempo) for time in (0.1, 1.0, 1.9, 2.8)]
    plan = compose(*crowded, duration=3, pausable=pausable)
    assert len(plan.strokes) > 1
    assert [each.tempo for each in plan.strokes] == pytest.approx([tempo] * len(plan.strokes))
    for stroke in plan.strokes:
        own = np.linspace(0, 1.2, 25)
        poses, _ = plan.trajectory.state_at(stroke.time + (own - 0.6) / tempo)
        found = poses[:, humanoid().joints.index("HeadYaw")]
        np.testing.assert_allclose(found, TURN.sample(own)[:, 0], atol=0.01)


def test_a_motion_too_quick_for_the_robot_is_slowed_and_not_flattened():
    plan = compose(at(3, keyed(stroke=0.2, HeadYaw={0: -1, 0.2: 1, 0.4: -1})))
    assert plan.strokes[0].tempo < 0.5
    assert peak(plan, "HeadYaw") == pytest.approx((3.0, 1.0), abs=0.05)


def test_a_single_pose_is_reached_on_the_word_and_held():
    path = path_of(compose(at(2, keyed(stroke=3, HeadYaw={3: 1.0}))).trajectory, "HeadYaw")
    assert path[180] < 0.9
    np.testing.assert_allclose(path[200:230], 1.0, atol=1e-3)


def test_a_short_sentence_waits_for_a_ten_second_motion_only_if_it_is_marked():
    assert compose(at(1, LONG), duration=2).dropped == (0,)
    plan = compose(at(1, LONG, essential=True), duration=2)
    path = path_of(plan.trajectory, "HeadYaw")
    assert (path.min(), path.max()) == pytest.approx((-1, 1), abs=0.001)


def test_stillness_at_the_ends_of_a_motion_costs_no_time():
    padded = keyed(stroke=5.6, HeadYaw={0: 0.2, 5: 0.2, 5.6: 0.8, 6.2: 0.2, 12: 0.2})
    plan = compose(at(2, padded), duration=3)
    assert (plan.pauses, plan.trajectory.duration) == ((), 3)


@pytest.mark.parametrize(("pausable", "alone"), [(True, [0]), (False, [])])
def test_only_motions_that_fit_the_time_and_the_robot_are_offered(pausable, alone):
    slots = [[at(1, LONG), at(1), at(1, FOREIGN)], [at(1, LONG)], [at(1, FOREIGN)]]
    composer = Composer(humanoid())
    assert composer.fitting(slots, 2.0, pausable) == [[1], alone, []]
    assert composer.fitting([[at(5, LONG), at(5)]], 12.0, pausable) == [[0, 1]]


def test_a_motion_with_none_of_the_robots_joints_is_dropped():
    assert compose(at(1, FOREIGN), at(4)).dropped == (0,)


def test_with_no_gestures_the_robot_goes_to_rest_for_the_passage():
    robot = humanoid()
    trajectory = Composer(robot).compose(robot.upper, [], 5.0, True).trajectory
    assert trajectory.duration == 5
    np.testing.assert_allclose(trajectory.positions[-1], robot.rest, atol=1e-12)


def test_travel_is_a_straight_line_with_no_overshoot():
    robot = humanoid()
    start = robot.rest + 0.3
    progress = (start - Composer(robot).move_to_rest(start).positions) / 0.3
    assert np.ptp(progress, axis=1).max() < 1e-9
    assert (np.diff(progress[:, 0]) >= -1e-12).all()
    assert progress[-1] == pytest.approx(1)


def test_a_gesture_alone_is_unhurried_and_ends_at_rest():
    robot = humanoid()
    plan = Composer(robot).perform(robot.rest, at(0, tempo=0.8))
    assert plan.strokes[0].tempo == 0.8
    assert peak(plan, "HeadYaw")[0] == pytest.approx(plan.strokes[0].time, abs=0.006)
    np.testing.assert_allclose(plan.trajectory.positions[-1], robot.rest, atol=1e-12)


def test_what_a_composer_planned_before_does_not_change_its_plans():
    composer, rest = Composer(humanoid()), humanoid().rest
    composer.compose(rest, [at(1, size=0.6, tempo=1.3), at(1.5)], 3, True)
    again = composer.compose(rest, [at(2)], 8.0, True)
    np.testing.assert_array_equal(again.trajectory.positions, compose(at(2)).trajectory.positions)


def test_many_cues_inside_a_long_motion_do_not_hide_what_came_before_it():
    crowd = [at(4 + place / 100, LONG) for place in range(40)]
    plan = compose(at(1, NOD), *crowd, at(4.5), pausable=False)
    assert plan.served == (0, 41)


@pytest.mark.parametrize(
    "gesture", [at(np.nan), at(-1), at(1, tempo=0), at(1, size=np.inf), at(1, beats=(1, 1, 2))]
)
def test_impossible_cues_are_refused(gesture):
    with pytest.raises(InputError, match="label"):
        compose(gesture)


def test_a_start_pose_must_be_whole():
    with pytest.raises(InputError, match="HeadYaw"):
        Composer(humanoid()).move_to_rest(np.full(16, np.nan))


@pytest.mark.parametrize("tempo", [None, 0.5, 1.5])
@pytest.mark.parametrize("stroke", [0.0, 0.3, 0.6, 1.2])
def test_a_hold_keeps_the_pose_of_the_stroke_for_its_seconds_at_any_tempo(stroke, tempo):
    motion = keyed(stroke=stroke, HeadYaw={0: 0.2, 0.6: 0.8, 1.2: 0.3})
    plan = compose(at(3.0, motion, hold=2.5, tempo=tempo, essential=True), duration=12)
    path = path_of(plan.trajectory, "HeadYaw")
    np.testing.assert_allclose(path[300:550], motion.sample([stroke])[0, 0], atol=0.005)
    assert path[900] < 0.31
    assert plan.strokes[0].tempo == (tempo or 1.0)
