"""The entry point. Each command is a module here with `add_arguments` and `run`."""

import argparse
import atexit
import gc
import importlib
import io
import os
import signal
import sys
from collections.abc import Sequence

from pref_learning.version import VERSION

COMMANDS = {
    "show": "Tell a story or dance to music, and learn from the applause.",
    "serve": "Keep the robot ready to say whatever other programs send.",
    "prompt": "Print the marks and labels as instructions for a language model.",
    "labels": "See the cues that a story or a piece of music gives.",
    "plan": "Compose each passage's trajectory, without ROS.",
    "film": "Make an MP4 of a story or a dance, with its sound and captions.",
    "motions": "List, sample, check, import, export, preview, play or record motions.",
    "studio": "Make a gesture in the browser, by dragging the robot's hands.",
    "survey": "Let people choose between clips of gestures on their phones, without a robot.",
    "profile": "Write a robot's profile from its URDF.",
    "coach": "Teach the robot how big or how fast each gesture should be.",
    "calibrate": "Measure the room and its applause.",
    "rate": "Score the applause in a recording.",
    "doctor": "Check a set-up before the doors open.",
    "import": "Add people's choices to a store, from a CSV file or from another store.",
    "audiences": "List a store's audiences, leave out or tag some, or erase a rater's answers.",
    "export": "Write a store's log as CSV or JSON.",
    "report": "Write a store's results as one HTML page.",
    "install-gazebo": "Install the Gazebo simulator, and check that it works.",
    "reproduce": "Run the experiments of the MAK or the ABLUF paper.",
}
_LIVE_COMMANDS = ("show", "coach", "serve")
_INTERRUPTED = 130
_OBJECTS_BETWEEN_COLLECTIONS = 20_000
"""New objects after which Python looks for cycles. At its own 700, that is a tenth of a start."""


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command, and return its exit status. Ctrl-C never ends in a traceback."""
    interruptions = []

    def interrupt(number: int, _frame: object) -> None:
        interruptions.append(number)
        raise KeyboardInterrupt

    previous = signal.getsignal(signal.SIGINT)
    try:
        if previous is signal.default_int_handler:
            signal.signal(signal.SIGINT, interrupt)
        _tune_process()
        return _run(list(sys.argv[1:] if argv is None else argv))
    except KeyboardInterrupt:
        return _INTERRUPTED
    except Exception:
        if interruptions:  # A library that is interrupted while loading may raise anything.
            return _INTERRUPTED
        raise
    finally:
        if previous is signal.default_int_handler:
            signal.signal(signal.SIGINT, previous)


def _tune_process() -> None:
    """Settings that suit this command, but that the API must not force on another's program."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)  # A process that is ending need not look for cycles.
    # The matrices are small, and spare threads would only spin, and fight the nodes for a core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if sys.platform == "linux":
        # MuJoCo would load a window library, which takes longer than MuJoCo itself and is unused.
        os.environ.setdefault("MUJOCO_GL", "disable")


def _run(words: list[str]) -> int:
    # Imported this late so that Ctrl-C during a slow import prints no traceback.
    from pref_learning.cli.output import discard_output, survive_closed_output, warn
    from pref_learning.errors import UserError

    if sys.stdout is None:
        discard_output()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A name need not fit the terminal's encoding.
    arguments = _parser(words[0] if words else "").parse_args(words)
    if words[0] in _LIVE_COMMANDS and not getattr(arguments, "fast", False):
        survive_closed_output()
    try:
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except UserError as error:
        warn(f"pref-learning: {error}")
        return error.exit_status
    except BrokenPipeError:
        discard_output()  # The reader has gone, as with `| head`; Python would complain on exit.
        return 1
    return status


def _parser(chosen: str) -> argparse.ArgumentParser:
    from pref_learning.cli.options import HelpFormatter

    parser = argparse.ArgumentParser(
        prog="pref-learning", description="Robot animation that learns from applause."
    )
    parser.add_argument("--version", action="version", version=VERSION)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(
            name, help=summary, description=summary, formatter_class=HelpFormatter
        )
        # Only the chosen command is imported, which keeps the start quick.
        if name == chosen:
            module = importlib.import_module(f"pref_learning.cli.{name.replace('-', '_')}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser
