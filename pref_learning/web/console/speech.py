"""The console's routes by which a program without ROS has a text said, and cancels it."""

import asyncio
import uuid
from dataclasses import asdict, dataclass

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from pref_learning.errors import InputError
from pref_learning.web.server import read_json
from pref_learning.web.server_process import NodeLink

LARGEST_BODY = 128_000
"""Bytes. The longest text has 10,000 characters, and JSON may spell one with twelve bytes."""
_MOST_OPEN = 200
"""Texts that have no result yet. The presenter's queue holds no more."""
_REMEMBERED = 1000
"""Texts whose results can still be asked for."""


@dataclass(frozen=True)
class SpeechResult:
    """The result of the action `say`, for the text with this `id`."""

    id: str
    success: bool
    message: str
    gestures: tuple[dict[str, object], ...] = ()


class SpeechRoutes:
    """Sends its node each text to `say` with its `id`, and the ids to `cancel`."""

    def __init__(self, node: NodeLink) -> None:
        self._node = node
        self._results: dict[str, asyncio.Future[SpeechResult]] = {}
        """By the texts' ids, oldest first."""

    def routes(self) -> list[Route]:
        return [
            Route("/say", self._say, methods=["POST"]),
            Route("/say", self._cancel_all, methods=["DELETE"]),
            Route("/say/{id}", self._result_or_cancel, methods=["GET", "DELETE"]),
        ]

    def settle(self, result: SpeechResult) -> None:
        if (awaited := self._results.get(result.id)) and not awaited.done():
            awaited.set_result(result)

    def fail_all(self, reason: str) -> None:
        for text_id in self._open():
            self.settle(SpeechResult(text_id, False, reason))

    async def _say(self, request: Request) -> Response:
        text, waits = _parse_text(await read_json(request))
        if len(self._open()) >= _MOST_OPEN:
            return JSONResponse({"problem": f"{_MOST_OPEN} texts are waiting already"}, 429)
        if len(self._results) >= _REMEMBERED:
            del self._results[next(key for key, each in self._results.items() if each.done())]
        text_id = uuid.uuid4().hex
        self._results[text_id] = asyncio.get_running_loop().create_future()
        self._node.send(say=text, id=text_id)
        return await self._result(text_id) if waits else JSONResponse({"id": text_id}, 202)

    async def _cancel_all(self, _request: Request) -> Response:
        text_ids = self._open()
        self._node.send(cancel=text_ids)
        return JSONResponse({"cancelled": text_ids})

    async def _result_or_cancel(self, request: Request) -> Response:
        text_id = request.path_params["id"]
        if text_id not in self._results:
            return JSONResponse({"problem": "no text has this id"}, 404)
        if request.method == "DELETE":
            self._node.send(cancel=[text_id])
        return await self._result(text_id)

    async def _result(self, text_id: str) -> Response:
        """Wait until the text is over. One that was not said to its end gives status 409."""
        result = await asyncio.shield(self._results[text_id])
        return JSONResponse(asdict(result), 200 if result.success else 409)

    def _open(self) -> list[str]:
        return [text_id for text_id, result in self._results.items() if not result.done()]


def _parse_text(body: object) -> tuple[str, bool]:
    """A request's text, and whether its sender waits until that has been said."""
    if isinstance(body, dict) and body.keys() <= {"text", "wait"}:
        text, waits = body.get("text"), body.get("wait", True)
        if isinstance(text, str) and isinstance(waits, bool):
            # A ROS string ends at a null, and cannot hold half of an emoji that streaming has cut.
            return text.replace("\0", " ").encode(errors="ignore").decode(), waits
    raise InputError('send {"text": "Hello!"}, and optionally "wait": false')
