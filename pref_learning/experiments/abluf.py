"""The simulations of the ABLUF paper (section 5.5).

Its dog and lighting simulations have the same coaches and differ only in what they measure,
so one run gives the measures of both.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from pref_learning.coaching import Agent, create_agent
from pref_learning.coaching.feedback import closeness, distances
from pref_learning.coaching.simulated import CoachModel, draw_model_coach, draw_random_coach
from pref_learning.common.arrays import Floats, Integers
from pref_learning.experiments.trials import run_trials, trial_seeds

STEPS_PER_STATE = 15
TRUE_SIGMA = 1.0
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
    task: Task, trials: int, seed: int, agents: Sequence[str] = (*CONTESTANTS,), jobs: int = -1
) -> Outcomes:
    """In each trial every agent meets the same coach with the same luck, so results pair up."""
    trial = partial(_run_trial, task, agents)
    rows = run_trials(trial, trial_seeds(seed, trials), task.name, jobs=jobs)
    return {name: [row[column] for row in rows] for column, name in enumerate(agents)}


def train(agent: Agent, coach: CoachModel, luck: Floats) -> AblufResult:
    """Take the states one after another. `luck` is uniform, shaped (state, step)."""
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
    return rat_appears @ near


def _run_trial(task: Task, agents: Sequence[str], seed: int) -> list[AblufResult]:
    rng = np.random.default_rng(seed)
    coach = task.draw(task.states, task.actions, rng)
    luck = rng.random((task.states, STEPS_PER_STATE))
    return [
        train(CONTESTANTS[name](task.states, task.actions, seed=seed), coach, luck)
        for name in agents
    ]
