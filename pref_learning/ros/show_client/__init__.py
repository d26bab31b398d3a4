"""A show's requests, carried over ROS. `show/ports.py` says what each one means."""

from pref_learning.ros.node import ShowNode
from pref_learning.ros.show_client.audience import AudienceClient
from pref_learning.ros.show_client.learner import LearnerNodeClient


class ShowClient(AudienceClient, LearnerNodeClient):
    """All of `Ports`. Listening builds on performing, and that on the story."""

    def __init__(self, node: ShowNode) -> None:
        AudienceClient.__init__(self, node)
        LearnerNodeClient.__init__(self, node)
