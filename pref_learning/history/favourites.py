"""Works out a store's favourite motions, by replaying its log into the `mak-plus` learner.

The pages, the terminal, the report, the export and `plan` all ask here, so they cannot disagree.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from pref_learning.errors import InputError
from pref_learning.history.decisions import Decisions
from pref_learning.history.evidence import Evidence, evidence, latest_hashes
from pref_learning.history.log import Log
from pref_learning.history.relabelling import relabelled
from pref_learning.history.tags import TagFilter
from pref_learning.learning import Learner, Pair, Preference, create_learner

CLEAR = 0.9
"""The chance of being best from which a favourite is called clear."""
MATTERED = 0.95
"""The chance from which gestures are said to matter. A tiny effect can never be ruled out."""


@dataclass(frozen=True)
class Favourite:
    """What to play for one label, and how."""

    label: str
    motion: str
    best_probability: float
    """The chance that it is liked best of the label's motions that may still be played."""
    clear: bool = False
    pinned: bool = False
    size: float = 1.0
    """With `tempo`, as coached. 1 is as the motion was written."""
    tempo: float = 1.0
    rivals: int = 0
    """How many other motions it is compared with. With none, its chance means nothing and is 0."""
    has_won: bool = False
    """Whether it is ahead of a rival that was rated too, and likelier than even odds make it."""
    word: str = ""
    """What the audience knows the label as."""

    @property
    def lead(self) -> float:
        """How far its chance has come from even odds among its rivals (0) to certainty (1)."""
        even = 1 / (self.rivals + 1)
        return (self.best_probability - even) / (1 - even) if self.rivals else 0.0


@dataclass(frozen=True)
class Ranking:
    """One label's motions in order of preference."""

    label: str
    contenders: tuple[Preference, ...]
    """Those that may still be played, best first. One that was never rated does not lead."""
    withdrawn: tuple[Preference, ...]
    """Those that were played, and have since been banned, edited or removed."""
    rated: frozenset[Pair] = frozenset()
    """Those of both kinds that took part in a rating, a run-off or a choice that counts."""

    @property
    def is_rated(self) -> bool:
        return bool(self.rated)

    @property
    def is_contested(self) -> bool:
        """Whether the ratings can say anything. A motion with no rival has won nothing."""
        return self.is_rated and len(self.contenders) > 1

    @property
    def rated_contenders(self) -> tuple[Preference, ...]:
        return tuple(item for item in self.contenders if item.pair in self.rated)

    @property
    def leader(self) -> Preference | None:
        """The motion that the audience likes best, if the ratings point to any."""
        return next(iter(self.rated_contenders), None) if self.is_contested else None

    @property
    def is_clear(self) -> bool:
        """Never while a rival is unrated: all that is known of that one is a guess."""
        if self.leader is None or self.rated_contenders != self.contenders:
            return False
        return self.leader.best_probability >= CLEAR


@dataclass(frozen=True)
class Taste:
    """What some of a store's audiences liked, and what that was worked out from."""

    evidence: Evidence
    degradation: float | None
    """The boredom that their show assumed. None: it is estimated."""
    rankings: tuple[Ranking, ...]
    """One for each label, in alphabetical order."""
    effect_probability: float = 0.5
    """The chance, from even odds, that the choice of gestures matters at all."""
    changed_with: tuple[str, ...] = ()
    """The ids of the audiences with which tastes were seen to change."""


def favourites(
    log: Log,
    condition: str | None = None,
    *,
    tags: TagFilter | None = None,
    current: Mapping[str, str] | None = None,
    words: Mapping[str, str] | None = None,
) -> dict[str, Favourite]:
    """Each label's favourite, by label. A ban outranks a pin, and a pin what was learned.

    Unless the operator pinned one, a label has a favourite only if it has two or more motions
    that may be played, and one of those has a result that counts. Store format 1 did not record
    a motion's rivals, so there the only one that was rated serves, with a chance of 0.

    Args:
        log: As `read_log` gives it.
        condition: Count only this study condition's audiences. None: those of all conditions.
        tags: Which audiences count. None: all but those whose tags the last show left out.
        current: The content hash of each motion that can be played, by name. A renamed motion
            keeps its standing, and an edited one loses it. None: as at the last show.
        words: The story's own word for each label. A label without one stands for itself.
    """
    log = relabelled(log)
    decisions = Decisions.from_events(log.events)
    taste = estimate_taste(log, condition=condition, tags=tags, current=current)
    rankings = {ranking.label: ranking for ranking in taste.rankings}
    listed = {pair.label for pair in log.repertoire()}
    has_early_shows = any(audience.is_of_format_1 for audience in log.audiences)
    found = {}
    for label in sorted({*rankings, *decisions.pinned}):
        ranking = rankings.get(label, Ranking(label, (), ()))
        favourite = _favourite(ranking, decisions, current)
        if not favourite and has_early_shows and label not in listed and ranking.rated_contenders:
            favourite = Favourite(label, ranking.rated_contenders[0].pair.motion, 0.0)
        if favourite:
            levels = decisions.coached.get(label, {})
            size, tempo = levels.get("size", 1.0), levels.get("tempo", 1.0)
            word = (words or {}).get(label) or label.replace("_", " ")
            found[label] = replace(favourite, size=size, tempo=tempo, word=word)
    return found


