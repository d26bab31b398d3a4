"""Carries what was learned before the shipped labels were split over to today's labels.

The store is not rewritten, so its records still say what was played at the time. Whatever learns
from a log, or obeys its decisions, reads it through `relabelled`.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pref_learning.common.label_splits import MOVES
from pref_learning.history.decisions import Decisions
from pref_learning.history.log import Log
from pref_learning.history.records import Audience, Event, PlayedPair, RunOff


def relabelled(log: Log) -> Log:
    """The log with each moved motion, its pin and its coached levels under its present label."""
    early = {each.id for each in log.audiences if _had_earlier_labels(each)}
    if not early:
        return log
    later = next((each.started for each in log.audiences if _is_after_split(each)), None)
    before = [event for event in log.events if later is None or event.time < later]
    after = [event for event in log.events if later is not None and event.time >= later]
    return replace(
        log,
        audiences=tuple(
            replace(each, repertoire=_moved(each.repertoire)) if each.id in early else each
            for each in log.audiences
        ),
        performances=tuple(
            replace(each, pairs=_moved(each.pairs))
            if each.audience in early and _has_moved(each.pairs)
            else each
            for each in log.performances
        ),
        run_offs=tuple(
            _moved_run_off(each) if each.audience in early else each for each in log.run_offs
        ),
        events=(*before, *_carried_decisions(before), *after),
    )


def _is_after_split(audience: Audience) -> bool:
    """The setting `only_tags` came in the same release as the split, and every show logs it."""
    return "only_tags" in audience.settings


def _had_earlier_labels(audience: Audience) -> bool:
    library = audience.settings.get("library")
    return not _is_after_split(audience) and (not library or "builtin" in library)


def _has_moved(pairs: Sequence[PlayedPair]) -> bool:
    return any((pair.label, pair.motion) in MOVES for pair in pairs)


def _moved(pairs: Sequence[PlayedPair]) -> tuple[PlayedPair, ...]:
    return tuple(
        replace(pair, label=label) if (label := MOVES.get((pair.label, pair.motion))) else pair
        for pair in pairs
    )


def _moved_run_off(run_off: RunOff) -> RunOff:
    """Rivals that now have different labels stay as logged, since a run-off needs one label.

    It still counts, because the learner shares what it knows of a motion among all its labels.
    """
    first, second = _moved(run_off.pairs)
    return replace(run_off, first=first, second=second) if first.label == second.label else run_off


def _carried_decisions(events: Sequence[Event]) -> Iterator[Event]:
    """Events that give the new labels the standing pins and coached levels that they lack."""
    decisions = Decisions.from_events(events)
    for (earlier, motion), label in MOVES.items():
        if decisions.pinned.get(earlier) == motion:
            yield Event(events[-1].time, "unpin", earlier, {"motion": motion})
            if label not in decisions.pinned:
                yield Event(events[-1].time, "pin", label, {"motion": motion})
        if label not in decisions.coached:
            lessons = (e for e in events if e.kind == "coached" and e.subject == earlier)
            yield from (replace(event, subject=label) for event in lessons)
