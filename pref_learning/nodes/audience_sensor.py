"""Rates each performance: by its applause, or by a score that is sent in."""

from collections.abc import Callable
from typing import Any

from pref_learning import msg
from pref_learning.action import Listen
from pref_learning.audience.sources.source import Score, create_source
from pref_learning.audio.microphone import Chunk
from pref_learning.common.rating import Rating
from pref_learning.control.joint_state_monitor import TICK
from pref_learning.errors import InputError
from pref_learning.ros.action_server import SingleGoalServer
from pref_learning.ros.convert.audio import (
    AUDIO_QOS,
    RATING_KEPT,
    listen_request,
    listen_result,
    samples_from,
)
from pref_learning.ros.node import LATCHED, ShowNode
from pref_learning.settings import Settings

_TICKS_PER_METER = 2


class AudienceSensorNode(ShowNode):
    """Connects one `RatingSource` to ROS. To that source, this node is the `Sensor`."""

    NAME = "audience_sensor"

    def __init__(self, given: Settings | None = None) -> None:
        super().__init__(given)
        self._next_frame = self._ticks = 0
        self._metered = ""
        self._meter = self.create_publisher(msg.Meter, "~/meter", LATCHED)
        self._source = create_source(self.settings, self)
        self._listen = SingleGoalServer(
            self, Listen, "~/listen", self._begin, self._cancel, RATING_KEPT
        )
        self.every(TICK, self._tick)

    def health(self) -> str:
        return self._source.problem()

    def close(self) -> None:
        self._source.close()

    def finish(self, rating: Rating) -> None:
        if goal := self._listen.goal:
            self._listen.finish(listen_result(goal.performance_id, rating, self.settings.audience))
        self._publish_meter()

    def subscribe_audio(self, receive: Callable[[Chunk], None]) -> None:
        """Deliver the `audio` topic. A gap in its frame numbers counts as lost sound."""

        def deliver(audio: msg.Audio) -> None:
            try:
                samples = samples_from(audio)
                missed = max(audio.first_frame - self._next_frame, 0)
                self._next_frame = audio.first_frame + len(samples)
                receive(Chunk(samples, audio.rate, audio.stream, missed / audio.rate))
            except InputError as error:
                self.warn(str(error))
            if self._listen.goal and not self._metered:
                self._publish_meter()

        self.create_subscription(msg.Audio, "audio", deliver, AUDIO_QOS)

    def subscribe_scores(self, receive: Callable[[Score], None]) -> None:
        def deliver(score: msg.ManualRating) -> None:
            receive(Score(score.value, score.variance, score.performance_id))

        self.create_subscription(msg.ManualRating, "manual_rating", deliver, 10)

    def _begin(self, goal: Any) -> None:
        self._source.listen(listen_request(goal, self.now()))
        self._publish_meter()

    def _cancel(self) -> None:
        self._source.cancel()
        self.finish(Rating(None, reason="listening was cancelled"))

    def _tick(self) -> None:
        self._ticks += 1
        self._listen.tick()
        self._source.tick()
        if not self.settings.fast and self._ticks % _TICKS_PER_METER == 0:
            self._publish_meter()

    def _publish_meter(self) -> None:
        if meter := self._source.meter():
            self._metered = meter.performance_id
            self._meter.publish(msg.Meter(**vars(meter)))
