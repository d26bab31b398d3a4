"""Makes robots.png: our humanoid and public robots, each profiled from its URDF, in one gesture.

Run it as `python docs/images/draw_robots.py`. It needs example-robot-data.
"""

import io
import sys
from pathlib import Path

from PIL import Image

sys.path.insert(0, str(Path(__file__).parents[2] / "test"))

from support.profiles import profiled

from pref_learning.motion.library import load_library
from pref_learning.pictures.rendering import Pixels, Renderer
from pref_learning.pictures.stills import labelled_grid, stroke_pose
from pref_learning.robot.robot import Robot, load_robot

# Their models are under BSD and Apache licences, which allow pictures of them.
PUBLIC = ("G1", "TALOS", "Romeo", "PR2", "Baxter")
MOTION = load_library([]).motions["wave_right"]


def draw(robot: Robot) -> Pixels:
    pose = stroke_pose(MOTION, robot)
    with Renderer.of(robot, 300, 12.0, width=220) as renderer:
        renderer.aim(pose[None])
        return renderer.draw(pose)


if __name__ == "__main__":
    row = [draw(robot) for robot in (load_robot("humanoid"), *map(profiled, PUBLIC))]
    picture = Image.open(io.BytesIO(labelled_grid([row], ["Ours", *PUBLIC])))
    picture.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=20).save(
        Path(__file__).with_name("robots.png"), optimize=True
    )
