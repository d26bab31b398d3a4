"""Listens to a ros2_control robot's controllers, and sees to the settings that a show needs."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from rcl_interfaces.srv import GetParameters, SetParameters
from rclpy.node import Node
from rclpy.parameter import Parameter
from rclpy.qos import QoSProfile, ReliabilityPolicy

from pref_learning import msg
from pref_learning.control.robot_control import ControllerReport
from pref_learning.ros.convert.records import to_seconds
from pref_learning.ros.convert.robot import robot_topic
from pref_learning.ros.node import ShowNode
from pref_learning.show.bringup import NAMESPACE

Reader = Callable[[], Iterator[tuple[Any, float]]]
"""Yields each message that has come since the last call, and the seconds since it came."""

_SILENT_TICKS = 12
"""A controller that has published no state for longer than this is inactive."""
_ASK_EVERY = 40
"""Ticks between questions about a parameter, which a reloaded controller has at its default."""
_READ_BACK_AFTER = 6
"""Ticks for a first change of a parameter to arrive, before it is read back."""
_SCALING_TOLERANCE = 0.01
"""A speed scaling this near to 1 counts as none."""
_REPLACEMENT = "allow_trajectory_replacement"
"""From ros2_controllers 6.8 this is on by default. The controller then ignores a stamp in its past,
and plays each of our windows from its beginning when it arrives, so the robot jumps back."""


def controller_state_type() -> Any:
    """The type of a controller's state, from ROS or else as the pip build has generated it.

    The latter has only the message's first fields, which are the same in every release.
    """
    generated = str(Path(msg.__file__).with_name("borrowed"))
    if generated not in sys.path:
        sys.path.append(generated)
    from control_msgs.msg import JointTrajectoryControllerState

    return JointTrajectoryControllerState


class PolledTopics:
    """Subscriptions that are read on demand, outside the loop that a show's nodes share.

    A controller publishes at every control cycle, which would swamp that loop. And the time that a
    message waited for the loop would pass for the network's delay.
    """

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
                # rclpy has no public way to take a message without an executor.
                with subscription.handle:
                    taken = subscription.handle.take_message(kind, False)
                if taken is None:
                    return
                message, details = taken
                received = details["received_timestamp"] * 1e-9  # Some middleware leaves it at 0.
                yield message, max(time.time() - received, 0.0) if received else 0.0

        return read

    def close(self) -> None:
        self._node.destroy_node()


class _ReplacementSwitch:
    """Switches one controller's trajectory replacement off, and reads it back until it is."""

    def __init__(self, node: ShowNode, controller: str) -> None:
        self.problem = ""
        self._node, self._controller = node, controller
        prefix = robot_topic(node.settings, controller)
        self._getter = node.create_client(GetParameters, f"{prefix}/get_parameters")
        self._setter = node.create_client(SetParameters, f"{prefix}/set_parameters")
        self._question: Any = None
        self._ticks_to_wait = 0
        self._has_answered = self._was_switched = False

    def tick(self) -> None:
        if self._question and self._question.done():
            question, self._question = self._question, None
            self._note_answer(is_on=any(value.bool_value for value in question.result().values))
        self._ticks_to_wait -= 1
        if self._ticks_to_wait <= 0 and self._getter.service_is_ready():
            if self._question:
                self._getter.remove_pending_request(self._question)
            self._question = self._getter.call_async(GetParameters.Request(names=[_REPLACEMENT]))
            self._ticks_to_wait = _ASK_EVERY
            if not self._has_answered:
                self.problem = f"{self._controller} has not said whether {_REPLACEMENT} is on"

    def restore(self, *, is_safe: bool) -> None:
        """Switch it on again if we switched it off, unless a brake may still be on its way."""
        if self._was_switched and is_safe:
            self._set(is_on=True)
        elif self._was_switched:
            self._node.warn(f"{self._controller} is left with {_REPLACEMENT} off.")

    def _note_answer(self, *, is_on: bool) -> None:
        self._has_answered = True
        self.problem = f"{self._controller} has {_REPLACEMENT} on; set it to false" if is_on else ""
        if is_on and self._setter.service_is_ready():
            self._set(is_on=False)
            if not self._was_switched:
                self._node.warn(f"Switching {_REPLACEMENT} off in {self._controller} for the show.")
                self._ticks_to_wait = _READ_BACK_AFTER
            self._was_switched = True

    def _set(self, *, is_on: bool) -> None:
        parameter = Parameter(_REPLACEMENT, value=is_on).to_parameter_msg()
        self._setter.call_async(SetParameters.Request(parameters=[parameter]))


class ControllerWatch:
    """Call `reports` and then `tick` every `TICK`.

    Only with `may_configure` does it change anything on the robot.
    """

    def __init__(
        self, node: ShowNode, topics: PolledTopics, names: Iterable[str], *, may_configure: bool
    ) -> None:
        self._node, self._ticks = node, 0
        self._heard_at: dict[str, int] = {}
        self._scalings: dict[str, float] = {}
        self._switches: list[_ReplacementSwitch] = []
        self._readers: dict[str, Reader] = {}
        for name in names:
            if may_configure:
                self._switches.append(_ReplacementSwitch(node, name))
            topic = self._state_topic(name)
            self._readers[name] = topics.subscribe(controller_state_type(), topic, 1)

    def tick(self) -> None:
        self._ticks += 1
        for switch in self._switches:
            switch.tick()

    def reports(self) -> list[ControllerReport]:
        """The newest state of each controller that has published one since the last call."""
        reports = []
        for name, read in self._readers.items():
            for state, _ in read():
                self._heard_at[name] = self._ticks
                # Older controllers lack this field, or leave it at 0.
                self._scalings[name] = getattr(state, "speed_scaling_factor", 0.0) or 1.0
                targets = dict(zip(state.joint_names, state.reference.positions, strict=False))
                elapsed = to_seconds(state.feedback.time_from_start)
                reports.append(
                    ControllerReport(name, to_seconds(state.header.stamp), targets, elapsed)
                )
        return reports

    def is_active(self, name: str) -> bool | None:
        """Whether a controller is active, or None if it has no state topic to tell by.

        An inactive controller keeps its publisher, but is silent.
        """
        if name in self._heard_at:
            return self._ticks - self._heard_at[name] <= _SILENT_TICKS
        return False if self._node.count_publishers(self._state_topic(name)) else None

    @property
    def problem(self) -> str:
        """Why the robot must not move. A controller that was never heard may publish no state."""
        if silent := [name for name in self._heard_at if not self.is_active(name)]:
            return f"{', '.join(silent)} has become inactive"
        return self.setting_problem

    @property
    def setting_problem(self) -> str:
        """A controller's setting that would make the robot jump at every window, or nothing."""
        for name, scaling in self._scalings.items():
            if abs(scaling - 1) > _SCALING_TOLERANCE:
                return f"{name} scales its speed by {scaling:g}; use --speed instead"
        return next((switch.problem for switch in self._switches if switch.problem), "")

    def restore_settings(self, *, is_robot_still: bool) -> None:
        for switch in self._switches:
            switch.restore(is_safe=is_robot_still)

    def _state_topic(self, controller: str) -> str:
        return robot_topic(self._node.settings, f"{controller}/controller_state")
