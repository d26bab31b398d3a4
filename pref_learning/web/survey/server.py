"""The survey's web server, which takes each person from consent to their completion code.

It has no link to a robot, and no route gives out anything that others have answered. All that it
must remember is in the store. Each question goes out with a ticket, signed with the store's secret
(an HMAC), so an answer is accepted only for a question that this person was really asked, and it
is still accepted after a restart.
"""

import asyncio
import gzip
import hmac
import json
import time
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, get_args
from urllib.parse import quote

import uvicorn
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from pref_learning.common.language import Language
from pref_learning.errors import InputError
from pref_learning.history.ballot_box import BallotBox, UnknownRaterError
from pref_learning.history.records import Answer, Rater, utc_now
from pref_learning.history.schema import StoreError
from pref_learning.robot.robot import Robot
from pref_learning.settings import Settings
from pref_learning.web.address import PageAddress
from pref_learning.web.drawing import COARSE, figure_of
from pref_learning.web.guards import TokenBucket
from pref_learning.web.server import create_server, page_route, read_json
from pref_learning.web.survey.links import participant_in
from pref_learning.web.survey.questions import Question, Questions

MOST_PEOPLE = 10_000
"""In one store. With the limit on each one's answers, this bounds what strangers can write."""
NEWCOMER_BURST, NEWCOMERS_PER_SECOND = 300, 0.1
"""People who may start from one network address at once, as a school's do, and after that."""
ANSWER_BURST, ANSWERS_PER_SECOND = 10, 2.0
"""Answers that one person may send at once, and after that. The page itself allows fewer."""

_FILES = Path(__file__).with_name("static")
_LARGEST_BODY = 4000
"""Bytes, nearly all of which are for the link's query."""
_BROWSERS_PER_ADDRESS = 100
"""A school or a mobile network puts many people behind one address."""
_SHORTEST_BROWSER_ID = 16
"""Characters. A shorter one was not drawn by our page, and could be guessed."""


@dataclass(frozen=True)
class SurveyTerms:
    """What the researcher decides about how people come in, and how they leave."""

    consent: str = ""
    """Empty: the short notice of the survey's language."""
    group_question: str = ""
    groups: tuple[str, ...] = ()
    """The answers to that question, which become tags."""
    id_parameter: str = ""
    """If given, a link must have the participant's id under this name."""
    completion_code: str = ""
    """Empty: each person's own."""
    return_url: str = ""
    """May hold {id} and {code}."""


