"""The console's plain HTTP routes. Requests come this way, so a stop needs no live WebSocket."""

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from pref_learning.console.forms import plain, service_fields
from pref_learning.console.messages import Answer, Request
from pref_learning.console.remote import Remote
from pref_learning.errors import InputError

_LONGEST_PRESS = 4096


class Press(BaseModel):
    """A `Request` as the page sends it, with its form still as text."""

    id: str = Field(pattern=r"^[0-9a-z-]{1,64}$")
    service: str
    form: dict[str, str] = {}
    stamp: float = Field(0.0, ge=0, lt=2**31)
    subject: str = ""


def routes(remote: Remote) -> APIRouter:
    router = APIRouter()

    @router.post("/ask")
    async def ask(press: Press) -> dict[str, object]:
        try:
            fields = service_fields(press.service, press.form)
            subject = plain(press.subject, "subject")
            if len(repr(press)) > _LONGEST_PRESS:
                raise InputError("the request is too long")
        except InputError as error:
            return vars(Answer(press.id, False, str(error))) | {"is_mistyped": True}
        return vars(
            await remote.ask(Request(press.id, press.service, fields, press.stamp, subject))
        )

    @router.get("/figure")
    async def figure() -> Response:
        solids = remote.figure.solids if remote.figure else b"[]"
        return Response(solids, media_type="application/json")

    return router
