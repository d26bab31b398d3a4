"""The director and its controls, turn by turn, on ports that need no ROS."""

import time
from dataclasses import replace

import pytest
from support.stand_in_show import StandIn
from support.telling import shipped_library

from pref_learning.common.rating import Rating
from pref_learning.control.tracking_monitor import ExecutionResult
from pref_learning.errors import InputError
from pref_learning.history.favourites import favourites
from pref_learning.motion.library import Library
from pref_learning.settings import Settings
from pref_learning.show.coach import Coach
from pref_learning.show.director import MANUAL_SCALE
from pref_learning.show.loop import RefusalError
from pref_learning.show.status import StatusBoard

STUDY = ("learned=mak-plus", "control=random")
TIMED_OUT = Rating(None, reason="no score was given in time", source="manual")


@pytest.fixture
def show(open_show):
    """An exhibition whose first crowd has rated the first of two passages."""
    show = open_show(conditions=STUDY)
    show.reach("waiting")
    show.director.start(25, "school")
    show.rate(0.0)
    return show


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("moment", ["between", "speaking", "listening", "stopped", "paused"])
def test_a_telling_can_be_ended_at_any_moment(show, moment, restart):
    if moment == "paused":
        show.director.pause()
        show.reach("paused")
    elif moment == "listening":
        show.listen()
    elif moment != "between":
        show.speak()
    if moment == "stopped":
        show.stop()
    show.type("e")
    with pytest.raises(RefusalError, match="no telling"):
        show.type("e")
    if restart:
        show.restart()
    rests = show.ports.rests
    show.reach("waiting")
    assert show.ports.rests == rests + 1

    show.director.start(3, "family")
    show.rate(5.0)
    first, second = show.log.audiences
    rated = [p for p in show.log.performances if p.rating and p.rating.value is not None]
    assert [(p.audience, p.telling, p.rating.value) for p in rated] == [
        (first.id, 1, 0.0),
        (second.id, 2, 5.0),
    ]
    assert rated[0].passage == rated[1].passage
    assert show.crowds == [(25, "school"), (3, "family")]


def test_ending_a_telling_does_not_move_a_robot_that_is_held_after_a_fault(show):
    show.speak()
    show.ports.result = ExecutionResult("failed", "an arm does not follow", needs_operator=True)
    show.reach("paused")
    assert "check the robot" in show.director.end_telling()
    for _ in range(5):
        show.running.send(None)
    assert (show.now.state, show.ports.rests) == ("paused", 1)
    assert "for the next telling: 3 people" in show.director.start(3)
    show.reach("waiting")
    assert show.now.message.endswith("3 people, no tag")


def test_a_new_crowd_never_takes_over_a_telling(show):
    show.speak()
    show.stop()
    assert show.director.start(40, "choir").startswith("resuming; a new audience for the next")
    show.rate(1.0)
    assert show.crowds == [(25, "school")]

    show.restart()
    show.reach("waiting")
    assert show.type("") == "starting a telling: 40 people, tagged choir"
    show.rate(1.0, 2.0)
    assert "Audience: 40 people, tagged choir, condition" in show.printed
    show.reach("waiting")
    show.director.announce_audience(7, "wrong")
    assert "in place of 7 people, tagged wrong" in show.director.announce_audience(8, "right")
    show.type("9")
    show.rate(1.0, 2.0)
    show.reach("waiting")
    show.type("")
    assert show.crowds[1:] == [(40, "choir"), (9, "right"), (None, "")]


def test_outside_an_exhibition_a_crowd_enters_at_the_next_passage(open_show):
    show = open_show(exhibition=False)
    show.speak()
    show.stop()
    assert "from the next passage on" in show.director.start(3, "family")
    show.listen()
    assert show.crowds == [(None, ""), (3, "family")]
    show.director.end_telling()
    show.reach("waiting")
    show.type("")
    show.speak()
    assert (show.now.telling, show.now.passage) == (2, 1)


def test_a_study_without_an_exhibition_is_pointed_out_and_keeps_tellings_whole(open_show):
    show = open_show(exhibition=False, conditions=STUDY)
    show.rate(1.0)
    assert "only one of the conditions will run" in show.printed
    show.director.announce_audience(3)
    show.rate(1.0, 1.0)
    first, second = (each.id for each in show.log.audiences)
    assert [each.audience for each in show.log.performances] == [first, first, second]


