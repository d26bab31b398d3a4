"""How the store keeps up with 10,000 ratings. Run: python benchmarks/store.py [RATINGS]

The log is simulated: 45 labels of 4 motions, 4 gestures and 12 s of envelope a performance, and a
new audience every 100. A second store holds a museum's year of shows with run-offs.
Each goes in the temporary folder; TMPDIR chooses another disk.
"""

import os
import sys
import tempfile
import time
import uuid
from dataclasses import asdict, replace
from itertools import chain
from pathlib import Path

import numpy as np
from rich.console import Console
from rich.table import Table

from pref_learning.cli.main import main as command
from pref_learning.common.rating import Rating
from pref_learning.history.evidence import evidence
from pref_learning.history.log import Log
from pref_learning.history.records import Audience, Event, Performance, PlayedPair, RunOff, utc_now
from pref_learning.history.store import Store, create_store, read_log
from pref_learning.learning import create_learner
from pref_learning.settings import Settings

LABELS, MOTIONS, SLOTS, PASSAGES, ENVELOPE_RATE = 45, 4, 4, 20, 10.0
SHOWS_IN_A_YEAR = 2000


def library(rng):
    def gesture(label, number):
        features = tuple(rng.random(10).tolist())
        return PlayedPair(f"label{label}", f"motion{label}_{number}", rng.bytes(8).hex(), features)

    return [[gesture(label, number) for number in range(MOTIONS)] for label in range(LABELS)]


def performances(gestures, count, rng):
    values = rng.uniform(0, 25, (LABELS, MOTIONS))
    story = rng.integers(LABELS, size=(PASSAGES, SLOTS))
    for number in range(count):
        labels, motions = story[number % PASSAGES], rng.integers(MOTIONS, size=SLOTS)
        envelope = tuple(rng.uniform(-60, -20, int(12 * ENVELOPE_RATE)).round(2).tolist())
        value = float(values[labels, motions].sum() + rng.normal(0, 5))
        yield Performance(
            id=str(uuid.uuid4()),
            time=utc_now(),
            audience=f"audience {number // 100}",
            story="benchmark",
            passage=f"passage {number % PASSAGES}",
            robot="humanoid",
            learner="random",
            outcome="completed",
            pairs=tuple(gestures[a][b] for a, b in zip(labels, motions, strict=True)),
            rating=Rating(value, 4.0, "", "microphone", envelope, ENVELOPE_RATE, {"floor": -60.0}),
            telling=number // PASSAGES + 1,
        )


def timed(job, *arguments):
    """Wall and processor seconds."""
    wall, processor = time.perf_counter(), time.process_time()
    job(*arguments)
    return time.perf_counter() - wall, time.process_time() - processor


def append_all(path, played):
    with Store.open(path, simulated=True, seed=0) as store:
        for performance in played:
            store.add_audience(
                Audience(performance.audience, utc_now(), settings=asdict(Settings()))
            )
            position = Event(utc_now(), "position", "benchmark", {"telling": performance.telling})
            yield timed(store.add_performance, performance, position)


def bare_append(file):
    """The least that any durable log must do."""
    file.write(bytes(1500))
    file.flush()
    os.fsync(file.fileno())


def reopen(path, gestures):
    """What a show does when it carries on."""
    current = {gesture.motion: gesture.content_hash for row in gestures for gesture in row}
    with Store.open(path, simulated=True) as store:
        known = evidence(store.read(), current)
    learner = create_learner("mak-plus", known.pairs, features=known.features, max_ratings=None)
    learner.replay(known.observations)
    learner.preferences()


