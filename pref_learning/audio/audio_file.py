"""Reading a sound file, whole or block by block, with FFmpeg through PyAV.

The format is found from the file's content, and not from its name.
"""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, groupby
from pathlib import Path
from typing import Any

import av
import numpy as np

from pref_learning.common.arrays import Samples
from pref_learning.errors import InputError

LONGEST = 4 * 3600.0
"""The longest recording that is read, in seconds."""
RATES = (4_000, 384_000)
"""The lowest and highest sample rates, in Hz."""

_BLOCK_SAMPLES = 1 << 18
"""Values in one block, over all its channels: 1 MB of floats."""
_LOUDEST = 1e6
"""A sample beyond this, where full scale is 1, is damage and not sound."""
_RUN_UP = 2.0
"""Seconds decoded before the wanted ones, since codecs keep part of each sound in earlier data."""

# Playlists are left out, since FFmpeg would open the files and addresses that they name.
_FORMATS = "wav,w64,aiff,au,caf,flac,ogg,mp3,aac,mov,matroska,asf,amr,avi,wv"
# Before version 19, PyAV refuses a file whose tags are not UTF-8 unless it is told otherwise.
# From 19 on, which Python 3.10 cannot install, it accepts them and no longer has the option.
_IGNORE_BAD_TAGS: dict[str, Any] = (
    {"metadata_errors": "ignore"} if int(av.__version__.split(".")[0]) < 19 else {}
)
_LAME_DELAY = 1105
"""Samples of silence that LAME's encoder (576) and any MP3 decoder (529) put before the sound."""
_SHORT_MP3_PACKET = 576
"""Samples in a packet of an MP3 whose rate is 24 kHz or less."""

_HEADER_TOLERANCE = 0.2
"""Seconds by which a header's length may be off because of the encoder's padding alone."""
_OPPOSED = -0.5
"""The correlation below which a channel is taken to be wired backwards."""


@dataclass(frozen=True)
class AudioInfo:
    """A file's sample rate in Hz, its number of channels, and its duration in seconds."""

    rate: int
    channels: int
    duration: float


def audio_info(path: str | Path) -> AudioInfo:
    """Describe a file. The duration may include some hundredths of a second of padding."""
    path = Path(path)
    with open_sound(path) as stream:
        first = _first_frame(path, frames(stream))
        return AudioInfo(first.rate, first.layout.nb_channels, _duration(path))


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
    path, found = Path(path), False
    with open_sound(path) as stream:
        decoded = frames(stream)
        first = _first_frame(path, decoded)
        # Where the header is wrong about the length, as in joined files, so are the timestamps.
        can_seek = abs(_duration(path) - _stated_duration(stream)) < _HEADER_TOLERANCE
        resumed, position = first, 0
        if can_seek and _RUN_UP < start < _duration(path) and first.time is not None:
            decoded = _frames_from(stream, first.time + start - _RUN_UP)
            resumed = _first_frame(path, decoded)
            position = round(((resumed.time or 0) - first.time) * first.rate)
        position -= undeclared_delay(stream)
        wanted = (round(start * first.rate), None if end is None else round(end * first.rate))
        parts = _between(as_floats(chain([resumed], decoded), first), position, *wanted)
        for block in _in_even_blocks(parts):
            if not np.all(np.abs(block) < _LOUDEST):
                raise InputError(
                    f"{path}: is damaged: some samples are not numbers, or far out of range"
                )
            found = True
            yield (_mixed_to_mono(block) if mono else block), first.rate
    if not found:
        raise InputError(f"{path}: holds no sound" + (f" from {start:g} s on" if start else ""))


def _first_frame(path: Path, decoded: Iterator[av.AudioFrame]) -> av.AudioFrame:
    """The next decoded frame, or an InputError if there is none or its rate cannot be used."""
    if not (frame := next(decoded, None)):
        raise InputError(f"{path}: holds no sound")
    if not RATES[0] <= frame.rate <= RATES[1]:
        raise InputError(
            f"{path}: its sample rate is {frame.rate} Hz; use {RATES[0]} to {RATES[1]} Hz"
        )
    return frame


def _frames_from(stream: av.AudioStream, time: float) -> Iterator[av.AudioFrame]:
    """Seek to `time` seconds or a little before, and decode from there on."""
    assert stream.time_base and isinstance(stream.container, av.container.InputContainer)
    stream.container.seek(int(time / stream.time_base), stream=stream)
    decoded = frames(stream)
    next(decoded, None)  # Vorbis gives the first frame after a jump a wrong time.
    return decoded


def _between(
    parts: Iterable[Samples], position: int, start: int, end: int | None
) -> Iterator[Samples]:
    """Frames `start` to `end` of a sound, given its parts from frame `position` on."""
    for part in parts:
        if end is not None and position >= end:
            return
        if position + len(part) > start:
            yield part[max(start - position, 0) : None if end is None else end - position]
        position += len(part)


