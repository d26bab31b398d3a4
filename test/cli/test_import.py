import json
import shutil
from pathlib import Path

import pytest
from support.logs import audience, gestures, paired_answer, write

from pref_learning.cli.main import main
from pref_learning.history.ballot_box import BallotBox
from pref_learning.history.favourites import favourites
from pref_learning.history.log import Log
from pref_learning.history.store import Store, read_log

HEADER = "rater,label,first,second,winner,tag\n"
ROWS = (
    "007,bow,bow_deep,bow_courtly,bow_courtly,Schüler\n"
    "Zoë,bird,bird_flap,bird_flutter,,adults\n"
    "007,bow,bow_deep,bow_courtly,bow_courtly,Schüler\n"
    "Zoë,bow,bow_flourish,bow_deep,bow_flourish,adults\n"
)
CLEAN = HEADER + ROWS
STORES = Path(__file__).parents[1] / "history" / "stores"


@pytest.fixture
def store(tmp_path):
    return tmp_path / "votes.sqlite"


@pytest.fixture
def command(store, capsys):
    def run(*words, status=0):
        assert main([*map(str, words), "--store", str(store), "--json"]) == status
        printed = capsys.readouterr()
        if status:
            assert (printed.out, printed.err.count("\n")) == ("", 1)
        return printed.err if status else json.loads(printed.out)

    return run


@pytest.fixture
def take(command, tmp_path):
    def run(content, *words, status=0):
        file = tmp_path / "votes.csv"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return command("import", file, *words, status=status)

    return run


def unanimous(label, winner, *losers, raters=range(20), tag=""):
    return "".join(
        f"{tag}{n},{label},{winner},{loser},{winner},{tag}\n" for n in raters for loser in losers
    )


def test_each_row_becomes_a_choice_and_no_id_is_stored(take, store):
    assert take(CLEAN) == {
        "added": 4,
        "already_there": 0,
        "withdrawn": 0,
        "other_tags": 0,
        "raters": 2,
    }
    log = read_log(store)
    tags = {each.id: each.tag for each in log.raters}
    assert [(tags[c.rater], c.label, c.first.motion, c.answer, c.source) for c in log.choices] == [
        ("Schüler", "bow", "bow_deep", "second", "import"),
        ("adults", "bird", "bird_flap", "tie", "import"),
        ("Schüler", "bow", "bow_deep", "second", "import"),
        ("adults", "bow", "bow_flourish", "first", "import"),
    ]
    assert "Zoë".encode() not in store.read_bytes()
    assert not log.simulated


SAVED_FORMS = {
    "excel-utf8": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "excel-german": CLEAN.replace(",", ";").encode("cp1252"),
    "excel-unicode-text": CLEAN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
    "old-mac": CLEAN.replace("\n", "\r"),
    "sep-line": "sep=;\n" + CLEAN.replace(",", ";"),
    "title": 'Pilot, "May"\n\n' + CLEAN,
    "header-case": HEADER.title().replace(",", " , ") + ROWS,
    "blank-rows": HEADER + ",,,,,\n\n" + ROWS + ",,,,,,,\n \n",
    "quoted": "".join(f'"{line}"\n'.replace(",", '","') for line in CLEAN.splitlines()),
    "other-columns": "".join(f"{n},{line},,\n" for n, line in enumerate(CLEAN.splitlines())),
    "reordered": "".join(",".join(line.split(",")[::-1]) + "\n" for line in CLEAN.splitlines()),
    "zeros-lost": CLEAN.replace("007", "7"),
    "pandas": CLEAN.replace("007", "7.0"),
    "kept-as-text": CLEAN.replace("007", '="007"'),
    "capitals": CLEAN.replace(",b", ",B").replace("adults", "Adults"),
    "odd-spaces": CLEAN.replace(",", "\u00a0,\u200b"),
    "decomposed": CLEAN.replace("ë", "e\u0308").replace("ü", "u\u0308"),
    "joined": CLEAN.replace("adults\n", "adults\n\ufeff" + HEADER, 1),
    "tag-once": CLEAN.replace(",adults\n", "\n", 1),
    "sides": CLEAN.replace("courtly,bow_courtly", "courtly,2").replace(",,", ",No difference,"),
}


@pytest.mark.parametrize("form", SAVED_FORMS)
def test_the_same_rows_in_any_saved_form_are_the_same_choices(take, form):
    assert take(SAVED_FORMS[form])["added"] == 4
    assert take(CLEAN)["already_there"] == 4


def test_a_later_export_adds_only_its_new_rows_and_a_repeat_is_new(take, store):
    rows = ROWS.splitlines(keepends=True)
    assert take(HEADER + "".join(rows[:2]).replace("Schüler", ""))["added"] == 2
    assert take(HEADER + "".join(rows[:0:-1]))["added"] == 1
    assert take(CLEAN)["added"] == 1
    assert take(CLEAN)["added"] == 0
    log = read_log(store)
    assert (len(log.choices), [each.tag for each in log.raters]) == (4, ["Schüler", "adults"])


