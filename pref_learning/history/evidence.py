"""Turns the log into the observations that a learner is given.

A live show and a replay of the store both go through `observation_of`, so they learn the same.
"""

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from pref_learning.history.decisions import Decisions
from pref_learning.history.log import Log
from pref_learning.history.records import Audience, Choice, Performance, PlayedPair, RunOff
from pref_learning.history.tags import EVERY_TAG, TagFilter, plain_tag
from pref_learning.learning import Observation, Pair, RunOffObservation
from pref_learning.learning.choices.head_start import head_start
from pref_learning.learning.choices.thurstone import ChoiceFit, Judgement, fit_choices
from pref_learning.learning.records import HeadStart
from pref_learning.learning.stuck_sensor import stuck_observations

_SHARES_OF_FIRST = {"first": 1.0, "tie": 0.5, "second": 0.0}


@dataclass(frozen=True)
class Evidence:
    """All that a learner needs in order to catch up with a store."""

    observations: tuple[Observation | RunOffObservation, ...]
    """Ratings and run-offs, in the order that they happened."""
    pairs: tuple[Pair, ...]
    """Every pair that was observed, in order of first appearance, and then those only offered."""
    features: Mapping[str, tuple[float, ...]]
    """By motion, under the names that `pairs` uses."""
    retired: frozenset[str] = frozenset()
    """The names given to motions that have since changed or gone, and cannot be played."""
    offered: frozenset[Pair] = frozenset()
    """The offered pairs, under both their logged and their present names."""
    records: tuple[Performance | RunOff, ...] = ()
    """The record behind each observation."""
    judgements: tuple[Judgement, ...] = ()
    """Raters' choices between clips."""

    @cached_property
    def choice_fit(self) -> ChoiceFit:
        return fit_choices(self.judgements)

    @cached_property
    def head_start(self) -> HeadStart:
        """What the raters' choices tell a learner, which takes it in before the observations."""
        return head_start(self.choice_fit) if self.judgements else HeadStart()

    @cached_property
    def stuck(self) -> set[int]:
        """The positions of the observations whose applause came from a stuck or silent sensor."""
        stuck = stuck_observations(self.observations)
        heard = {n: _applause_in(item) for n, item in enumerate(self.observations)}
        is_all_stuck = all(position in stuck for position in heard if heard[position])
        # As for the learner: if all that was heard varies a little, its scale starts far from zero.
        varies = is_all_stuck and len({value for each in heard.values() for value in each}) > 1
        return set() if varies else stuck

    @cached_property
    def trusted(self) -> list[Observation | RunOffObservation]:
        """The observations without that applause, which the learner leaves out by itself."""
        trusted = list(self.observations)
        for position in self.stuck:
            item = trusted[position]
            if isinstance(item, Observation):
                trusted[position] = replace(item, rating=None, variance=None)
            else:
                trusted[position] = replace(item, applause=None)
        return trusted

    @property
    def ratings(self) -> list[Observation]:
        """The performances whose ratings count."""
        performed = (item for item in self.trusted if isinstance(item, Observation))
        return [item for item in performed if item.rating is not None]

    @property
    def run_offs(self) -> list[RunOffObservation]:
        """The run-offs whose results count."""
        held = (item for item in self.trusted if isinstance(item, RunOffObservation))
        return [item for item in held if item.applause or item.votes]

    @property
    def rated_pairs(self) -> set[Pair]:
        """The pairs that took part in a rating, a run-off or a rater's choice that counts."""
        performed = {pair for item in self.ratings for pair in item.sequence}
        duels: list[RunOffObservation | Judgement] = [*self.run_offs, *self.judgements]
        return performed | {pair for item in duels for pair in (item.first, item.second)}


def _applause_in(item: Observation | RunOffObservation) -> tuple[float, ...]:
    if isinstance(item, Observation):
        return () if item.rating is None else (item.rating,)
    return tuple(item.applause) if item.applause and any(item.applause) else ()


def evidence(
    log: Log,
    current: Mapping[str, str],
    *,
    condition: str | None = "",
    tags: TagFilter = EVERY_TAG,
    offered: Iterable[PlayedPair] = (),
) -> Evidence:
    """The completed performances and run-offs of one condition, or with None of all.

    A discarded or missing result still counts as a viewing, since the audience saw it. A motion
    that has changed or gone stays in its sequences under another name: it earned part of their
    ratings, and without it that part would be credited to its neighbours.

    Raters belong to no study, so their choices count only for the condition "", or for all.

    `current` gives each motion's content hash. `offered` are listed even if never played.
    """
    audiences = {each.id: each for each in log.audiences if condition in (None, each.condition)}
    decisions = Decisions.from_events(log.events)
    naming = _PresentNames(current)
    chosen = () if condition else tuple(_judgements(log, tags, naming))
    observations, records = [], []
    for record in log.in_order():
        audience = audiences.get(record.audience)
        if audience and (seen := observation_of(record, audience, decisions, tags, naming.pair)):
            observations.append(seen)
            records.append(record)
    # Named last, because theirs are the newest features.
    listed = frozenset(name for each in offered for name in (naming.pair(each), _as_logged(each)))
    pairs = tuple(dict.fromkeys(naming.pairs.values()))
    retired = frozenset(pair.motion for pair in pairs if pair.motion not in current)
    features = {m: row for m, row in naming.features.items() if len(row) == naming.feature_length}
    return Evidence(tuple(observations), pairs, features, retired, listed, tuple(records), chosen)


