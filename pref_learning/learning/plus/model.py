"""How the pairs' values produce the measurements, as a linear mixed model.

    rating / gain = sum of weight * value + baseline + passage's appeal + noise
    weight        = degradation ^ viewings, over the passage's length if ratings are means
    log(gain)     = exponent * log(headcount / typical headcount) + the crowd's own gain

    lead, vote    = (first's value - second's) / unit + the bias of the order + noise
    level         = (first's value + second's) / (2 * unit) + the crowd's level + noise

A rating's noise has one part that is constant, and one that grows with the applause. The gain and
the degradation multiply other unknowns, so the model is linearised about the present estimate, as
in Gauss-Newton or an extended Kalman filter.
"""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from pref_learning.common.arrays import Booleans, Floats, Integers
from pref_learning.learning.plus.measurements import (
    LEAD,
    LEVEL,
    NO_PASSAGE,
    RATING,
    VOTE,
    Measurements,
)
from pref_learning.learning.plus.prior import CROWD_TERMS, TERMS, Prior
from pref_learning.learning.plus.scales import Scales

QUIETEST = 0.75
"""Below this share of the usual applause, noise stops falling: applause cannot go below silence."""
_LEAST_DEGRADATION = 0.3
"""The lowest that the boredom factor is ever estimated to be."""
_MOST_BOREDOM = -5.0
"""The logarithm of the least share of its value that a rival in a run-off is taken to keep."""
_VOTE_SCATTER = 0.5
"""The usual size of a lead in votes, as a share of a typical liking."""
_USUAL_CLAP_NOISE = 0.08
"""The variance of a lead when applause varies by 20%. Any more is not the crowd's own taste."""
_SIGNS = np.array([[1.0, 1.0], [1.0, -1.0], [0.5, 0.5], [1.0, -1.0]])
"""For each source, what its first gesture and each later one count in a row."""


@dataclass(frozen=True)
class Equations:
    """targets = design @ unknowns + each row's crowd's terms + noise, all in rating units."""

    targets: Floats
    rows: Integers
    columns: Integers
    amounts: Floats
    """With `rows` and `columns`, the entries of the design for gestures and passages."""
    terms: Floats
    """How much of each of the `TERMS` each row holds."""
    noise_amounts: dict[str, Floats]
    """How much of each learned variance is in each row's noise."""
    stated_noise: Floats
    """The rest of each row's noise variance."""
    expected: Floats
    """For a rating, what a typical crowd should give it."""
    scatters: Floats
    """How widely measurements of each row's source vary."""

    @property
    def crowd_terms(self) -> Floats:
        return self.terms[:, -len(CROWD_TERMS) :]

    def noise(self, prior: Prior) -> Floats:
        """The variance of each row's noise, if the row is not wild."""
        learned = (prior.variances[name] * amount for name, amount in self.noise_amounts.items())
        return sum(learned, self.stated_noise)

    def dense_design(self, prior: Prior) -> Floats:
        """The design over all the unknowns, for rows of the present crowd."""
        count, width = len(self.targets), len(prior.mean)
        cells = np.bincount(self.rows * width + self.columns, self.amounts, count * width)
        design: Floats = cells.astype(float).reshape(count, width)
        design[:, len(prior.traits) : len(prior.traits) + len(TERMS)] = self.terms
        return design

    def sparse_design(self, prior: Prior, present: Booleans) -> csr_array:
        """The design over all the unknowns. Only `present` rows hold the present crowd's terms."""
        terms = self.terms.copy()
        terms[~present, -len(CROWD_TERMS) :] = 0
        rows, places = np.nonzero(terms)
        cells = np.append(self.rows, rows), np.append(self.columns, len(prior.traits) + places)
        amounts = np.append(self.amounts, terms[rows, places])
        return csr_array((amounts, cells), shape=(len(terms), len(prior.mean)))


