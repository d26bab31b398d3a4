"""Every setting, declared once.

Command-line flags, launch arguments, ROS parameters and the reference page all come from here.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, TypeVar

from pref_learning.errors import InputError
from pref_learning.registry import DRIVERS, SOURCES

Value = TypeVar("Value")

USUAL_RUN_OFFS = 6
"""Rounds after each telling. With these, a live show learns several times as fast as with none."""
REAL_TASTE_STRENGTH, PAPER_TASTE_STRENGTH = 7.5, 29.0
"""The deviation between gestures' likings, out of 100, for real people and in the MAK paper."""
CAUTIOUS_SPEED = 0.3
"""The share of full speed at which a real robot starts, so that a person has time to stop it."""


@dataclass(frozen=True)
class Declaration:
    """A setting's meaning and the values that it may take. Its type is that of its default."""

    name: str
    default: Any
    description: str
    unit: str = ""
    choices: tuple[str, ...] = ()
    bounds: tuple[float, float] | None = None
    is_path: bool = False
    topic: str = ""

    @property
    def has_plain_default(self) -> bool:
        """False if the default only stands for "not given", which the description then explains."""
        if self.bounds:
            return bool(self.bounds[0] <= self.default <= self.bounds[1])
        return self.default not in ("", ())

    def convert(self, value: Any) -> Any:
        """Turn typed text, or a value from YAML or a flag, into this setting's type."""
        if isinstance(self.default, tuple):
            items = value.split(",") if isinstance(value, str) else value
            return tuple(self._text(text) for item in items if (text := str(item).strip()))
        if isinstance(self.default, bool):
            return self._switch(value)
        if isinstance(self.default, str):
            return self._text(str(value))
        return self._number(value)

    def _switch(self, value: Any) -> bool:
        text = str(value).lower()
        if text not in ("true", "yes", "on", "1", "false", "no", "off", "0"):
            raise InputError(f"{self.name} is {value!r}; use true or false")
        return text in ("true", "yes", "on", "1")

    def _text(self, text: str) -> str:
        if self.choices and text != self.default and text not in self.choices:
            raise InputError(f"{self.name} is {text!r}; use one of {', '.join(self.choices)}")
        return text

    def _number(self, value: Any) -> Any:
        kind = "a whole number" if isinstance(self.default, int) else "a number"
        low, high = self.bounds or (-math.inf, math.inf)
        try:
            number = type(self.default)(str(value))
        except ValueError:
            number = math.nan
        if not low <= number <= high:
            raise InputError(f"{self.name} is {value!r}; use {kind} from {low} to {high}")
        return number


def _setting(default: Value, description: str, **details: Any) -> Value:
    return field(default=default, metadata={"description": description, **details})


@dataclass(frozen=True)
class _InputSettings:
    """What is performed."""

    story: str = _setting(
        "",
        "The story (text, Markdown, Word, PDF, EPUB or HTML), narration or music to perform. "
        "Empty: the shipped story.",
        is_path=True,
    )
    subtitles: str = _setting(
        "",
        "What a recorded narration says: SRT or WebVTT subtitles, or a transcript with no times.",
        is_path=True,
    )
    moods: str = _setting(
        "", "An Audacity label track that replaces the moods found in the music.", is_path=True
    )
    keep: tuple[str, ...] = _setting(
        (),
        "Tell this after all, where `labels` shows that it was wrongly left out.",
        choices=("title", "credits", "notes", "speakers", "sounds", "repeats", "all"),
    )
    language: str = _setting("en", "The story's language, as an ISO 639-1 code.")
    style: str = _setting(
        "story",
        "story acts the words out; talk leaves out pantomime, and gestures as a presenter does.",
        choices=("story", "talk"),
    )
    words_per_minute: float = _setting(
        150.0,
        "The pace of narration. Too fast, and gestures crowd together and are dropped.",
        unit="words/min",
        bounds=(60, 300),
    )
    rate_every: str = _setting(
        "",
        "How much is performed for one rating. Empty: each sentence for a simulated audience; "
        "for a live one each applause mark, or else the whole story.",
        choices=("sentence", "paragraph", "mark", "story"),
    )


