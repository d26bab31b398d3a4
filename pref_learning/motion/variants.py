"""A variant is a motion that is declared as a mirrored, resized or retimed form of another."""

from dataclasses import dataclass, replace

from pref_learning.errors import InputError
from pref_learning.motion.motion import Curve, Motion
from pref_learning.robot.layout import HANDS, MIRROR, REST


@dataclass(frozen=True)
class Variant:
    """How to derive a motion from the one named `original`.

    A field that is None is taken from the original. `stroke` is on the variant's own time axis.
    """

    name: str
    original: str
    mirror: bool = False
    size: float = 1.0
    tempo: float = 1.0
    labels: tuple[str, ...] | None = None
    stroke: float | None = None
    description: str | None = None

    def apply(self, original: Motion) -> Motion:
        motion = mirrored(original) if self.mirror else original
        motion = retimed(resized(motion, self.size), self.tempo)
        return replace(
            motion,
            name=self.name,
            labels=motion.labels if self.labels is None else self.labels,
            stroke=motion.stroke if self.stroke is None else self.stroke,
            description=self.description or f"{self.original}, {self._changes()}.",
        )

    def _changes(self) -> str:
        changes = ["mirrored"] if self.mirror else []
        if self.size != 1:
            changes.append("larger" if self.size > 1 else "smaller")
        if self.tempo != 1:
            changes.append("quicker" if self.tempo > 1 else "slower")
        return ", ".join(changes) or "unchanged"


def mirrored(motion: Motion) -> Motion:
    """The motion with left and right exchanged."""
    curves = []
    for curve in motion.curves:
        if curve.joint not in MIRROR:
            raise InputError(f"only NAO's and Pepper's joints can be mirrored, not {curve.joint!r}")
        joint, sign = MIRROR[curve.joint]
        curves.append(replace(_scaled(curve, sign, 0.0), joint=joint))
    return replace(motion, curves=tuple(curves))


def resized(motion: Motion, size: float) -> Motion:
    """Scale each joint's distance from rest, or from its first key if its rest is unknown.

    Hands stay as they are: a larger wave has no more open a hand.
    """
    if size == 1:
        return motion
    curves = tuple(
        curve
        if curve.joint in HANDS
        else _scaled(curve, size, REST.get(curve.joint, curve.values[0]))
        for curve in motion.curves
    )
    return replace(motion, curves=curves)


def retimed(motion: Motion, tempo: float) -> Motion:
    """The same path at `tempo` times the speed."""
    if tempo == 1:
        return motion
    stretch = (1 / tempo, 1.0, 1 / tempo, 1.0)
    curves = tuple(
        replace(
            curve,
            times=curve.times / tempo,
            handles=None if curve.handles is None else curve.handles * stretch,
        )
        for curve in motion.curves
    )
    return replace(motion, curves=curves, stroke=motion.stroke / tempo, beats=motion.beats / tempo)


def _scaled(curve: Curve, factor: float, centre: float) -> Curve:
    """The curve with each value's distance from `centre` multiplied by `factor`."""
    handles = None if curve.handles is None else curve.handles * (1.0, factor, 1.0, factor)
    return replace(curve, values=centre + factor * (curve.values - centre), handles=handles)
