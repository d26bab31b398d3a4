"""Real Piper with tiny voices that hum, and the ways in which a voice fails to arrive."""

import json
import sys
from concurrent.futures import Future

import numpy as np
import onnx
import pytest
from huggingface_hub import constants
from onnx import TensorProto, helper, numpy_helper
from support.telling import tell

from pref_learning.errors import InputError, MissingDependencyError
from pref_learning.narration import voices
from pref_learning.narration.voices import open_speech
from pref_learning.settings import Settings

RATE = 8000


def humming_voice(folder, **config):
    """Speaker n hums for n + 1 seconds, whatever the text. It gives no alignments."""
    inputs = [
        helper.make_tensor_value_info("input", TensorProto.INT64, [1, None]),
        helper.make_tensor_value_info("input_lengths", TensorProto.INT64, [1]),
        helper.make_tensor_value_info("scales", TensorProto.FLOAT, [3]),
        helper.make_tensor_value_info("sid", TensorProto.INT64, [1]),
    ]
    constants = {"hum": np.sin(np.arange(RATE, dtype=np.float32)), "one": np.ones(1, np.int64)}
    graph = helper.make_graph(
        [
            helper.make_node("Add", ["sid", "one"], ["seconds"]),
            helper.make_node("Tile", ["hum", "seconds"], ["output"]),
        ],
        "hum",
        inputs,
        [helper.make_tensor_value_info("output", TensorProto.FLOAT, [None])],
        [numpy_helper.from_array(value, name) for name, value in constants.items()],
    )
    path = folder / "hum.onnx"
    opsets = [helper.make_opsetid("", 15)]
    onnx.save(helper.make_model(graph, ir_version=8, opset_imports=opsets), path)
    usual = {
        "audio": {"sample_rate": RATE},
        "espeak": {"voice": "en-us"},
        "num_symbols": 3,
        "num_speakers": 3,
        "speaker_id_map": {"ada": 0, "bo": 1, "0": 2},
        "phoneme_id_map": {"_": [0], "^": [1], "$": [2]},
    }
    path.with_suffix(".onnx.json").write_text(json.dumps(usual | config))
    return path


def speech(path, **options):
    return open_speech(Settings(voice="piper", piper_voice=str(path), **options))


@pytest.fixture
def passage(tmp_path):
    return tell(tmp_path, "At {-}long last he waved.").passages[0]


@pytest.fixture
def no_espeak(monkeypatch):
    def missing(*_):
        raise MissingDependencyError("espeak-ng is not installed")

    monkeypatch.setattr(voices, "Espeak", missing)


@pytest.fixture
def no_network(monkeypatch, tmp_path):
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "empty"))
    monkeypatch.setattr(voices, "require_output", lambda _: "")


@pytest.mark.parametrize(("speaker", "seconds"), [("", 1), ("bo", 2), ("1", 2), ("0", 3)])
def test_a_speaker_is_chosen_by_name_or_else_by_number(tmp_path, speaker, seconds):
    voice = speech(humming_voice(tmp_path), piper_speaker=speaker)
    assert len(voice.synthesiser.say("Hello.").samples) == seconds * RATE


def test_a_wrong_speaker_lists_the_right_ones(tmp_path):
    with pytest.raises(InputError, match="from 0 to 2, or a name such as ada, bo"):
        speech(humming_voice(tmp_path), piper_speaker="cy")


def test_a_voice_without_alignments_says_that_it_estimates(tmp_path, passage):
    voice = speech(humming_voice(tmp_path))
    assert "follow an estimate" in voice.notice
    assert 0.5 < voice.narrate(passage).cue_times[0] < 1.0


@pytest.mark.parametrize(("language", "is_wrong"), [("zh", False), ("de", True)])
def test_only_a_voice_of_another_language_is_pointed_out(tmp_path, language, is_wrong):
    voice = speech(humming_voice(tmp_path, espeak={"voice": "cmn"}), language=language)
    assert ("--piper-voice" in voice.notice) == is_wrong


@pytest.mark.parametrize(
    ("kind", "module", "extra"),
    [("pinyin", "chinese", "zh"), ("japanese", "japanese", "ja"), ("thai", "thai", "th")],
)
def test_a_missing_phonemiser_is_named_on_loading(tmp_path, monkeypatch, kind, module, extra):
    monkeypatch.setitem(sys.modules, f"piper.phonemize_{module}", None)
    with pytest.raises(MissingDependencyError, match=rf"piper-tts\[{extra}\]"):
        speech(humming_voice(tmp_path, phoneme_type=kind))


def test_by_default_piper_speaks_only_where_espeak_cannot(tmp_path, request):
    settings = Settings(piper_voice=str(humming_voice(tmp_path)))
    assert open_speech(settings).synthesiser.rate != RATE
    request.getfixturevalue("no_espeak")
    assert open_speech(settings).synthesiser.rate == RATE
    with pytest.raises(MissingDependencyError, match=r"espeak-ng is not installed$"):
        open_speech(Settings(language="de", piper_voice="en_US-ljspeech-medium"))


@pytest.mark.parametrize(
    ("language", "locale"),
    [("en", "en_US"), ("de", "de_DE"), ("de-AT", "de_DE"), ("pt", "pt_BR"), ("pt-PT", "pt_PT")],
)
def test_the_language_chooses_the_voice(tmp_path, monkeypatch, language, locale):
    model, asked = humming_voice(tmp_path), []
    monkeypatch.setattr(voices, "local_model", lambda name: asked.append(name) or model)
    open_speech(Settings(voice="piper", language=language))
    assert [name.split("-")[0] for name in asked] == [locale]


def test_a_language_with_no_listed_voice_is_never_read_in_english():
    with pytest.raises(MissingDependencyError, match="language fi; name one with --piper-voice"):
        open_speech(Settings(voice="piper", language="fi"))


def test_without_a_network_a_show_has_espeak_or_else_captions(no_network, passage, request):
    voice = voices.open_voice(Settings(voice="piper"))
    assert "espeak-ng speaks instead" in voice.notice
    assert voice.narrate(passage).samples.any()
    request.getfixturevalue("no_espeak")
    voice = voices.open_voice(Settings(voice="piper"))
    assert "only captions: Piper's voice en_US-ljspeech-medium could not be" in voice.notice
    assert voice.narrate(passage).samples is None


def test_a_show_outlasts_a_slow_download_and_a_broken_one(
    no_network, monkeypatch, tmp_path, passage
):
    jobs = []
    monkeypatch.setattr(voices, "require_hub", lambda _: None)
    monkeypatch.setattr(voices, "start_download", lambda _: jobs.append(Future()) or jobs[-1])
    voice = voices.open_voice(Settings(voice="piper"), patience=0.0)
    assert "still downloading" in voice.notice
    assert voice.narrate(passage).samples is None
    jobs[0].set_exception(MissingDependencyError("cut off"))
    assert voice.narrate(passage).samples is None
    jobs[1].set_result(humming_voice(tmp_path))
    assert voice.narrate(passage).rate == RATE
