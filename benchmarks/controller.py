"""Jumps and stops on a ros2_control robot, over good and bad links.

PYTHONPATH=test python benchmarks/controller.py [--seeds N]   # the stand-in, in virtual time
PYTHONPATH=test python benchmarks/controller.py --one-way     # faults of our commands alone
PYTHONPATH=test python benchmarks/controller.py --real [LINK...]   # ros2_control on mock hardware
"""

import argparse
import signal
import tempfile
import time
from functools import partial
from itertools import product
from pathlib import Path

import numpy as np
from support.robots import humanoid
from support.virtual_show import VirtualShow, flailing, gesturing

WORST = {"delay": 0.15, "loss": 0.25}
LINKS = {
    "good": {},
    "loss": {"loss": 0.25},
    "delay": {"delay": 0.15},
    "ahead": {**WORST, "skew": 0.4},
    "behind": {**WORST, "skew": -0.4},
}
VIRTUAL_LINKS = {
    **LINKS,
    "out only": {"delay": (0.15, 0.0), "loss": 0.25},
    "jitter": {**WORST, "jitter": 0.15, "skew": 0.15},
    "poor servos": {**WORST, "state_period": 0.04, "noise": 0.001, "sag": 0.01, "lag": 0.1},
    "10% of packets": {"delay": 0.15, "loss": 0.1, "by_packet": True},
    "25% of packets": {**WORST, "by_packet": True},
}
STOPS = 6
JUMP = 1.5
"""A command that changes at more than this many times its speed limit has jumped."""
REPORTS = {
    "Only joint states": {},
    "Also each controller's targets": {"with_state": True, "with_elapsed": False},
    "Also which command each controller runs": {"with_state": True},
}


def virtual(link: dict, seeds: int) -> str:
    """Each seed is one robot that completes a performance, is stopped in one, and is cut off."""
    completed, overspeed, commands, servos, blackouts = 0, 0.0, [], [], []
    for seed in range(seeds):
        rng, release = np.random.default_rng(seed), ("jazzy", "humble")[seed % 2]
        show = VirtualShow(seed=seed, release=release, **link)
        if not show.prepare():
            plan = flailing if seed % 3 else gesturing
            completed += show.begin(plan).finish().outcome == "completed"
        if not show.prepare():
            moment = show.begin(flailing).run(rng.uniform(0.3, 1.5)).stop()
            show.finish()
            commands.append(show.rest_after(moment))
            servos.append(show.rest_after(moment, show.poses, speed=0.2))
        if not show.prepare():
            moment = show.begin(flailing).run(rng.uniform(0, 1)).cut(rng.uniform(0.6, 2.5))
            show.finish()
            blackouts.append(show.rest_after(moment, show.poses, speed=0.2))
        overspeed = max(overspeed, show.overspeed)
    rests = " | ".join(f"{max(each):.2f}" for each in (commands, servos, blackouts))
    return f"{completed} of {seeds} | {overspeed:.2f} | {rests}"


def one_way(reports: dict) -> str:
    """In how many runs the robot jumps when our commands alone are lost, or suddenly delayed."""
    swing, lost, delayed = partial(flailing, seconds=2.5), [], []
    for delay, after, seconds in product((0, 0.15), (0, 0.55, 0.9), np.arange(0.5, 1.9, 0.12)):
        show = VirtualShow(delay=delay, seed=int(100 * seconds), **reports)
        show.prepare()
        show.out.is_cut = not after
        show.begin(swing).run(after).cut(seconds, wires=["out"])
        show.finish()
        lost.append(show.run(0.3).overspeed > JUMP)
    delays, waits = (0.06, 0.09, 0.12, 0.16, 0.2, 0.3, 0.4), (0.2, 0.33, 0.47, 0.6, 0.73)
    for delay, seconds in product(delays, waits):
        show = VirtualShow(seed=int(100 * seconds), **reports).play(swing).run(0.6)
        show.out.delay = delay
        show.run(seconds).stop()
        delayed.append(show.run(1.5).overspeed > JUMP)
    return " | ".join(f"{sum(jumps)} of {len(jumps)}" for jumps in (lost, delayed))


def unforeseen(speed: float) -> float:
    """The largest step, over the full speed limit, when a delay begins with the stop itself."""
    steps = []
    for delay, seconds in product(np.arange(0.04, 0.2, 0.01), (0.6, 0.9, 1.13)):
        show = VirtualShow(robot=humanoid(speed), with_state=True).play().run(seconds)
        show.out.delay = delay
        show.stop()
        steps.append(show.run(0.6).overspeed * speed)
    return max(steps)


def real(link: dict) -> str:
    """One show is stopped in fast gestures, and cut off once. It is then left to complete."""
    from std_srvs.srv import Trigger
    from support.mock_hardware import FAR, start_relay, start_ros2_control
    from support.ros import open_theatre, wait_for

    from pref_learning import srv

    with tempfile.TemporaryDirectory() as folder, open_theatre(Path(folder)) as theatre:
        start_ros2_control(theatre)
        robot, spectator = start_relay(theatre, **link), theatre.spectator
        (theatre.folder / "story.txt").write_text("He waved and ran and jumped and flew and waved.")
        once = ("--tellings", 1, "--seed", 1, "--no-console", "--voice=none")
        show = theatre.command("show", "story.txt", *FAR, *once)
        spectator.client(Trigger, "stop")

        def wait_for_speed() -> float:
            wait_for(lambda: robot.travel(time.time() - 0.1) > 0.25)
            return time.time()

        rests = []
        for _ in range(STOPS):
            moment = wait_for_speed()
            spectator.call(Trigger, "stop")
            time.sleep(2)
            rests.append(robot.rest_after(moment))
            spectator.wait_for_state("paused")
            spectator.call(srv.Start, "start")
        moment = wait_for_speed()
        theatre.processes["relay"].send_signal(signal.SIGUSR1)
        time.sleep(3)
        blackout = robot.rest_after(moment)
        theatre.processes["relay"].send_signal(signal.SIGUSR1)
        completed = "no" if show.wait(120) else "yes"
        stops = f"{np.median(rests):.2f} | {max(rests):.2f}"
        return f"{completed} | {robot.overspeed(humanoid()):.2f} | {stops} | {blackout:.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("links", nargs="*", help=f"Of {', '.join(VIRTUAL_LINKS)}. Default: all.")
    parser.add_argument("--seeds", type=int, default=30)
    parser.add_argument("--real", action="store_true")
    parser.add_argument("--one-way", action="store_true")
    arguments = parser.parse_args()
    if arguments.one_way:
        for name, reports in REPORTS.items():
            print(f"| {name} | {one_way(reports)} |", flush=True)
        for speed in (0.3, 1.0):
            print(f"Largest step at speed {speed}, with no warning: {unforeseen(speed):.1f}")
        return
    stops = "Stop, median, s | Worst" if arguments.real else "Stop, command, s | Servos"
    print(f"| Link | Completed | Top speed over limit | {stops} | Blackout, s |")
    for name in arguments.links or (LINKS if arguments.real else VIRTUAL_LINKS):
        link = VIRTUAL_LINKS[name]
        figures = real(link) if arguments.real else virtual(link, arguments.seeds)
        print(f"| {name} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
