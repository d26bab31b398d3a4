"""`pref-learning calibrate`: measure a room and its applause, live or from recordings."""

import argparse
import os
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from pref_learning.cli.options import (
    add_json,
    add_numbers,
    add_settings,
    numbers_from,
    settings_from,
)
from pref_learning.cli.output import print_json, warn
from pref_learning.common.printable import printable
from pref_learning.errors import InputError
from pref_learning.history.saving import check_outputs
from pref_learning.settings import Declaration

if TYPE_CHECKING:
    from pref_learning.audience.applause.calibrating import CalibrationResult

_ROUNDS = Declaration("rounds", 3, "How often each kind of applause is asked for.", bounds=(1, 20))


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--list-devices", action="store_true", help="List inputs and outputs.")
    add_settings(parser, "microphone", "microphone_channels")
    parser.add_argument(
        "--output",
        type=Path,
        default=Path("calibration.json"),
        metavar="FILE",
        help="Default: calibration.json.",
    )
    parser.add_argument("--force", action="store_true", help="Replace that file if it exists.")
    add_numbers(parser, [_ROUNDS])
    files = parser.add_argument_group("recordings in place of the microphone")
    files.add_argument("--quiet", type=Path, metavar="FILE", help="The room, with no applause.")
    for kind in ("polite", "big"):
        files.add_argument(
            f"--{kind}",
            type=Path,
            nargs="+",
            action="extend",
            metavar="FILE",
            help=f"One round of {kind} applause each.",
        )
    add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    from pref_learning.audience.applause.calibration import save_calibration

    if arguments.list_devices:
        _list_devices(arguments.json)
        return 0
    _check_output(arguments.output, arguments.force)
    recorded = arguments.quiet or arguments.polite or arguments.big
    outcome = _from_recordings(arguments) if recorded else _from_microphone(arguments)
    save_calibration(outcome.calibration, arguments.output, replace=arguments.force)
    for warning in outcome.warnings:
        warn(f"Warning: {warning}")
    if arguments.json:
        print_json({"output": str(arguments.output), **asdict(outcome)})
    else:
        _describe(outcome, arguments.output)
    return 0


def _check_output(path: Path, force: bool) -> None:
    """Refuse an output that cannot be written, before the audience has clapped for nothing."""
    if os.path.lexists(path) and not force:
        raise InputError(f"{path}: exists; choose another --output, or replace it with --force")
    if not os.access(path.parent, os.W_OK) or not path.parent.is_dir() or path.is_dir():
        raise InputError(f"{path}: cannot be written; choose another --output")
    check_outputs([path], replace=True)


def _from_recordings(arguments: argparse.Namespace) -> "CalibrationResult":
    from pref_learning.audience.applause.calibrating import Take, calibrate
    from pref_learning.audience.applause.recording import measure_file
    from pref_learning.audio.audio_file import audio_info
    from pref_learning.audio.microphone import array_advice

    if not (arguments.quiet and arguments.polite and arguments.big):
        raise InputError("to calibrate from recordings, give all of --quiet, --polite and --big")
    channels = settings_from(arguments).microphone_channels
    if not channels and (advice := array_advice(audio_info(arguments.quiet).channels)):
        warn(f"Warning: {advice}")
    quiet, polite, big = (
        [Take(str(path), measure_file(path, channels)) for path in paths]
        for paths in ([arguments.quiet], arguments.polite, arguments.big)
    )
    return calibrate(quiet[0], polite, big)


def _from_microphone(arguments: argparse.Namespace) -> "CalibrationResult":
    from pref_learning.cli.calibrate_live import calibrate_live

    (rounds,) = numbers_from(arguments, [_ROUNDS])
    settings = settings_from(arguments)
    return calibrate_live(settings.microphone, rounds, settings.microphone_channels)


def _describe(outcome: "CalibrationResult", path: Path) -> None:
    calibration = outcome.calibration
    print(f"Quiet room:      {calibration.floor:.0f} dBFS")
    print("Polite applause: " + ", ".join(f"{rating:.0f}" for rating in outcome.polite))
    print("Big applause:    " + ", ".join(f"{rating:.0f}" for rating in outcome.big))
    print(f"Noise variance:  {calibration.noise_variance:.1f}")
    print(printable(f"Saved. Give it to show or rate with --calibration {path}"))


def _list_devices(as_json: bool) -> None:
    from pref_learning.audio.devices import list_microphones, list_speakers

    devices = [*list_microphones(), *list_speakers()]
    if as_json:
        print_json({"devices": [asdict(device) for device in devices]})
        return
    print("Index  Inputs  Outputs  Rate (Hz)  Name" if devices else "No sound device was found.")
    for device in devices:
        figures = f"{device.index:5}  {device.inputs:6}  {device.outputs:7}  {device.rate:9}"
        print(f"{figures}  {printable(device.name)}")
