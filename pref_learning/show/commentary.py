"""A show in words, for a terminal or a log."""

import textwrap
from collections.abc import Iterable

from pref_learning.history.records import Performance
from pref_learning.learning import Preference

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


def favourites(preferences: Iterable[Preference]) -> list[Preference]:
    """The best-liked pair of each label that has been seen, by label."""
    by_label: dict[str, list[Preference]] = {}
    for preference in preferences:
        by_label.setdefault(preference.pair.label, []).append(preference)
    return [
        max(rivals, key=lambda each: each.mean)
        for _, rivals in sorted(by_label.items())
        if any(each.viewings for each in rivals)
    ]
