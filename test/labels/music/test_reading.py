import json
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
import soundfile
from support import music

from pref_learning.cli.main import main
from pref_learning.errors import InputError
from pref_learning.labels.music import reading
from pref_learning.labels.music.reading import read_music
from pref_learning.motion.library import Library, load_library
from pref_learning.settings import Settings

BEATS = music.steady(120, 17, first=0.5)
"""Four moves, which start at 0.5, 4.5, 8.5 and 12.5 s."""


@pytest.fixture(scope="module")
def library():
    return load_library()


@pytest.fixture(scope="module")
def song(tmp_path_factory):
    path = tmp_path_factory.mktemp("music") / "song.wav"
    soundfile.write(path, music.band(BEATS, 17), music.RATE)
    return path


@pytest.fixture
def read(library, tmp_path):
    def read(sound, track="", library=library, **settings):
        if isinstance(sound, np.ndarray):
            soundfile.write(tmp_path / "sound.wav", sound, music.RATE)
            sound = tmp_path / "sound.wav"
        if track:
            (tmp_path / "moods.txt").write_text(track)
            settings["moods"] = str(tmp_path / "moods.txt")
        return read_music(Settings(story=str(sound), **settings), library)

    return read


def cues(script):
    return [cue for passage in script.passages for cue in passage.cues]


def labels(script):
    return [cue.label for cue in cues(script)]


def relabelled(library, **new_labels):
    motions = {
        motion.name: replace(motion, labels=(new,))
        for old, new in new_labels.items()
        for motion in library.motions_for(old)
    }
    return Library(motions, {})


def test_each_cue_is_two_bars_of_the_scripts_beats(read, song):
    script = read(song)
    (passage,) = script.passages
    assert (passage.text, passage.start, passage.end) == ("song: joyful", 0, 17)
    assert script.beats == pytest.approx(BEATS, abs=0.02)
    assert [cue.beats for cue in passage.cues] == [script.beats[at:][:9] for at in (0, 8, 16, 24)]
    assert all((cue.time, cue.word) == (cue.beats[0], cue.label) for cue in passage.cues)
    assert script.notes == ()


def test_a_move_in_triple_time_has_six_beats(read):
    script = read(music.band(music.steady(120, 19), 19, metre=3))
    assert [len(cue.beats) for cue in cues(script)] == [7] * 6


@pytest.mark.parametrize("suffix", ["flac", "ogg", "MP3"])
def test_other_formats_and_stereo_give_the_same_dance(read, song, tmp_path, suffix):
    samples, rate = soundfile.read(song)
    path = tmp_path / f"song.{suffix}"
    soundfile.write(path, np.column_stack([samples, samples / 2]), rate)
    assert read(path).beats == pytest.approx(BEATS, abs=0.02)


@pytest.mark.parametrize(
    ("goal", "rate_every", "count"),
    [("perform", "", 1), ("rehearse", "", 2), ("rehearse", "story", 1), ("perform", "mark", 2)],
)
def test_rehearsals_are_rated_by_the_excerpt(read, goal, rate_every, count):
    script = read(music.clicks(music.steady(120, 49), 49), goal=goal, rate_every=rate_every)
    assert len(script.passages) == count


def test_excerpts_of_a_real_song_tile_it_on_phrase_boundaries(read, real_data):
    path = real_data / "music" / "fishin.ogg"
    script, whole = read(path, goal="rehearse"), read(path)
    passages = script.passages
    assert (passages[0].start, passages[-1].end) == (0, whole.passages[0].end)
    assert all(one.end == other.start for one, other in pairwise(passages))
    assert all(20 <= passage.end - passage.start <= 30 for passage in passages)
    assert {each.start for each in passages[1:]} <= {s.start for s in whole.passages[0].sentences}
    assert [cue.beats for cue in cues(script)] == [cue.beats for cue in cues(whole)]
    assert len({passage.key for passage in passages}) == len(passages)
    assert passages[0].text.startswith("fishin (0:00 to 0:2")
    for passage in passages:
        for cue in passage.cues:
            assert passage.start <= cue.beats[0] < cue.beats[-1] <= passage.end
            assert passage.text[cue.offset :].startswith(cue.label)


def test_the_key_follows_the_sound_and_not_its_name_format_or_moods(read, song, tmp_path):
    samples, rate = soundfile.read(song, dtype="int16")
    soundfile.write(tmp_path / "renamed.flac", samples, rate)
    key = read(song).passages[0].key
    assert read(tmp_path / "renamed.flac", "0 17 calm").passages[0].key == key
    assert read(music.clicks(BEATS, 17)).passages[0].key != key


@pytest.mark.parametrize(
    ("sound", "message"),
    [
        (np.zeros(10 * music.RATE), "is silent"),
        (3e-4 * music.noise(10), "is silent"),
        (music.noise(1.5), "is too short"),
        (music.band(music.steady(180, 2, first=0), 2), "is too short"),
        (music.band(music.steady(180, 2.9, first=0), 2.9), "is too short"),
        (music.noise(0.0001), "is (silent|too short)"),
    ],
)
def test_nothing_to_dance_to_is_explained(read, sound, message):
    with pytest.raises(InputError, match=rf"sound\.wav: {message}"):
        read(sound)


