"""Playing and stopping on the stand-in ros2_control robot, behind every kind of bad link."""

import itertools
from dataclasses import replace
from functools import partial

import numpy as np
import pytest
from support.robots import humanoid, robot_named
from support.virtual_show import VirtualShow, flailing, gesturing

from pref_learning.robot.trajectory import Trajectory

FASTEST = 1.5
"""Of the speed limit, for the command in any one cycle."""
WORST = {"delay": 0.15, "loss": 0.25}
BAD_LINKS = {
    "loss": {"loss": 0.25},
    "delay out only": {"delay": (0.15, 0.0)},
    "delay back only": {"delay": (0.0, 0.15), "skew": -0.4},
    "a delay that the clock hides": {"delay": 0.15, "skew": 0.15},
    "clock ahead": {**WORST, "skew": 0.4},
    "clock behind, Humble": {**WORST, "skew": -0.4, "release": "humble"},
    "loss of packets": {**WORST, "by_packet": True},
    "jitter": {**WORST, "jitter": 0.15},
    "poor servos": {**WORST, "state_period": 0.04, "noise": 0.001, "sag": 0.01, "lag": 0.1},
}
bad_links = pytest.mark.parametrize("link", BAD_LINKS.values(), ids=BAD_LINKS)
briefly = partial(flailing, seconds=2.5)


def stopped_after(seconds, **link):
    show = VirtualShow(seed=round(100 * seconds), **link).play().run(seconds)
    return show, show.stop()


@bad_links
def test_a_performance_completes_without_a_jump_and_on_time(link):
    show = VirtualShow(**link).play(briefly)
    assert show.finish().outcome == "completed"
    assert 0.9 < show.overspeed < 1.05
    wanted = show.trajectory.state_at(np.array(show.times)[:, None] - show.start + [-0.12, 0, 0.12])
    low, high = wanted[0].min(axis=1), wanted[0].max(axis=1)
    assert np.mean((low - 0.05 < show.commands) & (show.commands < high + 0.05)) > 0.95
    assert all(window.duration < 2 and not window.velocities[-1].any() for _, window in show.sent)


@pytest.mark.parametrize("seconds", [0.0, 0.35, 0.5, 0.63, 0.81, 1.24])
@pytest.mark.parametrize("skew", [0.0, 0.4, -0.4])
def test_on_a_good_link_a_stop_takes_a_fifth_of_a_second(seconds, skew):
    show, moment = stopped_after(seconds, skew=skew)
    assert show.run(0.8).rest_after(moment) <= 0.2
    assert show.overspeed < FASTEST


@bad_links
@pytest.mark.parametrize("seconds", [0.3, 0.77, 1.31])
def test_on_a_bad_link_a_stop_is_obeyed_and_reported_only_once_seen(link, seconds):
    show, moment = stopped_after(seconds, **link)
    result = show.finish()
    reported = show.now
    assert (result.outcome, result.is_still, show.control.is_stopping) == ("stopped", True, False)
    assert show.run(0.3).rest_after(moment) <= 0.45
    assert show.rest_after(moment, show.poses, speed=0.5) <= 0.6
    assert show.rest_after(reported, show.poses) == 0
    assert show.overspeed < FASTEST


@pytest.mark.parametrize(("name", "speed"), [("humanoid", 0.3), ("pepper", 1.0), ("g1", 1.0)])
def test_other_robots_and_speeds_get_the_same(request, name, speed):
    show, moment = stopped_after(1.0, robot=robot_named(name, request, speed), skew=0.4, **WORST)
    assert show.finish().is_still
    assert show.rest_after(moment) <= 0.45
    assert show.overspeed < FASTEST


def test_even_the_first_performance_is_sent_often_enough_for_a_link_that_loses_packets():
    show = VirtualShow(seed=5, by_packet=True, **WORST).play(partial(flailing, seconds=0.5))
    assert show.link.copies == 4
    assert show.finish().outcome == "completed"
    assert show.overspeed < FASTEST


def test_a_slow_first_message_does_not_slow_the_stops():
    show = VirtualShow(delay=(0.1, 0.0)).run(0.8)
    show.control.prepare(show.now)
    show.out.delay = 0.0
    moment = show.play(briefly).run(0.8).stop()
    assert show.run(0.5).rest_after(moment) <= 0.2


