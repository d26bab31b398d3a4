"""Telling applause from other sounds.

A clap is a sudden, toneless burst, made by a pocket of air too small to give much below
500 Hz, and it comes again and again. Each of those facts is one soft test, none depends on the
gain, and a sound must pass them all.
"""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from pref_learning.audience.applause.features import BROAD, CLAP_BAND, LOW, TINY, Steps, decibels
from pref_learning.common.arrays import Booleans, Floats

REACH = 7
"""How many steps on each side of a step are heard along with it."""

_REPEATS = 3
_FAINTEST = 1e-10
"""-100 dBFS. Anything fainter is rounding error, whatever its shape."""

_STRETCH = 10
"""Steps. Longer than any syllable or hiss."""
_GAPS = 5
_DEEPEST_GAP = 6.0
"""dB by which the quietest step of applause lies under the middle one."""
_FAINTEST_GAP = 13.0
"""dB under the stretch's mean. What is fainter may be the loudspeaker's hiss."""
_MOST_PEAKINESS = 0.62
_MOST_RINGING = 0.1
_CLAPS_IN_CHEERS = 0.07
"""Crackle that shows claps among cheers. A voice whose echo fills its gaps has far less."""
_CHEERING_STRETCHES = 4
"""A voice can crackle like that too, but not in so many stretches in a row."""
_STEEPEST = 12.0
"""dB by which applause falls across the clap band. A voice's echo falls by more."""


@dataclass(frozen=True)
class Detection:
    """One value per step."""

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
class _Character:
    """What a stretch of sound is like, once the room is taken away."""

    brightness: Floats
    """dB by which the clap band's toneless power exceeds the low band."""
    slope: Floats
    """dB by which the clap band's lower half exceeds its top quarter, per Hz."""
    peakiness: Floats
    ringing: Floats
    crackle: Floats


class _Context:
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

    def character(self, own: _Character) -> _Character:
        columns = np.array(list(vars(own).values()))[:, self._neighbours]
        return _Character(*np.sum(columns * self._weights, axis=2))


def detect(steps: Steps, floor: Floats, count_laughter: bool = False) -> Detection:
    """Find the applause in `steps`, above a floor given as band powers, or one row per step."""
    above = np.maximum(steps.bands - floor, 0.0)
    broad = above[:, BROAD].sum(axis=1)
    audible = _audible(steps.bands[:, BROAD].sum(axis=1), floor[..., BROAD].sum(axis=-1))
    own = _character(steps, above)
    amplitude = np.sqrt(above[:, CLAP_BAND]) * audible
    context = _Context(amplitude)
    around = context.character(own)
    # One bang and its echo is over in a third of a second.
    lasting = soft_step(context.spread, 1.6, 0.2)
    probability = _clapping(around) * lasting
    # A bang among claps can count for no more than the sound around it.
    ceiling = 4 * context.usual**2
    no_knock = _no_thud(own) * soft_step(own.brightness, -7.0, 2.0)
    power = np.minimum(broad, ceiling) * (_counted(probability) * no_knock * audible) ** 2
    if count_laughter:
        voices = _raised_voices(around) * lasting
        loudness = np.minimum(above[:, CLAP_BAND], ceiling)
        power = np.maximum(power, loudness * (_counted(voices) * audible) ** 2)
        probability = np.maximum(probability, voices)
    return Detection(probability, power, above[:, CLAP_BAND], np.minimum(amplitude, context.usual))


def sounds_like_applause(steps: Steps) -> bool:
    """Judge a moment by its character alone, with no floor and however short it is."""
    context = _Context(np.sqrt(steps.bands[:, CLAP_BAND]))
    return bool(_clapping(context.character(_character(steps, steps.bands))).mean() > 0.3)


