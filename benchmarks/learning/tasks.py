"""The tasks. Each takes a random generator and a maker of learners, and returns its measures.

Learners are driven through the public API alone. With the same seed every learner meets the same
hidden values and the same noise.
"""

from functools import partial

import numpy as np

from benchmarks.learning.tastes import structured_taste, uniform_taste, zipf_passage


def paper(rng, make):
    """The paper's task: 4 labels of 10 motions, values 0 to 100, noise variance 100."""
    taste = uniform_taste(rng)
    slots = taste.labels
    learner = make(taste.values, noise_variance=100.0, goal="rehearse")
    measures = {}
    stopping = hasattr(learner, "converged")
    count = 0
    while count < 100 or stopping:
        count += 1
        sequence = learner.select(slots)
        learner.observe(sequence, taste.worth(sequence) + 10 * rng.standard_normal())
        if count in (50, 100):
            measures[f"regret at {count}"] = taste.regret(slots, learner.best(slots))
        if count in (20, 50, 100) and hasattr(learner, "preferences"):
            measures[f"coverage at {count}"] = taste.coverage(learner.preferences())
        if stopping and learner.converged(slots):
            stopping = False
            measures["ratings to stop"] = count
            measures["regret at the stop"] = taste.regret(slots, learner.best(slots))
    return measures


def perform(rng, make):
    """The paper's task, where every sequence that is played counts."""
    taste = uniform_taste(rng)
    learner = make(taste.values, noise_variance=100.0, goal="perform")
    total = 0.0
    for _ in range(160):
        sequence = learner.select(taste.labels)
        learner.observe(sequence, taste.worth(sequence) + 10 * rng.standard_normal())
        total += taste.regret(taste.labels, sequence)
    return {"cumulative regret at 160": total}


def perform_long(rng, make):
    """4 labels of 3 motions, performed for 400 ratings whose noise has deviation 30."""
    taste = uniform_taste(rng, motions=3)
    learner = make(taste.values, goal="perform")
    for _ in range(400):
        sequence = learner.select(taste.labels)
        learner.observe(sequence, taste.worth(sequence) + 30 * rng.standard_normal())
    return {"regret at the end": taste.regret(taste.labels, learner.best(taste.labels))}


def wild(rng, make):
    """5% of ratings are replaced by a draw from 0 to 600."""

    def distort(rating, count, learner):
        replaced, replacement = rng.random() < 0.05, rng.uniform(0, 600)
        return replacement if replaced else rating

    return _distorted(rng, make, distort, noise_variance=100.0)


