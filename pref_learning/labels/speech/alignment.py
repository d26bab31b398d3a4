"""Forced alignment: finding when a recording says each word of its transcript.

espeak-ng says the transcript, and reports when it starts each word. The recording is warped onto
that speech, which carries those times over. So no acoustic model is needed, and any language that
espeak-ng speaks will do. A first pass shows the speaker's tempo and voice, to which the second is
adapted. How well the two sounds then fit shows whether the transcript is the right one.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.ndimage import binary_opening, maximum_filter1d, uniform_filter1d

from pref_learning.audio.espeak import Espeak
from pref_learning.audio.synthesiser import say_trimmed
from pref_learning.common.arrays import Booleans, Floats, Samples
from pref_learning.common.language import Language
from pref_learning.labels.spectrum import Spectrum, measure_spectrum
from pref_learning.labels.speech.cepstra import (
    CEPSTRUM_RATE,
    STEP,
    Cepstra,
    adapted,
    measure_cepstra,
    recorded_bands,
)
from pref_learning.labels.speech.detection import speech_frames
from pref_learning.labels.speech.warping import Template, Warp, warp
from pref_learning.labels.text.numerals import spell_out
from pref_learning.labels.text.words import WORD

_PACE = 190.0
"""Words a minute of the synthetic speech: a usual pace, once a person's pauses are taken out."""
_SILENCE = 0.2
"""Seconds after each synthetic sentence, so that its frames do not run into the next one's."""
_SHORTEST_PAUSE = 6
"""Quiet synthetic frames in a row that are a pause, and not the closure of a "p" or a "t"."""
_FASTEST_GUESS = 1.4
"""The most by which synthetic speech is hurried, only because the recording is shorter."""
_SLOWEST = 0.5
"""The least factor on its tempo. Anything slower is no reading of the text."""

_FIT_WINDOW = 15 * CEPSTRUM_RATE
"""Frames of speech whose mean score says whether they match the text."""
_FIT_MARGIN = 0.16
"""How much more than a wrong text they must score. Fewer frames vary more, and so need more."""
_CHANCE_FITS = {0.66: 1.03, 0.73: 1.6}
"""What a wrong text scores, by `_likeness`: with a person's voice, and with espeak-ng's own."""
_LIKENESS_FRAMES = 250
"""Frames of each voice that are compared, which is enough for all the sounds of a language."""
_DECOY_LENGTH = 60 * CEPSTRUM_RATE
"""Frames of speech on which a decoy shows whether a wrong text would score more than that."""
_DECOY_HANDICAP = 0.15
"""How much less a decoy scores than a wrong text, since it cannot choose its pauses."""


@dataclass(frozen=True)
class HeardSentence:
    """When a sentence is said, in seconds from the start of the recording."""

    start: float
    end: float
    word_starts: dict[int, float]
    """By each word's offset in the sentence."""


@dataclass(frozen=True)
class Alignment:
    """A transcript on a recording's time axis, and how well the two match."""

    sentences: list[HeardSentence | None]
    """None for a sentence that is not said."""
    text_heard: float
    """The share of the transcript that matches the recording."""
    speech_written: float
    """The share of the recording's speech that matches the transcript."""
    unmatched: Floats
    """The time in seconds of each frame of speech that does not."""


def align(recording: Spectrum, sentences: Sequence[str], language: str) -> Alignment:
    """Time the sentences, each of which has a word, in a recording that says them in order."""
    used = recorded_bands(recording.bands)
    spoken, onsets = _synthesise(sentences, language)
    recorded, template, path = _warp_twice(recording.bands[:, used], spoken[:, used], onsets)
    is_told = np.zeros(len(path.frames), bool)
    heard = list(_heard_sentences(sentences, template, path))
    for each in filter(None, heard):
        is_told[round(each.start * CEPSTRUM_RATE) : round(each.end * CEPSTRUM_RATE)] = True
    is_speech = recorded.is_loud & (is_told | speech_frames(recording)[::STEP][: len(is_told)])
    likeness = _likeness(recording.bands[:, used], ~path.in_gap, template)
    chance = max(
        float(np.interp(likeness, list(_CHANCE_FITS), list(_CHANCE_FITS.values()))),
        _decoy_fit(recorded, template, path) + _DECOY_HANDICAP,
    )
    matches = is_told & _matching_frames(path.scores, is_told & is_speech, chance)
    passed = np.diff(path.frames, prepend=0)
    return Alignment(
        heard,
        text_heard=float(passed[matches].sum() / len(template.features)),
        speech_written=float(matches[is_speech].mean()) if is_speech.any() else 0.0,
        unmatched=np.flatnonzero(is_speech & ~matches) / CEPSTRUM_RATE,
    )


