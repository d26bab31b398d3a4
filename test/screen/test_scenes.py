import json
import time
from dataclasses import replace

import pytest
from support.screen import ROUND

from pref_learning.console.messages import Liking, Likings
from pref_learning.console.state import ShowState
from pref_learning.narration.narration import Caption, SpokenCue
from pref_learning.screen.pages import words_in
from pref_learning.screen.scenes import screen_scene, timed_words
from pref_learning.show.run_offs.round import Votes
from pref_learning.show.status import Status


def scene_of(*news, words=()):
    state = ShowState(time.monotonic)
    for each in news:
        state.take(each)
    return screen_scene(state, dict(words), has_meter=True)


@pytest.mark.parametrize("phase", ["first", "second", "voting", "counting", "result"])
def test_no_figure_is_sent_before_the_result(phase):
    playing = replace(ROUND, id="r", phase=phase, votes=(4711, 1), applause=(4711.0, 1.0))
    scene = scene_of(Status("performing"), playing, Votes("r", 4711, 1))
    assert ("4711" in json.dumps(scene)) == (phase == "result")


def test_the_operators_business_stays_off_the_screen():
    status = Status("failed", "/home/me/store.sqlite is full", condition="placebo", run="secret")
    assert scene_of(status) == {
        "scene": "interval",
        "title": "",
        "clap": False,
        "meter": None,
        "favourites": [],
    }


def test_favourites_have_beaten_a_rival_and_are_named_in_the_storys_language():
    likings = Likings(
        (
            Liking("wave", "left", best_probability=0.8, viewings=1),
            Liking("wave", "right", best_probability=0.2),
            Liking("bow", "deep", best_probability=1.0, viewings=9),
        )
    )
    scene = scene_of(Status("waiting"), likings, words={"wave": "winkte"})
    assert scene["favourites"] == [{"word": "winkte", "motion": "left"}]


def test_words_add_up_to_the_caption_with_or_without_their_times():
    caption = Caption(0.0, 1.6, "“Go!” she waved.", (SpokenCue("wave", 10, 5, 1.0),))
    spoken = replace(caption, word_offsets=(1, 6, 10), word_times=(0.1, 0.9, 1.2))
    assert timed_words(spoken) == [
        ("“Go!” ", 0.1, False),
        ("she ", 0.9, False),
        ("waved.", 1.2, True),
    ]
    assert timed_words(caption) == [
        ("“Go!” ", 0.0, False),
        ("she ", 0.6, False),
        ("waved.", 1.0, True),
    ]


@pytest.mark.parametrize("language", ["de", "fr", "es", "it", "nl", "pt-BR"])
def test_each_language_has_every_word(language):
    (code, words), (fallback, english) = words_in(language), words_in("xx")
    assert (code, fallback, words.keys()) == (language[:2], "en", english.keys())
    assert words["round"].format(number=2, rounds=6).count(" ") == 3
    assert not set(words.values()) & set(english.values())
