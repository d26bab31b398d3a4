"""Splitting a paragraph into sentences, with sentencex and some corrections for dialogue."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import sentencex

from pref_learning.common.language import ENGLISH, Language
from pref_learning.labels.text.grammar import Grammar, any_word_of

_LONGEST = 600
"""Characters. A run with no full stop is cut here, so that it still makes captions."""
_STRETCH = 20_000
"""Characters given to the splitter at once, which keeps the time linear."""
# The splitter keeps a quotation whole, however long, and is quadratic on unclosed ones.
_ENCLOSURES = re.compile(r"[\"«»\u2039\u203a()\[\]{}<>`\u300c-\u300f\uff08\uff09]|(?<!\w)'|'(?!\w)")
"""Quotation marks and brackets, which are hidden from the splitter."""
_OPENING = re.compile(r"(?<=\s)[\"'«»(\[{<`]{1,4}$|(?:« |[\u300c\u300e\uff08])$")
"""Opening quotation marks and brackets, which belong to the sentence after them."""
_LETTER = re.compile(r"[^\W_]")
_INNER_STOP = re.compile(r"(?<![\w'])[^\W\d_]\.(?= ?-?[^\W\d_]\.|-?[^\W\d_]| ?[\d°])|\.(?= ?[,;:])")
"""A full stop within letters such as "a. C." or "J.-C.", in "p. 12", or before a comma."""
_NUMBER = re.compile(r"\d{1,4}\.")
"""The number of an item or a verse, which is no sentence by itself."""
_BEFORE_NAME = r"(?<![\w'°/-])(?:[A-HJ-Z]|St|vs?)\."
"""An initial, "St." or "v.". It ends a sentence only if no name seems to follow."""
_OPENING_WORDS = ("function_words", "articles", "clause_openers", "light_words", "negators")
"""The lists of a language's grammar whose words begin sentences, and are nobody's name."""
_INTERJECTION = re.compile(r"(?:^|\s)[\"'](?:\w{1,20}[ ,!]{1,2}){0,1}\w{1,20}!$")
"""A quotation that so far has only an exclamation of a word or two, such as `"Oh dear!`."""

_LONGEST_GAP = 2
"""Characters between a full stop and the next word: a space and a quotation mark."""
_LONGEST_INTERJECTION = 50
"""Characters."""


class _Patterns(NamedTuple):
    """What the splitter needs to be told about a language."""

    title: re.Pattern[str]
    """An abbreviation such as "Mr.". The splitter knows only some of them."""
    unfinished: re.Pattern[str]
    """Text whose last full stop ends no sentence, as in "No. 5" or "im 18. Jahrhundert"."""
    whole_word: re.Pattern[str]
    """A sentence's last word that it would take for an abbreviation, like Maine's "me."."""
    attribution: re.Pattern[str]
    """The "Tom cried." that follows a quotation within one sentence."""


@cache
def _patterns(language: Language) -> _Patterns:
    """The patterns for a language, from its `grammar.yaml` and the English one."""
    own, english = Grammar(language), Grammar(ENGLISH)
    titles = any_word_of(own.words("abbreviations") | english.words("abbreviations"))
    verbs = any_word_of(own.words("speech_verbs") | english.words("speech_verbs"))
    whole_words = any_word_of(own.words("not_abbreviations"))
    numbered = any_word_of(own.words("before_numbers") | english.words("before_numbers"))
    openers = any_word_of(frozenset().union(*(own.words(key) for key in _OPENING_WORDS)))
    unfinished = [
        rf"\b{numbered}\.(?= ?\d)",
        rf"{_BEFORE_NAME}(?= ?(?!(?i:{openers})\b)[^\W\d_]{{3}})",
        *own.patterns("inner_stops"),
    ]
    return _Patterns(
        unfinished=re.compile("|".join(unfinished)),
        title=re.compile(rf"\b{titles}\.(?=\s*[^\W\d_])"),
        whole_word=re.compile(rf"\b{whole_words}(?=\.\s+[A-Z])"),
        attribution=re.compile(rf"(?:(?:{titles}\.|[A-Z]\w+|I) ){{1,3}}{verbs}(?: \w+ly)?[.,;]"),
    )


def split_sentences(text: str, language: Language) -> list[tuple[int, int]]:
    """Where each sentence starts and ends, in characters. A line end always ends one."""
    spans: list[tuple[int, int]] = []
    start = 0
    line_ends = {found.end() for found in re.finditer("\n *", text)}
    for end in sorted({*_boundaries(text, language), *line_ends, len(text)}):
        piece = text[start:end].strip()
        is_open = spans and (start not in line_ends or not _LETTER.search(piece))
        if is_open and piece and _continues(text[spans[-1][0] : spans[-1][1]], piece, language):
            spans[-1] = (spans[-1][0], start + len(text[start:end].rstrip()))
        elif piece:
            first = text.index(piece[0], start)
            spans.append((first, first + len(piece)))
        start = end
    return [part for span in spans for part in _shorten(text, *span)]


def _boundaries(text: str, language: Language) -> Iterator[int]:
    """Where sentencex says that sentences start, once whatever would mislead it is masked."""
    masked = _ENCLOSURES.sub(" ", text)
    patterns = _patterns(language)
    masked = patterns.whole_word.sub(lambda word: "x" * len(word[0]), masked)
    masked = patterns.title.sub(lambda title: "X" * len(title[0]), masked)
    inner = (*patterns.unfinished.finditer(text), *_INNER_STOP.finditer(text))
    after_inner_stops = {found.end() + gap for found in inner for gap in range(_LONGEST_GAP + 1)}
    start = 0
    while start < len(text):
        stretch = masked[start : start + _STRETCH]
        found = sentencex.get_sentence_boundaries(language.code, stretch)
        starts = [start + each["start_index"] for each in found[1:]]
        for position in (each for each in starts if each not in after_inner_stops):
            opening = _OPENING.search(text, max(0, position - 5), position)
            yield opening.start() if opening else position
        # The last sentence may have been cut short, so it is looked at again.
        is_cut = start + _STRETCH < len(text) and starts and starts[-1] > start
        start = starts[-1] if is_cut else start + _STRETCH


def _continues(previous: str, piece: str, language: Language) -> bool:
    """Whether a piece is only the rest of the sentence before: `"Wolf! Wolf!" he cried.`"""
    if len(previous) > _LONGEST:
        return False
    letter = _LETTER.search(piece)
    if not letter or not _LETTER.search(previous) or _NUMBER.fullmatch(previous):
        return True
    ending = previous.rstrip("\"'»«) ")
    if letter[0].islower():
        # A writer who begins sentences with capitals has only used an abbreviation here.
        if (first := _LETTER.search(previous)) and not first[0].islower():
            return True
        return ending != previous or not ending.endswith(".") or ending.endswith("...")
    if ending != previous:
        return ending.endswith(("!", "?")) and bool(_patterns(language).attribution.match(piece))
    return _INTERJECTION.search(previous[-_LONGEST_INTERJECTION:]) is not None


def _shorten(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """Cut a span that is too long for a caption, at the strongest punctuation that it has."""
    while end - start > _LONGEST:
        window = text[start : start + _LONGEST]
        breaks = (window.rfind(gap, _LONGEST // 3) for gap in ("; ", ": ", ", ", " "))
        cut = next((found + 1 for found in breaks if found > 0), _LONGEST)
        yield start, start + len(window[:cut].rstrip())
        start += cut + (text[start + cut] == " ")
    yield start, end
