"""Pictures of a posed robot, drawn off screen by MuJoCo."""

import ctypes.util
import importlib
import os
import sys
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pref_learning.common.arrays import Floats
from pref_learning.errors import MissingDependencyError
from pref_learning.robot.mujoco_model import (
    import_mujoco,
    joint_positions,
    meshed_links,
    read_spec,
)

Pixels = NDArray[np.uint8]

BACKGROUND = (214, 226, 236)

_FIELD_OF_VIEW = 24.0  # degrees; a wider one makes a hand held forward look huge
_BONE_COLOUR = (0.1, 0.62, 0.66, 1.0)
_JOINT_COLOUR = (1.0, 0.56, 0.16, 1.0)


class Renderer:
    """Draws poses along `joints` in square pictures, `size` pixels a side, within a `with` block.

    It draws the URDF's boxes, cylinders and spheres; a robot made of meshes becomes a stick
    figure. The camera is `view` degrees from the front, towards the robot's left.
    """

    def __init__(
        self,
        urdf_text: str,
        joints: Sequence[str],
        size: int,
        view: float = 0.0,
        source: str = "the URDF",
    ) -> None:
        self._mujoco = mujoco = import_mujoco()
        self._joints, self.size = joints, size
        spec = read_spec(urdf_text, "visual", source)
        if meshed_links(urdf_text, "visual") or not spec.geoms:
            _add_bones(spec)
        self._model = _staged_model(spec, size)
        self._data = mujoco.MjData(self._model)
        mujoco.mj_kinematics(self._model, self._data)
        self._foot = 1 + int(self._data.xpos[1:, 2].argmin())
        self._stance = self._foot_frame()
        self._scene = mujoco.MjvScene(self._model, self._model.ngeom + 1)
        self._camera = mujoco.MjvCamera()
        self._camera.azimuth, self._camera.elevation = 180.0 + view, -6.0
        self.aim(np.zeros((1, len(joints))))
        self._open_gl()
        mujoco.mjr_setBuffer(mujoco.mjtFramebuffer.mjFB_OFFSCREEN, self._context)

    def __enter__(self) -> "Renderer":
        return self

    def __exit__(self, *_: object) -> None:
        self._gl.make_current()
        self._context.free()
        self._gl.free()
        # MuJoCo 3 frees it again when it is collected, which fails noisily if Python is exiting.
        del self._gl

    def aim(self, poses: Floats, *, whole: bool = True) -> None:
        """Fit these poses into the picture: the `whole` robot, or all but what it stands on."""
        model, corners = self._model, []
        shown = model.body_weldid[model.geom_bodyid] != model.body_weldid[self._foot]
        if whole or not shown.any():
            shown[:] = True
        radii = model.geom_size[shown].max(axis=1, keepdims=True)
        for pose in poses:
            self._pose(pose)
            centres = self._data.geom_xpos[shown]
            corners += [(centres - radii).min(axis=0), (centres + radii).max(axis=0)]
        low, high = np.min(corners, axis=0), np.max(corners, axis=0)
        self._camera.lookat = (low + high) / 2
        self._camera.distance = 0.56 * (high - low).max() / np.tan(np.radians(_FIELD_OF_VIEW / 2))

    def draw(self, pose: Floats) -> Pixels:
        """Rows from the top, of red, green and blue."""
        mujoco = self._mujoco
        self._pose(pose)
        everything = mujoco.mjtCatBit.mjCAT_ALL
        mujoco.mjv_updateScene(
            self._model, self._data, mujoco.MjvOption(), None, self._camera, everything, self._scene
        )
        pixels = np.empty((self.size, self.size, 3), dtype=np.uint8)
        viewport = mujoco.MjrRect(0, 0, self.size, self.size)
        self._gl.make_current()
        mujoco.mjr_render(viewport, self._scene, self._context)
        mujoco.mjr_readPixels(pixels, None, viewport, self._context)
        return np.ascontiguousarray(pixels[::-1])

    def _open_gl(self) -> None:
        """MuJoCo's default backend on Linux needs a display, so there we choose one."""
        mujoco, chosen = self._mujoco, os.environ.get("MUJOCO_GL")
        try:
            backend = mujoco
            if sys.platform == "linux" and not chosen:
                name = "osmesa" if ctypes.util.find_library("OSMesa") else "egl"
                backend = importlib.import_module(f"mujoco.{name}")
            self._gl = backend.GLContext(self.size, self.size)
            self._gl.make_current()
            self._context = mujoco.MjrContext(self._model, mujoco.mjtFontScale.mjFONTSCALE_50)
        except Exception as error:  # PyOpenGL reports a missing library with many kinds of error.
            remedy = "unset MUJOCO_GL" if chosen else "on Debian or Ubuntu: apt install libosmesa6"
            raise MissingDependencyError(f"OpenGL would not start ({error}); {remedy}") from error

    def _pose(self, pose: Floats) -> None:
        """Keep the lowest link still. Pepper's root is its torso, so a bow would lift its base."""
        data = self._data
        data.qpos = joint_positions(self._model, self._joints, pose)[0]
        self._mujoco.mj_kinematics(self._model, data)
        self._mujoco.mj_camlight(self._model, data)
        back = self._stance @ np.linalg.inv(self._foot_frame())
        data.geom_xpos = data.geom_xpos @ back[:3, :3].T + back[:3, 3]
        data.geom_xmat = (back[:3, :3] @ data.geom_xmat.reshape(-1, 3, 3)).reshape(-1, 9)

    def _foot_frame(self) -> Floats:
        frame = np.eye(4)
        frame[:3, :3] = self._data.xmat[self._foot].reshape(3, 3)
        frame[:3, 3] = self._data.xpos[self._foot]
        return frame


def _staged_model(spec: Any, size: int) -> Any:
    mujoco = import_mujoco()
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
    """In each link with no shape, a ball for its joint and a rod to each of its children."""
    capsule = import_mujoco().mjtGeom.mjGEOM_CAPSULE
    radius = 0.014 * spec.compile().stat.extent
    for body in spec.bodies[1:]:
        if body.geoms:
            continue
        if body.joints:
            body.add_geom(size=(1.2 * radius, 0, 0), rgba=_JOINT_COLOUR)
        ends = [child.pos for child in body.bodies if child.joints or child.bodies]
        if not ends and body.bodies:
            # Only sensors' frames are left, as in a head; one rod goes to their middle.
            ends = [np.mean([child.pos for child in body.bodies], axis=0)]
        for end in ends:
            if np.linalg.norm(end) > radius:
                rod = (0, 0, 0, *end)
                body.add_geom(type=capsule, fromto=rod, size=(radius, 0, 0), rgba=_BONE_COLOUR)
