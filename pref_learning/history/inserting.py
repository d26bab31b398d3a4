"""Records into the store's rows. The caller holds the transaction."""

import json
import sqlite3
from collections.abc import Mapping, Sequence
from typing import Any

from pref_learning.common.rating import Rating
from pref_learning.history.records import Audience, Event, Performance, PlayedPair, RunOff


def insert_audience(database: sqlite3.Connection, audience: Audience) -> bool:
    """False, and nothing is written, if its id is there already."""
    if _find(database, "audiences", id=audience.id):
        return False
    nested = {
        "settings": _json(audience.settings),
        "repertoire": _repertoire(database, audience.repertoire),
    }
    _insert(database, "audiences", **{**vars(audience), **nested})
    return True


def insert_performance(database: sqlite3.Connection, performance: Performance) -> bool:
    """False, and nothing is written, if its id is there already."""
    if _find(database, "performances", id=performance.id):
        return False
    passage = {"story": performance.story, "key": performance.passage, "text": performance.text}
    number = _insert(
        database,
        "performances",
        id=performance.id,
        time=performance.time,
        audience=performance.audience,
        passage=_once(database, "passages", **passage),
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
    """False, and nothing is written, if its id is there already."""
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
            motion=_motion(database, pair),
            size=pair.size,
            tempo=pair.tempo,
            votes=None if run_off.votes is None else run_off.votes[place],
            rating=None if rating is None else _json(vars(rating)),
        )
    return True


def insert_event(database: sqlite3.Connection, event: Event) -> None:
    _insert(database, "events", **{**vars(event), "details": _json(event.details)})


def _motion(database: sqlite3.Connection, pair: PlayedPair) -> int:
    features = _json(pair.features)
    return _once(
        database, "motions", name=pair.motion, content_hash=pair.content_hash, features=features
    )


def _repertoire(database: sqlite3.Connection, pairs: Sequence[PlayedPair]) -> int | None:
    gestures = [(pair.label, _motion(database, pair), pair.size, pair.tempo) for pair in pairs]
    return _once(database, "repertoires", gestures=_json(gestures)) if gestures else None


def _insert_pair(
    database: sqlite3.Connection, performance: int, slot: int, pair: PlayedPair
) -> None:
    _insert(
        database,
        "pairs",
        performance=performance,
        slot=slot,
        label=pair.label,
        motion=_motion(database, pair),
        size=pair.size,
        tempo=pair.tempo,
    )


def _insert_rating(database: sqlite3.Connection, performance: int, rating: Rating) -> None:
    nested = {"envelope": _json(rating.envelope), "calibration": _json(rating.calibration)}
    _insert(database, "ratings", performance=performance, **{**vars(rating), **nested})


def _once(database: sqlite3.Connection, table: str, **row: Any) -> int:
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