def _as_logged(played: PlayedPair) -> Pair:
    return Pair(played.label, played.motion)


def observation_of(
    record: Performance | RunOff,
    audience: Audience,
    decisions: Decisions,
    tags: TagFilter,
    pair_of: Callable[[PlayedPair], Pair] = _as_logged,
) -> Observation | RunOffObservation | None:
    """What a learner is told about one record.

    Args:
        record: A performance or a run-off, as the log has it.
        audience: The audience that saw it.
        decisions: Which results were discarded, and which were replaced by a show of hands.
        tags: Which audiences are left out of learning.
        pair_of: Gives the name by which the learner knows a gesture.

    Returns:
        None if the record was cut short, had no gestures, or its audience is left out.
    """
    if record.outcome != "completed" or not record.pairs or tags.excludes(audience.tag):
        return None
    pairs = tuple(map(pair_of, record.pairs))
    if isinstance(record, RunOff):
        counts = record.id not in decisions.discarded
        applause, votes = (record.applause, decisions.votes(record)) if counts else (None, None)
        first, second = pairs
        return RunOffObservation(first, second, applause, votes, audience.id, audience.headcount)
    value = counted_rating(record, decisions.discarded)
    variance = record.rating.variance if record.rating and value is not None else None
    return Observation(pairs, value, variance, record.passage, audience.id, audience.headcount)


def judgements(log: Log, current: Mapping[str, str], tags: TagFilter) -> list[Judgement]:
    """The choices of the raters who count, with the motions named as `evidence` names them."""
    return _judgements(log, tags, _PresentNames(current))


def rater_weights(log: Log, tags: TagFilter) -> dict[Hashable, float]:
    """By id, what each counted rater's choices weigh: their chance of not being careless."""
    return fit_choices(judgements(log, latest_hashes(log), tags)).care if log.choices else {}


def _judgements(log: Log, tags: TagFilter, naming: "_PresentNames") -> list[Judgement]:
    groups = {each.id: plain_tag(each.tag) for each in log.raters if not tags.excludes(each.tag)}
    named = (
        judgement_of(each, groups[each.rater], naming.pair)
        for each in log.choices
        if each.rater in groups
    )
    # Two motions may since have become one, if they had the very same movement.
    return [each for each in named if each.first != each.second]


def judgement_of(
    choice: Choice, group: str = "", pair_of: Callable[[PlayedPair], Pair] = _as_logged
) -> Judgement:
    """What the model of choices is told about one choice."""
    first, second = pair_of(choice.first), pair_of(choice.second)
    return Judgement(choice.rater, first, second, _SHARES_OF_FIRST[choice.answer], group)


def counted_rating(performance: Performance, discarded: Collection[str]) -> float | None:
    """The rating, unless there is none, it was discarded or the performance was cut short."""
    if performance.outcome != "completed" or performance.id in discarded:
        return None
    return performance.rating.value if performance.rating else None


def latest_hashes(log: Log) -> dict[str, str]:
    """Each motion's content hash as last seen, which stands in for an absent library."""
    offered = log.repertoire()
    hashes = {pair.motion: pair.content_hash for pair in offered}
    names, labels = set(hashes), {pair.label for pair in offered}
    for choice in log.choices:
        hashes.update((x.motion, x.content_hash) for x in choice.pairs if x.motion not in names)
    last = log.viewers()[-1].id if log.audiences else None
    for record in log.in_order():
        # A show that resumes with its audience may play a motion that was edited meanwhile.
        is_newer_than_offer = record.audience == last
        for pair in record.pairs:
            is_listed = pair.motion in names
            if (is_listed and is_newer_than_offer) or (not is_listed and pair.label not in labels):
                hashes[pair.motion] = pair.content_hash
    return hashes


class _PresentNames:
    """Gives each played gesture the name that its movement has in today's library."""

    def __init__(self, current: Mapping[str, str]) -> None:
        self._current = current
        copies = Counter(current.values())
        self._by_hash = {content: name for name, content in current.items() if copies[content] == 1}
        self.pairs: dict[tuple[str, str, str], Pair] = {}
        self.features: dict[str, tuple[float, ...]] = {}
        self.feature_length = 0
        """That of the latest features. Another release may have described motions anew."""

    def pair(self, played: PlayedPair) -> Pair:
        key = (played.label, played.motion, played.content_hash)
        pair = self.pairs.get(key)
        if pair is None:
            pair = self.pairs[key] = Pair(played.label, self._name(played))
        if played.features:
            self.features[pair.motion] = played.features
            self.feature_length = len(played.features)
        return pair

    def _name(self, played: PlayedPair) -> str:
        """Its own name if unchanged, its new one if renamed, or else `name@hash`."""
        if self._current.get(played.motion) == played.content_hash:
            return played.motion
        return self._by_hash.get(played.content_hash, f"{played.motion}@{played.content_hash[:12]}")
