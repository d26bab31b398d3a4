"""Pictures of a posed robot, drawn off screen by MuJoCo."""

import ctypes.util
import importlib
import os
import sys
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pref_learning.arrays import Floats
from pref_learning.errors import MissingDependencyError
from pref_learning.motion.mujoco_model import import_mujoco, joint_positions, read_spec

Pixels = NDArray[np.uint8]

BACKGROUND = (214, 226, 236)

_FIELD_OF_VIEW = 24.0  # degrees; a wider one makes a hand held forward look huge
_BONE_COLOUR = (0.1, 0.62, 0.66, 1.0)
_JOINT_COLOUR = (1.0, 0.56, 0.16, 1.0)


class Renderer:
    """Draws one robot in square pictures, `size` pixels a side. Use it in a `with` block.

    It draws the URDF's boxes, cylinders and spheres, and a rod for each link that has none, so a
    robot made of meshes appears as a stick figure.
    """

    def __init__(self, urdf_text: str, size: int, source: str = "the URDF") -> None:
        self._mujoco = mujoco = import_mujoco()
        self._size = size
        self._model = _staged_model(read_spec(urdf_text, "visual", source), size)
        self._data = mujoco.MjData(self._model)
        self._scene = mujoco.MjvScene(self._model, self._model.ngeom + 1)
        self._camera = mujoco.MjvCamera()
        self._camera.elevation = -6.0
        self._gl = _open_gl(size)
        self._context = mujoco.MjrContext(self._model, mujoco.mjtFontScale.mjFONTSCALE_50)
        mujoco.mjr_setBuffer(mujoco.mjtFramebuffer.mjFB_OFFSCREEN, self._context)

    def __enter__(self) -> "Renderer":
        return self

    def __exit__(self, *_: object) -> None:
        self._context.free()
        self._gl.free()

    def aim(self, joints: Sequence[str], positions: Floats, *, whole: bool = True) -> None:
        """Fit these poses into the picture: the `whole` robot, or only the parts that move."""
        model, corners = self._model, []
        shown = model.body_weldid[model.geom_bodyid] > 0
        if whole or not shown.any():
            shown[:] = True
        radii = model.geom_size[shown].max(axis=1, keepdims=True)
        for qpos in joint_positions(model, joints, positions):
            self._pose(qpos)
            centres = self._data.geom_xpos[shown]
            corners += [(centres - radii).min(axis=0), (centres + radii).max(axis=0)]
        low, high = np.min(corners, axis=0), np.max(corners, axis=0)
        self._camera.lookat = (low + high) / 2
        self._camera.distance = 0.54 * (high - low).max() / np.tan(np.radians(_FIELD_OF_VIEW / 2))

    def draw(self, joints: Sequence[str], pose: Floats, view: float = 0.0) -> Pixels:
        """One pose, seen from `view` degrees to the robot's left of straight ahead."""
        mujoco = self._mujoco
        self._pose(joint_positions(self._model, joints, pose)[0])
        self._camera.azimuth = 180.0 + view
        everything = mujoco.mjtCatBit.mjCAT_ALL
        mujoco.mjv_updateScene(
            self._model, self._data, mujoco.MjvOption(), None, self._camera, everything, self._scene
        )
        pixels = np.empty((self._size, self._size, 3), dtype=np.uint8)
        viewport = mujoco.MjrRect(0, 0, self._size, self._size)
        self._gl.make_current()
        mujoco.mjr_render(viewport, self._scene, self._context)
        mujoco.mjr_readPixels(pixels, None, viewport, self._context)
        return np.ascontiguousarray(pixels[::-1])

    def _pose(self, qpos: Floats) -> None:
        self._data.qpos = qpos
        self._mujoco.mj_kinematics(self._model, self._data)
        self._mujoco.mj_camlight(self._model, self._data)


def _staged_model(spec: Any, size: int) -> Any:
    mujoco = import_mujoco()
    _add_bones(spec)
    sky = spec.add_texture(name="sky", type=mujoco.mjtTexture.mjTEXTURE_SKYBOX, width=2, height=12)
    sky.builtin = mujoco.mjtBuiltin.mjBUILTIN_FLAT
    sky.rgb1 = sky.rgb2 = (np.array(BACKGROUND) + 0.5) / 255
    light = spec.worldbody.add_light(dir=(-1.0, 0.5, -1.0), castshadow=False)
    light.type = mujoco.mjtLightType.mjLIGHT_DIRECTIONAL
    light.diffuse, light.specular = (0.3,) * 3, (0.15,) * 3
    model = spec.compile()
    visual = model.vis
    visual.global_.offwidth = visual.global_.offheight = size
    visual.global_.fovy = _FIELD_OF_VIEW
    visual.headlight.ambient, visual.headlight.diffuse = (0.36,) * 3, (0.42,) * 3
    visual.headlight.specular = (0.0,) * 3
    visual.quality.shadowsize = 0
    visual.quality.numslices, visual.quality.numstacks, visual.quality.numquads = 20, 12, 1
    return model


def _add_bones(spec: Any) -> None:
    mujoco = import_mujoco()
    radius = 0.014 * spec.compile().stat.extent
    if len(spec.geoms) > len(spec.bodies):
        return
    for body in spec.bodies[1:]:
        if body.geoms:
            continue
        if body.joints:
            body.add_geom(size=(1.2 * radius, 0, 0), rgba=_JOINT_COLOUR)
        for child in body.bodies:
            if np.linalg.norm(child.pos) > radius:
                body.add_geom(
                    type=mujoco.mjtGeom.mjGEOM_CAPSULE,
                    fromto=(0, 0, 0, *child.pos),
                    size=(radius, 0, 0),
                    rgba=_BONE_COLOUR,
                )


def _open_gl(size: int) -> Any:
    """An OpenGL context. MuJoCo's own choice on Linux needs a display, so there we choose."""
    try:
        if sys.platform == "linux" and not os.environ.get("MUJOCO_GL"):
            backend = "osmesa" if ctypes.util.find_library("OSMesa") else "egl"
            context = importlib.import_module(f"mujoco.{backend}").GLContext(size, size)
        else:
            context = import_mujoco().GLContext(size, size)
        context.make_current()
    except Exception as error:  # PyOpenGL reports a missing library with many kinds of error.
        raise MissingDependencyError(
            f"OpenGL would not start ({error}); on Debian or Ubuntu: apt install libosmesa6"
        ) from error
    return context
