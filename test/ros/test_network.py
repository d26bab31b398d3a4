import os

import pytest

from pref_learning.common import shipped
from pref_learning.ros.network import use_dds_profile

OLD, NEW = "FASTRTPS_DEFAULT_PROFILES_FILE", "FASTDDS_DEFAULT_PROFILES_FILE"


@pytest.fixture(autouse=True)
def no_profile(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv(OLD, "")
    monkeypatch.setenv(NEW, "")


def test_our_profile_is_used_where_there_is_none():
    use_dds_profile()
    assert os.environ[OLD] == os.environ[NEW] == str(shipped.DDS_PROFILE)
    assert shipped.DDS_PROFILE.is_file()


def test_a_profile_that_the_user_names_stands(monkeypatch):
    monkeypatch.setenv(NEW, "lab.xml")
    use_dds_profile()
    assert (os.environ[OLD], os.environ[NEW]) == ("", "lab.xml")


def test_a_profile_in_the_working_folder_stands(tmp_path):
    (tmp_path / "DEFAULT_FASTRTPS_PROFILES.xml").touch()
    use_dds_profile()
    assert not os.environ[OLD]
