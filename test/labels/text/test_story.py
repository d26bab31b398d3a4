from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.telling import cues, labels, shipped_library, tell, texts

from pref_learning.errors import InputError
from pref_learning.labels.source import read_script
from pref_learning.settings import Settings

STORY = "He waved. She ran.\n\nThe bird sang."


@pytest.mark.parametrize(
    ("rate_every", "count"), [("sentence", 3), ("paragraph", 2), ("mark", 1), ("story", 1)]
)
def test_passages_differ_but_cues_and_their_times_do_not(tmp_path, rate_every, count):
    script = tell(tmp_path, STORY, rate_every=rate_every)
    assert len(script.passages) == count
    assert all(passage.rated for passage in script.passages)
    assert [cue.time for cue in cues(script)] == [cue.time for cue in cues(tell(tmp_path, STORY))]


def test_times_follow_the_pace_and_the_punctuation(tmp_path):
    def length(text, **options):
        return tell(tmp_path, text, **options).passages[-1].end

    assert length("They went down that road.") == pytest.approx(5 * 0.4 + 0.44)
    assert length("They went, down that road.") == pytest.approx(5 * 0.4 + 0.44 + 0.24)
    assert length(STORY, words_per_minute=75) == pytest.approx(2 * length(STORY))


def test_a_key_depends_on_the_words_alone(tmp_path):
    first, second = tell(tmp_path, "He waved, then ran. She hid.").passages
    _, again = tell(tmp_path, "Well. He waved then ran!").passages
    assert again.key == first.key != second.key


def test_a_language_must_be_a_code(tmp_path):
    assert labels(tell(tmp_path, "He wept.", language="en_GB")) == ["cry"]
    with pytest.raises(InputError, match="use a code such as en"):
        tell(tmp_path, STORY, language="English")


PIECES = [*" \n\"'.,!_*#>-()İ", "\n\n", "bird", "He ran", " not ", " THE END ", "鸟"]
MARKS = ["{wave}", "{-}", "{pause}", "{applause}", "[Illustration]"]


@settings(derandomize=True, deadline=None, max_examples=300, database=None)
@given(
    st.lists(st.sampled_from(PIECES + MARKS), max_size=20), st.sampled_from(["mark", "sentence"])
)
def test_any_text_gives_a_sound_script(tmp_path_factory, pieces, rate_every):
    words = {"bird": ["bird"], "run": ["run"]}
    folder = tmp_path_factory.getbasetemp()
    try:
        script = tell(folder, "".join(pieces), words=words, rate_every=rate_every)
    except InputError as error:
        assert "is empty" in str(error) or "no words" in str(error)
        return
    assert not any("{" in text for text in texts(script))
    assert all(before.end == after.start for before, after in pairwise(script.passages))
    assert all(
        before.time < after.time or (before.time == after.time and before.direction)
        for before, after in pairwise(cues(script))
    )
    for passage in script.passages:
        assert all(0 <= rest.offset <= len(passage.text) for rest in passage.rests)
        for cue in passage.cues:
            assert passage.text[cue.offset :].startswith(cue.word)
            assert passage.start <= cue.time < passage.end


def test_the_shipped_story():
    script = read_script(Settings(), shipped_library())
    assert script.title == "Pip and the Wind"
    assert len(script.passages) == 20
    assert script.passages[0].cues[0].time == 0
    for passage in script.passages:
        assert 1 <= len(passage.cues) <= 3
        assert all(after.time - before.time > 1.5 for before, after in pairwise(passage.cues))


def test_a_live_audience_rates_the_shipped_story_at_its_five_marks():
    script = read_script(Settings(), shipped_library(), live=True)
    assert [passage.cues[-1].motion for passage in script.passages] == ["invite_applause"] * 5
    assert all(passage.rated for passage in script.passages)


@pytest.mark.parametrize("mark", ["{gryphon}", "{wave: invite_applause}", "{dance_calm}"])
def test_marks_are_checked_against_the_library(tmp_path, mark):
    (tmp_path / "story.md").write_text(f"He {mark} left.")
    with pytest.raises(InputError, match="names no"):
        read_script(Settings(story=str(tmp_path / "story.md")), shipped_library())


@pytest.mark.parametrize(
    ("mark", "label", "motion"),
    [
        ("{nod}", "yes", ""),
        ("{Rejoicing}", "happy", ""),
        ("{hold on}", "wait", ""),
        ("{fly}", "fly", ""),
        ("{nod: yes_eager}", "yes", "yes_eager"),
        ("{water: water_rain}", "rain", "water_rain"),
    ],
)
def test_a_mark_may_use_a_labels_word_or_a_motions_earlier_label(tmp_path, mark, label, motion):
    (tmp_path / "story.md").write_text(f"It {mark} was.")
    (passage,) = read_script(Settings(story=str(tmp_path / "story.md")), shipped_library()).passages
    assert [(cue.label, cue.motion) for cue in passage.cues] == [(label, motion)]
