"""Starting PortAudio quietly, and finding its devices."""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pref_learning.audio.devices import Device, choose_device
from pref_learning.errors import MissingDependencyError

_STDERR = 2
_REDIRECTING = threading.RLock()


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
            "a microphone needs PyAudio: install portaudio19-dev, then run "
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
        with quiet_stderr():
            audio.terminate()


def find_device(audio: Any, name_or_index: str | int, output: bool) -> Device:
    """The device with this index, name or unique part of a name. Empty: the default one."""
    if wanted := str(name_or_index).strip():
        return choose_device(_devices(audio), wanted, output)
    ask = audio.get_default_output_device_info if output else audio.get_default_input_device_info
    try:
        return _device(ask())
    except OSError:
        return choose_device(_devices(audio), "default", output)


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
