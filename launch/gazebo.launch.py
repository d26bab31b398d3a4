"""Tell a story on a robot simulated in Gazebo, which the driver node starts."""

from dataclasses import replace

from pref_learning.ros.launching import launch_arguments, launch_description
from pref_learning.show.bringup import SHOW_SETTINGS, show_nodes


def generate_launch_description():
    arguments = launch_arguments(SHOW_SETTINGS, without="driver")
    return launch_description(show_nodes, arguments, lambda given: replace(given, driver="gazebo"))
