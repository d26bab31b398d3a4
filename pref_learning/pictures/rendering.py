"""Draws pictures of a posed robot with MuJoCo, off screen, so that no display is needed."""

import ctypes.util
import importlib
import os
import sys
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pref_learning.common.arrays import Booleans, Floats
from pref_learning.errors import MissingDependencyError
from pref_learning.robot.geometry.appearance import appearance
from pref_learning.robot.mujoco_model import MujocoModelBuilder, import_mujoco
from pref_learning.robot.robot import Robot
from pref_learning.robot.urdf import Model, parse_urdf

Pixels = NDArray[np.uint8]

Colour = tuple[int, int, int]
"""Red, green and blue."""

BACKGROUND: Colour = (214, 226, 236)

_FIELD_OF_VIEW = 24.0
"""Degrees. A wider one makes a hand that is held forward look huge."""
_ELEVATION = -6.0
"""Degrees. The camera looks a little down, as a standing person would."""
_FRAMING = 0.56
"""Half the picture's height, over the robot's. The 0.06 beyond a half is a margin."""
_CLOSE_MARGIN = 0.04
"""The share of a close shot's height that is left free beyond the robot."""
_NUDGE = 0.1
"""Radians by which joints are turned to see which shapes they move."""
_CENTRAL = 0.05
"""The share of the robot's size within which a body counts as lying under its middle."""
_PIXELS_PER_CELL = 2
"""Meshes lose the details smaller than this, which makes a frame several times quicker."""
_FEWEST_CELLS, _MOST_CELLS = 40, 400
"""Along the robot, for the smallest and the largest pictures."""
_DARKEST, _LIGHTEST = 0.16, 0.92
"""Pure black or white would hide a robot's form."""


