"""Natural speech from Piper, and finding or downloading its voices.

Piper gives the time of each phoneme. Those are turned into the times of words by aligning the
sentence's phonemes with those of each word said alone. Run as a program, this module downloads the
default voice if it can.
"""

import atexit
import difflib
import importlib.util
import re
import threading
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future, wait
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from platformdirs import user_cache_path

from pref_learning.audio.synthesiser import SynthesisedSentence
from pref_learning.common.language import Language
from pref_learning.errors import InputError, MissingDependencyError, UserError
from pref_learning.settings import Settings

_PHONEMISER_EXTRAS = {"pinyin": "zh", "japanese": "ja", "thai": "th"}
"""The extra of piper-tts that each kind of phoneme needs."""
_ISO_CODES = {"cmn": "zh", "nb": "no"}
"""Where espeak-ng's name for a language is not the usual one."""
_SPEAKERS_LISTED = 8
"""The most speakers that an error message names."""
_OWN_PACE = 185.0
"""Words a minute at which the default voice speaks when left alone."""
_VOLUME = 0.8
"""The peak of the sound, as a share of full scale. It leaves room for resampling."""
_LAG = 0.04
"""Seconds by which Piper's times trail its sound, against the aligner in benchmarks/speech.py."""
_SPOKEN_WORD = re.compile(r"\w+(?:['.,:]\w+)*")
# Piper takes what stands in double brackets for phonemes.
_COMMANDS = re.compile(r"[\x00-\x1f\[\]]")
_STRESS = "\u02c8\u02cc"
"""The two marks of stress, which differ between a word alone and in a sentence."""
_RUNNING = threading.Lock()
"""Held at exit: a thread that Python ends inside ONNX Runtime would abort the process."""

NO_EXTRA = "the piper extra is not installed (pip install 'piper-tts[alignment]' huggingface-hub)"

_REPOSITORY = "rhasspy/piper-voices"
_VOICE_NAME = re.compile(
    r"(?P<locale>(?P<language>[a-z]{2,3})_[A-Z]{2})-(?P<speaker>\w+)-(?P<size>\w+)"
)
"""A name such as en_US-ljspeech-medium, whose parts also give its place in the repository."""
_ANSWER_WITHIN = 8.0
"""Seconds. The hub's client would retry a dead network for minutes."""

