"""Wakes a NAO or a Pepper, watches that it stays ready to move, and hands it back as it was found.

Waking makes the robot crouch and stand up. So it is woken once, at the start of a show. After a
fall, a rest, a reboot or a restart of this driver, it is woken only when a person starts the show
again.
"""

import json
import math
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from urllib.parse import quote

from platformdirs import user_data_path

from pref_learning.drivers.naoqi.connection import Connection, RobotError
from pref_learning.errors import InputError

RESTING = "the robot is resting, so that its hot joints can cool"
PROTECTING_ITSELF = "the robot is protecting itself after a fall or a fault"

_LIFE = "ALAutonomousLife"
_TO_CHANGE_POSTURE = 30.0
"""Seconds. These calls return when the robot has finished crouching or standing up."""
_START_LASTS = 10.0
"""Seconds for which a person's start allows waking. After that they may have turned away."""
_HEAT = "Device/SubDeviceList/{}/Temperature/Sensor/Status"
_IDLING = [(kind, chain) for kind in ("Breath", "IdlePosture") for chain in ("Head", "Arms")]
"""NAOqi's own small movements, which would move the robot during a hold."""


@dataclass(frozen=True)
class FoundState:
    """How the robot was before we first woke it."""

    has_life: bool
    is_awake: bool
    idling: list[tuple[str, str]]
    """Those of `_IDLING` that were on."""


class RunMemory:
    """A file from which a restarted driver learns that its show has met this robot already.

    `run` names one start of a show. Without one, nothing restarts the driver, and nothing is kept.
    """

    def __init__(self, url: str, run: str) -> None:
        self.is_restart = False
        self.found: FoundState | None = None
        self._run = run
        self._path = user_data_path("pref_learning") / "robots" / f"{quote(url, safe='')}.json"
        with suppress(OSError, ValueError):
            kept = json.loads(self._path.read_text())
            if run and kept["run"] == run:
                self.is_restart = True
                self.found = FoundState(**kept["found"]) if kept["found"] else None

    def save(self) -> None:
        if not self._run:
            return
        kept = {"run": self._run, "found": asdict(self.found) if self.found else None}
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._path.write_text(json.dumps(kept))
        except OSError as error:
            raise InputError(f"{self._path}: cannot be written ({error.strerror})") from None