def test_a_stop_is_obeyed_when_a_long_delay_has_come_unseen():
    show = VirtualShow().play().run(0.5)
    show.out.delay = 0.2
    moment = show.run(0.4).stop()
    assert show.run(1).rest_after(moment) <= 0.6
    assert show.overspeed < FASTEST


@pytest.mark.parametrize("seconds", [0.11, 0.17, 0.25])
def test_a_stop_allows_for_a_delay_that_has_only_just_come(seconds):
    show = VirtualShow().play(briefly).run(0.6)
    show.out.delay = show.back.delay = 0.15
    moment = show.run(seconds).stop()
    assert show.run(0.7).rest_after(moment) <= 0.6
    assert show.overspeed < FASTEST


def test_a_brake_that_a_stall_has_made_late_is_cut_again():
    show = VirtualShow().play().run(0.8)
    asked, windows = show.now, len(show.sent)
    show.is_stalled = True
    show.run(0.45).is_stalled = False
    show.control.halt("stopped", "asked to", asked)
    assert len(show.sent) == windows
    assert show.run(1).rest_after(asked + 0.45) <= 0.6
    assert show.overspeed < FASTEST


@pytest.mark.parametrize("link", [{}, {"delay": 0.15}], ids=["good", "slow"])
@pytest.mark.parametrize("sent_before", range(8))
def test_a_stall_at_any_point_in_sending_the_brakes_leaves_no_controller_out(link, sent_before):
    """Four spares and four brakes are to go. The process stalls for 0.3 s after some of them."""
    show = VirtualShow(**link).play(briefly).run(0.8)
    send, count = show.link.send, itertools.count()

    def stalling_send(*given, **options):
        if next(count) == sent_before:
            show.is_stalled = True
            show.run(0.3).is_stalled = False
        return send(*given, **options)

    show.link.send = stalling_send
    resumed = show.stop()
    assert show.run(1.5).rest_after(resumed) <= 0.55
    assert show.overspeed < FASTEST


def test_a_brake_that_just_misses_its_deadline_costs_only_a_tick(monkeypatch):
    show = VirtualShow().play(briefly).run(0.8)
    send, count = show.link.send, itertools.count()
    spares = len(show.robot.controllers)
    with monkeypatch.context() as patch:
        patch.setattr(show.link, "send", lambda *a, **k: next(count) < spares and send(*a, **k))
        moment = show.stop()
    assert show.run(0.7).rest_after(moment) <= 0.25
    assert show.overspeed < FASTEST


@pytest.mark.parametrize("delay", [0.07, 0.12, 0.2, 0.35, 0.45])
@pytest.mark.parametrize("seconds", [0.2, 0.47, 0.73])
def test_controllers_that_report_show_a_delay_of_the_commands_alone(delay, seconds):
    show = VirtualShow(with_state=True).play(briefly).run(0.6)
    show.out.delay = delay
    moment = show.run(max(seconds, delay + 0.1)).stop()
    assert show.run(1.2).rest_after(moment) <= max(delay, 0.3) + 0.3
    assert show.overspeed < FASTEST


@pytest.mark.parametrize("delay", [0.06, 0.105, 0.3, 0.4, 0.65])
@pytest.mark.parametrize("seconds", [0.2, 0.33])
def test_no_brake_is_sent_into_a_delay_whose_length_is_not_yet_known(delay, seconds):
    show = VirtualShow(with_state=True, seed=round(100 * seconds)).play(briefly).run(0.6)
    show.out.delay = delay
    moment = show.run(seconds).stop()
    assert show.run(1.6).rest_after(moment) <= 2 * delay + 0.2
    assert show.overspeed < 1.05


@pytest.mark.parametrize("with_state", [False, True])
@pytest.mark.parametrize("delay", [0.05, 0.06, 0.07, 0.08, 0.09, 0.38, 0.39, 0.4, 0.41])
def test_at_the_default_speed_a_brake_may_be_late_by_any_time(with_state, delay):
    """The delay begins with the stop. It brings the brake, or the spare, as that is slowing."""
    show = VirtualShow(with_state=with_state, robot=humanoid(0.3)).play(briefly).run(0.6)
    show.out.delay = delay
    show.stop()
    steps = np.abs(np.diff(show.run(0.6).commands, axis=0))
    assert (steps < FASTEST * 0.01 * humanoid().max_speed).all()


