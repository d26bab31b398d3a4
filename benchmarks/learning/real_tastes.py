"""A story told to crowds whose likings are real people's. All else about them is assumed.

There are two sets of likings, both from 0 to 100, in the folder `PREF_LEARNING_TEST_DATA/tastes`:

- `genea2020.csv`: 125 people's ratings of how human-like an avatar's gestures were (Kucherenko,
  Jonell, Yoon, Wolfert and Henter, the GENEA Challenge 2020, CC BY 4.0). A segment of speech stands
  for a label, and each system's gestures for it stand for a motion.
- `jester.csv`: 737 people's ratings of 100 jokes (Goldberg, Roeder, Gupta and Perkins, Eigentaste,
  Information Retrieval 4(2), 2001). A joke stands for a motion.
"""

import csv
import os
import time
from collections import defaultdict
from functools import cache, partial
from itertools import product
from pathlib import Path

import numpy as np

from benchmarks.learning.tastes import Taste
from pref_learning.learning import Pair

CHECKPOINTS = (12, 36)
SURE = 0.9
LABELS = 20
PUBLIC = 1000
"""How many people are put together from the pages of gesture ratings."""


def tastes_folder():
    """The folder of likings, or None if it is not there."""
    data = os.environ.get("PREF_LEARNING_TEST_DATA")
    folder = Path(data or "", "tastes")
    return folder if data and folder.is_dir() else None


@cache
def _joke_ratings():
    return np.loadtxt(tastes_folder() / "jester.csv", delimiter=",", skiprows=1)


@cache
def _gesture_ratings():
    """For each segment, a row for each page and a column for each system. Gaps are NaN."""
    pages = defaultdict(lambda: defaultdict(dict))
    with (tastes_folder() / "genea2020.csv").open(newline="") as file:
        for row in csv.DictReader(file):
            if row["condition"] != "N":  # That one is a recording of a person.
                page = pages[row["segment"]][row["rater"], row["page"]]
                page[row["condition"]] = float(row["score"])
    systems = sorted({name for each in pages.values() for page in each.values() for name in page})
    return [
        np.array([[page.get(name, np.nan) for name in systems] for page in segment.values()])
        for segment in pages.values()
    ]


def jokes(rng):
    """The likings, with a row for each person, and the 3 or 4 columns of each label."""
    unused = iter(rng.permutation(_joke_ratings().shape[1]))
    return _joke_ratings(), [
        [next(unused) for _ in range(rng.integers(3, 5))] for _ in range(LABELS)
    ]


def gestures(rng):
    """The same for gestures. Nobody rated every segment, so a person is one page for each label.

    Where that page lacks a system, another person's rating of it fills the gap.
    """
    segments, columns, labels = _gesture_ratings(), [], []
    for segment in rng.choice(len(segments), LABELS, replace=False):
        pages = segments[segment]
        people = pages[rng.permutation(PUBLIC) % len(pages)]
        labels.append([])
        for system in rng.choice(pages.shape[1], rng.integers(3, 5), replace=False):
            given = pages[~np.isnan(pages[:, system]), system]
            own = people[:, system]
            labels[-1].append(len(columns))
            columns.append(np.where(np.isnan(own), rng.choice(given, PUBLIC), own))
    return np.transpose(columns), labels


class Story:
    """20 labels of 3 or 4 items, and 40 cues in 5 passages that each have an appeal."""

    def __init__(self, rng, source=jokes, *, effect=True):
        self.likings, columns = source(rng)
        if not effect:
            self.likings = self.likings - self.likings.mean(axis=0) + self.likings.mean()
        self.items = {
            Pair(f"l{label}", f"j{item}"): item
            for label, items in enumerate(columns)
            for item in items
        }
        self.labels = [[pair for pair in self.items if pair.label == f"l{n}"] for n in range(20)]
        order = rng.permutation([*range(LABELS), *rng.integers(LABELS, size=20)])
        self.cues = [self.labels[label] for label in order]
        self.passages = [self.cues[start : start + 8] for start in range(0, 40, 8)]
        self.appeals = 15 * rng.standard_normal(5)

    @property
    def taste(self):
        means = self.likings.mean(axis=0)
        return Taste({pair: means[item] for pair, item in self.items.items()}, self.labels)

    def change_tastes(self, rng):
        """Deal each label's likings out again among its motions."""
        for slot in self.labels:
            dealt = rng.permutation([self.items[pair] for pair in slot])
            self.items.update(zip(slot, dealt, strict=True))

    def gap_closed(self, learner):
        return self.taste.gap_closed(self.cues, learner.best(self.cues))


