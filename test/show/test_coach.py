"""A real lesson, run turn by turn on ports that need no ROS."""

import time
import uuid
from contextlib import suppress

import pytest
from support.telling import shipped_library

from pref_learning.cli.main import main
from pref_learning.coaching import BAD, GOOD
from pref_learning.common import waiting
from pref_learning.common.waiting import until
from pref_learning.control.tracking_monitor import ExecutionResult
from pref_learning.planning.requests import PlanSummary
from pref_learning.settings import Settings
from pref_learning.show.coach import Coach
from pref_learning.show.loop import RefusalError
from pref_learning.show.status import StatusBoard

TURN = 0.05


class Ports:
    """A gesture lasts until `result` is set."""

    def __init__(self):
        self.sizes, self.motions, self.result = [], [], None

    async def library(self):
        return shipped_library()

    async def load_library(self, needed):
        return "humanoid"

    async def fit(self, cues, *_, **__):
        return cues

    async def plan(self, cues, *_, **__):
        self._size = cues[0].size
        self.motions += cues[0].motions
        return PlanSummary(uuid.uuid4().hex, 1.0, (), (), ())

    async def perform(self, *_, **__):
        self.sizes.append(self._size)
        self.result = None
        await until(lambda: self.result)
        return self.result


class Classroom:
    """Each turn of the lesson takes `TURN` on the clock that its deadlines read."""

    def __init__(self, settings):
        self.ports, self.now = Ports(), time.monotonic()
        self.coach = Coach(settings, self.ports, StatusBoard([]))
        self.running = self.coach.run()

    def monotonic(self):
        return self.now

    @property
    def status(self):
        return self.coach.board.status

    @property
    def events(self):
        return self.coach.log_writer.store.read().events

    @property
    def verdicts(self):
        tries = (e.details for e in self.events if e.kind == "feedback")
        return [(each["level"], each["feedback"]) for each in tries if not each.get("skipped")]

    def wait(self, seconds):
        for _ in range(round(seconds / TURN)):
            self.now += TURN
            if self.status.state != "finished":
                with suppress(StopIteration):
                    self.running.send(None)

    def watch(self):
        """Let the next gesture begin, and end."""
        self.wait(2)
        self.ports.result = ExecutionResult("completed")
        self.wait(TURN)

    def stop(self):
        self.coach.note_stop(uuid.uuid4().hex)
        self.ports.result = ExecutionResult("stopped", "stopped by the operator")
        self.wait(1)


@pytest.fixture
def lesson(tmp_path, monkeypatch):
    rooms = []

    def begin(labels=("wave", "bow"), console=False, **more):
        if rooms:
            rooms[-1].coach.close()
        store = str(tmp_path / "lesson.sqlite")
        rooms.append(
            Classroom(Settings(labels=labels, store=store, console=console, seed=1, **more))
        )
        monkeypatch.setattr(waiting, "time", rooms[-1])
        return rooms[-1]

    yield begin
    rooms[-1].coach.close()


def test_a_double_tap_is_one_answer(lesson):
    room = lesson()
    room.watch()
    room.coach.give_feedback(BAD)
    room.wait(0.25)
    with pytest.raises(RefusalError, match="has its answer"):
        room.coach.give_feedback(BAD)
    room.watch()
    assert room.verdicts == [(room.ports.sizes[0], BAD)]
    assert room.status.state == "listening"


@pytest.mark.parametrize("answer_first", [False, True])
def test_a_double_tap_moves_on_by_one_label(lesson, answer_first):
    room = lesson(("wave", "bow", "yes"))
    room.watch()
    if answer_first:
        room.coach.give_feedback(GOOD)
        room.wait(0.9)
    room.coach.move_on()
    room.wait(0.25)
    with pytest.raises(RefusalError):
        room.coach.move_on()
    room.watch()
    assert room.status.coached_label == "bow"


def test_an_answer_just_after_the_time_out_is_about_the_gesture_that_was_seen(lesson):
    room = lesson()
    room.watch()
    room.wait(Settings.feedback_timeout + 0.8)
    room.coach.give_feedback(GOOD)
    room.watch()
    assert room.verdicts == [(room.ports.sizes[0], GOOD)]
    room.wait(Settings.feedback_timeout + 2)
    assert room.verdicts[1:] == [(room.ports.sizes[1], 0)]


