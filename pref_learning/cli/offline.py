"""The flags, store, voice and warnings that `plan`, `film` and the `motions` commands share."""

import argparse
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from pref_learning.cli.options import add_settings, settings_from
from pref_learning.cli.output import warn
from pref_learning.errors import InputError, MissingDependencyError
from pref_learning.settings import Declaration, Settings

if TYPE_CHECKING:
    from pref_learning.labels.script import Script
    from pref_learning.motion.library import Library
    from pref_learning.narration.voices import Voice
    from pref_learning.rehearsal.choices import Choices
    from pref_learning.rehearsal.scenes import Scene
    from pref_learning.robot.robot import Robot

STORY_SETTINGS = (
    *("library", "robot", "urdf", "speed", "seed", "liveliness", "style"),
    *("subtitles", "moods", "keep", "language", "words_per_minute", "rate_every"),
)
"""The settings that decide how a story is planned."""
VIEW = Declaration(
    "view", -15.0, "Degrees from the front, to the robot's left.", bounds=(-180, 180)
)


def add_names_or_story(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "names",
        nargs="*",
        metavar="NAME",
        help="Motions or labels. Default: all, or a store's favourites.",
    )
    parser.add_argument(
        "--story",
        nargs="?",
        const="",
        metavar="FILE",
        help="A whole story or piece of music instead. Without a file: the shipped story.",
    )


def add_store(parser: argparse.ArgumentParser) -> None:
    """Add the flags that `settings_with_store` reads."""
    either = parser.add_mutually_exclusive_group()
    either.add_argument(
        "--store",
        metavar="PATH",
        help="Use this store's favourites. It is only read. "
        "Default: the store in which this robot's live shows have learned, if there is one.",
    )
    either.add_argument(
        "--no-store", action="store_true", help="Ignore what live shows have learned."
    )
    add_settings(parser, "condition", "only_tags", "ignore_tags")


def add_voice(parser: argparse.ArgumentParser, default: str = "auto") -> None:
    parser.add_argument(
        "--voice",
        choices=("auto", "espeak", "piper", "none"),
        default=default,
        help="What speaks, and so times the words. auto: espeak-ng, or else Piper. "
        f"none: the times are estimated. Default: {default}.",
    )
    add_settings(parser, "piper_voice", "piper_speaker")


def settings_with_store(arguments: argparse.Namespace) -> Settings:
    """The settings that the arguments name. Without `--store`, the robot's default store serves."""
    from pref_learning.history.default_store import with_default_store

    settings = settings_from(arguments)
    if settings.store or arguments.no_store:
        return settings
    settings = with_default_store(settings)
    if settings.store:
        warn(f"Using what live shows have learned, from {settings.store}. --no-store ignores it.")
    return settings


def choices_from(settings: Settings, library: "Library") -> "Choices":
    """The store's favourites, or without one, random choices."""
    from pref_learning.rehearsal.choices import Choices

    if not settings.store:
        if settings.condition:
            raise InputError("--condition names a study condition in a store; give --store too")
        if settings.only_tags:
            raise InputError("--only-tags names audiences in a store; give --store too")
        return Choices(library)
    choices = Choices.from_store(library, settings.store, settings.condition or None, settings)
    if not choices.rankings:
        warn(f"{settings.store} has no ratings of these motions, so the choice is random.")
    return choices


def voice_from(settings: Settings) -> "Voice":
    """The voice that the settings ask for.

    Unlike in a show, a voice that is named and missing is an error, since the result is kept.
    """
    from pref_learning.audio.file_kind import is_audio
    from pref_learning.narration.voices import Captions, can_wait, open_speech

    if settings.voice == "none" or (settings.story and is_audio(settings.story)):
        return Captions(can_wait(settings))
    try:
        voice = open_speech(settings)
    except MissingDependencyError as error:
        if settings.voice != "auto":
            raise
        voice = Captions(can_wait(settings), f"The story will be silent: {error}.")
    warn(voice.notice)
    return voice


def warn_of_gaps(script: "Script", library: "Library", robot: "Robot") -> None:
    """Say what was skipped in reading the three, and which motions this robot cannot play."""
    from pref_learning.labels.gaps import label_warnings
    from pref_learning.rehearsal.assessment import called_for, joint_warnings

    unplayed = joint_warnings([*called_for(script, library), *library.filler], robot)
    notices = (*library.problems, *robot.notices, *script.notes)
    warn(*notices, *label_warnings(script, library), *unplayed)


def warning_of_drops(scenes: Iterable["Scene"]) -> Iterator["Scene"]:
    """The same scenes. After the last, it says which cues of the last telling got no gesture."""
    dropped: list[str] = []
    for scene in scenes:
        dropped += scene.parts[-1].planned.dropped
        yield scene
    if dropped:
        labels = ", ".join(list(dict.fromkeys(dropped))[:8])
        warn(f"Cues without a gesture: {len(dropped)} ({labels}). `plan` gives such cues' reasons.")
