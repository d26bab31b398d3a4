"""Finding and installing, with shell scripts in place of the programs that are looked for."""

import io
import itertools
import json
import sys
import tarfile
from datetime import datetime
from unittest import mock

import pytest
import rattler

from pref_learning.cli import install_gazebo
from pref_learning.cli.main import main
from pref_learning.drivers.gazebo import install, programs
from pref_learning.drivers.gazebo.programs import (
    LINK_VARIABLE,
    environment_folder,
    find_installation,
)
from pref_learning.errors import InputError, MissingDependencyError, ShowError

CONDA = """\
echo "$@" >> "$XDG_CACHE_HOME/../calls"
/bin/mkdir -p "$5/bin"
: > "$5/bin/gz"; : > "$5/bin/python"
"""


def write_program(path, script):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}")
    path.chmod(0o755)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "my cache"))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("AMENT_PREFIX_PATH", str(tmp_path / "ros"))
    monkeypatch.setattr(programs, "_SYSTEM_PYTHON", str(tmp_path / "bin/python3"))
    for name in ("MAMBA_EXE", "CONDA_EXE", LINK_VARIABLE):
        monkeypatch.delenv(name, raising=False)
    # Without rattler, the stand-in for conda is the only installer.
    monkeypatch.setitem(sys.modules, "rattler", None)
    monkeypatch.setattr(install_gazebo, "_prove", lambda installation: None)
    return tmp_path


def run_installer():
    return main(["install-gazebo"])


def installed(home):
    calls = (home / "calls").read_text().splitlines()
    return [call.partition("--channel conda-forge ")[2].split()[0] for call in calls]


def test_it_installs_once(home):
    write_program(home / "bin/mamba", CONDA)

    assert [run_installer(), run_installer()] == [0, 0]

    assert installed(home) == ["gz-sim8", "gz-transport14-python"]
    assert not find_installation().is_bridged


def test_a_failed_installation_is_not_used_and_is_begun_afresh(home, capsys):
    write_program(home / "bin/conda", CONDA + ': > "$5/debris"; exit 1')
    assert run_installer() == 2
    assert "could not install gz-sim8" in capsys.readouterr().err
    with pytest.raises(MissingDependencyError, match="not installed"):
        find_installation()

    write_program(home / "bin/conda", CONDA)
    assert run_installer() == 0
    assert not (environment_folder("server") / "debris").exists()


def test_an_environment_that_has_lost_its_program_is_made_again(home):
    write_program(home / "bin/micromamba", CONDA)
    run_installer()
    (environment_folder("server") / "bin/gz").unlink()

    assert run_installer() == 0
    assert installed(home)[2:] == ["gz-sim8", "gz-transport14-python"]


def test_an_installation_in_which_no_joint_moves_is_replaced(home, monkeypatch, capsys):
    write_program(home / "bin/micromamba", CONDA)
    run_installer()
    (fault := environment_folder("server") / "fault").touch()

    def prove(_installation):
        if fault.exists():
            raise ShowError("no physics")

    monkeypatch.setattr(install_gazebo, "_prove", prove)
    assert run_installer() == 0
    assert not fault.exists()


@pytest.mark.parametrize("program", ["micromamba", "gz"])
def test_it_never_says_ready_unless_a_joint_has_moved(program, home, monkeypatch, capsys):
    write_program(home / "bin" / program, CONDA if program == "micromamba" else "echo 8.10.0")
    write_program(home / "ros/lib/ros_gz_bridge/parameter_bridge", "")
    monkeypatch.setattr(install_gazebo, "_prove", mock.Mock(side_effect=ShowError("no physics")))

    assert run_installer() == 1
    said = capsys.readouterr()
    assert "no physics" in said.err
    assert "is ready" not in said.out


def test_with_no_installer_it_says_what_is_needed(capsys):
    assert run_installer() == 2
    assert "pip install py-rattler" in capsys.readouterr().err


def test_without_conda_it_installs_by_itself(home, monkeypatch, capsys):
    channel = home / "channel"
    monkeypatch.setitem(sys.modules, "rattler", rattler)
    monkeypatch.setattr(install, "_CHANNEL", channel.as_uri())
    monkeypatch.setattr(install, "_PACKAGES", {"server": ["gz"], "transport": ["python"]})
    write_channel(channel, "gz")
    assert run_installer() == 2
    assert "could not install python" in capsys.readouterr().err

    write_channel(channel, "gz", "python")
    assert run_installer() == 0
    assert str(environment_folder("server") / "bin/gz") in find_installation().server.command
    (record,) = (environment_folder("server") / "conda-meta").glob("gz-*.json")
    assert record.name == "gz-3.11-0.json"  # Not the one that was published after our tests.


def write_channel(channel, *names):
    """A conda channel with an old package and a far newer one for each program."""
    (channel / "noarch").mkdir(parents=True, exist_ok=True)
    packages = {}
    for name, (version, year) in itertools.product(names, [("3.11", 2020), ("4.0", 2090)]):
        index = {
            "name": name,
            "version": version,
            "timestamp": int(datetime(year, 1, 1).timestamp() * 1000),
            "build": "0",
            "build_number": 0,
            "subdir": "noarch",
        }
        paths = {"paths": [{"_path": f"bin/{name}", "path_type": "hardlink"}], "paths_version": 1}
        files = {f"bin/{name}": "", "info/index.json": index, "info/paths.json": paths}
        with tarfile.open(channel / "noarch" / f"{name}-{version}-0.tar.bz2", "w:bz2") as archive:
            for path, content in files.items():
                entry, data = tarfile.TarInfo(path), json.dumps(content).encode()
                entry.size = len(data)
                archive.addfile(entry, io.BytesIO(data))
        packages[f"{name}-{version}-0.tar.bz2"] = index
    (channel / "noarch" / "repodata.json").write_text(json.dumps({"packages": packages}))


def test_harmonic_with_the_bridge_needs_nothing(home):
    write_program(home / "bin/gz", "echo 9.1.0; echo 8.10.0")
    write_program(home / "ros/lib/ros_gz_bridge/parameter_bridge", "")

    assert run_installer() == 0

    found = find_installation()
    assert found.is_bridged
    assert found.server.command[1:] == ("sim", "--force-version", "8.10.0")


def test_the_relay_can_be_asked_for_and_only_it_is_installed(home, monkeypatch):
    write_program(home / "bin/gz", "echo 8.10.0")
    write_program(home / "bin/micromamba", CONDA)
    write_program(home / "ros/lib/ros_gz_bridge/parameter_bridge", "")
    monkeypatch.setenv(LINK_VARIABLE, "relay")
    with pytest.raises(MissingDependencyError, match="binding of gz-transport"):
        find_installation()

    run_installer()

    assert installed(home) == ["gz-transport14-python"]
    assert not find_installation().is_bridged
    monkeypatch.setenv(LINK_VARIABLE, "rely")
    with pytest.raises(InputError, match="use relay"):
        find_installation()


@pytest.mark.parametrize("script", ["echo 'Invalid arguments'; exit 255", "echo 7.9.0"])
def test_another_gazebo_is_not_taken_for_harmonic(home, script):
    write_program(home / "bin/gz", script)

    with pytest.raises(MissingDependencyError, match="Harmonic is not installed"):
        find_installation()
