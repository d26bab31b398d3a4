from itertools import pairwise

import pytest
from support.telling import cues, shipped_library

from pref_learning.api import compose, find_cues, load_robot


def test_a_mark_outranks_a_telling_word_which_outranks_said():
    script = find_cues("In tears, she said it {bow} softly.", shipped_library())
    importance = {cue.label: cue.importance for cue in cues(script)}
    assert 1 == importance["bow"] > importance["cry"] > importance["speak"] > 0


def labels(text):
    return [cue.label for cue in cues(find_cues(text, shipped_library()))]


def test_a_character_is_shown_when_it_comes_in_and_then_only_what_it_does():
    assert labels("Lion was there. Lion pulled. A mouse came.") == [
        "lion",
        "pull",
        "mouse",
        "arrive",
    ]


def test_a_character_is_shown_again_after_a_while_but_not_for_its_speech_tag():
    later = "A lion was there. " + 6 * "It was May. "
    assert labels(later + "The lion was there.") == ["lion", "lion"]
    assert labels(later + '"May," said the lion.') == ["lion", "speak"]


def test_a_repeated_label_matters_less():
    first, again = cues(find_cues("He pulled. She pulled.", shipped_library()))
    assert again.importance < first.importance


def test_only_a_question_cues_a_question():
    assert labels("And then, who would be there?")[-1:] == ["question"]
    assert labels("It was Ann, who will be there.") == []


def test_every_order_in_a_row_is_acted_on_its_first_word():
    """Each hand sets out in the pause after the sentence before, so speech hardly waits."""
    orders = ["Stir", "Shake", "Push", "Pull", "Pour", "Open", "Squeeze", "Wipe"]
    library = shipped_library()
    script = find_cues(" ".join(f"{each} it for Ann and for Tom." for each in orders), library)
    plans = compose(script, library, load_robot("humanoid"), seed=1)
    assert [len(plan.strokes) for plan in plans] == [1] * len(orders)
    for earlier, later in pairwise(script.passages):
        assert earlier.end == later.start < later.sentences[0].start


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