BAD_ROWS = {
    "a,boww,bow_deep,bow_courtly,,": "no label 'boww'; the nearest is bow",
    "a,bow,bow_deep,wave_left,,": "'wave_left' is not one of the motions of bow",
    "a,bow,bow_deep,bow_deep,,": "both 'bow_deep'",
    "a,bow,bow_deep,bow_courtly,bow_flourish,": "the winner is 'bow_flourish'",
    "a,bow,bow_deep,bow_courtly,NA,": "the winner is 'NA'",
    ",bow,bow_deep,bow_courtly,,": "rater is empty",
    "a,bow,bow_deep,bow_courtly": "4 cells",
    "a,bow,bow_deep,bow_courtly,,young,old": "7 cells",
    'a,bow,bow_deep,bow_courtly,,"young': "quotation mark",
    "1.23457E+17,bow,bow_deep,bow_courtly,,": "has rounded",
    "7,bow,bow_deep,bow_courtly,,": "one person or two",
    "Zoë,bow,bow_deep,bow_courtly,,children": "the tags 'adults' and 'children'",
}


@pytest.mark.parametrize(("row", "problem"), BAD_ROWS.items(), ids=range(len(BAD_ROWS)))
def test_a_bad_row_is_named_and_changes_nothing(take, store, row, problem):
    bad = f"{CLEAN}\n{row}\n{ROWS}"
    message = take(bad, status=2)
    assert ("votes.csv, row 7: " in message, problem in message) == (True, True), message
    assert not store.exists()


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (b"", "no column 'rater'"),
        (HEADER, "no answers"),
        (CLEAN.replace("winner", "best"), "no column 'winner'"),
        (CLEAN.replace("tag", "Rater"), "two columns called rater"),
        (b"PK\x03\x04sheet", "save the sheet as CSV"),
        (HEADER + "Zoë,bow,bow_deep,bow_courtly,,old\n", "'adults' in the store"),
    ],
    ids=["empty", "header", "column", "twice", "workbook", "tag"],
)
def test_a_bad_file_leaves_the_store_as_it_was(take, store, content, problem):
    take(CLEAN)
    before = read_log(store)
    assert problem in take(content, status=2)
    assert read_log(store) == before


def test_the_surveys_list_of_pairs_is_read_back_with_its_blind_names(take, store):
    lines = (
        "list,number,question,first_clip,second_clip,label,first,second,rater,winner",
        '1,1,"Which, now?",clip-a.mp4,clip-b.mp4,bow,bow_deep,bow_courtly,ann,clip-b.mp4',
        "1,2,Which?,clip-c.mp4,clip-d.mp4,bird,bird_flap,bird_flutter,ann,First",
        "2,1,Which?,clip-b.mp4,clip-a.mp4,bow,bow_courtly,bow_deep,,",
    )
    take("\n".join(lines))
    assert [each.answer for each in read_log(store).choices] == ["second", "first"]


def test_the_motions_of_a_stores_own_library_need_no_naming_again(take, store):
    write(store, Log((audience(repertoire=gestures("salute_crisp", "salute_lazy")),)))
    take(HEADER + unanimous("salute", "salute_lazy", "salute_crisp"))
    assert favourites(read_log(store))["salute"].motion == "salute_lazy"


@pytest.mark.parametrize("name", ["format-1.db", "format-2.db"])
def test_a_released_store_takes_votes_and_keeps_all_it_had(take, store, name):
    shutil.copyfile(STORES / name, store)
    before = read_log(store)
    assert take(CLEAN)["added"] == 4
    assert read_log(store).of_raters(()) == before


def test_votes_go_in_beside_a_running_show_but_never_into_a_simulated_store(take, store):
    with Store.open(store, simulated=False):
        assert take(CLEAN)["added"] == 4
    store.unlink()
    write(store, Log(simulated=True))
    assert "never mixed" in take(CLEAN, status=2)


def test_each_group_gets_its_own_favourite_in_a_plan(take, command, tmp_path):
    young = unanimous("bow", "bow_flourish", "bow_deep", "bow_courtly", tag="children")
    old = unanimous("bow", "bow_deep", "bow_flourish", "bow_courtly", tag="adults")
    assert take(HEADER + young + old, "--only-tags", "children")["other_tags"] == 40
    assert take(HEADER + young + old)["added"] == 40
    story = tmp_path / "story.txt"
    story.write_text("And then, at the very end of it all, {bow} she bowed to everybody there.")
    for flag, expected in (("--only-tags", "bow_flourish"), ("--ignore-tags", "bow_deep")):
        (passage,) = command("plan", story, flag, "Children")["passages"]
        assert expected in [each["motion"] for each in passage["strokes"]]
        assert len(command("audiences", flag, "children")["raters"]) == 1


