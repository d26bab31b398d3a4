import numpy as np
import pytest

from pref_learning.common.shipped import shipped_tune
from pref_learning.labels.music.reading import read_music
from pref_learning.motion.library import load_library
from pref_learning.settings import Settings


def test_the_tune_keeps_the_title_and_the_key_that_stores_know():
    script = read_music(Settings(story=str(shipped_tune())), load_library())
    assert script.title == "Pip's Dance"
    assert [passage.key for passage in script.passages] == ["3edad840491e8793-0-37"]


def test_the_tune_is_heard_as_it_was_scored():
    script = read_music(Settings(story=str(shipped_tune())), load_library())
    (passage,) = script.passages
    captions = [passage.text[each.offset :][: each.length] for each in passage.sentences]
    assert captions == ["calm", "joyful", "fierce", "joyful"]
    assert [len(cue.beats) for cue in passage.cues] == [9] * 8
    scored = 1 + np.arange(65) * 60 / 112
    assert script.beats == pytest.approx(scored, abs=0.015)
    assert script.notes == ()
