"""Installs what is missing of Gazebo Harmonic from conda-forge, into the user's cache folder.

Run it as `python -m pref_learning.simulation.gazebo.install`.
"""

import fcntl
import os
import shutil
import subprocess
import sys
from collections.abc import Callable

from pref_learning.common.printable import printable
from pref_learning.drivers.gazebo.installation import (
    COMPLETE,
    environment_folder,
    find_bridge,
    find_relay,
    find_server,
)
from pref_learning.errors import MissingDependencyError, UserError

# Apart, as Harmonic floods standard error when it finds a later release's messages beside it.
_PACKAGES = {"server": ("gz-sim8",), "transport": ("gz-transport14-python", "gz-msgs11-python")}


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
    conda, prefix, packages = _find_conda(), environment_folder(name), _PACKAGES[name]
    print(printable(f"Installing {', '.join(packages)} into {prefix}"), flush=True)
    command = [conda, "create", "--yes", "--quiet", "--prefix", str(prefix)]
    try:
        prefix.parent.mkdir(parents=True, exist_ok=True)
        with prefix.with_suffix(".lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if find():
                return  # Another installer held the lock, and has done the work.
            shutil.rmtree(prefix, ignore_errors=True)
            subprocess.run(
                [*command, "--override-channels", "--channel", "conda-forge", *packages], check=True
            )
            (prefix / COMPLETE).touch()
    except subprocess.CalledProcessError:
        raise MissingDependencyError(
            f"{conda} could not install {packages[0]}; check the network, and that 4 GB are free"
        ) from None
    except OSError as error:
        raise MissingDependencyError(f"{prefix}: cannot install there: {error.strerror}") from None


def _find_conda() -> str:
    # An initialised shell has these as functions, and names the real programs in variables.
    shell = [os.environ.get(variable, "") for variable in ("MAMBA_EXE", "CONDA_EXE")]
    for name in ("micromamba", "mamba", "conda", *filter(None, shell)):
        if found := shutil.which(name):
            return found
    raise MissingDependencyError(
        "installing Gazebo needs micromamba, mamba or conda on the PATH; "
        "with ROS 2 Jazzy, `sudo apt install ros-jazzy-ros-gz` does instead"
    )
