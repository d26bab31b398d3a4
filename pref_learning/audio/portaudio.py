"""Starting PortAudio quietly, and finding its devices."""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from pref_learning.errors import InputError, MissingDependencyError

_STDERR = 2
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


def open_portaudio() -> Any:
    """A `pyaudio.PyAudio`, which the caller terminates. It knows the devices present now."""
    try:
        import pyaudio
    except ImportError as error:
        raise MissingDependencyError(
            "sound devices need PyAudio: install portaudio19-dev, then run "
            "pip install pyaudio (the microphone extra)"
        ) from error
    with quiet_stderr():
        return pyaudio.PyAudio()


def list_devices() -> list[Device]:
    """Every input and output device."""
    audio = open_portaudio()
    try:
        return _devices(audio)
    finally:
        audio.terminate()


def find_device(audio: Any, name_or_index: str | int, output: bool) -> Device:
    """The device with this index, name or unique part of a name. Empty: the default one."""
    kind = "speaker" if output else "microphone"
    usable = [device for device in _devices(audio) if device.channels(output)]
    if not usable:
        raise InputError(f"no {kind} was found; plug one in, or start the sound server")
    wanted = str(name_or_index).strip()
    matches = _matching(usable, wanted) if wanted else _default(audio, output)
    if len(matches) == 1:
        return matches[0]
    names = ", ".join(f"{device.index} ({device.name})" for device in matches or usable)
    if matches:
        raise InputError(f"{kind} {wanted!r} could be any of {names}; give its index")
    raise InputError(f"no {kind} is called {wanted or 'default'!r}; use one of {names}")


def _matching(devices: list[Device], wanted: str) -> list[Device]:
    if wanted.isdecimal():
        return [device for device in devices if str(device.index) == wanted]
    name = wanted.casefold()
    exact = [device for device in devices if device.name.casefold() == name]
    return exact or [device for device in devices if name in device.name.casefold()]


def _default(audio: Any, output: bool) -> list[Device]:
    ask = audio.get_default_output_device_info if output else audio.get_default_input_device_info
    try:
        return [_device(ask())]
    except OSError:
        return []


def _devices(audio: Any) -> list[Device]:
    return [_device(audio.get_device_info_by_index(i)) for i in range(audio.get_device_count())]


def _device(info: dict[str, Any]) -> Device:
    return Device(
        index=int(info["index"]),
        name=str(info["name"]),
        rate=round(info["defaultSampleRate"]),
        inputs=int(info["maxInputChannels"]),
        outputs=int(info["maxOutputChannels"]),
    )
