"""The game on a real director, store and learner, turn by turn."""

import pytest
from support.telling import shipped_library

from pref_learning.common.rating import Rating
from pref_learning.labels.script import Cue, Passage, Script
from pref_learning.show.loop import RefusalError
from pref_learning.show.run_offs.host import word_for
from pref_learning.show.run_offs.round import Round, Votes


@pytest.fixture
def open_game(open_show):
    """A show whose first telling has just been rated."""

    def open_game(**changes):
        show = open_show(**{"run_offs": 3, "audience": "microphone"} | changes)
        show.reach("waiting")
        show.director.start(20)
        show.rate(50.0, 50.0)
        show.run_until(lambda: not show.ports.is_listening)
        return show

    return open_game


def current(show):
    return show.director.board.round


def play_until(show, condition):
    show.run_until(lambda: condition() or show.complete())


def reach(show, phase):
    play_until(show, lambda: current(show).phase == phase)
    return current(show)


def clap(show, *values):
    for value in values:
        play_until(show, lambda: show.ports.is_listening and not show.ports.rating)
        show.ports.rating = Rating(value)
        show.wait(1)


def learned(show):
    """The viewings that the learner has counted."""
    return sum(each.viewings for each in show.summary.preferences)


def test_a_round_shows_both_rivals_and_reacts_to_the_winner(open_game):
    show = open_game(run_offs=1)
    clap(show, 30.0, 70.0)
    played = reach(show, "result")
    play_until(show, lambda: show.now.state == "waiting")
    (stored,) = show.log.run_offs
    assert (stored.id, stored.applause, stored.votes) == (played.id, (30.0, 70.0), None)
    assert played.winner == stored.second.motion == played.second
    opening, first, second, reaction, closing = show.ports.performed[2:]
    assert played.word in first[0]
    assert played.word in played.question
    assert [each[1] for each in (opening, first, second, reaction, closing)] == [
        *([], [played.first], [played.second], [played.second], [])
    ]
    assert show.rounds[-1] == Round()
    assert learned(show) == sum(len(each.pairs) for each in show.log.performances) + 2


@pytest.mark.parametrize(
    ("claps", "applause", "said"),
    [
        ((50.0, 51.0), (50.0, 51.0), "A draw!"),
        ((0.0, 0.0), None, "A hard one!"),
        ((40.0, None), None, "A hard one!"),
    ],
)
def test_a_draw_and_a_missing_answer_have_no_winner(open_game, claps, applause, said):
    show = open_game()
    clap(show, *claps)
    assert reach(show, "result").winner == ""
    assert (show.log.run_offs[0].applause, show.ports.performed[-1]) == (applause, (said, []))


@pytest.mark.parametrize("final", [True, False])
def test_votes_alone_are_enough_and_the_last_count_stands(open_game, final):
    show = open_game(audience="manual", votes=True)
    played = reach(show, "first")
    show.ports.count = Votes(played.id, 1, 0, phones=9)
    reach(show, "counting")
    assert any(each.closes_in for each in show.rounds)
    show.ports.count = Votes(played.id, 2, 5, phones=9, final=final)
    assert reach(show, "result").winner == played.second
    reach(show, "first")
    reach(show, "result")
    results = [(each.applause, each.votes) for each in show.log.run_offs]
    assert results == [(None, (2, 5)), (None, None)]


def test_a_show_of_hands_goes_to_the_round_that_was_seen(open_game):
    show = open_game(audience="manual")
    reach(show, "first")
    with pytest.raises(RefusalError, match="no run-off"):
        show.type("4 2")
    reach(show, "voting")
    play_until(show, lambda: show.now.state == "listening")
    assert show.printed.endswith("then Enter:\n")
    for mistake in ("7", "0 0", "-1 3"):
        with pytest.raises(RefusalError):
            show.type(mistake)
    show.type("12 7")
    assert reach(show, "result").votes == (12, 7)
    reach(show, "first")
    assert "in the last round" in show.type("2:7")
    (stored,) = show.log.run_offs
    assert show.director.log_writer.decisions.votes(stored) == (2, 7)
    assert show.director.board.operator.last_run_off.winner == stored.second.motion


def test_the_operator_skips_discards_and_ends(open_game):
    show = open_game(run_offs=5)
    clap(show, 9.0)
    skipped = reach(show, "second")
    assert show.type("k") == "round 1 is skipped"
    played = reach(show, "first")
    assert (played.number, played.label != skipped.label) == (2, True)
    clap(show, 90.0, 10.0)
    reach(show, "first")
    show.type("x")
    with pytest.raises(RefusalError, match="no new run-off"):
        show.type("x")
    show.type("g")
    show.reach("waiting")
    assert show.director.log_writer.decisions.discarded == {played.id}
    assert [each.id for each in show.log.run_offs] == [played.id]
    for key in "kg":
        with pytest.raises(RefusalError, match="no game"):
            show.type(key)


@pytest.mark.parametrize("claps", [(), (40.0,), (40.0, 60.0)])
@pytest.mark.parametrize("accident", ["stop", "restart"])
def test_no_round_is_lost_or_doubled(open_game, accident, claps):
    show = open_game(run_offs=2)
    reach(show, "first")
    clap(show, *claps)
    getattr(show, accident)()
    if accident == "stop":
        assert current(show) == Round()
        show.director.start()
    clap(show, *(40.0, 60.0) * (1 if len(claps) == 2 else 2))
    play_until(show, lambda: show.now.state == "waiting")
    assert [each.applause for each in show.log.run_offs] == [(40.0, 60.0)] * 2
    assert learned(show) == sum(len(each.pairs) for each in show.log.performances) + 4


def test_a_rival_that_is_banned_during_its_round_is_not_shown(open_game):
    show = open_game()
    played = reach(show, "first")
    show.controls.ban(played.second)
    clap(show, 10.0, 20.0)
    assert reach(show, "result").number == 1
    assert all(played.second not in motions for _, motions in show.ports.performed[2:])


def test_a_game_ends_when_pins_leave_nothing_to_ask(open_game):
    show = open_game()
    for label in {pair.label for pair in show.director.production.repertoire.pairs}:
        show.controls.pin(label, shipped_library().motions_for(label)[0].name)
    show.reach("waiting")
    assert "No more run-offs" in show.printed


def test_a_word_that_only_carries_a_mark_is_not_named():
    def named(*words):
        cues = tuple(Cue("wave", word, 0.0) for word in words)
        return word_for(Script("", (Passage("k", "", 0, 1, cues),)), "wave", ("-x", "winken"))

    assert (named("Er", "Er", "winkte"), named("Er")) == ("winkte", "winken")
