"""A gesture as a small animated SVG of the robot, which a phone draws without OpenGL.

Each solid is a polygon through its outermost points in a dozen directions. Those correspond from
one key to the next, so the browser can interpolate between them.
"""

from dataclasses import dataclass

import numpy as np

from pref_learning.common.arrays import Floats, Integers
from pref_learning.motion.motion import Motion
from pref_learning.planning.retargeting import Retargeting
from pref_learning.robot.geometry.appearance import appearance
from pref_learning.robot.kinematics import link_poses, transform
from pref_learning.robot.robot import Robot
from pref_learning.robot.urdf import Origin, Vector, Visual

MOST_BYTES = 70_000
"""Two pictures and the page stay under 200 kB, even before they are compressed."""

_SIDE = 500
_MOST_SOLIDS = 80
_KEYS_PER_SECOND = 9.0
_BEAT, _TRAVEL, _WAIT = 0.55, 0.4, 0.5
"""Seconds in a dance move's beat, from rest to a gesture, and at rest between two showings."""
_VIEW = transform(Origin(rpy=(0.0, 0.0, 0.3)))[[1, 2, 0], :3] * [[1], [-1], [1]]
"""To right, down and nearer. From a little to one side, so that a bow or a reach shows."""


def _ring(count: int, turn: float = 0.0) -> Floats:
    angles = np.linspace(0, 2 * np.pi, count, endpoint=False) + turn
    return np.column_stack([np.cos(angles), np.sin(angles)])


_DIRECTIONS = _ring(12, turn=0.2)
_BALL = np.array(
    [(*(np.sin(a) * each), np.cos(a)) for a in np.linspace(0, np.pi, 19) for each in _ring(36)]
)


@dataclass(frozen=True, eq=False)
class _Solid:
    """The hull of `points` in the link's frame, or a ball of `radius` round the one point."""

    link: str
    points: Floats
    colour: Vector
    radius: float = 0.0


class Illustrator:
    def __init__(self, robot: Robot) -> None:
        self._robot = robot
        look = appearance(robot.model, cells=40)
        solids = [_primitive(link, v) for link, each in look.primitives.items() for v in each]
        solids = [_exposed(solid, solids) for solid in solids]
        solids += [
            _Solid(link, surface.vertices.astype(float), tuple(surface.colour))
            for link, surfaces in look.surfaces.items()
            for surface in surfaces
        ]
        solids.sort(key=lambda solid: -(np.ptp(solid.points, axis=0).max() + 2 * solid.radius))
        self._solids = solids[:_MOST_SOLIDS]

    def draw(self, motion: Motion, *, animated: bool = True) -> bytes:
        """Where it is not animated, it shows the stroke."""
        seconds = motion.beats * _BEAT if motion.beats else motion.duration
        keys = int(np.clip(seconds * _KEYS_PER_SECOND, 4, 40))
        while True:
            picture = self._draw(motion, seconds, keys, animated=animated)
            if len(picture) <= MOST_BYTES:
                return picture
            keys, animated = keys * 3 // 4, animated and keys > 4

    def _draw(self, motion: Motion, seconds: float, keys: int, *, animated: bool) -> bytes:
        robot = self._robot
        start, end = (0.0, motion.beats) if motion.beats else (motion.start, motion.end)
        moments = np.linspace(start, end, keys)
        poses = Retargeting(motion, robot).limited(np.append(moments, motion.stroke))
        poses, stroke = poses[:-1], poses[-1]
        times = np.linspace(0.0, max(seconds, _TRAVEL), keys)
        if not motion.beats:
            poses = np.vstack([robot.rest, poses, robot.rest, robot.rest])
            last = times[-1] + 2 * _TRAVEL
            times = np.array([0.0, *(times + _TRAVEL), last, last + _WAIT])
        seen = self._project(np.vstack([stroke, poses]))
        corner, scale = _frame(seen, self._solids)
        timing = _timing(times) if animated else ""
        colours = list(dict.fromkeys(solid.colour for solid in self._solids))
        far_first = [(seen[index], self._solids[index]) for index in self._order(seen)]
        shapes = [
            _shape((points[..., :2] - corner) * scale, solid.radius * scale, timing).replace(
                " ", f' class="c{colours.index(solid.colour)}" ', 1
            )
            for points, solid in far_first
        ]
        paints = "".join(_paint(number, colour) for number, colour in enumerate(colours))
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_SIDE} {_SIDE}" '
            f'stroke-width="2" stroke-linejoin="round">{paints}{"".join(shapes)}</svg>'
        ).encode()

    def _order(self, seen: list[Floats]) -> Integers:
        """Far to near at the stroke. Each link keeps its order at rest, so a face stays whole."""
        stroke = np.array([points[0, :, 2].mean() for points in seen])
        rest = np.array(
            [points[0, :, 2].mean() for points in self._project(self._robot.rest[None])]
        )
        links = np.array([solid.link for solid in self._solids])
        depths = rest + [(stroke - rest)[links == link].mean() for link in links]
        # A ball bulges out of a band that shares its centre.
        depths += [0.1 * solid.radius for solid in self._solids]
        return np.argsort(depths)

    def _project(self, poses: Floats) -> list[Floats]:
        """Each solid's points in each pose, as the viewer sees them: (poses, points, 3)."""
        frames = link_poses(self._robot.model, dict(zip(self._robot.joints, poses.T, strict=True)))
        seen = []
        for solid in self._solids:
            frame = np.broadcast_to(frames[solid.link], (len(poses), 4, 4))
            points = solid.points @ frame[:, :3, :3].transpose(0, 2, 1) + frame[:, None, :3, 3]
            seen.append(points @ (_VIEW @ self._robot.frame).T)
        return seen


