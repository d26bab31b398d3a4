"""Turns records into the store's rows, and rows back into records.

The caller holds the transaction.
"""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from pref_learning.common.cycle_collector import collector_paused
from pref_learning.common.rating import Rating
from pref_learning.history.decisions import Decisions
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
from pref_learning.history.schema import DAMAGED, StoreError


def insert_audience(database: sqlite3.Connection, audience: Audience) -> bool:
    """Write the record's rows. If its id is there already, write nothing and return False."""
    if _find(database, "audiences", id=audience.id):
        return False
    nested = {
        "settings": _json(audience.settings),
        "repertoire": repertoire_number(database, audience.repertoire),
    }
    _insert(database, "audiences", **{**vars(audience), **nested})
    return True


def insert_performance(database: sqlite3.Connection, performance: Performance) -> bool:
    """Write the record's rows. If its id is there already, write nothing and return False."""
    if _find(database, "performances", id=performance.id):
        return False
    passage = {"story": performance.story, "key": performance.passage, "text": performance.text}
    number = _insert(
        database,
        "performances",
        id=performance.id,
        time=performance.time,
        audience=performance.audience,
        passage=_find_or_insert(database, "passages", **passage),
        telling=performance.telling,
        robot=performance.robot,
        learner=performance.learner,
        outcome=performance.outcome,
    )
    for slot, pair in enumerate(performance.pairs):
        _insert_pair(database, number, slot, pair)
    if performance.rating is not None:
        _insert_rating(database, number, performance.rating)
    return True


def insert_run_off(database: sqlite3.Connection, run_off: RunOff) -> bool:
    """Write the record's rows. If its id is there already, write nothing and return False."""
    if _find(database, "run_offs", id=run_off.id):
        return False
    ((before,),) = database.execute("SELECT count(*) FROM performances").fetchall()
    columns = ("id", "time", "audience", "story", "telling", "robot", "learner", "outcome", "label")
    row = {column: getattr(run_off, column) for column in columns}
    number = _insert(database, "run_offs", performances_before=before, **row)
    for place, pair in enumerate(run_off.pairs):
        rating = run_off.ratings[place]
        _insert(
            database,
            "rivals",
            run_off=number,
            place=place,
            motion=_motion_number(database, pair),
            size=pair.size,
            tempo=pair.tempo,
            votes=None if run_off.votes is None else run_off.votes[place],
            rating=None if rating is None else _json(vars(rating)),
        )
    return True


def insert_rater(database: sqlite3.Connection, rater: Rater, repertoire: int | None) -> bool:
    """Write the rater, with their repertoire's row. False if their id is there already."""
    if find_rater(database, rater.id):
        return False
    consent = _find_or_insert(database, "consents", text=rater.consent)
    _insert(database, "raters", **{**vars(rater), "consent": consent, "repertoire": repertoire})
    return True


def find_rater(database: sqlite3.Connection, rater: str) -> int:
    """The row of the rater with this id, or 0."""
    return _find(database, "raters", id=rater)


def insert_choice(database: sqlite3.Connection, choice: Choice) -> bool:
    """Write the choice. If its rater has one with this key, write nothing and return False."""
    rater = find_rater(database, choice.rater)
    if _find(database, "choices", rater=rater, key=choice.key):
        return False
    first, second = (_motion_number(database, pair) for pair in choice.pairs)
    numbers = {"rater": rater, "first": first, "second": second}
    _insert(database, "choices", label=choice.label, **{**vars(choice), **numbers})
    return True


def insert_paired_answer(database: sqlite3.Connection, answer: PairedAnswer) -> bool:
    """Write the record's row. If its id is there already, write nothing and return False."""
    if _find(database, "paired_answers", id=answer.id):
        return False
    passage = {"story": answer.story, "key": answer.passage, "text": answer.text}
    columns = ("id", "time", "rater", "audience", "robot", "first", "second", "ties")
    _insert(
        database,
        "paired_answers",
        passage=_find_or_insert(database, "passages", **passage),
        for_first=answer.votes[0],
        for_second=answer.votes[1],
        details=_json(answer.details),
        **{column: getattr(answer, column) for column in columns},
    )
    return True


def insert_event(database: sqlite3.Connection, event: Event) -> None:
    _insert(database, "events", **{**vars(event), "details": _json(event.details)})


def _motion_number(database: sqlite3.Connection, pair: PlayedPair) -> int:
    """The row of a gesture's motion, which is written the first time that it is needed."""
    features = _json(pair.features)
    return _find_or_insert(
        database, "motions", name=pair.motion, content_hash=pair.content_hash, features=features
    )


def repertoire_number(database: sqlite3.Connection, pairs: Sequence[PlayedPair]) -> int | None:
    """The row of a repertoire, which audiences and raters share. None for an empty one."""
    gestures = [
        (pair.label, _motion_number(database, pair), pair.size, pair.tempo) for pair in pairs
    ]
    return _find_or_insert(database, "repertoires", gestures=_json(gestures)) if gestures else None


