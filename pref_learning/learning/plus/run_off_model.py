"""The recent comparisons in rating units, and which of them are trusted."""

import math
from collections.abc import Hashable, Mapping, Sequence

import numpy as np

from pref_learning.common.arrays import Floats, Integers
from pref_learning.learning.plus import outliers
from pref_learning.learning.plus.belief import Term
from pref_learning.learning.plus.comparisons import Comparer, Comparison

LASTING_TERMS: list[Term] = [("clap order", None), ("vote order", None)]
_WILD_RATE = 0.02
_VOTE_SCATTER = 0.5


class ComparisonRows:
    """Comparisons as arrays. `units` gives a typical liking in rating units, for each source."""

    def __init__(
        self,
        compared: Sequence[Comparison],
        units: Mapping[str, float],
        width: int,
        columns: Mapping[Term, int],
    ) -> None:
        """A design has `width` columns: the pairs, then the terms that `columns` places."""
        self.units = np.array([units[each.source] for each in compared])
        self.values = self.units * np.array([each.value for each in compared])
        self.voted = np.array([each.source == "vote" for each in compared], dtype=bool)
        self.noises: dict[str, Floats] = {}
        """How much of each variance is in each row's own noise."""
        self._signs = np.zeros((len(compared), width))
        self._lasting_terms = np.zeros_like(self._signs)
        cells: dict[str, dict[Hashable, list[tuple[int, float]]]] = {}
        for row, (each, unit) in enumerate(zip(compared, self.units.tolist(), strict=True)):
            np.add.at(self._signs[row], each.pairs, each.signs)
            name, amount = each.noise
            self.noises.setdefault(name, np.zeros(len(compared)))[row] = amount * unit**2
            for (kind, key), amount in each.terms.items():
                if (kind, key) in columns:
                    self._lasting_terms[row, columns[kind, key]] = amount * unit
                else:
                    cells.setdefault(kind, {}).setdefault(key, []).append((row, amount * unit))
        self.terms: dict[str, tuple[list[Hashable], Floats]] = {}
        """The keys and the design of each kind of term that has no column."""
        for kind, by_key in cells.items():
            design = np.zeros((len(compared), len(by_key)))
            for column, entries in enumerate(by_key.values()):
                for row, amount in entries:
                    design[row, column] = amount
            self.terms[kind] = list(by_key), design

    def __len__(self) -> int:
        return len(self.values)

    def design(self, variances: Mapping[str, float]) -> Floats:
        """How much of each lasting unknown each row holds."""
        emphasis = np.where(self.voted, variances["vote emphasis"], variances["clap emphasis"])
        return np.asarray(self._signs * emphasis[:, None] + self._lasting_terms)

    def noise(self, variances: Mapping[str, float]) -> Floats:
        parts = (variances[name] * amounts for name, amounts in self.noises.items())
        return sum(parts, np.zeros(len(self)))


class RunOffModel:
    def __init__(self) -> None:
        self.comparer = Comparer()
        self.units = {"clap": 1.0, "vote": 1.0}
        self.trust: Floats = np.zeros(0)
        self.allowance: Floats = np.zeros(0)
        """For each recent comparison, the noise added for lack of trust, in typical likings."""

    def suit(self, level: float, scatter: float) -> None:
        """Guess a typical liking from the ratings' level and scatter for each gesture."""
        clap = max(abs(level), scatter / 2)
        # Applause far from 0 differs by small shares, but votes do not know where 0 is.
        self.units = {"clap": clap, "vote": min(clap, 10 * scatter)}

    def admit(self, count: int) -> None:
        """Trust the newest of this many comparisons until they are judged."""
        new = count - len(self.trust)
        self.append(np.ones(new), np.zeros(new))

    def append(self, trust: Floats, allowance: Floats) -> None:
        self.trust = np.append(self.trust, trust)
        self.allowance = np.append(self.allowance, allowance)

    def keep(self, count: int) -> None:
        first = len(self.trust) - count
        self.trust, self.allowance = self.trust[first:], self.allowance[first:]

    def next_noise(
        self, variance: Mapping[str, float], asked: Integers, oddity: float
    ) -> tuple[Floats, Floats]:
        """The noise in a run-off's measure of the rivals' difference, and of their mean.

        `asked` has shape (..., 2): how often this crowd has already judged each rival. Its own
        taste comes back each time, so each further answer says less of other crowds.
        """
        comparer, units = self.comparer, self.units
        clap, vote = (
            (units[name] / variance[f"{name} emphasis"]) ** 2 for name in ("clap", "vote")
        )
        clapped = max(comparer.clapped, 1e-3) / clap
        voted = 1 / (vote * variance["vote noise"] * comparer.vote_variance)
        noise = 1 / (clapped / variance["clap noise"] + voted) / 2
        taste = variance["crowd taste"] * oddity * min(clap, vote)
        both = np.sum((noise + asked * taste) * (noise + (asked + 1) * taste) / noise, axis=-1)
        return both, variance["level noise"] / clapped + (both - 2 * noise) / 4

    def weigh(self, rows: ComparisonRows, misses: Floats, variances: Floats) -> Floats:
        """The chance that each row is honest, given how far the others' prediction missed."""
        scatter = np.where(rows.voted, _VOTE_SCATTER, math.sqrt(self.comparer.lead_square))
        unit = scatter * rows.units
        return outliers.Scatter(0.0, 1.0).trust(
            rows.values / unit, misses / unit, variances / unit**2, _WILD_RATE
        )

    def judge(self, rows: ComparisonRows, misses: Floats, variances: Floats) -> float:
        """Judge each comparison by all the other rows. Return the greatest change of trust."""
        trust = outliers.limit_distrust(self.weigh(rows, misses, variances), misses**2 / variances)
        change = float(np.abs(trust - self.trust).max(initial=0))
        self.trust, self.allowance = trust, outliers.allowance(trust, variances / rows.units**2)
        return change
