"""A show as topics, and as lines in the ROS log."""

from collections.abc import Mapping, Sequence

from pref_learning import msg
from pref_learning.common.printable import printable
from pref_learning.history.decisions import Decisions
from pref_learning.history.records import Performance
from pref_learning.learning.requests import Summary
from pref_learning.planning.requests import PlayedGesture
from pref_learning.ros.convert.audio import rating_message
from pref_learning.ros.convert.learning import summary_message
from pref_learning.ros.convert.records import to_message, to_messages
from pref_learning.ros.node import LATCHED, ShowNode
from pref_learning.show.commentary import (
    SummaryView,
    gestures_text,
    in_condition,
    passage_text,
    rating_text,
    run_off_text,
)
from pref_learning.show.run_offs.round import Round, RoundResult
from pref_learning.show.status import Favourites, OperatorState, ShownFavourite, Status, Tally, View


class TopicView(View):
    def __init__(self, node: ShowNode) -> None:
        self._status = node.create_publisher(msg.Status, "status", LATCHED)
        self._performances = node.create_publisher(msg.Performance, "performances", 50)
        self._ratings = node.create_publisher(msg.Rating, "ratings", 50)
        self._preferences = node.create_publisher(msg.Preferences, "preferences", LATCHED)
        self._tally = node.create_publisher(msg.Tally, "director/tally", LATCHED)
        self._operator = node.create_publisher(
            msg.OperatorState, "director/operator_state", LATCHED
        )
        self._clock = node.get_clock()
        if node.NAME == "director":
            self._run_offs = node.create_publisher(msg.RunOff, "run_offs", 50)
            self._round = node.create_publisher(msg.Round, "director/round", LATCHED)
            self._favourites = node.create_publisher(msg.Favourites, "director/favourites", LATCHED)
            # What an earlier director sent may still be on the pages.
            self.round(Round())
            self.favourites(Favourites())

    def status(self, status: Status) -> None:
        self._status.publish(to_message(msg.Status, status))

    def operator_state(self, state: OperatorState) -> None:
        self._operator.publish(to_message(msg.OperatorState, state))

    def round(self, played: Round) -> None:
        self._round.publish(to_message(msg.Round, played))

    def run_off(self, result: RoundResult) -> None:
        if not result.is_study:
            stamp = self._clock.now().to_msg()
            self._run_offs.publish(to_message(msg.RunOff, result, stamp=stamp))

    def favourites(self, favourites: Favourites) -> None:
        self._favourites.publish(to_message(msg.Favourites, favourites))

    def performed(
        self, performance: Performance, gestures: Sequence[PlayedGesture], dropped: Sequence[str]
    ) -> None:
        message = to_message(
            msg.Performance,
            performance,
            gestures=to_messages(msg.PlayedGesture, gestures),
            dropped=list(dropped),
        )
        self._performances.publish(message)

    def concluded(self, performance: Performance) -> None:
        if performance.rating:
            self._ratings.publish(rating_message(performance.id, performance.rating))

    def tally(self, tally: Tally) -> None:
        self._tally.publish(to_message(msg.Tally, tally))

    def belief(self, summary: Summary, decisions: Decisions) -> None:
        message = summary_message(summary)
        for pair in message.pairs:
            pair.banned = pair.motion in decisions.banned
            pair.pinned = decisions.pinned.get(pair.label) == pair.motion
        self._preferences.publish(message)


class LogView(SummaryView):
    def __init__(self, node: ShowNode) -> None:
        super().__init__()
        self._logger = node.get_logger()

    def notice(self, text: str) -> None:
        self._logger.info(printable(text))

    def status(self, status: Status) -> None:
        before = self._status
        super().status(status)
        if len(status.scores) > len(before.scores):
            telling = f"telling {status.telling}{in_condition(status.condition)}"
            self.notice(f"Score after {telling}: {status.scores[-1]:.2f}")
        if status.state == before.state:
            return
        if status.state in ("paused", "waiting"):
            state = f"{status.state.capitalize()}: {status.message}"
            self.notice(f"{state}. Call /pref_learning/start to go on.")

    def closing_favourites(self, by_condition: Mapping[str, list[ShownFavourite]]) -> None:
        for condition, favourites in by_condition.items():
            for each in favourites:
                self.notice(f"Favourite for {each.label}{in_condition(condition)}: {each.motion}")

    def run_off(self, result: RoundResult) -> None:
        self.notice(f"Run-off for {run_off_text(result)}")

    def concluded(self, performance: Performance) -> None:
        status = self._status
        parts = (passage_text(performance), gestures_text(performance), rating_text(performance))
        place = f"{status.telling}.{status.passage}/{status.passages}"
        self.notice(f"{place} {' | '.join(filter(None, parts))}")