def test_a_late_score_does_not_start_the_robot(show):
    show.listen()
    assert show.printed.endswith(f"The fox laughed.\nYour score, {MANUAL_SCALE}, then Enter:\n")
    show.ports.rating = TIMED_OUT
    show.reach("waiting")
    with pytest.raises(RefusalError, match="too late"):
        show.type("9")
    assert show.type("9") == "starting a telling: 9 people, no tag"
    show.rate(1.0, 2.0)
    show.reach("waiting")
    assert show.type("12") == "starting a telling: 12 people, no tag"


def test_the_goal_and_only_favourites_are_logged_and_last_for_their_run(show, open_show):
    show.controls.set_goal("rehearse")
    show.controls.play_favourites(True)
    assert [(each.kind, each.subject, each.details) for each in show.log.events[-2:]] == [
        ("goal", show.log.audiences[0].settings["run"], {"goal": "rehearse"}),
        ("favourites", show.now.run, {"only": True}),
    ]
    show.restart()
    assert (show.now.goal, show.now.favourites_only) == ("rehearse", True)
    assert (open_show().now.goal, open_show().now.favourites_only) == ("perform", False)


def test_a_changed_study_is_pointed_out(show, open_show):
    same = open_show(conditions=STUDY[::-1])
    same.reach("waiting")
    assert "last audience" not in same.printed
    forgetful = open_show()
    forgetful.reach("waiting")
    assert "--conditions is not given, but was learned=mak-plus,control=random" in forgetful.printed


def test_the_tally_follows_the_store(show, open_show):
    show.rate(8.0)
    show.type("d")
    assert [(each.means, each.last_is_discarded) for each in show.tallies] == [
        ((), False),
        ((0.0,), False),
        ((0.0, 8.0), False),
        ((0.0,), True),
    ]
    later = open_show()
    later.reach("waiting")
    assert later.tallies == show.tallies[-1:]


def test_the_summary_is_of_each_condition_that_learns(show):
    show.rate(1.0)
    show.reach("waiting")
    show.type("")
    show.rate(2.0, 3.0)
    show.reach("waiting")
    show.interrupt()
    assert show.printed.count("What the audience likes") == 1
    assert "What the audience likes (condition learned)" in show.printed


@pytest.mark.parametrize(("scores", "message"), [((), "ended early"), ((1.0,), "")])
def test_a_show_ends_early_only_during_a_telling(show, scores, message):
    show.rate(*scores)
    show.running.send(None)
    show.running.close()
    assert (show.now.state, show.now.message) == ("finished", message)


def test_the_progress_bar_counts_a_passage_once_it_is_over(open_show):
    show = open_show(exhibition=False, tellings=1)
    (bar,) = show.terminal._progress.tasks
    show.rate(1.0)
    show.listen()
    assert (bar.completed, bar.total) == (1, 2)
    show.type("1")
    assert bar.completed == 2


def test_a_library_without_labels_says_how_to_attach_them(open_show):
    show = open_show(library=("mine.yaml",))
    bare = {name: replace(each, labels=()) for name, each in shipped_library().motions.items()}
    show.ports.motions = Library(bare, {}, ())
    with pytest.raises(InputError, match=r"mine.yaml: no motion has a label.*docs/formats.md"):
        show.reach("waiting")


def test_a_persons_lesson_leaves_a_new_store_open_to_live_shows(open_show, tmp_path):
    settings = Settings(store=str(tmp_path / "museum.db"))
    Coach(settings, StandIn(settings), StatusBoard([])).close()
    open_show().reach("waiting")


def test_a_stop_while_listening_shows_at_once_and_gives_no_applause(open_show):
    show = open_show(exhibition=False, audience="microphone")
    show.listen()
    states = len(show.states)
    show.stop()
    assert set(show.states[states:]) == {"paused"}
    assert show.director.board.operator.pause == "stop"
    show.director.start()
    show.speak()
    assert show.log.performances[-1].rating == Rating(None, reason="the show was stopped")
    assert show.director.board.operator.last_passage.startswith("Not rated (the show was stopped)")


