"""What a lesson is asking its coach, and what it has saved."""

from dataclasses import dataclass


@dataclass(frozen=True)
class LessonStatus:
    """As in Lesson.msg, which explains the fields. `saved` pairs each label with its level."""

    aspect: str = ""
    try_id: str = ""
    level: float = 0.0
    seconds_to_answer: float = 0.0
    answer_deadline: float = 0.0
    tries: int = 0
    most_tries: int = 0
    can_move_on: bool = False
    move_on_saves: float = 0.0
    awaits_coach: bool = False
    has_guess: bool = False
    saved: tuple[tuple[str, float], ...] = ()
