"""Cutting sound into steps of a tenth of a second, and measuring the features of each.

The features come from a short-time Fourier transform: band powers, tonality (spectral flatness and
its persistence) and impulsiveness. Nothing above 3.4 kHz is used, so a telephone-quality recording
gives the same figures as a studio one. Powers are mean squares, with full scale at 1.
"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pref_learning.common.arrays import Floats, Samples

STEP = 0.1
"""Seconds from one measurement to the next."""
SEGMENT_RATE = 8_000
"""Hz. All sound is resampled to this before it is measured."""
MARGIN = 80
"""Samples at each end of a segment that are faded, and not measured."""
SEGMENT = 1_120
"""The samples behind one step: five half-overlapping frames, and a margin at each end."""
TINY = 1e-15
"""A power far below any microphone's own noise, which keeps ratios finite."""

LOW = 0
"""In `Steps.bands`, all the power at 100-500 Hz, where voices, knocks and rumble are strongest."""
BROAD = slice(1, 5)
"""The power left in four equal parts of the clap band, 800-3400 Hz, once tones are taken out."""
CLAP_BAND = 5
"""All the power in the clap band."""
BANDS = 6

_FRAME = 320
"""Samples in one frame of the transform: 40 ms, which gives bins of 25 Hz."""
_FRAMES = MARGIN + np.arange(5)[:, None] * (_FRAME // 2) + np.arange(_FRAME)
"""The indices of each frame's samples in a segment."""
_WINDOW = np.hanning(_FRAME + 1)[:-1]
_BIN_HZ = SEGMENT_RATE // _FRAME
_LOW_BINS = slice(100 // _BIN_HZ, 500 // _BIN_HZ)
_CLAP_BINS = slice(800 // _BIN_HZ, 3400 // _BIN_HZ)
_SEGMENT_CLAP_BINS = slice(800 * SEGMENT // SEGMENT_RATE, 3400 * SEGMENT // SEGMENT_RATE)
_FRAME_BIN_OF = np.r_[_SEGMENT_CLAP_BINS] * _FRAME // SEGMENT - _CLAP_BINS.start
"""For each of the clap band's bins in a whole segment's transform, its bin in a frame's."""
_TONE_BINS = slice(2100 // _BIN_HZ, _CLAP_BINS.stop)
"""Tones are looked for high in the clap band, where claps outweigh any cheering."""
_VOICE_BINS = slice(200 // _BIN_HZ, _CLAP_BINS.start)
"""The harmonics of voices are clearest at 200-800 Hz."""
_RIPPLE_BINS = 15
"""The spectrum's outline is its mean over so many bins. Its ripple is what is left."""
_SLICES = 56
"""A segment's envelope has one value for each 2.5 ms."""

RATES = (SEGMENT_RATE, 384_000)
"""The lowest and highest sample rates, in Hz, at which applause can be heard."""

_SEGMENT_SECONDS = SEGMENT / SEGMENT_RATE
_FULL_SCALE = 0.985
"""The amplitude from which a sample counts as clipped. Converters stop a little short of 1."""
_UNUSED_CHANNEL = 0.01
"""A channel with under this share of the strongest one's power has nothing plugged in."""

_OPPOSED = -0.5
"""The correlation below which a channel is taken to be wired backwards."""
_MEDIAN_OF_NOISE = 0.92
"""The median bin of noise, as a share of its mean bin."""
_POINTS_PER_SLICE = 8
"""Values of the analytic signal that are summed into one slice."""
_STEP_SLICES = np.arange(9, 49)
"""One step's worth of slices, clear of the segment's margins."""
_SLICES_BEFORE, _BURST_SLICES = 6, 2
"""A burst of 5 ms is compared with the 15 ms before, which is longer than any pitch period."""
_BURST_RATIO = 2.5
"""The rise in power that steady noise seldom makes by chance."""


@dataclass(frozen=True)
class Steps:
    """Measurements of successive steps, one row each."""

    rows: Floats

    @classmethod
    def none(cls) -> "Steps":
        return cls(np.zeros((0, BANDS + 6)))

    @classmethod
    def joined(cls, *parts: "Steps") -> "Steps":
        return cls(np.concatenate([part.rows for part in parts]))

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, stretch: slice) -> "Steps":
        return Steps(self.rows[stretch])

    @property
    def bands(self) -> Floats:
        """Powers, indexed by `LOW`, `BROAD` and `CLAP_BAND`."""
        return self.rows[:, :BANDS]

    @property
    def power(self) -> Floats:
        """The power at all frequencies."""
        return self.rows[:, BANDS]

    @property
    def clipped(self) -> Floats:
        """The share of the samples at full scale."""
        return self.rows[:, BANDS + 1]

    @property
    def peakiness(self) -> Floats:
        """ln(mean / geometric mean) of the spectrum's ripple. Noise: 0.55; harmonics: over 0.7."""
        return self.rows[:, BANDS + 2]

    @property
    def ringing(self) -> Floats:
        """Correlation of that ripple with itself 40 ms later. Noise: 0; a held note: near 1."""
        return self.rows[:, BANDS + 3]

    @property
    def crackle(self) -> Floats:
        """The share of the toneless power that arrives in sudden bursts. Steady noise: 0."""
        return self.rows[:, BANDS + 4]

    @property
    def voicing(self) -> Floats:
        """As `ringing`, at 200-800 Hz. Rain: under 0.15; chatter: about 0.4; music: over 0.7."""
        return self.rows[:, BANDS + 5]


def decibels(power: ArrayLike) -> Floats:
    """A power in dB relative to full scale."""
    return np.asarray(10 * np.log10(np.maximum(power, TINY)))


def measure(spectra: NDArray[np.complex128], power: Floats, clipped: Floats) -> Steps:
    """Measure the features of each segment.

    Args:
        spectra: The Fourier transform of each segment of `SEGMENT` samples at `SEGMENT_RATE`.
        power: Each segment's mean square, at all frequencies.
        clipped: The share of each segment's samples that are at full scale.
    """
    frames = np.fft.rfft(np.fft.irfft(spectra, SEGMENT)[:, _FRAMES] * _WINDOW)
    powers = (frames.real**2 + frames.imag**2) * (2 / (_FRAME * np.sum(_WINDOW**2))) + TINY
    spectrum = powers.mean(axis=1)
    parts = spectrum[:, _CLAP_BINS].reshape(len(spectrum), 4, -1)
    # A tone fills few bins, so the median bin passes over it.
    toneless = np.sort(parts)[:, :, parts.shape[2] // 2] / _MEDIAN_OF_NOISE
    bands = [spectrum[:, _LOW_BINS].sum(axis=1), toneless * parts.shape[2], parts.sum(axis=(1, 2))]
    notches = np.minimum(2 * toneless[:, :, None] / parts, 1.0).reshape(len(parts), -1)
    crackle = _crackle(spectra[:, _SEGMENT_CLAP_BINS] * notches[:, _FRAME_BIN_OF])
    peakiness, ringing = _tonality(powers, _TONE_BINS)
    _, voicing = _tonality(powers, _VOICE_BINS)
    return Steps(np.column_stack([*bands, power, clipped, peakiness, ringing, crackle, voicing]))


def _tonality(powers: Floats, bins: slice) -> tuple[Floats, Floats]:
    """Each step's peakiness and ringing in these bins, as `Steps` defines them.

    Args:
        powers: Steps x frames x bins. Louder frames count for more.
    """
    reach = _RIPPLE_BINS // 2
    totals = np.cumsum(powers[..., bins.start - reach - 1 : bins.stop + reach], axis=2)
    outline = (totals[..., _RIPPLE_BINS:] - totals[..., :-_RIPPLE_BINS]) / _RIPPLE_BINS
    band = powers[..., bins]
    ripple = band / np.maximum(outline, band / _RIPPLE_BINS)
    weights = band.sum(axis=2)
    peakiness = np.log(ripple.mean(axis=2)) - np.log(ripple).mean(axis=2)

    pattern = np.sqrt(ripple)
    pattern -= pattern.mean(axis=2, keepdims=True)
    pattern /= np.sqrt(np.sum(pattern**2, axis=2, keepdims=True)) + 1e-6
    ringing = np.sum(pattern[:, 2:] * pattern[:, :-2], axis=2)
    return _weighted(peakiness, weights), _weighted(ringing, weights[:, 2:] * weights[:, :-2])


def _crackle(clap_band: NDArray[np.complex128]) -> Floats:
    """The share of each step's power that comes in bursts, given the clap band's transform."""
    analytic = np.fft.ifft(clap_band, _POINTS_PER_SLICE * _SLICES)
    power = analytic.real**2 + analytic.imag**2
    totals = np.cumsum(power.reshape(-1, _SLICES, _POINTS_PER_SLICE).sum(axis=2), axis=1)
    now = _STEP_SLICES
    before = (totals[:, now] - totals[:, now - _SLICES_BEFORE]) / _SLICES_BEFORE
    burst = (totals[:, now + _BURST_SLICES] - totals[:, now]) / _BURST_SLICES
    excess = np.maximum(burst - _BURST_RATIO * before, 0.0)
    return np.asarray(excess.sum(axis=1) / (burst.sum(axis=1) + TINY))


def _weighted(values: Floats, weights: Floats) -> Floats:
    """The weighted mean of each row."""
    return np.asarray(np.sum(values * weights, axis=1) / np.sum(weights, axis=1))


class StepCutter:
    """Turns samples into `Steps`. How the samples are chunked makes no difference."""

    def __init__(self, rate: int) -> None:
        self.rate = rate
        self._length = round(_SEGMENT_SECONDS * rate)
        self._pending: Samples = np.zeros((1, 0), np.float32)
        """Samples that a later step needs, as (channels, frames), which is quicker to cut."""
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
        """Where the next step's segment begins among the pending samples."""
        return round(self._count * STEP * self.rate) - self._offset

    def _append(self, samples: Samples) -> None:
        """Add (channels, frames) to the pending samples. The number of channels may change."""
        if len(samples) != len(self._pending):
            self._pending = np.repeat(self._pending[:1], len(samples), axis=0)
        joined = np.empty((len(samples), self._pending.shape[1] + samples.shape[1]), np.float32)
        self._pending = np.concatenate([self._pending, samples], axis=1, out=joined)

    def _measure(self, segments: Floats) -> Steps:
        """Mix, resample and measure segments that are given as steps x channels x frames."""
        clipped = np.count_nonzero(np.abs(segments) >= _FULL_SCALE, axis=2).max(axis=1)
        mono = _mixed_to_mono(segments - segments.mean(axis=2, keepdims=True))
        # Keeping the lowest bins of the transform resamples, whatever the rate was.
        lowest = np.fft.rfft(mono * _taper(self._length))[:, : SEGMENT // 2 + 1]
        spectra = np.zeros((len(mono), SEGMENT // 2 + 1), np.complex128)
        spectra[:, : lowest.shape[1]] = lowest * (SEGMENT / self._length)
        return measure(spectra, np.mean(mono**2, axis=1), clipped / self._length)


def _mixed_to_mono(segments: Floats) -> Floats:
    """The mean of the channels that are in use. One that is wired backwards is inverted first."""
    if segments.shape[1] == 1:
        return segments[:, 0]
    powers = np.einsum("scf,scf->sc", segments, segments)
    strongest = segments[np.arange(len(segments)), powers.argmax(axis=1)]
    agreement = np.einsum("sf,scf->sc", strongest, segments)
    used = powers >= _UNUSED_CHANNEL * powers.max(axis=1, keepdims=True)
    weights = np.where(agreement < _OPPOSED * powers, -1.0, 1.0) * used / used.sum(1, keepdims=True)
    return np.asarray(np.einsum("scf,sc->sf", segments, weights))


@lru_cache(maxsize=4)
def _taper(length: int) -> Floats:
    """Fades a segment's margins, so that its two ends meet without a click."""
    times = (np.arange(length) + 0.5) * SEGMENT / length
    ramp = np.minimum(np.minimum(times, SEGMENT - times) / MARGIN, 1.0)
    return np.asarray(np.sin(ramp * np.pi / 2) ** 2)
