"""Exports the whole log as JSON, or as CSV tables in which users' text stays text.

docs/data.md describes every field.
"""

import csv
import io
import json
import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields
from typing import Any

from pref_learning.common.printable import printable
from pref_learning.common.rating import Rating
from pref_learning.history.decisions import Decisions
from pref_learning.history.evidence import rater_weights
from pref_learning.history.favourites import favourites
from pref_learning.history.groups import compare_groups
from pref_learning.history.log import Log
from pref_learning.history.paired_study import PairedResult, paired_results
from pref_learning.history.records import Audience, Event, Performance, PlayedPair
from pref_learning.history.stuck_stretches import StuckStretch, stuck_stretches
from pref_learning.history.tags import TagFilter

EXPORT_FORMAT = 1

Row = dict[str, Any]


@dataclass(frozen=True)
class ExportTable:
    """One CSV table. Its rows are worked out only as they are read."""

    columns: tuple[str, ...]
    rows: Iterator[Row]


def export_document(log: Log, condition: str | None = None, tags: TagFilter | None = None) -> Row:
    """Everything, or the part of one study condition or of some tags, as JSON's own types."""
    best = list(_favourites(log, condition, tags))
    stretches = stuck_stretches(log.of_condition(condition), tags or TagFilter.for_reading(log))
    study, groups = _study(log, condition, tags), list(_groups(log, condition, tags))
    raters = list(_raters(log, condition, tags))
    log = _exported_part(log, condition, tags)
    performances = [
        {**row, "gestures": [_plain(vars(pair)) for pair in performance.pairs]}
        for performance, row in zip(log.performances, _performances(log, stretches), strict=True)
    ]
    return {
        "format": EXPORT_FORMAT,
        "simulated": log.simulated,
        "seed": log.seed,
        "performances": performances,
        "audiences": list(_audiences(log)),
        "events": list(_events(log)),
        "run_offs": list(_run_offs(log, stretches)),
        "favourites": best,
        "study": study,
        "raters": raters,
        "choices": list(_choices(log)),
        "paired_answers": list(_paired_answers(log)),
        "groups": groups,
        "repertoire": [[pair.label, pair.motion] for pair in log.repertoire()],
        "stuck_sensor": [_plain(vars(stretch)) for stretch in stretches],
    }


def export_tables(
    log: Log, condition: str | None = None, tags: TagFilter | None = None
) -> dict[str, ExportTable]:
    """The same as flat tables. Each row says if it is simulated, as rows get copied about."""
    best = _favourites(log, condition, tags)
    stretches = stuck_stretches(log.of_condition(condition), tags or TagFilter.for_reading(log))
    study, groups = _study(log, condition, tags), _groups(log, condition, tags)
    raters = _raters(log, condition, tags)
    log = _exported_part(log, condition, tags)
    tables = {
        "performances": (_PERFORMANCE_COLUMNS, _performances(log, stretches)),
        "gestures": (("performance", "slot", *_names(PlayedPair)), _gestures(log)),
        "audiences": (_AUDIENCE_COLUMNS, _audiences(log)),
        "events": (_names(Event), _events(log)),
        "run_offs": (_RUN_OFF_COLUMNS, map(_flat, _run_offs(log, stretches))),
        "favourites": (_FAVOURITE_COLUMNS, best),
        "study": (_names(PairedResult), iter(study)),
        "raters": (_RATER_COLUMNS, raters),
        "choices": (_CHOICE_COLUMNS, _choices(log)),
        "paired_answers": (_PAIRED_ANSWER_COLUMNS, _paired_answers(log)),
        "groups": (("tags", "differ_probability", "labels"), groups),
    }
    return {
        name: ExportTable(
            (*columns, "simulated"), ({**row, "simulated": log.simulated} for row in rows)
        )
        for name, (columns, rows) in tables.items()
    }


