from itertools import pairwise

import numpy as np
import pytest
from support.exact_collision import ExactCollisions
from support.meshes import EXAMPLES, example_robot, own_cache, write_box  # noqa: F401
from support.robots import assert_within_limits, humanoid, keyed

from pref_learning.motion.library import load_library
from pref_learning.planning.composer import Composer
from pref_learning.planning.plan import Gesture
from pref_learning.planning.retargeting import Retargeting
from pref_learning.robot.collision.avoidance import (
    SelfCollisionError,
    clear_motion,
    clear_samples,
    plan_detour,
)
from pref_learning.robot.collision.clearance import clearance_of
from pref_learning.robot.collision.distances import CollisionChecker
from pref_learning.robot.robot import load_robot
from pref_learning.robot.safety import check_trajectory
from pref_learning.robot.trajectory import STEP, Trajectory

ROBOT = humanoid()
ACROSS = {"LShoulderPitch": 0, "LShoulderRoll": 0, "LElbowYaw": 0, "LElbowRoll": -45}
OVERHEAD = {**ACROSS, "LShoulderPitch": -124}
IN_THE_CHEST = {"RShoulderPitch": 90, "RShoulderRoll": 0, "RElbowYaw": 0, "RElbowRoll": 90}


def pose(**degrees):
    return np.array(
        [
            np.radians(degrees[j]) if j in degrees else r
            for j, r in zip(ROBOT.joints, ROBOT.rest, strict=True)
        ]
    )


def line(*poses, seconds=1.5):
    shares = np.linspace(0, 1, round(seconds / STEP))[:, None]
    eased = shares**3 * (10 + shares * (6 * shares - 15))
    legs = [start + eased * (end - start) for start, end in pairwise(poses)]
    return np.vstack([*[poses[0]] * 3, *legs, *[poses[-1]] * 3])


def along(samples):
    return Trajectory.along(ROBOT.joints, samples, STEP)


def cleared(samples):
    bent = samples.copy()
    clear_samples(bent, ROBOT)
    return along(bent)


def hits(poses, robot=ROBOT):
    """At every pose, with none of the clearing's own thinning and allowances."""
    checker = CollisionChecker(robot.model, robot.joints)
    return checker.collisions(checker.contacts(poses))


def test_a_clear_trajectory_is_left_as_it_is():
    samples = line(ROBOT.rest, pose(**ACROSS))
    assert np.array_equal(cleared(samples).positions, along(samples).positions)


def test_travel_through_the_head_is_bent_round_it_within_the_limits():
    samples = line(pose(**ACROSS), pose(**OVERHEAD))
    straight, bent = along(samples), cleared(samples)
    assert hits(straight.positions)
    assert hits(bent.positions) == []
    assert np.array_equal(bent.times, straight.times)
    assert np.array_equal(bent.positions[[0, -1]], straight.positions[[0, -1]])
    right_arm = [joint.startswith("R") for joint in ROBOT.joints]
    assert bent.positions[:, right_arm] == pytest.approx(straight.positions[:, right_arm])
    assert_within_limits(bent, ROBOT)


def test_a_long_trajectory_is_cleared_at_each_place_and_left_alone_elsewhere():
    there_and_back = [pose(**ACROSS), pose(**OVERHEAD)] * 5
    samples = line(ROBOT.rest, ROBOT.rest, *there_and_back)
    straight, bent = along(samples), cleared(samples)
    assert hits(bent.positions) == []
    assert bent.positions[:200] == pytest.approx(straight.positions[:200])
    check_trajectory(bent, ROBOT)


def test_a_trajectory_that_ends_inside_the_body_is_refused_with_its_time():
    with pytest.raises(SelfCollisionError, match="hits right_") as caught:
        cleared(line(ROBOT.rest, pose(**IN_THE_CHEST)))
    assert 0.5 < caught.value.time < 1.6


def test_a_robot_that_is_found_touching_itself_may_move_apart():
    touching = pose(LShoulderPitch=90, LShoulderRoll=-12, LElbowYaw=0, LElbowRoll=0)
    assert hits(touching)
    assert hits(cleared(line(touching, ROBOT.rest)).positions[100:]) == []


