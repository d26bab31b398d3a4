from dataclasses import asdict

import pytest

from pref_learning.show.run_offs.round import Votes
from pref_learning.web.audience.ballot import Ballot, PhoneVote, checked_votes

FIRST, SECOND = PhoneVote("first", 1), PhoneVote("second", 2)


def test_a_browser_has_one_vote_which_it_can_change_until_the_round_closes():
    ballot = Ballot("round", per_address=2)
    for voter, vote in (("a", FIRST), ("b", FIRST), ("a", SECOND), ("a", SECOND)):
        assert ballot.cast("round", voter, "10.0.0.5", vote) == "counted"
    assert ballot.cast("earlier", "b", "10.0.0.5", SECOND) == "late"
    ballot.is_open = False
    assert ballot.cast("round", "b", "10.0.0.5", SECOND) == "late"
    assert ballot.cast("round", "a", "10.0.0.5", SECOND) == "counted"
    assert ballot.count(phones=2) == Votes("round", 1, 1, 2, final=True)


def test_a_delayed_vote_does_not_undo_a_later_one():
    ballot = Ballot("round", per_address=1)
    for vote in (SECOND, FIRST):
        ballot.cast("round", "a", "10.0.0.5", vote)
    assert ballot.vote_of("a") == SECOND


def test_between_rounds_nothing_counts():
    assert Ballot("", per_address=1).cast("", "a", "10.0.0.5", FIRST) == "late"


def test_an_address_has_one_vote_and_a_browser_that_keeps_trying_is_refused_once():
    ballot = Ballot("round", per_address=1)
    outcomes = [ballot.cast("round", voter, "10.0.0.5", FIRST) for voter in "abbbc"]
    for person in "678":
        ballot.cast("round", person, f"10.0.0.{person}", SECOND)
    assert outcomes == ["counted"] + ["refused"] * 4
    assert ballot.count(phones=6) == Votes("round", 1, 3, 6, refused=2)


def test_a_count_reaches_the_show():
    votes = Votes("round", 3, 5, 9, final=True, refused=1)
    assert checked_votes(asdict(votes)) == votes


@pytest.mark.parametrize(
    "message",
    [[], asdict(Votes("r", -1)), asdict(Votes("r", refused=2**32)), asdict(Votes("\ud83d"))],
    ids=["list", "negative", "huge", "surrogate"],
)
def test_nothing_else_does(message):
    assert checked_votes(message) is None
