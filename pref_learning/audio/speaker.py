"""Playing sound at an exact moment.

The device is driven by a process of its own (`playback.py`). A busy show then cannot starve it
of Python's lock, and a driver that hangs or aborts when its device goes cannot harm the show.
"""

import threading
import time
from dataclasses import dataclass
from itertools import cycle

from pref_learning.audio.devices import list_speakers, names_on_return, speaker_name
from pref_learning.common.arrays import Samples
from pref_learning.common.child_process import ChildProcess, start_python_child
from pref_learning.errors import MissingDependencyError
from pref_learning.settings import Settings

_BUFFERED = 0.15
"""Seconds of sound that are on their way to a wired device at any moment, with a margin."""
_CHUNK = 1 << 15
"""Frames sent at once, between looks for a stop."""
_CHECK_EVERY = 0.25
"""Seconds between checks that the playing process is still alive."""
_RETRY_AFTER = 2.0
"""Seconds between attempts to reopen a device that has gone."""


@dataclass(frozen=True, eq=False)
class _ScheduledSound:
    samples: Samples
    rate: int
    start: float
    """On the monotonic clock, which all processes share."""

    @property
    def is_over(self) -> bool:
        return time.monotonic() > self.start + len(self.samples) / self.rate


class Speaker:
    """One output device, by name or index; empty is the default one.

    `latency` is the delay, in seconds, that the device does not report. If the device goes,
    `problem` says so, and the sound takes up again at its proper place when it is back.
    """

    def __init__(self, device: str = "", latency: float = 0.0) -> None:
        self.problem = ""
        self.lead_time = latency + _BUFFERED
        """The shortest delay that loses nothing of a sound's start."""
        self._names, self._latency = cycle(names_on_return(device)), latency
        self._sound: _ScheduledSound | None = None
        self._changed, self._closed = threading.Event(), threading.Event()
        self._player = self._spawn()
        self._feeder = threading.Thread(target=self._feed, name="speaker", daemon=True)
        self._feeder.start()

    def play(self, samples: Samples, rate: int, delay: float) -> None:
        """Replace what is playing. Returns at once; the first sample is heard in `delay` seconds.

        What is already too late is skipped, so that the rest stays in time with the motion.
        """
        self._sound = _ScheduledSound(samples, rate, time.monotonic() + delay - self._latency)
        self._changed.set()

    def stop(self) -> None:
        self._sound = None
        self._changed.set()

    def close(self) -> None:
        self._closed.set()
        self._changed.set()
        self._player.kill()
        self._feeder.join(timeout=1.0)

    def _feed(self) -> None:
        """The thread's work: send each new sound to the player, and restart it if it dies."""
        sent: _ScheduledSound | None = None
        while not self._closed.is_set():
            self._changed.clear()
            sound = self._sound
            if self._player.status is not None:
                self.problem = self.problem or "the speaker has gone; captions carry on"
                if sound and not sound.is_over:
                    sent = None
                    self._restart()
                    continue
            elif sound is not sent:
                sent = sound
                self._send(sound)
            self._changed.wait(_CHECK_EVERY)
        self._player.close()

    def _send(self, sound: _ScheduledSound | None) -> None:
        """Send a sound in pieces, giving up if it is replaced meanwhile. None sends a stop."""
        if sound is None or not len(sound.samples):
            self._player.send(("stop",))
            return
        frames = sound.samples.reshape(len(sound.samples), -1)
        self._player.send(("play", frames.shape, sound.rate, sound.start))
        for first in range(0, len(frames), _CHUNK):
            if self._sound is not sound:
                return
            self._player.send(("samples", first, frames[first : first + _CHUNK]))

    def _restart(self) -> None:
        """Replace the player. If the device is still away, wait before the next attempt."""
        self._player.close()
        self._player = self._spawn()
        if self.problem:
            self._player.close()
            self._closed.wait(_RETRY_AFTER)

    def _spawn(self) -> ChildProcess:
        """Start the player and wait for its one message, which is empty or says what is wrong."""
        player = start_python_child("pref_learning.audio.playback", next(self._names))
        try:
            self.problem = player.receive(timeout=None)
        except EOFError:
            self.problem = "the speaker does not answer"
        return player


def is_silent(settings: Settings) -> bool:
    """Whether the settings ask for no sound from this computer."""
    return settings.fast or settings.voice in ("none", "robot")


def require_output(device: str) -> str:
    """The name by which to open the speaker with this name or index.

    Raises:
        MissingDependencyError: If nothing can play sound.
        InputError: If there is no such speaker.
    """
    if not (outputs := list_speakers()):
        raise MissingDependencyError("there is no sound card")
    return speaker_name(device, outputs)


def open_speaker(settings: Settings) -> Speaker | None:
    """None where no sound is wanted or none can be made, which the voice's notice explains."""
    if is_silent(settings):
        return None
    try:
        name = require_output(settings.speaker)
    except MissingDependencyError:
        return None
    return Speaker(name, settings.speaker_latency)