@dataclass(frozen=True)
class FeedbackModel:
    """The model's settings, which stay the same from one fit to the next."""

    prior: Prior
    scales: Scales
    passage_columns: Integers
    """For each passage's number, its place among the unknowns. 0 if it has none."""
    given_degradation: float | None

    def degradation(self, estimate: Floats) -> float:
        """The share of its value that a pair keeps at each viewing, whether given or estimated."""
        if self.given_degradation is not None:
            return self.given_degradation
        return min(
            max(float(estimate[self.prior.traits.column("degradation")]), _LEAST_DEGRADATION), 1.0
        )

    def linearise(self, table: Measurements, estimate: Floats, log_gains: Floats) -> Equations:
        """The equations of these measurements.

        Args:
            table: The measurements.
            estimate: The present estimate of the unknowns.
            log_gains: For each row, the logarithm of the present estimate of its crowd's gain.
        """
        scales, traits, rows = self.scales, self.prior.traits, table.row_of_gesture
        rated, voted = table.sources == RATING, table.sources == VOTE
        clapped, degradation = ~rated & ~voted, self.degradation(estimate)
        is_later = np.append(False, rows[1:] == rows[:-1])
        signs = _SIGNS[table.sources[rows], is_later.astype(int)]
        fresh_weights = scales.gesture_weights(table.lengths)[rows]
        weights = np.where(rated[rows], fresh_weights * degradation**table.viewings, signs)

        def total(by_gesture: Floats) -> Floats:
            return np.asarray(np.bincount(rows, by_gesture), dtype=float)

        # What each rating should be, with its own gestures and with average ones of their labels.
        passages = self._passage_columns(table.passages)
        values = estimate[: len(traits)]
        label_means = np.bincount(traits.labels, values) / np.bincount(traits.labels)
        rest = estimate[traits.column("baseline")] + np.where(passages > 0, estimate[passages], 0)
        expected = rest + total(weights * values[table.pairs])
        # The gain's slope leaves taste out, or a gain shared by all crowds could pass for taste.
        usual = rest + total(weights * label_means[traits.labels[table.pairs]])

        among_crowds = rated & (table.audiences != scales.only_audience)
        # On a scale that does not start at zero a crowd cannot multiply ratings, only shift them.
        gain_slopes = among_crowds * (usual if scales.has_loudness else scales.scatter)
        units = np.where(voted, scales.vote_unit, scales.clap_unit)
        terms = {
            "baseline": rated,
            "headcount": scales.has_loudness * gain_slopes * scales.log_sizes(table.headcounts),
            "degradation": np.zeros(len(table)),
            "clap order": units * (table.sources == LEAD),
            "vote order": units * (voted & ~table.of_clips),
            "gain": gain_slopes,
            "run-off level": units * (table.sources == LEVEL),
        }
        if self.given_degradation is None:
            slopes = total(weights * values[table.pairs] * table.viewings) / degradation
            terms["degradation"] = rated * slopes

        gains = np.exp(log_gains)
        ratings = scales.clipped(table.values / gains)
        ratings += gain_slopes * log_gains + terms["degradation"] * degradation
        boredom = np.log(np.maximum(degradation**table.viewings, np.exp(_MOST_BOREDOM)))
        comparisons = units * (table.values - total(signs * boredom))
        comparisons += scales.typical_value * (table.sources == LEVEL)

        quietest = QUIETEST * scales.typical_value * total(fresh_weights) * among_crowds
        noise_amounts = {
            "noise": rated.astype(float),
            "relative noise": rated * np.maximum(expected**2, quietest**2),
            "clap noise": clapped * table.variances * units**2,
            # The appeal of a passage that has no place among the unknowns counts as noise.
            "passage": ((table.passages != NO_PASSAGE) & (passages == 0)).astype(float),
        }
        # The voters also clapped, so their own taste is in both. Taking the claps' share of it out
        # of the vote leaves two rows whose noises are independent.
        leads, shared = table.leads_of_same_round()
        shared *= min(_USUAL_CLAP_NOISE / self.prior.variances["clap noise"], 1)
        comparisons -= shared * comparisons[leads]
        terms["clap order"] -= shared * terms["clap order"][leads]
        weights *= 1 - shared[rows]
        keyed = np.flatnonzero(passages)
        relative_scatters = np.where(voted, _VOTE_SCATTER, scales.lead_scatter)
        return Equations(
            targets=np.where(rated, ratings, comparisons),
            rows=np.append(rows, keyed),
            columns=np.append(table.pairs, passages[keyed]),
            amounts=np.append(weights, np.ones(len(keyed))),
            terms=np.array([terms[name] for name in TERMS], dtype=float).T,
            noise_amounts=noise_amounts,
            stated_noise=table.variances * (rated / gains**2 + voted * units**2),
            expected=expected,
            scatters=np.where(rated, scales.scatter, units * relative_scatters),
        )

    def _passage_columns(self, passages: Integers) -> Integers:
        """Each passage's place among the unknowns, or 0, as for one that came after the fit."""
        known = (passages != NO_PASSAGE) & (passages < len(self.passage_columns))
        columns = np.zeros(len(passages), dtype=np.intp)
        columns[known] = self.passage_columns[passages[known]]
        return columns
