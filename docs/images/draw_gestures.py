"""Makes gestures.png: some of the shipped gestures, each at its stroke.

Run it as `python docs/images/draw_gestures.py`.
"""

import io
from pathlib import Path

import numpy as np
from PIL import Image

from pref_learning import api
from pref_learning.pictures.rendering import Renderer
from pref_learning.pictures.stills import labelled_grid

ROWS = [
    ["wave", "shrug", "think", "listen", "hug", "win"],
    ["elephant", "rabbit", "crocodile", "monkey", "king", "strong"],
    ["explode", "mountain", "rain", "cold", "throw", "drive"],
]

if __name__ == "__main__":
    library, robot = api.load_library(), api.load_robot()

    def stroke_of(label):
        motion, pose = library.motions_for(label)[0], robot.rest.copy()
        pose[[robot.joints.index(joint) for joint in motion.joints]] = motion.sample(motion.stroke)
        return pose

    strips = []
    with Renderer.of(robot, 170, -15.0, width=170) as renderer:
        renderer.aim(np.array([stroke_of(label) for row in ROWS for label in row]))
        for row in ROWS:
            grid = labelled_grid([[renderer.draw(stroke_of(label)) for label in row]], row)
            strips.append(np.array(Image.open(io.BytesIO(grid)).convert("RGB")))
    Image.fromarray(np.vstack(strips)).quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=20).save(
        Path(__file__).with_name("gestures.png"), optimize=True
    )
