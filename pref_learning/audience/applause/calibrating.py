"""Working out a calibration from a quiet room, polite applause and big applause."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pref_learning.audience.applause.calibration import BOUNDS, FLOOR_PERCENTILE, Calibration
from pref_learning.audience.applause.features import CLAP_BAND, STEP, Steps, decibels
from pref_learning.audience.applause.noise_floor import SILENCE
from pref_learning.audience.applause.scoring import FULL_RATING, dead_steps, score
from pref_learning.audience.applause.window import MOST_DEAD, JudgedWindow, WindowMoments
from pref_learning.errors import InputError

UNMEASURED_VARIANCE = 100.0
"""The MAK paper's noise variance, for when no applause was repeated."""

_SHORTEST = 0.5
"""Seconds that a take must last."""
_CLIPPED_SHARE = 1e-3
"""The share of a take's samples that may be at full scale."""
_LEAST_RANGE = 3.0
"""dB by which big applause is louder than polite, unless the gain changes between them."""
_DUCKED = 6.0
"""dB by which the room must sink after applause to show that the gain was turned down."""
_LEAST_HEADROOM = 6.0
"""dB by which polite applause should be louder than the room."""

_LULL_STEPS = 3
"""The quietest steps of a take, which show the room between claps."""


@dataclass(frozen=True)
class Take:
    """One measured stretch of sound, and what to call it in a message."""

    name: str
    steps: Steps


@dataclass(frozen=True)
class CalibrationResult:
    """A calibration, what its takes rate under it, and what the user should improve."""

    calibration: Calibration
    polite: tuple[float, ...]
    """What each polite take rates under the calibration."""
    big: tuple[float, ...]
    warnings: tuple[str, ...]


def applause_in(take: Take, quiet: Take) -> float | None:
    """The uncalibrated rating that a show would give this take, if it holds applause."""
    window = JudgedWindow.judge(
        take.steps, quiet.steps, SILENCE, laughter=False, moments=WindowMoments()
    )
    if not window.holds_applause:
        return None
    return score(take.steps, window.detection, Calibration()).value


def calibrate(quiet: Take, polite: Sequence[Take], big: Sequence[Take]) -> CalibrationResult:
    """Set the scale so that the big takes rate 100 on average.

    The noise variance is the pooled variance of the takes of each kind, and the floor is the quiet
    room's level.
    """
    if len(quiet.steps) * STEP < _SHORTEST:
        raise InputError(f"{quiet.name}: is too short; record a few seconds of the quiet room")
    polite_ratings, big_ratings = (
        np.array([_rating(take, quiet) for take in kind]) for kind in (polite, big)
    )
    if polite_ratings.mean() >= big_ratings.mean():
        raise InputError(
            f"{big[0].name}: is no bigger than the polite applause; "
            "check their order, and turn off automatic gain"
        )
    factor = FULL_RATING / big_ratings.mean()
    kinds = (polite_ratings * factor, big_ratings * factor)
    repeats = len(polite) + len(big) - 2
    spread = sum(len(ratings) * ratings.var() for ratings in kinds)
    calibration = Calibration(
        scale=round(float(Calibration().scale - 20 * np.log10(factor)), 2),
        floor=round(float(decibels(np.percentile(quiet.steps.power, FLOOR_PERCENTILE))), 2),
        noise_variance=round(float(spread / repeats), 2) if repeats else UNMEASURED_VARIANCE,
    )
    _check_bounds(calibration, quiet, big[int(big_ratings.argmax())])
    warnings = _warnings(quiet.steps, [t.steps for t in polite], [t.steps for t in big])
    return CalibrationResult(
        calibration, tuple(kinds[0].tolist()), tuple(kinds[1].tolist()), warnings
    )


def _check_bounds(calibration: Calibration, quiet: Take, biggest: Take) -> None:
    """Refuse now what `load_calibration` would refuse on the day of the show."""
    for name, value in calibration.values().items():
        low, high = BOUNDS[name]
        if low <= value <= high:
            continue
        if name == "noise_variance":
            cause = "differs too much from the other takes; record them all at the same gain"
        elif value > high:
            cause = (
                "is far above full scale, as when whole-number samples are saved as floats; "
                "export it again with samples from -1 to 1"
            )
        else:
            cause = "is almost silent; turn the gain up, and noise suppression off"
        take = quiet if name == "floor" else biggest
        raise InputError(
            f"{take.name}: {cause} ({name} would be {value:g}, outside {low:g} to {high:g})"
        )


def _rating(take: Take, quiet: Take) -> float:
    """The take's uncalibrated rating, or an InputError if it holds no applause."""
    rating = applause_in(take, quiet) if len(take.steps) * STEP >= _SHORTEST else None
    if not rating:
        raise InputError(f"{take.name}: no applause was heard")
    return rating


def _warnings(quiet: Steps, polite: list[Steps], big: list[Steps]) -> tuple[str, ...]:
    """What the takes show to be wrong with the microphone's gain, processing or place."""
    polite_level, big_level = (
        np.mean([_loudest_level(take) for take in kind]) for kind in (polite, big)
    )
    ducked = np.mean([_quietest_level(take) for take in big]) < _quietest_level(quiet) - _DUCKED
    room = decibels(np.median(quiet.bands[:, CLAP_BAND]))
    checks = {
        "The applause clips. Turn the microphone's gain down and calibrate again.": any(
            take.clipped.mean() > _CLIPPED_SHARE for take in polite + big
        ),
        "Automatic gain seems to be on, which makes all applause sound alike. Turn it off.": (
            ducked or big_level - polite_level < _LEAST_RANGE
        ),
        "The quiet room is dead silent. Turn off noise suppression, or turn the gain up: "
        "an audience that does not clap would be taken for a muted microphone.": (
            dead_steps(quiet, Calibration()).mean() > MOST_DEAD
        ),
        "Polite applause is hardly louder than the room. Move the microphone nearer to the "
        "audience.": polite_level - room < _LEAST_HEADROOM,
        "With one take of each kind the noise variance is a guess. Give more to measure it.": (
            len(polite) + len(big) == 2
        ),
    }
    return tuple(warning for warning, applies in checks.items() if applies)


def _loudest_level(steps: Steps) -> float:
    """The clap band's level over the loudest second."""
    return float(decibels(np.sort(steps.bands[:, CLAP_BAND])[-round(1 / STEP) :].mean()))


def _quietest_level(steps: Steps) -> float:
    """The clap band's level in dBFS over the quietest few steps."""
    return float(decibels(np.sort(steps.bands[:, CLAP_BAND])[:_LULL_STEPS].mean()))
