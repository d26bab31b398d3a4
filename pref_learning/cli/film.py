"""`pref-learning film`: an MP4 of a story or a dance, with its sound and captions."""

import argparse
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from pref_learning.cli.offline import (
    STORY_SETTINGS,
    VIEW,
    add_store,
    add_voice,
    choices_from,
    settings_with_store,
    voice_from,
    warn_of_gaps,
    warning_of_drops,
)
from pref_learning.cli.options import add_json, add_numbers, add_settings, add_story, numbers_from
from pref_learning.cli.output import print_json, terminal, warn
from pref_learning.common.printable import printable
from pref_learning.errors import InputError
from pref_learning.settings import Declaration

if TYPE_CHECKING:
    from pref_learning.labels.script import Script
    from pref_learning.pictures.frames import FramePainter
    from pref_learning.pictures.movie import Movie
    from pref_learning.rehearsal.scenes import Scene

_OPTIONS = (
    Declaration("height", 720, "In pixels. The picture is 16:9.", bounds=(144, 2160)),
    VIEW,
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_story(parser)
    parser.add_argument(
        "-o", "--output", type=Path, required=True, metavar="FILE.mp4", help="The film to write."
    )
    parser.add_argument("--force", action="store_true", help="Replace a film that exists.")
    add_store(parser)
    parser.add_argument(
        "--compare", action="store_true", help="Put random gestures beside the store's favourites."
    )
    parser.add_argument("--names", action="store_true", help="Show each motion's name as it plays.")
    add_numbers(parser, _OPTIONS)
    add_voice(parser)
    add_settings(parser, *STORY_SETTINGS)
    add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    from pref_learning.history.decisions import Decisions
    from pref_learning.history.saving import check_outputs
    from pref_learning.motion.library import load_library
    from pref_learning.pictures.frames import FrameLayout, FramePainter
    from pref_learning.pictures.movie import open_movie
    from pref_learning.pictures.rendering import Renderer
    from pref_learning.rehearsal.choices import Choices
    from pref_learning.rehearsal.scenes import compose_scenes, read_script_for_scenes
    from pref_learning.robot.robot import load_robot

    settings, output = settings_with_store(arguments), arguments.output.expanduser()
    height, view = numbers_from(arguments, _OPTIONS)
    if output.suffix.lower() != ".mp4":
        raise InputError(f"{output}: the name must end in .mp4")
    if settings.story and Path(settings.story).resolve() == output.resolve():
        raise InputError(f"{output}: is the story or the music itself; name another file")
    if arguments.compare and not settings.store:
        raise InputError("--compare needs favourites to compare with; give --store")
    check_outputs([output], replace=arguments.force)
    robot = load_robot(settings.robot, settings.urdf, settings.speed)
    library = load_library(settings.library)
    script = read_script_for_scenes(settings, library)
    tellings = {"": (choices := choices_from(settings, library))}
    if arguments.compare:
        # A banned motion stays out of both sides, since it may be unfit to be seen.
        bans = Decisions(banned=choices.decisions.banned)
        tellings = {"Random": Choices(library, bans), "Learned": choices}
    scenes = compose_scenes(script, list(tellings.values()), robot, voice_from(settings), settings)
    layout = FrameLayout(height, len(tellings))
    with (
        open_movie(output, layout.width, layout.height) as movie,
        Renderer.of(robot, layout.panel_height, view, width=layout.panel_width) as renderer,
    ):
        warn_of_gaps(script, library, robot)
        warn(*renderer.problems)
        painter = FramePainter(
            renderer, robot, layout, list(tellings), _font(script), shows_names=arguments.names
        )
        gestures = _record(warning_of_drops(scenes), painter, movie, script)
    if arguments.json:
        print_json({"film": str(output), "duration": movie.duration, "gestures": gestures})
    else:
        print(printable(f"Wrote {output}: {movie.duration:.1f} s, {len(gestures)} gestures."))
    return 0


def _font(script: "Script") -> str:
    """The path of a font for the script's captions, with a warning if it lacks some letters."""
    from pref_learning.pictures.frames import choose_font

    font, lacking = choose_font("".join(passage.text for passage in script.passages))
    if lacking:
        warn(f"No font here has {lacking[:8]}, so captions will show boxes; install Noto's fonts.")
    return font


def _record(
    scenes: Iterable["Scene"], painter: "FramePainter", movie: "Movie", script: "Script"
) -> list[dict[str, object]]:
    """Draw and write every scene. Returns the gestures of the last panel, with their times.

    The progress bar goes by the script's times, since the film's length is not yet known.
    """
    from rich.progress import Progress

    gestures: list[dict[str, object]] = []
    with Progress(console=terminal(stderr=True)) as progress:
        task = progress.add_task("Filming", total=script.passages[-1].end)
        for scene in painter.framed(scenes):
            passage, part = scene.passage, scene.parts[-1]
            pace = (passage.end - passage.start) / (scene.end - scene.start)
            for time in movie.add(painter.frames(scene), scene.sound):
                progress.update(task, completed=passage.start + pace * (time - scene.start))
            for stroke in part.planned.plan.strokes:
                time = round(scene.start + part.scene_time(stroke.time), 3)
                gestures.append({"time": time, "label": stroke.label, "motion": stroke.motion})
    return gestures
