"""Natural speech from Piper. It times phonemes, which are aligned here with the text's words."""

import difflib
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from pref_learning.errors import InputError, MissingDependencyError
from pref_learning.narration.speech import Utterance

_REPOSITORY = "rhasspy/piper-voices"
_NAME = re.compile(r"(?P<locale>(?P<language>[a-z]{2,3})_[A-Z]{2})-(?P<speaker>\w+)-(?P<size>\w+)")
_NO_EXTRA = "the piper extra is not installed (pip install 'piper-tts[alignment]' huggingface-hub)"
_OWN_PACE = 185.0
"""Words a minute at which the default voice speaks when left alone."""
_VOLUME = 0.8
_LAG = 0.04
"""Seconds by which Piper's times trail its sound, against the aligner in benchmarks/speech.py."""
_SPOKEN_WORD = re.compile(r"\w+(?:['.,:]\w+)*")
# Piper takes what stands in double brackets for phonemes.
_COMMANDS = re.compile(r"[\x00-\x1f\[\]]")
_STRESS = "\u02c8\u02cc"


class Piper:
    """A synthesiser for one voice: a name such as `en_US-ljspeech-medium`, or an .onnx file."""

    def __init__(self, voice: str, words_per_minute: float) -> None:
        try:
            import onnx  # noqa: F401  (Piper gives no times without it.)
            from piper import PiperVoice, SynthesisConfig
        except ImportError as error:
            raise MissingDependencyError(_NO_EXTRA) from error
        model = _model_file(voice)
        try:
            self._voice = PiperVoice.load(model, include_alignments=True)
        except Exception as error:  # Protobuf, ONNX Runtime and JSON each have their own.
            raise InputError(f"{model} and its .json file are not a Piper voice") from error
        config = self._voice.config
        self.rate = int(config.sample_rate)
        self.language = str(config.espeak_voice)
        stretch = config.length_scale * _OWN_PACE / words_per_minute
        self._options = SynthesisConfig(length_scale=stretch, volume=_VOLUME)

    def say(self, sentence: str) -> Utterance:
        text = _COMMANDS.sub(" ", sentence)
        pieces = [np.zeros(0, np.float32)]
        phonemes: list[str] = []
        times: list[float] = []
        for chunk in self._voice.synthesize(text, self._options, include_alignments=True):
            position = sum(map(len, pieces))
            for alignment in chunk.phoneme_alignments or ():
                phonemes.append(alignment.phoneme)
                times.append(position / self.rate)
                position += alignment.num_samples
            pieces.append(chunk.audio_float_array)
        words = list(_SPOKEN_WORD.finditer(text))
        starts = word_starts([self._alone(word[0]) for word in words], phonemes)
        return Utterance(
            np.concatenate(pieces),
            [words[index].start() for index in starts],
            [times[phoneme] - _LAG for phoneme in starts.values()],
        )

    def _alone(self, word: str) -> list[str]:
        return [phoneme for sentence in self._voice.phonemize(word) for phoneme in sentence]


def word_starts(words: Sequence[Sequence[str]], spoken: Sequence[str]) -> dict[int, int]:
    """For each word that can be found, the index in `spoken` at which it starts.

    Counting spaces is not enough: "of the" is said as one word and "21" as two. So each word's
    phonemes, as said alone, are matched against those of the whole sentence.
    """
    expected = [
        (phoneme, index)
        for index, word in enumerate(words)
        for phoneme in (*word, " ")
        if phoneme not in _STRESS
    ]
    heard = [index for index, phoneme in enumerate(spoken) if phoneme not in _STRESS]
    matcher = difflib.SequenceMatcher(
        None, [phoneme for phoneme, _ in expected], [spoken[i] for i in heard], autojunk=False
    )
    starts: dict[int, int] = {}
    for _, first, last, heard_first, heard_last in matcher.get_opcodes():
        for place in range(first, last):
            match = heard_first + (place - first) * (heard_last - heard_first) // (last - first)
            if match < len(heard):
                starts.setdefault(expected[place][1], _onset(spoken, heard[match]))
    return starts


def _onset(spoken: Sequence[str], index: int) -> int:
    """A word already sounds during the space and the stress mark before its first phoneme."""
    for lead_in in (_STRESS, " "):
        if index and spoken[index - 1] in lead_in:
            index -= 1
    return index


def _model_file(voice: str) -> Path:
    name = _NAME.fullmatch(voice)
    if name:
        stem = f"{name['language']}/{name['locale']}/{name['speaker']}/{name['size']}/{voice}"
        _download(voice, f"{stem}.onnx.json")
        return _download(voice, f"{stem}.onnx")
    path = Path(voice).expanduser()
    if not path.is_file():
        raise InputError(
            f"piper_voice is {voice!r}; use a name such as en_US-ljspeech-medium, or an .onnx file"
        )
    return path


def _download(voice: str, file: str) -> Path:
    """A voice that is already here is used without the network, which a venue may lack."""
    try:
        from huggingface_hub import errors, hf_hub_download, try_to_load_from_cache
    except ImportError as error:
        raise MissingDependencyError(_NO_EXTRA) from error
    cached: Any = try_to_load_from_cache(_REPOSITORY, file)
    try:
        return Path(cached if isinstance(cached, str) else hf_hub_download(_REPOSITORY, file))
    except errors.RemoteEntryNotFoundError as error:
        raise InputError(f"{_REPOSITORY} on Hugging Face has no voice {voice!r}") from error
    except Exception as error:  # The hub, its HTTP client and the disk each have their own.
        raise MissingDependencyError(f"Piper's voice {voice} could not be downloaded") from error