def test_a_controller_that_never_set_off_is_sent_no_brake():
    show = VirtualShow(delay=0.15, seed=98, with_state=True)
    assert not show.prepare()
    show.out.is_cut = True
    show.begin(briefly).cut(0.98, wires=["out"])
    assert show.finish().outcome == "failed"
    assert np.ptp(show.commands, axis=0).max() < 0.05


@pytest.mark.parametrize("seconds", [1.0, 1.8, 2.2, 2.6])
def test_windows_that_are_held_back_and_then_delivered_are_still_right_or_have_expired(seconds):
    show = VirtualShow(with_state=True).play().run(0.8)
    for left in np.arange(seconds, -0.005, -0.01):
        show.out.delay = left
        show.run(0.01)
    assert show.run(0.5).overspeed < FASTEST


def test_a_controller_that_missed_every_brake_is_braked_again():
    show = VirtualShow(with_state=True).play().run(0.8)
    show.out.is_cut = True
    moment = show.stop()
    show.cut(0.45, wires=["out"])
    assert show.run(1.2).rest_after(moment) < 0.85
    assert show.overspeed < 1.05


@pytest.mark.parametrize("link", [{}, {"delay": 0.15}], ids=["good", "slow"])
@pytest.mark.parametrize("after", [0.0, 0.7])
@pytest.mark.parametrize("seconds", [0.6, 1.0, 1.2, 1.35, 1.5, 1.7])
def test_controllers_that_report_do_not_jump_when_lost_commands_return(link, after, seconds):
    show = VirtualShow(with_state=True, **link)
    assert not show.prepare()
    show.out.is_cut = not after
    show.begin(briefly).run(after).cut(seconds, wires=["out"])
    show.finish()
    assert show.run(0.3).overspeed < FASTEST


@bad_links
def test_reports_over_a_bad_link_halt_nothing(link):
    assert VirtualShow(with_state=True, **link).play(briefly).finish().outcome == "completed"


@pytest.mark.parametrize("seconds", [0.1, 0.2, 0.25, 0.3, 0.4, 0.5, 0.6])
def test_a_stop_is_obeyed_before_the_first_window_is_reported(seconds):
    show, moment = stopped_after(seconds, with_state=True, delay=0.15)
    assert show.run(1.5).rest_after(moment) <= 0.45
    assert show.overspeed < FASTEST


def test_reports_do_not_slow_a_stop_on_a_good_link():
    show, moment = stopped_after(0.81, with_state=True)
    assert show.run(0.8).rest_after(moment) <= 0.2


@pytest.mark.parametrize("link", [{}, {"delay": 0.15}], ids=["good", "slow"])
def test_a_robot_that_set_off_as_the_link_dropped_is_braked_once_it_is_seen_to_move(link):
    show = VirtualShow(**link).play(briefly).run(0.05)
    show.cut(0.45, wires=["back"])
    show.run(1, until=lambda: show.control.halted)
    halted = show.now
    assert "about to move" in show.finish().message or "have stopped" in show.control.result.message
    assert np.ptp(show.poses, axis=0).max() > 0.3
    assert show.rest_after(halted) < 0.7
    assert show.overspeed < FASTEST


def test_a_robot_that_missed_every_brake_is_not_called_still_between_gestures():
    show = VirtualShow().play(gesturing)
    show.run(3, until=lambda: show.now > show.start - 0.05)
    show.out.is_cut = True
    show.stop()
    assert show.finish().is_still
    reported = show.now
    assert show.run(2).rest_after(reported, show.poses) == 0
    assert np.ptp(show.poses, axis=0).max() > 0.3


@pytest.mark.parametrize("link", [{}, {**WORST, "skew": 0.4}], ids=["good", "bad"])
@pytest.mark.parametrize("after", [0.0, 0.2, 1.0])
@pytest.mark.parametrize("seconds", [0.3, 0.45, 0.7, 1.3, 1.7, 3.0])
def test_a_blackout_ends_in_rest_and_its_end_brings_no_jump(link, after, seconds):
    show = VirtualShow(**link)
    assert not show.prepare()
    show.out.is_cut = show.back.is_cut = not after
    show.begin(briefly).run(after)
    began = show.cut(seconds)
    result = show.finish()
    assert show.run(0.3).overspeed < FASTEST
    if seconds > 0.5 or result.outcome != "completed":
        assert (result.outcome, result.needs_operator) == ("failed", False)
        assert "joint states have stopped" in result.message or "dropped" in result.message
        assert seconds < 0.5 or show.rest_after(began, show.poses, speed=0.2) < 2


