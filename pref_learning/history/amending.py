"""Chooses audiences or a span of time after the shows, to leave out, put back or tag.

Nothing is erased or edited. Each change is an event that is appended to the log.
"""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

from pref_learning.history.decisions import Decisions
from pref_learning.history.log import Log
from pref_learning.history.records import (
    Audience,
    Event,
    PairedAnswer,
    Performance,
    RunOff,
    utc_now,
)
from pref_learning.history.tags import EVERY_TAG, TagFilter


@dataclass(frozen=True)
class Selection:
    """Some audiences, and those of their performances, run-offs and answers that were chosen."""

    audiences: dict[int, Audience]
    """By number, counting the store's audiences from 1 as the report does."""
    records: tuple[Performance | RunOff | PairedAnswer, ...]


def select(
    log: Log,
    numbers: Collection[int] = (),
    start: datetime | None = None,
    end: datetime | None = None,
    tags: TagFilter = EVERY_TAG,
) -> Selection:
    """What these audiences saw from `start` until just before `end`. Any may be left open.

    An audience is chosen if it arrived, or saw anything, within that time, and `tags` let it count.
    """

    def is_within(time: str) -> bool:
        moment = datetime.fromisoformat(time)
        return (start is None or start <= moment) and (end is None or moment < end)

    named = {
        n: each
        for n, each in enumerate(log.audiences, 1)
        if (not numbers or n in numbers) and not tags.excludes(each.tag)
    }
    ids = {each.id for each in named.values()}
    results: list[Performance | RunOff | PairedAnswer] = [*log.in_order(), *log.paired_answers]
    records = tuple(each for each in results if each.audience in ids and is_within(each.time))
    present = {record.audience for record in records}
    audiences = {
        n: each for n, each in named.items() if each.id in present or is_within(each.started)
    }
    return Selection(audiences, records)


def leave_out(log: Log, selection: Selection) -> list[Event]:
    """The events that discard every chosen result that is not discarded yet."""
    discarded = Decisions.from_events(log.events).discarded
    return [
        Event(utc_now(), "discard", record.id, {"afterwards": True})
        for record in selection.records
        if record.id not in discarded
    ]


def put_back(log: Log, selection: Selection) -> list[Event]:
    """The events that undo `leave_out`. What the operator discarded in a show stays discarded."""
    discarded = Decisions.from_events(log.events).discarded
    left_out = {each.subject for each in log.events if each.details.get("afterwards")} & discarded
    return [
        Event(utc_now(), "restore", each.id) for each in selection.records if each.id in left_out
    ]


def retag(selection: Selection, tag: str) -> list[Event]:
    """The events that give the chosen audiences this tag in place of the one that they have."""
    return [
        Event(utc_now(), "tag", audience.id, {"tag": tag, "was": audience.tag})
        for audience in selection.audiences.values()
        if audience.tag != tag
    ]
