"""This module makes our humanoid copy a captured person.

The torso's lean is measured against the way that the shoulders face, and the head and the arms
against the torso, which removes walking and turning. These directions are low-pass filtered. Each
arm then follows its bones' directions by inverse kinematics over the whole path, and each joint is
reduced to a few keys.
"""

from dataclasses import replace
from itertools import permutations, product

import numpy as np

from pref_learning.common.arrays import Floats
from pref_learning.motion.capture.body import CapturedTake, HumanBody, HumanLimb, unit
from pref_learning.motion.formats.checks import checked_motion, estimate_stroke
from pref_learning.motion.motion import Motion
from pref_learning.motion.recording import fitted_curve
from pref_learning.robot.layout import MIRROR, REST
from pref_learning.robot.retargeting.limbs import FORWARD, LEFT, UP, our_limbs
from pref_learning.robot.retargeting.solver import ChainLimits, solve

_STEP = 1 / 30
"""Seconds between the poses that are solved."""
_CUTOFF = 5.0
"""Hz. A person's gestures are slower, and most of a tracker's jitter is quicker."""
_TORSO_CUTOFF = 2.0
"""Hz. A waist is slower, and one that trembled would slow the whole motion."""
_FILTER_SECONDS = 0.25
"""How far the filter looks each way."""
_GLITCH = 0.25
"""A unit vector that leaves both its neighbouring frames by this much is a tracker's mistake."""
_EASING = 0.25
"""Seconds in which a take that starts or ends in mid-movement gathers or loses its speed."""
_KEY_TOLERANCE = 0.035
"""Radians by which a joint's curve may miss the solved path."""
_STILL = 0.06
"""Radians. A person who stands still sways by less."""
_MARGIN_POSES = 4
"""Poses kept before and after the movement, in which it gathers and loses speed."""

_ITERATIONS = 25
_PALM_WEIGHT = 0.15
"""Beside 1 for each bone, so that a palm which cannot follow does not pull the arm away."""
_JOINT_STIFFNESS = np.array([1.0, 1.0, 1.0, 1.0, 0.2])
_EASY_RATES = np.array([5.5 * _STEP, 28.0 * _STEP**2])
"""The first and second differences, in radians, with which our humanoid keeps up."""
_SUSTAINED = 0.98
"""A joint may also go as fast as this quantile of the person's own rates. So a quick wave keeps
its size, while a single jerk is rounded off and does not slow the whole motion."""
_SINGULAR = 0.15
"""The length of the pull to rest in a first guess. It decides an angle that moves no bone."""
_MIN_NEUTRAL_TRACE = 1.5
"""That of a rotation by 75 degrees. A head is not turned further than that for a whole take."""
_MISPLACED_HIPS = (0.1, 0.4)
"""Radians. A rest pose that seems to lean by so much has its hip joint behind or before the
spine, and is in fact upright."""
_LEAST_FORWARD = 0.2
"""Of the gaze. It keeps the head from spinning round when the person looks straight down."""
_FIST, _FLAT_HAND = 0.6, 0.97
"""The distance from the wrist to a fingertip, as a share of the way along the bones."""
_MIN_HAND_JOINTS = 4
_MIRROR_Y = np.array([1.0, -1.0, 1.0])