def winners(found: Iterable[Favourite]) -> list[Favourite]:
    """The favourites that an audience may be told it chose, the most convincing first.

    They are ordered by `lead`, since 55% against one rival says less than 50% against five.
    """
    return sorted((each for each in found if each.has_won), key=lambda each: -each.lead)


def fixed_favourites(
    log: Log,
    condition: str,
    *,
    tags: TagFilter | None = None,
    current: Mapping[str, str] | None = None,
) -> dict[str, Favourite]:
    """What a study's `favourites` condition plays. Later ratings never change it.

    They come from the audiences outside any study, and from the raters' choices, that came before
    the condition's first audience.
    """
    conditions = [audience.condition for audience in log.audiences]
    start = conditions.index(condition) if condition in conditions else len(conditions)
    pilot = log.of_audiences({each.id for each in log.audiences[:start] if not each.condition})
    if condition in conditions:
        began = log.audiences[start].started
        pilot = replace(
            pilot,
            raters=tuple(each for each in log.raters if each.started < began),
            choices=tuple(each for each in log.choices if each.time < began),
        )
    if found := favourites(pilot, tags=tags or TagFilter.for_reading(log), current=current):
        return found
    raise InputError(
        f"the condition {condition!r} plays the favourites of earlier shows, and this store has "
        "none; first run some shows without --conditions, or a survey, with the same --store"
    )


def estimate_taste(
    log: Log,
    *,
    condition: str | None = None,
    tags: TagFilter | None = None,
    current: Mapping[str, str] | None = None,
) -> Taste:
    """Every label's whole ranking, with the arguments of `favourites`."""
    log = relabelled(log)
    audiences = log.of_condition(condition).audiences
    offered = log.repertoire()
    known = evidence(
        log,
        latest_hashes(log) if current is None else current,
        condition=condition,
        tags=tags or TagFilter.for_reading(log),
        offered=offered,
    )
    degradation = (audiences[-1].settings.get("degradation", 1.0) if audiences else 1.0) or None
    if not known.pairs:
        return Taste(known, degradation, ())
    banned = Decisions.from_events(log.events).banned
    listed = {pair.label for pair in offered}
    playable = {
        pair
        for pair in known.pairs
        if pair.motion not in banned
        and pair.motion not in known.retired
        and (pair in known.offered or pair.label not in listed)
    }
    learner = fit(known, degradation)
    effect = learner.effect_probability()
    assert effect is not None  # mak-plus always has one.
    replayed = list(dict.fromkeys(item.audience for item in known.observations))
    changed_with = tuple(replayed[number - 1] for number in learner.taste_changes())
    return Taste(known, degradation, _rankings(learner, playable, known), effect, changed_with)


def fit(known: Evidence, degradation: float | None) -> Learner:
    """Always mak-plus, whatever chose the gestures: only its intervals are calibrated."""
    described = all(pair.motion in known.features for pair in known.pairs)
    learner = create_learner(
        "mak-plus",
        known.pairs,
        degradation=degradation,
        features=known.features if described else None,
        max_ratings=None,
    )
    learner.start_from(known.head_start)
    learner.replay(known.observations)
    return learner


def chance_text(probability: float) -> str:
    """A percentage, which rounding never turns into a certainty or lifts to a threshold."""
    percent = round(100 * probability)
    if any(probability < each <= percent / 100 for each in (CLEAR, MATTERED)):
        percent -= 1
    return {0: "<1%", 100: ">99%"}.get(percent, f"{percent}%")


def _rankings(learner: Learner, playable: set[Pair], known: Evidence) -> tuple[Ranking, ...]:
    contenders: dict[str, list[Preference]] = defaultdict(list)
    withdrawn, rated = defaultdict(list), defaultdict(set)
    for pair in known.rated_pairs:
        rated[pair.label].add(pair)
    for item in sorted(learner.preferences(among=playable), key=lambda each: -each.mean):
        listed, rated_pairs = contenders[item.pair.label], rated[item.pair.label]
        leads = item.pair in rated_pairs and not (listed and listed[0].pair in rated_pairs)
        listed.insert(0 if leads else len(listed), item)
    if len(playable) < len(known.pairs):
        for item in learner.preferences():
            if item.pair not in playable and (item.viewings or item.pair in rated[item.pair.label]):
                withdrawn[item.pair.label].append(item)
    return tuple(
        Ranking(label, tuple(contenders[label]), tuple(withdrawn[label]), frozenset(rated[label]))
        for label in sorted({*contenders, *withdrawn})
    )


def _favourite(
    ranking: Ranking, decisions: Decisions, current: Mapping[str, str] | None
) -> Favourite | None:
    """The operator's pin if that can be played, or else the label's leader if it has one."""
    leader = ranking.leader.pair.motion if ranking.leader else None
    pin = decisions.pinned.get(ranking.label)
    if pin in decisions.banned or (current is not None and pin not in current):
        pin = None
    if not (motion := pin or leader):
        return None
    compared = ranking.contenders if ranking.is_contested else ()
    chances = {item.pair.motion: item.best_probability for item in compared}
    favourite = Favourite(
        label=ranking.label,
        motion=motion,
        best_probability=chances.get(motion, 0.0),
        clear=motion == leader and ranking.is_clear,
        pinned=bool(pin),
        rivals=len(chances) - 1 if motion in chances else 0,
    )
    has_won = motion == leader and len(ranking.rated_contenders) > 1 and favourite.lead > 0
    return replace(favourite, has_won=has_won)
