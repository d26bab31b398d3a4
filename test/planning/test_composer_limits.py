"""Whatever is asked for, from whatever pose, no limit is passed and no controller would object."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from support.robots import ROBOTS, assert_within_limits, robot_named

from pref_learning.motion.formats.contents import IDLING, LISTENING, TALKING
from pref_learning.motion.library import Library, load_library
from pref_learning.motion.motion import Curve, Motion
from pref_learning.planning.composer import Composer
from pref_learning.planning.plan import Gesture
from pref_learning.planning.requests import LISTEN, RUN_ON, Clause, Timing
from pref_learning.robot.collision.clearance import clearance_of
from pref_learning.robot.layout import REST
from pref_learning.robot.safety import check_trajectory
from pref_learning.robot.windows import braking, window

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def shipped():
    return list(load_library([]).motions.values())


def wild_motion(rng, robot):
    """Jumps, corners, overshoot and ends in mid-flight, in our joints or the robot's."""
    names = list(REST if rng.random() < 0.5 else robot.model.joints)
    curves = []
    for joint in rng.choice(names, rng.integers(1, 7), replace=False):
        times = np.cumsum(rng.choice([0.003, 0.1, 0.5, 1.0], rng.integers(1, 6)))
        handles = rng.uniform(0, 0.4, (len(times), 4)) * [-1, 2, 1, 2] - [0, 0.4, 0, 0.4]
        values = rng.normal(0, rng.choice([0.1, 2.0]), len(times))
        curves.append(Curve(str(joint), times, values, handles if rng.random() < 0.5 else None))
    return Motion("wild", (), tuple(curves), rng.uniform(0, 2), rng.choice([0.0, 0.0, 1.5, 4.0]))


def random_gestures(rng, motions, robot):
    gestures, time = [], 0.0
    for _ in range(rng.integers(0, 7)):
        motion = wild_motion(rng, robot) if rng.random() < 0.3 else rng.choice(motions)
        time += rng.choice([0.0, rng.uniform(0, 0.5), rng.uniform(0, 4)])
        beats = ()
        if rng.random() < (0.8 if motion.beats else 0.1):
            periods = rng.uniform(0.3, 1.0) * rng.uniform(0.9, 1.1, rng.integers(1, 9))
            beats = (time, *(time + np.cumsum(periods)))
        size, tempo = rng.uniform(0.5, 1.3, 2) if rng.random() < 0.5 else (1.0, 1.0)
        is_marked = rng.random() < 0.15
        hold = rng.choice([0.0, 0.7]) if is_marked else 0.0
        tempo = None if tempo == 1 else tempo
        gestures.append(Gesture("label", motion, time, beats, size, tempo, is_marked, hold))
        time = rng.choice([time, max((time, *beats))])
    rng.shuffle(gestures)
    return gestures, time + rng.uniform(0, 3)


def random_clauses(rng, duration):
    edges = np.sort(rng.uniform(0, duration, (rng.integers(0, 8) * 2))).reshape(-1, 2)
    return tuple(
        Clause(*span, tuple(np.sort(rng.uniform(*span, 2))), rng.choice([*",.?!"]), rng.integers(3))
        for span in edges
    )


def random_pose(rng, robot):
    """Any that is possible, with some joints on a limit or a little beyond one."""
    pose = rng.uniform(robot.lower, robot.upper)
    edges = rng.choice([robot.lower, robot.upper, robot.lower - 0.05, robot.upper + 0.05])
    pose, clearance = np.where(rng.random(len(pose)) < 0.2, edges, pose), clearance_of(robot)
    return random_pose(rng, robot) if clearance and clearance.collisions(pose[None]) else pose


def check_random_passages(robot, motions, rng, count):
    plain, strokes = Composer(robot), 0
    # Any motion at all can be given as filler.
    roles = (TALKING, IDLING, LISTENING)
    own = {role: replace(wild_motion(rng, robot), labels=(role,)) for role in roles}
    fillers = [Composer.with_filler(robot, Library(each, {}), 1.0, 0) for each in ({}, own)]
    for _ in range(count):
        gestures, duration = random_gestures(rng, motions, robot)
        pose, pausable = random_pose(rng, robot), rng.random() < 0.5
        composer, ending = rng.choice([plain, *fillers]), rng.choice(["", LISTEN, RUN_ON])
        speech = random_clauses(rng, duration)
        timing = Timing(duration, pausable=pausable, clauses=speech, ending=ending)
        plan = composer.accompany(pose, gestures, timing)
        trajectory = plan.trajectory
        np.testing.assert_array_equal(trajectory.positions[0], pose)
        assert not trajectory.velocities[0].any()
        moments = rng.uniform(0, trajectory.duration, 3)
        step = rng.choice([0.01, 0.02, 0.05])
        parts = [window(trajectory, at, robot, step) for at in moments]
        parts += [braking(sent, rng.choice([0.0, rng.random()]), robot, step) for sent in parts]
        for part in (trajectory, composer.move_to_rest(pose), *parts):
            assert_within_limits(part, robot)
            check_trajectory(part, robot)
        assert max(part.duration for part in parts) <= 2
        check_accounts(plan, gestures, duration, pausable)
        strokes += len(plan.strokes)
    assert strokes >= count / 2


def check_accounts(plan, gestures, duration, pausable):
    performed = plan.served
    assert sorted([*performed, *plan.dropped]) == list(range(len(gestures)))
    assert all(first.time < second.time for first, second in pairwise(plan.strokes))
    cues = {gesture.time for gesture in gestures} if pausable else set()
    assert {pause.at for pause in plan.pauses} <= {0.0, *cues}
    assert plan.trajectory.duration >= duration + sum(p.duration for p in plan.pauses) - 1e-6
    for stroke, index in zip(plan.strokes, plan.served, strict=True):
        gesture = gestures[index]
        shares_its_word = sum(gestures[other].time == gesture.time for other in performed) > 1
        if not gesture.beats and not shares_its_word:
            waited = sum(pause.duration for pause in plan.pauses if pause.at <= gesture.time)
            assert stroke.cue_time == pytest.approx(gesture.time + waited)
            assert gesture.essential or stroke.time == stroke.cue_time


@pytest.mark.parametrize(("speed", "count"), [(1.0, 50), (0.3, 14), (0.05, 5)])
@pytest.mark.parametrize("name", ROBOTS)
def test_random_passages_keep_every_limit(name, speed, count, shipped, request):
    rng = np.random.default_rng([ROBOTS.index(name), count])
    check_random_passages(robot_named(name, request, speed), shipped, rng, count)


@pytest.mark.parametrize("name", ROBOTS)
def test_makers_motions_keep_every_limit(name, real_data, request):
    motions = list(load_library([str(real_data / "motions" / "qianim")]).motions.values())
    check_random_passages(robot_named(name, request), motions, np.random.default_rng(1), 8)
