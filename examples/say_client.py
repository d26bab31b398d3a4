"""Have the robot say something. Start `pref-learning serve`, then: python say_client.py TEXT"""

import sys

import rclpy
from rclpy.action import ActionClient

from pref_learning.action import Say

rclpy.init()
node = rclpy.create_node("say_client")
client = ActionClient(node, Say, "/pref_learning/say")
client.wait_for_server()

sent = client.send_goal_async(Say.Goal(text=" ".join(sys.argv[1:]) or "{wave} Hello!"))
rclpy.spin_until_future_complete(node, sent)
said = sent.result().get_result_async()
rclpy.spin_until_future_complete(node, said)

result = said.result().result
print(result.message or f"Played: {', '.join(gesture.motion for gesture in result.gestures)}")
sys.exit(0 if result.success else 1)
