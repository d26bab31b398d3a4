"""The operator's requests. Each returns what it did, or raises `RefusalError` to say why not."""

from pref_learning.audience.scores import score_problem
from pref_learning.common.rating import Rating
from pref_learning.settings import DECLARATIONS
from pref_learning.show.director import Director
from pref_learning.show.log_writer import event
from pref_learning.show.loop import RefusalError
from pref_learning.show.production import Production
from pref_learning.show.state import Phase

_MOST_HANDS = 100_000


class Controls:
    def __init__(self, director: Director) -> None:
        self._director = director
        self._log_writer, self._board = director.log_writer, director.board

    def enter_score(self, value: float, source: str = "operator") -> str:
        if problem := score_problem(value):
            raise RefusalError(problem)
        if not (self._director.is_set_up and self._director.storyteller.unrated):
            raise RefusalError("no performance is waiting for a rating")
        if self._director.storyteller.commit_rating(Rating(value, source=source)):
            return f"rated {value:g}"
        return "going on; a passage without gestures gets no rating"

    def discard_last_rating(self) -> str:
        tally = self._log_writer.tallier.tally
        if not tally.last_id or tally.last_is_discarded:
            raise RefusalError("there is no new rating to discard")
        self._log_writer.add_event(event("discard", tally.last_id))
        for view in self._board.views:
            view.tally(self._log_writer.tallier.tally)
        if self._director.is_set_up:
            self._production.learner.forget()
        return f"the last rating no longer counts; it was {tally.last_value:.3g}"

    def ban(self, motion: str, banned: bool = True) -> str:
        """A ban also frees any label that was pinned to the motion."""
        repertoire, decisions = self._production.repertoire, self._log_writer.decisions
        if banned or motion not in decisions.banned:
            repertoire.library.motion_named(motion)
        freed = [label for label, name in decisions.pinned.items() if banned and name == motion]
        before = repertoire.warnings
        self._log_writer.add_event(
            event("ban" if banned else "unban", motion), *(event("unpin", each) for each in freed)
        )
        self._production.learner.note_decision()
        self._board.warn_of("bans", *repertoire.warnings, quietly=True)
        answers = (
            f"{motion} is {'banned' if banned else 'allowed'} from the next passage on",
            *(f"{label} was pinned to it, and is free again" for label in freed),
            *(each for each in repertoire.warnings if each not in before),
        )
        return "; ".join(answers)

    def pin(self, label: str, motion: str) -> str:
        names = [each.name for each in self._production.repertoire.library.motions_for(label)]
        if not names:
            raise RefusalError(f"the library has no label {label!r}")
        if motion and motion not in names:
            raise RefusalError(f"{label} has no motion {motion!r}; it has {', '.join(names)}")
        if motion in self._log_writer.decisions.banned:
            raise RefusalError(f"{motion} is banned")
        self._log_writer.add_event(
            event("pin", label, motion=motion) if motion else event("unpin", label)
        )
        self._production.learner.note_decision()
        return f"{label} is pinned to {motion}" if motion else f"{label} is free again"

    def set_goal(self, goal: str) -> str:
        goal = DECLARATIONS["goal"].convert(goal)
        self._log_writer.add_event(event("goal", self._director.run_id, goal=goal))
        self._board.update(goal=goal)
        return f"the goal is to {goal}"

    def play_favourites(self, only: bool) -> str:
        self._log_writer.add_event(event("favourites", self._director.run_id, only=only))
        self._board.update(favourites_only=only)
        return "playing only the favourites" if only else "exploring again"

    def skip_round(self) -> str:
        """It is one of the game's rounds, and nothing of it is stored."""
        progress = self._game_in_progress().progress
        if self._board.round.phase == "result":
            raise RefusalError("that round is over; discard its result, or skip the next")
        number = progress.state.round + 1
        progress.move_to(progress.state.round_done(progress.programme))
        return f"round {number} is skipped"

    def end_game(self) -> str:
        progress = self._game_in_progress().progress
        progress.move_to(progress.state.game_ended(progress.programme))
        return "the game is ended; its results so far count"

    def enter_votes(self, first: int, second: int) -> str:
        """A show of hands, for the last round whose second gesture this audience has seen begin."""
        if not (0 <= first <= _MOST_HANDS and 0 <= second <= _MOST_HANDS and first + second):
            raise RefusalError(f"give two counts from 0 to {_MOST_HANDS}, not both 0")
        production, played, last = (
            self._production,
            self._board.round,
            self._log_writer.last_run_off,
        )
        audience = production.progress.audience
        if self._director.game.take_hands(first, second):
            return f"{first} for {played.first}, {second} for {played.second}"
        if not (last and audience and last.id == self._director.game.last_stored):
            raise RefusalError("no run-off is waiting for votes")
        self._log_writer.add_event(event("hands", last.id, first=first, second=second))
        self._note_changed_run_off()
        return (
            f"in the last round, {first} for {last.first.motion}, {second} for {last.second.motion}"
        )

    def discard_last_run_off(self) -> str:
        last = self._log_writer.last_run_off
        if not last or last.id in self._log_writer.decisions.discarded:
            raise RefusalError("there is no new run-off to discard")
        self._require_set_up()
        self._log_writer.add_event(event("discard", last.id))
        self._note_changed_run_off()
        return f"the run-off of {last.first.motion} and {last.second.motion} no longer counts"

    def _note_changed_run_off(self) -> None:
        self._production.learner.forget()
        self._director.game.show_last_result()

    def _game_in_progress(self) -> Production:
        if self._director.state.phase is not Phase.RUN_OFFS:
            raise RefusalError("no game is under way")
        return self._production

    @property
    def _production(self) -> Production:
        self._require_set_up()
        return self._director.production

    def _require_set_up(self) -> None:
        if not self._director.is_set_up:
            raise RefusalError("the show is still starting")
