import sys

import pytest
from support.pulse import PulseServer

from pref_learning.audio.portaudio import find_device, open_portaudio
from pref_learning.errors import InputError, MissingDependencyError


@pytest.fixture
def audio(monkeypatch, capfd):
    with PulseServer() as pulse:
        pulse.use(monkeypatch)
        audio = open_portaudio()
        assert capfd.readouterr() == ("", "")
        yield audio
        audio.terminate()


def test_a_device_is_found_by_index_name_or_part_of_its_name(audio):
    device = find_device(audio, "pulse", output=False)
    for wanted in (device.index, f" {device.index} ", "PULSE", "uls"):
        assert find_device(audio, wanted, output=False) == device
    assert find_device(audio, "", output=True).name == "default"


def test_a_wrong_or_ambiguous_name_lists_the_choices(audio):
    with pytest.raises(InputError, match=r"no speaker is called '99'.*\(pulse\)"):
        find_device(audio, 99, output=True)
    with pytest.raises(InputError, match=r"could be any of .*\(pulse\).*\(default\)"):
        find_device(audio, "ul", output=False)


def test_without_pyaudio_the_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "pyaudio", None)
    with pytest.raises(MissingDependencyError, match="pip install pyaudio"):
        open_portaudio()
