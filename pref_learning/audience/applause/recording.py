"""Rating a whole recording as one response."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from pref_learning.audience.applause.calibration import Calibration, load_calibration
from pref_learning.audience.applause.detection import detect
from pref_learning.audience.applause.features import RATES, STEP, StepCutter, Steps
from pref_learning.audience.applause.noise_floor import recording_floor
from pref_learning.audience.applause.scoring import (
    dead_steps,
    is_steady,
    live_levels,
    no_rating,
    score,
)
from pref_learning.audio.microphone import Channels
from pref_learning.common.arrays import Samples
from pref_learning.common.rating import Rating
from pref_learning.errors import InputError

_SHORTEST = 3
"""Steps."""
_LIKELY_APPLAUSE = 0.5
"""A dense crowd is as steady as hiss. From this probability on, it is taken for a crowd."""


@dataclass(frozen=True)
class Verdict:
    """What a recording was found to hold."""

    applause: float
    """How much the recording's sound is like applause, from 0 to 1, however loud it is."""
    rating: Rating


def rate_recording(
    path: str | Path,
    calibration: Calibration | str | Path | None = None,
    count_laughter: bool = False,
    channels: str = "",
) -> Verdict:
    """Rate a sound file's applause as one response.

    Args:
        calibration: A file written by `pref-learning calibrate`, which makes big applause 100.
        count_laughter: Whether laughter and cheers count as applause.
        channels: Those to listen to, counted from 1, such as "2-5". Empty: all that are in use.
    """
    if isinstance(calibration, str | Path):
        calibration = load_calibration(calibration) if calibration else None
    return rate_steps(measure_file(Path(path), channels), calibration, count_laughter)


def measure_file(path: Path, channels: str = "") -> Steps:
    """Measure a sound file's steps, in the chosen `channels` or else in all that are in use."""
    from pref_learning.audio.audio_file import audio_info, read_blocks

    chosen = Channels(channels)
    if (rate := audio_info(path).rate) < RATES[0]:
        raise InputError(f"{path}: its sample rate is {rate} Hz; applause needs {RATES[0]} or more")
    return measure_blocks((chosen.of(block), rate) for block, _ in read_blocks(path, mono=False))


def measure_blocks(blocks: Iterable[tuple[Samples, int]]) -> Steps:
    """Measure successive (samples, rate) blocks of one recording."""
    cutter, parts = None, [Steps.none()]
    for samples, rate in blocks:
        cutter = cutter or StepCutter(rate)
        parts.append(cutter.feed(np.asarray(samples, dtype=np.float32)))
    return Steps.joined(*parts)


def rate_steps(
    steps: Steps, calibration: Calibration | None = None, count_laughter: bool = False
) -> Verdict:
    """Rate a recording's steps. It needs no quiet before or after its applause."""
    calibration = calibration or Calibration()
    if len(steps) < _SHORTEST:
        return Verdict(
            0.0, no_rating(f"the recording is under {(_SHORTEST + 1) * STEP:.1f} s long")
        )
    if dead_steps(steps, calibration).all():
        return Verdict(0.0, no_rating("the recording is silent: was the microphone muted?"))
    detection = detect(steps, recording_floor(steps), count_laughter)
    if detection.overall < _LIKELY_APPLAUSE and is_steady(live_levels(steps, calibration)):
        reason = "the recording holds only a steady hiss or hum: was the microphone working?"
        return Verdict(detection.overall, no_rating(reason))
    return Verdict(detection.overall, score(steps, detection, calibration))
