"""Turns what the operator pressed and typed into a request to one of the show's services.

Everything is checked here, because ROS aborts the process on a value that does not fit its field.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from pref_learning.common.rating import score_problem
from pref_learning.errors import InputError

MOST_PEOPLE = 100_000
LONGEST_TAG = 200

_WITHOUT_FIELDS = (
    "stop",
    "pause",
    "end_telling",
    "discard_last_rating",
    "good",
    "bad",
    "move_on",
    "skip_round",
    "end_game",
)
_UNFIT = re.compile("[\x00-\x1f\ud800-\udfff]")
"""Control characters, and halves of a character that ROS cannot encode."""
_REQUEST_ID = re.compile(r"[0-9a-z-]{1,64}")
_LATEST_STAMP = 2**31 - 1
"""The most seconds that a ROS time can hold."""


@dataclass(frozen=True)
class OperatorRequest:
    """A call to one of the operator's services. Operate.srv explains the fields."""

    id: str
    service: str
    fields: Mapping[str, object] = field(default_factory=dict)
    stamp: float = 0.0
    subject: str = ""


@dataclass(frozen=True)
class OperatorAnswer:
    """`success` is None if the show gave no answer, so that nobody knows whether it was done."""

    id: str
    success: bool | None
    message: str


def parse_request(press: object) -> OperatorRequest:
    """The request that the page's JSON stands for. Raises InputError with what to type instead."""
    match press:
        case {
            "id": str(request_id),
            "service": str(service),
            "form": dict(form),
            "stamp": int(stamp) | float(stamp),
            "subject": str(subject),
        } if (
            _REQUEST_ID.fullmatch(request_id)
            and 0 <= stamp < _LATEST_STAMP
            and all(isinstance(each, str) for each in form.values())
        ):
            fields = service_fields(service, form)
            return OperatorRequest(request_id, service, fields, stamp, plain(subject, "subject"))
    raise InputError("that is not a request from the console")


def service_fields(service: str, form: Mapping[str, str]) -> dict[str, object]:
    """`form` holds text, as it was typed. A switch is "true" or "false"."""

    def text(name: str) -> str:
        return plain(form.get(name, ""), name)

    match service:
        case "start" | "new_audience":
            return audience_fields(form.get("headcount", ""), form.get("tag", ""))
        case "enter_score":
            return score_fields(form.get("score", ""))
        case "correct_round":
            is_discard = text("discard") == "true"
            hands = {} if is_discard else _hands(first=text("first"), second=text("second"))
            return {"round_id": text("round"), "discard": is_discard} | hands
        case "ban":
            return {"motion": text("motion"), "banned": text("banned") == "true"}
        case "pin":
            return {"label": text("label"), "motion": text("motion")}
        case "set_goal":
            return {"goal": text("goal")}
        case "play_favourites":
            return {"data": text("only") == "true"}
    if service not in _WITHOUT_FIELDS:
        raise InputError("there is no such control")
    return {}


def plain(text: str, name: str) -> str:
    if _UNFIT.search(text):
        raise InputError(f"the {name} must be plain text")
    return text


def audience_fields(headcount: str, tag: str) -> dict[str, object]:
    """Both may be empty."""
    tag = plain(" ".join(tag.split()), "tag")
    if len(tag) > LONGEST_TAG:
        raise InputError(f"the tag may have at most {LONGEST_TAG} characters")
    return {"headcount": _people(headcount, "headcount"), "tag": tag}


def score_fields(text: str) -> dict[str, object]:
    """Many phones offer only a decimal comma. 1,000 could mean two things, and is refused."""
    try:
        value = float(re.sub(r",(?=\d{1,2}$)", ".", text.strip()))
    except ValueError:
        raise InputError("the score must be a number, such as 7 or 7.5") from None
    if problem := score_problem(value):
        raise InputError(problem)
    return {"value": value}


def _hands(**sides: str) -> dict[str, object]:
    if not "".join(sides.values()).strip():
        raise InputError("type the number of hands for each gesture")
    return {side: _people(text, "number of hands") for side, text in sides.items()}


def _people(text: str, name: str) -> int:
    text = text.strip() or "0"
    if not (text.isdecimal() and len(text) < 10 and int(text) <= MOST_PEOPLE):
        raise InputError(f"the {name} must be a whole number up to {MOST_PEOPLE}, or empty")
    return int(text)