_FAVOURITE_COLUMNS = ("label", "motion", "best_probability", "clear", "pinned", "size", "tempo")
_RATER_COLUMNS = ("id", "started", "tag", "robot", "consent", "weight")
_CHOICE_COLUMNS = (
    *("rater", "label", "first", "second", "winner", "tag"),
    *("time", "source", "content_hash_first", "content_hash_second"),
)
"""The first six are those that `import` reads."""
_PAIRED_ANSWER_COLUMNS = (
    *("id", "time", "rater", "audience", "tag", "story", "passage", "text", "robot"),
    *("first", "second", "votes_first", "votes_second", "ties", "discarded", "details"),
)
_AUDIENCE_COLUMNS = (
    "id",
    "started",
    "headcount",
    "tag",
    "condition",
    "settings",
    "seed",
    "version",
    "store_seed",
)
_PERFORMANCE_COLUMNS = (
    "id",
    "time",
    "audience",
    "condition",
    "tag",
    "headcount",
    "telling",
    "story",
    "passage",
    "text",
    "robot",
    "learner",
    "outcome",
    "pairs",
    "rating",
    "variance",
    "discarded",
    "reason",
    "source",
    "envelope",
    "envelope_rate",
    "calibration",
    "stuck",
)
_ROUND_COLUMNS = (
    "id",
    "time",
    "audience",
    "condition",
    "tag",
    "headcount",
    "telling",
    "story",
    "robot",
    "learner",
    "outcome",
    "discarded",
    "label",
    "first",
    "second",
)
_OF_EACH_RIVAL = (
    "applause",
    "votes",
    "phones",
    "hands",
    "content_hash",
    "size",
    "tempo",
    "rating",
    "variance",
    "reason",
    "source",
    "envelope",
    "envelope_rate",
    "calibration",
)
"""In JSON each is a list of two, or null. In CSV it is two columns."""
_PLACES = ("first", "second")
_RUN_OFF_COLUMNS = (
    *_ROUND_COLUMNS,
    *(f"{name}_{place}" for name in _OF_EACH_RIVAL for place in _PLACES),
    "stuck",
)


def _exported_part(log: Log, condition: str | None, tags: TagFilter | None) -> Log:
    """Without `tags`, every audience is exported, whether or not it is learned from."""
    log = log.of_condition(condition)
    return (tags.part_of(log) if tags else log).without_folders()


def _performances(log: Log, stretches: Iterable[StuckStretch]) -> Iterator[Row]:
    stuck = {record for stretch in stretches for record in stretch.records}
    discarded = Decisions.from_events(log.events).discarded
    audiences = {audience.id: audience for audience in log.audiences}
    for performance in log.performances:
        known = _merge(performance, audiences[performance.audience])
        known["discarded"] = performance.id in discarded
        known["stuck"] = performance.id in stuck
        yield {column: _plain(known[column]) for column in _PERFORMANCE_COLUMNS}


def _merge(performance: Performance, audience: Audience) -> Row:
    """The fields of a performance, its rating and its audience in one row."""
    rating = performance.rating or Rating(None)
    return {
        **vars(audience),
        **vars(performance),
        **vars(rating),
        "rating": rating.value,
        "pairs": [[pair.label, pair.motion] for pair in performance.pairs],
    }


def _run_offs(log: Log, stretches: Iterable[StuckStretch]) -> Iterator[Row]:
    stuck = {record for stretch in stretches for record in stretch.records}
    decisions = Decisions.from_events(log.events)
    audiences = {audience.id: audience for audience in log.audiences}
    for run_off in log.run_offs:
        ratings = [rating or Rating(None) for rating in run_off.ratings]
        first, second = (
            {**vars(pair), **vars(rating), "rating": rating.value}
            for pair, rating in zip(run_off.pairs, ratings, strict=True)
        )
        known = {
            **{name: (first[name], second[name]) for name in first},
            **vars(audiences[run_off.audience]),
            **vars(run_off),
            "discarded": run_off.id in decisions.discarded,
            "stuck": run_off.id in stuck,
            "label": run_off.label,
            "first": run_off.first.motion,
            "second": run_off.second.motion,
            "applause": run_off.applause,
            "votes": decisions.votes(run_off) or run_off.votes,
            "phones": run_off.votes,
            "hands": decisions.hands.get(run_off.id),
        }
        yield {
            column: _plain(known[column]) for column in (*_ROUND_COLUMNS, *_OF_EACH_RIVAL, "stuck")
        }


def _flat(run_off: Row) -> Row:
    """Add a `_first` and a `_second` column for each value that a run-off has two of."""
    return run_off | {
        f"{name}_{place}": value
        for name in _OF_EACH_RIVAL
        for place, value in zip(_PLACES, run_off[name] or (None, None), strict=True)
    }


