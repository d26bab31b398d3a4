"""Chooses a pair for each slot, and learns from the ratings."""

from collections.abc import Callable
from functools import partial
from typing import Any

import pref_learning.learning.plus.mak_plus  # noqa: F401 - SciPy loads before anyone waits for it.
from pref_learning import msg
from pref_learning.common.worker import PolledJob
from pref_learning.errors import InputError, UserError
from pref_learning.learning import Pair
from pref_learning.learning.learner import LearnerError
from pref_learning.learning.records import HeadStart
from pref_learning.learning.requests import LearnerSetup, RunOffRequest, SelectionRequest
from pref_learning.learning.server import LearnerServer
from pref_learning.ros.convert.learning import (
    observations_from,
    slots_from,
    summary_message,
)
from pref_learning.ros.convert.records import from_message, from_messages, to_messages
from pref_learning.ros.node import ReplyError, ShowNode
from pref_learning.settings import Settings
from pref_learning.srv import Choose, ChooseRunOff, Observe, Restore, Summarise


class MakLearnerNode(ShowNode):
    NAME = "mak_learner"

    def __init__(self, given: Settings | None = None) -> None:
        super().__init__(given)
        self._server = LearnerServer()
        self._replaying: PolledJob[bool] = PolledJob(inline=self.settings.fast)
        self.serve(Restore, "~/restore", self._restore)
        self.serve(Choose, "~/choose", self._choose)
        self.serve(ChooseRunOff, "~/choose_run_off", self._choose_run_off)
        self.serve(Observe, "~/observe", self._observe)
        self.serve(Summarise, "~/summarise", self._summarise)

    def serve(self, kind: Any, name: str, answer: Callable[[Any, Any], None]) -> None:
        """A fault in the learner's own code ends the show, since no refit would mend it."""

        def guarded(request: Any, response: Any) -> None:
            try:
                answer(request, response)
            except (LearnerError, InputError) as error:
                raise ReplyError(msg.Reply.FAILED, str(error)) from error

        super().serve(kind, name, guarded)

    def _restore(self, request: Any, _response: Any) -> None:
        """Replay on another thread, since a long log would hold the other nodes up."""
        if not self._replaying.poll(request.belief, partial(self._replay, request)):
            raise ReplyError(msg.Reply.WORKING, "the learner is replaying the log")

    def _replay(self, request: Any) -> bool:
        if not request.pairs:  # It only asks after a replay, and none is under way here.
            raise UserError("the mak_learner node has restarted")
        pairs = from_messages(Pair, request.pairs)
        setup = LearnerSetup(
            request.learner,
            request.degradation,
            request.seed,
            pairs,
            {each.motion: tuple(each.values) for each in request.features},
            tuple(observations_from(request.observations, pairs)),
            from_message(HeadStart, request.head_start),
        )
        self._server.restore(request.belief, setup)
        return True

    def _choose(self, request: Any, response: Any) -> None:
        selection = from_message(SelectionRequest, request, slots=slots_from(request.slots))
        response.sequence = to_messages(msg.Pair, self._server.choose(request.belief, selection))

    def _choose_run_off(self, request: Any, response: Any) -> None:
        asked = from_message(RunOffRequest, request, slots=slots_from(request.slots))
        response.rivals = to_messages(
            msg.Pair, self._server.choose_run_off(request.belief, asked) or ()
        )

    def _observe(self, request: Any, _response: Any) -> None:
        (seen,) = observations_from(request.observation, self._server.pairs(request.belief))
        self._server.observe(request.belief, request.next_belief, seen)

    def _summarise(self, request: Any, response: Any) -> None:
        slots, playable = slots_from(request.slots), from_messages(Pair, request.playable)
        summary = self._server.summarise(request.belief, slots, playable)
        response.preferences = summary_message(summary)
