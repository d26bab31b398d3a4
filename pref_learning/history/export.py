"""The whole log as plain rows. docs/data.md describes every field."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, fields
from typing import Any

from pref_learning.common.rating import Rating
from pref_learning.history.decisions import Decisions
from pref_learning.history.log import Log
from pref_learning.history.records import Audience, Event, Performance, PlayedPair

EXPORT_FORMAT = 1

Row = dict[str, Any]


@dataclass(frozen=True)
class Table:
    columns: tuple[str, ...]
    rows: Iterator[Row]


def export_document(log: Log) -> Row:
    """Everything, as JSON's own types. Each performance holds its gestures."""
    performances = [
        {**row, "gestures": [_plain(vars(pair)) for pair in performance.pairs]}
        for performance, row in zip(log.performances, _performances(log), strict=True)
    ]
    return {
        "format": EXPORT_FORMAT,
        "simulated": log.simulated,
        "seed": log.seed,
        "performances": performances,
        "audiences": list(_audiences(log)),
        "events": list(_events(log)),
    }


def export_tables(log: Log) -> dict[str, Table]:
    """Everything, as flat tables. Each row says if it is simulated, as rows get copied about."""
    tables = {
        "performances": (_PERFORMANCE_COLUMNS, _performances(log)),
        "gestures": (("performance", "slot", *_names(PlayedPair)), _gestures(log)),
        "audiences": ((*_names(Audience), "store_seed"), _audiences(log)),
        "events": (_names(Event), _events(log)),
    }
    return {
        name: Table((*columns, "simulated"), ({**row, "simulated": log.simulated} for row in rows))
        for name, (columns, rows) in tables.items()
    }


_PERFORMANCE_COLUMNS = (
    *("id", "time", "audience", "condition", "tag", "headcount", "telling", "story", "passage"),
    *("text", "robot", "learner", "outcome", "pairs", "rating", "variance", "discarded"),
    *("reason", "source", "envelope", "envelope_rate", "calibration"),
)


def _performances(log: Log) -> Iterator[Row]:
    discarded = Decisions.from_events(log.events).discarded
    audiences = {audience.id: audience for audience in log.audiences}
    for performance in log.performances:
        known = _merge(performance, audiences[performance.audience])
        known["discarded"] = performance.id in discarded
        yield {column: _plain(known[column]) for column in _PERFORMANCE_COLUMNS}


def _merge(performance: Performance, audience: Audience) -> Row:
    rating = performance.rating or Rating(None)
    return {
        **vars(audience),
        **vars(performance),
        **vars(rating),
        "rating": rating.value,
        "pairs": [[pair.label, pair.motion] for pair in performance.pairs],
    }


def _gestures(log: Log) -> Iterator[Row]:
    for performance in log.performances:
        for slot, pair in enumerate(performance.pairs):
            yield {"performance": performance.id, "slot": slot, **_plain(vars(pair))}


def _audiences(log: Log) -> Iterator[Row]:
    return ({**_plain(vars(audience)), "store_seed": log.seed} for audience in log.audiences)


def _events(log: Log) -> Iterator[Row]:
    return (_plain(vars(event)) for event in log.events)


def _names(record: Any) -> tuple[str, ...]:
    return tuple(field.name for field in fields(record))


def _plain(value: Any) -> Any:
    """JSON has no infinity, which is the level of digital silence, so that becomes null."""
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if isinstance(value, str | int | None):
        return value
    if isinstance(value, list | tuple):
        finite = set(map(type, value)) == {float} and math.isfinite(sum(value))
        return list(value) if finite else [_plain(item) for item in value]
    return {key: _plain(item) for key, item in value.items()}
