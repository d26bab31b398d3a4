"""Puts a show into words, for the terminal and the ROS log."""

import textwrap
from collections.abc import Mapping

from pref_learning.history.decisions import Decisions
from pref_learning.history.records import Performance
from pref_learning.learning.requests import Summary
from pref_learning.show.run_offs.round import RoundResult, side_names
from pref_learning.show.status import ShownFavourite, Status, View

_LONGEST_TEXT = 300
"""Characters of a passage, or of its gestures, that are printed."""
_WITHOUT_WINNER = {
    "draw": "a draw",
    "no_votes": "no votes",
    "refused": "not counted, as too many phones were turned away",
    "discarded": "discarded",
}


def passage_text(performance: Performance) -> str:
    return textwrap.shorten(performance.text, _LONGEST_TEXT, placeholder=" ...")


def gestures_text(performance: Performance) -> str:
    gestures = ", ".join(f"{pair.label}: {pair.motion}" for pair in performance.pairs)
    return textwrap.shorten(gestures, _LONGEST_TEXT, placeholder=" ...")


def rating_text(performance: Performance) -> str:
    rating = performance.rating
    if rating is None:
        return ""
    return f"no rating: {rating.reason}" if rating.value is None else f"rating {rating.value:.3g}"


def unrated_text(performance: Performance, reason: str) -> str:
    """A passage without a rating, as the reason and its gestures. Empty if it had none."""
    motions = ", ".join(pair.motion for pair in performance.pairs)
    return f"{reason}: {motions}" if motions else ""


def run_off_text(result: RoundResult) -> str:
    names = dict(zip(("first", "second"), side_names(result), strict=True))
    parts = [f"{result.label or 'the study'}: {names['first']} or {names['second']}?"]
    if result.applause:
        parts.append(f"applause {result.applause[0]:.3g} to {result.applause[1]:.3g}")
    if result.votes:
        parts.append(f"votes {result.votes[0]} to {result.votes[1]}")
    parts.append(_WITHOUT_WINNER.get(result.verdict) or f"{names[result.verdict]} wins")
    if result.corrected:
        parts.append("(corrected)")
    return "  ".join(parts)


class SummaryView(View):
    """A view that collects what is said at the end of a show, for each study condition.

    Outside a study there is one condition, whose name is empty.
    """

    def __init__(self) -> None:
        self.scored: list[str] = []
        """The condition of each of the status's scores."""
        self._favourites: Mapping[str, list[ShownFavourite]] = {}
        self._ratings_needed: dict[str, int | None] = {}
        self._status = Status()

    def status(self, status: Status) -> None:
        self._status = status
        self.scored += [status.condition] * (len(status.scores) - len(self.scored))

    def belief(self, summary: Summary, decisions: Decisions) -> None:
        self._ratings_needed[self._status.condition] = summary.ratings_needed

    def closing_favourites(self, by_condition: Mapping[str, list[ShownFavourite]]) -> None:
        self._favourites = by_condition


def in_condition(condition: str) -> str:
    return f" (condition {condition})" if condition else ""
