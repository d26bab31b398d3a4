"""Bringing a robot to rest from any pose, by a way round where the straight one would collide."""

from pref_learning.common.arrays import Floats
from pref_learning.errors import UserError
from pref_learning.planning.composition.timeline import Timeline
from pref_learning.robot.clearing import SelfCollisionError
from pref_learning.robot.robot import Robot
from pref_learning.robot.routing import way_round
from pref_learning.robot.trajectory import Trajectory


def to_rest(start: Floats, robot: Robot) -> Trajectory:
    """Raises a UserError if no clear way is found."""
    try:
        return _by_way_of([], start, robot)
    except SelfCollisionError as error:
        if stops := way_round(Timeline(start, robot).pose, robot.rest, robot):
            return _by_way_of(stops, start, robot)
        raise UserError(
            f"no way to the rest pose was found, as {error.collision}; "
            "move the arms clear of the body and of each other first"
        ) from None


def _by_way_of(stops: list[Floats], start: Floats, robot: Robot) -> Trajectory:
    timeline = Timeline(start, robot)
    for pose in (*stops, robot.rest):
        timeline.rest(pose=pose)
    return timeline.trajectory()
