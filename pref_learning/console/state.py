"""All that the page knows of the show. Its size does not depend on how long the show has run."""

from collections.abc import Callable

from pref_learning.console.curve import LearningCurve
from pref_learning.console.messages import (
    Body,
    Heartbeat,
    Likings,
    Meter,
    News,
    Performed,
    Pose,
    Rated,
)
from pref_learning.show.bulletin import Status
from pref_learning.show.captions import Caption

SILENCE = 3.0
"""Seconds without a message after which a source counts as silent."""


class ShowState:
    def __init__(self, clock: Callable[[], float]) -> None:
        self.status = Status()
        self.caption = Caption(0.0, 0.0, "")
        self.body = Body("")
        self.pose = Pose({})
        self.likings = Likings()
        self.performed: Performed | None = None
        self.rated: Rated | None = None
        self.curve = LearningCurve()
        self._meter: Meter | None = None
        self._clock = clock
        self._heard: dict[type, float] = {}
        self.start_watching()

    def start_watching(self) -> None:
        """Joint states and heartbeats come only now, so their silence counts from here."""
        self._heard[Pose] = self._heard[Heartbeat] = self._clock()

    def take(self, news: News) -> None:
        self._heard[type(news)] = self._clock()
        match news:
            case Status():
                self.status = news
            case Caption():
                self.caption = news
            case Body():
                self.body = news
            case Pose():
                self.pose = news
            case Likings():
                self.likings = news
            case Meter():
                self._meter = news
            case Performed():
                self.performed = news
            case Rated():
                self.rated = news
                if news.value is not None:
                    self.curve.add(news.value)

    @property
    def meter(self) -> Meter | None:
        """None while no sensor is heard."""
        return self._meter if self._age(Meter) < SILENCE else None

    @property
    def caption_age(self) -> float:
        """Seconds since the sentence began."""
        return self._age(Caption)

    @property
    def is_over(self) -> bool:
        return self.status.state in ("finished", "failed")

    @property
    def show_is_silent(self) -> bool:
        return not self.is_over and min(self._age(Heartbeat), self._age(Status)) > SILENCE

    @property
    def robot_is_silent(self) -> bool:
        return not self.is_over and self._age(Pose) > SILENCE

    def _age(self, kind: type) -> float:
        return self._clock() - self._heard.get(kind, -float("inf"))
