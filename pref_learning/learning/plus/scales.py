"""The scale of the feedback, and the first guess at each variance that follows from it.

Ratings may come in any unit. So their centre and scatter are measured first, with medians that a
wild rating cannot move, and every variance is guessed as a share of that scatter. Each guess has a
log-normal hyperprior, within which `regression.py` then learns the variance from the data.
"""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from pref_learning.common.arrays import Floats, Integers
from pref_learning.learning.plus.measurements import LEAD, RATING, VOTE, Measurements
from pref_learning.learning.plus.prior import TASTE_EFFECTS

HEADCOUNT_EXPONENT = 0.8
"""Applause grows with the headcount to about this power: 0.5 as amplitude, and 1 as energy."""
FIRST_DEGRADATION = 0.98
"""The guess at the boredom factor, where it is to be learned."""
RATINGS_TO_JUDGE_A_CROWD = 3
"""With fewer ratings than this, a loud crowd cannot be told from a wild rating."""
_TYPICAL_LEAD = 0.35
"""The deviation of a lead in applause, as a share of a typical liking, before any is heard."""
_FURTHEST_RATING = 1000.0
"""In scatters from the centre. Wild ratings are clipped here, to keep the algebra finite."""
_PAPER_VALUE = 50.0
"""A gesture's value where nothing has been heard: the middle of the MAK paper's range."""
_NEGATIVE_BY_ACCIDENT = 0.1
"""Up to this share of ratings may be negative, by noise, on a scale that starts at zero."""
_FAR_FROM_ZERO = 10.0
"""In scatters. Ratings further than this from zero are taken to have an arbitrary zero."""
_NORMAL_SIXTH_DECILE = 0.84
"""Six tenths of a normal variable's values lie within this many deviations of its mean."""


@dataclass(frozen=True)
class Scales:
    """Everything is in rating units, for a crowd of typical loudness, unless it says otherwise."""

    centre: float
    scatter: float
    """The ratings' median, and their deviation as it would be without wild ones."""
    typical_length: float
    """Gestures in a passage."""
    averaged: bool
    """Whether a rating is the mean of its gestures' values, and not their sum."""
    typical_value: float
    """Of one gesture."""
    lead_scatter: float
    """The deviation of the run-offs' leads in applause, as a share of a typical liking."""
    typical_log_headcount: float
    has_loudness: bool
    """Whether ratings start at zero as applause does, so that a crowd can multiply them."""
    only_audience: int | None
    """While one crowd has given every rating, it is the typical crowd, with a gain of 1."""

    @property
    def clap_unit(self) -> float:
        """What a lead of 1 in applause is worth. Ratings about zero have only their scatter."""
        return max(abs(self.typical_value), self._scatter_of_one_gesture / 2)

    @property
    def vote_unit(self) -> float:
        """The same for votes, which do not shrink when the ratings' scale starts far from zero."""
        return min(self.clap_unit, _FAR_FROM_ZERO * self._scatter_of_one_gesture)

    @property
    def _scatter_of_one_gesture(self) -> float:
        return self.scatter / math.sqrt(self.typical_length)

    def clipped(self, ratings: Floats) -> Floats:
        """The ratings, with absurd ones brought in far enough to keep the algebra finite."""
        reach = _FURTHEST_RATING * self.scatter
        return np.clip(ratings, self.centre - reach, self.centre + reach)

    def gesture_weights(self, lengths: Integers) -> Floats:
        """What one gesture counts in passages of these lengths, with 1 in a typical passage."""
        return self.typical_length / lengths if self.averaged else np.ones(len(lengths))

    def log_sizes(self, headcounts: Floats) -> Floats:
        """The logarithm of each headcount over the typical one, and 0 where it is not known."""
        logs = np.log(np.maximum(headcounts, 1))
        return np.where(headcounts > 0, logs - self.typical_log_headcount, 0.0)


UNKNOWN_SCALES = Scales(
    centre=0.0,
    scatter=_PAPER_VALUE,
    typical_length=1.0,
    averaged=False,
    typical_value=0.0,
    lead_scatter=_TYPICAL_LEAD,
    typical_log_headcount=0.0,
    has_loudness=False,
    only_audience=None,
)


