"""Small records, and a simulated exhibition, for the tests and the benchmark of the store."""

from dataclasses import asdict
from datetime import datetime, timedelta, timezone
from pathlib import Path

import numpy as np

from pref_learning.common.rating import Rating
from pref_learning.history.ballot_box import BallotBox
from pref_learning.history.log import Log
from pref_learning.history.records import (
    Audience,
    Choice,
    Event,
    PairedAnswer,
    Performance,
    PlayedPair,
    Rater,
    RunOff,
)
from pref_learning.history.store import Store
from pref_learning.history.study import assign_condition, parse_conditions
from pref_learning.settings import Settings

TIME = "2026-05-01T10:00:00.000+00:00"
LABELS = ("wave", "bird", "bow", "laugh", "run", "think")
STYLES = {"small": 0.0, "both_hands": 8.0, "grand": 24.0}
"""What each style of motion adds to a rating in `exhibition`."""


def audience(key="crowd", **fields):
    return Audience(key, TIME, **fields)


def gestures(*motions):
    """Each motion's label is the first word of its name."""
    return tuple(PlayedPair(name.split("_")[0], name, f"hash of {name}") for name in motions)


def run_off(key, applause=(40.0, 60.0), *, motions=("wave_left", "wave_right"), **fields):
    first, second = gestures(*motions)
    usual = {
        "time": TIME,
        "audience": "crowd",
        "story": "fable",
        "robot": "humanoid",
        "learner": "mak-plus",
        "outcome": "completed",
        "ratings": tuple(Rating(value, 4.0) for value in applause) if applause else (None, None),
    }
    return RunOff(id=key, first=first, second=second, **{**usual, **fields})


def performance(key, rating=50.0, *, motions=("wave_left",), **fields):
    usual = {
        "time": TIME,
        "audience": "crowd",
        "story": "fable",
        "passage": "opening",
        "robot": "humanoid",
        "learner": "mak-plus",
        "outcome": "completed",
        "pairs": gestures(*motions),
        "rating": rating if isinstance(rating, Rating | None) else Rating(rating, 4.0),
    }
    return Performance(id=key, **{**usual, **fields})


def rater(key="person", **fields):
    return Rater(key, TIME, **fields)


def choice(key, answer="first", *, rater="person", motions=("wave_left", "wave_right")):
    return Choice(rater, str(key), TIME, *gestures(*motions), answer)


def paired_answer(key, votes=(1, 0), *, ways=("learned", "random"), **fields):
    return PairedAnswer(key, TIME, "fable", "opening", "humanoid", *ways, votes, **fields)


def event(kind, subject, **details):
    return Event(TIME, kind, subject, details)


def write(path, log):
    with Store.open(path, simulated=log.simulated, seed=log.seed) as store:
        for record in log.audiences:
            store.add_audience(record)
        for record in log.in_order():
            (store.add_run_off if isinstance(record, RunOff) else store.add_performance)(record)
        for record in log.events:
            store.add_event(record)
        if log.raters:
            with BallotBox(path, simulated=log.simulated) as box:
                box.add_all(
                    (*log.raters, *log.choices, *(a for a in log.paired_answers if a.rater))
                )
        for record in log.paired_answers:
            if record.audience:
                store.add_paired_answer(record)
    return Path(path)


def exhibition(crowds=12, passages=10, *, degradation=1.0, study=True, seed=0):
    """A study in which `learned` plays the grand style ever more often, and `control` does not."""
    rng = np.random.default_rng(seed)
    names = ("learned=mak-plus", "control=random") if study else ()
    settings = asdict(Settings(conditions=names, ignore_tags=("rehearsal",)))
    start = datetime(2026, 5, 1, 10, tzinfo=timezone.utc)
    audiences, performances = [], []
    for index in range(crowds):
        arm = assign_condition(parse_conditions(names), index, seed) if study else None
        started = start + timedelta(minutes=40 * index)
        name, learner = (arm.name, arm.learner) if arm else ("", "mak-plus")
        crowd = Audience(
            f"crowd {index}", started.isoformat(), 20, "", name, settings, seed, "0.1.0"
        )
        audiences.append(crowd)
        skill = 0.8 * min(1, index / 4) if name == "learned" else 0
        seen = dict.fromkeys((f"{label}_{style}" for label in LABELS for style in STYLES), 0)
        for number in range(passages):
            motions, value = [], rng.normal(0, 4)
            for label in (LABELS[number % 6], LABELS[(number + 1) % 6]):
                style = "grand" if rng.random() < skill else rng.choice(list(STYLES))
                motions.append(f"{label}_{style}")
                value += (20 + STYLES[style]) * degradation ** seen[motions[-1]]
                seen[motions[-1]] += 1
            performances.append(
                performance(
                    f"{index}/{number}",
                    float(value),
                    motions=motions,
                    time=(started + timedelta(seconds=9 * number)).isoformat(),
                    audience=crowd.id,
                    passage=f"passage {number % 6}",
                    learner=learner,
                    telling=number // 12 + 1,
                )
            )
    return Log(tuple(audiences), tuple(performances), (), True, seed)
