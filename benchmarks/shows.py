"""Whole fast shows over ROS: what the simulated audience teaches, and how long that takes.

PREF_LEARNING_TEST_DATA=... python benchmarks/shows.py [--seeds 5]
"""

import argparse
import json
import os
import subprocess
import sys
import time
from pathlib import Path

import numpy as np


def show(*words: object) -> tuple[list[float], float]:
    command = [Path(sys.executable).with_name("pref-learning"), "show", "--fast", "--json", *words]
    began = time.perf_counter()
    done = subprocess.run(list(map(str, command)), capture_output=True, check=True)
    return json.loads(done.stdout)["score"], time.perf_counter() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--only", choices=("fable", "dance"))
    arguments = parser.parse_args()
    data = Path(os.environ["PREF_LEARNING_TEST_DATA"])
    tasks = {
        "fable": (data / "stories" / "the_fox_and_the_crow.txt", 6),
        "dance": (data / "music" / "ragtime.ogg", 30),
    }
    for name, (path, tellings) in tasks.items():
        if arguments.only in (None, name):
            seeds = range(100, 100 + arguments.seeds)
            runs = [show(path, "--tellings", tellings, "--seed", seed) for seed in seeds]
            scores, seconds = (np.array(column) for column in zip(*runs, strict=True))
            print(
                f"{name}: mean score {scores[:, 0].mean():.2f} after 1 telling, "
                f"{scores[:, -1].mean():.2f} after {tellings} (lowest {scores[:, -1].min():.2f}); "
                f"{np.median(seconds):.0f} s a show (longest {seconds.max():.0f} s)",
                flush=True,
            )


if __name__ == "__main__":
    main()
