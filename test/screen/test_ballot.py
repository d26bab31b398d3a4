from pref_learning.screen.ballot import Ballot


def test_a_browser_has_one_vote_which_it_can_change_until_the_round_closes():
    ballot = Ballot("round", per_address=2)
    for voter, side in (("a", "first"), ("b", "first"), ("a", "second"), ("a", "second")):
        assert ballot.cast("round", voter, "10.0.0.5", side) == "counted"
    assert ballot.cast("earlier", "b", "10.0.0.5", "second") == "late"
    ballot.is_open = False
    assert ballot.cast("round", "b", "10.0.0.5", "second") == "late"
    assert (ballot.counts, ballot.choice_of("a")) == ((1, 1), "second")


def test_between_rounds_nothing_counts():
    assert Ballot("", per_address=2).cast("", "a", "10.0.0.5", "first") == "late"


def test_one_device_cannot_outvote_three_people():
    ballot = Ballot("round", per_address=2)
    outcomes = [ballot.cast("round", f"tab {n}", "10.0.0.5", "first") for n in range(50)]
    for person in "678":
        ballot.cast("round", person, f"10.0.0.{person}", "second")
    assert outcomes == ["counted"] * 2 + ["crowded"] * 48
    assert ballot.counts == (2, 3)
