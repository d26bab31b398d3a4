"""The console's web server. It ends when the pipe from its node closes, however that comes."""

import asyncio
import socket
from multiprocessing.connection import Connection
from pathlib import Path

import uvicorn
from fastapi import FastAPI
from nicegui import ui

from pref_learning.console.address import Address
from pref_learning.console.guard import Guard
from pref_learning.console.page.layout import build_page
from pref_learning.console.page.refresh import REFRESH
from pref_learning.console.remote import Remote
from pref_learning.console.routes import routes


def serve(listener: socket.socket, address: Address, pipe: Connection) -> None:
    remote = Remote(pipe)

    @ui.page("/", response_timeout=30)
    def console() -> None:
        build_page(remote)

    app = FastAPI(openapi_url=None)
    app.include_router(routes(remote))
    ui.run_with(
        app,
        title="pref_learning console",
        favicon=Path(__file__).with_name("page") / "icon.svg",
        language="en-US",
        tailwind=False,
        binding_refresh_interval=None,
        reconnect_timeout=20.0,
        gzip_middleware_factory=None,
        show_welcome_message=False,
    )
    config = uvicorn.Config(
        Guard(app, address), log_level="error", proxy_headers=False, timeout_graceful_shutdown=1
    )
    asyncio.run(_run(uvicorn.Server(config), listener, remote))


async def _run(server: uvicorn.Server, listener: socket.socket, remote: Remote) -> None:
    loop = asyncio.get_running_loop()

    def take_news() -> None:
        if not remote.take_news():
            loop.remove_reader(remote.pipe)
            # Open pages first get the show's last status.
            loop.call_later(2 * REFRESH, setattr, server, "should_exit", True)

    loop.add_reader(remote.pipe, take_news)
    await server.serve([listener])
