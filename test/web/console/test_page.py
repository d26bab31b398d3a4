"""The page in Chromium, served by the real child process."""

import os
import re
import signal
import time
from dataclasses import replace

import numpy as np
import pytest
from playwright.sync_api import expect
from support.browser import LAPTOP, NARROW, SIDEWAYS, ConsolePage, chromium
from support.pages import ROUND, StandInConsoleNode, result_of
from support.proxy import Proxy
from support.web import eventually

from pref_learning.narration.narration import Caption, SpokenCue
from pref_learning.planning.requests import PlayedGesture
from pref_learning.show.run_offs.round import Round
from pref_learning.show.status import (
    Favourites,
    LessonStatus,
    OperatorState,
    ShownFavourite,
    Status,
    Tally,
)
from pref_learning.web.console.view import NodeProblems, PreferenceRow, PreferenceTable, StopInForce
from pref_learning.web.snapshot import MeasuredPose, RobotDescription, SoundMeter

pytestmark = pytest.mark.slow

SHOW = Status("performing", title="The fox", goal="perform", telling=1, passage=2, passages=9)
PREFERENCES = PreferenceTable(
    (
        PreferenceRow("wave", "wave_left", -5.0, -10.0, 0.0, 0.25, 3),
        PreferenceRow("wave", "wave_right", 5.0, 0.0, 10.0, 0.75, 4, pinned=True),
    )
)
LEVER = """<robot name="lever"><link name="base"/><link name="arm"><visual>
<geometry><box size="1 0.2 0.2"/></geometry></visual></link>
<joint name="hinge" type="continuous"><parent link="base"/><child link="arm"/>
<axis xyz="0 0 1"/></joint></robot>"""
SIZES = {"laptop": LAPTOP, "narrow": NARROW, "sideways": SIDEWAYS}
TELLING = OperatorState(phase="telling")
LESSON = replace(SHOW, state="listening", goal="coach", coached_label="bow", coached_level=1.2)
CLIPPED_BUTTONS = """() => [...document.querySelectorAll("button")]
    .filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.innerText)"""
PLACES = """() => [...document.querySelectorAll("button, input, select")].map((each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    return [x, y, width, height];
})"""
MARKUP = '<img src=x onerror="hit=1"></script>{{7*7}}${hit=1}`\\'


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def running():
    with StandInConsoleNode() as node:
        yield node


@pytest.fixture
def node(running):
    running.reset()
    running.send(SHOW, PREFERENCES, TELLING, Caption(0.0, 0.0, ""))
    running.send(NodeProblems(), Round(), LessonStatus(), StopInForce(), Tally(), Favourites())
    return running


@pytest.fixture
def console(browser, node):
    console = ConsolePage(browser, node.address.url)
    console.expect(".title").to_have_text(SHOW.title)
    console.expect(".motion").to_have_count(2)
    yield console
    console.page.close()
    assert not console.errors


