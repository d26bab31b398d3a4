"""Writing a sound track with FFmpeg, from blocks that each have their own start and rate."""

from fractions import Fraction

import av
import numpy as np

from pref_learning.common.arrays import Samples

RATE = 48_000
"""The track's sample rate in Hz, which every video player accepts."""


class SoundTrack:
    """A stereo track in `container`. What lies between the blocks is silence."""

    def __init__(self, container: av.container.OutputContainer, codec: str) -> None:
        stream = container.add_stream(codec, rate=RATE, layout="stereo")
        assert isinstance(stream, av.AudioStream)
        self._container, self._stream = container, stream
        self._written = 0
        self._start_at(RATE)

    @property
    def end(self) -> float:
        """Seconds up to which sound or silence has been given."""
        return self._origin + self._given / self._rate

    def add(self, start: float, samples: Samples, rate: int) -> None:
        """Add sound that begins at `start` seconds. Blocks must come in order.

        `samples` is (frames,) or (frames, channels), at `rate` Hz.
        """
        if rate != self._rate:
            self._resample(None)
            self._start_at(rate)
        self.pad(start)
        if len(samples):
            self._resample(_stereo(samples))

    def pad(self, until: float) -> None:
        """Add silence. It is counted in samples from one origin, so that rounding never adds up."""
        while (missing := round((until - self._origin) * self._rate) - self._given) > 0:
            self._resample(np.zeros((2, min(missing, self._rate)), np.float32))

    def finish(self, duration: float) -> None:
        """Fill the track with silence up to `duration` seconds, and write what is still held."""
        self.pad(duration)
        self._resample(None)
        self._container.mux(self._stream.encode(None))

    def _start_at(self, rate: int) -> None:
        """Begin a new resampler, for sound that comes at this rate.

        Silence goes through it too, because each resampler holds megabytes until a rare collection.
        """
        self._resampler = av.AudioResampler("fltp", "stereo", RATE)
        self._rate, self._origin, self._given = rate, self._written / RATE, 0

    def _resample(self, channels: Samples | None) -> None:
        """Resample (2, frames) of sound and write it. None flushes what the filter still holds."""
        given = None
        if channels is not None:
            given = av.AudioFrame.from_ndarray(channels, format="fltp", layout="stereo")
            given.sample_rate = self._rate
            self._given += given.samples
        for frame in filter(None, self._resampler.resample(given)):
            frame.pts, frame.time_base = self._written, Fraction(1, RATE)
            self._written += frame.samples
            self._container.mux(self._stream.encode(frame))


def _stereo(samples: Samples) -> Samples:
    """As (2, frames). More channels are mixed, since surround sound has its voice in the third."""
    channels = samples.reshape(len(samples), -1).T
    if len(channels) != 2:
        channels = np.tile(channels.mean(axis=0), (2, 1))
    return np.ascontiguousarray(channels, np.float32)
