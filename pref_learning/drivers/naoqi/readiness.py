"""Making a robot ready to be moved, watching that it stays so, and handing it back."""

from collections.abc import Sequence
from contextlib import suppress

from pref_learning.drivers.naoqi.connection import Connection, RobotError
from pref_learning.errors import InputError

_LIFE = "ALAutonomousLife"
_TO_CHANGE_POSTURE = 30.0
"""Seconds. These calls return when the robot has finished crouching or standing up."""
_HEAT = "Device/SubDeviceList/{}/Temperature/Sensor/Status"


class Readiness:
    """Outlives a connection, so that what was changed is restored after a new one."""

    def __init__(self, joints: Sequence[str]) -> None:
        self.life_is_paused = False
        self._joints = list(joints)
        self._body: list[str] = []
        self._may_wake = True

    def check_body(self, connection: Connection) -> None:
        self._body = connection.call("ALMotion.getBodyNames", "Body")
        if lacking := [joint for joint in self._joints if joint not in self._body]:
            raise InputError(
                f"this robot has no {', '.join(lacking)}; check that --robot and --urdf are its own"
            )

    def prepare(self, connection: Connection) -> str:
        """Returns why the robot cannot be moved, or nothing.

        One that has fallen, or been put to rest by someone, is not woken again.
        """
        life = _life(connection)
        if life not in ("disabled", "safeguard"):
            # Disabling Autonomous Life also puts the robot to rest.
            self.life_is_paused = self._may_wake = True
            try:
                connection.call(f"{_LIFE}.setState", "disabled", seconds=_TO_CHANGE_POSTURE)
            except RobotError as error:
                # If it is the link that has failed, this fails too.
                self.life_is_paused = _life(connection) == "disabled"
                return (
                    f"the robot will not switch Autonomous Life off ({error}); it may still be "
                    "starting, or its maker's set-up is not finished"
                )
        if self._may_wake and life != "safeguard":
            connection.call("ALMotion.wakeUp", seconds=_TO_CHANGE_POSTURE)
            self._still(connection)
            self._may_wake = False
        return self.obstacle(connection)

    def obstacle(self, connection: Connection) -> str:
        life = _life(connection)
        if life == "safeguard":
            return "the robot is protecting itself after a fall or a fault; see to it"
        if life != "disabled":
            return "the robot's Autonomous Life has been switched on"
        if not connection.call("ALMotion.robotIsWakeUp"):
            return "the robot's motors are off; wake it, or start the show afresh"
        return ""

    def hot_joints(self, connection: Connection) -> list[str]:
        """Those that NAOqi has begun to weaken. Legs count too: standing heats them most."""
        keys = [_HEAT.format(joint) for joint in self._body]
        try:
            statuses = connection.call("ALMemory.getListData", keys)
        except RobotError:
            return []  # A virtual robot has no temperatures.
        return [joint for joint, status in zip(self._body, statuses, strict=False) if status]

    def restore(self, connection: Connection) -> None:
        if self.life_is_paused and _life(connection) == "disabled":
            # The interactive state cannot be asked for: it comes with an activity.
            connection.call(f"{_LIFE}.setState", "solitary", seconds=_TO_CHANGE_POSTURE)
        self.life_is_paused = False

    def _still(self, connection: Connection) -> None:
        """An animation would keep the joints to itself, and idling would move them in a hold."""
        for chain in ("Head", "Arms"):
            with suppress(RobotError):  # Not every body has both.
                connection.call("ALMotion.setBreathEnabled", chain, False)
                connection.call("ALMotion.setIdlePostureEnabled", chain, False)
        connection.call("ALMotion.killTasksUsingResources", self._joints)


def _life(connection: Connection) -> str:
    return str(connection.call(f"{_LIFE}.getState")) if connection.offers(_LIFE) else "disabled"
