"""Writes one input into a folder: python -m benchmarks.speed.inputs NAME SCALE FOLDER

Each function writes one file or folder, and its docstring gives the size at a scale of 1.
"""

import os
import re
import subprocess
import sys
import textwrap
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path

import numpy as np
import soundfile

from benchmarks.speed import motion_files
from benchmarks.speed.museum import museum_log
from pref_learning.audience.simulated.applause import RATE, applause_sound, room_sound
from pref_learning.audio.audio_file import read_audio
from pref_learning.common.shipped import shipped_tune
from pref_learning.history.store import create_store
from pref_learning.labels.source import read_script
from pref_learning.motion.library import load_library
from pref_learning.settings import Settings

sys.path.insert(0, str(Path(__file__).parents[2] / "test"))
from support.meshes import EXAMPLES, example_robot

CD_RATE = 44_100
SECONDS_PER_CAPTION = 3


def fables(words):
    """About so many words from the start of Aesop's fables, as paragraphs."""
    path = Path(os.environ["PREF_LEARNING_TEST_DATA"], "stories", "aesop_latin1.txt")
    book = path.read_text("latin-1")
    paragraphs = [" ".join(each.split()) for each in re.split(r"\n\s*\n", book)]
    for paragraph in cycle(each for each in paragraphs[len(paragraphs) // 10 :] if len(each) > 200):
        if words <= 0:
            return
        words -= len(paragraph.split())
        yield paragraph


def story(folder, scale):
    """500 words, as in a picture book."""
    (folder / "story.txt").write_text("\n\n".join(fables(500 * scale)))


def one_line(folder, scale):
    """10,000 words with no line break."""
    (folder / "story.txt").write_text(" ".join(fables(10_000 * scale)))


def sentences(folder, scale):
    """12 words, or 5 seconds of speech."""
    words = " ".join(fables(12 * scale)).split()[: 12 * scale]
    (folder / "story.txt").write_text(f"Wave! {' '.join(words)}.")


def subtitles(folder, scale):
    """500 words."""

    def clock(seconds):
        return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02},000"

    captions = [
        f"{number + 1}\n{clock(number * SECONDS_PER_CAPTION)} --> "
        f"{clock((number + 1) * SECONDS_PER_CAPTION)}\n{line}\n"
        for number, line in enumerate(textwrap.wrap(" ".join(fables(500 * scale)), 42))
    ]
    (folder / "story.srt").write_text("\n".join(captions))


def song(folder, scale):
    """3 minutes of the shipped tune over and over, in stereo at 44.1 kHz."""
    samples, rate = read_audio(shipped_tune())
    once = np.repeat(samples, CD_RATE // rate)
    with soundfile.SoundFile(folder / "song.flac", "w", CD_RATE, 2) as file:
        for second in range(180 * scale):
            samples = once.take(np.arange(CD_RATE) + second * CD_RATE, mode="wrap")
            file.write(np.column_stack([samples, samples]))


def narration(folder, scale):
    """The story, read by espeak-ng with an accent that the aligner does not use."""
    words = ["espeak-ng", "-v", "en-gb-scotland+f3", "-s", "150", "-w", folder / "story.wav"]
    subprocess.run(words, input="\n\n".join(fables(500 * scale)), text=True, check=True)


def write_room(folder, seconds, enthusiasm=0.0):
    rng = np.random.default_rng(0)
    sound = room_sound(seconds, rng)
    if enthusiasm:
        clapping = applause_sound(enthusiasm, rng)
        sound[2 * RATE : 2 * RATE + len(clapping)] += clapping
    soundfile.write(folder / "room.wav", sound, RATE)


def quiet(folder, scale):
    """30 seconds of a room."""
    write_room(folder, 30 * scale)


def polite(folder, scale):
    """The same, with a little applause."""
    write_room(folder, 30 * scale, 0.3)


def applause(folder, scale):
    """The same, with much."""
    write_room(folder, 30 * scale, 0.9)


def store(folder, scale):
    """200 shows."""
    create_store(folder / "museum.db", museum_log(200 * scale))


def choices(folder, scale):
    """50 raters' 40 choices each, among the motions of the shipped story's labels."""
    rng, library = np.random.default_rng(0), load_library()
    passages = read_script(Settings(), library).passages
    labels = sorted({cue.label for each in passages for cue in each.cues if cue.learned})
    lines = ["rater,label,first,second,winner"]
    for rater in range(50 * scale):
        for label in rng.choice(labels, 40):
            first, second, *_ = rng.permutation([each.name for each in library.motions_for(label)])
            lines.append(f"{rater},{label},{first},{second},{rng.choice([first, second])}")
    (folder / "choices.csv").write_text("\n".join(lines))


def g1(folder, _scale):
    """Unitree's description of G1, with its meshes."""
    (folder / "g1.urdf").symlink_to(example_robot(EXAMPLES["G1"]))


def write_library(name, folder, scale):
    """200 of the shipped motions under new names, in one of the formats of motion_files.py."""
    shipped = [motion for motion in load_library().motions.values() if not motion.beats]
    repeated = islice(cycle(shipped), 200 * scale)
    motions = [replace(motion, name=f"motion_{index}") for index, motion in enumerate(repeated)]
    (folder / "motions").mkdir()
    getattr(motion_files, name)(folder / "motions", motions)


if __name__ == "__main__":
    name, scale, folder = sys.argv[1], int(sys.argv[2]), Path(sys.argv[3])
    folder.mkdir(parents=True)
    if hasattr(motion_files, name):
        write_library(name, folder, scale)
    else:
        globals()[name](folder, scale)
