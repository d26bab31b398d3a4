import pytest
from support.logs import audience

from pref_learning.doctor.storage import check_store
from pref_learning.history.log import Log
from pref_learning.settings import Settings

STUDY = {"conditions": ("mak-plus", "random"), "ignore_tags": ("rehearsal",)}


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({}, []),
        ({"conditions": ("random", "mak-plus"), "ignore_tags": ("Rehearsal",)}, []),
        ({"conditions": ()}, ["--conditions is not given, but was mak-plus,random"]),
        ({"ignore_tags": ("test",)}, ["--ignore-tags is test, but was rehearsal"]),
    ],
)
def test_a_study_that_differs_from_the_last_audiences_is_a_warning(changes, expected, tmp_path):
    log = Log((audience("first", settings={"conditions": []}), audience("last", settings=STUDY)))
    settings = Settings(audience="manual", **STUDY | changes)
    findings = check_store(settings, tmp_path / "museum.db", log)
    assert [each.message for each in findings if "last audience" in each.message] == [
        f"{words} for the store's last audience" for words in expected
    ]
