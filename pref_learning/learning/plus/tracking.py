"""Keeps the belief up to date as feedback comes, with a Kalman step for each row.

The whole model is fitted again whenever the log has grown by a tenth, and after any surprise.
Applause from a stuck or silent sensor is kept in the log, and left out of every fit.
"""

from dataclasses import replace

import numpy as np

from pref_learning.common.arrays import Booleans, Floats
from pref_learning.learning.options import Options
from pref_learning.learning.plus.belief import Belief
from pref_learning.learning.plus.changes import LIKELY
from pref_learning.learning.plus.fitting import Fit, fit_model, unfitted
from pref_learning.learning.plus.measurements import RATING, SOURCES, VOTE, Measurements
from pref_learning.learning.plus.model import Equations
from pref_learning.learning.plus.outliers import chance_of_honesty
from pref_learning.learning.plus.prior import PairTraits
from pref_learning.learning.stuck_sensor import find_stuck

GROWTH_BETWEEN_FITS = 0.1
MOST_ROWS_BETWEEN_FITS = 40
"""About two shows with run-offs, so that a stuck sensor or a change of taste is soon noticed."""
SURPRISE = 0.7
"""A row that is trusted less than this calls for a fit at once."""
_FIRST_ROWS_OF_A_SOURCE = 4
"""Each of the first ratings, claps and votes calls for a fit, since their scale is not known."""
_LARGEST_STEP_GAIN = 1.5
"""The logarithm of the most that a Kalman step takes a crowd's gain to be. A fit has no limit."""


class Tracker:
    """The log of measurements, and the belief that follows from it."""

    def __init__(self, traits: PairTraits, options: Options) -> None:
        self._traits, self._options = traits, options
        self.fit: Fit = unfitted(traits, options)
        self.is_informed = False
        """Whether feedback has ever differed. Until then it says nothing about its own scale."""
        self._log: list[Measurements] = []
        self._was_used: Booleans = np.zeros(0, dtype=bool)
        """For each row that the last fit was given, whether it used that row."""
        self._step_trust: list[float] = []
        """Of each usable row since then."""
        self._rows_until_fit = 0
        self._rows_by_source = np.zeros(len(SOURCES), dtype=np.intp)
        self._audience = 0
        self.changed_at: tuple[int, ...] = ()
        """The audiences with which tastes changed."""

    @property
    def rows_used(self) -> int:
        return len(self.fit.trust) + len(self._step_trust)

    def belief_for(self, audience: int) -> Belief:
        """The belief, with the crowd's terms being those of this audience."""
        if audience != self._audience:
            self._audience = audience
            self.fit.belief.forget_crowd()
        return self.fit.belief

    def take(self, rows: Measurements) -> None:
        """Add rows to the log, and bring the belief up to date."""
        self._log.append(rows)
        self._rows_until_fit -= len(rows)
        is_new_source = self._rows_by_source[rows.sources].min() < _FIRST_ROWS_OF_A_SOURCE
        self._rows_by_source += np.bincount(rows.sources, minlength=len(SOURCES))
        if self._rows_until_fit < 0 or is_new_source or rows.audiences[0] != rows.audiences[-1]:
            self._fit_again()
            return
        rows = rows.where(np.isfinite(rows.values))
        equations = self.equations(rows)
        belief = self.fit.belief
        design, noise = equations.dense_design(belief.prior), equations.noise(belief.prior)
        for row in range(len(rows)):
            self._step(design[row], equations.targets[row], noise[row], equations.scatters[row])
        if min(self._step_trust[-len(rows) :]) < SURPRISE:
            self._fit_again()

    def equations(self, rows: Measurements) -> Equations:
        """Some rows of one audience, linearised about the present belief."""
        model, estimate = self.fit.model, self.belief_for(int(rows.audiences[0])).mean
        log_gains = np.zeros(len(rows))
        if model.scales.has_loudness and model.scales.only_audience != rows.audiences[0]:
            exponent, own = (estimate[self._traits.column(term)] for term in ("headcount", "gain"))
            linear_gains = exponent * model.scales.log_sizes(rows.headcounts) + own
            log_gains = np.clip(linear_gains, -_LARGEST_STEP_GAIN, _LARGEST_STEP_GAIN)
        return model.linearise(rows, estimate, log_gains)

    def _step(self, row: Floats, target: float, noise: float, scatter: float) -> None:
        """A Kalman step that goes only as far as the measurement is trusted."""
        belief = self.fit.belief
        cross, miss = belief.cross_covariance(row), target - row @ belief.mean
        variance = max(float(row @ cross), 0.0) + noise
        trust = float(chance_of_honesty(np.array(miss), np.array(variance), np.array(scatter)))
        belief.update(cross, miss, variance / trust)
        self._step_trust.append(trust)

    def _fit_again(self) -> None:
        """Fit the model to every usable row so far, in place of the steps since the last."""
        log = Measurements.joined(self._log)
        usable, fitted = _usable(log), len(self._was_used)
        table, last = log.where(usable), None
        # Rows are known by their places, so a fit to other rows is no start for this one.
        stepped = np.isfinite(log.values[fitted:])
        if self._was_used.any() and np.array_equal(usable, np.append(self._was_used, stepped)):
            last = replace(self.fit, trust=np.append(self.fit.trust, self._step_trust))
        if len(table):
            self.fit = fit_model(table, self._traits, self._options, last)
            self._audience = int(table.audiences[-1])
        else:
            self.fit = unfitted(self._traits, self._options)
        likely = [change for change in self.fit.changes if change.log_bayes_factor > LIKELY]
        self.changed_at = tuple(int(table.audiences[change.row]) for change in likely)
        self.is_informed = _ever_differs(table)
        self._log, self._was_used, self._step_trust = [log], usable, []
        self._rows_until_fit = min(int(GROWTH_BETWEEN_FITS * len(table)), MOST_ROWS_BETWEEN_FITS)


def _usable(log: Measurements) -> Booleans:
    """The rows to learn from: those that have a value, and did not come from a stuck sensor."""
    heard = log.sources != VOTE
    applauses = log.applauses[heard]
    stuck = find_stuck(applauses, log.sequences[heard], log.label_sequences[heard])
    usable = np.isfinite(log.values)
    # If all that was ever heard varies a little, its scale may simply start far from zero.
    if not (stuck.any() and stuck.all() and np.ptp(applauses) > 0):
        usable[heard] &= ~stuck
    return np.asarray(usable)


def _ever_differs(table: Measurements) -> bool:
    """Whether two ratings have differed, or the two rivals of a run-off."""
    rated = table.sources == RATING
    return bool(len(np.unique(table.values[rated])) > 1 or table.values[~rated].any())
