"""The experiments of the MAK paper (Sections VI and VII), with our default learner added."""

from dataclasses import dataclass
from itertools import product

import numpy as np

from pref_learning.experiments.trials import run_trials, trial_seeds
from pref_learning.learning import Pair, create_learner

LEARNERS = ("mak", "least-squares", "mak-plus")
AUDIENCES = {"constant": 1.0, "degradation": 0.999}
LABEL_COUNTS = (2, 3, 4)
TRIALS = 30
FIGURE_LABELS = 2
FIGURE_ITERATIONS = 100
_MOTIONS = 10
_NOISE_VARIANCE = 100.0


@dataclass(frozen=True)
class Case:
    audience: str
    labels: int
    learner: str
    trial: int
    seed: int


@dataclass(frozen=True)
class MakResult:
    """Table I's measures when the learner stopped, and the figures' curves."""

    case: Case
    iterations: int
    upsilon: float
    """How far the learner's estimate of its favourite sequence is from that sequence's rating."""
    rho: float
    """How far that rating is from the best sequence's."""
    favourite_curve: tuple[float, ...]
    """The true rating of the favourite after each iteration."""
    best_curve: tuple[float, ...]


class BlackBox:
    """The paper's audience. For one seed, every learner meets the same values and noise."""

    def __init__(self, case: Case) -> None:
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
        rating = self._rng.normal(self.true_rating(sequence), _NOISE_VARIANCE**0.5)
        for pair in sequence:
            self.values[pair] *= self._degradation
        return float(rating)


def run_case(case: Case) -> MakResult:
    box = BlackBox(case)
    learner = create_learner(
        case.learner,
        box.values,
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
        sequence = learner.select(box.slots)
        learner.observe(sequence, box.watch(sequence))
        favourite = learner.best(box.slots)
        favourites.append(box.true_rating(favourite))
        bests.append(box.best_rating())
        if measures is None and learner.converged(box.slots):
            upsilon = abs(learner.expected_rating(favourite) - favourites[-1])
            measures = len(bests), upsilon, bests[-1] - favourites[-1]
    return MakResult(case, *measures, tuple(favourites[:drawn]), tuple(bests[:drawn]))


def run_experiments(trials: int, seed: int, *, jobs: int = -1) -> list[MakResult]:
    cases = [
        Case(audience, labels, learner, trial, trial_seed)
        for trial, trial_seed in enumerate(trial_seeds(seed, trials))
        for audience, labels, learner in product(AUDIENCES, LABEL_COUNTS, LEARNERS)
    ]
    return run_trials(run_case, cases, "Reproducing MAK", jobs=jobs)
