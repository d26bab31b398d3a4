"""Whether the choice of gestures made any difference, without trusting a learner's model.

Each crowd's responses give a vector, with an entry for each pair: how much better than usual it
went with that pair. If gestures do not matter, different crowds' vectors are unrelated, so the
sum of their dot products is as likely with any crowd's sign flipped. That is a variance-component
score test. One crowd's own tastes, however strong, cannot pass it.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.history.decisions import Decisions
from pref_learning.history.evidence import counted_rating, is_ignored
from pref_learning.history.log import Log
from pref_learning.history.records import Performance, PlayedPair, RunOff

SIGNIFICANCE = 0.05
FEWEST = 6
"""With fewer crowds or tellings, even perfect agreement is chance over 5% of the time."""
_FLIPS = 1999
_APPLAUSE_SLOPE, _VOTE_SLOPE = 0.25, 0.7
"""Roughly the percentage points of a run-off that a gesture gains by being liked 1% more."""


@dataclass(frozen=True)
class Influence:
    p_value: float | None
    """How often chance alone gives so much agreement. None: too little has been rated."""
    samples: int
    across_crowds: bool
    """False if the crowds were so few that tellings were compared, which speaks of them only."""

    @property
    def is_evidence(self) -> bool:
        return self.p_value is not None and self.p_value <= SIGNIFICANCE


@dataclass(frozen=True)
class _Response:
    """A surprise in a crowd's response, and the pairs that would explain it."""

    audience: str
    telling: int
    surprise: float
    weights: Mapping[PlayedPair, float]


def gesture_influence(log: Log, ignore_tags: Collection[str] = ()) -> Influence:
    """Test all the ratings and run-offs that count, whatever their condition."""
    decisions = Decisions.from_events(log.events)
    log = log.of_audiences({a.id for a in log.audiences if not is_ignored(a.tag, ignore_tags)})
    rounds = [
        each
        for each in log.run_offs
        if each.outcome == "completed" and each.id not in decisions.discarded
    ]
    kinds = [
        list(_ratings(log.performances, decisions.discarded)),
        _duels([(each, each.applause) for each in rounds], _APPLAUSE_SLOPE),
        _duels([(each, decisions.votes(each)) for each in rounds], _VOTE_SLOPE),
    ]
    vectors = _vectors(kinds, by_telling=False)
    if not (across_crowds := len(vectors) >= FEWEST):
        vectors = _vectors(kinds, by_telling=True)
    return Influence(_p_value(vectors), len(vectors), across_crowds)


def _ratings(
    performances: Sequence[Performance], discarded: Collection[str]
) -> Iterator[_Response]:
    """Each rating as a share of its telling's mean, against the passage's earlier tellings.

    Only earlier ones, since a mean over all would make the crowds depend on each other.
    """
    tellings = defaultdict(list)
    for played in performances:
        if played.pairs and (value := counted_rating(played, discarded)) is not None:
            tellings[played.audience, played.telling].append((played, value))
    earlier: dict[str, tuple[int, float, dict[PlayedPair, float]]] = {}
    for (audience, telling), rated in tellings.items():
        loudness = fmean(abs(value) for _, value in rated)
        for played, value in rated if len(rated) > 1 and loudness else ():
            count, mean, usual = earlier.get(played.passage, (0, 0.0, {}))
            shares = Counter(map(_movement, played.pairs))
            novelty = {
                pair: shares[pair] / len(played.pairs) - usual.get(pair, 0.0)
                for pair in {**usual, **shares}
            }
            surprise, count = value / loudness - mean, count + 1
            usual = {pair: usual.get(pair, 0.0) + new / count for pair, new in novelty.items()}
            earlier[played.passage] = count, mean + surprise / count, usual
            if count > 1:
                yield _Response(audience, telling, surprise * (1 - 1 / count), novelty)


def _duels(
    results: Sequence[tuple[RunOff, tuple[float, float] | None]], slope: float
) -> list[_Response]:
    """The first gesture's share of each run-off, less the usual share for coming first."""
    shares = [
        (run_off, result[0] / sum(map(abs, result)))
        for run_off, result in results
        if result and any(result)
    ]
    usual = fmean(share for _, share in shares) if shares else 0.0
    return [
        _Response(
            run_off.audience,
            run_off.telling,
            share - usual,
            {_movement(run_off.first): slope, _movement(run_off.second): -slope},
        )
        for run_off, share in shares
    ]


def _movement(pair: PlayedPair) -> PlayedPair:
    return PlayedPair(pair.label, "", pair.content_hash)


def _vectors(kinds: Sequence[Sequence[_Response]], *, by_telling: bool) -> Floats:
    """A row for each crowd or telling. A noisy kind of response counts for less."""
    rows: dict[Hashable, dict[int, float]] = defaultdict(lambda: defaultdict(float))
    columns: dict[PlayedPair, int] = {}
    for responses in filter(None, kinds):
        variance = fmean(each.surprise**2 for each in responses) or 1.0
        for each in responses:
            row = rows[each.audience, each.telling if by_telling else 0]
            for pair, weight in each.weights.items():
                row[columns.setdefault(pair, len(columns))] += weight * each.surprise / variance
    vectors = np.zeros((len(rows), len(columns)))
    for vector, row in zip(vectors, rows.values(), strict=True):
        vector[list(row)] = list(row.values())
    return vectors


def _p_value(vectors: Floats) -> float | None:
    if len(vectors) < FEWEST:
        return None
    # The dot products sum to the squared length of the vectors' sum, less a constant.
    seen = np.square(vectors.sum(axis=0)).sum() * (1 - 1e-9)
    rng = np.random.default_rng(0)
    flips = (rng.choice((-1.0, 1.0), len(vectors)) for _ in range(_FLIPS))
    as_large = sum(np.square(signs @ vectors).sum() >= seen for signs in flips)
    return float(1 + as_large) / (1 + _FLIPS)
