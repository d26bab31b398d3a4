"""`pref-learning coach`: teach the robot how big or how fast each gesture should be."""

import argparse
from typing import TYPE_CHECKING

from pref_learning.cli.keyboard import Keyboard
from pref_learning.cli.options import add_json, add_settings, add_story, settings_from
from pref_learning.cli.output import print_json, terminal
from pref_learning.cli.ros import add_domain, exit_status, ros
from pref_learning.coaching.feedback import BAD, GOOD, SILENT
from pref_learning.errors import InputError, UserError
from pref_learning.show.bringup import LESSON_SETTINGS, lesson_nodes

if TYPE_CHECKING:
    from pref_learning.nodes.coach import CoachNode

_KEYS = "g for good, b for bad, n for the next label or s to stop, then Enter; or say nothing"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_story(parser, "Coach this story's labels.")
    add_settings(
        parser, "fast", *(name for name in LESSON_SETTINGS if name not in ("story", "nodes"))
    )
    add_domain(parser)
    add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    from pref_learning.cli.terminal_view import TerminalView

    settings = settings_from(arguments)
    is_simulated = settings.coach == "simulated"
    if settings.fast and not is_simulated:
        raise InputError("fast needs --coach simulated")
    names = lesson_nodes(settings)
    view = TerminalView(terminal(stderr=arguments.json), has_typing=not is_simulated)
    view.welcome = "" if is_simulated else f"Type {_KEYS}."
    with ros(settings, arguments.domain, alone=is_simulated, nodes=names) as process:
        from pref_learning.nodes.coach import CoachNode

        node = process.add(CoachNode(settings, [view]))
        process.add_named(names, settings)
        if node.loop.status.awaits_coach:
            view.notice("The lesson waits for your first answer. r and Enter shows the try again.")
        board = node.loop.board
        is_awaited = None if is_simulated else lambda _line: board.status.state == "listening"
        keys = Keyboard(board, lambda key: _obey(node, key), is_awaited)
        with view:
            process.spin(keys.poll)
    coach = node.loop
    levels = coach.lesson.levels if coach.is_set_up else {}
    for label, level in levels.items():
        view.notice(f"{label}: {settings.aspect} {level:g}")
    if arguments.json:
        tries = coach.board.status.performances
        print_json({"aspect": settings.aspect, "levels": levels, "tries": tries})
    return exit_status(process)


def _obey(node: "CoachNode", line: str) -> str:
    """Act on a typed line, and return the reply to show."""
    coach = node.loop
    if line in ("g", "good", "+"):
        return coach.give_feedback(GOOD)
    if line in ("b", "bad", "-"):
        return coach.give_feedback(BAD)
    if line in ("n", "next"):
        return coach.move_on()
    if line == "s":
        return node.stop()
    if line in ("r", "ready"):
        return coach.start()
    if not line:
        return (
            coach.start() if coach.board.status.state == "paused" else coach.give_feedback(SILENT)
        )
    raise UserError(f"type {_KEYS}")
