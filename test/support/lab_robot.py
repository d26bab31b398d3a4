"""A lab's ros2_control robot, standing in: a process that logs all that it hears and does.

Like a real one, it knows nothing of the show's settings, subscribes best effort, and publishes
its own URDF. It moves by `ros2_control.py`, and shares no code with the product.
"""

import itertools
import json
import sys
import time
from bisect import bisect_left
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

import numpy as np
import yaml

CONFIG = Path(__file__).parents[2] / "config" / "robots"
STANDING = {
    **{"LShoulderPitch": 1.45, "LShoulderRoll": 0.2, "LElbowYaw": -1.2, "LElbowRoll": -0.4},
    **{"RShoulderPitch": 1.45, "RShoulderRoll": -0.2, "RElbowYaw": 1.2, "RElbowRoll": 0.4},
    **{"LHand": 0.3, "RHand": 0.3},
}


class LabLog:
    """Reads the log as it grows. `set_up` is for `main`."""

    def __init__(self, path, **set_up):
        self.path = path
        self.command = [sys.executable, __file__, str(path), json.dumps(set_up)]
        self._entries, self._read = defaultdict(list), 0
        path.touch()

    def entries(self, kind, since=0.0):
        with self.path.open("rb") as file:
            file.seek(self._read)
            whole, end, _ = file.read().rpartition(b"\n")
        self._read += len(whole + end)
        for entry in map(json.loads, whole.splitlines()):
            self._entries[entry["kind"]].append(entry)
        entries = self._entries[kind]
        return entries[bisect_left(entries, since, key=lambda each: each["time"]) :]

    def travel(self, since, until=np.inf):
        """How far the joint that moved most did so, in radians. With no poses, not a number."""
        poses = [each["pose"] for each in self.entries("pose", since) if each["time"] <= until]
        return float(np.ptp(poses, axis=0).max()) if poses else np.nan

    def overspeed(self, robot):
        """The fastest that any command changed in a cycle, over its joint's speed limit."""
        entries = self.entries("pose")
        limits = dict(zip(robot.joints, robot.max_speed, strict=True))
        speeds = np.max([each["speeds"] for each in entries], axis=0)
        return float((speeds / [limits[joint] for joint in entries[0]["joints"]]).max())

    def rest_after(self, moment):
        """Seconds from then until a command last moved."""
        moving = [each for each in self.entries("pose", moment) if max(each["speeds"]) > 0.05]
        return moving[-1]["time"] - moment if moving else 0.0


def main(log, delay=0.0, loss=0.0, skew=0.0, inactive=(), namespace="", sim_time=False):  # noqa: C901
    """With `sim_time` it starts its own clock at 0, and publishes that on /clock."""
    import rclpy
    from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
    from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy
    from rclpy.signals import SignalHandlerOptions
    from ros2_control import CYCLE, Hardware, Message, Wire
    from rosgraph_msgs.msg import Clock
    from sensor_msgs.msg import JointState
    from std_msgs.msg import String
    from trajectory_msgs.msg import JointTrajectory

    from pref_learning import msg

    def note(kind, at=None, **details):
        entry = {"kind": kind, "time": at or time.time(), **details}
        print(json.dumps(entry), file=log, flush=True)

    def hear(name, subscription):
        """The link's delay counts from the sending, however long this process kept it waiting."""
        while taken := subscription.handle.take_message(JointTrajectory, False):
            sent, details = taken
            times = np.array([_seconds(point.time_from_start) for point in sent.points])
            places = np.array([point.positions for point in sent.points])
            speeds = np.array([point.velocities for point in sent.points])
            message = Message(sent.joint_names, _seconds(sent.header.stamp), times, places, speeds)
            out.put(name, message, details["source_timestamp"] * 1e-9)

    def cycle():
        for name, message in out.take(now):
            refusal = hardware.controllers[name].receive(message, now + skew)
            details = {"joints": message.joints, "times": message.times.tolist()}
            note("window", now, controller=name, stamp=message.stamp, refusal=refusal, **details)
        before = hardware.command
        hardware.update(now + skew)
        speeds = (np.abs(hardware.command - before) / CYCLE).round(2).tolist()
        pose = hardware.positions.round(6).tolist()
        note("pose", now, pose=pose, speeds=speeds, joints=hardware.joints)

    def report():
        # Backwards, as joint_state_broadcaster promises no order.
        state = JointState(name=hardware.joints[::-1], position=hardware.positions[::-1].tolist())
        state.header.stamp = rclpy.time.Time(seconds=now + skew).to_msg()
        if sim_time:
            clock.publish(Clock(clock=state.header.stamp))
        back.put("", state, now)

    def control():
        """Cycles that a busy machine has missed are made up, with the messages that were due."""
        nonlocal now
        until = time.time()
        if until - now > 10 * CYCLE:
            time.sleep(2 * CYCLE)  # The middleware's threads were held up too.
        for name, subscription in subscriptions.items():
            hear(name, subscription)
        while now + CYCLE <= until:
            now += CYCLE
            cycle()
            if next(cycles) % 2:
                report()
        for _, due in back.take(time.time()):
            states.publish(due)

    def diagnose():
        labels = {name: "inactive" if name in inactive else "active" for name in joints}
        values = [KeyValue(key=f"{name}.state", value=label) for name, label in labels.items()]
        status = DiagnosticStatus(name="controller_manager: Controllers Activity", values=values)
        diagnostics.publish(DiagnosticArray(status=[status]))

    def note_meter(meter):
        note("meter", performance=meter.performance_id)

    def note_belief(belief):
        note("belief", viewings=sum(pair.viewings for pair in belief.pairs))

    joints, cycles = _controllers(), itertools.count()
    hardware = Hardware(joints, STANDING)
    out, back = Wire(delay, loss, seed=1), Wire(delay, loss, seed=2)
    rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
    node = rclpy.create_node("controller_manager", namespace=namespace)
    # This node is never spun: `control` reads its queues, which outlast a stall of this process.
    listener, subscriptions = rclpy.create_node("controllers", namespace=namespace), {}
    best_effort = QoSProfile(depth=200, reliability=ReliabilityPolicy.BEST_EFFORT)
    for name, controller in hardware.controllers.items():
        controller.is_active = name not in inactive
        subscriptions[name] = listener.create_subscription(
            JointTrajectory, f"{name}/joint_trajectory", lambda _: None, best_effort
        )
    states = node.create_publisher(JointState, "joint_states", 10)
    clock = node.create_publisher(Clock, "/clock", 1) if sim_time else None
    diagnostics = node.create_publisher(DiagnosticArray, "/diagnostics", 1)
    latched = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
    description = node.create_publisher(String, "robot_description", latched)
    description.publish(String(data=(CONFIG / "humanoid.urdf").read_text()))
    node.create_subscription(msg.Meter, "/pref_learning/audience_sensor/meter", note_meter, 10)
    node.create_subscription(msg.Preferences, "/pref_learning/preferences", note_belief, 10)
    now = time.time()
    skew = 1 - now if sim_time else skew
    node.create_timer(CYCLE, control)
    node.create_timer(1.0, diagnose)
    rclpy.spin(node)


def _controllers():
    example = yaml.safe_load((CONFIG / "ros2_control" / "humanoid_controllers.yaml").read_text())
    del example["controller_manager"]
    return {name: each["ros__parameters"]["joints"] for name, each in example.items()}


def _seconds(time):
    return time.sec + time.nanosec * 1e-9


if __name__ == "__main__":
    with Path(sys.argv[1]).open("a") as opened, suppress(KeyboardInterrupt):
        main(opened, **json.loads(sys.argv[2]))
