"""The doctor's forecasts and the report's tests, against shows to real people's tastes.

    python -m benchmarks.forecast [forecast] [power] [influence] [--runs N]

`PREF_LEARNING_TEST_DATA` must name the folder that holds `tastes/jester.csv`.
"""

import argparse
import time
from functools import partial
from statistics import fmean, stdev

import numpy as np

from benchmarks.learning.real_tastes import Crowd, Story, real_tastes, tastes_folder
from pref_learning.audience.simulated.exhibition import Exhibition
from pref_learning.common.rating import Rating
from pref_learning.doctor.forecast import forecast
from pref_learning.doctor.power import study_power
from pref_learning.history.favourites import MATTERED, estimate_taste
from pref_learning.history.log import Log
from pref_learning.history.records import Audience, Performance, PlayedPair, RunOff
from pref_learning.history.report.effect import study_arms, study_effects
from pref_learning.learning import create_learner
from pref_learning.settings import PAPER_TASTE_STRENGTH, REAL_TASTE_STRENGTH

STUDY = ("mak-plus", "random")


def planned(shows, **plan):
    """The doctor's forecast for a story of the task's shape. It sees none of the likings."""
    story = Story(np.random.default_rng(0))
    passages = tuple(tuple(map(tuple, slots)) for slots in story.passages)
    return forecast(Exhibition(passages, shows, "mak-plus", "perform", {}, **plan), seed=0)


def logged(story, rng, shows, run_offs=0, conditions=STUDY[:1]):
    """The log of so many shows. The conditions take turns."""
    learners = {name: create_learner(name, story.items, goal="perform") for name in conditions}
    played = {pair: PlayedPair(*pair, pair.motion) for pair in story.items}
    audiences, performances, rounds = [], [], []
    for show in range(shows):
        name, crowd = conditions[show % len(conditions)], Crowd(rng, story)
        learner, facts = learners[name], ("", "", str(show), "")
        learner.new_audience(crowd.size)
        audiences.append(Audience(str(show), "", condition=name))
        for key, (slots, appeal) in enumerate(zip(story.passages, story.appeals, strict=True)):
            pairs = learner.select(slots)
            rating = Rating(crowd.clap(crowd.taste(pairs) + appeal))
            learner.observe(pairs, rating.value, passage=key)
            gestures = tuple(map(played.get, pairs))
            performances.append(
                Performance(*facts, str(key), "", name, "completed", gestures, rating)
            )
        for _ in range(run_offs):
            if rivals := learner.select_run_off(story.cues):
                applause = crowd.applause(*rivals)
                learner.observe_run_off(*rivals, applause=applause)
                ratings, gestures = tuple(map(Rating, applause)), map(played.get, rivals)
                after = len(performances)
                rounds.append(
                    RunOff(*facts, "", name, "completed", *gestures, ratings, after=after)
                )
    return Log(tuple(audiences), tuple(performances), run_offs=tuple(rounds))


def streams(runs):
    return np.random.default_rng(2001).spawn(runs)


def compare_forecasts(runs):
    print("| Run-offs | Voting | Shows | Forecast, % | Real tastes, % | Forecast's CPU, s |")
    print("|---|---|---|---|---|---|")
    make = partial(create_learner, "mak-plus", max_ratings=None)
    for run_offs, phones, lengths in ((0, 0.0, (12, 36)), (6, 0.0, (12, 36)), (6, 0.3, (12,))):
        task = partial(real_tastes, make=make, run_offs=run_offs, phones=phones, shows=lengths[-1])
        results = list(map(task, streams(runs)))
        for shows in lengths:
            start = time.process_time()
            found = planned(shows, run_offs=run_offs, votes=bool(phones))
            seconds = time.process_time() - start
            real = [result[f"% of gap after {shows}"] for result in results]
            print(
                f"| {run_offs} | {phones:.0%} | {shows} "
                f"| {100 * found.share:.0f} ± {100 * found.error:.0f} "
                f"| {fmean(real):.0f} ± {stdev(real) / runs**0.5:.0f} | {seconds:.1f} |",
                flush=True,
            )


def compare_power(runs):
    """Strong tastes are uniform on 0 to 100, as in the MAK paper. They test a higher power."""
    print("| Tastes | Shows | The doctor's power, % | Studies that found the effect, % |")
    print("|---|---|---|---|")
    for tastes, strength in (("Real", REAL_TASTE_STRENGTH), ("Strong", PAPER_TASTE_STRENGTH)):
        promised = study_power(planned(12, taste_strength=strength), STUDY).power
        found = []
        for rng in streams(5 * runs):
            story = Story(rng)
            if tastes == "Strong":
                story.likings = np.tile(rng.uniform(0, 100, 100), (len(story.likings), 1))
            (effect,) = study_effects(study_arms(logged(story, rng, 24, conditions=STUDY)))
            found.append(effect.is_evidence and effect.difference > 0)
        print(f"| {tastes} | 24 | {100 * promised:.0f} | {share(found)} |", flush=True)


def count_influence(runs):
    print("| Run-offs | Shows | Says that gestures mattered, % | With no real effect, % |")
    print("|---|---|---|---|")
    for run_offs, shows in ((0, 36), (6, 12), (6, 36)):
        cells = [
            share(
                mattered(logged(Story(rng, effect=real), rng, shows, run_offs))
                for rng in streams(runs)
            )
            for real in (True, False)
        ]
        print(f"| {run_offs} | {shows} | {' | '.join(cells)} |", flush=True)


def mattered(log):
    return estimate_taste(log).effect_probability >= MATTERED


def share(outcomes):
    outcomes = [100.0 * each for each in outcomes]
    return f"{fmean(outcomes):.0f} ± {stdev(outcomes) / len(outcomes) ** 0.5:.0f}"


def main():
    tables = {"forecast": compare_forecasts, "power": compare_power, "influence": count_influence}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("tables", nargs="*", help=f"Of {', '.join(tables)}. Default: all.")
    parser.add_argument("--runs", type=int, default=40)
    arguments = parser.parse_args()
    if not tastes_folder():
        parser.error("PREF_LEARNING_TEST_DATA must name the folder with tastes/jester.csv")
    for name in arguments.tables or tables:
        tables[name](arguments.runs)
        print()


if __name__ == "__main__":
    main()
