import os
from pathlib import Path

import pytest

from pref_learning.ros.dds_profile import use_dds_profile

# No test may find, or be found by, a ROS node on another machine.
os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
# Fast DDS reads its profile once, for the first node that any test makes.
use_dds_profile()


@pytest.fixture(scope="session")
def real_data():
    """The folder of real stories, sounds, music, motion files and URDFs."""
    folder = os.environ.get("PREF_LEARNING_TEST_DATA")
    if not folder:
        pytest.skip("PREF_LEARNING_TEST_DATA does not name the folder of real data")
    return Path(folder)
