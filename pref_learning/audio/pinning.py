"""Turning the devices' indices into names, before a show opens any of them.

PortAudio leaves out a device that is busy, and renumbers the rest. So once our own speaker is
open, the microphone's index may stand for another device.
"""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace

from pref_learning.errors import MissingDependencyError
from pref_learning.settings import Settings


def with_device_names(settings: Settings, nodes: Collection[str]) -> Settings:
    """The same settings, with names for the devices that these nodes will open on this machine."""
    hears = "microphone" in nodes or (
        "audience_sensor" in nodes and settings.audience == "microphone"
    )
    # Whichever node needs a missing library says so itself.
    with suppress(MissingDependencyError):
        if "narrator" in nodes and settings.speaker.strip().isdecimal():
            from pref_learning.audio.speaker import is_silent, require_output

            if not is_silent(settings):
                settings = replace(settings, speaker=require_output(settings.speaker))
    with suppress(MissingDependencyError):
        if hears and settings.microphone.strip().isdecimal():
            from pref_learning.audio.devices import lasting_name
            from pref_learning.audio.portaudio import list_devices

            name = lasting_name(list_devices(), settings.microphone.strip(), output=False)
            settings = replace(settings, microphone=name)
    return settings
