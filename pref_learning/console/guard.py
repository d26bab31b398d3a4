"""Who may reach the page. It moves a robot, and any web site can send requests to localhost."""

import secrets

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pref_learning.console.address import Address

_POLICY = (
    # Vue compiles its templates in the browser, and NiceGUI starts it from an inline script.
    "default-src 'self'; script-src 'self' 'unsafe-inline' 'unsafe-eval'; "
    "style-src 'self' 'unsafe-inline'; img-src 'self' data:; connect-src 'self' ws://{host}; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


class Guard:
    """Stands before every route, HTTP and WebSocket alike."""

    def __init__(self, app: ASGIApp, address: Address) -> None:
        self._app, self._address = app, address
        # Browsers share cookies between ports, and two shows may share a machine.
        self._cookie = f"pref_learning_{address.port}"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        visit = HTTPConnection(scope)
        response = self._turn_back(visit)
        if response is None:
            await self._app(scope, receive, _with_policy(send, visit.headers["host"]))
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close", "code": 1008})
        else:
            await response(scope, receive, send)

    def _turn_back(self, visit: HTTPConnection) -> Response | None:
        if not self._address.is_named_by(visit.headers.get("host", "")):
            return _refusal("This is not the console's host name.")
        if not _is_from_our_page(visit):
            return _refusal("Requests from other sites are refused.")
        if not self._address.token:
            return None
        if self._is_token(visit.query_params.get("token", "")):
            # The token moves to a cookie, out of sight of an audience behind the screen.
            welcome = RedirectResponse("/", status_code=303)
            welcome.set_cookie(self._cookie, self._address.token, httponly=True, samesite="lax")
            return welcome
        if self._is_token(visit.cookies.get(self._cookie, "")):
            return None
        return _refusal("This console needs its token.")

    def _is_token(self, text: str) -> bool:
        return text.isascii() and secrets.compare_digest(text, self._address.token)


def _is_from_our_page(visit: HTTPConnection) -> bool:
    """Browsers name the origin of all but plain reads. Of those, only a link may be foreign."""
    headers = visit.headers
    if "origin" in headers:
        return headers["origin"].lower() == f"http://{headers['host'].lower()}"
    is_foreign = headers.get("sec-fetch-site") in ("cross-site", "same-site")
    is_link = headers.get("sec-fetch-dest") == "document"
    return visit.scope.get("method") in ("GET", "HEAD") and (is_link or not is_foreign)


def _refusal(reason: str) -> Response:
    return PlainTextResponse(f"{reason} Open the address that the show printed.\n", 403)


def _with_policy(send: Send, host: str) -> Send:
    """The browser then loads nothing from elsewhere, and no other page can frame the buttons."""

    async def send_with_policy(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            headers["content-security-policy"] = _POLICY.format(host=host)
            headers["x-content-type-options"] = "nosniff"
        await send(message)

    return send_with_policy
