"""Who may reach a page, and how much any one visitor may ask of its server.

`Guard` stands before every route of every page, because any web site can send requests to
localhost. `LimitedConnection` also stands before the pages that strangers can reach, and
`BehindProxy` before one that the user offers through a reverse proxy or a tunnel.
"""

import asyncio
import ipaddress
import resource
import secrets
import time
from collections import Counter
from collections.abc import Callable
from typing import Any

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.protocols.http.h11_impl import H11Protocol

from pref_learning.web.address import PageAddress, is_this_machine

MOST_CONNECTIONS = 2000
CONNECTIONS_PER_BROWSER = 12
"""A browser opens up to six, and may not have closed the last six when it changes network."""
REQUEST_BURST = 40
"""Requests that a browser may make at once, which is enough to load a page three times."""
REQUESTS_PER_SECOND = 5
"""What a browser may go on asking after that."""
LARGEST_REQUEST = 16_000
"""Bytes, with the headers."""
SECONDS_TO_ASK = 5.0
"""From a request's first byte until it has been answered."""

_SECONDS_TO_READ = 30.0
"""For a visitor to take a response, which may be a robot's meshes over a weak signal."""
_REMEMBERED_FOR = REQUEST_BURST / REQUESTS_PER_SECOND + 1
"""Seconds after which an address that has left has its whole allowance back, and is forgotten."""
_BROWSERS_ON_THIS_MACHINE = 150
"""What this machine's own address counts as. Only the operator can be there."""
_MOST_ADDRESSES = 10_000
_SPARE_FILES = 300
"""For the server's own files, and for connections that are about to be refused."""
_BUSY = b"HTTP/1.1 429 Too Many Requests\r\nRetry-After: 2\r\nContent-Length: 0\r\n\r\n"
_RESPONSE_HEADERS = {
    # The browser then loads nothing from elsewhere, and no other page can frame the buttons.
    "content-security-policy": (
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    "cache-control": "no-store",
}


class Guard:
    """Checks each request's host, origin, token and size, where `largest_body` is in bytes."""

    def __init__(self, app: ASGIApp, address: PageAddress, largest_body: int) -> None:
        self._app, self._address, self._largest_body = app, address, largest_body
        # Browsers share cookies between ports, and two shows may share a machine.
        self._cookie = f"pref_learning_{address.port}"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_RESPONSE_HEADERS)
            await send(message)

        responder = self._turn_back(HTTPConnection(scope)) or self._app
        await responder(scope, receive, send_with_headers)

    def _turn_back(self, visit: HTTPConnection) -> Response | None:
        """The response for a request that may not go on to the routes."""
        headers = visit.headers
        if not self._address.is_named_by(headers.get("host", "")):
            return _refusal("This is not the page's host name.")
        if not _is_from_our_page(visit, self._address):
            advice = f"A program must send the header `Origin: http://{headers['host']}`."
            return _refusal(f"Requests from other sites are refused. {advice}")
        length = int(headers.get("content-length", "0"))
        if length > self._largest_body or "transfer-encoding" in headers:
            reason = f"A request must state its length, of at most {self._largest_body} bytes.\n"
            return PlainTextResponse(reason, 413, {"connection": "close"})
        if not self._address.token:
            return None
        if self._is_token(visit.query_params.get("token", "")):
            # The token moves to a cookie, out of sight of an audience behind the screen.
            welcome = RedirectResponse("/", status_code=303)
            welcome.set_cookie(self._cookie, self._address.token, httponly=True, samesite="lax")
            return welcome
        bearer = headers.get("authorization", "").removeprefix("Bearer ")
        if self._is_token(visit.cookies.get(self._cookie, "")) or self._is_token(bearer):
            return None
        return _refusal("This page needs its token.")

    def _is_token(self, text: str) -> bool:
        return text.isascii() and secrets.compare_digest(text, self._address.token)


def _is_from_our_page(visit: HTTPConnection, address: PageAddress) -> bool:
    """Browsers name the origin of all but plain reads. Of those, only a link may be foreign."""
    headers = visit.headers
    if "origin" in headers:
        direct = f"http://{headers['host'].lower()}"
        return headers["origin"].lower() in (direct, address.public_origin or direct)
    is_foreign = headers.get("sec-fetch-site") in ("cross-site", "same-site")
    is_link = headers.get("sec-fetch-dest") == "document"
    return visit.scope["method"] in ("GET", "HEAD") and (is_link or not is_foreign)


def _refusal(reason: str) -> Response:
    return PlainTextResponse(f"{reason} Open the address that you were given.\n", 403)


class TokenBucket:
    """Allows `burst` events at once, and `rate` a second after that. Times are in seconds."""

    def __init__(self, burst: float, rate: float, now: float) -> None:
        self._burst, self._rate = burst, rate
        self._tokens, self._counted_at = burst, now

    def take(self, now: float) -> bool:
        self._tokens, self._counted_at = self._tokens_at(now), now
        if self._tokens < 1:
            return False
        self._tokens -= 1
        return True

    def is_full(self, now: float) -> bool:
        return self._tokens_at(now) == self._burst

    def _tokens_at(self, now: float) -> float:
        return min(self._tokens + self._rate * (now - self._counted_at), self._burst)


