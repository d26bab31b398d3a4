"""Runs every check of one set-up, in order. One that fails stops only those that depend on it."""

import importlib.util
from collections.abc import Callable, Iterator, Sequence
from typing import Protocol

from pref_learning.audience.applause.calibration import Calibration, load_calibration
from pref_learning.doctor import storage, story
from pref_learning.doctor.finding import Finding, failure, guarded, ok, skipped, warning
from pref_learning.doctor.learning import Outlook, check_outlook, look_ahead
from pref_learning.doctor.microphone import RoomLevel, check_room, hear_device
from pref_learning.doctor.paired_power import PairedDesign, check_paired_power
from pref_learning.doctor.robot import (
    RobotObservation,
    check_driver,
    check_observation,
    check_precautions,
)
from pref_learning.doctor.voice import check_voice
from pref_learning.history.decisions import Decisions
from pref_learning.history.favourites import favourites
from pref_learning.history.log import Log
from pref_learning.history.relabelling import relabelled
from pref_learning.history.tags import TagFilter
from pref_learning.labels.script import Script
from pref_learning.labels.source import read_script
from pref_learning.motion.library import Library, load_library
from pref_learning.registry import DRIVERS
from pref_learning.robot.profile import driven_profile
from pref_learning.robot.robot import Robot, robot_from_file
from pref_learning.settings import Settings
from pref_learning.show.bringup import show_nodes
from pref_learning.show.repertoire import Repertoire

_GENERAL_REMEDY = "Put that right, and check again."
_NODES_THAT_USE = {
    "microphone": {"audience_sensor", "microphone"},
    "voice": {"narrator"},
    "store": {"director"},
}
"""The nodes that use each of a machine's own devices and files."""


class Network(Protocol):
    """The checks that need ROS."""

    is_installed: bool

    def watch_robot(self) -> RobotObservation: ...

    def hear_topic(self) -> RoomLevel: ...


