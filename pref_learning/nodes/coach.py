"""Runs a lesson in the director's place, and takes the coach's answers."""

from collections.abc import Sequence

from std_msgs.msg import UInt32
from std_srvs.srv import Trigger

from pref_learning.msg import Feedback, Lesson
from pref_learning.ros.loop_node import LoopNode
from pref_learning.ros.node import LATCHED
from pref_learning.settings import Settings
from pref_learning.show.coach import Coach
from pref_learning.show.loop import RefusalError
from pref_learning.show.status import LessonStatus, View

_PAGES = "console/pages"


class CoachNode(LoopNode[Coach]):
    NAME = "coach"

    def __init__(self, given: Settings | None = None, views: Sequence[View] | None = None) -> None:
        super().__init__(Coach, given, views)
        coach = self.loop
        self.offer(Trigger, "good", lambda _: coach.give_feedback(Feedback.GOOD), self._try)
        self.offer(Trigger, "bad", lambda _: coach.give_feedback(Feedback.BAD), self._try)
        self.offer(Trigger, "move_on", lambda _: coach.move_on(), self._label)
        self.create_subscription(Feedback, "feedback", self._take_feedback, 10)
        self.create_subscription(UInt32, _PAGES, lambda n: coach.note_open_pages(n.data), LATCHED)
        self.every(1.0, self._check_console)
        self._lessons = self.create_publisher(Lesson, "~/lesson", LATCHED)
        self._published = LessonStatus()

    def advance(self) -> None:
        super().advance()
        if (status := self.loop.status) != self._published:
            self._published, fields = status, dict(vars(status))
            saved = dict(fields.pop("saved"))
            message = Lesson(
                stamp=self.get_clock().now().to_msg(),
                saved_labels=list(saved),
                saved_levels=list(saved.values()),
                **fields,
            )
            self._lessons.publish(message)

    def _check_console(self) -> None:
        """A console that has died cannot say that its pages are gone."""
        if not self.count_publishers(self.resolve_topic_name(_PAGES)):
            self.loop.note_open_pages(0)

    def _try(self) -> str:
        return self.loop.status.try_id

    def _label(self) -> str:
        return self.loop.board.status.coached_label

    def _take_feedback(self, feedback: Feedback) -> None:
        try:
            self.loop.give_feedback(feedback.value)
        except RefusalError as refusal:
            self.warn(f"feedback is ignored: {refusal}")
