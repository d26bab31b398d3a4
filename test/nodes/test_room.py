"""Shows that hear and speak through real PyAudio, in a private PulseAudio server."""

import signal
import time

import numpy as np
import pytest
from support.pulse import PulseServer
from support.ros import wait_for
from support.timed_room import RATE as ROOM_RATE
from support.timed_room import TimedRoom

from pref_learning import msg
from pref_learning.audience.simulated.applause import RATE, applause_sound, room_sound
from pref_learning.history.store import read_log
from pref_learning.ros.convert.records import to_seconds
from pref_learning.ros.node import LATCHED

# Each turn of the head is at its widest on its stroke.
TURNS = """
format: 1
unit: radians
motions:
  left:
    labels: [look]
    stroke: 0.3
    keys: [{time: 0, HeadYaw: 0}, {time: 0.3, HeadYaw: 0.5}, {time: 0.6, HeadYaw: 0}]
  right: {variant_of: left, mirror: true}
"""


@pytest.fixture
def room(monkeypatch):
    with PulseServer() as server:
        server.use(monkeypatch)
        yield server


def start_show(theatre, text, *words):
    (theatre.folder / "turns.yaml").write_text(TURNS)
    (theatre.folder / "story.txt").write_text(text)
    files = ("story.txt", "--library", "turns.yaml")
    return theatre.command("show", *files, "--no-console", "--seed", 1, *words)


def test_a_show_learns_from_a_microphone_and_outlives_its_server(theatre, room):
    spectator, rng = theatre.spectator, np.random.default_rng(0)
    ratings, store = spectator.heard["ratings"], theatre.folder / "show.sqlite"
    beliefs = spectator.watch(msg.Preferences, "preferences", LATCHED)
    meters = spectator.watch(msg.Meter, "audience_sensor/meter", LATCHED)
    room.play(room_sound(200, rng), RATE, wait=False)
    live = (
        "--audience",
        "microphone",
        "--run-offs",
        0,
        "--voice",
        "none",
        "--applause-wait",
        6,
        "--goal",
        "rehearse",
    )
    start_show(theatre, "Look!", *live, "--store", store, "--tellings", 100)

    def next_window():
        done = {rating.performance_id for rating in ratings} | {""}
        return wait_for(lambda: meters and meters[-1].performance_id not in done and meters[-1])

    def applaud():
        heard = next_window().performance_id
        (performance,) = wait_for(
            lambda: [p for p in spectator.heard["performances"] if p.id == heard]
        )
        liked = performance.gestures[0].motion == "left"
        room.play(applause_sound(0.7 if liked else 0.1, rng), RATE, wait=False)
        return wait_for(lambda: [r for r in ratings if r.performance_id == heard])[0]

    def has_rated_enough():
        rated = {rating.performance_id for rating in ratings if rating.rated}
        seen = {p.gestures[0].motion for p in spectator.heard["performances"] if p.id in rated}
        return len(rated) >= 4 and seen == {"left", "right"}

    wait_for(lambda: applaud() and has_rated_enough(), 200)
    wait_for(lambda: max(beliefs[-1].pairs, key=lambda pair: pair.mean).motion == "left", 10)

    cut = next_window().performance_id
    room.kill()
    wait_for(lambda: ratings[-2].performance_id == cut)
    lost = {rating.performance_id for rating in ratings[-2:]}
    room.start()
    room.play(room_sound(200, rng), RATE, wait=False)
    wait_for(lambda: applaud().value > 3, 120)

    for performance in read_log(store).performances:
        if performance.id in lost:
            assert performance.rating.value is None
            assert "microphone" in performance.rating.reason
    assert "no rating" in theatre.log()


def test_a_show_that_was_suspended_does_not_rate_the_quiet_room(theatre, room):
    spectator, rng = theatre.spectator, np.random.default_rng(0)
    room.play(room_sound(200, rng), RATE, wait=False)
    live = (
        "--audience",
        "microphone",
        "--run-offs",
        0,
        "--voice",
        "none",
        "--store",
        "show.sqlite",
    )
    show = start_show(theatre, "Look!", *live, "--tellings", 100)
    performances = spectator.heard["performances"]
    (told, *_) = wait_for(lambda: [each for each in performances if each.outcome == "completed"])
    show.send_signal(signal.SIGSTOP)
    room.play(applause_sound(0.7, rng), RATE, wait=False)
    time.sleep(15)
    show.send_signal(signal.SIGCONT)
    (rating,) = wait_for(
        lambda: [each for each in spectator.heard["ratings"] if each.performance_id == told.id]
    )
    assert not rating.rated or rating.value > 20


def test_strokes_land_on_the_words_that_are_heard(theatre, room):
    """Each cue's word follows a silence, so the captured sound itself shows when it began."""
    joints = theatre.spectator.watch_joints()
    text = " ".join(["{look} Looking at it now, {pause 0.8}"] * 10) + " done."
    with TimedRoom() as heard:
        show = start_show(theatre, text, "--voice", "espeak", "--tellings", 1)
        assert show.wait(200) == 0
    sounding = heard.start + np.flatnonzero(np.abs(heard.samples) > 0.01) / ROOM_RATE
    words = sounding[np.diff(sounding, prepend=-np.inf) > 0.7] + time.time() - time.monotonic()

    times = np.array([to_seconds(state.header.stamp) for state in joints])
    turn = np.abs([state.position[state.name.index("HeadYaw")] for state in joints])
    errors = []
    for word in words[:10]:
        near = np.abs(times - word) < 0.6
        errors.append(np.average(times[near], weights=np.maximum(turn[near] - 0.3, 0)) - word)
    print("stroke minus word, s:", np.round(errors, 3))
    assert len(errors) == 10
    assert np.mean(np.abs(errors) < 0.1) >= 0.9
