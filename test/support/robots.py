"""Robots and motions for tests, and a check of limits that shares nothing with the product's."""

from functools import cache
from xml.etree import ElementTree

import numpy as np
from scipy.interpolate import CubicHermiteSpline

from pref_learning.motion.motion import Curve, Motion
from pref_learning.robot.robot import load_robot
from pref_learning.robot.safety import controller_refusal

ROBOTS = ("humanoid", "nao", "pepper", "g1")


def robot_named(name, request, speed=1.0):
    """Only the other makers' robots need the real data."""
    if name == "humanoid":
        return humanoid(speed)
    return load_robot(name, f"{request.getfixturevalue('real_data')}/robots/{name}.urdf", speed)


@cache
def humanoid(speed=1.0):
    return load_robot("humanoid", "", speed)


def keyed(stroke=0.0, beats=0.0, name="keyed", **keys):
    """A motion from `Joint={time: value}`."""
    curves = tuple(Curve(joint, list(at), list(at.values())) for joint, at in keys.items())
    return Motion(name, ("label",), curves, stroke, beats)


def path_of(trajectory, joint):
    return trajectory.positions[:, trajectory.joints.index(joint)]


def assert_within_limits(trajectory, robot):
    """At the points, in their differences, and along SciPy's cubics between them."""
    times, positions = trajectory.times, trajectory.positions
    spline = CubicHermiteSpline(times, positions, trajectory.velocities)
    step = times[1] - times[0]
    dense = (times[:-1, None] + step * np.array([1e-6, 0.3, 0.5, 0.7, 1 - 1e-6])).ravel()
    lower, upper, speed = _urdf_limits(robot.urdf_text, robot.joints)
    lower = np.minimum(np.maximum(lower, robot.lower), positions[0]) - 1e-9
    upper = np.maximum(np.minimum(upper, robot.upper), positions[0]) + 1e-9
    for poses in (positions, spline(dense)):
        assert ((lower <= poses) & (poses <= upper)).all()
    for speeds in (trajectory.velocities, np.diff(positions, axis=0) / step, spline(dense, 1)):
        assert (np.abs(speeds) <= np.minimum(robot.speed * speed, robot.max_speed)).all()
    for accelerations in (np.diff(positions, 2, axis=0) / step**2, spline(dense, 2)):
        assert (np.abs(accelerations) <= robot.max_acceleration * (1 + 1e-6)).all()
    assert times[0] == 0
    assert not trajectory.velocities[-1].any()
    for joints in robot.controllers.values():
        part = trajectory.only(joints)
        assert not controller_refusal(joints, times, part.positions, part.velocities, joints)


@cache
def _urdf_limits(text, joints):
    elements = ElementTree.fromstring(text).findall("joint")
    limits = {joint.get("name"): joint.find("limit") for joint in elements}
    keys = ("lower", "upper", "velocity")
    lower, upper, speed = np.array([[float(limits[j].get(key)) for j in joints] for key in keys])
    return lower, upper, np.where(speed > 0, speed, np.inf)
