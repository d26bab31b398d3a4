"""A client of the action `say`, on a node that another thread spins."""

import threading

from rclpy.action import ActionClient
from support.ros import wait_for

from pref_learning.action import Say

_SENDING = threading.Lock()


class _ThreadSafeClient(ActionClient):
    """rclpy notes a request only after sending it, and drops a reply that it takes in between."""

    def take_data(self):
        with _SENDING:
            return super().take_data()


class Said:
    def __init__(self, client, text):
        self.feedback = []
        with _SENDING:
            sent = client.send_goal_async(
                Say.Goal(text=text), lambda m: self.feedback.append(m.feedback)
            )
        wait_for(sent.done, what="the goal's acceptance")
        self._goal = sent.result()
        with _SENDING:
            self._outcome = self._goal.get_result_async()

    def cancel(self):
        self._goal.cancel_goal_async()

    def result(self):
        wait_for(self._outcome.done, what="the result")
        return self._outcome.result().result

    @property
    def status(self):
        return self._outcome.result().status


class SayClient:
    def __init__(self, node):
        self._client = _ThreadSafeClient(node, Say, "/pref_learning/say")
        wait_for(self._client.server_is_ready, what="the action server")

    def say(self, text):
        return Said(self._client, text)
