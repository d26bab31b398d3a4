"""Reading a film back as a player does, by its time stamps alone."""

import av
import numpy as np

RATE = 48_000


def pictures(path):
    """Each frame's time, and its pixels' brightness."""
    with av.open(str(path)) as film:
        for frame in film.decode(video=0):
            yield frame.time, frame.to_ndarray()[: frame.height].astype(float)


def sound(path):
    """The left channel from time 0."""
    with av.open(str(path)) as film:
        frames = film.decode(audio=0)
        first = next(frames)
        assert (first.time, first.sample_rate) == (0, RATE)
        return np.concatenate([first.to_ndarray()[0], *(each.to_ndarray()[0] for each in frames)])


def onsets(samples, rate=RATE, quiet=0.25):
    """When each sound starts that follows so many seconds of silence."""
    loud = np.flatnonzero(np.abs(samples) > 0.03 * np.abs(samples).max()) / rate
    return loud[np.diff(loud, prepend=-np.inf) > quiet]


def caption_changes(path):
    """When the band at the foot of the picture changes."""
    changes, last = [], None
    for time, pixels in pictures(path):
        band = pixels[-len(pixels) // 9 :]
        if last is not None and np.abs(band - last).max() > 60:
            changes.append(time)
        last = band
    return np.array(changes)
