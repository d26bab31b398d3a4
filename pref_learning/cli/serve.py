"""`pref-learning serve`: keep the robot ready to say whatever other programs send."""

import argparse
import os

from pref_learning.audio.devices import with_microphone_name
from pref_learning.cli.keyboard import Keyboard
from pref_learning.cli.offline import add_store, settings_with_store
from pref_learning.cli.options import add_settings
from pref_learning.cli.output import terminal
from pref_learning.cli.ros import add_domain, exit_status, ros
from pref_learning.show.bringup import SERVE_SETTINGS, serve_nodes

_OWN_FLAGS = ("nodes", "store", "condition", "only_tags", "ignore_tags")
"""Settings that the command lacks, or that `add_store` adds."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_settings(parser, *(name for name in SERVE_SETTINGS if name not in _OWN_FLAGS))
    add_store(parser)
    add_domain(parser)


def run(arguments: argparse.Namespace) -> int:
    from pref_learning.cli.terminal_view import TerminalView

    settings = settings_with_store(arguments)
    names = serve_nodes(settings)
    settings = with_microphone_name(settings, names)
    view = TerminalView(terminal())
    with ros(settings, arguments.domain, alone=False, nodes=names) as process:
        from pref_learning.nodes.presenter import PresenterNode

        node = process.add(PresenterNode(settings, [view]))
        process.add_named(names, settings)
        domain = os.environ.get("ROS_DOMAIN_ID", 0)
        view.notice(f"s and Enter stops, and Enter goes on. ROS_DOMAIN_ID is {domain}.")
        keys = Keyboard(node.loop.board, lambda line: node.stop() if line else node.loop.start())
        process.spin(keys.poll)
    return exit_status(process)