def _primitive(link: str, visual: Visual) -> _Solid:
    frame, size = transform(visual.origin), visual.size
    if visual.shape == "sphere":
        return _Solid(link, frame[None, :3, 3], visual.colour, size[0])
    if visual.shape == "cylinder":
        outline, height = size[0] * _ring(16), size[1]
    else:
        outline, height = np.sign(_ring(4, np.pi / 4)) * size[:2] / 2, size[2]
    points = np.array([(x, y, z * height / 2) for x, y in outline for z in (-1, 1)])
    return _Solid(link, points @ frame[:3, :3].T + frame[:3, 3], visual.colour)


def _exposed(solid: _Solid, solids: list[_Solid]) -> _Solid:
    """Of a small ball that is sunk in a large one, such as an eye, only a cap shows."""
    if not solid.radius:
        return solid
    points = solid.points + solid.radius * _BALL
    shows = np.ones(len(points), dtype=bool)
    for host in solids:
        if host.link == solid.link and host.radius > 1.5 * solid.radius:
            shows &= np.linalg.norm(points - host.points, axis=1) > host.radius
    return _Solid(solid.link, points[shows], solid.colour) if 0 < shows.mean() < 0.5 else solid


def _frame(seen: list[Floats], solids: list[_Solid]) -> tuple[Floats, float]:
    """The corner and scale of a square round the upper body, widened to hold all that moves."""
    boxes = np.array(
        [
            [
                points[..., :2].min(axis=(0, 1)) - solid.radius,
                points[..., :2].max(axis=(0, 1)) + solid.radius,
            ]
            for points, solid in zip(seen, solids, strict=True)
        ]
    )
    (left, top), (right, floor) = boxes[:, 0].min(axis=0), boxes[:, 1].max(axis=0)
    moving = [np.ptp(points, axis=0).max() > 1e-6 for points in seen]
    bottom = boxes[moving, 1, 1].max(initial=top + 0.72 * (floor - top))
    side = 1.08 * max(right - left, bottom - top, 1e-6)
    return np.array([(left + right - side) / 2, (top + bottom - side) / 2]), float(_SIDE / side)


def _shape(points: Floats, radius: float, timing: str) -> str:
    """`points` are (poses, points, 2): the still pose, and then the keys."""
    if radius:
        x, y = ([f"{each:.0f}" for each in points[:, 0, axis]] for axis in (0, 1))
        keys = _animate("cx", x, timing) + _animate("cy", y, timing)
        return f'<circle r="{radius:.1f}" cx="{x[0]}" cy="{y[0]}">{keys}</circle>'
    outermost = (points @ _DIRECTIONS.T).argmax(axis=1)
    corners = np.take_along_axis(points, outermost[..., None], axis=1).round().astype(int)
    steps = np.diff(corners, axis=1, prepend=0).reshape(len(points), -1)
    paths = [f"m{' '.join(map(str, each))}z".replace(" -", "-") for each in steps.tolist()]
    return f'<path d="{paths[0]}">{_animate("d", paths, timing)}</path>'


def _animate(attribute: str, values: list[str], timing: str) -> str:
    if not timing or len(set(values)) == 1:
        return ""
    return f'<animate attributeName="{attribute}" values="{";".join(values[1:])}" {timing}/>'


def _timing(times: Floats) -> str:
    shares = ";".join(f"{share:.3g}".replace("0.", ".") for share in times / times[-1])
    return f'keyTimes="{shares}" dur="{times[-1]:.2f}s" repeatCount="indefinite"'


def _paint(number: int, colour: Vector) -> str:
    """A highlight and a darker rim make a flat shape look round. Black is lifted to be seen."""
    base = 0.08 + 0.92 * np.clip(colour[:3], 0, 1)
    light, shade, rim = (
        "#" + bytes((255 * each).astype(np.uint8)).hex()
        for each in (base + 0.25 * (1 - base), 0.8 * base, 0.6 * base)
    )
    return (
        f'<radialGradient id="c{number}" cx=".35" cy=".3" r=".8"><stop stop-color="{light}"/>'
        f'<stop offset="1" stop-color="{shade}"/></radialGradient>'
        f"<style>.c{number}{{fill:url(#c{number});stroke:{rim}}}</style>"
    )
