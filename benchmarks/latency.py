"""How long a real-time show keeps its audience waiting, as seen from another process.

PYTHONPATH=test python benchmarks/latency.py

The launch file is timed too if `ros2` is on the PATH, in a workspace that has been sourced.
"""

import shutil
import signal
import tempfile
import time
from bisect import bisect
from pathlib import Path

import numpy as np
from std_srvs.srv import Trigger
from support.ros import Spectator, open_theatre, wait_for

from pref_learning import msg, srv

RATINGS = 8
STOPS = 8
STARTS = 8
WINDOWS = "sim/arm_right_controller/joint_trajectory"
ABOVE_THE_ROOM = 10 ** (-60 / 20)


def wait_for_movement(start) -> float:
    with tempfile.TemporaryDirectory() as folder, open_theatre(Path(folder)) as theatre:
        states = theatre.spectator.watch_joints()
        started, process = time.monotonic(), start(theatre)
        wait_for(
            lambda: states and not np.allclose(states[-1].position, states[0].position, 0, 0.01)
        )
        waited = time.monotonic() - started
        process.send_signal(signal.SIGINT)
        process.wait(30)
    return waited


def starts() -> dict[str, list[float]]:
    launch = ("ros2", "launch", "--noninteractive", "pref_learning", "story.launch.py")
    ways = {"Command to first movement": lambda theatre: theatre.command("show")}
    if shutil.which("ros2"):
        ways["Launch to first movement"] = lambda theatre: theatre.start("launch", launch)
    return {name: [wait_for_movement(way) for _ in range(STARTS)] for name, way in ways.items()}


def waits_around_ratings(spectator: Spectator) -> tuple[list[float], list[float]]:
    arrivals = spectator.arrivals
    sounds = zip(arrivals["audio"], spectator.heard["audio"], strict=False)
    claps = [at for at, audio in sounds if audio.samples and np.std(audio.samples) > ABOVE_THE_ROOM]
    rated, windows = arrivals["ratings"][:RATINGS], arrivals[WINDOWS]
    return (
        [at - claps[bisect(claps, at) - 1] for at in rated],
        [windows[bisect(windows, at)] - at for at in rated],
    )


def stop_once(spectator: Spectator) -> float:
    """From the request to the braking trajectory's arrival."""
    spectator.wait_for_state("performing")
    windows = spectator.arrivals[WINDOWS]
    seen = len(windows)
    wait_for(lambda: len(windows) > seen + 1)
    seen, asked = len(windows), time.time()
    spectator.call(Trigger, "stop")
    spectator.wait_for_state("paused")
    time.sleep(0.5)
    answered = windows[-1] if len(windows) > seen else np.inf
    spectator.call(srv.Start, "start")
    return answered - asked


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, open_theatre(Path(folder)) as theatre:
        spectator = theatre.spectator
        spectator.watch_windows()
        spectator.watch(msg.Audio, "audio")
        theatre.command("show", "--seed", 0)
        wait_for(lambda: len(spectator.heard["ratings"]) > RATINGS, 300)
        rating, trajectory = waits_around_ratings(spectator)
        spectator.client(Trigger, "stop")
        rows = {
            "End of applause to rating": rating,
            "Rating to next trajectory": trajectory,
            "Stop request to braking": [stop_once(spectator) for _ in range(STOPS)],
        }
    print(f"{'seconds':28}{'median':>8}{'worst':>8}")
    for name, seconds in (starts() | rows).items():
        print(f"{name:28}{np.median(seconds):8.3f}{max(seconds):8.3f}")


if __name__ == "__main__":
    main()
