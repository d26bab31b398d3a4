import subprocess
import sys

import numpy as np
import pytest
import soundfile
from support.pulse import PulseServer
from support.telling import shipped_library, tell, texts

from pref_learning.api import find_cues
from pref_learning.audio.espeak import Espeak
from pref_learning.audio.speaker import open_speaker
from pref_learning.common import shipped
from pref_learning.errors import InputError, UserError
from pref_learning.labels.script import Cue, Passage
from pref_learning.labels.text.story import read_story
from pref_learning.narration.piper import chosen_voice, local_model, word_starts
from pref_learning.narration.voices import open_speech, open_voice
from pref_learning.settings import Settings


@pytest.fixture(scope="module", autouse=True)
def pulse():
    with PulseServer() as server, pytest.MonkeyPatch.context() as patch:
        server.use(patch)
        yield server


@pytest.fixture(scope="module")
def downloaded():
    """Only `test_pipers_voice_is_downloaded` fails without the network."""
    try:
        return local_model(chosen_voice(Settings())) or open_speech(Settings(voice="piper"))
    except UserError as error:
        pytest.skip(str(error))


@pytest.fixture(scope="module", params=["espeak", "piper"])
def voice(request):
    if request.param == "piper":
        request.getfixturevalue("downloaded")
    voice = open_speech(Settings(voice=request.param))
    assert voice.notice == ""
    return voice


def passage(folder, text):
    return tell(folder, text, rate_every="story").passages[0]


def level(narration, start, end):
    part = narration.samples[round(start * narration.rate) : round(end * narration.rate)]
    return np.sqrt(np.mean(part**2))