class VisitorLimits:
    """Counts connections and requests by network address.

    Args:
        browsers: How many browsers may share an address.
        most_connections: How many may be open from all addresses together.
        is_proxy: Whether an address is a proxy's. It speaks for many, so it has no share of its
            own, and `BehindProxy` counts each of its visitors instead.
    """

    def __init__(
        self,
        browsers: int,
        most_connections: int,
        clock: Callable[[], float] = time.monotonic,
        is_proxy: Callable[[str], bool] = lambda _ip: False,
    ) -> None:
        self.is_proxy = is_proxy
        self._browsers, self._most_connections, self._clock = browsers, most_connections, clock
        self._open: Counter[str] = Counter()
        self._total = 0
        self._buckets: dict[str, TokenBucket] = {}

    def connect(self, ip: str) -> bool:
        """Whether a new connection is admitted. That counts as its first request."""
        if self._total >= self._most_connections:
            return False
        has_room = self._open[ip] < self._browsers_at(ip) * CONNECTIONS_PER_BROWSER
        if not (self.is_proxy(ip) or (has_room and self.request(ip))):
            return False
        self._open[ip] += 1
        self._total += 1
        return True

    def disconnect(self, ip: str) -> None:
        self._total -= 1
        self._open[ip] -= 1
        if not self._open[ip]:
            del self._open[ip]

    def request(self, ip: str) -> bool:
        """Count one request, and say whether it is within the address's rate."""
        now = self._clock()
        if ip not in self._buckets:
            if len(self._buckets) >= _MOST_ADDRESSES:
                return False
            browsers = self._browsers_at(ip)
            burst, rate = browsers * REQUEST_BURST, browsers * REQUESTS_PER_SECOND
            self._buckets[ip] = TokenBucket(burst, rate, now)
        return self._buckets[ip].take(now)

    def forget_if_idle(self, ip: str) -> None:
        """Drop an address that has left, once its bucket has filled up again."""
        if (
            ip not in self._open
            and ip in self._buckets
            and self._buckets[ip].is_full(self._clock())
        ):
            del self._buckets[ip]

    def _browsers_at(self, ip: str) -> int:
        if is_this_machine(ip):
            return max(self._browsers, _BROWSERS_ON_THIS_MACHINE)
        return self._browsers


class BehindProxy:
    """Makes a request that came through the user's proxy look as if its visitor had sent it.

    The public path's prefix is taken off, unless the proxy has done so. The request is counted
    against its visitor's address, so that one visitor's flood shuts nobody else out.
    """

    def __init__(self, app: ASGIApp, prefix: str, limits: VisitorLimits) -> None:
        self._app, self._prefix, self._limits = app, prefix, limits

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if f"{scope['path']}/".startswith(f"{self._prefix}/"):
            scope["path"] = scope["path"].removeprefix(self._prefix) or "/"
        responder, visit = self._app, HTTPConnection(scope)
        if visit.client and self._limits.is_proxy(visit.client.host):
            ip = _forwarded_for(visit) or visit.client.host
            scope["client"] = (ip, 0)
            if not self._limits.request(ip):
                responder = Response(status_code=429, headers={"retry-after": "2"})
            asyncio.get_running_loop().call_later(_REMEMBERED_FOR, self._limits.forget_if_idle, ip)
        await responder(scope, receive, send)


def _forwarded_for(visit: HTTPConnection) -> str:
    """The visitor's address by the proxy's word, if it gives one.

    A proxy adds it to the end of the list. What comes before that is only the visitor's own claim.
    """
    last = ",".join(visit.headers.getlist("x-forwarded-for")).rpartition(",")[2]
    try:
        return str(ipaddress.ip_address(last.strip()))
    except ValueError:
        return ""


def room_for_connections() -> int:
    """Raise this process's limit on open files, often 1,024, and say how many connections fit."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = max(MOST_CONNECTIONS + _SPARE_FILES, soft)
    files = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
    return min(files - _SPARE_FILES, MOST_CONNECTIONS)


class LimitedConnection(H11Protocol):
    """One HTTP connection, which is closed as soon as it passes a limit of number, size or time."""

    def __init__(self, *arguments: Any, limits: VisitorLimits, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._limits = limits
        self._admitted_ip: str | None = None
        self._request_bytes = 0
        self._responses = 0
        self._cut_off: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        ip = self.client[0] if self.client else ""
        if self._limits.connect(ip):
            self._admitted_ip = ip
            self._cut_off_after(SECONDS_TO_ASK)
        else:
            transport.write(_BUSY)
            transport.abort()

    def data_received(self, data: bytes) -> None:
        if self._responses and not self._request_bytes:
            self._cut_off_after(SECONDS_TO_ASK)
        self._request_bytes += len(data)
        if self._request_bytes > LARGEST_REQUEST:
            self.transport.abort()
        else:
            super().data_received(data)

    def on_response_complete(self) -> None:
        self._request_bytes = 0
        self._responses += 1
        self._cut_off_after(_SECONDS_TO_READ)
        ip = self._admitted_ip or ""
        # The first request was counted when the connection was admitted.
        if self._responses > 1 and not (self._limits.is_proxy(ip) or self._limits.request(ip)):
            self.transport.close()
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        if self._cut_off:
            self._cut_off.cancel()
        if self._admitted_ip is not None:
            self._limits.disconnect(self._admitted_ip)
            self.loop.call_later(_REMEMBERED_FOR, self._limits.forget_if_idle, self._admitted_ip)

    def _cut_off_after(self, seconds: float) -> None:
        if self._cut_off:
            self._cut_off.cancel()
        self._cut_off = self.loop.call_later(seconds, self.transport.abort)
