import math

import pytest

from pref_learning.errors import UserError
from pref_learning.show.request_gate import LIFETIME, RequestGate

NOW = 1000.0


def test_a_repeat_gets_the_first_answer_and_does_nothing():
    gate, done = RequestGate(lambda: NOW), []

    def start():
        done.append("start")
        return "starting"

    assert [gate.answer(id, NOW - 1, True, start) for id in "aab"] == [(True, "starting")] * 3
    assert len(done) == 2


@pytest.mark.parametrize("stamp", [NOW - LIFETIME - 0.1, NOW + 60, 0.0, math.nan])
def test_a_stale_request_never_runs_even_if_sent_again(stamp):
    gate = RequestGate(lambda: NOW)
    for each in (stamp, NOW):
        success, message = gate.answer("a", each, True, pytest.fail)
        assert not success
        assert "press again" in message


def test_a_request_about_something_past_never_runs():
    assert not RequestGate(lambda: NOW).answer("a", NOW, False, pytest.fail)[0]


def test_a_refusal_is_an_answer():
    def refuse():
        raise UserError("no telling is under way")

    answer = RequestGate(lambda: NOW).answer("a", NOW, True, refuse)
    assert answer == (False, "no telling is under way")
