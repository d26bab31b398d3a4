"""The package as colcon installs it."""

import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from support.installs import check_contents, run

from pref_learning.history.store import read_log
from pref_learning.settings import Settings
from pref_learning.show import bringup


@pytest.mark.timeout(900)
def test_the_installed_nodes_run_a_show_as_separate_processes(
    workspace, sourced, theatre, story, tmp_path
):
    prefix = workspace / "install" / "pref_learning"
    executables = prefix / "lib" / "pref_learning"
    where = "import pref_learning; print(pref_learning.__path__[0])"
    package = Path(run(sys.executable, "-c", where, env=sourced).strip())
    assert package.is_relative_to(prefix)
    check_contents(package, workspace / "src" / "pref_learning")
    assert {path.name for path in executables.iterdir()} == {
        *bringup.NODE_SETTINGS,
        "pref-learning",
    }
    assert (prefix / "share" / "pref_learning" / "launch" / "story.launch.py").is_file()
    # C++ nodes and rosbag need this one, which pip leaves out.
    assert (prefix / "lib" / "libpref_learning__rosidl_typesupport_cpp.so").is_file()

    store = tmp_path / "show.sqlite"
    settings = Settings(story=str(story), store=str(store), tellings=1, voice="none", console=False)
    theatre.environment = sourced | theatre.environment
    for name in bringup.show_nodes(settings):
        theatre.start(name, [executables / name, "--ros-args", *rules(name, settings)])

    assert theatre.processes["director"].wait(300) == 0
    heard = [each for each in read_log(store).performances if each.rating]
    rated = [each for each in heard if each.rating.value is not None]
    assert [each.text for each in rated] == [
        "John waved at the bird.",
        "Then he bowed.",
        "Everybody laughed.",
    ]


@pytest.mark.timeout(900)
def test_colcon_test_runs_tests(workspace, sourced):
    run("colcon", "test", "--ctest-args", "-R", "^common$", cwd=workspace, env=sourced)

    (results,) = workspace.glob("build/pref_learning/test_results/*/common.xunit.xml")
    (suite,) = ElementTree.parse(results).getroot()
    assert int(suite.get("tests")) > 10
    assert suite.get("failures") == suite.get("errors") == "0"


def rules(node, settings):
    values = bringup.parameters(node, settings).items()
    return [word for name, value in values for word in ("-p", f"{name}:={value}")]
