"""The audience sensor's windows: one rating, or a reason for none, per performance."""

from pathlib import Path

import numpy as np

from pref_learning.audience.applause.calibration import load_calibration
from pref_learning.audience.applause.listener import Listener
from pref_learning.audience.applause.scoring import NO_APPLAUSE
from pref_learning.common.arrays import Samples
from pref_learning.common.rating import Rating
from pref_learning.errors import InputError
from pref_learning.settings import Settings

_LIVE_TICKS = 4
"""A stream counts as live for so many ticks after its last sound."""
_DEAD_TICKS = 40


class Hearing:
    """Takes sound from any source. After `request`, `rating` is set once the window has closed."""

    def __init__(self, settings: Settings) -> None:
        calibration = load_calibration(settings.calibration) if settings.calibration else None
        self.listener = Listener(
            calibration, settings.count_laughter, settings.applause_wait, settings.applause_limit
        )
        self.rating: Rating | None = None
        self._folder = _audio_folder(settings.keep_audio)
        self._performance = ""
        self._stream: int | None = None
        self._silent_ticks = self._waited_ticks = _DEAD_TICKS
        self._heard: list[Samples] = []

    @property
    def listening_to(self) -> str:
        return self._performance if self.listener.listening else ""

    @property
    def is_live(self) -> bool:
        return self._silent_ticks < _DEAD_TICKS

    @property
    def meter(self) -> tuple[float, float]:
        """The level in dBFS and the likeness to applause. Both drop when the sound stops."""
        if self._silent_ticks > _LIVE_TICKS:
            return float(NO_APPLAUSE), 0.0
        return float(self.listener.level), float(self.listener.applause)

    def request(self, performance_id: str) -> None:
        self.abandon("")
        self._performance, self.rating, self._waited_ticks = performance_id, None, 0
        self._open_if_live()

    def abandon(self, reason: str) -> None:
        if self._performance:
            self._close(self.listener.abandon(reason))

    def feed(self, samples: Samples, rate: int, stream: int, dropped: float) -> None:
        if stream != self._stream:
            if self.listener.listening:
                self.abandon("the microphone restarted while listening")
            self.listener.restart()
            self._stream = stream
        self._silent_ticks = 0
        self.listener.lost(dropped)
        if self._folder and self.listener.listening:
            self._heard.append(samples)
        if rating := self.listener.feed(samples, rate):
            self._keep(rate)
            self._close(rating)
        self._open_if_live()

    def tick(self) -> None:
        self._silent_ticks += 1
        self._waited_ticks += 1
        if min(self._silent_ticks, self._waited_ticks) >= _DEAD_TICKS:
            self.abandon("no sound is arriving from the microphone")

    def _open_if_live(self) -> None:
        if self._performance and not self.listener.listening and self._silent_ticks <= _LIVE_TICKS:
            self.listener.listen()

    def _close(self, rating: Rating) -> None:
        self._performance, self.rating, self._heard = "", rating, []

    def _keep(self, rate: int) -> None:
        if self._folder and self._heard and len({part.shape[1:] for part in self._heard}) == 1:
            import soundfile

            path = self._folder / f"{Path(self._performance).name}.wav"
            try:
                soundfile.write(path, np.concatenate(self._heard), rate, subtype="FLOAT")
            except (OSError, soundfile.SoundFileError) as error:
                raise InputError(f"{path}: cannot keep the sound: {error}") from None


def _audio_folder(name: str) -> Path | None:
    if not name:
        return None
    folder = Path(name).expanduser()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"{name}: cannot keep sound there: {error.strerror}") from None
    return folder
