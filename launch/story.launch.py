"""Tell a story, and learn from the applause."""

from pref_learning.ros.launching import launch_arguments, launch_description
from pref_learning.show.bringup import SHOW_SETTINGS, show_nodes


def generate_launch_description():
    return launch_description(show_nodes, launch_arguments(SHOW_SETTINGS))
