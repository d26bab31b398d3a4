"""A name cues nothing, unless it is a character's kind."""

import pytest
from support.telling import labels, shipped_library, tell


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Dr. Fox leads the project. Fox is our director.", ""),
        ("Professor Crane is at Eagle Labs, in Wolf Street.", ""),
        ("Mr. Wolf is our treasurer.", ""),
        ("Robin and Dawn knew Tom Sparrow in March.", ""),
        ("My name is Joy, and I live in Turkey.", "me place"),
        ("Dr. Fox keeps a fox.", "wolf"),
        ("The Fox knew the Crow. Fox was kind.", "wolf bird"),
        ("Hen and Eagle were there.", "chicken bird"),
        ("Mr. Fox wagged his tail.", "wolf tail"),
        ("Mother Goose knew the North Wind and Brer Wolf.", "duck wind wolf"),
        ("It is, sir. Run, sir. Run to Tom.", "you run run"),
        ("Run, he told the robin.", "run speak bird"),
    ],
)
def test_names_and_kinds(tmp_path, text, expected):
    assert labels(tell(tmp_path, text)) == expected.split()


def test_german_names_are_told_from_nouns_by_their_titles(tmp_path):
    german = shipped_library().words_for("de")
    text = "Frau Dr. Fuchs und Herr Vogel haben einen Hund."
    assert labels(tell(tmp_path, text, words=german, language="de")) == ["dog"]


def test_a_name_that_the_user_listed_cues(tmp_path):
    script = tell(tmp_path, "Then Dr. Gruffalo sat.", words={"wolf": ["gruffalo"]})
    assert labels(script) == ["wolf"]