def crowds(rng, make):
    """Every 20 ratings a new audience, with gain exp(0.2 z) and offset 40 z."""
    gains, offsets = np.exp(0.2 * rng.standard_normal(5)), 40 * rng.standard_normal(5)

    def distort(rating, count, learner):
        if count and count % 20 == 0:
            learner.new_audience()
        return gains[count // 20] * rating + offsets[count // 20]

    return _distorted(rng, make, distort, noise_variance=100.0)


def unknown_scale(rng, make):
    """Ratings are multiplied by 30 to 1,000, or divided by that, and the noise is not given."""
    scale = 10 ** (rng.choice([-1, 1]) * rng.uniform(1.5, 3))
    return _distorted(rng, make, lambda rating, *_: scale * rating, noise_variance=None)


def songs(rng, make):
    """The same slots serve ten passages in turn, each with its own appeal (deviation 40)."""
    appeals = 40 * rng.standard_normal(10)

    def distort(rating, count, learner):
        return rating + appeals[count % 10]

    return _distorted(rng, make, distort, passages=range(10), noise_variance=100.0)


def _distorted(rng, make, distort, passages=(None,), **options):
    taste = uniform_taste(rng)
    learner = make(taste.values, goal="rehearse", **options)
    for count in range(100):
        sequence = learner.select(taste.labels)
        rating = taste.worth(sequence) + 10 * rng.standard_normal()
        passage = passages[count % len(passages)]
        learner.observe(sequence, distort(rating, count, learner), passage=passage)
    return {"regret at 100": taste.regret(taste.labels, learner.best(taste.labels))}


def boredom(rng, make):
    """Values keep 95% at each viewing, which the learner is not told. The oracle is greedy."""
    taste = uniform_taste(rng)
    learner = make(taste.values, noise_variance=100.0, degradation=None, goal="perform")
    ours, oracles = dict(taste.values), dict(taste.values)
    earned = possible = 0.0
    for _ in range(100):
        sequence = learner.select(taste.labels)
        worth = _watch(ours, sequence, 0.95)
        learner.observe(sequence, worth + 10 * rng.standard_normal())
        earned += worth
        possible += _watch(oracles, [max(slot, key=oracles.get) for slot in taste.labels], 0.95)
    return {"% of the oracle's ratings": 100 * earned / possible}


def _watch(values, sequence, degradation):
    worth = 0.0
    for pair in sequence:
        worth += values[pair]
        values[pair] *= degradation
    return worth


def story(rng, make, *, keyed=False, offset=0.0, **tastes):
    """15 sentences of 1 to 4 cues, each rated with noise of deviation 10."""
    taste = structured_taste(rng, **tastes)
    sentences = [zipf_passage(rng, taste, rng.integers(1, 5)) for _ in range(15)]
    cues = [slot for slots in sentences for slot in slots]
    learner = make(taste.values, noise_variance=100.0, goal="perform", features=taste.features)
    measures = {}
    for telling in (1, 2, 3):
        for key, slots in enumerate(sentences):
            sequence = learner.select(slots)
            rating = offset + taste.worth(sequence) + 10 * rng.standard_normal()
            learner.observe(sequence, rating, passage=str(key) if keyed else None)
        if telling != 2:
            measures[f"% of gap after {telling}"] = taste.gap_closed(cues, learner.best(cues))
    measures["coverage after 3"] = taste.coverage(learner.preferences())
    return measures


def museum(rng, make, *, ratings_a_show=5, counted=False):
    """36 crowds with gain exp(0.4 z) each hear 40 cues once. Each rating has gain exp(0.2 z).

    There are 20 labels of 3 motions. Each fifth of the story has its own appeal (deviation 120).
    If crowds are `counted`, the gain comes wholly from a headcount that the learner is told.
    """
    taste = uniform_taste(rng, labels=20, motions=3)
    cues = [taste.labels[label] for label in rng.integers(20, size=40)]
    appeals = (120 * rng.standard_normal(5)).reshape(ratings_a_show, -1).sum(axis=1)
    length = len(cues) // ratings_a_show
    learner = make(taste.values, noise_variance=None, goal="rehearse")
    for _ in range(36):
        gain = np.exp(0.4 * rng.standard_normal())
        learner.new_audience(round(40 * gain) if counted else None)
        for key, appeal in enumerate(appeals):
            sequence = learner.select(cues[key * length : (key + 1) * length])
            rating = gain * (taste.worth(sequence) + appeal) * np.exp(0.2 * rng.standard_normal())
            learner.observe(sequence, rating, passage=str(key))
    return {
        "% of gap": taste.gap_closed(cues, learner.best(cues)),
        "coverage": taste.coverage(learner.preferences()),
    }


def mixed_lengths(rng, make, *, mean):
    """Ten tellings of 8 passages of 1 to 40 cues. The rating is their mean, or their sum.

    The noise has deviation 3 for the mean, and 30 for the sum.
    """
    taste = uniform_taste(rng, labels=20, motions=3)
    passages = [
        [taste.labels[label] for label in rng.integers(20, size=length)]
        for length in rng.permutation([1, 2, 3, 5, 8, 13, 24, 40])
    ]
    learner = make(taste.values, noise_variance=None, goal="rehearse")
    for _ in range(10):
        for key, slots in enumerate(passages):
            sequence = learner.select(slots)
            worth = taste.worth(sequence) / (len(slots) if mean else 1)
            rating = worth + (3 if mean else 30) * rng.standard_normal()
            learner.observe(sequence, rating, passage=str(key))
    cues = [slot for slots in passages for slot in slots]
    return {"% of gap": taste.gap_closed(cues, learner.best(cues))}


def fable(rng, make):
    """As a show calls it: six tellings of 17 sentences of 1 to 6 cues, heard by a microphone.

    Values keep 99% at each viewing, which the learner ignores. Ratings are 0.2 of the sum, with
    10% noise, a stated variance that is far too small, and 3% of them missed as exactly 0.
    """
    taste = structured_taste(rng)
    sentences = [zipf_passage(rng, taste, rng.integers(1, 7), repeats=True) for _ in range(17)]
    learner = make(taste.values, noise_variance=None, goal="perform", features=taste.features)
    values = dict(taste.values)
    for _ in range(6):
        for key, slots in enumerate(sentences):
            sequence = learner.select(slots)
            rating = 0.2 * _watch(values, sequence, 0.99) * np.exp(0.1 * rng.standard_normal())
            heard = max(rating, 0.0) * (rng.random() > 0.03)
            learner.observe(sequence, heard, variance=0.25, passage=str(key))
    cues = [slot for slots in sentences for slot in slots]
    return {"% of gap": taste.gap_closed(cues, learner.best(cues))}


def dance(rng, make):
    """30 plays of 80 moves in 4 moods of 5 motions, never one twice running.

    A play's one rating is the mean, with noise of deviation 3.
    """
    taste = uniform_taste(rng, labels=4, motions=5)
    moods = np.repeat([*range(4), *rng.integers(4, size=4)], 10)
    slots = [taste.labels[mood] for mood in moods]
    learner = make(taste.values, noise_variance=None, goal="perform")
    for _ in range(30):
        sequence = learner.select(slots, varied=True)
        rating = taste.worth(sequence) / len(slots) + 3 * rng.standard_normal()
        learner.observe(sequence, rating, passage="song")
    return {"% of gap": taste.gap_closed(slots, learner.best(slots))}


ONE_PASSAGE = {
    "paper": paper,
    "perform": perform,
    "wild": wild,
    "crowds": crowds,
    "unknown-scale": unknown_scale,
    "boredom": boredom,
}
"""The tasks on one fixed set of slots, which is what the outside peers are made for."""

TASKS = ONE_PASSAGE | {
    "perform-long": perform_long,
    "songs": songs,
    "story": story,
    "story-keyed": partial(story, keyed=True),
    "story-unstructured": partial(story, shares=(0, 0, 1)),
    "story-uneven": partial(story, between_labels=50),
    "story-offset": partial(story, offset=100.0),
    "museum": museum,
    "museum-counted": partial(museum, ratings_a_show=1, counted=True),
    "museum-once": partial(museum, ratings_a_show=1),
    "lengths-mean": partial(mixed_lengths, mean=True),
    "lengths-sum": partial(mixed_lengths, mean=False),
    "fable": fable,
    "dance": dance,
}
