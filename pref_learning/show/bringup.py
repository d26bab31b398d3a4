"""Says which nodes a set-up needs, and which settings each is given.

Launch files and commands both ask here, so that they start the same show.
"""

import re
from collections.abc import Mapping
from typing import Any

from pref_learning.audio.file_kind import is_audio
from pref_learning.drivers.naoqi.connection import refuse_login_in
from pref_learning.errors import InputError
from pref_learning.registry import DRIVERS
from pref_learning.settings import DECLARATIONS, Settings

NAMESPACE = "/pref_learning"

_ROS_NAME = re.compile(r"(/[A-Za-z_]\w*)*", re.ASCII)
_ROBOT = ("robot", "urdf", "driver", "robot_namespace")
_INPUT = ("story", "subtitles", "keep", "language", "style", "words_per_minute")
_LISTENING = (
    "microphone_channels",
    "calibration",
    "count_laughter",
    "applause_wait",
    "applause_limit",
    "keep_audio",
)
_LEADING = ("run", "seed", "store", "patience", "driver")
_TAGS = ("ignore_tags", "only_tags")
_STUDIES = ("study", "conditions")
_LEARNING = ("learner", "goal", "favourites_only", "degradation", *_TAGS, *_STUDIES)
_RUNNING = (
    "tellings",
    "run_offs",
    "host_lines",
    "votes",
    "exhibition",
    "headcount",
    "tag",
    "audience",
)
_COACHING = ("coach", "labels", "aspect", "agent", "feedback_timeout")

NODE_SETTINGS: Mapping[str, tuple[str, ...]] = {
    # The director is also told what its colleagues do, which it records with each audience.
    "director": (
        *_LEADING,
        *_LEARNING,
        *_RUNNING,
        *_INPUT,
        *_LISTENING,
        "rate_every",
        "library",
        "robot",
        "speed",
        "liveliness",
        "idle",
        "voice",
        "manual_timeout",
        "console",
    ),
    "coach": (*_LEADING, *_COACHING, *_TAGS, "console", "robot"),
    "presenter": (
        "run",
        "seed",
        "store",
        "condition",
        "driver",
        "language",
        "style",
        "words_per_minute",
        "liveliness",
        "idle",
        *_TAGS,
    ),
    "motion_library": ("library",),
    "label_parser": (*_INPUT, "moods", "rate_every", "goal", "audience"),
    "narrator": (*_INPUT, "voice", "piper_voice", "piper_speaker", "speaker", "speaker_latency"),
    "mak_learner": (),
    "executor": (*_ROBOT, "speed", "allow_unchecked", "liveliness", "seed"),
    "audience_sensor": ("audience", "microphone", "manual_timeout", *_LISTENING),
    "microphone": ("microphone",),
    "simulated_audience": ("taste_strength", *_STUDIES),
    **{each.node: (*_ROBOT, *each.settings) for each in DRIVERS.values() if each.node},
    "console": (*_ROBOT, "console_host", "console_port"),
    "screen": (
        *_ROBOT,
        "language",
        "votes_host",
        "votes_port",
        "votes_network",
        "votes_per_address",
    ),
}
_ANY_SET_UP = (
    "library",
    "speed",
    "use_sim_time",
    "robot_address",
    "gui",
    "console",
    "nodes",
    "allow_unchecked",
    "ros_interfaces",
)
_LESSON = {
    *_LEADING,
    *_COACHING,
    *_TAGS,
    *_ROBOT,
    "console_host",
    "console_port",
    "story",
    "language",
    *_ANY_SET_UP,
}
_SERVE = {
    *NODE_SETTINGS["presenter"],
    *NODE_SETTINGS["console"],
    *NODE_SETTINGS["narrator"],
    *_ANY_SET_UP,
}
_APART = (
    "fast",  # Only commands have it.
    "run",  # No user sets it.
    "rviz",  # Only launch files have it.
    "condition",  # Only `serve` has it.
)
# What a user may set, in a launch file or on the command line.
SHOW_SETTINGS = tuple(name for name in DECLARATIONS if name not in (*_COACHING, *_APART))
LESSON_SETTINGS = tuple(name for name in DECLARATIONS if name in _LESSON - {"run"})
SERVE_SETTINGS = tuple(
    name for name in DECLARATIONS if name in _SERVE - {"run", "story", "subtitles", "keep"}
)


