"""What must hold before a real robot moves. Shows, exports and the doctor all ask here."""

from pref_learning.errors import InputError
from pref_learning.robot.collision.clearance import CHECKED, coverage_of
from pref_learning.robot.robot import Robot


def check_real_robot(robot: Robot, *, allow_unchecked: bool) -> list[str]:
    """Refuse a robot that cannot be checked in full for self-collision.

    The first call for a robot reads its meshes, which can take some seconds.

    Args:
        robot: The robot, at the speed at which it is about to move.
        allow_unchecked: Whether to warn about an incomplete check instead of refusing.

    Returns:
        The lines to show the user before the robot moves.

    Raises:
        InputError: The check is incomplete. The message says what to install or fetch.
    """
    notices = []
    if (coverage := coverage_of(robot)) != CHECKED:
        risk = f"{robot.name} could hit itself: self-collision is {coverage}"
        if not allow_unchecked:
            raise InputError(
                f"{risk}. Put that right, or give --allow-unchecked "
                "(allow_unchecked:=true in a launch file) to go on without the check"
            )
        notices.append(f"{risk}. Watch each motion at a low --speed first.")
    if robot.speed < 1:
        notices.append(
            f"{robot.name} moves at {robot.speed:g} of its full speed. Once you have watched it, "
            "raise that with --speed (speed:= in a launch file), up to 1."
        )
    return notices
