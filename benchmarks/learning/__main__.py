"""Run every learner on every task, and print means with their standard errors.

The peers need `pip install vowpalwabbit mabwiser botorch`. Seeds below 200,000 are for tuning.
A learner from another package runs by its name. The tasks on real tastes, `gestures-` and
`jokes-`, need `PREF_LEARNING_TEST_DATA`.
"""

import argparse
import json
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.learning.peers import SLATE_PEERS, BotorchDuels
from benchmarks.learning.plain_filter import PlainFilter
from benchmarks.learning.real_tastes import REAL_TASKS, tastes_folder
from benchmarks.learning.tasks import ONE_PASSAGE, TASKS
from pref_learning.errors import UserError
from pref_learning.experiments.trials import run_trials
from pref_learning.learning import check_learner, create_learner, learner_names

PEERS = SLATE_PEERS | {"plain-filter": PlainFilter, "botorch": BotorchDuels}
LEARNERS = ("mak-plus", "mak", "least-squares", "plain-filter", *SLATE_PEERS)
ALL_TASKS = REAL_TASKS | TASKS


def serves(learner, task):
    """Each outside learner is made for one kind of task."""
    if learner in SLATE_PEERS:
        return task in ONE_PASSAGE
    if learner == "botorch":
        return "-run-offs" in task
    return task in REAL_TASKS or learner not in PEERS


def run_instance(task, learner, seed):
    if learner in PEERS:
        make = partial(PEERS[learner], seed=seed)
    else:
        # The paper's own draw for each sequence, wherever sequences can be listed.
        sampling = "sequence" if task in ONE_PASSAGE else "pair"
        make = partial(create_learner, learner, seed=seed, sampling=sampling)
    # A stream of its own, or a learner's draws would be those that made the hidden values.
    return ALL_TASKS[task](np.random.default_rng([seed, 1]), make)


def measure(task, learner, arguments):
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.instances)
    name = f"{task}_{learner}_{seeds.start}_{seeds.stop}.json"
    kept = arguments.cache / name if arguments.cache else None
    if kept and kept.exists():
        return json.loads(kept.read_text())
    trial = partial(run_instance, task, learner)
    results = run_trials(trial, seeds, f"{task}: {learner}", jobs=arguments.jobs)
    if kept:
        kept.parent.mkdir(parents=True, exist_ok=True)
        kept.write_text(json.dumps(results))
    return results


def cell(results, name):
    """A measure that is a list, with an entry for each favourite, is pooled over the instances."""
    values = [value for result in results for value in np.atleast_1d(result.get(name, []))]
    if len(values) < 2:
        return f"{values[0]:,.1f}" if values else ""
    mean, error = np.mean(values), np.std(values, ddof=1) / np.sqrt(len(values))
    digits = 2 if mean < 10 else 1 if mean < 1000 else 0
    return f"{mean:,.{digits}f} ± {error:,.{digits}f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tasks", nargs="+", choices=ALL_TASKS)
    parser.add_argument(
        "--learners", nargs="+", choices=[*learner_names(), *PEERS], default=LEARNERS
    )
    parser.add_argument("--instances", type=int, default=500)
    parser.add_argument("--first-seed", type=int, default=200_000)
    parser.add_argument("--jobs", type=int, default=-1)
    parser.add_argument("--cache", type=Path, help="A folder that lets a run be resumed.")
    arguments = parser.parse_args()
    arguments.tasks = arguments.tasks or list(ALL_TASKS if tastes_folder() else TASKS)
    if REAL_TASKS.keys() & arguments.tasks and not tastes_folder():
        parser.error(
            "the tasks on real tastes need the folder tastes under PREF_LEARNING_TEST_DATA"
        )
    try:
        for learner in arguments.learners:
            if learner not in PEERS:
                check_learner(learner)
        print_table(arguments)
    except UserError as error:
        parser.exit(error.exit_status, f"{error}\n")


def print_table(arguments):
    rows = [["Task", "Measure", *arguments.learners], ["---"] * (2 + len(arguments.learners))]
    for task in arguments.tasks:
        columns = [
            measure(task, learner, arguments) if serves(learner, task) else []
            for learner in arguments.learners
        ]
        names = dict.fromkeys(name for results in columns for item in results for name in item)
        rows += [[task, name, *(cell(results, name) for results in columns)] for name in names]
    print("\n".join(f"| {' | '.join(row)} |" for row in rows))


if __name__ == "__main__":
    main()
