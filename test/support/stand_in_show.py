"""A real director, run turn by turn on ports that need no ROS."""

import io
import uuid
from contextlib import suppress
from itertools import count
from pathlib import Path

from rich.console import Console
from support.telling import shipped_library

from pref_learning.cli.terminal_view import TerminalView
from pref_learning.cli.typed_controls import TypedControls
from pref_learning.common.waiting import until
from pref_learning.control.tracking_monitor import ExecutionResult
from pref_learning.history.store import read_log
from pref_learning.labels.source import read_script
from pref_learning.learning.server import LearnerServer
from pref_learning.planning.requests import PlanSummary, PlayedGesture, Timing
from pref_learning.show.controls import Controls
from pref_learning.show.director import Director
from pref_learning.show.run_offs.round import Votes
from pref_learning.show.status import StatusBoard, View

_MOST_TURNS = 5000
_SCRIPTS = {}
"""Reading is most of the time that a restart takes."""


class TurnClock:
    """In place of `waiting.time`, so that deadlines pass in turns and no test sleeps."""

    def __init__(self):
        self.monotonic = count(step=0.05).__next__


class StandIn:
    """A passage lasts until `result` is set, and listening until `rating` is."""

    def __init__(self, settings):
        self.motions, self.settings = shipped_library(), settings
        self.result = self.rating = None
        self.is_speaking, self.rests, self.moves = False, 0, 0
        self.performed, self.windows, self.count = [], [], Votes()
        self.rests_take_time = self.is_listening = False
        self.seconds = self.cue_spacing = 0.0
        self._requests = LearnerServer()

    async def library(self):
        return self.motions

    async def script(self):
        key = (Path(self.settings.story).read_bytes(), self.settings)
        if key not in _SCRIPTS:
            _SCRIPTS[key] = read_script(self.settings, self.motions, live=True)
        return _SCRIPTS[key]

    async def load_library(self, report=None, needed=()):
        return "humanoid"

    async def narrate(self, passage, upcoming):
        return Timing(1.0, (0.0,) * len(passage.cues))

    async def fit(self, cues, timing):
        return cues

    async def plan(self, cues, timing, acknowledged_stop):
        times = count(step=self.cue_spacing)
        gestures = tuple(
            PlayedGesture(cue.label, cue.motions[0], at, at, 1, 1)
            for cue, at in zip(cues, times, strict=False)
        )
        return PlanSummary(str(uuid.uuid4()), 1.0, gestures, tuple(range(len(cues))), ())

    async def perform(self, planned, passage, lead_time, cut):
        self.moves += 1
        if passage is None:
            self.rests += 1
            if not self.rests_take_time:
                return ExecutionResult("completed")
        else:
            self.performed.append((passage.text, [each.motion for each in planned.gestures]))
        self.is_speaking, self.result = True, None
        await until(lambda: self.result or cut())
        self.is_speaking = False
        return self.result or ExecutionResult("stopped")

    async def listen(self, performance_id, window, overruled):
        self.rating = None
        self.windows.append(window)
        self.is_listening = True
        await until(lambda: self.rating or overruled())
        self.is_listening = False
        return self.rating

    def elapsed(self):
        return self.seconds

    def votes(self):
        return self.count

    async def choose_run_off(self, belief, request):
        return self._requests.choose_run_off(belief, request)

    async def restore(self, belief, setup):
        self._requests.restore(belief, setup)

    async def choose(self, belief, request):
        return self._requests.choose(belief, request)

    async def observe(self, belief, next_belief, observation, pairs):
        self._requests.observe(belief, next_belief, observation)

    async def summarise(self, belief, slots, playable):
        return self._requests.summarise(belief, slots, playable)


class Show(View):
    def __init__(self, settings):
        self.settings, self.tallies, self.rounds, self.results = settings, [], [], []
        self.states, self.pins = [], []
        self._output = io.StringIO()
        self.terminal = TerminalView(Console(file=self._output, width=200), has_typing=True)
        self._open()

    def _open(self):
        self.ports = StandIn(self.settings)
        self.director = Director(self.settings, self.ports, StatusBoard([self, self.terminal]))
        self.controls = Controls(self.director)
        self.type = TypedControls(self.director, self.controls, self.stop).obey
        self.running = self.director.run()

    def tally(self, tally):
        self.tallies.append(tally)

    def status(self, status):
        self.states.append(status.state)

    def belief(self, summary, decisions):
        self.summary = summary
        self.pins.append(dict(decisions.pinned))

    def round(self, played):
        self.rounds.append(played)

    def run_off(self, result):
        stored = self.log.paired_answers if result.is_study else self.log.run_offs
        assert result.id == stored[-1].id, "it was made known before it was stored"
        self.results.append(result)

    @property
    def now(self):
        return self.director.board.status

    @property
    def log(self):
        return read_log(self.settings.store)

    @property
    def crowds(self):
        return [(each.headcount, each.tag) for each in self.log.audiences]

    @property
    def printed(self):
        return self._output.getvalue()

    def run_until(self, condition):
        for _ in range(_MOST_TURNS):
            if condition():
                return
            self.wait(1)
        raise AssertionError(f"the show is stuck: {self.now}")

    def wait(self, turns):
        for _ in range(turns):
            self.director.poll()
            self.running.send(None)

    def finish(self):
        """Let every performance complete until the show is over."""
        with suppress(StopIteration):
            self.run_until(self.complete)
        self.interrupt()

    def complete(self):
        self.ports.result = ExecutionResult("completed")

    def interrupt(self):
        """As Ctrl-C does."""
        self.running.close()
        self.director.close()
        self.terminal.sum_up()

    def reach(self, state):
        self.run_until(lambda: self.now.state == state)

    def speak(self):
        self.run_until(lambda: self.ports.is_speaking)

    def listen(self):
        self.speak()
        self.ports.result = ExecutionResult("completed")
        self.reach("listening")

    def rate(self, *scores):
        for score in scores:
            self.listen()
            self.controls.enter_score(score)

    def stop(self):
        self.director.note_stop(uuid.uuid4().hex)
        self.ports.result = ExecutionResult("stopped", "stopped by the operator")
        self.reach("paused")

    def restart(self):
        """As after kill -9: nothing more is written."""
        self.director.log_writer.add_record = lambda *_: None
        self.director.board.views = ()
        self.close()
        self._open()

    def close(self):
        self.running.close()
        self.director.log_writer.close()
