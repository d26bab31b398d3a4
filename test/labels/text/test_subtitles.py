from pathlib import Path

import pytest

from pref_learning.labels.script import Omissions
from pref_learning.labels.text.subtitles import parse_subtitles


def file(*captions):
    """A caption is its text and lasts 2 s, or is its length and its text."""
    blocks, start = [], 0.0
    for caption in captions:
        length, text = (2, caption) if isinstance(caption, str) else caption
        blocks.append(f"00:{start:06.3f} --> 00:{start + length:06.3f}\n{text}\n\n")
        start += length
    return "".join(blocks)


def timed(text, omissions=None):
    is_name = {"Ann", "Tom"}.__contains__
    subtitles = parse_subtitles(text, Path("a.vtt"), is_name, omissions or Omissions())
    return [(each.start, each.text) for each in subtitles]


def said(*captions):
    return " | ".join(text for _, text in timed(file(*captions)))


@pytest.mark.parametrize(
    ("captions", "words"),
    [
        (["a b", (0.01, "a b"), "a b\nc d", (0.01, "c d"), "c d\ne"], "a b | c d | e"),
        (["a b", (0.01, "a b"), "a b\na b", (0.01, "a b"), "a b\nc"], "a b | a b | c"),
        (["a b", "a b c d", (0.01, "c d"), "c d e"], "a b | c d | e"),
        (["a", "a\nb", "a\nb\nc", "b\nc\nd", "c\nd"], "a | b | c | d"),
        (["a\nno", "no\nno", "no\nno", "no\nb"], "a no | no | no | b"),
        (
            ["We", "We went", "We went\nhome", "home at", "home at six."],
            "We | went | home | at | six.",
        ),
        (["a", "a\nb", "b\nc", "[Music]", "d", "d\ne"], "a | b | c | d | e"),
        (["&gt;&gt; ANN: a", "&gt;&gt; ANN: a\nb", "b\n&gt;&gt; c"], "a | b | c"),
    ],
    ids=[
        "youtube",
        "said twice",
        "on one line",
        "roll-up",
        "said thrice",
        "live",
        "after music",
        "speakers",
    ],
)
def test_rolling_captions_are_told_once(captions, words):
    assert said(*captions) == words


@pytest.mark.parametrize(
    "captions",
    [
        ["Run!", "Run!", "Run!"],
        ["Row the boat,\nrow the boat,", "row the boat,\nto the shore."],
        ["He knocked.", "He knocked. Nobody came.", "He left."],
        ["<u>Run!</u>", "<u>Run!</u>"],
        ["<i>Go home.</i>", "<i>Go home.</i>"],
    ],
)
def test_a_line_that_is_said_twice_stays(captions):
    omissions = Omissions()
    assert len(timed(file(*captions), omissions)) == len(captions)
    assert not omissions.found


@pytest.mark.parametrize(("on", "off"), [("<u>", "</u>"), ('<font color="#00ff00">', "</font>")])
def test_highlights_give_the_times_of_words(on, off):
    sentence = [(0.5, "[Go] on\nhome."), (0.25, "Go on\nhome."), (0.25, "Go [on]\nhome.")]
    text = file(*2 * [*sentence, (1, "Go on\n[home.]")]).replace("[", on).replace("]", off)
    once = [(0, "Go"), (0.75, "on"), (1, "home.")]
    assert timed(text) == once + [(time + 2, word) for time, word in once]


def test_karaoke_keeps_earlier_words_lit():
    text = file("<b>Go</b> on home.", "<b>Go on</b> home.", "<b>Go on home.</b>")
    assert timed(text) == [(0, "Go"), (2, "on"), (4, "home.")]


def header(ticks):
    return f"WEBVTT\nX-TIMESTAMP-MAP=LOCAL:00:00:00.000,MPEGTS:{ticks}\n\n"


