"""Sound as a message."""

from array import array

import numpy as np
from rclpy.qos import QoSProfile

from pref_learning.common.arrays import Samples
from pref_learning.errors import InputError
from pref_learning.msg import Audio

AUDIO_QOS = QoSProfile(depth=50)


def audio_message(samples: Samples, rate: int, stream: int, first_frame: int) -> Audio:
    return Audio(
        stream=stream,
        first_frame=first_frame,
        rate=rate,
        channels=1 if samples.ndim == 1 else samples.shape[1],
        samples=array("f", samples.astype(np.float32).tobytes()),
    )


def samples_from(message: Audio) -> Samples:
    """As frames by channels."""
    if not message.channels or not message.rate or len(message.samples) % message.channels:
        raise InputError("a message on the audio topic has no rate, or does not fill its channels")
    return np.frombuffer(message.samples, np.float32).reshape(-1, message.channels)
