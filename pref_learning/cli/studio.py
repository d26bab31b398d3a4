"""`pref-learning studio`: serve the page on which gestures are made."""

import argparse
from contextlib import suppress

from pref_learning.cli.options import add_settings, settings_from
from pref_learning.cli.output import warn
from pref_learning.common.printable import printable

_PORT = 8425
"""If it is taken, a free one is used."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        "The shipped motions are always loaded. Gestures are saved to the last --library, which "
        "may be a new file, or else to my_motions.yaml."
    )
    add_settings(parser, "library", "robot", "urdf", "speed", "language", "voice")
    parser.add_argument(
        "--host",
        default="127.0.0.1",
        help="The address that the page listens on. Give 0.0.0.0 to use it from a tablet.",
    )


def run(arguments: argparse.Namespace) -> int:
    from pref_learning.web.address import listen
    from pref_learning.web.studio.server import Studio, studio_server

    studio = Studio(settings_from(arguments))
    warn(*studio.library.problems, *studio.robot.notices)
    listener, address = listen(arguments.host, _PORT, "--host")
    with listener, suppress(KeyboardInterrupt):
        print(f"Studio: {address.phone_url}")
        print(printable(f"Gestures are saved to {studio.file}. Press Ctrl-C to end."), flush=True)
        studio_server(studio, address).run([listener])
    return 0
