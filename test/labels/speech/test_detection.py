import numpy as np
import pytest
import soundfile
from scipy.signal import butter, resample_poly, sosfilt
from support import music

from pref_learning import api
from pref_learning.audio.audio_file import read_audio
from pref_learning.audio.espeak import Espeak
from pref_learning.errors import InputError
from pref_learning.labels.source import read_script
from pref_learning.labels.spectrum import measure_spectrum
from pref_learning.labels.speech.detection import is_speech
from pref_learning.settings import Settings

TALE = "A wolf came to the mill one night. The goat hid behind the door, and nobody made a sound."


def heard_as_speech(samples, rate):
    return is_speech(measure_spectrum([(samples.astype(np.float32), rate)]))


def test_speech_is_not_danced_to_unless_it_is_given_moods(tmp_path):
    voice, path, library = Espeak("en", 150), tmp_path / "tale.wav", api.load_library()
    soundfile.write(path, voice.say(TALE).samples, voice.rate)
    with pytest.raises(InputError, match=r"tale.wav: is speech.*--subtitles.*--moods FILE"):
        api.read_script(path, library)
    (tmp_path / "moods.txt").write_text("0\t60\tcalm\n")
    script = read_script(Settings(story=str(path), moods=str(tmp_path / "moods.txt")), library)
    assert {cue.label for cue in script.passages[0].cues} == {"calm"}


def test_a_voice_as_loud_as_its_band_is_music_and_over_a_quiet_band_is_speech():
    voice = Espeak("en", 150).say(f"{TALE} {TALE}").samples
    seconds = len(voice) / music.RATE
    band = np.resize(music.band(music.steady(95, seconds), seconds), len(voice))
    band *= voice.std() / band.std()
    assert not heard_as_speech(voice + band, music.RATE)
    assert heard_as_speech(voice + band / 8, music.RATE)


def test_people_are_heard_as_speech_also_by_telephone_and_over_music(real_data):
    backing, _ = read_audio(real_data / "sounds" / "music_brahms.flac")
    paths = sorted((real_data / "sounds").glob("speech_*"))
    assert paths
    for path in paths:
        speech, rate = read_audio(path)
        narrow = sosfilt(butter(4, (300, 3400), "band", fs=rate, output="sos"), speech)
        assert heard_as_speech(speech / 100, rate), path
        assert heard_as_speech(resample_poly(narrow, 8000, rate), 8000), path
        assert heard_as_speech(speech + backing * speech.std() / backing.std() / 8, rate), path


def test_real_music_is_not_speech_even_with_a_singer(real_data):
    paths = sorted((real_data / "sounds").glob("music_*"))
    assert paths
    assert [path.name for path in paths if heard_as_speech(*read_audio(path))] == []
