"""What is to be performed: passages, and the cues within them.

Every time here is in seconds on the input's own axis, which starts at 0 with the story or the
music. For text it is an estimate, which the narrator replaces with the times of real speech.
"""

from dataclasses import dataclass, field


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
