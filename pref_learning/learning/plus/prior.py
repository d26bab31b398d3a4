"""What is believed about pairs before any rating: which of them should be liked alike."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from pref_learning.common.arrays import Floats, Integers
from pref_learning.errors import InputError
from pref_learning.learning.catalogue import Catalogue
from pref_learning.learning.options import check_number

_FURTHEST_FEATURE = 3.0
"""In deviations. One odd motion must not own a feature."""


class Kinship:
    """The ways in which pairs are related: by label, by motion, and by features."""

    def __init__(self, catalogue: Catalogue, features: Mapping[str, Sequence[float]]) -> None:
        self.labels, self.motions = catalogue.labels, catalogue.motions
        names = list(dict.fromkeys(pair.motion for pair in catalogue.pairs))
        self.features = _standardised(names, features)[self.motions]

    def loadings(self, design: Floats, pairs: Integers | slice) -> dict[str, Floats]:
        """How much of each effect is in each row of `design`, whose columns are `pairs`."""
        return {
            "label": _sum_by(self.labels[pairs], design),
            "motion": _sum_by(self.motions[pairs], design),
            "features": design @ self.features[pairs],
            "pair": design,
        }


@dataclass(frozen=True)
class TastePrior:
    """value = common + label + motion + weights . features + pair, each normal and independent."""

    kinship: Kinship
    variances: Mapping[str, float]
    mean: Floats

    def within_labels(self) -> "TastePrior":
        """Without the parts that a label's pairs share, which would swamp their differences."""
        return TastePrior(self.kinship, {**self.variances, "common": 0, "label": 0}, self.mean)

    def times(self, design: Floats) -> Floats:
        """design @ covariance, without building the covariance."""
        kinship, variance = self.kinship, self.variances
        loadings = kinship.loadings(design, slice(None))
        return np.asarray(
            variance["common"] * design.sum(axis=1, keepdims=True)
            + variance["label"] * loadings["label"][:, kinship.labels]
            + variance["motion"] * loadings["motion"][:, kinship.motions]
            + variance["features"] * loadings["features"] @ kinship.features.T
            + variance["pair"] * design
        )

    def between(self, first: Integers, second: Integers) -> Floats:
        """The covariances of two arrays of pairs, which broadcast together."""
        kinship, variance = self.kinship, self.variances
        likeness = np.einsum("...f,...f", kinship.features[first], kinship.features[second])
        return np.asarray(
            variance["common"]
            + variance["label"] * (kinship.labels[first] == kinship.labels[second])
            + variance["motion"] * (kinship.motions[first] == kinship.motions[second])
            + variance["features"] * likeness
            + variance["pair"] * (first == second)
        )


def _sum_by(groups: Integers, design: Floats) -> Floats:
    count = int(groups.max(initial=0)) + 1
    cells = np.arange(len(design))[:, None] * count + groups
    sums = np.bincount(cells.ravel(), design.ravel(), len(design) * count)
    return np.asarray(sums, dtype=float).reshape(len(design), count)


def _standardised(names: list[str], features: Mapping[str, Sequence[float]]) -> Floats:
    """Rows of mean square length 1, whatever the units. A motion without features is average."""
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
