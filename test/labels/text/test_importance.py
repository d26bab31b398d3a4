import pytest
from support.telling import cues, shipped_library

from pref_learning.api import compose, find_cues, load_robot


def test_a_mark_outranks_a_telling_word_which_outranks_said():
    script = find_cues("In tears, she said it {bow} softly.", shipped_library())
    importance = {cue.label: cue.importance for cue in cues(script)}
    assert 1 == importance["bow"] > importance["cry"] > importance["speak"] > 0


def test_what_a_character_does_outranks_its_repeated_name():
    first, again, action = cues(find_cues("Lion was there. Lion pulled.", shipped_library()))
    assert again.importance < first.importance == action.importance


@pytest.mark.parametrize(
    ("sentence", "label"),
    [
        ("Finish your plate.", "finish"),
        ("How about Monday?", "question"),
    ],
)
def test_a_sentences_first_word_is_worth_waiting_for(sentence, label):
    library = shipped_library()
    (passage,) = compose(find_cues(sentence, library), library, load_robot("humanoid"), seed=1)
    assert label in [stroke.label for stroke in passage.strokes]
