"""The dictionary forms of a word, so that "wept" finds "weep"."""

import re

import simplemma

from pref_learning.labels.text.language import Language

_LONGEST_WORD = 40
_INFLECTED = re.compile(r"(.*[aeiouy].*?)(ing|ed)")
_NEEDS_NO_E = re.compile(r"(?:[^aeiou]{2}|[aeiou]{2}[^aeiou]|[wxy])$")


class Lemmatiser:
    """For a language that the library does not know, a word is its own only form."""

    def __init__(self, language: Language) -> None:
        self._code = language.code
        self._forms: dict[str, tuple[str, ...]] = {}
        try:
            simplemma.is_known("a", self._code)
            self.knows_language = True
        except ValueError:
            self.knows_language = False

    def forms(self, word: str) -> tuple[str, ...]:
        """A lower-case word itself, then what it may be an inflection of."""
        if not self.knows_language or len(word) > _LONGEST_WORD:
            return (word,)
        if word not in self._forms:
            lemma = simplemma.lemmatize(word, self._code).lower()
            stems = _regular_stems(word, lemma) if self._code == "en" else ()
            self._forms[word] = tuple(dict.fromkeys((word, lemma, *stems)))
        return self._forms[word]

    def headword(self, word: str) -> str:
        """The one form to show. A guessed stem would turn "morning" into "morn"."""
        forms = self.forms(word)
        if len(forms) == 1 or simplemma.lemmatize(word, self._code).lower() == word:
            return word
        return forms[-1]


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
