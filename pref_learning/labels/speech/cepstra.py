"""Describing speech so that a person and a synthesiser who say the same thing look alike.

The features are mel-frequency cepstral coefficients and their deltas. Cepstral mean and variance
normalisation takes out what is due to the voice, the microphone and the room.
"""

from dataclasses import dataclass

import numpy as np
from scipy.fft import dct
from scipy.ndimage import uniform_filter1d

from pref_learning.common.arrays import Booleans, Integers, Samples
from pref_learning.labels.spectrum import BAND_CENTRES, FRAME_RATE

STEP = 2
"""Frames of the spectrum in one frame of cepstra."""
CEPSTRUM_RATE = FRAME_RATE // STEP
"""Frames a second."""

_SPEECH_RANGE = (100.0, 7000.0)
"""Hz."""
_TELEPHONE_RANGE = (300.0, 3400.0)
"""Hz. These bands are always used."""
_MISSING_BAND = 0.003
"""A band with less than this share of the strongest one's amplitude (-50 dB) was filtered out."""
_FLOOR = 0.1
"""Added to each band's power, where its usual power is 1. It hides noise and quiet music."""
_COEFFICIENTS = 12
"""Higher ones describe the pitch, which differs between voices."""
_LEVEL_WEIGHT = 0.6
"""On the first coefficient. People stress other syllables than a synthesiser does."""
_DELTAS = {1: 0.8, 2: 0.7, 4: 0.6}
"""The weight on the change from so many frames before to so many frames after."""
_MEAN_WINDOW = 15 * CEPSTRUM_RATE
"""Frames over which the mean is taken, so that it follows a change of speaker."""
_QUIET = 0.2
"""How far a frame's level must be from the quietest towards the loudest to count as sound."""
_FOLDS = 5
"""Groups of seconds, each of which is adapted by what the others teach."""
_IDENTITY_WEIGHT = 10.0
"""How firmly the map is held to no change. It counts as much as some ten seconds of speech."""
_TINY = 1e-12


@dataclass(frozen=True, eq=False)
class Cepstra:
    """A sound as frames, CEPSTRUM_RATE a second."""

    features: Samples
    """Frames x features. Each row has length 1, so that a dot product is a cosine."""
    is_loud: Booleans
    """False in pauses."""


def recorded_bands(bands: Samples) -> slice:
    """Those of the bands of speech that a recording has. A telephone's has few."""
    usual = bands.mean(axis=0)
    is_wanted = (_SPEECH_RANGE[0] < BAND_CENTRES) & (_SPEECH_RANGE[1] > BAND_CENTRES)
    is_sure = (_TELEPHONE_RANGE[0] < BAND_CENTRES) & (_TELEPHONE_RANGE[1] > BAND_CENTRES)
    found = np.flatnonzero(is_sure | (is_wanted & (usual > _MISSING_BAND * usual.max())))
    return slice(found[0], found[-1] + 1)


def measure_cepstra(bands: Samples, tempo: float = 1.0, voice: Booleans | None = None) -> Cepstra:
    """The cepstra of a spectrum's frames x bands of amplitude.

    Args:
        tempo: How many times faster the sound is to be made.
        voice: The frames of cepstra that are known to be of the speaker, and so set the norms.
            By default all do, though loud music before a story then distorts them.
    """
    firsts = (STEP * tempo * np.arange(max(len(bands) // (STEP * tempo), 1))).astype(np.intp)
    power = np.full((len(firsts), bands.shape[1]), _TINY, np.float32)
    for later in range(STEP):
        power += bands.take(firsts + later, 0, mode="clip") ** 2
    voice = np.ones(len(power), bool) if voice is None else voice
    # The mean of a root is not ruled by a few loud frames, nor by digital silence.
    power /= np.mean(power[voice] ** 0.25, axis=0) ** 4
    cepstra = dct(np.log(power + _FLOOR), norm="ortho")[:, :_COEFFICIENTS]
    quietest, loudest = np.percentile(cepstra[voice, 0], (5, 95))
    is_loud = cepstra[:, 0] >= quietest + _QUIET * (loudest - quietest)
    cepstra = _normalised(cepstra, is_loud & voice)
    frames = np.arange(len(cepstra))
    deltas = (
        weight * (cepstra.take(frames + lag, 0, mode="clip") - cepstra[np.maximum(frames - lag, 0)])
        for lag, weight in _DELTAS.items()
    )
    return Cepstra(_unit_rows(np.hstack([cepstra, *deltas])), is_loud)


def adapted(recorded: Cepstra, frames: Integers, targets: Samples) -> Cepstra:
    """A recording made more like the synthesiser's voice, by a linear map of its features.

    The map is a ridge regression towards the identity. Each second of the recording gets a map that
    was fitted on other seconds, so that a wrong alignment cannot confirm itself.

    Args:
        frames: The recorded frames that have been aligned.
        targets: The synthetic features that they were aligned with.
    """
    folds = np.arange(len(recorded.features)) // CEPSTRUM_RATE % _FOLDS
    features = np.empty_like(recorded.features)
    prior = _IDENTITY_WEIGHT * np.eye(features.shape[1])
    for fold in range(_FOLDS):
        is_other = folds[frames] != fold
        given, wanted = recorded.features[frames[is_other]], targets[is_other]
        change = np.linalg.solve(given.T @ given + prior, given.T @ wanted + prior)
        features[folds == fold] = recorded.features[folds == fold] @ change
    return Cepstra(_unit_rows(features), recorded.is_loud)


def _unit_rows(features: Samples) -> Samples:
    features /= np.linalg.norm(features, axis=1, keepdims=True) + _TINY
    return features


def _normalised(cepstra: Samples, is_loud: Booleans) -> Samples:
    """The cepstra less the mean of the loud frames nearby, and with more even variances.

    They are not made quite even, because the lower coefficients say more about what is said.
    """
    weights = is_loud[:, None] + np.float32(1e-3)  # A long silence needs a mean too.
    nearby = uniform_filter1d(cepstra * weights, _MEAN_WINDOW, axis=0)
    centred = cepstra - nearby / uniform_filter1d(weights, _MEAN_WINDOW, axis=0)
    scaled: Samples = centred / np.sqrt(centred[is_loud].std(axis=0) + _TINY)
    scaled[:, 0] *= _LEVEL_WEIGHT
    return scaled