def measure_scales(table: Measurements) -> tuple[Scales, Floats]:
    """The scales of this feedback, and a rough gain for each row's crowd."""
    rated = table.sources == RATING
    lead_scatter = _lead_scatter(table.values[table.sources == LEAD])
    gains = np.ones(len(table))
    if not rated.any():
        heard = np.abs(table.applauses[table.sources != VOTE])
        value = (float(np.median(heard)) if len(heard) else 0.0) or _PAPER_VALUE
        scales = replace(UNKNOWN_SCALES, centre=value, typical_value=value)
        return replace(scales, scatter=value * lead_scatter / 2, lead_scatter=lead_scatter), gains

    ratings, lengths, headcounts = (
        table.values[rated],
        table.lengths[rated],
        table.headcounts[rated],
    )
    audiences, counted = table.audiences[rated], headcounts > 0
    log_headcounts = np.log(np.maximum(headcounts, 1))
    typical_log_headcount = float(log_headcounts[counted].mean()) if counted.any() else 0.0
    has_loudness = bool(np.mean(ratings < 0) < _NEGATIVE_BY_ACCIDENT)
    if has_loudness:
        by_size = HEADCOUNT_EXPONENT * counted * (log_headcounts - typical_log_headcount)
        usual = np.full(len(ratings), np.median(ratings))
        gains[rated] = np.exp(median_log_gains(ratings, usual, audiences, by_size))
    ratings = ratings / gains[rated]

    # Each sequence counts once, or a favourite that is played over and over would set the scale.
    _, sequences, plays = np.unique(table.sequences[rated], return_inverse=True, return_counts=True)
    centre, scatter = _centre_and_scatter(ratings, 1 / plays[sequences])
    typical_length = math.exp(np.log(lengths).mean())
    averaged = _looks_averaged(ratings, lengths)
    typical_value = centre / (typical_length if averaged else float(np.median(lengths)))
    scales = Scales(
        centre,
        scatter,
        typical_length,
        averaged,
        typical_value,
        lead_scatter,
        typical_log_headcount,
        has_loudness,
        only_audience=int(audiences[0]) if audiences[0] == audiences[-1] else None,
    )
    return scales, gains


