"""Telling applause from other sounds, with a rule-based classifier of soft (fuzzy) thresholds.

A clap is a sudden, toneless burst, made by a pocket of air too small to give much below 500 Hz, and
it comes again and again. Each of those facts is one soft test, and the probability of applause is
their product. None of the tests depends on the gain.
"""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from pref_learning.audience.applause.features import BROAD, CLAP_BAND, LOW, TINY, Steps, decibels
from pref_learning.common.arrays import Booleans, Floats

REACH = 7
"""How many steps on each side of a step are heard along with it."""

_REPEATS = 3
"""How often a level must be reached among a step's neighbours to count as recurring."""
_FAINTEST = 1e-10
"""-100 dBFS. Anything fainter is rounding error, whatever its shape."""

_STRETCH = 10
"""Steps. Longer than any syllable or hiss."""
_GAPS = 5
"""How many of a stretch's quietest steps are taken for the gaps between syllables."""
_DEEPEST_GAP = 6.0
"""dB by which the quietest step of applause lies under the middle one."""
_FAINTEST_GAP = 13.0
"""dB under the stretch's mean. What is fainter may be the loudspeaker's hiss."""
_MOST_PEAKINESS = 0.62
"""Gaps with more than this hold a voice's harmonics."""
_MOST_RINGING = 0.1
"""Gaps with more than this hold a voice's echo."""
_CLAPS_IN_CHEERS = 0.07
"""Crackle that shows claps among cheers. A voice whose echo fills its gaps has far less."""
_CHEERING_STRETCHES = 4
"""A voice can crackle like that too, but not in so many stretches in a row."""
_STEEPEST = 12.0
"""dB by which applause falls across the clap band. A voice's echo falls by more."""

_SHAPE_PERCENTILE = 30
"""Of each band under a voice. So low a level is the applause's own, and gives its spectrum."""
_GAP_PERCENTILE, _MOST_ABOVE_GAPS = 40, 2.0
"""A step under a voice counts for at most twice the power of the gaps around it."""
_ABOVE_FLOOR = 2.0
"""How many times the room's power a gap must hold."""
_MOST_ABOVE_USUAL = 4.0
"""How many times the recurring power one step may count for."""
_LIKE_APPLAUSE = 0.3
"""The probability from which a moment is too like applause to be taken for the room."""
_COUNTED_IN_FULL = 0.6
"""The probability from which all of a sound counts as applause."""
_FLOOR_ERROR = 0.03
"""The share of a band's power that is uncertain once the floor has been taken away."""
_MOST_BRIGHTNESS = 20.0
"""dB. Beyond this one of the two bands is empty, and the ratio means nothing."""
_FLOOR_WANDER, _CLEARLY_AUDIBLE = 1.0, 3.0
"""dB above the floor at which a sound begins to count, and counts in full."""
_SMOOTH_CRACKLE = 0.03
"""The crackle of a dense crowd. At ten times this, every clap stands out."""
_SUDDEN_BRIGHTNESS, _SUDDEN_SLOPE = 12.0, 6.0
"""dB by which the tests of the spectrum are eased when every clap stands out."""
_COVERED_CERTAINTY = 0.7
"""The highest probability for claps that are covered by cheers."""


@dataclass(frozen=True)
class SoftThreshold:
    """A logistic function that rises from 0 to 1 through `middle`, or falls if `width` is negative.

    Both are in the units of the value that is tested.
    """

    middle: float
    width: float

    def __call__(self, value: Floats | float) -> Floats:
        return np.asarray(0.5 + 0.5 * np.tanh((value - self.middle) / (2 * self.width)))


# Any applause. Brightness and slope are in dB, and `Steps` gives the scales of the other features.
_LASTING = SoftThreshold(1.6, 0.2)  # In steps. One bang and its echo are over sooner.
_NO_THUD = SoftThreshold(21.0, -2.0)  # Wood and feet give almost nothing at 3 kHz.
_NO_KNOCK = SoftThreshold(-7.0, 2.0)  # A step that is mostly bass is a knock, even among claps.
# Plain clapping, which is toneless, has little bass, and falls toward the treble unlike rain.
_NOT_PEAKY = SoftThreshold(0.63, -0.025)
_NOT_RINGING = SoftThreshold(0.2, -0.04)
_BRIGHT = SoftThreshold(7.0, 1.7)
_NO_HISS = SoftThreshold(2.0, 1.0)
# Clapping that is covered by cheers may have tones, so it must crackle and be brighter.
_COVERED_CRACKLE = SoftThreshold(0.11, 0.02)
_COVERED_BRIGHTNESS = SoftThreshold(9.0, 1.5)
_COVERED_RINGING = SoftThreshold(0.33, -0.04)
_COVERED_SLOPE = SoftThreshold(0.0, 1.5)
# Laughter and cheering.
_VOICED = SoftThreshold(0.6, 0.02)
_NO_PURE_TONE = SoftThreshold(1.3, -0.1)
_RAISED = SoftThreshold(0.0, 1.5)
_WAVERING = SoftThreshold(0.45, -0.04)


