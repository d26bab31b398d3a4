"""A client with rclpy's defaults that sends `serve` 200 texts at once, and prints what came back.

It is a program of its own, as a user's would be, so that no thread of the test can hold it up.
"""

import json
import sys
import time

import rclpy
from action_msgs.msg import GoalStatus
from rclpy.action import ActionClient
from std_srvs.srv import Trigger

from pref_learning.action import Say

rclpy.init()
node = rclpy.create_node("burst")
client = ActionClient(node, Say, "/pref_learning/say")
stop = node.create_client(Trigger, "/pref_learning/stop")
executor = rclpy.get_global_executor()
executor.add_node(node)


def spin_until(condition, awaited=()):
    end = time.monotonic() + 30
    while not condition():
        unanswered = (number for number, each in enumerate(awaited) if not each.done())
        assert time.monotonic() < end, f"no answer came to {list(unanswered)}"
        executor.spin_once(timeout_sec=0.05)


def answers(futures):
    for future in futures:  # A slow machine may take long over all, but not over any one.
        spin_until(future.done, futures)
    return [each.result() for each in futures]


def send(count):
    texts = [sys.argv[1], *(f"Never {number}." for number in range(1, count))]
    goals = answers([client.send_goal_async(Say.Goal(text=text)) for text in texts])
    spin_until(lambda: goals[0].status == GoalStatus.STATUS_EXECUTING)
    return goals, [goal.get_result_async() for goal in goals]


spin_until(lambda: client.server_is_ready() and stop.service_is_ready())
goals, results = send(200)
seen = {"while_waiting": [goal.status for goal in goals[1:]]}
cancels = answers([goal.cancel_goal_async() for goal in reversed(goals)])
seen["cancelling"] = [len(each.goals_canceling) for each in cancels]
seen["after_cancel"] = [each.status for each in answers(results)]

_, results = send(205)
answers([stop.call_async(Trigger.Request())])
seen["after_stop"] = [each.result.message for each in answers(results)]
print(json.dumps(seen))
