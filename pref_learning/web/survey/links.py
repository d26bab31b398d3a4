"""Finds a participant's id in the link by which a recruiting site sent them."""

import re
from urllib.parse import parse_qsl

ID_PARAMETERS = (
    "PROLIFIC_PID",  # Prolific
    "workerId",  # Mechanical Turk
    "participantId",  # CloudResearch Connect
    *("survey_code", "sona_id", "participant", "pid", "id"),  # Sona, and links made by hand
)
"""The usual names of the parameter. Where a link has several, the first of these counts."""

_PLACEHOLDER = re.compile(r"[{}%\[\]<>\ufffd]|SURVEY_CODE|PROLIFIC_PID")
"""Shows that the site did not fill the id in, as with {{%PROLIFIC_PID%}} in a link that was copied
from its form. All who follow that link would otherwise count as one person."""


def participant_in(query: str, parameter: str = "") -> str:
    """The id in a link's query, or nothing. `parameter` replaces the usual names.

    Capitals, underscores and hyphens in a parameter's name make no difference.
    """
    # A site that adds its parameters to a link which has some may begin with a second "?".
    fields = parse_qsl(query.replace("?", "&"))
    ids = {_plain(name): value.strip() for name, value in fields if not _PLACEHOLDER.search(value)}
    found = (ids.get(_plain(name)) for name in ((parameter,) if parameter else ID_PARAMETERS))
    return next(filter(None, found), "")


def _plain(name: str) -> str:
    return name.casefold().replace("_", "").replace("-", "")
