"""Publishes a microphone on the audio topic, for an audience sensor on another machine."""

import secrets

from pref_learning.audio.microphone import Microphone
from pref_learning.control.joint_state_monitor import TICK
from pref_learning.msg import Audio
from pref_learning.ros.convert.audio import AUDIO_QOS, audio_message
from pref_learning.ros.node import ShowNode
from pref_learning.settings import Settings


class MicrophoneNode(ShowNode):
    NAME = "microphone"

    def __init__(self, given: Settings | None = None) -> None:
        super().__init__(given)
        device = self.settings.microphone
        self._microphone = Microphone("" if device == "topic" else device)
        self._microphone.start()
        self._first_stream = secrets.randbits(31)  # A restarted node must not look like the last.
        self._frame = 0
        self._audio = self.create_publisher(Audio, "audio", AUDIO_QOS)
        self.every(TICK, self._publish)

    def health(self) -> str:
        return self._microphone.problem

    def close(self) -> None:
        self._microphone.close()

    def _publish(self) -> None:
        """Send the new sound. Frames are numbered, and the numbers skip whatever was lost."""
        self.warn(self._microphone.problem)
        for chunk in self._microphone.read():
            self._frame += round(chunk.dropped * chunk.rate)
            stream = self._first_stream + chunk.stream
            self._audio.publish(audio_message(chunk.samples, chunk.rate, stream, self._frame))
            self._frame += len(chunk.samples)
