"""Makes the virtual environment for `make`, or says in one line what this machine lacks.

Usage: make_venv.py FOLDER PYTHON

PYTHON is a program, or a version such as 3.12. A version that this machine lacks is taken from
conda-forge, and kept in the user's cache folder. This script runs before anything is installed, so
it uses the standard library alone.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

_INSTALL_FROM_CONDA_FORGE = """
import asyncio, sys, rattler
version, folder = sys.argv[1:]
machine = rattler.VirtualPackage.detect()
async def install():
    records = await rattler.solve(["conda-forge"], [f"python={version}"], virtual_packages=machine)
    await rattler.install(records, folder, show_progress=False)
asyncio.run(install())
"""
_HAS_HEADERS = """
import os, sysconfig
assert os.path.isfile(os.path.join(sysconfig.get_paths()["include"], "Python.h"))
"""


def find_python(version: str) -> str:
    """A Python of this version: the machine's own, or else conda-forge's."""
    name = f"python{version}"
    if _succeeds(name, "pass"):
        return str(shutil.which(name))
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    folder = cache / "pref_learning" / name
    if not (folder / ".complete").exists():
        print(f"This machine has no Python {version}, so conda-forge's goes into {folder}.")
        _install_python(version, folder)
    return str(folder / "bin" / name)


def _install_python(version: str, folder: Path) -> None:
    if not find_spec("ensurepip"):
        _ask_for({"Python's venv module": "python3-venv"})
    shutil.rmtree(folder, ignore_errors=True)
    with tempfile.TemporaryDirectory() as tools:
        python = f"{tools}/bin/python"
        for command in (
            [sys.executable, "-m", "venv", tools],
            [python, "-m", "pip", "install", "--quiet", "py-rattler>=0.20,<1"],
            [python, "-c", _INSTALL_FROM_CONDA_FORGE, version, str(folder)],
        ):
            if subprocess.run(command, check=False).returncode:
                sys.exit(
                    f"Python {version} could not be installed; try `make SYSTEM_PYTHON=python3`"
                )
    (folder / ".complete").touch()


def _check_compilers() -> None:
    compilers = (os.environ.get("CC") or "cc", os.environ.get("CXX") or "c++")
    if not all(shutil.which(shlex.split(command)[0]) for command in compilers):
        _ask_for({"a C and a C++ compiler": "build-essential"})


def _check_python(python: str) -> None:
    if not _succeeds(python, "import sys; assert sys.version_info >= (3, 10)"):
        sys.exit(f"{python} is no Python of version 3.10 or later")
    name = Path(python).name
    lacking = {}
    if not _succeeds(python, _HAS_HEADERS):
        lacking["Python's headers"] = f"{name}-dev"
    if not _succeeds(python, "import ensurepip"):
        lacking["Python's venv module"] = f"{name}-venv"
    if lacking:
        _ask_for(lacking)


def _ask_for(lacking: "dict[str, str]") -> None:
    """End with what is missing, and the Debian packages that have it."""
    sys.exit(
        f"This needs {' and '.join(lacking)}; "
        f"on Debian or Ubuntu: sudo apt install {' '.join(lacking.values())}"
    )


def _succeeds(python: str, code: str) -> bool:
    if not shutil.which(python):
        return False
    return subprocess.run([python, "-c", code], capture_output=True, check=False).returncode == 0


if __name__ == "__main__":
    venv, wanted = sys.argv[1:]
    _check_compilers()
    chosen = find_python(wanted) if re.fullmatch(r"3\.\d+", wanted) else wanted
    _check_python(chosen)
    sys.exit(subprocess.run([chosen, "-m", "venv", "--clear", venv], check=False).returncode)
