"""The shipped label words of each language, and its grammar."""

import re
import shutil

import pytest
from support.telling import cued, labels, shipped_library, tell, texts

from pref_learning.api import find_cues
from pref_learning.common import shipped
from pref_learning.common.language import Language, shipped_languages
from pref_learning.errors import InputError
from pref_learning.labels.text.grammar import Grammar
from pref_learning.labels.text.lexicon import parse_phrase
from pref_learning.motion.label_words import STYLES, shipped_words
from pref_learning.motion.library import load_library

LANGUAGES = ["en", "de", "es", "fr", "it", "nl", "pt"]


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_list_has_only_known_labels_and_no_entry_twice(language, style):
    library, owners = shipped_library(), {}
    for label, entries in shipped_words(language, style).items():
        for entry in entries:
            assert parse_phrase(label, entry), entry
            assert entry.count("(") == entry.count(")"), entry
            assert entry.startswith("-") or owners.setdefault(entry, label) == label, entry
    assert {*owners.values()} <= {*library.words} - (
        library.pantomime if style == "talk" else set()
    )


def test_every_label_has_english_words():
    for label, entries in shipped_library().words.items():
        assert label == "applause" or any(not entry.startswith("-") for entry in entries), label


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_a_translation_has_words_for_every_label_that_english_has(language, style):
    cued_labels = {
        label
        for label, entries in shipped_words(language, style).items()
        if any(not entry.startswith("-") for entry in entries)
    }
    assert cued_labels == {*shipped_words("en", style)} - {"applause"}


@pytest.mark.parametrize(
    ("language", "sentence", "expected"),
    [
        ("de", "Der Wolf sprang in den Fluss und lachte.", "wolf jump water laugh"),
        ("de", "Sie hörte gut zu.", "listen"),
        ("de", "Sie hörte dann auf.", "stop"),
        ("de", "Er gab auf, und fing dann an.", ""),
        ("de", "Die Eule lachte nicht.", "owl no"),
        ("de", "Er hatte keine Angst.", ""),
        ("de", "Er schlief nicht, sondern sang.", "no sing"),
        ("de", "Er wusste es nicht.", "shrug"),
        ("de", "Es gibt gute Weine.", ""),
        ("nl", "De wolf sprong in de rivier en lachte.", "wolf jump water laugh"),
        ("nl", "Hij hield ermee op.", "stop"),
        ("nl", "Hij gaf het op.", ""),
        ("nl", "De uil lachte niet.", "owl no"),
        ("fr", "Le loup sauta dans la rivière et rit.", "wolf jump water laugh"),
        ("fr", "Elle écoute, et me regarde.", "listen look"),
        ("fr", "Le hibou n'a jamais chanté.", "owl"),
        ("fr", "Il ne pleure plus.", ""),
        ("es", "El lobo saltó al río y rió.", "wolf jump water laugh"),
        ("es", "La abuela me saluda.", "old wave"),
        ("es", "Quería esconderse.", "hide"),
        ("es", "El búho no tenía miedo de nada.", "owl no"),
        ("it", "Il lupo saltò nel fiume e rise.", "wolf jump water laugh"),
        ("it", "Ma voleva nascondersi.", "hide"),
        ("it", "Il gufo non ha mai cantato.", "owl no"),
        ("pt", "O lobo saltou para o rio e riu.", "wolf jump water laugh"),
        ("pt", "A coruja não tinha medo de nada.", "owl"),
    ],
)
def test_inflections_separable_verbs_and_negation(language, sentence, expected):
    assert cued(sentence, language) == expected


