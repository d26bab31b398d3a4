"""The audience's pages in real shows: with real sound, a real microphone stream and real phones."""

import json
import re
import time
from itertools import takewhile
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import numpy as np
import soundfile
from playwright.sync_api import expect
from support import music
from support.browser import PHONE, ConsolePage, chromium
from support.pages import Phone
from support.pulse import PulseServer
from support.ros import PATIENCE, run_json, wait_for
from support.sounds import applause
from support.timed_room import RATE as ROOM_RATE
from support.timed_room import TimedRoom
from support.web import printed

from pref_learning import msg, srv
from pref_learning.audience.simulated.applause import RATE, room_sound

RECORD_LIT = """() => {
    window.lit = [];
    new MutationObserver(() => {
        const words = [...document.querySelectorAll(".now")].map((each) => each.textContent).join();
        if (words && words !== lit.at(-1)) lit.push(words);
    }).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
}"""


def scenes(url):
    """What a screen is told, and when."""
    opener, version = build_opener(ProxyHandler({})), ""
    while True:
        address = f"{url.removesuffix('screen')}scene/screen?since={version}"
        with opener.open(address, timeout=PATIENCE) as response:
            scene = json.load(response)
        version = scene["version"]
        yield scene, time.monotonic()


def test_captions_keep_time_with_the_sound_and_the_meter_with_the_microphone(theatre, monkeypatch):
    """Each sentence follows a silence, so the captured sound itself shows when it began."""
    names = ("Anna", "Ivy", "Otto", "Emma", "Oliver")
    (theatre.folder / "story.txt").write_text(" {pause 0.8} ".join(f"{n} waved." for n in names))
    live = ("--audience", "microphone", "--applause-wait", 30, "--voice", "espeak")
    starts = {}
    with PulseServer() as room:
        room.use(monkeypatch)
        with TimedRoom() as heard:
            theatre.command(
                "show", "story.txt", *live, "--votes", "--votes-port", 0, "--no-console"
            )
            screen = scenes(printed(theatre, "Screen"))
            for scene, now in screen:
                if scene["words"]:
                    word, at, _ = scene["words"][0]
                    starts.setdefault(word.strip(), now - scene["caption_age"] + at)
                if scene["scene"] == "clap":
                    break
        room.play(room_sound(60, np.random.default_rng(0)), RATE, wait=False)
        until = time.monotonic() + 2.5
        quiet = [scene["meter"] or 0 for scene, _ in takewhile(lambda s: s[1] < until, screen)]
        assert np.median(quiet) < 0.2
        room.play(applause(0.9), RATE, wait=False)
        meters = takewhile(lambda scene: scene["scene"] == "clap", (scene for scene, _ in screen))
        assert any((scene["meter"] or 0) > 0.6 for scene in meters)
        screen.close()

    sounding = heard.start + np.flatnonzero(np.abs(heard.samples) > 0.01) / ROOM_RATE
    onsets = sounding[np.diff(sounding, prepend=-np.inf) > 0.7]
    errors = [starts[n] - at for n, at in zip(names, onsets, strict=False) if n in starts]
    print("caption minus sound, s:", np.round(errors, 3))
    assert len(errors) >= 3
    assert np.median(np.abs(errors)) < 0.2


def test_phones_alone_decide_a_run_off(theatre):
    story, store = theatre.folder / "story.txt", theatre.folder / "show.sqlite"
    story.write_text("She waved.")
    options = ("--audience", "manual", "--manual-timeout", 0.1, "--voice", "none", "--exhibition")
    theatre.command(
        *("show", story, *options, "--store", store, "--run-offs", 1),
        *("--votes", "--votes-port", 0, "--no-console"),
    )
    with chromium() as browser:
        phones = [browser.new_page(viewport=PHONE) for _ in range(2)]
        for phone in phones:
            phone.goto(printed(theatre, "Vote"))
            expect(phone.get_by_role("status")).to_contain_text("You're in")
        theatre.spectator.wait_for_state("waiting")
        run_offs = theatre.spectator.watch(msg.RunOff, "run_offs")
        assert theatre.spectator.call(srv.Start, "start").success
        for phone in phones:
            phone.get_by_role("button", name="Second").click()
        expect(phones[0].locator("canvas.drawn")).to_have_count(2)
        wait_for(lambda: run_offs)
    (stored,) = run_json("export", "--store", store)["run_offs"]
    assert (stored["votes"], stored["applause"]) == ([0, 2], None)


def test_a_crowd_behind_one_address_does_not_count_until_hands_correct_it(theatre):
    story, store = theatre.folder / "story.txt", theatre.folder / "show.sqlite"
    story.write_text("Sie winkte.", encoding="utf-8")
    theatre.command(
        *("show", story, "--language", "de", "--store", store, "--run-offs", 1, "--exhibition"),
        *("--manual-timeout", 0.1, "--voice", "none"),
        *("--votes", "--votes-port", 0, "--console-port", 0),
    )
    with chromium() as browser:
        console, screen = ConsolePage(browser, printed(theatre, "Console")), browser.new_page()
        screen.goto(printed(theatre, "Screen"))
        console.expect(".state").to_have_text("Waiting")
        expect(screen.locator(".favourites")).to_be_hidden()
        console.press("Start")
        crowd = [Phone(urlsplit(printed(theatre, "Vote")), "127.0.0.2") for _ in range(4)]
        assert [phone.vote("first") for phone in crowd] == ["counted"] + ["refused"] * 3
        console.expect("option").to_have_text("Round 1, wave: too many phones were refused")

        console.type("Hands for first", "2")
        console.type("Hands for second", "20")
        console.press("Enter hands")
        expect(screen.locator("body")).to_contain_text("Die zweite gewinnt!")
        expect(screen.locator(".favourites .name")).to_have_text(["winkte"])
    (stored,) = run_json("export", "--store", store)["run_offs"]
    assert stored["votes"] == [2, 20]


def test_a_dance_whose_moods_recur_is_captioned_in_order(theatre):
    moods, song = ("calm", "joyful", "calm"), theatre.folder / "song.wav"
    soundfile.write(song, music.band(music.steady(160, 19), 19), music.RATE)
    track = "".join(f"{0.5 + 6 * n}\t{6.5 + 6 * n}\t{mood}\n" for n, mood in enumerate(moods))
    (theatre.folder / "moods.txt").write_text(track)
    options = (
        "--moods",
        "moods.txt",
        "--voice",
        "none",
        "--exhibition",
        "--tellings",
        1,
        "--run-offs",
        0,
    )
    theatre.command("show", song, *options, "--votes", "--votes-port", 0, "--console-port", 0)
    with chromium() as browser:
        console, screen = ConsolePage(browser, printed(theatre, "Console")), browser.new_page()
        screen.goto(printed(theatre, "Screen"))
        for page in (console.page, screen):
            page.evaluate(RECORD_LIT)
        console.expect(".state").to_have_text("Waiting")
        console.press("Start")
        place = re.compile(r"joyful_\w+ · \d+ beats a minute · 0:\d\d of 0:19")
        console.expect(".caption .aside").to_have_text(place)
        theatre.spectator.wait_for_state("finished")
        assert [page.evaluate("() => lit") for page in (console.page, screen)] == [list(moods)] * 2
