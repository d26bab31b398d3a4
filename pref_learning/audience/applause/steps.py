"""Cutting a stream of sound into steps of a tenth of a second, at one common sample rate."""

from functools import lru_cache

import numpy as np

from pref_learning.audience.applause.features import (
    MARGIN,
    SEGMENT,
    SEGMENT_RATE,
    STEP,
    Steps,
    measure,
)
from pref_learning.common.arrays import Floats, Samples

RATES = (SEGMENT_RATE, 384_000)
"""The lowest and highest sample rates, in Hz, at which applause can be heard."""

_SEGMENT_SECONDS = SEGMENT / SEGMENT_RATE
_FULL_SCALE = 0.985
_UNUSED_CHANNEL = 0.01
"""A channel with under this share of the strongest one's power has nothing plugged in."""


class StepCutter:
    """Turns samples into `Steps`. How the samples are chunked makes no difference."""

    def __init__(self, rate: int) -> None:
        self.rate = rate
        self._length = round(_SEGMENT_SECONDS * rate)
        self._pending: Samples = np.zeros(
            (1, 0), np.float32
        )  # (channels, frames), which is quicker
        self._offset = 0
        self._count = 0

    @property
    def begun(self) -> int:
        """How many steps hold some of the samples fed so far, whether measured yet or not."""
        return int(np.ceil((self._offset + self._pending.shape[1]) / (STEP * self.rate) - 1e-9))

    def feed(self, samples: Samples) -> Steps:
        """Measure the steps that these samples, (frames,) or (frames, channels), complete."""
        self._append(np.atleast_2d(samples.T))
        segments = []
        while (start := self._start()) + self._length <= self._pending.shape[1]:
            segments.append(self._pending[:, start : start + self._length])
            self._count += 1
        if not segments:
            return Steps.none()
        self._pending = self._pending[:, start:]
        self._offset += start
        return self._measure(np.array(segments, dtype=np.float64))

    def _start(self) -> int:
        return round(self._count * STEP * self.rate) - self._offset

    def _append(self, samples: Samples) -> None:
        if len(samples) != len(self._pending):
            self._pending = np.repeat(self._pending[:1], len(samples), axis=0)
        joined = np.empty((len(samples), self._pending.shape[1] + samples.shape[1]), np.float32)
        self._pending = np.concatenate([self._pending, samples], axis=1, out=joined)

    def _measure(self, segments: Floats) -> Steps:
        clipped = np.count_nonzero(np.abs(segments) >= _FULL_SCALE, axis=2).max(axis=1)
        mono = _mixed(segments - segments.mean(axis=2, keepdims=True))
        # Keeping the lowest bins of the transform resamples, whatever the rate was.
        lowest = np.fft.rfft(mono * _taper(self._length))[:, : SEGMENT // 2 + 1]
        spectra = np.zeros((len(mono), SEGMENT // 2 + 1), np.complex128)
        spectra[:, : lowest.shape[1]] = lowest * (SEGMENT / self._length)
        return measure(spectra, np.mean(mono**2, axis=1), clipped / self._length)


def _mixed(segments: Floats) -> Floats:
    """The mean of the channels in use. One that is wired backwards is turned round."""
    if segments.shape[1] == 1:
        return segments[:, 0]
    powers = np.einsum("scf,scf->sc", segments, segments)
    strongest = segments[np.arange(len(segments)), powers.argmax(axis=1)]
    agreement = np.einsum("sf,scf->sc", strongest, segments)
    used = powers >= _UNUSED_CHANNEL * powers.max(axis=1, keepdims=True)
    weights = np.where(agreement < -0.5 * powers, -1.0, 1.0) * used / used.sum(1, keepdims=True)
    return np.asarray(np.einsum("scf,sc->sf", segments, weights))


@lru_cache(maxsize=4)
def _taper(length: int) -> Floats:
    """Fades a segment's margins, so that its two ends meet without a click."""
    times = (np.arange(length) + 0.5) * SEGMENT / length
    ramp = np.minimum(np.minimum(times, SEGMENT - times) / MARGIN, 1.0)
    return np.asarray(np.sin(ramp * np.pi / 2) ** 2)
