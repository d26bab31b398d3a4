"""The operator's services and manual scores, over DDS."""

import math

from std_srvs.srv import SetBool, Trigger
from support.ros import run_command, run_json, wait_for

from pref_learning import msg, srv
from pref_learning.history.decisions import Decisions
from pref_learning.history.store import read_log
from pref_learning.ros.node import LATCHED

QUIET = ("--run-offs", 0, "--no-console", "--voice", "none")


def test_an_exhibition_is_run_through_its_services(theatre, short_story):
    spectator, store = theatre.spectator, theatre.folder / "show.sqlite"
    call, ratings = spectator.call, spectator.heard["ratings"]
    beliefs = spectator.watch(msg.Preferences, "preferences", LATCHED)
    words = (
        "show",
        short_story,
        "--audience",
        "manual",
        "--rate-every",
        "sentence",
        "--store",
        store,
        *QUIET,
    )
    theatre.command(*words, "--exhibition", "--manual-timeout", 200)
    spectator.wait_for_state("waiting")

    second = run_command(*words, "--domain", theatre.domain)
    assert second.returncode == 2
    assert "another show" in second.stderr

    waves = [pair.motion for pair in wait_for(lambda: beliefs)[-1].pairs if pair.label == "wave"]
    birds = [pair.motion for pair in beliefs[-1].pairs if pair.label == "bird"]
    assert not call(srv.Ban, "ban", motion="no_such_motion").success
    assert not call(srv.Pin, "pin", label="wave", motion=birds[0]).success
    assert not call(srv.SetGoal, "set_goal", goal="win").success
    assert not call(srv.EnterScore, "enter_score", value=5.0).success
    assert not call(Trigger, "discard_last_rating").success
    assert call(srv.Pin, "pin", label="wave", motion=waves[-1]).success
    assert all(call(srv.Ban, "ban", motion=motion).success for motion in birds[1:])
    assert call(srv.SetGoal, "set_goal", goal="rehearse").success
    assert call(SetBool, "play_favourites", data=True).success
    wait_for(lambda: any(pair.pinned for pair in beliefs[-1].pairs))

    assert call(srv.Start, "start", headcount=25, tag="school").success
    status = spectator.wait_for_state("listening")
    assert (status.goal, status.favourites_only) == ("rehearse", True)
    assert not call(srv.EnterScore, "enter_score", value=math.nan).success
    assert call(srv.Start, "new_audience", headcount=3).success
    assert call(srv.EnterScore, "enter_score", value=7.0).success
    (first,) = (each for each in read_log(store).performances if each.rating)
    assert first.rating.value == 7.0
    assert [pair.motion for pair in first.pairs] == [waves[-1], birds[0]]

    wait_for(lambda: (now := spectator.status).state == "listening" and now.passage == 2)
    score = msg.ManualRating(
        value=2.0, variance=0.5, performance_id=spectator.status.performance_id
    )
    wait_for(lambda: spectator.publish("manual_rating", score) or len(ratings) == 2)
    spectator.wait_for_state("waiting")
    assert call(Trigger, "discard_last_rating").success
    log = read_log(store)
    assert [(rating.value, rating.variance) for rating in ratings] == [(7.0, 0.0), (2.0, 0.5)]
    assert Decisions.from_events(log.events).discarded == {ratings[1].performance_id}
    assert len(log.audiences) == 1

    windows = spectator.watch_windows()
    assert call(srv.Start, "start").success
    wait_for(lambda: windows and spectator.status.telling == 2, what="movement")
    assert call(Trigger, "end_telling").success
    spectator.wait_for_state("waiting")
    assert not call(Trigger, "end_telling").success
    log = read_log(store)
    assert [(each.headcount, each.tag) for each in log.audiences] == [(25, "school"), (3, "")]
    assert not any(rating.rated for rating in ratings[2:])
    assert "Holding: the telling" not in theatre.log()


def test_piped_scores_are_taken_one_per_performance(theatre, short_story):
    store = theatre.folder / "show.sqlite"
    words = ("--audience", "manual", "--rate-every", "sentence", "--manual-timeout", 1)
    place = ("--tellings", 1, "--store", store, "--domain", theatre.domain)
    result = run_json("show", short_story, *words, *place, *QUIET, input="lots\n8.5\n")
    ratings = [each.rating for each in read_log(store).performances if each.outcome == "completed"]
    assert (result["performances"], result["ratings"], "score" in result) == (2, 1, False)
    assert [rating.value for rating in ratings] == [8.5, None]
    assert "no score" in ratings[1].reason