def imitate(name: str, take: CapturedTake, body: HumanBody) -> Motion:
    """The take in our joints and on its own time axis, without the stillness at its ends."""
    if body.is_mirror_image:
        # Negating every position changes the axes' handedness, and leaves rotations as they are.
        take = replace(take, rest=-take.rest, positions=-take.positions)
        body = replace(body, up=-body.up)
    count = int((take.times[-1] - take.times[0]) / _STEP + 0.5) + 1
    times = np.linspace(take.times[0], take.times[-1], count).round(4)
    torso = torso_axes(take.positions, take, body)

    def smoothed(vectors: Floats, cutoff: float = _CUTOFF) -> Floats:
        return _filtered(vectors, take.times, times, cutoff)

    heading = _axes(torso[:, 1], np.broadcast_to(body.up, torso[:, 1].shape))
    forward, left, up = smoothed(_rotated(heading, torso[:, 2]), _TORSO_CUTOFF).T
    paths = {
        "HipPitch": -np.arctan2(forward, up),
        "HipRoll": np.arctan2(left, np.hypot(forward, up)),
    }
    if body.head is not None:
        forward, left, up = smoothed(_gaze(take, body, torso)).T
        paths["HeadYaw"] = np.arctan2(left, np.maximum(forward, _LEAST_FORWARD))
        paths["HeadPitch"] = -np.arctan2(up, np.hypot(forward, left))
    for side, arm in (("L", body.left), ("R", body.right)):
        upper, fore = _bones(take.positions, arm)
        palm = take.rotations[:, arm.wrist] @ _palm_at_rest(take, body, arm)
        # A right arm is solved as a mirrored left one.
        flip = _MIRROR_Y if side == "R" else 1.0
        wanted = [unit(smoothed(_rotated(torso, each))) * flip for each in (upper, fore, palm)]
        for joint, path in zip(our_limbs().arms["left"].chain.joints, _arm(*wanted).T, strict=True):
            own, sign = MIRROR[joint] if side == "R" else (joint, 1.0)
            paths[own] = sign * path
        if len(arm.hand) >= _MIN_HAND_JOINTS:
            opening = smoothed(_opening(take.positions[:, arm.hand]))[:, 0]
            if np.ptp(opening) > _STILL:  # Most skeletons have fingers that were never captured.
                paths[f"{side}Hand"] = opening
    return _with_few_keys(name, times, paths)


def _eased(times: Floats) -> Floats:
    """The moment of the take to show at each time, so that the motion starts and ends at rest."""
    if len(times) == 1:
        return times
    ramp = min(_EASING, (times[-1] - times[0]) / 4)
    early, late = (np.maximum(ramp - gap, 0.0) for gap in (times - times[0], times[-1] - times))
    eased: Floats = times + (early**2 - late**2) / (2 * ramp)
    return eased


def _with_few_keys(name: str, times: Floats, paths: dict[str, Floats]) -> Motion:
    joints = our_limbs().model.joints
    moments = _eased(times)
    paths = {
        joint: np.interp(moments, times, path)
        .clip(joints[joint].lower, joints[joint].upper)
        .round(3)
        for joint, path in paths.items()
    }
    # A twist moves no bone by itself, so it does not tell where a gesture arrives.
    bending = [joint for joint in paths if not joint.endswith(("ElbowYaw", "WristYaw"))]
    poses = np.column_stack(list(paths.values()))
    has_left = np.flatnonzero(np.abs(poses - poses[0]).max(axis=1) > _STILL)
    has_not_arrived = np.flatnonzero(np.abs(poses - poses[-1]).max(axis=1) > _STILL)
    kept = slice(None)
    if len(has_left) and len(has_not_arrived):
        first, last = sorted((has_left[0], has_not_arrived[-1]))
        kept = slice(max(first - _MARGIN_POSES, 0), last + _MARGIN_POSES + 1)
    curves = [
        fitted_curve(joint, times[kept], path[kept], _KEY_TOLERANCE)
        for joint, path in paths.items()
    ]
    stroke = estimate_stroke([curve for curve in curves if curve.joint in bending])
    return checked_motion(name, curves, stroke=stroke)


def _axes(left: Floats, up: Floats) -> Floats:
    """For each frame, rows for forward, left and up. `left` is made square to `up`."""
    up = unit(up)
    forward = unit(np.cross(left, up))
    return np.stack([forward, np.cross(up, forward), up], axis=-2)


