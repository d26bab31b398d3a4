"""A stand-in for ros2_control's joint_trajectory_controller, its servos and the link to them.

It is written from how that controller behaves in Jazzy and Humble, and imports nothing of ours.
It knows no clock and no ROS: whoever owns it says what time it is.
"""

import heapq
import itertools
import math
import random
from dataclasses import dataclass

import numpy as np

CYCLE = 0.01
_PACKET = 1480


@dataclass(frozen=True)
class Message:
    """A JointTrajectory. A stamp of 0 means "when it is first sampled"."""

    joints: list
    stamp: float
    times: np.ndarray
    positions: np.ndarray
    velocities: np.ndarray

    @property
    def packets(self):
        """How many IP fragments carry it."""
        return math.ceil((100 + len(self.times) * (32 + 16 * len(self.joints))) / _PACKET)


class Controller:
    """Jazzy's commands what is due in the next cycle, and Humble's what is due now."""

    def __init__(self, joints, pose, release="jazzy"):
        self.joints, self.command = list(joints), np.array(pose, dtype=float)
        self.reference = self.command.copy()
        self.is_active, self.speed_scaling = True, 1.0
        self._ahead = CYCLE if release == "jazzy" else 0.0
        self._waiting = self._knots = None
        self._clock = 0.0
        self.started = None
        """The stamp of the running trajectory, from which its state counts `time_from_start`."""

    def receive(self, message, now):
        """Returns why the message is rejected. An inactive controller says nothing."""
        if sorted(message.joints) != sorted(self.joints):
            return "the joints are not the controller's"
        if not len(message.times):
            return "it is empty"
        if np.abs(message.velocities[-1]).max() > 1.2e-7:
            return "its last point moves"
        if message.stamp and message.stamp + message.times[-1] < now:
            return "it ends in the past"
        if (np.diff(message.times) <= 0).any():
            return "its times do not increase"
        if self.is_active:
            self._waiting = message
        return ""

    def update(self, now, period, measured, speeds):
        if not self.is_active:
            self._waiting = self._knots = None
        elif self._waiting:
            self._take_up(self._waiting, now, measured, speeds)
        else:
            self._clock += period * self.speed_scaling
        if self._knots:
            self.reference = self._sample(self._clock)
            self.command = self._sample(self._clock + self._ahead)

    def _take_up(self, message, now, measured, speeds):
        """One under way is joined at once. For one yet to begin, the measured state comes first."""
        order = [message.joints.index(joint) for joint in self.joints]
        knots = [
            (message.stamp or now) + message.times,
            message.positions[:, order],
            message.velocities[:, order],
        ]
        if knots[0][0] > now:
            before = ([now], [measured], [speeds])
            knots = [np.concatenate(parts) for parts in zip(before, knots, strict=True)]
        self._waiting, self._knots, self._clock = None, knots, now
        self.started = message.stamp or now

    def _sample(self, time):
        times, places, speeds = self._knots
        if time >= times[-1]:
            return places[-1]
        i = times.searchsorted(time, "right") - 1
        span, t = times[i + 1] - times[i], time - times[i]
        slope = (places[i + 1] - places[i]) / span
        square = (3 * slope - 2 * speeds[i] - speeds[i + 1]) / span
        cube = (speeds[i] + speeds[i + 1] - 2 * slope) / span**2
        return places[i] + t * (speeds[i] + t * (square + t * cube))


class Hardware:
    """Controllers over servos that lag, settle `sag` short of their command, and can be blocked."""

    def __init__(self, controllers, pose, lag=0.06, sag=0.0, release="jazzy"):
        self.joints = [joint for joints in controllers.values() for joint in joints]
        self.positions = np.array([pose.get(joint, 0.0) for joint in self.joints])
        self.speeds = np.zeros(len(self.joints))
        self.command = self.positions + sag
        self.blocked = np.zeros(len(self.joints), dtype=bool)
        self.columns = {
            name: [self.joints.index(joint) for joint in joints]
            for name, joints in controllers.items()
        }
        self.controllers = {
            name: Controller(joints, self.command[self.columns[name]], release)
            for name, joints in controllers.items()
        }
        self._lag, self._sag = lag, sag

    def update(self, now, period=CYCLE):
        """The servos follow the last cycle's command, and then the controllers give the next."""
        share = -math.expm1(-period / self._lag) if self._lag else 1.0
        step = share * (self.command - self._sag - self.positions) * ~self.blocked
        self.positions, self.speeds = self.positions + step, step / period
        for name, controller in self.controllers.items():
            own = self.columns[name]
            controller.update(now, period, self.positions[own], self.speeds[own])
        self.command = np.concatenate([each.command for each in self.controllers.values()])


class Wire:
    """One direction of a link. Each message takes up to `jitter` less than `delay`.

    Nothing is sent again, and a message that is overtaken is dropped, as with best-effort DDS.
    """

    def __init__(self, delay=0.0, loss=0.0, jitter=0.0, seed=0):
        self.delay, self.loss, self.jitter, self.is_cut = delay, loss, jitter, False
        self._random, self._numbers = random.Random(seed), itertools.count()
        self._flying, self._newest = [], {}

    def put(self, topic, message, now, packets=1):
        if not self.is_cut and all(self._random.random() >= self.loss for _ in range(packets)):
            due = now + self.delay - self.jitter * self._random.random()
            heapq.heappush(self._flying, (due, next(self._numbers), topic, message))

    def take(self, now):
        while self._flying and self._flying[0][0] <= now:
            _, number, topic, message = heapq.heappop(self._flying)
            if number > self._newest.get(topic, -1):
                self._newest[topic] = number
                yield topic, message
