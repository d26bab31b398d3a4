"""How well applause is heard, beside plain RMS. Run: python benchmarks/hearing.py

PREF_LEARNING_TEST_DATA names a folder whose sounds/ holds recordings called CLASS_NAME.EXT.
"""

import argparse
import io
import os
import time
from pathlib import Path

import numpy as np
import soundfile
from scipy.signal import resample_poly
from scipy.stats import mannwhitneyu, spearmanr

from pref_learning.audience.applause.listener import Listener
from pref_learning.audience.applause.recording import measure_blocks, rate_steps
from pref_learning.audience.simulated.applause import (
    RATE,
    applause_sound,
    clapping_sound,
    room_sound,
)
from pref_learning.audio.audio_file import read_audio
from pref_learning.learning import Pair, create_learner

CROWD_SIZES = (1, 2, 4, 8, 16, 32, 64)
RATES = (8_000, 11_025, 16_000, 22_050, 44_100, 48_000, 96_000)
LABELS, MOTIONS, SENTENCES, CUES, TELLINGS = 10, 4, 12, 2, 5


def load(folder):
    """Each class's recordings, at the simulation's rate."""
    sounds = {}
    for path in sorted(folder.glob("*_*.*")):
        samples, rate = read_audio(path)
        sounds.setdefault(path.name.split("_")[0], []).append(resample_poly(samples, RATE, rate))
    return sounds


def judge(samples, rate=RATE):
    return rate_steps(measure_blocks([(samples, rate)]))


def rms(samples):
    return float(np.sqrt(np.mean(samples**2)))


def at_level(samples, level):
    return samples * (level / rms(samples))


def stretch(clip, length, rng):
    return np.resize(np.roll(clip, rng.integers(len(clip))), length)


def pick(clips, rng):
    return clips[rng.integers(len(clips))]


def row(name, target, *figures):
    print(f"| {name} | {target} | " + " | ".join(figures) + " |", flush=True)


def detection(sounds):
    measures = (lambda clip: judge(clip).applause, rms)
    scores = {name: [[f(clip) for f in measures] for clip in sounds[name]] for name in sounds}
    crowds, lone = scores.pop("applause"), scores.pop("soloclap")
    others = np.concatenate(list(scores.values()))
    for name, target, claps in (("crowds", 0.95, crowds), ("all clapping", 0.9, crowds + lone)):
        areas = mannwhitneyu(claps, others).statistic / (len(claps) * len(others))
        title = f"AUC, {name} ({len(claps)} clips against {len(others)})"
        row(title, f"{target:.2f}", *(f"{area:.3f}" for area in areas))


def crowd_of(size, clappers, rng):
    """Real lone clappers, each at their own pace, pitch, distance and moment."""
    total = np.zeros(3 * RATE)
    for _ in range(size):
        clip = resample_poly(pick(clappers, rng), rng.integers(17, 24), 20)
        total += stretch(at_level(clip, 0.005), len(total), rng) * 10 ** (rng.normal(0, 2) / 20)
    return total


def crowd_size(sounds, rng, repeats=12):
    """The babble is as loud as the middle-sized crowd, give or take up to 6 dB."""
    makers = {
        "real claps": lambda size: crowd_of(size, sounds["soloclap"], rng),
        "synthesised claps": lambda size: clapping_sound(size, 3.0, rng),
    }
    sizes = np.repeat(CROWD_SIZES, repeats)
    for name, make in makers.items():
        crowds = [make(size) for size in sizes]
        level = np.median([rms(crowd) for crowd in crowds])
        results = []
        for crowd in crowds:
            babble = stretch(pick(sounds["babble"], rng), len(crowd) + 6 * RATE, rng)
            sound = at_level(babble, level * 10 ** (rng.uniform(-6, 6) / 20))
            during = slice(2 * RATE, 2 * RATE + len(crowd))
            sound[during] += crowd
            recorded = judge(sound[during]).rating.value
            results.append([by_sensor(sound)[0], recorded, rms(sound[during])])
        live, recorded, plain = (
            f"{spearmanr(sizes, column, nan_policy='omit').statistic:.2f}"
            for column in np.array(results, dtype=float).T
        )
        row(f"Rank correlation with crowd size, {name}, live", "0.80", live, plain)
        row("The same, as recordings with no lead-in", "0.80", recorded, plain)


