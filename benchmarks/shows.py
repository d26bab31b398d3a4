"""Whole shows over ROS: what the simulated audience teaches, and how long a run-off takes.

PREF_LEARNING_TEST_DATA=... python benchmarks/shows.py [--seeds 5]
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

SHOW = (Path(sys.executable).with_name("pref-learning"), "show")
ROUNDS = 9


def show(*words: object) -> tuple[list[float], float]:
    command = [*SHOW, "--fast", "--json", *words]
    began = time.perf_counter()
    done = subprocess.run(list(map(str, command)), capture_output=True, check=True)
    return json.loads(done.stdout)["score"], time.perf_counter() - began


def round_lengths() -> np.ndarray:
    """Seconds from each round's question to the next, in real time."""
    with tempfile.NamedTemporaryFile("w", suffix=".txt") as story:
        story.write("The bird waved, and laughed at the wind. It fell from the tree, and flew.")
        story.flush()
        words = (story.name, "--tellings", 1, "--run-offs", ROUNDS + 1, "--seed", 100)
        command = list(map(str, (*SHOW, *words, "--no-console")))
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as running:
            began = [time.monotonic() for line in running.stdout if line.startswith("Run-off ")]
    return np.diff(began)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--only", choices=("fable", "dance", "rounds"))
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
    if arguments.only in (None, "rounds"):
        lengths = round_lengths()
        print(
            f"{len(lengths)} run-offs: median {np.median(lengths):.1f} s "
            f"({lengths.min():.1f} to {lengths.max():.1f})"
        )


if __name__ == "__main__":
    main()
