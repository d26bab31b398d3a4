"""Finding the labels in a sentence."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from pref_learning.labels.text.language import Language
from pref_learning.labels.text.lemmas import Lemmatiser
from pref_learning.labels.text.negation import negated
from pref_learning.labels.text.phrases import WordPattern, parse_phrase
from pref_learning.labels.text.words import Gap, edge, split_words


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
        self.lemmatiser = Lemmatiser(language)
        self._phrases: dict[str, list[WordPattern]] = defaultdict(list)
        for label, entries in words.items():
            for phrase in filter(None, (parse_phrase(label, entry) for entry in entries)):
                for word in phrase.choices[phrase.first]:
                    self._phrases[word].append(phrase)

    @property
    def notes(self) -> tuple[str, ...]:
        """What the user should know about this language."""
        if self.lemmatiser.knows_language:
            return ()
        return (f"There is no lemmatiser for {self.language.code}; words match only as listed.",)

    def find(self, sentence: str) -> list[Match]:
        """The sentence's cues from left to right. They never overlap."""
        words = split_words(sentence)
        if not words:
            return []
        forms = [(f"={word.text}", *self.lemmatiser.forms(word.text)) for word in words]
        gaps = [edge(sentence[: words[0].start]), *(word.after for word in words)]
        denied = negated(words, self.language)
        matches: list[Match] = []
        for first, last, label in self._spans(forms, gaps):
            start, end = words[first].start, words[last].end
            if first in denied:
                continue
            # "Fir-tree" is one cue.
            if matches and matches[-1].label == label and sentence[matches[-1].end : start] == "-":
                start = matches.pop().start
            matches.append(Match(start, end, label))
        return matches

    def _spans(
        self, forms: Sequence[tuple[str, ...]], gaps: Sequence[Gap]
    ) -> Iterator[tuple[int, int, str]]:
        """The first word, last word and label of each phrase that wins its place."""
        excepted_until: dict[str, int] = {}
        index = 0
        while index < len(forms):
            last = index
            for phrase in self._fitting(forms, gaps, index):
                if phrase.is_exception:
                    excepted_until[phrase.label] = index + phrase.last - phrase.first
                elif excepted_until.get(phrase.label, -1) < index:
                    last += phrase.last - phrase.first
                    yield index, last, phrase.label
                    break
            index = last + 1

    def _fitting(
        self, forms: Sequence[tuple[str, ...]], gaps: Sequence[Gap], index: int
    ) -> list[WordPattern]:
        """Most specific first. In a tie: exceptions, the word as written, the library's order."""
        fitting = [
            phrase
            for form in forms[index]
            for phrase in self._phrases.get(form, ())
            if phrase.fits(forms, gaps, index)
        ]
        return sorted(fitting, key=lambda phrase: (-phrase.specificity, not phrase.is_exception))
