"""What a page sends, as the fields of a service. ROS aborts on a value that does not fit."""

import re
from collections.abc import Mapping

from pref_learning.common.rating import score_problem
from pref_learning.errors import InputError

MOST_PEOPLE = 100_000
LONGEST_TAG = 200

_BARE = (
    *("stop", "pause", "end_telling", "discard_last_rating", "good", "bad", "move_on"),
    *("skip_round", "end_game", "discard_last_run_off"),
)
_UNFIT = re.compile("[\x00-\x1f\ud800-\udfff]")


def service_fields(service: str, form: Mapping[str, str]) -> dict[str, object]:
    """`form` holds text, as it was typed. A switch is "true" or "false"."""

    def text(name: str) -> str:
        return plain(form.get(name, ""), name)

    match service:
        case "start" | "new_audience":
            return audience_fields(form.get("headcount", ""), form.get("tag", ""))
        case "enter_score":
            return score_fields(form.get("score", ""))
        case "enter_votes":
            return _hands(first=text("first"), second=text("second"))
        case "ban":
            return {"motion": text("motion"), "banned": text("banned") == "true"}
        case "pin":
            return {"label": text("label"), "motion": text("motion")}
        case "set_goal":
            return {"goal": text("goal")}
        case "play_favourites":
            return {"data": text("only") == "true"}
    if service not in _BARE:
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
