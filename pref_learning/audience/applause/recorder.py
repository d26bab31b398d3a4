"""Saving the sound of each listening window, for `--keep-audio`."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import numpy as np

from pref_learning.audience.applause.listener import LONGEST_INVITATION
from pref_learning.audio.microphone import Chunk
from pref_learning.errors import InputError


class Recorder:
    """Writes WAV files on a thread of its own, so that a slow or full disk costs no rating."""

    def __init__(self, folder: str, warn: Callable[[str], None]) -> None:
        self._folder, self._warn = Path(folder).expanduser(), warn
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"{folder}: cannot keep sound there: {error.strerror}") from None
        self._chunks: deque[Chunk] = deque()
        self._seconds = 0.0
        self._is_recording = False
        self._writer = ThreadPoolExecutor(1)
        self._writes: deque[Future[str]] = deque()

    def feed(self, chunk: Chunk) -> None:
        """Keep a chunk. Between windows, only as much is kept as an invitation to clap can last."""
        if self._chunks and _layout(chunk) != _layout(self._chunks[-1]):
            self._chunks.clear()
            self._seconds = 0.0
        self._chunks.append(chunk)
        self._seconds += chunk.seconds
        if not self._is_recording:
            self._keep_last(LONGEST_INVITATION)

    def start(self, ago: float) -> None:
        """Begin a file with the sound of so many seconds ago."""
        self._keep_last(ago)
        self._is_recording = True

    def stop(self) -> None:
        self._is_recording = False

    def save(self, name: str) -> None:
        """Write what has been heard since `start`. Returns at once."""
        path = self._folder / f"{Path(name).name}.wav"
        self._writes.append(self._writer.submit(_write, path, list(self._chunks)))

    def report(self) -> None:
        """Warn of the files that could not be written."""
        while self._writes and self._writes[0].done():
            if problem := self._writes.popleft().result():
                self._warn(problem)

    def close(self) -> None:
        self._writer.shutdown()
        self.report()

    def _keep_last(self, seconds: float) -> None:
        """Drop all but the latest `seconds` of sound, to the nearest chunk."""
        while self._chunks and self._seconds - self._chunks[0].seconds / 2 > seconds:
            self._seconds -= self._chunks.popleft().seconds


def _layout(chunk: Chunk) -> tuple[object, ...]:
    """What must stay the same for chunks to go in one file."""
    return chunk.stream, chunk.rate, chunk.samples.shape[1:]


def _write(path: Path, chunks: list[Chunk]) -> str:
    """Save the chunks as a WAV file. Returns what went wrong, or nothing."""
    from scipy.io import wavfile

    try:
        wavfile.write(path, chunks[0].rate, np.concatenate([chunk.samples for chunk in chunks]))
    except OSError as error:
        with suppress(OSError):
            path.unlink()
        return f"{path}: the sound was not kept ({error.strerror}); its rating stands"
    return ""
