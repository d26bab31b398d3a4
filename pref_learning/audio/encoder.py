"""Writing a sound track with FFmpeg, from blocks that each have their own start and rate."""

from fractions import Fraction

import av
import numpy as np

from pref_learning.common.arrays import Samples

RATE = 48_000


class SoundTrack:
    """A stereo track in `container`. What lies between the blocks is silence."""

    def __init__(self, container: av.container.OutputContainer, codec: str) -> None:
        stream = container.add_stream(codec, rate=RATE, layout="stereo")
        assert isinstance(stream, av.AudioStream)
        self._container, self._stream = container, stream
        self._resampler: av.AudioResampler | None = None
        self._written = 0
        self._rate = 0
        self.end = 0.0
        """Seconds up to which sound or silence has been given."""

    def add(self, start: float, samples: Samples, rate: int) -> None:
        """Blocks come in order. `samples` is (frames,) or (frames, channels)."""
        if not len(samples):
            return
        # A block that continues the last one shares its filter, or the join would click.
        if not self._resampler or rate != self._rate or start - self.end > 0.5 / rate:
            self.pad(start)
            self._resampler, self._rate = av.AudioResampler("fltp", "stereo", RATE), rate
        for frame in self._resampler.resample(_frame(_stereo(samples), rate)):
            self._write(frame)
        self.end = start + len(samples) / rate

    def pad(self, until: float) -> None:
        """Add silence. It is counted from the track's start, so that rounding never adds up."""
        for frame in self._resampler.resample(None) if self._resampler else ():
            self._write(frame)
        self._resampler, self.end = None, max(self.end, until)
        while (missing := round(until * RATE) - self._written) > 0:
            self._write(_frame(np.zeros((2, min(missing, RATE)), np.float32), RATE))

    def finish(self, duration: float) -> None:
        self.pad(duration)
        self._container.mux(self._stream.encode(None))

    def _write(self, frame: av.AudioFrame) -> None:
        frame.pts, frame.time_base = self._written, Fraction(1, RATE)
        self._written += frame.samples
        self._container.mux(self._stream.encode(frame))


def _stereo(samples: Samples) -> Samples:
    """As (2, frames). More channels are mixed, since surround sound has its voice in the third."""
    channels = samples.reshape(len(samples), -1).T
    if len(channels) != 2:
        channels = np.tile(channels.mean(axis=0), (2, 1))
    return np.ascontiguousarray(channels, np.float32)


def _frame(channels: Samples, rate: int) -> av.AudioFrame:
    frame = av.AudioFrame.from_ndarray(channels, format="fltp", layout="stereo")
    frame.sample_rate = rate
    return frame
