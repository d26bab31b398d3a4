"""FFmpeg, through PyAV: opening a sound file by its content, and decoding it to floats."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, groupby
from pathlib import Path
from typing import Any

import av
import numpy as np

from pref_learning.common.arrays import Samples
from pref_learning.errors import InputError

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
    """From the present position on. The encoder's delay and padding are left out."""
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
    """As (frames, channels), at the rate and channels of `like`: joined files change them."""
    for _, run in groupby(decoded, lambda frame: (frame.rate, frame.layout, frame.format.name)):
        resampler = av.AudioResampler("flt", like.layout, like.rate)
        for frame in chain(run, [None]):
            for part in resampler.resample(frame):
                values = part.samples * like.layout.nb_channels
                samples = np.frombuffer(memoryview(part.planes[0]), np.float32, values)
                yield samples.reshape(part.samples, -1)
