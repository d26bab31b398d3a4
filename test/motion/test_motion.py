from dataclasses import replace

import numpy as np
import pytest
from scipy.interpolate import PchipInterpolator

from pref_learning.motion.motion import Curve, Motion

NOD = Motion(
    "nod",
    ("yes",),
    (Curve("HeadPitch", [0.5, 1, 2], [0, 0.3, 0], None), Curve("HeadYaw", [1], [0.2], None)),
    1.0,
)


def random_keys(rng):
    return np.cumsum(rng.uniform(0.02, 1, 8)), rng.uniform(-2, 2, 8)


def test_a_motion_holds_outside_its_keys():
    assert (NOD.start, NOD.end, NOD.duration) == (0.5, 2, 1.5)
    assert NOD.sample([-1, 1, 9]).tolist() == [[0, 0.2], [0.3, 0.2], [0, 0.2]]


@pytest.mark.parametrize("seed", range(10))
def test_plain_keys_follow_scipys_monotone_cubic_and_end_at_rest(seed):
    times, values = random_keys(np.random.default_rng(seed))
    curve = Curve("joint", times, values)
    inner = np.linspace(times[1], times[-2], 500)
    assert curve.sample(inner) == pytest.approx(PchipInterpolator(times, values)(inner), abs=1e-9)
    assert curve.sample([times[0] + 1e-7, times[-1] - 1e-7]) == pytest.approx(
        values[[0, -1]], abs=1e-9
    )


@pytest.mark.parametrize("seed", range(20))
def test_bezier_segments_agree_with_de_casteljau(seed):
    rng = np.random.default_rng(seed)
    leave, arrive = rng.choice([0, 0.1, 1 / 3, 0.7, 1], 2)
    handles = np.array([[0, 0, 2 * leave, rng.normal()], [-2 * arrive, rng.normal(), 0, 0]])
    ends = np.array([[1.0, 0.5], [3.0, -1.0]])
    points = [ends[0], ends[0] + handles[0, 2:], ends[1] + handles[1, :2], ends[1]]
    u = np.linspace(0, 1, 40)[:, None]
    while len(points) > 1:
        points = [(1 - u) * points[i] + u * points[i + 1] for i in range(len(points) - 1)]
    curve = Curve("joint", ends[:, 0], ends[:, 1], handles)
    assert curve.sample(points[0][:, 0]) == pytest.approx(points[0][:, 1], abs=1e-7)


def test_a_handle_past_the_next_key_is_shortened_along_its_direction():
    long, short = (Curve("j", [0, 1], [0, 1], [[0, 0, n, n / 2], [0, 0, 0, 0]]) for n in (4, 1))
    at = np.linspace(0, 1, 11)
    assert long.sample(at) == pytest.approx(short.sample(at))


def test_the_hash_names_the_movement_alone():
    relabelled = replace(NOD, name="x", labels=(), stroke=2.0, curves=NOD.curves[::-1])
    # Stores hold this value: if it changes, every user's motions start a new belief.
    assert relabelled.content_hash == NOD.content_hash == "3fa94a840814fe69"
    moved = replace(NOD, curves=(NOD.curves[0], Curve("HeadYaw", [1], [0.201])))
    assert moved.content_hash != NOD.content_hash
    assert moved != NOD


def test_a_motion_is_sampled_as_its_curves_are_singly():
    curves = (
        Curve("a", [0.5, 1, 2], [0, 1, -1]),
        Curve("b", [1], [3]),
        Curve("c", [-1, 4], [2, 0]),
    )
    times = np.linspace(-3, 9, 97)
    singly = np.column_stack([curve.sample(times) for curve in curves])
    np.testing.assert_allclose(Motion("m", (), curves, 1.0).sample(times), singly, atol=1e-12)
