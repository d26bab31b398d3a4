"""Following a live stream of sound, and rating the applause when asked to listen."""

from collections import deque
from dataclasses import dataclass

import numpy as np

from pref_learning.audience.applause.calibration import Calibration
from pref_learning.audience.applause.detection import REACH, detect
from pref_learning.audience.applause.features import RATES, STEP, StepCutter, Steps, decibels
from pref_learning.audience.applause.noise_floor import MEMORY, SILENCE, usual_quiet
from pref_learning.audience.applause.scoring import NO_APPLAUSE, is_steady, live_levels, no_rating
from pref_learning.audience.applause.window import HEAD_START, HOLD, JudgedWindow, WindowMoments
from pref_learning.common.arrays import Samples
from pref_learning.common.rating import Rating
from pref_learning.errors import InputError

LONGEST_INVITATION = 20.0
"""Seconds. Of a longer invitation to clap, only the end is listened to."""

_KEPT = round(LONGEST_INVITATION / STEP) + MEMORY
"""Steps that are remembered: the longest invitation, and the room's sound before it."""
_LOUDEST = 1e6
"""A sample beyond this, where full scale is 1, is a fault and not sound."""
_HEARD_WITHIN = 60.0
"""Seconds for which a sound shows that the microphone works. Batteries die in mid-show too."""


@dataclass
class _OpenWindow:
    """A window that is being filled. Lengths are in steps."""

    first: int
    """The number, in the stream, of the first of `steps`."""
    steps: Steps
    before: Steps
    moments: WindowMoments
    wait: int
    limit: int
    next_look: int


class Listener:
    """Rates the applause in a live stream of sound.

    Feed it all the time, so that it knows the room, and call `listen` when the robot is done. Its
    only clock is the count of samples, so it behaves the same live and faster than life.

    Args:
        calibration: Without one, ratings are on a scale that depends on the microphone's gain.
        count_laughter: Whether laughter and cheers count as applause.
        wait: Seconds to wait for applause to start.
        limit: The most seconds that applause is followed, from its start.
        is_simulated: Whether the sound is synthesised, so that no microphone can be deaf.
    """

    def __init__(
        self,
        calibration: Calibration | None = None,
        count_laughter: bool = False,
        wait: float = 3.0,
        limit: float = 12.0,
        is_simulated: bool = False,
    ) -> None:
        self._calibration = calibration or Calibration()
        self._count_laughter = count_laughter
        self._wait, self._limit = wait, limit
        self._is_simulated = is_simulated
        self.restart()

    def restart(self) -> None:
        """Forget the stream, the room and any open window."""
        self._cutter: StepCutter | None = None
        self._measured = 0
        self._recent = Steps.none()
        self._levels: deque[float] = deque(maxlen=round(_HEARD_WITHIN / STEP))
        self._floor = SILENCE
        self._window: _OpenWindow | None = None
        self._closed_at = 0
        self._gaps: deque[tuple[int, float]] = deque()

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
        room = self._window.before if self._window else self._recent[-MEMORY:]
        floor = usual_quiet(room if len(room) else self._recent)
        return detect(latest, floor, self._count_laughter).overall

    def listen(
        self, invited: float = 0.0, ended: float = 0.0, wait: float = 0.0, limit: float = 0.0
    ) -> None:
        """Open a window. `feed` returns its rating.

        Args:
            invited: Seconds since the robot began to ask for applause, if it did.
            ended: Seconds since it finished.
            wait, limit: If not 0, this window's own.
        """
        opened = self._cutter.begun if self._cutter else 0
        oldest = self._measured - len(self._recent)
        end, invitation = (
            max(opened - round(min(ago, LONGEST_INVITATION) / STEP), oldest, self._closed_at)
            for ago in (ended, max(invited, ended))
        )
        first = max(invitation - HEAD_START - HOLD, oldest)
        earliest = min(max(first + HOLD, self._closed_at), invitation)
        self._window = _OpenWindow(
            first,
            self._recent[first - oldest :],
            self._recent[max(invitation - MEMORY - oldest, 0) :],
            WindowMoments(*(step - first for step in (earliest, invitation, end, opened))),
            max(1, round((wait or self._wait) / STEP)),
            max(1, round((limit or self._limit) / STEP)),
            next_look=opened - first + 1,
        )
        # If the stream began, or the last window closed, after the robot had finished, then the
        # start of the applause is missing. It counts as a gap in the sound.
        self.lost((end - opened + round(ended / STEP)) * STEP)

    def abandon(self, reason: str) -> Rating:
        """Close the window with no rating."""
        if self._window:
            self._window, self._closed_at = None, self._measured
        return no_rating(reason)

    def lost(self, seconds: float) -> None:
        """Note a gap in the stream. A short one widens the variance; a long one voids a rating."""
        while self._gaps and not self._window and self._gaps[0][0] < self._measured - _KEPT:
            self._gaps.popleft()
        if seconds > 0:
            # One that comes before a window is put a step before it.
            step = self._cutter.begun if self._cutter else 0
            self._gaps.append((step if self._window else step - 1, seconds))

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
        steps = self._cutter.feed(self._without_invalid(samples, rate))
        if not len(steps):
            return interrupted
        self._measured += len(steps)
        self._levels.extend(live_levels(steps, self._calibration))
        self._recent = Steps.joined(self._recent, steps)[-_KEPT:]
        return interrupted or self._advance_window(steps)

    def _without_invalid(self, samples: Samples, rate: int) -> Samples:
        """Replace samples that are not numbers with silence, and count their time as lost."""
        valid = np.abs(samples) < _LOUDEST
        if valid.all():
            return samples
        self.lost(float(1 - valid.mean()) * len(samples) / rate)
        return np.where(valid, samples, np.float32(0))

    def _advance_window(self, steps: Steps) -> Rating | None:
        """Add steps to the open window, and return its rating if that closes it.

        The window is judged only at the steps where it could end, so the size of the chunks makes
        no difference.
        """
        if not (window := self._window):
            return None
        window.steps = Steps.joined(window.steps, steps)
        while window.next_look <= len(window.steps):
            heard = JudgedWindow.judge(
                window.steps[: window.next_look],
                window.before,
                self._floor,
                self._count_laughter,
                window.moments,
            )
            end = heard.earliest_end(window.wait, window.limit)
            if end <= window.next_look:
                self._window, self._closed_at = None, window.first + window.next_look
                if not heard.is_unbroken:
                    self._floor = heard.floor
                since = window.first + min(heard.start, window.moments.invited)
                lost = sum(gap for step, gap in self._gaps if step >= since)
                may_be_deaf = not self._is_simulated and is_steady(np.array(self._levels))
                return heard.rating(self._calibration, lost, may_be_deaf)
            window.next_look = end
        return None
