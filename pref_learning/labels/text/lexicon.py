"""Finding the labels in a sentence, by matching its words against each label's entries.

This is dictionary matching on lemmas, from left to right, in which the most specific entry wins. A
match that is denied ("did not laugh"), is only a name ("Dr. Fox") or is a figure of speech ("runs a
shop") is dropped. An entry can take these forms:

    give up        words in a row, each in any inflection
    go|fall down   either word
    shake * head   any one word
    =hide          this form alone
    fly/noun       only as a noun; /verb is anything else
    shake @own head   any word of a class in the language's senses.yaml
    (a|the) bear   context, which must be there but does not take the gesture
    (.) no (.)     any pause: punctuation, or the sentence's start or end
    (") cried      a quotation mark
    -great deal    an exception, which is not a cue of this label
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from pref_learning.common.language import Language
from pref_learning.labels.text.importance import EVERYDAY_LABELS, LabelMatch, importance_of
from pref_learning.labels.text.lemmas import Lemmatiser, whole_verbs
from pref_learning.labels.text.names import Names
from pref_learning.labels.text.negation import negated
from pref_learning.labels.text.senses import NOUN, VERB, Senses
from pref_learning.labels.text.words import WORD, Gap, Word, gap_at_edge, split_words
from pref_learning.motion.label_words import TALK, shipped_entries, shipped_words

_CHOICE = rf"(?:=|(?<!\w)@)?(?:{WORD.pattern})(?:{NOUN}|{VERB})?"
_PART = re.compile(rf"[()*\"]|(?<!\w)\.|{_CHOICE}(?:\|{_CHOICE})*")
"""One part of an entry: a bracket, a wildcard, a sign for a gap, or words with bars between."""
_GAPS = {".": Gap.PAUSE, '"': Gap.QUOTE}

_EVERY_LABEL = ""
"""The label of an idiom, which is an exception to all the shipped entries."""


@dataclass(frozen=True)
class WordPattern:
    """One entry of a label's word list, ready to be matched."""

    label: str
    choices: tuple[frozenset[str], ...]
    """The words allowed at each place. An empty set allows any."""
    gaps: tuple[Gap, ...]
    """What is needed before each place and after the last."""
    first: int
    last: int
    """The places of the first and last words that are not context."""
    is_exception: bool

    @property
    def length(self) -> int:
        """How many words the entry takes, without its context."""
        return self.last - self.first + 1

    @property
    def specificity(self) -> int:
        """How much the entry demands. Of those that start on one word, the highest wins."""
        return sum(2 if words else 1 for words in self.choices) + sum(map(bool, self.gaps))

    def fits(self, forms: Sequence[Sequence[str]], gaps: Sequence[Gap], index: int) -> bool:
        """Whether the entry matches, with its first word that is not context at `index`.

        Args:
            forms: For each word of the sentence, all the forms by which an entry may call it.
            gaps: The gap before each word, and the one after the last.
        """
        start = index - self.first
        end = start + len(self.choices)
        if start < 0 or end > len(forms):
            return False
        for choice, word in zip(self.choices, forms[start:end], strict=True):
            if choice and choice.isdisjoint(word):
                return False
        for place, (needed, found) in enumerate(zip(self.gaps, gaps[start : end + 1], strict=True)):
            is_inside = 0 < place < len(self.choices)
            if found < needed or (is_inside and found and not needed):
                return False
        return True

    def lands_on(self, forms: Sequence[Sequence[str]]) -> bool:
        """Whether the entry, without its context, is just these words."""
        choices = self.choices[self.first : self.last + 1]
        return len(choices) == len(forms) and all(
            not choice or not choice.isdisjoint(word)
            for choice, word in zip(choices, forms, strict=True)
        )


@cache
def parse_phrase(label: str, entry: str) -> WordPattern | None:
    """Parse one entry of a label. None if it has no word for a gesture to land on."""
    entry = unicodedata.normalize("NFC", entry).strip().lower()
    choices: list[frozenset[str]] = []
    gaps = [Gap.NONE]
    own: list[int] = []
    in_context = False
    for part in _PART.findall(entry.replace(",", " . ")):
        if part in "()":
            in_context = part == "("
        elif part in _GAPS:
            gaps[-1] = max(gaps[-1], _GAPS[part])
        else:
            if part != "*" and not in_context:
                own.append(len(choices))
            choices.append(frozenset(() if part == "*" else part.split("|")))
            gaps.append(Gap.NONE)
    if not own:
        return None
    return WordPattern(label, tuple(choices), tuple(gaps), own[0], own[-1], entry.startswith("-"))


