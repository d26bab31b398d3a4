"""All that a page knows of the show. Its size does not depend on how long the show has run."""

import math
from collections.abc import Callable
from typing import Any, TypeVar

from pref_learning.console.messages import Meter, Pose, ShowClock
from pref_learning.show.lesson_status import LessonStatus
from pref_learning.show.run_offs.round import Round
from pref_learning.show.status import OperatorState, Status
from pref_learning.show.tally import Tally

Kind = TypeVar("Kind")

SILENCE = 3.0
"""Seconds without a message after which a source counts as silent."""


class ShowState:
    """The latest news of each kind, with its age by `clock`."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._latest: dict[type, Any] = {}
        self._heard: dict[type, float] = {Pose: clock(), ShowClock: clock()}

    def take(self, news: object, heard: float | None = None) -> None:
        """`heard` is when the node received it, if that was not just now."""
        self._latest[type(news)] = news
        self._heard[type(news)] = self._clock() if heard is None else heard

    def latest(self, kind: type[Kind]) -> Kind | None:
        return self._latest.get(kind)

    def age(self, kind: type) -> float:
        """Seconds since the latest news of that kind."""
        return self._clock() - self._heard.get(kind, -math.inf)

    @property
    def status(self) -> Status:
        return self.latest(Status) or Status()

    @property
    def operator(self) -> OperatorState:
        return self.latest(OperatorState) or OperatorState()

    @property
    def lesson(self) -> LessonStatus:
        return self.latest(LessonStatus) or LessonStatus()

    @property
    def round(self) -> Round:
        return self.latest(Round) or Round()

    @property
    def round_is_open(self) -> bool:
        """Whether votes count."""
        return self.round.phase in ("first", "second", "voting")

    @property
    def show_time(self) -> float:
        """What the show's clock reads now, at the least. 0 until it has been heard."""
        clock = self.latest(ShowClock)
        return clock.seconds + self.age(ShowClock) if clock else 0.0

    @property
    def tally(self) -> Tally:
        return self.latest(Tally) or Tally()

    @property
    def meter(self) -> Meter | None:
        """None while no sensor is heard."""
        return self.latest(Meter) if self.age(Meter) < SILENCE else None

    @property
    def is_lesson(self) -> bool:
        return self.status.goal == "coach"

    @property
    def is_over(self) -> bool:
        return self.status.state in ("finished", "failed")

    @property
    def show_is_silent(self) -> bool:
        return not self.is_over and min(self.age(ShowClock), self.age(Status)) > SILENCE

    @property
    def robot_is_silent(self) -> bool:
        return not self.is_over and self.age(Pose) > SILENCE
