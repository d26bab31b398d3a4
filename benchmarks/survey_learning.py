"""Measure what a survey teaches, how live shows overrule it, and how well groups are told apart.

The people are those of `benchmarks/learning/real_tastes.py`, so `PREF_LEARNING_TEST_DATA` is
needed. Each chooses by their own ratings, and a tenth of them answer at random. Seeds below
100,000 are for tuning.
"""

import argparse
import copy
from functools import partial

import numpy as np

from benchmarks.learning.__main__ import cell
from benchmarks.learning.real_tastes import (
    SURE,
    Crowd,
    Story,
    gestures,
    give_show,
    jokes,
    tastes_folder,
)
from pref_learning.common.rating import Rating
from pref_learning.experiments.trials import run_trials
from pref_learning.history.evidence import evidence, latest_hashes
from pref_learning.history.favourites import favourites
from pref_learning.history.groups import compare_groups
from pref_learning.history.log import Log
from pref_learning.history.pair_picker import PairPicker
from pref_learning.history.records import Audience, Choice, Performance, PlayedPair, Rater, RunOff
from pref_learning.history.tags import EVERY_TAG
from pref_learning.learning import Pair, create_learner

CHOICES = 40
CARELESS = 0.1
AT_ONCE = 10
"""How many people are asked before any of their answers is known."""


def played(pair):
    return PlayedPair(*pair, content_hash=pair.motion)


def survey(rng, stories, people, *, picked=True):
    """The log of a survey that the people of each tag take in turn. `stories` are by tag."""
    story = next(iter(stories.values()))
    repertoire = tuple(map(played, story.items))
    stakes = {slot[0].label: story.cues.count(slot) for slot in story.labels}
    picker = PairPicker(Log(), repertoire, stakes=stakes, seed=int(rng.integers(2**32)))
    rows = iter(rng.choice(len(story.likings), people * len(stories), replace=False))
    raters, choices = [], []
    for tag, own in stories.items():
        group = [Rater(f"{tag}{n}", "", tag, repertoire=repertoire) for n in range(people)]
        likings = {each.id: own.likings[next(rows)] for each in group}
        careless = set(rng.choice(list(likings), round(CARELESS * people), replace=False))
        for start in range(0, people, AT_ONCE):
            for key in range(CHOICES):
                asked = {
                    each.id: picker.next_pair(each.id) if picked else _any_two(rng, story)
                    for each in group[start : start + AT_ONCE]
                }
                for rater, rivals in asked.items():
                    first, second = (likings[rater][own.items[x.label, x.motion]] for x in rivals)
                    lead = rng.normal() if rater in careless else first - second
                    answer = "first" if lead > 0 else "second" if lead < 0 else "tie"
                    choices.append(Choice(rater, str(key), "", *rivals, answer))
                    picker.record(choices[-1])
        raters += group
    return Log(raters=tuple(raters), choices=tuple(choices))


def _any_two(rng, story):
    slot = story.labels[rng.integers(len(story.labels))]
    return [played(slot[place]) for place in rng.choice(len(slot), 2, replace=False)]


def with_other_tastes(rng, story):
    """The same story, with each label's likings dealt out again among its motions."""
    other = copy.copy(story)
    other.items = dict(story.items)
    other.change_tastes(rng)
    return other


def gap(rng, source, *, people=60, picked=True):
    """How good the favourites are that the export, the report and `plan` would give."""
    story = Story(rng, source)
    found = favourites(survey(rng, {"": story}, people, picked=picked))
    best = [Pair(slot[0].label, found[slot[0].label].motion) for slot in story.cues]
    right = {max(slot, key=story.taste.values.get) for slot in story.labels}
    sure = [(each.label, each.motion) for each in found.values() if each.best_probability > SURE]
    return {
        "% of gap": story.taste.gap_closed(story.cues, best),
        "sure favourites": len(sure),
        "% of those that are wrong": [100.0 * (pair not in right) for pair in sure],
    }


def shows_after(rng, source, *, clips):
    """Shows with six run-offs, after a survey whose clips were `true`, `false` or `none`."""
    story = Story(rng, source)
    crowds = rng.spawn(36)
    learner = create_learner("mak-plus", story.items, seed=int(rng.integers(2**32)))
    if clips != "none":
        log = survey(rng, {"": story if clips == "true" else with_other_tastes(rng, story)}, 60)
        learner.start_from(evidence(log, latest_hashes(log)).head_start)
    measures, told = {}, []
    for show, stream in enumerate(crowds, 1):
        told += give_show(story, Crowd(stream, story), learner, run_offs=6)
        if show == 12:
            measures["% of gap played in 12"] = story.taste.gap_closed(story.cues * 12, told)
        if show in (12, 36):
            measures[f"% of gap after {show}"] = story.gap_closed(learner)
    return measures | {"% said to disagree": 100.0 * bool(learner.taste_changes())}