@dataclass(frozen=True)
class Detection:
    """The applause that was found, with one value for each step."""

    probability: Floats
    """How much the sound around this step is like applause, from 0 to 1."""
    power: Floats
    """The applause's own power in the clap band."""
    excess: Floats
    """The power above the floor in the clap band, whatever made it."""
    weight: Floats
    """How much this step says about the whole: the amplitude above the floor that recurs."""

    def __getitem__(self, stretch: slice) -> "Detection":
        return Detection(*(values[stretch] for values in vars(self).values()))

    @property
    def overall(self) -> float:
        """The probability for all the steps together."""
        return float(self.probability @ self.weight / (self.weight.sum() + TINY))


@dataclass(frozen=True)
class _Timbre:
    """What a stretch of sound is like, once the room is taken away."""

    brightness: Floats
    """dB by which the clap band's toneless power exceeds the low band."""
    slope: Floats
    """dB by which the clap band's lower half exceeds its top quarter, per Hz."""
    peakiness: Floats
    ringing: Floats
    crackle: Floats


class _Neighbourhood:
    """The steps around each step. Louder ones count for more, up to the amplitude that recurs."""

    def __init__(self, amplitude: Floats) -> None:
        offsets = np.arange(-REACH, REACH + 1)
        neighbours = np.arange(len(amplitude))[:, None] + offsets
        inside = (neighbours >= 0) & (neighbours < len(amplitude))
        self._neighbours = np.where(inside, neighbours, 0)
        amplitudes = amplitude[self._neighbours] * inside
        self.usual: Floats = np.sort(amplitudes)[:, -_REPEATS]
        weights = np.minimum(amplitudes, self.usual[:, None]) ** 2 + TINY**2 * inside
        self._weights = weights / weights.sum(axis=1, keepdims=True)
        variance = self._weights @ offsets**2 - (self._weights @ offsets) ** 2
        self.spread: Floats = np.sqrt(np.maximum(variance, 0.0))
        """The standard deviation, in steps, of when the sound comes."""

    def mean_timbre(self, own: _Timbre) -> _Timbre:
        """The weighted mean timbre around each step, given each step's own."""
        columns = np.array(list(vars(own).values()))[:, self._neighbours]
        return _Timbre(*np.sum(columns * self._weights, axis=2))


def detect(steps: Steps, floor: Floats, count_laughter: bool = False) -> Detection:
    """Find how much of each step is applause.

    Args:
        floor: The room's own power in each band: one row, or one for each step.
        count_laughter: Whether laughter and cheers count as applause.
    """
    above = np.maximum(steps.bands - floor, 0.0)
    broad = above[:, BROAD].sum(axis=1)
    audible = _audible(steps.bands[:, BROAD].sum(axis=1), floor[..., BROAD].sum(axis=-1))
    own = _timbre(steps, above)
    amplitude = np.sqrt(above[:, CLAP_BAND]) * audible
    context = _Neighbourhood(amplitude)
    around = context.mean_timbre(own)
    lasting = _LASTING(context.spread)
    probability = _clapping_probability(around) * lasting
    # A bang among claps can count for no more than the sound around it.
    ceiling = _MOST_ABOVE_USUAL * context.usual**2
    no_knock = _NO_THUD(own.slope) * _NO_KNOCK(own.brightness)
    power = np.minimum(broad, ceiling) * (_counted_share(probability) * no_knock * audible) ** 2
    if count_laughter:
        voices = _cheering_probability(around) * lasting
        loudness = np.minimum(above[:, CLAP_BAND], ceiling)
        power = np.maximum(power, loudness * (_counted_share(voices) * audible) ** 2)
        probability = np.maximum(probability, voices)
    return Detection(probability, power, above[:, CLAP_BAND], np.minimum(amplitude, context.usual))


def sounds_like_applause(steps: Steps) -> bool:
    """Judge a moment by its timbre alone, with no floor and however short it is."""
    context = _Neighbourhood(np.sqrt(steps.bands[:, CLAP_BAND]))
    return bool(
        _clapping_probability(context.mean_timbre(_timbre(steps, steps.bands))).mean()
        > _LIKE_APPLAUSE
    )


def _clapping_probability(sound: _Timbre) -> Floats:
    """How much a sound is like clapping, from 0 to 1: either plain, or covered by cheers."""
    toneless = _NOT_PEAKY(sound.peakiness) * _NOT_RINGING(sound.ringing)
    # A dense crowd merges into steady noise, which only its spectrum sets apart from rain or a
    # fan. The more that single claps stand out, the more bass and treble may come with them.
    sudden = np.clip(np.log10(sound.crackle / _SMOOTH_CRACKLE + TINY), 0.0, 1.0)
    bright = _BRIGHT(sound.brightness + _SUDDEN_BRIGHTNESS * sudden)
    shaped = bright * _NO_HISS(sound.slope + _SUDDEN_SLOPE * sudden)
    # Cheers may cover claps with tones. Unlike talk and drumming, they bring no bass.
    covered = _COVERED_CRACKLE(sound.crackle) * _COVERED_BRIGHTNESS(sound.brightness)
    covered *= _COVERED_RINGING(sound.ringing) * _COVERED_SLOPE(sound.slope)
    return np.maximum(toneless * shaped, _COVERED_CERTAINTY * covered) * _NO_THUD(sound.slope)


