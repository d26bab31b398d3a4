"""Listing microphones and speakers, and choosing one by what the user typed.

Microphones come from PortAudio, through PyAudio, which is optional. Speakers come from miniaudio,
which needs no compiler and no system package, so that a plain install has sound. Each library
numbers its own devices.
"""

import os
import sys
import threading
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from typing import Any

from pref_learning.errors import InputError, MissingDependencyError
from pref_learning.settings import Settings

SOUND_SERVER = "choose it in the system's sound settings, and use the device 'default'"
"""The remedy for a device that is busy, or has a sample format that PortAudio lacks."""
SERVER_NAMES = ("default", "pulse", "pipewire")
"""What PortAudio calls the sound server's own choice."""

_STDERR = 2
"""The file descriptor."""
_REDIRECTING = threading.RLock()

SPEAKER_RATE = 48_000
"""Hz. Every speaker is opened at this rate and in stereo, which miniaudio converts if it must."""
SPEAKER_CHANNELS = 2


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
    """The names to try in turn for a device that has gone. Its card's number may have changed."""
    return name, name.partition(" (hw:")[0]


def _matching(devices: list[Device], wanted: str) -> list[Device]:
    """The devices with this index, or else this exact name, or else this text in their name."""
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


def list_speakers() -> list[Device]:
    return list(_speakers_with_ids())


def speaker_name(wanted: str, speakers: list[Device]) -> str:
    """The name by which to open, and reopen, the speaker with this name or index.

    The system's default speaker has an empty name.
    """
    wanted = wanted.strip()
    if not wanted or wanted.casefold() in SERVER_NAMES:
        return ""
    return lasting_name(speakers, wanted, output=True)


def speaker_id(wanted: str) -> Any:
    """miniaudio's id for the speaker with this name or index. The default one's is None."""
    ids = _speakers_with_ids()
    name = speaker_name(wanted, list(ids))
    return ids[choose_device(list(ids), name, output=True)] if name else None


def audible_backends() -> list[Any]:
    """Left to itself, miniaudio would fall back on a backend that plays nothing."""
    from miniaudio import Backend

    return [Backend.PULSEAUDIO, Backend.ALSA, Backend.COREAUDIO]


def _speakers_with_ids() -> dict[Device, Any]:
    """Each speaker, with miniaudio's id for it. None are found if there is no sound system."""
    import miniaudio

    try:
        with quiet_stderr():
            found = miniaudio.Devices(audible_backends()).get_playbacks()
    except miniaudio.MiniaudioError:
        return {}
    # ALSA lists a device that discards its sound, even on a machine with no card.
    real = [each for each in found if not each["name"].startswith("Discard all samples")]
    return {
        Device(index, each["name"], SPEAKER_RATE, inputs=0, outputs=SPEAKER_CHANNELS): each["id"]
        for index, each in enumerate(real)
    }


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
