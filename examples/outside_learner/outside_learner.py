"""A learner in a package of its own. Install it beside pref_learning, then run it by name:

pip install ./examples/outside_learner
pref-learning show --fast --learner running-mean --run-offs 3
python -m benchmarks.learning --learners running-mean mak --tasks story --instances 20
"""

import numpy as np

from pref_learning.learning import Learner, RatedRunOff, RatedSequence


class RunningMean(Learner):
    """Values a pair by how far the ratings that it was part of beat their passage's mean."""

    def __init__(self, pairs, **options):
        super().__init__(pairs, **options)
        self.totals = np.zeros(len(self.pairs))
        self.counts = np.ones(len(self.pairs))
        self.passages = {}

    def learn(self, rated: RatedSequence):
        mean, count = self.passages.get(rated.passage, (rated.value, 0))
        self.passages[rated.passage] = mean + (rated.value - mean) / (count + 1), count + 1
        self.credit(rated.pairs, (rated.value - mean) / (abs(mean) or 1))

    def learn_run_off(self, run_off: RatedRunOff):  # Optional.
        lead, _variance = run_off.lead()
        self.credit(run_off.pairs, [lead / 2, -lead / 2])

    def values(self):
        return self.totals / self.counts

    def credit(self, pairs, shares):
        np.add.at(self.totals, pairs, shares)
        np.add.at(self.counts, pairs, 1)
