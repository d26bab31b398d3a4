"""A whole store's ratings in a fixed number of points, and the last of them."""

import math
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from pref_learning.history.records import Performance

MOST_POINTS = 200


@dataclass(frozen=True)
class Tally:
    """As in Tally.msg, which explains the fields."""

    count: int = 0
    width: int = 1
    means: tuple[float, ...] = ()
    last_id: str = ""
    last_value: float = 0.0
    last_motions: tuple[str, ...] = ()
    last_is_discarded: bool = False


class Tallier:
    """Each point is the mean of `width` ratings. When it is full, neighbours merge in pairs."""

    def __init__(
        self, performances: Iterable[Performance] = (), discarded: Collection[str] = ()
    ) -> None:
        self._count, self._width = 0, 1
        self._sums: list[float] = []
        self._last = Tally()
        for performance in performances:
            self.add(performance)
            if performance.id in discarded:
                self.discard(performance.id)

    @property
    def tally(self) -> Tally:
        count, width = self._count, self._width
        means = (total / min(width, count - n * width) for n, total in enumerate(self._sums))
        return replace(self._last, count=count, width=width, means=tuple(means))

    def add(self, performance: Performance) -> None:
        if not performance.rating or (value := performance.rating.value) is None:
            return
        if self._count == MOST_POINTS * self._width:
            self._sums = [a + b for a, b in zip(self._sums[::2], self._sums[1::2], strict=True)]
            self._width *= 2
        if self._count % self._width == 0:
            self._sums.append(0.0)
        self._sums[-1] += value
        self._count += 1
        motions = tuple(pair.motion for pair in performance.pairs)
        self._last = Tally(last_id=performance.id, last_value=value, last_motions=motions)

    def discard(self, performance_id: str) -> None:
        """Only the last rating can be taken back."""
        if performance_id == self._last.last_id and not self._last.last_is_discarded:
            self._count -= 1
            self._sums[-1] -= self._last.last_value
            del self._sums[math.ceil(self._count / self._width) :]
            self._last = replace(self._last, last_is_discarded=True)
