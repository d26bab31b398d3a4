"""A show as topics, and as lines in the ROS log."""

from collections.abc import Sequence

from pref_learning import msg
from pref_learning.common.printable import printable
from pref_learning.execution.requests import PlayedGesture
from pref_learning.history.decisions import Decisions
from pref_learning.history.records import Performance
from pref_learning.learning.requests import Summary
from pref_learning.ros.convert.learning import summary_message
from pref_learning.ros.convert.plan import gestures_message
from pref_learning.ros.convert.rating import rating_message
from pref_learning.ros.node import LATCHED, ShowNode
from pref_learning.show.commentary import favourites, gestures_text, passage_text, rating_text
from pref_learning.show.standings import Standings, in_condition
from pref_learning.show.status import Status, View
from pref_learning.show.tally import Tally


class TopicView(View):
    def __init__(self, node: ShowNode) -> None:
        self._status = node.create_publisher(msg.Status, "status", LATCHED)
        self._performances = node.create_publisher(msg.Performance, "performances", 50)
        self._ratings = node.create_publisher(msg.Rating, "ratings", 50)
        self._preferences = node.create_publisher(msg.Preferences, "preferences", LATCHED)
        self._tally = node.create_publisher(msg.Tally, "director/tally", LATCHED)

    def status(self, status: Status) -> None:
        self._status.publish(msg.Status(**vars(status)))

    def performed(
        self, performance: Performance, gestures: Sequence[PlayedGesture], dropped: Sequence[str]
    ) -> None:
        shared = ("id", "audience", "passage", "text", "outcome")
        message = msg.Performance(
            **{name: getattr(performance, name) for name in shared},
            gestures=gestures_message(gestures),
            dropped=list(dropped),
        )
        self._performances.publish(message)

    def concluded(self, performance: Performance) -> None:
        if performance.rating:
            self._ratings.publish(rating_message(performance.id, performance.rating))

    def tally(self, tally: Tally) -> None:
        self._tally.publish(msg.Tally(**vars(tally) | {"last_value": float(tally.last_value)}))

    def belief(self, summary: Summary, decisions: Decisions) -> None:
        message = summary_message(summary)
        for pair in message.pairs:
            pair.banned = pair.motion in decisions.banned
            pair.pinned = decisions.pinned.get(pair.label) == pair.motion
        self._preferences.publish(message)


class LogView(Standings):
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
        elif status.state == "finished":
            for condition, summary in self.summaries.items():
                for pair in (each.pair for each in favourites(summary.preferences)):
                    self.notice(
                        f"Favourite for {pair.label}{in_condition(condition)}: {pair.motion}"
                    )

    def concluded(self, performance: Performance) -> None:
        status = self._status
        parts = (passage_text(performance), gestures_text(performance), rating_text(performance))
        place = f"{status.telling}.{status.passage}/{status.passages}"
        self.notice(f"{place} {' | '.join(filter(None, parts))}")