def _insert_pair(
    database: sqlite3.Connection, performance: int, slot: int, pair: PlayedPair
) -> None:
    _insert(
        database,
        "pairs",
        performance=performance,
        slot=slot,
        label=pair.label,
        motion=_motion_number(database, pair),
        size=pair.size,
        tempo=pair.tempo,
    )


def _insert_rating(database: sqlite3.Connection, performance: int, rating: Rating) -> None:
    nested = {"envelope": _json(rating.envelope), "calibration": _json(rating.calibration)}
    _insert(database, "ratings", performance=performance, **{**vars(rating), **nested})


def _find_or_insert(database: sqlite3.Connection, table: str, **row: Any) -> int:
    return _find(database, table, **row) or _insert(database, table, **row)


def _find(database: sqlite3.Connection, table: str, **row: Any) -> int:
    """The number of the row with these values, or 0."""
    tests = " AND ".join(f"{column} = ?" for column in row)
    found = database.execute(f"SELECT number FROM {table} WHERE {tests}", _values(row)).fetchall()
    return int(found[0][0]) if found else 0


def _insert(database: sqlite3.Connection, table: str, **row: Any) -> int:
    statement = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
    return database.execute(statement, _values(row)).lastrowid or 0


def _values(row: Mapping[str, Any]) -> list[Any]:
    return [_value(value) for value in row.values()]


def _value(value: Any) -> Any:
    """A value in a form that SQLite keeps as text or as a number."""
    if isinstance(value, str):
        # A file's name need not be valid Unicode, but SQLite's text must.
        return value.encode(errors="replace").decode()
    # SQLite would take a NumPy number as raw bytes.
    return value.item() if hasattr(value, "item") else value


