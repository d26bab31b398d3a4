"""How closely five minutes of dancing keep to the beat, on each robot and at each tempo.

Accents are found in the trajectory alone, as a viewer finds them: they are the moments at which
the body's speed dips. Needs PREF_LEARNING_TEST_DATA for the URDFs of NAO, Pepper and G1.
"""

import os

import numpy as np
from scipy.signal import find_peaks

from pref_learning.labels.script import Cue, Passage, Script
from pref_learning.motion.library import Library, load_library
from pref_learning.narration.voices import Captions
from pref_learning.planning.planner import Planner
from pref_learning.rehearsal.telling import plan_telling
from pref_learning.robot.robot import Robot, load_robot
from pref_learning.robot.trajectory import Trajectory
from pref_learning.settings import Settings

SECONDS = 300
BEATS_PER_MOVE = 8
MOODS = ("joyful", "fierce", "calm", "gloomy")


def main() -> None:
    data, library = os.environ["PREF_LEARNING_TEST_DATA"], load_library([])
    robots = [load_robot("humanoid")]
    robots += [load_robot(name, f"{data}/robots/{name}.urdf") for name in ("nao", "pepper", "g1")]
    print("robot     bpm  accents  in 50 ms  drift ms  performed  half time  speed  acceleration")
    for robot in robots:
        for beats_per_minute in range(60, 181, 20):
            print(row(robot, library, beats_per_minute))
    print("Drift is the median error of the last minute less that of the first.")
    print("Speed and acceleration are the peak shares of the limits.")


def row(robot: Robot, library: Library, beats_per_minute: int) -> str:
    script = song(beats_per_minute, np.random.default_rng(beats_per_minute))
    planner = Planner(robot, library, Settings(liveliness=0, seed=beats_per_minute))
    (planned,) = plan_telling(script, planner, voice=Captions(pausable=False))
    plan, trajectory = planned.plan, planned.plan.trajectory
    beats = np.array(script.beats) + sum(pause.duration for pause in plan.pauses)
    found = accents(trajectory)
    errors = found - beats[np.abs(found[:, None] - beats).argmin(axis=1)]
    drift = np.median(errors[found > SECONDS - 60]) - np.median(errors[found < 60])
    speed = np.abs(np.diff(trajectory.positions, axis=0)) / 0.01 / robot.max_speed
    acceleration = np.abs(np.diff(trajectory.velocities, axis=0)) / 0.01 / robot.max_acceleration
    return (
        f"{robot.name:9}{beats_per_minute:4}{len(found):9}{np.mean(np.abs(errors) <= 0.05):10.1%}"
        f"{1000 * drift:10.1f}{len(plan.strokes) / len(planned.passage.cues):11.0%}"
        f"{np.mean([stroke.tempo < 1 for stroke in plan.strokes]):11.0%}"
        f"{speed.max():7.0%}{acceleration.max():14.0%}"
    )


def song(beats_per_minute: int, rng: np.random.Generator) -> Script:
    """Beats as a tracker gives them: a tempo that wanders by 2%, and 5 ms of jitter."""
    count = SECONDS * beats_per_minute // 60
    periods = 60 / beats_per_minute * (1 + 0.02 * np.sin(np.arange(count) / 20))
    beats = tuple((np.cumsum(periods) + rng.normal(0, 0.005, count)).tolist())
    cues = tuple(
        Cue(MOODS[first // 32 % 4], "", beats[first], beats=beats[first:][: BEATS_PER_MOVE + 1])
        for first in range(0, count - BEATS_PER_MOVE, BEATS_PER_MOVE)
    )
    return Script("song", (Passage("song", "", 0.0, beats[-1], cues),), beats)


def accents(trajectory: Trajectory) -> np.ndarray:
    """The dips in speed of over 0.2 rad/s. A standstill counts from its start."""
    speed = np.linalg.norm(trajectory.velocities, axis=1).round(6)
    _, dips = find_peaks(-speed, prominence=0.2, plateau_size=1)
    return trajectory.times[dips["left_edges"]]


if __name__ == "__main__":
    main()
