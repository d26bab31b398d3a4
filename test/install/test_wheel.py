"""The wheel, built in isolation and installed in a fresh environment outside the checkout."""

import json
import os
import subprocess
import sys

import pytest
from support.installs import check_contents, copy_checkout, run

pytestmark = pytest.mark.timeout(900)

# A Python that runs on the ROS wheels leaves these for its children.
INHERITED = ("LD_LIBRARY_PATH", "_ROS_WHEELS_BOOTSTRAP_COMPLETE", "PYTHONPATH", "AMENT_PREFIX_PATH")


@pytest.fixture
def shell(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return {name: value for name, value in os.environ.items() if name not in INHERITED}


def install(folder, environment):
    uv, source = (sys.executable, "-m", "uv"), copy_checkout(folder / "source")
    run(*uv, "build", "--wheel", "--python", sys.executable, source, env=environment)
    (wheel,) = source.glob("dist/*.whl")
    run(*uv, "venv", "--python", sys.executable, folder / "venv", env=environment)
    run(*uv, "pip", "install", "--python", folder / "venv", wheel, env=environment)
    check_contents(next(folder.glob("venv/lib/*/site-packages/pref_learning")), source)
    source.rename(folder / "gone")
    return wheel, folder / "venv" / "bin" / "pref-learning"


@pytest.mark.skipif("ROS_DISTRO" in os.environ, reason="the ROS wheels must not meet a sourced ROS")
def test_the_installed_wheel_runs_a_show(tmp_path, shell):
    _, command = install(tmp_path, shell)

    results = json.loads(run(command, "show", "--fast", "--tellings", "1", "--json", env=shell))

    assert results["ratings"] == results["performances"] > 5


def test_without_ros_the_wheel_is_plain_python(tmp_path, shell, story):
    wheel, command = install(tmp_path, shell | {"PREF_LEARNING_ROS": "0"})

    assert wheel.name.endswith("-py3-none-any.whl")
    assert not list(tmp_path.glob("venv/lib/*/site-packages/rclpy"))
    assert "wave" in run(command, "plan", story, env=shell)
    show = subprocess.run([command, "show"], env=shell, capture_output=True, text=True, check=False)
    assert show.returncode == 2
    assert "needs ROS 2" in show.stderr
