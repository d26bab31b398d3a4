"""A talk gets a presenter's gestures, and no pantomime."""

import pytest
from support.telling import cued, cues, labels, shipped_library, tell

from pref_learning.api import find_cues
from pref_learning.motion.library import load_library


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("We run some projects, and Dr. Fox flies to Rome.", ""),
        ("That is a big step.", ""),
        ("My error rate falls.", "me less"),
        ("Hello everyone, and welcome!", "wave all_of_you welcome"),
        ("You are welcome to try.", "you"),
        ("I am your guide.", "me"),
        ("On your left is the studio.", "left"),
        ("On my left is the studio.", "right"),
        ("The door on the right is ours.", "right"),
        ("To my right is a screen.", "left screen"),
        ("He left, as was his right.", ""),
        ("Raise your left hand.", "raise_hand"),
        ("Above us is the lab, and behind me the stairs.", "above place behind"),
        ("Behind you is the exit.", ""),
        ("First, we look; second, we ask; third, we test.", "first second third"),
        ("It took a second, the first time.", ""),
        ("It does more with less power.", "more less"),
        (
            "On the one hand it is plain, on the other hand crude.",
            "on_the_one_hand on_the_other_hand",
        ),
        ("This is an important question.", "show important question"),
        ("This is not important.", ""),
        ("Hush, and follow me.", "hush follow_me"),
    ],
)
def test_a_presenters_words(sentence, expected):
    assert cued(sentence, style="talk") == expected


@pytest.mark.parametrize(
    ("language", "yours", "mine"),
    [
        ("de", "Zu Ihrer Linken liegt das Labor.", "Links von mir liegt das Labor."),
        ("de", "Links ist das Labor.", "Rechts ist das Labor."),
        ("es", "A su izquierda está el taller.", "A mi izquierda está el taller."),
        ("fr", "Sur votre gauche, l'atelier.", "À ma gauche, l'atelier."),
        ("it", "Alla vostra sinistra c'è la sala.", "Alla mia sinistra c'è la sala."),
        ("nl", "Aan uw linkerhand is het lab.", "Links van mij is het lab."),
        ("pt", "À sua esquerda fica a sala.", "À minha esquerda fica a sala."),
    ],
)
def test_left_is_the_audiences_in_every_language(language, yours, mine):
    assert (cued(yours, language, "talk"), cued(mine, language, "talk")) == ("left", "right")


def test_a_story_cues_a_presenters_labels_too():
    assert cued("First, pour it in. On your left, it fizzes.") == "first pour left bubble"


def test_everyday_words_do_not_flood_a_talk(tmp_path):
    words = shipped_library().words_for("en", "talk")
    script = tell(tmp_path, "I am a guide. " * 6 + "On your left. On your left.", words=words)
    assert labels(script) == ["me", "me", "me", "left", "left"]
    assert labels(tell(tmp_path, "Do you have questions?", words=words)) == ["question"]


def test_a_mark_cues_any_label_in_either_style():
    for style in ("story", "talk"):
        script = find_cues("We {run} go, {all of you} too.", shipped_library(), style=style)
        assert labels(script) == ["run", "all_of_you"]


def test_a_users_label_keeps_its_name_though_a_shipped_label_shares_it(tmp_path):
    (tmp_path / "own.yaml").write_text("attach: {wave_right: [up]}")
    library = load_library(["builtin", str(tmp_path)])
    assert labels(find_cues("It is up.", library)) == ["up"]
    assert labels(find_cues("It is up.", shipped_library())) == []


def test_a_labs_welcome(real_data):
    text = (real_data / "talks" / "lab_welcome.md").read_text(encoding="utf-8")
    found = cues(find_cues(text, shipped_library(), style="talk"))
    assert not {cue.label for cue in found} & shipped_library().pantomime
    wanted = {"welcome", "first", "second", "third", "left", "right", "behind", "follow_me"}
    assert wanted <= {cue.label for cue in found}
