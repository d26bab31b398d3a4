"""Runs seeded trials in parallel behind a progress bar, and writes their results as CSV."""

import csv
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

Case = TypeVar("Case")
Result = TypeVar("Result")


def trial_seeds(seed: int, count: int) -> list[int]:
    """Independent seeds for `count` trials. A longer list starts with the shorter one."""
    return [int(value) for value in np.random.SeedSequence(seed).generate_state(count)]


def run_trials(
    trial: Callable[[Case], Result], cases: Sequence[Case], description: str, *, jobs: int = -1
) -> list[Result]:
    """Call `trial` on each case, and return the results in the cases' order.

    A case carries its own seed, so the results do not depend on `jobs`, the number of processes
    (-1: one for each core). Progress goes to standard error.
    """
    from joblib import Parallel, delayed
    from rich.console import Console
    from rich.progress import track

    results = Parallel(n_jobs=jobs, return_as="generator")(delayed(trial)(case) for case in cases)
    return list(track(results, description, total=len(cases), console=Console(stderr=True)))


def write_csv(path: Path, rows: Iterable[Mapping[str, Any]]) -> Path:
    """Write rows under the first one's keys, and return `path`."""
    listed = list(rows)
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, list(listed[0]))
        writer.writeheader()
        writer.writerows(listed)
    return path
