"""Nothing that the composer makes of the shipped motions drives the humanoid into itself."""

import random
from itertools import product

import numpy as np
import pytest

from pref_learning.coaching.lesson import LEVELS
from pref_learning.motion.library import load_library
from pref_learning.motion.motion import Curve, Motion
from pref_learning.planning.composer import Composer
from pref_learning.planning.plan import Gesture
from pref_learning.robot.collision.distances import CollisionChecker
from pref_learning.robot.robot import load_robot

ROBOT = load_robot("humanoid")
COMPOSER = Composer(ROBOT)
LIBRARY = load_library([])
MOTIONS = list(LIBRARY.motions.values())
SIZES = LEVELS["size"]


@pytest.fixture(scope="module")
def checker():
    return CollisionChecker(ROBOT.model, ROBOT.joints)


def collisions(checker, plan, stride=1):
    """Each collision, with the motions whose strokes come before and after it."""
    times, positions = plan.trajectory.times[::stride], plan.trajectory.positions[::stride]
    names = ["rest", *(f"{stroke.motion} x{stroke.size}" for stroke in plan.strokes), "rest"]
    found = []
    for collision in checker.collisions(checker.contacts(positions)):
        done = np.searchsorted([stroke.time for stroke in plan.strokes], times[collision.index])
        found.append(f"{names[done]} -> {names[done + 1]}: {collision}")
    return found


def back_to_back(motions, sizes):
    """Cues so close that there is no resting between them, and none of which may be dropped."""
    gestures = [
        Gesture("", motion, 1.0 * place, size=size, essential=True)
        for place, (motion, size) in enumerate(zip(motions, sizes, strict=True))
    ]
    plan = COMPOSER.compose(ROBOT.rest, gestures, len(gestures), pausable=True)
    assert not plan.dropped
    return plan


def as_written(motion, times):
    poses = np.tile(ROBOT.rest, (len(times), 1))
    poses[:, [ROBOT.joints.index(joint) for joint in motion.joints]] = motion.sample(times)
    return poses


def test_no_motion_needs_the_composer_to_bend_it(checker):
    for motion in MOTIONS:
        poses = as_written(motion, np.linspace(motion.start, motion.end, 40))
        assert checker.collisions(checker.contacts(poses)) == [], motion.name


@pytest.mark.slow
@pytest.mark.parametrize("size", [min(SIZES), 1.0, max(SIZES)])
def test_each_motion_from_rest_to_rest(checker, size):
    plans = (COMPOSER.perform(ROBOT.rest, Gesture("", m, 0.0, size=size)) for m in MOTIONS)
    assert [found for plan in plans for found in collisions(checker, plan)] == []


@pytest.mark.slow
@pytest.mark.parametrize("sizes", [[1.0], [min(SIZES), max(SIZES), max(SIZES)]], ids=str)
def test_transitions_between_motions_in_random_orders(checker, sizes):
    """Of over a million transitions, each motion gets two that lead to it and two that leave it."""
    chooser, found = random.Random(len(sizes)), []
    for _ in range(2):
        order = chooser.sample(MOTIONS, len(MOTIONS))
        for start in range(0, len(order), 50):
            tour = order[start : start + 51]
            plan = back_to_back(tour, chooser.choices(sizes, k=len(tour)))
            found += collisions(checker, plan, stride=2)
    assert found == []


@pytest.mark.slow
def test_every_dance_move_gives_way_to_every_other_on_any_beat(checker):
    dances, chooser, found = [motion for motion in MOTIONS if motion.beats], random.Random(0), []
    for first, count in product(dances, (3, 4, 5, 6)):
        gestures, beat = [], 4
        for motion in (motion for second in dances for motion in (first, second)):
            length = count if motion is first else 4
            beats = tuple(0.6 * np.arange(beat, beat + length + 1))
            gestures.append(Gesture("", motion, beats[0], beats, chooser.choice(SIZES)))
            beat += length
        plan = COMPOSER.compose(ROBOT.rest, gestures, 0.6 * beat, pausable=False)
        assert not plan.dropped
        found += collisions(checker, plan, stride=3)
    assert found == []


@pytest.mark.parametrize(("tempo", "size"), list(product((150, 180), (1.0, max(SIZES)))))
def test_dance_moves_that_fast_music_narrows_or_halves(checker, tempo, size):
    dances, beats = [motion for motion in MOTIONS if motion.beats], np.arange(9) * 60 / tempo
    starts = 2 + beats[-1] * np.arange(len(dances))
    gestures = [
        Gesture("", motion, start, tuple(start + beats), size)
        for motion, start in zip(dances, starts, strict=True)
    ]
    plan = COMPOSER.compose(ROBOT.rest, gestures, gestures[-1].beats[-1], pausable=False)
    assert not plan.dropped
    assert collisions(checker, plan) == []


@pytest.mark.slow
def test_going_to_rest_after_a_stop_in_the_middle_of_a_motion(checker):
    for motion in random.Random(0).sample(MOTIONS, 150):
        plan = COMPOSER.perform(ROBOT.rest, Gesture("", motion, 0.0, size=max(SIZES)))
        for pose in plan.trajectory.positions[::20]:
            way_back = COMPOSER.move_to_rest(pose).positions[::2]
            assert not len(checker.contacts(way_back).poses), motion.name


def test_a_collision_that_only_the_straight_transition_has_is_seen_and_avoided(checker):
    def forearm_across(name, pitch):
        degrees = {"LShoulderPitch": pitch, "LShoulderRoll": 0, "LElbowYaw": 0, "LElbowRoll": -45}
        curves = [Curve(joint, [0.0], [np.radians(value)]) for joint, value in degrees.items()]
        return Motion(name, (), tuple(curves), stroke=0.0)

    pair = [forearm_across("ahead", 0), forearm_across("overhead", -124)]
    ends = [as_written(motion, [0.0])[0] for motion in pair]
    assert checker.collisions(checker.contacts(ends)) == []
    assert "head hits" in str(checker.collisions(checker.contacts(np.linspace(*ends, 50)))[0])
    assert collisions(checker, back_to_back(pair, [1.0, 1.0])) == []
