"""Speaks through NAOqi's own voice, one sentence after another, at the pace of the gestures.

NAOqi does not say how long a sentence will take. So each one is timed, and the speaking rate of the
next is corrected by the ratio of that time to the planned one.
"""

import math
import re
import threading
from bisect import bisect_right
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pref_learning.common.language import Language
from pref_learning.drivers.naoqi.connection import Connection, RobotError, answer
from pref_learning.errors import InputError
from pref_learning.labels.script import MOOD_PACES
from pref_learning.labels.text.numerals import spell_out
from pref_learning.labels.text.word_times import estimate

_MARKUP = re.compile(r"[\\<>\x00-\x1f\x7f-\x9f]")
"""Backslashes open NAOqi's tags. The engines behind it have tags of their own."""
_SHORTEST_PAUSE = 0.1
"""Seconds. A cue that is later than its word by less than this gets no pause."""
_LANGUAGES = {
    **{"ar": "Arabic", "cs": "Czech", "da": "Danish", "de": "German", "el": "Greek"},
    **{"en": "English", "es": "Spanish", "fi": "Finnish", "fr": "French", "it": "Italian"},
    **{"ja": "Japanese", "ko": "Korean", "nb": "Norwegian", "nl": "Dutch", "no": "Norwegian"},
    **{"pl": "Polish", "pt": "Portuguese", "pt-br": "Brazilian", "ru": "Russian"},
    **{"sv": "Swedish", "tr": "Turkish", "zh": "Chinese", "zh-tw": "MandarinTaiwan"},
}
_NATURAL_PACE = 150.0
"""Words a minute at a speed of 100%. Only a first guess: it is corrected as the robot speaks."""
_CORRECTION = (0.7, 1.5)
"""The least and the greatest factor by which that guess is corrected."""
_TRUSTED_AFTER, _GREATEST_TRUST = 8.0, 0.7
"""A sentence's weight in the correction is its seconds over the first, and at most the second."""
_SPEEDS = (50.0, 400.0)
"""The speaking rates that NAOqi accepts, in percent."""
_SHARE_OF_TIME = 0.95
"""Aiming to finish a little early lets a late voice catch up."""
_EARLY_END = 0.3
"""Seconds before a sentence is due to end, at which the end of speech means that it was cut off."""
_HUSH_AGAIN = 0.2
"""Seconds between repeats of a request to stop speaking."""


@dataclass(frozen=True)
class Wording:
    """A sentence with NAOqi's tags. `words` and `pauses` are the seconds that each should take."""

    text: str
    words: float
    pauses: float
    words_per_minute: float

    def at_speed(self, percent: float) -> str:
        return f"\\rspd={round(percent)}\\ {self.text} \\rst\\"


def word_sentence(
    sentence: str, cues: Sequence[tuple[int, float]], words_per_minute: float
) -> Wording:
    """Mark a sentence up for NAOqi, with a pause before each word that would precede its gesture.

    Args:
        sentence: Plain text. Anything in it that NAOqi could read as a tag is blanked.
        cues: For each gesture, the offset of its word in the text, and the seconds from the
            sentence's start at which that word is due.
        words_per_minute: The planned pace.
    """
    timing = estimate(sentence, words_per_minute)
    plain = _MARKUP.sub(" ", sentence)
    pieces, done, paused = [], 0, 0.0
    for offset, due in sorted(cues):
        word = bisect_right(timing.offsets, offset) - 1
        if word >= 0 and (pause := due - timing.times[word] - paused) >= _SHORTEST_PAUSE:
            pieces += [plain[done : timing.offsets[word]], f"\\pau={round(1000 * pause)}\\ "]
            done, paused = timing.offsets[word], paused + pause
    return Wording("".join([*pieces, plain[done:]]), timing.duration, paused, words_per_minute)


def language_name(tag: str) -> str:
    """What NAOqi calls the language of this code."""
    regional = tag.strip().lower().replace("_", "-")
    name = _LANGUAGES.get(regional) or _LANGUAGES.get(Language.parse(tag).code)
    if not name:
        raise InputError(f"language is {tag!r}, which no NAO or Pepper speaks; use another voice")
    return name


