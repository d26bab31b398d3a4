import numpy as np
import pytest
from support.robots import assert_within_limits, humanoid
from support.telling import shipped_library

from pref_learning.errors import UserError
from pref_learning.planning.composer import Composer
from pref_learning.planning.plan import Gesture
from pref_learning.robot.collision.clearance import clearance_of

ARM_BEHIND_THE_BACK = [
    0.3,
    -0.1,
    1.7,
    -0.2,
    0.8,
    -1.5,
    -1.2,
    0.7,
    -0.6,
    -1,
    1.9,
    0.5,
    0,
    0.1,
    -0.4,
    0.8,
]
HAND_IN_THE_TORSO = [1.7, -0.1, 0.9, 0, 0.6, -1.9, 1.1, 0.8, -1.5, 0.2, 0, 2, 1.3, 0.4, 0.2, 0.8]


def test_the_narration_waits_while_an_arm_comes_round_from_behind():
    robot, wave = humanoid(), Gesture("wave", shipped_library().motions["wave_high"], 3.0)
    plan = Composer(robot).compose(ARM_BEHIND_THE_BACK, [wave], 6.0, True)
    (lead_in,), (stroke,) = plan.pauses, plan.strokes
    assert (lead_in.at, stroke.time) == pytest.approx((0, 3 + lead_in.duration))
    np.testing.assert_allclose(plan.trajectory.state_at(lead_in.duration)[0], robot.rest, atol=1e-9)
    np.testing.assert_array_equal(plan.trajectory.positions[0], ARM_BEHIND_THE_BACK)
    assert_within_limits(plan.trajectory, robot)
    # It starts touching, and may stay so only until it has begun to move.
    assert not clearance_of(robot).collisions(plan.trajectory.positions[60:])


def test_with_no_way_out_nothing_is_planned_and_the_operator_is_told_what_to_do():
    with pytest.raises(UserError, match="move the arms clear"):
        Composer(humanoid()).move_to_rest(HAND_IN_THE_TORSO)
