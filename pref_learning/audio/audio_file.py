"""Reading WAV, FLAC, OGG, MP3 and AIFF files, whole or block by block."""

import io
import mmap
import os
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile

from pref_learning.audio.file_kind import is_midi
from pref_learning.audio.mp3_length import with_true_length
from pref_learning.audio.portaudio import quiet_stderr
from pref_learning.common.arrays import Samples
from pref_learning.errors import InputError

LONGEST = 4 * 3600.0
"""The longest recording that is read, in seconds."""
RATES = (4_000, 384_000)
"""The lowest and highest sample rates, in Hz."""

_BLOCK_SAMPLES = 1 << 18
_LOUDEST = 1e6
_MP3_RUN_UP = 1 << 15
"""Frames decoded before the wanted one, since an MP3 keeps part of each sound in earlier data."""
_UNKNOWN_LENGTH = 2**63 - 1
_OTHER_CODECS = (".m4a", ".aac", ".mp4", ".m4b", ".mov", ".wma", ".webm", ".mkv", ".amr", ".3gp")


@dataclass(frozen=True)
class AudioInfo:
    """`duration` is in seconds."""

    rate: int
    channels: int
    duration: float


class _Decoder(soundfile.SoundFile):  # type: ignore[misc]
    def seekable(self) -> bool:
        """Otherwise soundfile seeks after every read, and each seek leaves a hole in an MP3."""
        return bool(self.format != "MP3" and super().seekable())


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
            run_up = min(first, _MP3_RUN_UP) if file.format == "MP3" else 0
            with quiet_stderr():
                file.seek(first - run_up)
                file.read(run_up)
        while left > 0:
            block = _next_block(path, file, min(left, _BLOCK_SAMPLES // file.channels))
            if not len(block):
                break
            left -= len(block)
            found = True
            yield (_mixed(block) if mono else block), rate
    if not found:
        raise InputError(f"{path}: holds no sound" + (f" from {start:g} s on" if start else ""))


def _mixed(block: Samples) -> Samples:
    """The channels' mean. One that opposes the first is turned round, or they would cancel."""
    products = block.T @ block
    sizes = np.sqrt(products.diagonal())
    opposed = products[0] < -0.5 * sizes[0] * sizes
    mix: Samples = (np.where(opposed, -block, block) if opposed.any() else block).mean(axis=1)
    return mix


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
            file = _whole(path)
    except (soundfile.SoundFileError, TypeError) as error:  # TypeError: a .raw file has no header
        raise InputError(f"{path}: {_why_unreadable(path)}") from error
    try:
        with file:
            _check_limits(path, file)
            yield file
    except soundfile.SoundFileError as error:
        raise InputError(f"{path}: is damaged or cut short; export it again") from error


def _whole(path: Path) -> soundfile.SoundFile:
    with soundfile.SoundFile(os.fsencode(path)) as file:
        mended = with_true_length(path, file.frames) if file.subtype == "MPEG_LAYER_III" else None
    return _Decoder(io.BytesIO(mended) if mended else os.fsencode(path))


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
    if is_midi(path):
        return (
            "MIDI holds notes, not sound; export it as WAV, FLAC, OGG or MP3 "
            "from a sequencer or a score editor"
        )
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
    convert = f"convert it, as with: ffmpeg -i FILE{path.suffix} FILE.wav"
    if file.format == "OGG" and _is_chained(path):
        raise InputError(f"{path}: is several recordings in a row; use each alone, or {convert}")
    if file.frames == _UNKNOWN_LENGTH:
        raise InputError(f"{path}: its header gives no length; export it again, or {convert}")
    if file.frames > LONGEST * file.samplerate:
        raise InputError(f"{path}: is longer than {LONGEST / 3600:g} hours; split it into pieces")


def _is_chained(path: Path) -> bool:
    """Whether an Ogg stream begins after another's pages. libsndfile reads only the first."""
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        return data.rfind(b"OggS\0\2") > data.find(b"OggS\0\0") > 0