class RobotVoice:
    """One thread may `hear` and `hush`, which never wait, while another calls `advance`."""

    def __init__(self, language: str, words_per_minute: float) -> None:
        self.problem = ""
        self._language, self._pace = language_name(language), words_per_minute
        self._numerals_in = Language.parse(language)
        self._correction = 1.0
        self._waiting: deque[Wording] = deque()
        self._performance = self._halted = ""
        self._due_to_end = self._began = 0.0
        self._saying: Wording | None = None
        self._said: Any = None
        self._hush_at = math.inf
        self._lock = threading.Lock()

    @property
    def is_speaking(self) -> bool:
        return bool(self._saying or self._waiting)

    def check(self, connection: Connection) -> None:
        """Refuse a robot that does not have the language."""
        installed = connection.call("ALTextToSpeech.getAvailableLanguages")
        if self._language not in installed:
            raise InputError(
                f"this robot does not speak {self._language}; it has {', '.join(installed)}"
            )

    def hear(
        self,
        performance: str,
        text: str,
        duration: float,
        cues: Sequence[tuple[int, float]],
        now: float,
    ) -> None:
        """Take a sentence as it begins. Empty text ends the passage, and its last word is kept."""
        if not text:
            if performance == self._performance and now < self._due_to_end - _EARLY_END:
                self.hush()
        elif not (performance and performance == self._halted):
            self._performance, self._due_to_end = performance, now + duration
            spoken = spell_out(text, self._numerals_in)
            text, cues = spoken.text, [(spoken.places([at])[0], due) for at, due in cues]
            # A mood can leave a sentence less time than the usual pace would take.
            haste = estimate(text, self._pace).duration / duration if duration > 0 else 1.0
            pace = self._pace * _within(haste, (1.0, max(MOOD_PACES.values())))
            wording = word_sentence(text, cues, pace)
            with self._lock:
                self._waiting.append(wording)

    def halt(self, performance: str) -> None:
        """This performance has ended early. Any of its sentences still on the way is dropped."""
        self._halted = performance
        if performance and performance == self._performance:
            self.hush()

    def hush(self) -> None:
        """Cut the present sentence off, and drop those that wait."""
        with self._lock:
            self._waiting.clear()
            if self._saying:
                self._hush_at = min(self._hush_at, 0.0)

    def start_afresh(self, connection: Connection) -> None:
        """Stop any sentence that is still running from before a lost connection."""
        connection.call("ALTextToSpeech.stopAll")
        with self._lock:
            self._waiting.clear()
            self._saying, self._hush_at, self.problem = None, math.inf, ""

    def advance(self, connection: Connection, now: float) -> None:
        """Stop the robot's speech if that was asked for, or begin the next sentence."""
        if self._saying and self._said.isFinished():
            self._conclude(self._saying, now)
        with self._lock:
            must_hush, is_free = now >= self._hush_at, not self._saying
            if must_hush:
                # A stop can overtake the sentence that it was meant for, so it is repeated.
                self._hush_at = now + _HUSH_AGAIN
            elif is_free and self._waiting:
                self._saying = self._waiting.popleft()
        if must_hush:
            connection.start("ALTextToSpeech.stopAll")
        elif is_free and self._saying:
            speed = 100 * self._correction * self._saying.words_per_minute / _NATURAL_PACE
            text = self._saying.at_speed(_within(speed, _SPEEDS))
            self._said = connection.start("ALTextToSpeech.say", text, self._language)
            self._began = now

    def _conclude(self, wording: Wording, now: float) -> None:
        """A sentence has ended. Unless it was cut off, correct the speaking rate by its length."""
        with self._lock:
            was_hushed = self._hush_at < math.inf
            self._saying, self._hush_at = None, math.inf
        if was_hushed:
            return
        try:
            answer(self._said)
        except RobotError as error:
            self.problem = f"the robot could not speak: {error}"
            return
        self.problem = ""
        slowness = max(now - self._began - wording.pauses, 0.01) / (_SHARE_OF_TIME * wording.words)
        # A short sentence says little about the pace.
        trust = min(wording.words / _TRUSTED_AFTER, _GREATEST_TRUST)
        self._correction = _within(self._correction * slowness**trust, _CORRECTION)


def _within(value: float, bounds: tuple[float, float]) -> float:
    return min(max(value, bounds[0]), bounds[1])
