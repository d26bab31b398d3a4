"""The process that holds the microphone open, and the messages that it sends to its parent.

When a device or a sound server vanishes, PortAudio may hang or abort, and it never looks for
devices twice. In a process of its own, all three are cured by starting again.
"""

import queue
import time
from multiprocessing.connection import Connection
from typing import Any

from pref_learning.audio.devices import SOUND_SERVER, Device, find_microphone, open_portaudio
from pref_learning.errors import InputError, UserError

_BLOCK_SECONDS = 0.05
"""The length of each block that is sent. It is one tick of the node that reads them."""
_VIRTUAL_CHANNELS = 32
"""Sound servers claim at least this many inputs, and fill all but the first few with silence."""

_Blocks = queue.SimpleQueue[tuple[bytes, float]]


def main(parent: Connection, wanted: str, least_channels: int) -> None:
    """Send sound from the device until it fails.

    The first message has the device's `name`, `rate` and `channels`, or else a `problem` for the
    user. Each later one is a block of interleaved 32-bit floats, and the seconds lost before it.
    """
    blocks: _Blocks = queue.SimpleQueue()
    try:
        audio = open_portaudio()
        device = find_microphone(audio, wanted)
        channels = _open(audio, device, least_channels, blocks)
    except UserError as error:
        parent.send({"problem": str(error)})
        return
    parent.send({"name": device.name, "rate": device.rate, "channels": channels})
    while True:
        parent.send(blocks.get())


def _open(audio: Any, device: Device, least_channels: int, blocks: _Blocks) -> int:
    """Start a stream into `blocks`, and return its channel count."""
    import pyaudio

    last = time.monotonic()

    def receive(data: bytes, frames: int, _times: object, flags: int) -> tuple[None, int]:
        nonlocal last
        previous, last = last, time.monotonic()
        # PortAudio says that sound was lost, but not how much.
        late = max(last - previous - frames / device.rate, _BLOCK_SECONDS)
        blocks.put((data, late if flags & pyaudio.paInputOverflow else 0.0))
        return None, pyaudio.paContinue

    refusal = ""
    is_server = device.inputs >= _VIRTUAL_CHANNELS
    for channels in (max(2, least_channels) if is_server else device.inputs, 2, 1):
        try:
            audio.open(
                device.rate,
                channels,
                pyaudio.paFloat32,
                input=True,
                input_device_index=device.index,
                frames_per_buffer=round(_BLOCK_SECONDS * device.rate),
                stream_callback=receive,
            )
        except OSError as error:
            refusal = refusal or error.strerror or str(error)
        else:
            return channels
    raise InputError(
        f"microphone {device.name!r} cannot be opened ({refusal}); it may be in use, or have a "
        f"sample format that needs converting: {SOUND_SERVER}"
    )