def by_sensor(sound):
    """The rating and its variance, when listening starts after 2 s."""
    listener = Listener()
    listener.feed(sound[: 2 * RATE], RATE)
    listener.listen()
    rating = listener.feed(sound[2 * RATE :], RATE) or listener.abandon("it went on too long")
    return rating.value, rating.variance


def room_with(applause, sounds, babble_level, rng):
    """Applause from 2 s on, with up to two bouts of knocking and with babble, if it has a level."""
    sound = np.concatenate([room_sound(2, rng), applause, room_sound(4, rng)])
    if babble_level:
        babble = stretch(pick(sounds["babble"], rng), len(sound), rng)
        sound += at_level(babble, babble_level * 10 ** (rng.uniform(-6, 6) / 20))
        for _ in range(rng.integers(3)):
            knock = pick(sounds["knock"], rng)[: 2 * RATE]
            start = rng.integers(RATE, 4 * RATE)
            sound[start : start + len(knock)] += knock * (0.5 / np.abs(knock).max())
    return sound


def by_rms(sound):
    return 1000 * rms(sound[2 * RATE : 5 * RATE]), None


def learned_score(seed, sounds, babble_level, sensor):
    """The share of the gap between random and best gestures that the favourites close."""
    tastes, noise = np.random.default_rng([seed, 0]), np.random.default_rng([seed, 1])
    pairs = [[Pair(f"label{i}", f"motion{i}_{j}") for j in range(MOTIONS)] for i in range(LABELS)]
    values = {pair: tastes.uniform(0.1, 0.9) for slot in pairs for pair in slot}
    story = [
        [pairs[label] for label in tastes.choice(LABELS, CUES, replace=False)]
        for _ in range(SENTENCES)
    ]
    learner = create_learner("mak-plus", list(values), seed=seed)
    for passage, slots in list(enumerate(story)) * TELLINGS:
        sequence = learner.select(slots)
        enthusiasm = np.mean([values[pair] for pair in sequence]) + tastes.normal(0, 0.05)
        sound = room_with(applause_sound(enthusiasm, noise), sounds, babble_level, noise)
        value, variance = sensor(sound)
        learner.observe(sequence, value, variance=variance, passage=passage)
    cues = np.array([[values[pair] for pair in slot] for slots in story for slot in slots])
    chosen = sum(values[pair] for slots in story for pair in learner.best(slots))
    return 100 * (chosen - cues.mean(axis=1).sum()) / (cues.max(axis=1) - cues.mean(axis=1)).sum()


def end_to_end(sounds, rng, audiences):
    typical = rms(applause_sound(0.5, rng))
    rooms = (
        ("a quiet room", "", 0.0),
        ("knocks and babble 10 dB below the applause", "within 10", typical * 10**-0.5),
        ("knocks and babble as loud as the applause", "within 10", typical),
    )
    for name, target, level in rooms:
        figures = []
        for sensor in (by_sensor, by_rms):
            scores = [learned_score(seed, sounds, level, sensor) for seed in range(audiences)]
            figures.append(f"{np.mean(scores):.1f} ± {np.std(scores) / audiences**0.5:.1f}")
        row(f"Score after {TELLINGS} tellings, {name}", target, *figures)


def as_saved(clip, rate, channels, subtype):
    samples = np.tile(resample_poly(clip, rate, RATE)[:, None], channels)
    file = io.BytesIO()
    soundfile.write(file, samples, rate, subtype, format="WAV")
    file.seek(0)
    return soundfile.read(file, dtype="float32")