def test_three_seconds_are_enough_to_dance_to(read):
    assert read(music.noise(3)).passages[0].cues


def test_a_piece_over_the_limit_is_refused(read, song, monkeypatch):
    monkeypatch.setattr(reading, "LONGEST", 10.0)
    with pytest.raises(InputError, match="is longer than"):
        read(song)


def test_a_made_up_pulse_and_a_silence_are_explained(read):
    script = read(
        np.concatenate([music.band(BEATS + 0.2, 17), np.zeros(5 * music.RATE), music.drone(20)])
    )
    assert "no clear pulse from 0:22 to 0:42" in script.notes[0]
    assert "silent or dying away from 0:17 to 0:22" in script.notes[1]
    assert not any(cue.beats[0] < 20 < cue.beats[-1] for cue in cues(script))


@pytest.mark.parametrize("seed", range(12))
def test_any_patchwork_of_sounds_gives_a_well_formed_script(read, seed):
    rng = np.random.default_rng(seed)
    makers = (
        lambda seconds: np.zeros(round(seconds * music.RATE)),
        lambda seconds: music.clicks(music.steady(rng.uniform(30, 260), seconds, 0), seconds),
        music.drone,
        music.noise,
    )
    parts = [makers[kind](rng.uniform(0.2, 4)) for kind in rng.integers(4, size=8)]
    parts.insert(rng.integers(9), music.band(music.steady(rng.uniform(60, 180), 6), 6))
    script = read(np.concatenate(parts), goal="rehearse")
    assert np.all(np.diff(script.beats) > 0.15)
    assert 0 <= script.beats[0] < script.beats[-1] <= script.passages[-1].end
    assert all(one.beats[-1] <= other.time for one, other in pairwise(cues(script)))
    assert all(3 <= len(cue.beats) <= 9 for cue in cues(script))


@pytest.mark.parametrize(
    ("track", "expected", "note"),
    [
        ("0 9 calm\n9 99 Fierce", "calm calm fierce fierce", ""),
        ("0 0 calm\n5 5 gloomy", "calm gloomy gloomy gloomy", ""),
        ("0 17 calm\n4 8 gloomy", "calm gloomy calm calm", ""),
        ("0 0 calm\n4 8 gloomy", "calm gloomy calm calm", ""),
        ("0 9 calm\n0 9 fierce\n9 17 calm", "fierce fierce calm calm", "no effect from line 1"),
        ("0 17 calm\n4 4 gloomy\n8 8 fierce", "calm gloomy fierce fierce", ""),
        ("4 8 gloomy", "joyful gloomy joyful joyful", "3 of 4 moves have no label"),
        ("0 17 calm\n4 5 gloomy\n60 70 calm", "calm calm calm calm", "no effect from line 2, 3"),
    ],
)
def test_a_label_track_corrects_the_moods(read, song, track, expected, note):
    script = read(song, track)
    assert labels(script) == expected.split()
    assert [note in each for each in script.notes] == [True] * bool(note)


def test_a_track_for_other_music_or_with_a_story_label_is_refused(read, song):
    with pytest.raises(InputError, match="no label covers a move"):
        read(song, "100 200 calm")
    with pytest.raises(InputError, match="line 1: there is no dance move for 'wave'"):
        read(song, "0 17 wave")


def test_a_track_may_name_a_users_own_dance_labels(read, song, library):
    own = relabelled(library, calm="tango")
    script = read(song, "0 9 tango", own)
    assert labels(script) == ["tango", "tango"]
    assert "2 of 4 moves have no label, and are not danced" in script.notes[0]
    with pytest.raises(InputError, match="the library has no dance move labelled joyful"):
        read(song, library=own)


def test_the_nearest_mood_stands_in_for_one_without_moves(read, song, library):
    script = read(song, library=relabelled(library, calm="calm", gloomy="gloomy"))
    assert set(labels(script)) == {"calm"}
    assert "no joyful or fierce move" in script.notes[0]


def test_the_command_writes_a_track_that_can_be_corrected(song, tmp_path, capsys):
    def run(*arguments):
        assert main(["labels", str(song), "--json", *arguments]) == 0
        return json.loads(capsys.readouterr().out)

    track = tmp_path / "moods.txt"
    assert run("--write-moods", str(track)) == run("--moods", str(track))
    correction = track.read_text().replace("joyful", "gloomy", 1)
    track.write_text(correction)
    (passage,) = run("--moods", str(track))["passages"]
    assert [cue["label"] for cue in passage["cues"]] == ["gloomy", "gloomy", "joyful", "joyful"]
    assert main(["labels", str(song), "--write-moods", str(track)]) == 2
    assert track.read_text() == correction
    assert main(["labels", "--write-moods", str(tmp_path / "story.txt")]) == 2
    assert "needs music" in capsys.readouterr().err
