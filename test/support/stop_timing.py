"""Timing a real show's stop, from the click in the console to the executor's report of braking."""

import time
from statistics import median

from support.browser import ConsolePage
from support.web import printed

from pref_learning import msg
from pref_learning.ros.node import LATCHED

_PRESS_STOP = "() => { document.querySelector('.stop').click(); return Date.now() / 1000; }"


class StopTimer:
    def __init__(self, theatre, browser):
        self._spectator = theatre.spectator
        self._states = self._spectator.watch(msg.ExecutorState, "executor/state", LATCHED)
        self.console = ConsolePage(browser, printed(theatre, "Console"))

    def stops(self, count):
        """Seconds that each took."""
        spectator, states, delays = self._spectator, self._states, []
        for _ in range(count):
            spectator.wait_for_state("performing")
            time.sleep(0.7)
            known = len(states)
            pressed = self.console.page.evaluate(_PRESS_STOP)
            spectator.wait_for_state("paused")
            first = next(index for index in range(known, len(states)) if states[index].stop)
            delays.append(spectator.arrivals["executor/state"][first] - pressed)
            self.console.expect(".state").to_have_text("Paused")
            self.console.press("Start")
        return delays


def summary(seconds):
    return f"median {1000 * median(seconds):.0f} ms, worst {1000 * max(seconds):.0f} ms"