class Lexicon:
    """The labels' words and phrases in one language."""

    def __init__(self, words: Mapping[str, Sequence[str]], language: Language) -> None:
        self.language = language
        self.lemmatiser = Lemmatiser(language)
        self._senses = Senses(language)
        self._phrases: dict[str, list[WordPattern]] = defaultdict(list)
        self._own: set[WordPattern] = set()
        """The user's entries. They cue even where they are names or figures of speech."""
        shipped, talk = shipped_entries(language.code), shipped_words(language.code, TALK)
        self._has_shipped_words = bool(shipped)
        self.everyday_labels = [
            label for label in EVERYDAY_LABELS if {*words.get(label, ())} & {*talk.get(label, ())}
        ]
        self._patterns = [each for each in self._senses.patterns if words.get(each[0])]
        idioms = {_EVERY_LABEL: [f"-{idiom}" for idiom in self._senses.idioms]}
        for label, entries in (idioms | dict(words)).items():
            for entry in entries:
                if phrase := parse_phrase(label, entry):
                    if label != _EVERY_LABEL and (label, entry) not in shipped:
                        self._own.add(phrase)
                    for word in phrase.choices[phrase.first]:
                        self._phrases[word].append(phrase)

    @property
    def notes(self) -> tuple[str, ...]:
        """What the user should know about this language."""
        code = self.language.code
        if not self.lemmatiser.knows_language:
            return (f"There is no lemmatiser for {code}; words match only as listed.",)
        if not (self._has_shipped_words or self._own):
            return (f"No label has words in {code}; list some, or mark the gestures in the text.",)
        return ()

    def find(self, sentence: str, names: Names | None = None) -> list[LabelMatch]:
        """The sentence's cues from left to right. They never overlap.

        `names` are those of the whole text. Without them the sentence is judged alone.
        """
        words = split_words(sentence)
        if not words:
            return []
        names = names or Names(sentence, self.lemmatiser)
        lemmas = self._lemmas(sentence, words)
        # An entry such as `=hide` matches only the word as it is written.
        forms = [(f"={each[0]}", *each) for each in self._senses.tagged(words, lemmas)]
        gaps = [gap_at_edge(sentence[: words[0].start]), *(word.gap_after for word in words)]
        denied = negated(words, lemmas, self.lemmatiser)
        negators = self.lemmatiser.grammar.words("negators")
        matches: list[LabelMatch] = []
        for first, last, phrase in self._winning_phrases(forms, gaps):
            start, end, label = words[first].start, words[last].end, phrase.label
            # "Weiß nicht" is not denied by its own "nicht".
            has_negator = any(word.text in negators for word in words[first + 1 : last + 1])
            if first in denied and not has_negator:
                continue
            # Without a question mark, "who" after a comma only opens a relative clause.
            is_opener = label == "question" and (phrase.first or any(phrase.gaps))
            asks_nothing = is_opener and "?" not in sentence[end:]
            if phrase not in self._own and (
                asks_nothing
                or names.is_name(sentence, words, first, label)
                or self._senses.is_modifier(words, forms, last)
                or self._senses.is_figurative(label, words, forms, range(first, last + 1))
            ):
                continue
            # "Fir-tree" is one cue.
            if matches and matches[-1].label == label and sentence[matches[-1].end : start] == "-":
                start = matches.pop().start
            matches.append(LabelMatch(start, end, label, importance=importance_of(label)))
        return self._with_patterns(sentence, matches)

    def _with_patterns(self, sentence: str, matches: list[LabelMatch]) -> list[LabelMatch]:
        """Add a cue for each shape of phrase, such as a list, whose words gave none."""
        for label, pattern in self._patterns:
            if found := pattern.search(sentence):
                start, end = found.span()
                if not any(start < each.end and each.start < end for each in matches):
                    matches.append(LabelMatch(*found.span(1), label, "", importance_of(label)))
        return sorted(matches)

    def label_for(self, name: str) -> str | None:
        """The label that has this word or phrase in any context, as `yes` has "nod"."""
        words = split_words(name)
        forms = [
            [f"={each[0]}", *(form + part for form in each for part in ("", NOUN, VERB))]
            for each in self._lemmas(name, words)
        ]
        listing = [
            phrase
            for form in (forms[0] if forms else ())
            for phrase in self._phrases.get(form, ())
            if not phrase.is_exception and phrase.lands_on(forms)
        ]
        # An entry that needs no context gives the word's plainest sense.
        return min(listing, key=lambda phrase: len(phrase.choices)).label if listing else None

    def _lemmas(self, sentence: str, words: Sequence[Word]) -> list[tuple[str, ...]]:
        """For each word, itself and its dictionary forms."""
        forms = self.lemmatiser.sentence_forms(sentence, words)
        for index, verb in whole_verbs(words, forms, self.lemmatiser, self._phrases).items():
            forms[index] = (verb,)
        return forms

    def _winning_phrases(
        self, forms: Sequence[tuple[str, ...]], gaps: Sequence[Gap]
    ) -> Iterator[tuple[int, int, WordPattern]]:
        """The indices of the first and last word of each match, and its entry.

        The best entry at a word takes it, and the search goes on after the match. An exception
        takes no words, but keeps its label from matching within it.
        """
        excepted_until: dict[str, int] = {}
        index = 0
        while index < len(forms):
            last = index
            for phrase in self._fitting_phrases(forms, gaps, index):
                is_idiom = excepted_until.get(_EVERY_LABEL, -1) >= index and phrase not in self._own
                if phrase.is_exception:
                    excepted_until[phrase.label] = index + phrase.last - phrase.first
                elif excepted_until.get(phrase.label, -1) < index and not is_idiom:
                    last += phrase.last - phrase.first
                    yield index, last, phrase
                    break
            index = last + 1

    def _fitting_phrases(
        self, forms: Sequence[tuple[str, ...]], gaps: Sequence[Gap], index: int
    ) -> list[WordPattern]:
        """The entries that match at this word, with the most specific first.

        In a tie an exception wins, then an entry for the word as written, then the library's order.
        A user's entry outranks any shipped one that takes no more words.
        """
        fitting = [
            phrase
            for form in forms[index]
            for phrase in self._phrases.get(form, ())
            if phrase.fits(forms, gaps, index)
        ]
        for own in [each for each in fitting if each in self._own and not each.is_exception]:
            fitting = [
                each
                for each in fitting
                if each in self._own or each.is_exception or each.length > own.length
            ]
        return sorted(fitting, key=lambda phrase: (-phrase.specificity, not phrase.is_exception))
