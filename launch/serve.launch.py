"""Keep the robot ready to say whatever is sent to the action /pref_learning/say."""

from pref_learning.history.default_store import with_default_store
from pref_learning.ros.launching import launch_arguments, launch_description
from pref_learning.show.bringup import SERVE_SETTINGS, serve_nodes


def generate_launch_description():
    return launch_description(serve_nodes, launch_arguments(SERVE_SETTINGS), with_default_store)
