import pytest

from pref_learning.errors import InputError
from pref_learning.web.console.forms import (
    audience_fields,
    parse_request,
    score_fields,
    service_fields,
)


def test_an_audience_may_be_left_blank():
    assert audience_fields("", "") == {"headcount": 0, "tag": ""}
    assert audience_fields(" 12 ", " école\t2 ") == {"headcount": 12, "tag": "école 2"}


@pytest.mark.parametrize("headcount", ["-1", "2.5", "ten", "²", "4294967296", "9" * 5000])
def test_a_headcount_is_a_modest_whole_number(headcount):
    with pytest.raises(InputError, match="headcount"):
        audience_fields(headcount, "")


@pytest.mark.parametrize("tag", ["a\0b", "\ud83d", "x" * 201])
def test_a_tag_is_text_that_ros_can_carry(tag):
    with pytest.raises(InputError, match="tag"):
        audience_fields("", tag)


@pytest.mark.parametrize(("text", "value"), [("7", 7), (" 7,25 ", 7.25), ("-0.5", -0.5)])
def test_scores_as_people_type_them(text, value):
    assert score_fields(text) == {"value": value}


@pytest.mark.parametrize("text", ["", "loud", "nan", "inf", "1e99", "1,000"])
def test_what_is_no_score_is_refused(text):
    with pytest.raises(InputError, match="score"):
        score_fields(text)


@pytest.mark.parametrize(
    ("service", "form"),
    [
        ("correct_round", {"first": " ", "second": ""}),
        ("correct_round", {"first": "-2", "second": "3"}),
        ("ban", {"motion": "\ud83d"}),
        ("shutdown", {}),
    ],
)
def test_only_a_controls_own_well_formed_request_goes_on(service, form):
    with pytest.raises(InputError):
        service_fields(service, form)


@pytest.mark.parametrize(
    "change",
    [
        {"id": ""},
        {"stamp": -1},
        {"stamp": 1e300},
        {"subject": "\0"},
        {"form": {"tag": 3}},
        {"form": []},
    ],
)
def test_a_request_that_the_page_would_not_send_is_refused(change):
    press = {"id": "a-1", "service": "start", "form": {}, "stamp": 5.5, "subject": ""}
    assert parse_request(press).stamp == 5.5
    with pytest.raises(InputError):
        parse_request(press | change)
