"""A microphone that is read all the time and reopened when it comes back, and its channels.

The device itself is held by a process of its own, in `capture.py`.
"""

import re
import threading
import time
from collections import deque
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import cycle
from typing import Any

import numpy as np

from pref_learning.audio import capture
from pref_learning.audio.devices import SERVER_NAMES, names_on_return
from pref_learning.common.arrays import Samples
from pref_learning.common.child_process import ChildProcess, start_python_child
from pref_learning.errors import InputError

_CHANNEL_RANGE = re.compile(r"([1-9]\d{0,2})(?:-([1-9]\d{0,2}))?")

_OPENING_SECONDS = 15.0
"""How long a device may take to open. PortAudio tries every card first."""
_STALL_SECONDS = 2.0
"""How long an open device may send nothing before it counts as gone."""
_RETRY_SECONDS = 1.0
"""The time between attempts to reopen a device that has gone."""
_POLL_SECONDS = 0.1
"""How soon the reading thread notices that it should close."""


@dataclass(frozen=True)
class Chunk:
    """A piece of a live stream of sound, as (frames, channels) at `rate` Hz."""

    samples: Samples
    rate: int
    stream: int
    """Changes each time that the device is reopened."""
    dropped: float = 0.0
    """Seconds of sound lost just before these samples."""

    @property
    def seconds(self) -> float:
        return len(self.samples) / self.rate


class Channels:
    """Channels counted from 1, as in "1", "2-5" or "1,3". Empty: all of them."""

    def __init__(self, text: str = "") -> None:
        self._indices: list[int] = []
        for part in re.sub(r"\s*-\s*", "-", text).replace(",", " ").split():
            match = _CHANNEL_RANGE.fullmatch(part)
            indices = match and range(int(match[1]) - 1, int(match[2] or match[1]))
            if not indices:
                raise InputError(
                    f"microphone_channels is {text!r:.40}; count from 1, as in 1, 2-5 or 1,3"
                )
            self._indices += indices

    def of(self, samples: Samples) -> Samples:
        """The chosen columns of (frames, channels)."""
        if not self._indices:
            return samples
        self.check(samples.shape[1])
        return np.take(samples, self._indices, axis=1)

    def check(self, count: int) -> None:
        """Raise InputError if sound with so many channels lacks a chosen one."""
        if self.needed > count:
            raise InputError(
                f"microphone_channels names channel {self.needed}, but the sound has only {count}"
            )

    @property
    def needed(self) -> int:
        """The highest channel that is chosen, or 0."""
        return max(self._indices, default=-1) + 1


def array_advice(count: int) -> str:
    """Advice for someone who listens to all `count` channels, if they may be an array's."""
    if count <= 2:
        return ""
    return (
        f"The microphone has {count} channels. If it is an array, one may carry the robot's own "
        "sound, and another be processed for speech, which spoils ratings. Choose the raw ones "
        "with --microphone-channels: on a six-channel ReSpeaker, 2-5."
    )


def device_advice(name: str, count: int, chosen: str) -> str:
    """Advice on the channels of the device `name`, given those `chosen`. Empty if there is none."""
    if not chosen:
        return array_advice(count)
    if name in SERVER_NAMES and count > 2:
        return (
            "A sound server may put an array's channels in another order, so that the robot's own "
            "sound is among those chosen. Name the array itself with --microphone."
        )
    return ""


class _DeviceLostError(Exception):
    """The device gives no sound, for the reason given."""


