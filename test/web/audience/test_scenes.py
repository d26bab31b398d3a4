import json
from dataclasses import replace
from string import Formatter

import pytest
from support.pages import ROUND, result_of

from pref_learning.common.language import ENGLISH, Language
from pref_learning.narration.narration import Caption
from pref_learning.show.run_offs.round import Votes
from pref_learning.show.status import Favourites, ShownFavourite, Status
from pref_learning.web.audience.scenes import screen_scene
from pref_learning.web.snapshot import ShowSnapshot


def scene_of(*records):
    show = ShowSnapshot()
    for each in records:
        show.take(each)
    return screen_scene(show)


@pytest.mark.parametrize("phase", ["first", "second", "voting", "counting", "result"])
def test_no_figure_is_sent_before_the_result(phase):
    result = result_of(ROUND, "first", votes=(4711, 1)) if phase == "result" else None
    playing = replace(ROUND, phase=phase, result=result)
    scene = scene_of(Status("performing"), playing, Votes("r", 4711, 1))
    assert ("4711" in json.dumps(scene)) == (phase == "result")


def test_a_corrected_result_is_not_captioned_with_the_first_winner():
    said = Status("performing"), Caption(0.0, 2.0, "The first!")
    for corrected in (False, True):
        playing = replace(ROUND, result=result_of(ROUND, "second", corrected=corrected))
        assert bool(scene_of(*said, playing)["words"]) != corrected


def test_the_operators_business_stays_off_the_screen():
    scene = scene_of(Status("failed", "/home/me/store is full", condition="placebo", run="secret"))
    assert [value for value in scene.values() if value] == ["interval"]


def test_the_favourites_are_those_that_the_show_features_under_its_words():
    favourites = (
        ShownFavourite("wave", "winkte", "left", featured=True),
        ShownFavourite("bow", "verbeugte", "deep", chance=1.0),
    )
    scene = scene_of(Status("waiting"), Favourites(favourites))
    assert scene["favourites"] == [{"word": "winkte", "motion": "left"}]


@pytest.mark.parametrize("file", ["pages.yaml", "survey.yaml"])
@pytest.mark.parametrize("language", ["de", "fr", "es", "it", "nl", "pt"])
def test_each_language_has_every_word_with_the_same_fields(language, file):
    def fields(words):
        return {
            key: {part[1] for part in Formatter().parse(text)} - {None}
            for key, text in words.items()
        }

    words, english = Language(language).read(file), ENGLISH.read(file)
    assert fields(words) == fields(english)
    assert not set(words.values()) & set(english.values())