@pytest.mark.parametrize("gap", ["", "\n", "\n\n"])
@pytest.mark.parametrize(
    "second",
    [
        header(900_000) + "00:02.000 --> 00:04.000\nTwo.\n\nid\n00:06.000 --> 00:07.000\nTwo.",
        header(900_000) + "00:04.000 --> 00:05.000\nTwo.\n\n00:06.000 --> 00:07.000\nTwo.",
        header(900_000) + header(1_440_000) + file("Two."),
    ],
    ids=["given again", "cut in two", "each with its own clock"],
)
def test_joined_segments(gap, second):
    first = header(900_000) + file("One.", "Two.").rstrip()
    assert timed(first + gap + second) == [(0, "One."), (2, "Two."), (6, "Two.")]


@pytest.mark.parametrize(
    "caption",
    [
        *(
            f"{speaker}He ran."
            for speaker in (
                *("&gt;&gt; ", "&amp;gt;&amp;gt; ", ">>> ", "\u2013 ", "&gt;&gt; NARRATOR: "),
                *("[SPEAKER_00]: ", "[SPEAKER_01] ", "SPEAKER_00: ", "Speaker 1: ", "(Ann): "),
                *(
                    "Mr. Fox: ",
                    "MAN #2: ",
                    "DR. ÖZ (V.O.): ",
                    "NARRATOR:\n",
                    "Ann Smith: ",
                    ">> Fox: ",
                ),
                *("[door slams] TOM: ", "- Narrator: ", "<v.loud Ann>", "&lrm;", "* Musik *\n"),
            )
        ),
        "He\\Nran.",
        "♪ He ran. ♪",
        "He <ruby>ran<rp>(</rp><rt>run</rt><rp>)</rp></ruby>.",
        "He <ruby>ran<rt>run</ruby>.",
        "He r<00:00.500>an<00:01.000>.",
    ],
)
def test_what_is_not_said(caption):
    assert said(caption) == "He ran."


@pytest.mark.parametrize(
    "caption",
    [
        *(
            "Listen: The wolf is near.",
            "LOOK: a bird.",
            "Chapter One: The Wood",
            "Écoute : il dort.",
        ),
        *("Danger: Thin ice.", "Tom said: Run!", "and she said to\nTom: Run!", "It is 10:30."),
        *("Dear Tom: Come home.", "HELP!", "-5 is cold."),
    ],
)
def test_what_only_looks_like_a_speaker(caption):
    assert said(caption, "He ran.", "He hid.").startswith(caption.replace("\n", " "))


def test_a_word_that_keeps_taking_turns_is_a_name():
    assert said("Fox: Hi.", "Look: Up.", "Fox: Bye.", "Look: Down.") == (
        "Hi. | Look: Up. | Bye. | Look: Down."
    )


def test_a_character_of_the_story_is_a_name():
    assert said("The wolf came.", "Wolf: Hello.") == "The wolf came. | Hello."


def test_capitals_are_a_sound_unless_all_captions_have_them():
    assert said("He ran.", "DOOR SLAMS", "He hid.") == "He ran. | He hid."
    assert said("HE RAN", "HE SAID: HIDE", ">> FOX: NO") == "HE RAN | HE SAID: HIDE | NO"


def test_what_is_left_out_is_listed_and_can_be_kept():
    text = file("ANN: Go. [wind]", (0.01, "ANN: Go. [wind]"), "Subtitles by Bo")
    timed(text, omissions := Omissions())
    assert {each.kind: each.text for each in omissions.found} == {
        "repeats": "ANN: Go. [wind]",
        "speakers": "ANN:",
        "sounds": "[wind]",
        "credits": "Subtitles by Bo",
    }
    assert timed(text, Omissions(["speakers"])) == [(0, "ANN: Go.")]
    assert [words for _, words in timed(text, Omissions(["all"]))] == [
        *["ANN: Go. [wind]"] * 2,
        "Subtitles by Bo",
    ]
