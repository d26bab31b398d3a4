"""Takes the director's place for a lesson."""

from collections.abc import Sequence

from std_srvs.srv import Trigger

from pref_learning.msg import Feedback
from pref_learning.ros.loop_node import LoopNode
from pref_learning.settings import Settings
from pref_learning.show.coach import Coach
from pref_learning.show.loop import RefusalError
from pref_learning.show.status import View


class CoachNode(LoopNode[Coach]):
    NAME = "coach"

    def __init__(self, given: Settings | None = None, views: Sequence[View] | None = None) -> None:
        super().__init__(Coach, given, views)
        coach = self.loop
        self.offer(Trigger, "good", lambda _: coach.give_feedback(Feedback.GOOD))
        self.offer(Trigger, "bad", lambda _: coach.give_feedback(Feedback.BAD))
        self.offer(Trigger, "move_on", lambda _: coach.move_on())
        self.create_subscription(Feedback, "feedback", self._take_feedback, 10)

    def _take_feedback(self, feedback: Feedback) -> None:
        try:
            self.loop.give_feedback(feedback.value)
        except RefusalError as refusal:
            self.warn(f"feedback is ignored: {refusal}")
