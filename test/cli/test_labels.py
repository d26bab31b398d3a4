import json
import re

import numpy as np
import pytest
import soundfile
from support import music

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
        "The gnomes waved. The [red]gnome[/red] left without laughing at a gnome this morning."
        " {applause}"
    )
    status, out, _ = run(capsys, tmp_path / "story.txt", "--rate-every", "mark")
    assert status == 0
    assert "The gnomes waved[wave]. The [red]gnome[/red] left without laughing" in out
    assert "clap[applause: invite_applause]!" in out
    assert "Sentences with a gesture: 1 of 2 (50%)." in out
    assert "Commonest words without one: gnome (3), red (2)" in out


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
    assert err == f"pref-learning: {tmp_path / 'gone.txt'}: No such file or directory\n"


def test_music_gets_a_line_for_each_stretch_of_one_mood(tmp_path, capsys):
    song, moods = tmp_path / "song.wav", tmp_path / "moods.txt"
    soundfile.write(song, music.band(music.steady(120, 17.5, first=1), 17.5, 8000), 8000)
    moods.write_text("0 9 calm\n9 13 fierce\n13 18 calm\n")
    _, out, err = run(capsys, song, "--moods", moods)
    assert re.findall(r"(\S+) to +(\S+) +(\w+) +120 beats a minute", out) == [
        ("0:01", "0:09", "calm"),
        ("0:09", "0:13", "fierce"),
        ("0:13", "0:17", "calm"),
    ]
    assert "At 8000 Hz" in err


@pytest.mark.parametrize("name", ["tune.mid", "tune"])
def test_midi_is_to_be_exported_as_sound(tmp_path, capsys, name):
    (tmp_path / name).write_bytes(b"MThd\0\0\0\6\0\1\0\1\0`")
    status, _, err = run(capsys, tmp_path / name)
    assert status == 2
    assert "MIDI holds notes, not sound; export it as WAV" in err


def test_words_under_a_misspelt_label_are_reported(tmp_path, capsys):
    story, words = tmp_path / "story.txt", tmp_path / "words.yaml"
    story.write_text("A kite and a gruffalo sat.")
    words.write_text("labels: {brid: [kite], Bird: [gruffalo]}")
    _, out, err = run(capsys, story, "--library", "builtin", "--library", words)
    assert "gruffalo[bird]" in out
    (line,) = err.splitlines()
    assert line.endswith("label 'brid', so its words are unused; did you mean 'bird'?")


def test_what_is_left_out_is_shown_and_can_be_kept(tmp_path, capsys):
    path = tmp_path / "story.md"
    path.write_text("He waved.\n\nText: A. Writer")
    assert "  credits   Text: A. Writer\n" in run(capsys, path)[1]
    document = json.loads(run(capsys, path, "--json")[1])
    assert document["left_out"] == [{"kind": "credits", "text": "Text: A. Writer"}]
    document = json.loads(run(capsys, path, "--json", "--keep", "credits")[1])
    assert (len(document["passages"]), document["left_out"]) == (2, [])
    status, _, err = run(capsys, path, "--keep", "credit")
    assert (status, err.count("\n"), "use one of title, credits" in err) == (2, 1, True)