def torso_axes(positions: Floats, take: CapturedTake, body: HumanBody) -> Floats:
    """Rows for the torso's forward, left and up, for each pose in `positions`."""
    forward, _, up = _axes_from_hips(take.rest, body)
    upright = np.abs(up).argmax()
    lean = np.arcsin(np.clip(forward[upright] * np.sign(up[upright]), -1.0, 1.0))
    if not _MISPLACED_HIPS[0] < abs(lean) < _MISPLACED_HIPS[1]:
        return _axes_from_hips(positions, body)
    cosine, sine = np.cos(lean), np.sin(lean)
    straightening = np.array([[cosine, 0, -sine], [0, 1, 0], [sine, 0, cosine]])
    axes: Floats = straightening @ _axes_from_hips(positions, body)
    return axes


def _axes_from_hips(positions: Floats, body: HumanBody) -> Floats:
    left, right = positions[..., body.left.shoulder, :], positions[..., body.right.shoulder, :]
    return _axes(left - right, (left + right) / 2 - positions[..., body.hips, :])


def _rotated(axes: Floats, vectors: Floats) -> Floats:
    """Each frame's vector, as its parts along that frame's axes."""
    parts: Floats = (axes @ vectors[..., None])[..., 0]
    return parts


def _bones(positions: Floats, arm: HumanLimb) -> tuple[Floats, Floats]:
    """The directions of the upper arm and of the forearm."""
    shoulder, elbow, wrist = (positions[..., at, :] for at in (arm.shoulder, arm.elbow, arm.wrist))
    return unit(elbow - shoulder), unit(wrist - elbow)


def _gaze(take: CapturedTake, body: HumanBody, torso: Floats) -> Floats:
    """The way that the face points, in the torso's axes.

    In most rest poses the head faces the same way as the torso. Where that would leave it twisted
    throughout, its own axes are matched to the torso's in the way that turns it least.
    """
    turns = torso @ take.rotations[:, body.head]
    usual, neutral = turns.mean(axis=0), torso_axes(take.rest, take, body)
    if np.sum(usual * neutral) < _MIN_NEUTRAL_TRACE:
        orders, signs = permutations(np.eye(3)), product((1, -1), repeat=3)
        aligned = (np.array(order) * sign for order, sign in product(orders, signs))
        neutral = max(aligned, key=lambda axes: float(np.sum(usual * axes)))
    gaze: Floats = turns @ neutral[0]
    return gaze


def _palm_at_rest(take: CapturedTake, body: HumanBody, arm: HumanLimb) -> Floats:
    """The way that a palm faces in the rest pose, in the file's axes.

    In a T or an A pose the thumbs point forward. Other rest poses are no human pose at all, and
    there the palm is taken to face along the elbow's hinge, as it does in a handshake.
    """
    torso = torso_axes(take.rest, take, body)
    left, right = (torso @ _bones(take.rest, each)[1] for each in (body.left, body.right))
    is_t_or_a_pose = np.allclose(left, right * _MIRROR_Y, atol=0.3) and left @ (LEFT - UP) > 0.5
    if is_t_or_a_pose:
        palm = np.cross(_bones(take.rest, arm)[1], torso[0])
    else:
        hinges = np.cross(*_bones(take.positions, arm))
        palm = _rotated(take.rotations[:, arm.shoulder].transpose(0, 2, 1), hinges).mean(axis=0)
    return unit(palm if arm is body.left else -palm)


def _opening(finger: Floats) -> Floats:
    """A column from 0 for a fist to 1 for a flat hand, from the joints of the longest finger."""
    length = np.linalg.norm(np.diff(finger, axis=1), axis=2).sum(axis=1)
    straightness = np.linalg.norm(finger[:, -1] - finger[:, 0], axis=1) / np.maximum(length, 1e-9)
    opening: Floats = np.interp(straightness, (_FIST, _FLAT_HAND), (0.0, 1.0))[:, None]
    return opening


