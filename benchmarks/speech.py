"""How true the voices' cue times are to their sound, and the speaker's start to its delay.

    PREF_LEARNING_TEST_DATA=FOLDER python benchmarks/speech.py

PocketSphinx (pip install pocketsphinx) aligns the text with the sound, knowing nothing of what
the synthesisers reported. Playback goes to a private PulseAudio server.
"""

import os
import re
import sys
import time
from pathlib import Path

import numpy as np
from pocketsphinx import Decoder
from scipy.signal import resample_poly

from pref_learning.audio.espeak import Espeak
from pref_learning.audio.speaker import Speaker
from pref_learning.common import shipped
from pref_learning.labels.text.story import read_story
from pref_learning.motion.library import load_library
from pref_learning.narration.piper import Piper, chosen_voice, start_download
from pref_learning.narration.speech import Speech
from pref_learning.settings import Settings

sys.path.insert(0, str(Path(__file__).parents[1] / "test"))
from support.pulse import PulseServer
from support.timed_room import TimedRoom

PACE = 150.0
FABLES = ("the_fox_and_the_crow", "the_lion_and_the_mouse", "the_shepherd_boy_and_the_wolf")
WORD = re.compile(r"[a-z]+(?:'[a-z]+)?")


def aligned_starts(decoder, text, narration):
    """When each word starts, by its offset. Empty if a word is not in the aligner's dictionary."""
    words = list(WORD.finditer(text.lower()))
    if not all(decoder.lookup_word(word[0]) for word in words):
        return {}
    lead = 0.3
    sound = np.pad(resample_poly(narration.samples, 16_000, narration.rate), round(lead * 16_000))
    # The aligner's models have never met perfect silence.
    sound = sound + np.random.default_rng(0).normal(0, 3e-4, len(sound))
    decoder.set_align_text(" ".join(word[0] for word in words))
    decoder.start_utt()
    decoder.process_raw((sound * 20_000).astype(np.int16).tobytes(), full_utt=True)
    decoder.end_utt()
    starts = [each.start_frame / 100 - lead for each in decoder.seg() or () if each.word[0] != "<"]
    if len(starts) != len(words):
        return {}
    return {word.start(): start for word, start in zip(words, starts, strict=True)}


def measure_voice(name, synthesiser, passages):
    voice = Speech(synthesiser, PACE)
    decoder = Decoder(lm=None, loglevel="FATAL", bestpath=False)
    errors, guesses, cpu, spoken = [], [], 0.0, 0.0
    for passage in passages:
        start = time.process_time()
        narration = voice.narrate(passage)
        cpu += time.process_time() - start
        spoken += narration.duration
        starts = aligned_starts(decoder, passage.text, narration)
        for cue, cue_time in zip(passage.cues, narration.cue_times, strict=True):
            if cue.offset in starts:
                errors.append(cue_time - starts[cue.offset])
                guesses.append(cue.time - passage.start - starts[cue.offset])
    cues = sum(len(passage.cues) for passage in passages)
    for label, values in ((name, errors), ("  estimated from the text", guesses)):
        sizes = np.abs(values) * 1000
        print(
            f"{label:28}{len(sizes):4}/{cues}{np.median(sizes):9.0f}{np.percentile(sizes, 90):8.0f}"
            f"{np.mean(sizes <= 100):14.1%}"
        )
    words = sum(len(passage.text.split()) for passage in passages)
    estimated = sum(passage.end - passage.start for passage in passages)
    print(
        f"  {60 * words / spoken:.0f} words a minute ({60 * words / estimated:.0f} estimated), "
        f"{spoken / cpu:.0f} s of speech per CPU second"
    )


def measure_speaker(trials=20):
    tone = (0.5 * np.cos(2 * np.pi * 1000 * np.arange(44_100) / 22_050)).astype(np.float32)
    starts, stops = [], []
    speaker = Speaker()
    with TimedRoom() as room:
        for _ in range(trials):
            starts.append(time.monotonic() + 0.3)
            speaker.play(tone, 22_050, 0.3)
            time.sleep(0.7)
            stops.append(time.monotonic())
            speaker.stop()
            time.sleep(0.4)
    speaker.close()
    heard = np.array([room.sound_between(start - 0.2, start + 0.9) for start in starts])
    for name, late in (("start", heard[:, 0] - starts), ("stop", heard[:, 1] - stops)):
        low, middle, high = np.percentile(1000 * late, [0, 50, 100])
        print(f"Speaker {name}: {middle:.0f} ms late (from {low:.0f} to {high:.0f})")


def main():
    folder = Path(os.environ["PREF_LEARNING_TEST_DATA"], "stories")
    words = load_library().words
    paths = [shipped.STORY, *(folder / f"{name}.txt" for name in FABLES)]
    passages = [each for path in paths for each in read_story(path, words).passages]
    with PulseServer() as pulse:
        os.environ.update(pulse.environment)
        print(f"{'Cue times, error in ms':28}{'cues':>8}{'median':>9}{'90%':>8}{'within 100':>14}")
        measure_voice("espeak-ng", Espeak("en", PACE), passages)
        measure_voice(
            "Piper", Piper(start_download(chosen_voice(Settings())).result(), PACE), passages
        )
        measure_speaker()


if __name__ == "__main__":
    main()
