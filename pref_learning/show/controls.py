"""The operator's requests. Each returns what it did, or raises `RefusalError` to say why not."""

from pref_learning.common.rating import Rating, score_problem
from pref_learning.settings import DECLARATIONS
from pref_learning.show.context import ShowContext
from pref_learning.show.director import Director
from pref_learning.show.log_writer import event
from pref_learning.show.loop import RefusalError
from pref_learning.show.run_offs.round import Round, RoundResult, result_of, side_names

_MOST_HANDS = 100_000
"""The same as the largest headcount."""


class Controls:
    """The same controls serve the terminal, the console and the ROS services."""

    def __init__(self, director: Director) -> None:
        self._director = director
        self._log_writer, self._board = director.log_writer, director.board

    def enter_score(self, value: float, source: str = "operator") -> str:
        """Rate the performance that awaits its rating, in place of the sensor."""
        self._require_people()
        if problem := score_problem(value):
            raise RefusalError(problem)
        if not (self._director.is_set_up and self._director.storyteller.unrated):
            raise RefusalError("no performance is waiting for a rating")
        if self._director.storyteller.commit_rating(Rating(value, source=source)):
            return f"rated {value:g}"
        return "going on; a passage without gestures gets no rating"

    def discard_last_rating(self) -> str:
        tally = self._log_writer.tally_keeper.tally
        if not tally.last_id or tally.last_is_discarded:
            raise RefusalError("there is no new rating to discard")
        self._log_writer.add_event(event("discard", tally.last_id))
        for view in self._board.views:
            view.tally(self._log_writer.tally_keeper.tally)
        if self._director.is_set_up:
            self._context.learner.request_refit()
        return f"the last rating no longer counts; it was {tally.last_value:.3g}"

    def ban(self, motion: str, banned: bool = True) -> str:
        """Ban a motion, or allow it again. A ban also frees any label that was pinned to it."""
        repertoire, decisions = self._context.repertoire, self._log_writer.decisions
        if banned or motion not in decisions.banned:
            repertoire.library.motion_named(motion)  # Refuses a name that the library lacks.
        freed = [label for label, name in decisions.pinned.items() if banned and name == motion]
        before = repertoire.warnings
        self._log_writer.add_event(
            event("ban" if banned else "unban", motion), *(event("unpin", each) for each in freed)
        )
        self._context.learner.note_decision()
        self._board.set_warnings("bans", *repertoire.warnings, quietly=True)
        answers = (
            f"{motion} is {'banned' if banned else 'allowed'} from the next passage on",
            *(f"{label} was pinned to it, and is free again" for label in freed),
            *(each for each in repertoire.warnings if each not in before),
        )
        return "; ".join(answers)

    def pin(self, label: str, motion: str) -> str:
        """Always play this motion for the label. With no motion, let the learner choose again."""
        names = [each.name for each in self._context.repertoire.library.motions_for(label)]
        if not names:
            raise RefusalError(f"the library has no label {label!r}")
        if motion and motion not in names:
            raise RefusalError(f"{label} has no motion {motion!r}; it has {', '.join(names)}")
        if motion in self._log_writer.decisions.banned:
            raise RefusalError(f"{motion} is banned")
        self._log_writer.add_event(
            event("pin", label, motion=motion) if motion else event("unpin", label)
        )
        self._context.learner.note_decision()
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
        """Give up the round under way. It still counts towards the game's number of rounds."""
        progress = self._game_in_progress().progress
        if self._board.round.phase == "result":
            raise RefusalError("that round is over; discard its result, or skip the next")
        number = progress.state.round + 1
        self._director.game.abandon_round()
        progress.commit(progress.state.round_done(progress.programme))
        return f"round {number} is skipped"

    def end_game(self) -> str:
        progress = self._game_in_progress().progress
        ended = progress.state.game_ended(progress.programme)
        if not self._director.game.commit_answers(ended):
            self._director.game.abandon_round()
            progress.commit(ended)
        return "the game is ended; its results so far count"

    def enter_votes(self, first: int, second: int, round_id: str = "") -> str:
        """Take a show of hands for any round of the present game.

        With no `round_id`, it is for the last round whose second gesture has begun.
        """
        self._require_people()
        if not (0 <= first <= _MOST_HANDS and 0 <= second <= _MOST_HANDS and first + second):
            raise RefusalError(f"give two counts from 0 to {_MOST_HANDS}, not both 0")
        self._require_set_up()
        round_id, played = round_id or self._board.operator.hands_for, self._board.round
        if self._director.game.is_under_way(round_id):
            self._director.game.take_hands(first, second)
            return _hands_text(first, second, played)
        result = self._director.scoreboard.find(round_id)
        if not result:
            raise RefusalError("no run-off is waiting for votes")
        if result.verdict == "discarded":
            raise RefusalError(f"round {result.number} has been discarded")
        if not (result.by_hands and result.votes == (first, second)):
            self._director.scoreboard.correct(result, first, second)
            self._context.learner.request_refit()
        return f"in round {result.number}, {_hands_text(first, second, result)}"

    def discard_round(self, round_id: str) -> str:
        """Discard any result of the present game. The round under way is skipped instead."""
        if self._director.is_set_up and self._director.game.is_under_way(round_id):
            return self.skip_round()
        result = self._director.scoreboard.find(round_id)
        if not result:
            raise RefusalError("the present game has no such result")
        if result.verdict != "discarded":
            self._discard_run_off(round_id)
        return _discarded_text(result)

    def discard_last_run_off(self) -> str:
        last = self._log_writer.last_round
        if not last or last.id in self._log_writer.decisions.discarded:
            raise RefusalError("there is no new run-off to discard")
        self._discard_run_off(last.id)
        return _discarded_text(result_of(last, self._log_writer.decisions))

    def _discard_run_off(self, round_id: str) -> None:
        self._context.learner.request_refit()
        self._director.scoreboard.discard(round_id)

    def _require_people(self) -> None:
        if not self._director.settings.is_live:
            raise RefusalError(
                "this audience is simulated, and people's answers are never mixed with its own; "
                "start the show with --audience manual"
            )

    def _game_in_progress(self) -> ShowContext:
        if not self._director.state.is_in_game:
            raise RefusalError("no game is under way")
        return self._context

    @property
    def _context(self) -> ShowContext:
        self._require_set_up()
        return self._director.context

    def _require_set_up(self) -> None:
        if not self._director.is_set_up:
            raise RefusalError("the show is still starting")


def _hands_text(first: int, second: int, played: Round | RoundResult) -> str:
    names = side_names(played)
    return f"{first} for {names[0]}, {second} for {names[1]}"


def _discarded_text(result: RoundResult) -> str:
    run_off = f"the run-off of {result.first} and {result.second}"
    return ("the study's round" if result.is_study else run_off) + " no longer counts"
