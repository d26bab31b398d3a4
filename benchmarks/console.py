"""How soon the page's stop takes hold, and whether the server's memory stays flat.

Run with `PYTHONPATH=test python benchmarks/console.py`. Needs ROS, Playwright and chromium.
"""

import re
import tempfile
import time
from pathlib import Path
from statistics import median

import psutil
from support.browser import ConsolePage, chromium
from support.console import Backstage
from support.ros import open_theatre, wait_for

from pref_learning import msg
from pref_learning.console.messages import Liking, Likings, Performed, Rated
from pref_learning.narration.captions import Caption, SpokenCue
from pref_learning.ros.node import LATCHED
from pref_learning.show.status import Status
from pref_learning.show.tally import MOST_POINTS, Tally

STOPS = 10
ROUNDS, RATINGS_PER_ROUND, RELOADS_PER_ROUND = 4, 2500, 2
PRESS_STOP = "() => { document.querySelector('.stop').click(); return Date.now() / 1000; }"


def time_stops(browser, folder):
    """From the click in the page to the executor's announcement that it has braked."""
    with open_theatre(folder) as theatre:
        spectator = theatre.spectator
        states = spectator.watch(msg.ExecutorState, "executor/state", LATCHED)
        show = theatre.command("show", "--voice", "none", "--console-port", 0)
        url = wait_for(lambda: re.search(r"Console: (\S+)", theatre.log()))[1]
        spectator.wait_for_state("performing")
        console = ConsolePage(browser, url)
        wait_for(console.drawn_frames)
        (server,) = psutil.Process(show.pid).children()
        print(f"Server with the page open {usage(server)}")
        delays = []
        for _ in range(STOPS):
            spectator.wait_for_state("performing")
            time.sleep(0.7)
            known = len(states)
            pressed = console.page.evaluate(PRESS_STOP)
            spectator.wait_for_state("paused")
            first = next(index for index in range(known, len(states)) if states[index].stop)
            delays.append(1000 * (spectator.arrivals["executor/state"][first] - pressed))
            console.press("Start")
        console.page.close()
        print(f"Click to stop             median {median(delays):.0f} ms, worst {max(delays):.0f}")


def soak(browser):
    """Ten thousand passages at several hundred a second, with a page open and often reloaded."""
    with Backstage() as backstage:
        console = ConsolePage(browser, backstage.link.address.url)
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
