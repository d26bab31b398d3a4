"""The real ros2_control on mock hardware, from our example, behind a relay that is a bad link.

The show is given `--robot-namespace far`. Mock hardware is wherever it was last commanded, so its
joint states, which the relay logs as `lab_robot.py` does, are the controllers' commands.
"""

import json
import shutil
import signal
import struct
import subprocess
import sys
import time
from collections import deque
from contextlib import suppress
from functools import partial
from pathlib import Path

import numpy as np
import yaml

EXAMPLE = Path(__file__).parents[2] / "config" / "robots" / "ros2_control"
CONTROLLERS = ("head_controller", "arm_left_controller", "arm_right_controller", "torso_controller")
FAR = ("--driver", "ros2_control", "--robot-namespace", "far", "--speed", "1")


def executable(package, name=None):
    """Its path, or None where the package is not installed."""
    with suppress(ImportError, LookupError, OSError):  # The last: no ROS prefix is set at all.
        from ament_index_python import get_package_prefix

        return shutil.which(name or package, path=f"{get_package_prefix(package)}/lib/{package}")
    return None


def start_ros2_control(theatre, inactive=()):
    import xacro

    urdf = xacro.process_file(str(EXAMPLE / "humanoid.urdf.xacro")).toxml()
    description = theatre.folder / "description.yaml"
    parameters = {"/**": {"ros__parameters": {"robot_description": urdf}}}
    description.write_text(yaml.safe_dump(parameters, width=float("inf")))
    controllers = EXAMPLE / "humanoid_controllers.yaml"
    publisher = executable("robot_state_publisher")
    theatre.start("description", [publisher, "--ros-args", "--params-file", description])
    manager = executable("controller_manager", "ros2_control_node")
    options = ["--params-file", controllers, "-p", "lock_memory:=false"]
    theatre.start("manager", [manager, "--ros-args", *options])
    active = [name for name in ("joint_state_broadcaster", *CONTROLLERS) if name not in inactive]
    for words in (active, *([name, "--inactive"] for name in inactive)):
        spawner = [executable("controller_manager", "spawner"), *words, "--param-file", controllers]
        if status := theatre.start("spawner", spawner).wait(120):
            raise subprocess.CalledProcessError(status, spawner, theatre.log("spawner"))


def start_relay(theatre, **link):
    """Returns its log. SIGUSR1 to the process "relay" begins a blackout, or ends it."""
    from support.lab_robot import LabLog

    log = LabLog(theatre.folder / "relay.jsonl")
    theatre.start("relay", [sys.executable, __file__, log.path, json.dumps(link)])
    return log


class Relay:
    """The robot's clock appears `skew` ahead, since each stamp that crosses is shifted."""

    def __init__(self, node, log, delay=0.0, loss=0.0, skew=0.0):
        from rclpy.qos import QoSProfile, ReliabilityPolicy
        from ros2_control import Wire
        from sensor_msgs.msg import JointState
        from trajectory_msgs.msg import JointTrajectory

        self._log, self._skew, self._wire = log, skew, Wire(delay, loss)
        best_effort = QoSProfile(depth=20, reliability=ReliabilityPolicy.BEST_EFFORT)
        self._recent, self._count = deque(maxlen=3), 0
        self._states = node.create_publisher(JointState, "/far/joint_states", 10)
        node.create_subscription(JointState, "/joint_states", self._hear_state, 100)
        for name in CONTROLLERS:
            topic = f"/{name}/joint_trajectory"
            forward = partial(self._forward, node.create_publisher(JointTrajectory, topic, 10), -1)
            node.create_subscription(
                JointTrajectory, f"/far{topic}", forward, best_effort, raw=True
            )
        signal.signal(signal.SIGUSR1, self._toggle)

    def deliver(self):
        for publisher, message in self._wire.take(time.time()):
            publisher.publish(message)

    def _toggle(self, *_):
        self._wire.is_cut = not self._wire.is_cut

    def _forward(self, publisher, direction, message):
        """As bytes, or the relay could not keep up. The stamp follows CDR's four-byte header."""
        seconds, nanoseconds = struct.unpack_from("<iI", message, 4)
        if seconds:
            shifted = seconds * 10**9 + nanoseconds + round(direction * self._skew * 1e9)
            message = message[:4] + struct.pack("<iI", *divmod(shifted, 10**9)) + message[12:]
        self._wire.put(publisher, message, time.time())

    def _hear_state(self, state):
        from rclpy.serialization import serialize_message

        moment = state.header.stamp.sec + state.header.stamp.nanosec * 1e-9
        self._recent.append((moment, np.array(state.position)))
        if len(self._recent) == 3:
            times, poses = zip(*self._recent, strict=True)
            # A state shows the command of the cycle before, and the cycles here are uneven.
            speeds = np.abs(poses[2] - poses[1]) / max(*np.diff(times), 0.01)
            entry = {"kind": "pose", "time": moment, "pose": list(state.position)}
            entry |= {"speeds": speeds.tolist(), "joints": state.name}
            print(json.dumps(entry), file=self._log, flush=True)
        self._count += 1
        if self._count % 2:
            self._forward(self._states, 1, serialize_message(state))


def main(log, link):
    import rclpy
    from rclpy.executors import SingleThreadedExecutor
    from rclpy.signals import SignalHandlerOptions

    rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
    node, executor = rclpy.create_node("relay"), SingleThreadedExecutor()
    executor.add_node(node)
    relay = Relay(node, log, **link)
    while True:
        executor.spin_once(timeout_sec=0.005)
        relay.deliver()


if __name__ == "__main__":
    with Path(sys.argv[1]).open("a") as opened, suppress(KeyboardInterrupt):
        main(opened, json.loads(sys.argv[2]))
