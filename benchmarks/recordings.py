"""Telling speech from music, and aligning transcripts, on real recordings.

    python benchmarks/recordings.py FOLDER [detect] [align] [refuse] [long] [fit]

FOLDER has the folders `music` and `speech`. A recording `speech/NAME.LANGUAGE.wav` that is to be
aligned has its transcript in `NAME.LANGUAGE.txt`, and in `NAME.LANGUAGE.words` an Audacity label
track with the reference time of each word between spaces. docs/measurements.md says where ours come
from. `fit` prints the weights for labels/speech/detection.py, and is for the tuning set alone.
"""

import argparse
import re
import tempfile
import time
from collections import defaultdict
from pathlib import Path

import numpy as np
import soundfile
from scipy.optimize import minimize
from scipy.signal import butter, fftconvolve, resample_poly, sosfilt

from pref_learning.audio.audio_file import read_audio
from pref_learning.audio.file_kind import is_audio
from pref_learning.errors import InputError
from pref_learning.labels.source import read_script
from pref_learning.labels.spectrum import measure_spectrum
from pref_learning.labels.speech.detection import is_speech, sounding_windows, window_features
from pref_learning.motion.library import load_library
from pref_learning.settings import Settings

RATE = 16_000
TOKEN = re.compile(r"\S*\w\S*")


def load(path, seconds=None):
    samples, rate = read_audio(path, 0, seconds)
    return resample_poly(samples, RATE, rate)


def at_level(sound, like, decibels=0):
    return sound * np.std(like) / np.std(sound) * 10 ** (decibels / 20)


def telephone(sound):
    """300 to 3,400 Hz, in 8-bit mu-law at 8 kHz."""
    band = butter(4, (300, 3400), "band", fs=RATE, output="sos")
    narrow = resample_poly(sosfilt(band, sound), 1, 2)
    codes = np.round(127 * np.log1p(255 * np.abs(narrow) / np.abs(narrow).max()) / np.log(256))
    return resample_poly(np.sign(narrow) * np.expm1(codes / 127 * np.log(256)) / 255, 2, 1)


def room(sound):
    """An echo of 0.6 s that is as strong as the direct sound, and noise 20 dB down."""
    random, times = np.random.default_rng(0), np.arange(0, 0.6, 1 / RATE)
    echo = random.normal(size=len(times)) * 10 ** (-3 * times / 0.6)
    heard = sound + fftconvolve(sound, echo / np.linalg.norm(echo))[: len(sound)]
    return heard + at_level(random.normal(size=len(heard)), heard, -20)


def over(speech, music, decibels):
    return speech + at_level(np.resize(music, len(speech)), speech, decibels)


def conditions(speech, music):
    yield "as recorded", speech
    yield "telephone", telephone(speech)
    yield "echo and noise", room(speech)
    yield "music 18 dB down", over(speech, music, -18)
    yield "music 12 dB down", over(speech, music, -12)


def sounds(folder):
    return [path for path in sorted(folder.iterdir()) if is_audio(path)]


def backing(folder):
    return [load(path, 60)[-30 * RATE :] for path in sounds(folder / "music")]


def spectrum_of(sound):
    return measure_spectrum([(sound.astype(np.float32), RATE)])


def examples(folder):
    """Each sound's kind, its name, whether it is speech, and its spectrum."""
    for path in sounds(folder / "music"):
        music = load(path)
        yield "music", path.name, False, spectrum_of(music)
        yield "music, telephone", path.name, False, spectrum_of(telephone(music[: 60 * RATE]))
        for start in range(0, len(music) - 15 * RATE, 45 * RATE):
            excerpt = music[start : start + 15 * RATE]
            yield "music, 15 s of it", f"{path.name}@{start // RATE}", False, spectrum_of(excerpt)
    pieces = backing(folder)
    for index, path in enumerate(sounds(folder / "speech")):
        for name, sound in conditions(load(path, 60), pieces[index % len(pieces)]):
            yield f"speech, {name}", path.name, True, spectrum_of(sound)


def detect(folder):
    counts, wrong = defaultdict(int), defaultdict(list)
    for kind, name, truth, spectrum in examples(folder):
        counts[kind] += 1
        wrong[kind] += [name] * (is_speech(spectrum) != truth)
    for kind, count in counts.items():
        print(f"{kind}: {count - len(wrong[kind])} of {count} right", *wrong[kind][:8])


def fit(folder):
    """Logistic regression on windows.

    Speech as loud as its backing stands for rap, and so counts as music. The short pieces, which
    are solos, are also played at other pitches.
    """
    labelled = [(truth, spectrum) for _, _, truth, spectrum in examples(folder)]
    pieces = backing(folder)
    for index, path in enumerate(sounds(folder / "speech")):
        labelled.append((False, spectrum_of(over(load(path, 30), pieces[index % len(pieces)], 0))))
    for piece in (each for each in map(load, sounds(folder / "music")) if len(each) < 40 * RATE):
        labelled += [(False, spectrum_of(resample_poly(piece, up, 10))) for up in (7, 8, 12, 14)]
    rows, signs, weights = [], [], []
    for truth, spectrum in labelled:
        for window in (windows := sounding_windows(spectrum)):
            rows.append([*window_features(spectrum, window), 1])
            signs.append(1 if truth else -1)
            weights.append(len(windows) ** -0.5)
    rows, signs, weights = np.array(rows), np.array(signs), np.array(weights)
    weights /= np.where(signs > 0, weights[signs > 0].sum(), weights[signs < 0].sum())
    ridge = 3e-4 * rows.var(axis=0)
    found = minimize(
        lambda b: weights @ np.logaddexp(0, -signs * (rows @ b)) + ridge @ b**2,
        np.zeros(rows.shape[1]),
    )
    print("weights and bias:", found.x.round(2).tolist())


