"""A show as topics, and as lines in the ROS log."""

from collections.abc import Mapping, Sequence
from typing import Any

from pref_learning import msg
from pref_learning.common.printable import printable
from pref_learning.history.decisions import Decisions
from pref_learning.history.favourites import Favourite
from pref_learning.history.records import Performance
from pref_learning.learning.requests import Summary
from pref_learning.planning.requests import PlayedGesture
from pref_learning.ros.convert.learning import summary_message
from pref_learning.ros.convert.rating import rating_message
from pref_learning.ros.convert.records import floats, to_messages
from pref_learning.ros.node import LATCHED, ShowNode
from pref_learning.show.commentary import gestures_text, passage_text, rating_text, run_off_text
from pref_learning.show.run_offs.round import Round, RunOffResult
from pref_learning.show.standings import Standings, in_condition
from pref_learning.show.status import OperatorState, Status, View
from pref_learning.show.tally import Tally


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
            self.round(Round())  # A restarted director's last round may still be on the phones.

    def status(self, status: Status) -> None:
        self._status.publish(msg.Status(**vars(status)))

    def operator_state(self, state: OperatorState) -> None:
        converted = {
            "gestures": to_messages(msg.PlayedGesture, state.gestures),
            "last_run_off": [self._run_off(state.last_run_off)] if state.last_run_off else [],
            "score_timeout": float(state.score_timeout),
            "length": float(state.length),
        }
        self._operator.publish(msg.OperatorState(stamp=self._stamp(), **vars(state) | converted))

    def round(self, played: Round) -> None:
        fields = vars(played) | {"applause": floats(played.applause)}
        self._round.publish(msg.Round(stamp=self._stamp(), **fields))

    def run_off(self, result: RunOffResult) -> None:
        self._run_offs.publish(self._run_off(result))

    def performed(
        self, performance: Performance, gestures: Sequence[PlayedGesture], dropped: Sequence[str]
    ) -> None:
        shared = ("id", "audience", "passage", "text", "outcome")
        message = msg.Performance(
            **{name: getattr(performance, name) for name in shared},
            gestures=to_messages(msg.PlayedGesture, gestures),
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

    def _run_off(self, result: RunOffResult) -> msg.RunOff:
        fields = vars(result) | {"applause": floats(result.applause)}
        return msg.RunOff(stamp=self._stamp(), **fields)

    def _stamp(self) -> Any:
        return self._clock.now().to_msg()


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

    def favourites(self, by_condition: Mapping[str, list[Favourite]]) -> None:
        for condition, favourites in by_condition.items():
            for each in favourites:
                self.notice(f"Favourite for {each.label}{in_condition(condition)}: {each.motion}")

    def run_off(self, result: RunOffResult) -> None:
        self.notice(f"Run-off for {run_off_text(result)}")

    def concluded(self, performance: Performance) -> None:
        status = self._status
        parts = (passage_text(performance), gestures_text(performance), rating_text(performance))
        place = f"{status.telling}.{status.passage}/{status.passages}"
        self.notice(f"{place} {' | '.join(filter(None, parts))}")