class Checks:
    """The doctor's checks. Each keeps what it has loaded, for the later ones that need it.

    Args:
        settings: Those of the show to check.
        network: Listens to the robot and the microphone over ROS.
        shows: How many shows to forecast the learning of. 0 makes no forecast.
        marks: How many ratings a show is taken to give. 0 counts the input's applause marks.
        designs: The paired studies to give the power of.
    """

    def __init__(
        self,
        settings: Settings,
        network: Network,
        shows: int,
        marks: int,
        designs: Sequence[PairedDesign] = (),
    ) -> None:
        self.designs = designs
        self.outlook: Outlook | None = None
        self._settings, self._network = settings, network
        self._shows, self._marks = shows, marks
        self._nodes = set(show_nodes(settings))
        self._has_ros = network.is_installed
        self._library: Library | None = None
        self._script: Script | None = None
        self._robot: Robot | None = None
        self._log: Log | None = None

    def findings(self) -> Iterator[tuple[str, Finding]]:
        """Run the checks, and give each finding with its check's name as soon as it is known."""
        checks: dict[str, tuple[Callable[[], Iterator[Finding]], str]] = {
            "ros": (self._check_ros, _GENERAL_REMEDY),
            "library": (self._check_library, "Mend the file, or check --library."),
            "story": (self._check_story, "Mend the file, then try `pref-learning labels` on it."),
            "robot": (self._check_robot, _GENERAL_REMEDY),
            "motions": (self._check_motions, "Run `pref-learning motions check` to see more."),
            "microphone": (self._check_microphone, "Put that right, or use --audience manual."),
            "voice": (self._check_voice, "Put that right, or use --voice none for captions."),
            "store": (self._check_store, "Put that right, or name another file with --store."),
            "console": (self._check_console, _GENERAL_REMEDY),
            "learning": (self._check_learning, _GENERAL_REMEDY),
        }
        if self.designs:
            checks["study"] = (self._check_study, _GENERAL_REMEDY)
        for name, (check, remedy) in checks.items():
            if name in _NODES_THAT_USE and not _NODES_THAT_USE[name] & self._nodes:
                yield name, skipped("its node runs on another machine")
                continue
            for finding in guarded(check, remedy):
                yield name, finding

    def _check_ros(self) -> Iterator[Finding]:
        if not self._has_ros:
            yield failure(
                "ROS 2 or this package's interfaces are not installed, so no show can run here",
                "Install with pip on Linux x86-64, or build with colcon and source the workspace.",
            )
            return
        yield ok("ROS 2 and this package's interfaces are installed")

    def _check_library(self) -> Iterator[Finding]:
        self._library = load_library(self._settings.library)
        yield from story.check_library(self._library)

    def _check_story(self) -> Iterator[Finding]:
        if not self._library:
            yield skipped("it needs the library")
            return
        self._script = read_script(self._settings, self._library, live=self._settings.is_live)
        yield from story.check_story(self._settings, self._script, self._library)

    def _check_robot(self) -> Iterator[Finding]:
        """Listen to a robot that runs its own controllers, or else try the show's driver."""
        settings = self._settings
        driver = DRIVERS[settings.driver]
        if not driver.node and self._has_ros:
            observation = self._network.watch_robot()
            self._robot = observation.robot
            yield from check_observation(observation)
            if self._robot:
                yield from check_precautions(settings, self._robot)
            return
        profile = driven_profile(settings)
        has_urdf = settings.urdf or profile.urdf
        if self._has_ros and not (has_urdf or driver.is_simulated):
            self._robot = self._network.watch_robot().robot
        self._robot = self._robot or robot_from_file(profile, settings.urdf, settings.speed)
        if driver.node:
            yield from check_driver(settings, self._robot)
        else:
            yield skipped("joint states and controllers need ROS 2")
        yield from check_precautions(settings, self._robot)

    def _check_motions(self) -> Iterator[Finding]:
        script, library, robot = self._script, self._library, self._robot
        if not (script and library and robot and any(each.cues for each in script.passages)):
            yield skipped("it needs cues, the library and the robot's URDF")
            return
        yield from story.check_motions(script, library, robot)
        yield from story.check_timing(self._settings, script, library, robot)

    def _check_microphone(self) -> Iterator[Finding]:
        """Listen to the room, through this machine's device or on the audio topic."""
        settings = self._settings
        path, channels = settings.calibration, settings.microphone_channels
        calibration = load_calibration(path) if path else Calibration()
        yield from storage.check_kept_audio(settings)
        if "microphone" in self._nodes:
            device = "" if settings.microphone == "topic" else settings.microphone
            yield from check_room(*hear_device(device, channels), calibration)
        elif settings.audience != "microphone":
            yield skipped(f"the audience is {settings.audience}; try it with --audience microphone")
        elif settings.microphone != "topic":
            yield from check_room(*hear_device(settings.microphone, channels), calibration)
        elif not self._has_ros:
            yield skipped("the audio topic needs ROS 2")
        elif (room := self._network.hear_topic()).is_heard:
            yield from check_room("the audio topic", room, calibration)
        else:
            yield failure(
                "no sound is arriving on the audio topic",
                "Start the microphone node on its machine, with the same ROS_DOMAIN_ID.",
            )

    def _check_voice(self) -> Iterator[Finding]:
        return check_voice(self._settings, self._script)

    def _check_store(self) -> Iterator[Finding]:
        path = storage.store_path(self._settings)
        self._log = storage.stored_log(path)
        yield from storage.check_store(self._settings, path, self._log)

    def _check_console(self) -> Iterator[Finding]:
        if "console" not in self._nodes:
            yield skipped("the operator's page is not served from here")
        elif importlib.util.find_spec("starlette") and importlib.util.find_spec("uvicorn"):
            yield ok("the operator's page has its web server")
        else:
            yield warning(
                "there will be no operator's page, as its web server is not installed",
                "Run pip install starlette uvicorn, or give --no-console.",
            )

    def _check_learning(self) -> Iterator[Finding]:
        settings, library, script = self._settings, self._library, self._script
        if not self._shows:
            yield skipped("give --shows N to predict how much will be learned")
            return
        if not (library and script):
            yield skipped("it needs the story and the library")
            return
        if not settings.is_live:  # The forecast is for real crowds, who clap at the marks.
            script = read_script(settings, library, live=True)
        decisions = Decisions.from_events(relabelled(self._log).events if self._log else ())
        repertoire = Repertoire(library, script, decisions)
        self.outlook = look_ahead(settings, script, repertoire, self._shows, self._marks)
        yield from check_outlook(self.outlook)

    def _check_study(self) -> Iterator[Finding]:
        yield from map(check_paired_power, self.designs)
        if not self._script:
            return
        tags = TagFilter.for_show(self._settings)
        found = favourites(self._log, tags=tags) if self._log else {}
        labels = {cue.label for passage in self._script.passages for cue in passage.cues}
        if not any(
            each.rivals and not each.pinned for each in found.values() if each.label in labels
        ):
            yield warning(
                "the store has no favourite for this story, so there is no learned way to study",
                "First run a survey or some shows, with the same --store.",
            )