class Renderer:
    """Draws poses along `joints`, `size` pixels high, within a `with` block.

    Links whose meshes are missing become sticks, and `problems` says why. `source` is the URDF's
    path, near which they are looked for. The camera is `view` degrees from the front, towards the
    robot's left. `frame` is the robot's; see `Robot.frame`. Pictures are square without a `width`.
    """

    def __init__(
        self,
        urdf_text: str | Model,
        joints: Sequence[str],
        size: int,
        view: float = 0.0,
        source: str = "the URDF",
        *,
        frame: Floats | None = None,
        width: int = 0,
    ) -> None:
        self._mujoco = mujoco = import_mujoco()
        self.size, self.width = size, width or size
        model = parse_urdf(urdf_text, source) if isinstance(urdf_text, str) else urdf_text
        self._builder = MujocoModelBuilder(model, joints)
        self.problems = _add_shapes(self._builder, model, size)
        self._model = _lit_model(self._builder, self.width, size)
        self._data = mujoco.MjData(self._model)
        mujoco.mj_kinematics(self._model, self._data)
        upright = np.eye(4)
        upright[:3, :3] = np.eye(3) if frame is None else frame
        self._foot = self._lowest_central_body(upright[:3, :3])
        self._stance = upright @ self._foot_frame()
        self._scene = mujoco.MjvScene(self._model, self._model.ngeom + 1)
        self._option, self._camera = mujoco.MjvOption(), mujoco.MjvCamera()
        self._camera.azimuth, self._camera.elevation = 180.0 + view, _ELEVATION
        self.aim(np.zeros((1, len(joints))))
        self._open_gl()
        mujoco.mjr_setBuffer(mujoco.mjtFramebuffer.mjFB_OFFSCREEN, self._context)

    @classmethod
    def of(cls, robot: Robot, size: int, view: float = 0.0, *, width: int = 0) -> "Renderer":
        """For poses along the robot's joints, with its meshes, seen from its own front."""
        return cls(robot.model, robot.joints, size, view, frame=robot.frame, width=width)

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
        if not self._model.ngeom:
            return
        shown = self._model.geom_bodyid != self._foot
        if whole or not shown.any():
            shown[:] = True
        lows, highs = self._bounds(poses, np.eye(3))
        low, high = lows[:, shown].min(axis=(0, 1)), highs[:, shown].max(axis=(0, 1))
        extent = ((high - low) / (self.width / self.size, self.width / self.size, 1.0)).max()
        self._camera.lookat = (low + high) / 2
        self._camera.distance = _FRAMING * extent / np.tan(np.radians(_FIELD_OF_VIEW / 2))

    def aim_at_upper_body(self, poses: Floats, movable: Booleans) -> None:
        """Come as close as these poses allow, and cut the picture off below the hands.

        The first pose is the rest pose. The hands' height is that of the lowest shape in it that
        lies off the robot's middle, and that the `movable` joints move.
        """
        if not self._model.ngeom:
            return
        axes = self._camera_axes()
        lows, highs = self._bounds(poses, axes)
        size = (highs[0].max(axis=0) - lows[0].min(axis=0)).max()
        rest_lows, rest_highs = self._bounds(poses[:1], np.eye(3))
        is_aside = np.abs(rest_lows + rest_highs)[0, :, 1] / 2 > _CENTRAL * size
        nudged_lows, _ = self._bounds(poses[:1] + _NUDGE * movable, np.eye(3))
        arms = is_aside & ~np.isclose(nudged_lows, rest_lows)[0].all(axis=1)
        bottom = lows[0, arms if arms.any() else slice(None), 2].min()
        is_seen = highs[..., 2] > bottom
        lows, highs = lows[is_seen], highs[is_seen]
        top = highs[:, 2].max()
        middle = np.array([0.0, (lows[:, 1].min() + highs[:, 1].max()) / 2, (bottom + top) / 2])
        across = np.maximum(highs[:, 1] - middle[1], middle[1] - lows[:, 1])
        off_centre = np.maximum(across * self.size / self.width, highs[:, 2] - middle[2])
        slope = np.tan(np.radians(_FIELD_OF_VIEW / 2)) * (1 - 2 * _CLOSE_MARGIN)
        # A shape that is nearer to the camera looks larger, and so needs more distance.
        self._camera.distance = (off_centre / slope + (lows[:, 0] + highs[:, 0]) / 2).max()
        self._camera.lookat = middle @ axes

    def set_background(self, colour: Colour) -> None:
        self._model.tex_data[:] = np.resize(colour, self._model.tex_data.shape)
        self._gl.make_current()
        self._mujoco.mjr_uploadTexture(self._model, self._context, 0)

    def draw(self, pose: Floats) -> Pixels:
        """Rows from the top, of red, green and blue."""
        mujoco = self._mujoco
        self._pose(pose)
        everything = mujoco.mjtCatBit.mjCAT_ALL
        mujoco.mjv_updateScene(
            self._model, self._data, self._option, None, self._camera, everything, self._scene
        )
        pixels = np.empty((self.size, self.width, 3), dtype=np.uint8)
        viewport = mujoco.MjrRect(0, 0, self.width, self.size)
        self._gl.make_current()
        mujoco.mjr_render(viewport, self._scene, self._context)
        mujoco.mjr_readPixels(pixels, None, viewport, self._context)
        return np.ascontiguousarray(pixels[::-1])

    def _camera_axes(self) -> Floats:
        """Rows that point towards the camera, to the picture's right, and to its top."""
        azimuth, elevation = np.radians([self._camera.azimuth, self._camera.elevation])
        level = np.array([np.cos(azimuth), np.sin(azimuth), 0.0])
        towards = -np.cos(elevation) * level - (0.0, 0.0, np.sin(elevation))
        right = np.cross(level, (0.0, 0.0, 1.0))
        return np.array([towards, right, np.cross(towards, right)])

    def _bounds(self, poses: Floats, axes: Floats) -> tuple[Floats, Floats]:
        """The lowest and highest corners of a box around each shape, in metres along `axes`.

        Both arrays are indexed by pose, shape and axis.
        """
        boxes, lows, highs = self._model.geom_aabb.reshape(-1, 2, 3), [], []
        for pose in poses:
            self._pose(pose)
            turns = axes @ self._data.geom_xmat.reshape(-1, 3, 3)
            centres = self._data.geom_xpos @ axes.T + np.einsum("gij,gj->gi", turns, boxes[:, 0])
            halves = np.einsum("gij,gj->gi", np.abs(turns), boxes[:, 1])
            halves = np.minimum(halves, self._model.geom_rbound[:, None])
            lows.append(centres - halves)
            highs.append(centres + halves)
        return np.array(lows), np.array(highs)

    def _lowest_central_body(self, frame: Floats) -> int:
        """The body that the robot stands on: the lowest of those under its middle."""
        if not self._model.ngeom:
            return 0
        bodies, places = self._model.geom_bodyid, self._data.geom_xpos @ frame.T
        offsets = np.linalg.norm((self._data.xpos @ frame.T)[bodies, :2], axis=1)
        is_central = offsets <= _CENTRAL * np.ptp(places, axis=0).max()
        if not is_central.any():
            return 0
        return int(bodies[np.where(is_central, places[:, 2], np.inf).argmin()])

    def _open_gl(self) -> None:
        """MuJoCo's default backend on Linux needs a display, so there we choose one."""
        mujoco, chosen = self._mujoco, os.environ.get("MUJOCO_GL", "") not in ("", "disable")
        try:
            backend = mujoco
            if sys.platform == "linux" and not chosen:
                name = "osmesa" if ctypes.util.find_library("OSMesa") else "egl"
                backend = importlib.import_module(f"mujoco.{name}")
            self._gl = backend.GLContext(self.width, self.size)
            self._gl.make_current()
            self._context = mujoco.MjrContext(self._model, mujoco.mjtFontScale.mjFONTSCALE_50)
        except Exception as error:  # PyOpenGL reports a missing library with many kinds of error.
            remedy = "unset MUJOCO_GL" if chosen else "on Debian or Ubuntu: apt install libosmesa6"
            raise MissingDependencyError(f"OpenGL would not start ({error}); {remedy}") from error

    def _pose(self, pose: Floats) -> None:
        """Pose the model, with the body that it stands on kept in place.

        Pepper's root link is its torso, so a bow would otherwise lift its base.
        """
        data = self._data
        data.qpos = self._builder.qpos(pose)
        self._mujoco.mj_kinematics(self._model, data)
        self._mujoco.mj_camlight(self._model, data)
        back = self._stance @ np.linalg.inv(self._foot_frame())
        data.geom_xpos = data.geom_xpos @ back[:3, :3].T + back[:3, 3]
        data.geom_xmat = (back[:3, :3] @ data.geom_xmat.reshape(-1, 3, 3)).reshape(-1, 9)

    def _foot_frame(self) -> Floats:
        """The present 4 by 4 transform of the body that the robot stands on."""
        frame = np.eye(4)
        frame[:3, :3] = self._data.xmat[self._foot].reshape(3, 3)
        frame[:3, 3] = self._data.xpos[self._foot]
        return frame


