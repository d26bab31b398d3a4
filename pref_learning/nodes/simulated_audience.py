"""Stands in for a crowd: it watches, and answers with applause on the audio topic."""

from typing import Any

import numpy as np

from pref_learning.audience.simulated.applause import RATE, CrowdResponse
from pref_learning.audience.simulated.crowd import SimulatedCrowd, score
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


class SimulatedAudienceNode(ShowNode):
    NAME = "simulated_audience"

    def __init__(self, given: Settings | None = None) -> None:
        super().__init__(given)
        self._crowds: dict[str, SimulatedCrowd] = {}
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
        crowd = self._crowd_for(request)
        if request.rival and not request.passage:
            points = crowd.rate_rival(sequence[0], rng, second=request.rival == 2)
        else:
            points = crowd.rate(sequence, request.passage, rng, request.most_slots)
            points *= crowd.bonus_for_second if request.rival == 2 else 1.0
        self._response = CrowdResponse(points / crowd.loudest, rng)
        self._performance, self._began, self._frames = request.performance_id, None, 0
        self._applaud()

    def _crowd_for(self, request: Any) -> SimulatedCrowd:
        """Only the present crowd is kept, with its boredom."""
        if request.audience not in self._crowds:
            strength, headcount = self.settings.simulated_taste_strength, request.headcount or None
            crowd = SimulatedCrowd(request.seed, request.visitors, strength, headcount)
            self._crowds = {request.audience: crowd}
        return self._crowds[request.audience]

    def _score(self, request: Any, response: Any) -> None:
        slots = dict(zip(slots_from(request.slots), request.counts, strict=True))
        favourites = from_messages(Pair, request.favourites)
        response.score = score(
            request.seed, self.settings.simulated_taste_strength, slots, favourites
        )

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
