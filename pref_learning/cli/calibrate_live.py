"""Leading an audience through a calibration, with a level meter."""

import sys
import time
from collections.abc import Iterator

import numpy as np
from rich.live import Live
from rich.text import Text

from pref_learning.audience.applause.calibrating import (
    CalibrationResult,
    Take,
    applause_in,
    calibrate,
)
from pref_learning.audience.applause.listener import Listener
from pref_learning.audience.applause.recording import measure_blocks
from pref_learning.audio.microphone import Chunk, Microphone, device_advice
from pref_learning.cli.output import terminal, warn
from pref_learning.errors import InputError, UserError

_QUIET_SECONDS = 4.0
_WAIT_SECONDS = 8.0
"""How long applause is waited for. The operator must first ask for it."""
_TRIES = 3
"""How often a take is asked for before the microphone is blamed."""
_METER_CELLS = 40
_METER_RANGE = 80.0
"""dB below full scale at which the meter begins."""
_CLIPPING = 0.98
"""The share of full scale at which the meter warns."""
_POLL_SECONDS = 0.05


def calibrate_live(device: str, rounds: int, channels: str = "") -> CalibrationResult:
    """Record the quiet room, then `rounds` takes each of polite and big applause, and calibrate."""
    with Microphone(device, channels=channels) as microphone:
        warn(f"Listening to {microphone.name}. Keep it, and its gain, as they will be in the show.")
        if advice := device_advice(microphone.name, microphone.channel_count, channels):
            warn(f"Warning: {advice}")
        session = _TakeRecorder(microphone)
        quiet = session.quiet()
        polite, big = (
            [
                session.applause(f"{kind} applause, {i + 1} of {rounds}", quiet)
                for i in range(rounds)
            ]
            for kind in ("polite", "big")
        )
    return calibrate(quiet, polite, big)


class _TakeRecorder:
    """Asks the operator for each take, and records it."""

    def __init__(self, microphone: Microphone) -> None:
        self._microphone = microphone
        self._listener = Listener(wait=_WAIT_SECONDS)

    def quiet(self) -> Take:
        self._ask(f"Ask for {_QUIET_SECONDS:.0f} seconds of quiet")
        return self._take("the quiet room", _QUIET_SECONDS)

    def applause(self, name: str, quiet: Take) -> Take:
        """One take of applause, which is asked for again if none was heard."""
        for _ in range(_TRIES):
            self._ask(f"Ask for {name}, and let it die down by itself")
            self._listener.listen()
            take = self._take(name, np.inf)
            if applause_in(take, quiet):
                return take
            warn("No applause was heard.")
        raise InputError(f"{self._microphone.name}: heard no applause; is it the right microphone?")

    def _ask(self, request: str) -> None:
        if sys.stdin.isatty():
            warn(f"{request}. Press Enter to start.")
            sys.stdin.readline()
        else:
            warn(f"{request}.")
        self._microphone.read()  # What was said meanwhile is no part of the take.

    def _take(self, name: str, seconds: float) -> Take:
        """Record for so long, or until the listener's window closes."""
        blocks = []
        with Live(console=terminal(stderr=True), transient=True, refresh_per_second=10) as meter:
            for chunk in self._chunks():
                blocks.append((chunk.samples, chunk.rate))
                seconds -= chunk.seconds
                if self._listener.feed(chunk.samples, chunk.rate) or seconds <= 0:
                    break
                meter.update(_meter(self._listener, float(np.abs(chunk.samples).max())))
        return Take(name, measure_blocks(blocks))

    def _chunks(self) -> Iterator[Chunk]:
        while not self._microphone.problem:
            yield from self._microphone.read()
            time.sleep(_POLL_SECONDS)
        raise UserError(f"calibration stopped: {self._microphone.problem}")


def _meter(listener: Listener, peak: float) -> Text:
    """One line with a bar for the level, and how much the sound is like applause."""
    cells = round(_METER_CELLS * min(max(1 + listener.level / _METER_RANGE, 0), 1))
    clipping = peak > _CLIPPING
    return Text.assemble(
        ("#" * cells, "red" if clipping else "green"),
        ("." * (_METER_CELLS - cells), "dim"),
        f" {listener.level:4.0f} dBFS  applause {listener.applause:4.0%}",
        ("  CLIPPING" if clipping else "", "bold red"),
    )
