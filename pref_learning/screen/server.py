"""The web server of the screen and the vote page. It ends when the pipe from its node closes."""

import asyncio
import logging
import os
import resource
import socket
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from multiprocessing.connection import Connection
from typing import Any
from urllib.parse import unquote

from websockets.asyncio import server
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from pref_learning.console.messages import RobotDescription
from pref_learning.screen.gallery import Gallery
from pref_learning.screen.hall import Hall
from pref_learning.screen.limits import MOST_CONNECTIONS, Admission, LimitedConnection
from pref_learning.screen.messages import Count, Setup, encode_count
from pref_learning.screen.pages import File, build_page
from pref_learning.screen.scenes import favourites

_REPORT_INTERVAL = 0.2
"""Seconds between counts, so that no number of votes can keep the show busy."""
_TO_ASK = 5.0
"""Seconds that a connection has to send its request and take the response."""
_LONGEST_VOTE = 256
_NICENESS = 5
_SPARE_FILES = 300
"""For the server's own, and for connections that are about to be refused."""


def serve(listener: socket.socket, setup: Setup, pipe: Connection) -> None:
    os.nice(_NICENESS)  # In a flood, the show comes first.
    logging.disable()  # Or strangers could fill the operator's terminal.
    asyncio.run(_Server(setup, pipe).run(listener))


class _Server:
    def __init__(self, setup: Setup, pipe: Connection) -> None:
        self._setup, self._pipe = setup, pipe
        self._hall = Hall(setup)
        self._gallery = Gallery(self._hall.state, setup.robot)
        self._admission = Admission(setup.votes_per_address, _room_for_connections())
        self._pages = {"/": build_page("vote", setup), "/screen": build_page("screen", setup)}
        self._sockets = {"/vote": self._hall.serve_phone, "/watch": self._hall.serve_screen}
        self._reported: Count | None = None
        self._has_node = True

    async def run(self, listener: socket.socket) -> None:
        asyncio.get_running_loop().add_reader(self._pipe, self._take_news)
        connection: Any = partial(LimitedConnection, admission=self._admission)
        await server.serve(
            self._converse,
            sock=listener,
            backlog=256,
            create_connection=connection,
            process_request=self._respond,
            open_timeout=_TO_ASK,
            close_timeout=1,
            max_size=_LONGEST_VOTE,
            compression=None,
            server_header=None,
        )
        while self._has_node:  # The last turn gives open pages the show's last state.
            self._report()
            self._admission.forget_idle()
            await asyncio.sleep(_REPORT_INTERVAL)
        await asyncio.sleep(_REPORT_INTERVAL)
        self._gallery.close()

    def _take_news(self) -> None:
        try:
            batch = self._pipe.recv()
        except (EOFError, OSError):
            batch = None
        if batch is None:
            asyncio.get_running_loop().remove_reader(self._pipe)
            self._has_node = False
        for news, heard in batch or ():
            self._hall.take(news, heard)
            if isinstance(news, RobotDescription):
                self._gallery.prepare()
        if self._hall.state.round.phase == "counting":
            self._report()

    def _report(self) -> None:
        if (count := self._hall.count) != self._reported:
            self._reported = count
            with suppress(OSError):
                self._pipe.send_bytes(encode_count(count))

    async def _converse(self, connection: Any) -> None:
        await self._sockets[connection.request.path](connection)

    async def _respond(
        self, connection: server.ServerConnection, request: Request
    ) -> Response | None:
        """None lets a WebSocket open."""
        host, origin = (", ".join(request.headers.get_all(name)) for name in ("host", "origin"))
        address = self._setup.address
        if (address.is_loopback and not address.is_named_by(host)) or (
            origin and origin.lower() != f"http://{host.lower()}"
        ):
            return connection.respond(HTTPStatus.FORBIDDEN, "Open the address on the screen.\n")
        if request.path in self._sockets:
            return None
        path = request.path.partition("?")[0]
        if file := self._pages.get(path) or await self._picture(path):
            return _response(file, "gzip" in "".join(request.headers.get_all("accept-encoding")))
        return connection.respond(HTTPStatus.NOT_FOUND, "There is no such page.\n")

    async def _picture(self, path: str) -> File | None:
        """Only of what is on show, so that nobody can keep the server drawing."""
        kind, _, name = path[1:].partition("/")
        state, motion = self._hall.state, unquote(name)
        on_show = {state.round.first, state.round.second}
        if kind in ("picture", "still") and (
            motion in on_show or motion in dict(favourites(state)).values()
        ):
            return await self._gallery.picture(motion, animated=kind == "picture")
        return None


def _response(file: File, may_compress: bool) -> Response:
    body = file.compressed if may_compress else file.body
    headers = Headers(
        {
            "Connection": "close",
            "Content-Type": file.media_type,
            "Content-Length": str(len(body)),
            "Content-Security-Policy": file.policy,
            "Cache-Control": "no-store",
            "X-Content-Type-Options": "nosniff",
            **({"Content-Encoding": "gzip"} if may_compress else {}),
        }
    )
    return Response(200, "OK", headers, body)


def _room_for_connections() -> int:
    """Each is an open file, of which a process usually starts with 1,024."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = max(MOST_CONNECTIONS + _SPARE_FILES, soft)
    files = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
    return min(files - _SPARE_FILES, MOST_CONNECTIONS)