def transcribed(folder):
    """Each recording's name, language, sound, transcript, and the reference start of each word."""
    for path in sorted((folder / "speech").glob("*.words")):
        starts = np.array([float(row.split("\t")[0]) for row in path.read_text().splitlines()])
        text = path.with_suffix(".txt").read_text()
        yield path.stem, path.suffixes[-2][1:], load(path.with_suffix(".wav")), text, starts


def word_times(sound, text, language, library):
    """Each word's time as a user gets it, by marking them all. None if the transcript is refused.

    A word of a sentence that was left out has no time.
    """
    with tempfile.TemporaryDirectory() as folder:
        story, transcript = Path(folder, "tale.wav"), Path(folder, "tale.txt")
        soundfile.write(story, 0.9 * sound / np.abs(sound).max(), RATE)
        # Each mark's size is the word's number.
        numbers = iter(range(len(text)))
        marked = TOKEN.sub(
            lambda word: re.sub(
                r"(?=\w)", f"{{wave size={1 + next(numbers) / 1e5}}}", word[0], count=1
            ),
            text,
        )
        transcript.write_text(marked)
        settings = Settings(story=str(story), subtitles=str(transcript), language=language)
        try:
            script = read_script(settings, library)
        except InputError as error:
            if "does not match" not in str(error):
                raise
            return None
    times = np.full(next(numbers), np.inf)
    for cue in (cue for passage in script.passages for cue in passage.cues if cue.direction):
        times[round((cue.direction.size - 1) * 1e5)] = cue.time
    return times


def report(name, results):
    errors = np.abs(np.concatenate([[], *(each for each in results if each is not None)]))
    accepted = f"{name}: {sum(each is not None for each in results)} of {len(results)} accepted"
    if len(errors):
        accepted += (
            f"; {len(errors)} words, median {1000 * np.median(errors):.0f} ms, "
            f"{np.mean(errors <= 0.1):.0%} within 0.1 s, {np.mean(errors <= 0.3):.0%} within 0.3 s"
        )
    print(accepted, flush=True)


def align(folder):
    library, pieces, results = load_library([]), backing(folder), defaultdict(list)
    recordings = list(transcribed(folder))
    for index, (name, language, speech, text, starts) in enumerate(recordings):
        music = pieces[index % len(pieces)]
        # Another voice, for a fifth of the length, and 15 s of music go before and after.
        other = recordings[index - len(recordings) // 2][2][: len(speech) // 5]
        before = np.r_[at_level(music[: 15 * RATE], speech), at_level(other, speech)]
        framed = ("introduction and ending", np.r_[before, speech, before[::-1][-15 * RATE :]])
        for condition, sound in (*conditions(speech, music), framed):
            times = word_times(sound, text, language, library)
            delay = len(before) / RATE if sound is framed[1] else 0
            results[condition].append(None if times is None else times - delay - starts)
            if times is None:
                print(f"refused: {name}, {condition}")
        results[f"as recorded, {language}"].append(results["as recorded"][-1])
    for condition, errors in sorted(results.items()):
        report(condition, errors)


def refuse(folder):
    library, accepted, counts = load_library([]), defaultdict(list), defaultdict(int)
    recordings = list(transcribed(folder))
    for index, (name, language, speech, text, _) in enumerate(recordings):
        words, others = text.split(), recordings[index + 1 :] + recordings[:index]
        half = len(words) // 2
        same = " ".join(each[3] for each in others if each[1] == language).split()[: len(words)]
        foreign = next(each for each in others if each[1] != language)
        cases = {
            "first half missing": (words[half:], language),
            "second half missing": (words[:half], language),
            "a text in another language": (foreign[3].split()[: len(words)], foreign[1]),
        }
        if len(same) == len(words):
            cases["another text"] = (same, language)
            cases["second half from another text"] = (words[:half] + same[half:], language)
            cases["goes on for as long again"] = (words + same, language)
        for case, (wrong, said_in) in cases.items():
            counts[case] += 1
            accepted[case] += [name] * (
                word_times(speech, " ".join(wrong), said_in, library) is not None
            )
    for case, count in counts.items():
        print(f"{case}: {count - len(accepted[case])} of {count} refused", *accepted[case])


def long(folder):
    """The English recordings one after another, again and again, for 3 minutes and for 30."""
    english = [each for each in transcribed(folder) if each[1] == "en"]
    library = load_library([])
    for minutes in (3, 30):
        speech, texts, starts, now = [], [], [], 0
        while now < 60 * minutes:
            _, _, sound, text, times = english[len(texts) % len(english)]
            speech.append(0.05 * sound / sound.std())
            texts.append(text)
            starts.append(now + times)
            now += len(sound) / RATE
        began = time.process_time()
        times = word_times(np.concatenate(speech), "\n".join(texts), "en", library)
        share = (time.process_time() - began) / now
        errors = None if times is None else times - np.concatenate(starts)
        report(f"{minutes} minutes, in {share:.1%} of that as CPU time", [errors])


if __name__ == "__main__":
    parts = {part.__name__: part for part in (detect, align, refuse, long, fit)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("parts", nargs="*", help=f"Any of {', '.join(parts)}.")
    arguments = parser.parse_args()
    for chosen in arguments.parts or ("detect", "align", "refuse", "long"):
        parts[chosen](arguments.folder)
