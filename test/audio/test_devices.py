import sys

import pytest
from support.pulse import PulseServer

from pref_learning.audio import devices
from pref_learning.audio.devices import (
    Device,
    choose_device,
    find_microphone,
    open_portaudio,
    with_microphone_name,
)
from pref_learning.errors import InputError, MissingDependencyError
from pref_learning.settings import Settings


@pytest.fixture
def audio(monkeypatch, capfd):
    with PulseServer() as pulse:
        pulse.use(monkeypatch)
        audio = open_portaudio()
        assert capfd.readouterr() == ("", "")
        yield audio
        audio.terminate()


def test_a_device_is_found_by_index_name_or_part_of_its_name(audio):
    device = find_microphone(audio, "pulse")
    for wanted in (device.index, f" {device.index} ", "PULSE", "uls"):
        assert find_microphone(audio, wanted) == device
    assert find_microphone(audio, "").name == "default"


def test_a_wrong_or_ambiguous_name_lists_the_choices(audio):
    with pytest.raises(InputError, match=r"no microphone is called '99'.*\(pulse\)"):
        find_microphone(audio, 99)
    with pytest.raises(InputError, match=r"could be any of .*\(pulse\).*\(default\)"):
        find_microphone(audio, "ul")


def test_without_pyaudio_the_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "pyaudio", None)
    with pytest.raises(MissingDependencyError, match="pip install pyaudio"):
        open_portaudio()


NAMES = ["Speakers (hw:0,0)", "USB Microphone (hw:1,0)", "Webcam (hw:2,0)"]


def listed(*busy):
    """As PortAudio lists them: busy devices are left out, and the rest renumbered."""
    free = [name for name in NAMES if name not in busy]
    return [Device(i, name, 48_000, int("Speakers" not in name), 2) for i, name in enumerate(free)]


def test_an_index_means_the_same_microphone_once_the_speaker_is_open(monkeypatch):
    monkeypatch.setattr(devices, "list_microphones", listed)
    given = Settings(audience="microphone", microphone="1")
    pinned = with_microphone_name(given, ["audience_sensor"])
    assert choose_device(listed(NAMES[0]), pinned.microphone, output=False).name == NAMES[1]
    assert with_microphone_name(given, ["director"]) == given


def test_a_missing_microphone_may_be_busy():
    with pytest.raises(InputError, match=r"busy.*sound settings"):
        choose_device(listed(NAMES[1]), "USB", output=False)
