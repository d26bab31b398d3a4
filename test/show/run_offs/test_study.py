"""A paired study's round on a real director, store and learner, turn by turn."""

import pytest

from pref_learning.common.rating import Rating
from pref_learning.common.worker import Worker
from pref_learning.errors import InputError
from pref_learning.history.evidence import evidence, latest_hashes
from pref_learning.history.favourites import favourites
from pref_learning.settings import parse_settings
from pref_learning.show.loop import RefusalError
from pref_learning.show.run_offs.game import NOTHING_TO_STUDY
from pref_learning.show.run_offs.round import Votes
from pref_learning.show.state import Phase

EXCERPT = "The bird waved. The fox laughed."


@pytest.fixture(autouse=True)
def no_threads(monkeypatch):
    """Turns pass far faster than a thread can read a store."""
    for module in ("director", "favourites"):
        monkeypatch.setattr(f"pref_learning.show.{module}.Worker", lambda **_: Worker(inline=True))


@pytest.fixture
def open_study(open_show):
    """A study on a store that has learned from one telling, with its first audience let in."""
    pilot = open_show()
    pilot.reach("waiting")
    pilot.director.start()
    pilot.rate(3.0, 9.0)
    pilot.reach("waiting")

    def open_study(**changes):
        show = open_show(**{"study": "random"} | changes)
        if show.settings.exhibition:
            admit(show)
        return show

    return open_study


def admit(show):
    show.reach("waiting")
    show.director.start(20)


def current(show):
    return show.director.board.round


def play_until(show, condition):
    show.run_until(lambda: condition() or show.complete())


def reach(show, phase):
    play_until(show, lambda: current(show).phase == phase)
    return current(show)


def answer(show, hands="12 7"):
    reach(show, "voting")
    show.type(hands)
    result = reach(show, "result").result
    play_until(show, lambda: not current(show).id)
    return result


def ways_shown(show):
    return [motions for text, motions in show.ports.performed if text == EXCERPT]


@pytest.mark.parametrize("baseline", ["random", "no-gestures"])
def test_an_audience_sees_both_ways_before_the_telling_and_teaches_nothing(open_study, baseline):
    show = open_study(study=baseline)
    before, learned = show.log, favourites(show.log)
    viewings = show.summary.preferences
    assert answer(show).verdict == "first"
    (stored,) = show.log.paired_answers
    assert {stored.first, stored.second} == {"learned", baseline}
    assert (stored.audience, stored.text) == (show.log.audiences[-1].id, EXCERPT)
    gestures = [stored.details["first"], stored.details["second"]]
    assert ways_shown(show) == [[motion for _, motion in way] for way in gestures]
    best, other = gestures if stored.first == "learned" else gestures[::-1]
    assert best == [[label, learned[label].motion] for label, _ in best] != other
    assert bool(other) == (baseline == "random")
    assert show.log.performances == before.performances
    seen = [evidence(log, latest_hashes(log)).observations for log in (before, show.log)]
    assert (seen[0], show.summary.preferences) == (seen[1], viewings)
    show.rate(5.0, 5.0)
    show.reach("waiting")


def test_nothing_that_is_shown_says_which_way_is_which(open_study):
    show = open_study(console=True)
    playing = []
    play_until(
        show, lambda: playing.append(show.director.board.operator.playing) or ways_shown(show)[1:]
    )
    show.wait(3)
    playing.append(show.director.board.operator.playing)
    said = [show.type("12 7"), str(reach(show, "result")), show.type("x"), show.printed]
    shown = " ".join([*said, *map(str, show.rounds)]).replace("Learning is kept", "")
    names = {motion for way in ways_shown(show) for motion in way} | {"learned", "random"}
    assert [name for name in names if name in shown.replace(show.settings.store, "")] == []
    assert not any(playing)
    assert {each.featured for each in show.director.board.favourites.favourites} == {False}


def test_two_audiences_get_both_orders_even_in_different_shows(open_study):
    for _ in range(2):
        show = open_study()
        answer(show)
    assert {each.first for each in show.log.paired_answers} == {"learned", "random"}


