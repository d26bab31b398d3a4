from itertools import pairwise

import numpy as np
import pytest
import soundfile
from support.telling import cues, labels, shipped_library, texts

from pref_learning.errors import InputError
from pref_learning.labels.source import read_script
from pref_learning.settings import Settings

SRT = """1
00:00:01,000 --> 00:00:03,000
<i>Wave</i> to the
little one

2
00:00:03,000 --> 00:00:04,500
{\\an8}birds. [thunder]

3
00:00:08,000 --> 00:00:10,000
- He ran. She hid.
"""
VTT = """WEBVTT - a title

STYLE
::cue { color: red }

opening
00:01.000 --> 00:03.000 align:start
<v Ann>Wave to the little one</v>

NOTE the fox laughed

the birds
00:03.000 --> 00:04.500
birds.

00:08.000 --> 00:10.000
ANN: He ran.&nbsp;She hid.

NOTE
The end.
"""


def read(folder, text, seconds=None, encoding="utf-8", **options):
    subtitles = folder / "tale.SRT"
    subtitles.write_bytes(text.encode(encoding))
    if seconds is None:
        return read_script(Settings(story=str(subtitles), **options), shipped_library())
    soundfile.write(folder / "tale.wav", np.zeros(8000 * seconds), 8000)
    settings = Settings(story=str(folder / "tale.wav"), subtitles=str(subtitles), **options)
    return read_script(settings, shipped_library())


def test_cues_lie_within_their_subtitles(tmp_path):
    script = read(tmp_path, SRT)
    assert texts(script) == ["Wave to the little one birds.", "He ran.", "She hid."]
    assert labels(script) == ["wave", "small", "bird", "run", "hide"]
    wave, small, bird, run, hide = (cue.time for cue in cues(script))
    assert (wave, bird) == (1, 3)
    assert 1.8 < small < 2.4
    assert 8 < run < 9 < hide < 10


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (VTT, "utf-8-sig"),
        (SRT.replace("\n", "\r\n"), "utf-16"),
        (SRT.replace("\n\n", "\n"), "utf-8"),
        (SRT.replace("\n", "\n\n"), "utf-8"),
        (SRT.replace("\n", " \n"), "utf-8"),
        (SRT.replace(",", ".").replace(" --> ", "-->"), "utf-8"),
        ("\n\n".join(reversed(SRT.strip().split("\n\n"))), "utf-8"),
        (SRT.replace("-->", "\u2013>"), "utf-8"),
        (SRT.replace("<i>", "{y:i}").replace("[thunder]", "(laughs)"), "utf-8"),
        (SRT.replace("- He", "Ann: He").replace("{\\an8}", "WOLF (angrily): "), "utf-8"),
    ],
    ids=[
        *("vtt", "windows", "packed", "double spaced", "padded", "dots", "out of order"),
        *("autocorrected", "old styles", "speakers"),
    ],
)
def test_the_same_subtitles_however_they_were_saved(tmp_path, text, encoding):
    assert read(tmp_path, text, encoding=encoding) == read(tmp_path, SRT)


def test_passages_cover_the_recording_and_are_cut_only_between_subtitles(tmp_path):
    script = read(tmp_path, SRT, seconds=12)
    assert [(each.start, each.end) for each in script.passages] == [(0, 7.8), (7.8, 12)]
    assert len(script.passages[1].sentences) == 2


def test_word_times_are_used_and_rolling_lines_are_told_once(tmp_path):
    script = read(
        tmp_path,
        "WEBVTT\n\n00:01.000 --> 00:04.000\n \nthe<00:03.250><c> bird</c>\n\n"
        "00:04.000 --> 00:04.010\nthe bird\n \n\n"
        "00:04.010 --> 00:06.000\nthe bird\nthen<00:05.500><c> flew</c>\n",
    )
    assert texts(script) == ["the bird then flew"]
    assert [cue.time for cue in cues(script)] == [3.25, 5.5]


def test_marks_work_but_add_no_words_or_silence(tmp_path):
    marked = SRT.replace("little", "{-} little").replace("[thunder]", "{applause} {pause}")
    script = read(tmp_path, marked, seconds=12, rate_every="mark")
    assert texts(script) == ["Wave to the little one birds.", "He ran. She hid."]
    assert labels(script) == ["wave", "bird", "run", "hide"]
    assert [(each.rated, each.rests) for each in script.passages] == [(True, ()), (False, ())]
    assert "pause marks" in script.notes[0]


def test_subtitles_that_outlast_the_sound(tmp_path):
    script = read(tmp_path, SRT, seconds=6)
    assert labels(script) == ["wave", "small", "bird"]
    assert "after the sound ends" in script.notes[0]
    with pytest.raises(InputError, match="no words before the sound ends"):
        read(tmp_path, SRT, seconds=1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("He waved.", "has no subtitles"),
        (SRT.replace("04,500", "02,000"), "line 7: the subtitle ends before it starts"),
        (SRT.replace("00:00:04,500", "soon"), "line 7: times should read"),
    ],
    ids=["prose", "backwards", "no time"],
)
def test_broken_subtitles(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        read(tmp_path, text)


def test_a_word_cut_in_two_does_not_shift_later_times(tmp_path):
    script = read(tmp_path, SRT.replace("little", "A" + "a" * 2000 + "h"))
    assert ("birds", 3) in [(cue.word, cue.time) for cue in cues(script)]


def test_subtitles_need_a_recording():
    with pytest.raises(InputError, match="subtitles go with an audio file"):
        read_script(Settings(subtitles="tale.srt"), shipped_library())


@pytest.mark.parametrize(
    ("name", "label", "start", "end"),
    [("tears_of_steel.srt", "look", 25, 27), ("elephants_dream.vtt", "look", 15, 17.951)],
)
def test_real_subtitles(real_data, name, label, start, end):
    script = read_script(Settings(story=str(real_data / "subtitles" / name)), shipped_library())
    first = next(cue for cue in cues(script) if cue.label == label)
    assert start <= first.time < end
    assert all(before.end <= after.start for before, after in pairwise(script.passages))
    assert not any("-->" in text or text.isdigit() for text in texts(script))


def test_a_gap_ends_a_sentence_in_captions_without_stops(tmp_path):
    text = "00:00.000 --> 00:02.000\nhe said no\n\n00:03.000 --> 00:04.000\nrun to the tree\n"
    assert labels(read(tmp_path, text)) == ["speak", "no", "run", "tree"]


def test_word_times_put_no_spaces_into_chinese(tmp_path):
    script = read(
        tmp_path, "00:00.000 --> 00:02.000\n鸟<00:00.500>飞了<00:01.500>。\n", language="zh"
    )
    assert texts(script) == ["鸟飞了。"]
