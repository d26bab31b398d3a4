"""The page in Chromium, served by the real child process."""

import re
import signal
from dataclasses import replace

import numpy as np
import pytest
from playwright.sync_api import expect
from support.browser import LAPTOP, NARROW, SIDEWAYS, ConsolePage, chromium
from support.console import Backstage, eventually

from pref_learning.console.messages import (
    Health,
    Liking,
    Likings,
    Meter,
    Performed,
    Pose,
    RobotDescription,
    ShowClock,
    StopInForce,
)
from pref_learning.narration.narration import Caption, SpokenCue
from pref_learning.planning.requests import PlayedGesture
from pref_learning.show.lesson_status import LessonStatus
from pref_learning.show.run_offs.round import Round, RoundResult
from pref_learning.show.status import OperatorState, Status
from pref_learning.show.tally import Tally

SHOW = Status("performing", title="The fox", goal="perform", telling=1, passage=2, passages=9)
LIKINGS = Likings(
    (
        Liking("wave", "wave_left", -5.0, -10.0, 0.0, 0.25, 3),
        Liking("wave", "wave_right", 5.0, 0.0, 10.0, 0.75, 4, pinned=True),
    )
)
LEVER = """<robot name="lever"><link name="base"/><link name="arm"><visual>
<geometry><box size="1 0.2 0.2"/></geometry></visual></link>
<joint name="hinge" type="continuous"><parent link="base"/><child link="arm"/>
<axis xyz="0 0 1"/></joint></robot>"""
SIZES = {"laptop": LAPTOP, "narrow": NARROW, "sideways": SIDEWAYS}
ROUND = Round("r", "second", False, 2, 6, "wave", "waved", "wave_left", "wave_right")
CLIPPED_BUTTONS = """() => [...document.querySelectorAll(".q-btn__content")]
    .filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.innerText)"""
MARKUP = '<img src=x onerror="hit=1"></script>{{7*7}}${hit=1}`\\'


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def opened(browser):
    with Backstage() as backstage:
        yield backstage, ConsolePage(browser, backstage.address.url)


@pytest.fixture
def backstage(opened):
    opened[0].reset()
    opened[0].send(SHOW, LIKINGS, Health(), OperatorState(), Round(), LessonStatus(), StopInForce())
    return opened[0]


@pytest.fixture
def console(opened, backstage):
    console = opened[1]
    console.page.set_viewport_size(LAPTOP)
    console.expect(".title").to_have_text(SHOW.title)
    console.expect(".stop").to_be_visible()
    console.page.evaluate(
        "() => { getElement(document.querySelector('.answers').parentNode).last = null }"
    )
    yield console
    assert not console.errors


def test_each_control_asks_its_service(backstage, console):
    console.type("Score", "7,5")
    expected = {
        "Start": ("start", {"headcount": 0, "tag": ""}),
        "End telling": ("end_telling", {}),
        "Pause": ("pause", {}),
        "Stop now": ("stop", {}),
        "New audience": ("new_audience", {"headcount": 0, "tag": ""}),
        "Enter score": ("enter_score", {"value": 7.5}),
        "Discard last": ("discard_last_rating", {}),
        "Rehearse": ("set_goal", {"goal": "rehearse"}),
        "Perform": ("set_goal", {"goal": "perform"}),
        "Only favourites": ("play_favourites", {"data": True}),
        "Ban wave_left": ("ban", {"motion": "wave_left", "banned": True}),
        "Pin wave_left": ("pin", {"label": "wave", "motion": "wave_left"}),
        "Pin wave_right": ("pin", {"label": "wave", "motion": ""}),
    }
    for name, request in expected.items():
        console.press(name)
        assert backstage.next_request() == request
    console.expect(".answer").to_have_text("As you wish")


@pytest.mark.parametrize(
    ("name", "service"), [("Start", "start"), ("New audience", "new_audience")]
)
def test_an_audiences_fields_are_cleared_once_taken(backstage, console, name, service):
    console.type("Headcount", "25")
    console.type("Tag", "school")
    for is_taken in (False, True):
        backstage.reply = (is_taken, f"Answer to {service} {is_taken}")
        console.press(name)
        assert backstage.next_request() == (service, {"headcount": 25, "tag": "school"})
        console.expect(".answer").to_contain_text(backstage.reply[1])
    for label in ("Headcount", "Tag"):
        expect(console.page.get_by_label(label, exact=True)).to_have_value("")


