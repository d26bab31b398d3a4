"""Reading a sound at another rate, from any fractional position, for a playback callback."""

import functools

import numpy as np

from pref_learning.common.arrays import Samples

_HALF_WIDTH = 12
_PHASES = 1024
_TAPS = np.arange(1 - _HALF_WIDTH, _HALF_WIDTH + 1)


def resample_block(samples: Samples, position: float, step: float, frames: int) -> Samples:
    """The sound (frames x channels) at `position + step * i`, by windowed-sinc interpolation.

    Before its start and after its end there is silence. No state is kept between blocks.
    """
    places = position + step * np.arange(frames)
    whole = np.floor(places).astype(np.intp)
    indices = whole[:, None] + _TAPS
    if indices[-1, -1] < 0 or indices[0, 0] >= len(samples):
        return np.zeros((frames, samples.shape[1]), np.float32)
    weights = _kernels(min(1.0, 1 / step))[np.rint((places - whole) * _PHASES).astype(np.intp)]
    weights *= (indices >= 0) & (indices < len(samples))
    block: Samples = (weights[:, None, :] @ samples.take(indices, axis=0, mode="clip"))[:, 0]
    return block


@functools.cache
def _kernels(bandwidth: float) -> Samples:
    """One row per fraction of a frame. `bandwidth` is the share of the spectrum that is kept."""
    distances = _TAPS - np.linspace(0, 1, _PHASES + 1)[:, None]
    kernels = np.sinc(bandwidth * distances) * np.cos(np.pi * distances / (2 * _HALF_WIDTH)) ** 2
    return np.asarray(kernels / kernels.sum(axis=1, keepdims=True), np.float32)
