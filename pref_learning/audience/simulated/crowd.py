"""A crowd with hidden tastes, which tires of what it has seen."""

import hashlib
from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import fmean

import numpy as np

from pref_learning.audience.simulated.applause import RATE, applause_sound, room_sound
from pref_learning.common.arrays import Samples
from pref_learning.learning import Pair

FULL_VALUE = 100.0
NOISE = 10.0
"""The deviation of a rating, in units of value, as in the MAK paper."""
DEGRADATION = 0.995
"""The share of its value that a pair keeps at each viewing."""


def hidden_value(seed: int, pair: Pair) -> float:
    """Uniform on 0 to 100 as in the paper, and the same whatever else the library holds."""
    digest = hashlib.sha256(f"{seed}\0{pair.label}\0{pair.motion}".encode()).digest()
    return FULL_VALUE * int.from_bytes(digest[:6], "big") / 2**48


def score(seed: int, slots: Mapping[tuple[Pair, ...], int], favourites: Sequence[Pair]) -> float:
    """The share of the gap between random and best gestures that the favourites close.

    `slots` counts the cues that each slot serves. Worse than random is 0; no choice at all is 1.
    """
    gained = gap = 0.0
    for (slot, cues), favourite in zip(slots.items(), favourites, strict=True):
        values = [hidden_value(seed, pair) for pair in slot]
        gained += cues * (hidden_value(seed, favourite) - fmean(values))
        gap += cues * (max(values) - fmean(values))
    return max(gained / gap, 0.0) if gap else 1.0


class Crowd:
    """One audience. Its taste comes from the seed, and its boredom is its own."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._viewings: Counter[Pair] = Counter()

    def enthusiasm(
        self, sequence: Sequence[Pair], most_slots: int, rng: np.random.Generator
    ) -> float:
        """The noisy sum of the values, as a share of what the fullest passage could earn."""
        total = rng.normal(0.0, NOISE)
        for pair in sequence:
            total += hidden_value(self._seed, pair) * DEGRADATION ** self._viewings[pair]
            self._viewings[pair] += 1
        return min(max(total / (FULL_VALUE * max(most_slots, len(sequence), 1)), 0.0), 1.0)


class CrowdResponse:
    """The sound of one response. It is the same however it is cut into pieces."""

    def __init__(self, enthusiasm: float, rng: np.random.Generator) -> None:
        self.room_before = room_sound(2.0, rng)
        self._sound = applause_sound(enthusiasm, rng)
        self._rng = rng
        self._given = 0

    def up_to(self, seconds: float) -> Samples:
        """What has not been given yet of the applause, and of the quiet room that follows it."""
        start, self._given = self._given, max(self._given, round(seconds * RATE))
        while len(self._sound) < self._given:
            self._sound = np.concatenate([self._sound, room_sound(1.0, self._rng)])
        return self._sound[start : self._given]