class Readiness:
    """It outlives a connection, so that what was changed is restored after a new one.

    Any thread may call `allow_waking` and `ask_for_rest`, which never wait.
    """

    def __init__(self, joints: Sequence[str], memory: RunMemory) -> None:
        self.is_ours = memory.found is not None
        """Whether we have changed the robot, and have yet to hand it back."""
        self._joints, self._memory = list(joints), memory
        self._may_wake_until = -math.inf if memory.is_restart else math.inf
        self._obstacle = ""
        self._is_rest_due = self._has_rested = False

    @property
    def needs_start(self) -> str:
        """Why the robot will not move until a person starts the show again, or nothing."""
        return "" if self._may_wake else self._obstacle

    def allow_waking(self) -> None:
        """A person has started the show. That counts only for an obstacle that is there now."""
        if self.needs_start:
            self._may_wake_until = time.monotonic() + _START_LASTS

    def ask_for_rest(self) -> None:
        self._is_rest_due, self._obstacle = True, RESTING

    def prepare(self, connection: Connection) -> str:
        """Rest or wake the robot, if that is due. Returns why it cannot be moved, or nothing."""
        if self._is_rest_due:
            connection.call("ALMotion.rest", seconds=_TO_CHANGE_POSTURE)
            self._has_rested, self._is_rest_due = True, False
        if self._may_wake:
            self._memory.save()
            if life_state(connection) != "safeguard" and (refusal := self._wake(connection)):
                return refusal
            self._obstacle, self._may_wake_until = "", -math.inf
        return self.inspect(connection)

    def inspect(self, connection: Connection) -> str:
        """Ask the robot whether it can be moved. Returns why not, or nothing."""
        life = life_state(connection)
        if life == "safeguard":
            self._obstacle = PROTECTING_ITSELF
        elif life != "disabled":
            self._obstacle = "the robot's Autonomous Life has come on"
        elif not connection.call("ALMotion.robotIsWakeUp"):
            self._obstacle = RESTING if self._has_rested else "the robot's motors are off"
        else:
            self._has_rested = False
            self._obstacle = RESTING if self._is_rest_due else ""
        return self._obstacle

    def hand_back(self, connection: Connection) -> str:
        """Leave the robot as it was found. Returns what was left undone, or nothing.

        One that has fallen or is resting stays down, since Autonomous Life would stand it up.
        """
        found, undone = self._memory.found, ""
        if not (found and self.is_ours):
            return ""
        for kind, chain in found.idling:
            with suppress(RobotError):
                connection.call(f"ALMotion.set{kind}Enabled", chain, True)
        if life_state(connection) == "disabled":
            is_awake = connection.call("ALMotion.robotIsWakeUp")
            if found.has_life and is_awake:
                # The interactive state cannot be asked for: it comes with an activity.
                connection.call(f"{_LIFE}.setState", "solitary", seconds=_TO_CHANGE_POSTURE)
            elif found.has_life:
                undone = "Autonomous Life is left off, as it would wake the robot"
            if is_awake and not found.is_awake:
                connection.call("ALMotion.rest", seconds=_TO_CHANGE_POSTURE)
        self.is_ours = False
        return undone

    @property
    def _may_wake(self) -> bool:
        return time.monotonic() < self._may_wake_until

    def _wake(self, connection: Connection) -> str:
        """Take the robot over from its own software. Returns its refusal, if there is one."""
        has_life = life_state(connection) != "disabled"
        if not self._memory.found:
            is_awake = connection.call("ALMotion.robotIsWakeUp")
            self._memory.found = FoundState(has_life, is_awake, _idling_now(connection))
            self._memory.save()
        was_ours, self.is_ours = self.is_ours, True
        if has_life:
            try:
                # Disabling Autonomous Life also puts the robot to rest.
                connection.call(f"{_LIFE}.setState", "disabled", seconds=_TO_CHANGE_POSTURE)
            except RobotError as error:
                # If it is the link that has failed, this call fails too.
                if life_state(connection) != "disabled" and not was_ours:
                    # Nothing has changed, and a robot that is booting is not yet as it will be.
                    self._memory.found, self.is_ours = None, False
                return (
                    f"the robot will not switch Autonomous Life off ({error}); it may still be "
                    "starting, or its maker's set-up is not finished"
                )
        connection.call("ALMotion.wakeUp", seconds=_TO_CHANGE_POSTURE)
        for kind, chain in _IDLING:
            with suppress(RobotError):  # Not every body has both chains.
                connection.call(f"ALMotion.set{kind}Enabled", chain, False)
        # A running animation would keep the joints to itself.
        connection.call("ALMotion.killTasksUsingResources", self._joints)
        return ""


def life_state(connection: Connection) -> str:
    """The state of Autonomous Life: solitary, interactive, safeguard or disabled."""
    return str(connection.call(f"{_LIFE}.getState")) if connection.offers(_LIFE) else "disabled"


def check_body(connection: Connection, joints: Sequence[str]) -> list[str]:
    """Refuse a robot that lacks any of these joints. Returns all of its joints, legs included."""
    body: list[str] = connection.call("ALMotion.getBodyNames", "Body")
    if lacking := [joint for joint in joints if joint not in body]:
        raise InputError(
            f"this robot has no {', '.join(lacking)}; check that --robot and --urdf are its own"
        )
    return body


def hot_joints(connection: Connection, body: Sequence[str]) -> list[str]:
    """Those that NAOqi has begun to weaken. Legs count too: standing heats them most."""
    try:
        statuses = connection.call("ALMemory.getListData", [_HEAT.format(joint) for joint in body])
    except RobotError:
        return []  # A virtual robot has no temperatures.
    return [joint for joint, status in zip(body, statuses, strict=False) if status]


def _idling_now(connection: Connection) -> list[tuple[str, str]]:
    switched_on = []
    for kind, chain in _IDLING:
        with suppress(RobotError):
            if connection.call(f"ALMotion.get{kind}Enabled", chain):
                switched_on.append((kind, chain))
    return switched_on
