import numpy as np

from pref_learning.common import shipped
from pref_learning.pictures.rendering import BACKGROUND, Renderer


def silhouette(pixels):
    return np.abs(pixels.astype(int) - BACKGROUND).max(axis=2) > 12


def test_the_humanoid_faces_us_upright_and_within_the_frame():
    joints = ["LShoulderPitch", "RShoulderPitch", "LShoulderRoll"]
    left_arm_out = np.radians([90, 90, 90])
    with Renderer(shipped.HUMANOID_URDF.read_text(), joints, 160) as renderer:
        renderer.aim(left_arm_out[None])
        pixels = renderer.draw(left_arm_out)
    body = silhouette(pixels)
    assert not (body[[0, -1]].any() or body[:, [0, -1]].any())
    eye_rows, eye_columns = np.nonzero(pixels.max(axis=2) < 40)
    assert np.median(eye_rows) < 50
    columns = np.flatnonzero(body.any(axis=0))
    middle = np.median(eye_columns)
    assert columns[-1] - middle > 2 * (middle - columns[0])


def test_pepper_is_a_stick_figure_that_bows_on_a_still_base(real_data):
    urdf = (real_data / "robots" / "pepper.urdf").read_text()
    with Renderer(urdf, ["HipPitch"], 120, view=90) as renderer:
        upright, bowed = (silhouette(renderer.draw(np.array([angle]))) for angle in (0.0, -0.8))
    assert upright[90:].any()
    assert np.array_equal(upright[90:], bowed[90:])
    assert (upright[:40] != bowed[:40]).sum() > 50