@dataclass(frozen=True)
class _RunSettings:
    """The show."""

    tellings: int = _setting(
        0,
        "How many times the input is performed. Default: 3, or in an exhibition that is not fast "
        "until stopped.",
        bounds=(1, 1_000_000),
    )
    run_offs: int = _setting(
        -1,
        "How many times after each telling the robot shows two gestures and asks which is better. "
        f"Default: {USUAL_RUN_OFFS} for a live audience, and none for a simulated one.",
        unit="rounds",
        bounds=(0, 100),
    )
    host_lines: str = _setting(
        "", "A YAML file of lines that replace the robot's own in run-offs.", is_path=True
    )
    seed: int = _setting(
        -1,
        "Fixes the learner's choices, a simulated audience's tastes and a study's blocks. "
        "Default: the store's seed, or a new one.",
        bounds=(0, 2**63 - 1),
    )
    store: str = _setting(
        "",
        "The SQLite file that keeps the log. Empty: a temporary one for a simulated audience, "
        "otherwise one in your data folder.",
        is_path=True,
    )
    fast: bool = _setting(False, "Run a fully simulated show without waiting for the wall clock.")
    exhibition: bool = _setting(
        False,
        "Rest between tellings, and start each one for a new audience on request. "
        "A fast one admits its own audiences.",
    )
    patience: float = _setting(
        60.0,
        "How long to wait for a missing node or robot before giving up. An exhibition waits on.",
        unit="s",
        bounds=(1, 86_400),
    )
    headcount: int = _setting(
        0, "How many people are watching. 0: not known.", unit="people", bounds=(0, 100_000)
    )
    tag: str = _setting("", "A free note on the audience, such as rehearsal.")


@dataclass(frozen=True)
class _LearningSettings:
    """Learning."""

    learner: str = _setting(
        "mak-plus",
        "What chooses the gestures: mak-plus, mak, least-squares, random, or one that another "
        "package adds.",
    )
    goal: str = _setting(
        "perform",
        "perform pleases the audience while learning; rehearse learns as fast as it can.",
        choices=("perform", "rehearse"),
    )
    favourites_only: bool = _setting(False, "Start with only the favourites, without exploring.")
    degradation: float = _setting(
        1.0,
        "The share of its value that a gesture keeps each time one audience sees it. "
        "1: no boredom. 0: learn it (mak-plus only).",
        bounds=(0, 1),
    )
    ignore_tags: tuple[str, ...] = _setting(
        ("auto",),
        "Tags whose audiences and raters do not count. auto: rehearsal for a show, and for "
        "whatever only reads a store, those that its last show left out.",
    )
    only_tags: tuple[str, ...] = _setting((), "Count only audiences and raters with these tags.")
    study: str = _setting(
        "",
        "Show each new audience one passage in two ways, with the learned gestures and with this "
        "baseline, and ask which is better. Those answers are not learned from.",
        choices=("random", "no-gestures"),
    )
    conditions: tuple[str, ...] = _setting(
        (),
        "A study's conditions, each KIND or NAME=KIND, where KIND is a learner, no-gestures or "
        "favourites. Use with exhibition.",
    )
    condition: str = _setting("", "Play the favourites of this study condition alone.")


@dataclass(frozen=True)
class _RobotSettings:
    """The robot."""

    library: tuple[str, ...] = _setting(
        (),
        "Motion files or folders that replace the shipped library; builtin adds it back.",
        is_path=True,
    )
    robot: str = _setting(
        "humanoid", "A robot profile: humanoid, nao, pepper, g1, r1, h1_2, or a file.", is_path=True
    )
    urdf: str = _setting(
        "", "The robot's URDF. Empty: the profile's own, or robot_description.", is_path=True
    )
    speed: float = _setting(
        0.0,
        "The share of the robot's speed that may be used. Default: 1 for a simulated robot, and "
        f"{CAUTIOUS_SPEED} for an export or a robot that may be real.",
        bounds=(0.05, 1),
    )
    allow_unchecked: bool = _setting(
        False,
        "Let a real robot move, or an export be written, although self-collision cannot be "
        "checked in full.",
    )
    liveliness: float = _setting(
        0.7,
        "How much the robot moves between its gestures. 0: only for cues. Too high, and the "
        "gestures no longer stand out.",
        bounds=(0, 1),
    )
    idle: bool = _setting(
        False,
        "Let a real robot breathe and look about between tellings, as a simulated one does, and "
        "any robot between requests to speak.",
    )
    driver: str = _setting(
        "simulated", "What carries out the trajectories.", choices=tuple(DRIVERS)
    )
    robot_namespace: str = _setting("", "The namespace of a ros2_control robot's topics.")
    use_sim_time: bool = _setting(
        False, "Keep the simulation time of a ros2_control robot in a simulator of your own."
    )
    robot_address: str = _setting(
        "",
        "A NAO's or Pepper's host, or its tcp:// or tcps:// URL. For a Unitree robot, the network "
        "interface that it is plugged into.",
    )
    rviz: bool = _setting(False, "Show the robot in RViz, through robot_state_publisher.")
    gui: bool = _setting(False, "Open Gazebo's window.")