def formats(sounds):
    changes = []
    for clip in sounds["applause"] + sounds["soloclap"]:
        clip = at_level(clip, 0.02)
        versions = [
            as_saved(clip, rate, *layout)
            for rate in RATES
            for layout in ((1, "FLOAT"), (2, "PCM_16"))
        ]
        figures = np.array([[judge(*saved).rating.value, rms(saved[0])] for saved in versions])
        changes.append(np.abs(figures / [judge(clip).rating.value, rms(clip)] - 1).max(axis=0))
    title = "Largest change over 8 to 96 kHz, mono or stereo, 16-bit or float"
    row(title, "small", *(f"{change:.1%}" for change in np.max(changes, axis=0)))


def speed(rng):
    sound = np.concatenate([room_sound(2, rng), clapping_sound(30, 11, rng), room_sound(2, rng)])
    for rate in (48_000, 96_000):
        samples, _ = as_saved(sound, rate, 2, "FLOAT")
        chunks = np.array_split(samples, len(samples) * 20 // rate)
        listener, started = Listener(), time.process_time()
        for number, chunk in enumerate(chunks):
            if number == 40:
                listener.listen()
            listener.feed(chunk, rate)
            if number % 2:
                _ = listener.level, listener.applause
        ours, started = time.process_time() - started, time.process_time()
        for chunk in chunks:
            rms(chunk)
        shares = np.array([ours, time.process_time() - started]) * RATE / len(sound)
        title = f"Share of one core, {rate // 1000} kHz stereo, with the meter"
        row(title, "5%", *(f"{share:.2%}" for share in shares))


def early_applause(sounds, rng):
    """Each real crowd, started during 3.5 s of speech, against the same crowd on time."""

    def rating(*placed):
        mixed = room_sound(24, rng)
        for start, sound in placed:
            mixed[round(start * RATE) :][: len(sound)] += sound
        listener = Listener()
        listener.feed(mixed[: 8 * RATE], RATE)
        listener.listen(invited=3.5)
        return listener.feed(mixed[8 * RATE :], RATE).value or 0.0

    crowds = [clip * (0.05 / rms(clip[: 3 * RATE])) for clip in sounds["applause"]]
    on_time = [rating((8, crowd)) for crowd in crowds]
    for louder in (0, 6):
        level = 0.05 * 10 ** (louder / 20)
        voices = [(4.5, at_level(clip[: round(3.5 * RATE)], level)) for clip in sounds["speech"]]
        for early in (1, 3):
            shares = [
                rating((8 - early, crowd), voice) / whole
                for crowd, whole in zip(crowds, on_time, strict=True)
                for voice in voices
            ]
            within = sum(abs(share - 1) <= 0.2 for share in shares)
            found = f"{within} of {len(shares)} ({min(shares):.0%} to {max(shares):.0%})"
            row(f"Within 20% when {early} s early, voice {louder} dB louder", "all", found, "")
        row("Highest rating of that voice alone", "0", f"{max(map(rating, voices)):.1f}", "")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sounds", type=Path, help="Another folder of recordings.")
    parser.add_argument("--audiences", type=int, default=30, help="For the score. 0 skips it.")
    arguments = parser.parse_args()
    if not arguments.sounds and "PREF_LEARNING_TEST_DATA" not in os.environ:
        parser.error("set PREF_LEARNING_TEST_DATA, or give --sounds")
    sounds = load(arguments.sounds or Path(os.environ["PREF_LEARNING_TEST_DATA"]) / "sounds")
    rng = np.random.default_rng(0)
    print("| Measure | Target | Sensor | Plain RMS |\n|---|---|---|---|")
    detection(sounds)
    crowd_size(sounds, rng)
    formats(sounds)
    speed(rng)
    early_applause(sounds, rng)
    if arguments.audiences:
        end_to_end(sounds, rng, arguments.audiences)


if __name__ == "__main__":
    main()
