"""Synthetic music whose beats, bars and keys are known."""

import numpy as np

RATE = 22_050
MAJOR = ((0, 4, 7), (5, 9, 12), (0, 4, 7), (7, 11, 14))
MINOR = ((0, 3, 7), (5, 8, 12), (0, 3, 7), (7, 10, 14))


def steady(tempo, seconds, first=0.5):
    return np.arange(first, seconds - 0.1, 60 / tempo)


def tone(frequency, decay, rate=RATE, harmonics=1):
    times = np.arange(round(5 * decay * rate)) / rate
    orders = np.arange(1, harmonics + 1)[:, None]
    wave = (np.sin(2 * np.pi * frequency * orders * times) / orders).sum(axis=0)
    return wave * np.exp(-times / decay)


def burst(decay, rate=RATE):
    times = np.arange(round(5 * decay * rate)) / rate
    return np.random.default_rng(0).uniform(-1, 1, len(times)) * np.exp(-times / decay)


def mixed(sounds, seconds, rate=RATE):
    """Add up (time, samples) pairs."""
    mix = np.zeros(round(seconds * rate))
    for time, sound in sounds:
        place = mix[round(time * rate) :][: len(sound)]
        place += sound[: len(place)]
    return (0.7 * mix / np.abs(mix).max()).astype(np.float32)


def clicks(beats, seconds, rate=RATE, metre=1):
    """A metronome. With a metre, each bar's first click is louder."""
    click = tone(1000, 0.01, rate)
    sounds = ((beat, click * (0.5 if index % metre else 1)) for index, beat in enumerate(beats))
    return mixed(sounds, seconds, rate)


def band(beats, seconds, rate=RATE, metre=4, pickup=0, chords=MAJOR):
    """Kick, snare, off-beat hi-hat, and a chord that changes with each bar."""
    kick, snare = tone(60, 0.06, rate, harmonics=2), 0.6 * burst(0.04, rate)
    hat = 0.08 * np.diff(burst(0.015, rate))
    strums = [
        sum(0.15 * tone(261.63 * 2 ** (note / 12), 0.15, rate, harmonics=4) for note in chord)
        for chord in chords
    ]
    sounds = [(time, hat) for time in (beats[1:] + beats[:-1]) / 2]
    for index, beat in enumerate(beats):
        bar, place = divmod(index - pickup, metre)
        is_kick = place == 0 or (place == 2 and metre == 4)
        sounds += [(beat, kick if is_kick else snare), (beat, strums[bar % len(strums)])]
    return mixed(sounds, seconds, rate)


def drone(seconds, rate=RATE):
    times = np.arange(round(seconds * rate)) / rate
    return sum(0.2 * np.sin(2 * np.pi * pitch * times) for pitch in (220, 277.18, 329.63))


def noise(seconds, seed=0, rate=RATE):
    return np.random.default_rng(seed).normal(0, 0.1, round(seconds * rate))
