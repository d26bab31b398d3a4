"""The operator's requests. Each returns what it did, or raises `RefusalError` to say why not."""

from pref_learning.audience.scores import score_problem
from pref_learning.common.rating import Rating
from pref_learning.motion.library import Library
from pref_learning.settings import DECLARATIONS
from pref_learning.show.director import Director
from pref_learning.show.log_writer import event
from pref_learning.show.loop import RefusalError


class Controls:
    def __init__(self, director: Director) -> None:
        self._director = director
        self._log_writer = director.log_writer

    def enter_score(self, value: float, source: str = "operator") -> str:
        if problem := score_problem(value):
            raise RefusalError(problem)
        self._director.conclude(Rating(value, source=source))
        return f"rated {value:g}"

    def discard_last_rating(self) -> str:
        tally = self._log_writer.tallier.tally
        if not tally.last_id or tally.last_is_discarded:
            raise RefusalError("there is no new rating to discard")
        self._log_writer.add_event(event("discard", tally.last_id))
        self._director.show_tally()
        if self._director.is_set_up:
            self._director.learner.forget()
        return f"the last rating no longer counts; it was {tally.last_value:.3g}"

    def ban(self, motion: str, banned: bool = True) -> str:
        if banned or motion not in self._log_writer.decisions.banned:
            self._library.motion_named(motion)
        self._log_writer.add_event(event("ban" if banned else "unban", motion))
        self._director.summary_is_due = True
        return f"{motion} is {'banned' if banned else 'allowed'} from the next passage on"

    def pin(self, label: str, motion: str) -> str:
        names = [each.name for each in self._library.motions_for(label)]
        if not names:
            raise RefusalError(f"the library has no label {label!r}")
        if motion and motion not in names:
            raise RefusalError(f"{label} has no motion {motion!r}; it has {', '.join(names)}")
        if motion in self._log_writer.decisions.banned:
            raise RefusalError(f"{motion} is banned")
        self._log_writer.add_event(
            event("pin", label, motion=motion) if motion else event("unpin", label)
        )
        self._director.summary_is_due = True
        return f"{label} is pinned to {motion}" if motion else f"{label} is free again"

    def set_goal(self, goal: str) -> str:
        goal = DECLARATIONS["goal"].convert(goal)
        self._log_writer.add_event(event("goal", self._director.run_id, goal=goal))
        self._director.board.update(goal=goal)
        return f"the goal is to {goal}"

    def play_favourites(self, only: bool) -> str:
        self._log_writer.add_event(event("favourites", self._director.run_id, only=only))
        self._director.board.update(favourites_only=only)
        return "playing only the favourites" if only else "exploring again"

    @property
    def _library(self) -> Library:
        if not self._director.is_set_up:
            raise RefusalError("the show is still starting")
        return self._director.repertoire.library
