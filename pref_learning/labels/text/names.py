"""Telling a name, such as Dr. Fox, from a character's kind, such as the Fox.

This is rule-based named-entity recognition. A name cues no gesture, but a kind does.
"""

import re
from collections.abc import Sequence

from pref_learning.labels.text.grammar import words_in_any_language
from pref_learning.labels.text.importance import ANIMAL_LABELS
from pref_learning.labels.text.lemmas import Lemmatiser
from pref_learning.labels.text.words import Word

_CHARACTER_LABELS = ANIMAL_LABELS | frozenset(
    "sun moon star wind rain cloud fire tree flower water king old baby ghost robot someone".split()  # noqa: SIM905
)
"""The labels of what can be a character in a story, and so have a capital without being a name."""

_TITLES_OF_PEOPLE = words_in_any_language("titles_of_people")
_TITLES = _TITLES_OF_PEOPLE | words_in_any_language("polite_titles")
_ABBREVIATED_TITLES = words_in_any_language("abbreviated_titles")
_NAMING_PHRASES = tuple(f"{phrase} " for phrase in words_in_any_language("naming_phrases"))
_WORD = re.compile(r"\w+")
_BEFORE_A_CAPITAL = re.compile(r"\b(\w+)(\.?) (?=([A-ZÀ-Þ]\w+)( [A-ZÀ-Þ])?)")
"""A word, any full stop, the capitalised word after it, and any capital after that."""


class Names:
    """What a whole text shows about its capitalised words, by which each use of them is judged."""

    def __init__(self, text: str, lemmatiser: Lemmatiser) -> None:
        self._lemmatiser = lemmatiser
        self._articles = lemmatiser.grammar.words("articles")
        written = set(_WORD.findall(text))
        animal_parts = words_in_any_language("animal_parts")
        self._has_animals = any(word.lower() in animal_parts for word in written)
        self._common = {word for word in written if word.islower()}
        """Words that are also used as common nouns: in lower case, or after an article."""
        self._titles: dict[str, str] = {}
        """The title that each word has been seen with."""
        self._capitalised: set[str] = set()
        """Words that have a capital in mid-sentence."""
        for before, stop, word, runs_on in set(_BEFORE_A_CAPITAL.findall(text)):
            title, word = before.lower(), word.lower()
            if stop and title not in _ABBREVIATED_TITLES:
                continue
            if title in _TITLES_OF_PEOPLE or (title in _TITLES and word not in self._titles):
                self._titles[word] = title
            elif title in self._articles and not runs_on:
                self._common.add(word)
            elif before.islower():
                self._capitalised.add(word)

    def is_name(self, sentence: str, words: Sequence[Word], index: int, label: str) -> bool:
        """Whether this word of the sentence, which would cue `label`, is only a name."""
        word = words[index]
        if not word.is_capitalised:
            return False
        before = words[index - 1] if index else None
        between = sentence[before.end : word.start] if before else ""
        previous = before.text if before and between in (" ", ". ", ".") else ""
        if previous in _TITLES:
            return self._is_titled_name(word.text, previous, label)
        has_article = previous in self._articles
        if word.text in self._titles and not has_article:
            return self._is_titled_name(word.text, self._titles[word.text], label)
        if sentence.endswith(_NAMING_PHRASES, 0, word.start):
            return label not in ANIMAL_LABELS or not self._is_animal(word.text)
        is_given_name = word.text in words_in_any_language("given_names")
        if is_given_name and not has_article and word.text not in self._common:
            return True
        if self._lemmatiser.grammar.is_set("capitalises_nouns"):
            return False
        if label in _CHARACTER_LABELS:
            return self._is_in_longer_name(sentence, words, index, label)
        if between == " ":
            # An inflected word with a capital opens a line of verse.
            return self._lemmatiser.headword(word.text) == word.text
        return word.text in self._capitalised and word.text not in self._common

    def _is_titled_name(self, word: str, title: str, label: str) -> bool:
        """Whether a word after a title is a name. "Mr. Fox" is not, in a story of animals."""
        return title in _TITLES_OF_PEOPLE or label not in ANIMAL_LABELS or not self._is_animal(word)

    def _is_animal(self, word: str) -> bool:
        """Whether a character who is called after an animal really is one."""
        return self._has_animals or word in self._common

    def _is_in_longer_name(
        self, sentence: str, words: Sequence[Word], index: int, label: str
    ) -> bool:
        """Whether it is part of a name: Fox Street and Tom Fox, but not Mother Goose."""
        word = words[index]
        for following in words[index + 1 : index + 2]:
            if following.start == word.end + 1 and following.is_capitalised:
                return sentence[word.end] == " "
        before = words[index - 1]
        if not index or before.gap_after or not before.is_capitalised:
            return False
        has_article = index > 1 and words[index - 2].text in self._articles
        if has_article or before.text in words_in_any_language("epithets"):
            return False
        is_surname = self._lemmatiser.is_proper(sentence[before.start : before.end])
        return is_surname and not (label in ANIMAL_LABELS and self._is_animal(word.text))
