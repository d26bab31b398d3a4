"""How closely and how quickly our humanoid copies the BVH files that are named on the command line.

The error is the median angle between the person's upper arms and forearms and ours, in the torso's
axes. "In reach" counts only the frames in which our joint limits allow that arm's pose.
"""

import math
import sys
import time
from pathlib import Path

import numpy as np

from pref_learning.motion.capture.body import find_body, unit
from pref_learning.motion.capture.imitation import torso_axes
from pref_learning.motion.formats.bvh import read_bvh, read_take
from pref_learning.robot.retargeting.limbs import our_limbs

TARGET_DEGREES, TARGET_SECONDS = 5.0, 2.0


def in_reach(upper, fore):
    """Whether the left arm's angles, in closed form, are within the humanoid's limits."""
    pitch = np.arctan2(-upper[:, 2], upper[:, 0])
    above = np.column_stack([np.sin(pitch), 0 * pitch, np.cos(pitch)])
    yaw = np.arctan2(-(fore * above).sum(axis=1), -(fore * np.cross(above, upper)).sum(axis=1))
    is_folded = (upper * fore).sum(axis=1) < math.cos(2.2)
    return (abs(pitch) < 2.17) & (abs(yaw) < 2.17) & (upper[:, 1] > math.sin(-0.4)) & ~is_folded


def measure(path):
    started = time.process_time()
    (motion,) = read_bvh(path).motions
    seconds = time.process_time() - started
    take = read_take(path)
    body, kept = find_body(take), (take.times >= motion.start) & (take.times <= motion.end)
    torso = torso_axes(take.positions[kept], take, body)
    paths = dict(zip(motion.joints, motion.sample(take.times[kept]).T, strict=True))
    errors, reachable = [], []
    for side, sign, limb in (("left", 1, body.left), ("right", -1, body.right)):
        corners = take.positions[kept][:, [limb.shoulder, limb.elbow, limb.wrist]]
        theirs = unit(np.diff(corners, axis=1)) @ torso.transpose(0, 2, 1)
        arm = our_limbs().arms[side]
        ours = arm.bearings(np.column_stack([paths[joint] for joint in arm.chain.joints]))
        errors.append(np.degrees(np.arccos((ours * theirs).sum(axis=2).clip(-1, 1))))
        reachable.append(in_reach(*(theirs * (1, sign, 1)).transpose(1, 0, 2)))
    errors, reachable = np.concatenate(errors), np.concatenate(reachable)
    print(
        f"{path.name}: {np.median(errors[reachable]):.1f} degrees in reach, "
        f"{np.median(errors):.1f} in all; {seconds:.2f} s of CPU for {take.times[-1]:.1f} s"
    )


if __name__ == "__main__":
    print(f"The aims are {TARGET_DEGREES:g} degrees in reach, and {TARGET_SECONDS:g} s for 10 s.")
    for name in sys.argv[1:]:
        measure(Path(name))
