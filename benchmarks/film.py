"""Whether a film's picture and sound stay together.

    python benchmarks/film.py

A robot that is one pointer dips at each word. The finished file is decoded, and the
lowest point of each dip is compared with the start of its sound.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import av
import numpy as np
import soundfile

sys.path.insert(0, str(Path(__file__).parents[1] / "test"))
from support import films

POINTER = {
    "pointer.urdf": """<robot name="pointer">
  <link name="base"><visual><geometry><box size="0.05 0.05 0.05"/></geometry></visual></link>
  <link name="head"><visual><origin xyz="0.3 0 0"/><geometry><box size="0.2 0.2 0.2"/></geometry>
    <material name="black"><color rgba="0 0 0 1"/></material></visual></link>
  <joint name="HeadPitch" type="revolute"><parent link="base"/><child link="head"/>
    <origin xyz="0 0 0.5"/><axis xyz="0 1 0"/>
    <limit lower="-0.7" upper="0.7" effort="1" velocity="8"/></joint></robot>""",
    "pointer.yaml": """{format: 1, max_speed: 6, max_acceleration: 40,
  controllers: {head: [HeadPitch]}, joints: {HeadPitch: {follows: HeadPitch}}}""",
    "dip.yaml": """{format: 1, unit: degrees, motions: {dip: {labels: [dip], stroke: 0.4, keys: [
  {time: 0, HeadPitch: 0}, {time: 0.4, HeadPitch: 25}, {time: 0.8, HeadPitch: 0}]}}}""",
}
POINTER_FLAGS = (
    *("--robot", "pointer.yaml", "--urdf", "pointer.urdf", "--library", "dip.yaml"),
    *("--liveliness", "0", "--height", "144", "--view", "90"),
)
WORDS_A_MINUTE = 19


def film(name, *words):
    """Make film.mp4, and print what it cost."""
    program = "from pref_learning.cli.main import main; raise SystemExit(main())"
    words = ["film", *map(str, words), "--seed", "1", "-o", "film.mp4", "--force"]
    start = time.monotonic()
    child = subprocess.Popen([sys.executable, "-c", program, *words], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    wall, cpu = time.monotonic() - start, usage.ru_utime + usage.ru_stime
    assert status == 0
    with av.open("film.mp4") as file:
        length = file.duration / 1e6
    print(
        f"{name}: {length:.0f} s of film in {wall / length:.2f} times its length "
        f"({cpu / length:.2f} in CPU time), {usage.ru_maxrss / 1024:.0f} MB",
        flush=True,
    )


def spoken(minutes):
    Path("dips.txt").write_text("{dip} Dip. {pause} {pause}\n\n" * minutes * WORDS_A_MINUTE)
    return ("dips.txt", "--voice", "espeak")


def recorded(minutes, rate=44_100):
    count = minutes * WORDS_A_MINUTE
    starts = np.round(1 + 3.16 * np.arange(count) + np.random.default_rng(0).random(count), 3)
    samples, beep = np.zeros(round((starts[-1] + 2) * rate), np.float32), np.arange(rate // 4)
    lines = ["WEBVTT"]
    for start in starts:
        samples[round(start * rate) + beep] = 0.5 * np.sin(beep / 8)
        span = (f"{moment // 60:02.0f}:{moment % 60:06.3f}" for moment in (start, start + 0.4))
        lines.append(f"{' --> '.join(span)}\n{{dip}} Dip.")
    soundfile.write("dips.flac", samples, rate)
    Path("dips.vtt").write_text("\n\n".join(lines))
    return ("dips.flac", "--subtitles", "dips.vtt")


def dips():
    """The middle of the time that the pointer spends in the lowest tenth of each dip."""
    times, depths = [], []
    for moment, pixels in films.pictures("film.mp4"):
        contrast = np.abs(pixels[:120] - pixels[0, 0])
        pointer = np.maximum(contrast - contrast.max() / 2, 0).sum(axis=1)
        times.append(moment + 0.02)  # A frame is seen until the next.
        depths.append(pointer @ np.arange(len(pointer)) / pointer.sum())
    weights = np.maximum(np.array(depths) - max(depths) + 0.1 * np.ptp(depths), 0)
    low = np.flatnonzero(weights)
    runs = np.split(low, np.flatnonzero(np.diff(low) > 1) + 1)
    return np.array([np.average(np.take(times, run), weights=weights[run]) for run in runs])


def measure_sync():
    for name, text in POINTER.items():
        Path(name).write_text(text)
    for source in (spoken, recorded):
        for minutes in (1, 10):
            film(f"{source.__name__}, {minutes} min", *source(minutes), *POINTER_FLAGS)
        heard = films.onsets(films.sound("film.mp4"))
        assert len(heard) == 10 * WORDS_A_MINUTE
        late = 1000 * (dips() - heard)
        first, last = late[:WORDS_A_MINUTE].mean(), late[-WORDS_A_MINUTE:].mean()
        print(
            f"  dips come {late.min():.0f} to {late.max():.0f} ms after their sound; "
            f"{first:.0f} ms in the first minute and {last:.0f} ms in the last",
            flush=True,
        )


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        measure_sync()


if __name__ == "__main__":
    main()
