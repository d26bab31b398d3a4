"""Works out everything that the report says, once, for both the page and the charts."""

import math
import shlex
from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from statistics import fmean, median

from pref_learning.history.decisions import Decisions
from pref_learning.history.evidence import counted_rating
from pref_learning.history.favourites import Ranking, Taste, estimate_taste, fit
from pref_learning.history.groups import GroupComparison, compare_groups
from pref_learning.history.log import Log
from pref_learning.history.paired_study import PairedResult, paired_results
from pref_learning.history.records import Audience, Performance, PlayedPair, RunOff
from pref_learning.history.report.effect import Effect, StudyArm, study_arms, study_effects
from pref_learning.history.stuck_stretches import StuckStretch, stuck_stretches
from pref_learning.history.tags import TagFilter, has_tag, plain_tag
from pref_learning.learning import Observation, Pair, RunOffObservation


@dataclass(frozen=True)
class Familiarity:
    """The rated performances whose gestures had been seen about equally often."""

    fewest: int
    most: int
    """The band's range of earlier viewings: 0, 1, 2 to 3, 4 to 7, and so on."""
    ratings: int
    mean: float


def familiarity_bands(
    observations: Iterable[Observation | RunOffObservation],
) -> tuple[Familiarity, ...]:
    """The mean rating by earlier viewings, in bands that double in width, to show boredom."""
    bands = defaultdict(list)
    for viewings, rating in _earlier_viewings(observations):
        # Band n holds the counts that have n binary digits.
        bands[math.floor(viewings + 0.5).bit_length()].append(rating)
    return tuple(
        Familiarity(2**band // 2, 2**band - 1, len(bands[band]), fmean(bands[band]))
        for band in sorted(bands)
    )


def _earlier_viewings(
    observations: Iterable[Observation | RunOffObservation],
) -> Iterator[tuple[float, float]]:
    """Each rating, after the mean number of times that its audience had seen its pairs."""
    seen: Counter[tuple[str, Pair]] = Counter()
    for observation in observations:
        if isinstance(observation, RunOffObservation):
            seen.update((observation.audience, x) for x in (observation.first, observation.second))
            continue
        earlier = 0
        for pair in observation.sequence:
            earlier += seen[observation.audience, pair]
            seen[observation.audience, pair] += 1
        if observation.rating is not None:
            yield earlier / len(observation.sequence), observation.rating


FEWEST_FOR_BOREDOM = 20
"""Ratings of repeated gestures. With fewer, an estimate of boredom is mostly its prior."""
_EVEN_ODDS = 0.5


@dataclass(frozen=True)
class Showing:
    """A performance, with its place in the log and what became of its rating."""

    number: int
    performance: Performance
    counted: float | None
    discarded: bool
    stuck: bool
    """Its rating came from a stuck or silent sensor."""


@dataclass(frozen=True)
class AudienceResult:
    """An audience, with its place in the log and everything that it was shown."""

    number: int
    audience: Audience
    ignored: bool
    showings: tuple[Showing, ...]

    @property
    def ratings(self) -> list[float]:
        return [showing.counted for showing in self.showings if showing.counted is not None]


@dataclass(frozen=True)
class ConditionResult:
    """What one condition's audiences liked. Outside a study, the condition's name is empty."""

    condition: str
    ratings: int
    run_offs: int
    choices: int
    rankings: tuple[Ranking, ...]
    retired: frozenset[str]
    """The names in `rankings` of motions that have since been edited or removed."""
    assumed_degradation: float | None
    fitted_degradation: float | None
    """None if too few gestures were repeated."""
    bands: tuple[Familiarity, ...]
    changed_with: tuple[str, ...]
    """The ids of the audiences with which tastes changed."""
    overrules_clips: bool
    """The audiences' tastes are not those of the raters."""
    is_control: bool
    """Its gestures were not learned, in a study where others were."""


@dataclass(frozen=True)
class RunOffRow:
    """A run-off, with its audience and what became of its result."""

    run_off: RunOff
    crowd: AudienceResult
    votes: tuple[int, int] | None
    by_hands: bool
    winner: PlayedPair | None
    left_out: str
    """Why it does not count. Empty if it does."""


@dataclass(frozen=True)
class RaterTotals:
    """The raters with one tag."""

    tag: str
    ignored: bool
    raters: int
    choices: int
    ties: int
    careless: int
    """How many of them are more likely careless than not."""


@dataclass(frozen=True)
class CoachedLevel:
    """A size or a tempo that a lesson saved, as a factor on the motion as it was written."""

    label: str
    aspect: str
    level: float
    confidence: float | None
    coach: str
    """`person` or `simulated`. Empty if the store does not say."""
    played: float | None
    """The median factor in the performances since. A robot's limits can make it differ."""


@dataclass(frozen=True)
class Findings:
    """All that the page and its charts show of one store, or of one condition in it."""

    log: Log
    decisions: Decisions
    tags: TagFilter
    crowds: tuple[AudienceResult, ...]
    tastes: tuple[ConditionResult, ...]
    raters: tuple[RaterTotals, ...]
    groups: tuple[GroupComparison, ...]
    paired: list[PairedResult]
    arms: tuple[StudyArm, ...]
    effects: tuple[Effect, ...]
    rounds: tuple[RunOffRow, ...]
    coached: tuple[CoachedLevel, ...]
    stuck: tuple[StuckStretch, ...]
    effect_probability: float
    """The chance that the choice of gestures matters at all, from every crowd that counts."""
    condition: str | None
    """The one study condition that all this is about, if it is not about the whole store."""

    @property
    def readmitted(self) -> Counter[str]:
        """By tag, how many rated crowds count here although some show ignored that tag."""
        once_ignored = {
            tag
            for each in self.log.audiences
            for tag in each.settings.get("ignore_tags", ())
            if not has_tag(tag, self.tags.only)
        }
        return Counter(
            crowd.audience.tag.strip().casefold()
            for crowd in self.crowds
            if crowd.ratings and not crowd.ignored and has_tag(crowd.audience.tag, once_ignored)
        )

    @property
    def tag_warning(self) -> str:
        """What to tell the reader about `readmitted`, if anything."""
        if not (counts := self.readmitted):
            return ""
        crowds = ", ".join(f"{count} tagged “{tag}”" for tag, count in counts.items())
        tags = shlex.quote(",".join([*filter(None, self.tags.ignored), *counts]))
        return (
            f"These results count audiences whose tag a show ignored: {crowds}. "
            f"To leave them out, run the report with --ignore-tags {tags}"
        )


def analyse_log(log: Log, tags: TagFilter | None = None, condition: str | None = None) -> Findings:
    """Analyse a log, or one condition of it. By default, ignore the last show's ignored tags."""
    tags = tags or TagFilter.for_reading(log)
    part = log.of_condition(condition).without_folders()
    decisions = Decisions.from_events(part.events)
    stretches = stuck_stretches(part, tags)
    stuck = {record for stretch in stretches for record in stretch.records}
    arms = study_arms(log, tags, stuck) if condition is None else ()
    controls = {arm.condition for arm in arms if arm.is_control}
    if len(controls) == len(arms):
        controls = set()  # With no learner in the study, none is folded away as a mere control.
    names = {audience.condition for audience in part.audiences} | ({""} if part.raters else set())
    taste_of = cache(lambda name: estimate_taste(log, condition=name, tags=tags))
    whole = taste_of(next(iter(names)) if len(names) == 1 else None)
    results = (
        _condition_result(name, taste_of(name), name in controls)
        for name in sorted(names, key=lambda name: (name in controls, not name, name))
    )
    crowds = _crowds(part, decisions.discarded, stuck, tags)
    by_id = {crowd.audience.id: crowd for crowd in crowds}
    return Findings(
        log=part,
        decisions=decisions,
        tags=tags,
        crowds=crowds,
        tastes=tuple(each for each in results if each.ratings or each.run_offs or each.choices),
        raters=_rater_totals(part, tags, taste_of("").evidence.choice_fit.care)
        if part.raters
        else (),
        groups=compare_groups(part, tags),
        paired=paired_results(part, tags),
        arms=arms,
        effects=study_effects(arms),
        rounds=tuple(
            _run_off_row(each, by_id[each.audience], decisions, each.id in stuck)
            for each in part.run_offs
        ),
        coached=_coached_levels(part),
        stuck=stretches,
        effect_probability=whole.effect_probability,
        condition=condition,
    )


def _condition_result(condition: str, taste: Taste, is_control: bool) -> ConditionResult:
    known = taste.evidence
    bands = familiarity_bands(known.trusted)
    repeated = sum(band.ratings for band in bands if band.fewest)
    # A change with the very first audience can only be one from the clips to the room.
    first = {known.observations[0].audience} if known.judgements and known.observations else set()
    return ConditionResult(
        condition=condition,
        ratings=len(known.ratings),
        run_offs=len(known.run_offs),
        choices=len(known.judgements),
        rankings=taste.rankings,
        retired=known.retired,
        assumed_degradation=taste.degradation,
        fitted_degradation=fit(known, None).degradation if repeated >= FEWEST_FOR_BOREDOM else None,
        bands=bands,
        changed_with=tuple(each for each in taste.changed_with if each not in first),
        overrules_clips=not first.isdisjoint(taste.changed_with),
        is_control=is_control,
    )


def _rater_totals(
    log: Log, tags: TagFilter, care: Mapping[Hashable, float]
) -> tuple[RaterTotals, ...]:
    members, answers = defaultdict(list), defaultdict[str, Counter[str]](Counter)
    for rater in log.raters:
        members[plain_tag(rater.tag)].append(rater)
    for choice in log.choices:
        answers[choice.rater][choice.answer] += 1
    return tuple(
        RaterTotals(
            tag=raters[0].tag.strip(),
            ignored=tags.excludes(tag),
            raters=len(raters),
            choices=sum(answers[each.id].total() for each in raters),
            ties=sum(answers[each.id]["tie"] for each in raters),
            careless=sum(care.get(each.id, 1.0) < _EVEN_ODDS for each in raters),
        )
        for tag, raters in sorted(members.items())
    )


def _run_off_row(
    run_off: RunOff, crowd: AudienceResult, decisions: Decisions, is_stuck: bool
) -> RunOffRow:
    votes = decisions.votes(run_off)
    left_out = ""
    if run_off.id in decisions.discarded:
        left_out = "discarded"
    elif run_off.outcome != "completed":
        left_out = run_off.outcome
    elif not (run_off.applause or votes):
        left_out = "no result"
    elif is_stuck and not votes:
        left_out = "sensor stuck"
    elif crowd.ignored:
        left_out = "tag ignored"
    by_hands = any(decisions.hands.get(run_off.id, ()))
    return RunOffRow(run_off, crowd, votes, by_hands, decisions.winner(run_off), left_out)


def _coached_levels(log: Log) -> tuple[CoachedLevel, ...]:
    """The level in force for each label and aspect, and how it has really been played since."""
    latest = {
        (event.subject, event.details["aspect"]): event
        for event in log.events
        if event.kind == "coached"
    }
    played = defaultdict(list)
    for performance in log.performances if latest else ():
        for pair in performance.pairs:
            for aspect, level in (("size", pair.size), ("tempo", pair.tempo)):
                event = latest.get((pair.label, aspect))
                if event and performance.time > event.time:
                    played[pair.label, aspect].append(level)
    # Only a person can coach into a live store. Older events do not say who coached.
    unrecorded = "" if log.simulated else "person"
    return tuple(
        CoachedLevel(
            label=label,
            aspect=aspect,
            level=event.details["level"],
            confidence=event.details.get("confidence"),
            coach=event.details.get("coach", unrecorded),
            played=median(played[label, aspect]) if played[label, aspect] else None,
        )
        for (label, aspect), event in sorted(latest.items())
    )


def _crowds(
    log: Log, discarded: Collection[str], stuck: Collection[str], tags: TagFilter
) -> tuple[AudienceResult, ...]:
    showings = defaultdict(list)
    for number, played in enumerate(log.performances, 1):
        is_stuck = played.id in stuck
        counted = None if is_stuck else counted_rating(played, discarded)
        showing = Showing(number, played, counted, played.id in discarded, is_stuck)
        showings[played.audience].append(showing)
    return tuple(
        AudienceResult(number, crowd, tags.excludes(crowd.tag), tuple(showings[crowd.id]))
        for number, crowd in enumerate(log.audiences, 1)
    )


_MOST_DECIMALS = 6


@dataclass(frozen=True)
class RatingFormat:
    """Writes rating points to the same precision throughout a report."""

    decimals: int

    @classmethod
    def suiting(cls, findings: Findings) -> "RatingFormat":
        """One decimal for ratings of 10 or more, and another for each tenfold smaller scale."""
        sizes = [abs(value) for crowd in findings.crowds for value in crowd.ratings if value]
        sizes += [abs(x) for each in findings.rounds for x in each.run_off.applause or () if x]
        decimals = 2 - math.floor(math.log10(median(sizes))) if sizes else 1
        return cls(min(max(decimals, 1), _MOST_DECIMALS))

    def write(self, value: float | None, sign: str = "") -> str:
        """With `sign` "+", a positive value gets a plus. A missing value is a dash."""
        if value is None:
            return "\N{EN DASH}"
        if round(value, self.decimals) == 0:
            value, sign = 0.0, ""
        return f"{value:{sign},.{self.decimals}f}".replace("-", "\N{MINUS SIGN}")

    def estimate(self, value: float, low: float, high: float) -> str:
        """A value and its interval, as in "+2.0 (+0.5 to +3.5)"."""
        return f"{self.write(value, '+')} ({self.write(low, '+')} to {self.write(high, '+')})"
