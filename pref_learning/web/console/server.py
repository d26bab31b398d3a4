"""The console's web server, which also takes texts from programs for `serve` to say.

The page polls it, and none of its requests is held open for news. A browser allows only six
connections to a server, and one must always be free for a stop, however many tabs are open.
"""

import asyncio
import json
import math
import time
from dataclasses import asdict
from functools import lru_cache
from multiprocessing.connection import Connection
from pathlib import Path

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from pref_learning.errors import InputError
from pref_learning.robot.urdf import parse_urdf
from pref_learning.show.request_gate import LIFETIME
from pref_learning.web.address import PageAddress
from pref_learning.web.console.forms import OperatorAnswer, OperatorRequest, parse_request
from pref_learning.web.console.speech import LARGEST_BODY, SpeechResult, SpeechRoutes
from pref_learning.web.console.view import console_view, learning_view
from pref_learning.web.drawing import figure_of
from pref_learning.web.server import create_server, page_route, read_json
from pref_learning.web.server_process import Dated, NodeLink
from pref_learning.web.snapshot import SILENCE, MeasuredPose, RobotDescription, ShowSnapshot

_FILES = Path(__file__).with_name("static")
_TO_ANSWER = LIFETIME + 1
"""Seconds. The node gives up on a service sooner, so this is for a node that has frozen."""
_REMEMBERED = 100
"""Requests whose answers are kept, for a page that repeats one."""
_COUNT_INTERVAL = 0.25
"""Seconds between counts of the open pages."""


def main(parent: Connection, address: PageAddress) -> None:
    asyncio.run(ConsoleServer(NodeLink(parent), address).run())


class ConsoleServer:
    """Sends its node each `request` of the operator's, and the number of open `pages`."""

    def __init__(self, node: NodeLink, address: PageAddress) -> None:
        self._node, self._address = node, address
        self._show = ShowSnapshot()
        self._answers: dict[str, asyncio.Future[OperatorAnswer]] = {}
        self._last_seen: dict[str, float] = {}
        self._pages = 0
        self._speech = SpeechRoutes(node)

    async def run(self) -> None:
        routes = [
            page_route("/", _FILES / "console.html"),
            Route("/state", self._state),
            Route("/learning", self._learning),
            Route("/pose", self._pose),
            Route("/figure", self._figure),
            Route("/ask", self._ask, methods=["POST"]),
            *self._speech.routes(),
        ]
        server = create_server(routes, _FILES, self._address, largest_body=LARGEST_BODY)
        counter = asyncio.create_task(self._keep_counting_pages())
        await self._node.run_server(server, self._take)
        counter.cancel()

    def _take(self, batch: list[Dated]) -> None:
        for record, heard in batch:
            if isinstance(record, OperatorAnswer):
                self._settle(record)
            elif isinstance(record, SpeechResult):
                self._speech.settle(record)
            else:
                self._show.take(record, heard)
        if self._node.has_ended:
            self._speech.fail_all("the server is shutting down")

    async def _state(self, request: Request) -> Response:
        self._last_seen[request.query_params.get("page", "")] = time.monotonic()
        self._count_pages()
        return JSONResponse(console_view(self._show))

    async def _learning(self, _request: Request) -> Response:
        return JSONResponse(learning_view(self._show))

    async def _pose(self, _request: Request) -> Response:
        positions = (self._show.latest(MeasuredPose) or MeasuredPose()).positions
        return JSONResponse(
            {name: round(at, 3) for name, at in positions.items() if math.isfinite(at)}
        )

    def _figure(self, _request: Request) -> Response:
        """Not a coroutine, so it runs in a thread: meshes take seconds, and a stop cannot wait."""
        description = self._show.latest(RobotDescription)
        if description is None:
            raise InputError("the robot is not known yet")
        return Response(_figure_json(description), media_type="application/json")

    async def _ask(self, request: Request) -> Response:
        answer = await self._answer(parse_request(await read_json(request)))
        return JSONResponse(asdict(answer))

    async def _answer(self, request: OperatorRequest) -> OperatorAnswer:
        """A page repeats a request until it hears back. The show is asked again only if silent."""
        answer = self._answers.get(request.id)
        if answer is None or (answer.done() and answer.result().success is None):
            loop = asyncio.get_running_loop()
            self._answers[request.id] = answer = loop.create_future()
            self._node.send(request=asdict(request))
            silence = OperatorAnswer(request.id, None, "the show does not answer")
            giving_up = loop.call_later(_TO_ANSWER, self._settle, silence)
            answer.add_done_callback(lambda _: giving_up.cancel())
            if len(self._answers) > _REMEMBERED:
                self._answers.pop(next(iter(self._answers))).cancel()
        return await asyncio.shield(answer)

    def _settle(self, answer: OperatorAnswer) -> None:
        if (awaited := self._answers.get(answer.id)) and not awaited.done():
            awaited.set_result(answer)

    async def _keep_counting_pages(self) -> None:
        while True:
            await asyncio.sleep(_COUNT_INTERVAL)
            self._count_pages()

    def _count_pages(self) -> None:
        cutoff = time.monotonic() - SILENCE
        self._last_seen = {page: at for page, at in self._last_seen.items() if at > cutoff}
        if len(self._last_seen) != self._pages:
            self._pages = len(self._last_seen)
            self._node.send(pages=self._pages)


@lru_cache(maxsize=1)
def _figure_json(description: RobotDescription) -> bytes:
    model = parse_urdf(description.urdf, description.source)
    return json.dumps(figure_of(model, description.frame)).encode()