def _filtered(rows: Floats, times: Floats, wanted: Floats, cutoff: float) -> Floats:
    """The rows without glitches, and without jitter above `cutoff` Hz, at the `wanted` times.

    A median of three removes glitches, and the T pose that some tools put in the first frame. A
    windowed sinc filter then removes jitter without any delay.
    """
    if len(times) > 2:
        padded = np.pad(rows, ((1, 1), (0, 0)), "reflect")
        medians = np.median([padded[:-2], rows, padded[2:]], axis=0)
        rows = np.where(np.linalg.norm(rows - medians, axis=1)[:, None] > _GLITCH, medians, rows)
        step = times[1] - times[0]
        reach = min(int(_FILTER_SECONDS / step), len(times))
        kernel = np.sinc(min(2 * cutoff * step, 1.0) * np.arange(-reach, reach + 1))
        kernel *= np.hamming(len(kernel))
        padded = np.pad(rows, ((reach, reach), (0, 0)), "edge")
        rows = np.transpose(
            [np.convolve(each, kernel / kernel.sum(), "valid") for each in padded.T]
        )
    return np.column_stack([np.interp(wanted, times, column) for column in rows.T])


def _arm(upper: Floats, fore: Floats, palm: Floats) -> Floats:
    """Our left arm's path, in radians, that follows these unit vectors in the torso's axes."""
    limbs = our_limbs()
    arm = limbs.arms["left"]
    joints = [limbs.model.joints[name] for name in arm.chain.joints]
    lower, higher, speed, rest = np.transpose(
        [(each.lower, each.upper, each.velocity, REST[each.name]) for each in joints]
    )

    def residuals(poses: Floats) -> tuple[Floats, Floats]:
        assert arm.palm
        posed = arm.chain.place(poses)
        tasks = (
            (1.0, upper, *posed.bearing(arm.shoulder, arm.elbow)),
            (1.0, fore, *posed.direction(arm.hand)),
            (_PALM_WEIGHT, palm, *posed.direction(arm.palm)),
        )
        errors = [weight * (actual - wanted) for weight, wanted, actual, _ in tasks]
        jacobians = [weight * jacobian for weight, _, _, jacobian in tasks]
        return np.concatenate(errors, axis=1), np.concatenate(jacobians, axis=1)

    guess = np.clip(_first_guess(upper, fore, rest), lower, higher)
    rates = None
    if len(guess) > 2:
        bones = np.stack([upper, fore])
        changes = [np.linalg.norm(np.diff(bones, order, axis=1), axis=2) for order in (1, 2)]
        sustained = [np.quantile(each.max(axis=0), _SUSTAINED) for each in changes]
        rates = np.maximum(sustained, _EASY_RATES)
    limits = ChainLimits(lower, higher, speed, rest, _JOINT_STIFFNESS)
    return solve(residuals, guess, limits, _ITERATIONS, rates)


def _first_guess(upper: Floats, fore: Floats, rest: Floats) -> Floats:
    """The left arm's angles in closed form, with its wrist at rest."""

    def angle(sine: Floats, cosine: Floats, usual: float) -> Floats:
        return np.arctan2(sine + _SINGULAR * np.sin(usual), cosine + _SINGULAR * np.cos(usual))

    pitch = angle(-upper[:, 2], upper[:, 0], rest[0])
    roll = np.arcsin(np.clip(upper[:, 1], -1.0, 1.0))
    # The upper arm's own up and left, against which the elbow's yaw is measured.
    above = np.outer(np.sin(pitch), FORWARD) + np.outer(np.cos(pitch), UP)
    beside = np.cross(above, upper)
    yaw = angle(-(fore * above).sum(axis=1), -(fore * beside).sum(axis=1), rest[2])
    bend = -np.arccos(np.clip((upper * fore).sum(axis=1), -1.0, 1.0))
    return np.column_stack([pitch, roll, yaw, bend, np.zeros(len(upper))])
