"""Names the stretches of a store in which the applause sensor was stuck or silent.

The learner finds that applause, and leaves it out, by the rule in `learning.stuck_sensor`. This
module gives the same applause its times and audiences, for the report and the export.
"""

from dataclasses import dataclass

from pref_learning.history.evidence import evidence, latest_hashes
from pref_learning.history.log import Log
from pref_learning.history.records import Performance, RunOff
from pref_learning.history.tags import TagFilter


@dataclass(frozen=True)
class StuckStretch:
    """Performances and run-offs in a row whose applause does not count. Their votes still do."""

    start: str
    end: str
    audiences: tuple[str, ...]
    records: tuple[str, ...]
    """With `audiences`, by their ids."""


def stuck_stretches(log: Log, tags: TagFilter) -> tuple[StuckStretch, ...]:
    """Every such stretch, in order. Each study condition's learner judges its own applause."""
    hashes = latest_hashes(log)
    stuck: set[str] = set()
    for condition in {audience.condition for audience in log.audiences}:
        known = evidence(log, hashes, condition=condition, tags=tags)
        stuck |= {known.records[position].id for position in known.stuck}

    stretches: list[list[Performance | RunOff]] = [[]]
    # A learner never hears the ratings of a condition without gestures, but the same sensor did.
    without_gestures: list[Performance | RunOff] = []
    for record in log.in_order():
        if record.id in stuck:
            stretches[-1] += [*without_gestures, record]
            without_gestures = []
        elif stretches[-1] and _has_applause(record):
            if record.pairs:
                stretches.append([])
                without_gestures = []
            else:
                without_gestures.append(record)
    return tuple(
        StuckStretch(
            start=records[0].time,
            end=records[-1].time,
            audiences=tuple(dict.fromkeys(record.audience for record in records)),
            records=tuple(record.id for record in records),
        )
        for records in stretches
        if records
    )


def _has_applause(record: Performance | RunOff) -> bool:
    if isinstance(record, RunOff):
        return any(record.applause or ())
    return record.rating is not None and record.rating.value is not None
