"""A paired study's result in the report and the export. Its power is in test_doctor.py."""

import csv
import io
import json
import re
from html import unescape

import pytest
from support.logs import audience, paired_answer, rater, write

from pref_learning.cli.main import main
from pref_learning.history.log import Log


@pytest.fixture
def store(tmp_path):
    """42 of 60 people prefer the learned way to random. Six crowds prefer no gestures to it."""
    people = tuple(rater(f"p{n}", tag="child" if n < 10 else "") for n in range(60))
    crowds = tuple(audience(f"c{n}") for n in range(6))
    answers = (
        *(paired_answer(f"p{n}", (1, 0) if n < 42 else (0, 1), rater=f"p{n}") for n in range(60)),
        *(
            paired_answer(each.id, (8, 2), ways=("no-gestures", "learned"), audience=each.id)
            for each in crowds
        ),
    )
    return str(write(tmp_path / "day.db", Log(crowds, raters=people, paired_answers=answers)))


def test_the_export_has_each_share_with_its_interval(store, capsys):
    assert main(["export", "--store", store, "--json"]) == 0
    live, survey = json.loads(capsys.readouterr().out)["study"]
    assert (live["source"], live["share"]) == ("live", pytest.approx(0.2))
    assert (survey["share"], survey["low"], survey["high"]) == pytest.approx(
        (0.7, 0.568, 0.812), abs=0.001
    )
    assert main(["export", "--store", store, "--table", "study", "--only-tags", "child"]) == 0
    (row,) = csv.DictReader(io.StringIO(capsys.readouterr().out))
    assert (row["source"], row["clusters"], row["share"]) == ("survey", "10", "1.0")


def test_the_report_says_which_way_was_preferred(store, tmp_path):
    assert main(["report", "--store", store, "--output", str(tmp_path / "page.html")]) == 0
    page = (tmp_path / "page.html").read_text(encoding="utf-8")
    text = " ".join(unescape(re.sub(r"<[^>]*>", "", page)).split())
    assert "Live audiences preferred no gestures to the learned gestures" in text
    assert "People in the survey preferred the learned gestures to random gestures" in text
    assert "70% preferred the learned way (95% interval 56.8% to 81.2%), from 60 part" in text
