"""The simulated audience's applause, which arrives on the audio topic."""

from pref_learning.audience.sources.applause import ApplauseSource
from pref_learning.audience.sources.source import ListenRequest, Sensor
from pref_learning.settings import Settings


class SimulatedSource(ApplauseSource):
    def __init__(self, settings: Settings, sensor: Sensor) -> None:
        super().__init__(settings, sensor)
        sensor.subscribe_audio(self.feed)

    def listen(self, request: ListenRequest) -> None:
        # This crowd waits for the window to open, so it is never early and cannot be missed.
        super().listen(
            ListenRequest(request.performance_id, wait=request.wait, limit=request.limit)
        )
