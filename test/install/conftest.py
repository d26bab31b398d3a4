import pytest
from support.installs import colcon_build
from support.ros import open_theatre


@pytest.fixture(scope="session")
def workspace(tmp_path_factory):
    return tmp_path_factory.mktemp("workspace")


@pytest.fixture(scope="session")
def sourced(workspace):
    """The environment after `colcon build` and `source install/setup.bash`."""
    return colcon_build(workspace)


@pytest.fixture
def theatre(tmp_path, monkeypatch):
    """Everything runs in the test's folder, far from the checkout."""
    monkeypatch.chdir(tmp_path)
    with open_theatre(tmp_path) as opened:
        opened.environment["XDG_CACHE_HOME"] = str(tmp_path / "cache")
        yield opened
    print(*(opened.log(name)[-5000:] for name in opened.processes), sep="\n")


@pytest.fixture
def story(tmp_path):
    path = tmp_path / "a story.txt"
    path.write_text("John waved at the bird. Then he bowed. Everybody laughed.")
    return path
