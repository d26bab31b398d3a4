"""Every control in every state, in seeded random walks over a real director and its store."""

import random
import uuid
from contextlib import suppress
from itertools import product

import pytest

from pref_learning.control.tracking_monitor import ExecutionResult
from pref_learning.show.loop import RefusalError
from pref_learning.show.state import PauseReason, Phase

FAULT = "an arm does not follow"
PHASES = (Phase.TELLING, Phase.RUN_OFFS, Phase.RESTING, Phase.WAITING)


class Operator:
    """Keeps an account of its own of what may move, and of the scores that were accepted.

    The stand-in executor refuses nothing, so the director alone has to keep the robot still.
    """

    def __init__(self, show):
        self.show, self.scores = show, []
        self.is_faulty = self.is_stopped = False
        self._latched = ("", "")
        show.ports.rests_take_time = True
        self.controls = {
            "start": self._start,
            "start with a headcount": lambda: self._start(5),
            "stop": self.stop,
            "pause": lambda: show.director.pause(),
            "end_telling": self._end_telling,
            "new_audience": lambda: show.director.announce_audience(9),
            "enter_score": self._score,
            "discard_last_rating": lambda: show.controls.discard_last_rating(),
            "ban": lambda: show.controls.ban("wave_both"),
            "pin": lambda: show.controls.pin("bird", "bird_peck"),
            "set_goal": lambda: show.controls.set_goal("rehearse"),
            "play_favourites": lambda: show.controls.play_favourites(True),
            "skip_round": lambda: show.controls.skip_round(),
            "end_game": lambda: show.controls.end_game(),
            "enter_votes": lambda: show.controls.enter_votes(3, 1),
            "discard_last_run_off": lambda: show.controls.discard_last_run_off(),
            "restart": self._restart,
        }

    def use(self, name):
        with suppress(RefusalError):
            self.controls[name]()

    def wait(self, turns):
        moves = self.show.ports.moves
        self.show.wait(turns)
        if self.is_faulty or self.is_stopped:
            assert self.show.ports.moves == moves, "the robot was moved while it was held"

    def stop(self):
        self.is_stopped, self._latched = True, (uuid.uuid4().hex, self._latched[1])
        self.show.director.note_stop(*self._latched)
        self._halt(ExecutionResult("stopped", "stopped by the operator"))

    def fault(self, *, latched):
        """An executor that has since restarted leaves only the result, and no latched fault."""
        self.is_faulty = True
        if latched:
            self._latched = (uuid.uuid4().hex, FAULT)
            self.show.director.note_stop(*self._latched)
        self._halt(ExecutionResult("failed", FAULT, needs_operator=True))
        self.wait(0 if latched else 1)

    def bring_to(self, phase):
        """Go on as a show does, until the robot is moving in this phase."""
        show = self.show
        for _ in range(500):
            state = show.director.state
            if state.phase is phase and show.ports.is_speaking and not show.ports.result:
                if not state.pause:
                    return
            elif state.phase is Phase.WAITING and phase is not Phase.WAITING:
                self.use("start")
            else:
                show.complete()
                self.use("enter_score")
                if show.now.state == "listening":
                    self.use("enter_votes")
            if show.director.state.pause:
                self.use("start")
            self.wait(1)
        raise AssertionError(f"the show never reached {phase}: {show.now}")

    def _halt(self, result):
        self.show.ports.result = self.show.ports.result or result

    def _start(self, headcount=None):
        self.show.director.start(headcount)
        self.is_faulty, self.is_stopped, self._latched = False, False, ("", "")

    def _end_telling(self):
        self.show.director.end_telling()
        if not self.is_faulty:
            self.is_stopped, self._latched = False, ("", "")

    def _score(self):
        self.show.controls.enter_score(float(len(self.scores)))
        self.scores.append(float(len(self.scores)))

    def _restart(self):
        self.show.restart()
        self.show.ports.rests_take_time = True
        self.show.director.note_stop(*self._latched)


@pytest.mark.parametrize(("phase", "reason"), list(product(PHASES, (None, *PauseReason))))
def test_no_control_but_start_moves_a_robot_that_is_held(open_show, phase, reason):
    show = open_show(run_offs=2, liveliness=0.7, learner="least-squares")
    operator, rng = Operator(show), random.Random(f"{phase}{reason}")
    names = list(operator.controls)
    for name in rng.sample(names, len(names)):
        operator.bring_to(phase)
        if reason is PauseReason.FAULT:
            operator.fault(latched=rng.random() < 0.5)
        elif reason:
            operator.use("stop" if reason is PauseReason.STOP else "pause")
        state = show.director.state
        assert (state.phase, state.pause and state.pause.reason) == (phase, reason)
        for control in (name, *rng.choices(names, k=3)):
            operator.wait(rng.choice((0, 1, 10)))
            operator.use(control)
        operator.wait(10)
        if operator.is_faulty:
            assert show.now.state == "paused"
            assert FAULT in show.now.message

    log = show.log
    stored = [each.rating.value for each in log.performances if each.rating]
    assert [value for value in stored if value is not None] == operator.scores
    assert [each.id for each in log.run_offs] == [each.id for each in show.results]


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("control", ["stop", "pause"])
def test_a_stop_or_a_pause_does_not_let_end_telling_move_a_blocked_arm(open_show, control, restart):
    operator = Operator(open_show())
    operator.bring_to(Phase.TELLING)
    operator.fault(latched=False)
    for name in (control, *["restart"] * restart, "end_telling"):
        operator.use(name)
        operator.wait(10)
    moves = operator.show.ports.moves
    operator.use("start")
    operator.wait(10)
    assert operator.show.ports.moves == moves + 1
