"""The process that holds the microphone open, and the messages that it sends to its parent.

When a device or a sound server vanishes, PortAudio may hang or abort, and it never looks for
devices twice. In a process of its own, all three are cured by starting again.
"""

import json
import os
import queue
import struct
import sys
import threading
import time
from typing import Any, BinaryIO

from pref_learning.audio.devices import SOUND_SERVER, Device
from pref_learning.audio.portaudio import find_device, open_portaudio
from pref_learning.errors import InputError, UserError

HEADER = struct.Struct("=cId")
"""A message's kind, the bytes that follow, and the seconds of sound lost before it."""
OPENED = b"O"
"""JSON: the device's name, rate and channels."""
SOUND = b"S"
"""Interleaved 32-bit floats."""
FAILED = b"F"
"""Text for the user."""

_BLOCK_SECONDS = 0.05
_VIRTUAL_CHANNELS = 32
"""Sound servers claim at least this many inputs, and fill all but the first few with silence."""

_Blocks = queue.SimpleQueue[tuple[bytes, float]]


def capture(wanted: str, least_channels: int, output: BinaryIO) -> None:
    """Send sound from the device until it fails."""
    blocks: _Blocks = queue.SimpleQueue()
    try:
        audio = open_portaudio()
        device = find_device(audio, wanted, output=False)
        channels = _open(audio, device, least_channels, blocks)
    except UserError as error:
        _send(output, FAILED, str(error).encode(errors="replace"))
        return
    details = {"name": device.name, "rate": device.rate, "channels": channels}
    _send(output, OPENED, json.dumps(details).encode())
    while True:
        _send(output, SOUND, *blocks.get())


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


def _send(output: BinaryIO, kind: bytes, payload: bytes, dropped: float = 0.0) -> None:
    output.write(HEADER.pack(kind, len(payload), dropped) + payload)
    output.flush()


def _end_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)


def main() -> None:
    threading.Thread(target=_end_with_parent, daemon=True).start()
    # Some drivers print to standard output, which would corrupt the messages.
    output = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    try:
        capture(sys.argv[1], int(sys.argv[2]), output)
    finally:
        os._exit(0)  # An orderly end would wait for PortAudio.


if __name__ == "__main__":
    main()