def _clapping(sound: _Character) -> Floats:
    toneless = soft_step(sound.peakiness, 0.63, -0.025) * soft_step(sound.ringing, 0.2, -0.04)
    # A dense crowd merges into steady noise, which only its spectrum sets apart from rain or a
    # fan. The more that single claps stand out, the more bass and treble may come with them.
    sudden = np.clip(np.log10(sound.crackle / 0.03 + TINY), 0.0, 1.0)
    shaped = soft_step(sound.brightness + 12 * sudden, 7.0, 1.7) * soft_step(
        sound.slope + 6 * sudden, 2, 1
    )
    # Cheers may cover claps with tones. Unlike talk and drumming, they bring no bass.
    covered = soft_step(sound.crackle, 0.11, 0.02) * soft_step(sound.brightness, 9.0, 1.5)
    covered *= soft_step(sound.ringing, 0.33, -0.04) * soft_step(sound.slope, 0.0, 1.5)
    return np.maximum(toneless * shaped, 0.7 * covered) * _no_thud(sound)


def _no_thud(sound: _Character) -> Floats:
    """Wood and feet give almost nothing at 3 kHz."""
    return soft_step(sound.slope, 21.0, -2.0)


def _raised_voices(sound: _Character) -> Floats:
    """Laughs and cheers are higher and more open than talk, and waver more than notes."""
    voiced = soft_step(sound.peakiness, 0.6, 0.02) * soft_step(sound.peakiness, 1.3, -0.1)
    return voiced * soft_step(sound.brightness, 0.0, 1.5) * soft_step(sound.ringing, 0.45, -0.04)


def _character(steps: Steps, above: Floats) -> _Character:
    # Taking the floor away leaves errors of a few per cent of what was there.
    parts = (above + 0.03 * steps.bands + TINY).T
    broad = parts[BROAD]
    return _Character(
        brightness=np.clip(decibels(broad.sum(axis=0) / parts[LOW]), -20.0, 20.0),
        slope=decibels(broad[:2].mean(axis=0) / broad[3]),
        peakiness=steps.peakiness,
        ringing=steps.ringing,
        crackle=steps.crackle,
    )


def _audible(power: Floats, floor: Floats) -> Floats:
    """0 up to 1 dB above the floor, which it wanders by, and 1 from 3 dB."""
    return np.clip((decibels(power) - decibels(floor + _FAINTEST) - 1.0) / 2.0, 0.0, 1.0)


def _counted(probability: Floats) -> Floats:
    """The share of a sound's amplitude that counts: all of it, once applause is likely."""
    return np.asarray(np.sin(np.pi / 2 * np.minimum(probability / 0.6, 1.0)) ** 2)


def soft_step(value: Floats | float, middle: float, width: float) -> Floats:
    """A logistic step up through `middle`, or down if `width` is negative."""
    return np.asarray(0.5 + 0.5 * np.tanh((value - middle) / (2 * width)))


def applause_under_voice(steps: Steps, floor: Floats) -> Floats:
    """The applause's power at each step, above a floor of band powers."""
    above = np.maximum(steps.bands - floor, 0.0)[:, BROAD] + TINY
    filled = _filled(steps, above, floor[BROAD])
    if not filled.any():
        return np.zeros(len(steps))
    shape = np.percentile(above[filled], 30, axis=0)
    # The voice adds least to one of the bands, which then speaks for them all.
    power = np.min(above / shape, axis=1) * shape.sum()
    around = sliding_window_view(np.pad(power, _STRETCH // 2, "reflect"), _STRETCH + 1)
    return np.asarray(np.minimum(power, 2 * np.percentile(around, 40, axis=1)) * filled)


def _filled(steps: Steps, above: Floats, floor: Floats) -> Booleans:
    """The steps of every stretch whose gaps hold applause."""
    if len(steps) < _STRETCH:
        return np.zeros(len(steps), bool)
    stretches = sliding_window_view(np.arange(len(steps)), _STRETCH)
    treble = above[:, 1:].sum(axis=1)
    by_level = np.take_along_axis(stretches, treble[stretches].argsort(axis=1), axis=1)
    gaps, quietest = by_level[:, :_GAPS], treble[by_level[:, 0]]
    spectrum = above[gaps].mean(axis=1)
    is_full = (
        (quietest > 2 * floor[1:].sum())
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
