"""The game on a real director, store and learner, turn by turn."""

import time

import pytest
from support.telling import shipped_library

from pref_learning.cli.typed_controls import TypedControls
from pref_learning.common.rating import Rating
from pref_learning.history.default_store import default_store
from pref_learning.history.evidence import evidence
from pref_learning.history.store import read_log
from pref_learning.labels.script import Cue, Passage, Script
from pref_learning.settings import Settings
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
    assert played.result.winner == stored.second.motion == played.second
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
    assert reach(show, "result").result.winner == ""
    assert (show.log.run_offs[0].applause, show.ports.performed[-1]) == (applause, (said, []))


@pytest.mark.parametrize("final", [True, False])
def test_votes_alone_are_enough_and_the_last_count_stands(open_game, final):
    show = open_game(audience="manual", votes=True)
    played = reach(show, "first")
    show.ports.count = Votes(played.id, 1, 0, phones=9)
    reach(show, "counting")
    assert any(each.closes_at for each in show.rounds)
    show.ports.count = Votes(played.id, 2, 5, phones=9, final=final)
    assert reach(show, "result").result.winner == played.second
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
    assert reach(show, "result").result.votes == (12, 7)
    reach(show, "first")
    assert "in round 1" in show.type("2:7")
    (stored,) = show.log.run_offs
    assert show.director.log_writer.decisions.votes(stored) == (2, 7)
    assert show.director.board.operator.results[0].winner == stored.second.motion


def results(show):
    return [(each.number, each.verdict) for each in show.director.board.operator.results]


def counted(show):
    """The votes of each run-off that a learner would be given."""
    return [each.votes for each in evidence(show.log, {}).run_offs]


def play_by_hands(show, *hands):
    for first, second in hands:
        reach(show, "voting")
        show.controls.enter_votes(first, second)
        reach(show, "result")


@pytest.mark.parametrize(
    "given", [{"audience": "manual"}, {"audience": "simulated", "votes": True}]
)
def test_a_live_show_has_run_offs_and_a_real_store_by_default(
    open_game, tmp_path, monkeypatch, given
):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    show = open_game(run_offs=Settings().run_offs, store="", **given)
    assert reach(show, "first").rounds == 6
    log = read_log(default_store("humanoid"))
    assert (log.simulated, log.audiences[0].settings["run_offs"]) == (False, 6)


@pytest.mark.parametrize("restart", [False, True])
def test_any_result_of_the_game_can_be_corrected_or_discarded(open_game, restart):
    show = open_game(audience="manual")
    play_by_hands(show, (9, 1), (8, 2), (7, 3))
    play_until(show, lambda: show.now.state == "waiting")
    if restart:
        show.restart()
        show.reach("waiting")
    one, two, _ = show.director.board.operator.results
    for _ in range(2):
        show.controls.enter_votes(2, 20, one.id)
        show.controls.discard_round(two.id)
    assert results(show) == [(1, "second"), (2, "discarded"), (3, "first")]
    assert [each.corrected for each in show.director.board.operator.results] == [True, False, False]
    assert counted(show) == [(2, 20), (7, 3)]
    kinds = [each.kind for each in show.log.events]
    assert (kinds.count("hands"), kinds.count("discard")) == (4, 1)
    with pytest.raises(RefusalError, match="discarded"):
        show.controls.enter_votes(1, 2, two.id)

    show.director.start()
    show.rate(1.0, 1.0)
    reach(show, "first")
    assert results(show) == []
    with pytest.raises(RefusalError, match="no run-off"):
        show.controls.enter_votes(1, 2, one.id)


def test_the_audience_sees_a_correction_for_long_enough_to_read_it(open_game):
    show = open_game(audience="manual", votes=True)
    show.ports.count = Votes(reach(show, "first").id, 1, 0, phones=1, final=True)
    assert reach(show, "result").result.verdict == "first"
    show.complete()
    show.wait(80)  # A turn is 0.05 s.
    show.controls.enter_votes(2, 20)
    show.wait(100)
    shown = current(show).result
    assert (shown.verdict, shown.by_hands, shown.corrected) == ("second", True, True)
    show.wait(40)
    assert current(show).result is None