@pytest.mark.parametrize("starts_first", [False, True])
def test_a_score_can_be_given_after_a_stop(show, starts_first):
    show.listen()
    awaited = show.director.board.operator.score_for
    show.stop()
    operator = show.director.board.operator
    assert (operator.score_for, operator.score_deadline) == (awaited, 0.0)
    if starts_first:
        show.director.start()
        show.run_until(lambda: show.director.board.operator.score_deadline)
    show.type("7")
    with pytest.raises(RefusalError, match="no performance"):
        show.type("7")
    assert show.now.state == ("performing" if starts_first else "paused")
    assert [(each.id, each.rating.value) for each in show.log.performances[1:]] == [(awaited, 7.0)]


def test_a_passage_that_a_stop_left_unrated_is_stored_at_the_end(show):
    show.listen()
    show.stop()
    show.interrupt()
    assert [each.rating.reason for each in show.log.performances] == ["", "the show was stopped"]


def test_a_scores_deadline_does_not_move_with_other_changes(show):
    show.listen()
    deadline = show.director.board.operator.score_deadline
    assert deadline == pytest.approx(time.time() + 30, abs=5)
    show.controls.set_goal("rehearse")
    show.wait(5)
    assert show.director.board.operator.score_deadline == deadline


def test_a_stop_between_tellings_shows_no_telling_and_no_crowd(show):
    assert show.director.board.operator.phase == "telling"
    show.rate(1.0)
    show.reach("waiting")
    show.stop()
    operator = show.director.board.operator
    assert (operator.phase, operator.headcount, operator.tag) == ("between_tellings", 0, "")


def test_only_what_the_robot_has_reached_is_shown_and_stored(open_show):
    show = open_show(exhibition=False)
    show.ports.cue_spacing = 5.0
    show.speak()
    playing = []
    for show.ports.seconds in (-0.3, 0.5, 3.0):
        show.wait(1)
        playing.append(show.director.board.operator.playing)
    planned = show.ports.performed[-1][1]
    assert len(planned) > 1
    assert [each and each.motion for each in playing] == [None, planned[0], None]
    show.stop()
    assert show.director.board.operator.last_passage == f"Cut short: {planned[0]}"
    assert [pair.motion for pair in show.log.performances[-1].pairs] == planned[:1]


def test_a_banned_leader_leaves_its_chance_to_its_rivals(open_show):
    show = open_show(exhibition=False, tellings=9)
    show.rate(9.0, 1.0, 2.0, 1.0)
    show.speak()
    waves = [each for each in show.summary.preferences if each.pair.label == "wave"]
    leader = max(waves, key=lambda each: each.best_probability).pair
    show.controls.ban(leader.motion)
    show.director.pause()
    show.rate(1.0)
    show.reach("paused")
    chances = {
        e.pair: e.best_probability for e in show.summary.preferences if e.pair.label == "wave"
    }
    assert (chances[leader], sum(chances.values())) == (0.0, pytest.approx(1.0))


def test_a_simulated_show_takes_no_answers_from_people(open_show):
    show = open_show(audience="simulated")
    for line in ("7", "12 7"):
        with pytest.raises(RefusalError, match="never mixed"):
            show.type(line)


def test_a_pause_shows_while_it_is_pending(show):
    show.speak()
    show.director.pause()
    assert show.director.board.operator.pause_is_pending
    show.rate(1.0)
    show.reach("paused")
    assert not show.director.board.operator.pause_is_pending


def test_one_start_begins_a_telling_after_a_stop_between_tellings(show):
    show.rate(1.0)
    show.reach("waiting")
    assert show.now.passage == 0
    show.stop()
    assert show.director.start(12) == "starting a telling: 12 people, no tag"
    show.speak()
    assert show.director.board.operator.headcount == 12


def test_bans_and_pins_show_at_once_and_warn_of_what_they_undo(open_show):
    show = open_show(exhibition=False, tellings=1)
    show.speak()
    show.controls.pin("wave", "wave_both")
    assert show.pins[-1] == {"wave": "wave_both"}
    assert "wave was pinned to it" in show.controls.ban("wave_both")
    assert show.pins[-1] == {}
    library = shipped_library()
    banned = [each.name for label in ("laugh", "wolf") for each in library.motions_for(label)]
    answers = [show.controls.ban(name) for name in banned]
    assert "every motion for wolf is banned" in answers[-1]
    assert len(show.director.board.operator.warnings) == 2

    show.rate(5.0)
    show.controls.ban(played := show.log.performances[0].pairs[0].motion)
    show.finish()
    assert "Not rated: its gestures are all banned" in show.printed
    assert played not in show.printed.partition("What the audience likes")[2]


