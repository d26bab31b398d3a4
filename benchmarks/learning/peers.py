"""Outside learners, each with settings tuned on the paper's task. They serve one set of slots."""

import numpy as np


class VowpalSlates:
    """Vowpal Wabbit's slates reduction. Cost is minus (rating - running mean) / 100."""

    def __init__(self, pairs, *, seed, **_):
        from vowpalwabbit import Workspace

        self._workspace = Workspace(
            f"--slates --softmax --lambda 10 -l 0.5 --quiet --random_seed {seed}"
        )
        self._rng = np.random.default_rng(seed)
        self._ratings = []

    def select(self, slots):
        self._slots, self._played = slots, []
        for ranking in self._workspace.predict(_slate(slots)):
            actions, chances = map(np.array, zip(*ranking, strict=True))
            place = self._rng.choice(len(actions), p=chances / chances.sum())
            self._played.append((actions[place], chances[place]))
        return [slot[action] for slot, (action, _) in zip(slots, self._played, strict=True)]

    def best(self, slots):
        rankings = self._workspace.predict(_slate(slots))
        return [
            slot[max(ranking, key=lambda entry: entry[1])[0]]
            for slot, ranking in zip(slots, rankings, strict=True)
        ]

    def observe(self, sequence, rating):
        self._ratings.append(rating)
        cost = (np.mean(self._ratings) - rating) / 100
        labels = [f"{action}:{chance}" for action, chance in self._played]
        self._workspace.learn(_slate(self._slots, cost, labels))

    def new_audience(self):
        self._ratings = []


def _slate(slots, cost="", labels=None):
    return [
        f"slates shared {cost} |S story",
        *(f"slates action {i} |A {pair.motion}" for i, slot in enumerate(slots) for pair in slot),
        *(f"slates slot {label} |P p{i}" for i, label in enumerate(labels or [""] * len(slots))),
    ]


class LinUcb:
    """MABWiser's LinUCB, with the one-hot sequence as its context, and coordinate ascent.

    Its alpha of 20, penalty of 0.12 and centre of 200 are tuned to the paper's rating scale.
    """

    def __init__(self, pairs, *, seed, **_):
        from mabwiser.mab import MAB, LearningPolicy

        self._rows = dict(zip(pairs, np.eye(len(pairs)), strict=True))
        self._bandit = MAB([0], LearningPolicy.LinUCB(alpha=20, l2_lambda=0.12), seed=seed)
        self._bandit.fit([0], [0.0], np.zeros((1, len(pairs))))
        self._rng = np.random.default_rng(seed)

    def select(self, slots):
        sequence = [slot[self._rng.integers(len(slot))] for slot in slots]
        for _ in range(2):
            for place, slot in enumerate(slots):
                others = self._context(sequence) - self._rows[sequence[place]]
                contexts = others + np.array([self._rows[pair] for pair in slot])
                bounds = [entry[0] for entry in self._bandit.predict_expectations(contexts)]
                sequence[place] = slot[int(np.argmax(bounds))]
        return sequence

    def best(self, slots):
        # MABWiser's public calls give only the upper bound, not the estimate.
        weights = self._bandit._imp.arm_to_model[0].beta
        return [max(slot, key=lambda pair: self._rows[pair] @ weights) for slot in slots]

    def observe(self, sequence, rating):
        self._bandit.partial_fit([0], [rating - 200], self._context(sequence)[None])

    def new_audience(self):
        """LinUCB has no notion of a crowd."""

    def _context(self, sequence):
        return sum(self._rows[pair] for pair in sequence)


PEERS = {"vw-slates": VowpalSlates, "linucb": LinUcb}