def hiss_onsets(narration):
    """When each "sh" starts, from the sound alone: most of its energy lies above 2 kHz."""
    size = narration.rate // 100
    frames = narration.samples[: len(narration.samples) // size * size].reshape(-1, size)
    power = np.abs(np.fft.rfft(frames * np.hanning(size))) ** 2
    high = power[:, 20:].sum(axis=1)
    hissing = (high > 0.7 * power.sum(axis=1)) & (high > 0.005 * high.max())
    lasting = np.convolve(hissing, np.ones(4), "valid") == 4
    onsets = np.flatnonzero(np.diff(lasting, prepend=0) == 1) * size / narration.rate
    return onsets[np.diff(onsets, prepend=-1) > 0.3]


@pytest.mark.slow
def test_pipers_voice_is_downloaded():
    assert open_voice(Settings(voice="piper"), patience=None).notice == ""
    assert local_model(chosen_voice(Settings())).stat().st_size > 10_000_000


@pytest.mark.slow
def test_a_process_can_end_while_piper_is_speaking(downloaded):
    program = """
import threading, time
from pref_learning.narration.voices import Settings, open_speech
piper = open_speech(Settings(voice="piper")).synthesiser
threading.Thread(target=lambda: [piper.say("Hi.") for _ in range(999)], daemon=True).start()
time.sleep(0.2)
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


def test_cue_times_are_those_of_the_sound(tmp_path, voice):
    # The cues are the only words with a hiss, among numbers, accents and words that run together.
    text = (
        "{-}All alone, Noël and one of the 9 men will shout, "
        '"{-}Oh, {-}no one will {wave} show me!" '
        "A {-}minimum of 1,000,000 will {pause} shrug."
    )
    told = passage(tmp_path, text)
    narration = voice.narrate(told)
    assert [cue.word for cue in told.cues] == ["shout", "show", "shrug"]
    assert narration.duration == len(narration.samples) / narration.rate
    onsets = hiss_onsets(narration)
    assert len(onsets) <= 5
    for cue_time in narration.cue_times:
        assert np.abs(onsets - cue_time).min() < 0.1
    last = narration.cue_times[-1]
    assert level(narration, last - 0.99, last - 0.01) == 0


def test_espeak_times_its_words_in_order_whatever_it_said_before():
    espeak = open_voice(Settings(voice="espeak")).synthesiser
    dialogue = '"You laughed when I said I would repay you," said the Mouse.'
    for sentence in [*texts(read_story(shipped.STORY, {})), dialogue]:
        utterance = espeak.say(sentence)
        assert np.all(np.diff(utterance.times) > 0), sentence
        assert utterance.times[-1] < len(utterance.samples) / espeak.rate - 0.1, sentence


def test_a_pause_that_goes_to_the_next_passage_is_heard_once(voice):
    first, second = find_cues("It was May in Rome. Wave to Ann.", shipped_library()).passages
    (_, left), (taken, _) = first.shared_pauses, second.shared_pauses
    assert left == pytest.approx(taken) and taken > 0.4
    earlier, later = voice.narrate(first), voice.narrate(second)
    assert level(earlier, earlier.duration - 0.25, earlier.duration) > 0.005
    assert level(later, 0, taken - 0.01) == 0
    assert later.cue_times[0] == pytest.approx(taken, abs=0.1)


def test_sentences_start_after_a_silence(tmp_path, voice):
    narration = voice.narrate(passage(tmp_path, "Birds can sing. Dogs do too."))
    first, second = narration.sentence_times
    assert first == 0
    assert second <= narration.cue_times[-1] < second + 0.1
    assert level(narration, second - 0.4, second) == 0
    assert level(narration, second, second + 0.3) > 0.02


@pytest.mark.parametrize(
    "markup", ['<break time="30s"/>', "<!-- one two three -->", "[[" + "a:" * 3 + " one two]]"]
)
def test_markup_is_read_out_and_not_obeyed(voice, markup):
    def length(text):
        return len(voice.synthesiser.say(text).samples) / voice.synthesiser.rate

    assert 0.7 < length(f"He said {markup} today.") - length("He said today.") < 8


def test_shell_commands_are_not_run(tmp_path, voice, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert voice.narrate(passage(tmp_path, "--help $(touch ran)")).duration > 1
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("name", ["espeak", "piper"])
def test_the_pace_reaches_the_voice(tmp_path, name, request):
    if name == "piper":
        request.getfixturevalue("downloaded")
    told = passage(tmp_path, "The little bird flew over the river.")
    slow, fast = (
        open_voice(Settings(voice=name, words_per_minute=pace)).narrate(told).duration
        for pace in (100, 200)
    )
    assert 1.4 < slow / fast < 2.5


def test_the_language_reaches_the_voice(tmp_path):
    told = passage(tmp_path, "Es sind 77.")
    english, german = (
        open_voice(Settings(language=code)).narrate(told) for code in ("en", "de-AT")
    )
    assert abs(english.duration - german.duration) > 0.02
    assert "no voice for 'qqq'" in open_voice(Settings(language="qqq")).notice


@pytest.mark.parametrize("language", ["zh", "zh-CN", "zh_TW"])
def test_mandarin_is_said_without_english_digits(language):
    def length(code):
        return len(Espeak(code, 150).say("小鸟飞过了河").samples)

    assert length(language) == pytest.approx(length("cmn-latn-pinyin"), rel=0.05)
    assert length(language) != pytest.approx(length("yue"), rel=0.001)


def test_japanese_comes_with_a_warning_about_kanji():
    assert "kanji" in open_voice(Settings(language="ja")).notice


def test_words_are_found_where_piper_joins_and_splits_them():
    words = ["wʌn", "ɒv", "ðə", "twɛnti wʌn", "bɜdz"]
    spoken = "^wʌn əvðə twɛnti wʌn bɜdz$"
    assert word_starts(words, spoken) == {0: 1, 1: 4, 2: 7, 3: 9, 4: 20}


def test_a_passage_too_long_to_hold_is_refused():
    with pytest.raises(InputError, match="--rate-every paragraph"):
        open_voice(Settings()).narrate(Passage("key", "Long.", 0, 40_000))


def test_a_recording_gives_its_own_stretch(tmp_path):
    sound = np.random.default_rng(0).uniform(-0.5, 0.5, (24_000, 2)).astype(np.float32)
    soundfile.write(tmp_path / "tale.wav", sound, 8000, subtype="FLOAT")
    told = Passage("key", "Bird", 1.0, 2.5, (Cue("bird", "Bird", 1.25),))
    narration = open_voice(Settings(story=str(tmp_path / "tale.wav"))).narrate(told)
    assert (narration.duration, narration.cue_times, narration.pausable) == (1.5, (0.25,), False)
    np.testing.assert_array_equal(narration.samples, sound[8000:20_000])
    silent = open_voice(Settings(story=str(tmp_path / "tale.wav"), fast=True)).narrate(told)
    assert (silent.samples, silent.pausable) == (None, False)


@pytest.mark.parametrize("options", [{"fast": True}, {"voice": "none"}, {"voice": "robot"}])
def test_chosen_silence_needs_no_notice(tmp_path, options):
    told = tell(tmp_path, "He hid. She waved.").passages[1]
    voice = open_voice(Settings(**options))
    narration = voice.narrate(told)
    assert (voice.notice, narration.samples, narration.pausable) == ("", None, True)
    assert narration.cue_times == (told.cues[0].time - told.start,)
    assert open_speaker(Settings(**options)) is None


@pytest.mark.parametrize("name", ["auto", "espeak", "piper"])
def test_without_a_sound_card_there_are_captions(tmp_path, monkeypatch, name):
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/none")
    voice = open_voice(Settings(voice=name))
    assert voice.notice == "No sound, only captions: there is no sound card."
    assert voice.narrate(passage(tmp_path, "He waved.")).samples is None
    assert open_speaker(Settings(voice=name)) is None


def test_without_pipers_extra_espeak_speaks_and_names_it(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "piper", None)
    voice = open_voice(Settings(voice="piper"))
    assert "the piper extra" in voice.notice
    assert voice.narrate(passage(tmp_path, "He waved.")).samples.any()


def test_sound_needs_no_pyaudio(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "pyaudio", None)
    assert open_voice(Settings()).narrate(passage(tmp_path, "He waved.")).samples.any()


def test_wrong_names_are_refused(tmp_path):
    with pytest.raises(InputError, match="no speaker is called 'attic'"):
        open_voice(Settings(speaker="attic"))
    with pytest.raises(InputError, match="use a name such as"):
        open_voice(Settings(voice="piper", piper_voice="nice"))
    (tmp_path / "voice.onnx").write_text("not a model")
    with pytest.raises(InputError, match="not a Piper voice"):
        open_voice(Settings(voice="piper", piper_voice=str(tmp_path / "voice.onnx")))