def median_log_gains(
    ratings: Floats, expected: Floats, audiences: Integers, fallback: Floats
) -> Floats:
    """For each rating, the logarithm of its crowd's median ratio of heard to expected applause.

    A crowd with too few ratings takes `fallback`. A typical crowd's logarithm is made 0.
    """
    _, firsts, crowds = np.unique(audiences, return_index=True, return_inverse=True)
    logs = fallback[firsts]
    usable = (ratings > 0) & (expected > 0)
    ratios = np.log(ratings[usable]) - np.log(expected[usable])
    ratios = ratios[np.lexsort((ratios, crowds[usable]))]
    counts = np.bincount(crowds[usable], minlength=len(firsts))
    judged = counts >= RATINGS_TO_JUDGE_A_CROWD
    if judged.any():
        starts, counts = (np.cumsum(counts) - counts)[judged], counts[judged]
        medians = (ratios[starts + (counts - 1) // 2] + ratios[starts + counts // 2]) / 2
        logs[judged] = medians - medians.mean()
    return np.asarray((logs - logs.mean())[crowds])


def _centre_and_scatter(ratings: Floats, weights: Floats) -> tuple[float, float]:
    """The weighted median, and a deviation that is found from the distances to it."""
    centre = _weighted_quantile(ratings, weights, 0.5)
    distances = np.abs(ratings - centre)
    apart = distances > 1e-9 * abs(centre)  # Many ratings may be exactly equal, such as 0.
    if not apart.any():
        return centre, abs(centre) / 3 or 1.0  # Equal ratings show no scatter, so guess one.
    return centre, _weighted_quantile(distances[apart], weights[apart], 0.6) / _NORMAL_SIXTH_DECILE


def _weighted_quantile(values: Floats, weights: Floats, share: float) -> float:
    order = values.argsort()
    totals = weights[order].cumsum()
    return float(values[order[totals.searchsorted(share * totals[-1])]])


def _looks_averaged(ratings: Floats, lengths: Integers) -> bool:
    """Whether ratings vary less as they are than they do when divided by their passage's length."""
    logs, log_lengths = np.log(np.abs(ratings[ratings != 0])), np.log(lengths[ratings != 0])
    if len(logs) < 3 or np.ptp(log_lengths) == 0:
        return False
    as_means, as_sums = (
        np.abs(each - np.median(each)).sum() for each in (logs, logs - log_lengths)
    )
    return bool(as_means < as_sums)


def _lead_scatter(leads: Floats) -> float:
    """The leads' root mean square. The first few are pulled toward the typical one."""
    if not leads.any():
        return _TYPICAL_LEAD
    heard = max(math.sqrt(np.mean(leads**2)), 1e-12)
    return float(heard * (_TYPICAL_LEAD / heard) ** (1 / (1 + len(leads) ** 2)))


class Guess(NamedTuple):
    """The hyperprior of one variance."""

    share: float
    """The variance, as a multiple of the reference of its group below."""
    doubt: float
    """The deviation of its logarithm: at 0.7, the guess may well be out by a factor of two."""


VALUE_GUESSES = {
    "label": Guess(0.12, 1.0),
    "motion": Guess(0.18, 0.8),
    "features": Guess(0.18, 0.8),
    "pair": Guess(0.24, 0.8),
}
"""Shares of the ratings' variance, spread over the gestures of a typical passage."""
RATING_GUESSES = {
    "baseline": Guess(0.18, 2.5),
    "passage": Guess(0.12, 2.2),
    "noise": Guess(0.06, 1.8),
}
"""Shares of the ratings' variance."""
RELATIVE_GUESSES = {"relative noise": Guess(0.02**2, 2.2), "gain": Guess(0.3**2, 1.0)}
"""Shares of the square of the rating itself."""
NOISE_AMONG_CROWDS = Guess(0.1**2, 2.2)
"""The relative noise where ratings come from several crowds, and so are likely to be applause."""
RUN_OFF_GUESSES = {"clap noise": Guess(0.6, 0.8)}
"""A share of the mean square of the leads. The noise of votes follows from their number."""
SCALE_DOUBT = 2.0
"""A doubt that the first two groups share, since the scatter of a few ratings may be far out."""
TASTE_DOUBT = 2.0
"""A doubt that the first group shares: how much gestures matter beside everything else."""
OPTIMISM = 1.0
"""Tilts a single crowd's fit toward stronger tastes, by this many variances of their logarithm.

Without it the first intervals are too narrow. Among several crowds it makes favourites too sure.
"""
STATED_NOISE_DOUBT = 0.5
"""The doubt about the option `noise_variance`, until the ratings contradict it."""


@dataclass(frozen=True)
class Hyperprior:
    """A normal distribution over the logarithms of the variances that are learned."""

    names: tuple[str, ...]
    mean: Floats
    precision: Floats
    tilt: Floats
    """A constant that is added to the gradient. See `OPTIMISM`."""
    fixed: dict[str, float]
    """The variances that are not learned."""
    stated_noise: float | None

    def variances(self, logs: Floats) -> dict[str, float]:
        """Every variance by name, given the logarithms of the learned ones."""
        return self.fixed | dict(zip(self.names, np.exp(logs).tolist(), strict=True))

    def slope_and_curvature(self, logs: Floats) -> tuple[Floats, Floats]:
        """The gradient of the log density at these logarithms, and minus its Hessian."""
        slope, curvature = self.precision @ (self.mean - logs), self.precision.copy()
        slope += self.tilt
        if self.stated_noise:
            # Student's t with two degrees of freedom, so that ratings can overrule a wrong figure.
            noise = self.names.index("noise")
            miss = math.log(self.stated_noise) - logs[noise]
            stiffness = 3 / (2 * STATED_NOISE_DOUBT**2 + miss**2)
            slope[noise] += stiffness * miss
            curvature[noise, noise] += stiffness
        return slope, curvature


def guess_variances(scales: Scales, stated_noise: float | None) -> Hyperprior:
    """The hyperprior that suits feedback of these scales."""
    variance = scales.scatter**2
    # Ratings that lie close together and far from zero leave little room for relative effects.
    room = 1 / max(abs(scales.centre) / (_FAR_FROM_ZERO * scales.scatter), 1) ** 2
    references = dict.fromkeys(VALUE_GUESSES, variance / scales.typical_length)
    references |= dict.fromkeys(RATING_GUESSES, variance) | dict.fromkeys(RELATIVE_GUESSES, room)
    references |= {"clap noise": scales.lead_scatter**2}
    guesses = VALUE_GUESSES | RATING_GUESSES | RELATIVE_GUESSES | RUN_OFF_GUESSES
    if scales.only_audience is None:
        guesses["relative noise"] = NOISE_AMONG_CROWDS
    mean = np.log([guess.share * references[name] for name, guess in guesses.items()])

    of_values = np.array([name in VALUE_GUESSES for name in guesses], dtype=float)
    scaled = of_values + [name in RATING_GUESSES for name in guesses]
    covariance = (
        np.diag([guess.doubt**2 for guess in guesses.values()])
        + SCALE_DOUBT**2 * np.outer(scaled, scaled)
        + TASTE_DOUBT**2 * np.outer(of_values, of_values)
    )
    fixed = {
        # Wide enough to mean "unknown", and narrow enough to keep the algebra well conditioned.
        "common": variance + min(scales.typical_value**2, 1e4 * variance),
        "run-off level": 10 * scales.lead_scatter**2,
        # The second rival may gain or lose by about half of a usual lead, or 15 points of votes.
        "clap order": (scales.lead_scatter / 2) ** 2,
        "vote order": 0.15**2,
        "headcount": 0.4**2 * room,
        "degradation": 0.04**2,
    }
    optimism = 0.0 if scales.only_audience is None else OPTIMISM
    tilt = optimism / len(TASTE_EFFECTS) * np.array([name in TASTE_EFFECTS for name in guesses])
    return Hyperprior(tuple(guesses), mean, np.linalg.inv(covariance), tilt, fixed, stated_noise)
