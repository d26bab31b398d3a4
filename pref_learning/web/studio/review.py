"""What the page shows about a draft: how the robot plays it, and what `motions check` finds."""

from collections.abc import Iterator

import numpy as np

from pref_learning.motion.motion import Motion
from pref_learning.planning.clips import BEAT_WITHOUT_MUSIC
from pref_learning.planning.composer import Composer
from pref_learning.planning.plan import Gesture
from pref_learning.planning.retargeting import Retargeting, grid
from pref_learning.rehearsal.assessment import Assessment, assess
from pref_learning.robot.collision.clearance import CHECKED, clearance_of, coverage_of
from pref_learning.robot.robot import Robot
from pref_learning.robot.trajectory import STEP
from pref_learning.web.drawing import CLIP_RATE, Json, clip_of

_SLOWING_TOLERANCE = 0.05
"""A gesture that is slowed by a smaller share than this is not called too fast."""


def written_clip(motion: Motion) -> Json:
    """The motion as it is written, as a clip whose first frame is at the motion's time `start`."""
    times = motion.start + np.arange(int(motion.duration * CLIP_RATE) + 2) / CLIP_RATE
    poses = motion.sample(times)
    return clip_of(motion.joints, poses, poses[0]) | {"start": motion.start}


def performance(motion: Motion, composer: Composer, tempo: float | None = None) -> Json:
    """The clip that a show would play, from rest to rest.

    Its `stroke` is the second at which the word comes, and its `pace` is how much of the motion's
    own time passes in a second. A motion that a show would refuse is given as it is written, so
    that its author can see why.
    """
    robot = composer.robot
    plan = composer.perform(robot.rest, Gesture("", motion, 0.0, tempo=tempo))
    pace = 1 / BEAT_WITHOUT_MUSIC if motion.beats else 1.0
    if plan.strokes:
        poses = plan.trajectory.positions[:: round(1 / (CLIP_RATE * STEP))]
        stroke, tempo = plan.strokes[0].stroke_time, plan.strokes[0].tempo
    else:
        times = np.arange(motion.start, motion.end + STEP, pace / CLIP_RATE)
        poses = Retargeting(motion, robot).limited(times)
        stroke, tempo = (motion.stroke - motion.start) / pace, 1.0
    timing = {"stroke": stroke, "tempo": tempo, "pace": pace * tempo}
    return clip_of(robot.joints, poses, poses[len(poses) // 2]) | timing


def findings(motion: Motion, composer: Composer) -> list[Json]:
    """What the robot would change or refuse.

    Each finding has a `text`, and a `level`: "fault" if no show would play the motion, or else
    "warning" or "note". Some have the two times `during` which they hold, and colliding `links`.
    """
    robot, found = composer.robot, assess(motion, composer)
    results = [*_collisions(motion, found, robot), *_slowing(motion, found, robot)]
    if found.hardly_shown or found.moves_no_joint:
        text = "The robot lacks the joints that would show this, so no show would play it."
        results.append({"level": "fault", "text": text})
    if found.top_beats_per_minute:
        text = f"It keeps up with music of up to {found.top_beats_per_minute:.0f} beats a minute."
        results.append({"level": "note", "text": text})
    if found.clipped:
        text = f"The robot cannot go so far with {', '.join(found.clipped)}, and will stop short."
        results.append({"level": "warning", "text": text})
    if lacking := found.left_out + found.unknown_joints:
        results.append({"level": "warning", "text": f"The robot leaves out {', '.join(lacking)}."})
    if (coverage := coverage_of(robot)) != CHECKED:
        results.append({"level": "warning", "text": f"Self-collision was {coverage}."})
    return results


def _collisions(motion: Motion, found: Assessment, robot: Robot) -> Iterator[Json]:
    """The deepest collision of the motion as it is written, even if bending would clear it."""
    clearance, times = clearance_of(robot), grid(motion)
    if not (clearance and (found.collisions or found.bent)):
        return
    hits = found.collisions or clearance.collisions(Retargeting(motion, robot).limited(times))
    outcome = "The robot will bend round it" if found.playable else "No show would play it"
    for hit in hits[:1]:
        yield {
            "level": "warning" if found.playable else "fault",
            "text": f"It collides: {str(hit).replace('_', ' ')}. {outcome}.",
            "during": [float(times[hit.index])] * 2,
            "links": hit.links,
        }


def _slowing(motion: Motion, found: Assessment, robot: Robot) -> Iterator[Json]:
    """Where a gesture is too fast, with the factor by which to `stretch` that part of it."""
    cause = found.bottleneck
    if not cause or found.tempo is None or found.tempo >= (1 - _SLOWING_TOLERANCE) * robot.speed:
        return
    start, end = cause.keys[0], cause.keys[-1]
    if start == end:  # A key that is too sharp needs more time on both sides.
        times = {float(time) for curve in motion.curves for time in curve.times}
        start = max((time for time in times if time < start), default=start)
        end = min((time for time in times if time > end), default=end)
    yield {
        "level": "warning",
        "text": f"It is too fast for {cause.joint} from {start:.2f} to {end:.2f} s, so it is "
        f"slowed to {found.tempo:.0%}.",
        "during": [start, end],
        "stretch": (1 + _SLOWING_TOLERANCE) * robot.speed / found.tempo,
    }
