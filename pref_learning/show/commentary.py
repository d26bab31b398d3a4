"""A show in words, for a terminal or a log."""

import textwrap

from pref_learning.history.records import Performance
from pref_learning.show.run_offs.round import RunOffResult

_LONGEST_TEXT = 300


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


def run_off_text(result: RunOffResult) -> str:
    parts = (
        f"{result.label}: {result.first} or {result.second}?",
        result.applause and "applause {:.3g} to {:.3g}".format(*result.applause),
        result.votes and "votes {} to {}".format(*result.votes),
    )
    verdict = "a draw" if result.applause or result.votes else "no answer"
    return "  ".join(
        [*map(str, filter(None, parts)), f"{result.winner} wins" if result.winner else verdict]
    )
