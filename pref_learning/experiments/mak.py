"""The experiments of the MAK paper (Sections VI and VII), with our default learner added.

The results are set beside those that the paper publishes in its Table I.
"""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from pref_learning.experiments.trials import run_trials, trial_seeds, write_csv
from pref_learning.learning import Pair, create_learner

LEARNERS = ("mak", "least-squares", "mak-plus")
AUDIENCES = {"constant": 1.0, "degradation": 0.999}
"""The share of its value that a motion keeps at each viewing, by the audience's name."""
LABEL_COUNTS = (2, 3, 4)
TRIALS = 30
FIGURE_LABELS = 2
FIGURE_ITERATIONS = 100
_MOTIONS = 10
"""For each label. This and the other sizes are the paper's."""
_NOISE_VARIANCE = 100.0
"""Of a rating, in squared rating units. A motion's value is uniform from 0 to 100."""


@dataclass(frozen=True)
class MakTrial:
    """One run of one learner, on an audience of `AUDIENCES` with this many labels."""

    audience: str
    labels: int
    learner: str
    trial: int
    seed: int


@dataclass(frozen=True)
class MakResult:
    """Table I's measures when the learner stopped, and the figures' curves."""

    case: MakTrial
    iterations: int
    upsilon: float
    """How far the learner's estimate of its favourite sequence is from that sequence's rating."""
    rho: float
    """How far that rating is from the best sequence's."""
    favourite_curve: tuple[float, ...]
    """The true rating of the favourite after each iteration."""
    best_curve: tuple[float, ...]


class PaperAudience:
    """The paper's audience. For one seed, every learner meets the same values and noise."""

    def __init__(self, case: MakTrial) -> None:
        self._rng = np.random.default_rng([case.seed, case.labels])
        self._degradation = AUDIENCES[case.audience]
        self.slots = [
            [Pair(f"label {label}", f"motion {label}.{motion}") for motion in range(_MOTIONS)]
            for label in range(case.labels)
        ]
        self.values = {pair: self._rng.uniform(0, 100) for slot in self.slots for pair in slot}

    def true_rating(self, sequence: tuple[Pair, ...]) -> float:
        return sum(self.values[pair] for pair in sequence)

    def best_rating(self) -> float:
        return sum(max(self.values[pair] for pair in slot) for slot in self.slots)

    def watch(self, sequence: tuple[Pair, ...]) -> float:
        """Rate a sequence, with noise, and tire of its motions."""
        rating = self._rng.normal(self.true_rating(sequence), _NOISE_VARIANCE**0.5)
        for pair in sequence:
            self.values[pair] *= self._degradation
        return float(rating)


def run_case(case: MakTrial) -> MakResult:
    """Let a learner play until it says that it has converged, and for the figures' length."""
    audience = PaperAudience(case)
    learner = create_learner(
        case.learner,
        audience.values,
        noise_variance=_NOISE_VARIANCE,
        degradation=AUDIENCES[case.audience],
        goal="rehearse",
        sampling="sequence",
        seed=case.seed,
    )
    drawn = FIGURE_ITERATIONS if case.labels == FIGURE_LABELS else 0
    favourites: list[float] = []
    bests: list[float] = []
    measures = None
    while measures is None or len(bests) < drawn:
        sequence = learner.select(audience.slots)
        learner.observe(sequence, audience.watch(sequence))
        favourite = learner.best(audience.slots)
        favourites.append(audience.true_rating(favourite))
        bests.append(audience.best_rating())
        if measures is None and learner.converged(audience.slots):
            upsilon = abs(learner.expected_rating(favourite) - favourites[-1])
            measures = len(bests), upsilon, bests[-1] - favourites[-1]
    return MakResult(case, *measures, tuple(favourites[:drawn]), tuple(bests[:drawn]))


def run_experiments(trials: int, seed: int, *, jobs: int = -1) -> list[MakResult]:
    cases = [
        MakTrial(audience, labels, learner, trial, trial_seed)
        for trial, trial_seed in enumerate(trial_seeds(seed, trials))
        for audience, labels, learner in product(AUDIENCES, LABEL_COUNTS, LEARNERS)
    ]
    return run_trials(run_case, cases, "Reproducing MAK", jobs=jobs)