@dataclass(frozen=True)
class _VoiceSettings:
    """The voice."""

    voice: str = _setting(
        "auto",
        "What speaks. auto: espeak-ng, or else Piper. piper: a natural voice, downloaded once. "
        "robot: a NAO's or Pepper's own voice. none: captions only, and music stays silent.",
        choices=("auto", "espeak", "piper", "robot", "none"),
    )
    piper_voice: str = _setting(
        "", "A Piper voice's name or .onnx file. Empty: one for the language.", is_path=True
    )
    piper_speaker: str = _setting("", "A name or number, in a Piper voice with several speakers.")
    speaker: str = _setting("", "The output device's name or index. Empty: the default one.")
    speaker_latency: float = _setting(
        0.0,
        "Delay that the output device does not report, as with Bluetooth. Raise it if gestures "
        "come before their words.",
        unit="s",
        bounds=(0, 2),
    )


@dataclass(frozen=True)
class _AudienceSettings:
    """The audience."""

    audience: str = _setting("simulated", "Where ratings come from.", choices=tuple(SOURCES))
    microphone: str = _setting(
        "", "The input device's name or index, or topic for the audio topic. Empty: the default."
    )
    microphone_channels: str = _setting(
        "",
        "The microphone's channels to listen to, counted from 1, such as 1 or 2-5. Empty: all that "
        "are in use.",
    )
    calibration: str = _setting("", "A file written by pref-learning calibrate.", is_path=True)
    count_laughter: bool = _setting(False, "Let laughter and cheers count as applause.")
    applause_wait: float = _setting(
        3.0,
        "How long to wait for applause to start. Too long, and silence drags.",
        unit="s",
        bounds=(0.5, 30),
    )
    applause_limit: float = _setting(
        12.0, "The longest that applause is followed.", unit="s", bounds=(1, 120)
    )
    keep_audio: str = _setting(
        "", "A folder to save each listening window's sound in. Empty: none is kept.", is_path=True
    )
    taste_strength: float = _setting(
        -1.0,
        "How much gestures matter to a simulated audience: 7.5 is like real crowds, and 29 is the "
        "MAK paper's. Default: 29, or 7.5 in a study, so that its dry run does not look decisive.",
        unit="points",
        bounds=(0, PAPER_TASTE_STRENGTH),
    )
    manual_timeout: float = _setting(
        30.0, "How long to wait for a manual score.", unit="s", bounds=(0.1, 3600)
    )


@dataclass(frozen=True)
class _CoachingSettings:
    """Coaching."""

    coach: str = _setting("person", "Who gives the feedback.", choices=("person", "simulated"))
    labels: tuple[str, ...] = _setting((), "The labels to coach. Empty: those in the story.")
    aspect: str = _setting("size", "What is coached.", choices=("size", "tempo"))
    agent: str = _setting(
        "bayes",
        "What learns from the coach.",
        choices=("bayes", "abluf", "bluf", "isabl", "ucb"),
    )
    feedback_timeout: float = _setting(
        4.0,
        "How long a coach's silence takes to count as no feedback.",
        unit="s",
        bounds=(0.1, 600),
    )


