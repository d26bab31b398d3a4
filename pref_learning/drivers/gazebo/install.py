"""Installs what is missing of Gazebo Harmonic from conda-forge, into the user's cache folder.

Run it as `python -m pref_learning.simulation.gazebo.install`.
"""

import asyncio
import fcntl
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from pref_learning.common.printable import printable
from pref_learning.drivers.gazebo.programs import (
    COMPLETE,
    environment_folder,
    find_bridge,
    find_relay,
    find_server,
)
from pref_learning.errors import MissingDependencyError, UserError

# Apart, as Harmonic floods standard error when it finds a later release's messages beside it.
_PACKAGES = {"server": ("gz-sim8",), "transport": ("gz-transport14-python", "gz-msgs11-python")}
_CHANNEL = "conda-forge"
_ADVICE = "check the network, and that 4 GB are free"


def install() -> None:
    if find_server() is None:
        _create("server", find_server)
    if (find_bridge() or find_relay()) is None:
        _create("transport", find_relay)


def main() -> int:
    try:
        install()
    except UserError as error:
        print(printable(f"pref-learning: {error}"), file=sys.stderr)
        return error.exit_status
    except KeyboardInterrupt:
        return 130
    print("Gazebo is ready.")
    return 0


def _create(name: str, find: Callable[[], object]) -> None:
    prefix, packages = environment_folder(name), _PACKAGES[name]
    print(printable(f"Installing {', '.join(packages)} into {prefix}"), flush=True)
    try:
        prefix.parent.mkdir(parents=True, exist_ok=True)
        with prefix.with_suffix(".lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if find():
                return  # Another installer held the lock, and has done the work.
            shutil.rmtree(prefix, ignore_errors=True)
            # The user's own conda comes first, as it knows their mirrors and shares their cache.
            if conda := _find_conda():
                _run_conda(conda, prefix, packages)
            else:
                asyncio.run(_run_rattler(prefix, packages))
            (prefix / COMPLETE).touch()
    except OSError as error:
        raise MissingDependencyError(f"{prefix}: cannot install there: {error.strerror}") from None


def _find_conda() -> str | None:
    # An initialised shell has these as functions, and names the real programs in variables.
    shell = [os.environ.get(variable, "") for variable in ("MAMBA_EXE", "CONDA_EXE")]
    names = ("micromamba", "mamba", "conda", *filter(None, shell))
    return next(filter(None, map(shutil.which, names)), None)


def _run_conda(conda: str, prefix: Path, packages: Sequence[str]) -> None:
    command = [conda, "create", "--yes", "--quiet", "--prefix", str(prefix), "--override-channels"]
    if subprocess.run([*command, "--channel", _CHANNEL, *packages], check=False).returncode:
        raise MissingDependencyError(f"{conda} could not install {packages[0]}; {_ADVICE}")


async def _run_rattler(prefix: Path, packages: Sequence[str]) -> None:
    try:
        import rattler
    except ImportError:
        raise MissingDependencyError(
            "installing Gazebo needs `pip install py-rattler`, or micromamba, mamba or conda; "
            "with ROS 2 Jazzy, `sudo apt install ros-jazzy-ros-gz` does instead"
        ) from None
    try:
        machine = rattler.VirtualPackage.detect()
        records = await rattler.solve([_CHANNEL], packages, virtual_packages=machine)
        await rattler.install(records, prefix, show_progress=sys.stderr.isatty())
    except Exception as error:  # Its errors have no narrower base class.
        cause = str(error).strip().partition("\n")[0]
        raise MissingDependencyError(
            f"could not install {packages[0]}: {cause}; {_ADVICE}"
        ) from None
