"""`pref-learning motions play`: one motion, slowly, on the robot."""

import argparse
from functools import partial

from pref_learning.cli.keyboard import Keyboard
from pref_learning.cli.offline import add_store, choices_from, settings_with_store
from pref_learning.cli.options import add_settings
from pref_learning.cli.output import terminal
from pref_learning.cli.ros import ROBOT_SETTINGS, add_domain, exit_status, ros
from pref_learning.show.bringup import motion_nodes


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "name",
        metavar="NAME",
        help="A motion, or a label for its favourite. The speed is 0.3 unless given.",
    )
    add_store(parser)
    add_settings(parser, *ROBOT_SETTINGS, "fast")
    add_domain(parser)
    parser.set_defaults(speed=0.3, patience=20)


def run(arguments: argparse.Namespace) -> int:
    from pref_learning.cli.terminal_view import TerminalView
    from pref_learning.motion.library import load_library
    from pref_learning.rehearsal.preview import candidates_named

    settings = settings_with_store(arguments)
    # A wrong name is refused before any robot is woken.
    cue = candidates_named(arguments.name, choices_from(settings, load_library(settings.library)))
    names = motion_nodes(settings)
    view = TerminalView(terminal())
    with ros(settings, arguments.domain, nodes=names) as process:
        from pref_learning.ros.loop_node import LoopNode
        from pref_learning.show.tryout import Tryout

        node = process.add(LoopNode(partial(Tryout, cue=cue), settings, [view]))
        process.add_named(names, settings)
        tryout = node.loop
        keys = Keyboard(tryout.board, lambda line: node.stop() if line else tryout.start())
        process.spin(keys.poll)
    if not process.signal:
        error = tryout.performer.tracking_error
        view.notice(f"Done. The robot followed within {error.worst:.3f} rad (RMS {error.rms:.3f}).")
    return exit_status(process)