def test_a_robot_that_cannot_be_seen_is_not_said_to_be_still():
    show = VirtualShow().play().run(1)
    show.back.is_cut = True
    assert not show.finish().is_still
    assert show.control.is_stopping
    show.back.is_cut = False
    assert not show.run(0.5).control.is_stopping
    assert not show.prepare()


@pytest.mark.parametrize("seconds", [1.6, 1.8, 2.5])
@pytest.mark.parametrize("with_state", [False, True])
def test_a_robot_that_ran_out_of_commands_has_not_performed(seconds, with_state):
    show = VirtualShow(with_state=with_state).play().run(0.7)
    show.cut(seconds, wires=["out"])
    assert show.finish().outcome == "failed"
    if with_state or seconds > 2:
        assert show.overspeed < FASTEST


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ({"delay": 0.3}, "delay is too long"),
        ({"delay": (0.7, 0.0)}, "delay is too long"),
        ({"delay": (1.5, 0.0)}, "delays its messages"),
        ({"delay": 0.8}, "network's delay"),
        ({"loss": 0.7, "state_period": 0.01}, "loses too many"),
        ({"skew": 0.7}, "synchronise the clocks"),
        ({"skew": -0.6}, "synchronise the clocks"),
        ({"skew": -0.8}, "synchronise the clocks"),
        ({"skew": -1.8e9 + 5}, "--use-sim-time"),
    ],
)
def test_beyond_the_bounds_nothing_plays_and_the_cause_is_named(link, cause):
    show = VirtualShow(**link).run(2)
    assert cause in show.prepare()
    assert np.ptp(show.poses, axis=0).max() < 0.1


def test_the_return_of_a_slow_nudge_does_not_pass_for_a_quick_answer():
    show = VirtualShow(delay=(0.6, 0.15), lag=0.0).run(0.8)
    # A twitch, which makes the first nudge seem to be noise.
    show.joint_states.readings[-4].positions[:] += 0.01
    show.control.prepare(show.now)
    assert "delay is too long" in show.run(3.5).control.problem
    assert show.link.round_trip > 0.7


def test_a_delay_that_grows_too_long_halts_and_clears_when_it_has_gone():
    show = VirtualShow().play(partial(flailing, seconds=6)).run(0.6)
    show.out.delay = show.back.delay = 0.35
    assert "delay is too long" in show.finish().message
    assert show.overspeed < FASTEST
    show.out.delay = show.back.delay = 0.0
    assert not show.run(1).prepare()


@pytest.mark.parametrize("link", [{}, BAD_LINKS["poor servos"]], ids=["good", "bad"])
def test_an_inactive_controller_is_named_before_anything_plays(link):
    show = VirtualShow(**link)
    show.hardware.controllers["torso_controller"].is_active = False
    assert show.prepare().startswith("no response from torso_controller: the controller is inact")
    show.hardware.controllers["torso_controller"].is_active = True
    assert show.play(briefly).finish().outcome == "completed"


def test_a_controller_that_goes_inactive_is_noticed_even_in_a_slight_sway():
    def swaying(robot, pose):
        rows = np.tile(pose, (5, 1))
        rows[1::2, robot.joints.index("HipRoll")] += 0.1
        return Trajectory(robot.joints, np.arange(5.0), rows, 0 * rows)

    show = VirtualShow(**WORST).play(swaying)
    show.hardware.controllers["torso_controller"].is_active = False
    result = show.finish()
    assert (result.outcome, result.needs_operator) == ("failed", True)
    assert "torso_controller" in result.message


