import re

import pytest

from pref_learning.drivers.naoqi.voice import language_name, word_sentence
from pref_learning.errors import InputError
from pref_learning.labels.text.word_times import estimate
from pref_learning.settings import Settings
from pref_learning.show.bringup import show_nodes


def test_tags_in_a_story_stay_text():
    wording = word_sentence("Hush \\vol=0\\ <S>now\x1b\\pause=9\\, café.\\", [], 150)
    assert wording.text.split() == ["Hush", "vol=0", "S", "now", "pause=9", ",", "café."]
    assert re.findall(r"\\(.*?)\\", wording.at_speed(100)) == ["rspd=100", "rst"]


def test_silence_goes_in_where_a_gesture_needs_it():
    sentence = "The bird sang and the fox ran."
    timing = estimate(sentence, 150)
    delays = {1: 0.0, 2: 0.5, 5: 0.5, 6: 1.7}
    cues = [(timing.offsets[word], timing.times[word] + late) for word, late in delays.items()]
    wording = word_sentence(sentence, cues, 150)
    assert wording.text == "The bird \\pau=500\\ sang and the fox \\pau=1200\\ ran."
    assert wording.pauses == pytest.approx(1.7)


def test_a_cue_with_no_word_is_harmless():
    assert word_sentence("...", [(0, 1.0), (99, 2.0)], 150).text == "..."


def test_languages():
    names = [language_name(tag) for tag in ("en-GB", "pt", "pt_BR", "zh-TW")]
    assert names == ["English", "Portuguese", "Brazilian", "MandarinTaiwan"]
    with pytest.raises(InputError, match="no NAO or Pepper speaks"):
        language_name("cy")


def test_the_robot_is_not_asked_to_read_out_music():
    with pytest.raises(InputError, match="cannot play music"):
        show_nodes(Settings(driver="naoqi", voice="robot", story="song.mp3"))
