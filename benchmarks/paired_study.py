"""The coverage and the false positives of a paired study's interval, by simulation.

python -m benchmarks.paired_study [--runs N]

People prefer the learned way by a Thurstone model: each has a lead of their own, plus that of their
crowd, plus a liking for whichever way comes second. Those whose lead is small see no difference.
The true share of each case is measured on a far larger sample of the same model.
"""

import argparse
from dataclasses import dataclass

import numpy as np

from pref_learning.history.paired_study import share_interval

LEADS = (0.0, 0.25, 0.525, 1.0)
"""The learned way's mean lead, in deviations. With none, any finding is a false positive."""


@dataclass(frozen=True)
class Case:
    name: str
    clusters: int
    sizes: tuple[int, int]
    """The fewest and the most answers from one cluster."""
    shared: float = 0.0
    """The share of the leads' variance that a cluster has in common."""
    order: float = 0.0
    """The lead of the way that comes second, in deviations."""
    undecided: float = 0.0
    """A lead smaller than this, in deviations, is no difference."""


CASES = (
    Case("60 people, once each", 60, (1, 1)),
    Case("60 people, 4 in 10 undecided", 60, (1, 1), undecided=0.52),
    Case("10 people, once each", 10, (1, 1)),
    Case("30 people, 1 to 10 answers each", 30, (1, 10), shared=0.5, undecided=0.25),
    Case("8 people, 1 to 40 answers each", 8, (1, 40), shared=0.8),
    *(
        Case(f"{crowds} crowds of 2 to 30{name}", crowds, (2, 30), **traits)
        for crowds in (2, 5, 6, 7, 8, 12, 24)
        for name, traits in (
            ("", {"shared": 0.15, "order": 0.15}),
            (", independent people", {}),
            (", herding", {"shared": 0.7}),
            (", some herding", {"shared": 0.4}),
            (", as one", {"shared": 0.97}),
            (", strong order effect, ties", {"shared": 0.15, "order": 0.8, "undecided": 0.52}),
        )
    ),
)


def draw(case, lead, clusters, rng):
    """Each cluster's answers for and against. Orders are balanced in blocks of two."""
    most = case.sizes[1]
    sizes = rng.integers(*case.sizes, endpoint=True, size=(clusters, 1))
    is_second = (np.arange(clusters)[:, None] + rng.integers(2)) % 2
    leads = lead + case.order * (2 * is_second - 1)
    leads = leads + np.sqrt(case.shared) * rng.normal(size=(clusters, 1))
    leads = leads + np.sqrt(1 - case.shared) * rng.normal(size=(clusters, most))
    is_asked = np.arange(most) < sizes
    counts = np.stack([((sign * leads > case.undecided) & is_asked).sum(1) for sign in (1, -1)], 1)
    return counts[counts.any(axis=1)]


def measure(case, lead, runs, seed=1):
    """The true share, how often the interval holds it, and how often it leaves out one half."""
    rng = np.random.default_rng(seed)
    truth = share_interval(draw(case, lead, 100_000, rng))[0] if lead else 0.5
    studies = (draw(case, lead, case.clusters, rng) for _ in range(runs))
    _, low, high = np.array([share_interval(each) for each in studies if len(each)]).T
    return truth, np.mean((low <= truth) & (truth <= high)), np.mean((low > 0.5) | (high < 0.5))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=2000, help="Simulated studies for each figure.")
    runs = parser.parse_args().runs
    print(f"{'':50}false positives   true share, coverage, power")
    for case in CASES:
        (_, _, false), *others = (measure(case, lead, runs) for lead in LEADS)
        figures = ("{:4.0%} {:6.1%} {:4.0%}".format(*each) for each in others)
        print(f"{case.name:50}{false:6.1%}            " + "    ".join(figures))


if __name__ == "__main__":
    main()
