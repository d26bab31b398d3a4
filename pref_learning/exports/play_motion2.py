"""Writes animations as parameters for PAL's play_motion2.

From release 1.8.1, play_motion2 gives every key zero velocity and acceleration. The controller
then joins the keys by minimum-jerk moves, and the whole robot stops at each. So there must be few
keys, at the movement's turning points. They are chosen by optimal segmentation (dynamic
programming), among the moves that keep the robot's limits and keep it clear of itself. Their
poses are then fitted to the whole path, since a move between two of its points cuts corners.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
import yaml

from pref_learning.common.arrays import Booleans, Floats, Integers
from pref_learning.exports.animation import (
    APPROACHES,
    Animation,
    check_curve,
    colliding_rows,
    free_joints,
    plain_names,
)
from pref_learning.planning.travel import PEAK_ACCELERATION, PEAK_SPEED, minimum_jerk
from pref_learning.robot.collision.clearance import MIN_GAP
from pref_learning.robot.robot import Robot
from pref_learning.robot.safety import UnsafeTrajectoryError
from pref_learning.robot.trajectory import STEP, Trajectory

_HEADER = ("/**:", "  ros__parameters:", "    motions:")
"""The wildcard matches any node's name, since a robot's launch file chooses that."""
_KEY_SPACING = 0.02
"""Seconds between the times at which a key may lie, at full speed. A slower robot's are wider."""
_SHORTEST_MOVE, _LONGEST_MOVE = 6, 90
"""In such spacings. Stopping more often would be a judder. The longest bounds the search."""
_KEY_COST = 0.075
"""The squared error, in rad² summed over joints and spacings, that a key must save.

It is for a movement that spans a radian or more. A smaller one's keys cost less, in proportion.
"""
_NOTICEABLE = 0.2
"""Radians. A larger error counts by its fourth power, so that no stroke is lost to save keys."""
_SMALLEST_SPAN = 0.01
"""Radians. It keeps keys from being free in a movement that is all but still."""
_LIMIT_SHARE = 0.97
"""Of a speed or acceleration limit. The rest covers rounding, and the check's own margin."""
_STARTS_AT_ONCE = 256
"""Poses whose moves are costed together, which bounds the memory needed."""
_SWEEPS = 20
"""Of the fit, each over every other key. More would gain under a hundredth of a radian."""
_MOST_REPAIRS = 30
"""Times that the keys are chosen again, because a move between two of them would collide."""


def play_motion2_yaml(animations: Sequence[Animation], robot: Robot) -> bytes:
    lines = list(_HEADER)
    names = plain_names(animation.name for animation in animations)
    for name, animation in zip(names, animations, strict=True):
        lines.append(f"      {_quoted(name)}:")
        lines += [f"        {line}" for line in _motion(animation, robot)]
    return "\n".join([*lines, ""]).encode()


