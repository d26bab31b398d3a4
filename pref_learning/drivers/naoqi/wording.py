"""A sentence for ALTextToSpeech: our tags for pace and pauses, and none from the text."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass

from pref_learning.common.language import Language
from pref_learning.errors import InputError
from pref_learning.labels.text.pace import estimate

_MARKUP = re.compile(r"[\\<>\x00-\x1f\x7f-\x9f]")
"""Backslashes open NAOqi's tags. The engines behind it have tags of their own."""
_SHORTEST_PAUSE = 0.1
_LANGUAGES = {
    **{"ar": "Arabic", "cs": "Czech", "da": "Danish", "de": "German", "el": "Greek"},
    **{"en": "English", "es": "Spanish", "fi": "Finnish", "fr": "French", "it": "Italian"},
    **{"ja": "Japanese", "ko": "Korean", "nb": "Norwegian", "nl": "Dutch", "no": "Norwegian"},
    **{"pl": "Polish", "pt": "Portuguese", "pt-br": "Brazilian", "ru": "Russian"},
    **{"sv": "Swedish", "tr": "Turkish", "zh": "Chinese", "zh-tw": "MandarinTaiwan"},
}


@dataclass(frozen=True)
class Wording:
    """`words` and `pauses` are the seconds that each should take."""

    text: str
    words: float
    pauses: float

    def at_speed(self, percent: float) -> str:
        return f"\\rspd={round(percent)}\\ {self.text} \\rst\\"


def word_sentence(
    sentence: str, cues: Sequence[tuple[int, float]], words_per_minute: float
) -> Wording:
    """Cues are (offset, seconds). Silence goes in before one that is due later than its word."""
    timing = estimate(sentence, words_per_minute)
    plain = _MARKUP.sub(" ", sentence)
    pieces, done, paused = [], 0, 0.0
    for offset, due in sorted(cues):
        word = bisect_right(timing.offsets, offset) - 1
        if word >= 0 and (pause := due - timing.times[word] - paused) >= _SHORTEST_PAUSE:
            pieces += [plain[done : timing.offsets[word]], f"\\pau={round(1000 * pause)}\\ "]
            done, paused = timing.offsets[word], paused + pause
    return Wording("".join([*pieces, plain[done:]]), timing.duration, paused)


def language_name(tag: str) -> str:
    """What NAOqi calls the language of this code."""
    regional = tag.strip().lower().replace("_", "-")
    name = _LANGUAGES.get(regional) or _LANGUAGES.get(Language.parse(tag).code)
    if not name:
        raise InputError(f"language is {tag!r}, which no NAO or Pepper speaks; use another voice")
    return name
