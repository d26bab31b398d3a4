"""Speech from espeak-ng, through its library, which reports when each word starts."""

import ctypes
import ctypes.util
import functools
import re
import threading
from typing import Any

import numpy as np

from pref_learning.audio.devices import quiet_stderr
from pref_learning.audio.synthesiser import SynthesisedSentence
from pref_learning.errors import MissingDependencyError

# From speak_lib.h.
_SYNCHRONOUS = 2
_DONT_EXIT = 0x8000
_RATE_PARAMETER = 1
_BY_CHARACTER = 1
_UTF_8 = 1
_END_OF_EVENTS, _WORD_EVENT = 0, 1

_PACE = 0.9
"""The rate to ask for, per word a minute that is wanted."""
_PINYIN = "cmn-latn-pinyin"
"""Plain `cmn` turns characters into pinyin, and then reads its tone digits in English."""
_MANDARIN = re.compile(r"(zh|cmn)(?!.*-(yue|hk|mo|hak)\b)(-.*)?")
"""The language tags of Chinese, except those of Cantonese and Hakka."""
_COMMANDS = re.compile(r"[\x00-\x1f\[\]]")
"""Control codes and brackets, which espeak-ng would obey or take for phonemes."""
_LOCK = threading.Lock()
"""The library has one voice and one callback for the whole process."""


class _Event(ctypes.Structure):
    """The library's `espeak_EVENT`."""

    _fields_ = (
        ("type", ctypes.c_int),
        ("unique_identifier", ctypes.c_uint),
        ("text_position", ctypes.c_int),
        ("length", ctypes.c_int),
        ("audio_position", ctypes.c_int),
        ("sample", ctypes.c_int),
        ("user_data", ctypes.c_void_p),
        ("id", ctypes.c_char * 8),
    )


class _VoiceWanted(ctypes.Structure):
    """The library's `espeak_VOICE`."""

    _fields_ = (
        ("name", ctypes.c_char_p),
        ("languages", ctypes.c_char_p),
        ("identifier", ctypes.c_char_p),
        ("gender_age_variant", ctypes.c_ubyte * 4),
        ("score", ctypes.c_int),
        ("spare", ctypes.c_void_p),
    )


_Callback = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_int, ctypes.POINTER(_Event))


class Espeak:
    """A synthesiser for one language, such as `en` or `pt-BR`."""

    def __init__(self, language: str, words_per_minute: float) -> None:
        self._language = language.strip().lower().replace("_", "-")
        self._pace = round(_PACE * words_per_minute)
        with _LOCK:
            self._library, self.rate = _load()
            with quiet_stderr():
                if _MANDARIN.fullmatch(self._language) and self._select(_PINYIN):
                    self._language = _PINYIN
                self._choose_voice()

    def say(self, sentence: str, pace: float = 1.0) -> SynthesisedSentence:
        """Synthesise a sentence, and note when the library says that each word starts."""
        blocks: list[bytes] = []
        offsets: list[int] = []
        times: list[float] = []

        def receive(samples: int | None, count: int, events: Any) -> int:
            if samples:
                blocks.append(ctypes.string_at(samples, 2 * count))
            for event in events:
                if event.type == _END_OF_EVENTS:
                    break
                # A number gives several events, and a clause's end an empty one that points back.
                offset, last = event.text_position - 1, offsets[-1] if offsets else -1
                if event.type == _WORD_EVENT and event.length and last < offset < len(sentence):
                    offsets.append(offset)
                    times.append(event.audio_position / 1000)
            return 0

        callback = _Callback(receive)
        text = _COMMANDS.sub(" ", sentence).encode()
        with _LOCK:
            self._choose_voice()
            self._library.espeak_SetParameter(_RATE_PARAMETER, round(pace * self._pace), 0)
            self._library.espeak_SetSynthCallback(callback)
            # Without the flags for SSML and phonemes, tags are read out and not obeyed.
            size = ctypes.c_size_t(len(text) + 1)
            self._library.espeak_Synth(text, size, 0, _BY_CHARACTER, 0, _UTF_8, None, None)
        samples = np.frombuffer(b"".join(blocks), np.int16).astype(np.float32) / np.float32(32768)
        return SynthesisedSentence(samples, offsets, times)

    def _choose_voice(self) -> None:
        """Set this language in the library, which another instance may have changed."""
        if not self._select(self._language):
            raise MissingDependencyError(f"espeak-ng has no voice for {self._language!r}")

    def _select(self, language: str) -> bool:
        wanted = _VoiceWanted(languages=language.encode())
        return bool(self._library.espeak_SetVoiceByProperties(ctypes.byref(wanted)) == 0)


@functools.cache
def _load() -> tuple[ctypes.CDLL, int]:
    """The library, initialised, and its sample rate in Hz."""
    library = _open("libespeak-ng.so.1") or _open(ctypes.util.find_library("espeak-ng"))
    with quiet_stderr():
        rate = library.espeak_Initialize(_SYNCHRONOUS, 0, None, _DONT_EXIT) if library else 0
    if library is None or rate <= 0:
        raise MissingDependencyError("espeak-ng is not installed (apt install espeak-ng)")
    return library, rate


def _open(name: str | None) -> ctypes.CDLL | None:
    try:
        return ctypes.CDLL(name) if name else None
    except OSError:
        return None
