"""The simulations of the ABLUF paper (section 5.5), with their means and significance tests.

Its dog and lighting simulations have the same coaches and differ only in what they measure,
so one run gives the measures of both.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from pref_learning.coaching import Agent, create_agent
from pref_learning.coaching.feedback import closeness, distances
from pref_learning.coaching.simulated import CoachModel, draw_model_coach, draw_random_coach
from pref_learning.common.arrays import Floats, Integers
from pref_learning.experiments.trials import run_trials, trial_seeds

STEPS_PER_STATE = 15
TRUE_SIGMA = 1.0
"""The simulated coaches' sigma, in actions. This and the steps are the paper's."""
CONTESTANTS: Mapping[str, Callable[..., Agent]] = {
    "bayes": partial(create_agent, "bayes"),
    "abluf": partial(create_agent, "abluf"),
    "bluf-0.1": partial(create_agent, "bluf", sigma=0.1),
    "bluf-1": partial(create_agent, "bluf", sigma=1.0),
    "bluf-3": partial(create_agent, "bluf", sigma=3.0),
    "isabl": partial(create_agent, "isabl"),
    "ucb": partial(create_agent, "ucb"),
}


@dataclass(frozen=True)
class Task:
    """A problem's size and its kind of coach."""

    states: int
    actions: int
    coach: str = "model"
    draw: Callable[[int, int, np.random.Generator], CoachModel] = draw_model_coach

    @property
    def name(self) -> str:
        size = f"{self.states}x{self.actions}"
        return size if self.coach == "model" else f"{size} {self.coach}"


PAPER_SIZES = (Task(4, 3), Task(4, 6), Task(4, 9), Task(2, 3), Task(6, 3))
RANDOM_COACH = Task(4, 6, "random", draw_random_coach)


@dataclass(frozen=True)
class AblufResult:
    """How one agent did with one coach."""

    rats: float
    """The expected number of rats caught per step."""
    gap: float
    """The 2-norm between the final policy and the coach's."""
    errors: Integers
    """Each step's squared distance from the preferred action."""
    sigma: float | None
    """The sigma that it ended with, if it has one."""

    @property
    def distance(self) -> float:
        """The accumulated distance."""
        return float(self.errors.sum())


Outcomes = dict[str, list[AblufResult]]
"""By agent, one for each trial."""


def run_task(
    task: Task, trials: int, seed: int, agents: Sequence[str] = tuple(CONTESTANTS), jobs: int = -1
) -> Outcomes:
    """In each trial every agent meets the same coach with the same luck, so results pair up."""
    trial = partial(_run_trial, task, agents)
    rows = run_trials(trial, trial_seeds(seed, trials), task.name, jobs=jobs)
    return {name: [row[column] for row in rows] for column, name in enumerate(agents)}


def train(agent: Agent, coach: CoachModel, luck: Floats) -> AblufResult:
    """Coach an agent through the states, one after another, and measure how it did.

    Args:
        agent: One that knows nothing yet.
        coach: Who answers.
        luck: The coach's random draws, uniform on (0, 1) and shaped (state, step).
    """
    played = np.empty(luck.shape, dtype=np.intp)
    for state, step in np.ndindex(luck.shape):
        action = played[state, step] = agent.act(state)
        agent.observe(state, action, coach.feedback(state, action, luck.item(state, step)))
    preferred = coach.preferred[:, None]
    return AblufResult(
        rats=float(catch_probabilities(agent.actions)[preferred, played].mean()),
        gap=float(np.linalg.norm(coach.preferred - agent.policy())),
        errors=((played - preferred) ** 2).ravel(),
        sigma=getattr(agent, "sigma", None),
    )


def catch_probabilities(actions: int) -> Floats:
    """The dog's chance of a rat by (best point, point it runs to), as in section 5.3."""
    near = closeness(distances(actions), 1.0)
    rat_appears: Floats = near / near.sum(axis=1, keepdims=True)
    caught: Floats = rat_appears @ near
    return caught


def _run_trial(task: Task, agents: Sequence[str], seed: int) -> list[AblufResult]:
    rng = np.random.default_rng(seed)
    coach = task.draw(task.states, task.actions, rng)
    luck = rng.random((task.states, STEPS_PER_STATE))
    return [
        train(CONTESTANTS[name](task.states, task.actions, seed=seed), coach, luck)
        for name in agents
    ]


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
    """Each measure's mean and standard error. They are None for an agent without a sigma."""
    row: Row = {}
    for measure in (*MEASURES, "sigma"):
        sample = values(outcomes, measure)
        known = not np.isnan(sample).any()
        row[measure] = float(sample.mean()) if known else None
        row[f"{measure}_se"] = standard_error(sample) if known else None
    return row
