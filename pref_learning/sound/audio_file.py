"""Reading WAV, FLAC, OGG, MP3 and AIFF files, whole or block by block."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile

from pref_learning.arrays import Samples
from pref_learning.errors import InputError
from pref_learning.sound.portaudio import quiet_stderr

LONGEST = 4 * 3600.0
"""The longest recording that is read, in seconds."""
RATES = (4_000, 384_000)
"""The lowest and highest sample rates, in Hz."""

_BLOCK_SAMPLES = 1 << 18
_LOUDEST = 1e6
_OTHER_CODECS = (".m4a", ".aac", ".mp4", ".m4b", ".mov", ".wma", ".webm", ".mkv", ".amr", ".3gp")


@dataclass(frozen=True)
class AudioInfo:
    """What a file's header says. `duration` is in seconds, and an estimate for some MP3 files."""

    rate: int
    channels: int
    duration: float


def audio_info(path: str | Path) -> AudioInfo:
    with _opened(Path(path)) as file:
        return AudioInfo(file.samplerate, file.channels, file.frames / file.samplerate)


def read_audio(
    path: str | Path, start: float = 0.0, end: float | None = None, mono: bool = True
) -> tuple[Samples, int]:
    """The samples from `start` to `end` seconds, and their rate.

    They have the shape (frames,) if `mono`, and otherwise (frames, channels).
    """
    blocks = list(read_blocks(path, start, end, mono))
    return np.concatenate([samples for samples, _ in blocks]), blocks[0][1]


def read_blocks(
    path: str | Path, start: float = 0.0, end: float | None = None, mono: bool = True
) -> Iterator[tuple[Samples, int]]:
    """As `read_audio`, a few seconds at a time, so that memory does not grow with the file."""
    path = Path(path)
    with _opened(path) as file:
        rate = file.samplerate
        first = min(max(0, round(start * rate)), file.frames)
        left = (file.frames if end is None else min(round(end * rate), file.frames)) - first
        found = False
        if first and left > 0:
            with quiet_stderr():
                file.seek(first)
        while left > 0:
            block = _next_block(path, file, min(left, _BLOCK_SAMPLES // file.channels))
            if not len(block):
                break
            left -= len(block)
            found = True
            yield (block.mean(axis=1) if mono else block), rate
    if not found:
        raise InputError(f"{path}: holds no sound" + (f" from {start:g} s on" if start else ""))


def _next_block(path: Path, file: soundfile.SoundFile, frames: int) -> Samples:
    # The MP3 decoder prints its own complaints about frames that it then skips.
    with quiet_stderr() if file.format == "MP3" else nullcontext():
        block: Samples = file.read(frames, dtype="float32", always_2d=True)
    if not np.all(np.abs(block) < _LOUDEST):
        raise InputError(f"{path}: is damaged: some samples are not numbers, or far out of range")
    return block


@contextmanager
def _opened(path: Path) -> Iterator[soundfile.SoundFile]:
    _check_readable(path)
    try:
        with quiet_stderr():
            file = soundfile.SoundFile(os.fsencode(path))
    except (soundfile.SoundFileError, TypeError) as error:  # TypeError: a .raw file has no header
        raise InputError(f"{path}: {_why_unreadable(path)}") from error
    try:
        with file:
            _check_limits(path, file)
            yield file
    except soundfile.SoundFileError as error:
        raise InputError(f"{path}: is damaged or cut short; export it again") from error


def _check_readable(path: Path) -> None:
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"{path}: is not a file")
        with path.open("rb") as file:
            if not file.read(1):
                raise InputError(f"{path}: is empty")
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from error


def _why_unreadable(path: Path) -> str:
    if path.suffix.lower() in _OTHER_CODECS:
        return (
            f"{path.suffix[1:].upper()} cannot be decoded; convert it to WAV, FLAC, OGG or MP3, "
            f"as with: ffmpeg -i FILE{path.suffix} FILE.flac"
        )
    return "is damaged, or is not WAV, FLAC, OGG, MP3 or AIFF audio"


def _check_limits(path: Path, file: soundfile.SoundFile) -> None:
    if not RATES[0] <= file.samplerate <= RATES[1]:
        raise InputError(
            f"{path}: its sample rate is {file.samplerate} Hz; use {RATES[0]} to {RATES[1]} Hz"
        )
    if file.frames > LONGEST * file.samplerate:
        raise InputError(
            f"{path}: is longer than {LONGEST / 3600:g} hours, or its header gives no length"
        )
