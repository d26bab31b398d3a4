"""The survey's server, by plain requests on loopback, with a real store."""

import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np
import pytest
from support.survey import Person, store_with_favourites, story_contests, survey_in_thread
from support.telling import shipped_library
from support.web import request

from pref_learning.history.ballot_box import BallotBox
from pref_learning.history.store import read_log
from pref_learning.settings import Settings
from pref_learning.web.survey import questions, server
from pref_learning.web.survey.server import SurveyTerms

PROLIFIC = "PROLIFIC_PID=5f1a77c0ffee&STUDY_ID=60c2beef&SESSION_ID=0x9kabcd"
GROUPS = SurveyTerms("May we?", "How old?", ("child", "adult"))


@pytest.fixture
def store(tmp_path):
    return tmp_path / "s.sqlite"


def started(address, link=PROLIFIC, **options):
    person = Person(address, link, **options)
    person.agree()
    return person


def motion_shown(clip):
    """The label and the motion whose plan a clip's frames follow."""
    times = np.arange(len(clip["frames"])) / clip["rate"]
    (found,) = [
        rival
        for contest in story_contests()
        for rival, part in zip(contest.rivals, contest.scene.parts, strict=True)
        if np.allclose(part.poses(times), clip["frames"], atol=1e-3)
    ]
    return found.label, found.motion


def test_each_answer_is_stored_for_the_clips_shown_before_it_is_acknowledged(store):
    with survey_in_thread(store, terms=GROUPS) as address:
        person = Person(address, PROLIFIC)
        assert person.resume() == {"stage": "consent"}
        assert not read_log(store).raters
        person.agree("child")
        for number, answer in enumerate(("second", "tie", "first"), start=1):
            assert (person.step["number"], person.step["total"]) == (number, 3)
            shown = [motion_shown(clip) for clip in person.step["question"]["clips"]]
            person.answer(answer)
            stored = read_log(store).choices[number - 1]
            assert [(each.label, each.motion) for each in stored.pairs] == shown
            assert stored.answer == answer
    (rater,) = read_log(store).raters
    assert (rater.tag, rater.consent, rater.robot) == ("child", "May we?", "humanoid")
    with BallotBox(store) as box:
        assert rater.id == box.rater_id("5f1a77c0ffee")
        assert person.step["code"] == box.completion_code(rater.id)
    for secret in (b"5f1a77c0ffee", b"60c2beef", b"0x9kabcd", b"127.0.0.1", b"1111-2222"):
        assert secret not in store.read_bytes()


def test_no_reply_names_a_motion_or_gives_the_code_away_early(store):
    terms = SurveyTerms(completion_code="C0DE", return_url="https://x.test/?cc={code}&who={id}")
    with survey_in_thread(store, total=8, terms=terms) as address:
        person = started(address, "id=a%26b")
        while person.step["stage"] == "question":
            person.answer()
        replies = b"".join([request(address, "/setup").body, *person.bodies[:-1]]).decode()
    assert not [name for name in shipped_library().motions if "_" in name and name in replies]
    assert "C0DE" not in replies
    assert person.step["return_url"] == "https://x.test/?cc=C0DE&who=a%26b"


def test_a_person_goes_on_after_a_reload_and_after_a_restart(store):
    with survey_in_thread(store) as address:
        person = started(address)
        acknowledged = person.step["ticket"]
        waiting = person.answer()
        assert Person(address, PROLIFIC, browser="another").resume() == waiting
    with survey_in_thread(store) as person.address:
        assert person.answer("tie", acknowledged)["number"] == 2
        assert person.answer("second", waiting["ticket"])["number"] == 3
    first, second = read_log(store).choices
    assert (first.answer, second.answer) == ("first", "second")
    shown = [motion_shown(clip)[1] for clip in waiting["question"]["clips"]]
    assert [each.motion for each in second.pairs] == shown


def test_an_answer_counts_once_and_only_for_the_question_that_was_asked(store):
    with survey_in_thread(store) as address:
        person, other = started(address), started(address, "id=other")
        ticket, signature = person.step["ticket"], person.step["ticket"].partition(".")[2]
        for wrong in (other.step["ticket"], f"0-0.{signature}", "."):
            assert person.answer(ticket=wrong)["number"] == 1
        with ThreadPoolExecutor(4) as tabs:
            list(tabs.map(lambda _: Person(address, PROLIFIC).answer(ticket=ticket), range(4)))
        assert person.resume()["number"] == 2
        assert Person(address, "id=stranger").answer(ticket=ticket) == {"stage": "consent"}
    assert len(read_log(store).choices) == 1


