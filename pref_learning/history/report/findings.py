"""Everything that the report says, worked out once for the page and the figures."""

import shlex
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pref_learning.history.decisions import Decisions
from pref_learning.history.effect import Arm, Effect, study_arms, study_effects
from pref_learning.history.evidence import (
    Evidence,
    counted_rating,
    evidence,
    is_ignored,
    latest_hashes,
)
from pref_learning.history.log import Log
from pref_learning.history.records import Audience, Performance
from pref_learning.history.report.boredom import Familiarity, familiarity_bands
from pref_learning.history.report.favourites import Ranking, fit, rankings

FEWEST_FOR_BOREDOM = 20
"""Ratings of repeated gestures. With fewer, an estimate of boredom is mostly its prior."""


@dataclass(frozen=True)
class Showing:
    """A performance, with its place in the log and what became of its rating."""

    number: int
    performance: Performance
    counted: float | None
    discarded: bool


@dataclass(frozen=True)
class AudienceResult:
    number: int
    audience: Audience
    ignored: bool
    showings: tuple[Showing, ...]

    @property
    def ratings(self) -> list[float]:
        return [showing.counted for showing in self.showings if showing.counted is not None]


@dataclass(frozen=True)
class Taste:
    """What one condition's audiences liked. Outside a study, the condition's name is empty."""

    condition: str
    ratings: int
    rankings: tuple[Ranking, ...]
    assumed_degradation: float | None
    fitted_degradation: float | None
    """None if too few gestures were repeated."""
    bands: tuple[Familiarity, ...]
    is_control: bool
    """Its gestures were chosen at random, in a study where others were learned."""


@dataclass(frozen=True)
class Findings:
    log: Log
    decisions: Decisions
    ignore_tags: tuple[str, ...]
    crowds: tuple[AudienceResult, ...]
    tastes: tuple[Taste, ...]
    arms: tuple[Arm, ...]
    effects: tuple[Effect, ...]

    @property
    def readmitted(self) -> Counter[str]:
        """By tag, how many rated crowds count here although some show ignored that tag."""
        once_ignored = {
            tag for each in self.log.audiences for tag in each.settings.get("ignore_tags", ())
        }
        return Counter(
            crowd.audience.tag.strip().casefold()
            for crowd in self.crowds
            if crowd.ratings and not crowd.ignored and is_ignored(crowd.audience.tag, once_ignored)
        )

    @property
    def tag_warning(self) -> str:
        """What to tell the reader about `readmitted`, if anything."""
        if not (counts := self.readmitted):
            return ""
        crowds = ", ".join(f"{count} tagged “{tag}”" for tag, count in counts.items())
        tags = shlex.quote(",".join([*filter(None, self.ignore_tags), *counts]))
        return (
            f"These results count audiences whose tag a show ignored: {crowds}. "
            f"To leave them out, run the report with --ignore-tags {tags}"
        )


def find(log: Log, ignore_tags: Sequence[str] | None = None) -> Findings:
    """Analyse a log. Unless told otherwise, ignore the tags that its latest show ignored."""
    if ignore_tags is None:
        ignore_tags = log.audiences[-1].settings.get("ignore_tags", ()) if log.audiences else ()
    decisions = Decisions.from_events(log.events)
    current = latest_hashes(log)
    latest_settings = {audience.condition: audience.settings for audience in log.audiences}
    arms = study_arms(log, ignore_tags)
    controls = {arm.condition for arm in arms if arm.learners == ("random",)}
    if len(controls) == len(arms):
        controls = set()
    tastes = []
    for condition in sorted(latest_settings, key=lambda name: (name in controls, not name, name)):
        known = evidence(log, current, condition=condition, ignore_tags=ignore_tags)
        if known.ratings:
            tastes.append(
                _taste(condition, known, latest_settings[condition], condition in controls)
            )
    crowds = _crowds(log, decisions.discarded, ignore_tags)
    return Findings(
        log, decisions, tuple(ignore_tags), crowds, tuple(tastes), arms, study_effects(arms)
    )


def _taste(condition: str, known: Evidence, settings: Mapping[str, Any], is_control: bool) -> Taste:
    assumed = settings.get("degradation", 1.0) or None
    learner = fit(known, assumed)
    bands = familiarity_bands(known.observations)
    fitted = None
    if sum(band.ratings for band in bands if band.fewest) >= FEWEST_FOR_BOREDOM:
        fitted = (learner if assumed is None else fit(known, None)).degradation
    ratings = sum(band.ratings for band in bands)
    ranked = rankings(learner, known.retired)
    return Taste(condition, ratings, ranked, assumed, fitted, bands, is_control)


def _crowds(
    log: Log, discarded: Collection[str], ignore_tags: Collection[str]
) -> tuple[AudienceResult, ...]:
    showings = defaultdict(list)
    for number, played in enumerate(log.performances, 1):
        showing = Showing(number, played, counted_rating(played, discarded), played.id in discarded)
        showings[played.audience].append(showing)
    return tuple(
        AudienceResult(number, crowd, is_ignored(crowd.tag, ignore_tags), tuple(showings[crowd.id]))
        for number, crowd in enumerate(log.audiences, 1)
    )
