import re
from functools import cache

import numpy as np
import pytest
import soundfile
from support import music

from pref_learning import api
from pref_learning.audio import espeak
from pref_learning.audio.audio_file import read_audio, read_blocks
from pref_learning.audio.synthesiser import say_trimmed
from pref_learning.errors import InputError, MissingDependencyError
from pref_learning.labels.spectrum import measure_spectrum
from pref_learning.labels.speech.alignment import align

SENTENCES = [
    "A wolf came to the mill one night.",
    "The goat hid behind the heavy door, and nobody made a sound.",
    "In the morning a bird began to sing in the garden.",
    "Then the children ran outside and waved to their neighbours.",
    "Everybody laughed, because the visitor was only a puppy.",
    "They gave him 25 biscuits, and he slept until supper.",
]
TALE = " ".join(SENTENCES)
OTHER = (
    "Our museum opens every weekday at nine. Please leave large bags at the front desk. "
    "Photographs are allowed upstairs, but not with a flash. The lift is under repair this month. "
    "Guided tours start from the main hall, twice an hour. Tickets can be bought online."
)
RATE = 24_000
"""Above espeak-ng's own, which gives the speaker a higher voice than the one that aligns."""

library = cache(api.load_library)


def said(sentence, language="en"):
    """A sentence's sound, and the second at which each of its words starts."""
    voice, words = espeak.Espeak(language, 140), list(re.finditer(r"\w+", sentence))
    samples, onsets = say_trimmed(voice, sentence, [word.start() for word in words])
    return samples, {w[0]: t * voice.rate / RATE for w, t in zip(words, onsets, strict=True)}


def record(path, parts, language="en"):
    """Record sentences and other sounds in turn, and return when each word is last said."""
    sounds, times = [], {}
    for part in parts:
        samples, onsets = said(part, language) if isinstance(part, str) else (part, {})
        times |= {word: sum(map(len, sounds)) / RATE + time for word, time in onsets.items()}
        sounds += [samples, np.zeros(RATE // 2)]
    sound = np.concatenate(sounds)
    soundfile.write(path, sound + np.random.default_rng(0).normal(0, 0.002, len(sound)), RATE)
    return times


def read(folder, text, name="tale.txt", **options):
    (folder / name).write_text(text, encoding="utf-8")
    return api.read_script(folder / "tale.wav", library(), subtitles=folder / name, **options)


def assert_close(found, expected):
    """The aim is a median error under 0.1 s. espeak-ng never says a text quite the same twice."""
    errors = np.abs(np.subtract(found, expected))
    assert np.median(errors) < 0.1
    assert errors.max() < 0.25


def assert_timed(script, times, least):
    cues = [cue for passage in script.passages for cue in passage.cues]
    assert len(cues) >= least
    assert_close([cue.time for cue in cues], [times[cue.word.split()[0]] for cue in cues])


def test_cues_fall_on_their_words_and_the_passages_cover_the_recording(tmp_path):
    times = record(tmp_path / "tale.wav", SENTENCES)
    script = read(tmp_path, TALE)
    assert_timed(script, times, 8)
    written = api.read_script(tmp_path / "tale.txt", library())
    assert [each.key for each in script.passages] == [each.key for each in written.passages]
    edges = [0, *(each.end for each in script.passages)]
    assert [each.start for each in script.passages] == edges[:-1]
    assert edges[-1] == pytest.approx(soundfile.info(tmp_path / "tale.wav").duration, abs=0.01)
    assert not script.notes


def test_music_an_introduction_and_a_long_pause_shift_nothing(tmp_path):
    tune = 0.3 * music.band(music.steady(110, 12), 12, RATE)
    opening = "This recording is in the public domain, and was made by volunteers for our library."
    parts = [tune, opening, *SENTENCES[:3], np.zeros(20 * RATE), *SENTENCES[3:], "The end.", tune]
    times = record(tmp_path / "tale.wav", parts)
    script = read(tmp_path, TALE)
    assert_timed(script, times, 8)
    assert re.search(r"what is said from 0:1\d to 0:1\d,", " ".join(script.notes))


def test_a_transcript_is_read_like_any_text_with_its_marks(tmp_path):
    times = record(tmp_path / "tale.wav", SENTENCES)
    first = "ANN: A wolf came to the {bow} mill one night. (Laughter) {pause 2}"
    text = "\n".join(["# The Mill", first, *(f"[00:00:07] TOM: {each}" for each in SENTENCES[1:])])
    script = read(tmp_path, text, "tale.md")
    assert (script.title, [each.text for each in script.passages]) == ("The Mill", SENTENCES)
    assert ("bow", "mill") in [(cue.label, cue.word) for cue in script.passages[0].cues]
    assert_timed(script, times, 9)
    assert "pause marks" in script.notes[0]


def test_a_sentence_that_is_not_said_is_left_out_but_its_applause_stays(tmp_path):
    times = record(tmp_path / "tale.wav", SENTENCES)
    extra = "A dragon flew over the castle at midnight."
    text = " ".join([*SENTENCES[:2], extra, "{applause}", *SENTENCES[2:]])
    script = read(tmp_path, text, rate_every="mark")
    assert [each.text for each in script.passages] == [
        " ".join(SENTENCES[:2]),
        " ".join(SENTENCES[2:]),
    ]
    assert_timed(script, times, 8)
    assert "left out: 'A dragon flew" in script.notes[0]


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("de", "Am Abend kam ein Wolf zur Mühle, und alle Kinder liefen schnell nach Hause."),
        ("es", "Por la tarde llegó un lobo al molino, y todos los niños corrieron a casa."),
        ("fr", "Le soir, un loup arriva au moulin, et tous les enfants coururent à la maison."),
        ("it", "La sera un lupo arrivò al mulino, e tutti i bambini corsero subito a casa."),
        ("nl", "Op een avond kwam er een wolf naar de molen, en alle kinderen renden weg."),
        ("pt", "À noite um lobo chegou ao moinho, e todas as crianças correram para casa."),
    ],
    ids=lambda value: value[:2],
)
def test_each_shipped_language(tmp_path, language, sentence):
    times = record(tmp_path / "tale.wav", [np.zeros(RATE), sentence], language)
    assert_timed(read(tmp_path, sentence, language=language), times, 1)


