"""The screen and the vote page in Chromium, served by the real child process."""

import io
import os
import re
import signal
import time
from dataclasses import replace

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect
from support.browser import NARROW, PATIENCE, PHONE, PROJECTOR, SIDEWAYS, chromium
from support.pages import StandInScreenNode, result_of
from support.proxy import Proxy
from support.web import eventually

from pref_learning.narration.narration import Caption, SpokenCue
from pref_learning.show.run_offs.round import Round
from pref_learning.show.status import Favourites, OperatorState, ShownFavourite, Status
from pref_learning.web.snapshot import SoundMeter

pytestmark = pytest.mark.slow

SHOW = Status("performing", title="The fox")
MARKUP = '<img src=x onerror="hit=1"></script>$hit'


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def running():
    with StandInScreenNode(network="Museum") as node:
        yield node


@pytest.fixture
def hall(running):
    running.send(SHOW, Round(), Caption(0.0, 0.0, ""), OperatorState(), Favourites())
    return running


@pytest.fixture
def visit(browser):
    """Opens a page in a browser of its own, or as another tab beside a page.

    No page can open a WebSocket, as on some phones.
    """
    contexts, errors = [], []

    def open_page(url, viewport=PHONE, beside=None):
        contexts.append(beside.context if beside else browser.new_context(viewport=viewport))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", errors.append)
        page.add_init_script("delete window.WebSocket")
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not errors


def button(page, name):
    return page.get_by_role("button", name=name)


def says(page, text):
    expect(page.get_by_role("status")).to_contain_text(text)


def test_a_browser_has_one_vote_however_many_tabs_and_can_change_it(hall, visit):
    phone, other = visit(hall.address.url), visit(hall.address.url)
    tab = visit(hall.address.url, beside=phone)
    says(phone, "Two buttons will appear")
    expect(phone.get_by_role("button")).to_have_count(0)
    hall.open_round()
    for page, name in ((phone, "First"), (other, "First"), (tab, "Second")):
        button(page, name).click()
        expect(button(page, name)).to_have_attribute("aria-pressed", "true")
    expect(button(phone, "Second")).to_have_attribute("aria-pressed", "true")
    assert hall.close_round() == (1, 1)
    expect(button(phone, "First")).to_be_disabled()
    button(phone, "First").click(force=True)
    says(phone, "Too late")


def test_the_vote_page_is_small_and_fits_any_phone(hall, visit):
    hall.open_round(question=MARKUP)
    phone = visit(hall.address.url)
    expect(phone.get_by_role("heading")).to_have_text(MARKUP)
    expect(phone.locator("button canvas.drawn")).to_have_count(2)
    sizes = "() => performance.getEntries().map((each) => each.decodedBodySize ?? 0)"
    assert sum(phone.evaluate(sizes)) < 200_000
    for viewport in (NARROW, SIDEWAYS):
        phone.set_viewport_size(viewport)
        for name in ("First", "Second"):
            expect(button(phone, name)).to_be_in_viewport(ratio=0.99)
            assert button(phone, name).bounding_box()["height"] > 150


def test_a_vote_outlasts_a_dropped_link_and_a_stalled_one_troubles_no_later_round(hall, visit):
    with Proxy(hall.address.url) as proxy:
        phone = visit(proxy.url)
        hall.open_round()
        expect(button(phone, "First")).to_be_visible()
        proxy.cut()
        button(phone, "First").click()
        says(phone, "Connecting")
        proxy.restore()
        says(phone, "Your vote is in")
        proxy.stall()
        button(phone, "Second").click()
        assert hall.close_round() == (1, 0)
        says(phone, "Connecting")
        hall.open_round(question="And now?")
        proxy.restore()
        expect(phone.get_by_role("heading")).to_have_text("And now?")
        says(phone, "Tap the one you like best")
        assert hall.close_round() == (0, 0)


def test_phones_vote_again_by_themselves_after_the_server_has_crashed(hall, visit):
    phone = visit(hall.address.url)
    opened = hall.open_round()
    button(phone, "Second").click()
    eventually(lambda: (votes := hall.votes) and votes.round_id == opened and votes.second)
    os.kill(hall.server.child.pid, signal.SIGSTOP)  # Or it may be back before anyone looks.
    says(phone, "Connecting")
    hall.server.child.kill()
    says(phone, "Your vote is in")
    assert hall.close_round() == (0, 1)


def test_open_pages_say_thank_you_and_then_follow_a_show_in_another_language(visit):
    with StandInScreenNode() as hall:
        hall.send(SHOW)
        phone, screen = visit(hall.address.url), visit(f"{hall.address.url}screen", PROJECTOR)
        says(phone, "You're in")
        expect(screen.locator("body")).to_have_attribute("data-scene", "story")
    says(phone, "Thank you!")
    expect(screen.get_by_role("heading", level=1)).to_have_text("Thank you!")

    with StandInScreenNode(hall.address.port, language="de-AT") as hall:
        hall.send(SHOW)
        hall.open_round()
        button(phone, "Zweite").click()
        says(phone, "Deine Stimme ist da")
        expect(phone.locator("html")).to_have_attribute("lang", "de")
        expect(screen.get_by_text("Scannen und abstimmen")).to_be_visible()


