"""Measuring sound frame by frame: its spectrum, its silences and its onsets.

One pass of short-time Fourier transforms gives a mel-like spectrogram and a chromagram, which are
the same at any sample rate. Onset strength is the spectral flux of the former.
"""

import hashlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import chain

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy.fft import rfft  # In single precision, it is four times as quick as NumPy's.

from pref_learning.common.arrays import Floats, Samples

FRAME_RATE = 100
"""Frames a second. Frame k is centred on k / FRAME_RATE seconds."""
CHROMA_RATE = 10
"""Chroma frames a second. Chords change far more slowly than drums strike."""
BANDS = 48

_BAND_EDGES = 400 * np.expm1(np.linspace(np.log1p(30 / 400), np.log1p(10_000 / 400), BANDS + 2))
"""In Hz, from 30 to 10,000. Each band is a triangle over three successive edges."""
BAND_CENTRES = _BAND_EDGES[1:-1]
"""In Hz: evenly spaced in the bass, and evenly in pitch above about 400 Hz."""

_WORKING_RATE = 22_050
"""Hz. Faster sound is thinned to about this, since no band lies above 10 kHz."""
_BAND_WINDOW = 0.046
"""Seconds. It is short, to place onsets sharply."""
_CHROMA_WINDOW = 0.186
"""Seconds. It is long, to tell semitones apart in the bass."""
_CHROMA_RANGE = (100.0, 2000.0)
"""Hz. Lower notes cannot be resolved, and higher ones are mostly overtones."""
_MIDDLE_C = 261.626
"""Hz."""

SILENT_LEVEL = -75.0
"""In dBFS. Dither is below it, and any recording that can be heard is above."""
SHORTEST_SILENCE = 1.5
"""In seconds. Anything shorter is a rest within the music, as between beats at 60 a minute."""

_DYNAMIC_RANGE = 48.0
"""Sound this many dB below the music's loud moments is the hiss between its pieces."""

_COMPRESSION = 20.0
"""Bands this many times weaker than the music's usual level still count."""
_FLUX_LAG = 2
"""Frames over which a band's rise is measured."""
_FLUX_WEIGHTS = BAND_CENTRES**-0.2 / np.sum(BAND_CENTRES**-0.2)
"""How much each band adds to the flux. The bass counts most, because it carries the beat."""
_OPENING = 3 * FRAME_RATE
"""Frames at a file's start, whose onsets bound that of its very first frames."""
_CHUNK = 4096
"""Frames that are worked on at once, which bounds the memory."""

_LOUD_PERCENTILE = 99
"""Gives the level of the loud moments, which a single click cannot raise."""
_CHROMA_WIDTH = 0.6
"""Semitones from a pitch at which a frequency stops counting for it."""


@dataclass(frozen=True, eq=False)
class Spectrum:
    """All that later steps need to know of the sound. `duration` is in seconds."""

    bands: Samples
    """Frames x BANDS of RMS amplitude, with full scale at 1."""
    chroma: Samples
    """The amplitude of each pitch class from C, CHROMA_RATE times a second."""
    duration: float
    digest: str
    """Of the samples alone, so that a file's name and tags do not change it."""