def test_nobody_gets_more_questions_than_there_are_pairs(store, monkeypatch):
    monkeypatch.setattr(server, "ANSWER_BURST", 100)
    with survey_in_thread(store, total=500) as address:
        person = started(address)
        while person.step["stage"] == "question":
            ticket = person.step["ticket"]
            person.answer()
        assert person.agree()["stage"] == person.answer(ticket=ticket)["stage"] == "done"
    choices = read_log(store).choices
    pairs = sum(len(each.rivals) * (len(each.rivals) - 1) // 2 for each in story_contests())
    assert len(choices) == pairs
    assert {each.first.motion < each.second.motion for each in choices} == {True, False}


def test_one_persons_rate_and_one_addresss_newcomers_are_limited(store, monkeypatch):
    for name, limit in {"ANSWER": 1, "NEWCOMER": 2}.items():
        monkeypatch.setattr(server, f"{name}_BURST", limit)
        monkeypatch.setattr(server, f"{name}S_PER_SECOND", 0)
    monkeypatch.setattr(server, "MOST_PEOPLE", 3)
    with survey_in_thread(store) as address:
        hasty, other = started(address), started(address, "id=2")
        hasty.answer(), hasty.answer(), other.answer()
        assert (hasty.status, other.status) == (429, 200)
        assert started(address, "id=3").step == {"problem": "full"}
        assert started(address, "id=3", source="127.0.0.2").step["number"] == 1
        assert started(address, "id=4", source="127.0.0.3").step == {"problem": "full"}


def test_bad_requests_change_nothing(store):
    with survey_in_thread(store, terms=GROUPS) as address:
        for body in ([], {"link": 1, "browser": ""}, b"\xff", {"link": "", "browser": "short"}):
            assert request(address, "/agree", body).status == 400
        assert request(address, "/agree", {"link": "x" * 5000, "browser": ""}).status == 413
        person = Person(address, "id=\ud800")
        for group in ("rehearsal", ["child"], None):
            assert person.agree(group) == {"problem": "problem"}
        ticket = person.agree()["ticket"]
        for fields in ({"answer": "third"}, {"answer": ["first"]}, {"ticket": "é"}, {"ticket": 1}):
            person.send("/answer", **{"ticket": ticket, "answer": "first"} | fields)
            assert person.status == 400
    log = read_log(store)
    assert (len(log.raters), log.choices) == (1, ())


def test_a_named_parameter_keeps_out_links_without_it(store):
    with survey_in_thread(store, terms=SurveyTerms(id_parameter="c")) as address:
        assert started(address).step == {"problem": "no_id"}
        assert started(address, "c=7").step["number"] == 1


def test_an_answer_that_cannot_be_written_is_not_acknowledged(store):
    warnings = []
    with survey_in_thread(store, warn=warnings.append) as address:
        person = started(address)
        with closing(sqlite3.connect(store, isolation_level=None)) as database:
            database.execute("ALTER TABLE choices RENAME TO away")
            person.answer(), person.answer()
            assert (person.status, len(warnings)) == (503, 1)
            database.execute("ALTER TABLE away RENAME TO choices")
        assert person.answer()["number"] == 2
    assert len(read_log(store).choices) == 1


def test_whoever_has_withdrawn_is_asked_for_consent_again(store):
    with survey_in_thread(store) as address:
        person = started(address)
        with BallotBox(store) as box:
            box.erase(box.log.raters[0].id)
        assert person.answer() == {"stage": "consent"}
    assert not read_log(store).choices


@pytest.mark.parametrize(("answers", "step"), [(1, "resume"), (3, "resume"), (3, "answer")])
def test_whoever_comes_back_after_withdrawing_starts_afresh(store, answers, step):
    with survey_in_thread(store) as address:
        person = started(address)
        for _ in range(answers):
            ticket = person.step["ticket"]
            person.answer()
        with BallotBox(store) as box:
            box.erase(box.log.raters[0].id)
        reply = person.resume() if step == "resume" else person.answer(ticket=ticket)
        assert reply == {"stage": "consent"}
        assert person.agree()["number"] == 1
        person.answer()
    assert len(read_log(store).choices) == 1


@pytest.mark.parametrize("baseline", ["random", "no-gestures"])
def test_a_study_shows_each_person_both_ways_and_stores_which_was_which(
    store, baseline, monkeypatch
):
    monkeypatch.setattr(questions, "_TRIALS_AHEAD", 0)
    before, settings = read_log(store_with_favourites(store)), Settings(study=baseline)
    with survey_in_thread(store, settings=settings) as address:
        people = [started(address, f"id={number}") for number in range(2)]
        assert people[0].answer("second")["stage"] == "done"
    with survey_in_thread(store, settings=settings) as address:
        people[0].address = people[1].address = address
        assert people[0].resume()["stage"] == people[1].answer("tie")["stage"] == "done"
    log = read_log(store)
    assert log.choices == before.choices
    assert [(each.votes, each.ties) for each in log.paired_answers] == [((0, 1), 0), ((0, 0), 1)]
    assert {each.first for each in log.paired_answers} == {"learned", baseline}
    favourites = [[each.rivals[0].label, each.rivals[0].motion] for each in story_contests()]
    learned_clips = []
    for person, stored in zip(people, log.paired_answers, strict=True):
        learned = int(stored.second == "learned")
        gestures = [stored.details["first"], stored.details["second"]]
        assert gestures[learned] and all(each in favourites for each in gestures[learned])
        assert gestures[1 - learned] != gestures[learned]
        question = json.loads(person.bodies[0])["question"]
        assert all(turn["sound"] for turn in question["turns"])
        assert not any(cue for turn in question["turns"] for _, _, cue in turn["words"])
        assert not any(word in person.bodies[0] for word in (b"learned", b"random", b"gestures"))
        learned_clips.append(question["clips"][learned])
    # The story has one excerpt, so both saw the same learned telling, though on different sides.
    assert learned_clips[0] == learned_clips[1]