@pytest.mark.parametrize("link", [{}, WORST], ids=["good", "bad"])
def test_a_blocked_joint_is_let_go_where_it_is(link):
    show = VirtualShow(**link).play(gesturing).run(0.4)
    show.hardware.blocked[show.robot.joints.index("RShoulderPitch")] = True
    result = show.finish()
    assert (result.needs_operator, result.is_still) == (True, True)
    assert "not following" in result.message
    np.testing.assert_allclose(show.commands[-1], show.poses[-1], atol=0.01)
    speeds = np.abs(np.diff(show.poses, axis=0)) / 0.01
    assert (speeds <= show.robot.max_speed).all()


def test_a_sliding_joint_is_nudged_and_judged_in_metres():
    model = humanoid().model
    lift = replace(model.joints["HipPitch"], kind="prismatic")
    robot = replace(humanoid(), model=replace(model, joints={**model.joints, "HipPitch": lift}))

    def lifting(robot, pose):
        rows = np.tile(pose, (4, 1))
        rows[1:, -1] += 0.08
        rows[1::2, -2] += 0.2
        return Trajectory(robot.joints, np.arange(4.0), rows, 0 * rows)

    show = VirtualShow(robot=robot).play(lifting)
    assert 0 < np.ptp(show.poses, axis=0)[-1] <= 0.001
    show.hardware.blocked[-1] = True
    assert " m from its target" in show.finish().message


def test_speed_scaling_shows_in_the_controllers_state():
    show = VirtualShow(with_state=True).play()
    show.hardware.controllers["head_controller"].speed_scaling = 0.5
    assert "head_controller left the plan" in show.finish().message


def test_held_joints_do_not_creep_and_others_do_not_dip():
    held = np.array([joint.startswith("Hip") for joint in humanoid().joints])
    show = VirtualShow(robot=replace(humanoid(), held=held), sag=0.02)
    ends = []
    for number in range(4):
        show.play(partial(flailing, seconds=0.3))
        if number == 2:
            show.run(0.5).stop()
        show.finish()
        ends.append(show.commands[-1])
        if number == 0:
            assert np.array_equal(show.run(0.5).control.pose, show.commands[-1])
    assert np.ptp(np.array(ends)[:, held], axis=0).max() < 1e-9


def test_a_robot_that_someone_has_moved_starts_from_where_it_is():
    show = VirtualShow().play(partial(flailing, seconds=0.3))
    show.finish()
    show.run(0.5).hardware.positions[0] -= 0.06
    show.hardware.blocked[0] = True
    assert show.run(0.1).control.pose[0] == pytest.approx(show.poses[-1][0])


@pytest.mark.parametrize("seconds", [0.4, 0.9, 1.2, 1.5])
def test_a_stalled_executor_does_not_make_the_robot_jump(seconds):
    show = VirtualShow(**WORST).play(briefly).run(1)
    show.is_stalled = True
    show.run(seconds).is_stalled = False
    result = show.finish()
    assert result.outcome == "completed" if seconds < 0.5 else "fell behind" in result.message
    assert show.overspeed < FASTEST


def test_nothing_is_sent_to_a_robot_that_has_moved_on_another_clock_or_beyond_the_limits():
    show = VirtualShow()
    assert not show.prepare()
    show.sent.clear()
    rows = np.tile(show.control.pose, (3, 1))
    rows[1:, 0] = 1.5
    too_fast = Trajectory(show.robot.joints, np.array([0, 0.1, 1]), rows, 0 * rows)
    elsewhere = flailing(show.robot, show.control.pose + 0.2 * (np.arange(16) == 0), 0.2)
    for trajectory, lead, cause in (
        (elsewhere, 0.4, "moved after planning"),
        (too_fast, 60, "clock differs"),
        (too_fast, 0.4, "unsafe"),
    ):
        show.control.play(trajectory, show.now + lead, show.now)
        assert cause in show.run(0.5).control.result.message
    assert not show.sent


def test_braking_that_fails_its_check_is_not_sent_and_is_reported(monkeypatch):
    show = VirtualShow().play().run(1)
    rows = np.tile(show.robot.rest + 9.0, (2, 1))
    too_far = Trajectory(show.robot.joints, np.array([0.0, 0.1]), rows, 0 * rows)
    monkeypatch.setattr("pref_learning.control.streamer.window", lambda *_: too_far)
    windows, moment = len(show.sent), show.stop()
    assert show.finish().message.startswith("asked to; braking failed its check")
    assert len(show.sent) == windows
    assert 1 < show.rest_after(moment) < 2
