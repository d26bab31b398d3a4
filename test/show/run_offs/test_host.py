import pytest

from pref_learning.common import shipped
from pref_learning.common.yaml_file import read_yaml
from pref_learning.errors import InputError
from pref_learning.show.run_offs.host import load_lines

VALUES = {"word": "wave", "number": 2, "rounds": 6}


@pytest.mark.parametrize("language", ["en", "de", "fr", "es", "it", "nl", "pt"])
def test_each_language_has_every_kind_and_varies_its_rounds(language):
    path = shipped.LANGUAGES / language / "host.yaml"
    assert list(read_yaml(path)) == list(read_yaml(shipped.LANGUAGES / "en" / "host.yaml"))
    lines = load_lines(f"{language}-XX", str(path))  # As an author's file, so that it is checked.
    assert all("wave" in lines.next("first", **VALUES) for _ in range(6))
    for kind in ("first", "second", "first_wins", "second_wins"):
        assert len({lines.next(kind, **VALUES) for _ in range(3)}) == 3


def test_another_language_gets_english_and_a_note():
    lines = load_lines("sv")
    assert (lines.next("second"), len(lines.notes)) == ("Or this?", 1)


def test_an_author_replaces_some_kinds_and_silences_others(tmp_path):
    path = tmp_path / "lines.yaml"
    path.write_text("first: Round {number} of {rounds}, {word}!\nclosing: []\n", "utf-8-sig")
    lines = load_lines("de", str(path))
    assert lines.next("first", **VALUES | {"word": "{rounds}"}) == "Round 2 of 6, {rounds}!"
    assert (lines.next("second"), lines.next("closing")) == ("Oder so?", "")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "under their kinds"),
        ("third: [Or this?]", "no kind of line is 'third'"),
        ("first: []", "at least one"),
        ("first: {word}", "quote one"),
        ("first: ['...']", "must be words"),
        ("first: ['Is it {label}?']", "no placeholder {label}"),
        (f"first: {'la ' * 100}", "the most is 200"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, text, cause):
    path = tmp_path / "lines.yaml"
    path.write_text(text)
    with pytest.raises(InputError, match=r"lines\.yaml") as refusal:
        load_lines("en", str(path))
    assert cause in str(refusal.value)
