import json

import numpy as np
import soundfile

from pref_learning.cli.main import main


def run(capsys, *arguments):
    status = main(["labels", *map(str, arguments)])
    return status, *capsys.readouterr()


def test_json_has_the_promised_keys(tmp_path, capsys):
    (tmp_path / "story.txt").write_text("John waved at the bird")
    status, out, err = run(capsys, tmp_path / "story.txt", "--json")
    (passage,) = json.loads(out)["passages"]
    assert (status, err) == (0, "")
    assert passage["text"] == "John waved at the bird"
    assert [(cue["label"], cue["word"]) for cue in passage["cues"]] == [
        ("wave", "waved"),
        ("bird", "bird"),
    ]
    assert passage["start"] < passage["cues"][0]["time"] < passage["cues"][1]["time"]
    assert passage["cues"][1]["time"] < passage["end"]


def test_the_story_is_shown_with_cues_coverage_and_missing_words(tmp_path, capsys):
    (tmp_path / "story.txt").write_text(
        "The mice waved. The [red]mouse[/red] did not laugh at a mouse this morning. {applause}"
    )
    status, out, _ = run(capsys, tmp_path / "story.txt", "--rate-every", "mark")
    assert status == 0
    assert "The mice waved[wave]. The [red]mouse[/red] did not laugh" in out
    assert "clap[applause: invite_applause]!" in out
    assert "Sentences with a gesture: 1 of 2 (50%)." in out
    assert "Commonest words without one: mouse (3), red (2), morning (1)." in out


def test_a_users_label_and_words(tmp_path, capsys):
    (tmp_path / "own.yaml").write_text(
        "format: 1\nunit: degrees\nlabels: {rodent: [mouse, field vole]}\nmotions:\n"
        "  sniff: {labels: [rodent], keys: [{time: 0, HeadPitch: 0}, {time: 1, HeadPitch: 9}]}\n"
    )
    (tmp_path / "story.txt").write_text("The mice waved at two field voles.")
    _, out, _ = run(capsys, tmp_path / "story.txt", "--library", tmp_path / "own.yaml")
    assert "The mice[rodent] waved at two field voles[rodent]." in out


def test_music_has_beats(tmp_path, capsys):
    times = np.arange(22_050 * 12) / 22_050
    soundfile.write(
        tmp_path / "drum.wav", np.sin(2000 * times) * np.exp(-30 * (times % 0.5)), 22_050
    )
    status, out, _ = run(capsys, tmp_path / "drum.wav", "--json")
    assert status == 0
    assert abs(np.median(np.diff(json.loads(out)["beats"])) - 0.5) < 0.02
    assert "beats" in run(capsys, tmp_path / "drum.wav")[1]


def test_a_bad_file_gives_one_line_and_status_2(tmp_path, capsys):
    status, out, err = run(capsys, tmp_path / "gone.txt", "--json")
    assert (status, out) == (2, "")
    assert err == f"pref-learning: {tmp_path / 'gone.txt'} does not exist\n"