def _cheering_probability(sound: _Timbre) -> Floats:
    """How much a sound is like laughter or cheering, from 0 to 1.

    Those are higher and more open than talk, and waver more than notes of music.
    """
    voiced = _VOICED(sound.peakiness) * _NO_PURE_TONE(sound.peakiness)
    return voiced * _RAISED(sound.brightness) * _WAVERING(sound.ringing)


def _timbre(steps: Steps, above: Floats) -> _Timbre:
    """Each step's timbre, given its band powers `above` the floor."""
    parts = (above + _FLOOR_ERROR * steps.bands + TINY).T
    broad = parts[BROAD]
    return _Timbre(
        brightness=np.clip(
            decibels(broad.sum(axis=0) / parts[LOW]), -_MOST_BRIGHTNESS, _MOST_BRIGHTNESS
        ),
        slope=decibels(broad[:2].mean(axis=0) / broad[3]),
        peakiness=steps.peakiness,
        ringing=steps.ringing,
        crackle=steps.crackle,
    )


def _audible(power: Floats, floor: Floats) -> Floats:
    """How clearly each power stands above its floor, from 0 to 1."""
    return ramp(decibels(power) - decibels(floor + _FAINTEST), _FLOOR_WANDER, _CLEARLY_AUDIBLE)


def _counted_share(probability: Floats) -> Floats:
    """The share of a sound's amplitude that counts: all of it, once applause is likely."""
    return np.asarray(np.sin(np.pi / 2 * np.minimum(probability / _COUNTED_IN_FULL, 1.0)) ** 2)


def ramp(value: Floats | float, low: float, high: float) -> Floats:
    """0 up to `low`, 1 from `high`, and a straight line between them."""
    return np.asarray(np.clip((value - low) / (high - low), 0.0, 1.0))


def applause_under_voice(steps: Steps, floor: Floats) -> Floats:
    """The power at each step of any applause beneath the robot's voice, which `detect` misses.

    Speech comes in syllables, and its gaps are empty or ring with its tones. Applause fills them
    with toneless sound. So each stretch is judged by its quietest steps, as in noise estimation by
    minimum statistics.

    Args:
        floor: The room's own power in each band.
    """
    above = np.maximum(steps.bands - floor, 0.0)[:, BROAD] + TINY
    filled = _steps_with_filled_gaps(steps, above, floor[BROAD])
    if not filled.any():
        return np.zeros(len(steps))
    shape = np.percentile(above[filled], _SHAPE_PERCENTILE, axis=0)
    # The voice adds least to one of the bands, which then speaks for them all.
    power = np.min(above / shape, axis=1) * shape.sum()
    around = sliding_window_view(np.pad(power, _STRETCH // 2, "reflect"), _STRETCH + 1)
    return np.asarray(
        np.minimum(power, _MOST_ABOVE_GAPS * np.percentile(around, _GAP_PERCENTILE, axis=1))
        * filled
    )


def _steps_with_filled_gaps(steps: Steps, above: Floats, floor: Floats) -> Booleans:
    """Which steps lie in a stretch whose gaps between syllables hold applause.

    Args:
        above: Each step's toneless power above the floor, in the four parts of the clap band.
        floor: The floor in those four parts.
    """
    if len(steps) < _STRETCH:
        return np.zeros(len(steps), bool)
    stretches = sliding_window_view(np.arange(len(steps)), _STRETCH)
    treble = above[:, 1:].sum(axis=1)
    by_level = np.take_along_axis(stretches, treble[stretches].argsort(axis=1), axis=1)
    gaps, quietest = by_level[:, :_GAPS], treble[by_level[:, 0]]
    spectrum = above[gaps].mean(axis=1)
    is_full = (
        (quietest > _ABOVE_FLOOR * floor[1:].sum())
        & (decibels(treble[gaps[:, -1]] / quietest) < _DEEPEST_GAP)
        & (decibels(treble[stretches].mean(axis=1) / quietest) < _FAINTEST_GAP)
        & (decibels(spectrum[:, 0] / spectrum[:, 3]) < _STEEPEST)
    )
    toneless = is_full & (steps.peakiness[gaps].mean(axis=1) < _MOST_PEAKINESS)
    toneless &= steps.ringing[gaps].mean(axis=1) < _MOST_RINGING
    crackling = is_full & (np.median(steps.crackle[stretches], axis=1) > _CLAPS_IN_CHEERS)
    in_a_row = np.ones(_CHEERING_STRETCHES)
    lasting = np.convolve(np.convolve(toneless | crackling, in_a_row) == len(in_a_row), in_a_row)
    holds_applause = toneless | (lasting[len(in_a_row) - 1 :][: len(stretches)] > 0)
    return np.asarray(np.convolve(holds_applause, np.ones(_STRETCH)) > 0)
