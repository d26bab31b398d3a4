"""Processor time and memory of `mak-plus`. Run `python -m benchmarks.learning.speed`."""

import pickle
import time

import numpy as np

from benchmarks.learning.tastes import uniform_taste
from pref_learning.learning import Observation, create_learner


def milliseconds(action, *arguments):
    start = time.process_time()
    action(*arguments)
    return 1000 * (time.process_time() - start)


class Show:
    """100 passages, and a new audience for every fifth performance."""

    def __init__(self, labels, motions, cues):
        self.rng = np.random.default_rng(0)
        self.taste = uniform_taste(self.rng, labels, motions)
        self.passages = [
            [self.taste.labels[label] for label in self.rng.choice(labels, cues, replace=False)]
            for _ in range(100)
        ]
        features = {pair.motion: self.rng.standard_normal(8) for pair in self.taste.values}
        self.learner = create_learner(
            "mak-plus", self.taste.values, features=features, max_ratings=None
        )

    def rating(self, sequence):
        return self.taste.worth(sequence) * (1 + 0.2 * self.rng.standard_normal())

    def step(self, count):
        if count % 5 == 0:
            self.learner.new_audience()
        sequence = self.learner.select(self.passages[count % 100])
        self.learner.observe(sequence, self.rating(sequence), passage=count % 100)

    def log(self, length):
        for count in range(length):
            sequence = [slot[self.rng.integers(len(slot))] for slot in self.passages[count % 100]]
            yield Observation(sequence, self.rating(sequence), 1.0, count % 100, str(count // 5))


def steps(labels, motions, cues):
    show = Show(labels, motions, cues)
    times = [milliseconds(show.step, count) for count in range(500)]
    figures = f"mean {np.mean(times):.1f}, median {np.median(times):.1f}, most {max(times):.0f} ms"
    print(f"| Select and observe, {labels} x {motions} pairs, {cues} slots | {figures} |")


def reopening(labels):
    show = Show(labels, 10, 4)
    seconds = milliseconds(show.learner.replay, list(show.log(10_000))) / 1000
    print(f"| Replay 10,000 ratings, {10 * labels} pairs | {seconds:.1f} s |")


def long_run():
    show = Show(42, 4, 4)
    for first in range(0, 5760, 960):
        mean = np.mean([milliseconds(show.step, count) for count in range(first, first + 960)])
        size = len(pickle.dumps(show.learner)) / 1e6
        print(f"| Steps {first + 1} to {first + 960}, 168 pairs | {mean:.1f} ms, {size:.2f} MB |")
    cues = [slot for slots in show.passages[:15] for slot in slots]
    print(f"| converged, 60 slots | {milliseconds(show.learner.converged, cues):.1f} ms |")
    print(f"| ratings_needed | {milliseconds(show.learner.ratings_needed, cues[1:]):.1f} ms |")
    print(f"| preferences | {milliseconds(show.learner.preferences):.1f} ms |")


if __name__ == "__main__":
    print("| Job | Cost |\n| --- | --- |")
    for shape in [(40, 10, 4), (40, 10, 40), (400, 10, 4), (400, 10, 40), (4, 1000, 4)]:
        steps(*shape)
    reopening(40)
    reopening(400)
    long_run()
