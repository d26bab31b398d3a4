"""Lemmatisation: finding the dictionary forms of a word, so that "wept" finds "weep".

simplemma does most of it. The rules here add the forms that its dictionaries miss.
"""

import re
from collections.abc import Container, Sequence

import simplemma

from pref_learning.common.language import ENGLISH, Language
from pref_learning.labels.text.grammar import Grammar
from pref_learning.labels.text.words import Word

_LONGEST_WORD = 40
"""Letters. Anything longer is not looked up, because it is no word and would be slow."""
_SHORTEST_VERB = 4
"""Letters. French "me" is not a form of "mer", nor Italian "ma" of "mare"."""
_INFLECTED = re.compile(r"(.*[aeiouy].*?)(ing|ed)")
_NEEDS_NO_E = re.compile(r"(?:[^aeiou]{2}|[aeiou]{2}[^aeiou]|[wxy])$")
"""English stems that never lost a final e: "think" and "read", unlike "wav"."""
_UNSTRESSED = str.maketrans("áéíóú", "aeiou")
"""Spanish marks the stress of a verb when a pronoun is attached to it."""
_DRAWN_OUT = re.compile(r"([^\W\d])\1{2,}")


class Lemmatiser:
    """Finds one language's dictionary forms. If simplemma lacks it, a word has only itself."""

    def __init__(self, language: Language) -> None:
        self.code = language.code
        self.grammar = grammar = Grammar(language)
        self._is_english = language == ENGLISH
        self._verbs_with_affix = [re.compile(each) for each in grammar.patterns("verb_with_affix")]
        self._present_endings = grammar.endings("present_endings")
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
            plain = self._undrawn(word)
            lemma = self._lemma(plain)
            stems = _regular_stems(plain, lemma) if self._is_english else self._bare_verbs(plain)
            self._forms[word] = tuple(dict.fromkeys((word.lower(), plain.lower(), lemma, *stems)))
        return self._forms[word]

    def sentence_forms(self, sentence: str, words: Sequence[Word]) -> list[tuple[str, ...]]:
        """Each word's forms. In German a capital tells "Weine", wines, from "weine", weep."""
        forms = [self.forms(word.text) for word in words]
        for index, word in enumerate(words):
            written = sentence[word.start : word.end]
            if self.grammar.is_set("capitalises_nouns") and written.istitle():
                may_be_a_verb = index == 0 or words[index - 1].gap_after
                noun = self.forms(written)
                forms[index] = (*forms[index], *noun) if may_be_a_verb else noun
            if index == 0 or words[index - 1].text not in self.grammar.words("before_a_noun"):
                forms[index] += self._infinitives(word.text)
        return forms

    def is_verb(self, forms: Sequence[str]) -> bool:
        """Whether a word ends like an infinitive, in a language that lists such endings."""
        return forms[-1].endswith(tuple(self.grammar.words("infinitive_endings")))

    def is_word(self, written: str) -> bool:
        """Whether the dictionary has a word."""
        return self.knows_language and simplemma.is_known(written, self.code)

    def is_proper(self, written: str) -> bool:
        """Whether a capitalised word is no ordinary word of the language."""
        return self.knows_language and simplemma.lemmatize(written, self.code)[0].isupper()

    def headword(self, word: str) -> str:
        """The one form of a word to show to users.

        This is not just the last of its forms, because a guessed stem would turn "morning" into
        "morn".
        """
        forms = self.forms(word)
        if len(forms) == 1 or self._lemma(word) == word:
            return word
        return forms[-1] if self._is_english else forms[1]

    def _undrawn(self, word: str) -> str:
        """The dictionary's word for one that is drawn out, as "biiig" and "goood" are."""
        if not _DRAWN_OUT.search(word) or self.is_word(word):
            return word
        spellings = (_DRAWN_OUT.sub(letters, word) for letters in (r"\1\1", r"\1"))
        return next(filter(self.is_word, spellings), word)

    def _lemma(self, word: str) -> str:
        # Some Dutch verbs are given in their parts, as "op_houden".
        return simplemma.lemmatize(word, self.code).lower().replace("_", "")

    def _infinitives(self, word: str) -> tuple[str, ...]:
        """The infinitives of which this word could be the present tense.

        The dictionary takes many such forms, like French "écoute" and Spanish "saluda", for nouns.
        """
        return tuple(
            word.removesuffix(ending) + infinitive
            for ending, infinitives in self._present_endings.items()
            if word.endswith(ending) and len(word) >= _SHORTEST_VERB
            for infinitive in infinitives
        )

    def _bare_verbs(self, word: str) -> tuple[str, ...]:
        """The verb without a direction or pronoun that is attached to it, if it has one."""
        for pattern in self._verbs_with_affix:
            if match := pattern.fullmatch(word):
                verb = match[match.lastindex or 0].translate(_UNSTRESSED)
                for clipped, full in self.grammar.endings("clipped_infinitives").items():
                    if full and verb.endswith(clipped):
                        return (self._lemma(verb.removesuffix(clipped) + full[0]),)
                return (self._lemma(verb),)
        return ()


def _regular_stems(word: str, lemma: str) -> tuple[str, ...]:
    """The stems of an English word in -ing or -ed, where simplemma's lemma is not the verb.

    It keeps "hearing" as a noun, and derives "thinking" from the old "thinke".
    """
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


def whole_verbs(
    words: Sequence[Word],
    forms: Sequence[tuple[str, ...]],
    lemmatiser: Lemmatiser,
    listed: Container[str],
) -> dict[int, str]:
    """Join the parts of separable verbs: "er schlief sofort ein" holds "einschlafen".

    A verb whose whole form no label lists keeps the meaning of its stem, as "schaute hinauf" does.

    Args:
        forms: Each word's dictionary forms.
        listed: The words that the labels list.

    Returns:
        Each whole verb, under the index of its stem.
    """
    grammar = lemmatiser.grammar
    whole: dict[int, str] = {}
    start = 0
    for index, word in enumerate(words):
        closes = word.gap_after or words[index + 1].text in grammar.words("after_a_particle")
        if word.text in grammar.words("particles") and closes:
            for place in range(index - 1, start - 1, -1):
                joined = [word.text + form for form in forms[place]]
                if verb := next((each for each in joined if each in listed), None):
                    whole[place] = verb
                # A verb after "und" opens a clause of its own, but in "sah Hund und Katze an"
                # the particle belongs further back.
                follows_and = words[place - 1].text in grammar.words("conjunctions")
                if verb or (follows_and and lemmatiser.is_verb(forms[place])):
                    break
        if word.gap_after:
            start = index + 1
    return whole
