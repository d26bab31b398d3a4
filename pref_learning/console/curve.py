"""A whole day's ratings in a fixed number of points."""

import math
from statistics import fmean

MOST_POINTS = 200
_TREND_REACH = 10


class LearningCurve:
    """Each point is the mean of `width` ratings. When it is full, neighbours merge in pairs."""

    def __init__(self) -> None:
        self.count = self.edits = 0
        self.width = 1
        self._sums: list[float] = []
        self._last: float | None = None

    def add(self, rating: float | None) -> None:
        if rating is None or not math.isfinite(rating):
            return
        if self.count == MOST_POINTS * self.width:
            self._sums = [a + b for a, b in zip(self._sums[::2], self._sums[1::2], strict=True)]
            self.width *= 2
        if self.count % self.width == 0:
            self._sums.append(0.0)
        self._sums[-1] += rating
        self.count += 1
        self.edits += 1
        self._last = rating

    def discard_last(self) -> None:
        """Only once in a row, as in the show."""
        if self._last is not None:
            self.count -= 1
            self.edits += 1
            self._sums[-1] -= self._last
            del self._sums[math.ceil(self.count / self.width) :]
            self._last = None

    def points(self) -> list[tuple[int, float]]:
        """The number of each point's last rating, counted from 1, and the point's mean."""
        points = []
        for index, total in enumerate(self._sums):
            last = min((index + 1) * self.width, self.count)
            points.append((last, total / (last - index * self.width)))
        return points

    def trend(self) -> list[tuple[int, float]]:
        """Each point averaged with its neighbours on both sides."""
        points = self.points()
        reach = min(len(points) // 6 + 1, _TREND_REACH)
        return [
            (last, fmean(mean for _, mean in points[max(index - reach, 0) : index + reach + 1]))
            for index, (last, _) in enumerate(points)
        ]
