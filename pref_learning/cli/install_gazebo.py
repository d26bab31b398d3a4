"""`pref-learning install-gazebo`: install what is missing of Gazebo, and see a joint move in it."""

import argparse
import os
from dataclasses import replace
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pref_learning.drivers.gazebo.programs import Installation


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "It takes up to 3.4 GB, in the folder pref_learning/gazebo of your cache."


def run(_arguments: argparse.Namespace) -> int:
    from pref_learning.drivers.gazebo.install import install

    install(_prove)
    print("Gazebo is ready: a joint has moved in it.")
    return 0


def _prove(installation: "Installation") -> None:
    """Move a joint over the same link that a show would use."""
    from pref_learning.cli.ros import ros
    from pref_learning.drivers.gazebo.install import move_a_joint
    from pref_learning.drivers.gazebo.simulator import RelayLink
    from pref_learning.settings import Settings

    if not installation.is_bridged:
        move_a_joint(installation, RelayLink)
        return
    with ros(Settings(), domain=None):
        from pref_learning.ros.gazebo_bridge import BridgeLink

        # The bridge must join the private domain that has just been chosen.
        bridge = replace(installation.link, environment=dict(os.environ))
        move_a_joint(replace(installation, link=bridge), BridgeLink)
