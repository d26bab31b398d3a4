from support.telling import cues, shipped_library

from pref_learning.api import find_cues


def test_a_mark_outranks_a_telling_word_which_outranks_said():
    script = find_cues("In tears, she said it {bow} softly.", shipped_library())
    importance = {cue.label: cue.importance for cue in cues(script)}
    assert 1 == importance["bow"] > importance["cry"] > importance["speak"] > 0


def test_what_a_character_does_outranks_its_repeated_name():
    first, again, action = cues(find_cues("Lion was there. Lion pulled.", shipped_library()))
    assert again.importance < first.importance == action.importance
