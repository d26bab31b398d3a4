"""Learning which gestures an audience likes, from its ratings of sequences and from run-offs."""

from pref_learning.learning.create import check_learner, create_learner, learner_names
from pref_learning.learning.feedback import RatedRunOff, RatedSequence
from pref_learning.learning.learner import Learner, LearnerError
from pref_learning.learning.records import Observation, Pair, Preference, RunOffObservation

__all__ = [
    "Learner",
    "LearnerError",
    "Observation",
    "Pair",
    "Preference",
    "RatedRunOff",
    "RatedSequence",
    "RunOffObservation",
    "check_learner",
    "create_learner",
    "learner_names",
]