@pytest.mark.parametrize(
    ("language", "sentence", "expected"),
    [
        ("de", "Der Löwe schwamm im Regen, und der Hund dankte.", "lion swim rain dog thank"),
        ("de", "Er möchte.", ""),
        ("de", "Wir heißen so.", ""),
        ("nl", "De leeuw zwom in de regen, en de hond bedankte.", "lion swim rain dog thank"),
        ("nl", "Het was mooi weer.", "admire"),
        ("fr", "Le lion nagea, et le chien remercia la pluie.", "lion swim dog thank rain"),
        ("fr", "La souris est en train de lire.", "mouse read"),
        ("es", "El león nadó con lluvia, y el perro agradeció.", "lion swim rain dog thank"),
        ("es", "Me gustaría, a pesar de eso.", ""),
        ("it", "Il leone nuotò nella pioggia, e il cane ringraziò.", "lion swim rain dog thank"),
        ("it", "Mi piacerebbe una pianta.", ""),
        ("pt", "O leão nadou na chuva, e o cão agradeceu.", "lion swim rain dog thank"),
        ("pt", "Gostaria de uma planta.", ""),
    ],
)
def test_a_word_cues_its_own_label_and_only_in_that_sense(language, sentence, expected):
    assert cued(sentence, language) == expected


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("de", "Das Gift war auf jeden Fall im Rock."),
        ("fr", "Le pain est dans le hall, à ce point."),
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
    assert labels(find_cues("Der Hund fand Gift.", library, language="de")) == ["dog", "find"]


def test_a_language_without_words_says_so():
    (note,) = find_cues("Dia tertawa.", shipped_library(), language="id").notes
    assert "No label has words in id" in note


@pytest.mark.parametrize("code", shipped_languages())
def test_every_folder_has_only_known_files_keys_and_labels(code):
    language = Language(code)
    for path in language.folder.iterdir():
        if not re.fullmatch(r"(story|talk)_words.*\.yaml", path.name):
            assert Language("en").has(path.name), f"{path} is never read"
            language.read(path.name)
    for key in language.read("layout.yaml"):
        assert Grammar(language, "layout.yaml").patterns(key)
    for style in STYLES:
        for label, entries in shipped_library().words_for(code, style).items():
            assert all(parse_phrase(label, entry) for entry in entries)
    grammar = Grammar(language)
    for key, value in language.read("grammar.yaml").items():
        if value and not isinstance(value, bool):
            assert grammar.endings(key) if isinstance(value, dict) else grammar.words(key)


@pytest.fixture
def finnish(tmp_path, monkeypatch):
    """The folder that config/languages/README.md has a newcomer write."""
    languages = shutil.copytree(shipped.LANGUAGES, tmp_path / "languages")
    monkeypatch.setattr(shipped, "LANGUAGES", languages)
    words, grammar = re.findall(r"```yaml\n(.*?) *```", (languages / "README.md").read_text(), re.S)
    folder = languages / "fi"
    shutil.rmtree(folder, ignore_errors=True)  # The newcomer may already have made it.
    folder.mkdir()
    (folder / "story_words.yaml").write_text(words, encoding="utf-8")
    (folder / "grammar.yaml").write_text(grammar, encoding="utf-8")
    return folder


@pytest.mark.slow
def test_a_language_is_added_with_a_folder_alone(finnish, tmp_path):
    (finnish / "story_words_more.yaml").write_text("labels: {sing: [laulaa], bird: [korppi]}")
    (finnish / "speech.yaml").write_text("invitations: [Taputtakaa!]")
    (finnish / "host.yaml").write_text("second: [Vai näin?]", encoding="utf-8")
    assert cued("Linnut nauroivat, ja korppi lauloi.", "fi") == "bird laugh bird sing"
    assert cued("Varis ei naura.", "fi") == "bird"
    script = tell(tmp_path, "Loppu. {applause}", language="fi", rate_every="mark")
    assert texts(script) == ["Loppu. Taputtakaa!"]
    lines = Language("fi").texts("host.yaml")
    assert (lines["second"], lines["vote"][0]) == (["Vai näin?"], "Vote now!")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("story_words.yaml", "labels: {lintu: [lintu]}", "no label 'lintu'"),
        ("story_words.yaml", "labels: {bird: [lintu", "line 2"),
        ("grammar.yaml", "negations: ei", "no key 'negations'; use .*negators"),
        ("grammar.yaml", "negators: {ei: en}", "write negators as words"),
        ("grammar.yaml", "verb_with_affix: '(a'", "bad pattern"),
        ("grammar.yaml", "- ei", "key: value"),
    ],
)
def test_a_mistake_in_a_folder_is_named(finnish, name, text, cause):
    (finnish / name).write_text(text)
    with pytest.raises(InputError, match=f"fi.*{cause}"):
        find_cues("Varis nauroi.", shipped_library(), language="fi")