def _synthesise(sentences: Sequence[str], language: str) -> tuple[Samples, list[Floats]]:
    """The spectrum of the sentences as espeak-ng says them, and the second of each one's words."""
    voice, spoken_in = Espeak(language, _PACE), Language.parse(language)
    silence = np.zeros(round(_SILENCE * voice.rate), np.float32)
    onsets: list[Floats] = []

    def sounds() -> Iterator[tuple[Samples, int]]:
        now = 0.0
        for sentence in sentences:
            spoken = spell_out(sentence, spoken_in)
            places = spoken.places([word.start() for word in WORD.finditer(sentence)])
            # espeak-ng would name each emoji or ornament, which no reader does.
            text = "".join(" " if unicodedata.category(c) == "So" else c for c in spoken.text)
            samples, times = say_trimmed(voice, text, places)
            onsets.append(now + np.sort(times))
            now += (len(samples) + len(silence)) / voice.rate
            yield np.concatenate([samples, silence]), voice.rate

    return measure_spectrum(sounds()).bands, onsets


def _warp_twice(
    recording: Samples, spoken: Samples, onsets: Sequence[Floats]
) -> tuple[Cepstra, Template, Warp]:
    """Warp one spectrum onto the other, learn the speaker's tempo and voice, and warp again."""
    recorded = measure_cepstra(recording)
    # A recording that is longer than its text may have an introduction, so that shows no tempo.
    ratio = len(_template(spoken, onsets, 1.0).features) / recorded.is_loud.sum()
    tempo = float(np.clip(ratio, 1.0, _FASTEST_GUESS))
    template = _template(spoken, onsets, tempo)
    path = warp(recorded, template)
    steps = np.diff(path.frames)[~path.in_gap[1:] & ~path.in_gap[:-1]]
    if not steps.any():
        return recorded, template, path
    voice = maximum_filter1d(~path.in_gap, CEPSTRUM_RATE)
    sounds = np.flatnonzero(~path.in_gap)
    targets = template.features[path.frames[sounds]]
    recorded = adapted(measure_cepstra(recording, voice=voice), sounds, targets)
    template = _template(spoken, onsets, max(tempo * float(steps.mean()), _SLOWEST))
    return recorded, template, warp(recorded, template)


def _template(spoken: Samples, onsets: Sequence[Floats], tempo: float) -> Template:
    """The synthetic speech without its pauses, made `tempo` times faster."""
    cepstra = measure_cepstra(spoken, tempo)
    kept = np.flatnonzero(~binary_opening(~cepstra.is_loud, np.ones(_SHORTEST_PAUSE)))
    words = [np.searchsorted(kept, np.rint(each * CEPSTRUM_RATE / tempo)) for each in onsets]
    words[0][0] = 0
    return Template(cepstra.features[kept], words)


def _heard_sentences(
    sentences: Sequence[str], template: Template, path: Warp
) -> Iterator[HeardSentence | None]:
    """Carry each word's start over from the synthetic speech to the recording."""
    sounds = np.flatnonzero(~path.in_gap)
    reached, times = path.frames[sounds], sounds / CEPSTRUM_RATE
    for text, words, end in zip(sentences, template.words, template.breaks[1:], strict=True):
        starts, last = np.searchsorted(reached, words), np.searchsorted(reached, end) - 1
        if starts[0] > last:
            yield None
            continue
        offsets = (word.start() for word in WORD.finditer(text))
        onsets = times[np.minimum(starts, last)].tolist()
        ending = float(times[last]) + 1 / CEPSTRUM_RATE
        yield HeardSentence(onsets[0], ending, dict(zip(offsets, onsets, strict=True)))


def _likeness(recording: Samples, is_word: Booleans, template: Template) -> float:
    """How alike the voices are: the mean cosine of a recorded frame with its nearest match."""
    if not is_word.any():
        return 0.0
    recorded, synthetic = (
        features[np.linspace(0, len(features) - 1, _LIKENESS_FRAMES).astype(np.intp)]
        for features in (measure_cepstra(recording).features[is_word], template.features)
    )
    return float((recorded @ synthetic.T).max(axis=1).mean())


def _decoy_fit(recorded: Cepstra, template: Template, path: Warp) -> float:
    """The mean score of the first speech against a wrong text: its own words in reverse order."""
    sounds = np.flatnonzero(~path.in_gap)[:_DECOY_LENGTH]
    if not len(sounds):
        return 0.0
    frames = np.arange(path.frames[sounds[0]], path.frames[sounds[-1]] + 1)
    words = np.split(frames, np.flatnonzero(np.isin(frames, np.concatenate(template.words))))
    decoy = Template(template.features[np.concatenate(words[::-1])], [np.array([0])])
    speech = Cepstra(recorded.features[sounds], np.ones(len(sounds), bool))
    return float(warp(speech, decoy).scores.mean())


def _matching_frames(scores: Samples, is_judged: Booleans, chance: float) -> Booleans:
    """For each frame, whether the judged frames around it fit better than a wrong text would."""
    judged = np.flatnonzero(is_judged)
    if not len(judged):
        return is_judged
    window = min(_FIT_WINDOW, len(judged))
    edges = "wrap" if window == len(judged) else "reflect"
    fit = uniform_filter1d(scores[judged], window, mode=edges)
    least = chance + _FIT_MARGIN * np.sqrt(_FIT_WINDOW / window)
    matches: Booleans = np.interp(np.arange(len(scores)), judged, fit) > least
    return matches