def test_the_audience_sees_no_votes_and_then_a_correction(hall, visit):
    phone, screen = visit(hall.address.url), visit(f"{hall.address.url}screen", PROJECTOR)
    hall.open_round()
    button(phone, "First").click()
    says(phone, "Your vote is in")
    by_hands = result_of(hall.round, "second", votes=(2, 20), by_hands=True, corrected=True)
    for result, heading in (
        (result_of(hall.round, "no_votes"), "No votes"),
        (result_of(hall.round, "refused"), "This round does not count."),
        (by_hands, "The second one wins!"),
    ):
        hall.send(
            replace(hall.round, phase="result", result=result), OperatorState(results=(result,))
        )
        for page in (phone, screen):
            expect(page.get_by_role("heading", level=1)).to_have_text(heading)
    says(phone, "decided by a show of hands")
    expect(screen.locator(".figures")).to_have_text(["Votes 2", "Votes 20"])

    hall.open_round(number=3)
    hall.send(OperatorState(results=(replace(by_hands, verdict="first"),)))
    for page in (phone, screen):
        expect(page.locator(".notice")).to_have_text("Round 2, corrected: The first one wins!")


def test_the_screen_invites_people_in_with_a_code_that_scans_from_afar(hall, visit):
    screen = visit(f"{hall.address.url}screen", PROJECTOR)
    favourites = Favourites((ShownFavourite("wave", "waved", "wave_both", featured=True),))
    for state, scene in (("performing", "story"), ("waiting", "welcome")):
        hall.send(replace(SHOW, state=state), favourites)
        expect(screen.locator("body")).to_have_attribute("data-scene", scene)
        expect(screen.get_by_text("Join the Wi-Fi “Museum”")).to_be_in_viewport(ratio=1)
        expect(screen.get_by_text("Stay connected")).to_be_in_viewport(ratio=1)
        from_afar = Image.open(io.BytesIO(screen.screenshot())).reduce(4)
        assert [code.text for code in zxingcpp.read_barcodes(from_afar)] == [hall.address.url]
    expect(screen.locator(".favourites .name")).to_have_text(["waved"])
    expect(screen.locator(".favourites canvas.drawn")).to_have_count(1)
    expect(screen.locator("button, a, input")).to_have_count(0)


def test_the_screen_follows_the_speech_the_applause_and_a_run_off(hall, visit):
    screen = visit(f"{hall.address.url}screen", PROJECTOR)
    text = MARKUP + " On and on it went." * 14 + " She waved. Then"
    at, cue = len(text) - 11, SpokenCue("wave", len(text) - 11, 5, 0.0)
    hall.send(Caption(0, 900, text, (cue,), word_offsets=(0, at, at + 7), word_times=(0, 0, 800)))
    expect(screen.locator(".caption")).to_have_text(text)
    expect(screen.locator(".cue.now")).to_have_text("waved.")
    expect(screen.locator(".cue.now")).to_be_in_viewport(ratio=0.9)

    hall.steady.append(SoundMeter(-20.0, 0.8))
    hall.send(replace(SHOW, state="listening"), Caption(0.0, 0.0, ""))
    expect(screen.get_by_text("Clap now!")).to_be_visible()
    expect(screen.get_by_role("meter")).to_have_attribute("aria-valuenow", "80")
    hall.steady.pop()

    hall.open_round()
    expect(screen.get_by_role("heading", level=1)).to_have_text("Which one?")
    expect(screen.get_by_text("Vote now!")).to_be_visible()
    hall.send(replace(hall.round, phase="voting", closes_at=time.time() + 500))
    expect(screen.locator(".call")).to_have_text(re.compile(r"Vote now! · 4\d\d"))
    expect(screen.locator(".figures")).to_have_text(["", ""])


def test_a_study_s_round_is_blind_and_takes_votes_only_after_both_ways(hall, visit):
    phone, screen = visit(hall.address.url), visit(f"{hall.address.url}screen", PROJECTOR)
    hall.open_round(label="", word="", first="", second="", question="Which way is better?")
    hall.send(Caption(0.0, 60.0, "The bird waved.", (SpokenCue("bird", 4, 4, 0.0),)))
    button(phone, "First").click(force=True)
    says(phone, "Watch both ways first")
    hall.send(replace(hall.round, phase="voting"))
    button(phone, "Second").click()
    expect(button(phone, "Second")).to_have_attribute("aria-pressed", "true")
    assert hall.close_round() == (0, 1)
    hall.send(hall.round)
    expect(screen.locator(".caption")).to_have_text("The bird waved.")
    expect(screen.locator(".cue")).to_have_count(0)
    for page in (phone, screen):
        expect(page.locator("canvas:visible")).to_have_count(0)
