import os
from pathlib import Path

import pytest

from pref_learning.ros.network import use_dds_profile

# No test may find, or be found by, a ROS node on another machine.
os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
# Fast DDS reads its profile once, for the first node that any test makes.
use_dds_profile()

_SLOW_FOLDERS = [Path(__file__).parent / name for name in ("install", "nodes")]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent in _SLOW_FOLDERS:
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session")
def real_data():
    """The folder of real stories, sounds, music, motion files and URDFs."""
    folder = os.environ.get("PREF_LEARNING_TEST_DATA")
    if not folder:
        pytest.skip("PREF_LEARNING_TEST_DATA does not name the folder of real data")
    return Path(folder)


@pytest.fixture
def theatre(tmp_path):
    """A private ROS domain to start nodes in. Their logs are shown if the test fails."""
    from support.ros import open_theatre

    with open_theatre(tmp_path) as opened:
        yield opened
    for log in sorted(tmp_path.glob("*.log")):
        print(f"--- {log.name}\n{log.read_text()[-3000:]}")


@pytest.fixture
def short_story(tmp_path):
    path = tmp_path / "story.txt"
    path.write_text("John waved at the bird. The bird flew.\n")
    return path
