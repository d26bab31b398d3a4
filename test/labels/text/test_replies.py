"""A chatbot's reply is spoken whatever marks it has invented."""

import random

import pytest

from pref_learning.errors import InputError
from pref_learning.labels.text.story import UtteranceReader
from pref_learning.motion.library import load_library
from pref_learning.settings import Settings


@pytest.fixture(scope="module")
def reader():
    return UtteranceReader(load_library(), Settings())


def spoken(script):
    return " ".join(passage.text for passage in script.passages)


@pytest.mark.parametrize(
    "mark",
    [
        "{smirk}",
        "{{smirk}}",
        "{smirks warmly!}",
        "{smirk amount=2, side=left}",
        '{gesture="wave"}',
        "{/mood}",
        "{wave: wave_backwards}",
        "{wave size=9}",
        "{wave!}",
        "{wave",
        "{mood wistful}",
        "{pause 99}",
        "[pause 99]",
    ],
)
@pytest.mark.parametrize(
    "reply", ["MARK Good, {bow} then.", "Good, MARK {bow} then.", "Good, {bow} then MARK."]
)
def test_a_bad_mark_is_skipped_and_the_others_are_kept(reader, reply, mark):
    script, skipped = reader.read_reply(reply.replace("MARK", mark))
    assert (spoken(script), skipped) == ("Good, then.", [mark])
    assert [cue.word for cue in script.passages[0].cues if cue.label == "bow"] == ["then"]


@pytest.mark.parametrize(
    "reply",
    [
        "Take {a,b} from ${HOME}, or \\{smirk}.",
        "{{Wave}} Hi {bow hold=1} you. {mood sad} So {pause 2} {-} long. {applause: Clap, all!}",
    ],
)
def test_good_marks_and_plain_braces_are_read_as_ever(reader, reply):
    assert reader.read_reply(reply) == (reader.read(reply), [])


def test_a_mark_does_not_join_its_neighbours(reader):
    script, skipped = reader.read_reply("Good{smirk}day {smirk}to you.")
    assert (spoken(script), skipped) == ("Good day to you.", ["{smirk}"])


def test_no_jumble_of_marks_silences_a_reply(reader):
    pieces = [*"{{{}}} :=,!\n\\$[]", "wave", "smirk", "mood", "pause", "size", "99", "applause"]
    draw = random.Random(1)
    for _ in range(1500):
        reply = "Hello. " + "".join(draw.choices(pieces, k=draw.randint(1, 12)))
        assert spoken(reader.read_reply(reply)[0]).startswith("Hello."), reply


def test_a_reply_of_nothing_but_a_bad_mark_names_it(reader):
    with pytest.raises(InputError, match=r"skipped \{smirk\}"):
        reader.read_reply("{smirk}")
