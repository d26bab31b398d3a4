"""`pref-learning survey`, as users run it."""

import csv
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException

import pytest
from support.films import pictures
from support.survey import STORY, Person, survey_process
from support.web import eventually, request

from pref_learning.cli.main import main
from pref_learning.history.store import read_log

WRAPPED = "We are asking which of a robot's gestures you like, and this takes about\nfive minutes."


@pytest.fixture(autouse=True)
def story(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pip.txt").write_text(STORY)


def answer_until_cut_off(person, acknowledged):
    with suppress(OSError, HTTPException):
        while person.step["stage"] == "question":
            person.answer()
            acknowledged += [person] * (person.status == 200)


@pytest.mark.slow
def test_a_killed_server_has_lost_no_answer_and_people_go_on(tmp_path, capsys):
    (tmp_path / "consent.txt").write_bytes(f"{WRAPPED}\n\n- Café\n".replace("\n", "\r\n").encode())
    options = ("pip.txt", "--choices", 8, "--consent", "consent.txt")
    options += ("--public-url", "https://lab.test/robots")
    acknowledged = []
    with survey_process(tmp_path, *options) as survey, ThreadPoolExecutor(6) as crowd:
        assert survey.url == "https://lab.test/robots/"
        assert b'src="/robots/static/survey.js"' in request(survey, host="lab.test").body
        people = [Person(survey, f"workerId=SECRET{number}") for number in range(6)]
        for person in people:
            person.agree()
        for person in people:
            crowd.submit(answer_until_cut_off, person, acknowledged)
        eventually(lambda: acknowledged)
        survey.process.kill()
    assert len(read_log("s.sqlite").choices) >= len(acknowledged)
    with survey_process(tmp_path, *options) as survey:
        for person in people:
            person.address = survey
            answer_until_cut_off(person, acknowledged)
    assert survey.process.returncode == 0
    log = read_log("s.sqlite")
    assert len(log.choices) == len(acknowledged) == 6 * 8
    assert log.raters[0].consent == WRAPPED.replace("\n", " ") + "\n\n- Café"
    assert not [file for file in tmp_path.iterdir() if b"SECRET" in file.read_bytes()]
    code = people[0].step["code"]
    assert main(["survey", "--store", "s.sqlite", "--check", code, "SECRET1", "FEEDFACE00"]) == 0
    assert capsys.readouterr().out == f"{code}: 8\nSECRET1: 8\nFEEDFACE00: unknown\n"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--choices", "0"], "choices is '0'"),
        (["--groups", "child,adult"], "--group-question"),
        (["--return-url", "javascript:alert(1)"], "--return-url"),
        (["--public-url", "lab.test", "--port", "0"], "--public-url"),
        (["--consent", "absent.txt"], "absent.txt"),
        (["--study", "random", "--choices", "5"], "one question"),
        (["--study", "random"], "no such store"),
        (["--store", "pip.txt"], "pip.txt"),
        (["--store", ""], "give --store"),
    ],
)
def test_bad_input_is_refused_and_leaves_no_store(options, cause, tmp_path, capsys):
    assert main(["survey", "pip.txt", "--store", "s.sqlite", *options]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert [file.read_text() for file in tmp_path.iterdir()] == [STORY]


def test_a_port_that_was_asked_for_is_not_exchanged(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert main(["survey", "pip.txt", "--store", "s.sqlite", "--port", port]) == 2
    assert f"port {port} is taken" in capsys.readouterr().err


def test_a_story_with_nothing_to_choose_is_refused(tmp_path, capsys):
    (tmp_path / "pip.txt").write_text("It was {wave: wave_high} so.")
    assert main(["survey", "pip.txt", "--store", "s.sqlite"]) == 2
    assert "nothing to choose" in capsys.readouterr().err


@pytest.mark.slow
def test_answers_to_the_written_clips_come_back_through_import(tmp_path, capsys):
    (tmp_path / "pip.txt").write_text("A bird!")
    assert main(["survey", "pip.txt", "--write-clips", "out"]) == 0
    with (tmp_path / "out/pairs.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    films = {row["first"]: tmp_path / "out" / row["first_clip"] for row in rows}
    assert set(films.values()) == set(tmp_path.glob("out/*.mp4"))
    assert not any(name.encode() in film.read_bytes() for name, film in films.items())
    brightness = {sum(frame.sum() for _, frame in pictures(film)) for film in films.values()}
    assert len(brightness) == len(films) > 1
    assert main(["survey", "pip.txt", "--write-clips", "out"]) == 2

    with (tmp_path / "answers.csv").open("w", encoding="utf-8", newline="") as file:
        table = csv.DictWriter(file, rows[0])
        table.writeheader()
        table.writerows(row | {"rater": row["list"], "winner": "Second"} for row in rows)
    assert main(["import", "answers.csv", "--store", "s.sqlite"]) == 0
    stored = [(c.first.motion, c.second.motion, c.answer) for c in read_log("s.sqlite").choices]
    assert sorted(stored) == sorted((row["first"], row["second"], "second") for row in rows)
