"""How well gestures follow a story, how true they are on other robots, and what planning costs.

Needs PREF_LEARNING_TEST_DATA for the fables and the URDFs of NAO, Pepper and G1.
"""

import os
import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle
from pathlib import Path

import numpy as np

from pref_learning.labels.script import Script
from pref_learning.labels.source import read_script
from pref_learning.motion.library import Library, load_library
from pref_learning.narration.voices import Captions
from pref_learning.planning.composer import Composer
from pref_learning.planning.plan import Gesture
from pref_learning.planning.planner import Planner
from pref_learning.planning.retargeting import Retargeting
from pref_learning.rehearsal.telling import PlannedPassage, TellingTotals, plan_telling
from pref_learning.robot.kinematics import link_poses
from pref_learning.robot.robot import Robot, load_robot
from pref_learning.robot.windows import braking, window
from pref_learning.settings import Settings

SEEDS = range(2)
# The joints at the shoulder, the elbow and the wrist of each arm.
OUR_ARMS = [[side + joint for joint in ("ShoulderRoll", "ElbowRoll", "WristYaw")] for side in "LR"]
G1_ARMS = [
    [f"{side}_{joint}_joint" for joint in ("shoulder_roll", "elbow", "wrist_pitch")]
    for side in ("left", "right")
]


def main() -> None:
    data, library = Path(os.environ["PREF_LEARNING_TEST_DATA"]), load_library([])
    robots = [load_robot("humanoid")]
    robots += [load_robot(name, f"{data}/robots/{name}.urdf") for name in ("nao", "pepper", "g1")]
    fables = sorted((data / "stories").glob("the_*.txt"))
    scripts = [read_script(Settings(story=str(path)), library) for path in fables]

    print(f"{len(fables)} fables at 150 words a minute, {len(SEEDS)} seeds each")
    print(f"{'':40}  cues   on word  performed  pauses  all added")
    for path, script in zip(fables, scripts, strict=True):
        print(story_row(path.stem, [script], library, robots[0]))
    for robot in robots:
        print(story_row(f"all on {robot.name}", scripts, library, robot))
    print(story_row("all on humanoid, with no pausing", scripts, library, robots[0], False))
    story = read_script(Settings(), library)
    for robot in (robots[0], robots[-1]):
        name = f"our story on {robot.name} at 3 and 15"
        print(story_row(name, [story], library, slowed(robot)))

    print("\nDegrees from our humanoid's arms, where the motion moves them (median, 95th centile)")
    for robot in robots[1:]:
        upper, fore = (np.percentile(e, [50, 95]) for e in arm_errors(library, robots[0], robot))
        print(f"{robot.name:8} upper arm {upper.round(1)}  forearm {fore.round(1)}")

    print("\nCPU ms (median, 95th centile, most)")
    for name, seconds in costs(scripts, library, robots[0]):
        print(f"{name:58} {(1000 * np.percentile(seconds, [50, 95, 100])).round(2)}")


def slowed(robot: Robot) -> Robot:
    """With caps of 3 rad/s and 15 rad/s^2."""
    speed, acceleration = np.minimum(robot.max_speed, 3), np.minimum(robot.max_acceleration, 15)
    return replace(robot, max_speed=speed, max_acceleration=acceleration)


def story_row(
    name: str, scripts: list[Script], library: Library, robot: Robot, pausable: bool = True
) -> str:
    totals, errors = TellingTotals(), []
    for seed in SEEDS:
        planner = Planner(robot, library, Settings(seed=seed))
        for script in scripts:
            for planned in plan_telling(script, planner, voice=Captions(pausable)):
                totals = totals.plus(planned)
                errors += stroke_errors(planned, robot)
    return (
        f"{name:40}{totals.cues // len(SEEDS):6}{np.mean(np.less(errors, 0.1)):10.1%}"
        f"{totals.performed / totals.cues:11.1%}{totals.pauses / totals.narration:8.1%}"
        f"{totals.length / totals.narration - 1:11.1%}"
    )


def stroke_errors(planned: PlannedPassage, robot: Robot) -> Iterator[float]:
    """For each gesture, the radians by which the pose on its word is off that of its stroke."""
    for stroke, index in zip(planned.plan.strokes, planned.plan.served, strict=True):
        gesture = planned.gestures[index]
        motion, pauses = gesture.motion, planned.plan.pauses
        word = gesture.time + sum(pause.duration for pause in pauses if pause.at <= gesture.time)
        times = [motion.stroke, *np.linspace(motion.start, motion.end)]
        wanted = Retargeting(motion, robot).poses(times, stroke.size)[0]
        yield np.abs(planned.plan.trajectory.state_at(word)[0] - wanted).max()


def arm_errors(library: Library, ours: Robot, theirs: Robot) -> list[np.ndarray]:
    """The angles between the two robots' upper arms, and between their forearms."""
    angles = []
    for motion in library.motions.values():
        times = np.linspace(motion.start, motion.end, 20)
        poses = [Retargeting(motion, robot).poses(times) for robot in (ours, theirs)]
        for side, letter in enumerate("LR"):
            if f"{letter}ShoulderPitch" in motion.joints:
                wanted, found = arm(ours, poses[0], side), arm(theirs, poses[1], side)
                angles.append(np.degrees(np.arccos(np.clip((wanted * found).sum(-1), -1, 1))))
    return list(np.concatenate(angles, axis=1))


def arm(robot: Robot, poses: np.ndarray, side: int) -> np.ndarray:
    """Unit vectors along the upper arm and the forearm, in the frame of the chest."""
    joints = [
        robot.model.joints[name] for name in (G1_ARMS if robot.name == "g1" else OUR_ARMS)[side]
    ]
    positions = dict(zip(robot.joints, poses.T, strict=True))
    upright = {
        name: row for name, row in positions.items() if not name.startswith(("Hip", "waist"))
    }
    links = link_poses(robot.model, upright)
    bones = np.diff([links[joint.child][:, :3, 3] for joint in joints], axis=0)
    return bones / np.linalg.norm(bones, axis=-1, keepdims=True)


def costs(scripts: list[Script], library: Library, robot: Robot) -> Iterator[tuple[str, list]]:
    def sentences(planner: Planner, script: Script) -> Iterator[float]:
        passages = plan_telling(script, planner)
        for passage in script.passages:
            seconds = timed(next, passages)
            if passage.cues:
                yield seconds

    first, later = [], []
    for script in scripts:
        planner = Planner(robot, library, Settings(seed=0))
        first += sentences(planner, script)
        later += sentences(planner, script)
    yield "Fit, compose and check a sentence, in a first telling", first
    yield "The same in later tellings", later
    composer = Composer.with_filler(robot, library, Settings.liveliness, 0)
    for count in (100, 1000):
        cues = [cue for script in scripts for passage in script.passages for cue in passage.cues]
        gestures = [
            Gesture(cue.label, library.motions_for(cue.label)[0], 1.5 * place)
            for place, cue in zip(range(count), cycle(cues))
        ]
        seconds = timed(composer.compose, robot.rest, gestures, 1.5 * count, True)
        yield f"Compose one passage of {count} cues, per cue", [seconds / count]
    trajectory = composer.compose(robot.rest, gestures[:100], 150.0, True).trajectory
    for cut in (window, braking):
        yield cut.__name__, [timed(cut, trajectory, at, robot) for at in np.arange(0, 150, 0.37)]


def timed(job, *arguments) -> float:
    start = time.process_time()
    job(*arguments)
    return time.process_time() - start


if __name__ == "__main__":
    main()
