"""Writes an MP4 file of H.264 and AAC, which browsers, phones and slide programs all play."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from pathlib import Path
from typing import Any

import av
from av.video.reformatter import VideoReformatter

from pref_learning.audio.encoder import SoundTrack
from pref_learning.errors import MissingDependencyError
from pref_learning.history.saving import draft_of
from pref_learning.pictures.rendering import Pixels
from pref_learning.rehearsal.scenes import SoundBlock

FRAME_RATE = 25
"""Frames a second."""

_BT_709 = 1
"""FFmpeg's number for the colours of HD video. Players guess wrongly if they are not named."""
_COLOURS: dict[str, Any] = {
    "format": "yuv420p",
    "dst_colorspace": "ITU709",
    "dst_color_range": "MPEG",
}
"""How to convert a frame to those colours, by name, since PyAV 14 takes nothing else."""


class Movie:
    """Frame n is seen at n / FRAME_RATE seconds, on the same clock as the sound's blocks."""

    def __init__(self, container: av.container.OutputContainer, width: int, height: int) -> None:
        if "libx264" not in av.codecs_available:
            raise MissingDependencyError("this FFmpeg cannot write H.264; use pip's own av wheel")
        options = {"preset": "veryfast", "crf": "21", "g": str(2 * FRAME_RATE)}
        stream = container.add_stream("libx264", FRAME_RATE, options)
        assert isinstance(stream, av.VideoStream)
        codec = stream.codec_context
        codec.width, codec.height, codec.pix_fmt = width, height, "yuv420p"
        codec.colorspace = codec.color_primaries = codec.color_trc = _BT_709
        self._container, self._pictures = container, stream
        self._track = SoundTrack(container, "aac")
        self._reformatter = VideoReformatter()
        self._frames = 0

    @property
    def duration(self) -> float:
        return self._frames / FRAME_RATE

    def add(self, frames: Iterable[Pixels], sound: Iterable[SoundBlock]) -> Iterator[float]:
        """Write frames and sound interleaved, to save memory. Yields the seconds written so far."""
        blocks = iter(sound)
        for pixels in frames:
            while self._track.end <= self.duration:
                if block := next(blocks, None):
                    self._track.add(*block)
                else:
                    self._track.pad(self.duration)
                    break
            self._add_frame(pixels)
            yield self.duration
        for block in blocks:
            self._track.add(*block)

    def finish(self) -> None:
        self._track.finish(self.duration)
        self._container.mux(self._pictures.encode(None))

    def _add_frame(self, pixels: Pixels) -> None:
        frame = self._reformatter.reformat(av.VideoFrame.from_ndarray(pixels, "rgb24"), **_COLOURS)
        frame.pts, frame.time_base = self._frames, Fraction(1, FRAME_RATE)
        self._frames += 1
        self._container.mux(self._pictures.encode(frame))


@contextmanager
def open_movie(path: Path, width: int, height: int) -> Iterator[Movie]:
    """The file appears only when the block has ended well."""
    # With its index at the start, a film plays while it is still being downloaded.
    options = {"movflags": "+faststart"}
    with draft_of(path) as draft, av.open(str(draft), "w", "mp4", options) as container:
        movie = Movie(container, width, height)
        yield movie
        movie.finish()
