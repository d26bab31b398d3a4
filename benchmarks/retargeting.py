"""How well public robots follow our gestures from their URDF alone, and that they never collide.

Needs example-robot-data and python-fcl. Exits with 1 if a target is missed. Name some robots to
run only those; `--every 5` checks every fifth motion. It takes about two minutes a robot.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).parents[1] / "test"))

from support.directions import arm_errors
from support.exact_collision import ExactCollisions
from support.meshes import EXAMPLES, example_robot

from pref_learning.labels.source import read_script
from pref_learning.motion.library import load_library
from pref_learning.planning.composer import Composer
from pref_learning.planning.plan import Gesture
from pref_learning.planning.planner import Planner
from pref_learning.planning.retargeting import Retargeting, grid, solved
from pref_learning.rehearsal.telling import plan_telling
from pref_learning.robot.profile_writer.draft import draft_profile, profile_text
from pref_learning.robot.retargeting.solver import solve
from pref_learning.robot.robot import load_robot
from pref_learning.robot.urdf_file import read_urdf_text
from pref_learning.settings import Settings

MEDIAN, CENTILE, JUMP = 1.0, 10.0, 15.0
"""Degrees. A jump is a joint's change in 20 ms; ours reach 6."""
FIRST, LATER = 30.0, 1.0
SIZES = (0.6, 1.2)
SHIPPED = "G1, shipped profile"
START = """
import sys, time
from pref_learning.planning.planner import Planner
from pref_learning.planning.planner import Preparation
from pref_learning.labels.source import read_script
from pref_learning.motion.library import load_library
from pref_learning.robot.robot import load_robot
from pref_learning.settings import Settings
library = load_library([])
labels = {cue.label for each in read_script(Settings(), library).passages for cue in each.cues}
needed = [motion.name for label in sorted(labels) for motion in library.motions_for(label)]
began = time.process_time()
robot = load_robot(*sys.argv[1:3])
motions = Planner(robot, library, Settings()).motions_to_prepare(needed)
preparation = Preparation(robot, motions)
while preparation.waiting_for:
    time.sleep(0.02)
print(time.process_time() - began)
"""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("robots", nargs="*", default=[*EXAMPLES, SHIPPED])
    parser.add_argument("--every", type=int, default=1)
    arguments, library, missed = parser.parse_args(), load_library([]), False
    motions = list(library.motions.values())[:: arguments.every]
    print(
        "| Robot | Directions, in reach | All poses | With contacts, in reach | Jump | Collided "
        "| Bent | Not offered | Collide now | First, s | Later, s |\n" + "|---" * 11 + "|"
    )
    for name in arguments.robots:
        with tempfile.TemporaryDirectory() as folder:
            urdf = str(example_robot(EXAMPLES[name.split(",")[0]]))
            os.environ["XDG_CACHE_HOME"] = f"{folder}/for_the_profile"
            profile = "g1" if name == SHIPPED else written_profile(urdf, Path(folder))
            os.environ["XDG_CACHE_HOME"] = folder
            first, later = (start_time(profile, urdf) for _ in range(2))
            robot = load_robot(profile, urdf)
            angles, is_off = (
                accuracy(robot, motions) if robot.retargeter else (["", "", "", ""], False)
            )
            counts = collisions(robot, urdf, motions, library, y_up=name == "iCub")
        print("|", " | ".join(map(str, [name, *angles, *counts, first, later])), "|", flush=True)
        missed |= is_off or counts[-1] > 0 or first > FIRST or later > LATER
    return int(missed)


def written_profile(urdf: str, folder: Path) -> str:
    path = folder / "robot.yaml"
    path.write_text(profile_text(draft_profile(read_urdf_text(urdf), urdf, {}), urdf))
    return str(path)


def start_time(profile: str, urdf: str) -> float:
    """Processor seconds, in a new process, to load the robot and prepare the library."""
    command = [sys.executable, "-c", START, profile, urdf]
    return round(float(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout), 2)