class Crowd:
    """5 to 30 of the people, with a loudness of their own. Each has a phone with some chance."""

    def __init__(self, rng, story, phones=0.0):
        self.rng, self.items = rng, story.items
        self.size = int(rng.integers(5, 31))
        people = story.likings[rng.choice(len(story.likings), self.size, replace=False)]
        self.means = people.mean(axis=0).tolist()
        self.gain = np.exp(0.4 * rng.standard_normal())
        self.voters = people[rng.random(self.size) < phones]

    def taste(self, pairs):
        return sum(self.means[self.items[pair]] for pair in pairs) / len(pairs)

    def clap(self, liking):
        return self.gain * max(liking, 1) * np.exp(0.2 * self.rng.standard_normal())

    def applause(self, first, second):
        """The second is 10% louder for coming second."""
        return self.clap(self.taste([first])), 1.1 * self.clap(self.taste([second]))

    def votes(self, first, second):
        """Each phone picks its owner's favourite, with 3 points to the second. 10% are random."""
        prefers = self.voters[:, self.items[first]] > self.voters[:, self.items[second]] + 3
        careless, coin = self.rng.random((2, len(prefers)))
        count = int(np.where(careless < 0.1, coin < 0.5, prefers).sum())
        return count, len(prefers) - count


def give_show(story, crowd, learner, run_offs, *, claps=True, choose=None, sensor=float):
    """Five ratings, and then the run-offs. Returns the gestures of the telling.

    `sensor` turns a true applause into the one that is reported.
    """
    learner.new_audience(crowd.size)
    telling = []
    for key, (slots, appeal) in enumerate(zip(story.passages, story.appeals, strict=True)):
        played = learner.select(slots)
        learner.observe(played, sensor(crowd.clap(crowd.taste(played) + appeal)), passage=str(key))
        telling += played
    for _ in range(run_offs):
        rivals = (choose or learner.select_run_off)(story.cues)
        if rivals is None:
            break
        applause = tuple(map(sensor, crowd.applause(*rivals))) if claps else None
        learner.observe_run_off(*rivals, applause=applause, votes=crowd.votes(*rivals))
    return telling


def real_tastes(
    rng,
    make,
    source=jokes,
    *,
    run_offs=6,
    shows=36,
    goal="perform",
    claps=True,
    phones=0.0,
    effect=True,
    random_pairs=False,
    dull_passage=False,
):
    """Each show has a new crowd. With `dull_passage`, hardly anybody claps for the first one."""
    story, lots = Story(rng, source, effect=effect), rng.spawn(1)[0]
    if dull_passage:
        story.appeals[0] = -100
    learner = make(story.items, goal=goal)
    if run_offs and not learner.accepts_run_offs:
        return {}
    choose = partial(_any_two, lots) if random_pairs else None
    measures, played, began = {}, [], time.process_time()
    for show in range(1, shows + 1):
        # A stream for each crowd, so that every learner and every variant meets the same people.
        crowd = Crowd(rng.spawn(1)[0], story, phones)
        played += give_show(story, crowd, learner, run_offs, claps=claps, choose=choose)
        if effect and show in CHECKPOINTS:
            measures[f"% of gap after {show}"] = story.gap_closed(learner)
    measures["ms of CPU a step"] = 1000 * (time.process_time() - began) / (shows * (5 + run_offs))
    if effect:
        measures["% of gap while learning"] = story.taste.gap_closed(story.cues * shows, played)
    return measures | _confidence(learner.preferences(), story, effect)


