"""Subscriptions that are read on demand, outside the loop that a show's nodes share.

A controller publishes at every control cycle, which would swamp that loop. And the time that a
message waited for the loop would pass for the network's delay.
"""

import time
from collections.abc import Callable, Iterator
from typing import Any

from rclpy.node import Node
from rclpy.qos import QoSProfile, ReliabilityPolicy

from pref_learning.show.bringup import NAMESPACE

Reader = Callable[[], Iterator[tuple[Any, float]]]
"""Yields each message that has come since the last call, and the seconds since it came."""


class PolledTopics:
    def __init__(self) -> None:
        self._node = Node(
            "_listener",
            namespace=NAMESPACE,
            use_global_arguments=False,
            enable_rosout=False,
            start_parameter_services=False,
        )

    def subscribe(self, kind: Any, topic: str, depth: int) -> Reader:
        """Best effort, which suits any publisher. Only the newest `depth` messages are kept."""
        qos = QoSProfile(depth=depth, reliability=ReliabilityPolicy.BEST_EFFORT)
        subscription = self._node.create_subscription(kind, topic, lambda _: None, qos)

        def read() -> Iterator[tuple[Any, float]]:
            for _ in range(depth):
                with subscription.handle:
                    taken = subscription.handle.take_message(kind, False)
                if taken is None:
                    return
                # Some middleware leaves this at 0.
                received = taken[1]["received_timestamp"] * 1e-9
                yield taken[0], max(time.time() - received, 0.0) if received else 0.0

        return read

    def close(self) -> None:
        self._node.destroy_node()
