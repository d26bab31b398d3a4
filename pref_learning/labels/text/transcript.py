"""Reading a recorded narration as a script, with a plain transcript that has no times.

The transcript is read as any written story is. Forced alignment then gives its words their times,
and a transcript that does not match the recording is refused.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from pref_learning.audio.audio_file import audio_info, read_blocks
from pref_learning.common.language import Language
from pref_learning.common.printable import listed, time_range
from pref_learning.errors import InputError, MissingDependencyError
from pref_learning.labels.script import Omissions, Script
from pref_learning.labels.source import label_words
from pref_learning.labels.spectrum import frame_levels, measure_spectrum, sounding_stretches
from pref_learning.labels.speech.alignment import Alignment, HeardSentence, align
from pref_learning.labels.speech.cepstra import CEPSTRUM_RATE
from pref_learning.labels.text.documents import read_document
from pref_learning.labels.text.lexicon import Lexicon
from pref_learning.labels.text.lines import Line, TimedLine, gather_passages
from pref_learning.labels.text.recorded import covering_recording, pause_notes
from pref_learning.labels.text.story import motion_names, parse_story
from pref_learning.labels.text.words import WORD
from pref_learning.motion.library import Library
from pref_learning.settings import Settings

_LEAST_HEARD = 0.7
"""The share of a transcript that must be found in the recording."""
_LEAST_WRITTEN = 0.6
"""The share of a recording's speech that must be in the transcript. An introduction need not be."""
_SOME = 0.35
"""A share that chance does not reach, so that at least a part of the transcript is right."""
_MOST_WORDS_A_SECOND = 15
"""Nobody says a third as many, so a longer transcript is refused before it is synthesised."""
_LONG_STRETCH = 3.0
"""Seconds of speech outside the transcript that the user is told about."""
_QUOTED = 40
"""Characters of a sentence that a message quotes."""


def read_transcribed(settings: Settings, library: Library) -> Script:
    """Read the settings' recording as a script, with the transcript that `subtitles` names."""
    recording, transcript = Path(settings.story), Path(settings.subtitles)
    language, omissions = Language.parse(settings.language), Omissions(settings.keep)
    text = read_document(transcript, language.code_page, omissions)
    lexicon = Lexicon(label_words(settings, library), language)
    story = parse_story(text, transcript, lexicon, motion_names(library), omissions)
    found = _checked_alignment(recording, transcript, story.lines, settings.language)
    passages = gather_passages(_timed_lines(story.lines, found.sentences), settings.rate_every)
    passages = covering_recording(passages, audio_info(recording).duration)
    notes = (
        *story.notes,
        *pause_notes(story.lines, transcript),
        *_match_notes(found, story.lines, transcript),
    )
    return Script(story.title, passages, notes=notes, left_out=story.left_out)


def _checked_alignment(
    recording: Path, transcript: Path, lines: Sequence[Line], language: str
) -> Alignment:
    """Align the lines with the recording, or raise an InputError that says how the two differ."""
    duration = audio_info(recording).duration
    mismatch = f"{transcript} does not match {recording}"
    words = sum(len(WORD.findall(line.text)) for line in lines)
    if words > _MOST_WORDS_A_SECOND * duration:
        raise InputError(f"{mismatch}: {words:,} words cannot be said in {duration:.0f} s")
    spectrum = measure_spectrum(read_blocks(recording))
    if not sounding_stretches(frame_levels(spectrum.bands)):
        raise InputError(f"{mismatch}, which is silent")
    try:
        found = align(spectrum, [line.text for line in lines], language)
    except MissingDependencyError as error:
        raise MissingDependencyError(
            f"{transcript} has no times, and they cannot be found: {error}; or give SRT or WebVTT"
        ) from None
    if found.text_heard < _LEAST_HEARD or found.speech_written < _LEAST_WRITTEN:
        raise InputError(f"{mismatch}: {_cause(found, language)}")
    return found


def _cause(found: Alignment, language: str) -> str:
    """What is wrong with a transcript that is refused, and what to do about it."""
    if found.text_heard >= _LEAST_HEARD:
        return (
            f"it has only {found.speech_written:.0%} of what is said; add what is said from "
            f"{listed(_unmatched_stretches(found) or ['start to end'])}, or cut the recording"
        )
    if max(found.text_heard, found.speech_written) >= _SOME:
        return f"only {found.text_heard:.0%} of it is heard; keep only the words that are said"
    return (
        f"only {found.text_heard:.0%} of it is heard, which may be chance; check that it is the "
        f"right text, that --language is right (it is {language}), and that the speech is clear, "
        "or give SRT or WebVTT subtitles"
    )


def _match_notes(found: Alignment, lines: Sequence[Line], transcript: Path) -> Iterator[str]:
    """What to tell the user about the parts of the text and of the speech that the other lacks."""
    pairs = zip(lines, found.sentences, strict=True)
    if unsaid := [repr(line.text[:_QUOTED]) for line, heard in pairs if not heard]:
        yield f"{transcript}: not heard in the recording, and so left out: {listed(unsaid)}."
    if stretches := _unmatched_stretches(found):
        yield (
            f"{transcript}: does not seem to have what is said from {listed(stretches)}, "
            "so gestures there may be missing or mistimed."
        )


def _unmatched_stretches(found: Alignment) -> list[str]:
    """The times of the longer stretches of speech that do not match the transcript."""
    runs = np.split(found.unmatched, 1 + np.flatnonzero(np.diff(found.unmatched) > _LONG_STRETCH))
    return [time_range(run[0], run[-1]) for run in runs if len(run) > _LONG_STRETCH * CEPSTRUM_RATE]


def _timed_lines(lines: Sequence[Line], heard: Sequence[HeardSentence | None]) -> list[TimedLine]:
    """The lines that are said, with their times. One that is not hands its marks to the last."""
    timed: list[TimedLine] = []
    waits = False
    for line, sentence in zip(lines, heard, strict=True):
        waits |= line.waits_before
        if sentence:
            if timed and timed[-1].end >= sentence.start:
                timed[-1] = replace(timed[-1], runs_on=True)
            cue_times = tuple(sentence.word_starts[match.start] for match in line.matches)
            said = replace(line, rests=[], waits_before=waits)
            timed.append(TimedLine(said, sentence.start, sentence.end, cue_times))
            waits = False
        elif timed:
            timed[-1].line.ends_paragraph |= line.ends_paragraph
            timed[-1].line.ends_with_applause |= line.ends_with_applause
            timed[-1].line.waits_after |= line.waits_after
        else:
            waits |= line.waits_after
    return timed
