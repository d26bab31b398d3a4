"""`pref-learning rate`: score the applause in a recording."""

import argparse
import math
from pathlib import Path

from pref_learning.cli.options import add_json, add_settings, settings_from
from pref_learning.cli.output import print_json


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("recording", type=Path, help="A sound file, such as WAV, MP3 or M4A.")
    add_settings(parser, "calibration", "count_laughter", "microphone_channels")
    add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    from pref_learning.audience.applause.recording import rate_recording

    settings = settings_from(arguments)
    calibration = settings.calibration
    verdict = rate_recording(
        arguments.recording, calibration, settings.count_laughter, settings.microphone_channels
    )
    rating = verdict.rating
    if arguments.json:
        print_json(
            {
                "applause": verdict.applause,
                "rating": rating.value,
                "variance": rating.variance,
                "reason": rating.reason,
            }
        )
        return 0
    print(f"Applause: {verdict.applause:.2f} (0 is none, 1 is certain)")
    if rating.value is None:
        print(f"No rating: {rating.reason}")
    else:
        scale = "big applause is 100" if calibration else "uncalibrated"
        print(f"Rating:   {rating.value:.1f} +/- {math.sqrt(rating.variance or 0):.1f} ({scale})")
    return 0
