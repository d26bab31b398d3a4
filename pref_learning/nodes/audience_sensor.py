"""Rates each performance: by its applause, or by a score that is sent in."""

import time
from typing import Any

from pref_learning import msg
from pref_learning.action import Listen
from pref_learning.audience.hearing import Hearing
from pref_learning.audience.scores import score_problem
from pref_learning.audio.microphone import Microphone
from pref_learning.common.rating import Rating
from pref_learning.common.waiting import Deadline
from pref_learning.errors import InputError
from pref_learning.execution.joint_state_monitor import TICK
from pref_learning.ros.action_server import SingleGoalServer
from pref_learning.ros.convert.audio import AUDIO_QOS, samples_from
from pref_learning.ros.convert.rating import RATING_KEPT, listen_result
from pref_learning.ros.node import LATCHED, ShowNode
from pref_learning.settings import Settings

_TICKS_PER_METER = 2
_HEAD_START = 1.0
"""Seconds by which a score that names no performance may come before its window opens."""


class AudienceSensorNode(ShowNode):
    NAME = "audience_sensor"

    def __init__(self, given: Settings | None = None) -> None:
        super().__init__(given)
        self._is_manual = self.settings.audience == "manual"
        self._hearing = Hearing(self.settings)
        self._microphone: Microphone | None = None
        self._next_frame = self._ticks = 0
        self._patience = Deadline(0.0)
        self._metered = ""
        self._early: tuple[Any, float] = (None, 0.0)
        self._meter = self.create_publisher(msg.Meter, "~/meter", LATCHED)
        self._listen = SingleGoalServer(
            self, Listen, "~/listen", self._begin, self._abandon, RATING_KEPT
        )
        if self._is_manual:
            self.create_subscription(msg.ManualRating, "manual_rating", self._take_score, 10)
        elif self.settings.is_live and self.settings.microphone != "topic":
            self._microphone = Microphone(self.settings.microphone)
            self._microphone.start()
        else:
            self.create_subscription(msg.Audio, "audio", self._take_audio, AUDIO_QOS)
        self.every(TICK, self._tick)

    def health(self) -> str:
        if self._microphone:
            return self._microphone.problem
        is_deaf = self.settings.audience == "microphone" and not self._hearing.is_live
        return "no sound is arriving on the audio topic" if is_deaf else ""

    def close(self) -> None:
        if self._microphone:
            self._microphone.close()

    def _begin(self, goal: Any) -> None:
        self._patience = Deadline(self.settings.manual_timeout)
        if self._is_manual:
            (score, arrival), self._early = self._early, (None, 0.0)
            if score and (score.performance_id or time.monotonic() < arrival + _HEAD_START):
                self._take_score(score)
        else:
            # What was captured up to now is the robot's own voice.
            self._hearing.rating = None
            self._drain_microphone()
            self._hearing.request(goal.performance_id)
            self._report()

    def _abandon(self) -> None:
        self._hearing.abandon("")
        self._finish(Rating(None, reason="listening was cancelled"))

    def _take_score(self, score: msg.ManualRating) -> None:
        goal = self._listen.goal
        if problem := score_problem(score.value, score.variance):
            self.warn(problem)
        elif goal and score.performance_id in ("", goal.performance_id):
            self._finish(Rating(score.value, score.variance or None))
        elif goal:
            self.warn("a score for another performance is ignored")
        else:
            self._early = score, time.monotonic()

    def _take_audio(self, audio: msg.Audio) -> None:
        try:
            samples = samples_from(audio)
            missed = max(audio.first_frame - self._next_frame, 0)
            self._next_frame = audio.first_frame + len(samples)
            self._hearing.feed(samples, audio.rate, audio.stream, missed / audio.rate)
        except InputError as error:
            self.warn(str(error))
        self._report()

    def _drain_microphone(self) -> None:
        if self._microphone:
            for chunk in self._microphone.read():
                self._hearing.feed(chunk.samples, chunk.rate, chunk.stream, chunk.dropped)
            if problem := self._microphone.problem:
                self._hearing.abandon(problem)
            self.warn(problem)

    def _tick(self) -> None:
        self._ticks += 1
        self._listen.tick()
        if not self._is_manual:
            self._drain_microphone()
            self._hearing.tick()
            self._report(due=not self.settings.fast and self._ticks % _TICKS_PER_METER == 0)
        elif self._listen.goal and self._patience.passed():
            self._finish(Rating(None, reason="no score was given in time"))

    def _report(self, *, due: bool = False) -> None:
        hearing = self._hearing
        if hearing.rating:
            self._finish(hearing.rating)
        if due or hearing.listening_to != self._metered:
            self._metered = hearing.listening_to
            level, applause = hearing.meter
            self._meter.publish(
                msg.Meter(level=level, applause=applause, performance_id=self._metered)
            )

    def _finish(self, rating: Rating) -> None:
        self._hearing.rating = None
        if goal := self._listen.goal:
            self._listen.finish(listen_result(goal.performance_id, rating, self.settings.audience))