def measure(folder, count):
    rng, path = np.random.default_rng(0), folder / "store.db"
    gestures = library(rng)
    appends = np.array(list(append_all(path, performances(gestures, count, rng))))
    yield "Append, median of the first tenth", np.median(appends[: count // 10], axis=0)
    yield "Append, median of the last tenth", np.median(appends[-(count // 10) :], axis=0)
    with (folder / "bare").open("wb") as file:
        bare = [timed(bare_append, file) for _ in range(200)]
    yield "A bare write and fsync, median", np.median(bare, axis=0)
    yield f"Read and check {path.stat().st_size / 1e6:.0f} MB", timed(read_log, path)
    yield "Reopen and replay into mak-plus (target 5 s)", timed(reopen, path, gestures)
    for name, output in (("export", "data"), ("report", "report.html")):
        words = [name, "--store", str(path), "--output", str(folder / output)]
        yield f"pref-learning {name}", timed(command, words)


def museum_year(gestures, rng):
    """Each show has its own audience, 5 ratings of 8 gestures and 6 run-offs, all by microphone."""
    values = rng.uniform(0, 12, (LABELS, MOTIONS))
    story = rng.permutation(LABELS)[:40].reshape(5, 8)
    offered = tuple(gesture for label in story.ravel() for gesture in gestures[label])
    audiences, played, rounds, events = [], [], [], []

    def heard(value):
        envelope = tuple(rng.uniform(-60, -20, int(6 * ENVELOPE_RATE)).round(2).tolist())
        noisy = float(value * rng.lognormal(0, 0.2))
        return Rating(noisy, 4.0, "", "microphone", envelope, ENVELOPE_RATE, {"floor": -60.0})

    for show in range(SHOWS_IN_A_YEAR):
        crowd = Audience(f"crowd {show}", utc_now(), 20, settings=asdict(Settings()))
        audiences.append(replace(crowd, repertoire=offered))
        shared = {"audience": crowd.id, "story": "benchmark", "robot": "humanoid", "telling": 1}
        shared |= {"learner": "random", "outcome": "completed", "time": utc_now()}
        for passage, labels in enumerate(story):
            motions = rng.integers(MOTIONS, size=len(labels))
            pairs = tuple(gestures[a][b] for a, b in zip(labels, motions, strict=True))
            rating, key = heard(values[labels, motions].sum()), str(uuid.uuid4())
            played.append(
                Performance(key, passage=str(passage), pairs=pairs, rating=rating, **shared)
            )
        for label in rng.choice(story.ravel(), 6):
            first, second = rng.permutation(MOTIONS)[:2]
            rounds.append(
                RunOff(
                    str(uuid.uuid4()),
                    first=gestures[label][first],
                    second=gestures[label][second],
                    ratings=(heard(40 + values[label, first]), heard(40 + values[label, second])),
                    after=len(played),
                    **shared,
                )
            )
        position = {"run": "year", "phase": "telling", "telling": show, "audience": crowd.id}
        events += [Event(utc_now(), "position", "benchmark", position)] * 13
    return Log(tuple(audiences), tuple(played), tuple(events), True, 0, tuple(rounds))


def catch_up(path, current):
    with Store.open(path, simulated=True, envelopes=False) as store:
        evidence(store.read(), current)


def measure_year(folder):
    rng, path = np.random.default_rng(0), folder / "year.db"
    gestures = library(rng)
    create_store(path, museum_year(gestures, rng))
    current = {gesture.motion: gesture.content_hash for row in gestures for gesture in row}
    year = f"{SHOWS_IN_A_YEAR:,} shows"
    size = f"{path.stat().st_size / 1e6:.0f} MB"
    yield f"{year} ({size}): open, and list the observations", timed(catch_up, path, current)
    words = ["report", "--store", str(path), "--output", str(folder / "year.html")]
    yield f"{year}: pref-learning report (target 5 s)", timed(command, words)


def main():
    count = int(sys.argv[1]) if sys.argv[1:] else 10_000
    table = Table("Job", "Wall, ms", "Processor, ms", title=f"{count:,} simulated ratings")
    with tempfile.TemporaryDirectory() as folder:
        for job, seconds in chain(measure(Path(folder), count), measure_year(Path(folder))):
            table.add_row(job, *(f"{1000 * value:,.2f}" for value in seconds))
    Console().print(table)


if __name__ == "__main__":
    main()
