"""How still the robot stands through whole texts, with and without filler, and what that costs.

Needs PREF_LEARNING_TEST_DATA for the texts and the makers' URDFs. Exits with 1 if a target is
missed. To add another robot, give its profile and URDF: `liveliness.py g1 g1_with_meshes.urdf`.
"""

import os
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import numpy as np

from pref_learning.labels.script import Script
from pref_learning.labels.source import read_script
from pref_learning.motion.library import Library, load_library
from pref_learning.narration.voices import Captions, can_wait
from pref_learning.planning.planner import Planner
from pref_learning.rehearsal.assessment import Stillness, measure_stillness
from pref_learning.rehearsal.telling import plan_telling
from pref_learning.robot.robot import Robot, load_robot
from pref_learning.settings import Settings

TARGET = Stillness(share=0.1, longest=1.5, lively=0.85)
MOST_MS = 50.0
LONGEST_SENTENCE = 15.0
"""Seconds. Speech with no full stop counts as one sentence for each such stretch."""
# Model-written, to be unlike the other texts.
AWKWARD = {
    "french.fr": "« Où es-tu ? » demanda la lune. Personne ne répondit, et la nuit passa. " * 6,
    "japanese.ja": "むかしむかし、小さな村に猫がいました。「どこへ行くの？」と鳥が聞きました。" * 6,  # noqa: RUF001
    "no_punctuation": "and then it went on and on and so did we " * 20,
    "single_words": "One. Two. Three. Four. " * 12,
    "long_pauses": "It was dark. {pause 10} So it stayed. {pause 6} And that was that. " * 3,
}


def main() -> int:
    data, library = Path(os.environ["PREF_LEARNING_TEST_DATA"]), load_library([])
    robots = [load_robot("humanoid")]
    robots += [load_robot(name, f"{data}/robots/{name}.urdf") for name in ("nao", "pepper", "g1")]
    robots += [load_robot(*sys.argv[1:3])] if sys.argv[1:] else []
    with tempfile.TemporaryDirectory() as folder:
        texts = read_texts(data, Path(folder), library)

    print(f"{'':32}{'liveliness 0':>24}{'default':>24}")
    print(f"{'':32}" + "   still longest  lively" * 2 + "  ms a sentence")
    met = True
    for robot in robots:
        results = [measure(*text, library, robot) for text in texts.values()]
        if robot is robots[0]:
            for name, result in zip(texts, results, strict=True):
                print(row(name, *result))
        plain, filled, costs = zip(*results, strict=True)
        print(row(f"worst on {robot.name}", worst(plain), worst(filled), max(costs)))
        met &= worst([*filled, TARGET]) == TARGET and max(costs) < MOST_MS
    print("Every target is met." if met else "A target is missed.")
    return 0 if met else 1


def read_texts(data: Path, folder: Path, library: Library) -> dict[str, tuple[Script, bool]]:
    """Each as one passage, and whether it can wait for a gesture."""
    for name, text in AWKWARD.items():
        (folder / f"{name}.txt").write_text(text, encoding="utf-8")
    paths = [*data.glob("talks/*"), *data.glob("stories/[pt]*"), *data.glob("subtitles/*")]
    inputs = {"our story": Settings()}
    for path in (*sorted(paths), *sorted(folder.iterdir())):
        inputs[path.stem] = Settings(story=str(path), language=Path(path.stem).suffix[1:] or "en")
    return {
        name: (read_script(replace(settings, rate_every="story"), library), can_wait(settings))
        for name, settings in inputs.items()
    }


def measure(
    script: Script, pausable: bool, library: Library, robot: Robot
) -> tuple[Stillness, Stillness, float]:
    """Without filler, with it, and the CPU milliseconds that a sentence then takes."""
    found, strokes = [], []
    for liveliness in (0.0, Settings.liveliness):
        planner = Planner(robot, library, Settings(liveliness=liveliness, seed=1))
        start = time.process_time()
        (planned,) = plan_telling(script, planner, voice=Captions(pausable))
        sentences = max(len(planned.passage.sentences), planned.passage.end / LONGEST_SENTENCE)
        cost = 1000 * (time.process_time() - start) / sentences
        found.append(measure_stillness([planned.plan.trajectory], robot))
        strokes.append(len(planned.plan.strokes))
    if strokes[1] < strokes[0]:
        raise SystemExit(f"{script.title}: filler has cost {robot.name} a gesture")
    return found[0], found[1], cost


def worst(found: list[Stillness]) -> Stillness:
    shares, longest, lively = np.array([(f.share, f.longest, f.lively) for f in found]).T
    return Stillness(shares.max(), longest.max(), lively.min())


def row(name: str, plain: Stillness, filled: Stillness, cost: float) -> str:
    cells = (f"{f.share:8.1%}{f.longest:6.1f} s{f.lively:8.1%}" for f in (plain, filled))
    return f"{name:32}{''.join(cells)}{cost:15.1f}"


if __name__ == "__main__":
    sys.exit(main())