MEASURES = ("iterations", "upsilon", "rho")
HEADINGS = ("Audience", "Labels", "Learner", "Source", "Iterations", "Upsilon", "rho")

# By audience, labels and learner: the mean and deviation of each of `MEASURES`.
_PUBLISHED = {
    ("constant", 2, "mak"): ((70.3, 6.7), (2.0, 1.4), (0.0, 0.0)),
    ("constant", 2, "least-squares"): ((33.2, 6.5), (1.9, 1.2), (3.8, 5.9)),
    ("constant", 3, "mak"): ((107.3, 9.2), (2.0, 1.8), (0.0, 0.0)),
    ("constant", 3, "least-squares"): ((44.9, 6.4), (2.8, 2.4), (6.8, 10.8)),
    ("constant", 4, "mak"): ((162.3, 12.3), (2.0, 1.6), (0.0, 0.0)),
    ("constant", 4, "least-squares"): ((56.5, 7.1), (2.3, 2.0), (3.9, 6.1)),
    ("degradation", 2, "mak"): ((70.0, 7.7), (2.8, 1.9), (0.2, 0.0)),
    ("degradation", 2, "least-squares"): ((38.4, 10.7), (2.2, 2.0), (2.8, 7.0)),
    ("degradation", 3, "mak"): ((115.0, 11.7), (1.8, 1.9), (0.6, 2.1)),
    ("degradation", 3, "least-squares"): ((68.3, 32.1), (1.6, 1.4), (2.0, 5.4)),
    ("degradation", 4, "mak"): ((172.4, 16.4), (2.3, 1.8), (1.1, 0.8)),
    ("degradation", 4, "least-squares"): ((81.1, 32.2), (1.6, 0.9), (4.0, 4.8)),
}


class TableEntry(NamedTuple):
    mean: float
    deviation: float


@dataclass(frozen=True)
class MakTableRow:
    audience: str
    labels: int
    learner: str
    source: str
    """`measured` or `published`."""
    figures: tuple[TableEntry, ...]
    """One for each of `MEASURES`."""

    def cells(self) -> list[str]:
        figures = (f"{mean:.1f} ± {deviation:.1f}" for mean, deviation in self.figures)
        return [self.audience, str(self.labels), self.learner, self.source, *figures]

    def record(self) -> dict[str, Any]:
        record = asdict(self)
        for measure, figure in zip(MEASURES, record.pop("figures"), strict=True):
            record |= {f"{measure}_{name}": value for name, value in figure._asdict().items()}
        return record


def tabulate(outcomes: Sequence[MakResult]) -> list[MakTableRow]:
    """A row for each audience, size and learner, and after it the paper's row if it has one."""
    rows = []
    for key in product(AUDIENCES, LABEL_COUNTS, LEARNERS):
        own = [
            item
            for item in outcomes
            if (item.case.audience, item.case.labels, item.case.learner) == key
        ]
        figures = (_summary([getattr(item, measure) for item in own]) for measure in MEASURES)
        rows.append(MakTableRow(*key, "measured", tuple(figures)))
        if key in _PUBLISHED:
            rows.append(
                MakTableRow(*key, "published", tuple(map(TableEntry._make, _PUBLISHED[key])))
            )
    return rows


def write_tables(
    outcomes: Sequence[MakResult], rows: Sequence[MakTableRow], folder: Path
) -> list[Path]:
    markdown, table, trials = (folder / name for name in ("table1.md", "table1.csv", "trials.csv"))
    lines = [HEADINGS, ["---"] * len(HEADINGS), *(row.cells() for row in rows)]
    markdown.write_text("".join(f"| {' | '.join(line)} |\n" for line in lines), encoding="utf-8")
    write_csv(table, (row.record() for row in rows))
    write_csv(
        trials,
        (asdict(item.case) | {name: getattr(item, name) for name in MEASURES} for item in outcomes),
    )
    return [markdown, table, trials]


def _summary(values: Sequence[float]) -> TableEntry:
    return TableEntry(
        float(np.mean(values)), float(np.std(values, ddof=1 if len(values) > 1 else 0))
    )
