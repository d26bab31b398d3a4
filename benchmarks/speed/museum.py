"""A museum's store, in which the shipped story has been told to one crowd after another."""

import uuid
from dataclasses import asdict

import numpy as np

from pref_learning.common.rating import Rating
from pref_learning.history.decisions import Decisions
from pref_learning.history.log import Log
from pref_learning.history.records import Audience, Event, Performance, RunOff, utc_now
from pref_learning.labels.source import read_script
from pref_learning.motion.library import load_library
from pref_learning.settings import Settings
from pref_learning.show.repertoire import Repertoire

RATINGS, RUN_OFFS, POSITIONS = 5, 6, 13
"""What each show logs. A position is the event that lets a show resume."""
ENVELOPE_RATE, APPLAUSE_SECONDS = 10.0, 6
HEADCOUNT = 20


def museum_log(shows):
    """Each show has its own audience, whose ratings and run-offs are all heard by microphone."""
    rng, library = np.random.default_rng(0), load_library()
    script = read_script(Settings(), library)
    offered = Repertoire(library, script, Decisions()).offered
    rivals = {each.label: [o for o in offered if o.label == each.label] for each in offered}
    story = [cue.label for each in script.passages for cue in each.cues if cue.label in rivals]
    values = {gesture: rng.uniform(0, 12) for gesture in offered}
    audiences, played, rounds, events = [], [], [], []

    def heard(value):
        levels = rng.uniform(-60, -20, int(APPLAUSE_SECONDS * ENVELOPE_RATE))
        noisy, envelope = float(value * rng.lognormal(0, 0.2)), tuple(levels.round(2).tolist())
        return Rating(noisy, 4.0, "", "microphone", envelope, ENVELOPE_RATE, {"floor": -60.0})

    def shuffled(label):
        return [rivals[label][index] for index in rng.permutation(len(rivals[label]))]

    for show in range(shows):
        crowd = f"crowd {show}"
        audiences.append(
            Audience(crowd, utc_now(), HEADCOUNT, settings=asdict(Settings()), repertoire=offered)
        )
        shared = {"audience": crowd, "story": "benchmark", "robot": "humanoid", "telling": 1}
        shared |= {"learner": "random", "outcome": "completed", "time": utc_now()}
        for passage, labels in enumerate(np.array_split(story, RATINGS)):
            pairs = tuple(shuffled(label)[0] for label in labels)
            rating, key = heard(sum(values[pair] for pair in pairs)), str(uuid.uuid4())
            played.append(
                Performance(key, passage=str(passage), pairs=pairs, rating=rating, **shared)
            )
        for label in rng.choice(story, RUN_OFFS):
            first, second, *_ = shuffled(label)
            ratings, key = (heard(40 + values[first]), heard(40 + values[second])), uuid.uuid4()
            rounds.append(
                RunOff(
                    str(key),
                    first=first,
                    second=second,
                    ratings=ratings,
                    after=len(played),
                    **shared,
                )
            )
        position = {"run": "year", "phase": "telling", "telling": show, "audience": crowd}
        events += [Event(utc_now(), "position", "benchmark", position)] * POSITIONS
    return Log(tuple(audiences), tuple(played), tuple(events), True, 0, tuple(rounds))