def _json(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"), default=_plain)


def _plain(value: Any) -> Any:
    """A mapping, a NumPy value or an array from a message, as JSON's own types."""
    return dict(value) if isinstance(value, Mapping) else value.tolist()


Motions = Mapping[int, tuple[str, str, tuple[float, ...]]]
"""Each motion's name, content hash and features, by its row's number."""
Repertoires = Mapping[int | None, tuple[PlayedPair, ...]]
"""Each repertoire's gestures, by its row's number. None stands for one that is not known."""

_SHORT_RATING = """substr(rating, 1, instr(rating, ',"envelope":') - 1) || '}'"""
"""SQL for a rating's JSON up to its envelope. Its fields are in order, and quotes are escaped."""


@collector_paused()
def load_log(database: sqlite3.Connection, path: Path, *, envelopes: bool) -> Log:
    """Read a store of the newest format whole, or not at all.

    Without `envelopes`, ratings lack their envelope and calibration. Those are most of a store's
    bytes, and serve only to score the applause again.
    """
    try:
        ((simulated, seed),) = database.execute("SELECT simulated, seed FROM store")
        events = tuple(_load_events(database))
        tags = Decisions.from_events(events).tags  # Fails on an event that has lost its details.
        motions = _load_motions(database)
        repertoires = _load_repertoires(database, motions)
        return Log(
            tuple(_load_audiences(database, repertoires, tags)),
            tuple(_load_performances(database, motions, envelopes)),
            events,
            bool(simulated),
            seed,
            tuple(_load_run_offs(database, motions, envelopes)),
            tuple(_load_raters(database, repertoires)),
            tuple(_load_choices(database, motions)),
            tuple(_load_paired_answers(database)),
        )
    except (ValueError, TypeError, KeyError) as error:
        raise StoreError(f"{path}: {DAMAGED}") from error


def _load_motions(database: sqlite3.Connection) -> Motions:
    return {
        number: (name, content_hash, _numbers(features))
        for number, name, content_hash, features in _select(
            database, "number, name, content_hash, features", "motions"
        )
    }


def _load_repertoires(database: sqlite3.Connection, motions: Motions) -> Repertoires:
    repertoires: dict[int | None, tuple[PlayedPair, ...]] = {None: ()}
    for number, gestures in _select(database, "number, gestures", "repertoires"):
        repertoires[number] = tuple(
            PlayedPair(label, *motions[motion], size, tempo)
            for label, motion, size, tempo in json.loads(gestures)
        )
    return repertoires


def _load_audiences(
    database: sqlite3.Connection, repertoires: Repertoires, tags: Mapping[str, str]
) -> Iterator[Audience]:
    read_settings = cache(_object)  # An exhibition's audiences all have the same.
    for key, started, headcount, tag, condition, settings, seed, version, known in database.execute(
        "SELECT id, started, headcount, tag, condition, settings, seed, version, repertoire"
        " FROM audiences ORDER BY number"
    ):
        yield Audience(
            id=key,
            started=started,
            headcount=headcount,
            tag=tags.get(key, tag),
            condition=condition,
            settings=read_settings(settings),
            seed=seed,
            version=version,
            repertoire=repertoires[known],
        )


def _load_performances(
    database: sqlite3.Connection, motions: Motions, envelopes: bool
) -> Iterator[Performance]:
    pairs, ratings = _load_pairs(database, motions), _load_ratings(database, envelopes)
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


def _load_pairs(database: sqlite3.Connection, motions: Motions) -> dict[int, list[PlayedPair]]:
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


def _load_ratings(database: sqlite3.Connection, envelopes: bool) -> dict[int, Rating]:
    if not envelopes:
        rows = _select(database, "performance, value, variance, reason, source", "ratings")
        return {row[0]: Rating(*row[1:]) for row in rows}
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


def _load_run_offs(
    database: sqlite3.Connection, motions: Motions, envelopes: bool
) -> Iterator[RunOff]:
    rows = database.execute(
        f"SELECT run_off, motion, size, tempo, votes, {'rating' if envelopes else _SHORT_RATING}"
        " FROM rivals ORDER BY run_off, place"
    ).fetchall()
    texts = ["null" if row[-1] is None else row[-1] for row in rows]
    rivals = defaultdict(list)
    for row, rating in zip(rows, _parsed(texts), strict=True):
        rivals[row[0]].append((row[1:4], row[4], _rating(rating)))
    gesture = cache(lambda label, motion, *levels: PlayedPair(label, *motions[motion], *levels))
    for number, key, time, audience, before, story, telling, *rest in database.execute(
        "SELECT number, id, time, audience, performances_before, story, telling, robot, learner,"
        " outcome, label FROM run_offs ORDER BY number"
    ):
        robot, learner, outcome, label = rest
        (first, for_first, heard_first), (second, for_second, heard_second) = rivals[number]
        yield RunOff(
            id=key,
            time=time,
            audience=audience,
            story=story,
            robot=robot,
            learner=learner,
            outcome=outcome,
            first=gesture(label, *first),
            second=gesture(label, *second),
            ratings=(heard_first, heard_second),
            votes=None if for_first is None else (int(for_first), int(for_second)),
            telling=telling,
            after=before,
        )


def _rating(fields: dict[str, Any] | None) -> Rating | None:
    if fields is None:
        return None
    if "envelope" in fields:
        fields["envelope"] = tuple(map(float, fields["envelope"]))
    return Rating(**fields)


def _load_raters(database: sqlite3.Connection, repertoires: Repertoires) -> Iterator[Rater]:
    consents = dict(_select(database, "number, text", "consents").fetchall())
    for key, started, tag, consent, robot, known in database.execute(
        "SELECT id, started, tag, consent, robot, repertoire FROM raters ORDER BY number"
    ):
        yield Rater(key, started, tag, consents[consent], robot, repertoires[known])


def _load_choices(database: sqlite3.Connection, motions: Motions) -> Iterator[Choice]:
    raters = dict(_select(database, "number, id", "raters").fetchall())
    gesture = cache(lambda label, motion: PlayedPair(label, *motions[motion]))
    for rater, key, time, label, first, second, answer, source in database.execute(
        "SELECT rater, key, time, label, first, second, answer, source FROM choices ORDER BY number"
    ):
        pairs = gesture(label, first), gesture(label, second)
        yield Choice(raters[rater], key, time, *pairs, answer, source)


def _load_paired_answers(database: sqlite3.Connection) -> Iterator[PairedAnswer]:
    rows = database.cursor()
    rows.row_factory = sqlite3.Row
    for row in rows.execute(
        "SELECT id, time, story, key AS passage, robot, first, second, for_first, for_second, ties,"
        " rater, audience, text, details FROM paired_answers"
        " JOIN passages ON passages.number = paired_answers.passage ORDER BY paired_answers.number"
    ):
        fields = {**row, "details": _object(row["details"])}
        votes = fields.pop("for_first"), fields.pop("for_second")
        yield PairedAnswer(votes=votes, **fields)


def _load_events(database: sqlite3.Connection) -> Iterator[Event]:
    query = "SELECT time, kind, subject, details FROM events ORDER BY number"
    rows = database.execute(query).fetchall()
    for row, details in zip(rows, _parsed([row[-1] for row in rows]), strict=True):
        yield Event(row[0], row[1], row[2], dict(details))


def _select(database: sqlite3.Connection, columns: str, table: str) -> sqlite3.Cursor:
    return database.execute(f"SELECT {columns} FROM {table}")


def _parsed(texts: Sequence[str]) -> list[Any]:
    """Many JSON texts, parsed as one list, which is several times quicker than one by one."""
    return list(json.loads(f"[{','.join(texts)}]"))


def _numbers(text: str) -> tuple[float, ...]:
    return tuple(map(float, json.loads(text)))


def _object(text: str) -> dict[str, Any]:
    return dict(json.loads(text))