def test_a_banner_covers_nothing(backstage, console):
    backstage.send(replace(SHOW, state="finished"))
    console.expect(".ended").to_be_visible()
    console.page.evaluate("() => scrollTo(0, 0)")
    banner, card = (console.page.locator(part).bounding_box() for part in (".ended", ".applause"))
    assert banner["y"] + banner["height"] <= card["y"]
    backstage.send(SHOW)
    console.expect(".ended").to_be_hidden()


def test_a_refusal_is_shown_and_switches_follow_the_show(backstage, console):
    backstage.reply = (False, "the show is still starting")
    console.press("Only favourites")
    console.expect(".answer").to_have_text("Not done: the show is still starting")
    expect(console.button("Only favourites")).to_have_attribute("aria-pressed", "false")
    backstage.send(replace(SHOW, favourites_only=True))
    expect(console.button("Only favourites")).to_have_attribute("aria-pressed", "true")


def test_a_bad_entry_goes_no_further(backstage, console):
    console.type("Score", "loud")
    console.press("Enter score")
    console.expect(".answer").to_contain_text("the score must be a number")
    assert backstage.requests.empty()


@pytest.mark.parametrize("viewport", SIZES.values(), ids=SIZES)
def test_a_lesson_shows_its_try_and_has_its_controls_in_view(backstage, console, viewport):
    expect(console.button("Good")).to_be_hidden()
    lesson = replace(SHOW, state="listening", goal="coach", coached_label="bow", coached_level=1.2)
    asking = LessonStatus("size", "t", 0.7, 600.0, has_guess=True, saved=(("wave", 0.85),))
    backstage.send(replace(lesson, confidence=0.64), asking)
    console.page.set_viewport_size(viewport)
    console.page.evaluate("() => scrollTo(0, 0)")
    console.expect(".guess").to_have_text("Best guess: 120% (64% sure)")
    console.expect(".level").to_have_text("trying size 70%")
    console.expect(".prompt").to_have_text(re.compile(r"\d{3} s left"))
    console.expect(".saved").to_have_text("Saved size: wave 85%")
    expect(console.button("Enter score")).to_be_hidden()
    for name, subject in (("Good", "t"), ("Bad", "t"), ("Move on", "bow")):
        expect(console.button(name)).to_be_in_viewport(ratio=1)
        console.press(name)
        request = backstage.requests.get(timeout=60)
        assert (request.service, request.subject) == (name.lower().replace(" ", "_"), subject)
    backstage.send(replace(asking, try_id="", has_guess=False))
    console.expect(".guess").to_have_text("Level in force: 120%")
    expect(console.button("Bad")).to_be_disabled()


def test_the_robot_follows_its_joint_states(backstage, console):
    backstage.send(RobotDescription(LEVER))
    for angle in (0.5, -1.0):
        backstage.steady = [ShowClock(1000.0), Pose({"hinge": angle})]
        x_axis = pytest.approx([np.cos(angle), np.sin(angle)], abs=1e-3)
        eventually(lambda x_axis=x_axis: [f[:2] for f in console.drawn_frames()] == [x_axis])
    backstage.send(RobotDescription("<html/>"))
    console.expect(".robot").to_contain_text("not a URDF")


def test_the_cue_is_lit_in_its_sentence(backstage, console):
    cues = (SpokenCue("wave", 6, 5, 0.0), SpokenCue("bow", 16, 5, 3600.0))
    backstage.send(Caption(0.0, 4000.0, "\N{FOX FACE} She waved and bowed.", cues))
    console.expect(".sentence").to_have_text("\N{FOX FACE} She waved and bowed.")
    console.expect(".cue.now").to_have_text("waved")
    console.expect(".cue.coming").to_have_text("bowed")


