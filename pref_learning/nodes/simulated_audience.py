"""Stands in for a crowd: it watches, and answers with applause on the audio topic."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from pref_learning.audience.simulated.applause import RATE
from pref_learning.audience.simulated.crowd import Crowd, CrowdResponse, score
from pref_learning.audience.simulated.visitors import Visitors
from pref_learning.audience.sources.applause import stream_for
from pref_learning.common.arrays import Samples
from pref_learning.control.joint_state_monitor import TICK
from pref_learning.learning import Pair
from pref_learning.msg import Audio, Meter
from pref_learning.ros.convert.audio import AUDIO_QOS, audio_message
from pref_learning.ros.convert.learning import slots_from
from pref_learning.ros.convert.records import from_messages
from pref_learning.ros.node import LATCHED, ShowNode
from pref_learning.settings import Settings
from pref_learning.srv import Score, Watch

_LOUDEST_VISITORS = 200.0
"""The rating points that full enthusiasm stands for, so that a loud crowd does not clip."""


class SimulatedAudienceNode(ShowNode):
    NAME = "simulated_audience"

    def __init__(self, given: Settings | None = None) -> None:
        super().__init__(given)
        self._crowds: dict[str, Crowd] = {}
        self._response: CrowdResponse | None = None
        self._performance = ""
        self._began: float | None = None
        self._frames = 0
        self._audio = self.create_publisher(Audio, "audio", AUDIO_QOS)
        self.create_subscription(Meter, "audience_sensor/meter", self._follow_sensor, LATCHED)
        self.serve(Watch, "~/watch", self._watch)
        self.serve(Score, "~/score", self._score)
        self.every(TICK, self._applaud)

    def _watch(self, request: Any, _response: Any) -> None:
        rng = np.random.default_rng([request.seed, request.number])
        sequence = from_messages(Pair, request.sequence)
        if request.visitors:
            enthusiasm = _visitors_enthusiasm(request, sequence, rng)
        else:
            crowd = self._crowds.get(request.audience) or Crowd(request.seed)
            self._crowds = {request.audience: crowd}
            enthusiasm = crowd.enthusiasm(sequence, request.most_slots, rng)
        self._response = CrowdResponse(enthusiasm, rng)
        self._performance, self._began, self._frames = request.performance_id, None, 0
        self._applaud()

    def _score(self, request: Any, response: Any) -> None:
        slots = dict(zip(slots_from(request.slots), request.counts, strict=True))
        response.score = score(request.seed, slots, from_messages(Pair, request.favourites))

    def _follow_sensor(self, meter: Meter) -> None:
        if meter.performance_id != self._performance:
            self._began = None
        elif self._began is None:
            self._began = self.now()

    def _applaud(self) -> None:
        # Just after a start, the sensor may not have been found yet.
        if not (self._response and self._audio.get_subscription_count()):
            return
        if not self._frames:
            self._publish(self._response.room_before)
        if self._began is not None:
            self._publish(self._response.up_to(self.now() - self._began))

    def _publish(self, samples: Samples) -> None:
        stream = stream_for(self._performance)
        self._audio.publish(audio_message(samples, RATE, stream, self._frames))
        self._frames += len(samples)


def _visitors_enthusiasm(request: Any, sequence: Sequence[Pair], rng: np.random.Generator) -> float:
    """A study's dry run meets tastes as weak as real ones, or it would look decisive."""
    crowd = Visitors(request.seed, request.visitors, request.headcount or None)
    if request.rival:
        return crowd.rate_rival(sequence[0], rng, second=request.rival == 2) / _LOUDEST_VISITORS
    return crowd.rate(sequence, request.passage, rng) / _LOUDEST_VISITORS
