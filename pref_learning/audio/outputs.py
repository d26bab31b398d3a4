"""The speakers that this machine has, through miniaudio.

miniaudio needs no compiler and no system package, so a plain install has sound.
"""

from typing import Any

from pref_learning.audio.devices import (
    SERVER_NAMES,
    Device,
    choose_device,
    lasting_name,
    quiet_stderr,
)

RATE = 48_000
"""Hz. Every speaker is opened at this rate and in stereo, which miniaudio converts if it must."""
CHANNELS = 2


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
    import miniaudio

    try:
        with quiet_stderr():
            found = miniaudio.Devices(audible_backends()).get_playbacks()
    except miniaudio.MiniaudioError:
        return {}
    # ALSA lists a device that discards its sound, even on a machine with no card.
    real = [each for each in found if not each["name"].startswith("Discard all samples")]
    return {
        Device(index, each["name"], RATE, inputs=0, outputs=CHANNELS): each["id"]
        for index, each in enumerate(real)
    }
