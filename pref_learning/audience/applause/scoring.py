"""From the applause in a window to a rating and its variance, or the reason why there is none.

    rating = 100 * sum(amplitude * dt) / (amplitude at the calibration's scale * 3 s)

so twice as long, or 6 dB louder, is twice the rating.
"""

from collections.abc import Mapping, Sequence

import numpy as np

from pref_learning.audience.applause.calibration import Calibration
from pref_learning.audience.applause.detection import Detection
from pref_learning.audience.applause.features import CLAP_BAND, LOW, STEP, Steps, decibels
from pref_learning.common.arrays import Booleans, Floats
from pref_learning.common.rating import Rating

SOURCE = "microphone"
FULL_RATING = 100.0
"""The rating of applause at the calibration's scale that lasts `FULL_SECONDS`."""
FULL_SECONDS = 3.0
NO_APPLAUSE = -120.0
"""The envelope's value, in dBFS, where there is no applause."""

_DEAD_LEVEL = -94.0
"""In dBFS: the last bit of a 16-bit converter, with nothing connected."""
_MUTED_DROP = 20.0
"""dB below the calibrated room at which a microphone counts as muted."""
_STEADY_RANGE = 3.0
"""dB. Steady noise stays within about 2 dB from step to step, and any real sound exceeds that."""
_GLITCH_STEPS = 2
"""The steps that one click or dropout touches. So many at each extreme prove nothing."""
_SMOOTHING = np.array([1.0, 2.0, 1.0]) / 4
"""Weights over three steps."""
_MASKED = 0.1
"""Applause with under this share of another sound's power is lost in it."""
_RELATIVE_ERROR = 0.05
"""The standard deviation of a rating, as a share of it, in the best conditions."""

_CLIPPING_ERROR = 10.0
"""The share of a step's power that is in doubt, for each share of its samples that clipped."""


def rescore(
    envelope: Sequence[float], envelope_rate: float, calibration: Mapping[str, float]
) -> float:
    """The value of a stored rating. Give another `scale` to score it for another calibration."""
    levels = np.asarray(envelope, dtype=np.float64)
    amplitudes = 10 ** (levels[levels > NO_APPLAUSE] / 20)
    return _points(amplitudes, calibration["scale"]) / (envelope_rate * STEP)


def score(steps: Steps, detection: Detection, calibration: Calibration, lost: float = 0) -> Rating:
    """Rate the applause in some steps.

    The variance adds up the calibration's own and the squares of four errors: a share of the
    rating, what other noise may have masked, what clipping may have cut off, and what may have been
    lost.

    Args:
        lost: Seconds of sound that went missing.
    """
    # Smoothing the power first makes a few claps count like many with the same energy.
    power = np.convolve(detection.power, _SMOOTHING)[1:-1]
    envelope = tuple(np.maximum(decibels(power), NO_APPLAUSE).round(2).tolist())
    value = rescore(envelope, 1 / STEP, calibration.values())
    noise = np.maximum(steps.bands[:, CLAP_BAND] - detection.power, 0.0)
    masking = _points(np.sqrt(power + _MASKED * noise) - np.sqrt(power), calibration.scale)
    # One clipped sample in a hundred already hides the peaks of the claps.
    clipping = _points(
        np.sqrt(power * np.minimum(steps.clipped * _CLIPPING_ERROR, 1.0)), calibration.scale
    )
    missing = _points(np.sqrt(power.max(keepdims=True)), calibration.scale) * lost / STEP
    errors = np.array([_RELATIVE_ERROR * value, masking, clipping, missing])
    return Rating(
        value,
        calibration.noise_variance + float(errors @ errors),
        source=SOURCE,
        envelope=envelope,
        envelope_rate=1 / STEP,
        calibration=calibration.values(),
    )


def no_rating(reason: str) -> Rating:
    return Rating(None, reason=reason, source=SOURCE)


def dead_steps(steps: Steps, calibration: Calibration) -> Booleans:
    """Where there is less sound than any live room makes."""
    dead = decibels(steps.bands[:, LOW] + steps.bands[:, CLAP_BAND]) < _DEAD_LEVEL
    if calibration.floor is not None:
        dead |= decibels(steps.power) < calibration.floor - _MUTED_DROP
    return dead


def is_steady(levels: Floats) -> bool:
    """Whether nothing rose above a constant hiss or hum, so that the microphone may be deaf.

    Args:
        levels: The clap band's level in dBFS at each step, leaving out the dead ones.
    """
    if not len(levels):
        return True
    # A recording of under a second has no steps to spare.
    ignored = _GLITCH_STEPS if len(levels) * STEP >= 1.0 else 0
    ordered = np.sort(levels)
    return bool(ordered[-1 - ignored] - ordered[ignored] < _STEADY_RANGE)


def live_levels(steps: Steps, calibration: Calibration) -> Floats:
    """The levels that `is_steady` takes."""
    return decibels(steps.bands[~dead_steps(steps, calibration), CLAP_BAND])


def hidden_points(noise: float, calibration: Calibration) -> float:
    """The rating that 3 s of noise could hide, given its power in the clap band."""
    return float(FULL_RATING * np.sqrt(_MASKED * noise) / 10 ** (calibration.scale / 20))


def _points(amplitudes: Floats, scale: float) -> float:
    """The rating of these amplitudes, one for each step, where `scale` is in dBFS."""
    return float(FULL_RATING * amplitudes.sum() * STEP / (10 ** (scale / 20) * FULL_SECONDS))
