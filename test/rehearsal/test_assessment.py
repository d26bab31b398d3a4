import numpy as np
import pytest
from support.robots import humanoid

from pref_learning.rehearsal.assessment import measure_stillness
from pref_learning.robot.trajectory import STEP, Trajectory


def drifting(joint, speed, seconds):
    robot, times = humanoid(), np.arange(-STEP, seconds + STEP / 2, STEP)
    samples = robot.rest + speed * times[:, None] * (np.array(robot.joints) == joint)
    return Trajectory.along(robot.joints, samples, STEP)


def test_stillness_runs_on_from_one_passage_into_the_next():
    parts = [drifting("HeadYaw", speed, 5) for speed in (0.01, 0.0, 0.03, 0.0)]
    found = measure_stillness(parts, humanoid())
    assert (found.share, found.longest) == pytest.approx((0.75, 10), abs=0.01)


@pytest.mark.parametrize(
    ("joint", "speed", "lively"), [("HeadYaw", 0.06, 1), ("HeadYaw", 0.04, 0), ("HipRoll", 0.06, 0)]
)
def test_only_a_clear_move_of_the_head_or_an_arm_is_lively(joint, speed, lively):
    assert measure_stillness([drifting(joint, speed, 8)], humanoid()).lively == lively
