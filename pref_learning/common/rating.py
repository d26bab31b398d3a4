"""How a performance ended, and what its audience made of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

Outcome = Literal["completed", "stopped", "failed"]


@dataclass(frozen=True)
class Rating:
    """The audience's response to one performance, or the reason why there is none."""

    value: float | None
    variance: float | None = None
    reason: str = ""
    source: str = ""
    envelope: tuple[float, ...] = ()
    """The applause's level through the window, in dBFS."""
    envelope_rate: float = 0.0
    """Envelope values per second."""
    calibration: Mapping[str, float] = field(default_factory=dict)
    """With the envelope, all that it takes to score the window again."""
