"""The wheel, built in isolation and installed in a fresh environment outside the checkout."""

import json
import os
import subprocess
import sys

import pytest
from support.installs import CHECKOUT, check_contents, copy_checkout, run

pytestmark = pytest.mark.timeout(900)

# A Python that runs on the ROS wheels leaves these for its children.
INHERITED = ("LD_LIBRARY_PATH", "_ROS_WHEELS_BOOTSTRAP_COMPLETE", "PYTHONPATH", "AMENT_PREFIX_PATH")


@pytest.fixture
def shell(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return {name: value for name, value in os.environ.items() if name not in INHERITED}


def install(folder, environment, *options):
    uv, source = (sys.executable, "-m", "uv"), copy_checkout(folder / "source")
    run(*uv, "build", "--wheel", "--python", sys.executable, source, env=environment)
    (wheel,) = source.glob("dist/*.whl")
    run(*uv, "venv", "--python", sys.executable, folder / "venv", env=environment)
    run(*uv, "pip", "install", "--python", folder / "venv", wheel, *options, env=environment)
    check_contents(next(folder.glob("venv/lib/*/site-packages/pref_learning")), source)
    source.rename(folder / "gone")
    return wheel, folder / "venv" / "bin" / "pref-learning"


@pytest.mark.skipif("ROS_DISTRO" in os.environ, reason="the ROS wheels must not meet a sourced ROS")
def test_the_wheel_runs_a_show_and_its_report_on_the_oldest_libraries(tmp_path, shell):
    oldest = ("--resolution", "lowest-direct", "-r", CHECKOUT / "requirements.txt")
    _, command = install(tmp_path, shell, *oldest)
    assert list(tmp_path.glob("venv/lib/*/site-packages/numpy-1.26.0.dist-info"))

    show = ("show", "--fast", "--tellings", "1", "--store", "show.sqlite", "--json")
    results = json.loads(run(command, *show, env=shell))
    run(command, "report", "--store", "show.sqlite", "--output", "report.html", env=shell)

    assert results["ratings"] == results["performances"] > 5
    assert "image/svg+xml" in (tmp_path / "report.html").read_text()


def test_without_ros_the_wheel_is_plain_python(tmp_path, shell, story):
    wheel, command = install(tmp_path, shell | {"PREF_LEARNING_ROS": "0"})

    assert wheel.name.endswith("-py3-none-any.whl")
    assert not list(tmp_path.glob("venv/lib/*/site-packages/rclpy"))
    assert "wave" in run(command, "plan", story, env=shell)
    show = subprocess.run([command, "show"], env=shell, capture_output=True, text=True, check=False)
    assert show.returncode == 2
    assert "needs ROS 2" in show.stderr
