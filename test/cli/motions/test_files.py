"""`motions list`, `sample` and `import`, checked against a second reading of the vendors' files."""

import json
import math
from xml.etree import ElementTree

import numpy as np
import pytest
import yaml

from pref_learning.cli.main import main

INVALID = {"no_joints", "no_positions", "no_times_from_start", "malformed_motion"}
EXPORT = 'names.append("HeadYaw")\ntimes.append([0.333, 1])\nkeys.append([0.1, 0.5])\n'


@pytest.fixture
def motions(capsys):
    def motions(*words):
        assert main(["motions", *map(str, words), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return motions


def qianim_keys(path):
    curves = {}
    for curve in ElementTree.parse(path).iter("ActuatorCurve"):
        scale = math.pi / 180 if curve.get("unit") == "degree" else 1
        if len(curve):
            curves[curve.get("actuator")] = (
                [float(key.get("frame")) / float(curve.get("fps")) for key in curve],
                [float(key.get("value")) * scale for key in curve],
            )
    yield path.stem, curves


def play_motion_keys(path):
    for node in yaml.safe_load(path.read_text()).values():
        for name, entry in node.get("ros__parameters", node)["motions"].items():
            if name not in INVALID:
                points = entry.get("points", [])
                times = entry.get("times_from_start") or [p["time_from_start"] for p in points]
                rows = entry.get("positions") or [p["positions"] for p in points]
                columns = np.array(rows, float).reshape(len(times), -1).T
                yield name, {j: (times, c) for j, c in zip(entry["joints"], columns, strict=True)}


@pytest.mark.slow
def test_every_valid_real_motion_passes_through_its_keys(real_data, motions):
    files = sorted((real_data / "motions").glob("*/*"))
    assert len(files) >= 10
    for path in files:
        expected = dict((qianim_keys if path.suffix == ".qianim" else play_motion_keys)(path))
        listing = motions("list", "--library", path)
        assert [motion["name"] for motion in listing["motions"]] == list(expected)
        assert len(listing["problems"]) == (len(INVALID) if "config" in path.name else 0)
        for name, curves in expected.items():
            sample = motions("sample", name, "--library", path)
            assert sample["joints"] == list(curves)
            columns = np.array(sample["positions"]).T
            for column, (times, values) in zip(columns, curves.values(), strict=True):
                assert np.interp(times, sample["times"], column) == pytest.approx(values, abs=0.01)


def test_samples_are_evenly_spaced_and_cover_the_keys(tmp_path, motions):
    (tmp_path / "turn.py").write_text(EXPORT)
    sample = motions("sample", "turn", "--library", tmp_path)
    assert sample["times"] == [step / 100 for step in range(33, 101)]
    assert (sample["positions"][0], sample["positions"][-1]) == ([0.1], [0.5])


def test_import_keeps_the_movement_and_the_label_file(tmp_path, motions):
    (tmp_path / "turn.py").write_text(EXPORT)
    (tmp_path / "other.py").write_text(EXPORT)
    (tmp_path / "labels.yaml").write_text("labels: {peek: [peep]}\nattach: {turn: [peek]}")
    before, output = motions("sample", "turn", "--library", tmp_path), tmp_path / "out.yaml"
    result = motions("import", tmp_path, "-o", output, "--motion", "turn", "--label", "Look")
    assert result["motions"] == ["turn"]
    assert motions("sample", "turn", "--library", output) == before
    listing = motions("list", "--library", output, "--label", "peek")
    assert listing["motions"][0]["labels"] == ["peek", "look"]
    assert listing["words"]["peek"] == ["peek", "peep"]


def test_import_says_when_motions_still_need_labels(tmp_path, capsys):
    folder = tmp_path / "mine"
    folder.mkdir()
    (folder / "turn.py").write_text(EXPORT)
    main(["motions", "import", str(folder), "-o", str(tmp_path / "a.yaml")])
    assert "without a label: turn" in capsys.readouterr().err
    (folder / "words.yaml").write_text("labels: {peek: [peep]}")
    main(["motions", "import", str(folder), "-o", str(tmp_path / "b.yaml"), "--label", "peek"])
    assert capsys.readouterr().err == ""


def test_names_stay_text_in_a_terminal_and_a_spreadsheet(tmp_path, capsys):
    path = tmp_path / "a.yaml"
    path.write_text('unit: radians\nmotions: {"a\\e[2J": {keys: [{time: 0, =cmd: 1}]}}')
    main(["motions", "list", "--library", str(path)])
    assert "a\ufffd[2J" in capsys.readouterr().out
    main(["motions", "sample", "a\x1b[2J", "--library", str(path)])
    assert capsys.readouterr().out == "time,'=cmd\n0.0,1.0\n"


@pytest.mark.parametrize(
    "words",
    [["sample", "absent"], ["list", "--library", "absent"], ["import", "absent", "-o", "a.yaml"]],
)
def test_bad_input_is_one_line_and_status_2(words, capsys):
    assert main(["motions", *words, "--json"]) == 2
    output = capsys.readouterr()
    assert (output.out, output.err.count("\n")) == ("", 1)
    assert "absent" in output.err
