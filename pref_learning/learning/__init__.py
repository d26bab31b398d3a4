"""Learning which gestures an audience likes from its ratings of whole sequences."""

from pref_learning.learning.create import create_learner
from pref_learning.learning.learner import Learner
from pref_learning.learning.records import Observation, Pair, Preference

__all__ = ["Learner", "Observation", "Pair", "Preference", "create_learner"]
