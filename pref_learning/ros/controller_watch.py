"""What a ros2_control robot's controllers say of themselves, besides their joint states."""

import importlib.util
import time
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from rcl_interfaces.srv import GetParameters
from rclpy.node import Node
from rclpy.qos import QoSProfile, ReliabilityPolicy

from pref_learning.ros.convert.records import to_seconds
from pref_learning.ros.convert.robot import robot_topic
from pref_learning.ros.node import ShowNode
from pref_learning.show.bringup import NAMESPACE

Reader = Callable[[], Iterator[tuple[Any, float]]]
"""Yields each message that has come since the last call, and the seconds since it came."""
_SILENT_TICKS = 12
_ASK_EVERY = 40
_RETIMING = "allow_trajectory_replacement"
"""Where a controller has this, and it is true, a window is started again when it arrives."""


class PolledTopics:
    def __init__(self) -> None:
        self._node = Node(
            "_listener",
            namespace=NAMESPACE,
            use_global_arguments=False,
            enable_rosout=False,
            start_parameter_services=False,
        )

    def subscribe(self, kind: Any, topic: str, depth: int) -> Reader:
        """Best effort, which suits any publisher. Only the newest `depth` messages are kept."""
        qos = QoSProfile(depth=depth, reliability=ReliabilityPolicy.BEST_EFFORT)
        subscription = self._node.create_subscription(kind, topic, lambda _: None, qos)

        def read() -> Iterator[tuple[Any, float]]:
            for _ in range(depth):
                with subscription.handle:
                    taken = subscription.handle.take_message(kind, False)
                if taken is None:
                    return
                # Some middleware leaves this at 0.
                received = taken[1]["received_timestamp"] * 1e-9
                yield taken[0], max(time.time() - received, 0.0) if received else 0.0

        return read

    def close(self) -> None:
        self._node.destroy_node()


class ControllerWatch:
    """Their states need `control_msgs`, which pip lacks. Call `tick` every `TICK`."""

    def __init__(self, node: ShowNode, topics: PolledTopics, names: Iterable[str]) -> None:
        self._node, self._ticks = node, 0
        self._heard_at: dict[str, int] = {}
        self._scalings: dict[str, float] = {}
        self._retimes: dict[str, bool] = {}
        self._questions: dict[str, Any] = {}
        self._clients = {
            name: node.create_client(GetParameters, self._topic(name, "get_parameters"))
            for name in names
        }
        self._readers: dict[str, Reader] = {}
        if importlib.util.find_spec("control_msgs"):
            from control_msgs.msg import JointTrajectoryControllerState as State

            for name in self._clients:
                self._readers[name] = topics.subscribe(State, self._topic(name), 1)

    def tick(self) -> list[tuple[str, dict[str, float], float]]:
        """Returns the news: a controller, where it wants each joint, and when on its clock."""
        self._ticks += 1
        self._ask_about_retiming()
        news = []
        for name, read in self._readers.items():
            for state, _ in read():
                self._heard_at[name] = self._ticks
                # Older controllers lack the field, or leave it at 0.
                self._scalings[name] = getattr(state, "speed_scaling_factor", 0.0) or 1.0
                targets = dict(zip(state.joint_names, state.reference.positions, strict=False))
                news.append((name, targets, to_seconds(state.header.stamp)))
        return news

    def is_active(self, name: str) -> bool | None:
        """An inactive controller keeps its state's publisher, in silence. None if there is none."""
        if name in self._heard_at:
            return self._ticks - self._heard_at[name] <= _SILENT_TICKS
        is_offered = name in self._readers and self._node.count_publishers(self._topic(name))
        return False if is_offered else None

    @property
    def problem(self) -> str:
        """Only what is certain: a controller that was never heard may just publish no state."""
        if silent := [name for name in self._heard_at if not self.is_active(name)]:
            return f"{', '.join(silent)} has become inactive"
        return self.setting_problem

    @property
    def setting_problem(self) -> str:
        """Either of these would make the robot jump at every window."""
        for name in self._clients:
            if self._retimes.get(name):
                return f"{name} has {_RETIMING} on; set it to false"
            if abs(self._scalings.get(name, 1.0) - 1) > 0.01:
                return f"{name} scales its speed by {self._scalings[name]:g}; use --speed instead"
        return ""

    def _topic(self, controller: str, name: str = "controller_state") -> str:
        return robot_topic(self._node.settings, f"{controller}/{name}")

    def _ask_about_retiming(self) -> None:
        """Again and again, until the answer is no."""
        for name, client in self._clients.items():
            question = self._questions.get(name)
            if question and question.done():
                self._retimes[name] = any(value.bool_value for value in question.result().values)
            is_due = not question or self._ticks % _ASK_EVERY == 0
            if is_due and self._retimes.get(name, True) and client.service_is_ready():
                if question:
                    client.remove_pending_request(question)
                self._questions[name] = client.call_async(GetParameters.Request(names=[_RETIMING]))
