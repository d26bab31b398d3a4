"""Entering a new crowd in the log."""

import uuid

from pref_learning.history.records import Audience, utc_now
from pref_learning.history.study import next_condition, parse_conditions
from pref_learning.settings import Settings
from pref_learning.show.cast import NODE_SETTINGS
from pref_learning.show.journal import Journal
from pref_learning.version import VERSION


def upcoming_condition(settings: Settings, journal: Journal) -> str:
    """The next audience's study condition; nothing outside a study."""
    conditions = parse_conditions(settings.conditions)
    if not conditions:
        return ""
    seed, ignored = journal.store.seed, settings.ignore_tags
    return next_condition(conditions, journal.audiences, seed, ignored).name


def admit(settings: Settings, journal: Journal, headcount: int | None, tag: str) -> Audience:
    audience = Audience(
        id=str(uuid.uuid4()),
        started=utc_now(),
        headcount=headcount or None,
        tag=tag,
        condition=upcoming_condition(settings, journal),
        settings={name: getattr(settings, name) for name in NODE_SETTINGS["director"]},
        seed=settings.seed if settings.seed >= 0 else journal.store.seed,
        version=VERSION,
    )
    journal.store.add_audience(audience)
    journal.audiences.append(audience)
    return audience