def test_each_control_asks_its_service(node, console):
    console.type("Score", "7,5")
    expected = {
        "Start": ("start", {"headcount": 0, "tag": ""}),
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
        assert node.next_request() == request
    console.expect(".answer").to_have_text("As you wish")


@pytest.mark.parametrize(
    ("name", "service"), [("Start", "start"), ("New audience", "new_audience")]
)
def test_an_audiences_fields_are_cleared_once_taken(node, console, name, service):
    console.type("Headcount", "25")
    console.type("Tag", "school")
    for is_taken in (False, True):
        node.reply = (is_taken, f"Answer to {service} {is_taken}")
        console.press(name)
        assert node.next_request() == (service, {"headcount": 25, "tag": "school"})
        console.expect(".answer").to_contain_text(node.reply[1])
        console.page.wait_for_timeout(800)  # Or the next press would be part of a double tap.
    for label in ("Headcount", "Tag"):
        expect(console.page.get_by_label(label, exact=True)).to_have_value("")


def test_enter_in_the_headcount_announces_an_audience(node, console):
    console.type("Headcount", "9")
    console.page.keyboard.press("Enter")
    assert node.next_request() == ("new_audience", {"headcount": 9, "tag": ""})


def test_ending_a_telling_takes_a_second_button(node, console):
    expect(console.button("Yes, end it")).to_be_disabled()
    console.button("End telling").dblclick()
    console.press("Pause")
    assert node.next_request() == ("pause", {})
    console.press("End telling")
    console.press("Yes, end it")
    assert node.next_request() == ("end_telling", {})


@pytest.mark.parametrize("name", ["Ban wave_left", "Pin wave_left", "Only favourites"])
def test_a_double_tap_acts_once_although_the_switch_has_already_turned(node, console, name):
    tap_twice = """async (button) => {
        const began = performance.now();
        button.click();
        while (button.ariaPressed !== "true") await new Promise((go) => setTimeout(go, 5));
        if (performance.now() < began + 700) button.click();  // Later, it would be no double tap.
    }"""
    turned = replace(PREFERENCES.pairs[0], banned="Ban" in name, pinned="Pin" in name)
    node.on_request = [PreferenceTable((turned,)), replace(SHOW, favourites_only=True)]
    console.button(name).evaluate(tap_twice)
    node.next_request()
    console.press("Pause")
    assert node.next_request() == ("pause", {})


@pytest.mark.parametrize("viewport", SIZES.values(), ids=SIZES)
def test_no_control_moves_whatever_the_show_says(node, console, viewport):
    console.page.set_viewport_size(viewport)
    places, long = console.page.evaluate(PLACES), "a long name " * 20
    played = replace(ROUND, label=long, first=long)
    busy = replace(
        TELLING,
        pause="stop",
        warnings=(long, "and more"),
        tag=long,
        last_passage=long,
        scores_are_manual=True,
        score_for="a",
        score_scale=long,
        results=(result_of(played, "first", votes=(3, 1), applause=(5.0, 4.0)),),
    )
    tally = Tally(2, 1, (20.0, 12345.0), "b", 12345.0, (long,))
    status = replace(SHOW, state="recovering", message=long, title=long, scores=(0.5,))
    node.send(status, busy, played, tally, replace(PREFERENCES, ratings_needed=50))
    console.expect(".outlook").to_contain_text("50 more")
    console.expect(".banner").to_contain_text("A long name")
    assert console.page.evaluate(PLACES) == places
    banner, stage = (console.page.locator(part).bounding_box() for part in (".banner", ".stage"))
    assert banner["y"] + banner["height"] <= stage["y"]


def test_what_was_typed_and_a_stop_outlast_a_lost_link(browser, node):
    with Proxy(node.address.url) as proxy:
        console = ConsolePage(browser, proxy.url)
        console.type("Headcount", "25")
        console.type("Tag", "school")
        proxy.stall()
        console.expect(".banner").to_contain_text("This page has lost the show")
        console.press("Start")
        console.expect(".answer").to_have_text("Not done: this page has lost the show")
        console.press("Stop now")
        proxy.cut()
        console.expect(".banner").to_contain_text("Stop has not reached the robot")
        proxy.restore()
        assert node.next_request() == ("stop", {})
        console.expect(".banner").to_be_empty()
        console.press("Start")
        assert node.next_request() == ("start", {"headcount": 25, "tag": "school"})
        assert console.requests.count(proxy.url) == 1
        console.page.close()


def test_the_node_is_told_when_the_last_page_has_gone(node, console):
    eventually(lambda: node.pages)
    console.page.goto("about:blank")
    eventually(lambda: node.pages == 0)


def test_the_printed_address_opens_the_page_and_hides_its_token(browser):
    with StandInConsoleNode(token="open-sesame") as node:
        console = ConsolePage(browser, node.address.url)
        assert "token" not in console.page.url
        console.press("Stop now")
        assert node.next_request() == ("stop", {})
        console.page.close()


def test_a_refusal_is_shown_and_switches_follow_the_show(node, console):
    node.reply = (False, "the show is still starting")
    console.press("Only favourites")
    console.expect(".answer").to_have_text("Not done: the show is still starting")
    expect(console.button("Only favourites")).to_have_attribute("aria-pressed", "false")
    node.send(replace(SHOW, favourites_only=True))
    expect(console.button("Only favourites")).to_have_attribute("aria-pressed", "true")


def test_a_bad_entry_goes_no_further(node, console):
    console.type("Score", "loud")
    console.press("Enter score")
    console.expect(".answer").to_contain_text("the score must be a number")
    assert node.requests.empty()


@pytest.mark.parametrize("viewport", SIZES.values(), ids=SIZES)
def test_a_lesson_shows_its_try_and_has_its_controls_in_view(node, console, viewport):
    expect(console.button("Good")).to_be_hidden()
    console.page.set_viewport_size(viewport)
    first = LessonStatus(
        "size", "t", 0.7, tries=1, most_tries=15, awaits_coach=True, can_move_on=True
    )
    node.send(LESSON, first)
    console.expect(".prompt").to_contain_text("Waiting for you")
    console.expect("#saves").to_have_text("Changes nothing")
    places = console.page.evaluate(PLACES)
    asking = replace(
        first,
        awaits_coach=False,
        answer_deadline=time.time() + 600,
        has_guess=True,
        move_on_saves=1.2,
        saved=(("wave", 0.85),),
    )
    node.send(replace(LESSON, confidence=0.64), asking)
    console.expect(".guess").to_have_text("Best guess: 120% (64% sure)")
    console.expect(".level").to_have_text("trying size 70%")
    console.expect(".tries").to_have_text("Try 1 of at most 15")
    console.expect(".prompt").to_have_text(re.compile(r"\d{3} s left"))
    console.expect(".saved").to_have_text("Saved size: wave 85%")
    console.expect("#saves").to_have_text("Saves 120%")
    assert console.page.evaluate(PLACES) == places
    expect(console.button("Enter score")).to_be_hidden()
    console.expect(".robot").to_be_in_viewport(ratio=1)
    for name, subject in (("Good", "t"), ("Bad", "t"), ("Move on", "bow")):
        expect(console.button(name)).to_be_in_viewport(ratio=1)
        console.press(name)
        assert (node.next_request()[0], node.last.subject) == (
            name.lower().replace(" ", "_"),
            subject,
        )
    assert console.page.evaluate("() => scrollY") == 0


def test_the_keyboards_focus_stays_from_one_try_to_the_next(node, console):
    node.send(LESSON, LessonStatus("size", "one"))
    expect(console.button("Good")).to_be_enabled()
    console.button("Good").focus()
    node.send(LessonStatus("size"))
    expect(console.button("Good")).to_be_disabled()
    node.send(LessonStatus("size", "two"))
    expect(console.button("Good")).to_be_enabled()
    console.page.keyboard.press("Enter")
    assert (node.next_request()[0], node.last.subject) == ("good", "two")


def test_the_robot_follows_its_joint_states(node, console):
    node.send(RobotDescription(LEVER))
    for angle in (0.5, -1.0):
        node.steady = [MeasuredPose({"hinge": angle, "broken": np.nan})]
        x_axis = pytest.approx([np.cos(angle), np.sin(angle)], abs=1e-3)
        eventually(lambda x_axis=x_axis: console.drawn_frames().get("arm", [])[:2] == x_axis)
    node.send(RobotDescription("<html/>"))
    console.expect(".robot").to_contain_text("not a URDF")


def test_the_cue_is_lit_in_its_sentence(node, console):
    cues = (SpokenCue("wave", 6, 5, 0.0), SpokenCue("bow", 16, 5, 3600.0))
    node.send(
        Caption(0, 900, "\N{FOX FACE} She waved and bowed.", cues, (2, 6, 12, 16), (0, 0, 800, 800))
    )
    console.expect(".sentence").to_have_text("\N{FOX FACE} She waved and bowed.")
    console.expect(".cue.acted").to_have_text("waved")
    console.expect(".cue:not(.said)").to_have_text("bowed.")


def test_a_long_sentence_scrolls_with_its_words_although_none_has_a_gesture(node, console):
    console.page.set_viewport_size(NARROW)
    node.send(Caption(0.0, 1.0, "On and on it went. " * 14 + "The end."))
    console.expect(".now").to_have_text("end.")
    console.expect(".now").to_be_in_viewport(ratio=1)


def test_a_dance_shows_its_mood_move_tempo_and_place(node, console):
    playing = PlayedGesture("calm", "sway", 8, 8, 1, 1)
    node.send(
        replace(TELLING, playing=playing, length=1000.0, warnings=("there is no sound card",)),
        Caption(8.0, 0.1, "fierce", tempo=96.0, position=68.0),
    )
    console.expect(".sentence").to_have_text("calm")
    console.expect(".aside").to_have_text("sway · 96 beats a minute · 1:08 of 16:40")
    console.expect(".warnings").to_have_text("There is no sound card")


def test_a_stop_a_pending_pause_and_the_audience_have_lasting_signs(node, console):
    node.send(
        replace(SHOW, audience="a"),
        replace(TELLING, pause="operator", pause_is_pending=True, headcount=12, tag="school"),
    )
    console.expect(".banner").to_contain_text("Pausing after this passage")
    console.expect(".crowd").to_have_text("Now: 12 people, tag school")
    node.send(replace(SHOW, state="listening"), OperatorState(pause="stop"))
    console.expect(".banner").to_contain_text("Stopped")
    console.expect(".state").to_have_text("Stopping")


def test_a_score_is_asked_for_in_view_and_stays_with_its_passage(node, console):
    console.page.set_viewport_size(NARROW)
    due = replace(TELLING, scores_are_manual=True, score_for="a", score_scale="from 0 to 10")
    node.send(replace(SHOW, state="listening"), replace(due, score_deadline=time.time() + 600))
    console.expect(".gauges .note").to_have_text(re.compile(r"Enter a score: \d{3} s left"))
    console.expect(".score-hint").to_have_text("Score from 0 to 10")
    field = console.page.locator("[name=score]").bounding_box()
    assert field["y"] + field["height"] <= console.page.locator(".transport").bounding_box()["y"]

    console.type("Score", "7")
    node.reply = (False, "too late")
    node.send(replace(due, score_for="b"))
    console.expect(".score-hint").to_contain_text("typed for an earlier passage")
    console.page.keyboard.press("Enter")
    assert (node.next_request(), node.last.subject) == (("enter_score", {"value": 7}), "a")
    console.expect(".answer").to_have_text("Not done: too late")
    console.expect("[name=score]").to_have_value("7")

    node.reply = (True, "taken")
    console.page.keyboard.type("8", delay=800)
    console.button("Enter score").dblclick()
    assert (node.next_request(), node.last.subject) == (("enter_score", {"value": 8}), "b")
    console.expect("[name=score]").to_have_value("")
    assert node.requests.empty()


def test_hands_stay_with_their_round_and_any_result_can_be_changed(node, console):
    console.expect("option:checked").to_have_text("No results yet")
    playing = replace(ROUND, phase="second")
    earlier = result_of(replace(ROUND, id="q", number=1), "no_votes")
    node.send(playing, replace(TELLING, results=(earlier,), hands_for="r"))
    console.expect(".round").to_have_text("Round 2 of 6, wave: showing the second")
    console.expect(".lit .rival-name").to_have_text("bow_deep")
    console.type("Hands for first", "3")

    closed = result_of(ROUND, "first", votes=(1, 0), applause=(48.0, 61.0))
    later = replace(playing, id="s", number=3)
    node.send(later, replace(TELLING, results=(earlier, closed), hands_for="s"))
    console.expect(".round").to_contain_text("Round 3 of 6")
    console.type("Hands for second", "11")
    console.press("Enter hands")
    assert node.next_request() == (
        "correct_round",
        {"round_id": "r", "discard": False, "first": 3, "second": 11},
    )
    console.expect("[name=round]").to_have_value("s")

    expect(console.button("Discard result 2")).to_be_enabled()
    console.page.select_option("[name=round]", label="Round 2, wave: wave_both won")
    console.expect(".rival .note").to_have_text(["applause 48 · votes 1", "applause 61 · votes 0"])
    console.page.select_option("[name=round]", label="Round 1, wave: no votes")
    console.press("Discard result 1")
    assert node.next_request() == ("correct_round", {"round_id": "q", "discard": True})
    for name in ("Skip round", "End game"):
        console.press(name)
        assert node.next_request() == (name.lower().replace(" ", "_"), {})


def test_applause_ratings_and_preferences_are_drawn(node, console):
    node.steady.append(SoundMeter(-35.0, 0.8))
    tally = Tally(2, 1, (20.0, 61.25), "b", 61.25, ("wave_left",))
    node.send(tally, replace(SHOW, scores=(0.4, 0.7)))
    node.send(Favourites((ShownFavourite("wave", "waved", "wave_right"),)))
    console.expect("[aria-label=Applause]").to_have_attribute("aria-valuenow", "80")
    console.expect(".rating .figure").to_have_text("61.2")
    console.expect(".plot .note").to_have_text(["Ratings: 2", "Score per telling: 0.70"])
    console.expect(".plot circle").to_have_count(4)
    console.expect(".favourite .motion-name").to_have_text("wave_right")
    console.expect(".favourite .interval").to_have_attribute("style", "left: 50%; right: 0%;")
    node.send(replace(tally, count=1, means=(20.0,), last_is_discarded=True))
    console.expect(".rating .note").to_have_text("discarded")
    console.expect(".rated").to_have_text("Discarded: wave_left")
    console.expect(".plot .note").to_contain_text(["Ratings: 1"])
    node.send(NodeProblems({"audience_sensor": "the microphone has gone"}))
    console.expect(".gauges .note").to_have_text("The microphone has gone")


def test_text_stays_text(node, console):
    node.reply = (True, MARKUP)
    node.send(
        replace(SHOW, title=MARKUP, condition=MARKUP),
        Caption(0.0, 9.0, MARKUP, (SpokenCue(MARKUP, 0, 4, 0.0),)),
        PreferenceTable((PreferenceRow(MARKUP, MARKUP),)),
        replace(TELLING, last_passage=MARKUP),
        Tally(last_id="b", last_motions=(MARKUP,)),
    )
    console.press(f"Ban {MARKUP}")
    assert node.next_request() == ("ban", {"motion": MARKUP, "banned": True})
    for part in (
        "answer",
        "title",
        "progress",
        "sentence",
        "name",
        "motion-name",
        "played",
        "rated",
    ):
        console.expect(f".{part}").to_contain_text(MARKUP)
    assert console.page.evaluate("() => [window.hit, document.images.length]") == [None, 0]


def test_nothing_comes_from_elsewhere(node, console):
    here = f"127.0.0.1:{node.address.port}/"
    assert [url for url in console.requests if not url.split("://")[1].startswith(here)] == []


@pytest.mark.parametrize("viewport", SIZES.values(), ids=SIZES)
def test_stop_is_always_in_view(node, console, viewport):
    name = "a_very_long_name" * 9
    pairs = tuple(PreferenceRow(f"{name}{index // 3}", f"{name}{index}") for index in range(30))
    node.send(PreferenceTable(pairs), replace(SHOW, state="recovering", message=name, title=name))
    console.page.set_viewport_size(viewport)
    console.expect(".motion").to_have_count(30)
    for top in (0, 100_000):
        console.page.evaluate("(top) => scrollTo(0, top)", top)
        expect(console.button("Stop now")).to_be_in_viewport(ratio=1)
        stop = console.button("Stop now").bounding_box()
        assert stop["width"] >= 140
        assert stop["height"] >= 48
        console.page.mouse.click(stop["x"] + 20, stop["y"] + 20)
        assert node.next_request() == ("stop", {})
        console.expect(".answer").to_have_text("As you wish")
    assert console.page.evaluate(CLIPPED_BUTTONS) == []
    assert console.page.locator("[name=score]").bounding_box()["width"] >= 80
    assert console.page.evaluate("() => document.documentElement.scrollWidth") <= viewport["width"]
    goal, beside = (console.button(name).bounding_box() for name in ("Perform", "Only favourites"))
    assert goal["x"] + goal["width"] <= beside["x"] or goal["y"] + goal["height"] <= beside["y"]


def test_silence_is_announced(node, console):
    node.steady = []
    console.expect(".banner").to_contain_text("The robot has gone silent")
    node.is_alive = False
    console.expect(".banner").to_contain_text("The show has gone silent")
    node.reset()
    console.expect(".banner").to_be_hidden()


def test_a_page_that_loses_its_server_says_so_and_comes_back(node, console):
    server = node.server.child
    os.kill(server.pid, signal.SIGSTOP)
    try:
        console.expect(".banner").to_contain_text("This page has lost the show")
    finally:
        server.kill()
    node.send(replace(SHOW, title="Again"))
    console.expect(".title").to_have_text("Again")
    console.press("Stop now")
    assert node.next_request() == ("stop", {})
