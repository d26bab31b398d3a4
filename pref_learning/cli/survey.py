"""`pref-learning survey`: serve the page on which people choose between clips, without ROS."""

import argparse
import gc
import re
from collections import Counter
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from pref_learning.cli.offline import (
    STORY_SETTINGS,
    VIEW,
    add_voice,
    choices_from,
    voice_from,
    warn_of_gaps,
)
from pref_learning.cli.options import add_settings, settings_from
from pref_learning.cli.output import terminal, warn
from pref_learning.common.printable import printable
from pref_learning.errors import InputError
from pref_learning.settings import Declaration, Settings

if TYPE_CHECKING:
    import socket

    from pref_learning.labels.script import Script
    from pref_learning.motion.library import Library
    from pref_learning.robot.robot import Robot
    from pref_learning.web.address import PageAddress
    from pref_learning.web.survey.phrases import Contest
    from pref_learning.web.survey.server import SurveyTerms

_USUAL_PORT = 8426
_PORT = Declaration("port", 0, "", bounds=(0, 65535))
_CHOICES = Declaration("choices", 40, "", bounds=(1, 500))
_LONGEST_CONSENT = 30_000
"""Characters, which is about ten pages."""
_WRAPPED_LINE = re.compile(r"(?<=[^\n]{50}[^\n.:!?])\n(?! *(?:[-*\u2022\n]|\d+[.)] ))")
"""A line break that an editor put into a paragraph: after a long line, and before no list item."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "story", nargs="?", metavar="FILE", help="A story or music. Default: the shipped story."
    )
    add = parser.add_argument
    add("--store", metavar="PATH", help="Where the answers go. It is made if there is none.")
    add(
        "--choices",
        metavar="N",
        help=f"How many choices each person makes. Default: {_CHOICES.default}.",
    )
    add_settings(parser, "study")
    add(
        "--write-clips",
        type=Path,
        metavar="FOLDER",
        help="Serve nothing, but write the clips and a list of pairs for another survey tool.",
    )
    add = parser.add_argument_group("Participants").add_argument
    add("--consent", type=Path, metavar="FILE", help="The text that people agree to first.")
    add("--group-question", default="", metavar="TEXT", help="A question to ask with it.")
    add("--groups", default="", metavar="A,B", help="Its answers, which become tags.")
    add("--tag", metavar="TEXT", help="One tag for everybody instead, such as rehearsal.")
    add(
        "--id-parameter",
        default="",
        metavar="NAME",
        help="Admit only links with an id under this name. Default: take an id under any usual "
        "name, and admit links without one too.",
    )
    add("--completion-code", default="", metavar="TEXT", help="Default: one for each person.")
    add(
        "--return-url",
        default="",
        metavar="URL",
        help="Where the last page leads. {id} and {code} in it are filled in.",
    )
    add(
        "--check",
        nargs="+",
        metavar="CODE",
        help="Serve nothing, but say how many answers each of these codes or ids has given.",
    )
    add = parser.add_argument_group("Address").add_argument
    add(
        "--host",
        default="127.0.0.1",
        help="The address that the page listens on. Give 0.0.0.0 for phones on your network.",
    )
    add("--port", metavar="N", help=f"Default: {_USUAL_PORT}, or a free one if that is taken.")
    add("--public-url", metavar="URL", help="The page's address behind your proxy or tunnel.")
    add_voice(parser)
    story_settings = (name for name in STORY_SETTINGS if name != "rate_every")
    add_settings(parser, *story_settings, "only_tags", "ignore_tags")


def run(arguments: argparse.Namespace) -> int:
    from pref_learning.labels.source import read_script
    from pref_learning.motion.library import load_library
    from pref_learning.robot.robot import load_robot

    settings = settings_from(arguments)
    if settings.store:
        settings = replace(settings, store=str(Path(settings.store).expanduser()))
    most_choices = _CHOICES.convert(arguments.choices or _CHOICES.default)
    if settings.study and (arguments.choices or arguments.write_clips):
        raise InputError("--study asks one question, and takes no --choices or --write-clips")
    if not settings.store and (arguments.check or not arguments.write_clips):
        raise InputError("give --store PATH, the file in which the answers are kept")
    if arguments.check:
        _check(arguments.check, settings.store)
        return 0
    terms = _terms(arguments, settings)
    robot = load_robot(settings.robot, settings.urdf, settings.speed)
    library = load_library(settings.library)
    script = read_script(settings, library)
    warn_of_gaps(script, library, robot)
    if arguments.write_clips:
        contests = _contests(script, library, robot, settings)
        _write_clips(contests, robot, most_choices, arguments.write_clips.expanduser(), settings)
    else:
        _serve(arguments, settings, terms, script, library, robot, most_choices)
    return 0


def _serve(
    arguments: argparse.Namespace,
    settings: Settings,
    terms: "SurveyTerms",
    script: "Script",
    library: "Library",
    robot: "Robot",
    most_choices: int,
) -> None:
    from pref_learning.history.ballot_box import BallotBox
    from pref_learning.history.tags import TagFilter
    from pref_learning.planning.planner import Planner
    from pref_learning.web.survey.questions import GestureQuestions, Questions, StudyQuestions
    from pref_learning.web.survey.server import Survey

    story = script.title or Path(settings.story).name
    listener, address = _listen(arguments)
    questions: Questions
    with listener, ExitStack() as resources:
        # The store is opened last, so that a mistake elsewhere leaves no empty one behind.
        if settings.study:
            choices, voice = choices_from(settings, library), voice_from(settings)
            planner = Planner(robot, library, settings)
            box = resources.enter_context(BallotBox(settings.store))
            study = StudyQuestions(script, planner, choices, voice, box.log, story)
            questions = resources.enter_context(closing(study))
        else:
            contests = _contests(script, library, robot, settings)
            box = resources.enter_context(BallotBox(settings.store))
            tags = TagFilter.for_show(settings)
            questions = GestureQuestions(contests, box.log, story, most_choices, tags)
        server = Survey(questions, box, robot, terms, settings, warn).server(address)
        if address.public_origin:
            print(f"Survey: {address.public_origin}{address.prefix}/")
            print(f"Point your proxy or tunnel at {address.url}")
        else:
            print(f"Survey: {address.phone_url}")
        print(printable(f"Answers are saved to {box.path}. Press Ctrl-C to end."), flush=True)
        gc.freeze()  # Or each full collection would scan the library, while everyone waits 0.1 s.
        with suppress(KeyboardInterrupt):
            server.run([listener])


def _check(codes: list[str], store: str) -> None:
    from pref_learning.history.ballot_box import BallotBox
    from pref_learning.history.store import read_log

    log = read_log(store, envelopes=False)
    answers = Counter(each.rater for each in log.paired_answers)
    answers.update(each.rater for each in log.choices)
    with BallotBox(store) as box:
        for code in codes:
            raters = box.find(code)
            is_known = raters or box.has_withdrawn(code)
            count = sum(answers[rater] for rater in raters) if is_known else "unknown"
            print(printable(f"{code}: {count}"))


def _listen(arguments: argparse.Namespace) -> tuple["socket.socket", "PageAddress"]:
    """A port that was asked for, or that a proxy points at, is never exchanged for a free one."""
    from pref_learning.web.address import listen

    port = _PORT.convert(arguments.port or _USUAL_PORT)
    listener, address = listen(arguments.host, port, "--host", public=True)
    with ExitStack() as on_error:
        on_error.enter_context(listener)
        if (arguments.port or arguments.public_url) and port not in (0, address.port):
            raise InputError(f"port {port} is taken, or is not allowed; give another with --port")
        if arguments.public_url:
            address = address.behind_proxy(arguments.public_url, "--public-url")
        on_error.pop_all()
    return listener, address


def _terms(arguments: argparse.Namespace, settings: Settings) -> "SurveyTerms":
    from pref_learning.common.input_file import read_text
    from pref_learning.common.language import Language
    from pref_learning.web.survey.server import SurveyTerms

    consent = ""
    if arguments.consent:
        text = read_text(
            arguments.consent.expanduser(), Language.parse(settings.language).code_page
        )
        if len(text) > _LONGEST_CONSENT:
            raise InputError(f"{arguments.consent}: has over {_LONGEST_CONSENT} characters")
        consent = _WRAPPED_LINE.sub(" ", "\n".join(line.rstrip() for line in text.split("\n")))
    groups = tuple(dict.fromkeys(filter(None, map(str.strip, arguments.groups.split(",")))))
    if (groups or arguments.group_question) and not (len(groups) > 1 and arguments.group_question):
        raise InputError("give --group-question together with two --groups or more")
    if arguments.return_url and not re.match(r"https?://\S+$", arguments.return_url):
        raise InputError(f"--return-url is {arguments.return_url!r}; give a whole https:// address")
    return SurveyTerms(
        consent.strip(),
        arguments.group_question,
        groups,
        arguments.id_parameter,
        arguments.completion_code,
        arguments.return_url,
    )


def _contests(
    script: "Script", library: "Library", robot: "Robot", settings: Settings
) -> list["Contest"]:
    """The story's contests, under the store's bans, pins and coached levels if it exists yet."""
    from pref_learning.history.decisions import Decisions
    from pref_learning.history.store import is_used, read_log
    from pref_learning.rehearsal.choices import Choices
    from pref_learning.web.survey.phrases import plan_contests

    store = Path(settings.store)
    events = read_log(store, envelopes=False).events if settings.store and is_used(store) else ()
    decisions = Decisions.from_events(events)
    with terminal(stderr=True).status("Planning the clips"):
        contests = list(plan_contests(script, Choices(library, decisions), robot, settings))
    if not contests:
        raise InputError(
            f"no word of the story has two motions that {robot.name} can play, so there is "
            "nothing to choose between; see `labels` and `motions check`"
        )
    return contests


def _write_clips(
    contests: list["Contest"], robot: "Robot", longest: int, folder: Path, settings: Settings
) -> None:
    from rich.progress import track

    from pref_learning.web.survey.clip_files import PAIRS_FILE, balanced_lists, write_clip_files

    rivals = [contest.rivals for contest in contests]
    lists, films = balanced_lists(rivals, longest, Random(settings.seed)), sum(map(len, rivals))
    files = write_clip_files(contests, lists, robot, VIEW.default, folder)
    for _ in track(files, "Filming", total=films + 1, console=terminal(stderr=True)):
        pass
    print(printable(f"Wrote {films} clips, and {len(lists)} lists to {folder / PAIRS_FILE}."))
