"""The console: how soon its stop takes hold, and whether its server's memory stays flat.

Run with `PYTHONPATH=test python benchmarks/console.py`. Needs ROS, Playwright and chromium.
"""

import tempfile
import time
from pathlib import Path

import psutil
from support.browser import ConsolePage, chromium
from support.console import Backstage
from support.ros import open_theatre
from support.stop_timing import StopTimer, summary

from pref_learning.console.messages import Liking, Likings, Performed, Rated
from pref_learning.narration.narration import Caption, SpokenCue
from pref_learning.show.status import Status
from pref_learning.show.tally import MOST_POINTS, Tally

ROUNDS, RATINGS_PER_ROUND, RELOADS_PER_ROUND = 4, 2500, 2


def time_stops(browser, folder):
    with open_theatre(folder) as theatre:
        theatre.command("show", "--voice", "none", "--console-port", 0)
        timer = StopTimer(theatre, browser)
        print(f"Click to stop             {summary(timer.stops(10))}")
        timer.console.page.close()


def soak(browser):
    """Ten thousand passages at several hundred a second, with a page open and often reloaded."""
    with Backstage() as backstage:
        console = ConsolePage(browser, backstage.address.url)
        server = psutil.Process(backstage.link.server.pid)
        for done in range(0, ROUNDS * RATINGS_PER_ROUND, RATINGS_PER_ROUND):
            for number in range(done, done + RATINGS_PER_ROUND):
                backstage.send(*passage(number))
                time.sleep(0.004)
            total = done + RATINGS_PER_ROUND
            console.expect(".plot .note").to_contain_text([f"Ratings: {total}"])
            for _ in range(RELOADS_PER_ROUND):
                console.page.reload()
            print(f"After {total:>5} ratings       {usage(server)}")


def passage(number):
    pairs = (Liking(f"label {n // 3}", f"motion {n}", (n + number) % 9, -9, 9) for n in range(54))
    width = number // MOST_POINTS + 1
    means = tuple((n + number) % 100 for n in range(number // width + 1))
    return (
        Status("performing", passage=number),
        Caption(0.0, 1.0, f"She waved {number} times.", (SpokenCue("wave", 4, 5, 0.0),)),
        Performed(str(number), "audience", "completed", (("wave", "wave_right"),)),
        Rated(str(number), number % 100),
        Tally(number + 1, width, means, str(number), number % 100, ("wave_right",)),
        Likings(tuple(pairs)),
    )


def usage(process):
    processor = sum(process.cpu_times()[:2])
    return f"{process.memory_info().rss / 1e6:.0f} MB, {processor:.1f} s of processor so far"


if __name__ == "__main__":
    with chromium() as chrome, tempfile.TemporaryDirectory() as scratch:
        time_stops(chrome, Path(scratch))
        soak(chrome)
