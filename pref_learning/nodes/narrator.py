"""Prepares each passage as speech, a recording or captions, and plays it in time."""

from collections import deque
from dataclasses import replace
from typing import Any

from pref_learning import msg
from pref_learning.action import Speak
from pref_learning.audio.speaker import open_speaker
from pref_learning.common.worker import Worker
from pref_learning.control.joint_state_monitor import TICK
from pref_learning.labels.script import Passage
from pref_learning.narration.narration import Caption, captions
from pref_learning.narration.prepared import PreparedPassages
from pref_learning.narration.voices import open_voice
from pref_learning.planning.requests import NarrationPause
from pref_learning.ros.action_server import SingleGoalServer
from pref_learning.ros.convert.records import (
    from_message,
    from_messages,
    to_message,
    to_seconds,
    to_stamp,
)
from pref_learning.ros.node import LATCHED, ReplyError, ShowNode
from pref_learning.settings import Settings
from pref_learning.srv import Narrate

_CUT_OFF = "speech was cut off"


class NarratorNode(ShowNode):
    """Serves `narrate`, which prepares a passage, and the action `speak`, which plays it."""

    NAME = "narrator"

    def __init__(self, given: Settings | None = None) -> None:
        super().__init__(given)
        self._voice = open_voice(self.settings)
        self._speaker = open_speaker(self.settings)
        worker = Worker(inline=self.settings.fast)
        self._prepared = PreparedPassages(self._voice, self.settings.story, worker.submit)
        self._captions: deque[Caption] = deque()
        self._start = self._end = 0.0
        self._halted = ""
        self._speech = self.create_publisher(msg.Speech, "speech", 10)
        self._caption = self.create_publisher(msg.Caption, "~/caption", 10)
        self._speak = SingleGoalServer(self, Speak, "~/speak", self._begin, self._cut_off)
        self.serve(Narrate, "~/narrate", self._narrate)
        self.create_subscription(msg.ExecutorState, "executor/state", self._follow_motion, LATCHED)
        self.every(TICK, self._tick)

    def health(self) -> str:
        return self._speaker.problem if self._speaker else ""

    def hold(self) -> None:
        self._cut_off("the narrator is shutting down")

    def close(self) -> None:
        if self._speaker:
            self._speaker.close()

    def _narrate(self, request: Any, response: Any) -> None:
        """Answer with the passage's timing once it is ready. The caller asks again until then."""
        passage, *upcoming = from_messages(Passage, [request.passage, *request.upcoming])
        prepared = self._prepared.request(passage, upcoming)
        if not prepared:
            raise ReplyError(msg.Reply.WORKING, "the narrator node has not finished")
        timing = replace(
            prepared.timing,
            lead_time=self._speaker.lead_time if self._speaker else 0.0,
            notice=self._voice.notice,
        )
        response.timing = to_message(msg.Timing, timing)

    def _begin(self, goal: Any) -> None:
        """Schedule a prepared passage's sound and captions for the goal's start time."""
        passage = from_message(Passage, goal.passage)
        prepared = self._prepared.ready(passage)
        if goal.performance_id == self._halted:
            self._finish(_CUT_OFF)
        elif not prepared:
            self._finish("the narrator has restarted")
        else:
            narration = prepared.narration.with_pauses(from_messages(NarrationPause, goal.pauses))
            self._start = to_seconds(goal.start)
            self._end = self._start + narration.duration
            self._captions = deque(captions(passage, narration))
            if self._speaker and narration.samples is not None:
                self._speaker.play(narration.samples, narration.rate, self._start - self.now())

    def _follow_motion(self, state: msg.ExecutorState) -> None:
        """Cut the speech off when the executor stops, so that the robot never talks on alone."""
        self._halted, goal = state.halted_performance, self._speak.goal
        if goal and (state.stop or goal.performance_id == self._halted):
            self._cut_off()

    def _cut_off(self, reason: str = _CUT_OFF) -> None:
        if self._speaker:
            self._speaker.stop()
        self._finish(reason)

    def _tick(self) -> None:
        """Publish each caption as its time comes, and finish the goal at the end."""
        self.warn(self.health())
        self._speak.tick()
        if not self._speak.goal:
            return
        while self._captions and self.now() >= self._start + self._captions[0].start:
            self._publish(self._captions.popleft())
        if self.now() >= self._end:
            self._finish("")

    def _finish(self, error: str) -> None:
        """Clear the caption and end any goal in hand. An empty error means success."""
        if self._speak.goal:
            self._publish(Caption(0.0, 0.0, ""))
            self._speak.finish(Speak.Result(error=error, halted=error == _CUT_OFF))

    def _publish(self, caption: Caption) -> None:
        performance_id, stamp = self._speak.goal.performance_id, to_stamp(self.now())
        self._speech.publish(to_message(msg.Speech, caption, performance_id=performance_id))
        self._caption.publish(
            to_message(msg.Caption, caption, performance_id=performance_id, stamp=stamp)
        )
