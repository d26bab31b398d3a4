"""The run-off game over DDS: in fast shows, and live under the operator's services."""

import json
import re

from std_srvs.srv import Trigger
from support.ros import run_command, run_json, wait_for

from pref_learning import msg, srv
from pref_learning.history.favourites import chance_text
from pref_learning.ros.node import LATCHED


def test_the_terminal_the_export_and_the_report_agree(short_story, tmp_path):
    store, page = tmp_path / "show.sqlite", tmp_path / "report.html"
    game = ("--tellings", 2, "--run-offs", 2, "--seed", 1, "--store", store)
    done = run_command("show", short_story, "--fast", "--json", *game)
    exported = run_json("export", "--store", store)
    assert run_command("report", "--store", store, "--output", page).returncode == 0
    report = page.read_text()

    assert json.loads(done.stdout)["run_offs"] == len(exported["run_offs"]) == 4
    for each in exported["run_offs"]:
        applause = "applause {:.3g} to {:.3g}".format(*each["applause"])
        assert f"{each['label']}: {each['first']} or {each['second']}?  {applause}" in done.stderr
    assert {each["label"] for each in exported["favourites"]} == {"wave", "bird", "fly"}
    for each in exported["favourites"]:
        chance = chance_text(each["best_probability"])
        assert re.search(rf"{each['label']} +{each['motion']} +{chance}", done.stderr)
        assert each["motion"] in report


def test_a_study_gives_run_offs_only_to_the_condition_that_learns(short_story, tmp_path):
    show = ("show", short_story, "--fast", "--store", tmp_path / "show.sqlite", "--run-offs", 1)
    show += ("--seed", 1)
    run_json(*show, "--tellings", 1)
    study = ("--exhibition", "--conditions", "learned=mak-plus,no-gestures,favourites")
    result = run_json(*show, *study, "--tellings", 3)
    assert sorted(result["conditions"]) == ["favourites", "learned", "no-gestures"]
    assert (result["ratings"], result["run_offs"]) == (6, 1)
    exported = run_json("export", "--store", tmp_path / "show.sqlite")
    assert [each["condition"] for each in exported["run_offs"]] == ["", "learned"]


def test_a_game_obeys_its_services_and_outlives_a_stop_and_its_director(theatre):
    spectator, call = theatre.spectator, theatre.spectator.call
    story, store = theatre.folder / "story.txt", theatre.folder / "show.sqlite"
    story.write_text("Birds wave.")
    rounds = spectator.watch(msg.Round, "director/round", LATCHED)
    results = spectator.watch(msg.RunOff, "run_offs")
    others = "motion_library,label_parser,narrator,mak_learner,executor,simulated_robot"
    manual = ("--audience", "manual", "--voice", "none", "--words-per-minute", 300)
    theatre.command("show", story, *manual, "--nodes", f"{others},audience_sensor")
    game = {"run_offs": 9, "exhibition": True, "audience": "manual", "words_per_minute": 300}
    theatre.start_nodes(nodes="director", story=story, store=store, **game)

    def reach(number, *phases, after=None):
        def is_there():
            now = rounds[-1]
            return now.number == number and now.phase in phases and now.id != after and now

        return wait_for(lambda: rounds and is_there(), what=f"round {number}, {phases}")

    spectator.wait_for_state("waiting")
    assert not call(Trigger, "skip_round").success
    assert call(srv.Start, "start").success
    spectator.wait_for_state("listening")
    assert call(srv.EnterScore, "enter_score", value=5.0).success

    played = reach(1, "second", "voting")
    assert call(srv.EnterVotes, "enter_votes", first=3, second=8).success
    (result,) = wait_for(lambda: results)
    assert (result.id, list(result.votes), result.winner) == (played.id, [3, 8], played.second)

    stopped = reach(2, "first", "second", "voting")
    assert call(Trigger, "stop").success
    spectator.wait_for_state("paused")
    assert call(srv.Start, "start").success
    killed = reach(2, "second", "voting", after=stopped.id)
    theatre.kill("director")
    theatre.start_node("director")
    reach(2, "first", "second", "voting", after=killed.id)
    assert call(Trigger, "skip_round").message == "round 2 is skipped"
    assert call(srv.CorrectRound, "correct_round", round_id=played.id, first=4, second=9).success
    assert call(Trigger, "discard_last_run_off").success
    reach(3, "first", "second", "voting")
    assert call(Trigger, "end_game").success
    spectator.wait_for_state("waiting")

    (stored,) = run_json("export", "--store", store)["run_offs"]
    assert (stored["id"], stored["votes"], stored["discarded"]) == (played.id, [4, 9], True)
    assert len(results) == 1
