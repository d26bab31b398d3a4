"""Entering a new audience in the log, with its study condition."""

import uuid
from functools import cache

from pref_learning.history.evidence import is_ignored
from pref_learning.history.records import Audience, PlayedPair, utc_now
from pref_learning.history.study import next_condition, parse_conditions, study_changes
from pref_learning.settings import Settings
from pref_learning.show.bringup import NODE_SETTINGS
from pref_learning.show.log_writer import LogWriter
from pref_learning.show.state import Arrival
from pref_learning.version import VERSION

_conditions = cache(parse_conditions)
"""Checking a learner's name reads every installed package's entry points."""


def upcoming_condition(settings: Settings, log_writer: LogWriter) -> str:
    """The next audience's study condition; nothing outside a study."""
    conditions = _conditions(settings.conditions)
    if not conditions:
        return ""
    seed, ignored = log_writer.store.seed, settings.ignore_tags
    return next_condition(conditions, log_writer.audiences, seed, ignored).name


def learner_for(settings: Settings, condition: str) -> str:
    """What chooses a condition's gestures: a learner's name, or a baseline's."""
    learners = {each.name: each.learner for each in _conditions(settings.conditions)}
    return learners.get(condition, settings.learner)


def study_cautions(settings: Settings, log_writer: LogWriter) -> list[str]:
    """What may make this show a different study from the one that was meant."""
    cautions = [f"Note: {change}." for change in study_changes(settings, log_writer.audiences)]
    if settings.conditions and not settings.exhibition:
        cautions.append(
            "Note: a condition is drawn for each audience, and without --exhibition this show has "
            "one audience, so only one of the conditions will run."
        )
    return cautions


def introduction(settings: Settings, audience: Audience) -> str:
    parts = (
        str(Arrival(audience.headcount or 0, audience.tag)),
        audience.condition and f"condition {audience.condition}",
        "left out of learning" if is_ignored(audience.tag, settings.ignore_tags) else "",
    )
    return f"Audience: {', '.join(filter(None, parts))}."


def admit(
    settings: Settings, log_writer: LogWriter, crowd: Arrival, repertoire: tuple[PlayedPair, ...]
) -> Audience:
    recorded = {name: getattr(settings, name) for name in NODE_SETTINGS["director"]}
    audience = Audience(
        id=str(uuid.uuid4()),
        started=utc_now(),
        headcount=crowd.headcount or None,
        tag=crowd.tag,
        condition=upcoming_condition(settings, log_writer),
        settings=recorded | {"run_offs": settings.rounds},
        seed=settings.seed if settings.seed >= 0 else log_writer.store.seed,
        version=VERSION,
        repertoire=repertoire,
    )
    log_writer.store.add_audience(audience)
    log_writer.audiences.append(audience)
    return audience
