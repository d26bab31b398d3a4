import numpy as np
import pytest
from support import music

from pref_learning.audio.audio_file import read_blocks
from pref_learning.labels.music.analysis import analyse
from pref_learning.labels.music.moods import choose_moods


def listen(*parts, rate=music.RATE):
    return analyse([(np.concatenate(parts).astype(np.float32), rate)])


def silence(seconds):
    return np.zeros(round(seconds * music.RATE))


def downbeats(analysis):
    return [bar[0] for phrase in analysis.phrases for bar in phrase.bars]


def moods(analysis):
    return choose_moods([phrase.feeling for phrase in analysis.phrases])


@pytest.mark.parametrize("tempo", [60, 73, 90, 120, 147, 165, 180])
@pytest.mark.parametrize("instrument", [music.clicks, music.band])
def test_every_beat_is_found_from_60_to_180_a_minute(instrument, tempo):
    beats = music.steady(tempo, 20)
    assert listen(instrument(beats, 20)).beats == pytest.approx(beats, abs=0.02)


@pytest.mark.parametrize("tempo", [60, 120, 180])
def test_a_beat_on_the_very_first_sample_is_found(tempo):
    beats = music.steady(tempo, 15, first=0)
    assert listen(music.clicks(beats, 15)).beats == pytest.approx(beats, abs=0.02)


@pytest.mark.parametrize("rate", [4_000, 8_000, 11_025, 32_000, 44_100, 48_000, 96_000, 192_000])
def test_the_sample_rate_does_not_matter(rate):
    beats = music.steady(126, 10)
    analysis = listen(music.band(beats, 10, rate), rate=rate)
    assert analysis.beats == pytest.approx(beats, abs=0.02)
    assert analysis.duration == 10


def test_beats_do_not_drift_over_five_minutes():
    beats = music.steady(133.3, 300)
    samples = music.clicks(beats, 300, 11_025)
    blocks = [(block, 11_025) for block in np.array_split(samples, 37)]
    assert analyse(blocks).beats == pytest.approx(beats, abs=0.02)


def test_the_size_of_the_blocks_does_not_matter():
    samples = music.band(music.steady(100, 8), 8, 48_000)
    blocks = [(block, 48_000) for block in np.split(samples, [1, 2, 9, 700, 100_001])]
    whole, in_blocks = listen(samples, rate=48_000), analyse(blocks)
    assert (in_blocks.beats, in_blocks.digest) == (whole.beats, whole.digest)


@pytest.mark.parametrize("change", [lambda x: x * 0.005, lambda x: x + 0.2, np.negative])
def test_gain_offset_and_polarity_do_not_matter(change):
    samples = music.band(music.steady(110, 20, first=0), 20)
    plain, changed = listen(samples), listen(change(samples))
    assert changed.beats == pytest.approx(plain.beats, abs=0.011)
    assert moods(changed) == moods(plain)


def test_a_quickening_tempo_is_followed():
    beats = 0.5 + np.cumsum(60 / np.linspace(90, 130, 100))
    assert listen(music.band(beats, beats[-1] + 0.3)).beats == pytest.approx(beats, abs=0.025)


def test_a_sudden_change_of_tempo_is_followed():
    beats = np.concatenate([music.steady(96, 30), music.steady(138, 60, first=30.5)])
    found = np.array(listen(music.band(beats, 60)).beats)
    assert np.mean(np.abs(beats[:, None] - found).min(axis=1) < 0.03) > 0.95
    assert len(found) == pytest.approx(len(beats), abs=2)


def test_a_held_opening_takes_the_tempo_of_what_follows():
    analysis = listen(0.3 * music.drone(20), music.band(music.steady(84, 15, first=0), 15))
    assert np.diff(analysis.beats) == pytest.approx(60 / 84, rel=0.1)


@pytest.mark.parametrize(("metre", "pickup"), [(4, 0), (4, 1), (4, 2), (3, 0), (3, 1)])
def test_bars_start_where_the_chord_changes(metre, pickup):
    beats = music.steady(120, 20)
    analysis = listen(music.band(beats, 20, metre=metre, pickup=pickup))
    assert downbeats(analysis) == pytest.approx(beats[pickup:-1:metre], abs=0.02)


@pytest.mark.parametrize(("accent_every", "metre"), [(1, 4), (3, 3), (4, 4)])
def test_a_metronome_is_in_common_time_unless_its_accents_differ(accent_every, metre):
    beats = music.steady(131, 30)
    analysis = listen(music.clicks(beats, 30, metre=accent_every))
    assert downbeats(analysis) == pytest.approx(beats[:-1:metre], abs=0.02)


def test_a_phrase_starts_where_the_band_comes_in():
    beats = music.steady(120, 28, first=0)
    analysis = listen(0.2 * music.clicks(beats[:24], 12), music.band(beats[:32], 16))
    starts = [round(phrase.bars[0][0]) for phrase in analysis.phrases]
    assert starts[-2:] == [12, 20]


def test_no_beat_falls_in_a_silence_and_each_piece_has_its_own_tempo():
    first, second = music.steady(100, 12), music.steady(140, 12)
    samples = np.concatenate(
        [silence(5), music.band(first, 12), silence(4), music.band(second, 12), silence(6)]
    )
    analysis = listen(samples + 0.002 * music.noise(39))
    assert analysis.beats == pytest.approx([*(first + 5), *(second + 21)], abs=0.02)


@pytest.mark.parametrize(
    "sound",
    [
        music.drone(20),
        music.noise(5),
        music.noise(30),
        music.clicks(np.random.default_rng(0).uniform(0, 30, 120), 30),
    ],
)
def test_sound_without_a_pulse_gets_a_slow_one(sound):
    (stretch,) = listen(sound).stretches
    assert not stretch.has_pulse
    assert np.diff(stretch.beats) == pytest.approx(1.0)


@pytest.mark.parametrize(
    ("chords", "expected"), [(music.MAJOR, ["calm", "joyful"]), (music.MINOR, ["gloomy", "fierce"])]
)
def test_mode_sets_valence_and_drive_sets_energy(chords, expected):
    notes = (
        (beat, music.tone(261.63 * 2 ** (note / 12), 0.6, harmonics=2))
        for index, beat in enumerate(music.steady(66, 20))
        for note in chords[index // 4 % 4]
    )
    slow = listen(music.mixed(notes, 20))
    quick = listen(music.band(music.steady(150, 20), 20, chords=chords))
    assert [*set(moods(slow)), *set(moods(quick))] == expected


def test_a_real_waltz_is_in_triple_time_and_a_real_rag_is_not(real_data):
    for name, metre in (("waltz", 3), ("ragtime", 4)):
        analysis = analyse(read_blocks(real_data / "music" / f"{name}.ogg"))
        lengths = [len(bar) - 1 for phrase in analysis.phrases for bar in phrase.bars]
        assert lengths.count(metre) > 0.9 * len(lengths)
