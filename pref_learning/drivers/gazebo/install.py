"""Installs what is missing of Gazebo Harmonic from conda-forge, into the user's cache folder.

An installation can be complete and still have no physics, because Gazebo carries on when a plugin
fails to load. So it counts only once a joint has been seen to move in it.
"""

import asyncio
import fcntl
import importlib.util
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from datetime import datetime, timezone
from functools import partial
from pathlib import Path

from pref_learning.common.printable import printable
from pref_learning.drivers.gazebo.programs import (
    COMPLETE,
    Installation,
    environment_folder,
    find_bridge,
    find_installation,
    find_relay,
    find_server,
)
from pref_learning.drivers.gazebo.servo import Servos
from pref_learning.drivers.gazebo.simulator import OpenLink, Simulator
from pref_learning.errors import MissingDependencyError, ShowError
from pref_learning.robot.robot import load_robot

Installer = Callable[[Path, Sequence[str]], None]
"""Makes a conda environment of these packages in this folder."""

# There are two environments, because Harmonic floods standard error when it finds a later
# release's messages beside it. Before 3.40, sqlite held a library that libsqlite also installs,
# and where the old copy wins, the physics plugin cannot be loaded.
_PACKAGES = {
    "server": ("gz-sim8", "sqlite>=3.40"),
    "transport": ("gz-transport14-python", "gz-msgs11-python"),
}
_CHANNEL = "conda-forge"
_TESTED_ON = datetime(2026, 11, 1, tzinfo=timezone.utc)
"""The packages that had been published by this day are known to work together."""
_ADVICE = "check the network, and that 4 GB are free"

_TRIAL_JOINT = "HeadYaw"
_TRIAL_ANGLE = 0.5
"""Radians that the joint is asked to turn. It must get at least half of the way."""
_TRIAL_DURATION = 0.5
"""Simulated seconds for the turn. The joint is given four times as long."""
_POLL_PERIOD = 0.02


def install(prove: Callable[[Installation], None]) -> None:
    """Leave a Gazebo that works, or raise an error that says why there is none.

    Args:
        prove: Tries an installation, and raises `ShowError` if it does not work.
    """
    folder = environment_folder("server").parent
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with (folder / "lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)  # Another installer may be at work.
            _install_until_proven(prove)
    except OSError as error:
        raise MissingDependencyError(f"{folder}: cannot install there: {error.strerror}") from None


def move_a_joint(installation: Installation, open_link: OpenLink) -> None:
    """Turn our humanoid's head as a show would, and raise `ShowError` unless it follows."""
    robot = load_robot("humanoid")
    servos = Servos(robot)
    controller, joints = next(
        (name, joints) for name, joints in robot.controllers.items() if _TRIAL_JOINT in joints
    )
    target = [_TRIAL_ANGLE if joint == _TRIAL_JOINT else 0.0 for joint in joints]
    turn = (joints, [_TRIAL_DURATION], [target], [[0.0] * len(joints)])
    with closing(Simulator(installation, robot, open_link)) as simulator:
        while (reading := simulator.read()) is None:
            time.sleep(_POLL_PERIOD)
        servos.command(controller, turn, stamp=0.0, now=reading.time)
        simulator.send(servos.take_setpoints(reading.time))
        deadline = reading.time + 4 * _TRIAL_DURATION
        while reading.time < deadline:
            time.sleep(_POLL_PERIOD)
            reading = simulator.read() or reading
            if reading.positions[list(reading.joints).index(_TRIAL_JOINT)] > _TRIAL_ANGLE / 2:
                return
    raise ShowError("Gazebo runs, but its physics moves no joint")


def _install_until_proven(prove: Callable[[Installation], None]) -> None:
    """Try what is there, and then what each installer gives, until one of them works."""
    problem: Exception
    try:
        return prove(find_installation())
    except (MissingDependencyError, ShowError) as error:
        problem = error
    is_ours = any(environment_folder(name).exists() for name in _PACKAGES)
    if isinstance(problem, ShowError) and not is_ours:
        raise ShowError(f"the Gazebo that this system has does not work: {problem}")
    for installer in _installers():
        print(printable(str(problem).partition("; install it")[0] + "."), flush=True)
        for name in _PACKAGES:
            shutil.rmtree(environment_folder(name), ignore_errors=True)
        try:
            if find_server() is None:
                _create_environment("server", installer)
            if (find_bridge() or find_relay()) is None:
                _create_environment("transport", installer)
            return prove(find_installation())
        except (MissingDependencyError, ShowError) as error:
            problem = error
    raise problem


def _installers() -> list[Installer]:
    """The ways of installing that this machine has, the most repeatable first."""
    installers: list[Installer] = []
    if importlib.util.find_spec("rattler"):
        # Only rattler can ignore whatever has been published since we last tested.
        installers.append(partial(_install_with_rattler, published_by=_TESTED_ON))
        installers.append(partial(_install_with_rattler, published_by=None))
    if conda := _find_conda():
        # It knows the user's mirrors, so it may get through where rattler cannot.
        installers.append(partial(_install_with_conda, conda))
    if not installers:
        raise MissingDependencyError(
            "installing Gazebo needs `pip install py-rattler`, or micromamba, mamba or conda; "
            "with ROS 2 Jazzy, `sudo apt install ros-jazzy-ros-gz` does instead"
        )
    return installers


def _create_environment(name: str, installer: Installer) -> None:
    prefix, packages = environment_folder(name), _PACKAGES[name]
    print(printable(f"Installing {', '.join(packages)} into {prefix}"), flush=True)
    installer(prefix, packages)
    (prefix / COMPLETE).touch()


def _find_conda() -> str | None:
    # An initialised shell has these as functions, and names the real programs in variables.
    from_shell = [os.environ.get(variable, "") for variable in ("MAMBA_EXE", "CONDA_EXE")]
    for name in ("micromamba", "mamba", "conda", *from_shell):
        if name and (path := shutil.which(name)):
            return path
    return None


def _install_with_conda(conda: str, prefix: Path, packages: Sequence[str]) -> None:
    command = [conda, "create", "--yes", "--quiet", "--prefix", str(prefix), "--override-channels"]
    if subprocess.run([*command, "--channel", _CHANNEL, *packages], check=False).returncode:
        raise MissingDependencyError(f"{conda} could not install {packages[0]}; {_ADVICE}")


def _install_with_rattler(
    prefix: Path, packages: Sequence[str], published_by: datetime | None
) -> None:
    import rattler

    async def solve_and_install() -> None:
        machine = rattler.VirtualPackage.detect()
        records = await rattler.solve(
            [_CHANNEL], packages, virtual_packages=machine, exclude_newer=published_by
        )
        await rattler.install(records, prefix, show_progress=sys.stderr.isatty())

    try:
        asyncio.run(solve_and_install())
    except Exception as error:  # Its errors have no narrower base class.
        cause = str(error).strip().partition("\n")[0]
        raise MissingDependencyError(
            f"could not install {packages[0]}: {cause}; {_ADVICE}"
        ) from None
