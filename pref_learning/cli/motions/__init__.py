"""`pref-learning motions`: each job is a module here with `add_arguments` and `run`."""

import argparse
import importlib

from pref_learning.cli.options import HelpFormatter

JOBS = {
    "list": "List the motions with their labels.",
    "sample": "Print one motion as its file defines it, at 100 Hz.",
    "check": "Report what the chosen robot would make of each motion.",
    "import": "Convert motion files to our YAML.",
    "rivals": "Make visibly different rivals of a label's only motion.",
    "export": "Write favourites or a story for play_motion2, NAOqi or ros2 bag.",
    "preview": "Draw a contact sheet and an animation.",
    "play": "Try a motion, or a label's favourite, slowly on the robot.",
    "record": "Make a motion from joint states while someone poses the robot.",
}
_MODULES = {"list": "listing", "import": "convert"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    jobs = parser.add_subparsers(required=True, metavar="JOB")
    for name, summary in JOBS.items():
        module = importlib.import_module(f"{__name__}.{_MODULES.get(name, name)}")
        job = jobs.add_parser(
            name, help=summary, description=summary, formatter_class=HelpFormatter
        )
        module.add_arguments(job)
        job.set_defaults(job=module.run)


def run(arguments: argparse.Namespace) -> int:
    status: int = arguments.job(arguments)
    return status
