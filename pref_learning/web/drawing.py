"""The robot and its motions as JSON, in the form that `static/robot.js` draws.

A figure is a robot's shapes and kinematic tree. A clip is a list of joint positions at even steps
of time. The browser does the forward kinematics, so a clip takes only a few kilobytes.
"""

import base64
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from pref_learning.common.arrays import Floats
from pref_learning.motion.motion import Motion
from pref_learning.robot.geometry.appearance import appearance
from pref_learning.robot.geometry.meshes import Surface
from pref_learning.robot.kinematics import transform
from pref_learning.robot.robot import Robot
from pref_learning.robot.urdf import Joint, Model, Visual

Json = dict[str, Any]

FINE, COARSE = 150, 40
"""Grid cells across the robot when its meshes are simplified: for a laptop, and for phones."""
CLIP_RATE = 20
"""Frames a second. The browser interpolates between them."""

_BEAT = 0.55
"""Seconds in a beat when a dance move is shown without music."""
_TRAVEL = 0.4
"""Seconds from the rest pose to a gesture's first pose, and from its last pose back."""
_REST = 0.5
"""Seconds at rest between two showings of a gesture."""
_LONGEST_CLIP = 30.0
"""Seconds. The rest of a longer motion is left out, to keep a clip small."""
_LARGEST_INT16 = 2**15 - 1


def figure_of(model: Model, frame: ArrayLike, cells: int = FINE) -> Json:
    """A robot's shapes and joints. The first call for a robot with meshes can take seconds.

    Args:
        frame: A 3 x 3 matrix whose rows are the robot's forward, left and up.
        cells: How finely meshes are kept.

    Returns:
        `facing`, which turns the root link so that x is forward and z is up; `root`; `joints`,
        with parents first; `solids`, each in its link's frame; and `problem`, which names any
        meshes that could not be read. Matrices are 16 numbers in column order.
    """
    facing = np.eye(4)
    facing[:3, :3] = np.reshape(frame, (3, 3))
    look = appearance(model, cells)
    solids = [_primitive(link, each) for link, shapes in look.primitives.items() for each in shapes]
    solids += [_mesh(link, each) for link, shapes in look.surfaces.items() for each in shapes]
    return {
        "facing": _columns(facing),
        "root": model.root,
        "joints": [_joint(joint) for joint in model.joints.values()],
        "solids": solids,
        "problem": " ".join(look.problems),
    }


def clip_of(joints: Sequence[str], poses: Floats, still: Floats) -> Json:
    """A clip that plays in a loop.

    Args:
        poses: A row for each frame, at `CLIP_RATE`, and a column for each joint, in radians.
        still: The one pose that is shown to a visitor who has asked for reduced motion.
    """
    return {
        "joints": list(joints),
        "rate": CLIP_RATE,
        "frames": poses.round(3).tolist(),
        "still": still.round(3).tolist(),
    }


def motion_clip(motion: Motion, robot: Robot) -> Json:
    """A gesture from rest to rest, or one loop of a dance move, within the robot's limits."""
    # Imported here because it loads SciPy, which would delay the start of every server.
    from pref_learning.planning.retargeting import Retargeting

    if motion.beats:
        moments = np.arange(0, min(motion.beats * _BEAT, _LONGEST_CLIP), 1 / CLIP_RATE) / _BEAT
    else:
        seconds = min(motion.duration, _LONGEST_CLIP)
        moments = motion.start + np.linspace(0, seconds, round(seconds * CLIP_RATE) + 1)
    sampled = Retargeting(motion, robot).limited(np.append(moments, motion.stroke))
    poses, stroke = sampled[:-1], sampled[-1]
    if not motion.beats:
        resting = np.tile(robot.rest, (round(_REST * CLIP_RATE), 1))
        poses = np.vstack(
            [_travel(robot.rest, poses[0]), poses, _travel(poses[-1], robot.rest), resting]
        )
    return clip_of(robot.joints, poses, stroke)


def _travel(start: Floats, end: Floats) -> Floats:
    """The frames of a move that begins and ends at no speed (smoothstep)."""
    progress = np.linspace(0, 1, round(_TRAVEL * CLIP_RATE))[:, None]
    frames: Floats = start + (end - start) * progress**2 * (3 - 2 * progress)
    return frames


def _joint(joint: Joint) -> Json:
    """Its position is `multiplier` times that of the joint `follows`, plus `offset`."""
    mimic = joint.mimic
    return {
        "parent": joint.parent,
        "child": joint.child,
        "origin": _columns(transform(joint.origin)),
        "kind": joint.kind if joint.movable else "fixed",
        "axis": joint.axis,
        "follows": mimic.joint if mimic else joint.name,
        "multiplier": mimic.multiplier if mimic else 1,
        "offset": mimic.offset if mimic else 0,
    }


def _primitive(link: str, visual: Visual) -> Json:
    return {
        "link": link,
        "shape": visual.shape,
        "size": visual.size,
        "colour": visual.colour,
        "origin": _columns(transform(visual.origin)),
    }


def _mesh(link: str, surface: Surface) -> Json:
    """Vertices are 16-bit multiples of `step` metres, and faces are 32-bit vertex numbers."""
    step = float(np.abs(surface.vertices).max(initial=1e-6)) / _LARGEST_INT16
    return {
        "link": link,
        "shape": "mesh",
        "colour": [float(each) for each in surface.colour],
        "step": step,
        "vertices": base64.b64encode(
            (surface.vertices / step).round().astype("<i2").tobytes()
        ).decode(),
        "faces": base64.b64encode(surface.faces.astype("<u4").tobytes()).decode(),
    }


def _columns(matrix: Floats) -> list[float]:
    numbers: list[float] = matrix.T.round(5).ravel().tolist()
    return numbers
