"""A running Gazebo: its server, its window and the link to it, and whether they still work."""

import os
import shutil
import tempfile
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Protocol

from pref_learning.common.waiting import Deadline
from pref_learning.drivers.gazebo.body import build_body
from pref_learning.drivers.gazebo.programs import Child, Installation, Program
from pref_learning.drivers.gazebo.servo import Reading, Setpoints
from pref_learning.drivers.gazebo.world import CAMERA_TOPIC, STATE_TOPIC, command_topic, write_world
from pref_learning.errors import InputError, ShowError
from pref_learning.robot.robot import Robot

_LONGEST_START = 50.0
"""Seconds. A first start on a busy machine has to read some hundred libraries from disk."""
_LONGEST_SILENCE = 10.0
"""Seconds without a reading, after which a running server is taken to have hung."""
_SETTLING = 0.6
"""Simulated seconds in which the joints, which Gazebo starts at 0, reach the rest pose."""


class Transport(Protocol):
    """What carries setpoints to the server, and readings back. No call blocks."""

    name: str
    child: Child

    def receive(self) -> Reading | None:
        """The newest reading since the last call, once every controller can be reached."""

    def send(self, setpoints: Sequence[Setpoints]) -> None: ...

    def close(self) -> None: ...


OpenLink = Callable[[Program, Robot], Transport]
"""Starts the relay or the bridge for a robot."""


class Simulator:
    """Starts Gazebo with a robot on our stage, and ends it again on `close`.

    Args:
        gui: Whether to open Gazebo's window.
        frames: A folder in which the stage's camera saves its pictures.
    """

    def __init__(
        self,
        installation: Installation,
        robot: Robot,
        open_link: OpenLink,
        *,
        gui: bool = False,
        frames: Path | None = None,
    ) -> None:
        if gui and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
            raise InputError("gui needs a display, and DISPLAY is not set")
        self._robot, self._body = robot, build_body(robot)
        self._reading: Reading | None = None
        # The first picture takes as long as a start, while the renderer compiles its shaders.
        self._patience = _LONGEST_START if frames else _LONGEST_SILENCE
        self._deadline = Deadline(_LONGEST_START)
        gazebo, link = (_kept_apart(each) for each in (installation.server, installation.link))
        with ExitStack() as resources:
            self._folder = Path(tempfile.mkdtemp(prefix="pref_learning_gazebo_"))
            resources.callback(self._remove_files)
            world = write_world(robot, self._body, self._folder, frames)
            server = gazebo.given("-s", "-r", "-v", "1", "--headless-rendering", str(world))
            self._server = resources.enter_context(closing(Child(server)))
            self._link = resources.enter_context(closing(open_link(link, robot)))
            window = gazebo.given("-g", "-v", "1")
            self._window = resources.enter_context(closing(Child(window))) if gui else None
            if frames:  # A camera takes no pictures unless something subscribes to it.
                viewer = gazebo.sibling("topic").given("-e", "-t", CAMERA_TOPIC)
                resources.enter_context(closing(Child(viewer, output="dropped")))
            self._resources = resources.pop_all()

    @property
    def window_problem(self) -> str:
        """The show goes on without its window, whether that was closed or failed."""
        if self._window and self._window.status:
            return f"Gazebo's window has failed: {self._window.ending}"
        return "; ".join(self._body.mesh_problems) if self._window else ""

    def read(self) -> Reading | None:
        """The latest reading, or None while Gazebo starts. Raises ShowError once it has failed."""
        is_starting = self._reading is None or self._reading.time <= _SETTLING
        # Gazebo carries on without a plugin, and the robot would be blamed for not moving.
        if is_starting and (plugin := self._server.failed_plugin):
            raise ShowError(
                f"Gazebo could not load its plugin {plugin}; repair it with "
                "`pref-learning install-gazebo`"
            )
        if fresh := self._link.receive():
            self._accept(fresh)
        self._check()
        return self._reading if self._reading and self._reading.time > _SETTLING else None

    def send(self, setpoints: Sequence[Setpoints]) -> None:
        if setpoints:
            self._link.send(setpoints)

    def close(self) -> None:
        self._resources.close()

    def _accept(self, reading: Reading) -> None:
        if self._reading is None:
            self._remove_files()  # Now, as nobody could after a kill -9.
            if lacking := [joint for joint in self._robot.joints if joint not in reading.joints]:
                raise ShowError(f"Gazebo failed to load the robot's joint {lacking[0]}")
        elif reading.time < self._reading.time:
            raise ShowError("Gazebo's world was reset, which turned the show's clock back")
        self._reading, self._deadline = reading, Deadline(self._patience)

    def _check(self) -> None:
        failure = "has died" if self._reading else "failed to load"
        for name, child in (("Gazebo", self._server), (self._link.name, self._link.child)):
            if child.status is not None:
                raise ShowError(f"{name} {failure}: {child.ending}")
        if self._deadline.passed():
            if self._reading:
                raise ShowError(f"Gazebo has stopped answering for {self._patience:g} s")
            cause = self._server.errors or f"no joint states came in {_LONGEST_START:g} s"
            raise ShowError(f"Gazebo failed to load: {cause}")

    def _remove_files(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)


def _kept_apart(program: Program) -> Program:
    """On loopback and in a partition of its own, it neither sees nor moves another Gazebo."""
    return program.given(
        GZ_IP="127.0.0.1", GZ_RELAY="", GZ_PARTITION=f"pref_learning_{os.getpid()}"
    )


class RelayLink:
    """Our end of the relay. No call waits for the relay, even if that has frozen."""

    name = "the relay to Gazebo"

    def __init__(self, relay: Program, robot: Robot) -> None:
        topics = map(command_topic, robot.controllers)
        self.child = Child(relay.given(STATE_TOPIC, *topics), output="messages")
        self._sender = ThreadPoolExecutor(max_workers=1)

    def receive(self) -> Reading | None:
        newest = None
        with suppress(EOFError):  # A relay that has gone is reported from its exit status.
            while message := self.child.receive(timeout=0):
                newest = message
        if newest is None:
            return None
        self._sender.submit(self.child.send, {"seen": newest["time"]})
        return Reading(**newest)

    def send(self, setpoints: Sequence[Setpoints]) -> None:
        by_topic = {command_topic(each.controller): vars(each) for each in setpoints}
        self._sender.submit(self.child.send, {"setpoints": by_topic})

    def close(self) -> None:
        self.child.kill()
        self._sender.shutdown(cancel_futures=True)
        self.child.close()
