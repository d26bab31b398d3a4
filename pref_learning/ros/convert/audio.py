"""Converts the audience's sound, its rating, and the request for a rating, to and from messages."""

from array import array
from dataclasses import replace
from typing import Any

import numpy as np
from rclpy.qos import QoSProfile

from pref_learning import msg
from pref_learning.action import Listen
from pref_learning.audience.sources.source import ListenRequest
from pref_learning.common.arrays import Samples
from pref_learning.common.rating import Rating
from pref_learning.errors import InputError
from pref_learning.msg import Audio
from pref_learning.ros.convert.records import floats, to_seconds, to_stamp

AUDIO_QOS = QoSProfile(depth=50)
RATING_KEPT = 120
"""Seconds for which the sensor keeps a rating, for a director that has been cut off."""


def audio_message(samples: Samples, rate: int, stream: int, first_frame: int) -> Audio:
    return Audio(
        stream=stream,
        first_frame=first_frame,
        rate=rate,
        channels=1 if samples.ndim == 1 else samples.shape[1],
        samples=array("f", samples.astype(np.float32).tobytes()),
    )


def samples_from(message: Audio) -> Samples:
    """The message's sound, with a row for each frame and a column for each channel."""
    if not message.channels or not message.rate or len(message.samples) % message.channels:
        raise InputError("a message on the audio topic has no rate, or does not fill its channels")
    return np.frombuffer(message.samples, np.float32).reshape(-1, message.channels)


def rating_message(performance_id: str, rating: Rating) -> msg.Rating:
    return msg.Rating(
        performance_id=performance_id,
        rated=rating.value is not None,
        value=float(rating.value or 0.0),
        variance=float(rating.variance or 0.0),
        reason=rating.reason,
        source=rating.source,
    )


def listen_goal(
    performance_id: str,
    invited: float = 0.0,
    ended: float = 0.0,
    wait: float = 0.0,
    limit: float = 0.0,
) -> dict[str, Any]:
    """The fields of a `Listen` goal. `invited` and `ended` are on the ROS clock."""
    return {
        "performance_id": performance_id,
        "invited": to_stamp(invited),
        "ended": to_stamp(ended),
        "wait": float(wait),
        "limit": float(limit),
    }


def listen_request(goal: Any, now: float) -> ListenRequest:
    """A `Listen` goal that arrives at this time on the ROS clock."""
    moments = map(to_seconds, (goal.invited, goal.ended))
    invited, ended = (max(now - moment, 0.0) if moment else 0.0 for moment in moments)
    return ListenRequest(goal.performance_id, invited, ended, goal.wait, goal.limit)


def listen_result(performance_id: str, rating: Rating, source: str) -> Any:
    return Listen.Result(
        rating=rating_message(performance_id, replace(rating, source=source)),
        envelope=floats(rating.envelope),
        envelope_rate=float(rating.envelope_rate),
        calibration_names=list(rating.calibration),
        calibration_values=floats(rating.calibration.values()),
    )


def rating_from(result: Any) -> Rating:
    rating = result.rating
    return Rating(
        rating.value if rating.rated else None,
        rating.variance or None,
        rating.reason,
        rating.source,
        tuple(result.envelope),
        result.envelope_rate,
        dict(zip(result.calibration_names, result.calibration_values, strict=True)),
    )
