"""The survey with 200 people at once: no answer lost, and a wait of under 200 ms.

Run with `PYTHONPATH=test python benchmarks/survey.py`. The people are HTTP clients on loopback, all
at one address and with a new connection for each request, as from behind a proxy. A wait runs from
sending an answer until the next question has arrived, and so includes the write to the disk.
"""

import asyncio
import os
import random
import tempfile
import time
from pathlib import Path

import numpy as np
import psutil
from support.survey import survey_process
from support.web import exchange

from pref_learning.history.store import read_log

PEOPLE = 200
LONGEST_WAIT = 0.2
"""Seconds."""
HASTY = (1.0, 5.0)
"""The range of seconds that a person takes to choose. Five minutes allow 7.5 s for each choice."""
READING = (0.0, 30.0)
"""The range of seconds after which a person agrees to the consent text."""


class Crowd:
    """`pause` gives the seconds before each answer, and `waits` collects those after it."""

    def __init__(self, port, pause):
        self._port, self._pause, self._random = port, pause, random.Random(0)
        self.waits, self.first_waits = [], []

    async def take_part(self):
        await asyncio.gather(*map(self._person, range(PEOPLE)))

    async def _person(self, number):
        visitor = {"link": f"PROLIFIC_PID={number}", "browser": ""}
        await asyncio.sleep(self._random.uniform(*READING))
        step = await self._send("/agree", visitor, self.first_waits)
        while step["stage"] == "question":
            await asyncio.sleep(self._pause(self._random))
            answer = {"ticket": step["ticket"], "answer": self._random.choice(("first", "second"))}
            step = await self._send("/answer", visitor | answer, self.waits)

    async def _send(self, path, body, waits):
        began = time.perf_counter()
        link = await asyncio.open_connection("127.0.0.1", self._port)
        step = await exchange(link, path, body)
        waits.append(time.perf_counter() - began)
        link[1].close()
        return step


def spread(waits):
    median, most, worst = np.quantile(waits, [0.5, 0.99, 1]) * 1000
    late = np.mean(np.array(waits) > LONGEST_WAIT)
    return f"median {median:.0f} ms, 99% {most:.0f} ms, worst {worst:.0f} ms; {late:.1%} late"


def measure(name, folder, pause, *options):
    began = time.perf_counter()
    with survey_process(folder, "--public-url", "https://lab.test/", *options) as survey:
        start_up, server = time.perf_counter() - began, psutil.Process(survey.process.pid)
        while server.cpu_percent(interval=2) > 2:  # A study plans its trials ahead.
            pass
        idle = time.perf_counter() - began
        crowd, cpu_before = Crowd(survey.port, pause), sum(server.cpu_times()[:2])
        asyncio.run(crowd.take_part())
        cpu, memory = sum(server.cpu_times()[:2]) - cpu_before, server.memory_info().rss
    log = read_log(folder / "s.sqlite")
    stored = len(log.paired_answers if "--study" in options else log.choices)
    print(f"{name}, at a load average of {os.getloadavg()[0]:.1f}")
    print(f"  Answers stored      {stored} of {len(crowd.waits)}")
    print(f"  First question      {spread(crowd.first_waits)}")
    print(f"  After an answer     {spread(crowd.waits)}")
    print(f"  Server              {1000 * cpu / stored:.1f} ms of CPU an answer, ", end="")
    print(f"{memory / 1e6:.0f} MB, up in {start_up:.1f} s, idle in {idle:.0f} s", flush=True)


def at_their_own_pace(rng):
    return rng.uniform(*HASTY)


def in_the_same_instant(_rng):
    return HASTY[1] - time.time() % HASTY[1]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as first, tempfile.TemporaryDirectory() as second:
        measure("Forty choices each", Path(first), at_their_own_pace)
        measure("The study, on that store", Path(first), at_their_own_pace, "--study", "random")
        measure("All in the same instant", Path(second), in_the_same_instant, "--choices", 10)
