"""How well speech keeps its pace among gestures, and what it costs that favourites take turns.

Usage: python benchmarks/directing.py [TEXT...]. With no text, it tells the shipped story.
"""

import sys
import time
from collections import defaultdict
from dataclasses import replace
from unittest.mock import patch

import numpy as np

from pref_learning.labels.script import Script
from pref_learning.labels.source import read_script
from pref_learning.motion.library import Library, load_library
from pref_learning.planning.planner import Planner
from pref_learning.rehearsal import pacing
from pref_learning.rehearsal.choices import Choices
from pref_learning.rehearsal.telling import PlannedPassage, plan_telling
from pref_learning.robot.robot import Robot, load_robot
from pref_learning.settings import Settings

RICH = 20
"""Cues a minute, from which a text counts as rich in them."""
MEAN_TASTE, TASTE_DEVIATION = 1.0, 0.3
"""Of the simulated value of a gesture. A cue that is left unacted is worth 0."""
BOREDOMS = (1.0, 0.9, 0.7)
"""What a motion keeps of its value at each viewing within one telling."""


def main() -> None:
    library, robot = load_library([]), load_robot("humanoid")
    scripts = [read_script(Settings(story=path), library) for path in sys.argv[1:] or [""]]
    capped = replace(
        robot,
        max_speed=np.minimum(robot.max_speed, 3),
        max_acceleration=np.minimum(robot.max_acceleration, 15),
    )
    print(f"{len(scripts)} texts, {len(library.motions)} motions")
    report_pace("humanoid", scripts, library, robot)
    report_pace("humanoid at 3 rad/s and 15 rad/s^2", scripts, library, capped)
    report_turns(scripts, library, robot)


def report_pace(name: str, scripts: list[Script], library: Library, robot: Robot) -> None:
    planner = Planner(robot, library, Settings(seed=0))
    growths, waits, rates, costs, sizes, repeats = [], [], [], [], [], []
    performed = defaultdict(list)
    for script in scripts:
        told, start = [], time.process_time()
        for planned in plan_telling(script, planner):
            told.append(planned)
            costs.append((time.process_time() - start) / len(planned.passage.sentences))
            start = time.process_time()
        spoken = sum(each.narration.duration for each in told)
        length = sum(each.plan.trajectory.duration for each in told)
        strokes = [stroke for each in told for stroke in each.plan.strokes]
        growths.append(length / spoken - 1)
        waits.append(longest_wait(told))
        repeats.append(most_plays_in_a_minute(told))
        sizes += [stroke.size for stroke in strokes]
        if sum(len(each.passage.cues) for each in told) >= RICH * spoken / 60:
            rates.append(60 * len(strokes) / length)
        for each in told:
            for index, gesture in enumerate(each.gestures):
                performed[gesture.importance].append(index in each.plan.served)
    cues = sum(len(passage.cues) for script in scripts for passage in script.passages)
    print(f"\n{name}")
    print(f"  longest wait {max(waits):.2f} s")
    print(f"  growth: median {np.median(growths):.1%}, most {max(growths):.1%}")
    if rates:
        print(
            f"  gestures a minute in {len(rates)} rich texts: median {np.median(rates):.0f},",
            end="",
        )
        print(f" least {min(rates):.1f}")
    print(
        f"  {len(sizes) / cues:.0%} of {cues} cues acted, {np.mean(np.less(sizes, 1)):.0%} smaller"
    )
    shares = (f"{rank:g}: {np.mean(performed[rank]):.0%}" for rank in sorted(performed))
    print(f"  found time for, by importance: {', '.join(shares)}")
    print(f"  most plays of one motion in a minute: {max(repeats)}")
    median, high, most = 1000 * np.percentile(costs, [50, 95, 100])
    print(f"  CPU ms a sentence: median {median:.0f}, 95th centile {high:.0f}, most {most:.0f}")


def longest_wait(told: list[PlannedPassage]) -> float:
    """The longest silence that gestures cause. One passage's overhang joins the next's lead-in."""
    longest = overhang = 0.0
    for each in told:
        plan = each.plan
        pauses = [pause.duration for pause in plan.pauses]
        longest = max(longest, overhang + plan.lead_in, *pauses)
        overhang = plan.trajectory.duration - each.narration.duration - sum(pauses)
    return max(longest, overhang)


def most_plays_in_a_minute(told: list[PlannedPassage]) -> int:
    strokes, clock = defaultdict(list), 0.0
    for each in told:
        for stroke in each.plan.strokes:
            strokes[stroke.motion].append(clock + stroke.time)
        clock += each.plan.trajectory.duration
    windows = (
        sum(start <= other <= start + 60 for other in times)
        for times in strokes.values()
        for start in times
    )
    return max(windows, default=0)


def report_turns(scripts: list[Script], library: Library, robot: Robot) -> None:
    """Tell each text to a simulated audience whose tastes are known, with and without turns."""
    rng = np.random.default_rng(0)
    tastes = {name: rng.normal(MEAN_TASTE, TASTE_DEVIATION) for name in library.motions}
    rankings = {
        label: sorted((each.name for each in library.motions_for(label)), key=lambda n: -tastes[n])
        for label in library.words
    }
    choices = Choices(library, rankings=rankings)
    planner = Planner(robot, library, Settings(seed=0, liveliness=0))
    print(
        "\nFavourites only    gestures  most in a minute  value of a telling at boredom", *BOREDOMS
    )
    for name, most_plays in (("always the best", sys.maxsize), ("taking turns", pacing.MOST_PLAYS)):
        with patch.object(pacing, "MOST_PLAYS", most_plays):
            tellings = [list(plan_telling(script, planner, choices)) for script in scripts]
        played = [[s.motion for each in told for s in each.plan.strokes] for told in tellings]
        values = (
            np.mean([value(each, tastes, boredom) for each in played]) for boredom in BOREDOMS
        )
        most = max(map(most_plays_in_a_minute, tellings))
        print(f"{name:18}{sum(map(len, played)):9}{most:18}  ", *(f"{each:.1f}" for each in values))


def value(motions: list[str], tastes: dict[str, float], boredom: float) -> float:
    return sum(
        tastes[name] * boredom ** motions[:place].count(name) for place, name in enumerate(motions)
    )


if __name__ == "__main__":
    main()
