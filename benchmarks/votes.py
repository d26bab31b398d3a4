"""Phones' votes: none lost or doubled, prompt rounds, an unhindered stop, and flat memory.

Run with `PYTHONPATH=test python benchmarks/votes.py [game] [stop] [memory]`. Needs ROS, Playwright
and chromium. The phones are HTTP clients, each at its own address on loopback.
"""

import asyncio
import multiprocessing
import random
import socket
import sys
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

import psutil
from support.browser import chromium
from support.pages import StandInScreenNode
from support.ros import open_theatre, wait_for
from support.stop_timing import StopTimer, summary
from support.web import exchange, printed

from pref_learning import msg, srv
from pref_learning.ros.node import LATCHED

PHONES, ROUNDS_IN_GAME, ROUNDS_IN_SOAK, STOPS = 200, 6, 300, 12
POLL_PAUSE = 0.05
"""Seconds between a phone's polls, as on the vote page."""
SIDES = ("first", "second")
PAGES = ("--votes", "--votes-port", 0, "--voice", "none")


class Crowd:
    """By round: when each phone saw it, and the side that each was last told had been counted."""

    def __init__(self, port, fetches_clips=False):
        self.port, self.fetches_clips = port, fetches_clips
        self.seen, self.counted = defaultdict(dict), defaultdict(dict)
        self.clips = []
        self._rng = random.Random(0)

    async def phone(self, number, thinking):
        """Votes in each round after up to `thinking` s. A third then change their minds."""
        source, voter = f"127.0.{1 + number // 250}.{1 + number % 250}", f"phone-{number}"
        scene, voting = {"version": ""}, None
        polls = await self._connect(source)
        while True:
            scene = await exchange(polls, f"/scene/phone?voter={voter}&since={scene['version']}")
            playing = scene["round"]
            if playing and number not in self.seen[playing["id"]]:
                self.seen[playing["id"]][number] = time.time()
                if voting:
                    await voting
                voting = asyncio.create_task(self._vote(source, voter, playing, thinking))
            await asyncio.sleep(POLL_PAUSE)

    async def _vote(self, source, voter, playing, thinking):
        link, began = await self._connect(source), time.time()
        if self.fetches_clips:
            for motion in playing["motions"]:
                assert (await exchange(link, f"/clip?motion={motion}"))["frames"]
            self.clips.append(time.time() - began)
        for number in range(1, self._rng.choice((2, 2, 3))):
            await asyncio.sleep(thinking * self._rng.random())
            side = self._rng.choice(SIDES)
            vote = {"voter": voter, "number": number, "round": playing["id"], "side": side}
            if (await exchange(link, "/vote", vote))["outcome"] == "counted":
                self.counted[playing["id"]][voter] = side
        link[1].close()

    async def _connect(self, source):
        return await asyncio.open_connection("127.0.0.1", self.port, local_addr=(source, 0))

    def join(self, thinking):
        return [asyncio.create_task(self.phone(number, thinking)) for number in range(PHONES)]

    def counts(self, round_id):
        sides = Counter(self.counted[round_id].values())
        return [sides[side] for side in SIDES]


async def until(condition):
    await asyncio.to_thread(wait_for, condition, 280)


async def game(folder):
    """A real show's run-offs, from the director to the phones and back into the store."""
    (folder / "story.txt").write_text("She waved, bowed and laughed at the bird.")
    manual = ("--audience", "manual", "--manual-timeout", 0.1, "--exhibition", "--no-console")
    with open_theatre(folder) as theatre:
        spectator = theatre.spectator
        rounds = spectator.watch(msg.Round, "director/round", 100)
        votes = spectator.watch(msg.Votes, "votes", LATCHED)
        stored = spectator.watch(msg.RunOff, "run_offs")
        theatre.command("show", "story.txt", "--run-offs", ROUNDS_IN_GAME, *manual, *PAGES)
        crowd = Crowd(urlsplit(printed(theatre, "Vote")).port, fetches_clips=True)
        spectator.wait_for_state("waiting")
        phones = crowd.join(thinking=2.0)
        await until(lambda: votes and votes[-1].phones == PHONES)
        spectator.call(srv.Start, "start")
        await until(lambda: len(stored) == ROUNDS_IN_GAME)
        await asyncio.sleep(0.5)
        for phone in phones:
            phone.cancel()
        arrivals = zip(rounds, spectator.arrivals["director/round"], strict=False)
        began = {each.id: when for each, when in reversed(list(arrivals))}
    delays = [when - began[each.id] for each in stored for when in crowd.seen[each.id].values()]
    wrong = sum(list(each.votes) != crowd.counts(each.id) for each in stored)
    total = sum(sum(each.votes) for each in stored)
    print(f"Votes stored             {total} of {PHONES * len(stored)}; {wrong} rounds differ")
    print(f"Round to phone           {summary(delays)}, over {len(delays)}")
    print(f"Then both clips          {summary(crowd.clips)}")


def keep_phones(port):
    async def listen():
        await asyncio.gather(*Crowd(port).join(thinking=2.0))

    asyncio.run(listen())


def flood(port):
    """Requests for the page, as fast as one process can make them, beside the phones."""
    while True:
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)) as connection:
            connection.sendall(b"GET / HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
            connection.recv(100)


@contextmanager
def beside(port, *loads):
    context = multiprocessing.get_context("spawn")
    processes = [context.Process(target=load, args=(port,)) for load in loads]
    for process in processes:
        process.start()
    try:
        time.sleep(4 if loads else 0)
        yield
        assert all(process.is_alive() for process in processes)
    finally:
        for process in processes:
            process.kill()
            process.join()


def stop(folder):
    """The loads take turns, so that the machine's own changes fall on all alike."""
    loads = {"alone": (), "with the phones": (keep_phones,), "in a flood too": (keep_phones, flood)}
    delays = defaultdict(list)
    with open_theatre(folder) as theatre, chromium() as browser:
        theatre.command("show", "--console-port", 0, *PAGES)
        timer, port = StopTimer(theatre, browser), urlsplit(printed(theatre, "Vote")).port
        for name in [*loads] * 2:
            with beside(port, *loads[name]):
                delays[name] += timer.stops(STOPS // 2)
    for name, seconds in delays.items():
        print(f"Stop {name:<20}{summary(seconds)}")


async def memory(_folder):
    """The real server, with rounds as fast as an address may ask."""
    with StandInScreenNode() as hall:
        crowd, wrong = Crowd(hall.address.port), 0
        phones = crowd.join(thinking=0.0)
        await until(lambda: hall.votes and hall.votes.phones == PHONES)
        server = psutil.Process(hall.server.child.pid)
        for number in range(1, ROUNDS_IN_SOAK + 1):
            round_id = hall.open_round()
            while len(crowd.counted[round_id]) < PHONES:
                await asyncio.sleep(0.01)
            wrong += sum(await asyncio.to_thread(hall.close_round)) != PHONES
            await asyncio.sleep(0.5)
            if number in (30, ROUNDS_IN_SOAK):
                size = server.memory_info().rss / 1e6
                print(f"After {number:>4} rounds        {size:.1f} MB; {wrong} rounds miscounted")
        for phone in phones:
            phone.cancel()


if __name__ == "__main__":
    parts = {part.__name__: part for part in (game, stop, memory)}
    for chosen in sys.argv[1:] or parts:
        with tempfile.TemporaryDirectory() as scratch:
            if running := parts[chosen](Path(scratch)):
                asyncio.run(running)
