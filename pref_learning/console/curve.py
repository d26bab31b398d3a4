"""The learning curve's dots and line."""

from statistics import fmean

from pref_learning.show.tally import Tally

_TREND_REACH = 10


def points(tally: Tally) -> list[tuple[int, float]]:
    """The number of each point's last rating, counted from 1, and the point's mean."""
    return [(min(n * tally.width, tally.count), mean) for n, mean in enumerate(tally.means, 1)]


def trend(tally: Tally) -> list[tuple[int, float]]:
    """Each point averaged with its neighbours on both sides."""
    reach = min(len(tally.means) // 6 + 1, _TREND_REACH)
    return [
        (last, fmean(tally.means[max(index - reach, 0) : index + reach + 1]))
        for index, (last, _) in enumerate(points(tally))
    ]
