"""The store's rows back into records."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pref_learning.common.rating import Rating
from pref_learning.history.decisions import Decisions
from pref_learning.history.failures import DAMAGED, StoreError
from pref_learning.history.log import Log
from pref_learning.history.records import Audience, Event, Performance, PlayedPair


def load_log(database: sqlite3.Connection, path: Path) -> Log:
    """Read a store of the newest format whole, or not at all."""
    try:
        ((simulated, seed),) = database.execute("SELECT simulated, seed FROM store")
        events = tuple(_events(database))
        Decisions.from_events(events)  # Fails on an event that has lost its details.
        audiences, performances = tuple(_audiences(database)), tuple(_performances(database))
        return Log(audiences, performances, events, bool(simulated), seed)
    except (ValueError, TypeError, KeyError) as error:
        raise StoreError(f"{path}: {DAMAGED}") from error


def _audiences(database: sqlite3.Connection) -> Iterator[Audience]:
    for key, started, headcount, tag, condition, settings, seed, version in database.execute(
        "SELECT id, started, headcount, tag, condition, settings, seed, version"
        " FROM audiences ORDER BY number"
    ):
        yield Audience(key, started, headcount, tag, condition, _object(settings), seed, version)


def _performances(database: sqlite3.Connection) -> Iterator[Performance]:
    pairs, ratings = _pairs(database), _ratings(database)
    passages = {
        row[0]: row[1:] for row in _select(database, "number, story, key, text", "passages")
    }
    for number, key, time, audience, passage, telling, robot, learner, outcome in database.execute(
        "SELECT number, id, time, audience, passage, telling, robot, learner, outcome"
        " FROM performances ORDER BY number"
    ):
        story, passage_key, text = passages[passage]
        yield Performance(
            id=key,
            time=time,
            audience=audience,
            story=story,
            passage=passage_key,
            robot=robot,
            learner=learner,
            outcome=outcome,
            pairs=tuple(pairs[number]),
            rating=ratings.get(number),
            text=text,
            telling=telling,
        )


def _pairs(database: sqlite3.Connection) -> dict[int, list[PlayedPair]]:
    motions = {
        number: (name, content_hash, _numbers(features))
        for number, name, content_hash, features in _select(
            database, "number, name, content_hash, features", "motions"
        )
    }
    # The same few gestures are played again and again, so their records are shared.
    distinct: dict[tuple[Any, ...], PlayedPair] = {}
    pairs = defaultdict(list)
    for row in database.execute(
        "SELECT performance, label, motion, size, tempo FROM pairs ORDER BY performance, slot"
    ):
        if (gesture := row[1:]) not in distinct:
            label, motion, size, tempo = gesture
            distinct[gesture] = PlayedPair(label, *motions[motion], size, tempo)
        pairs[row[0]].append(distinct[gesture])
    return pairs


def _ratings(database: sqlite3.Connection) -> dict[int, Rating]:
    columns = "performance, value, variance, reason, source, envelope, envelope_rate, calibration"
    return {
        performance: Rating(
            value,
            variance,
            reason,
            source,
            _numbers(envelope),
            rate,
            _object(calibration),
        )
        for performance, value, variance, reason, source, envelope, rate, calibration in _select(
            database, columns, "ratings"
        )
    }


def _events(database: sqlite3.Connection) -> Iterator[Event]:
    for time, kind, subject, details in database.execute(
        "SELECT time, kind, subject, details FROM events ORDER BY number"
    ):
        yield Event(time, kind, subject, _object(details))


def _select(database: sqlite3.Connection, columns: str, table: str) -> sqlite3.Cursor:
    return database.execute(f"SELECT {columns} FROM {table}")


def _numbers(text: str) -> tuple[float, ...]:
    return tuple(map(float, json.loads(text)))


def _object(text: str) -> dict[str, Any]:
    return dict(json.loads(text))
