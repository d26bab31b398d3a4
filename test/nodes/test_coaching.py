"""Coaching over ROS, and its effect on the next show."""

import signal

import numpy as np
from std_msgs.msg import UInt32
from std_srvs.srv import Trigger
from support.ros import run_command, run_json, wait_for

from pref_learning import msg, srv
from pref_learning.history.store import read_log
from pref_learning.ros.node import LATCHED

TURN = """
format: 1
unit: radians
motions:
  turn: {labels: [look], stroke: 0.4, keys: [{time: 0, HeadYaw: 0}, {time: 0.4, HeadYaw: 0.8}]}
"""


def test_the_next_show_plays_the_coached_size(theatre):
    library, story, store = (theatre.folder / name for name in ("own.yaml", "s.txt", "s.sqlite"))
    library.write_text(TURN)
    story.write_text("At long last he looked at all of the things there.")
    shared = ("--library", library, "--store", store, "--no-console")
    lesson = run_json("coach", story, "--coach", "simulated", "--fast", "--seed", 1, *shared)
    size = lesson["levels"]["look"]
    assert size != 1.0

    windows = theatre.spectator.watch_windows("sim/head_controller")
    assert (
        theatre.command("show", story, "--tellings", 1, "--voice", "none", *shared).wait(200) == 0
    )
    column = windows[0].joint_names.index("HeadYaw")
    widest = max(point.positions[column] for window in windows for point in window.points)
    np.testing.assert_allclose(widest, 0.8 * size, atol=0.02)
    assert read_log(store).performances[-1].pairs[0].size == size


def test_a_person_coaches_by_topic_and_resumes_after_an_interruption(theatre):
    spectator, store = theatre.spectator, theatre.folder / "lesson.sqlite"
    words = ("coach", "--labels", "yes", "--store", store, "--no-console")

    def verdicts():
        events = read_log(store).events
        return [event.details["feedback"] for event in events if event.kind == "feedback"]

    lesson = theatre.command(*words, "--feedback-timeout", 100)
    spectator.wait_for_state("listening")
    spectator.publish("feedback", msg.Feedback(value=msg.Feedback.BAD))
    wait_for(lambda: verdicts() == [-1])
    lesson.send_signal(signal.SIGINT)
    lesson.wait(30)

    lesson = theatre.command(*words, "--feedback-timeout", 0.2)
    wait_for(lambda: verdicts()[:2] == [-1, 0])
    wait_for(lambda: spectator.call(Trigger, "move_on").success)
    assert lesson.wait(60) == 0
    last = read_log(store).events[-1]
    assert last.kind == "coached" or last.details["skipped"]


def test_a_lesson_pauses_without_its_page_and_answers_its_last_request(theatre):
    spectator, store = theatre.spectator, theatre.folder / "lesson.sqlite"
    pages = spectator.node.create_publisher(UInt32, "console/pages", LATCHED)
    pages.publish(UInt32(data=1))
    words = ("coach", "--labels", "yes", "--store", store, "--no-console")
    lesson = theatre.command(*words, "--feedback-timeout", 100)
    spectator.wait_for_state("listening")
    pages.publish(UInt32(data=0))
    spectator.wait_for_state("paused")
    assert not read_log(store).events

    assert spectator.call(srv.Start, "start").success
    spectator.wait_for_state("listening")
    assert spectator.call(Trigger, "good").success
    wait_for(lambda: spectator.call(Trigger, "move_on").success)
    assert lesson.wait(60) == 0
    assert [event.kind for event in read_log(store).events] == ["feedback", "coached"]


def test_a_lesson_takes_its_answers_from_a_pipe(tmp_path):
    store = tmp_path / "lesson.sqlite"
    lesson = ("coach", "--labels", "yes", "--no-console", "--store", store)

    done = run_command(*lesson, input="g\nn\n")

    assert done.returncode == 0, done.stderr
    feedback = [each.details for each in read_log(store).events if each.kind == "feedback"]
    assert feedback[0]["feedback"] == 1
