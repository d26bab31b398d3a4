"""Teach the robot how big or how fast each gesture should be."""

from pref_learning.ros.launching import launch_arguments, launch_description
from pref_learning.show.bringup import LESSON_SETTINGS, lesson_nodes


def generate_launch_description():
    return launch_description(lesson_nodes, launch_arguments(LESSON_SETTINGS))
