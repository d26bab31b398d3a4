"""Following a live stream of sound, and rating the applause when asked to listen."""

import numpy as np

from pref_learning.audience.applause.calibration import Calibration
from pref_learning.audience.applause.detection import REACH, detect
from pref_learning.audience.applause.features import STEP, Steps, decibels
from pref_learning.audience.applause.noise_floor import MEMORY, SILENCE, usual_quiet
from pref_learning.audience.applause.scoring import NO_APPLAUSE, no_rating
from pref_learning.audience.applause.steps import RATES, StepCutter
from pref_learning.audience.applause.window import ListeningWindow
from pref_learning.common.arrays import Samples
from pref_learning.common.rating import Rating
from pref_learning.errors import InputError

_LOUDEST = 1e6


class Listener:
    """Feed it all the time, so that it knows the room, and call `listen` when the robot is done.

    Its only clock is the count of samples, so it behaves the same live and faster than life.

    Args:
        calibration: Without one, ratings are on a scale that depends on the microphone's gain.
        count_laughter: Whether laughter and cheers count as applause.
        wait: Seconds to wait for applause to start.
        limit: The most seconds that applause is followed, from its start.
    """

    def __init__(
        self,
        calibration: Calibration | None = None,
        count_laughter: bool = False,
        wait: float = 3.0,
        limit: float = 12.0,
    ) -> None:
        self._calibration = calibration or Calibration()
        self._count_laughter = count_laughter
        self._wait = max(1, round(wait / STEP))
        self._limit = max(1, round(limit / STEP))
        self.restart()

    def restart(self) -> None:
        """Forget the stream, the room and any open window."""
        self._cutter: StepCutter | None = None
        self._measured = 0
        self._recent = Steps.none()
        self._floor = SILENCE
        self._window: Steps | None = None
        self._before = Steps.none()
        self._first = 0
        self._next_look = 0
        self._lost = 0.0

    @property
    def listening(self) -> bool:
        return self._window is not None

    @property
    def level(self) -> float:
        """The sound level just now, in dBFS."""
        return max(float(decibels(self._recent.power[-1:].sum())), NO_APPLAUSE)

    @property
    def applause(self) -> float:
        """How much the sound just now is like applause, from 0 to 1."""
        if not len(self._recent):
            return 0.0
        latest = self._recent[-REACH - 1 :]
        floor = usual_quiet(self._before if self.listening and len(self._before) else self._recent)
        return detect(latest, floor, self._count_laughter).overall

    def listen(self) -> None:
        """Open a window at the next sample. `feed` returns its rating."""
        self._window, self._before = Steps.none(), self._recent
        self._first = self._cutter.begun if self._cutter else 0
        self._next_look = 1
        self._lost = 0.0

    def abandon(self, reason: str) -> Rating:
        """Close the window with no rating."""
        self._window = None
        return no_rating(reason)

    def lost(self, seconds: float) -> None:
        """Note a gap in the stream. A short one widens the variance; a long one voids a rating."""
        self._lost += max(seconds, 0.0)

    def feed(self, samples: Samples, rate: int) -> Rating | None:
        """Hear more samples, (frames,) or (frames, channels). Returns a rating, once per window."""
        if not RATES[0] <= rate <= RATES[1]:
            raise InputError(f"the sample rate is {rate} Hz; use {RATES[0]} to {RATES[1]} Hz")
        samples = np.asarray(samples, dtype=np.float32)
        if not samples.size:
            return None
        interrupted = None
        if self._cutter and self._cutter.rate != rate:
            interrupted = self.abandon("the sample rate changed") if self.listening else None
            self.restart()
        self._cutter = self._cutter or StepCutter(rate)
        steps = self._cutter.feed(self._repaired(samples, rate))
        if not len(steps):
            return interrupted
        skipped = max(0, self._first - self._measured)
        self._measured += len(steps)
        self._recent = Steps.joined(self._recent, steps)[-MEMORY:]
        return interrupted or self._follow(steps[skipped:])

    def _repaired(self, samples: Samples, rate: int) -> Samples:
        """Samples that are not numbers count as lost."""
        valid = np.abs(samples) < _LOUDEST
        if valid.all():
            return samples
        self.lost(float(1 - valid.mean()) * len(samples) / rate)
        return np.where(valid, samples, np.float32(0))

    def _follow(self, steps: Steps) -> Rating | None:
        if self._window is None:
            return None
        self._window = Steps.joined(self._window, steps)
        while self._next_look <= len(self._window):
            window = ListeningWindow.judge(
                self._window[: self._next_look], self._before, self._floor, self._count_laughter
            )
            end = window.earliest_end(self._wait, self._limit)
            if end <= self._next_look:
                self._window, self._floor = None, window.floor
                return window.rating(self._calibration, self._lost)
            self._next_look = end
        return None
