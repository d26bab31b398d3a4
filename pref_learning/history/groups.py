"""Compares the tastes of a store's tags, two at a time, for the report and the export."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import combinations

from pref_learning.history.evidence import Evidence, evidence, latest_hashes
from pref_learning.history.log import Log
from pref_learning.history.relabelling import relabelled
from pref_learning.history.tags import TagFilter, plain_tag
from pref_learning.learning import Observation, Pair, RunOffObservation
from pref_learning.learning.choices.groups import GroupTaste
from pref_learning.learning.choices.likelihood import LabelGrid
from pref_learning.learning.choices.thurstone import Judgement

DIFFER = 0.95
"""The chance from which two tags' tastes are said to differ."""
LABEL_DIFFERS = 0.9
"""The chance from which a label is then named as one on which they do."""
MOST_TAGS = 12
"""Only this many tags, those with the most results, are compared. They make 66 comparisons."""


@dataclass(frozen=True)
class TagGroup:
    """The raters and the audiences with one tag, and what their results say."""

    tag: str
    raters: int
    audiences: int
    taste: GroupTaste


@dataclass(frozen=True)
class LabelDifference:
    """A label on which two groups differ."""

    label: str
    probability: float
    motions: tuple[str, str]
    """The motion that each group likes more than the other group does."""


@dataclass(frozen=True)
class GroupComparison:
    first: TagGroup
    second: TagGroup
    probability: float
    """That their tastes differ."""
    labels: tuple[LabelDifference, ...]
    """The likeliest first. There are none unless the tastes are said to differ."""

    @property
    def differ(self) -> bool:
        return self.probability >= DIFFER

    @property
    def is_like_with_like(self) -> bool:
        """Whether both have raters, or both audiences. Otherwise nothing can be compared."""
        first, second = self.first, self.second
        return bool((first.raters and second.raters) or (first.audiences and second.audiences))


def compare_groups(log: Log, tags: TagFilter) -> tuple[GroupComparison, ...]:
    """Every two of the tags that count, in alphabetical order. Those with no tag are no group.

    With more than two tags, each comparison starts from longer odds, so that a false claim is
    as rare among all of them together as it is in one.
    """
    tag_of = {each.id: plain_tag(each.tag) for each in log.viewers() if each.tag.strip()}
    if len(set(tag_of.values())) < 2:
        return ()
    log = relabelled(log)
    known = evidence(log, latest_hashes(log), condition=None, tags=tags)
    grid = LabelGrid(known.pairs)
    spellings = {plain_tag(each.tag): each.tag.strip() for each in reversed(log.viewers())}
    groups = _groups(known, grid, {key: spellings[tag] for key, tag in tag_of.items()})
    couples = list(combinations(groups, 2))
    return tuple(_compare(*couple, grid, prior_odds=1 / len(couples)) for couple in couples)


def _groups(known: Evidence, grid: LabelGrid, tag_of: dict[str, str]) -> list[TagGroup]:
    judgements: dict[str, list[Judgement]] = defaultdict(list)
    results: dict[str, list[Observation | RunOffObservation]] = defaultdict(list)
    for judgement in known.judgements:
        judgements[tag_of.get(str(judgement.rater), "")].append(judgement)
    live: list[Observation | RunOffObservation] = [*known.ratings, *known.run_offs]
    for result in live:
        results[tag_of.get(result.audience, "")].append(result)
    sizes = Counter(
        {tag: len(judgements[tag]) + len(results[tag]) for tag in (*judgements, *results) if tag}
    )
    return [
        TagGroup(
            tag,
            raters=len({each.rater for each in judgements[tag]}),
            audiences=len({each.audience for each in results[tag]}),
            taste=GroupTaste(judgements[tag], results[tag], known.choice_fit, grid),
        )
        for tag in sorted(dict(sizes.most_common(MOST_TAGS)), key=plain_tag)
    ]


def _compare(
    first: TagGroup, second: TagGroup, grid: LabelGrid, prior_odds: float
) -> GroupComparison:
    found = first.taste.compared_with(second.taste, prior_odds)

    def difference(row: int, rivals: list[Pair]) -> LabelDifference:
        leaning = found.leanings[row, : len(rivals)]
        motions = rivals[leaning.argmax()].motion, rivals[leaning.argmin()].motion
        return LabelDifference(rivals[0].label, float(found.by_label[row]), motions)

    labels = [
        difference(row, rivals)
        for row, rivals in enumerate(grid.rows)
        if found.probability >= DIFFER and found.by_label[row] >= LABEL_DIFFERS and len(rivals) > 1
    ]
    labels.sort(key=lambda each: -each.probability)
    return GroupComparison(first, second, found.probability, tuple(labels))