def measure_spectrum(blocks: Iterable[tuple[Samples, int]]) -> Spectrum:
    """Measure successive (mono samples, rate) blocks, of which there is at least one."""
    blocks = iter(blocks)
    first, rate = next(blocks)
    factor = max(rate // _WORKING_RATE, 1)
    bands = _FilterBank(rate / factor, FRAME_RATE, _BAND_WINDOW, _band_weights)
    chroma = _FilterBank(rate / factor, CHROMA_RATE, _CHROMA_WINDOW, _chroma_weights)
    digest, count, left_over = hashlib.sha256(), 0, first[:0]
    for block in chain([first], (samples for samples, _ in blocks)):
        digest.update(block.tobytes())
        count += len(block)
        samples, left_over = _downsampled(np.concatenate([left_over, block]), factor)
        bands.feed(samples)
        chroma.feed(samples)
    return Spectrum(bands.finish(), chroma.finish(), count / rate, digest.hexdigest()[:16])


def _downsampled(samples: Samples, factor: int) -> tuple[Samples, Samples]:
    """The mean of every `factor` samples, and the samples that are left over.

    This aliases, but that moves no onset.
    """
    whole = len(samples) - len(samples) % factor
    means = np.mean([samples[start:whole:factor] for start in range(factor)], axis=0)
    return means, samples[whole:]


class _FilterBank:
    """A short-time Fourier transform that is summed into bands, and fed a block at a time.

    Args:
        rate: Samples a second.
        frame_rate: Frames a second.
        window: The length of each frame's Hann window, in seconds.
        weights: Takes the transform's frequencies in Hz, and gives frequencies x bands.
    """

    def __init__(
        self, rate: float, frame_rate: int, window: float, weights: Callable[[Floats], Floats]
    ) -> None:
        width = round(window * rate)
        self._hop = rate / frame_rate
        self._size = 1 << (width - 1).bit_length()
        taper = np.hanning(width)
        self._taper = (taper * np.sqrt(2 / (self._size * np.sum(taper**2)))).astype(np.float32)
        frequencies = np.linspace(0, rate / 2, self._size // 2 + 1, dtype=np.float64)
        self._weights = weights(frequencies).astype(np.float32)
        self._pending: Samples = np.zeros(width // 2, np.float32)
        self._dropped = 0
        self._next_frame = 0
        self._rows: list[Samples] = []

    def feed(self, samples: Samples) -> None:
        """Measure every frame that these samples complete, and keep the rest for the next call."""
        self._pending = np.concatenate([self._pending, samples])
        last_start = len(self._pending) - len(self._taper)
        # Each start is rounded on its own, so a hop of a fraction of a sample never drifts.
        frames = self._next_frame + np.arange(last_start / self._hop + 2)
        starts = np.rint(frames * self._hop).astype(np.intp) - self._dropped
        starts = starts[starts <= last_start]
        if not len(starts):
            return
        windows = sliding_window_view(self._pending, len(self._taper))[starts]
        windows -= windows.mean(axis=1, keepdims=True)
        transform = rfft(windows * self._taper, self._size)
        power = (transform.real**2 + transform.imag**2).astype(np.float32, copy=False)
        self._rows.append(np.sqrt(power @ self._weights))
        self._next_frame += len(starts)
        self._dropped += starts[-1]
        self._pending = self._pending[starts[-1] :]

    def finish(self) -> Samples:
        """Measure the last frames, and return all of them as frames x bands of RMS amplitude."""
        self.feed(np.zeros(len(self._taper) - len(self._taper) // 2, np.float32))
        rows, self._rows = self._rows, []
        return np.concatenate(rows)


def _band_weights(frequencies: Floats) -> Floats:
    triangles = [np.interp(frequencies, _BAND_EDGES[at : at + 3], (0, 1, 0)) for at in range(BANDS)]
    return np.column_stack(triangles)


def _chroma_weights(frequencies: Floats) -> Floats:
    """How much each frequency, in Hz, adds to each of the twelve pitch classes."""
    low, high = _CHROMA_RANGE
    semitones = 12 * np.log2(np.maximum(frequencies, 1) / _MIDDLE_C)
    distances = np.abs((semitones[:, None] - np.arange(12) + 6) % 12 - 6)
    inside = (low <= frequencies) & (frequencies <= high)
    weights: Floats = np.maximum(1 - distances / _CHROMA_WIDTH, 0) * inside[:, None]
    return weights


def frame_levels(bands: Samples) -> Floats:
    """Each frame's RMS amplitude."""
    levels: Floats = np.sqrt(np.einsum("ij,ij->i", bands, bands), dtype=np.float64)
    return levels


def sounding_stretches(levels: Floats) -> list[slice]:
    """The runs of frames between silences, given each frame's RMS amplitude."""
    floor = 10 ** (SILENT_LEVEL / 20)
    audible = levels[levels > floor]
    if not len(audible):
        return []
    floor = max(
        floor, float(np.percentile(audible, _LOUD_PERCENTILE)) * 10 ** (-_DYNAMIC_RANGE / 20)
    )
    frames = np.flatnonzero(levels > floor)
    gaps = np.flatnonzero(np.diff(frames) > SHORTEST_SILENCE * FRAME_RATE)
    starts, ends = frames[np.r_[0, gaps + 1]], frames[np.r_[gaps, -1]] + 1
    return [slice(start, end) for start, end in zip(starts.tolist(), ends.tolist(), strict=True)]


def onset_strength(bands: Samples, level: float) -> Floats:
    """Spectral flux: each frame's mean rise in the bands' log amplitude.

    Args:
        bands: Frames x bands of RMS amplitude.
        level: The music's usual RMS amplitude, which makes the result independent of the gain.
    """
    rises = []
    for start in range(0, len(bands), _CHUNK):
        frames = np.arange(start - _FLUX_LAG, min(start + _CHUNK, len(bands)))
        heights = np.log1p(bands[np.maximum(frames, 0)] * (_COMPRESSION / level))
        heights[frames < 0] = 0
        rises.append(np.maximum(heights[_FLUX_LAG:] - heights[:-_FLUX_LAG], 0) @ _FLUX_WEIGHTS)
    strength: Floats = np.concatenate(rises)
    # A file may start on a beat or be cut from anywhere, so its start is an ordinary onset at most.
    first, following = strength[: _FLUX_LAG + 1], strength[_FLUX_LAG + 1 : _OPENING]
    np.minimum(first, following.max(initial=0) / 2, out=first)
    return strength
