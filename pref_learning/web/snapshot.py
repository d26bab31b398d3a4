"""What a page's server knows of the show: the latest record of each kind that its node has sent.

Most records are the show's own, such as `Status` and `Round`. The others are defined here.
"""

import math
import re
import time
import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Any, TypeVar

from pref_learning.narration.narration import Caption
from pref_learning.show.run_offs.round import Round
from pref_learning.show.status import Favourites, OperatorState, Status

Record = TypeVar("Record")

SILENCE = 3.0
"""Seconds without a message after which a source counts as silent."""


@dataclass(frozen=True)
class RobotDescription:
    """`source` is the URDF's file, near which meshes are looked for. `frame` is the profile's."""

    urdf: str
    source: str = "robot_description"
    frame: tuple[float, ...] = (1, 0, 0, 0, 1, 0, 0, 0, 1)


@dataclass(frozen=True)
class MeasuredPose:
    """Joint positions by name, in radians or metres."""

    positions: Mapping[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class ShowClock:
    """The time by which the show sets deadlines and judges a request's age. It also shows life."""

    seconds: float


@dataclass(frozen=True)
class SoundMeter:
    """As in Meter.msg."""

    level: float
    applause: float


class ShowSnapshot:
    """Its size does not depend on how long the show has run."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._latest: dict[type, Any] = {}
        self._versions: dict[type, str] = {}
        self._heard: dict[type, float] = {ShowClock: clock()}

    def take(self, record: object, heard: float | None = None) -> None:
        """`heard` is when the node received the record, if that was not just now."""
        kind = type(record)
        self._latest[kind] = record
        self._versions.pop(kind, None)
        self._heard[kind] = self._clock() if heard is None else heard

    def latest(self, kind: type[Record]) -> Record | None:
        return self._latest.get(kind)

    def age(self, kind: type) -> float:
        """Seconds since the latest record of that kind."""
        return self._clock() - self._heard.get(kind, -math.inf)

    def version(self, kind: type) -> str:
        """A name for the latest record's content, by which a page knows when to fetch it again."""
        if kind in self._latest and kind not in self._versions:
            self._versions[kind] = version_of(self._latest[kind])
        return self._versions.get(kind, "")

    @property
    def status(self) -> Status:
        return self.latest(Status) or Status()

    @property
    def operator(self) -> OperatorState:
        return self.latest(OperatorState) or OperatorState()

    @property
    def round(self) -> Round:
        return self.latest(Round) or Round()

    @property
    def favourites(self) -> Favourites:
        return self.latest(Favourites) or Favourites()

    @property
    def meter(self) -> SoundMeter | None:
        """None while no sensor is heard."""
        return self.latest(SoundMeter) if self.age(SoundMeter) < SILENCE else None

    @property
    def show_time(self) -> float:
        """What the show's clock reads now, at the least. 0 until it has been heard."""
        clock = self.latest(ShowClock)
        return clock.seconds + self.age(ShowClock) if clock else 0.0

    def seconds_until(self, deadline: float) -> float:
        """The time left before a deadline on the show's clock, or 0 if none lies ahead."""
        return max(deadline - self.show_time, 0.0) if self.show_time else 0.0

    @property
    def is_over(self) -> bool:
        return self.status.state in ("finished", "failed")

    @property
    def show_is_silent(self) -> bool:
        return not self.is_over and min(self.age(ShowClock), self.age(Status)) > SILENCE

    @property
    def spoken_words(self) -> list[tuple[str, float, str]]:
        """The caption, as `timed_words` gives it. In a dance it is the mood of the move played."""
        caption, playing = self.latest(Caption), self.operator.playing
        if not (caption and caption.text):
            return []
        if caption.tempo:
            return [(playing.label, 0.0, playing.label)] if playing else []
        # Marks on the words that have a gesture would tell a study's two ways apart.
        return timed_words(replace(caption, cues=()) if self.round.is_study else caption)


def version_of(content: object) -> str:
    return f"{zlib.crc32(ascii(content).encode()):08x}"


def timed_words(caption: Caption) -> list[tuple[str, float, str]]:
    """Cut a caption into its words, each with the space and punctuation that follow it.

    Where the voice gave no times, the words share the duration by their length.

    Returns:
        For each word its text, its time in seconds from the caption's start, and the labels of
        its gestures, if it has any. The texts add up to the caption.
    """
    text = caption.text
    times = dict(zip(caption.word_offsets, caption.word_times, strict=True))
    if not times:
        starts = (word.start() for word in re.finditer(r"\S+", text))
        times = {start: caption.duration * start / len(text) for start in starts}
    offsets = sorted(times) or [0]
    edges = [0, *offsets[1:], len(text)]
    words = []
    for offset, (start, end) in zip(offsets, pairwise(edges), strict=True):
        # A cue after the last word belongs to that word.
        labels = (c.label for c in caption.cues if start <= min(c.offset, len(text) - 1) < end)
        words.append((text[start:end], round(times.get(offset, 0.0), 3), " ".join(labels)))
    return words
