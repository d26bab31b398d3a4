"""The process behind a `Speaker`. It keeps one stream open and obeys its parent's messages.

Each block is rendered for the moment at which it will be heard, so sound stays in time with the
motion even after a dropout. Sample rates are converted by windowed-sinc interpolation.
"""

import functools
import signal
import statistics
import time
from collections import deque
from collections.abc import Generator
from multiprocessing.connection import Connection

import miniaudio
import numpy as np

from pref_learning.audio.devices import (
    SOUND_SERVER,
    SPEAKER_CHANNELS,
    SPEAKER_RATE,
    audible_backends,
    speaker_id,
)
from pref_learning.common.arrays import Samples
from pref_learning.errors import UserError

_BLOCK = 0.06
"""Seconds of sound that the device asks for at once. More would make a stop slower."""
_DEVICE_DELAY = 0.05
"""Seconds until a block is heard. miniaudio does not report it; this was measured on PulseAudio."""
_DRIFT = 0.025
"""Seconds that a sound may be off before it is moved, which can be heard."""
_READINGS = 9
"""How many of the device's latest times are combined, by their median, to remove jitter."""
_STARTING, _STALLED = 20, 3
"""Seconds without progress after which an alarm ends the process, wherever it is stuck."""

_HALF_WIDTH = 12
"""Samples on each side that the interpolation uses."""
_PHASES = 1024
"""The fractions of a sample for which its kernel is tabulated."""
_TAPS = np.arange(1 - _HALF_WIDTH, _HALF_WIDTH + 1)


class Sound:
    """Samples (frames x channels) that begin at `start` on the monotonic clock.

    They are filled in as they arrive, while the first are already being played.
    """

    def __init__(self, shape: tuple[int, int], rate: int, start: float) -> None:
        self.samples: Samples = np.zeros(shape, np.float32)
        self.rate, self.start = rate, start


class BlockRenderer:
    """Gives the device, block by block, whatever is due when each block will be heard."""

    def __init__(self, rate: int, channels: int) -> None:
        self.sound: Sound | None = None
        self._rate, self._channels = rate, channels
        self._playing: Sound | None = None
        self._frames = 0
        self._origins: deque[float] = deque(maxlen=_READINGS)
        self._origin = 0.0

    def next_block(self, frames: int, heard_at: float) -> Samples:
        """The next `frames` of sound. A sound that was stopped or replaced fades out within them.

        Args:
            heard_at: When the block will be heard, in seconds on the monotonic clock. It may
                jitter.
        """
        self._origins.append(heard_at - self._frames / self._rate)
        origin = statistics.median(self._origins)
        sound, previous = self.sound, self._playing
        now = self._origin + self._frames / self._rate
        if previous is None or now < previous.start or abs(origin - self._origin) > _DRIFT:
            self._origin = origin
        block = self._render(sound, frames)
        if sound is not previous:
            block += self._render(previous, frames) * np.linspace(1, 0, frames)[:, None]
        self._playing = sound
        self._frames += frames
        return np.clip(block, -1, 1)

    def _render(self, sound: Sound | None, frames: int) -> Samples:
        """The part of a sound that is due in the next block, at the device's rate and channels."""
        block = np.zeros((frames, self._channels), np.float32)
        if sound is not None:
            position = (self._origin + self._frames / self._rate - sound.start) * sound.rate
            part = resample_block(sound.samples, position, sound.rate / self._rate, frames)
            block += part if part.shape == block.shape else part.mean(axis=1, keepdims=True)
        return block


def main(parent: Connection, device_name: str) -> None:
    """Send one message, which is empty or says what is wrong, and then play what is sent."""
    signal.alarm(_STARTING)
    output = BlockRenderer(SPEAKER_RATE, SPEAKER_CHANNELS)
    try:
        device = _open_device(device_name, output)
    except miniaudio.MiniaudioError as error:
        parent.send(f"the speaker cannot be opened ({error.args[0]}); {SOUND_SERVER}")
        return
    except UserError as error:
        parent.send(f"the speaker cannot be opened: {error}")
        return
    parent.send("")
    while device:  # The device plays for as long as it is referred to.
        command, *details = parent.recv()
        if command == "samples" and output.sound:
            first, frames = details
            output.sound.samples[first : first + len(frames)] = frames
        else:
            output.sound = Sound(*details) if command == "play" else None


def _open_device(name: str, output: BlockRenderer) -> miniaudio.PlaybackDevice:
    """Start the speaker, which from then on asks `output` for blocks on a thread of its own."""

    def blocks() -> Generator[bytes, int, None]:
        frames = yield b""
        while True:
            signal.alarm(_STALLED)
            frames = yield output.next_block(frames, time.monotonic() + _DEVICE_DELAY).tobytes()

    source = blocks()
    next(source)
    device = miniaudio.PlaybackDevice(
        miniaudio.SampleFormat.FLOAT32,
        nchannels=SPEAKER_CHANNELS,
        sample_rate=SPEAKER_RATE,
        buffersize_msec=round(1000 * _BLOCK),
        device_id=speaker_id(name),
        callback_periods=2,
        backends=audible_backends(),
        app_name="pref_learning",
    )
    device.start(source)
    return device


def resample_block(samples: Samples, position: float, step: float, frames: int) -> Samples:
    """The sound (frames x channels) at `position + step * i`, by windowed-sinc interpolation.

    Before its start and after its end there is silence. No state is kept between blocks.
    """
    places = position + step * np.arange(frames)
    whole = np.floor(places).astype(np.intp)
    indices = whole[:, None] + _TAPS
    if indices[-1, -1] < 0 or indices[0, 0] >= len(samples):
        return np.zeros((frames, samples.shape[1]), np.float32)
    weights = _kernels(min(1.0, 1 / step))[np.rint((places - whole) * _PHASES).astype(np.intp)]
    weights *= (indices >= 0) & (indices < len(samples))
    block: Samples = (weights[:, None, :] @ samples.take(indices, axis=0, mode="clip"))[:, 0]
    return block


@functools.cache
def _kernels(bandwidth: float) -> Samples:
    """One row per fraction of a frame. `bandwidth` is the share of the spectrum that is kept."""
    distances = _TAPS - np.linspace(0, 1, _PHASES + 1)[:, None]
    kernels = np.sinc(bandwidth * distances) * np.cos(np.pi * distances / (2 * _HALF_WIDTH)) ** 2
    return np.asarray(kernels / kernels.sum(axis=1, keepdims=True), np.float32)
