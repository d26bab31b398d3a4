"""How each mood changes the movement between gestures.

The manners follow what studies of bodily expression report. Sadness is collapsed, slow and small.
Joy is upright, wide and bouncing. Fear draws back, guards the chest and glances about. Anger leans
in, stares, and strikes with its fists. The numbers are choreography, set by eye.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from pref_learning.planning.filler.poses import SIDES, Pose


@dataclass(frozen=True)
class Manner:
    """A way of talking. Each number is a factor on the neutral way."""

    posture: Pose = field(default_factory=dict)
    """Degrees that are added to the head and the waist for as long as the mood lasts."""
    arm_poses: tuple[str, ...] = ("ready", "offer", "open", "gather", "chop", "raised", "calm")
    """What a talking arm takes turns among."""
    hands: Mapping[tuple[str, ...], float] = field(
        default_factory=lambda: {("L",): 3, ("R",): 4, SIDES: 3, (): 0.6}
    )
    """Which hands talk, and how often. With none, the head carries the clause."""
    idle_arm: str = "low"
    """The pose of an arm that does not talk."""
    pace: float = 1.0
    """Of the arms, the head and the waist."""
    beat: float = 1.0
    """On the size of the beats on stressed words."""
    gaze: float = 1.0
    """On how far it looks to the sides."""
    sway: float = 1.0
    """On how far it shifts its weight."""


MANNERS = {
    "": Manner(),
    "sad": Manner(
        posture={"HeadPitch": 32.0, "HipPitch": -19.0},
        arm_poses=("weary", "heart"),
        hands={("L",): 1, ("R",): 1},
        idle_arm="limp",
        pace=0.55,
        beat=0.3,
        gaze=0.6,
        sway=0.7,
    ),
    "happy": Manner(
        posture={"HeadPitch": -16.0, "HipPitch": 7.0},
        arm_poses=("wide", "cheer", "spread"),
        hands={SIDES: 1},
        pace=1.35,
        beat=1.3,
        sway=2.4,
    ),
    "afraid": Manner(
        posture={"HeadPitch": 17.0, "HipPitch": 14.0, "HipRoll": 8.0},
        arm_poses=("shield", "huddle"),
        hands={SIDES: 1},
        pace=1.9,
        beat=0.3,
        gaze=1.9,
        sway=1.2,
    ),
    "angry": Manner(
        posture={"HeadPitch": 6.0, "HipPitch": -17.0},
        arm_poses=("fist", "jab"),
        hands={("L",): 2, ("R",): 3, (): 1},
        idle_arm="akimbo",
        pace=1.4,
        beat=1.6,
        gaze=0.25,
        sway=0.5,
    ),
}
"""By mood. The empty one is neutral."""
