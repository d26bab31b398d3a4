"""Says in one line what this machine lacks for building the package. `make` runs it first."""

import os
import shlex
import shutil
import sys
import sysconfig
from importlib.util import find_spec
from pathlib import Path


def missing():
    """What is missing, each with the Debian package that has it."""
    compilers = (os.environ.get("CC") or "cc", os.environ.get("CXX") or "c++")
    if not all(shutil.which(shlex.split(command)[0]) for command in compilers):
        yield "a C and a C++ compiler", "build-essential"
    python = "python{}.{}".format(*sys.version_info)
    if not Path(sysconfig.get_paths()["include"], "Python.h").is_file():
        yield "Python's headers", f"{python}-dev"
    if not find_spec("ensurepip"):
        yield "Python's venv module", f"{python}-venv"


if __name__ == "__main__":
    if sys.version_info < (3, 10):  # noqa: UP036
        sys.exit("This needs Python 3.10 or later; name one with `make SYSTEM_PYTHON=python3.12`")
    if lacking := dict(missing()):
        sys.exit(
            f"This needs {' and '.join(lacking)}; "
            f"on Debian or Ubuntu: sudo apt install {' '.join(lacking.values())}"
        )
