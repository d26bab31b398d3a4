"""Judging one listening window: where its applause starts, when it is over, and what it was worth.

This is endpoint detection with a hangover, as for speech. People often clap before the robot has
finished asking, so applause that runs on into the window counts from its own start. Applause that
is left over from something earlier does not count.
"""

from dataclasses import dataclass, replace

import numpy as np

from pref_learning.audience.applause.calibration import Calibration
from pref_learning.audience.applause.detection import (
    Detection,
    applause_under_voice,
    detect,
    sounds_like_applause,
)
from pref_learning.audience.applause.features import BROAD, CLAP_BAND, Steps
from pref_learning.audience.applause.noise_floor import following_chatter, window_floor
from pref_learning.audience.applause.scoring import dead_steps, hidden_points, score
from pref_learning.common.arrays import Booleans, Floats
from pref_learning.common.rating import Rating

HOLD = 6
"""Steps of quiet that end applause. Slow clapping leaves gaps of half a second."""
HEAD_START = 40
"""Steps by which applause may come before its invitation, if it carries on into it."""

_FALLEN = 10 ** (-10 / 10)
"""The share of its peak power, -10 dB, at which earlier applause has broken off."""
_REVIVED = 10 ** (6 / 10)
"""The rise in power from that lull, 6 dB, which shows new applause."""

DEAD = "the microphone is silent: is it muted or unplugged?"
DEAF = "the microphone hears only a steady hiss or hum: is it switched on and connected?"
NOISY = "other noise drowned out any applause"
UNBROKEN = "the applause began long before it was asked for, and never broke"

_STARTED = 4
"""Steps of clapping that show applause to have started."""
_FAINT = 0.02
"""The share of the sound above the floor that is enough while applause is covered or fading."""
_DIED_DOWN = 10 ** (-25 / 10)
"""The share of its peak power, -25 dB, below which applause is over."""
_LEAST_CRACKLE = 0.01
"""Single claps stand out of even a full hall by more than this. Nothing does from a fan."""
_MOST_LOST = 0.3
"""Seconds of sound that may go missing without costing the rating."""
_MOST_HIDDEN = 15.0
"""Rating points that a passing noise may hide. The room's own noise may hide twice that."""

MOST_DEAD = 0.25
"""The share of the steps that may be dead silent in a live room."""
_RECENT_PEAK = 20
"""Steps before the invitation in which earlier applause's peak is looked for."""
_CLEAR = 0.25
"""The share of the sound above the floor that applause must be for a step to count as clapping."""
_LEAST_OF_FLOOR = 0.5
"""The share of the floor's power that it must also have."""
_STIRRING = 4.0
"""How many times the quietest power shows that something is beginning."""
_FULL_SWING = 0.25
"""The share of its median power above which applause has not begun to die down."""
_FAR_LOUDER = 10.0
"""A ratio of powers, 10 dB, at which one sound hides another."""


@dataclass(frozen=True)
class WindowMoments:
    """Moments of a window, as indices of its steps, which begin before the performance ends."""

    earliest: int = 0
    """Applause that began before this is left over from something else."""
    invited: int = 0
    """The robot began to ask for applause."""
    ended: int = 0
    """It had finished."""
    opened: int = 0
    """The wait for applause began."""


