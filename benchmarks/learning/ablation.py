"""What each part of `mak-plus` buys. Run `python -m benchmarks.learning.ablation`.

Each part is taken out in turn, on the task where it should matter most. The same seeds serve with
and without it, so the standard error is that of the paired difference. A part of the model is
judged on the very results that the whole learner gathered, which leaves far less to chance.
"""

import argparse
from dataclasses import replace
from functools import cache, partial
from unittest.mock import patch

import numpy as np

from benchmarks.learning.__main__ import ALL_TASKS, run_instance
from pref_learning.learning.plus import (
    changes,
    fitting,
    mak_plus,
    measurements,
    model,
    outliers,
    run_off_choice,
    scales,
    sequence_choice,
    tracking,
)


class Recorder(mak_plus.MakPlus):
    """Adds each of its choices to a list."""

    def __init__(self, choices, pairs, **options):
        super().__init__(pairs, **options)
        self.choices = choices

    def select(self, slots, **options):
        self.choices.append(super().select(slots, **options))
        return self.choices[-1]

    def select_run_off(self, slots):
        self.choices.append(super().select_run_off(slots))
        return self.choices[-1]


class Follower(mak_plus.MakPlus):
    """Repeats a recorder's choices, and so gets its results. It learns when asked for its best."""

    def __init__(self, choices, pairs, **options):
        super().__init__(pairs, **options)
        self.choices, self.waiting = choices, []

    def select(self, slots, **options):
        return next(self.choices)

    select_run_off = select

    def learn_batch(self, batch):
        self.waiting += batch

    def best(self, slots, **options):
        super().learn_batch(self.waiting)
        self.waiting = []
        return super().best(slots, **options)


@cache
def recorded_choices(task, seed):
    choices = []
    ALL_TASKS[task](np.random.default_rng([seed, 1]), partial(Recorder, choices, seed=seed))
    return choices


def follow(task, seed):
    make = partial(Follower, iter(recorded_choices(task, seed)))
    return ALL_TASKS[task](np.random.default_rng([seed, 1]), make)


def choose(task, seed):
    return run_instance(task, "mak-plus", seed)


def setting(module, **values):
    return patch.multiple(module, **values)


def without_variance(name):
    """The model with this effect or term held at its prior mean."""
    whole = scales.Hyperprior.variances

    def variances(hyperprior, logs):
        found = whole(hyperprior, logs)
        return found | {name: 1e-9 * found[name]}

    return setting(scales.Hyperprior, variances=variances)


def with_scales(**values):
    def measure(table):
        found, gains = scales.measure_scales(table)
        return replace(found, **values), gains if values.get("has_loudness", True) else gains**0

    return setting(fitting, measure_scales=measure)


def nothing_stuck(applauses, *_):
    return np.zeros(len(applauses), dtype=bool)


GAP, REGRET, TOTAL = "% of gap", "regret at 100", "cumulative regret at 160"
ONE_TELLING, SHORT_RUN, LONG_RUN = (f"% of gap after {count}" for count in (1, 12, 36))
WRONG = "% of those that are wrong"
MODEL_PARTS = {
    "wild ratings": ("wild", REGRET, setting(outliers, WILD_RATE=1e-200, FAR=np.inf)),
    "crowds' gains": ("museum", GAP, with_scales(has_loudness=False)),
    "headcounts": ("museum-counted", GAP, setting(scales.Scales, log_sizes=lambda _, n: 0 * n)),
    "passages' appeal": ("songs", REGRET, without_variance("passage")),
    "baseline": ("story-offset", "% of gap after 3", without_variance("baseline")),
    "relative noise": ("fable", GAP, without_variance("relative noise")),
    "floor on relative noise": ("gestures-dull-passage", LONG_RUN, setting(model, QUIETEST=0.0)),
    "sum or mean": ("lengths-mean", GAP, with_scales(averaged=False)),
    "shared motions": ("story", ONE_TELLING, without_variance("motion")),
    "features": ("story", ONE_TELLING, without_variance("features")),
    "labels' levels": ("story-uneven", "% of gap after 3", without_variance("label")),
    "run-offs' levels": (
        "jokes-run-offs-12",
        SHORT_RUN,
        setting(measurements.Tabulator, _level=lambda *_: np.nan),
    ),
    "order bias": ("jokes-run-offs-12", SHORT_RUN, without_variance("clap order")),
    "crowds' own tastes": (
        "jokes-votes",
        SHORT_RUN,
        setting(measurements, OWN_TASTE_IN_CLAPS=0.0, OWN_TASTE_IN_VOTES=0.0),
    ),
    "caution": ("jokes-votes", WRONG, setting(mak_plus, CAUTION=0.0)),
}
CHOICE_PARTS = {
    "optimism about taste": ("paper", "coverage at 20", setting(scales, OPTIMISM=0.0)),
    "optimism": ("perform", TOTAL, setting(sequence_choice, PERFORMANCE_OPTIMISM=0)),
    "curiosity": ("perform", TOTAL, setting(sequence_choice, PERFORMANCE_CURIOSITY=0)),
    "patience": ("gestures-ratings", LONG_RUN, setting(sequence_choice, PATIENCE_POWER=0)),
    "long run": ("perform-long", "regret at the end", setting(sequence_choice, LONG_RUN=np.inf)),
    "close calls in noise": (
        "gestures-ratings",
        LONG_RUN,
        setting(sequence_choice, REACH_IN_NOISE=sequence_choice.REACH_WITHOUT_NOISE),
    ),
    "confirming": ("gestures-run-offs", "sure favourites", setting(run_off_choice, CONFIRMATION=0)),
    "stuck sensor": ("jokes-bad-day", "points lost", setting(tracking, find_stuck=nothing_stuck)),
    "changes": ("gestures-change", "% of gap 25 shows later", setting(changes, SUSPECTED=np.inf)),
}


def compare(kept, removed):
    """The two means, and the standard error of their difference. Lists of values are pooled."""
    if np.ndim(kept[0]):
        kept, removed = np.concatenate(kept), np.concatenate(removed)
        error = np.sqrt(kept.var() / len(kept) + removed.var() / len(removed))
    else:
        error = np.std(np.subtract(kept, removed), ddof=1) / np.sqrt(len(kept))
    return f"{np.mean(kept):.2f} | {np.mean(removed):.2f} | {error:.2f}"


def main():
    parts = MODEL_PARTS | CHOICE_PARTS
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"Of {', '.join(parts)}. Default: all.")
    parser.add_argument("--instances", type=int, default=60)
    arguments = parser.parse_args()
    seeds = range(arguments.instances)
    whole = cache(lambda run, task: [run(task, seed) for seed in seeds])
    print("| Part | Task | Measure | With it | Without it | Standard error |\n" + "|---" * 6 + "|")
    for part in arguments.parts or parts:
        task, measure, removal = parts[part]
        run = follow if part in MODEL_PARTS else choose
        kept = [each[measure] for each in whole(run, task)]
        with removal:
            removed = [run(task, seed)[measure] for seed in seeds]
        print(f"| {part} | `{task}` | {measure} | {compare(kept, removed)} |", flush=True)


if __name__ == "__main__":
    main()
