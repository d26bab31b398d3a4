"""The web server of every page: a Starlette application under uvicorn, behind our guards."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import uvicorn
from starlette.applications import Starlette
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from pref_learning.errors import InputError
from pref_learning.web.address import PageAddress
from pref_learning.web.guards import (
    BehindProxy,
    Guard,
    LimitedConnection,
    VisitorLimits,
    room_for_connections,
)

_SHARED_FILES = Path(__file__).with_name("static")
_SMALLEST_TO_COMPRESS = 2000
"""Bytes. Anything smaller travels in a packet or two anyway."""
_COMPRESSION_LEVEL = 4
_QUEUED_CONNECTIONS = 512
"""Enough for a hall of phones that all return at once."""
_NO_SUCH_PAGE = (
    '<!doctype html><meta name="viewport" content="width=device-width"><title>Not found</title>'
    '<p>There is no such page. <a href="{prefix}/">Go to the first page.</a></p>'
)


def create_server(
    routes: Sequence[BaseRoute],
    files: Path,
    address: PageAddress,
    *,
    largest_body: int,
    browsers_per_address: int | None = None,
) -> uvicorn.Server:
    """A server for one set of pages. Run it with `run([listener])` or `await serve([listener])`.

    A route that raises `InputError` answers with status 400 and `{"problem": message}`.

    Args:
        routes: The pages' own routes.
        files: The folder that is served at /static. What all pages share is at /shared.
        address: Where it listens, and its token. Only a page with limits may be behind a proxy.
        largest_body: The most bytes that a request may carry.
        browsers_per_address: For pages that strangers can reach, how many browsers may share a
            network address. None sets no limits, so that the operator is never refused.
    """
    app = Starlette(
        routes=[
            *routes,
            # After `colcon build --symlink-install`, each file is a link into the checkout.
            Mount("/static", StaticFiles(directory=files, follow_symlink=True)),
            Mount("/shared", StaticFiles(directory=_SHARED_FILES, follow_symlink=True)),
        ],
        exception_handlers={404: partial(_no_such_page, address.prefix), InputError: _bad_input},
    )
    compressing = GZipMiddleware(app, _SMALLEST_TO_COMPRESS, _COMPRESSION_LEVEL)
    guarded: ASGIApp = Guard(compressing, address, largest_body)
    protocol: Any = "h11"
    if browsers_per_address is not None:
        room = room_for_connections()
        limits = VisitorLimits(browsers_per_address, room, is_proxy=address.is_proxy)
        protocol = partial(LimitedConnection, limits=limits)
        if address.public_origin:
            guarded = BehindProxy(guarded, address.prefix, limits)
    config = uvicorn.Config(
        guarded,
        http=protocol,
        ws="none",
        lifespan="off",
        backlog=_QUEUED_CONNECTIONS,
        log_level="error",
        access_log=False,
        proxy_headers=False,  # Or a visitor could claim any address.
        server_header=False,
        timeout_graceful_shutdown=1,
    )
    return uvicorn.Server(config)


def page_route(path: str, file: Path, prefix: str = "") -> Route:
    """A route that serves one HTML file, with a proxy's `prefix` before the paths in it."""
    html = file.read_text(encoding="utf-8").replace('="/', f'="{prefix}/')

    async def page(_request: Request) -> Response:
        return HTMLResponse(html)

    return Route(path, page)


async def read_json(request: Request) -> Any:
    try:
        return await request.json()
    except (ValueError, RecursionError, ClientDisconnect):
        raise InputError("the request is not JSON") from None


async def _no_such_page(prefix: str, _request: Request, _error: Exception) -> Response:
    return HTMLResponse(_NO_SUCH_PAGE.format(prefix=prefix), 404)


async def _bad_input(_request: Request, error: Exception) -> Response:
    return JSONResponse({"problem": str(error)}, 400)
