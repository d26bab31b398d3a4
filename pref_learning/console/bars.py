"""The preferences as the page draws them: by label, all on one scale."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from pref_learning.console.messages import Liking, Likings


def label_bars(likings: Likings) -> list[dict[str, Any]]:
    """`at`, `start` and `end` place the mean and its interval, in percent; 50 is the average."""
    reach = max((max(abs(pair.low), abs(pair.high)) for pair in likings.pairs), default=0.0) or 1.0
    return [
        {"label": label, "motions": _rows(rivals, reach)}
        for label, rivals in sorted(by_label(likings).items())
    ]


def favourite(rivals: Sequence[Liking]) -> Liking | None:
    """The allowed motion that is most likely to be the best, once it has been played."""
    allowed = (pair for pair in rivals if not pair.banned)
    best = max(allowed, key=lambda pair: (pair.best_probability, pair.mean), default=None)
    return best if best and best.viewings else None


def by_label(likings: Likings) -> dict[str, list[Liking]]:
    labels: dict[str, list[Liking]] = {}
    for pair in likings.pairs:
        labels.setdefault(pair.label, []).append(pair)
    return labels


def _rows(rivals: list[Liking], reach: float) -> list[dict[str, Any]]:
    """In order of name: a row that moved with each rating would slip from under a finger."""
    best = favourite(rivals)
    return [
        asdict(pair)
        | {"favourite": pair is best, "pinned": pair.pinned and not pair.banned}
        | {"at": _percent(pair.mean, reach)}
        | {"start": _percent(pair.low, reach), "end": _percent(pair.high, reach)}
        for pair in sorted(rivals, key=lambda pair: pair.motion)
    ]


def _percent(value: float, reach: float) -> float:
    return round(50 + 50 * min(max(value / reach, -1), 1), 1)
