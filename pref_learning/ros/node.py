"""What every node has: settings as parameters, a watchdog's tick, diagnostics and a safe end."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, ClassVar

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus
from rcl_interfaces.msg import ParameterDescriptor
from rclpy.clock import Clock, ClockType
from rclpy.node import Node
from rclpy.parameter import Parameter
from rclpy.qos import DurabilityPolicy, QoSProfile

from pref_learning.common.printable import printable
from pref_learning.errors import InputError, MissingDependencyError, UserError
from pref_learning.msg import Reply
from pref_learning.settings import DECLARATIONS, Settings, parse_settings
from pref_learning.show import bringup

LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)


class ReplyError(UserError):
    """Raised by a service's handler to reply with one of Reply.msg's codes."""

    def __init__(self, code: int, reason: str) -> None:
        super().__init__(reason)
        self.code = code


class ShowNode(Node):
    """`given` settings are for a node in a shared process. Otherwise ROS supplies parameters."""

    NAME: ClassVar[str]
    LONGEST_SLEEP: ClassVar[float] = 0.2
    """Seconds that the loop may sleep without calling `advance` or noticing a signal."""

    def __init__(self, given: Settings | None = None) -> None:
        overrides = bringup.parameters(self.NAME, given) if given else {}
        fast = bool(given and given.fast)
        # Each service costs the shared loop time at every turn, and a fast show needs no extras.
        overrides = {**overrides, "start_type_description_service": not fast}
        super().__init__(
            self.NAME,
            namespace=bringup.NAMESPACE,
            parameter_overrides=[Parameter(name, value=each) for name, each in overrides.items()],
            start_parameter_services=not fast,
        )
        self.settings = replace(self._declare_settings(), fast=fast)
        self._steady_clock = Clock(clock_type=ClockType.STEADY_TIME)
        self._last_warning = ""
        if not fast:
            self._diagnostics = self.create_publisher(DiagnosticArray, "/diagnostics", 10)
            self.every(1.0, self._diagnose)

    @property
    def is_finished(self) -> bool:
        """True ends the process."""
        return False

    def health(self) -> str:
        """What is wrong, or nothing."""
        return ""

    def advance(self) -> None:
        """Called after every callback of any node in the process."""

    def hold(self) -> None:
        """The process is ending: make things safe. Messages are still delivered for a moment."""

    def close(self) -> None:
        """Let go of devices, files, threads and child processes."""

    def now(self) -> float:
        """Seconds on the ROS clock, which is the simulator's if there is one."""
        return float(self.get_clock().now().nanoseconds * 1e-9)

    def every(self, seconds: float, callback: Callable[[], None]) -> None:
        """Tick on the wall clock, so that a watchdog outlives a simulator that has stopped."""
        clock = self.get_clock() if self.settings.fast else self._steady_clock
        self.create_timer(seconds, callback, clock=clock)

    def serve(self, kind: Any, name: str, answer: Callable[[Any, Any], None]) -> None:
        """Serve `answer`, which fills in the response or raises `UserError`.

        The error goes into the response's `reply`, as it would end the loop that all nodes share.
        """

        def respond(request: Any, response: Any) -> Any:
            try:
                answer(request, response)
            except UserError as error:
                response.reply = Reply(code=_reply_code(error), reason=str(error))
            return response

        self.create_service(kind, name, respond)

    def warn(self, text: str) -> None:
        """Log a warning, unless it is empty or the same as the last."""
        if text and text != self._last_warning:
            self.get_logger().warning(printable(text))
        self._last_warning = text

    def _declare_settings(self) -> Settings:
        values = {}
        for name in bringup.NODE_SETTINGS[self.NAME]:
            declaration = DECLARATIONS[name]
            # Loosely typed, since YAML makes a number of the tag "123" and an integer of 1.
            descriptor = ParameterDescriptor(
                description=declaration.description, read_only=True, dynamic_typing=True
            )
            default = "" if declaration.default == () else declaration.default
            value = self.declare_parameter(name, default, descriptor).value
            if value != default:
                values[name] = value
        return parse_settings(values)

    def _diagnose(self) -> None:
        problem = self.health()
        status = DiagnosticStatus(
            level=DiagnosticStatus.WARN if problem else DiagnosticStatus.OK,
            name=f"pref_learning: {self.NAME}",
            message=problem or "ok",
            hardware_id="pref_learning",
        )
        report = DiagnosticArray(status=[status])
        report.header.stamp = self.get_clock().now().to_msg()
        self._diagnostics.publish(report)


def _reply_code(error: UserError) -> int:
    if isinstance(error, ReplyError):
        return error.code
    is_bad_input = isinstance(error, InputError | MissingDependencyError)
    return int(Reply.BAD_INPUT if is_bad_input else Reply.REFUSED)
