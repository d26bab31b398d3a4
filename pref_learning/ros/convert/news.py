"""The show's messages as the plain records that the web servers take."""

from pref_learning import msg
from pref_learning.console import messages
from pref_learning.narration.narration import Caption
from pref_learning.ros.convert.records import from_message
from pref_learning.show.lesson_status import LessonStatus
from pref_learning.show.status import OperatorState


def caption_from(caption: msg.Caption) -> Caption:
    return from_message(Caption, caption)


def likings_from(preferences: msg.Preferences) -> messages.Likings:
    return from_message(messages.Likings, preferences)


def performed_from(performance: msg.Performance) -> messages.Performed:
    gestures = tuple((gesture.label, gesture.motion) for gesture in performance.gestures)
    return from_message(messages.Performed, performance, gestures=gestures)


def rated_from(rating: msg.Rating) -> messages.Rated:
    return from_message(messages.Rated, rating, value=rating.value if rating.rated else None)


def lesson_from(lesson: msg.Lesson) -> LessonStatus:
    saved = tuple(zip(lesson.saved_labels, lesson.saved_levels, strict=True))
    return from_message(LessonStatus, lesson, saved=saved)


def operator_state_from(state: msg.OperatorState) -> OperatorState:
    return from_message(OperatorState, state)
