"""Runs one node, or a whole show's, on a single-threaded loop that always ends in a hold."""

import importlib
import os
import signal
import sys
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from types import FrameType
from typing import NoReturn, TypeVar

import rclpy
from rclpy.executors import SingleThreadedExecutor, TimeoutException
from rclpy.signals import SignalHandlerOptions
from rclpy.time import Time

from pref_learning.common.printable import printable
from pref_learning.errors import UserError
from pref_learning.ros.network import use_dds_profile
from pref_learning.ros.node import ShowNode
from pref_learning.settings import Settings

AnyNode = TypeVar("AnyNode", bound=ShowNode)

_FAST_STEP = 330_001_000
"""Nanoseconds by which a fast show's clock jumps once nothing is left to do.

It is no round number, so that the clock never stops exactly on a deadline. Rounding would then
decide when a performance ends, and a result that is just due to expire keeps rcl's timer firing.
"""
_FAREWELL = 0.3
"""Seconds for the last hold and status to be delivered."""
_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


class Process:
    """The nodes of this process, and their loop. `signal` is the one that ended it, or 0."""

    def __init__(self, resources: ExitStack) -> None:
        self.signal = 0
        self._resources = resources
        self._nodes: list[ShowNode] = []
        self._executor = SingleThreadedExecutor()
        self._fast_time = 0
        resources.callback(self._executor.shutdown)

    def add(self, node: AnyNode) -> AnyNode:
        self._resources.callback(node.destroy_node)
        self._resources.callback(node.close)
        self._nodes.append(node)
        self._executor.add_node(node)
        return node

    def add_named(self, names: Sequence[str], settings: Settings | None) -> None:
        """Make the node in each `nodes/NAME.py`, unless it has been added already.

        With no settings, ROS gives it parameters.
        """
        added = {node.NAME for node in self._nodes}
        for name in (name for name in names if name not in added):
            module = importlib.import_module(f"pref_learning.nodes.{name}")
            self.add(getattr(module, f"{name.title().replace('_', '')}Node")(settings))

    def spin(self, done: Callable[[], object] = lambda: False) -> None:
        """Run until a node finishes, a signal arrives or `done` says so."""
        fast = any(node.settings.fast for node in self._nodes)
        sleep = min(node.LONGEST_SLEEP for node in self._nodes)
        if len(self._nodes) > 1:
            self._align_timers()
            if fast:
                self._drop_qos_watches()
        while not (self.signal or done() or any(node.is_finished for node in self._nodes)):
            if fast:
                self._step_clock()
            else:
                self._executor.spin_once(timeout_sec=sleep)
                self._advance()

    def note_signal(self, number: int, _frame: FrameType | None) -> None:
        """Set a flag. rclpy's own handler would shut down at once, and lose the last hold."""
        self.signal = self.signal or number

    def hold(self) -> None:
        """Have every node make things safe, even if one raises, and deliver what they send."""
        with ExitStack() as each_in_turn:
            each_in_turn.callback(self._deliver)
            # The stack runs backwards, so the executor goes first.
            for node in sorted(self._nodes, key=lambda node: node.NAME == "executor"):
                each_in_turn.callback(node.hold)

    def _align_timers(self) -> None:
        """Timers that fire together share one turn of the loop."""
        for node in self._nodes:
            for timer in node.timers:
                timer.reset()

    def _drop_qos_watches(self) -> None:
        """Stop watching for mismatched QoS, since a fast show meets nobody else's nodes.

        rclpy goes over every watch at each turn of the loop, and has no call to remove them.
        """
        for node in self._nodes:
            for endpoint in (*node.publishers, *node.subscriptions):
                while endpoint.event_handlers:
                    watch = endpoint.event_handlers.pop()
                    node.remove_waitable(watch)
                    watch.destroy()

    def _deliver(self) -> None:
        if self._fast_time and len(self._nodes[0].get_node_names()) <= len(self._nodes):
            return  # A fast show has no real robot to hold, and nobody else is listening.
        end = time.monotonic() + _FAREWELL
        while self._nodes and time.monotonic() < end:
            with suppress(UserError):  # The first failure is the one to report.
                self._executor.spin_once(timeout_sec=0.02)

    def _advance(self) -> None:
        for node in self._nodes:
            node.advance()

    def _step_clock(self) -> None:
        """Move a fast show's clock on, and handle all messages, so none is lost or reordered."""
        self._fast_time += _FAST_STEP
        for node in self._nodes:
            clock = node.get_clock()
            clock.set_ros_time_override(
                Time(nanoseconds=self._fast_time, clock_type=clock.clock_type)
            )
        self._advance()
        while self._handle_ready() and not self.signal:
            pass

    def _handle_ready(self) -> bool:
        """Run callbacks until none is ready. Returns whether any ran, which `spin_once` hides."""
        handled = False
        with suppress(TimeoutException):
            while True:
                task, _, _ = self._executor.wait_for_ready_callbacks(timeout_sec=0)
                task()
                task.result()
                self._advance()
                handled = True
        return handled


@contextmanager
def ros_process(arguments: Sequence[str] = ()) -> Iterator[Process]:
    """Start rclpy and take over the signals. On leaving, the nodes hold and are then closed."""
    use_dds_profile()
    with ExitStack() as resources:
        rclpy.init(args=list(arguments), signal_handler_options=SignalHandlerOptions.NO)
        resources.callback(rclpy.shutdown)
        nodes = ExitStack()
        process = Process(nodes)
        for number in _SIGNALS:
            resources.callback(signal.signal, number, signal.signal(number, process.note_signal))
        resources.enter_context(nodes)
        resources.callback(process.hold)
        yield process


def main(name: str) -> int:
    """The executable behind `ros2 run pref_learning NAME`."""
    try:
        with ros_process(sys.argv) as process:
            try:
                process.add_named([name], None)
                process.spin()
            except UserError:
                raise
            except Exception:
                _crash(process)
    except UserError as error:
        print(printable(f"{name}: {error}"), file=sys.stderr, flush=True)
        return error.exit_status
    return 0


def _crash(process: Process) -> NoReturn:
    """Hold, then end as a killed node does. A tidy end would log the show as over."""
    try:
        traceback.print_exc()
        process.hold()
    finally:
        os._exit(os.EX_SOFTWARE)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