def test_the_robot_waits_for_applause_at_a_mark_without_a_cue(open_show, tmp_path):
    (tmp_path / "tale.txt").write_text("It was Tuesday. {applause} The bird waved. {applause}")
    show = open_show(exhibition=False, rate_every="")
    show.listen()
    assert show.director.board.operator.score_for == ""
    assert "Your score" not in show.printed
    assert "no rating" in show.controls.enter_score(9.0)
    show.rate(4.0)
    assert [each.rating.value for each in show.log.performances] == [4.0]
    assert show.now.ratings == 1


@pytest.mark.parametrize("text", ["# New title\n\nThe bird sang.\n", "", "Tuesday."])
def test_a_story_that_changes_under_the_show_does_not_end_it(show, tmp_path, text):
    story = tmp_path / "tale.txt"
    story.write_text(text)
    show.speak()
    show.stop()
    show.director.start()
    if "bird" not in text:
        show.reach("recovering")
        assert "tale.txt" in show.now.message
        story.write_text("The bird sang.")
    show.rate(2.0)
    assert show.log.performances[-1].text.endswith("The bird sang.")
    assert len(show.log.audiences) == 1


def test_a_study_can_compare_with_no_gestures_and_with_fixed_favourites(open_show):
    study = ("no-gestures", "favourites")
    with pytest.raises(InputError, match="has none"):
        open_show(conditions=study).reach("waiting")
    pilot = open_show(exhibition=False, tellings=1)
    pilot.rate(9.0, 2.0)
    fixed = {label: each.motion for label, each in favourites(pilot.log).items()}
    show = open_show(conditions=study, run_offs=2)
    for score in (1.0, 8.0, 3.0, 6.0):
        show.reach("waiting")
        show.director.start()
        show.rate(score, score)
    played = show.log.performances[2:]
    assert [each.pairs for each in played if each.learner == "no-gestures"] == [()] * 4
    chosen = [pair for each in played if each.learner == "favourites" for pair in each.pairs]
    assert {(pair.label, pair.motion) for pair in chosen} == set(fixed.items())
    assert (show.now.ratings, show.log.run_offs) == (8, ())


def test_a_show_can_start_with_only_favourites_and_logs_its_liveliness(open_show):
    show = open_show(exhibition=False, favourites_only=True, liveliness=0.4)
    show.speak()
    assert show.now.favourites_only
    assert show.log.audiences[0].settings["liveliness"] == 0.4


def test_only_favourites_never_plays_a_motion_that_nobody_has_seen(open_show):
    pilot = open_show(exhibition=False, tellings=1)
    pilot.rate(90.0, 1.0)  # So any other laugh is a better guess than the one that was played.
    seen = {each.label: each.motion for each in favourites(pilot.log).values()}
    show = open_show(exhibition=False, favourites_only=True)
    show.rate(*[90.0, 1.0] * 2)
    played = {(p.label, p.motion) for each in show.log.performances for p in each.pairs}
    assert played == set(seen.items())


@pytest.mark.parametrize(("driver", "idles"), [("simulated", True), ("ros2_control", False)])
def test_only_a_simulated_robot_idles_unasked_and_never_while_stopped(open_show, driver, idles):
    show = open_show(liveliness=0.7, driver=driver)
    show.reach("waiting")
    show.ports.rests_take_time = True
    show.wait(20)
    assert (show.ports.is_speaking, show.now.state) == (idles, "waiting")
    show.stop()
    moves = show.ports.moves
    show.wait(20)
    assert show.ports.moves == moves


def test_a_wait_mark_holds_the_show_until_the_operator_starts(open_show, tmp_path):
    (tmp_path / "tale.txt").write_text("{wait} The bird waved. {wait} The fox laughed.\n")
    show = open_show()
    show.reach("waiting")
    show.director.start()
    for told in (0, 1):
        show.reach("paused")
        for _ in range(20):
            show.running.send(None)
        assert (show.now.state, len(show.log.performances)) == ("paused", told)
        assert "{wait}" in show.now.message
        show.type("")
        show.rate(5.0)
    show.reach("waiting")
    assert len(show.log.performances) == 2
