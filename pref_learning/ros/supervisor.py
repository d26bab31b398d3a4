"""Under `ros2 launch`: restarts a node that dies, and ends the launch with the show."""

import json
import os
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any

from launch import LaunchContext
from launch.actions import EmitEvent, LogInfo, OpaqueFunction, RegisterEventHandler, TimerAction
from launch.event_handlers import OnProcessIO
from launch.events import Shutdown
from launch_ros.actions import Node

from pref_learning.errors import InputError, ShowError
from pref_learning.ros.domain_claim import claim_domain
from pref_learning.ros.network import confinement
from pref_learning.settings import Settings
from pref_learning.show import bringup

_LOOPS = ("director", "coach", "presenter")
_DISPENSABLE = ("console", "screen")
_LATECOMERS = ("console", "screen", "simulated_audience")
_HEAD_START = 3.0
"""Seconds in which the nodes that the first movement needs have the cores to themselves."""
_MOST_RESTARTS = 10
"""Of one node in a minute. More than that, and it crashes on starting."""
_LINE_BYTES = 4096


@contextmanager
def _environment(changes: dict[str, str]) -> Iterator[None]:
    """Change this process's environment for a moment."""
    before = os.environ.copy()
    os.environ.update(changes)
    try:
        yield
    finally:
        for name in os.environ.keys() - before.keys():
            del os.environ[name]
        os.environ.update(before)


class Supervisor:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.environment: dict[str, str] = {}
        """What keeps our nodes to their networks. Other nodes of the same launch are left alone."""
        self._running: set[str] = set()
        self._restarts: dict[str, list[float]] = defaultdict(list)
        self._last_words: dict[str, bytes] = defaultdict(bytes)
        self._failure = ""
        self._claim = ExitStack()
        """Held for as long as the launch runs, so that no second show starts beside it."""

    def start(self, names: Sequence[str]) -> list[Any]:
        confined = self._claim.enter_context(confinement(self._settings, names))
        self.environment = confined.environment
        with _environment(confined.environment):
            self._claim.enter_context(claim_domain(names))
        late = [name for name in names if name in _LATECOMERS and "executor" in names]
        follow = OpaqueFunction(function=lambda _context: self._start_all(late))
        first = self._start_all([name for name in names if name not in late])
        if confined.notice:
            first.insert(
                0, LogInfo(msg=confined.notice.replace("--ros-interfaces", "ros_interfaces:="))
            )
        return [*first, TimerAction(period=_HEAD_START, actions=[follow])]

    def _start_all(self, names: Sequence[str]) -> list[Any]:
        return [action for name in names for action in self._start_one(name)]

    def _start_one(self, name: str) -> list[Any]:
        # JSON is YAML with all text quoted, so a tag such as 1e3 or no stays what was typed.
        rules = [
            f"{key}:={json.dumps(value, ensure_ascii=False)}"
            for key, value in bringup.parameters(name, self._settings).items()
        ]
        node = Node(
            package="pref_learning",
            executable=name,
            ros_arguments=[word for rule in rules for word in ("-p", rule)],
            additional_env=self.environment,
            output="screen",
            on_exit=partial(self._on_exit, name),
        )
        self._running.add(name)
        listener = OnProcessIO(target_action=node, on_stderr=partial(self._overhear, name))
        return [RegisterEventHandler(listener), node]

    def _overhear(self, name: str, event: Any) -> None:
        self._last_words[name] = (self._last_words[name] + event.text)[-_LINE_BYTES:]

    def _on_exit(self, name: str, event: Any, context: LaunchContext) -> list[Any]:
        self._running.discard(name)
        ending = context.is_shutdown or self._failure
        actions = [] if ending else self._respond(name, event.returncode)
        if self._failure and not self._running:
            # Only an exception makes launch exit non-zero. Raised now, it is the last line shown.
            raise ShowError(self._failure)
        return actions

    def _respond(self, name: str, status: int) -> list[Any]:
        """`status` is negative after a fatal signal, and 0 after one that the node has handled."""
        last_line = self._last_words.pop(name, b"").decode(errors="replace").strip()
        cause = last_line.rpartition("\n")[2] or f"{name} has failed with status {status}"
        if self._is_final(status):
            self._failure = cause
        elif status or name not in _LOOPS:
            if self._may_restart(name):
                return [LogInfo(msg=f"Restarting {name}."), *self._start_one(name)]
            gone = f"{name} has died more than {_MOST_RESTARTS} times in a minute"
            if name in _DISPENSABLE:
                return [LogInfo(msg=f"{gone}; the show goes on without it.")]
            self._failure = f"{gone}: {cause}" if status > 0 else gone
        return [EmitEvent(event=Shutdown(reason=f"{name} has ended"))]

    def _is_final(self, status: int) -> bool:
        """Bad input would be as bad after a restart. An exhibition outlasts all other failures."""
        gave_up = status == ShowError.exit_status and not self._settings.exhibition
        return gave_up or status == InputError.exit_status

    def _may_restart(self, name: str) -> bool:
        now = time.monotonic()
        self._restarts[name] = [*(then for then in self._restarts[name] if now - then < 60), now]
        return len(self._restarts[name]) <= _MOST_RESTARTS