@pytest.mark.parametrize("ending", ["stop", "g", "e", "interrupt"])
@pytest.mark.parametrize("answer", ["hands", "phones"])
def test_answers_count_although_their_round_is_cut_short(open_game, answer, ending):
    show = open_game(audience="manual", votes=True)
    if answer == "hands":
        reach(show, "second")
        show.controls.enter_votes(2, 5)
    else:
        show.ports.count = Votes(reach(show, "voting").id, 2, 5, phones=7)
    if ending in ("g", "e"):
        show.type(ending)
        play_until(show, lambda: show.now.state == "waiting")
        assert show.director.state.telling == 1
    else:
        getattr(show, ending)()
    assert (counted(show), results(show)) == ([(2, 5)], [(1, "second")])
    if ending == "stop":
        show.director.start()
        assert reach(show, "first").number == 2


@pytest.mark.parametrize(
    ("voted", "refused", "counts"), [(3, 1, True), (30, 5, True), (1, 1, False), (1, 24, False)]
)
def test_a_round_in_which_many_were_refused_does_not_count(open_game, voted, refused, counts):
    show = open_game(votes=True)
    show.ports.count = Votes(reach(show, "first").id, voted, 0, 25, final=True, refused=refused)
    clap(show, 10.0, 60.0)
    assert reach(show, "result").result.verdict == ("first" if counts else "refused")
    assert counted(show) == ([(voted, 0)] if counts else [])
    show.controls.enter_votes(5, 20)
    assert (counted(show), results(show)) == ([(5, 20)], [(1, "second")])


def test_a_round_without_votes_is_no_draw_and_nothing_to_remember(open_game):
    show = open_game(audience="manual", votes=True, run_offs=1)
    play_until(show, lambda: current(show).closes_at)
    assert current(show).closes_at == pytest.approx(time.time() + 30, abs=5)
    play_until(show, lambda: show.now.state == "waiting")
    assert results(show) == [(1, "no_votes")]
    assert show.ports.performed[-1] == ("A hard one!", [])


def test_favourites_have_the_storys_words_also_after_a_restart(open_game, open_show, tmp_path):
    def featured():
        show.wait(1)
        time.sleep(0.002)  # They are worked out on another thread.
        return {e.word: e.motion for e in show.director.board.favourites.favourites if e.featured}

    (tmp_path / "tale.txt").write_text("Der Vogel winkte. Er winkte.")
    german = {"language": "de", "audience": "manual", "votes": True}
    show = open_game(**german)
    play_by_hands(show, (20, 0))
    (won,) = show.director.board.operator.results
    assert won.word in ("Vogel", "winkte")
    show.type("g")
    play_until(show, lambda: show.now.state == "waiting")
    show.run_until(lambda: featured().get(won.word) == won.winner)
    show = open_show(**german)
    show.run_until(lambda: featured().get(won.word) == won.winner)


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
    for label in {pair.label for pair in show.director.context.repertoire.pairs}:
        show.controls.pin(label, shipped_library().motions_for(label)[0].name)
    show.reach("waiting")
    assert "No more run-offs" in show.printed


def test_a_word_that_only_carries_a_mark_is_not_named():
    def named(*words):
        cues = tuple(Cue("wave", word, 0.0) for word in words)
        return word_for(Script("", (Passage("k", "", 0, 1, cues),)), "wave", ("-x", "winken"))

    assert (named("Er", "Er", "winkte"), named("Er")) == ("winkte", "winken")


def test_a_piped_score_waits_through_the_game_for_its_passage(open_game):
    show = open_game(audience="manual")
    is_awaited = TypedControls(show.director, show.controls, show.stop).is_awaited
    play_until(show, lambda: current(show).closes_at)
    assert [is_awaited(line) for line in ("7.5", "12 7", "g")] == [False, True, True]
