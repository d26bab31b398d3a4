"""From a goal of `pref-learning serve` to the first sound in the room, with espeak-ng.

    python benchmarks/serve.py

The sound goes to a private PulseAudio server, and is recorded from it.
"""

import os
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).parents[1] / "test"))
from support.pulse import PulseServer
from support.ros import open_theatre
from support.saying import SayClient
from support.timed_room import TimedRoom

TEXTS = (
    "Hello, and welcome to our museum.",
    "That is a good question.",
    "The toilets are on the second floor, next to the lift.",
    "Yes, I can dance!",
    "{bow} Thank you for coming.",
    "I think the bird flew away, because the fox ran at it.",
    "No.",
    "It opens at nine, and closes at five. On Sundays it opens later.",
)


def measure(theatre):
    """Seconds to the first sound: from rest, and for a text that follows another at once."""
    theatre.command("serve", "--voice", "espeak", "--no-console", "--seed", 1)
    client, spectator = SayClient(theatre.spectator.node), theatre.spectator
    client.say("Ready.").result()
    sent = {"from rest": [], "after another text": []}
    with TimedRoom() as room:
        for texts in zip(TEXTS, reversed(TEXTS), strict=True):
            spectator.wait_for_state("waiting")
            for times, text in zip(sent.values(), texts, strict=True):
                times.append(time.monotonic())
                assert client.say(text).result().success
    return {
        case: [room.sound_between(then, then + 5, threshold=0.02)[0] - then for then in times]
        for case, times in sent.items()
    }


def main():
    with PulseServer() as server, tempfile.TemporaryDirectory() as folder:
        os.environ.update(server.environment)
        with open_theatre(Path(folder)) as theatre:
            measured = measure(theatre)
    for case, seconds in measured.items():
        print(f"{case}: median {np.median(seconds):.2f} s, longest {max(seconds):.2f} s")
        print("  ", *(f"{each:.2f}" for each in seconds))


if __name__ == "__main__":
    main()
