"""A real audience's applause, from a device on this machine or from the audio topic."""

import time
from dataclasses import replace

from pref_learning.audience.sources.applause import ApplauseSource
from pref_learning.audience.sources.source import ListenRequest, Sensor
from pref_learning.audio.channels import Channels
from pref_learning.audio.microphone import Microphone
from pref_learning.settings import Settings


class MicrophoneSource(ApplauseSource):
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
        if not self._device:
            return
        for chunk in self._device.read():
            self.feed(chunk)
        if problem := self._device.problem:
            self._last_failure = time.monotonic()
            self.give_up(problem)
        self._sensor.warn(problem)
