import pytest
from support.installs import colcon_build

from pref_learning.cli.ros import private_domain


@pytest.fixture(scope="session")
def workspace(tmp_path_factory):
    return tmp_path_factory.mktemp("workspace")


@pytest.fixture(scope="session")
def sourced(workspace):
    """The environment after `colcon build` and `source install/setup.bash`."""
    return colcon_build(workspace)


@pytest.fixture
def isolated(tmp_path, monkeypatch):
    """Variables that keep a show's traffic on this machine, and its files in the test's folder."""
    monkeypatch.chdir(tmp_path)
    with private_domain() as domain:
        yield {
            "ROS_DOMAIN_ID": str(domain),
            "ROS_AUTOMATIC_DISCOVERY_RANGE": "LOCALHOST",
            "ROS_LOG_DIR": str(tmp_path / "log"),
            "XDG_CACHE_HOME": str(tmp_path / "cache"),
        }


@pytest.fixture
def story(tmp_path):
    path = tmp_path / "a story.txt"
    path.write_text("John waved at the bird. Then he bowed. Everybody laughed.")
    return path