class Recorder:
    """Stands before a learner, and keeps what it is told as a store would."""

    def __init__(self, learner):
        self.learner, self.tag = learner, ""
        self.audiences, self.performances, self.run_offs = [], [], []
        self.select, self.select_run_off = learner.select, learner.select_run_off

    def new_audience(self, headcount):
        self.learner.new_audience(headcount)
        self.audiences.append(Audience(str(len(self.audiences)), "", headcount, self.tag))

    def observe(self, sequence, rating, passage):
        self.learner.observe(sequence, rating, passage=passage)
        key, crowd = f"p{len(self.performances)}", self.audiences[-1].id
        outcome = "completed", tuple(map(played, sequence)), Rating(rating)
        self.performances.append(Performance(key, "", crowd, "", passage, "", "", *outcome))

    def observe_run_off(self, first, second, applause, votes):
        self.learner.observe_run_off(first, second, applause, votes)
        about = f"r{len(self.run_offs)}", "", self.audiences[-1].id, "", "", "", "completed"
        result = played(first), played(second), tuple(map(Rating, applause)), votes
        self.run_offs.append(RunOff(*about, *result, after=len(self.performances)))


def live_shows(rng, stories, *, crowds, run_offs, phones, size=None):
    """The log of so many crowds of each tag, one tag after the other, with one learner."""
    story = next(iter(stories.values()))
    kept = Recorder(create_learner("mak-plus", story.items, seed=int(rng.integers(2**32))))
    for kept.tag, own in stories.items():
        for stream in rng.spawn(crowds):
            crowd = Crowd(stream, own, phones)
            while size and crowd.size != size:
                crowd = Crowd(stream, own, phones)
            give_show(own, crowd, kept, run_offs)
    return Log(tuple(kept.audiences), tuple(kept.performances), run_offs=tuple(kept.run_offs))


def groups(rng, source, *, gather, differ):
    story = Story(rng, source)
    other = with_other_tastes(rng, story) if differ else story
    (found,) = compare_groups(gather(rng, {"a": story, "b": other}), EVERY_TAG)
    return {
        "% said to differ": 100.0 * found.differ,
        "% above even odds": 100.0 * (found.probability > 0.5),
        "words named": len(found.labels),
    }


_GATHERINGS = {
    "30-raters": partial(survey, people=30),
    "30-raters-random": partial(survey, people=30, picked=False),
    "200-raters": partial(survey, people=200),
    "30-voters": partial(live_shows, crowds=1, run_offs=40, phones=1.0, size=30),
    "12-crowds-voting": partial(live_shows, crowds=12, run_offs=6, phones=1.0, size=30),
    "30-crowds": partial(live_shows, crowds=30, run_offs=6, phones=0.0),
    "30-crowds-ratings": partial(live_shows, crowds=30, run_offs=0, phones=0.0),
}
TASKS = {
    "60-picked": gap,
    "60-random": partial(gap, picked=False),
    "20-picked": partial(gap, people=20),
    **{f"clips-{kind}": partial(shows_after, clips=kind) for kind in ("true", "false", "none")},
    **{
        f"{'differ' if differ else 'same'}-{name}": partial(groups, gather=gather, differ=differ)
        for name, gather in _GATHERINGS.items()
        for differ in (False, True)
    },
}


def run_instance(task, source, seed):
    return TASKS[task](np.random.default_rng([seed, 1]), source)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tasks", nargs="+", choices=TASKS, default=list(TASKS))
    parser.add_argument("--instances", type=int, default=100)
    parser.add_argument("--first-seed", type=int, default=100_000)
    parser.add_argument("--jobs", type=int, default=-1)
    arguments = parser.parse_args()
    if not tastes_folder():
        parser.error("this needs the folder tastes under PREF_LEARNING_TEST_DATA")
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.instances)
    print("| Task | Measure | Jokes | Gestures |\n|---|---|---|---|")
    for task in arguments.tasks:
        columns = [
            run_trials(partial(run_instance, task, source), seeds, task, jobs=arguments.jobs)
            for source in (jokes, gestures)
        ]
        for name in columns[0][0]:
            cells = " | ".join(cell(results, name) for results in columns)
            print(f"| {task} | {name} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