def test_a_long_sentence_keeps_its_lit_word_in_view(backstage, console):
    text = "On and on it went. " * 14 + "She waved."
    backstage.send(Caption(0.0, 60.0, text, (SpokenCue("wave", len(text) - 6, 5, 0.0),)))
    console.page.set_viewport_size(NARROW)
    console.page.evaluate("() => scrollTo(0, 0)")
    console.expect(".cue.now").to_have_text("waved")
    console.expect(".cue.now").to_be_in_viewport(ratio=1)


def test_a_dance_shows_its_mood_move_tempo_and_place(backstage, console):
    moves = [
        PlayedGesture("calm", name, at, at, 1, 1)
        for name, at in (("a", 0), ("sway", 8), ("b", 900))
    ]
    cues = (SpokenCue("calm", 0, 4, 0.0), SpokenCue("calm", 0, 4, 892.0))
    backstage.send(
        OperatorState(gestures=tuple(moves), length=1000.0, warnings=("there is no sound card",)),
        Caption(8.0, 0.1, "calm", cues, tempo=96.0, position=68.0),
    )
    console.expect(".sentence .now").to_have_text(["calm"])
    console.expect(".caption .aside").to_have_text("sway · 96 beats a minute · 1:08 of 16:40")
    console.expect(".warnings").to_have_text("There is no sound card")


def test_a_stop_a_pending_pause_and_the_audience_have_lasting_signs(backstage, console):
    backstage.send(
        replace(SHOW, audience="a"),
        OperatorState(pause="operator", pause_is_pending=True, headcount=12, tag="school"),
    )
    console.expect(".hold").to_contain_text("Pausing after this passage")
    console.expect(".crowd").to_have_text("Now: 12 people, tag school")
    backstage.send(replace(SHOW, state="listening"), OperatorState(pause="stop"))
    console.expect(".hold").to_contain_text("Stopped")
    console.expect(".state").to_have_text("Stopping")
    backstage.send(replace(SHOW, state="waiting"), OperatorState())
    console.expect(".progress").to_have_text("Between tellings")


def test_a_manual_score_is_asked_for_and_never_carried_over(backstage, console):
    listening = replace(SHOW, state="listening", performance_id="a")
    backstage.send(listening, OperatorState(score_timeout=600.0))
    console.expect(".gauges .note").to_have_text(re.compile(r"Enter a score: \d{3} s left"))
    console.type("Score", "7")
    backstage.send(replace(listening, performance_id="b"))
    console.expect("[name=score]").to_have_value("")
    console.type("Score", "8")
    console.button("Enter score").dblclick()
    assert backstage.requests.get(timeout=60).subject == "b"
    console.expect(".answer").to_have_text("As you wish")
    assert backstage.requests.empty()


def test_a_run_off_is_shown_with_its_controls(backstage, console):
    backstage.send(ROUND)
    console.expect(".round").to_have_text("Round 2 of 6, wave: showing the second")
    console.expect("[data-lit=yes] .rival-name").to_have_text("wave_right")
    console.type("Hands for first", "3")
    console.type("Hands for second", "11")
    console.press("Enter hands")
    assert backstage.next_request() == ("enter_votes", {"first": 3, "second": 11})
    for name in ("Skip round", "End game"):
        console.press(name)
        assert backstage.next_request() == (name.lower().replace(" ", "_"), {})
    result = RoundResult(
        "r", "a", "wave", "wave_left", "wave_right", (48.0, 61.0), (3, 11), "wave_right"
    )
    backstage.send(Round(), OperatorState(results=(result,)))
    console.expect(".rival .note").to_have_text(["applause 48 · votes 3", "applause 61 · votes 11"])
    console.press("Discard result")
    request = backstage.requests.get(timeout=60)
    assert (request.service, request.subject) == ("discard_last_run_off", "r")


def test_applause_ratings_and_preferences_are_drawn(backstage, console):
    backstage.steady.append(Meter(-35.0, 0.8))
    tally = Tally(2, 1, (20.0, 61.25), "b", 61.25, ("wave_left",))
    backstage.send(tally, replace(SHOW, scores=(0.4, 0.7)))
    console.expect("[aria-label=Applause]").to_have_attribute("aria-valuenow", "80")
    console.expect(".rating .figure").to_have_text("61.2")
    console.expect(".plot .note").to_have_text(["Ratings: 2", "Score per telling: 0.70"])
    console.expect(".plot svg").to_have_count(2)
    console.expect(".favourite .motion-name").to_have_text("wave_right")
    console.expect(".favourite .interval").to_have_attribute("style", "left: 50%; right: 0%;")
    backstage.send(replace(tally, count=1, means=(20.0,), last_is_discarded=True))
    console.expect(".rating .note").to_have_text("discarded")
    console.expect(".rated").to_have_text("Discarded: wave_left")
    console.expect(".plot .note").to_contain_text(["Ratings: 1"])
    backstage.send(Health({"audience_sensor": "the microphone has gone"}))
    console.expect(".gauges .note").to_have_text("The microphone has gone")


