"""A whole telling as one animation, with its sound in a WAV file."""

from collections.abc import Iterable
from pathlib import Path

import av
import numpy as np

from pref_learning.audio.encoder import SoundTrack
from pref_learning.exports.animation import KEY_RATE, Animation, through
from pref_learning.rehearsal.scenes import Scene
from pref_learning.robot.robot import Robot


def record_telling(
    title: str, scenes: Iterable[Scene], robot: Robot, sound: Path, approach: float
) -> Animation:
    """The sound starts with `approach` seconds of silence, so that the two are started together."""
    poses, captions, end = [], [], 0.0
    lag = 1 / KEY_RATE  # See `through`.
    with av.open(str(sound), "w", "wav") as container:
        track = SoundTrack(container, "pcm_s16le")
        for scene in scenes:
            for start, samples, rate in scene.sound:
                track.add(approach + lag + start, samples, rate)
            times = np.array(scene.ticks(KEY_RATE)) / KEY_RATE - scene.start
            poses.append(scene.parts[0].poses(times))
            captions += [(lag + scene.start + each.start, each.text) for each in scene.captions]
            last, end = scene.parts[0].poses([np.inf]), scene.end
        track.finish(approach + lag + end)
    return Animation(title, title, through(np.vstack([*poses, last]), robot), captions)
