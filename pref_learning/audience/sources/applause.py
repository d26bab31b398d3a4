"""The sources that rate applause: a real audience's through a microphone, or a simulated one's."""

import time
import zlib
from dataclasses import replace

from pref_learning.audience.applause.calibration import load_calibration
from pref_learning.audience.applause.listener import Listener
from pref_learning.audience.applause.recorder import Recorder
from pref_learning.audience.applause.scoring import NO_APPLAUSE, no_rating
from pref_learning.audience.sources.source import ListenRequest, Meter, RatingSource, Sensor
from pref_learning.audio.microphone import Channels, Chunk, Microphone
from pref_learning.common.rating import Rating
from pref_learning.settings import Settings

_TICK = 0.05
"""Seconds between calls of `tick`."""
_LIVE_TICKS = 4
"""A stream counts as live for so many ticks after its last sound."""
_DEAD_TICKS = 40
"""After so many ticks without sound, which is 2 s, a stream has stopped."""
_LATEST = 4.0
"""Seconds after a performance's end beyond which its applause may be over."""


class ApplauseSource(RatingSource):
    """Rates the sound that is given to `feed`, from a stream that may stop or restart."""

    def __init__(self, settings: Settings, sensor: Sensor, is_simulated: bool = False) -> None:
        calibration = load_calibration(settings.calibration) if settings.calibration else None
        self._sensor = sensor
        self._listener = Listener(
            calibration,
            settings.count_laughter,
            settings.applause_wait,
            settings.applause_limit,
            is_simulated,
        )
        self._recorder = Recorder(settings.keep_audio, sensor.warn) if settings.keep_audio else None
        self._request: ListenRequest | None = None
        self._stream: int | None = None
        self._silent_ticks = self._waited_ticks = _DEAD_TICKS

    @property
    def is_live(self) -> bool:
        """Whether sound has arrived in the last two seconds."""
        return self._silent_ticks < _DEAD_TICKS

    def listen(self, request: ListenRequest) -> None:
        """Open a window now if sound is arriving, and else when it next does."""
        self._request, self._waited_ticks = request, 0
        if request.since_ended > _LATEST:
            self.give_up(f"listening began {request.since_ended:.0f} s after the performance")
        elif self._silent_ticks <= _LIVE_TICKS:
            self._open(request)

    def cancel(self) -> None:
        self._request = None
        self._listener.abandon("")
        if self._recorder:
            self._recorder.stop()

    def give_up(self, reason: str) -> None:
        """Answer the request in hand, if there is one, with no rating."""
        if self._request:
            self._finish(no_rating(reason))

    def feed(self, chunk: Chunk) -> None:
        """Hear more sound, and answer the request in hand if its window closes."""
        if chunk.stream != self._stream:
            if self._listener.listening:
                self.give_up("the microphone restarted while listening")
            self._listener.restart()
            self._stream = chunk.stream
            if (waiting := self._request) and waiting.since_ended:
                waited = self._waited_ticks * _TICK
                self._request = replace(waiting, since_ended=waiting.since_ended + waited)
        self._silent_ticks = 0
        self._listener.lost(chunk.dropped)
        rating = self._listener.feed(chunk.samples, chunk.rate)
        if self._recorder:
            self._recorder.feed(chunk)
        if not (request := self._request):
            return
        if rating:
            self._finish(rating)
            if self._recorder:
                self._recorder.save(request.performance_id)
        elif not self._listener.listening:
            self._open(request)

    def tick(self) -> None:
        """Give up on the request in hand if no sound has come for too long."""
        self._silent_ticks += 1
        self._waited_ticks += 1
        if self._recorder:
            self._recorder.report()
        if min(self._silent_ticks, self._waited_ticks) >= _DEAD_TICKS:
            self.give_up("no sound is arriving from the microphone")

    def meter(self) -> Meter:
        listener, request = self._listener, self._request
        performance_id = request.performance_id if request and listener.listening else ""
        if self._silent_ticks > _LIVE_TICKS:
            return Meter(NO_APPLAUSE, 0.0, performance_id)
        return Meter(listener.level, listener.applause, performance_id)

    def close(self) -> None:
        if self._recorder:
            self._recorder.close()

    def _open(self, request: ListenRequest) -> None:
        self._listener.listen(
            request.since_invited, request.since_ended, request.wait, request.limit
        )
        if self._recorder:
            self._recorder.start(max(request.since_invited, request.since_ended))

    def _finish(self, rating: Rating) -> None:
        self.cancel()
        self._sensor.finish(rating)


class MicrophoneSource(ApplauseSource):
    """A real audience's applause, from a device on this machine or from the audio topic."""

    def __init__(self, settings: Settings, sensor: Sensor) -> None:
        super().__init__(settings, sensor)
        self._device: Microphone | None = None
        self._last_failure = float("-inf")
        if settings.microphone == "topic":
            channels = Channels(settings.microphone_channels)
            sensor.subscribe_audio(
                lambda chunk: self.feed(replace(chunk, samples=channels.of(chunk.samples)))
            )
        else:
            self._device = Microphone(settings.microphone, channels=settings.microphone_channels)
            self._device.start()

    def listen(self, request: ListenRequest) -> None:
        self._read_device()
        super().listen(request)
        if time.monotonic() - self._last_failure < request.since_invited:
            self.give_up("the microphone was away while the robot asked for applause")

    def tick(self) -> None:
        self._read_device()
        super().tick()

    def problem(self) -> str:
        if self._device:
            return self._device.problem
        return "" if self.is_live else "no sound is arriving on the audio topic"

    def close(self) -> None:
        if self._device:
            self._device.close()
        super().close()

    def _read_device(self) -> None:
        """Feed in the device's new sound, and give up on the request if the device has failed."""
        if not self._device:
            return
        for chunk in self._device.read():
            self.feed(chunk)
        if problem := self._device.problem:
            self._last_failure = time.monotonic()
            self.give_up(problem)
        self._sensor.warn(problem)


def stream_for(performance_id: str) -> int:
    """The number of a performance's own stream, which keeps its rating independent of the last."""
    return zlib.crc32(performance_id.encode())


class SimulatedSource(ApplauseSource):
    """The simulated audience's applause, which arrives on the audio topic."""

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
