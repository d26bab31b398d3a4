"""Giving an MP3 its true length.

libsndfile decodes no further than the length that it expects. It takes that from the first Xing
frame, which is wrong for joined files, or else guesses it from the first frame's bit rate.
"""

import mmap
import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from pref_learning.errors import InputError

_START = re.compile(rb"ID3[\2-\4]\0.[\0-\x7f]{4}|\xff[\xe2\xe3\xf2\xf3\xfa\xfb]", re.DOTALL)
"""An ID3 tag, whose pictures may look like anything, or a frame of layer III."""
_RATES = {3: (44100, 48000, 32000), 2: (22050, 24000, 16000), 0: (11025, 12000, 8000)}
_MPEG1_KILOBITS = (0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0)
_MPEG2_KILOBITS = (0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0)
_SHORTEST_RUN = 4
"""Frames in a row. Fewer could be chance."""
_PADDING = 5
"""Frames that a sound header may leave out: its own, and the encoder's delay and padding."""


class _Frame(NamedTuple):
    size: int
    samples: int
    rate: int
    is_mono: bool


class _Run(NamedTuple):
    start: int
    end: int
    frames: int
    first: _Frame


def with_true_length(path: Path, expected: int) -> bytes | None:
    """The frames, after a Xing frame that counts them. None if `expected` samples is right."""
    status = path.stat()
    runs = _runs_of(path, status.st_mtime_ns, status.st_size)
    if not runs:
        return None
    if len({(run.first.rate, run.first.is_mono) for run in runs}) > 1:
        raise InputError(
            f"{path}: joins MP3s of different rates or channels; use each alone, "
            "or convert it, as with: ffmpeg -i FILE.mp3 FILE.flac"
        )
    count = sum(run.frames for run in runs)
    if abs(count - expected / runs[0].first.samples) <= _PADDING:
        return None
    data = memoryview(path.read_bytes())
    parts = [data[run.start : run.end] for run in runs]
    return b"".join([_xing_frame(bytes(parts[0][:4]), count), *parts])


@lru_cache(maxsize=4)
def _runs_of(path: Path, _modified: int, _size: int) -> tuple[_Run, ...]:
    """Remembered until the file changes, since a show opens it for every passage."""
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        return tuple(_runs(data))


def _runs(data: mmap.mmap) -> Iterator[_Run]:
    position = 0
    while match := _START.search(data, position):
        start = end = match.start()
        if match[0].startswith(b"ID3"):
            size = sum(byte << 7 * place for place, byte in enumerate(match[0][:-5:-1]))
            position = match.end() + size
            continue
        first, frames = _frame(data[start : start + 4]), 0
        while first and (frame := _frame(data[end : end + 4])) and frame[1:] == first[1:]:
            end, frames = end + frame.size, frames + 1
        if first and frames >= _SHORTEST_RUN:
            yield _Run(start, end, frames, first)
        position = end if frames >= _SHORTEST_RUN else start + 1


@lru_cache(maxsize=1024)
def _frame(header: bytes) -> _Frame | None:
    """What four bytes say, if they start a frame (ISO/IEC 11172-3 and 13818-3)."""
    if len(header) < 4 or not _START.match(header):
        return None
    version, rate_index = header[1] >> 3 & 3, header[2] >> 2 & 3
    samples, kilobits = (1152, _MPEG1_KILOBITS) if version == 3 else (576, _MPEG2_KILOBITS)
    bit_rate = 1000 * kilobits[header[2] >> 4]
    if not bit_rate or rate_index == 3:
        return None
    rate, padding = _RATES[version][rate_index], header[2] >> 1 & 1
    return _Frame(samples // 8 * bit_rate // rate + padding, samples, rate, header[3] >> 6 == 3)


def _xing_frame(like: bytes, count: int) -> bytes:
    # No checksum, and a bit rate that leaves room for the count.
    header = bytes([like[0], like[1] | 1, 0x90 | like[2] & 0x0C, like[3]])
    frame = _frame(header)
    assert frame
    side_information = ((32, 17) if frame.samples == 1152 else (17, 9))[frame.is_mono]
    content = header + bytes(side_information) + b"Xing\0\0\0\1" + count.to_bytes(4, "big")
    return content.ljust(frame.size, b"\0")
