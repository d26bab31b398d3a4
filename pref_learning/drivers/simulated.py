"""Simulates a robot as ideal position controllers, which refuse what ros2_controllers refuses."""

from collections.abc import Sequence

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.robot.robot import Robot
from pref_learning.robot.safety import controller_refusal
from pref_learning.robot.trajectory import Trajectory

LAG = 0.002
"""Seconds by which the joints trail their targets."""

Rows = Sequence[Sequence[float]]


class SimulatedController:
    """Its state is computed from the clock, so it is the same however seldom it is asked."""

    def __init__(self, joints: tuple[str, ...], pose: Floats) -> None:
        self.joints = joints
        still = np.zeros((2, len(joints)))
        self._trajectory = Trajectory(joints, np.array([0.0, 1.0]), still + pose, still)
        self._start = 0.0

    def command(
        self,
        joints: Sequence[str],
        times: Sequence[float],
        positions: Rows,
        velocities: Rows,
        stamp: float,
        now: float,
    ) -> str:
        """Replace the running trajectory, or say why not. A stamp of 0 means now."""
        if refusal := controller_refusal(joints, times, positions, velocities, self.joints):
            return refusal
        if stamp and stamp + times[-1] < now:
            return "it ends in the past"
        order = [list(joints).index(joint) for joint in self.joints]
        places = np.array(positions)[:, order]
        speeds = np.array(velocities)[:, order] if len(velocities[0]) else np.zeros_like(places)
        start, moments = stamp or now, np.array(times)
        if start + moments[0] > now or len(moments) == 1:
            # Like the real controller, it travels to the first point from where it is.
            here, speed = self.state(now)
            before = min(now - start - LAG, moments[0] - LAG)
            moments = np.append(before, moments)
            places, speeds = np.vstack([here, places]), np.vstack([speed, speeds])
        self._trajectory = Trajectory(self.joints, moments - moments[0], places, speeds)
        self._start = start + moments[0]
        return ""

    def state(self, now: float | Floats) -> tuple[Floats, Floats]:
        """The joints' positions and velocities at a time, or at several."""
        return self._trajectory.state_at(now - LAG - self._start)


def simulated_controllers(robot: Robot) -> dict[str, SimulatedController]:
    """The robot's controllers by their names, each holding the rest pose."""
    return {
        name: SimulatedController(joints, robot.rest[[robot.joints.index(j) for j in joints]])
        for name, joints in robot.controllers.items()
    }
