"""Reading a sound file, whole or block by block."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from pathlib import Path

import av
import numpy as np

from pref_learning.audio.decoder import as_floats, frames, open_sound, packets, undeclared_delay
from pref_learning.common.arrays import Samples
from pref_learning.errors import InputError

LONGEST = 4 * 3600.0
"""The longest recording that is read, in seconds."""
RATES = (4_000, 384_000)
"""The lowest and highest sample rates, in Hz."""

_BLOCK_SAMPLES = 1 << 18
_LOUDEST = 1e6
_RUN_UP = 2.0
"""Seconds decoded before the wanted ones, since codecs keep part of each sound in earlier data."""


@dataclass(frozen=True)
class AudioInfo:
    """`duration` is in seconds."""

    rate: int
    channels: int
    duration: float


def audio_info(path: str | Path) -> AudioInfo:
    """The duration may include the encoder's padding, which is some hundredths of a second."""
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
        can_seek = abs(_duration(path) - _stated_duration(stream)) < 0.2
        resumed, position = first, 0
        if can_seek and _RUN_UP < start < _duration(path) and first.time is not None:
            decoded = _frames_from(stream, first.time + start - _RUN_UP)
            resumed = _first_frame(path, decoded)
            position = round(((resumed.time or 0) - first.time) * first.rate)
        position -= undeclared_delay(stream)
        wanted = (round(start * first.rate), None if end is None else round(end * first.rate))
        parts = _between(as_floats(chain([resumed], decoded), first), position, *wanted)
        for block in _gathered(parts):
            if not np.all(np.abs(block) < _LOUDEST):
                raise InputError(
                    f"{path}: is damaged: some samples are not numbers, or far out of range"
                )
            found = True
            yield (_mixed(block) if mono else block), first.rate
    if not found:
        raise InputError(f"{path}: holds no sound" + (f" from {start:g} s on" if start else ""))


def _first_frame(path: Path, decoded: Iterator[av.AudioFrame]) -> av.AudioFrame:
    if not (frame := next(decoded, None)):
        raise InputError(f"{path}: holds no sound")
    if not RATES[0] <= frame.rate <= RATES[1]:
        raise InputError(
            f"{path}: its sample rate is {frame.rate} Hz; use {RATES[0]} to {RATES[1]} Hz"
        )
    return frame


def _frames_from(stream: av.AudioStream, time: float) -> Iterator[av.AudioFrame]:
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


def _gathered(parts: Iterable[Samples]) -> Iterator[Samples]:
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


def _mixed(block: Samples) -> Samples:
    """The channels' mean. One that opposes the first is turned round, or they would cancel."""
    products = block.T @ block
    sizes = np.sqrt(products.diagonal())
    opposed = products[0] < -0.5 * sizes[0] * sizes
    mix: Samples = (np.where(opposed, -block, block) if opposed.any() else block).mean(axis=1)
    return mix


def _stated_duration(stream: av.AudioStream) -> float:
    if stream.duration and stream.time_base:
        return float(stream.duration * stream.time_base)
    return (getattr(stream.container, "duration", None) or 0) / av.time_base


def _duration(path: Path) -> float:
    status = path.stat()
    seconds = _counted_duration(path, status.st_mtime_ns, status.st_size)
    if seconds > LONGEST:
        raise InputError(f"{path}: is longer than {LONGEST / 3600:g} hours; split it into pieces")
    return seconds


@lru_cache(maxsize=8)
def _counted_duration(path: Path, *_version: int) -> float:
    """From the packets, undecoded: browsers write no length, and a cut-off recorder a wrong one."""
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
