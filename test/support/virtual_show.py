"""The executor's `RobotControl` against the stand-in ros2_control robot, in virtual time."""

import math
from functools import cache

import numpy as np
from support.robots import humanoid
from support.ros2_control import CYCLE, Hardware, Message, Wire

from pref_learning.control.joint_state_monitor import TICK, JointStateMonitor
from pref_learning.control.link import NetworkLink
from pref_learning.control.robot_control import ControllerReport, RobotControl
from pref_learning.control.tracking_monitor import tolerance_scales
from pref_learning.motion.library import load_library
from pref_learning.planning.composer import Composer
from pref_learning.planning.plan import Gesture
from pref_learning.registry import DRIVERS
from pref_learning.robot.trajectory import Trajectory

PACE = DRIVERS["ros2_control"].pace


def flailing(robot, pose, seconds=4.0):
    """Every joint that may move swings to and fro, at the limits of its speed and acceleration."""
    low, high = np.maximum(robot.lower, pose - 2.0), np.minimum(robot.upper, pose + 2.0)
    place, stride, goal = pose.copy(), np.zeros(len(pose)), np.where(robot.held, pose, high)
    push, top = 0.98 * robot.max_acceleration * 0.01**2, 0.98 * robot.max_speed * 0.01
    samples = [pose] * 3
    for step in range(round(100 * seconds) + 80):
        left = goal - place
        reach = np.sqrt(2 * push * np.maximum(np.abs(left) - 0.02, 0)) - 2 * push
        wanted = np.sign(left) * np.clip(reach, 0, top) * (step < 100 * seconds)
        stride += np.clip(wanted - stride, -push, push)
        place = place + stride
        goal = np.where((np.abs(left) < 0.04) & ~robot.held, low + high - goal, goal)
        samples.append(place)
    return Trajectory.along(robot.joints, np.array(samples), 0.01)


@cache
def _library():
    return load_library()


def gesturing(robot, pose, labels=("wave", "jump", "fly")):
    """Shipped gestures, with the robot standing still between them."""
    gestures = [
        Gesture(label, _library().motions_for(label)[0], 1.0 + 2.5 * number)
        for number, label in enumerate(labels)
    ]
    return Composer(robot).compose(pose, gestures, 2.5 * len(labels), True).trajectory


class VirtualShow:
    """`delay` is one figure, or a pair for out and back. The robot's clock is `skew` ahead.

    With `by_packet`, `loss` applies to each IP fragment. With `with_state`, the controllers' own
    states are heard too, which unless `with_elapsed` are those of an old release.
    `times`, `commands` and `poses` have a row for each control cycle.
    """

    def __init__(
        self,
        delay=0.0,
        loss=0.0,
        skew=0.0,
        *,
        jitter=0.0,
        seed=0,
        robot=None,
        state_period=0.02,
        noise=0.0,
        by_packet=False,
        with_state=False,
        with_elapsed=True,
        **servos,
    ):
        self.robot = robot = robot or humanoid()
        self._rng = np.random.default_rng(seed)
        out, back = np.broadcast_to(delay, 2)
        self.out = Wire(out, loss, min(jitter, out), 2 * seed)
        self.back = Wire(back, loss, min(jitter, back), 2 * seed + 1)
        pose = dict(zip(robot.joints, robot.rest, strict=True))
        self.hardware = Hardware(robot.controllers, pose, **servos)
        self.joint_states = JointStateMonitor(robot.joints, tolerance_scales(robot))
        self.link = NetworkLink(robot, self.joint_states, self._send, PACE)
        self.control = RobotControl(self.link)
        self.now, self.skew, self.is_stalled = 1.8e9, skew, False
        self.times, self.commands, self.poses, self.sent = [], [], [], []
        self._noise, self._by_packet, self._with_state = noise, by_packet, with_state
        self._with_elapsed = with_elapsed
        self._cycles, self._phase = 0, int(self._rng.integers(5))
        self._state_every = round(state_period / CYCLE)

    def run(self, seconds, until=lambda: False):
        for _ in range(round(seconds / CYCLE)):
            if until():
                break
            self._cycle()
        return self

    def prepare(self, seconds=6.0):
        """Returns what is still waited for after that long, as the director would report it."""
        self.run(0.8)
        for _ in range(round(seconds / TICK)):
            if not (waiting_for := self.control.prepare(self.now)):
                break
            self.run(TICK)
        return waiting_for

    def play(self, plan=flailing):
        assert not self.prepare()
        return self.begin(plan)

    def begin(self, plan):
        self.trajectory = plan(self.robot, self.control.pose)
        self.start = self.now + PACE.lead
        self.control.play(self.trajectory, self.start, self.now)
        return self

    def finish(self):
        self.run(self.trajectory.duration + 6, until=lambda: self.control.result)
        return self.control.result

    def stop(self):
        self.control.halt("stopped", "asked to", self.now)
        return self.now

    def cut(self, seconds, wires=("out", "back")):
        """Returns when the blackout began."""
        began = self.now
        for is_cut, span in ((True, seconds), (False, 0)):
            for wire in wires:
                getattr(self, wire).is_cut = is_cut
            self.run(span)
        return began

    @property
    def overspeed(self):
        """The fastest that any command changed in a cycle, over its joint's speed limit."""
        return float((np.abs(np.diff(self.commands, axis=0)) / CYCLE / self.robot.max_speed).max())

    def rest_after(self, moment, rows=None, speed=0.05):
        """Seconds from then until the commands, or other rows, were last faster than this."""
        steps = np.abs(np.diff(self.commands if rows is None else rows, axis=0)).max(axis=1)
        moving = np.array(self.times[1:])[steps > speed * CYCLE]
        return max(float(moving.max(initial=-math.inf)) - moment, 0.0)

    def _send(self, trajectory, start, copies, by, controller):
        if self.now > by:
            return False
        self.sent.append((self.now, trajectory))
        for name, joints in self.robot.controllers.items():
            part = trajectory.only(joints)
            message = Message(list(joints), start, part.times, part.positions, part.velocities)
            for _ in range(copies if controller in ("", name) else 0):
                self.out.put(name, message, self.now, message.packets if self._by_packet else 1)
        return True

    def _cycle(self):
        self.now += CYCLE
        self._cycles += 1
        hardware, robot_now = self.hardware, self.now + self.skew
        for name, message in self.out.take(self.now):
            hardware.controllers[name].receive(message, robot_now)
        hardware.update(robot_now)
        self.times.append(self.now)
        self.commands.append(hardware.command)
        self.poses.append(hardware.positions)
        if self._cycles % self._state_every == 0:
            noise = self._noise and self._rng.normal(0, self._noise, len(hardware.joints))
            self.back.put("", ((hardware.positions + noise).tolist(), robot_now), self.now)
        if self._with_state and self._cycles % 5 == 0:
            for name, each in hardware.controllers.items():
                targets = dict(zip(each.joints, each.reference, strict=True))
                elapsed = robot_now - each.started if each.started and self._with_elapsed else 0.0
                report = ControllerReport(name, robot_now, targets, elapsed)
                self.back.put(name, (report, robot_now), self.now)
        if not self.is_stalled:
            self._execute()

    def _execute(self):
        for name, (values, stamp) in self.back.take(self.now):
            if name:
                self.control.note_report(values, self.now)
            else:
                self.joint_states.update(self.hardware.joints, values, stamp, self.now)
        if self._cycles % 5 == self._phase:
            self.joint_states.tick()
            self.control.tick(self.now)
