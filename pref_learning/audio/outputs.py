"""Opening an output device: through PortAudio if PyAudio is installed, otherwise miniaudio.

PortAudio reports each block's delay, and numbers the devices as `calibrate --list-devices` does.
miniaudio needs no compiler and no system package, so a plain install has sound.
"""

import time
from collections.abc import Callable, Generator, Mapping
from importlib.util import find_spec
from typing import Any

from pref_learning.audio.devices import SERVER_NAMES, Device, choose_device, lasting_name
from pref_learning.audio.portaudio import find_device, list_devices, open_portaudio, quiet_stderr
from pref_learning.common.arrays import Samples
from pref_learning.errors import InputError

Renderer = Callable[[int, float], Samples]
"""Gives so many frames, which will be heard at this time on the monotonic clock."""
RendererFactory = Callable[[int, int], Renderer]
"""Takes the device's rate and channel count."""

_BLOCK = 0.03
"""Seconds. Longer rides out a busy machine, and makes a stop slower."""
_PERIOD = 0.06
"""miniaudio's block."""
_AHEAD = 0.05
"""Its delay, which it does not report: a little under one block, as measured on PulseAudio."""
_RATE = 48_000


def list_outputs() -> list[Device]:
    if find_spec("pyaudio"):
        return [device for device in list_devices() if device.outputs]
    return [device for device, _ in _miniaudio_outputs()]


def output_name(wanted: str, outputs: list[Device]) -> str:
    """The name by which to open, and reopen, the device with this name or index."""
    wanted = wanted.strip()
    if not wanted or (wanted.casefold() in SERVER_NAMES and not find_spec("pyaudio")):
        return ""
    return lasting_name(outputs, wanted, output=True)


def start_output(name: str, renderer: RendererFactory) -> object:
    """Play from another thread, for as long as the result is kept. Empty: the default device."""
    return (_start_portaudio if find_spec("pyaudio") else _start_miniaudio)(name, renderer)


def _start_portaudio(name: str, renderer: RendererFactory) -> object:
    audio = open_portaudio()
    import pyaudio

    device = find_device(audio, name, output=True)
    channels = min(2, device.outputs)
    render = renderer(device.rate, channels)

    def fill(_input: None, frames: int, clock: Mapping[str, float], _: int) -> tuple[bytes, int]:
        ahead = clock["output_buffer_dac_time"] - clock["current_time"]
        # Some drivers report no times.
        heard_at = time.monotonic() + (ahead if 0 < ahead < 2 else _BLOCK)
        return render(frames, heard_at).tobytes(), pyaudio.paContinue

    return audio.open(
        rate=device.rate,
        channels=channels,
        format=pyaudio.paFloat32,
        output=True,
        output_device_index=device.index,
        frames_per_buffer=round(_BLOCK * device.rate),
        stream_callback=fill,
    )


def _start_miniaudio(name: str, renderer: RendererFactory) -> object:
    import miniaudio

    outputs = dict(_miniaudio_outputs())
    chosen = output_name(name, list(outputs))
    render = renderer(_RATE, 2)

    def blocks() -> Generator[bytes, int, None]:
        frames = yield b""
        while True:
            frames = yield render(frames, time.monotonic() + _AHEAD).tobytes()

    source = blocks()
    next(source)
    try:
        device = miniaudio.PlaybackDevice(
            miniaudio.SampleFormat.FLOAT32,
            sample_rate=_RATE,
            buffersize_msec=round(1000 * _PERIOD),
            device_id=outputs[choose_device(list(outputs), chosen, True)] if chosen else None,
            callback_periods=2,
            backends=_backends(),
            app_name="pref_learning",
        )
        device.start(source)
    except miniaudio.MiniaudioError as error:
        raise InputError(error.args[0]) from error
    return device


def _miniaudio_outputs() -> list[tuple[Device, Any]]:
    """Each device, with miniaudio's id for it."""
    import miniaudio

    try:
        with quiet_stderr():
            found = miniaudio.Devices(_backends()).get_playbacks()
    except miniaudio.MiniaudioError:
        return []
    # ALSA lists a device that discards its sound, even on a machine with no card.
    real = [each for each in found if not each["name"].startswith("Discard all samples")]
    return [(Device(i, each["name"], _RATE, 0, 2), each["id"]) for i, each in enumerate(real)]


def _backends() -> list[Any]:
    """Left to itself, miniaudio would fall back on one that plays nothing."""
    from miniaudio import Backend

    return [Backend.PULSEAUDIO, Backend.ALSA, Backend.COREAUDIO]
