"""The store's rows back into records."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from pref_learning.common.rating import Rating
from pref_learning.history.decisions import Decisions
from pref_learning.history.failures import DAMAGED, StoreError
from pref_learning.history.log import Log
from pref_learning.history.records import Audience, Event, Performance, PlayedPair, RunOff

Motions = Mapping[int, tuple[str, str, tuple[float, ...]]]
"""Each motion's name, content hash and features, by its row's number."""


def load_log(database: sqlite3.Connection, path: Path) -> Log:
    """Read a store of the newest format whole, or not at all."""
    try:
        ((simulated, seed),) = database.execute("SELECT simulated, seed FROM store")
        events = tuple(_events(database))
        Decisions.from_events(events)  # Fails on an event that has lost its details.
        motions = _motions(database)
        return Log(
            tuple(_audiences(database, motions)),
            tuple(_performances(database, motions)),
            events,
            bool(simulated),
            seed,
            tuple(_run_offs(database, motions)),
        )
    except (ValueError, TypeError, KeyError) as error:
        raise StoreError(f"{path}: {DAMAGED}") from error


def _motions(database: sqlite3.Connection) -> Motions:
    return {
        number: (name, content_hash, _numbers(features))
        for number, name, content_hash, features in _select(
            database, "number, name, content_hash, features", "motions"
        )
    }


def _audiences(database: sqlite3.Connection, motions: Motions) -> Iterator[Audience]:
    repertoires: dict[int | None, tuple[PlayedPair, ...]] = {None: ()}
    for number, gestures in _select(database, "number, gestures", "repertoires"):
        repertoires[number] = tuple(
            PlayedPair(label, *motions[motion], size, tempo)
            for label, motion, size, tempo in json.loads(gestures)
        )
    for key, started, headcount, tag, condition, settings, seed, version, known in database.execute(
        "SELECT id, started, headcount, tag, condition, settings, seed, version, repertoire"
        " FROM audiences ORDER BY number"
    ):
        details = (_object(settings), seed, version, repertoires[known])
        yield Audience(key, started, headcount, tag, condition, *details)


def _performances(database: sqlite3.Connection, motions: Motions) -> Iterator[Performance]:
    pairs, ratings = _pairs(database, motions), _ratings(database)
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


def _pairs(database: sqlite3.Connection, motions: Motions) -> dict[int, list[PlayedPair]]:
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


def _run_offs(database: sqlite3.Connection, motions: Motions) -> Iterator[RunOff]:
    rivals = defaultdict(list)
    for row in database.execute(
        "SELECT run_off, motion, size, tempo, votes, rating FROM rivals ORDER BY run_off, place"
    ):
        rivals[row[0]].append(row[1:])
    for number, key, time, audience, before, story, telling, *rest in database.execute(
        "SELECT number, id, time, audience, performances_before, story, telling, robot, learner,"
        " outcome, label FROM run_offs ORDER BY number"
    ):
        robot, learner, outcome, label = rest
        (first, for_first, heard_first), (second, for_second, heard_second) = (
            (PlayedPair(label, *motions[motion], size, tempo), votes, _rating(rating))
            for motion, size, tempo, votes, rating in rivals[number]
        )
        yield RunOff(
            id=key,
            time=time,
            audience=audience,
            story=story,
            robot=robot,
            learner=learner,
            outcome=outcome,
            first=first,
            second=second,
            ratings=(heard_first, heard_second),
            votes=None if for_first is None else (int(for_first), int(for_second)),
            telling=telling,
            after=before,
        )


def _rating(text: str | None) -> Rating | None:
    if text is None:
        return None
    fields = _object(text)
    return Rating(**{**fields, "envelope": tuple(map(float, fields["envelope"]))})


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
