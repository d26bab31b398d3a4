import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from support.taught import taught_store

from pref_learning.cli.main import main

SMALL = ["--pixels", "96", "--seconds", "0.3"]
OWN_MOTIONS = """format: 1
unit: degrees
motions:
  ../nod: {keys: [{time: 0, HeadPitch: 0}, {time: 0.5, HeadPitch: 30}]}
  wag: {keys: [{time: 0, Tail: 0}, {time: 0.5, Tail: 30}]}
"""


@pytest.fixture
def preview(tmp_path, capsys):
    def preview(*words):
        words = [*SMALL, *map(str, words), "-o", str(tmp_path / "out"), "--json"]
        assert main(["motions", "preview", *words]) == 0
        output = capsys.readouterr()
        return json.loads(output.out) | {"warnings": output.err}

    return preview


@pytest.fixture
def own_library(tmp_path):
    path = tmp_path / "own.yaml"
    path.write_text(OWN_MOTIONS)
    return path


def milliseconds(path):
    with Image.open(path) as film:
        return sum(film.seek(frame) or film.info["duration"] for frame in range(film.n_frames))


def test_a_label_gets_a_row_of_different_stills_for_each_motion(preview):
    result = preview("point", "point_right")
    assert result["gestures"] == 3
    sheet = np.array(Image.open(result["sheets"][0]))
    assert sheet.shape == (3 * (48 + 22), 8 * 48, 3)
    stills = {sheet[top + 24 : top + 50, 2:46].tobytes() for top in (0, 70, 140)}
    assert len(stills) == 3
    assert milliseconds(result["animation"]) == 300
    assert "stops after 0.3 s" in result["warnings"]


def test_an_animation_runs_from_rest_to_rest_in_real_time(preview):
    result = preview("yes_nod", "--seconds", 30)
    assert 1200 < milliseconds(result["animation"]) < 2500
    assert result["warnings"] == ""


def test_earlier_pictures_are_kept(preview):
    first = preview("calm_drift")
    before = Path(first["sheets"][0]).read_bytes()
    second = preview("calm_drift", "--view", 90)
    assert Path(second["sheets"][0]).name == "calm_drift-2.png"
    assert Path(first["sheets"][0]).read_bytes() == before != Path(second["sheets"][0]).read_bytes()


def test_part_of_a_story_is_drawn_as_it_is_composed(preview, tmp_path):
    story = tmp_path / "tale.txt"
    story.write_text("So it was that John waved. And on that very day he slept.")
    result = preview("--story", story, "--start", 3, "--seconds", 3, "--seed", 1)
    assert (result["gestures"], Path(result["animation"]).name) == (1, "tale.gif")


def test_another_library_plays_on_another_robot(preview, real_data, own_library):
    urdf = real_data / "robots" / "nao.urdf"
    result = preview("--library", own_library, "--robot", "nao", "--urdf", urdf)
    assert result["gestures"] == 1
    assert "nao cannot play wag" in result["warnings"]


def test_a_motions_name_cannot_lead_out_of_the_folder(preview, own_library, tmp_path):
    result = preview("../nod", "--library", own_library)
    assert Path(result["animation"]).resolve().parent == (tmp_path / "out").resolve()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["wave_rihgt"], "the nearest are wave_right"),
        (["wave", "--story"], "not both"),
        (["wave", "--pixels", "99999"], "from 64 to 1024"),
        (["wave", "--seconds", "nan"], "seconds is 'nan'"),
        (["wave", "--start", "500"], "after the end"),
        (["wave", "--robot", "nao"], "--urdf"),
        (["wag", "--library", "own.yaml"], "cannot play wag"),
        (["--story", "absent.txt"], "absent.txt"),
        (["yes_nod", "-o", "own.yaml"], "own.yaml"),
    ],
)
def test_bad_input_gives_one_line(words, cause, own_library, monkeypatch, capsys):
    monkeypatch.chdir(own_library.parent)
    assert main(["motions", "preview", *SMALL, *words]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert [path.name for path in own_library.parent.iterdir()] == ["own.yaml"]


def without_a_display(folder, **variables):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "MUJOCO_GL", "PYOPENGL_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in unset}
    program = "from pref_learning.cli.main import main; raise SystemExit(main())"
    words = ["motions", "preview", "yes_nod", "--pixels", "64", "-o", str(folder)]
    command = [sys.executable, "-c", program, *words]
    return subprocess.run(command, env=environment | variables, capture_output=True, text=True)


@pytest.mark.slow
def test_it_needs_no_display_and_no_variable(tmp_path):
    done = without_a_display(tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.split() == [str(tmp_path / "yes_nod.png"), str(tmp_path / "yes_nod.gif")]


@pytest.mark.parametrize("backend", ["glfw", "misspelt"])
def test_a_chosen_backend_that_cannot_start_is_blamed(tmp_path, backend):
    done = without_a_display(tmp_path, MUJOCO_GL=backend)
    assert done.returncode == 2
    assert "MUJOCO_GL" in done.stderr.splitlines()[-1]
    assert "Traceback" not in done.stderr


def test_a_store_shows_only_its_favourites(preview, tmp_path):
    assert preview("--store", taught_store(tmp_path / "store"))["gestures"] == 1
