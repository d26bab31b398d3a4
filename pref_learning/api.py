"""The public Python API, which docs/python.md describes. None of it needs ROS."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from pref_learning.audience.applause.recording import rate_recording
from pref_learning.errors import InputError
from pref_learning.history import favourites as learned
from pref_learning.history.favourites import Favourite
from pref_learning.history.log import Log
from pref_learning.history.store import read_log as read_store
from pref_learning.labels import source
from pref_learning.labels.script import Script
from pref_learning.labels.text.story import UtteranceReader
from pref_learning.motion import library as libraries
from pref_learning.motion.library import Library
from pref_learning.planning.planner import Planner
from pref_learning.planning.requests import NarrationPause, PlayedGesture
from pref_learning.rehearsal.choices import Choices
from pref_learning.rehearsal.telling import plan_telling
from pref_learning.robot import robot as robots
from pref_learning.robot.robot import Robot
from pref_learning.robot.trajectory import Trajectory
from pref_learning.settings import Settings, parse_settings

__all__ = [
    "InputError",
    "compose",
    "favourites",
    "find_cues",
    "load_library",
    "load_robot",
    "rate_recording",
    "read_script",
    "read_store",
]


@dataclass(frozen=True)
class Composition:
    """One passage on one robot. Times are seconds from the passage's start."""

    text: str
    trajectory: Trajectory
    strokes: tuple[PlayedGesture, ...]
    dropped: tuple[str, ...]
    """The labels of the cues that got no gesture."""
    pauses: tuple[NarrationPause, ...]
    """Where in the narration's own time it must wait for a gesture, and for how long."""


@dataclass(frozen=True)
class ScriptAsRead(Script):
    """A script with the settings that it was read under, so that it is planned under them too."""

    settings: Settings = field(default_factory=Settings, compare=False, repr=False)


def load_library(*paths: str | Path) -> Library:
    """Read motion files and folders. No path, or "builtin" among them, gives the shipped ones."""
    return libraries.load_library([str(path) for path in paths])


def load_robot(
    profile: str | Path = "humanoid", urdf: str | Path = "", *, speed: float = 1.0
) -> Robot:
    """A shipped profile by its name, or a profile's file. `speed` is the share that may be used."""
    settings = parse_settings({"robot": profile, "urdf": urdf, "speed": speed})
    return robots.load_robot(settings.robot, settings.urdf, settings.speed)


def find_cues(
    text: str, library: Library, *, language: str = "en", style: str = "story"
) -> ScriptAsRead:
    """Turn text, marks included, into one passage a sentence, each with its timed cues."""
    settings = parse_settings({"language": language, "style": style})
    return ScriptAsRead(**vars(UtteranceReader(library, settings).read(text)), settings=settings)


def read_script(
    path: str | Path,
    library: Library,
    *,
    language: str = "en",
    style: str = "story",
    rate_every: str = "",
    subtitles: str | Path = "",
) -> ScriptAsRead:
    """The same for a file: a story, subtitles, music, or a recording with its `subtitles`.

    Those may be a plain transcript, which is aligned with the recording.
    With `rate_every`, the passages are those of a show with that setting, and end as they do.
    """
    reading = {"language": language, "style": style, "rate_every": rate_every}
    settings = parse_settings({"story": path, "subtitles": subtitles, **reading})
    return ScriptAsRead(**vars(source.read_script(settings, library)), settings=settings)


def favourites(log: Log, condition: str | None = None) -> dict[str, Favourite]:
    """Each rated or pinned label's favourite, by label, of one study condition or of all."""
    return learned.favourites(log, condition=condition)


def compose(
    script: ScriptAsRead,
    library: Library,
    robot: Robot,
    *,
    store: str | Path | None = None,
    condition: str | None = None,
    liveliness: float = Settings.liveliness,
    seed: int | None = None,
) -> Iterator[Composition]:
    """A checked trajectory for each passage. The first starts at rest, and each joins the next.

    Args:
        store: Play this store's favourites. Without one, motions are chosen at random.
        condition: Take only this study condition's favourites.
        liveliness: From 0, which moves only for cues, to 1.
        seed: Fixes the random choices and the talking movement.
    """
    if condition is not None and not store:
        raise InputError("condition names a study condition in a store; give the store too")
    settings = replace(
        script.settings,
        liveliness=parse_settings({"liveliness": liveliness}).liveliness,
        seed=Settings.seed if seed is None else abs(seed),
    )
    choices = Choices.from_store(library, store, condition) if store else Choices(library)
    return (
        Composition(
            planned.passage.text,
            planned.plan.trajectory,
            planned.plan.strokes,
            planned.dropped,
            planned.plan.pauses,
        )
        for planned in plan_telling(script, Planner(robot, library, settings), choices)
    )
