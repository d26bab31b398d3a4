"""`pref-learning doctor`: check a show's set-up, and predict how much it will learn."""

import argparse
import sys
import textwrap
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import TYPE_CHECKING

from pref_learning.cli.options import (
    add_json,
    add_numbers,
    add_settings,
    add_story,
    numbers_from,
    settings_from,
)
from pref_learning.cli.output import print_json, terminal
from pref_learning.cli.ros import add_domain, has_ros, ros
from pref_learning.common.printable import counted, printable
from pref_learning.doctor.finding import Finding
from pref_learning.errors import InputError
from pref_learning.settings import Declaration, Settings
from pref_learning.show.bringup import SHOW_SETTINGS

if TYPE_CHECKING:
    from pref_learning.doctor.microphone import RoomLevel
    from pref_learning.doctor.robot import RobotObservation
    from pref_learning.ros.probe import ProbeNode
    from pref_learning.ros.process import Process

_OPTIONS = (
    Declaration("shows", 0, "Predict what so many shows will learn.", bounds=(1, 1_000_000)),
    Declaration(
        "marks", 0, "Predict for so many ratings a show. Default: the input's.", bounds=(1, 1000)
    ),
    Declaration(
        "people",
        0,
        "Give a study's power with so many people in the survey. Default, without --shows: 60.",
        bounds=(1, 1_000_000),
    ),
    Declaration(
        "prefer",
        0.7,
        "The share that a study's power supposes to prefer the learned way.",
        bounds=(0.51, 0.99),
    ),
    Declaration("wait", 5.0, "Seconds to wait for a robot or an audio topic.", bounds=(0.1, 600)),
)
_STEADY = 1.0
"""Seconds on end for which a robot must look well, since one joint state proves little."""
_MARGIN = 21
"""Characters before each message: the level and the check's name."""
_STYLES = {"ok": "green", "warning": "yellow", "failure": "bold red", "skipped": "dim"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_story(parser)
    add_numbers(parser, _OPTIONS)
    add_settings(parser, "fast", *(name for name in SHOW_SETTINGS if name != "story"))
    add_domain(parser)
    add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    from pref_learning.doctor.checks import Checks
    from pref_learning.doctor.paired_power import paired_designs
    from pref_learning.history.study import parse_conditions
    from pref_learning.learning import check_learner

    settings = settings_from(arguments)
    # What no show accepts is bad input, not a finding.
    learners = [
        each.learner for each in parse_conditions(settings.conditions) if not each.is_baseline
    ]
    for learner in (settings.learner, *learners):
        check_learner(learner, run_offs=settings.run_offs > 0)
    shows, marks, people, prefer, wait = numbers_from(arguments, _OPTIONS)
    if marks and not shows:
        raise InputError("--marks needs --shows, the number of shows to predict for")
    if (people or arguments.prefer) and not settings.study:
        raise InputError("--people and --prefer need --study, as in --study random")
    network = _Network(settings, arguments.domain, wait)
    doctor = Checks(
        settings, network, shows, marks, paired_designs(settings, shows, people, prefer)
    )
    checks = []
    for name, finding in doctor.findings():
        checks.append({"check": name, **asdict(finding)})
        if not arguments.json:
            _print_finding(name, finding)
    levels = Counter(check["level"] for check in checks)
    if arguments.json:
        outlook = doctor.outlook and asdict(doctor.outlook)
        study = [asdict(each) | {"power": each.power} for each in doctor.designs]
        ready = not levels["failure"]
        print_json({"ready": ready, "checks": checks, "forecast": outlook, "study": study})
    else:
        tally = f"{counted(levels['failure'], 'failure')}, {counted(levels['warning'], 'warning')}"
        print(f"\n{'Not ready' if levels['failure'] else 'Ready'}: {tally}.")
    return int(bool(levels["failure"]))


def _print_finding(name: str, finding: Finding) -> None:
    from rich.text import Text

    console = terminal()
    # A log or a pipe gets whole lines, which can be searched.
    width = max(console.width - _MARGIN, 20) if console.is_terminal else sys.maxsize
    margin = Text.assemble((f"{finding.level:<9}", _STYLES[finding.level]), f"{name:<12}")
    remedies = [(f"-> {line}", "bold") for line in finding.remedy.splitlines()]
    for text, style in [(finding.message, ""), *remedies]:
        for line in textwrap.wrap(printable(text), width, break_on_hyphens=False):
            console.print(Text.assemble(margin, (line, style)), soft_wrap=True)
            margin = Text(" " * _MARGIN)


class _Network:
    """Joins the ROS network only for the checks that need it, and only to listen."""

    def __init__(self, settings: Settings, domain: int | None, wait: float) -> None:
        self._settings, self._domain, self._wait = settings, domain, wait
        self.is_installed = has_ros()

    def watch_robot(self) -> "RobotObservation":
        """Watch until the robot has looked well for `_STEADY` seconds, or the wait is over."""
        from pref_learning.robot.profile import load_profile

        with self._probe() as (process, node):
            from pref_learning.ros.probe import RobotProbe

            probe = RobotProbe(node, load_profile(self._settings.robot))
            end = time.monotonic() + self._wait
            while True:
                _spin(process, lambda: probe.observation().is_complete, end - time.monotonic())
                _spin(process, lambda: not probe.observation().is_complete, _STEADY)
                observation = probe.observation()
                if observation.is_complete or process.signal or time.monotonic() > end:
                    return observation

    def hear_topic(self) -> "RoomLevel":
        from pref_learning.doctor.microphone import SECONDS, RoomLevel

        room = RoomLevel(self._settings.microphone_channels)
        with self._probe() as (process, node):
            node.follow_audio(room.feed)
            _spin(process, lambda: room.is_heard, self._wait + SECONDS)
        return room

    @contextmanager
    def _probe(self) -> Iterator[tuple["Process", "ProbeNode"]]:
        with ros(self._settings, self._domain, alone=False) as process:
            from pref_learning.ros.probe import ProbeNode

            yield process, process.add(ProbeNode(self._settings))
        if process.signal:
            raise KeyboardInterrupt


def _spin(process: "Process", done: Callable[[], bool], seconds: float) -> None:
    end = time.monotonic() + seconds
    process.spin(lambda: done() or time.monotonic() > end)