def test_emoji_are_not_taken_for_words(tmp_path):
    times = record(tmp_path / "tale.wav", SENTENCES[:2])
    text = " ".join(SENTENCES[:2]).replace(" the ", " the \U0001f602\U0001f970 ")
    assert_timed(read(tmp_path, text), times, 3)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (OTHER, r"only \d+% of it is heard, which may be chance"),
        (" ".join(SENTENCES[:3]), r"only \d\d% of what is said; add what is said from 0:1\d to"),
        (" ".join(SENTENCES[3:]), r"only \d\d% of what is said; add what is said from 0:00 to"),
        (f"{TALE} {OTHER}", r"only \d\d% of it is heard"),
        (f"{TALE} " * 100, "6,000 words cannot be said in"),
        ("Hello.", "does not match"),
    ],
    ids=["another text", "first half", "second half", "goes on", "a book", "a word"],
)
def test_a_transcript_that_does_not_match_is_refused(tmp_path, text, cause):
    record(tmp_path / "tale.wav", SENTENCES)
    with pytest.raises(InputError, match=cause):
        read(tmp_path, text)


@pytest.mark.parametrize(
    "sound",
    [np.zeros(9 * RATE), music.noise(9), music.band(music.steady(110, 9), 9), music.noise(0.2)],
    ids=["silence", "noise", "music", "a click"],
)
def test_a_recording_without_speech_matches_nothing(tmp_path, sound):
    soundfile.write(tmp_path / "tale.wav", sound, RATE)
    with pytest.raises(InputError, match="does not match"):
        read(tmp_path, SENTENCES[1] if len(sound) > RATE else "Hello.")


def test_without_espeak_a_transcript_is_refused_but_subtitles_of_any_name_work(
    tmp_path, monkeypatch
):
    def missing():
        raise MissingDependencyError("espeak-ng is not installed")

    record(tmp_path / "tale.wav", SENTENCES[:1])
    monkeypatch.setattr(espeak, "_load", missing)
    with pytest.raises(MissingDependencyError, match=r"has no times.*espeak-ng is not installed"):
        read(tmp_path, SENTENCES[0])
    script = read(tmp_path, "1\n00:00:01,000 --> 00:00:02,000\nWave.\n")
    assert [cue.time for cue in script.passages[0].cues] == [1]


def test_three_real_readers_in_turn(tmp_path, real_data):
    """The reference times are from PocketSphinx's forced alignment of each clip."""
    clips = [read_audio(path)[0] for path in sorted((real_data / "sounds").glob("speech_*"))]
    soundfile.write(tmp_path / "tale.wav", np.concatenate(clips), 16_000)
    text = (
        "Harm in my {bow}calling on Miss Tilney today? I shall not be {bow}easy till I have "
        "explained everything. Go, by all means, my {bow}dear; only put on a white. It befell in "
        "the {bow}month of May, Queen Guenever called to her {bow}knights of the Table Round, and "
        "gave them {bow}warning that early upon. Inverashiel, one of the two small {bow}steamers "
        "that during the {bow}summer months plied up and down the {bow}loch, and incidentally "
        "carried."
    )
    cues = [cue for passage in read(tmp_path, text).passages for cue in passage.cues]
    reference = [0.48, 2.94, 6.54, 9.17, 11.95, 13.91, 18.31, 19.60, 21.82]
    assert_close([cue.time for cue in cues if cue.direction], reference)
    with pytest.raises(InputError, match="does not match"):
        read(tmp_path, TALE)


@pytest.mark.slow
def test_a_long_introduction_does_not_use_up_the_text(tmp_path):
    counting = [f"Then came goat number {number}." for number in range(101, 113)]
    times = record(tmp_path / "tale.wav", [OTHER] * 4 + SENTENCES + counting)
    spectrum = measure_spectrum(read_blocks(tmp_path / "tale.wav"))
    first, *_ = align(spectrum, SENTENCES + counting, "en").sentences
    assert first.start == pytest.approx(times["A"], abs=0.25)