@dataclass(frozen=True)
class _NetworkSettings:
    """Web pages and the network."""

    console: bool = _setting(True, "Serve the operator's page. A fast show never does.")
    console_host: str = _setting(
        "127.0.0.1", "The address that the page listens on. Beyond loopback it needs a token."
    )
    console_port: int = _setting(
        8421, "The page's port. If it is taken, or 0, a free one is used.", bounds=(0, 65535)
    )
    votes: bool = _setting(
        False,
        "Serve a screen for the audience, and a page to vote on. The audience is then live: "
        "manual, unless another is given.",
    )
    votes_host: str = _setting(
        "127.0.0.1",
        "The address that the screen and the vote page listen on. Phones need 0.0.0.0, or this "
        "machine's address on their network.",
    )
    votes_port: int = _setting(
        8422, "Their port. If it is taken, or 0, a free one is used.", bounds=(0, 65535)
    )
    votes_network: str = _setting(
        "", "The name of the Wi-Fi network that the screen asks phones to join."
    )
    votes_per_address: int = _setting(
        1,
        "How many browsers may vote from one network address. Raise it only if phones reach this "
        "machine through a shared router.",
        bounds=(1, 1000),
    )
    ros_interfaces: tuple[str, ...] = _setting(
        (),
        "The network interfaces that ROS may use, such as eth0, or all. Empty: loopback unless "
        "another machine is needed, and never the network that the audience votes on.",
    )
    nodes: tuple[str, ...] = _setting((), "The nodes to start on this machine. Empty: all.")
    run: str = _setting(
        "", "Names one start of a show, so that a restarted director resumes it. Set by launch."
    )


@dataclass(frozen=True)
class Settings(
    _NetworkSettings,
    _CoachingSettings,
    _AudienceSettings,
    _VoiceSettings,
    _RobotSettings,
    _LearningSettings,
    _RunSettings,
    _InputSettings,
):
    """One set-up of a show. Each base class holds one topic, which its docstring names."""

    def __post_init__(self) -> None:
        # People's votes must never meet simulated applause, and nobody can vote in a fast show.
        if self.votes and self.fast:
            object.__setattr__(self, "votes", False)
        if self.votes and not self.is_live:
            object.__setattr__(self, "audience", "manual")
        if not self.speed:
            object.__setattr__(self, "speed", 1.0 if self.robot_is_simulated else CAUTIOUS_SPEED)

    @property
    def is_live(self) -> bool:
        """Whether real people give the ratings."""
        return self.audience != "simulated"

    @property
    def rounds(self) -> int:
        """How many run-offs follow each telling: as given, or else by the kind of audience."""
        if self.run_offs >= 0:
            return self.run_offs
        return USUAL_RUN_OFFS if self.is_live else 0

    @property
    def has_games(self) -> bool:
        """Whether the audience is ever asked to choose between two things."""
        return bool(self.rounds or self.study)

    @property
    def simulated_taste_strength(self) -> float:
        if self.taste_strength >= 0:
            return self.taste_strength
        return REAL_TASTE_STRENGTH if self.conditions or self.study else PAPER_TASTE_STRENGTH

    @property
    def robot_is_simulated(self) -> bool:
        return DRIVERS[self.driver].is_simulated

    @property
    def may_move_unchecked(self) -> bool:
        """Whether the driver's robot may move without our full check for self-collision."""
        driver = DRIVERS[self.driver]
        return self.allow_unchecked or driver.is_simulated or driver.avoids_self_collision


DECLARATIONS: Mapping[str, Declaration] = {
    item.name: Declaration(
        item.name, item.default, topic=str(topic.__doc__).rstrip("."), **item.metadata
    )
    for topic in reversed(Settings.__bases__)
    for item in fields(topic)
}


def parse_settings(values: Mapping[str, Any]) -> Settings:
    """Check and convert the values that were given; the rest keep their defaults."""
    settings = Settings(
        **{name: DECLARATIONS[name].convert(value) for name, value in values.items()}
    )
    if settings.votes and values.get("audience") == "simulated":
        raise InputError(
            "people's votes cannot be mixed with a simulated audience; "
            "leave out audience, or make it manual or microphone"
        )
    if settings.study and settings.conditions:
        raise InputError("study and conditions are two kinds of study; give only one of them")
    return settings
