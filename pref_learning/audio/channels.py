"""Choosing among the channels of a microphone array."""

import re

import numpy as np

from pref_learning.audio.devices import SERVER_NAMES
from pref_learning.common.arrays import Samples
from pref_learning.errors import InputError

_RANGE = re.compile(r"([1-9]\d{0,2})(?:-([1-9]\d{0,2}))?")


class Channels:
    """Channels counted from 1, as in "1", "2-5" or "1,3". Empty: all of them."""

    def __init__(self, text: str = "") -> None:
        self._indices: list[int] = []
        for part in re.sub(r"\s*-\s*", "-", text).replace(",", " ").split():
            match = _RANGE.fullmatch(part)
            indices = match and range(int(match[1]) - 1, int(match[2] or match[1]))
            if not indices:
                raise InputError(
                    f"microphone_channels is {text!r:.40}; count from 1, as in 1, 2-5 or 1,3"
                )
            self._indices += indices

    def of(self, samples: Samples) -> Samples:
        """The chosen columns of (frames, channels)."""
        if not self._indices:
            return samples
        self.check(samples.shape[1])
        return np.take(samples, self._indices, axis=1)

    def check(self, count: int) -> None:
        """Raise InputError if sound with so many channels lacks a chosen one."""
        if self.needed > count:
            raise InputError(
                f"microphone_channels names channel {self.needed}, but the sound has only {count}"
            )

    @property
    def needed(self) -> int:
        """The highest channel that is chosen, or 0."""
        return max(self._indices, default=-1) + 1


def array_advice(count: int) -> str:
    """What to tell someone who listens to all of so many channels, if anything."""
    if count <= 2:
        return ""
    return (
        f"The microphone has {count} channels. If it is an array, one may carry the robot's own "
        "sound, and another be processed for speech, which spoils ratings. Choose the raw ones "
        "with --microphone-channels: on a six-channel ReSpeaker, 2-5."
    )


def device_advice(name: str, count: int, chosen: str) -> str:
    """The same for a device. A sound server matches channels by loudspeaker, not by number."""
    if not chosen:
        return array_advice(count)
    if name in SERVER_NAMES and count > 2:
        return (
            "A sound server may put an array's channels in another order, so that the robot's own "
            "sound is among those chosen. Name the array itself with --microphone."
        )
    return ""
