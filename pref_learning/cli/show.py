"""`pref-learning show`: the nodes of a launch file, in one process."""

import argparse
import os
import uuid
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from pref_learning.cli.keyboard import Keyboard
from pref_learning.cli.options import add_json, add_settings, settings_from
from pref_learning.cli.output import print_json, terminal
from pref_learning.cli.ros import add_domain, exit_status, ros
from pref_learning.errors import UserError
from pref_learning.show.bulletin import State
from pref_learning.show.cast import SHOW_SETTINGS, show_nodes

if TYPE_CHECKING:
    from pref_learning.nodes.director import DirectorNode

_KEYS = "Type s to stop, p to pause, d to discard a rating or n for a new audience, then Enter"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "story",
        nargs="?",
        metavar="FILE",
        help="A story, a narration or music. Default: our story.",
    )
    add_settings(parser, "fast", *(name for name in SHOW_SETTINGS if name != "story"))
    add_domain(parser)
    add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    from pref_learning.cli.terminal_view import TerminalView

    settings = replace(settings_from(arguments), run=uuid.uuid4().hex)
    names = show_nodes(settings)
    prompt = "Your score, then Enter:" if settings.audience == "manual" else ""
    view = TerminalView(terminal(stderr=arguments.json), prompt)
    with ros(settings, arguments.domain, alone=not settings.is_live) as process:
        if "director" not in names:
            process.add_named(names, settings)
            view.notice(f"Running {', '.join(names)} until Ctrl-C.")
            process.spin()
            return exit_status(process)
        from pref_learning.nodes.director import DirectorNode

        # The director comes first, so that a store in use is refused before any robot is woken.
        director = process.add(DirectorNode(settings, [view]))
        process.add_named([name for name in names if name != "director"], settings)
        if not settings.fast:
            view.welcome = f"{_KEYS}. ROS_DOMAIN_ID is {os.environ.get('ROS_DOMAIN_ID', 0)}."
        asking: list[State] = ["waiting", "listening"] if prompt else ["waiting"]
        keys = Keyboard(director.conductor.bulletin, lambda key: _obey(director, key), asking)
        with view:
            process.spin(keys.poll)
    view.sum_up()
    if arguments.json:
        print_json(_results(director))
    return exit_status(process)


def _obey(node: "DirectorNode", line: str) -> str:
    director, controls = node.conductor, node.controls
    commands: dict[str, Callable[[], str]] = {
        "": director.start,
        "s": node.stop,
        "p": director.pause,
        "d": controls.discard_last_rating,
        "n": lambda: director.welcome(None, ""),
    }
    if line in commands:
        return commands[line]()
    if director.bulletin.status.state == "waiting" and line.isdecimal() and len(line) < 6:
        return director.start(int(line))
    try:
        score = float(line)
    except ValueError:
        raise UserError(f"{line!r} is not a score, such as 7 or 7.5. {_KEYS}") from None
    return controls.enter_score(score, source="manual")


def _results(node: "DirectorNode") -> dict[str, object]:
    status, error = node.conductor.bulletin.status, node.conductor.tracking_error
    results = {
        "performances": status.performances,
        "ratings": status.ratings,
        "tracking_error": {"rms": round(error.rms, 6), "max": round(error.worst, 6)},
    }
    return results | {"score": list(status.scores)} if status.simulated else dict(results)