def test_phones_and_applause_are_stored(open_study):
    show = open_study(audience="microphone", votes=True)
    played = reach(show, "first")
    show.ports.count = Votes(played.id, 2, 5, phones=9, final=True)
    for value in (70.0, 30.0):
        play_until(show, lambda: show.ports.is_listening and not show.ports.rating)
        show.ports.rating = Rating(value)
        show.wait(1)
    assert reach(show, "result").result.verdict == "second"
    (stored,) = show.log.paired_answers
    assert (stored.votes, stored.applause) == ((2, 5), (70.0, 30.0))


def test_a_count_that_turned_many_phones_away_is_not_used(open_study):
    show = open_study(votes=True)
    show.ports.count = Votes(reach(show, "first").id, 2, 0, phones=9, final=True, refused=7)
    assert reach(show, "result").result.verdict == "refused"
    assert show.log.paired_answers[0].votes == (0, 0)


@pytest.mark.parametrize("trouble", ["stop", "restart"])
def test_a_round_that_is_cut_short_is_played_again_in_the_same_ways(open_study, trouble):
    show = open_study()
    play_until(show, lambda: len(ways_shown(show)) == 2)
    first_try = ways_shown(show)
    getattr(show, trouble)()
    assert not show.log.paired_answers
    if trouble == "stop":
        show.director.start()
    show.ports.performed.clear()
    answer(show)
    assert (ways_shown(show), len(show.log.paired_answers)) == (first_try, 1)


def test_an_answer_outlives_a_stop_and_a_restart_and_can_still_be_corrected(open_study):
    show = open_study(votes=True)
    show.ports.count = Votes(reach(show, "voting").id, 4, 1, phones=5)
    show.stop()
    show.restart()
    show.reach("paused")
    assert show.director.state.phase is Phase.TELLING
    assert [each.votes for each in show.log.paired_answers] == [(4, 1)]
    show.type("3 9")
    (result,) = show.director.board.operator.results
    assert (result.votes, result.verdict) == ((3, 9), "second")
    assert show.type("x") == "the study's round no longer counts"


def test_a_pause_waits_for_the_answer(open_study):
    show = open_study()
    reach(show, "first")
    show.director.pause()
    answer(show)
    show.reach("paused")
    assert (show.director.state.phase, len(show.log.paired_answers)) == (Phase.TELLING, 1)


@pytest.mark.parametrize(
    ("key", "phase"), [("k", Phase.TELLING), ("g", Phase.TELLING), ("e", Phase.RESTING)]
)
def test_the_operator_can_give_the_round_up(open_study, key, phase):
    show = open_study()
    reach(show, "second")
    show.type(key)
    assert show.director.state.phase is phase
    play_until(show, lambda: not current(show).id)
    assert not show.log.paired_answers
    with pytest.raises(RefusalError):
        show.type("3 4")


def test_a_motion_that_is_banned_meanwhile_is_not_played(open_study):
    show = open_study()
    play_until(show, lambda: ways_shown(show))
    banned = ways_shown(show)[0][0]
    show.controls.ban(banned)
    show.ports.performed.clear()
    play_until(show, lambda: len(ways_shown(show)) == 2)
    assert all(banned not in way for way in ways_shown(show))


def test_an_audience_is_asked_once_and_its_run_offs_are_a_new_game(open_study):
    show = open_study(exhibition=False, tellings=2, run_offs=1)
    answer(show)
    show.rate(5.0, 5.0)
    answer(show, "1 2")
    assert [each.is_study for each in show.director.board.operator.results] == [False]
    show.rate(5.0)
    assert len(show.log.paired_answers) == 1


def test_a_story_that_opens_with_a_wait_waits_before_the_round(open_study, tmp_path):
    (tmp_path / "tale.txt").write_text("{wait} " + EXCERPT)
    show = open_study(exhibition=False)
    show.reach("paused")
    assert not show.ports.performed
    show.director.start()
    answer(show)
    show.rate(5.0)


@pytest.mark.parametrize("only_tags", [(), ("school",)], ids=["empty", "unseen tag"])
def test_with_nothing_learned_the_telling_just_begins(open_show, only_tags):
    show = open_show(study="random", only_tags=only_tags)
    admit(show)
    show.rate(5.0)
    assert NOTHING_TO_STUDY in show.printed
    assert not show.log.paired_answers


def test_two_kinds_of_study_are_refused():
    with pytest.raises(InputError, match="only one"):
        parse_settings({"study": "random", "conditions": "mak-plus,random"})
