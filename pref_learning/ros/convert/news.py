"""The show's messages as the plain records that the web servers take."""

import array
from dataclasses import fields
from typing import Any, TypeVar

from pref_learning import msg
from pref_learning.console import messages
from pref_learning.narration.captions import Caption, SpokenCue
from pref_learning.ros.convert.plan import gestures_from
from pref_learning.show.lesson_status import LessonStatus
from pref_learning.show.run_offs.round import RunOffResult
from pref_learning.show.status import OperatorState

Record = TypeVar("Record")


def record(kind: type[Record], message: Any, **converted: Any) -> Record:
    """A dataclass with the message's fields of the same names, and tuples for its arrays."""
    names = (each.name for each in fields(kind) if each.name not in converted)  # type: ignore[arg-type]
    return kind(**{name: _frozen(getattr(message, name)) for name in names}, **converted)


def caption_from(caption: msg.Caption) -> Caption:
    return record(Caption, caption, cues=tuple(record(SpokenCue, cue) for cue in caption.cues))


def likings_from(preferences: msg.Preferences) -> messages.Likings:
    pairs = tuple(record(messages.Liking, pair) for pair in preferences.pairs)
    return record(messages.Likings, preferences, pairs=pairs)


def performed_from(performance: msg.Performance) -> messages.Performed:
    gestures = tuple((gesture.label, gesture.motion) for gesture in performance.gestures)
    return record(messages.Performed, performance, gestures=gestures)


def rated_from(rating: msg.Rating) -> messages.Rated:
    return record(messages.Rated, rating, value=rating.value if rating.rated else None)


def lesson_from(lesson: msg.Lesson) -> LessonStatus:
    saved = tuple(zip(lesson.saved_labels, lesson.saved_levels, strict=True))
    return record(LessonStatus, lesson, saved=saved)


def operator_state_from(state: msg.OperatorState) -> OperatorState:
    last = next((record(RunOffResult, each) for each in state.last_run_off), None)
    gestures = gestures_from(state.gestures)
    return record(OperatorState, state, gestures=gestures, last_run_off=last)


def _frozen(value: Any) -> Any:
    return tuple(value) if isinstance(value, list | array.array) else value
