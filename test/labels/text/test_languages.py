"""The shipped label words of each language, and its grammar."""

import pytest
from support.telling import cued, labels, shipped_library

from pref_learning.api import find_cues
from pref_learning.common import shipped
from pref_learning.labels.text.lexicon import parse_phrase
from pref_learning.motion.label_words import STYLES, shipped_words
from pref_learning.motion.library import load_library

LANGUAGES = ["en", "de", "es", "fr", "it", "nl", "pt"]


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_list_has_every_label_of_its_style_and_no_entry_twice(language, style):
    library, owners = shipped_library(), {}
    for label, entries in library.words_for(language, style).items():
        for entry in entries:
            assert parse_phrase(label, entry), entry
            assert entry.count("(") == entry.count(")"), entry
            assert entry.startswith("-") or owners.setdefault(entry, label) == label, entry
    expected = (
        {*library.words} - library.pantomime if style == "talk" else shipped_words("en", style)
    )
    assert {*owners.values()} == {*expected} - {"applause"}
    assert {*shipped_words(language, style)} <= {*expected}


@pytest.mark.parametrize(
    ("language", "sentence", "expected"),
    [
        ("de", "Der Wolf sprang in den Fluss und lachte.", "beast jump water laugh"),
        ("de", "Sie hörte gut zu.", "listen"),
        ("de", "Sie hörte endlich auf.", "stop"),
        ("de", "Er gab auf, und fing wieder an.", ""),
        ("de", "Die Eule lachte nicht.", "bird"),
        ("de", "Er hatte keine Angst.", ""),
        ("de", "Er schlief nicht, sondern sang.", "sing"),
        ("de", "Er wusste es nicht.", "shrug"),
        ("de", "Es gibt gute Weine.", ""),
        ("nl", "De wolf sprong in de rivier en lachte.", "beast jump water laugh"),
        ("nl", "Hij hield ermee op.", "stop"),
        ("nl", "Hij gaf het op.", ""),
        ("nl", "De uil lachte niet.", "bird"),
        ("fr", "Le loup sauta dans la rivière et rit.", "beast jump water laugh"),
        ("fr", "Elle écoute, et me regarde.", "listen look"),
        ("fr", "Le hibou n'a jamais chanté.", "bird"),
        ("fr", "Il ne pleure plus.", ""),
        ("es", "El lobo saltó al río y rió.", "beast jump water laugh"),
        ("es", "La abuela me saluda.", "wave"),
        ("es", "Quería esconderse.", "hide"),
        ("es", "El búho no tenía miedo de nada.", "bird"),
        ("it", "Il lupo saltò nel fiume e rise.", "beast jump water laugh"),
        ("it", "Ma voleva nascondersi.", "hide"),
        ("it", "Il gufo non ha mai cantato.", "bird"),
        ("pt", "O lobo saltou para o rio e riu.", "beast jump water laugh"),
        ("pt", "A coruja não tinha medo de nada.", "bird"),
    ],
)
def test_inflections_separable_verbs_and_negation(language, sentence, expected):
    assert cued(sentence, language) == expected


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("de", "Das Gift war auf jeden Fall im Hut."),
        ("fr", "Le chat est dans le hall, à ce point."),
        ("es", "No son de la red."),
        ("it", "È come una bow window."),
        ("nl", "De big staat in het hok."),
        ("pt", "Está no chat."),
        ("id", "Ini air, bukan gift."),
    ],
)
def test_english_words_cue_nothing_in_another_language(language, sentence):
    assert cued(sentence, language) == ""


def test_nor_do_they_from_a_copy_of_the_shipped_list(tmp_path):
    (tmp_path / "copy.yaml").write_bytes(
        (shipped.LANGUAGES / "en" / "story_words.yaml").read_bytes()
    )
    library = load_library(["builtin", str(tmp_path)])
    assert labels(find_cues("Der Hund fand Gift.", library, language="de")) == ["beast"]


def test_a_language_without_words_says_so():
    (note,) = find_cues("Dia tertawa.", shipped_library(), language="id").notes
    assert "No label has words in id" in note