def _lit_model(builder: MujocoModelBuilder, width: int, height: int) -> Any:
    """Compile the model with a plain sky and soft light, for pictures of this size in pixels."""
    mujoco, spec = import_mujoco(), builder.spec
    sky = spec.add_texture(name="sky", type=mujoco.mjtTexture.mjTEXTURE_SKYBOX, width=2, height=12)
    sky.builtin = mujoco.mjtBuiltin.mjBUILTIN_FLAT
    sky.rgb1 = sky.rgb2 = (np.array(BACKGROUND) + 0.5) / 255
    light = spec.worldbody.add_light(dir=(-1.0, 0.5, -1.0), castshadow=False)
    light.type = mujoco.mjtLightType.mjLIGHT_DIRECTIONAL
    light.diffuse, light.specular = (0.42,) * 3, (0.2,) * 3
    model = builder.compile()
    visual = model.vis
    visual.global_.offwidth, visual.global_.offheight = width, height
    visual.global_.fovy = _FIELD_OF_VIEW
    visual.headlight.ambient, visual.headlight.diffuse = (0.36,) * 3, (0.42,) * 3
    visual.headlight.specular = (0.0,) * 3
    visual.quality.shadowsize = 0
    visual.quality.numslices, visual.quality.numstacks, visual.quality.numquads = 20, 12, 1
    return model


def _add_shapes(builder: MujocoModelBuilder, model: Model, pixels: int) -> tuple[str, ...]:
    """Add the robot's shapes, for a picture this high. Returns what is wrong with its meshes."""
    look = appearance(model, min(max(pixels // _PIXELS_PER_CELL, _FEWEST_CELLS), _MOST_CELLS))
    for link, shapes in look.primitives.items():
        for shape in shapes:
            builder.add_primitive(link, shape)
    for link, surfaces in look.surfaces.items():
        for surface in (surface for surface in surfaces if len(surface.vertices) > 3):
            geom = builder.add_mesh(link, surface.vertices, surface.faces)
            geom.rgba = (*np.clip(surface.colour[:3], _DARKEST, _LIGHTEST), 1.0)
    return look.problems
