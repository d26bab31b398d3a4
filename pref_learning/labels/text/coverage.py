"""Measuring how much of a story has gestures, and which further words would add the most."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from pref_learning.common.language import Language
from pref_learning.labels.script import Passage, Script
from pref_learning.labels.text.lexicon import Lexicon
from pref_learning.labels.text.words import split_words

_SHOWN = 15
"""How many words without a label are suggested."""

_SHORTEST_WORD = 3
"""Letters. Shorter words are grammar, or pieces such as the "ll" of "we'll"."""


@dataclass(frozen=True)
class Coverage:
    """How many sentences a story has, and how many of them have a gesture."""

    sentences: int
    with_gesture: int
    unlabelled: tuple[tuple[str, int], ...]
    """The commonest words that belong to no label, in dictionary form, with their counts."""

    @property
    def share(self) -> float:
        return self.with_gesture / self.sentences if self.sentences else 0.0


def measure_coverage(script: Script, words: Mapping[str, Sequence[str]], language: str) -> Coverage:
    """Count a script's sentences with a gesture, and its words that no label lists in `words`."""
    lexicon = Lexicon(words, Language.parse(language))
    function_words = lexicon.lemmatiser.grammar.words("function_words")
    counts: Counter[str] = Counter()
    sentences = with_gesture = 0
    for passage in script.passages:
        for text, has_gesture in _sentences(passage):
            sentences += 1
            with_gesture += has_gesture
            counts.update(word.text for word in split_words(text))
    cued = {
        word.text for each in script.passages for cue in each.cues for word in split_words(cue.word)
    }
    unlabelled: Counter[str] = Counter()
    for word, count in counts.items():
        lemma = lexicon.lemmatiser.headword(word)
        is_known = word in cued or lexicon.find(word) or function_words & {word, lemma}
        if not is_known and len(lemma) >= _SHORTEST_WORD and not lemma.isdigit():
            unlabelled[lemma] += count
    return Coverage(sentences, with_gesture, tuple(unlabelled.most_common(_SHOWN)))


def _sentences(passage: Passage) -> Iterator[tuple[str, bool]]:
    """The author's sentences, and whether each has a cue. An invitation to clap is not one."""
    starts = [sentence.offset for sentence in passage.sentences]
    learned = {bisect_right(starts, cue.offset) - 1: cue.learned for cue in passage.cues}
    for index, sentence in enumerate(passage.sentences):
        if learned.get(index, True):
            text = passage.text[sentence.offset : sentence.offset + sentence.length]
            yield text, index in learned
