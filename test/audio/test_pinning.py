import pytest

from pref_learning.audio import portaudio
from pref_learning.audio.devices import Device, choose_device
from pref_learning.audio.pinning import with_device_names
from pref_learning.errors import InputError
from pref_learning.settings import Settings

NAMES = ["Speakers (hw:0,0)", "USB Microphone (hw:1,0)", "Webcam (hw:2,0)"]


def listed(*busy):
    """As PortAudio lists them: busy devices are left out, and the rest renumbered."""
    free = [name for name in NAMES if name not in busy]
    return [Device(i, name, 48_000, int("Speakers" not in name), 2) for i, name in enumerate(free)]


def test_an_index_means_the_same_microphone_once_the_speaker_is_open(monkeypatch):
    monkeypatch.setattr(portaudio, "list_devices", listed)
    given = Settings(audience="microphone", microphone="1")
    pinned = with_device_names(given, ["audience_sensor"])
    assert choose_device(listed(NAMES[0]), pinned.microphone, output=False).name == NAMES[1]
    assert with_device_names(given, ["director"]) == given


def test_a_missing_microphone_may_be_busy():
    with pytest.raises(InputError, match=r"busy.*sound settings"):
        choose_device(listed(NAMES[1]), "USB", output=False)