def accuracy(robot, motions):
    """The cells on angles, before collisions are cleared, and whether they miss a target."""
    alone, touching, reachable, jump = [], [], [], 0.0
    for motion in motions:
        times, path = grid(motion), Retargeting(motion, robot).limited(grid(motion))
        jump = max(jump, np.degrees(np.abs(path[2:] - path[:-2]).max(initial=0.0)))
        plain = solved(motion, robot.retargeter, motion.joints, touching=False)
        for side in robot.retargeter.limbs.arms:
            errors, aims = arm_errors(robot, side, motion, times[::5], plain[::5])
            alone.append(errors)
            touching.append(arm_errors(robot, side, motion, times[::5], path[::5])[0])
            reachable.append(in_reach(robot, side, aims, errors))
    alone, touching, reachable = map(np.concatenate, (alone, touching, reachable))
    figures = [np.percentile(e, (50, 95)) for e in (alone[reachable], alone, touching[reachable])]
    cells = [f"{median:.2f} / {centile:.1f}" for median, centile in figures]
    cells[0] += f" ({reachable.mean():.0%})"
    is_off = figures[0][0] >= MEDIAN or figures[0][1] >= CENTILE or jump > JUMP
    return [*cells, f"{jump:.0f}"], is_off


def in_reach(robot, side, aims, errors, starts=12):
    """Whether any pose within the ranges, on any branch, comes within 2 degrees of each aim."""
    arm, reachable = robot.retargeter.limbs.arms[side], errors.max(axis=1) < 2
    if not len(wanted := np.repeat(aims[~reachable], starts, axis=0)):
        return reachable
    joints = robot.retargeter.joints(arm.chain)
    seeds = np.random.default_rng(0).uniform(
        joints.lower, joints.upper, (len(wanted), len(joints.rest))
    )

    def misses(poses):
        placed = arm.chain.place(poses)
        bones = [placed.bearing(arm.shoulder, arm.elbow), placed.bearing(arm.elbow, arm.wrist)]
        values, rates = (np.hstack(parts) for parts in zip(*bones, strict=True))
        return values - wanted.reshape(-1, 6), rates

    found = arm.bearings(solve(misses, seeds, replace(joints, rest=seeds), 25))
    worst = np.degrees(np.arccos((found * wanted).sum(axis=2).clip(-1, 1))).max(axis=1)
    reachable[~reachable] = worst.reshape(-1, starts).min(axis=1) < 2
    return reachable


def collisions(robot, urdf, motions, library, y_up):
    """How many motions collided unbent, are bent and are not offered; and paths that collide now.

    Those are each motion from rest to rest, at two more sizes, and our story with talking movement.
    """
    exact, composer = ExactCollisions(urdf, robot, y_up), Composer(robot)
    before = bent = refused = 0
    if exact.excused:
        print(f"  excused: {sorted(exact.excused)}", file=sys.stderr)
    paths = {}
    for motion in motions:
        retargeting, times = Retargeting(motion, robot), grid(motion)
        if not retargeting.moves_a_joint:
            continue
        before += bool(exact.hits(retargeting.limited(times)[::8]))
        bent, refused = bent + bool(retargeting.bent_by()), refused + bool(retargeting.obstacle())
        plan = composer.perform(robot.rest, Gesture("", motion, 0.0))
        paths[motion.name] = plan.trajectory.positions
        for size in filter(retargeting.playable_at, SIZES):
            paths[f"{motion.name} at {size}"] = retargeting.poses(times, size)
    script = read_script(Settings(rate_every="story"), library, live=False)
    for each in plan_telling(script, Planner(robot, library, Settings(liveliness=1.0, seed=0))):
        paths[f"the story, {len(paths)}"] = each.plan.trajectory.positions
    hits = {name: found for name, path in paths.items() if (found := exact.hits(path[::4]))}
    for name, found in list(hits.items())[:4]:
        print(f"  {name}: {sorted(found)[:3]}", file=sys.stderr)
    return before, bent, refused, len(hits)


if __name__ == "__main__":
    sys.exit(main())
