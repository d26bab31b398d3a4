"""Finding the labels in a sentence."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import simplemma

from pref_learning.labels.language import Language
from pref_learning.labels.negation import negated
from pref_learning.labels.phrases import Phrase, parse_phrase
from pref_learning.labels.words import Gap, edge, split_words

_LONGEST_WORD = 40


class Match(NamedTuple):
    """A label, at characters `start` to `end` of its sentence."""

    start: int
    end: int
    label: str
    motion: str = ""


class Lexicon:
    """The labels' words and phrases in one language."""

    def __init__(self, words: Mapping[str, Sequence[str]], language: Language) -> None:
        self.language = language
        self._has_lemmatiser = _has_lemmatiser(language)
        self._lemmas: dict[str, str] = {}
        self._phrases: dict[str, list[Phrase]] = defaultdict(list)
        for label, entries in words.items():
            for phrase in filter(None, (parse_phrase(label, entry) for entry in entries)):
                for word in phrase.choices[phrase.first]:
                    self._phrases[word].append(phrase)

    @property
    def notes(self) -> tuple[str, ...]:
        """What the user should know about this language."""
        if self._has_lemmatiser:
            return ()
        return (f"There is no lemmatiser for {self.language.code}; words match only as listed.",)

    def lemma(self, word: str) -> str:
        """A lower-case word's dictionary form."""
        if not self._has_lemmatiser or len(word) > _LONGEST_WORD:
            return word
        if word not in self._lemmas:
            self._lemmas[word] = simplemma.lemmatize(word, self.language.code).lower()
        return self._lemmas[word]

    def find(self, sentence: str) -> Iterator[Match]:
        """The sentence's cues from left to right. They never overlap."""
        words = split_words(sentence)
        if not words:
            return
        forms = [frozenset((word.text, self.lemma(word.text))) for word in words]
        gaps = [edge(sentence[: words[0].start]), *(word.after for word in words)]
        denied = negated(words, self.language)
        index = 0
        while index < len(words):
            phrase = self._best(words[index].text, forms, gaps, index)
            last = index + (phrase.last - phrase.first if phrase else 0)
            if phrase and not phrase.excludes and index not in denied:
                yield Match(words[index].start, words[last].end, phrase.label)
            index = last + 1

    def _best(
        self, word: str, forms: Sequence[frozenset[str]], gaps: Sequence[Gap], index: int
    ) -> Phrase | None:
        """The most specific phrase here; in a tie, the word as written beats its lemma."""
        fitting = [
            phrase
            for form in dict.fromkeys((word, self.lemma(word)))
            for phrase in self._phrases.get(form, ())
            if phrase.fits(forms, gaps, index)
        ]
        if not fitting:
            return None
        # A stable sort keeps the order above, and then the library's, in a tie.
        fitting.sort(key=lambda phrase: (-phrase.specificity, not phrase.excludes))
        excluded: set[str] = set()
        for phrase in fitting:
            if phrase.excludes:
                excluded.add(phrase.label)
            elif phrase.label not in excluded:
                return phrase
        return fitting[0]


def _has_lemmatiser(language: Language) -> bool:
    try:
        simplemma.is_known("a", language.code)
    except ValueError:
        return False
    return True
