"""Picks the two gestures that a survey shows a rater next, starting from what a store holds."""

from collections.abc import Mapping, Sequence

from pref_learning.history.decisions import Decisions
from pref_learning.history.evidence import judgement_of, judgements
from pref_learning.history.log import Log
from pref_learning.history.records import Choice, PlayedPair
from pref_learning.history.tags import EVERY_TAG, TagFilter
from pref_learning.learning import Pair
from pref_learning.learning.choices.picking import DuelPicker


class PairPicker:
    """Asks about the given gestures, except banned ones. It is for one thread at a time.

    Args:
        log: The store's log, whose earlier choices count if `tags` let them.
        repertoire: The gestures that have clips.
        stakes: How often each label comes in the story. By default they matter alike.
        tags: Which of the log's raters count.
        seed: Fixes the random part of the picks.
    """

    def __init__(
        self,
        log: Log,
        repertoire: Sequence[PlayedPair],
        *,
        stakes: Mapping[str, float] | None = None,
        tags: TagFilter = EVERY_TAG,
        seed: int | None = None,
    ) -> None:
        banned = Decisions.from_events(log.events).banned
        self._gestures = {
            Pair(each.label, each.motion): each for each in repertoire if each.motion not in banned
        }
        earlier = judgements(log, {each.motion: each.content_hash for each in repertoire}, tags)
        self._picker = DuelPicker(self._gestures, earlier, stakes=stakes, seed=seed)

    def next_pair(self, rater: str) -> tuple[PlayedPair, PlayedPair] | None:
        """Two gestures of one label, in a random order. None if no label has two."""
        duel = self._picker.pick(rater)
        return None if duel is None else (self._gestures[duel[0]], self._gestures[duel[1]])

    def record(self, choice: Choice) -> None:
        """Take in a choice that has just been committed."""
        self._picker.record(judgement_of(choice))
