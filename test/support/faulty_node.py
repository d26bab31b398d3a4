"""Runs a node that raises an exception, once, when a file named `fault` holds its name."""

import sys
from pathlib import Path


def advance_or_raise(process):
    fault = Path("fault")
    if fault.exists() and fault.read_text() == process._nodes[0].NAME:
        fault.unlink()
        raise ZeroDivisionError("a bug")
    advance(process)


if __name__ == "__main__":
    from pref_learning.ros.process import Process, main

    advance, Process._advance = Process._advance, advance_or_raise
    sys.exit(main(sys.argv[1]))
