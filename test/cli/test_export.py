import csv
import io
import json
import re
import shutil
import sqlite3
from contextlib import closing
from dataclasses import fields
from pathlib import Path
from typing import get_args

import pytest
from support.logs import audience, event, performance, run_off, write

from pref_learning.cli.export import TABLES
from pref_learning.cli.main import main
from pref_learning.history import records
from pref_learning.history.log import Log

TESTS = Path(__file__).parents[1]


@pytest.fixture
def store(tmp_path):
    return Path(shutil.copyfile(TESTS / "history/stores/format-1.db", tmp_path / "show.db"))


@pytest.fixture
def export(capsys):
    def run(store, *arguments, status=0):
        assert main(["export", "--store", *map(str, (store, *arguments))]) == status
        printed = capsys.readouterr()
        return printed.err if status else printed.out

    return run


def rows(text, **dialect):
    return list(csv.DictReader(io.StringIO(text, newline=""), **dialect))


def test_json_has_the_public_keys_and_marks_what_was_discarded(export, store):
    assert export(store, "--json") == export(store, "--format", "json")
    performances = json.loads(export(store, "--json"))["performances"]
    assert [(item["id"], item["rating"], item["discarded"]) for item in performances] == [
        ("p1", 61.25, False),
        ("p2", None, False),
        ("p3", 0.0, True),
        ("p4", None, False),
        ("p5", None, False),
    ]
    assert performances[0]["pairs"][:2] == [["wave", "wave_right"], ["bird", "flügel"]]


def test_json_holds_every_field_of_every_record(export, store):
    document = json.loads(export(store, "--json"))
    first = document["performances"][0]
    for record, exported in (
        (records.Audience, {**document["audiences"][0], "repertoire": document["repertoire"]}),
        (records.Performance, first),
        (records.Rating, {**first, "value": first["rating"]}),
        (records.PlayedPair, first["gestures"][0]),
        (records.Event, document["events"][0]),
        (Log, document),
    ):
        assert {field.name for field in fields(record)} <= set(exported)
    assert first["envelope"] == [-52.0, -18.5, -47.25]
    assert (first["gestures"][0]["size"], first["time"]) == (1.2, "2026-05-01T10:01:00.000+00:00")


def test_the_csv_tables_hold_all_that_the_json_does(export, store, tmp_path):
    document = json.loads(export(store, "--json"))
    document["gestures"] = [
        {"performance": item["id"], "slot": slot, **gesture}
        for item in document["performances"]
        for slot, gesture in enumerate(item.pop("gestures"))
    ]
    export(store, "--output", tmp_path / "data")
    for name in set(TABLES) - {"run_offs"}:
        content = (tmp_path / "data" / f"{name}.csv").read_bytes()
        assert content.decode() == "\ufeff" + export(store, "--table", name)
        for row, item in zip(rows(content.decode("utf-8-sig")), document[name], strict=True):
            assert row.pop("simulated") == "false"
            assert item == {
                key: cell if isinstance(item[key], str) else json.loads(cell or "null")
                for key, cell in row.items()
            }


def test_run_offs_are_exported_with_what_became_of_each(export):
    store = TESTS / "history/stores/format-2.db"
    keys = ("label", "first", "second", "applause", "votes", "outcome", "discarded")
    rounds = json.loads(export(store, "--json"))["run_offs"]
    assert [tuple(each[key] for key in keys) for each in rounds] == [
        ("wave", "wave_right", "wave_left", [61.25, 0.0], [0, 7], "completed", True),
        ("wave", "wave_left", "wave_right", None, [3, 9], "completed", False),
        ("wave", "wave_left", "wave_right", None, None, "skipped", False),
    ]
    assert (rounds[1]["phones"], rounds[1]["hands"]) == (None, [3, 9])
    assert rounds[1]["reason"] == ["the microphone was lost", ""]
    table = rows(export(store, "--table", "run_offs"))
    assert [(row["applause_first"], row["votes_second"]) for row in table] == [
        ("61.25", "7"),
        ("", "9"),
        ("", ""),
    ]


def test_one_condition_is_exported_with_its_own_favourites(export, tmp_path):
    crowds = (audience("a", condition="left"), audience("b", condition="right"))
    rounds = tuple(
        run_off(f"{crowd}{n}", None, votes=votes, audience=crowd)
        for crowd, votes in (("a", (18, 2)), ("b", (2, 18)))
        for n in range(4)
    )
    events = (event("discard", "b0"), event("coached", "wave", aspect="size", level=0.8))
    store = write(tmp_path / "study.db", Log(crowds, (), events, run_offs=rounds))
    for name, crowd, kinds in (("left", "a", ["coached"]), ("right", "b", ["discard", "coached"])):
        document = json.loads(export(store, "--json", "--condition", name))
        assert {each["audience"] for each in document["run_offs"]} == {crowd}
        assert [each["kind"] for each in document["events"]] == kinds
        (favourite,) = document["favourites"]
        assert (favourite["motion"], favourite["size"]) == (f"wave_{name}", 0.8)
    assert "the store's are left, right" in export(store, "--condition", "Left", status=2)


def test_standard_output_has_one_row_for_each_performance(export, store):
    assert [row["id"] for row in rows(export(store))] == ["p1", "p2", "p3", "p4", "p5"]