@pytest.mark.parametrize("by", ["id", "code", "hash"])
def test_a_withdrawn_rater_is_erased_and_not_imported_again(take, command, store, by):
    take(CLEAN)
    with BallotBox(store) as box:
        hashed = box.rater_id("Zoë")
        box.add_all([paired_answer("study", rater=hashed)])
        typed = {"id": "Zoë", "code": box.completion_code(hashed).lower(), "hash": hashed}[by]
    assert "no rater" in command("audiences", "--withdraw", "Zoe", status=2)
    assert command("audiences", "--withdraw", typed) == {"erased": 3}
    assert hashed.encode() not in store.read_bytes()
    for again in (typed, "Zoë"):
        assert command("audiences", "--withdraw", again) == {"erased": 0}
    assert take(CLEAN)["withdrawn"] == 2
    assert command("audiences")["raters"] == [{"tag": "schüler", "raters": 1, "choices": 2}]


@pytest.fixture
def first_store(tmp_path, capsys):
    path, file = tmp_path / "first.sqlite", tmp_path / "first.csv"
    file.write_text(CLEAN, encoding="utf-8")
    assert main(["import", str(file), "--store", str(path)]) == 0
    capsys.readouterr()
    return path


@pytest.mark.parametrize("by", ["id", "code", "hash"])
def test_people_of_a_joined_store_count_once_and_can_withdraw(take, command, first_store, by):
    with BallotBox(first_store) as box:
        hashed = box.rater_id("Zoë")
        typed = {"id": "Zoë", "code": box.completion_code(hashed), "hash": hashed}[by]
    take(HEADER + "ann,bow,bow_deep,bow_courtly,,\n")
    assert command("import", first_store, "--only-tags", "adults")["other_tags"] == 2
    assert command("import", first_store)["added"] == 2
    assert take(CLEAN)["already_there"] == 4
    assert command("audiences", "--withdraw", typed) == {"erased": 2}
    assert command("audiences", "--withdraw", typed) == {"erased": 0}
    assert command("import", first_store)["withdrawn"] == take(CLEAN)["withdrawn"] == 2
    assert command("audiences", "--withdraw", "ann") == {"erased": 1}


def test_a_withdrawal_from_before_a_join_still_holds(take, command, first_store):
    with BallotBox(first_store) as box:
        box.erase(box.rater_id("Zoë"))
    assert command("import", first_store)["added"] == take(CLEAN)["withdrawn"] == 2


def test_an_id_withdraws_a_person_who_was_in_both_joined_stores(take, command, first_store):
    take(CLEAN)
    command("import", first_store)
    assert command("audiences", "--withdraw", "Zoë") == {"erased": 4}


def test_a_store_is_not_joined_after_its_export(command, first_store, tmp_path, capsys):
    main(["export", "--store", str(first_store), "--format", "csv", "--output", f"{tmp_path}/data"])
    capsys.readouterr()
    command("import", tmp_path / "data/choices.csv")
    assert "count twice" in command("import", first_store, status=2)


def test_ten_bad_rows_are_named_and_the_rest_are_counted(store, tmp_path, capsys):
    file = tmp_path / "bad.csv"
    bad = "a,boww,bow_deep,bow_courtly,,\na,bow\n" * 6 + '"a'
    file.write_text(CLEAN + bad, encoding="utf-8")
    assert main(["import", str(file), "--store", str(store)]) == 2
    *named, last = capsys.readouterr().err.splitlines()
    assert [line.partition(", row ")[2].split(":")[0] for line in named] == [
        *map(str, range(6, 16))
    ]
    assert last.startswith("Further bad rows: 3. Nothing was imported")


def test_groups_reach_the_export_and_the_report_with_their_tags_as_text(take, command, tmp_path):
    odd = "=1+1<script>"
    young = unanimous("bow", "bow_flourish", "bow_deep", tag=odd)
    old = unanimous("bow", "bow_deep", "bow_flourish", tag="adults")
    agreed = (unanimous("bird", "bird_flap", "bird_flutter", tag=tag) for tag in (odd, "adults"))
    take(HEADER + young + old + "".join(agreed))
    (found,) = command("export")["groups"]
    assert (found["tags"], found["labels"]) == ([odd, "adults"], ["bow"])
    assert found["differ_probability"] > 0.99
    assert command("export", "--ignore-tags", "adults")["groups"] == []

    command("export", "--format", "csv", "--output", tmp_path / "data")
    assert f",'{odd}," in (tmp_path / "data/raters.csv").read_text(encoding="utf-8")
    assert take((tmp_path / "data/choices.csv").read_bytes())["already_there"] == 80

    command("report", "--output", tmp_path / "page.html", "--figures", tmp_path / "figures")
    page = (tmp_path / "page.html").read_text(encoding="utf-8")
    assert "Yes: “=1+1&lt;script&gt;” and “adults” have different tastes" in page
    assert "<script>" not in page
    assert "after 80 choices" in page