def test_text_stays_text(backstage, console):
    backstage.reply = (True, MARKUP)
    backstage.send(
        replace(SHOW, title=MARKUP, condition=MARKUP),
        Caption(0.0, 9.0, MARKUP, (SpokenCue(MARKUP, 0, 4, 0.0),)),
        Likings((Liking(MARKUP, MARKUP),)),
        Performed("a", "b", "completed", ((MARKUP, MARKUP),)),
        Tally(last_id="b", last_motions=(MARKUP,)),
    )
    for _ in ("as an update", "as part of the page"):
        console.press(f"Ban {MARKUP}")
        assert backstage.next_request() == ("ban", {"motion": MARKUP, "banned": True})
        parts = ("answer", "title", "progress", "sentence", "name", "motion-name")
        for part in (*parts, "played", "rated"):
            console.expect(f".{part}").to_contain_text(MARKUP)
        assert console.page.evaluate("() => [window.hit, document.images.length]") == [None, 0]
        console.page.reload()


def test_nothing_comes_from_elsewhere(backstage, console):
    here = f"127.0.0.1:{backstage.address.port}/"
    assert any(url.startswith("ws://") for url in console.requests)
    assert [url for url in console.requests if not url.split("://")[1].startswith(here)] == []


@pytest.mark.parametrize("viewport", SIZES.values(), ids=SIZES)
def test_stop_is_always_in_view(backstage, console, viewport):
    name = "a_very_long_name" * 9
    pairs = tuple(Liking(f"{name}{index // 3}", f"{name}{index}") for index in range(30))
    backstage.send(Likings(pairs), replace(SHOW, state="recovering", message=name, title=name))
    console.page.set_viewport_size(viewport)
    console.expect(".motion").to_have_count(30)
    for top in (0, 100_000):
        console.page.evaluate("(top) => scrollTo(0, top)", top)
        expect(console.button("Stop now")).to_be_in_viewport(ratio=1)
        stop = console.button("Stop now").bounding_box()
        assert stop["width"] >= 140
        assert stop["height"] >= 48
        console.page.mouse.click(stop["x"] + 20, stop["y"] + 20)
        assert backstage.next_request() == ("stop", {})
        console.expect(".answer").to_have_text("As you wish")
    assert console.page.evaluate(CLIPPED_BUTTONS) == []
    assert console.page.locator("[name=score]").bounding_box()["width"] >= 80
    assert console.page.evaluate("() => document.documentElement.scrollWidth") <= viewport["width"]
    goal, beside = (console.button(name).bounding_box() for name in ("Perform", "Only favourites"))
    assert goal["x"] + goal["width"] <= beside["x"] or goal["y"] + goal["height"] <= beside["y"]


def test_silence_is_announced(backstage, console):
    backstage.steady = [ShowClock(1000.0)]
    console.expect(".alarm").to_contain_text("The robot has gone silent")
    backstage.steady = []
    console.expect(".alarm").to_contain_text("The show has gone silent")
    backstage.reset()
    console.expect(".alarm").to_be_hidden()


def test_a_page_that_loses_its_server_says_so_and_comes_back(backstage, console):
    server = backstage.link.server
    server.send_signal(signal.SIGSTOP)
    try:
        console.expect(".lost").to_be_visible()
        console.expect(".start").to_have_js_property("inert", True)
        console.expect(".stop").to_have_js_property("inert", False)
    finally:
        server.kill()
    backstage.send(replace(SHOW, title="Again"))
    console.expect(".title").to_have_text("Again")
    console.press("Stop now")
    assert backstage.next_request() == ("stop", {})
