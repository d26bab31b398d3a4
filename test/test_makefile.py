import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize(
    ("show", "is_error"),
    [("trap 'exit 130' INT; kill -INT 0", False), ("exit 1", True)],
    ids=["Ctrl-C", "failure"],
)
def test_the_demo_reports_a_failure_but_not_ctrl_c(show, is_error, tmp_path):
    command = tmp_path / "pref-learning"
    command.write_text(f"#!/bin/sh\n{show}\n")
    command.chmod(0o755)
    make = ("make", "-o", ".venv/.package", "-o", "bytecode", "VENV=.venv", f"BIN={tmp_path}")
    # In a session of its own, the signal reaches make and its children, as from a terminal.
    done = subprocess.run(
        ["env", "--default-signal=INT", *make, "demo"],
        cwd=ROOT,
        capture_output=True,
        text=True,
        timeout=60,
        start_new_session=True,
    )
    assert "Three tellings" in done.stdout
    assert "One more" not in done.stdout
    assert ("***" in done.stderr) == is_error


def test_the_demo_says_in_one_line_what_to_install(tmp_path, monkeypatch):
    words = [
        "make",
        "--no-print-directory",
        "demo",
        f"VENV={tmp_path}/venv",
        "CXX=no-such-compiler",
    ]
    monkeypatch.delenv("MAKEFLAGS", raising=False)  # Those of the make that runs the tests.
    done = subprocess.run(words, cwd=ROOT, capture_output=True, text=True, timeout=60)

    ours = [line for line in (done.stdout + done.stderr).splitlines() if "***" not in line]
    assert done.returncode == 2
    assert len(ours) == 1
    assert ours[0].endswith("sudo apt install build-essential")
    assert not (tmp_path / "venv").exists()


def test_missing_headers_are_named(tmp_path):
    python = tmp_path / "python3.12"
    python.write_text(f'#!/bin/sh\ncase "$2" in *Python.h*) exit 1;; esac; {sys.executable} "$@"')
    python.chmod(0o755)
    words = [sys.executable, ROOT / "cmake" / "make_venv.py", tmp_path / "venv", python]
    done = subprocess.run(words, capture_output=True, text=True)

    assert done.returncode == 1
    assert done.stderr.endswith("headers; on Debian or Ubuntu: sudo apt install python3.12-dev\n")