def choose_keys(trajectory: Trajectory, robot: Robot) -> Trajectory:
    """The keys whose checked minimum-jerk moves follow it best.

    Raises:
        UnsafeTrajectoryError: No keys were found whose moves are safe.
    """
    spacing = STEP * round(_KEY_SPACING / robot.speed / STEP)
    times = spacing * np.arange(max(math.ceil(trajectory.duration / spacing), _SHORTEST_MOVE) + 1)
    poses, _ = trajectory.state_at(times)
    costs = _move_costs(poses, spacing, robot)
    for _ in range(_MOST_REPAIRS):
        rows = _cheapest_keys(costs)
        keys = Trajectory(robot.joints, times[rows], poses[rows], np.zeros_like(poses[rows]))
        curve = _drawn(keys)
        if not (collisions := colliding_rows(curve.positions, robot, MIN_GAP)):
            break
        for run in np.split(collisions, np.flatnonzero(np.diff(collisions) > 1) + 1):
            _forbid_collisions(costs, poses, curve.times[run[len(run) // 2]] / spacing, robot)
    keys = _fitted_and_clear(keys, rows, poses, robot)
    check_curve(_drawn(keys), robot)
    return keys


def _fitted_and_clear(keys: Trajectory, rows: Integers, poses: Floats, robot: Robot) -> Trajectory:
    """The keys with fitted poses, except around any move that would then collide."""
    is_free = np.ones(len(rows), dtype=bool)
    is_free[[0, -1]] = False
    for _ in range(_MOST_REPAIRS):
        fitted = replace(keys, positions=_fitted(keys, rows, poses, is_free, robot))
        curve = _drawn(fitted)
        if not (collisions := colliding_rows(curve.positions, robot, MIN_GAP)):
            return fitted
        ends = np.searchsorted(keys.times, curve.times[collisions]).clip(1, len(rows) - 1)
        is_free[ends] = is_free[ends - 1] = False
    return keys


def _fitted(
    keys: Trajectory, rows: Integers, poses: Floats, is_free: Booleans, robot: Robot
) -> Floats:
    """The keys' poses that minimise the fourth power of the error, by coordinate descent.

    Each step is Newton's, cut short where a move would break a limit, or a joint would go further
    than the trajectory does in the two moves beside the key.

    Args:
        keys: Whose moves keep the limits.
        rows: Where they are among the poses.
        poses: The trajectory's, evenly spaced in time.
        is_free: Which keys may change. The first and the last may not.
        robot: Whose limits count.
    """
    lengths, starts = np.diff(rows), rows[:-1]
    moves = np.repeat(np.arange(len(lengths)), lengths)
    progress = minimum_jerk((np.arange(rows[-1]) - starts[moves]) / lengths[moves])[:, None]
    reach = _reach(np.diff(keys.times)[:, None], robot)
    lowest, highest = (each.reduceat(poses[:-1], starts) for each in (np.minimum, np.maximum))
    fitted, free = keys.positions.copy(), np.flatnonzero(is_free)
    for sweep in range(_SWEEPS):
        own = free[free % 2 == sweep % 2]  # Keys that are not neighbours can be moved together.
        misses = fitted[moves] + progress * np.diff(fitted, axis=0)[moves] - poses[:-1]
        slope, bend = np.zeros((2, len(own), len(robot.joints)))
        low, high = (
            np.minimum(lowest[own - 1], lowest[own]),
            np.maximum(highest[own - 1], highest[own]),
        )
        for move, weight, neighbour in ((own - 1, progress, own - 1), (own, 1 - progress, own + 1)):
            slope += np.add.reduceat(weight * misses * misses**2, starts)[move]
            bend += np.add.reduceat(3 * (weight * misses) ** 2, starts)[move]
            low = np.maximum(low, fitted[neighbour] - reach[move])
            high = np.minimum(high, fitted[neighbour] + reach[move])
        step = np.divide(slope, bend, out=np.zeros_like(slope), where=bend > 0)
        fitted[own] = np.clip(fitted[own] - step, low, high)
    return fitted


def _reach(seconds: Floats | float, robot: Robot) -> Floats:
    """How far each joint can go in a minimum-jerk move of this length."""
    return _LIMIT_SHARE * np.minimum(
        robot.max_speed * seconds / PEAK_SPEED,
        robot.max_acceleration * seconds**2 / PEAK_ACCELERATION,
    )


def _move_costs(poses: Floats, spacing: float, robot: Robot) -> Floats:
    """What each possible move costs: one key, plus its squared distance from the poses it passes.

    Args:
        poses: The trajectory's, a row every `spacing` seconds.
        spacing: In seconds.
        robot: Whose limits a move must keep.

    Returns:
        A row for each pose at which a move ends, and a column for each length in spacings. A move
        that is too short or too quick costs infinity.
    """
    costs = np.full((len(poses), _LONGEST_MOVE + 1), np.inf)
    span = np.clip(np.ptp(poses, axis=0).max(), _SMALLEST_SPAN, 1.0)
    key_cost = _KEY_COST * span**2
    padded = np.pad(poses, ((0, _LONGEST_MOVE), (0, 0)), mode="edge")
    for first in range(0, len(poses), _STARTS_AT_ONCE):
        starts = np.arange(first, min(first + _STARTS_AT_ONCE, len(poses)))
        # From each start, the change to each pose that a move could pass.
        changes = padded[starts[:, None] + np.arange(_LONGEST_MOVE + 1)] - poses[starts, None]
        sizes = np.einsum("spj,spj->sp", changes, changes)
        overlaps = changes @ changes.transpose(0, 2, 1)
        for length in range(_SHORTEST_MOVE, min(_LONGEST_MOVE + 1, len(poses) - first)):
            progress = minimum_jerk(np.arange(length) / length)
            # The squared distances between the move and the poses, by the law of cosines.
            squares = sizes[:, :length] + progress * (
                progress * sizes[:, length, None] - 2 * overlaps[:, length, :length]
            )
            errors = (squares * (1 + squares / _NOTICEABLE**2)).sum(axis=1)
            is_possible = (np.abs(changes[:, length]) <= _reach(length * spacing, robot)).all(
                axis=1
            )
            is_possible &= starts + length < len(poses)
            costs[starts[is_possible] + length, length] = errors[is_possible] + key_cost
    return costs


def _forbid_collisions(costs: Floats, poses: Floats, moment: float, robot: Robot) -> None:
    """Make every move infinitely costly in which the robot hits itself at this moment.

    Args:
        costs: As `_move_costs` gave them. They are changed.
        poses: As it was given them.
        moment: In spacings from the first pose.
        robot: Whose shapes count.
    """
    first = math.ceil(moment)
    ends, lengths = np.nonzero(np.isfinite(costs[first : first + _LONGEST_MOVE + 1]))
    ends = ends + first
    is_under_way = ends - lengths <= moment
    ends, lengths = ends[is_under_way], lengths[is_under_way]
    starts = ends - lengths
    progress = minimum_jerk((moment - starts) / lengths)[:, None]
    hits = colliding_rows(poses[starts] + progress * (poses[ends] - poses[starts]), robot, MIN_GAP)
    costs[ends[hits], lengths[hits]] = np.inf


def _cheapest_keys(costs: Floats) -> Integers:
    """The rows, from the first to the last, that the cheapest chain of moves stops at."""
    totals = np.zeros(len(costs))
    lengths = np.zeros(len(costs), dtype=np.intp)
    for end in range(1, len(costs)):
        tried = np.arange(1, min(end, _LONGEST_MOVE) + 1)
        options = totals[end - tried] + costs[end, tried]
        totals[end], lengths[end] = options.min(), tried[options.argmin()]
    if math.isinf(totals[-1]):
        raise UnsafeTrajectoryError(
            "play_motion2 stops at every key, and cannot play this safely; "
            "lower --speed, or use --format rosbag"
        )
    rows = [len(costs) - 1]
    while rows[-1]:
        rows.append(rows[-1] - int(lengths[rows[-1]]))
    return np.array(rows[::-1])


def _drawn(keys: Trajectory) -> Trajectory:
    """The curve that the controller draws through these keys, with a point every STEP."""
    times = STEP * np.arange(round(keys.duration / STEP) + 1)
    moves = (np.searchsorted(keys.times, times, "right") - 1).clip(0, len(keys.times) - 2)
    seconds = np.diff(keys.times)[moves, None]
    changes = np.diff(keys.positions, axis=0)[moves]
    shares = ((times - keys.times[moves])[:, None] / seconds).clip(0, 1)
    positions = keys.positions[moves] + minimum_jerk(shares) * changes
    slopes = 30 * (shares * (1 - shares)) ** 2  # The derivative of `minimum_jerk`.
    return Trajectory(keys.joints, times, positions, slopes * changes / seconds)


def _motion(animation: Animation, robot: Robot) -> Iterator[str]:
    """One motion's lines, with a row of positions on each as PAL writes them.

    Every number has a decimal point, because play_motion2 skips a motion that lists integers.
    """
    keys = choose_keys(animation.trajectory, robot).only(free_joints(robot))
    yield "meta:"
    yield f"  name: {_quoted(animation.name)}"
    yield '  usage: "demo"'
    yield f"  description: {_quoted(animation.description)}"
    yield f"joints: [{', '.join(map(_quoted, keys.joints))}]"
    times = keys.times + APPROACHES["play_motion2"]
    yield f"times_from_start: [{', '.join(f'{time:.2f}' for time in times)}]"
    yield "positions: ["
    for row in keys.positions:
        yield f"  {', '.join(f'{value:.6f}' for value in row.tolist())},"
    yield "  ]"


def _quoted(text: str) -> str:
    """ROS reads a bare `yes` or `12` as a boolean or a number, and the motion would not load."""
    return yaml.safe_dump(text, default_style='"', allow_unicode=True, width=math.inf).strip()
