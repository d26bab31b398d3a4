"""What is refused before anyone poses a robot. Recording is tested in nodes/test_onlooker.py."""

import pytest

from pref_learning.cli.main import main


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["taken"], "already exists"),
        (["nod", "-o", "nod.txt"], "must end in .yaml"),
        (["nod", "-o", "gone/nod.yaml"], "no folder"),
        (["nod", "--seconds", "nan"], "seconds"),
        (["nod", "--robot", "nobody"], "no such robot"),
        ([" "], "name"),
    ],
)
def test_bad_input_is_refused_at_once(words, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "taken.yaml").write_text("mine")
    assert main(["motions", "record", *words]) == 2
    assert cause in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
