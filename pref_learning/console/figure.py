"""The robot as three.js takes it: each link's primitives and meshes, and where the links are."""

import base64
import json
import math
from collections.abc import Mapping, Sequence

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.console.messages import RobotDescription
from pref_learning.robot.geometry.appearance import appearance
from pref_learning.robot.geometry.meshes import Surface
from pref_learning.robot.kinematics import link_poses, transform
from pref_learning.robot.urdf import Model, Visual


class Figure:
    """Matrices are lists of 16 numbers in column order.

    `solids` is JSON: for each drawn link, its shapes in the link's frame. `problem` names the
    meshes that could not be read. `frame` turns the robot to face the viewer.
    """

    def __init__(self, model: Model, frame: Sequence[float] = RobotDescription.frame) -> None:
        self._facing = np.eye(4)
        self._facing[:3, :3] = np.reshape(frame, (3, 3))
        self._model = model
        look = appearance(model)
        self._links = list(dict.fromkeys([*look.primitives, *look.surfaces]))
        self.problem = " ".join(look.problems)
        solids = [
            [
                *map(_primitive, look.primitives.get(name, ())),
                *map(_mesh, look.surfaces.get(name, ())),
            ]
            for name in self._links
        ]
        self.solids = json.dumps(solids).encode()

    def frames(self, positions: Mapping[str, float]) -> list[list[float]]:
        """Where each drawn link is. A position that is not a number counts as 0."""
        known = {name: value for name, value in positions.items() if math.isfinite(value)}
        poses = link_poses(self._model, known)
        return [_columns(self._facing @ poses[name]) for name in self._links]


def _primitive(visual: Visual) -> dict[str, object]:
    matrix = _columns(transform(visual.origin))
    return {"shape": visual.shape, "size": visual.size, "colour": visual.colour, "matrix": matrix}


def _mesh(surface: Surface) -> dict[str, object]:
    arrays = (surface.vertices.astype("<f4"), surface.faces.astype("<u4"))
    size = [base64.b64encode(each.tobytes()).decode() for each in arrays]
    return {"shape": "mesh", "size": size, "colour": [float(each) for each in surface.colour]}


def _columns(matrix: Floats) -> list[float]:
    numbers: list[float] = matrix.T.round(4).ravel().tolist()
    return numbers
