"""Running real nodes and shows in a private ROS domain on loopback, and watching them."""

import json
import os
import shutil
import signal
import subprocess
import sys
import threading
import time
from collections import defaultdict
from contextlib import ExitStack, contextmanager
from pathlib import Path

import rclpy
import yaml
from rclpy.executors import SingleThreadedExecutor
from rclpy.qos import qos_profile_sensor_data
from sensor_msgs.msg import JointState
from trajectory_msgs.msg import JointTrajectory

from pref_learning import msg
from pref_learning.cli.ros import private_domain
from pref_learning.ros.network import use_dds_profile
from pref_learning.ros.node import LATCHED
from pref_learning.settings import parse_settings
from pref_learning.show import bringup

COMMAND = shutil.which("pref-learning", path=f"{Path(sys.executable).parent}:{os.environ['PATH']}")
PATIENCE = 90


def wait_for(condition, seconds=PATIENCE, what="the condition"):
    end = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < end, f"{what} did not come within {seconds} s"
        time.sleep(0.01)
    return result


def run_command(*words, seconds=240, **options):
    options.setdefault("stdin", None if "input" in options else subprocess.DEVNULL)
    return subprocess.run(
        [COMMAND, *map(str, words)], capture_output=True, text=True, timeout=seconds, **options
    )


def run_json(*words, **options):
    done = run_command(*words, "--json", **options)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


class Spectator:
    """Keeps the messages of the topics that it watches, by the topic's name."""

    def __init__(self, context):
        self.node = rclpy.create_node("spectator", namespace=bringup.NAMESPACE, context=context)
        self.heard = defaultdict(list)
        self.arrivals = defaultdict(list)
        self._clients, self._publishers = {}, {}
        self.watch(msg.Status, "status", LATCHED)
        self.watch(msg.Performance, "performances")
        self.watch(msg.Rating, "ratings")

    def watch(self, kind, topic, qos=100):
        def keep(message):
            self.arrivals[topic].append(time.time())
            self.heard[topic].append(message)

        self.node.create_subscription(kind, topic, keep, qos)
        return self.heard[topic]

    def watch_joints(self, topic="sim/joint_states"):
        return self.watch(JointState, topic, qos_profile_sensor_data)

    def watch_windows(self, controller="sim/arm_right_controller"):
        return self.watch(JointTrajectory, f"{controller}/joint_trajectory")

    @property
    def status(self):
        return self.heard["status"][-1] if self.heard["status"] else msg.Status()

    def wait_for_state(self, *states):
        return wait_for(lambda: (now := self.status).state in states and now, what=str(states))

    def client(self, kind, name):
        if name not in self._clients:
            self._clients[name] = self.node.create_client(kind, name)
        wait_for(self._clients[name].service_is_ready, what=f"the service {name}")
        return self._clients[name]

    def call(self, kind, service, /, **fields):
        future = self.client(kind, service).call_async(kind.Request(**fields))
        wait_for(future.done, what=f"an answer from {service}")
        return future.result()

    def publish(self, topic, message):
        if topic not in self._publishers:
            self._publishers[topic] = self.node.create_publisher(type(message), topic, 50)
        wait_for(self._publishers[topic].get_subscription_count, what=f"a reader of {topic}")
        self._publishers[topic].publish(message)


class Theatre:
    """One private domain, a spectator in it, and the processes that were started there."""

    def __init__(self, folder, domain, spectator):
        self.folder, self.domain, self.spectator = folder, domain, spectator
        self.processes = {}
        self.runner = [sys.executable, "-m", "pref_learning.ros.process"]
        self._settings = {}
        self.environment = {
            "ROS_DOMAIN_ID": str(domain),
            "ROS_AUTOMATIC_DISCOVERY_RANGE": "LOCALHOST",
            "ROS_LOG_DIR": str(folder / "ros_log"),
            "XDG_DATA_HOME": str(folder / "data"),
            "OPENBLAS_NUM_THREADS": "1",
        }

    def start(self, name, words):
        with (self.folder / f"{name}.log").open("ab") as log:
            self.processes[name] = subprocess.Popen(
                list(map(str, words)),
                env=os.environ | self.environment,
                cwd=self.folder,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        return self.processes[name]

    def command(self, *words, name="command"):
        """`pref-learning ...` in this domain."""
        return self.start(name, [COMMAND, *words, "--domain", self.domain])

    def start_nodes(self, **values):
        """A show with each node in a process of its own, as a launch file starts it."""
        settings = parse_settings({"console": False, "voice": "none", "run": "test", **values})
        for name in bringup.show_nodes(settings):
            self._settings[name] = settings
            self.start_node(name)

    def start_node(self, name):
        parameters = bringup.parameters(name, self._settings[name])
        path = self.folder / f"{name}.yaml"
        path.write_text(yaml.safe_dump({"/**": {"ros__parameters": parameters}}))
        return self.start(name, [*self.runner, name, "--ros-args", "--params-file", path])

    def kill(self, name):
        self.processes[name].kill()
        self.processes[name].wait()

    def log(self, name="command"):
        return (self.folder / f"{name}.log").read_text()

    def close(self):
        for process in self.processes.values():
            process.send_signal(signal.SIGCONT)
            process.terminate()
        for process in self.processes.values():
            try:
                process.wait(20)
            except subprocess.TimeoutExpired:
                process.kill()
                process.wait()


@contextmanager
def open_theatre(folder):
    os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
    use_dds_profile()
    with ExitStack() as resources:
        domain = resources.enter_context(private_domain())
        context = rclpy.Context()
        context.init(args=["--ros-args", "--disable-external-lib-logs"], domain_id=domain)
        resources.callback(context.shutdown)
        spectator = Spectator(context)
        resources.callback(spectator.node.destroy_node)
        resources.enter_context(_spinning(spectator.node, context))
        theatre = Theatre(folder, domain, spectator)
        resources.callback(theatre.close)
        yield theatre


@contextmanager
def _spinning(node, context):
    executor, done = SingleThreadedExecutor(context=context), threading.Event()
    executor.add_node(node)

    def spin():
        while not done.is_set():
            executor.spin_once(timeout_sec=0.05)

    thread = threading.Thread(target=spin, daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
        executor.shutdown()
