"""Walks each passage through the other nodes, keeps the log, and obeys the operator."""

from collections.abc import Sequence

from std_srvs.srv import SetBool, Trigger

from pref_learning import srv
from pref_learning.ros.loop_node import LoopNode
from pref_learning.settings import Settings
from pref_learning.show.controls import Controls
from pref_learning.show.director import Director
from pref_learning.show.status import View


class DirectorNode(LoopNode[Director]):
    def __init__(self, given: Settings | None = None, views: Sequence[View] | None = None) -> None:
        super().__init__(Director, given, views)
        self.controls = controls = Controls(self.loop)
        if self.settings.fast:
            return  # Nobody could keep up with it, and each service slows the loop.
        self.offer(
            srv.Start, "new_audience", lambda r: self.loop.announce_audience(r.headcount, r.tag)
        )
        self.offer(
            Trigger, "end_telling", lambda _: self.loop.end_telling(), lambda: self.last_stop
        )
        self.offer(
            srv.EnterScore,
            "enter_score",
            lambda r: controls.enter_score(r.value),
            lambda: self.loop.board.operator.score_for,
        )
        self.offer(
            Trigger,
            "discard_last_rating",
            lambda _: controls.discard_last_rating(),
            lambda: self.loop.log_writer.tally_keeper.tally.last_id,
        )
        self.offer(srv.Ban, "ban", lambda r: controls.ban(r.motion, r.banned))
        self.offer(srv.Pin, "pin", lambda r: controls.pin(r.label, r.motion))
        self.offer(srv.SetGoal, "set_goal", lambda r: controls.set_goal(r.goal))
        self.offer(SetBool, "play_favourites", lambda r: controls.play_favourites(r.data))
        board, log_writer = self.loop.board, self.loop.log_writer
        self.offer(Trigger, "skip_round", lambda _: controls.skip_round(), lambda: board.round.id)
        self.offer(Trigger, "end_game", lambda _: controls.end_game())
        self.offer(
            srv.EnterVotes,
            "enter_votes",
            lambda r: controls.enter_votes(r.first, r.second),
            lambda: board.operator.hands_for,
        )
        self.offer(srv.CorrectRound, "correct_round", self._correct_round)
        self.offer(
            Trigger,
            "discard_last_run_off",
            lambda _: controls.discard_last_run_off(),
            lambda: log_writer.last_round.id if log_writer.last_round else "",
        )

    def _correct_round(self, request: srv.CorrectRound.Request) -> str:
        if request.discard:
            return self.controls.discard_round(request.round_id)
        return self.controls.enter_votes(request.first, request.second, request.round_id)
