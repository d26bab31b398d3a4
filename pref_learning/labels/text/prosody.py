"""Prosody: a spoken passage's clauses, stressed words, questions and quoted speech.

The movement between gestures follows these. They are found from punctuation and from how long and
loud each word is, so they need no word lists and work in any language.
"""

import math
import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise

from pref_learning.labels.script import Passage
from pref_learning.labels.text.word_times import SpokenWord
from pref_learning.labels.text.words import WORD
from pref_learning.planning.requests import Clause

LONGEST_CLAUSE = 3.0
"""Seconds. Speech that runs on for longer without punctuation is cut into equal parts."""

_BREATH = 0.5
"""Seconds of silence that end a clause, punctuation or none."""
_BETWEEN_STRESSES = 0.62
"""Seconds. A hand that beats more often looks frantic."""
_STRESSED = 0.6
"""The share of the clause's greatest prominence that a word needs to be stressed."""
_TO_THE_VOWEL = 0.08
"""Seconds from a word's start to where it is heard as a beat."""

_BREAK = re.compile(r"[,;:!?()\"«»\u2013\u2014\u2026\u3001\u300c-\u300f\uff0c]|--| - |\.\.")
"""Punctuation that ends a clause."""
_QUESTION = re.compile(r"[?\uff1f\u061f]")
_EXCLAMATION = re.compile(r"[!\uff01]")
# A straight mark opens or closes by the side that it clings to.
_QUOTATION_MARK = re.compile(
    r"(?P<opens>(?<![^\s(:\u2013\u2014-])[\"'](?=[\w¿¡.'\"])|[«\u300c\u300e])"
    r"|[\"»\u300d\u300f]|(?<=[.,;!?])'"
)
_INWARD_GUILLEMET, _OUTWARD = re.compile(r"»\w"), str.maketrans("«»", "»«")
"""German turns them the other way from French."""
_DIALOGUE_DASH = re.compile(r"[\u2013\u2014]")

_MOST_LETTERS, _MOST_SECONDS = 7, 0.6
"""Beyond these, a longer word is no more likely to be stressed."""
_STANDING_OUT = 10
"""The letters that a number or a word in capitals counts as, which is more than any other."""


def clauses(passage: Passage, words: Sequence[SpokenWord]) -> tuple[Clause, ...]:
    """The passage's clauses in order of time, given when its words are heard."""
    text, found = passage.text, []
    sentence_starts = [sentence.offset for sentence in passage.sentences]
    spans = _quotations(passage)
    span_starts, speakers = [start for start, _ in spans], _speakers(text, spans, sentence_starts)
    for run, mark in _runs_between_breaks(passage, words, sentence_starts):
        inside = bisect_right(span_starts, run[0].offset) - 1
        speaker = speakers[inside] if inside >= 0 and run[0].offset < spans[inside][1] else 0
        parts = _short_parts(run)
        found += [
            Clause(
                part[0].start,
                part[-1].end,
                _stresses(text, part),
                mark if part is parts[-1] else ",",
                speaker,
                passage.mood_at(part[0].offset),
            )
            for part in parts
        ]
    return tuple(found)


def _runs_between_breaks(
    passage: Passage, words: Sequence[SpokenWord], sentence_starts: Sequence[int]
) -> Iterator[tuple[Sequence[SpokenWord], str]]:
    """The words between two breaks, and the mark that ends them. A new mood is a break too."""
    text, first = passage.text, 0
    for after, word in enumerate(words, start=1):
        following = words[after] if after < len(words) else SpokenWord(len(text), math.inf, 0.0)
        between = text[word.offset : following.offset]
        sentences = [bisect_right(sentence_starts, each.offset) for each in (word, following)]
        ends_sentence = after == len(words) or sentences[0] != sentences[1]
        ends_mood = passage.mood_at(word.offset) != passage.mood_at(following.offset)
        is_break = _BREAK.search(between) or following.start - word.end > _BREATH
        if ends_sentence or ends_mood or is_break:
            yield words[first:after], _closing_mark(between, ends_sentence)
            first = after


def _closing_mark(punctuation: str, ends_sentence: bool) -> str:
    if _QUESTION.search(punctuation):
        return "?"
    if _EXCLAMATION.search(punctuation):
        return "!"
    return "." if ends_sentence else ","


def _short_parts(run: Sequence[SpokenWord]) -> list[Sequence[SpokenWord]]:
    """Cut a run into parts of equally many words, lasting about `LONGEST_CLAUSE` or less."""
    count = min(max(math.ceil((run[-1].end - run[0].start) / LONGEST_CLAUSE), 1), len(run))
    cuts = [len(run) * part // count for part in range(count + 1)]
    return [run[first:last] for first, last in pairwise(cuts)]


def _stresses(text: str, words: Sequence[SpokenWord]) -> tuple[float, ...]:
    """The times of a clause's stresses: its most prominent words, if they are far enough apart."""
    weights = [_prominence(text, word) for word in words]
    chosen: list[float] = []
    for weight, word in sorted(zip(weights, words, strict=True), reverse=True):
        time = min(word.start + _TO_THE_VOWEL, word.end)
        has_room = all(abs(time - other) >= _BETWEEN_STRESSES for other in chosen)
        if has_room and weight >= _STRESSED * max(weights):
            chosen.append(time)
    return tuple(sorted(chosen))


def _prominence(text: str, word: SpokenWord) -> float:
    """How likely a word is to be stressed. Those that carry meaning are longer and louder."""
    written = match[0] if (match := WORD.match(text, word.offset)) else ""
    is_ending = text[word.offset - 1 : word.offset] == "'" and len(written) <= 2
    stands_out = written.isdigit() or (written.isupper() and len(written) > 1)
    if is_ending:
        return 0.0
    letters = _STANDING_OUT if stands_out else min(len(written), _MOST_LETTERS)
    seconds = min(max(word.end - word.start, 0.0), _MOST_SECONDS)
    return math.sqrt(letters * seconds * word.loudness)


def _quotations(passage: Passage) -> list[tuple[int, int]]:
    """The character offsets at which each quotation starts and ends.

    A passage may begin or end inside one. A line of dialogue after a dash counts too.
    """
    text, spans = passage.text, []
    text = text.translate(_OUTWARD) if _INWARD_GUILLEMET.search(text) else text
    start: int | None = None
    for number, mark in enumerate(_QUOTATION_MARK.finditer(text)):
        if mark["opens"]:
            # One that is still open went on over the end of a paragraph.
            start = mark.start() if start is None else start
        elif start is not None or number == 0:
            spans.append((start or 0, mark.start()))
            start = None
    if start is not None and text[start] != "'":
        spans.append((start, len(text)))
    for sentence in passage.sentences:
        if _DIALOGUE_DASH.match(text, sentence.offset):
            end = sentence.offset + sentence.length
            aside = _DIALOGUE_DASH.search(text, sentence.offset + 1, end)
            spans.append((sentence.offset, aside.start() if aside else end))
    return sorted(spans)


def _speakers(
    text: str, spans: Sequence[tuple[int, int]], sentence_starts: Sequence[int]
) -> list[int]:
    """Which of two speakers, 1 or 2, says each quotation.

    They take turns, except that one goes on after an aside such as `," she said, "`.
    """
    speakers = [1]
    for (_, end), (start, _) in pairwise(spans):
        is_near = bisect_right(sentence_starts, start) - bisect_right(sentence_starts, end) <= 1
        goes_on = is_near and "," in text[end - 1 : end + 2]
        other = 2 if speakers[-1] == 1 else 1
        speakers.append(speakers[-1] if goes_on else other)
    return speakers
