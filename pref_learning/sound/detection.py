"""Telling applause from other sounds.

A clap is a sudden, toneless burst, made by a pocket of air too small to give much below
500 Hz, and it comes again and again. Each of those facts is one soft test, none depends on the
gain, and a sound must pass them all.
"""

from dataclasses import dataclass

import numpy as np

from pref_learning.arrays import Floats
from pref_learning.sound.features import BROAD, CLAP_BAND, LOW, TINY, Steps, decibels

REACH = 7
"""How many steps on each side of a step are heard along with it."""

_REPEATS = 3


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


def detect(steps: Steps, floor: Floats, count_laughter: bool = False) -> Detection:
    """Find the applause in `steps`, above a floor given as band powers, or one row per step."""
    above = np.maximum(steps.bands - floor, 0.0)
    broad = above[:, BROAD].sum(axis=1)
    audible = _audible(steps.bands[:, BROAD].sum(axis=1), floor[..., BROAD].sum(axis=-1))
    own = _character(steps, above)
    amplitude = np.sqrt(above[:, CLAP_BAND]) * audible
    around, usual = _in_context(own, amplitude)
    probability = _clapping(around)
    # A bang that is not repeated can count for no more than the sound around it.
    ceiling = 4 * usual**2
    power = np.minimum(broad, ceiling) * (_counted(probability) * _no_thud(own) * audible) ** 2
    if count_laughter:
        voices = _raised_voices(around, own)
        loudness = np.minimum(above[:, CLAP_BAND], ceiling)
        power = np.maximum(power, loudness * (_counted(voices) * audible) ** 2)
        probability = np.maximum(probability, voices)
    return Detection(probability, power, above[:, CLAP_BAND], np.minimum(amplitude, usual))


def _clapping(sound: _Character) -> Floats:
    sudden = _soft(np.log10(sound.crackle + 1e-3), np.log10(0.06), 0.15)
    toneless = _soft(sound.peakiness, 0.68, -0.035) * _soft(sound.ringing, 0.22, -0.04)
    # Cupped hands and chatter both add bass. Single claps can be told in spite of it; a dense
    # crowd merges into steady noise, and only its spectrum sets it apart from rain or a fan.
    claps = sudden * _soft(sound.brightness, -3.0, 2.0) * _soft(sound.slope, -3.0, 1.5)
    crowd = _soft(sound.brightness, 7.0, 2.0) * _soft(sound.slope, 2.0, 1.0)
    return toneless * _no_thud(sound) * (1 - (1 - claps) * (1 - crowd))


def _no_thud(sound: _Character) -> Floats:
    """Wood and feet give almost nothing at 3 kHz."""
    return _soft(sound.slope, 21.0, -2.0)


def _raised_voices(around: _Character, own: _Character) -> Floats:
    """Laughs and cheers are higher and more open than talk, and waver more than notes."""
    voiced = _soft(around.peakiness, 0.62, 0.03) * _soft(around.peakiness, 1.7, -0.15)
    return voiced * _soft(around.brightness, -2.0, 1.5) * _soft(around.ringing, 0.55, -0.04)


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


def _in_context(own: _Character, amplitude: Floats) -> tuple[_Character, Floats]:
    """Each step's surroundings, weighted by amplitude, and the amplitude that recurs there."""
    neighbours = np.arange(len(amplitude))[:, None] + np.arange(-REACH, REACH + 1)
    inside = (neighbours >= 0) & (neighbours < len(amplitude))
    neighbours = np.where(inside, neighbours, 0)
    amplitudes = amplitude[neighbours] * inside
    usual = np.sort(amplitudes)[:, -_REPEATS]
    weights = np.minimum(amplitudes, usual[:, None]) ** 2 + TINY**2 * inside
    weights /= weights.sum(axis=1, keepdims=True)
    means = (np.sum(values[neighbours] * weights, axis=1) for values in vars(own).values())
    return _Character(*means), usual


def _audible(power: Floats, floor: Floats) -> Floats:
    """0 up to 1 dB above the floor, which it wanders by, and 1 from 3 dB."""
    return np.clip((decibels(power) - decibels(floor) - 1.0) / 2.0, 0.0, 1.0)


def _counted(probability: Floats) -> Floats:
    """The share of a sound's amplitude that counts: all of it, once applause is likely."""
    return np.asarray(np.sin(np.pi / 2 * np.minimum(probability / 0.6, 1.0)) ** 2)


def _soft(value: Floats, middle: float, width: float) -> Floats:
    """A logistic step up through `middle`, or down if `width` is negative."""
    return np.asarray(0.5 + 0.5 * np.tanh((value - middle) / (2 * width)))
