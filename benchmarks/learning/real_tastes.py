"""A story told to crowds whose likings are real people's. All else about them is assumed.

The likings are 737 people's ratings of 100 jokes, from 0 to 100 (Goldberg, Roeder, Gupta and
Perkins, Eigentaste, Information Retrieval 4(2), 2001). A joke stands for a motion. They are read
from `tastes/jester.csv` in the folder that `PREF_LEARNING_TEST_DATA` names.
"""

import os
from functools import cache, partial
from pathlib import Path

import numpy as np

from benchmarks.learning.tastes import Taste
from pref_learning.learning import Pair

CHECKPOINTS = (12, 36)
SURE = 0.9


def likings_file():
    """The file of likings, or None if it is not there."""
    folder = os.environ.get("PREF_LEARNING_TEST_DATA")
    path = Path(folder or "", "tastes", "jester.csv")
    return path if folder and path.is_file() else None


@cache
def likings():
    """A row for each person, and a column for each item."""
    return np.loadtxt(likings_file(), delimiter=",", skiprows=1)


class Story:
    """20 labels of 3 or 4 items, and 40 cues in 5 passages that each have an appeal."""

    def __init__(self, rng, *, effect=True):
        self.likings = likings()
        if not effect:
            self.likings = self.likings - self.likings.mean(axis=0) + self.likings.mean()
        unused = iter(rng.permutation(self.likings.shape[1]))
        self.items = {
            Pair(f"l{label}", f"j{item}"): item
            for label in range(20)
            for item in [next(unused) for _ in range(rng.integers(3, 5))]
        }
        labels = [[pair for pair in self.items if pair.label == f"l{n}"] for n in range(20)]
        means = self.likings.mean(axis=0)
        self.taste = Taste({pair: means[item] for pair, item in self.items.items()}, labels)
        self.cues = [labels[n] for n in rng.permutation([*range(20), *rng.integers(20, size=20)])]
        self.passages = [self.cues[start : start + 8] for start in range(0, 40, 8)]
        self.appeals = 15 * rng.standard_normal(5)


class Crowd:
    """5 to 30 of the people, with a loudness of their own. Each has a phone with some chance."""

    def __init__(self, rng, story, phones=0.0):
        self.rng, self.items = rng, story.items
        self.size = int(rng.integers(5, 31))
        self.people = story.likings[rng.choice(len(story.likings), self.size, replace=False)]
        self.gain = np.exp(0.4 * rng.standard_normal())
        self.voters = self.people[rng.random(self.size) < phones]

    def taste(self, pairs):
        return self.people[:, [self.items[pair] for pair in pairs]].mean()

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


def real_tastes(
    rng,
    make,
    *,
    run_offs=6,
    shows=36,
    goal="perform",
    claps=True,
    phones=0.0,
    effect=True,
    random_pairs=False,
    headcounts=True,
):
    """Each show is a new crowd, five ratings, and then the run-offs."""
    story, lots = Story(rng, effect=effect), rng.spawn(1)[0]
    learner = make(story.items, goal=goal)
    if run_offs and not learner.accepts_run_offs:
        return {}
    measures = {}
    for show in range(1, shows + 1):
        # A stream for each crowd, so that every learner and every variant meets the same people.
        crowd = Crowd(rng.spawn(1)[0], story, phones)
        learner.new_audience(crowd.size if headcounts else None)
        for key, (slots, appeal) in enumerate(zip(story.passages, story.appeals, strict=True)):
            played = learner.select(slots)
            learner.observe(played, crowd.clap(crowd.taste(played) + appeal), passage=str(key))
        for _ in range(run_offs):
            rivals = _any_two(lots, story) if random_pairs else learner.select_run_off(story.cues)
            if rivals is None:
                break
            applause = crowd.applause(*rivals) if claps else None
            learner.observe_run_off(*rivals, applause=applause, votes=crowd.votes(*rivals))
        if effect and show in CHECKPOINTS:
            best = learner.best(story.cues)
            measures[f"% of gap after {show}"] = story.taste.gap_closed(story.cues, best)
    return measures | _confidence(learner.preferences(), story, effect)


def _any_two(rng, story):
    slot = story.cues[rng.integers(len(story.cues))]
    return [slot[place] for place in rng.choice(len(slot), 2, replace=False)]


def _confidence(preferences, story, effect):
    sure = [each.pair for each in preferences if each.best_probability > SURE]
    if not effect:
        return {"% of runs with a sure favourite": 100.0 * bool(sure)}
    right = {max(slot, key=story.taste.values.get) for slot in story.taste.labels}
    wrong = [100.0 * (pair not in right) for pair in sure]
    return {"sure favourites": len(sure), "% of those that are wrong": wrong}


REAL_TASKS = {
    "real-ratings": partial(real_tastes, run_offs=0),
    "real-rehearse": partial(real_tastes, run_offs=0, goal="rehearse"),
    "real-run-offs": real_tastes,
    "real-random-pairs": partial(real_tastes, random_pairs=True),
    "real-votes": partial(real_tastes, phones=0.3, shows=12),
    "real-votes-only": partial(real_tastes, phones=0.3, shows=12, claps=False),
    "real-no-effect": partial(real_tastes, effect=False),
    "real-no-effect-rehearse": partial(real_tastes, effect=False, run_offs=0, goal="rehearse"),
}
