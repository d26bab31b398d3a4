"""What the joint states' stamps show of the way back from the robot."""

from dataclasses import dataclass

import numpy as np

from pref_learning.control.joint_state_monitor import JointStateMonitor

_LATELY = 0.8
_FEWEST_GAPS = 60


@dataclass(frozen=True)
class LinkQuality:
    age: float
    """The least seconds from stamp to arrival: the delay, less the lead of the robot's clock."""
    jitter: float
    """Seconds more than that which readings have lately taken."""
    loss: float
    """The share of readings that never came. 0 if their stamps are too few or uneven to tell."""
    likely_loss: float
    """A guess at that from any stamps: enough for a precaution, though not for a refusal."""

    @classmethod
    def of(cls, joint_states: JointStateMonitor) -> "LinkQuality":
        stamps, ages = np.array([(each.stamp, each.age) for each in joint_states.readings]).T
        ages = ages[stamps >= stamps[-1] - _LATELY]
        jitter = np.quantile(ages, 0.85) - ages.min()
        gaps = list(joint_states.gaps)
        guess = np.mean(np.array(gaps) > 1.5 * np.median(gaps)) if gaps else 0.0
        return cls(float(ages.min()), float(jitter), _loss(gaps), float(guess))


def _loss(gaps: list[float]) -> float:
    """A long gap counts once, so that one stall does not pass for steady loss."""
    if len(gaps) < _FEWEST_GAPS:
        return 0.0
    periods = np.array(gaps) / np.quantile(gaps, 0.15)
    is_even = np.mean(np.abs(periods - periods.round()) < 0.15 * periods.clip(1, 2)) > 0.9
    return float(np.mean(periods > 1.5)) if is_even else 0.0
