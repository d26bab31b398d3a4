"""What a robot looks like: each link's primitives and meshes, or sticks where they are missing."""

from collections.abc import Mapping
from dataclasses import dataclass

from pref_learning.errors import InputError
from pref_learning.robot.geometry.meshes import Meshes, Surface, describe
from pref_learning.robot.geometry.sticks import skeleton_size, sticks
from pref_learning.robot.urdf import Model, Visual


@dataclass(frozen=True, eq=False)
class Appearance:
    """Shapes by link, in that link's frame. A link with none is not listed."""

    primitives: Mapping[str, tuple[Visual, ...]]
    surfaces: Mapping[str, tuple[Surface, ...]]
    problems: tuple[str, ...]
    """Sentences that name the meshes that are missing, huge or broken."""


def appearance(model: Model, cells: int = 150) -> Appearance:
    """Meshes are simplified on a grid with this many cells across the robot.

    The first call for a robot reads its files, which can take seconds.
    """
    files, cell = Meshes(model), skeleton_size(model) / cells
    meshes: dict[str, tuple[Surface, ...]] = {}
    errors, lacking = [], set()
    for name, link in model.links.items():
        for mesh in link.meshes:
            try:
                if found := files.surfaces(mesh, cell):
                    meshes[name] = (*meshes.get(name, ()), *found)
            except InputError as error:
                errors.append(error)
                lacking.add(name)
    primitives = {name: link.visuals for name, link in model.links.items() if link.visuals}
    bare = [name for name in model.links if name not in meshes and name not in primitives]
    # In a robot that is drawn, a link with no shape of its own is only a frame inside a joint.
    is_drawn = len(meshes) + len(primitives) > len(lacking)
    primitives |= sticks(model, [name for name in bare if name in lacking or not is_drawn])
    return Appearance(primitives, meshes, describe(errors))
