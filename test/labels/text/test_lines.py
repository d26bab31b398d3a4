"""The invitation to clap varies, and the author may write it or leave it out."""

import pytest
from support.telling import cues, tell, texts

from pref_learning.errors import InputError


def told(folder, text, **options):
    return tell(folder, text, rate_every="mark", **options)


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "it", "nl", "pt"])
def test_no_line_comes_twice_in_seven_marks(tmp_path, language):
    script = told(tmp_path, "Pip! {applause} " * 7, language=language)
    assert len(set(texts(script))) == 7
    assert [cue.motion for cue in cues(script)] == ["invite_applause"] * 7


@pytest.mark.parametrize("line", ["Give Pip a hand!", "Well? Did she run, or didn't she?", "Bravo"])
def test_the_authors_line_is_said_and_cues_only_the_invitation(tmp_path, line):
    script = told(tmp_path, f"He waved. {{applause: {line}}} He was.")
    assert texts(script) == [f"He waved. {line}", "He was."]
    assert [(cue.label, cue.learned) for cue in cues(script)] == [
        ("wave", True),
        ("applause", False),
    ]


@pytest.mark.parametrize("mark", ["{applause: -}", "{applause: none}", "{applause:}"])
def test_an_invitation_can_be_left_out(tmp_path, mark):
    script = told(tmp_path, f"He waved. {mark} He was.")
    assert texts(script) == ["He waved.", "He was."]
    assert [passage.rated for passage in script.passages] == [True, False]
    assert [cue.label for cue in cues(script)] == ["wave"]


def test_a_passage_keeps_its_stored_key_whatever_the_invitation(tmp_path):
    marks = ["{applause}", "{applause}", "{applause: Clap!}", "{applause: -}"]
    script = told(tmp_path, " ".join(f"He waved. {mark}" for mark in marks))
    (released,) = told(tmp_path, "He waved. If you liked that, please clap!").passages
    assert {passage.key for passage in script.passages} == {released.key}


def test_a_mistyped_motion_is_not_spoken(tmp_path):
    with pytest.raises(InputError, match="did you mean invite_applause"):
        told(tmp_path, "He waved. {applause: invite_aplause}")
