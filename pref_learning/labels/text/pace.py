"""How long words take to say, before any voice has said them."""

from dataclasses import dataclass

from pref_learning.labels.text.words import split_words

_FIXED_LETTERS = 2.0
"""Every word takes as long as this many letters more than it has."""
_MEAN_LETTERS = 4.0
_CLAUSE_PAUSE = 0.6
_SENTENCE_PAUSE = 1.1
"""In mean words: 0.24 s and 0.44 s at 150 words a minute."""


@dataclass(frozen=True)
class Timing:
    """When each word of a sentence starts, and how long it all takes, closing pause included."""

    offsets: tuple[int, ...]
    times: tuple[float, ...]
    duration: float


def sentence_pause(words_per_minute: float) -> float:
    """The silence after a sentence, in seconds."""
    return _SENTENCE_PAUSE * 60 / words_per_minute


def estimate(sentence: str, words_per_minute: float) -> Timing:
    """Longer words take longer, and punctuation adds its pauses to the pace of the words."""
    mean_word = 60 / words_per_minute
    words = split_words(sentence)
    times = []
    now = 0.0
    for word in words:
        times.append(now)
        is_ending = sentence[word.start - 1 : word.start] == "'" and len(word.text) <= 2
        letters = len(word.text) + (0 if is_ending else _FIXED_LETTERS)
        now += mean_word * letters / (_MEAN_LETTERS + _FIXED_LETTERS)
        if word.gap_after and word is not words[-1]:
            now += mean_word * _CLAUSE_PAUSE
    offsets = tuple(word.start for word in words)
    return Timing(offsets, tuple(times), now + sentence_pause(words_per_minute))
