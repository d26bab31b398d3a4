"""A lesson's card: the try, the coach's answers, the best guess and the saved levels."""

import math

from pref_learning.console.page.parts import Gauge, box, button, card, mark, text
from pref_learning.console.state import ShowState
from pref_learning.show.lesson_status import LessonStatus

_TO_SEE = 0.8
"""Seconds into a try before it can be judged. A quicker press was meant for the last one."""


class LessonCard:
    def __init__(self) -> None:
        with card("Lesson", "lesson for-lesson"):
            with box("trying"):
                self._label, self._level = text("figure"), text("level")
            self._time, self._prompt = Gauge("Time left"), text("prompt")
            with box("line verdicts"):
                self._verdicts = (
                    button("Good", "thumb_up", "good", "good"),
                    button("Bad", "thumb_down", "bad", "bad"),
                )
                button("Move on", "skip_next", "move_on")
            self._guess, self._saved = text("guess"), text("saved")
            text("note", "100% is the motion as it was written. Saying nothing is an answer too.")

    def refresh(self, state: ShowState) -> None:
        status, lesson, age = state.status, state.lesson, state.age(LessonStatus)
        self._label.text = "Finished" if status.state == "finished" else status.coached_label
        self._level.text = f"trying {lesson.aspect} {lesson.level:.0%}" if lesson.try_id else ""
        is_seen = status.state == "listening" or age > _TO_SEE
        for verdict in self._verdicts:
            mark(verdict, "disable", not (lesson.try_id and is_seen))
        left = max(lesson.seconds_to_answer - age, 0.0)
        self._time.show(left / lesson.seconds_to_answer if left else 0.0)
        self._prompt.text = _prompt(state, left)
        self._guess.text = "" if state.is_over else _guess(state)
        saved = ", ".join(f"{label} {level:.0%}" for label, level in lesson.saved)
        self._saved.text = f"Saved {lesson.aspect}: {saved}" if saved else "Nothing is saved yet"


def _prompt(state: ShowState, left: float) -> str:
    if not state.lesson.try_id:
        return ""
    if state.status.state != "listening":
        return "Watch the robot"
    if state.lesson.awaits_coach:
        return "Waiting for you. Answer, or press Start to see it again."
    return f"Good or bad? {math.ceil(left)} s left"


def _guess(state: ShowState) -> str:
    status = state.status
    if state.lesson.has_guess:
        return f"Best guess: {status.coached_level:.0%} ({status.confidence:.0%} sure)"
    return f"Level in force: {status.coached_level:.0%}" if status.coached_label else ""
