"""What a source of ratings does, and what the audience sensor does for it."""

from collections.abc import Callable
from dataclasses import dataclass
from pkgutil import resolve_name
from typing import Protocol

from pref_learning.audio.microphone import Chunk
from pref_learning.common.rating import Rating
from pref_learning.registry import SOURCES
from pref_learning.settings import Settings


@dataclass(frozen=True)
class ListenRequest:
    """A request for one rating. Times are in seconds, and 0 means not given."""

    performance_id: str
    since_invited: float = 0.0
    """How long ago the robot began to ask for applause."""
    since_ended: float = 0.0
    """How long ago the performance was due to end."""
    wait: float = 0.0
    """In place of the setting `applause_wait`."""
    limit: float = 0.0
    """In place of the setting `applause_limit`."""


@dataclass(frozen=True)
class Score:
    """A score that was sent in. With no `performance_id`, it is for the one being rated."""

    value: float
    variance: float = 0.0
    performance_id: str = ""


@dataclass(frozen=True)
class Meter:
    """The level in dBFS, its likeness to applause from 0 to 1, and whose window is open."""

    level: float
    applause: float
    performance_id: str


class Sensor(Protocol):
    """The node that a source runs in. All calls, in both directions, are on its one thread."""

    def finish(self, rating: Rating) -> None:
        """Answer the request in hand."""

    def warn(self, text: str) -> None:
        """Log a warning, unless it is empty or the same as the last."""

    def subscribe_audio(self, receive: Callable[[Chunk], None]) -> None:
        """Have the `audio` topic delivered."""

    def subscribe_scores(self, receive: Callable[[Score], None]) -> None:
        """Have the `manual_rating` topic delivered."""


class RatingSource(Protocol):
    """Made as `Source(settings, sensor)`. No method may block, as Stop can share the thread.

    Inherit from this class to get the defaults of the methods after `cancel`.
    """

    def listen(self, request: ListenRequest) -> None:
        """Start rating. Call `sensor.finish` once, now or later, even if there is no rating."""
        ...

    def cancel(self) -> None:
        """Drop the request in hand, without answering it."""
        ...

    def tick(self) -> None:
        """Called 20 times a second, to poll a device or to give up waiting."""
        return

    def meter(self) -> Meter | None:
        """What the console's meter should show, if the source has a level."""
        return None

    def problem(self) -> str:
        """What is wrong with the source, for the diagnostics, or nothing."""
        return ""

    def close(self) -> None:
        """Let go of devices, files and threads."""
        return


def create_source(settings: Settings, sensor: Sensor) -> RatingSource:
    """The source that `settings.audience` names."""
    source: RatingSource = resolve_name(SOURCES[settings.audience])(settings, sensor)
    return source
