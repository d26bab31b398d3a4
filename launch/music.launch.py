"""Dance to music, and learn from the applause."""

from dataclasses import replace

from pref_learning.common.shipped import shipped_tune
from pref_learning.ros.launching import launch_arguments, launch_description
from pref_learning.settings import DECLARATIONS
from pref_learning.show.bringup import SHOW_SETTINGS, show_nodes

MUSIC = replace(DECLARATIONS["story"], description="An audio file. Empty: the shipped tune.")


def generate_launch_description():
    arguments = {"music": MUSIC, **launch_arguments(SHOW_SETTINGS, without="story")}
    return launch_description(
        show_nodes,
        arguments,
        lambda given: replace(given, story=given.story or str(shipped_tune())),
    )
