"""The microphone's level, judged on a moment of the quiet room."""

import time
from collections.abc import Iterable, Iterator

import numpy as np

from pref_learning.audience.applause.calibration import FLOOR_PERCENTILE, Calibration
from pref_learning.audience.applause.features import (
    CLAP_BAND,
    RATES,
    STEP,
    StepCutter,
    Steps,
    decibels,
)
from pref_learning.audience.applause.scoring import dead_steps, hidden_points
from pref_learning.audio.microphone import Channels, Microphone, array_advice, device_advice
from pref_learning.common.arrays import Samples
from pref_learning.doctor.finding import Finding, failure, ok, warning
from pref_learning.errors import InputError

SECONDS = 2.0
"""How long the room is listened to."""

_MOST_CLIPPED = 1e-3
"""The share of the samples that may be at full scale."""
_LOUDEST_ROOM = -20.0
"""In dBFS. Above this, applause has no room left before it clips."""
_MOST_HIDDEN = 15.0
"""Rating points that the room's noise may hide."""
_MOST_DRIFT = 10.0
"""dB by which the room may differ from its calibration."""
_CALIBRATE = "`pref-learning calibrate`"

_MOST_DEAD = 0.5
"""The share of the steps that may be dead silent."""


class RoomLevel:
    """The sound heard so far, from a device or from the audio topic."""

    def __init__(self, channels: str = "") -> None:
        self.advice = ""
        """What to do about an array whose channels have not been chosen."""
        self._channels = Channels(channels)
        self.steps = Steps.none()
        self._cutter: StepCutter | None = None

    @property
    def is_heard(self) -> bool:
        return len(self.steps) * STEP >= SECONDS

    def feed(self, samples: Samples, rate: int) -> None:
        if not RATES[0] <= rate <= RATES[1]:
            raise InputError(f"the sample rate is {rate} Hz; use {RATES[0]} to {RATES[1]} Hz")
        if samples.ndim == 2:
            self.advice = "" if self._channels.needed else array_advice(samples.shape[1])
            samples = self._channels.of(samples)
        if not self._cutter or self._cutter.rate != rate:
            self._cutter = StepCutter(rate)
        if samples.size and not self.is_heard:
            self.steps = Steps.joined(self.steps, self._cutter.feed(np.nan_to_num(samples)))


def hear_device(device: str, channels: str = "") -> tuple[str, RoomLevel]:
    """The device's full name, and what it hears."""
    room = RoomLevel()
    with Microphone(device, channels=channels) as microphone:
        while not room.is_heard:
            if microphone.problem:
                raise InputError(microphone.problem)
            time.sleep(STEP)
            for chunk in microphone.read():
                room.feed(chunk.samples, chunk.rate)
        room.advice = device_advice(microphone.name, microphone.channel_count, channels)
        return microphone.name, room


def check_room(source: str, room: RoomLevel, calibration: Calibration) -> Iterable[Finding]:
    """Whether what `source` hears is neither silent nor so loud that applause would clip."""
    steps = room.steps
    if dead_steps(steps, calibration).mean() > _MOST_DEAD:
        remedy = "Unmute it, raise its gain and turn off noise gating, or choose another."
        return [failure(f"{source} is silent", remedy)]
    level = float(decibels(np.percentile(steps.power, FLOOR_PERCENTILE)))
    summary = f"{source} hears the room at {level:.0f} dBFS"
    if steps.clipped.mean() > _MOST_CLIPPED or level > _LOUDEST_ROOM:
        remedy = "Check in a quiet room. If it was quiet, lower the gain and calibrate again."
        return [failure(f"{summary}, so applause would clip", remedy)]
    array = [warning(f"{source} may be a microphone array", room.advice)] if room.advice else []
    return [ok(summary), *array, *_against_calibration(steps, level, calibration)]


def _against_calibration(steps: Steps, level: float, calibration: Calibration) -> Iterator[Finding]:
    """Warnings if there is no calibration, or the room's `level` in dBFS no longer suits it."""
    if calibration.floor is None:
        yield warning(
            "there is no calibration, so ratings depend on the microphone's gain",
            f"Run {_CALIBRATE}, and give its file with --calibration.",
        )
        return
    if abs(drift := level - calibration.floor) > _MOST_DRIFT:
        yield warning(
            f"that is {abs(drift):.0f} dB {'louder' if drift > 0 else 'quieter'} than calibrated",
            f"If the gain or the room has changed, run {_CALIBRATE} again.",
        )
    hidden = hidden_points(float(np.median(steps.bands[:, CLAP_BAND])), calibration)
    if hidden > _MOST_HIDDEN:
        yield warning(
            f"the room's noise could hide applause worth {hidden:.0f} of 100 points",
            "Move the microphone nearer to the audience, and away from fans and the robot.",
        )
