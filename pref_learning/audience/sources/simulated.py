"""The simulated audience's applause, which arrives on the audio topic."""

import zlib

from pref_learning.audience.sources.applause import ApplauseSource
from pref_learning.audience.sources.source import ListenRequest, Sensor
from pref_learning.settings import Settings


def stream_for(performance_id: str) -> int:
    """Each performance has a stream of its own, so that no rating depends on the last one."""
    return zlib.crc32(performance_id.encode())


class SimulatedSource(ApplauseSource):
    def __init__(self, settings: Settings, sensor: Sensor) -> None:
        super().__init__(settings, sensor, is_simulated=True)
        sensor.subscribe_audio(self.feed)

    def listen(self, request: ListenRequest) -> None:
        # This crowd waits for the window to open, so it is never early and cannot be missed.
        if self._stream == stream_for(request.performance_id):
            self._silent_ticks = 0
        super().listen(
            ListenRequest(request.performance_id, wait=request.wait, limit=request.limit)
        )
