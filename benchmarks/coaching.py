"""Coaching: how well and how fast each agent learns from simulated coaches.

    python -m benchmarks.coaching [--trials 1000] [--seed 0] [PART ...]

The exit status is 1 if a target is missed.
"""

import argparse
import copy
import sys
import time
from functools import partial

import numpy as np
from rich.console import Console
from rich.table import Table

from pref_learning.coaching import AGENTS, create_agent
from pref_learning.coaching.lesson import LEVELS, SURE, Lesson
from pref_learning.coaching.simulated import SimulatedCoach, draw_model_coach
from pref_learning.experiments.abluf import (
    RANDOM_COACH,
    Task,
    run_task,
    standard_error,
    values,
    with_error,
)
from pref_learning.experiments.trials import trial_seeds

console = Console(width=120)


def mean(sample, digits):
    return with_error(np.mean(sample), standard_error(np.asarray(sample, float)), digits)


def ratio(outcomes, agent, rival, measure):
    """The ratio of two paired means, and its standard error by the delta method."""
    ours, theirs = values(outcomes[agent], measure), values(outcomes[rival], measure)
    value = ours.mean() / theirs.mean()
    return value, standard_error((ours - value * theirs) / theirs.mean())


def check_targets(targets):
    table = Table("Target", "Measured", "At most", "")
    for name, (value, error), limit in targets:
        verdict = "met" if value <= limit else "MISSED"
        table.add_row(name, with_error(value, error, 3), f"{limit:g}", verdict)
    console.print(table)
    return all(value <= limit for _, (value, _), limit in targets)


def learning(options):
    agents = ("bayes", "abluf", "bluf-1", "isabl", "ucb")
    outcomes = run_task(Task(4, 6), options.trials, options.seed, agents, options.jobs)
    table = Table("4 states x 6 actions", "Rats per step", "Policy gap", "Accumulated distance")
    for agent, runs in outcomes.items():
        columns = (("rats", 3), ("gap", 2), ("distance", 1))
        table.add_row(agent, *(mean(values(runs, name), digits) for name, digits in columns))
    console.print(table)
    gaps = values(outcomes["abluf"], "gap")
    return check_targets(
        [
            ("abluf's gap", (gaps.mean(), standard_error(gaps)), 1.0),
            ("distance, abluf / isabl", ratio(outcomes, "abluf", "isabl", "distance"), 1.0),
            ("distance, isabl / ucb", ratio(outcomes, "isabl", "ucb", "distance"), 1.0),
            ("gap, bayes / abluf", ratio(outcomes, "bayes", "abluf", "gap"), 0.8),
            ("distance, bayes / abluf", ratio(outcomes, "bayes", "abluf", "distance"), 0.9),
        ]
    )


def draw_slipping_coach(states, actions, rng):
    return draw_model_coach(states, actions, rng).slipping(0.1)


def robustness(options):
    tasks = (
        Task(4, 6, "sigma 0.5", partial(draw_model_coach, sigma=0.5)),
        Task(4, 6, "sigma 2", partial(draw_model_coach, sigma=2.0)),
        Task(4, 6, "10% slips", draw_slipping_coach),
        RANDOM_COACH,
    )
    agents = ("bayes", "abluf", "isabl", "ucb")
    table = Table("Gap; distance", *agents)
    for task in tasks:
        outcomes = run_task(task, max(options.trials // 4, 1), options.seed, agents, options.jobs)
        cells = (
            f"{mean(values(runs, 'gap'), 2)}; {mean(values(runs, 'distance'), 0)}"
            for runs in outcomes.values()
        )
        table.add_row(task.coach, *cells)
    console.print(table)
    return True


def timed_steps(agent, coach, rng, steps):
    """CPU milliseconds for one act and observe, on average."""
    start = time.process_time()
    for state in rng.integers(agent.states, size=steps):
        action = agent.act(state)
        agent.observe(state, action, coach.feedback(state, action, rng.random()))
    return 1000.0 * (time.process_time() - start) / steps


def step_times(name, seed, histories):
    """At 40 states x 10 actions. The histories take turns, so that load hits all alike."""
    rng = np.random.default_rng(seed)
    coach, agent = draw_model_coach(40, 10, rng), create_agent(name, 40, 10, seed=seed)
    aged = []
    for steps in np.diff(histories, prepend=0):
        timed_steps(agent, coach, rng, steps)
        aged.append(copy.deepcopy(agent))
    return np.median([[timed_steps(a, coach, rng, 10) for a in aged] for _ in range(30)], axis=0)


def speed(options):
    histories = (1000, 10_000)
    times = {name: step_times(name, options.seed, histories) for name in AGENTS}
    table = Table("ms a step, 40 x 10", *(f"after {history}" for history in histories))
    for name, row in times.items():
        table.add_row(name, *(f"{value:.2f}" for value in row))
    console.print(table)
    growth = max(row[-1] / row[0] for row in times.values())
    return check_targets(
        [
            ("slowest step, ms", (max(map(max, times.values())), None), 20.0),
            ("step after 10,000 / after 1,000", (growth, None), 1.25),
        ]
    )


def coach_labels(agent, seed):
    """For each of five labels: tries taken, steps from the favourite, and confidence."""
    coach, lesson = SimulatedCoach("size", seed), Lesson("abcde", "size", agent, seed)
    place = LEVELS["size"].index
    while (label := lesson.label) is not None:
        tries, level = lesson.tries + 1, lesson.propose()
        event = lesson.record(level, coach.feedback(label, level))[-1]
        if lesson.label != label:  # A label that saved nothing is played as it was written.
            miss = abs(place(lesson.levels.get(label, 1.0)) - place(coach.preferred(label)))
            yield tries, miss, event.details.get("confidence", 0.0)


def lessons(options):
    table = Table("Lesson", "Tries a label", "Right", "Within a level", "Sure", "Right when sure")
    for agent in ("bayes", "abluf"):
        seeds = trial_seeds(options.seed, max(options.trials // 10, 1))
        tries, miss, confidence = np.array([r for s in seeds for r in coach_labels(agent, s)]).T
        sure = confidence >= SURE
        shares = (miss == 0, miss <= 1, sure, miss[sure] == 0)
        table.add_row(agent, mean(tries, 1), *(mean(share, 3) for share in shares))
    console.print(table)
    return True


def main():
    parts = {part.__name__: part for part in (learning, robustness, speed, lessons)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"Any of {', '.join(parts)}.")
    parser.add_argument("--trials", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=-1, help="Processes. Default: one a core.")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"there is no part {unknown.pop()!r}; use {', '.join(parts)}")
    met = [parts[name](options) for name in options.parts or parts]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