def test_a_bent_loop_still_joins_up():
    swing = (1 - np.cos(np.linspace(0, 2 * np.pi, 200, endpoint=False)))[:, None] / 2
    clap = pose(
        LShoulderPitch=0, RShoulderPitch=0, LElbowYaw=0, RElbowYaw=0, LElbowRoll=-60, RElbowRoll=60
    )
    loop = clap + swing * (ROBOT.rest - clap)
    assert hits(loop[0])
    bent = clear_motion(loop, clearance_of(ROBOT), periodic=True)
    assert hits(bent) == []
    assert np.abs(np.diff(np.vstack([bent[-2:], bent[:2]]), 2, axis=0)).max() < 0.003


def test_a_motion_is_cleared_at_each_size_and_dropped_only_where_it_cannot_be():
    degrees = {"LShoulderPitch": -120, "LShoulderRoll": -23, "LElbowYaw": 0, "LElbowRoll": -126}
    degrees |= {"RShoulderPitch": -120, "RShoulderRoll": 23, "RElbowYaw": 0, "RElbowRoll": 126}
    motion = keyed(**{joint: {0: np.radians(value)} for joint, value in degrees.items()})
    retargeting = Retargeting(motion, ROBOT)
    assert not retargeting.playable_at(1.0)
    assert Composer(ROBOT).perform(ROBOT.rest, Gesture("", motion, 0)).dropped == (0,)
    assert hits(retargeting.limited([0], 0.6))
    assert retargeting.playable_at(0.6)
    assert hits(retargeting.poses([0], 0.6)) == []


def test_there_is_a_way_round_where_the_straight_one_is_through_the_body():
    behind = pose(LShoulderPitch=124, LShoulderRoll=0, LElbowYaw=60, LElbowRoll=-90)
    ahead = pose(LShoulderPitch=50, LShoulderRoll=0, LElbowYaw=-20, LElbowRoll=-60)
    assert hits(behind) == hits(ahead) == []
    assert hits(line(behind, ahead))[0].depth > 0.03
    found = hits(line(behind, *plan_detour(behind, ahead, ROBOT), ahead))
    assert all(hit.depth < 0.001 for hit in found)


@pytest.mark.slow
def test_shipped_motions_that_hit_g1s_meshes_no_longer_do():
    urdf = example_robot(EXAMPLES["G1"])
    robot, library = load_robot("g1", str(urdf)), load_library([])
    exact, composer, collided = ExactCollisions(urdf, robot), Composer(robot), 0
    for name in ("applause_clap", "beg_clasped", "love_hug"):
        motion = library.motions[name]
        unbent = Retargeting(motion, robot).limited(np.linspace(motion.start, motion.end, 20))
        collided += bool(exact.hits(unbent))
        for size in (1.0, 1.2):
            plan = composer.perform(robot.rest, Gesture("", motion, 0.0, size=size))
            assert not plan.dropped
            assert exact.hits(plan.trajectory.positions[::4]) == set(), (name, size)
            check_trajectory(plan.trajectory, robot)
    assert collided >= 2


def test_a_shoulder_that_turns_close_by_the_torso_is_no_collision(tmp_path):
    write_box(tmp_path / "torso.stl", (-0.1, -0.2, -0.3), (0.1, 0.0, 0.1))
    write_box(tmp_path / "housing.stl", (-0.02, 0.004, 0.0), (0.02, 0.04, 0.02))
    mesh = (
        '<link name="{0}"><visual><geometry><mesh filename="{0}.stl"/></geometry></visual></link>'
    )
    joint = """<joint name="{}" type="revolute"><parent link="{}"/><child link="{}"/>
        <axis xyz="{}"/><limit lower="-0.6" upper="0.6" velocity="5"/></joint>"""
    write_box(tmp_path / "axle.stl", (-0.01, 0.0, -0.01), (0.01, 0.01, 0.01))
    (tmp_path / "arm.urdf").write_text(
        f"""<robot name="arm">{"".join(map(mesh.format, ("torso", "axle", "housing")))}
        {joint.format("pitch", "torso", "axle", "0 1 0")}
        {joint.format("roll", "axle", "housing", "1 0 0")}</robot>"""
    )
    (tmp_path / "arm.yaml").write_text(
        "{format: 1, urdf: arm.urdf, max_speed: 3, max_acceleration: 15, controllers: "
        "{arm: [pitch, roll]}, joints: {pitch: {rest: 0}, roll: {rest: 0}}}"
    )
    clearance = clearance_of(load_robot(str(tmp_path / "arm.yaml")))
    assert clearance.collisions(np.array([[0.0, 0.15]])) == []
    assert clearance.collisions(np.array([[0.0, 0.5]]))
