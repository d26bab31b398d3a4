"""Tokenisation: splitting a sentence into words, and noting the punctuation between them."""

import re
from enum import IntEnum
from itertools import pairwise
from typing import NamedTuple

_IDEOGRAPH = "\u3040-\u30ff\u3400-\u9fff"
"""The ranges of Japanese kana and of Chinese characters."""
_COMBINING = "\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0900-\u0963\u0966-\u0dff\u0e31-\u0e4e"
"""The ranges of accents and vowel signs, which `\\w` leaves out although they belong to a word."""
# Chinese and Japanese have no spaces: each character is a word, and longer words are phrases.
WORD = re.compile(rf"[{_IDEOGRAPH}]|(?:[^\W_{_IDEOGRAPH}]|[{_COMBINING}])+")
_QUOTE = re.compile(r"[\"«»\u300c-\u300f]|[\s.,;:!?]'|'[.,;:!?]")
_PAUSE = re.compile(r"[.,;:!?()\u2013\u2014\u3001\u3002\uff01\uff0c\uff1f]|--| - ")


class Gap(IntEnum):
    """What stands between two words. A quotation mark counts as a pause too."""

    NONE = 0
    PAUSE = 1
    QUOTE = 2


class Word(NamedTuple):
    """One word, at characters `start` to `end` of its sentence."""

    text: str
    """In lower case. An apostrophe or a hyphen ends a word, so "didn't" is "didn" and "t"."""
    start: int
    end: int
    gap_after: Gap
    """The punctuation that follows it. A sentence's last word has at least a pause."""
    is_capitalised: bool
    """Whether it has a capital, but is not all capitals like "I" or a shouted word."""


def split_words(sentence: str) -> list[Word]:
    """The sentence's words in order, each with the gap that follows it."""
    matches = list(WORD.finditer(sentence))
    words = [_word(match, _gap_between(match, following)) for match, following in pairwise(matches)]
    if matches:
        last = matches[-1]
        words.append(_word(last, gap_at_edge(sentence[last.end() :])))
    return words


def _word(match: re.Match[str], gap_after: Gap) -> Word:
    written = match[0]
    is_capitalised = written[0].isupper() and not written.isupper()
    return Word(written.lower(), *match.span(), gap_after, is_capitalised)


def _gap_between(word: re.Match[str], following: re.Match[str]) -> Gap:
    """The sign within a number, as in 2.5, 1,000 or 10:30, is no pause."""
    between = word.string[word.end() : following.start()]
    is_in_number = len(between) == 1 and word[0].isdigit() and following[0].isdigit()
    return Gap.NONE if is_in_number else _gap(between)


def gap_at_edge(punctuation: str) -> Gap:
    """The gap at a sentence's start or end, which is at least a pause."""
    return max(Gap.PAUSE, _gap(f" {punctuation}"))


def _gap(between: str) -> Gap:
    """The kind of gap that the characters between two words make."""
    if between == " ":
        return Gap.NONE
    if _QUOTE.search(between):
        return Gap.QUOTE
    return Gap.PAUSE if _PAUSE.search(between) else Gap.NONE
