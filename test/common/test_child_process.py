import subprocess
import sys
import time
from contextlib import closing

import psutil
import pytest

from pref_learning.common.child_process import ChildProcess, start_python_child

ECHO = """
print("noise from a library", flush=True)

def main(parent, greeting):
    parent.send(greeting)
    while message := parent.recv():
        parent.send(message)
"""


@pytest.fixture
def echo(tmp_path, monkeypatch):
    """The module is on our search path alone, and the working directory has an impostor."""
    for folder, text in (("modules", ECHO), ("work", "raise SystemExit('the impostor ran')")):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "echo.py").write_text(text)
    monkeypatch.syspath_prepend(tmp_path / "modules")
    monkeypatch.chdir(tmp_path / "work")
    with closing(start_python_child("echo", "secret")) as child:
        assert child.receive(60) == "secret"
        yield child


def test_plain_data_goes_both_ways_whatever_the_child_prints(echo):
    message = {"sound": (b"\n\0" * 50_000, 0.5), "names": ["é", None]}
    echo.send(message)
    assert echo.receive(60) == message
    assert echo.receive(0) is None
    assert echo.log == "noise from a library\n"
    assert "secret" not in psutil.Process(echo.pid).cmdline()


def test_a_child_cannot_send_an_object(echo):
    echo.send(ValueError("an object"))
    with pytest.raises(EOFError, match="not plain data"):
        echo.receive(60)


def test_a_child_that_has_gone_is_noticed_and_harmless(echo):
    echo.send(None)
    with pytest.raises(EOFError):
        echo.receive(60)
    echo.send("nobody hears this")


def test_a_failure_is_explained_by_the_last_line_logged():
    with closing(
        ChildProcess(["sh", "-c", "echo one; echo two >&2; exit 3"], output="log")
    ) as child:
        while child.status is None:
            time.sleep(0.01)
        assert (child.status, child.ending) == (3, "two")


def test_a_child_ends_when_its_parent_is_killed():
    code = (
        "from pref_learning.common.child_process import ChildProcess;"
        "child = ChildProcess(['sleep', '300']); print(child.pid, flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", code], **pipes) as parent:
        child = psutil.Process(int(parent.stdout.readline()))
        parent.kill()
    assert not psutil.wait_procs([child], timeout=60)[1]
