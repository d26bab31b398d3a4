"""A short piece of our own, synthesised from its score: a gentle opening, a dance and a storm."""

import functools
import wave
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from pref_learning.common.arrays import Floats, Samples

TITLE = "Pip's Dance"
RATE = 22_050
TEMPO = 112
"""Beats a minute, four to the bar."""
FIRST_BEAT = 1.0
"""In seconds. The silence before it lets a robot reach its first pose."""

_BEAT = 60 / TEMPO
_RING = 1.5
_PITCHES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_CHORDS = {
    "C": "C3 E4 G4 C5",
    "F": "F2 F4 A4 C5",
    "G": "G2 D4 G4 B4",
    "Am": "A2 E4 A4 C5",
    "Dm": "D3 D4 F4 A4",
}
# Each bar is a style, a chord and the melody's eight quavers, where - holds the note before.
_SCORE = (
    ("gentle", "C", "E5 - G5 - C6 - G5 -"),
    ("gentle", "F", "A5 - F5 - C5 - F5 -"),
    ("gentle", "C", "E5 - G5 - E5 - C5 -"),
    ("gentle", "G", "D5 - G5 - B4 - D5 -"),
    ("dance", "C", "E5 G5 C6 - G5 E5 G5 -"),
    ("dance", "F", "A5 C6 A5 - F5 G5 A5 -"),
    ("dance", "C", "G5 E5 C5 - E5 G5 C6 -"),
    ("dance", "G", "B5 A5 G5 - D5 - G5 -"),
    ("storm", "Am", "A4 A4 C5 - A4 A4 E5 -"),
    ("storm", "Dm", "D5 D5 F5 - D5 D5 A5 -"),
    ("storm", "Am", "A5 - E5 - C5 E5 A4 -"),
    ("storm", "Am", "C5 B4 A4 - C5 - E5 -"),
    ("dance", "C", "E5 G5 C6 - G5 E5 G5 -"),
    ("dance", "F", "A5 C6 A5 - F5 G5 A5 -"),
    ("dance", "C", "G5 E5 C5 - E5 G5 C6 -"),
    ("dance", "G", "D6 - B5 - G5 A5 B5 -"),
)
# The harmonics' amplitudes, and the seconds in which the lowest falls to 1/e.
_INSTRUMENTS = {
    "bell": ((1.0, 0.2, 0.05), 0.45),
    "pluck": ((1.0, 0.5, 0.3, 0.2, 0.1), 0.25),
    "reed": ((1.0, 0.6, 0.5, 0.4, 0.3, 0.25, 0.2, 0.15), 0.5),
    "bass": ((1.0, 0.5, 0.2, 0.1), 0.35),
}

_Sounds = Iterator[tuple[float, Floats]]
"""Each sound, after the beat of its bar that it starts on."""


def write_tune(path: str | Path) -> None:
    """Write the piece as a 16-bit mono WAV file."""
    with Path(path).open("wb") as stream, wave.open(stream, "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(np.rint(tune_samples() * 32767).astype(np.int16).tobytes())


def tune_samples() -> Samples:
    mix = np.zeros(round((FIRST_BEAT + 4 * len(_SCORE) * _BEAT + _RING) * RATE))
    for bar, sounds in enumerate([*(_bar(*row) for row in _SCORE), _last_chord()]):
        for beat, sound in sounds:
            place = mix[round((FIRST_BEAT + (4 * bar + beat) * _BEAT) * RATE) :][: len(sound)]
            place += sound[: len(place)]
    _note.cache_clear()
    return np.asarray(0.8 * mix / np.abs(mix).max(), np.float32)


def _bar(style: str, chord: str, melody: str) -> _Sounds:
    root, *triad = _CHORDS[chord].split()
    lead, volume = {"gentle": ("bell", 0.3), "dance": ("pluck", 0.5), "storm": ("reed", 0.35)}[
        style
    ]
    quavers = melody.split()
    for place, name in enumerate(quavers):
        if name != "-":
            is_held = quavers[place + 1 : place + 2] == ["-"]
            yield place / 2, volume * _note(lead, name, 1.0 if is_held else 0.5)
    if style == "gentle":
        yield 0, 0.25 * _note("bass", root, 4.0)
        for beat, name in enumerate([*triad, triad[1]]):
            yield beat, 0.15 * _note("bell", name, 2.0)
    else:
        yield from _band(root, triad, is_storm=style == "storm")


def _band(root: str, triad: list[str], is_storm: bool) -> _Sounds:
    for beat in range(4):
        yield beat, (0.4 if beat else 0.55) * _note("bass", root, 0.9)
        yield beat, _snare() * 0.3 if beat % 2 else _kick() * (0.6 if beat else 0.8)
        yield beat + 0.5, 0.06 * _hat()
        for name in triad:
            yield beat, 0.13 * _note("reed" if is_storm else "pluck", name, 0.6)
        if is_storm:
            yield beat + 0.5, 0.2 * _note("reed", root, 0.4)


def _last_chord() -> _Sounds:
    yield 0, 0.8 * _kick()
    yield 0, 0.5 * _note("bass", "C3", 2.5)
    for name in ("E4", "G4", "C5", "C6"):
        yield 0, 0.25 * _note("bell", name, 2.5)


@functools.cache
def _note(instrument: str, name: str, beats: float) -> Floats:
    harmonics, decay = _INSTRUMENTS[instrument]
    frequency = 440 * 2 ** ((_PITCHES[name[:-1]] - 9) / 12 + int(name[-1]) - 4)
    times = _times(beats * _BEAT + 0.05)
    orders = np.arange(1, len(harmonics) + 1)[:, None]
    # As on a string, the higher harmonics die sooner.
    partials = np.sin(2 * np.pi * frequency * orders * times) * np.exp(-times * orders**0.5 / decay)
    return _faded(np.dot(harmonics, partials) / np.linalg.norm(harmonics))


@functools.cache
def _kick() -> Floats:
    times = _times(0.25)
    cycles = 50 * times + 2.5 * (1 - np.exp(-times / 0.03))
    return _faded(np.sin(2 * np.pi * cycles) * np.exp(-times / 0.08))


@functools.cache
def _snare() -> Floats:
    times = _times(0.2)
    return _faded((_noise(times) + np.sin(2 * np.pi * 196 * times)) * np.exp(-times / 0.04))


@functools.cache
def _hat() -> Floats:
    times = _times(0.1)
    return _faded(np.diff(_noise(times), prepend=0) * np.exp(-times / 0.02))


def _noise(times: Floats) -> Floats:
    # A bit generator's stream, unlike a distribution's, is the same in every version of NumPy.
    return np.asarray(np.random.PCG64(0).random_raw(len(times)) / 2.0**63 - 1, np.float64)


def _times(seconds: float) -> Floats:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def _faded(sound: Floats) -> Floats:
    """Without a click at either end."""
    times = np.arange(len(sound)) / RATE
    faded: Floats = sound * np.minimum(1, np.minimum(times / 0.003, times[::-1] / 0.05))
    return faded