def test_the_data_dictionary_lists_exactly_what_is_exported(export, store):
    page = (TESTS.parent / "docs/data.md").read_text(encoding="utf-8")
    listed = {
        section.split("\n")[0].lower(): re.findall(
            r"`(\w+)`", "".join(re.findall(r"^\|([^|]*)", section, re.MULTILINE))
        )
        for section in re.split(r"^#+ ", page, flags=re.MULTILINE)
    }
    listed["run_offs"] = listed["run-offs"] + [
        f"{name}_{place}" for name in listed["each of the two"] for place in ("first", "second")
    ]
    listed["run_offs"] += listed["both together"]
    listed["paired_answers"] = listed["paired answers"]
    for name in TABLES:
        assert [*listed[name], "simulated"] == export(store, "--table", name).split()[0].split(",")
    assert listed["kinds of event"] == list(get_args(records.EventKind))
    assert listed["the json document"] == list(json.loads(export(store, "--json")))


@pytest.mark.parametrize(
    "text", ["=1+1", "+1", "-1", "@A1", " =1", "\t=1", "\r=1", "a;=1", 'a;"=1', "a\n=1", "\uff1d1"]
)
def test_no_cell_is_a_formula_whatever_the_list_separator(export, tmp_path, text):
    played = performance("a", -5.0, motions=[text], story=text, text=text)
    log = Log((audience(tag=text, settings={"tag": text}),), (played,), (event("ban", text),))
    store = write(tmp_path / "show.db", log)
    for name in TABLES:
        table = export(store, "--table", name)
        for separator in ",;\t":
            lines = csv.reader(io.StringIO(table, newline=""), delimiter=separator)
            cells = {cell.lstrip() for line in lines for cell in line} - {"-5.0"}
            assert not [cell for cell in cells if cell.startswith(tuple("=+-@\uff1d"))]
    assert rows(export(store))[0]["rating"] == "-5.0"
    assert json.loads(export(store, "--json"))["performances"][0]["text"] == text


def test_control_characters_and_digital_silence_export_cleanly(export, tmp_path):
    rating = records.Rating(1.0, envelope=(float("-inf"), -20.0))
    log = Log((audience(),), (performance("a", rating, text="\x1b[2J\0é, -ish"),))
    (row,) = rows(export(write(tmp_path / "show.db", log)))
    assert (row["text"], row["envelope"]) == ("\ufffd[2J\ufffdé, -ish", "[null,-20.0]")


def test_an_empty_store_gives_headings_only(export, tmp_path):
    store = write(tmp_path / "show.db", Log())
    assert re.fullmatch(r"id,time,.*\r\n", export(store))
    assert json.loads(export(store, "--json"))["performances"] == []


def test_a_file_name_gives_the_format_and_names_the_other_tables(export, store, tmp_path):
    export(store, "--output", tmp_path / "Day.JSON")
    assert (tmp_path / "Day.JSON").read_text() == export(store, "--json")
    export(store, "--output", tmp_path / "day.csv")
    assert {file.stem for file in tmp_path.glob("*.csv")} == {
        "day",
        *(f"day-{name}" for name in TABLES[1:]),
    }


def test_a_file_is_replaced_only_on_request(export, store, tmp_path):
    notes = tmp_path / "day-events.csv"
    notes.write_text("my notes")
    assert "--force" in export(store, "--output", tmp_path / "day.csv", status=2)
    assert (notes.read_text(), (tmp_path / "day.csv").exists()) == ("my notes", False)
    export(store, "--output", tmp_path / "day.csv", "--force")
    assert "discard" in notes.read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["show.db", "link.csv", "other.db", "show.db-journal"])
def test_no_store_is_ever_overwritten(export, store, tmp_path, name):
    (tmp_path / "link.csv").symlink_to(store)
    shutil.copyfile(store, tmp_path / "other.db")
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    assert "is a store" in export(store, "--output", tmp_path / name, "--force", status=2)
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


def test_bad_paths_give_one_line(export, store, tmp_path):
    missing = tmp_path / "typo.db"
    assert export(missing, status=2) == f"pref-learning: {missing}: there is no such store\n"
    assert not missing.exists()
    assert "cannot write the file" in export(store, "--output", store / "x.json", status=2)


def test_raters_and_their_answers_are_exported_without_the_salt(export):
    store = TESTS / "history/stores/format-3.db"
    text = export(store, "--json")
    document = json.loads(text)
    assert [(each["tag"], each["consent"]) for each in document["raters"]] == [
        ("Kinder", "I agree.\nTruly."),
        ("", ""),
    ]
    assert all(0 < each["weight"] < 1 for each in document["raters"])
    assert [(each["rater"], each["first"], each["winner"]) for each in document["choices"]] == [
        ("7d1e", "wave_right", "wave_left"),
        ("02af", "wave_left", None),
    ]
    answers = document["paired_answers"]
    assert [(each["tag"], each["votes_second"], each["ties"]) for each in answers] == [
        ("Kinder", 0, 1),
        ("", 9, 0),
    ]
    with closing(sqlite3.connect(f"{store.as_uri()}?mode=ro", uri=True)) as database:
        assert database.execute("SELECT salt FROM store").fetchone()[0] not in text
    part = json.loads(export(store, "--json", "--only-tags", "kinder"))
    assert [len(part[name]) for name in ("raters", "choices", "paired_answers")] == [1, 1, 1]