@dataclass
class Participant:
    """Where one person who has agreed stands."""

    answered: int = 0
    question: Question | None = None
    """The one that they are looking at."""
    busy: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Held during each of their requests, since they may have two tabs open."""
    pace: TokenBucket = field(
        default_factory=lambda: TokenBucket(ANSWER_BURST, ANSWERS_PER_SECOND, time.monotonic())
    )


@dataclass(frozen=True)
class Visit:
    """One request of the page. The id from the link is used in answering it, and is not kept."""

    rater: str
    link_id: str = field(repr=False)
    ip: str
    fields: Mapping[str, Any] = field(repr=False)


class Survey:
    """The routes. `warn` tells the researcher that the store cannot be written."""

    def __init__(
        self,
        questions: Questions,
        box: BallotBox,
        robot: Robot,
        terms: SurveyTerms,
        settings: Settings,
        warn: Callable[[str], None],
    ) -> None:
        self._questions, self._box, self._terms, self._warn = questions, box, terms, warn
        self._robot_name, self._tag = robot.name, settings.tag
        self._setup = _page_setup(terms, questions, settings)
        figure = figure_of(robot.model, robot.frame, COARSE)
        if problem := figure.pop("problem"):  # It names files on this machine.
            warn(problem)
        self._figure = json.dumps(figure).encode()
        self._zipped_figure = gzip.compress(self._figure)
        # Whoever agreed only to another survey's text is asked again.
        self._people = {
            rater.id: Participant(questions.answered[rater.id])
            for rater in box.log.raters
            if rater.consent == self._setup["consent"] or questions.answered[rater.id]
        }
        self._newcomers: dict[str, TokenBucket] = {}
        self._last_failure = ""

    def server(self, address: PageAddress) -> uvicorn.Server:
        routes = [
            page_route("/", _FILES / "survey.html", address.prefix),
            Route("/setup", self._describe_setup),
            Route("/figure", self._describe_figure),
            self._step_route("/resume", self._resume),
            self._step_route("/agree", self._agree),
            self._step_route("/answer", self._answer),
        ]
        return create_server(
            routes,
            _FILES,
            address,
            largest_body=_LARGEST_BODY,
            browsers_per_address=_BROWSERS_PER_ADDRESS,
        )

    async def _describe_setup(self, _request: Request) -> Response:
        return JSONResponse(self._setup)

    async def _describe_figure(self, request: Request) -> Response:
        """Compressed once for all, since a robot's meshes take long to compress."""
        if "gzip" in request.headers.get("accept-encoding", ""):
            return _json_response(self._zipped_figure, {"content-encoding": "gzip"})
        return _json_response(self._figure)

    def _step_route(self, path: str, step: Callable[[Visit], Awaitable[Response]]) -> Route:
        """A reply that is not JSON makes the page send its request again."""

        async def handle(request: Request) -> Response:
            visit = await self._visit(request)
            try:
                await self._forget_if_withdrawn(visit, is_answer=step == self._answer)
                return await step(visit)
            except UnknownRaterError:  # They have withdrawn since they agreed.
                self._people.pop(visit.rater, None)
                return await self._resume(visit)
            except StoreError as error:
                if str(error) != self._last_failure:
                    self._last_failure = str(error)
                    self._warn(f"Answers must wait until this is put right: {error}")
                return Response(status_code=503)

        return Route(path, handle, methods=["POST"])

    async def _visit(self, request: Request) -> Visit:
        """Who is asking: the person in the link or, if it names nobody, the browser."""
        match fields := await read_json(request):
            case {"link": str(link), "browser": str(browser)}:
                link_id = participant_in(link, self._terms.id_parameter)
            case _:
                raise InputError("problem")
        if not link_id and (self._terms.id_parameter or len(browser) < _SHORTEST_BROWSER_ID):
            raise InputError("no_id")
        rater = self._box.rater_id(link_id or f"browser {browser}")
        return Visit(rater, link_id, request.client.host if request.client else "", fields)

    async def _forget_if_withdrawn(self, visit: Visit, *, is_answer: bool) -> None:
        """An answer that is still due need not wait for this, since storing it tells the same."""
        person = self._people.get(visit.rater)
        if not person or (is_answer and person.answered < self._questions.total):
            return
        if not await asyncio.wrap_future(self._box.holds(visit.rater)):
            self._people.pop(visit.rater, None)

    async def _resume(self, visit: Visit) -> Response:
        """The step that this person has come to. Nothing is stored before they agree."""
        if not (person := self._people.get(visit.rater)):
            return JSONResponse({"stage": "consent"})
        async with person.busy:
            if person.answered >= self._questions.total:
                return self._ending(visit)
            question = person.question or await self._questions.next_for(visit.rater)
            person.question, number = question, person.answered + 1
        ticket = self._ticket(visit.rater, number, question.key)
        step = {"stage": "question", "number": number, "total": self._questions.total}
        opening = json.dumps(step | {"ticket": ticket}).removesuffix("}").encode()
        # Sound is compressed already, and would only hold everyone else up.
        headers = {"content-encoding": "identity"} if self._questions.has_sound else None
        return _json_response(b'%b,"question":%b}' % (opening, question.as_json()), headers)

    async def _agree(self, visit: Visit) -> Response:
        group = visit.fields.get("group", "")
        if group not in ("", *self._terms.groups):
            raise InputError("problem")
        if visit.rater not in self._people:
            self._admit(visit.ip)
            tag, repertoire = self._tag or group, self._questions.repertoire
            rater = Rater(
                visit.rater, utc_now(), tag, self._setup["consent"], self._robot_name, repertoire
            )
            await asyncio.wrap_future(self._box.submit(rater))
            self._people.setdefault(visit.rater, Participant())
        return await self._resume(visit)

    def _admit(self, ip: str) -> None:
        """Count one more person, or refuse them."""
        now = time.monotonic()
        if len(self._people) >= MOST_PEOPLE:
            raise InputError("full")
        fresh = TokenBucket(NEWCOMER_BURST, NEWCOMERS_PER_SECOND, now)
        if not self._newcomers.setdefault(ip, fresh).take(now):
            raise InputError("full")

    async def _answer(self, visit: Visit) -> Response:
        """Store an answer, and only then give the next step.

        An answer that has been sent before, or is to no question of this person's, changes nothing.
        """
        ticket, answer = visit.fields.get("ticket"), visit.fields.get("answer", "")
        if not (isinstance(ticket, str) and ticket.isascii() and answer in get_args(Answer)):
            raise InputError("problem")
        if person := self._people.get(visit.rater):
            if not person.pace.take(time.monotonic()):
                return Response(status_code=429, headers={"retry-after": "1"})
            async with person.busy:
                if question := await self._question_of(ticket, visit.rater, person):
                    record = question.record(visit.rater, person.answered + 1, answer)
                    if await asyncio.wrap_future(self._box.submit(record)):
                        self._questions.note(record)
                    person.answered, person.question = person.answered + 1, None
                    self._last_failure = ""
        return await self._resume(visit)

    async def _question_of(self, ticket: str, rater: str, person: Participant) -> Question | None:
        """The question that the ticket is for, if it is this person's next."""
        key, number = ticket.partition(".")[0], person.answered + 1
        is_genuine = hmac.compare_digest(ticket, self._ticket(rater, number, key))
        if not is_genuine or number > self._questions.total:
            return None
        if person.question and person.question.key == key:
            return person.question
        return await self._questions.find(key)

    def _ticket(self, rater: str, number: int, key: str) -> str:
        return f"{key}.{self._box.keyed_hash('ticket', f'{rater} {number} {key}')}"

    def _ending(self, visit: Visit) -> Response:
        reference = self._box.completion_code(visit.rater)
        code = self._terms.completion_code or reference
        url = self._terms.return_url.replace("{code}", quote(code, safe=""))
        url = url.replace("{id}", quote(visit.link_id, safe="", errors="replace"))
        ending = {"stage": "done", "code": code, "reference": reference, "return_url": url}
        return JSONResponse(ending)


def _json_response(content: bytes, headers: Mapping[str, str] | None = None) -> Response:
    return Response(content, headers=headers, media_type="application/json")


def _page_setup(terms: SurveyTerms, questions: Questions, settings: Settings) -> dict[str, Any]:
    """The page's words, and what it says before a person agrees."""
    language = Language.parse(settings.language)
    words = language.texts("pages.yaml") | language.texts("survey.yaml")
    task = words["study_task" if settings.study else "task"].format(total=questions.total)
    return {
        "language": language.code if language.has("survey.yaml") else "en",
        "words": words,
        "task": f"{task} {words['sound']}" if questions.has_sound else task,
        "consent": terms.consent or words["consent"],
        "group_question": terms.group_question,
        "groups": terms.groups,
    }