def show_nodes(settings: Settings) -> tuple[str, ...]:
    """The nodes of a story or a dance that start on this machine."""
    _check_learners(settings)
    audience = () if settings.is_live else ("simulated_audience",)
    others = ("label_parser", "narrator", "mak_learner", "audience_sensor", *audience)
    pages = (*_console(settings), *(("screen",) if settings.votes else ()))
    return _chosen(settings, (*motion_nodes(settings), *others, *pages, "director"))


def lesson_nodes(settings: Settings) -> tuple[str, ...]:
    """The nodes of a coach's lesson that start on this machine."""
    return _chosen(
        settings, (*motion_nodes(settings), "label_parser", *_console(settings), "coach")
    )


def serve_nodes(settings: Settings) -> tuple[str, ...]:
    """The nodes that speak on request."""
    return _chosen(
        settings, (*motion_nodes(settings), "narrator", *_console(settings), "presenter")
    )


def motion_nodes(settings: Settings) -> tuple[str, ...]:
    """What it takes to move the robot."""
    _check_driver(settings)
    return ("motion_library", "executor", *driver_nodes(settings))


def driver_nodes(settings: Settings) -> tuple[str, ...]:
    node = DRIVERS[settings.driver].node
    return (node,) if node else ()


def parameters(node: str, settings: Settings) -> dict[str, Any]:
    """The ROS parameters that differ from their defaults."""
    values = {name: getattr(settings, name) for name in NODE_SETTINGS[node]}
    changed = {
        # ROS cannot tell the type of an empty list, so that is sent as empty text.
        name: (list(value) or "") if isinstance(value, tuple) else value
        for name, value in values.items()
        if value != DECLARATIONS[name].default
    }
    has_own_clock = DRIVERS[settings.driver].clock == "simulation" or settings.fast
    return {**changed, "use_sim_time": has_own_clock or settings.use_sim_time}


def robot_namespace(settings: Settings) -> str:
    """Where the robot's topics are. A simulated robot has its own, so a demo moves no real one."""
    if settings.robot_is_simulated:
        return f"{NAMESPACE}/sim"
    return f"/{settings.robot_namespace.strip('/')}".rstrip("/")


def _console(settings: Settings) -> tuple[str, ...]:
    return ("console",) if settings.console and not settings.fast else ()


def _chosen(settings: Settings, needed: tuple[str, ...]) -> tuple[str, ...]:
    """The nodes that the setting `nodes` picks for this machine, or else all that are needed."""
    possible = (*needed, "microphone")
    for name in settings.nodes:
        if name not in possible:
            raise InputError(f"nodes names {name!r}; this set-up has {', '.join(possible)}")
    return tuple(name for name in possible if name in (settings.nodes or needed))


def _check_driver(settings: Settings) -> None:
    """Refuse settings that do not go with the driver."""
    driver = DRIVERS[settings.driver]
    if settings.use_sim_time and driver.clock == "wall":
        raise InputError("use_sim_time is for a ros2_control robot in a simulator of your own")
    if settings.robot_namespace and driver.node:
        raise InputError("robot_namespace is for the ros2_control driver")
    if not _ROS_NAME.fullmatch(robot_namespace(settings)):
        raise InputError(
            f"robot_namespace is {settings.robot_namespace!r}; use a ROS name, such as /lab/ari"
        )
    if settings.fast and (settings.is_live or not driver.can_run_fast or settings.nodes):
        raise InputError("fast needs the simulated audience and robot, all on this machine")
    if settings.voice == "robot" and not driver.can_speak:
        raise InputError("voice is 'robot', which needs the naoqi driver")
    if settings.voice == "robot" and is_audio(settings.story) and not settings.subtitles:
        raise InputError(
            "voice is 'robot', which cannot play music; leave voice out, or, if the sound is "
            "speech, give its words with subtitles"
        )
    refuse_login_in(settings.robot_address)


def _check_learners(settings: Settings) -> None:
    """Refuse a learner that is unknown, or that cannot learn from the run-offs asked for."""
    if settings.conditions or settings.learner != DECLARATIONS["learner"].default:
        # Only then imported, as NumPy would slow the start of every launch.
        from pref_learning.history.study import parse_conditions
        from pref_learning.learning import check_learner

        check_learner(settings.learner, run_offs=settings.run_offs > 0 and not settings.conditions)
        for condition in parse_conditions(settings.conditions):
            if not condition.is_baseline:
                check_learner(condition.learner, run_offs=settings.run_offs > 0)
