"""A store's favourite motions. The terminal, the report, the export and `plan` all ask here."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from pref_learning.errors import InputError
from pref_learning.history.decisions import Decisions
from pref_learning.history.evidence import Evidence, evidence, latest_hashes
from pref_learning.history.log import Log
from pref_learning.learning import Learner, Pair, Preference, create_learner

CLEAR = 0.9
"""The chance of being best from which a favourite is called clear."""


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


@dataclass(frozen=True)
class Ranking:
    """One label's motions in order of preference."""

    label: str
    contenders: tuple[Preference, ...]
    """Those that may still be played, best first, but with any that never were at the end."""
    withdrawn: tuple[Preference, ...]
    """Those that were played, and have since been banned, edited or removed."""
    is_rated: bool
    """Whether any rating or run-off involved the label."""

    @property
    def unplayed(self) -> tuple[Preference, ...]:
        return tuple(item for item in self.contenders if not item.viewings)

    @property
    def is_contested(self) -> bool:
        return self.is_rated and len(self.contenders) > 1

    @property
    def is_clear(self) -> bool:
        """Never while a rival is unplayed: all that is known of that one is a guess."""
        is_fair = self.is_contested and not self.unplayed
        return is_fair and self.contenders[0].best_probability >= CLEAR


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


def favourites(
    log: Log,
    *,
    condition: str | None = None,
    ignore_tags: Collection[str] | None = None,
    current: Mapping[str, str] | None = None,
) -> dict[str, Favourite]:
    """Each label's favourite, by label. A ban outranks a pin, and a pin what was learned.

    A label has none if it is neither rated nor pinned, or if all that were played are banned.

    Args:
        log: As `read_log` gives it.
        condition: Count only this study condition's audiences. None: those of all conditions.
        ignore_tags: Leave out audiences with these tags. None: those that the last show left out.
        current: The content hash of each motion that can be played, by name. A renamed motion
            keeps its standing, and an edited one loses it. None: as at the last show.
    """
    decisions = Decisions.from_events(log.events)
    taste = estimate_taste(log, condition=condition, ignore_tags=ignore_tags, current=current)
    rankings = {ranking.label: ranking for ranking in taste.rankings}
    found = {}
    for label in sorted({*rankings, *decisions.pinned}):
        ranking = rankings.get(label, Ranking(label, (), (), is_rated=False))
        if favourite := _favourite(ranking, decisions, current):
            levels = decisions.coached.get(label, {})
            size, tempo = levels.get("size", 1.0), levels.get("tempo", 1.0)
            found[label] = replace(favourite, size=size, tempo=tempo)
    return found


def fixed_favourites(
    log: Log,
    condition: str,
    *,
    ignore_tags: Collection[str] | None = None,
    current: Mapping[str, str] | None = None,
) -> dict[str, Favourite]:
    """What a study's `favourites` condition plays. Later ratings never change it.

    They are the favourites of the audiences outside any study that came before its first one.
    """
    conditions = [audience.condition for audience in log.audiences]
    start = conditions.index(condition) if condition in conditions else len(conditions)
    pilot = log.of_audiences({each.id for each in log.audiences[:start] if not each.condition})
    tags = log.ignore_tags if ignore_tags is None else ignore_tags
    if found := favourites(pilot, ignore_tags=tags, current=current):
        return found
    raise InputError(
        f"the condition {condition!r} plays the favourites of earlier shows, and this store has "
        "none; first run some shows without --conditions, with the same --store"
    )


def estimate_taste(
    log: Log,
    *,
    condition: str | None = None,
    ignore_tags: Collection[str] | None = None,
    current: Mapping[str, str] | None = None,
) -> Taste:
    """Every label's whole ranking, with the arguments of `favourites`."""
    audiences = log.of_condition(condition).audiences
    offered = log.repertoire()
    known = evidence(
        log,
        latest_hashes(log) if current is None else current,
        condition=condition,
        ignore_tags=log.ignore_tags if ignore_tags is None else ignore_tags,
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
    return Taste(known, degradation, _rankings(learner, playable, known), effect)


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
    learner.replay(known.observations)
    return learner


def chance_text(probability: float) -> str:
    """A percentage, which rounding never turns into a certainty."""
    text = f"{probability:.0%}"
    return {"0%": "<1%", "100%": ">99%"}.get(text, text)


def _rankings(learner: Learner, playable: set[Pair], known: Evidence) -> tuple[Ranking, ...]:
    contenders, withdrawn = defaultdict(list), defaultdict(list)
    standings = learner.preferences(among=playable)
    for item in sorted(standings, key=lambda item: (not item.viewings, -item.mean)):
        contenders[item.pair.label].append(item)
    if len(playable) < len(known.pairs):
        for item in learner.preferences():
            if item.viewings and item.pair not in playable:
                withdrawn[item.pair.label].append(item)
    rated = known.rated_labels
    return tuple(
        Ranking(label, tuple(contenders[label]), tuple(withdrawn[label]), label in rated)
        for label in sorted({*contenders, *withdrawn})
    )


def _favourite(
    ranking: Ranking, decisions: Decisions, current: Mapping[str, str] | None
) -> Favourite | None:
    chances = {item.pair.motion: item.best_probability for item in ranking.contenders}
    leader = next(iter(chances), None)
    pin = decisions.pinned.get(ranking.label)
    if pin and pin not in decisions.banned and (current is None or pin in current):
        clear = ranking.is_clear and pin == leader
        return Favourite(ranking.label, pin, chances.get(pin, 0.0), clear, pinned=True)
    if leader is None or not (ranking.is_rated and ranking.contenders[0].viewings):
        return None
    return Favourite(ranking.label, leader, chances[leader], ranking.is_clear)
