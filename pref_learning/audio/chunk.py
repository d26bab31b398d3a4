"""A piece of a live stream of sound."""

from dataclasses import dataclass

from pref_learning.common.arrays import Samples


@dataclass(frozen=True)
class Chunk:
    """Some sound, as (frames, channels)."""

    samples: Samples
    rate: int
    stream: int
    """Changes each time that the device is reopened."""
    dropped: float = 0.0
    """Seconds of sound lost just before these samples."""

    @property
    def seconds(self) -> float:
        return len(self.samples) / self.rate
