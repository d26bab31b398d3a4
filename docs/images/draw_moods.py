"""Makes moods.png: our humanoid saying one neutral sentence in each mood.

Run it as `python docs/images/draw_moods.py`.
"""

import io
from pathlib import Path

import numpy as np
from PIL import Image

from pref_learning import api
from pref_learning.labels.script import MOOD_PACES
from pref_learning.pictures.rendering import Renderer
from pref_learning.pictures.stills import labelled_grid

SENTENCE = "It was an ordinary Thursday, according to the timetable."
SECONDS_IN = 1.3

if __name__ == "__main__":
    library, robot, poses = api.load_library(), api.load_robot(), []
    for mood in MOOD_PACES:
        script = api.find_cues(f"{{mood {mood}}} {SENTENCE}", library)
        (passage,) = api.compose(script, library, robot, seed=1)
        poses.append(passage.trajectory.state_at(SECONDS_IN)[0])
    with Renderer.of(robot, 300, 25.0, width=240) as renderer:
        renderer.aim(np.array(poses))
        row = [renderer.draw(pose) for pose in poses]
    picture = Image.open(io.BytesIO(labelled_grid([row], list(MOOD_PACES))))
    picture.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=20).save(
        Path(__file__).with_name("moods.png"), optimize=True
    )
