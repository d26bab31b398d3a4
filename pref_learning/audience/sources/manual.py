"""Scores that a person types, or that another program publishes."""

import time

from pref_learning.audience.sources.source import ListenRequest, RatingSource, Score, Sensor
from pref_learning.common.rating import Rating, score_problem
from pref_learning.common.waiting import Deadline
from pref_learning.settings import Settings

_HEAD_START = 1.0
"""Seconds by which a score that names no performance may come before it is asked for."""


class ManualSource(RatingSource):
    """Waits for a score on the topic `manual_rating`, until `manual_timeout` has passed."""

    def __init__(self, settings: Settings, sensor: Sensor) -> None:
        self._sensor = sensor
        self._patience = Deadline(settings.manual_timeout)
        self._request: ListenRequest | None = None
        self._early: tuple[Score, float] | None = None
        sensor.subscribe_scores(self._receive)

    def listen(self, request: ListenRequest) -> None:
        """Start waiting, and use a score that came just before it was asked for."""
        self._request = request
        self._patience.renew()
        if self._early:
            (score, arrival), self._early = self._early, None
            if score.performance_id or time.monotonic() < arrival + _HEAD_START:
                self._receive(score)

    def cancel(self) -> None:
        self._request = None

    def tick(self) -> None:
        if self._request and self._patience.passed():
            self._finish(Rating(None, reason="no score was given in time"))

    def _receive(self, score: Score) -> None:
        """Answer the request in hand with a valid score, or keep the score for the next request."""
        if problem := score_problem(score.value, score.variance):
            self._sensor.warn(problem)
        elif not self._request:
            self._early = score, time.monotonic()
        elif score.performance_id in ("", self._request.performance_id):
            self._finish(Rating(score.value, score.variance or None))
        else:
            self._sensor.warn("a score for another performance is ignored")

    def _finish(self, rating: Rating) -> None:
        self._request = None
        self._sensor.finish(rating)
