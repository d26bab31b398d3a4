import csv
import json

import pytest
from joblib import parallel_config

from pref_learning.cli.main import main
from pref_learning.cli.reproduce import _reproduce_mak as reproduce
from pref_learning.experiments.mak import MakTrial, run_case


@pytest.mark.slow
def test_it_writes_the_table_the_trials_and_the_figures(tmp_path, capsys):
    with parallel_config(backend="sequential"):
        reproduce(1, 5, tmp_path, as_json=True)
    table = json.loads(capsys.readouterr().out)["table"]
    with (tmp_path / "trials.csv").open() as file:
        trials = list(csv.DictReader(file))

    assert len(trials) == 18
    assert [row["source"] for row in table].count("published") == 12
    assert (table[1]["learner"], table[1]["iterations_mean"]) == ("mak", 70.3)
    again = run_case(MakTrial("constant", 2, "mak", 0, int(trials[0]["seed"])))
    assert again.iterations == int(trials[0]["iterations"]) == table[0]["iterations_mean"]
    assert again.upsilon == pytest.approx(table[0]["upsilon_mean"])
    assert "| 70.3 ± 6.7 |" in (tmp_path / "table1.md").read_text(encoding="utf-8")
    for name in ("figure1.png", "figure2.png"):
        assert (tmp_path / name).read_bytes().startswith(b"\x89PNG")
        pdf = (tmp_path / name).with_suffix(".pdf").read_bytes()
        assert pdf.startswith(b"%PDF")
        assert not any(kind in pdf for kind in (b"/Subtype /Image", b"/Type3"))


def test_only_a_run_that_replaces_files_says_so(tmp_path, capsys, monkeypatch):
    def write(trials, seed, output, as_json):
        (output / "table1.md").touch()
        return [output / "table1.md"]

    monkeypatch.setattr("pref_learning.cli.reproduce._reproduce_mak", write)
    (tmp_path / "notes.txt").touch()
    for replaces in (False, True):
        assert main(["reproduce", "mak", "--output", str(tmp_path)]) == 0
        assert ("Replaced the earlier table1.md in" in capsys.readouterr().err) == replaces
