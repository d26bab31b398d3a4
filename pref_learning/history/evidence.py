"""What a learner replays: the log, less whatever should not be learned from."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from pref_learning.history.decisions import Decisions
from pref_learning.history.log import Log
from pref_learning.history.records import Performance, PlayedPair
from pref_learning.learning import Observation, Pair


@dataclass(frozen=True)
class Evidence:
    observations: tuple[Observation, ...]
    pairs: tuple[Pair, ...]
    """Every pair in the observations, in order of first appearance."""
    features: Mapping[str, tuple[float, ...]]
    """By motion, under the names that `pairs` uses."""
    retired: frozenset[str] = frozenset()
    """The names given to motions that have since changed or gone, and cannot be played."""


def evidence(
    log: Log, current: Mapping[str, str], *, condition: str = "", ignore_tags: Collection[str] = ()
) -> Evidence:
    """The completed performances of one condition. `current` gives each motion's content hash.

    A discarded or missing rating still counts as a viewing, since the audience saw it. A motion
    that has changed or gone stays in its sequences under another name: it earned part of their
    ratings, and without it that part would be credited to its neighbours.
    """
    audiences = {
        audience.id: audience
        for audience in log.audiences
        if audience.condition == condition and not is_ignored(audience.tag, ignore_tags)
    }
    discarded = Decisions.from_events(log.events).discarded
    naming = _Naming(current)
    observations = []
    for performance in log.performances:
        audience = audiences.get(performance.audience)
        if audience is None or performance.outcome != "completed" or not performance.pairs:
            continue
        value = counted_rating(performance, discarded)
        rating = None if value is None else performance.rating
        observations.append(
            Observation(
                tuple(map(naming.pair, performance.pairs)),
                value,
                variance=rating.variance if rating else None,
                passage=performance.passage,
                audience=audience.id,
                headcount=audience.headcount,
            )
        )
    pairs = tuple(dict.fromkeys(naming.pairs.values()))
    retired = frozenset(pair.motion for pair in pairs if pair.motion not in current)
    return Evidence(tuple(observations), pairs, _alike(naming.features), retired)


def counted_rating(performance: Performance, discarded: Collection[str]) -> float | None:
    """The rating, unless there is none, it was discarded or the performance was cut short."""
    if performance.outcome != "completed" or performance.id in discarded:
        return None
    return performance.rating.value if performance.rating else None


def is_ignored(tag: str, ignore_tags: Collection[str]) -> bool:
    """Tags are typed in a hurry, so capitals and surrounding spaces make no difference."""
    return tag.strip().casefold() in {ignored.strip().casefold() for ignored in ignore_tags}


def latest_hashes(performances: Sequence[Performance]) -> dict[str, str]:
    """Each motion's content hash when last played, which stands in for an absent library."""
    return {pair.motion: pair.content_hash for played in performances for pair in played.pairs}


class _Naming:
    """Gives each played gesture the name that its movement has in today's library."""

    def __init__(self, current: Mapping[str, str]) -> None:
        self._current = current
        copies = Counter(current.values())
        self._by_hash = {content: name for name, content in current.items() if copies[content] == 1}
        self.pairs: dict[tuple[str, str, str], Pair] = {}
        self.features: dict[str, tuple[float, ...]] = {}

    def pair(self, played: PlayedPair) -> Pair:
        key = (played.label, played.motion, played.content_hash)
        if key not in self.pairs:
            self.pairs[key] = Pair(played.label, self._name(played))
        pair = self.pairs[key]
        if played.features:
            self.features.pop(pair.motion, None)  # Keeps the latest last.
            self.features[pair.motion] = played.features
        return pair

    def _name(self, played: PlayedPair) -> str:
        if self._current.get(played.motion) == played.content_hash:
            return played.motion
        return self._by_hash.get(played.content_hash, f"{played.motion}@{played.content_hash[:12]}")


def _alike(features: Mapping[str, tuple[float, ...]]) -> dict[str, tuple[float, ...]]:
    """Only the features of the latest length: another release may have described motions anew."""
    length = len(list(features.values())[-1]) if features else 0
    return {name: values for name, values in features.items() if len(values) == length}
