"""What each part of `mak-plus` buys. Run `python -m benchmarks.learning.ablation`.

Each part is taken out in turn, on the task where it should matter most. The same seeds serve with
and without it, so the standard error is that of the paired difference.
"""

import argparse
from dataclasses import replace
from functools import cache
from unittest.mock import patch

import numpy as np

from benchmarks.learning.__main__ import run_instance
from pref_learning.learning.plus import (
    changes,
    fitting,
    measurements,
    model,
    outliers,
    run_off_choice,
    scales,
    sequence_choice,
)

NOTHING = scales.Guess(1e-7, 1e-3)
"""A variance that is held at almost zero."""


def setting(module, **values):
    return patch.multiple(module, **values)


def without_variance(guesses, *names):
    return patch.dict(guesses, dict.fromkeys(names, NOTHING))


def with_scales(**values):
    def measure(table):
        found, gains = scales.measure_scales(table)
        return replace(found, **values), gains if values.get("has_loudness", True) else gains**0

    return setting(fitting, measure_scales=measure)


GAP, REGRET = "% of gap", "regret at 100"
ONE_TELLING, TOTAL = "% of gap after 1", "cumulative regret at 160"
SHORT_RUN, LONG_RUN = "% of gap after 12", "% of gap after 36"
PARTS = {
    "wild ratings": ("wild", REGRET, setting(outliers, WILD_RATE=1e-200, FAR=np.inf)),
    "crowds' gains": ("museum", GAP, with_scales(has_loudness=False)),
    "passages' appeal": ("museum", GAP, without_variance(scales.RATING_GUESSES, "passage")),
    "relative noise": ("museum", GAP, setting(scales, NOISE_AMONG_CROWDS=NOTHING)),
    "floor on relative noise": ("museum", GAP, setting(model, QUIETEST=0.0)),
    "sum or mean": ("lengths-mean", GAP, with_scales(averaged=False)),
    "shared motions": ("story", ONE_TELLING, without_variance(scales.VALUE_GUESSES, "motion")),
    "features": ("story", ONE_TELLING, without_variance(scales.VALUE_GUESSES, "features")),
    "labels' levels": (
        "story-uneven",
        "% of gap after 3",
        without_variance(scales.VALUE_GUESSES, "label"),
    ),
    "performance's optimism": ("perform", TOTAL, setting(sequence_choice, PERFORMANCE_OPTIMISM=0)),
    "performance's curiosity": (
        "perform",
        TOTAL,
        setting(sequence_choice, PERFORMANCE_CURIOSITY=0),
    ),
    "patience for noise": (
        "gestures-ratings",
        LONG_RUN,
        setting(sequence_choice, PATIENCE_POWER=0),
    ),
    "run-offs' levels": (
        "jokes-run-offs-12",
        SHORT_RUN,
        setting(measurements.Tabulator, _level=lambda *_: np.nan),
    ),
    "confirming a leader": (
        "jokes-run-offs",
        "sure favourites",
        setting(run_off_choice, CONFIRMATION=0.0),
    ),
    "looking ahead": ("jokes-run-offs-12", SHORT_RUN, setting(run_off_choice, LOOK_AHEAD=1.0)),
    "crowds' own tastes": (
        "jokes-votes",
        SHORT_RUN,
        setting(measurements, OWN_TASTE_IN_CLAPS=0.0, OWN_TASTE_IN_VOTES=0.0),
    ),
    "changes of taste": (
        "gestures-change",
        "% of gap 25 shows later",
        setting(changes, SUSPECTED=np.inf),
    ),
}


def results(task, seeds):
    return [run_instance(task, "mak-plus", seed) for seed in seeds]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help="Default: all.")
    parser.add_argument("--instances", type=int, default=40)
    arguments = parser.parse_args()
    whole, seeds = cache(results), range(arguments.instances)
    print("| Part | Task | Measure | With it | Without it | Difference |\n" + "|---" * 6 + "|")
    for part in arguments.parts or PARTS:
        task, measure, removal = PARTS[part]
        kept = np.array([each[measure] for each in whole(task, seeds)])
        with removal:
            removed = np.array([each[measure] for each in results(task, seeds)])
        error = np.std(kept - removed, ddof=1) / np.sqrt(len(seeds))
        print(
            f"| {part} | `{task}` | {measure} | {kept.mean():.1f} | {removed.mean():.1f} "
            f"| {np.mean(kept - removed):.1f} ± {error:.1f} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