def _study(log: Log, condition: str | None, tags: TagFilter | None) -> list[Row]:
    results = paired_results(log.of_condition(condition), tags or TagFilter.for_reading(log))
    return [vars(each) for each in results]


def _raters(log: Log, condition: str | None, tags: TagFilter | None) -> Iterator[Row]:
    weights = rater_weights(log, tags or TagFilter.for_reading(log))
    for rater in _exported_part(log, condition, tags).raters:
        known = {**vars(rater), "weight": weights.get(rater.id)}
        yield {column: known[column] for column in _RATER_COLUMNS}


def _choices(log: Log) -> Iterator[Row]:
    tags = {rater.id: rater.tag for rater in log.raters}
    for choice in log.choices:
        motions = {"first": choice.first.motion, "second": choice.second.motion}
        known = {
            **vars(choice),
            **motions,
            "label": choice.label,
            "winner": motions.get(choice.answer),
            "tag": tags[choice.rater],
            "content_hash_first": choice.first.content_hash,
            "content_hash_second": choice.second.content_hash,
        }
        yield {column: known[column] for column in _CHOICE_COLUMNS}


def _paired_answers(log: Log) -> Iterator[Row]:
    decisions = Decisions.from_events(log.events)
    tags = {each.id: each.tag for each in log.viewers()}
    for answer in log.paired_answers:
        first, second = decisions.votes(answer) or answer.votes
        known = {
            **vars(answer),
            "tag": tags[answer.rater or answer.audience or ""],
            "votes_first": first,
            "votes_second": second,
            "discarded": answer.id in decisions.discarded,
        }
        yield {column: _plain(known[column]) for column in _PAIRED_ANSWER_COLUMNS}


def _groups(log: Log, condition: str | None, tags: TagFilter | None) -> Iterator[Row]:
    for found in compare_groups(log.of_condition(condition), tags or TagFilter.for_reading(log)):
        yield {
            "tags": [found.first.tag, found.second.tag],
            "differ_probability": found.probability,
            "labels": [each.label for each in found.labels],
        }


def _favourites(log: Log, condition: str | None, tags: TagFilter | None) -> Iterator[Row]:
    """Lazy, since fitting takes longer than writing any other table."""
    for favourite in favourites(log, condition, tags=tags).values():
        yield {column: _plain(getattr(favourite, column)) for column in _FAVOURITE_COLUMNS}


def _gestures(log: Log) -> Iterator[Row]:
    for performance in log.performances:
        for slot, pair in enumerate(performance.pairs):
            yield {"performance": performance.id, "slot": slot, **_plain(vars(pair))}


def _audiences(log: Log) -> Iterator[Row]:
    for audience in log.audiences:
        known = {**vars(audience), "store_seed": log.seed}
        yield {column: _plain(known[column]) for column in _AUDIENCE_COLUMNS}


def _events(log: Log) -> Iterator[Row]:
    return (_plain(vars(event)) for event in log.events)


def _names(record: Any) -> tuple[str, ...]:
    return tuple(field.name for field in fields(record))


def _plain(value: Any) -> Any:
    """A value in JSON's own types. Infinity, the level of digital silence, becomes null."""
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if isinstance(value, str | int | None):
        return value
    if isinstance(value, list | tuple):
        # A long envelope is checked in one pass, which is much quicker than item by item.
        finite = set(map(type, value)) == {float} and math.isfinite(sum(value))
        return list(value) if finite else [_plain(item) for item in value]
    return {key: _plain(item) for key, item in value.items()}


# Where the list separator is a semicolon, a spreadsheet ignores our quotes, and starts a new cell
# after each semicolon, tab or line break. Some take the full-width signs for formulas too.
_FORMULA_START = re.compile(r'(?:^|(?<=[;\t\n]))(?=[^\S\t\n]*"?[=+\-@\uff1d\uff0b\uff0d\uff20])')


def csv_text(table: ExportTable) -> str:
    """A table as CSV. Text that a spreadsheet would run as a formula gets an apostrophe first."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(table.columns)
    writer.writerows([_cell(row[column]) for column in table.columns] for row in table.rows)
    return text.getvalue()


def _cell(value: Any) -> Any:
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, list | dict):
        value = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
        if '"' not in value:  # Numbers only, as in a long envelope.
            return value
    if isinstance(value, str):
        return _FORMULA_START.sub("'", printable(value))
    return value