def response_start(power: Floats, clapping: Booleans, moments: WindowMoments) -> int | None:
    """The first step that counts toward the rating. None if earlier applause never broke off.

    Args:
        power: The applause's power at each step.
        clapping: Whether each step holds clapping.
    """
    onset = run_start(clapping, moments.invited)
    if onset >= moments.earliest:
        return onset
    level = np.convolve(power, np.ones(HOLD) / HOLD)[: len(power)]
    # Its peak is taken from lately, as the crowd may have settled since it began.
    first = max(onset, moments.invited - _RECENT_PEAK)
    fallen = level[first:] < _FALLEN * np.maximum.accumulate(level[first:])
    fallen[: moments.invited - first] = False
    if not fallen.any():
        return None
    lull = first + int(fallen.argmax())
    revived = level[lull:] > _REVIVED * np.minimum.accumulate(level[lull:])
    revived &= clapping[lull:]
    if revived.any():
        return max(lull - HOLD // 2, lull + int(revived.argmax()) - HOLD // 2)
    # Only a crowd that had stopped by the end can be said not to have clapped.
    return len(power) - 1 if lull <= moments.ended + HOLD else None


def run_start(clapping: Booleans, step: int) -> int:
    """Where the applause that is under way at this step began. If there is none, that step."""
    earlier, later = np.flatnonzero(clapping[:step]), np.flatnonzero(clapping[step:])
    # A step's sound reaches a little into the next, so one step more proves nothing.
    if not len(earlier) or len(later) < 2 or step + later[0] - earlier[-1] > HOLD:
        return step
    breaks = np.flatnonzero(np.diff(earlier) > HOLD)
    return int(earlier[breaks[-1] + 1 if len(breaks) else 0])


@dataclass(frozen=True)
class JudgedWindow:
    """The steps that count toward a rating, judged against those `before` them."""

    steps: Steps
    before: Steps
    floor: Floats
    detection: Detection
    start: int
    """How many of the steps given to `judge` were too early to count."""
    opened: int
    """The first of `steps` that came after the window had opened. Negative if they all did."""
    is_unbroken: bool

    @classmethod
    def judge(
        cls, steps: Steps, before: Steps, last_floor: Floats, laughter: bool, moments: WindowMoments
    ) -> "JudgedWindow":
        """Find the applause in a window's steps so far, and drop those before it began.

        Args:
            steps: All that was heard, from some seconds before the invitation on.
            before: The steps in which the room's own sound is looked for.
            last_floor: The previous window's floor, or `SILENCE`.
            laughter: Whether laughter and cheers count as applause.
        """
        floor = window_floor(before, steps[moments.opened :], last_floor)
        detection = _detect_around_voice(steps, floor, laughter, moments)
        # Under cheers or the robot, applause is a small share of the sound.
        clapping = _clapping_steps(detection, floor, _FAINT)
        found = response_start(detection.power, clapping, moments)
        start = moments.opened if found is None else found
        if start < moments.ended:
            # Up to the first clap there is only the robot's voice, which would widen the variance.
            early = np.flatnonzero(clapping[start : moments.ended])
            start = max(start, start + int(early[0]) - 1) if len(early) else moments.ended
        is_unbroken = found is None or _floor_is_applause(floor, before, detection.power[start:])
        counted = slice(start, None)
        opened = moments.opened - start
        return cls(steps[counted], before, floor, detection[counted], start, opened, is_unbroken)

    @property
    def holds_applause(self) -> bool:
        return bool(self._clapping_steps().sum() >= _STARTED)

    def earliest_end(self, wait: int, limit: int) -> int:
        """How many steps `judge` must be given for the window to be over, if no more claps come.

        Args:
            wait: Steps to wait for applause to start.
            limit: The most steps that applause is followed.
        """
        return self.start + self._final_length(self.opened + wait, limit)

    def rating(self, calibration: Calibration, lost: float, may_be_deaf: bool) -> Rating:
        """The window's rating, or the reason why it cannot be trusted.

        Args:
            lost: Seconds of sound that went missing while it was open.
            may_be_deaf: Whether the microphone has lately heard nothing but a steady noise.
        """
        rating = score(self.steps, self.detection, calibration, lost)
        if lost > _MOST_LOST:
            reason = f"{lost:.1f} s of sound was lost"
        elif self._is_dead(calibration):
            reason = DEAD
        elif self.is_unbroken:
            reason = UNBROKEN
        elif self._is_drowned_out(calibration, rating.value or 0.0):
            reason = NOISY
        elif may_be_deaf and not self.holds_applause:
            reason = DEAF
        else:
            return rating
        return replace(rating, value=None, variance=None, reason=reason)

    def _final_length(self, deadline: int, limit: int) -> int:
        """After how many counted steps to stop. Applause must start by step `deadline`."""
        clapping, opened = self._clapping_steps(), max(self.opened, 0)
        # Claps that stopped before the robot did may be only the first of more.
        if self.holds_applause and clapping[opened:].any() and not self.is_unbroken:
            first = min(run_start(clapping, opened + int(clapping[opened:].argmax())), deadline)
            # Once it has started, a faint likeness is enough to go on listening.
            last = int(np.flatnonzero(self._clapping_steps(_FAINT))[-1])
            return min(last + 1 + HOLD, first + limit)
        if len(self.steps) < deadline:
            return min(deadline, len(self.steps) + HOLD)
        # Applause that begins as the wait runs out gets the time to show itself.
        return deadline + HOLD if self._is_stirring(deadline) else deadline

    def _clapping_steps(self, share: float = _CLEAR) -> Booleans:
        return _clapping_steps(self.detection, self.floor, share)

    def _is_stirring(self, deadline: int) -> bool:
        """Whether the sound rose just before the deadline, as if applause were beginning."""
        excess = self.detection.excess[: max(deadline, 1)]
        return bool(excess[-HOLD:].max() > _STIRRING * (excess.min() + self.floor[CLAP_BAND]))

    def _is_dead(self, calibration: Calibration) -> bool:
        """Whether the microphone was muted: for much of a quiet window, or in mid-applause."""
        dead = dead_steps(self.steps, calibration)
        if not self.holds_applause:
            return bool(dead.mean() > MOST_DEAD)
        # A noise gate also leaves dead silence after applause, but it does so before it as well.
        if not len(self.before) or dead_steps(self.before, calibration).any():
            return False
        power = self.detection.power
        in_full_swing = power > _FULL_SWING * np.median(power[self._clapping_steps()])
        return bool(np.any(in_full_swing[:-2] & dead[2:]))

    def _is_drowned_out(self, calibration: Calibration, value: float) -> bool:
        """Whether other noise could have hidden more applause than the `value` that was heard."""
        room = float(self.floor[CLAP_BAND])
        # The median passes over a knock, which leaves most of the window clear.
        since_opened = self.detection[max(self.opened, 0) :]
        passing = float(np.median(since_opened.excess - since_opened.power))
        if passing > _FAR_LOUDER * room and hidden_points(passing, calibration) > max(
            value, _MOST_HIDDEN
        ):
            return True
        # Uncalibrated, a loud room cannot be told from a high gain.
        measured = calibration.floor is not None
        return measured and hidden_points(room, calibration) > max(value, 2 * _MOST_HIDDEN)


def _detect_around_voice(
    steps: Steps, floor: Floats, laughter: bool, moments: WindowMoments
) -> Detection:
    """The applause at each step, with the robot's voice allowed for until it ended."""
    floors = following_chatter(steps, floor)
    whole = detect(steps, floors, laughter)
    if not moments.ended:
        return whole
    # Heard by itself, what follows the voice is not tainted by it.
    after = detect(steps[moments.ended :], floors[moments.ended :], laughter)
    # With laughter counted, a robot's high voice could pass for a cheer.
    early = (detect(steps, floors) if laughter else whole).power[: moments.ended]
    if moments.invited < moments.ended:
        early = np.maximum(early, applause_under_voice(steps, floor)[: moments.ended])
    late = np.maximum(after.power, whole.power[moments.ended :] * early[-1:].any())
    return replace(whole, power=np.concatenate([early, late]))


def _floor_is_applause(floor: Floats, before: Steps, power: Floats) -> bool:
    """Whether the floor is itself applause, and nothing much bigger has risen above it."""
    level = floor[BROAD].sum()
    if len(before) < HEAD_START or np.sort(power)[-HOLD:].mean() > _FAR_LOUDER * level:
        return False
    lately = before[-HEAD_START:]
    is_the_floor = np.median(lately.bands[:, BROAD].sum(axis=1)) < _FAR_LOUDER * level
    return bool(
        is_the_floor and np.median(lately.crackle) > _LEAST_CRACKLE and sounds_like_applause(lately)
    )


def _clapping_steps(detection: Detection, floor: Floats, share: float = _CLEAR) -> Booleans:
    """Which steps hold applause that is at least this share of what is heard above the floor."""
    power = detection.power
    clear = power > np.maximum(share * detection.excess, _DIED_DOWN * power.max())
    return np.asarray(clear & (power > _LEAST_OF_FLOOR * floor[CLAP_BAND]))
