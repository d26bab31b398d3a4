"""Learning a person's preferred level on an ordered scale from good, bad or no feedback.

The method is that of He, Chen and An, "Learning Behaviors with Uncertain Human Feedback"
(UAI 2020). Equation numbers in this package are the paper's, and our coach is its trainer.
"""

from pref_learning.coaching.agent import Agent
from pref_learning.coaching.factory import AGENTS, create_agent
from pref_learning.coaching.feedback import BAD, GOOD, SILENT

__all__ = ["AGENTS", "BAD", "GOOD", "SILENT", "Agent", "create_agent"]
