"""Turn a text into joint trajectories, without ROS: python python_api.py [STORE]"""

import sys

from pref_learning import api

library, robot = api.load_library(), api.load_robot("humanoid")
script = api.find_cues("Pip waved at the bird. Then he {bow} said thank you.", library)
store = sys.argv[1] if len(sys.argv) > 1 else None

for passage in api.compose(script, library, robot, store=store, seed=1):
    frames, joints = passage.trajectory.positions.shape
    print(f"{passage.text}  ({frames} points for {joints} joints)")
    for stroke in passage.strokes:
        print(f"  {stroke.time:5.2f} s  {stroke.label}: {stroke.motion}")
