"""Sound devices, and choosing one by what the user typed."""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from pref_learning.errors import InputError

SOUND_SERVER = "choose it in the system's sound settings, and use the device 'default'"
"""The remedy for a device that is busy, or has a sample format that PortAudio lacks."""
SERVER_NAMES = ("default", "pulse", "pipewire")
"""What PortAudio calls the sound server's own choice."""

_STDERR = 2
"""The file descriptor."""
_REDIRECTING = threading.RLock()


@dataclass(frozen=True)
class Device:
    """A sound device. Open it at its own `rate` (Hz): real ones refuse others."""

    index: int
    name: str
    rate: int
    inputs: int
    outputs: int

    def channels(self, output: bool) -> int:
        return self.outputs if output else self.inputs


def choose_device(devices: list[Device], wanted: str, output: bool) -> Device:
    """The speaker or microphone with this index, name or unique part of a name."""
    kind = "speaker" if output else "microphone"
    usable = [device for device in devices if device.channels(output)]
    if not usable:
        raise InputError(
            f"no {kind} was found, or it is busy; plug one in, or start the sound server"
        )
    matches = _matching(usable, wanted)
    if len(matches) == 1:
        return matches[0]
    names = ", ".join(f"{device.index} ({device.name})" for device in matches or usable)
    if matches:
        raise InputError(f"{kind} {wanted!r} could be any of {names}; give its index")
    raise InputError(
        f"no {kind} is called {wanted!r}; use one of {names}. "
        f"A busy device is not listed: if another program has it, {SOUND_SERVER}"
    )


def lasting_name(devices: list[Device], wanted: str, output: bool) -> str:
    """The device's name in place of its index, unless another device has the same name."""
    name = choose_device(devices, wanted, output).name
    namesakes = [device for device in devices if device.name == name and device.channels(output)]
    return name if wanted.isdecimal() and len(namesakes) == 1 else wanted


def names_on_return(name: str) -> tuple[str, ...]:
    """What to look for in turn when a device has gone. Plugged in again, its card may differ."""
    return name, name.partition(" (hw:")[0]


def _matching(devices: list[Device], wanted: str) -> list[Device]:
    if wanted.isdecimal():
        return [device for device in devices if str(device.index) == wanted]
    name = wanted.casefold()
    exact = [device for device in devices if device.name.casefold() == name]
    return exact or [device for device in devices if name in device.name.casefold()]


@contextmanager
def quiet_stderr() -> Iterator[None]:
    """Discard what C libraries print meanwhile. ALSA and JACK write some 80 lines on starting."""
    with _REDIRECTING:
        sys.stderr.flush()
        saved, sink = os.dup(_STDERR), os.open(os.devnull, os.O_WRONLY)
        try:
            os.dup2(sink, _STDERR)
            yield
        finally:
            os.dup2(saved, _STDERR)
            os.close(saved)
            os.close(sink)
