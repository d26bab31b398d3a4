"""Beats and moods, beside librosa. Needs librosa and mir_eval.

    python benchmarks/music.py [--gtzan FOLDER --annotations FOLDER] [--emotify FOLDER]

docs/measurements.md says where the public sets come from.
"""

import argparse
import csv
import sys
import time
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np

from pref_learning.audio.audio_file import read_audio, read_blocks
from pref_learning.labels.music.analysis import analyse
from pref_learning.labels.music.moods import MOODS, choose_moods

LIBROSA_OPTIONS = {
    "librosa, defaults": {},
    "librosa, hop_length=256, trim=False": {"hop_length": 256, "trim": False},
}
EMOTIONS = {
    "joyful": ("joyful_activation", "amazement"),
    "fierce": ("power", "tension"),
    "calm": ("calmness", "tenderness"),
    "gloomy": ("sadness", "nostalgia"),
}


def annotated_clips(gtzan, annotations):
    """Each clip's number, file, and rows of (time, place in the bar)."""
    marks = {path.stem: path for path in annotations.rglob("gtzan_*.beats")}
    for path in sorted(gtzan.rglob("[a-z]*.[0-9]*.wav")):
        if mark := marks.get("gtzan_" + path.stem.replace(".", "_")):
            yield int(path.stem.split(".")[1]), path, np.loadtxt(mark, ndmin=2)


def score_clip(path, marks):
    """Each tracker's beat F-measure, downbeat F-measure and CPU time."""
    import librosa
    from mir_eval.beat import f_measure

    samples, rate = read_audio(path)
    start = time.process_time()
    analysis = analyse([(samples, rate)])
    seconds = time.process_time() - start
    downbeats = np.array([bar[0] for phrase in analysis.phrases for bar in phrase.bars])
    bars = f_measure(marks[marks[:, 1] == 1, 0], downbeats) if marks.shape[1] > 1 else np.nan
    yield "pref_learning", (f_measure(marks[:, 0], np.array(analysis.beats)), bars, seconds)
    for name, options in LIBROSA_OPTIONS.items():
        start = time.process_time()
        _, found = librosa.beat.beat_track(y=samples, sr=rate, units="time", **options)
        seconds = time.process_time() - start
        yield name, (f_measure(marks[:, 0], found), np.nan, seconds)


def beats(gtzan, annotations):
    groups = defaultdict(lambda: defaultdict(list))
    for number, path, marks in annotated_clips(gtzan, annotations):
        group = "0 to 4 (held out)" if number < 5 else "5 on (5 to 12 were tuned on)"
        for name, figures in score_clip(path, marks):
            groups[group][name].append(figures)
    if not groups:
        sys.exit(f"no clip under {gtzan} has its annotation under {annotations}")
    for group, trackers in sorted(groups.items()):
        print(f"\n{'GTZAN clips ' + group:44}{'clips':>6}{'beat F':>16}{'bar F':>8}{'CPU s':>8}")
        for name, rows in trackers.items():
            scores, bars, seconds = np.array(rows).T
            spread = f"{scores.mean():.3f} +- {scores.std() / len(scores) ** 0.5:.3f}"
            bar = f"{np.nanmean(bars):.3f}" if np.isfinite(bars).any() else "-"
            print(f"{name:44}{len(rows):6}{spread:>16}{bar:>8}{np.median(seconds):8.3f}")


def listeners(folder):
    """Each excerpt's file, and how often its listeners ticked each mood's two emotions."""
    ticks = defaultdict(list)
    with (folder / "data.csv").open(newline="", encoding="utf-8") as file:
        for row in csv.DictReader(file, skipinitialspace=True):
            name = f"{row['genre']}/{(int(row['track id']) - 1) % 100 + 1}.mp3"
            ticks[name].append([sum(int(row[each]) for each in EMOTIONS[mood]) for mood in MOODS])
    return {folder / "emotifymusic" / name: np.mean(rows, axis=0) for name, rows in ticks.items()}


def hear_excerpt(path):
    """Our commonest mood, energy and valence, and librosa's RMS and onset strength."""
    import librosa

    feelings = [phrase.feeling for phrase in analyse(read_blocks(path)).phrases]
    samples, rate = read_audio(path)
    return Counter(choose_moods(feelings)).most_common(1)[0][0], (
        np.mean([feeling.energy for feeling in feelings]),
        np.mean([feeling.valence for feeling in feelings]),
        librosa.feature.rms(y=samples, hop_length=2048).mean(),
        librosa.onset.onset_strength(y=samples, sr=rate, hop_length=1024).mean(),
    )


def moods(folder):
    from scipy.stats import spearmanr

    ticks = listeners(folder)
    found, measures = zip(*map(hear_excerpt, ticks), strict=True)
    shares = np.array(list(ticks.values()))
    felt = [list(MOODS)[index] for index in shares.argmax(axis=1)]
    energy, valence = (shares @ np.array(list(MOODS.values()))).T
    print(f"\n{f'Emotify, {len(ticks)} excerpts: Spearman with':44}{'energy':>8}{'valence':>8}")
    names = ("our energy", "our valence", "librosa RMS", "librosa onset strength")
    for name, values in zip(names, np.transpose(measures), strict=True):
        print(f"{name:44}{spearmanr(values, energy)[0]:8.2f}{spearmanr(values, valence)[0]:8.2f}")
    pairs = Counter(zip(felt, found, strict=True))
    table = np.array([[pairs[theirs, ours] for ours in MOODS] for theirs in MOODS])
    print(f"\n{'Listeners (rows) and ours':28}" + "".join(f"{mood:>8}" for mood in MOODS))
    for mood, row in zip(MOODS, table, strict=True):
        print(f"{mood:28}" + "".join(f"{count:8}" for count in row))
    joint = table / table.sum()
    same, chance = joint.trace(), joint.sum(axis=0) @ joint.sum(axis=1)
    print(
        f"Same mood {same:.0%}; by chance {chance:.0%}; always their commonest "
        f"{joint.sum(axis=1).max():.0%}; Cohen's kappa {(same - chance) / (1 - chance):.2f}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--gtzan", type=Path, help="A folder with GENRE.NUMBER.wav files below it.")
    parser.add_argument("--annotations", type=Path, help="One with gtzan_GENRE_NUMBER.beats files.")
    parser.add_argument("--emotify", type=Path, help="One with data.csv and emotifymusic/.")
    arguments = parser.parse_args()
    if bool(arguments.gtzan) != bool(arguments.annotations):
        parser.error("--gtzan and --annotations go together")
    if arguments.gtzan:
        beats(arguments.gtzan, arguments.annotations)
    if arguments.emotify:
        moods(arguments.emotify)


if __name__ == "__main__":
    main()
