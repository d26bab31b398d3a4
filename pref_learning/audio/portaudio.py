"""Finding microphones with PortAudio, through PyAudio."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from typing import Any

from pref_learning.audio.devices import Device, choose_device, lasting_name, quiet_stderr
from pref_learning.errors import MissingDependencyError
from pref_learning.settings import Settings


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


def list_microphones() -> list[Device]:
    """Every input device that is not busy."""
    audio = open_portaudio()
    try:
        return _microphones(audio)
    finally:
        with quiet_stderr():
            audio.terminate()


def find_microphone(audio: Any, name_or_index: str | int) -> Device:
    """The microphone with this index, name or unique part of a name. Empty: the default one."""
    if wanted := str(name_or_index).strip():
        return choose_device(_microphones(audio), wanted, output=False)
    try:
        return _device(audio.get_default_input_device_info())
    except OSError:
        return choose_device(_microphones(audio), "default", output=False)


def _microphones(audio: Any) -> list[Device]:
    devices = (_device(audio.get_device_info_by_index(i)) for i in range(audio.get_device_count()))
    return [device for device in devices if device.inputs]


def _device(info: dict[str, Any]) -> Device:
    return Device(
        index=int(info["index"]),
        name=str(info["name"]),
        rate=round(info["defaultSampleRate"]),
        inputs=int(info["maxInputChannels"]),
        outputs=0,
    )


def with_microphone_name(settings: Settings, nodes: Collection[str]) -> Settings:
    """The same settings with the microphone's name for its index, if these nodes will open it.

    PortAudio leaves out a device that is busy, and renumbers the rest. So once the show's speaker
    is open, the index could stand for another microphone.
    """
    hears = "microphone" in nodes or (
        "audience_sensor" in nodes and settings.audience == "microphone"
    )
    index = settings.microphone.strip()
    if hears and index.isdecimal():
        # The node that needs a missing PyAudio reports that itself.
        with suppress(MissingDependencyError):
            name = lasting_name(list_microphones(), index, output=False)
            return replace(settings, microphone=name)
    return settings
