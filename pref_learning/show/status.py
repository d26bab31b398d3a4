"""What a show tells those who watch it: the pages, the terminal and the ROS log.

The show writes to one `StatusBoard`, which passes each change to every `View`. A view only displays
what it is told, so no two of them can disagree.
"""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from pref_learning.history.decisions import Decisions
from pref_learning.history.records import Performance
from pref_learning.learning.requests import Summary
from pref_learning.planning.requests import PlayedGesture
from pref_learning.show.run_offs.round import Round, RoundResult

State = Literal[
    "starting", "waiting", "performing", "listening", "paused", "recovering", "finished", "failed"
]
ShownPhase = Literal["", "telling", "run_offs", "between_tellings", "ended"]
MOST_POINTS = 200
"""In the console's chart of the ratings, however many the store has."""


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


class TallyKeeper:
    """Sums a whole store's ratings up in at most `MOST_POINTS` points.

    Each point is the mean of `width` ratings. When all are used, neighbours merge in pairs.
    """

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
        """Take this performance's rating out again, if it was the last one added."""
        if performance_id == self._last.last_id and not self._last.last_is_discarded:
            self._count -= 1
            self._sums[-1] -= self._last.last_value
            del self._sums[math.ceil(self._count / self._width) :]
            self._last = replace(self._last, last_is_discarded=True)


@dataclass(frozen=True)
class Status:
    """As in Status.msg, which explains the fields."""

    state: State = "starting"
    message: str = ""
    run: str = ""
    title: str = ""
    audience: str = ""
    condition: str = ""
    learner: str = ""
    goal: str = ""
    favourites_only: bool = False
    simulated: bool = False
    performance_id: str = ""
    telling: int = 0
    tellings: int = 0
    passage: int = 0
    passages: int = 0
    performances: int = 0
    ratings: int = 0
    scores: tuple[float, ...] = ()
    coached_label: str = ""
    coached_level: float = 0.0
    confidence: float = 0.0


@dataclass(frozen=True)
class OperatorState:
    """As in OperatorState.msg, which explains the fields."""

    run: str = ""
    phase: ShownPhase = ""
    pause: str = ""
    pause_is_pending: bool = False
    headcount: int = 0
    tag: str = ""
    has_arrival: bool = False
    arriving_headcount: int = 0
    arriving_tag: str = ""
    warnings: tuple[str, ...] = ()
    playing: PlayedGesture | None = None
    length: float = 0.0
    last_passage: str = ""
    scores_are_manual: bool = False
    score_for: str = ""
    score_deadline: float = 0.0
    score_scale: str = ""
    run_offs: int = 0
    results: tuple[RoundResult, ...] = ()
    hands_for: str = ""


@dataclass(frozen=True)
class ShownFavourite:
    """As in Favourite.msg, which explains the fields."""

    label: str
    word: str
    motion: str
    chance: float = 0.0
    rivals: int = 0
    clear: bool = False
    pinned: bool = False
    featured: bool = False


@dataclass(frozen=True)
class Favourites:
    """As in Favourites.msg."""

    favourites: tuple[ShownFavourite, ...] = ()


@dataclass(frozen=True)
class LessonStatus:
    """What a lesson is asking its coach, and what it has saved.

    Lesson.msg explains the fields. `saved` pairs each label with its level.
    """

    aspect: str = ""
    try_id: str = ""
    level: float = 0.0
    seconds_to_answer: float = 0.0
    answer_deadline: float = 0.0
    tries: int = 0
    most_tries: int = 0
    can_move_on: bool = False
    move_on_saves: float = 0.0
    awaits_coach: bool = False
    has_guess: bool = False
    saved: tuple[tuple[str, float], ...] = ()


class View:
    """Something that displays a show. A subclass overrides the changes that it cares about."""

    def status(self, status: Status) -> None:
        """Something about the show's state has changed."""

    def operator_state(self, state: OperatorState) -> None:
        """Something that only the operator needs to know has changed."""

    def notice(self, text: str) -> None:
        """The operator should know this."""

    def performed(
        self, performance: Performance, gestures: Sequence[PlayedGesture], dropped: Sequence[str]
    ) -> None:
        """A passage has ended, and has not been rated yet."""

    def concluded(self, performance: Performance) -> None:
        """A passage is over. If it had gestures it is in the store, with its rating."""

    def tally(self, tally: Tally) -> None:
        """The store has been opened, or a rating has been added or discarded."""

    def belief(self, summary: Summary, decisions: Decisions) -> None:
        """The preferences have changed."""

    def round(self, played: Round) -> None:
        """A run-off has begun, moved on or ended."""

    def run_off(self, result: RoundResult) -> None:
        """A run-off is in the store."""

    def favourites(self, favourites: Favourites) -> None:
        """The favourites have changed. They are kept up to date only if there are pages."""

    def closing_favourites(self, by_condition: Mapping[str, list[ShownFavourite]]) -> None:
        """The show is over, and these are the store's favourites."""


class StatusBoard:
    """Holds what is shown of a show, and tells each view whenever a part of it changes."""

    def __init__(self, views: Sequence[View]) -> None:
        self.views = tuple(views)
        self.status = Status()
        self.operator = OperatorState()
        self.round = Round()
        self.favourites = Favourites()
        self._said: set[str] = set()
        self._warnings: dict[str, tuple[str, ...]] = {}

    def update(self, **changes: Any) -> None:
        status = replace(self.status, **changes)
        if status != self.status:
            self.status = status
            for view in self.views:
                view.status(status)

    def update_operator(self, **changes: Any) -> None:
        state = replace(self.operator, **changes)
        if state != self.operator:
            self.operator = state
            for view in self.views:
                view.operator_state(state)

    def show_round(self, played: Round) -> None:
        if played != self.round:
            self.round = played
            for view in self.views:
                view.round(played)

    def update_round(self, **changes: Any) -> None:
        self.show_round(replace(self.round, **changes))

    def show_favourites(self, shown: Sequence[ShownFavourite]) -> None:
        favourites = Favourites(tuple(shown))
        if favourites != self.favourites:
            self.favourites = favourites
            for view in self.views:
                view.favourites(favourites)

    def set_warnings(self, subject: str, *texts: str, quietly: bool = False) -> None:
        """Replace the lasting warnings on a subject. Unless `quietly`, new ones are notices too."""
        self._warnings[subject] = tuple(filter(None, texts))
        self.update_operator(warnings=tuple(w for each in self._warnings.values() for w in each))
        if not quietly:
            self.notice_once(*texts)

    def notice(self, text: str) -> None:
        for view in self.views:
            view.notice(text)

    def notice_once(self, *texts: str) -> None:
        """Give each of these notices, unless it is empty or has been given before."""
        for text in texts:
            if text and text not in self._said:
                self._said.add(text)
                self.notice(text)
