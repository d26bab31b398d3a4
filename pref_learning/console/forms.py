"""What the operator types, as the fields of a service. ROS aborts on a value that does not fit."""

import re

from pref_learning.audience.scores import score_problem
from pref_learning.errors import InputError

MOST_PEOPLE = 100_000
LONGEST_TAG = 200


def audience_fields(headcount: str, tag: str) -> dict[str, object]:
    """Both may be empty."""
    headcount, tag = headcount.strip() or "0", " ".join(tag.split())
    if not (headcount.isdecimal() and len(headcount) < 10 and int(headcount) <= MOST_PEOPLE):
        raise InputError(f"the headcount must be a whole number up to {MOST_PEOPLE}, or empty")
    if len(tag) > LONGEST_TAG or re.search("[\x00-\x1f\ud800-\udfff]", tag):
        raise InputError(f"the tag must be plain text of at most {LONGEST_TAG} characters")
    return {"headcount": int(headcount), "tag": tag}


def score_fields(text: str) -> dict[str, object]:
    """Many phones offer only a decimal comma. 1,000 could mean two things, and is refused."""
    try:
        value = float(re.sub(r",(?=\d{1,2}$)", ".", text.strip()))
    except ValueError:
        raise InputError("the score must be a number, such as 7 or 7.5") from None
    if problem := score_problem(value):
        raise InputError(problem)
    return {"value": value}
