"""`pref-learning survey` in a thread or as a process, and people who answer it."""

import json
import re
import signal
import subprocess
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import cache
from itertools import combinations
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import numpy as np
from playwright.sync_api import expect
from support.browser import PHONE
from support.logs import TIME, rater
from support.robots import humanoid
from support.ros import COMMAND
from support.telling import shipped_library
from support.web import PATIENCE, in_thread, request

from pref_learning.history.ballot_box import BallotBox
from pref_learning.history.records import Choice
from pref_learning.history.store import Store
from pref_learning.history.tags import EVERY_TAG
from pref_learning.labels.source import read_script
from pref_learning.narration.voices import Captions
from pref_learning.planning.planner import Planner
from pref_learning.rehearsal.choices import Choices
from pref_learning.settings import Settings
from pref_learning.web.address import listen
from pref_learning.web.survey.phrases import plan_contests
from pref_learning.web.survey.questions import GestureQuestions, StudyQuestions
from pref_learning.web.survey.server import Survey, SurveyTerms

STORY = "Pip waved to the bird, and she bowed."


class HummingVoice:
    """Sound with the story's own times. A synthesiser's times differ from one call to the next."""

    notice = ""

    def narrate(self, passage):
        narration = Captions().narrate(passage)
        samples = np.sin(np.arange(round(8000 * narration.duration)) / 5, dtype=np.float32) / 10
        return replace(narration, samples=samples, rate=8000)


@cache
def story_script():
    with TemporaryDirectory() as folder:
        Path(folder, "pip.txt").write_text(STORY)
        return read_script(Settings(story=f"{folder}/pip.txt"), shipped_library())


@cache
def story_contests():
    return list(plan_contests(story_script(), Choices(shipped_library()), humanoid(), Settings()))


@contextmanager
def survey_in_thread(store, total=3, terms=None, settings=None, port=0, warn=print):
    """Gives the address of a survey about `STORY`, or of its study if the settings name one."""
    settings, library = settings or Settings(), shipped_library()
    listener, address = listen("127.0.0.1", port, "host", public=True)
    with BallotBox(store) as box, ExitStack() as resources:
        if settings.study:
            choices, voice = Choices.from_store(library, store), HummingVoice()
            planner = Planner(humanoid(), library, settings)
            questions = StudyQuestions(story_script(), planner, choices, voice, box.log, "pip")
            resources.callback(questions.close)
        else:
            questions = GestureQuestions(story_contests(), box.log, "pip", total, EVERY_TAG)
        survey = Survey(questions, box, humanoid(), terms or SurveyTerms(), settings, warn)
        with in_thread(survey.server(address), listener):
            yield address


def store_with_favourites(path):
    """A store whose raters all like each label's motions in the library's order."""
    Store.open(path, simulated=False, seed=0).close()
    with BallotBox(path) as box:
        pairs = [pair for each in story_contests() for pair in combinations(each.rivals, 2)]
        for name in "abcdef":
            choices = (Choice(name, str(n), TIME, *pair, "first") for n, pair in enumerate(pairs))
            box.add_all([rater(name), *choices])
    return path


@contextmanager
def survey_process(folder, *options, port=0):
    """Gives `url`, `port` and `process`. What it writes to standard error is in errors.txt."""
    command = [COMMAND, "survey", *map(str, options), "--store", "s.sqlite", "--port", str(port)]
    with (
        (folder / "errors.txt").open("a") as errors,
        subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=errors) as process,
    ):
        try:
            printed = (process.stdout.readline() + process.stdout.readline()).decode()
            assert printed.startswith("Survey: "), (folder / "errors.txt").read_text()
            port = int(re.findall(r"http://127\.0\.0\.1:(\d+)/", printed)[-1])
            yield SimpleNamespace(url=printed.split()[1], port=port, process=process)
        finally:
            process.send_signal(signal.SIGINT)
            process.communicate()


class Person:
    """Sends what the page would. `step` is the last reply, and `bodies` has all of them."""

    def __init__(self, address, link="", browser="1111-2222-3333-4444", **headers):
        self.address, self._headers = address, headers
        self._identity = {"link": link, "browser": browser}
        self.step, self.bodies = {}, []

    def send(self, path, **fields):
        response = request(self.address, path, self._identity | fields, **self._headers)
        self.status = response.status
        self.bodies.append(response.body)
        if response.body:
            self.step = json.loads(response.body)
        return self.step

    def resume(self):
        return self.send("/resume")

    def agree(self, group=""):
        return self.send("/agree", group=group)

    def answer(self, answer="first", ticket=None):
        return self.send("/answer", ticket=ticket or self.step["ticket"], answer=answer)


class SurveyPage:
    """`errors` and `requests` collect what the page has thrown and asked for."""

    def __init__(self, browser, url, viewport=PHONE, before="", **options):
        self.page = page = browser.new_page(viewport=viewport, **options)
        self.errors, self.requests = [], []
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("request", lambda request: self.requests.append(request))
        page.add_init_script(before)
        page.goto(url)

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def expect(self, selector):
        return expect(self.page.locator(selector))

    def wait_for_question(self, number):
        """Until it is on the page, is drawn, and can be answered."""
        self.expect(".progress").to_have_text(re.compile(rf"^{number} "))
        self.expect("canvas.drawn").to_have_count(2)
        self.expect(".tie").to_be_enabled()
