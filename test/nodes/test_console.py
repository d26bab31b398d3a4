"""The whole path: a real show, its console's page in Chromium, and a spectator on the topics."""

import re
import signal
from functools import partial

import numpy as np
import psutil
import pytest
from playwright.sync_api import expect
from support.browser import ConsolePage, chromium
from support.proxy import Proxy
from support.ros import wait_for
from support.web import printed

STORY = (
    "She waved to one and all, as she had done on each of the many long and quiet days of that "
    "year, and of the year before it, and then at last, when it was time, she made a deep bow."
)


@pytest.fixture
def browser():
    with chromium() as browser:
        yield browser


def console_url(theatre, *words):
    theatre.command(*words, "--console-port", 0)
    return printed(theatre, "Console")


def open_console(theatre, browser, *words):
    console = ConsolePage(browser, console_url(theatre, *words))
    wait_for(console.drawn_frames, what="the robot")
    return console


def test_a_show_is_run_from_the_page(theatre, browser):
    (theatre.folder / "story.txt").write_text(STORY)
    spectator = theatre.spectator
    joints = spectator.watch_joints()
    options = ("--exhibition", "--voice", "none", "--audience", "manual", "--run-offs", 0)
    console = open_console(theatre, browser, "show", "story.txt", *options)
    console.expect(".state").to_have_text("Waiting")
    at_rest = console.drawn_frames()

    console.type("Headcount", "12")
    console.button("Start").dblclick()
    console.expect(".answer").to_contain_text("Starting a telling")
    console.expect(".crowd").to_have_text("Now: 12 people")
    console.expect(".sentence").to_have_text(STORY)
    wait_for(lambda: console.drawn_frames() != at_rest, what="a movement on the page")
    console.press("Stop now")
    assert spectator.wait_for_state("paused").message == "stopped by the operator"
    console.expect(".state").to_have_text("Paused")
    wait_for(lambda: np.ptp([each.position for each in joints[-50:]], axis=0).max() < 1e-6)

    console.press("Start")
    console.expect(".state").to_have_text("Listening")
    console.type("Score", "42")
    console.press("Enter score")
    console.expect(".rating .figure").to_have_text("42.0")
    assert [rating.value for rating in wait_for(lambda: spectator.heard["ratings"])] == [42]
    console.expect(".state").to_have_text("Waiting")

    for name, answer in {
        "Discard last": "The last rating no longer counts",
        "Ban bow_deep": "banned from the next passage on",
        "Pin wave_both": "pinned to wave_both",
        "Rehearse": "The goal is to rehearse",
        "Only favourites": "Playing only the favourites",
        "New audience": "A new audience for the next telling",
        "Pause": "Pausing after this passage",
    }.items():
        console.press(name)
        console.expect(".answer").to_contain_text(answer)
    console.expect(".rating .note").to_have_text("discarded")
    console.press("End telling")
    console.press("Yes, end it")
    console.expect(".answer").to_have_text("Not done: no telling is under way")
    console.page.wait_for_timeout(800)  # Or the next presses would be parts of double taps.
    console.press("Discard last")
    console.expect(".answer").to_have_text("Not done: there is no new rating to discard")

    console.press("Stop now")
    console.expect(".banner").to_contain_text("Stopped")
    console.type("Headcount", "7")
    console.press("Start")
    console.expect(".sentence").to_have_text(STORY)
    console.expect(".crowd").to_have_text("Now: 7 people")
    for is_lit in ("true", "false"):
        console.press("Ban wave_right")
        expect(console.button("Ban wave_right")).to_have_attribute("aria-pressed", is_lit)
        console.page.wait_for_timeout(800)

    show = theatre.processes["command"]
    family = psutil.Process(show.pid).children(recursive=True)
    show.send_signal(signal.SIGINT)
    assert show.wait(60) == 128 + signal.SIGINT
    assert not psutil.wait_procs(family, timeout=30)[1]
    assert "Traceback" not in theatre.log()
    assert not console.errors


def test_a_lesson_is_given_from_the_page(theatre, browser):
    options = ("--labels", "wave", "--feedback-timeout", 600)
    console = open_console(theatre, browser, "coach", *options)
    console.expect(".state").to_have_text("Listening")
    console.expect(".lesson .figure").to_have_text("wave")
    console.expect(".prompt").to_contain_text("Waiting for you")
    console.button("Good").dblclick()
    wait_for(lambda: theatre.spectator.status.performances == 1)
    theatre.spectator.wait_for_state("listening")
    console.press("Move on")
    assert theatre.processes["command"].wait(60) == 0
    assert theatre.log().count(": good (try") == 1
    console.expect(".saved").to_contain_text("Saved size: wave")
    console.expect(".banner").to_contain_text("The show has ended")
    console.expect(".answer").to_have_attribute("data-tone", "done")
    assert "Traceback" not in theatre.log()


def test_a_stop_outlasts_a_broken_link_and_a_start_does_not(theatre, browser):
    spectator = theatre.spectator
    with Proxy(console_url(theatre, "show", "--voice", "none")) as proxy:
        console = ConsolePage(browser, proxy.url)
        console.expect(".state").to_have_text("Performing")
        proxy.cut()
        console.press("Stop now")
        console.expect(".banner").to_contain_text("has not reached the robot")
        proxy.restore()
        assert spectator.wait_for_state("paused").message == "stopped by the operator"
        console.expect(".banner").to_contain_text("Stopped")

        show = theatre.processes["command"]
        console.page.reload()
        for stall, restore in (
            (proxy.stall, proxy.restore),
            (partial(show.send_signal, signal.SIGSTOP), partial(show.send_signal, signal.SIGCONT)),
        ):
            console.expect(".banner").to_contain_text("Stopped")
            console.expect(".answer").to_be_empty()
            stall()
            console.page.evaluate("() => document.querySelector('.start').click()")
            console.expect(".answer").to_contain_text("it has expired")
            restore()
            console.page.reload()
            console.expect(".banner").to_contain_text("Stopped")
            console.press("Discard last")  # Its answer shows that the start has been dealt with.
            console.expect(".answer").to_contain_text(re.compile("no longer counts|no new rating"))
            assert spectator.status.state == "paused"
            console.page.reload()
        console.expect(".banner").to_contain_text("Stopped")
        console.press("Start")
        spectator.wait_for_state("performing")


def test_a_show_goes_on_without_its_console(theatre):
    theatre.command("show", "--voice", "none", "--console-host", "::1::")
    theatre.spectator.wait_for_state("performing")
    assert theatre.log().count("No console: console_host is '::1::'") == 1


def test_a_lesson_pauses_when_its_page_is_cut_off(theatre, browser):
    spectator = theatre.spectator
    with Proxy(console_url(theatre, "coach", "--labels", "wave")) as proxy:
        console = ConsolePage(browser, proxy.url)
        console.expect(".prompt").to_contain_text("Waiting for you")
        console.press("Good")
        wait_for(lambda: spectator.status.performances == 1)
        proxy.cut()
        assert "page was lost" in spectator.wait_for_state("paused").message
        assert spectator.status.performances == 1
        proxy.restore()
        console.expect(".state").to_have_text("Paused")