def test_an_answer_outlasts_a_stop_and_silence_does_not(lesson):
    room = lesson()
    room.wait(1)
    room.stop()
    assert room.verdicts == []
    room.coach.start()
    room.wait(1)
    room.coach.give_feedback(BAD)
    room.stop()
    assert room.verdicts == [(room.ports.sizes[1], BAD)]


def test_moving_on_outlasts_a_pause(lesson):
    room = lesson()
    room.wait(1)
    room.coach.move_on()
    room.coach.pause()
    room.watch()
    room.wait(2)
    assert (room.status.state, room.coach.lesson.label) == ("paused", "bow")


def test_the_saved_level_is_shown_at_the_end_and_when_the_lesson_is_run_again(lesson):
    room = lesson(("wave",))
    while room.status.state != "finished":
        room.watch()
        room.coach.give_feedback(GOOD if room.ports.sizes[-1] == 0.7 else BAD)
        room.wait(TURN)
    assert room.events[-1].details["level"] == room.status.coached_level == 0.7
    assert room.status.confidence == room.events[-1].details["confidence"]
    assert room.coach.status.saved == (("wave", 0.7),)
    room = lesson(("wave",))
    room.watch()
    assert (room.status.coached_level, room.coach.status.has_guess) == (0.7, False)
    assert room.coach.status.level == room.ports.sizes[0]


def test_with_a_console_silence_counts_only_once_the_coach_has_come(lesson):
    room = lesson(console=True)
    room.watch()
    room.wait(60)
    assert (room.verdicts, len(room.ports.sizes)) == ([], 1)
    room.coach.start()
    room.watch()
    room.wait(Settings.feedback_timeout + 2)
    first, again = room.ports.sizes[:2]
    assert room.verdicts == [(first, 0)] == [(again, 0)]


def test_a_second_move_on_is_refused_until_the_next_label_has_been_seen(lesson):
    room = lesson(("wave", "bow", "yes"))
    room.watch()
    room.coach.move_on()
    room.wait(1.3)
    assert room.coach.status.try_id
    with pytest.raises(RefusalError, match="already moved on to bow"):
        room.coach.move_on()
    room.watch()
    assert (room.status.coached_label, room.coach.status.can_move_on) == ("bow", True)
    room.coach.move_on()
    room.watch()
    assert room.status.coached_label == "yes"


@pytest.mark.parametrize("lost_after", [0.5, Settings.feedback_timeout + 1])
def test_the_silence_of_a_lost_page_is_no_answer(lesson, lost_after):
    room = lesson(console=True)
    room.coach.note_open_pages(1)
    room.watch()
    room.coach.give_feedback(GOOD)
    room.watch()
    room.wait(lost_after)
    room.coach.note_open_pages(0)
    room.wait(60)
    assert (room.status.state, len(room.verdicts), len(room.ports.sizes)) == ("paused", 1, 2)
    assert "page was lost" in room.status.message
    room.coach.note_open_pages(1)
    room.coach.start()
    room.watch()
    assert (room.status.state, room.coach.status.tries) == ("listening", 2)


def test_the_status_counts_the_tries_and_says_what_moving_on_saves(lesson):
    room = lesson(("wave",))
    room.watch()
    assert (room.coach.status.tries, room.coach.status.move_on_saves) == (1, 0.0)
    room.coach.give_feedback(GOOD)
    room.watch()
    assert (room.coach.status.tries, room.coach.status.move_on_saves) == (2, room.ports.sizes[0])
    room.coach.move_on()
    room.wait(TURN)
    assert room.coach.status.saved == (("wave", room.ports.sizes[0]),)
    assert room.status.state == "finished"
    room.running.send(None)  # It stays up, so that the page gets its reply.
    with pytest.raises(RefusalError, match="finished"):
        room.coach.move_on()


def test_a_lesson_for_one_group_shows_that_groups_favourite(lesson, tmp_path):
    votes = tmp_path / "votes.csv"
    rows = (f"{n},bow,bow_deep,bow_flourish,bow_flourish,young\n" for n in range(10))
    votes.write_text("rater,label,first,second,winner,tag\n" + "".join(rows))
    assert main(["import", str(votes), "--store", str(tmp_path / "lesson.sqlite")]) == 0
    for tags, shown in (((), "bow_deep"), (("young",), "bow_flourish")):
        room = lesson(("bow",), only_tags=tags)
        room.watch()
        assert room.ports.motions == [shown]