def _in_even_blocks(parts: Iterable[Samples]) -> Iterator[Samples]:
    """The same sound in blocks of one size, however the file was packed."""
    held: list[Samples] = []
    count = 0
    for part in parts:
        held.append(part)
        count += len(part)
        while count >= (size := _BLOCK_SAMPLES // part.shape[1]):
            joined = np.concatenate(held)
            yield joined[:size]
            held, count = [joined[size:]], count - size
    if count:
        yield np.concatenate(held)


def _mixed_to_mono(block: Samples) -> Samples:
    """The channels' mean. A channel that opposes the first is inverted, or they would cancel."""
    products = block.T @ block
    sizes = np.sqrt(products.diagonal())
    opposed = products[0] < _OPPOSED * sizes[0] * sizes
    mix: Samples = (np.where(opposed, -block, block) if opposed.any() else block).mean(axis=1)
    return mix


def _stated_duration(stream: av.AudioStream) -> float:
    """The length in seconds that the file's header gives, or 0."""
    if stream.duration and stream.time_base:
        return float(stream.duration * stream.time_base)
    return (getattr(stream.container, "duration", None) or 0) / av.time_base


def _duration(path: Path) -> float:
    """The file's true length in seconds, or an InputError if that is over the limit."""
    status = path.stat()
    seconds = _counted_duration(path, status.st_mtime_ns, status.st_size)
    if seconds > LONGEST:
        raise InputError(f"{path}: is longer than {LONGEST / 3600:g} hours; split it into pieces")
    return seconds


@lru_cache(maxsize=8)
def _counted_duration(path: Path, *_version: int) -> float:
    """The length in seconds, added up from the packets without decoding them.

    Browsers write no length, and a recorder that was cut off writes a wrong one. `_version` only
    keeps the cache from answering for a file that has changed.
    """
    with open_sound(path) as stream:
        unit = float(stream.time_base or 0)
        origin, total, span = stream.start_time or 0, 0, 0
        for packet in packets(stream):
            # Timestamps start again in joined files, and Vorbis's durations add up short.
            total += packet.duration or 0
            span = max(span, (packet.pts or 0) + (packet.duration or 0) - origin)
            if total * unit > LONGEST:
                break
        return max(total, span) * unit


@contextmanager
def open_sound(path: Path) -> Iterator[av.AudioStream]:
    """The file's sound track. FFmpeg's errors, then or while decoding, become InputError."""
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"{path}: is not a file")
        # By descriptor, so that FFmpeg is not misled by the name.
        with open(os.open(path, os.O_RDONLY), "rb") as file:  # noqa: PTH123
            if not (start := file.peek(4)[:4]):
                raise InputError(f"{path}: is empty")
            if start == b"MThd":
                raise InputError(
                    f"{path}: MIDI holds notes, not sound; export it as WAV, FLAC, OGG or MP3 "
                    "from a sequencer or a score editor"
                )
            options = {"format_whitelist": _FORMATS}
            with av.open(file, "r", container_options=options, **_IGNORE_BAD_TAGS) as media:
                if not media.streams.audio:
                    raise InputError(f"{path}: has no sound track")
                if not media.streams.audio[0].codec_context:
                    raise InputError(f"{path}: its codec is unknown; export it as WAV or FLAC")
                yield media.streams.audio[0]
    except av.FFmpegError as error:
        raise InputError(
            f"{path}: is damaged, or is not WAV, FLAC, OGG, MP3, AIFF, M4A, AAC, WebM or 3GP audio"
        ) from error
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from error


def packets(stream: av.AudioStream) -> Iterator["av.Packet[av.AudioStream]"]:
    assert isinstance(stream.container, av.container.InputContainer)
    return stream.container.demux(stream)


def frames(stream: av.AudioStream) -> Iterator[av.AudioFrame]:
    """Decode from the present position on, without the delay and padding that the file declares."""
    for packet in packets(stream):
        try:
            yield from stream.decode(packet)
        except av.InvalidDataError:
            continue  # A tag between joined MP3s, or the last packet of an unfinished file.


def undeclared_delay(stream: av.AudioStream) -> int:
    """The number of silent samples that `frames` still gives before the sound begins.

    The FFmpeg in PyAV 19 declares at most one packet of delay in the MP3s that it writes. At low
    rates that is less than the true delay, and the sound would be some 30 ms late.
    """
    if stream.container.format.name != "mp3" or not stream.start_time or not stream.time_base:
        return 0
    declared = round(stream.start_time * stream.time_base * stream.codec_context.rate)
    return _LAME_DELAY - declared if declared == _SHORT_MP3_PACKET else 0


def as_floats(decoded: Iterator[av.AudioFrame], like: av.AudioFrame) -> Iterator[Samples]:
    """Decoded frames as (frames, channels) of floats, at the rate and with the channels of `like`.

    Files that were joined may change their rate and channels midway.
    """
    for _, run in groupby(decoded, lambda frame: (frame.rate, frame.layout, frame.format.name)):
        resampler = av.AudioResampler("flt", like.layout, like.rate)
        for frame in chain(run, [None]):
            for part in resampler.resample(frame):
                values = part.samples * like.layout.nb_channels
                samples = np.frombuffer(memoryview(part.planes[0]), np.float32, values)
                yield samples.reshape(part.samples, -1)
