"""Times every command and API call on a usual input and on one ten times as large.

    PREF_LEARNING_TEST_DATA=FOLDER python -m benchmarks.speed [WORD...] [--beside CHECKOUT]

Only the jobs whose names hold one of the words are run. Each run is a new process, and the run
with the least CPU time is reported, with its peak memory. The exit status is 1 if a job's time or
memory grows faster than its input.

This module imports nothing large, since a child's peak memory starts at that of its parent.
"""

import argparse
import os
import shutil
import string
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import psutil

from benchmarks.speed.jobs import JOBS

ROOT = Path(__file__).parents[2]
COMMAND = "import sys; from pref_learning.cli.main import main; sys.exit(main())"
CALL = """
import time
from pref_learning.api import *
{setup}
began = time.process_time()
{call}
print(time.process_time() - began)
"""
NOISE = 1.25
"""Growth counts as a fault once it passes that of the input by this factor."""


class Cost(NamedTuple):
    cpu: float
    wall: float
    megabytes: float

    def __str__(self):
        return f"{self.cpu:8.2f}{self.wall:8.2f}{self.megabytes:6.0f}"


def filled(template, scale, folder):
    """The template with each {name} replaced by that input's path, and SCALE by the scale."""
    paths = {}
    for _, name, _, _ in string.Formatter().parse(template):
        if name:
            place = folder / "inputs" / f"{name}-{scale}"
            if not place.exists():
                maker = ["-m", "benchmarks.speed.inputs", name, str(scale), str(place)]
                subprocess.run([sys.executable, *maker], check=True, cwd=ROOT)
            (paths[name],) = (each.resolve() for each in place.iterdir())
    return template.format(**paths).replace("SCALE", str(scale))


def measure(job, scale, checkout, folder):
    """One run's cost. That of an API call leaves out its imports and set-up, except in memory."""
    with tempfile.TemporaryDirectory() as scratch:
        if job.call:
            code = CALL.format(setup=job.setup, call=job.call)
            words = [filled(code, scale, folder)]
        else:
            given = filled(job.command, scale, folder).split()
            # A show writes to its store, so each run gets a copy.
            words = [COMMAND, *(shutil.copy(w, scratch) if w.endswith(".db") else w for w in given)]
        environment = os.environ | {
            "PYTHONPATH": str(checkout),
            "PYTHONUNBUFFERED": "1",
            "PYTHONDONTWRITEBYTECODE": "",
            "PYTHONPYCACHEPREFIX": str(folder / "bytecode"),
            "OPENBLAS_NUM_THREADS": "1",  # Spare threads spin, which would count as work.
            "XDG_DATA_HOME": scratch,
            "XDG_CACHE_HOME": scratch if job.is_first_start else str(folder / "cache"),
        }
        with tempfile.TemporaryFile("w+") as errors:
            child = subprocess.Popen(
                [sys.executable, "-c", *words],
                cwd=scratch,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=errors,
                text=True,
            )
            cost = cost_until(child, job.until) if job.until else cost_to_end(child, job)
            if cost is None:
                errors.seek(0)
                print(f"{job.name} failed in {checkout}: {errors.read()[-300:]}", file=sys.stderr)
        return cost


def cost_to_end(child, job):
    began, last_line = time.perf_counter(), ""
    for last_line in child.stdout:  # noqa: B007
        pass
    _, status, usage = os.wait4(child.pid, 0)
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode:
        return None
    cpu = float(last_line) if job.call else usage.ru_utime + usage.ru_stime
    return Cost(cpu, time.perf_counter() - began, usage.ru_maxrss / 1024)


def cost_until(child, text):
    """The cost of a command that runs on, up to when it prints the text. It is then ended."""
    began, cost = time.perf_counter(), None
    if any(text in line for line in child.stdout):
        status = Path(f"/proc/{child.pid}/status").read_text()
        kilobytes = int(status.split("VmHWM:")[1].split()[0])
        used = psutil.Process(child.pid).cpu_times()
        cost = Cost(used.user + used.system, time.perf_counter() - began, kilobytes / 1024)
    child.terminate()
    child.communicate()
    return cost


def least_costs(job, scales, checkouts, repeats, folder):
    """By checkout and scale. The runs take turns, so that a change of load falls on all alike."""
    runs = {(checkout, scale): [] for checkout in checkouts for scale in scales}
    for _ in range(repeats):
        for (checkout, scale), costs in runs.items():
            costs.append(measure(job, scale, checkout, folder))
    return {key: None if None in costs else min(costs) for key, costs in runs.items()}


def report(name, costs, scale):
    """Print a job's row, and return whether it ran and grew no faster than its input."""
    if None in costs:
        print(f"{name:44}  failed", flush=True)
        return False
    usual, large = costs[0], costs[-1]
    growth = max(large.cpu / usual.cpu, large.megabytes / usual.megabytes)
    is_fault = growth > NOISE * scale
    verdict = f"{growth:7.1f}{'  FAULT' if is_fault else ''}" if costs[1:] else ""
    print(f"{name:44}{''.join(map(str, costs))}{verdict}", flush=True)
    return not is_fault


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("words", nargs="*")
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--scale", type=int, default=10, help="Of the large input. 1: none.")
    parser.add_argument("--beside", type=Path, help="Another built checkout to time as well.")
    parser.add_argument("--keep", type=Path, help="A folder that keeps the inputs between runs.")
    options = parser.parse_args()
    checkouts = [ROOT, *([options.beside.resolve()] if options.beside else [])]
    heading = f"{'CPU, s':>8}{'wall':>8}{'MB':>6}"
    print(f"{f'Usual input, then {options.scale} times as large':44}{2 * heading}{'growth':>7}")
    is_sound = True
    with tempfile.TemporaryDirectory() as temporary:
        folder = (options.keep or Path(temporary)).resolve()
        for job in JOBS:
            if options.words and not any(word in job.name for word in options.words):
                continue
            scales = sorted({1, options.scale if job.grows else 1})
            costs = least_costs(job, scales, checkouts, options.repeats, folder)
            is_sound &= report(job.name, [costs[ROOT, each] for each in scales], options.scale)
            for other in checkouts[1:]:
                report(f"  in {other.name}", [costs[other, each] for each in scales], options.scale)
    return int(not is_sound)


if __name__ == "__main__":
    sys.exit(main())
