"""Building the package from a copy of the checkout, as its users do."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
GENERATED = ("msg", "srv", "action")
LEFTOVERS = ("msg/_leftover.py", "libleftover.so")
"""What an earlier editable install may leave in the package's folder."""

_FOLDERS = ("action", "cmake", "config", "launch", "msg", "pref_learning", "srv", "test")


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stdout[-5000:] + done.stderr[-5000:]
    return done.stdout


def copy_checkout(copy):
    for name in _FOLDERS:
        shutil.copytree(CHECKOUT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    for path in filter(Path.is_file, CHECKOUT.iterdir()):
        shutil.copy(path, copy)
    for name in LEFTOVERS:
        (copy / "pref_learning" / name).parent.mkdir(exist_ok=True)
        (copy / "pref_learning" / name).touch()
    return copy


def check_contents(package, source):
    """Every file that we wrote is installed, and no leftover."""
    configs = {Path("config", name) for name in _written(source / "config")}
    assert _written(package) == _written(source / "pref_learning") | configs
    assert not [name for name in LEFTOVERS if (package / name).exists()]


def _written(folder):
    names = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {
        name
        for name in names
        if name.parts[0] not in GENERATED and name.suffix not in (".pyc", ".so", ".c")
    }


def colcon_build(workspace):
    """Returns the environment of a shell that has sourced the result."""
    copy_checkout(workspace / "src" / "pref_learning")
    environment = dict(os.environ, PATH=f"{Path(sys.executable).parent}:{os.environ['PATH']}")
    if "ROS_DISTRO" not in environment:  # The ROS wheels stand where /opt/ros would.
        prefixes = ":".join(filter(None, (os.environ.get("AMENT_PREFIX_PATH"), sys.prefix)))
        environment |= {"AMENT_PREFIX_PATH": prefixes, "CMAKE_PREFIX_PATH": sys.prefix}
    run("colcon", "build", cwd=workspace, env=environment)
    sourced = run("bash", "-c", ". install/setup.bash && env -0", cwd=workspace, env=environment)
    return dict(entry.split("=", 1) for entry in sourced.split("\0") if entry)