Result = TypeVar("Result")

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
        self._length_scale = config.length_scale * _OWN_PACE / words_per_minute
        self._options = SynthesisConfig(
            speaker_id=_speaker_id(speaker, config.speaker_id_map, config.num_speakers),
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

    def say(self, sentence: str, pace: float = 1.0) -> SynthesisedSentence:
        """Synthesise a sentence, with the start of each word that its phonemes reveal."""
        text = _COMMANDS.sub(" ", sentence)
        pieces = [np.zeros(0, np.float32)]
        phonemes: list[str] = []
        times: list[float] = []
        for chunk in self._chunks(text, pace):
            position = sum(map(len, pieces))
            for alignment in chunk.phoneme_alignments or ():
                phonemes.append(alignment.phoneme)
                times.append(position / self.rate)
                position += alignment.num_samples
            pieces.append(chunk.audio_float_array)
        words = list(_SPOKEN_WORD.finditer(text))
        starts = word_starts([self._phonemes_of(word[0]) for word in words], phonemes)
        return SynthesisedSentence(
            np.concatenate(pieces),
            [words[index].start() for index in starts],
            [times[phoneme] - _LAG for phoneme in starts.values()],
        )

    def _chunks(self, text: str, pace: float = 1.0) -> list[Any]:
        options = replace(self._options, length_scale=self._length_scale / pace)
        with _RUNNING:
            return list(self._voice.synthesize(text, options, include_alignments=True))

    def _try_a_word(self) -> bool:
        """Speak once, and return whether the voice times its phonemes.

        Piper imports some languages' phonemisers only when it first speaks, so a missing one shows
        here.
        """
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

    def _phonemes_of(self, word: str) -> list[str]:
        return [phoneme for sentence in self._voice.phonemize(word) for phoneme in sentence]


def _speaker_id(speaker: str, names: Mapping[str, int], count: int) -> int | None:
    """The number of the speaker that the user named, among the voice's `count` speakers.

    Names are tried first, since many voices name their speakers with numbers.
    """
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
    """Step back over a word's stress mark and the space before, in which it already sounds."""
    for lead_in in (_STRESS, " "):
        if index and spoken[index - 1] in lead_in:
            index -= 1
    return index


def chosen_voice(settings: Settings) -> str:
    """The name or file of the voice that the user chose, or else the one for the language."""
    if settings.piper_voice:
        return settings.piper_voice
    language = Language.parse(settings.language)
    voices: list[str] = language.read("speech.yaml").get("piper_voices", [])
    if not voices:
        raise MissingDependencyError(
            f"no Piper voice is listed for the language {language.code}; "
            "name one with --piper-voice"
        )
    locale = settings.language.strip().lower().replace("-", "_")
    return next((voice for voice in voices if voice.lower().startswith(f"{locale}-")), voices[0])


def named_language(voice: str) -> str:
    """The language in a voice's name. A file's is not known until it is loaded."""
    return match["language"] if (match := _VOICE_NAME.fullmatch(voice)) else ""


def local_model(voice: str) -> Path | None:
    """The .onnx file of a path or a name. None if it is yet to be downloaded. Uses no network."""
    if not _VOICE_NAME.fullmatch(voice):
        if not (path := Path(voice).expanduser()).is_file():
            raise InputError(
                f"piper_voice is {voice!r}; use a name such as en_US-ljspeech-medium, "
                "or an .onnx file"
            )
        return path
    try:
        from huggingface_hub import try_to_load_from_cache
    except ImportError as error:
        raise MissingDependencyError(NO_EXTRA) from error
    config, model = (try_to_load_from_cache(_REPOSITORY, file) for file in _repository_files(voice))
    return Path(model) if isinstance(config, str) and isinstance(model, str) else None


def require_hub(voice: str) -> None:
    """Raise within a few seconds, unless Hugging Face answers that it has this voice."""
    from huggingface_hub import get_hf_file_metadata, hf_hub_url

    address = hf_hub_url(_REPOSITORY, _repository_files(voice)[0])
    answer = _in_background(lambda: get_hf_file_metadata(address), voice)
    if not wait([answer], _ANSWER_WITHIN).done:
        raise _not_downloaded(voice)
    answer.result()


def start_download(voice: str) -> "Future[Path]":
    """Begin to download a named voice. The result will be the path of its .onnx file."""
    from huggingface_hub import hf_hub_download

    def download() -> Path:
        _, model = (hf_hub_download(_REPOSITORY, file) for file in _repository_files(voice))
        return Path(model)

    return _in_background(download, voice)


def _repository_files(voice: str) -> tuple[str, str]:
    stem = _VOICE_NAME.sub(r"\g<language>/\g<locale>/\g<speaker>/\g<size>/\g<0>", voice)
    return f"{stem}.onnx.json", f"{stem}.onnx"


def _in_background(request: Callable[[], Result], voice: str) -> "Future[Result]":
    """Make a request to the hub on another thread, with its errors turned into ours.

    The thread is a daemon, since an executor's would keep the process alive until it ended.
    """
    from huggingface_hub.errors import RemoteEntryNotFoundError

    future: Future[Result] = Future()

    def run() -> None:
        try:
            future.set_result(request())
        except RemoteEntryNotFoundError:
            future.set_exception(
                InputError(f"{_REPOSITORY} on Hugging Face has no voice {voice!r}")
            )
        except Exception:  # The hub, its HTTP client and the disk each have their own.
            future.set_exception(_not_downloaded(voice))

    threading.Thread(target=run, name="voice download", daemon=True).start()
    return future


def _not_downloaded(voice: str) -> MissingDependencyError:
    return MissingDependencyError(f"Piper's voice {voice} could not be downloaded")


if __name__ == "__main__":
    try:
        default = chosen_voice(Settings())
        if not local_model(default):
            require_hub(default)
            start_download(default).result()
    except UserError as error:
        print(f"Going on without a natural voice: {error}.")