class Microphone:
    """The input device with this name or index, or the default one.

    Args:
        channels: Those to listen to, as `Channels` takes them.
        backlog: The most unread sound that is kept, in seconds. Older sound counts as dropped.
    """

    def __init__(self, device: str = "", backlog: float = 5.0, channels: str = "") -> None:
        self.name = str(device)
        """The device's full name, once it has been opened."""
        self.channel_count = 0
        """How many channels the device gives, chosen or not."""
        self.problem = "the microphone has not been started"
        """Why no sound is arriving. Empty while all is well."""
        self.dropped = 0.0
        """Seconds of sound lost so far, not counting the time that the device was away."""
        self._wanted = str(device).strip()
        self._channels = Channels(channels)
        self._backlog = backlog
        self._chunks: deque[Chunk] = deque()
        self._lock = threading.Lock()
        self._stream = 0
        self._answered = threading.Event()
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._keep_open, name="microphone", daemon=True)

    def __enter__(self) -> "Microphone":
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def start(self) -> None:
        """Return once sound is arriving, or raise InputError with the reason why it is not."""
        self._thread.start()
        self._answered.wait()
        if not self._stream:
            raise InputError(self.problem)

    def read(self) -> list[Chunk]:
        """All the sound since the last call. Never waits."""
        with self._lock:
            chunks = list(self._chunks)
            self._chunks.clear()
        return chunks

    def close(self) -> None:
        self._closing.set()
        if self._thread.is_alive():
            self._thread.join()

    def _keep_open(self) -> None:
        """The thread's work: record, and if the device ever worked, reopen it whenever it goes."""
        try:
            self._record(self._wanted)
        finally:
            self._answered.set()
        for wanted in cycle(self._names_on_return()):
            if not self._stream or self._closing.wait(_RETRY_SECONDS):
                return
            self._record(wanted)

    def _names_on_return(self) -> tuple[str, ...]:
        """The names to reopen it by. After unplugging, an index could mean another microphone."""
        if self._wanted.isdecimal() or self._wanted == self.name:
            return names_on_return(self.name)
        return (self._wanted,)

    def _record(self, wanted: str) -> None:
        """Record from the device until it fails, and then set `problem` to the reason."""
        try:
            child = start_python_child(capture.__name__, wanted, self._channels.needed)
            with closing(child):
                self._relay(child)
        except (_DeviceLostError, InputError, OSError) as error:
            self.problem = str(error)

    def _relay(self, child: ChildProcess) -> None:
        """Pass the capturing process's sound to the backlog. This ends only by raising."""
        opened = self._receive(child, _OPENING_SECONDS)
        if "problem" in opened:
            raise _DeviceLostError(opened["problem"])
        self._channels.check(opened["channels"])
        payload, _ = self._receive(child, _OPENING_SECONDS)
        self.name, self.problem, dropped = opened["name"], "", 0.0
        self.channel_count = opened["channels"]
        self._stream += 1
        self._answered.set()
        while True:
            samples = np.frombuffer(payload, np.float32).reshape(-1, opened["channels"])
            self._add_to_backlog(
                Chunk(self._channels.of(samples), opened["rate"], self._stream, dropped)
            )
            payload, dropped = self._receive(child, _STALL_SECONDS)

    def _add_to_backlog(self, chunk: Chunk) -> None:
        """Keep a chunk for `read`. If the backlog is full, its oldest chunk counts as dropped."""
        seconds = chunk.seconds
        with self._lock:
            self._chunks.append(chunk)
            self.dropped += chunk.dropped
            if (len(self._chunks) - 1) * seconds > self._backlog:
                lost = self._chunks.popleft().dropped + seconds
                self._chunks[0] = replace(self._chunks[0], dropped=self._chunks[0].dropped + lost)
                self.dropped += seconds

    def _receive(self, child: ChildProcess, patience: float) -> Any:
        """The child's next message, which must come within `patience` seconds."""
        deadline = time.monotonic() + patience
        while not self._closing.is_set():
            try:
                if message := child.receive(_POLL_SECONDS):
                    return message
            except EOFError:
                raise _DeviceLostError(
                    "the microphone's driver stopped: was it unplugged?"
                ) from None
            if time.monotonic() > deadline:
                raise _DeviceLostError("the microphone sends no sound: was it unplugged?")
        raise _DeviceLostError("the microphone was closed")
