"""Natural speech from Piper. It times phonemes, which are aligned here with the text's words."""

import atexit
import difflib
import importlib.util
import re
import threading
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from platformdirs import user_cache_path

from pref_learning.errors import InputError, MissingDependencyError
from pref_learning.narration.piper_files import NO_EXTRA
from pref_learning.narration.speech import Utterance

_PHONEMISER_EXTRAS = {"pinyin": "zh", "japanese": "ja", "thai": "th"}
_ISO_CODES = {"cmn": "zh", "nb": "no"}
"""Where espeak-ng's name for a language is not the usual one."""
_SPEAKERS_LISTED = 8
_OWN_PACE = 185.0
"""Words a minute at which the default voice speaks when left alone."""
_VOLUME = 0.8
_LAG = 0.04
"""Seconds by which Piper's times trail its sound, against the aligner in benchmarks/speech.py."""
_SPOKEN_WORD = re.compile(r"\w+(?:['.,:]\w+)*")
# Piper takes what stands in double brackets for phonemes.
_COMMANDS = re.compile(r"[\x00-\x1f\[\]]")
_STRESS = "\u02c8\u02cc"
_RUNNING = threading.Lock()
"""Held at exit: a thread that Python ends inside ONNX Runtime would abort the process."""
atexit.register(_RUNNING.acquire, timeout=10.0)


def require_piper() -> None:
    """Raise unless the extra is installed. This imports none of it."""
    if not all(map(importlib.util.find_spec, ("onnx", "piper"))):
        raise MissingDependencyError(NO_EXTRA)


class Piper:
    """A synthesiser for one voice's .onnx file. `speaker` is a name or a number in it."""

    def __init__(self, model: Path, words_per_minute: float, speaker: str = "") -> None:
        from piper import PiperVoice, SynthesisConfig

        try:
            with _RUNNING:
                self._voice = PiperVoice.load(
                    model, include_alignments=True, download_dir=user_cache_path("pref_learning")
                )
        except Exception as error:  # Protobuf, ONNX Runtime and JSON each have their own.
            raise InputError(f"{model} and its .json file are not a Piper voice") from error
        config = self._voice.config
        self.rate = int(config.sample_rate)
        self._options = SynthesisConfig(
            speaker_id=_speaker_id(speaker, config.speaker_id_map, config.num_speakers),
            length_scale=config.length_scale * _OWN_PACE / words_per_minute,
            volume=_VOLUME,
        )
        self.times_words = self._try_a_word()
        """False for a voice that gives no alignments."""

    def speaks(self, language: str) -> bool:
        """Whether this is a voice for that ISO 639 code."""
        return self.language == _ISO_CODES.get(language, language)

    @property
    def language(self) -> str:
        code = re.split("[-_]", self._voice.config.espeak_voice)[0]
        return _ISO_CODES.get(code, code)

    def say(self, sentence: str) -> Utterance:
        text = _COMMANDS.sub(" ", sentence)
        pieces = [np.zeros(0, np.float32)]
        phonemes: list[str] = []
        times: list[float] = []
        for chunk in self._chunks(text):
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

    def _chunks(self, text: str) -> list[Any]:
        with _RUNNING:
            return list(self._voice.synthesize(text, self._options, include_alignments=True))

    def _try_a_word(self) -> bool:
        """Piper imports some languages' phonemisers only when it first speaks."""
        try:
            chunks = self._chunks("1")
        except ImportError as error:
            extra = _PHONEMISER_EXTRAS.get(self._voice.config.phoneme_type.value)
            package = f"'piper-tts[{extra}]'" if extra else error.name
            raise MissingDependencyError(
                f"this Piper voice needs its phonemiser (pip install {package})"
            ) from error
        except OSError as error:
            raise MissingDependencyError(
                f"this Piper voice's phonemiser could not fetch its data ({error})"
            ) from error
        return all(chunk.phoneme_alignments for chunk in chunks)

    def _alone(self, word: str) -> list[str]:
        return [phoneme for sentence in self._voice.phonemize(word) for phoneme in sentence]


def _speaker_id(speaker: str, names: Mapping[str, int], count: int) -> int | None:
    """A name comes first, since many voices name their speakers with numbers."""
    if not speaker:
        return None
    if count < 2:
        raise InputError(f"piper_speaker is {speaker!r}, but this voice has only one speaker")
    if speaker in names:
        return names[speaker]
    if speaker in map(str, range(count)):
        return int(speaker)
    listed = ", ".join(list(names)[:_SPEAKERS_LISTED])
    raise InputError(
        f"piper_speaker is {speaker!r}; use a number from 0 to {count - 1}"
        + (f", or a name such as {listed}" if listed else "")
    )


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
