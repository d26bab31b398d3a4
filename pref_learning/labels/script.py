"""What is to be performed: passages, and the cues within them.

Every time here is in seconds on the input's own axis, which starts at 0 with the story or the
music. For text it is an estimate, which the narrator replaces with the times of real speech.
"""

import re
from bisect import bisect_right
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from pref_learning.errors import InputError

LONGEST_PASSAGE = 3600.0
"""Seconds. A passage's sound and trajectory are held in memory whole. Music has its own limit."""
_MARGIN = 2.0
"""A count of words is rough, so it refuses only what is far too long."""
REACH, FOLLOW_THROUGH = 0.7, 0.7
"""Seconds that a typical gesture needs before its stroke, and after it."""
MOOD_PACES = {"sad": 0.82, "happy": 1.06, "afraid": 1.12, "angry": 1.04}
"""The moods of speech, each with its factor on the pace of the voice."""


@dataclass(frozen=True)
class Direction:
    """How the author asked for a marked gesture to be played. None leaves a factor open."""

    hold: float = 0.0
    """Seconds for which the pose of its stroke is kept."""
    size: float | None = None
    tempo: float | None = None


@dataclass(frozen=True)
class Cue:
    """A label at a moment of the input."""

    label: str
    word: str
    time: float
    offset: int = 0
    """Where the word starts in its passage's text, in characters."""
    motion: str = ""
    """The one motion that the author pinned here, if any."""
    learned: bool = True
    """False for the fixed gesture that invites applause, which no learner is told about."""
    beats: tuple[float, ...] = ()
    """For a dance move, the times of the beats that it fills and of the one that ends it."""
    importance: float = 1.0
    """From 0 to 1. Where cues crowd, the lowest gives way. Only the author's marks have 1."""
    direction: Direction | None = None
    """Present if a mark asked for this gesture, which is then never dropped."""


@dataclass(frozen=True)
class Sentence:
    """One caption: characters `offset` to `offset + length` of its passage's text."""

    offset: int
    length: int
    start: float
    end: float


@dataclass(frozen=True)
class Rest:
    """A silence that the author asked for, before the character at `offset`."""

    offset: int
    duration: float


@dataclass(frozen=True)
class MoodChange:
    """From the character at `offset` on, the speech has this mood. An empty one is neutral."""

    offset: int
    mood: str


@dataclass(frozen=True)
class Passage:
    """The stretch of the input that gets one rating."""

    key: str
    """The same for the same content in every run, so that its own appeal can be learned."""
    text: str
    start: float
    end: float
    cues: tuple[Cue, ...] = ()
    sentences: tuple[Sentence, ...] = ()
    rests: tuple[Rest, ...] = ()
    rated: bool = True
    """False where the audience is not listened to, as after a story's last applause mark."""
    moods: tuple[MoodChange, ...] = ()
    waits_before: bool = False
    """Whether it begins only at the operator's start. Only a script's first passage may."""
    waits_after: bool = False
    """Whether what follows it begins only at the operator's start."""

    @property
    def shared_pauses(self) -> tuple[float, float]:
        """Seconds by which it begins before its first sentence, and ends before its last does."""
        if not self.sentences:
            return 0.0, 0.0
        first, last = self.sentences[0], self.sentences[-1]
        return max(first.start - self.start, 0.0), max(last.end - self.end, 0.0)

    def mood_at(self, offset: int) -> str:
        """The mood in which the character at this offset is said."""
        passed = bisect_right(self.moods, offset, key=lambda change: change.offset)
        return self.moods[passed - 1].mood if passed else ""


@dataclass(frozen=True)
class Omission:
    """Text of the file that is not told. Its `kind` is a value of the `keep` setting."""

    kind: str
    text: str


@dataclass(frozen=True)
class Script:
    """A whole story or piece of music."""

    title: str
    passages: tuple[Passage, ...]
    beats: tuple[float, ...] = ()
    notes: tuple[str, ...] = ()
    """What the user should be told once about how the input was understood."""
    left_out: tuple[Omission, ...] = field(default=(), compare=False)


@dataclass
class Omissions:
    """Decides whether text that seems not to belong to the story is left out, and lists it.

    Every such guess passes through here, so that the user can see it and overrule it.
    """

    keep: Collection[str] = ()
    """The values of the `keep` setting."""
    found: list[Omission] = field(default_factory=list)

    def keeps(self, kind: str) -> bool:
        return kind in self.keep or "all" in self.keep

    def leaves_out(self, kind: str, text: str) -> bool:
        """Whether to leave the text out, in which case it is listed."""
        if not self.keeps(kind) and text.strip():
            self.found.append(Omission(kind, " ".join(text.split())))
        return not self.keeps(kind)


def refuse_long_passages(passages: Iterable[Passage], limit: float = LONGEST_PASSAGE) -> None:
    """Raise an InputError, which says how to divide it, if a passage lasts over `limit` seconds."""
    for passage in passages:
        seconds = passage.end - passage.start
        if seconds > limit and not any(cue.beats for cue in passage.cues):
            raise _too_long(seconds, limit)


def refuse_long_text(text: str, words_per_minute: float) -> None:
    """Refuse a far too long passage by its count of words, before the slow search for cues."""
    words = max(len(stretch.split()) for stretch in re.split(r"(?i)[{\[] ?applause", text))
    if (seconds := 60 * words / words_per_minute) > _MARGIN * LONGEST_PASSAGE:
        raise _too_long(seconds, LONGEST_PASSAGE)


def _too_long(seconds: float, limit: float) -> InputError:
    return InputError(
        f"a passage takes {seconds / 60:.0f} minutes to say, which is over "
        f"{limit / 60:g} minutes; add {{applause}} marks, or use --rate-every paragraph"
    )
