"""Rates a show from outside: a stand-in for a camera that counts smiles.

pref-learning show --audience manual --domain 7
ROS_DOMAIN_ID=7 python examples/rating_source.py
"""

from contextlib import suppress

import rclpy
from rclpy.executors import ExternalShutdownException
from rclpy.node import Node

from pref_learning.msg import ManualRating, Performance


def count_smiles(performance: Performance) -> float:
    """Read your own sensor here. Any scale will do, if it stays the same and more is better."""
    return 10.0 + 5.0 * sum("wave" in gesture.motion for gesture in performance.gestures)


class SmileRater(Node):
    def __init__(self) -> None:
        super().__init__("smile_rater", namespace="pref_learning")
        self._scores = self.create_publisher(ManualRating, "manual_rating", 10)
        self.create_subscription(Performance, "performances", self._rate, 10)

    def _rate(self, performance: Performance) -> None:
        if performance.outcome == "completed":
            score = ManualRating(value=count_smiles(performance), performance_id=performance.id)
            self._scores.publish(score)


if __name__ == "__main__":
    rclpy.init()
    with suppress(KeyboardInterrupt, ExternalShutdownException):
        rclpy.spin(SmileRater())
