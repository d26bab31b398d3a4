"""`pref-learning show`: the nodes of a launch file, in one process."""

import argparse
import os
import uuid
from dataclasses import replace
from typing import TYPE_CHECKING

from pref_learning.audio.devices import with_microphone_name
from pref_learning.cli.keyboard import Keyboard
from pref_learning.cli.options import add_json, add_settings, add_story, settings_from
from pref_learning.cli.output import print_json, terminal
from pref_learning.cli.ros import add_domain, exit_status, ros
from pref_learning.show.bringup import SHOW_SETTINGS, show_nodes

if TYPE_CHECKING:
    from pref_learning.nodes.director import DirectorNode


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_story(parser)
    add_settings(parser, "fast", *(name for name in SHOW_SETTINGS if name != "story"))
    add_domain(parser)
    add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    from pref_learning.cli.terminal_view import TerminalView
    from pref_learning.cli.typed_controls import GAME_KEYS, KEYS, TypedControls

    settings = replace(settings_from(arguments), run=uuid.uuid4().hex)
    names = show_nodes(settings)
    settings = with_microphone_name(settings, names)
    view = TerminalView(terminal(stderr=arguments.json), has_typing=settings.audience == "manual")
    with ros(settings, arguments.domain, alone=not settings.is_live, nodes=names) as process:
        if "director" not in names:
            process.add_named(names, settings)
            view.notice(f"Running {', '.join(names)} until Ctrl-C.")
            process.spin()
            return exit_status(process)
        from pref_learning.nodes.director import DirectorNode

        # The director comes first, so that a store in use is refused before any robot is woken.
        director = process.add(DirectorNode(settings, [view]))
        process.add_named(names, settings)
        if not settings.fast:
            keys = f"{KEYS}. {GAME_KEYS}" if settings.has_games else KEYS
            view.welcome = f"{keys}. ROS_DOMAIN_ID is {os.environ.get('ROS_DOMAIN_ID', 0)}."
        typed = TypedControls(director.loop, director.controls, director.stop)
        keyboard = Keyboard(director.loop.board, typed.obey, typed.is_awaited)
        with view:
            process.spin(keyboard.poll)
    view.sum_up()
    if arguments.json:
        print_json(_results(director) | ({"conditions": view.scored} if any(view.scored) else {}))
    return exit_status(process)


def _results(node: "DirectorNode") -> dict[str, object]:
    status, error = node.loop.board.status, node.loop.performer.tracking_error
    results: dict[str, object] = {
        "performances": status.performances,
        "ratings": status.ratings,
        "run_offs": node.loop.board.operator.run_offs,
        "tracking_error": {"rms": round(error.rms, 6), "max": round(error.worst, 6)},
    }
    if status.simulated:
        results["score"] = list(status.scores)
    return results
