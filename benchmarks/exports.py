"""What each export's player would make of the shipped story, and what writing it costs.

    python benchmarks/exports.py

Each file is played by the stand-in in test/support/players.py, and its commands are compared with
the trajectory that `plan` gives for the same settings.
"""

import contextlib
import io
import json
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).parents[1] / "test"))
from support import players

from pref_learning.cli.main import main
from pref_learning.robot.robot import load_robot

JITTERS = (0.0, 0.02, 0.05)
"""Seconds by which each of a bag's messages may be late."""


def run(*words):
    """The command's JSON document, and its seconds of CPU."""
    printed, start = io.StringIO(), time.process_time()
    with contextlib.redirect_stdout(printed), contextlib.redirect_stderr(io.StringIO()):
        assert main([*map(str, words), "--no-store", "--seed", "1", "--json"]) == 0
    return json.loads(printed.getvalue()), time.process_time() - start


def report(name, played, approach, planned, robot):
    _, times, commands = played
    clock = approach + np.arange(len(planned)) / 100
    found = np.transpose([np.interp(clock, times, each) for each in commands.T])
    misses = np.abs(found - planned).max(axis=1)
    speed = np.abs(np.diff(commands, axis=0)) / times[1] / robot.max_speed
    push = np.abs(np.diff(commands, 2, axis=0)) / times[1] ** 2 / robot.max_acceleration
    step = np.abs(np.diff(commands[:: round(0.01 / times[1])], axis=0)).max()
    print(
        f"  {name:26}{np.percentile(misses, 95):10.3f}{misses.max():10.3f}"
        f"{speed.max():8.0%}{push.max():14.0%}{step:8.3f}"
    )


def measure(speed, folder):
    robot, flags = load_robot("humanoid", "", speed), ("--speed", speed, "--voice", "none")
    passages = run("plan", *flags)[0]["passages"]
    planned = np.vstack([passage["positions"][:-1] for passage in passages])
    rest = dict(zip(robot.joints, robot.rest, strict=True))
    export = ("motions", "export", *flags, "--story", "-o")
    _, yaml_cost = run(*export, folder / "story.yaml")
    _, bag_cost = run(*export, folder / "bag", "--format", "rosbag")
    largest = max(len(data) for _, _, data in players.read_bag(folder / "bag"))
    print(
        f"Speed {speed}: {len(planned) / 100:.0f} s of story take {yaml_cost:.1f} s of CPU for "
        f"play_motion2 and {bag_cost:.1f} s for a bag, whose largest message has {largest} bytes."
    )
    print(f"  {'':26}{'miss 95%':>10}{'worst':>10}{'speed':>8}{'acceleration':>14}{'step':>8}")
    (played,) = players.play_motion2(folder / "story.yaml", rest).values()
    report("play_motion2", played, 1.0, planned, robot)
    for jitter in JITTERS:
        played = players.play_bag(folder / "bag", robot.controllers, rest, jitter=jitter)
        # The controller commands what is due in its next cycle.
        report(f"bag, up to {1000 * jitter:.0f} ms late", played, 4.0 - 0.01, planned, robot)


if __name__ == "__main__":
    for speed in (0.3, 1.0):
        with tempfile.TemporaryDirectory() as folder:
            measure(speed, Path(folder))
    print(
        "Misses and steps (in 10 ms) are radians. Speed and acceleration are shares of the limits."
    )
