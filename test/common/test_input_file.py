import textwrap
import unicodedata

import numpy as np
import pytest
from support.telling import labels, tell, texts

from pref_learning.common.input_file import SIZE_LIMIT, read_text
from pref_learning.errors import InputError
from pref_learning.labels.text.story import read_story

STORY = """Zoë and the Café

Zoë waved at the naïve sparrow. "I didn't laugh," said Mr. Fox, and ran to the café...

The bird flew off, and Zoë wept.
"""
CURLY = STORY.replace('"I', "\u201cI").replace(',"', ",\u201d").replace("'", "\u2019")
SAVED = {
    **{
        encoding: STORY.encode(encoding)
        for encoding in ("utf-8-sig", "latin-1", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
    },
    "curly": CURLY,
    "cp1252": CURLY.replace("...", "\u2026").encode("cp1252"),
    "crlf": STORY.replace("\n", "\r\n"),
    "cr": STORY.replace("\n", "\r"),
    "crlf twice": STORY.replace("\n", "\r\r\n"),
    "nfd": unicodedata.normalize("NFD", STORY),
    "wrapped": "\n".join(textwrap.fill(line, 24) for line in STORY.split("\n")),
    "double spaced": "\n".join(
        textwrap.fill(line, 24).replace("\n", "\n\n") for line in STORY.split("\n")
    ),
    "indented": textwrap.indent(STORY, "\t"),
    "trailing spaces": STORY.replace("\n", "  \n"),
    "no blank lines": STORY.replace("\n\n", "\n"),
    "odd spaces": STORY.replace(" at ", "\u00a0at\u2009").replace(". ", ".  "),
    "from a pdf": STORY.replace("fl", "\ufb02").replace("sparrow", "spar\u00adrow") + "\x0c",
    "markdown": "# " + STORY.replace("waved", "**waved**").replace("bird", "_bird_"),
    "dos end": STORY + "\x1a",
}


@pytest.mark.parametrize("how", SAVED)
def test_the_same_story_however_it_was_saved(tmp_path, how):
    clean = tell(tmp_path, STORY)
    assert labels(clean) == ["wave", "bird", "no", "speak", "run", "bird", "fly", "cry"]
    assert tell(tmp_path, SAVED[how]) == clean


@pytest.mark.parametrize(
    ("language", "encoding", "text"),
    [
        ("fr", "cp1252", "L'été, le garçon a vu un oiseau à côté."),
        ("en", "utf-8", "\xabPush!\xbb"),
        ("en", "latin-1", "Æsop waved."),
        ("en", "cp1252", "\xabPush!\xbb"),
        ("sq", "cp1250", "Zogu këndoi në pemë."),
        ("mk", "cp1251", "Птицата лета."),
    ],
)
def test_the_language_picks_the_code_page(tmp_path, language, encoding, text):
    assert texts(tell(tmp_path, text.encode(encoding), language=language)) == [text]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"\xef\xbb\xbf \r\n\t", "is empty"),
        (b"\xff\xfe", "is empty"),
        (b"[Illustration]\n\n* * *\n", "no words"),
        (b"1\n00:00:01,000 --> 00:00:03,000\nHe ran.", "holds subtitles; .* .srt"),
        (b"%PDF-1.7\n1 0 obj", "is damaged.*save or paste"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "Word file; save or paste"),
        (b"{\\rtf1\\ansi Hello}", "Rich Text file; save or paste"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x00\x01\x00\x00\x00\x01", "not text"),
        (bytes(1000), "not text"),
        (b"\x00\x01\x02\xff\xfe" * 100, "not text"),
        (bytes(range(256)), "not text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unusable_file_gets_one_line(tmp_path, content, cause):
    with pytest.raises(InputError, match=cause) as error:
        tell(tmp_path, content)
    assert "story.txt" in str(error.value)
    assert "\n" not in str(error.value)


@pytest.mark.parametrize("size", [64, 256, 4096])
def test_random_bytes_are_not_text(tmp_path, size):
    rng = np.random.default_rng(size)
    for _ in range(20):
        with pytest.raises(InputError, match="not text"):
            tell(tmp_path, rng.bytes(size))


@pytest.mark.parametrize(
    ("saved", "read"),
    [
        ("\u201cPush!\u201d\n", '"Push!"\n'),
        ("0.0\t6.5\t\x1b[32mcalm\x1b[0m\n6.5\t12.0\tjoyful\n", "0.0 6.5 calm\n6.5 12.0 joyful\n"),
        ("\x1b[1mHi\x1b[0m", "Hi"),
    ],
)
def test_a_very_short_file_is_still_read_as_utf8(tmp_path, saved, read):
    (tmp_path / "a.txt").write_bytes(saved.encode())
    assert read_text(tmp_path / "a.txt", "cp1252") == read


def test_missing_files_folders_and_huge_files(tmp_path):
    with pytest.raises(InputError, match=r"gone\.txt: No such file"):
        read_story(tmp_path / "gone.txt", {})
    with pytest.raises(InputError, match="Is a directory"):
        read_story(tmp_path, {})
    with pytest.raises(InputError, match="larger than the limit of 10 MB"):
        tell(tmp_path, b"a" * (SIZE_LIMIT + 1))