def bad_days(rng, make, source=jokes, *, faults=None, starts=("first", "midway")):
    """24 good shows, and at their start or in their middle ten in which the sensor is at fault.

    Each loss is against a run with the same good crowds and no fault.
    """
    story, noise = Story(rng, source), rng.spawn(1)[0]
    seeds = rng.integers(2**32, size=34)
    good = [(seed, float) for seed in seeds[:24]]

    def gap_after(shows):
        learner = make(story.items, goal="perform")
        for seed, sensor in shows:
            crowd = Crowd(np.random.default_rng(seed), story)
            give_show(story, crowd, learner, run_offs=6, sensor=sensor)
        return story.gap_closed(learner)

    clean, losses = gap_after(good), {}
    for fault, start in product(faults or FAULTS, starts):
        bad = [(seed, partial(FAULTS[fault], noise)) for seed in seeds[24:]]
        before = 0 if start == "first" else 12
        spoiled = gap_after(good[:before] + bad + good[before:])
        losses[f"points lost, {fault} {start}"] = clean - spoiled
    return {"% of gap with no fault": clean, "points lost": np.mean([*losses.values()])} | losses


FAULTS = {
    "constant": lambda noise, applause: 50.0,
    "nearly-constant": lambda noise, applause: noise.normal(50, 1),
    "zero": lambda noise, applause: 0.0,
}


def changed_tastes(rng, make, source=jokes, *, before=36):
    """After some shows with run-offs, each label's likings are dealt out again."""
    story = Story(rng, source)
    learner = make(story.items, goal="perform")
    measures = {}
    for show in range(1, before + 26):
        give_show(story, Crowd(rng.spawn(1)[0], story), learner, run_offs=6)
        if show == before:
            measures["% of gap before"] = story.gap_closed(learner)
            measures["% with a false alarm"] = 100.0 * bool(learner.taste_changes())
            story.change_tastes(rng)
    measures["% of gap 25 shows later"] = story.gap_closed(learner)
    measures["% noticed"] = 100.0 * bool(learner.taste_changes())
    return measures


def _any_two(rng, cues):
    slot = cues[rng.integers(len(cues))]
    return [slot[place] for place in rng.choice(len(slot), 2, replace=False)]


def _confidence(preferences, story, effect):
    sure = [each.pair for each in preferences if each.best_probability > SURE]
    if not effect:
        return {"% of runs with a sure favourite": 100.0 * bool(sure)}
    taste = story.taste
    right = {max(slot, key=taste.values.get) for slot in story.labels}
    wrong = [100.0 * (pair not in right) for pair in sure]
    return {
        "sure favourites": len(sure),
        "% of those that are wrong": wrong,
    }


_PLANS = {
    "ratings": partial(real_tastes, run_offs=0),
    "rehearse": partial(real_tastes, run_offs=0, goal="rehearse"),
    "run-offs": real_tastes,
    "run-offs-12": partial(real_tastes, shows=12),
    "random-pairs": partial(real_tastes, random_pairs=True),
    "votes": partial(real_tastes, phones=0.3, shows=12),
    "votes-only": partial(real_tastes, phones=0.3, shows=12, claps=False),
    "dull-passage": partial(real_tastes, run_offs=0, dull_passage=True),
    "no-effect": partial(real_tastes, effect=False),
    "no-effect-rehearse": partial(real_tastes, effect=False, run_offs=0, goal="rehearse"),
    "change": changed_tastes,
    "bad-days": bad_days,
    "bad-day": partial(bad_days, faults=["nearly-constant"], starts=["first"]),
}
REAL_TASKS = {
    f"{source.__name__}-{name}": partial(plan, source=source)
    for source in (gestures, jokes)
    for name, plan in _PLANS.items()
}
