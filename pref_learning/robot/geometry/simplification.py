"""Making a mesh quicker to draw, by dropping its small details."""

import numpy as np

from pref_learning.common.arrays import Floats, Integers


def simplified(points: Floats, faces: Integers, cell: float) -> tuple[Floats, Integers]:
    """Vertex clustering: the points in each cell of a grid become one."""
    if not len(faces):
        return points, faces
    cells = ((points - points.min(axis=0)) / cell).astype(np.int64)
    _, cluster = np.unique(cells @ (1 << 40, 1 << 20, 1), return_inverse=True)
    sums = np.column_stack([np.bincount(cluster, points[:, axis]) for axis in range(3)])
    faces = cluster[faces]
    faces = faces[(faces != np.roll(faces, 1, axis=1)).all(axis=1)]
    # Copies of a triangle go, but not its other side, since a thin shell needs both.
    turned = np.take_along_axis(faces, (faces.argmin(axis=1)[:, None] + np.arange(3)) % 3, axis=1)
    _, first = np.unique(turned @ (1 << 42, 1 << 21, 1), return_index=True)
    used, faces = np.unique(faces[first], return_inverse=True)
    return (sums / np.bincount(cluster)[:, None])[used], faces.reshape(-1, 3)
