"""Names the stretches of a store in which the applause sensor was stuck or silent.

The learner finds that applause, and leaves it out, by the rule in `learning.stuck_sensor`. This
module gives the same applause its times and audiences, for the report and the export.
"""

from dataclasses import dataclass
from itertools import groupby

from pref_learning.history.evidence import counted_rating, evidence, latest_hashes
from pref_learning.history.log import Log
from pref_learning.history.records import Performance, RunOff
from pref_learning.history.tags import TagFilter
from pref_learning.learning import Observation, Pair
from pref_learning.learning.stuck_sensor import stuck_observations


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

    stuck |= _stuck_without_gestures(log)

    heard = (record for record in log.in_order() if _has_applause(record))
    runs = groupby(heard, lambda record: record.id in stuck)
    stretches = [list(records) for is_stuck, records in runs if is_stuck]
    return tuple(
        StuckStretch(
            start=records[0].time,
            end=records[-1].time,
            audiences=tuple(dict.fromkeys(record.audience for record in records)),
            records=tuple(record.id for record in records),
        )
        for records in stretches
    )


def _stuck_without_gestures(log: Log) -> set[str]:
    """The same rule for a study's ratings without gestures, which no learner is told about.

    There it is the different passages that should have drawn different applause.
    """
    bare = [each for each in log.performances if not each.pairs and each.rating]
    ratings = (
        Observation((Pair(each.passage, ""),), counted_rating(each, discarded=())) for each in bare
    )
    return {bare[position].id for position in stuck_observations(ratings)}


def _has_applause(record: Performance | RunOff) -> bool:
    if isinstance(record, RunOff):
        return any(record.applause or ())
    return record.rating is not None and record.rating.value is not None
