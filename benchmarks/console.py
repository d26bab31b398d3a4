"""The console: how soon it opens and its stop takes hold, and whether its memory stays flat.

Run with `PYTHONPATH=test python benchmarks/console.py`. Needs ROS, Playwright and chromium.
"""

import tempfile
import time
from pathlib import Path

import psutil
from support.browser import ConsolePage, chromium
from support.pages import StandInConsoleNode
from support.ros import open_theatre
from support.stop_timing import StopTimer, summary
from support.web import printed

from pref_learning.narration.narration import Caption, SpokenCue
from pref_learning.show.status import MOST_POINTS, Status, Tally
from pref_learning.web.console.view import PreferenceRow, PreferenceTable

ROUNDS, RATINGS_PER_ROUND, RELOADS_PER_ROUND = 4, 2500, 2
FIRST_VISITS = 5


def time_first_visits(browser, folder):
    """From the moment that the address is printed, which is the worst time to come."""
    opened, drawn = [], []
    for _ in range(FIRST_VISITS):
        page = browser.new_page()
        with open_theatre(Path(tempfile.mkdtemp(dir=folder))) as theatre:
            theatre.command("show", "--voice", "none", "--console-port", 0)
            url, began = printed(theatre, "Console"), time.monotonic()
            page.goto(url)
            page.wait_for_function("() => document.querySelector('.state').textContent")
            opened.append(time.monotonic() - began)
            page.wait_for_function("() => document.querySelector('canvas.drawn')")
            drawn.append(time.monotonic() - began)
        page.close()
    print(f"First visit to the state  {summary(opened)}")
    print(f"First visit to the robot  {summary(drawn)}")


def time_stops(browser, folder):
    with open_theatre(folder) as theatre:
        theatre.command("show", "--voice", "none", "--console-port", 0)
        timer = StopTimer(theatre, browser)
        print(f"Click to stop             {summary(timer.stops(10))}")
        timer.console.page.close()


def soak(browser):
    """Ten thousand passages at several hundred a second, with a page open and often reloaded."""
    with StandInConsoleNode() as node:
        console = ConsolePage(browser, node.address.url)
        server = psutil.Process(node.server.child.pid)
        for done in range(0, ROUNDS * RATINGS_PER_ROUND, RATINGS_PER_ROUND):
            for number in range(done, done + RATINGS_PER_ROUND):
                node.send(*passage(number))
                time.sleep(0.004)
            total = done + RATINGS_PER_ROUND
            console.expect(".plot .note").to_contain_text([f"Ratings: {total}"])
            for _ in range(RELOADS_PER_ROUND):
                console.page.reload()
            print(f"After {total:>5} ratings       {usage(server)}")


def passage(number):
    pairs = (
        PreferenceRow(f"label {n // 3}", f"motion {n}", (n + number) % 9, -9, 9) for n in range(54)
    )
    width = number // MOST_POINTS + 1
    means = tuple((n + number) % 100 for n in range(number // width + 1))
    return (
        Status("performing", passage=number),
        Caption(0.0, 1.0, f"She waved {number} times.", (SpokenCue("wave", 4, 5, 0.0),)),
        Tally(number + 1, width, means, str(number), number % 100, ("wave_right",)),
        PreferenceTable(tuple(pairs)),
    )


def usage(process):
    processor = sum(process.cpu_times()[:2])
    return f"{process.memory_info().rss / 1e6:.0f} MB, {processor:.1f} s of processor so far"


if __name__ == "__main__":
    with chromium() as chrome, tempfile.TemporaryDirectory() as scratch:
        time_first_visits(chrome, Path(scratch))
        time_stops(chrome, Path(scratch))
        soak(chrome)
