"""The belief before any feedback: which pairs should be liked alike, and what else is unknown.

A pair's value is a sum of independent normal effects (a Gaussian process with an additive kernel):

    value = common + its label's + its motion's + weights . its motion's features + the pair's own

So what is learned about a motion under one label reaches its other labels, and similar motions.
The unknowns are numbered: first the pairs, then the `TERMS`, then the appeal of each passage.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pref_learning.common.arrays import Floats, Integers
from pref_learning.errors import InputError
from pref_learning.learning.catalogue import Catalogue
from pref_learning.learning.options import check_number

CROWD_TERMS = ("gain", "run-off level")
"""Each crowd has its own of these. Only those of the present crowd are numbered unknowns."""
TERMS = ("baseline", "headcount", "degradation", "clap order", "vote order", *CROWD_TERMS)
"""What moves a measurement apart from gestures and passages. `model.py` says how."""
TASTE_EFFECTS = ("motion", "features", "pair")
"""The effects that make the motions of one label differ."""
_FURTHEST_FEATURE = 3.0
"""In deviations. Features are clipped here, so that one odd motion does not own a feature."""


class PairTraits:
    """Each pair's label number, motion number and standardised features."""

    def __init__(self, catalogue: Catalogue, features: Mapping[str, Sequence[float]]) -> None:
        self.labels, self.motions = catalogue.labels, catalogue.motions
        names = list(dict.fromkeys(pair.motion for pair in catalogue.pairs))
        self.features = _standardised(names, features)[self.motions]

    def __len__(self) -> int:
        return len(self.labels)

    def column(self, term: str) -> int:
        """The number of one of the `TERMS` among the unknowns."""
        return len(self) + TERMS.index(term)

    def within_labels(self, design: Floats) -> Floats:
        """The part of a design that measures pairs against their labels' means."""
        gestures = design[:, : len(self)]
        means = _sum_columns_by(self.labels, gestures) / np.bincount(self.labels)
        differences = np.zeros_like(design)
        differences[:, : len(self)] = gestures - means[:, self.labels]
        return differences


@dataclass(frozen=True)
class Prior:
    """A normal distribution over the unknowns. Its covariance matrix is never built whole."""

    traits: PairTraits
    variances: Mapping[str, float]
    """Of each effect and each term, by name."""
    mean: Floats

    @property
    def taste_spread(self) -> float:
        """The deviation of the values within a label, in rating units."""
        of, has_features = self.variances, self.traits.features.size > 0
        return float(np.sqrt(of["pair"] + of["motion"] + (of["features"] if has_features else 0)))

    def tastes_only(self) -> "Prior":
        """This prior with no variance but that of the `TASTE_EFFECTS`."""
        variances = dict.fromkeys(self.variances, 0.0)
        variances |= {name: self.variances[name] for name in TASTE_EFFECTS}
        return Prior(self.traits, variances, self.mean)

    def effect_designs(self, design: Floats) -> dict[str, Floats]:
        """Rewrite a design over the unknowns as one design for each kind of independent effect."""
        traits = self.traits
        played = np.flatnonzero(design[:, : len(traits)].any(axis=0))
        gestures = design[:, played]
        designs = {
            "common": gestures.sum(axis=1, keepdims=True),
            "label": _sum_columns_by(traits.labels[played], gestures),
            "motion": _sum_columns_by(traits.motions[played], gestures),
            "features": gestures @ traits.features[played],
            "pair": gestures,
            "passage": design[:, len(traits) + len(TERMS) :],
        }
        return designs | {term: design[:, [traits.column(term)]] for term in TERMS}

    def cross_covariance(self, design: Floats) -> Floats:
        """The covariance of each row of `design @ unknowns` with each unknown."""
        traits, of = self.traits, self.variances
        gestures, others = design[:, : len(traits)], design[:, len(traits) :]
        with_pairs = (
            of["common"] * gestures.sum(axis=1, keepdims=True)
            + of["label"] * _sum_columns_by(traits.labels, gestures)[:, traits.labels]
            + of["motion"] * _sum_columns_by(traits.motions, gestures)[:, traits.motions]
            + of["features"] * (gestures @ traits.features) @ traits.features.T
            + of["pair"] * gestures
        )
        return np.hstack([with_pairs, others * self._other_variances])

    def between(self, first: Integers, second: Integers) -> Floats:
        """The covariances of two arrays of pairs, which broadcast together."""
        traits, of = self.traits, self.variances
        likeness = np.einsum("...f,...f", traits.features[first], traits.features[second])
        return np.asarray(
            of["common"]
            + of["label"] * (traits.labels[first] == traits.labels[second])
            + of["motion"] * (traits.motions[first] == traits.motions[second])
            + of["features"] * likeness
            + of["pair"] * (first == second)
        )

    @cached_property
    def _other_variances(self) -> Floats:
        variances = np.full(len(self.mean) - len(self.traits), self.variances["passage"])
        variances[: len(TERMS)] = [self.variances[term] for term in TERMS]
        return variances


def _sum_columns_by(groups: Integers, matrix: Floats) -> Floats:
    """Add up the columns that have the same group number. The result has a column a group."""
    count = int(groups.max(initial=0)) + 1
    cells = np.arange(len(matrix))[:, None] * count + groups
    sums = np.bincount(cells.ravel(), matrix.ravel(), len(matrix) * count)
    return np.asarray(sums, dtype=float).reshape(len(matrix), count)


def _standardised(names: list[str], features: Mapping[str, Sequence[float]]) -> Floats:
    """A row of features for each motion, of mean square length 1 whatever their units were.

    A motion without features is taken to be average, and a feature that never varies is dropped.
    """
    given = {
        place: [check_number(f"a feature of {name!r}", value) for value in features[name]]
        for place, name in enumerate(names)
        if len(features.get(name, ()))
    }
    lengths = sorted({len(row) for row in given.values()})
    if len(lengths) > 1:
        raise InputError(f"motions have {lengths[0]} to {lengths[-1]} features; give each as many")
    if not given:
        return np.zeros((len(names), 0))
    known = np.array(list(given.values()))
    known = known[:, np.ptp(known, axis=0) > 1e-9 * np.abs(known).max(axis=0)]
    table = np.zeros((len(names), known.shape[1]))
    table[list(given)] = (known - known.mean(axis=0)) / known.std(axis=0)
    scale = np.sqrt(max(table.shape[1], 1))
    return np.asarray(np.clip(table, -_FURTHEST_FEATURE, _FURTHEST_FEATURE) / scale)
