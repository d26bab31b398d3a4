"""The dictionary forms of a word, so that "wept" finds "weep"."""

import re
from collections.abc import Sequence

import simplemma

from pref_learning.common.language import Language
from pref_learning.labels.text.words import Word, word_set

_LONGEST_WORD = 40
_INFLECTED = re.compile(r"(.*[aeiouy].*?)(ing|ed)")
_NEEDS_NO_E = re.compile(r"(?:[^aeiou]{2}|[aeiou]{2}[^aeiou]|[wxy])$")
# A verb with a direction before it, or a pronoun after it, means what the verb does.
_AROUND_A_VERB = {
    "de": re.compile(
        r"(?:h(?:in|er)(?:auf|aus|ein|ab|unter|über|um|bei|an)|hinterher|davon|umher|empor|weg"
        r"|fort|los|hoch|zurück|vorbei|weiter)(?:zu)?(\w{3,})"
    ),
    "nl": re.compile(r"(?:weg|rond|terug|omhoog|neer|binnen|voorbij|verder)(\w{3,})"),
    "es": re.compile(r"(\w+(?:[aeiáéí]r|ndo)|\w*[áéíóú]\w*[ae])(?:[mts]e|nos|l[aeo]s?){1,2}"),
    "it": re.compile(r"(\w+(?:[aei]r|ndo))(?:[mtscv][ie]|gli|glie|ne|l[aeio]){1,2}"),
}
_UNSTRESSED = str.maketrans("áéíóú", "aeiou")
# The dictionary takes "écoute" and "saluda" for nouns. Each ending, and its infinitives' endings.
_PRESENT: dict[str, dict[str, tuple[str, ...]]] = {
    "fr": {"e": ("er",), "es": ("er",)},
    "es": {"a": ("ar",), "e": ("er", "ir")},
    "it": {"a": ("are",), "e": ("ere", "ire")},
    "pt": {"a": ("ar",), "e": ("er", "ir")},
}
_BEFORE_A_NOUN = word_set(
    "le la les l un une du des de d au aux en sa son ses ma mon mes ta ton cette ce ces "
    "el los las una del al su sus mi mis tu esta esa sin con por para "
    "il uno della alla nella sulla dalla di in sua mia tua questa quella "
    "o a os as uma um da na pela em minha essa sem com"
)
_INFINITIVES = {
    "de": ("en", "ern", "eln"),
    "nl": ("en", "aan"),
}


class Lemmatiser:
    """For a language that the library does not know, a word is its own only form."""

    def __init__(self, language: Language) -> None:
        self.code = language.code
        self._forms: dict[str, tuple[str, ...]] = {}
        try:
            simplemma.is_known("a", self.code)
            self.knows_language = True
        except ValueError:
            self.knows_language = False

    def forms(self, word: str) -> tuple[str, ...]:
        """The word in lower case, then what it may be an inflection of."""
        if not self.knows_language or len(word) > _LONGEST_WORD:
            return (word.lower(),)
        if word not in self._forms:
            lemma = self._lemma(word)
            stems = _regular_stems(word, lemma) if self.code == "en" else self._bare_verbs(word)
            self._forms[word] = tuple(dict.fromkeys((word.lower(), lemma, *stems)))
        return self._forms[word]

    def sentence_forms(self, sentence: str, words: Sequence[Word]) -> list[tuple[str, ...]]:
        """Each word's forms. In German a capital tells "Weine", wines, from "weine", weep."""
        forms = [self.forms(word.text) for word in words]
        for index, word in enumerate(words if self.code == "de" else ()):
            if (written := sentence[word.start : word.end]).istitle():
                may_be_a_verb = index == 0 or words[index - 1].after
                noun = self.forms(written)
                forms[index] = (*forms[index], *noun) if may_be_a_verb else noun
        for index, word in enumerate(words if self.code in _PRESENT else ()):
            if index == 0 or words[index - 1].text not in _BEFORE_A_NOUN:
                forms[index] += self._infinitives(word.text)
        return forms

    def is_verb(self, forms: Sequence[str]) -> bool:
        """A guess from the dictionary form's ending, for German and Dutch."""
        return forms[-1].endswith(_INFINITIVES.get(self.code, ()))

    def is_proper(self, written: str) -> bool:
        """Whether a capitalised word is no ordinary word of the language."""
        return self.knows_language and simplemma.lemmatize(written, self.code)[0].isupper()

    def headword(self, word: str) -> str:
        """The one form to show. A guessed stem would turn "morning" into "morn"."""
        forms = self.forms(word)
        if len(forms) == 1 or self._lemma(word) == word:
            return word
        return forms[-1] if self.code == "en" else forms[1]

    def _lemma(self, word: str) -> str:
        # Some Dutch verbs are given in their parts, as "op_houden".
        return simplemma.lemmatize(word, self.code).lower().replace("_", "")

    def _infinitives(self, word: str) -> tuple[str, ...]:
        """Those of which this could be the present tense."""
        return tuple(
            word.removesuffix(ending) + infinitive
            for ending, infinitives in _PRESENT[self.code].items()
            # "Me" is not of "mer", nor "ma" of "mare".
            if word.endswith(ending) and len(word) > 3
            for infinitive in infinitives
        )

    def _bare_verbs(self, word: str) -> tuple[str, ...]:
        pattern = _AROUND_A_VERB.get(self.code)
        if not (match := pattern and pattern.fullmatch(word)):
            return ()
        verb = match[1].translate(_UNSTRESSED)
        return (self._lemma(f"{verb}e" if self.code == "it" and verb[-1] == "r" else verb),)


def _regular_stems(word: str, lemma: str) -> tuple[str, ...]:
    """The library keeps "hearing" as a noun, and derives "thinking" from the old "thinke"."""
    match = _INFLECTED.fullmatch(word)
    if not match:
        return ()
    stem, ending = match.groups()
    if lemma == f"{stem}e" and _NEEDS_NO_E.search(stem):
        return (stem,) if simplemma.is_known(stem, "en") else ()
    if lemma != word or ending != "ing":
        return ()
    stems = (stem, f"{stem}e", stem[:-1] if stem[-2:] == 2 * stem[-1] else stem)
    return tuple(each for each in stems if simplemma.is_known(each, "en"))
