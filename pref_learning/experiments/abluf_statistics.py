"""The tables of the ABLUF experiments: trials, means and significance tests."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.experiments.abluf import AblufResult, Outcomes

Results = Mapping[str, Outcomes]
"""By the task's name."""
Row = dict[str, Any]

MEASURES = {"rats": "Rats per step", "gap": "Policy gap", "distance": "Accumulated distance"}
SIGNIFICANCE = 0.01
"""The paper's threshold. Like the paper, we make no correction for the number of tests."""
COMPARISONS = (
    *(("abluf", rival) for rival in ("isabl", "ucb", "bluf-0.1", "bluf-1", "bluf-3")),
    ("bayes", "abluf"),
)


def values(outcomes: Sequence[AblufResult], measure: str) -> Floats:
    return np.array([getattr(outcome, measure) for outcome in outcomes], dtype=float)


def standard_error(sample: Floats) -> float | None:
    """Of the mean. One trial has none."""
    return float(sample.std(ddof=1) / np.sqrt(len(sample))) if len(sample) > 1 else None


def with_error(mean: float, error: float | None, digits: int) -> str:
    return f"{mean:.{digits}f}" + ("" if error is None else f" ± {error:.{digits}f}")


def trial_rows(results: Results) -> list[Row]:
    return [
        {"task": task, "agent": agent, "trial": trial}
        | {measure: getattr(outcome, measure) for measure in (*MEASURES, "sigma")}
        for task, by_agent in results.items()
        for agent, outcomes in by_agent.items()
        for trial, outcome in enumerate(outcomes)
    ]


def summary_rows(results: Results) -> list[Row]:
    return [
        {"task": task, "agent": agent} | _summary(outcomes)
        for task, by_agent in results.items()
        for agent, outcomes in by_agent.items()
    ]


def significance_rows(results: Results) -> list[Row]:
    return [
        {"task": task, "agent": agent, "rival": rival, "measure": measure}
        | compare(by_agent[agent], by_agent[rival], measure)
        for task, by_agent in results.items()
        for agent, rival in COMPARISONS
        for measure in MEASURES
    ]


def compare(ours: Sequence[AblufResult], theirs: Sequence[AblufResult], measure: str) -> Row:
    """Two-sided paired tests. The verdict is the t-test's, as in the paper's simulations."""
    from scipy import stats

    differences = values(ours, measure) - values(theirs, measure)
    mean, error = float(differences.mean()), standard_error(differences)
    row: Row = {"difference": mean, "difference_se": error, "t_test_p": None, "wilcoxon_p": None}
    if not error:
        return row | {"verdict": "unclear"}
    row["t_test_p"] = float(2.0 * stats.t.sf(abs(mean) / error, len(differences) - 1))
    row["wilcoxon_p"] = float(stats.wilcoxon(differences[differences != 0.0]).pvalue)
    if row["t_test_p"] >= SIGNIFICANCE:
        return row | {"verdict": "unclear"}
    more_is_better = measure == "rats"
    return row | {"verdict": "better" if (mean > 0.0) == more_is_better else "worse"}


def _summary(outcomes: Sequence[AblufResult]) -> Row:
    row: Row = {}
    for measure in (*MEASURES, "sigma"):
        sample = values(outcomes, measure)
        known = not np.isnan(sample).any()
        row[measure] = float(sample.mean()) if known else None
        row[f"{measure}_se"] = standard_error(sample) if known else None
    return row
