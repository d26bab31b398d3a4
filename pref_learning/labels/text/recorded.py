"""Reading a recorded narration as a script, on the timeline that its subtitles give."""

import math
from bisect import bisect_right
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from pathlib import Path

from pref_learning.common.input_file import read_text
from pref_learning.common.language import Language
from pref_learning.errors import InputError
from pref_learning.labels.script import Omissions, Passage, Script
from pref_learning.labels.text.layout import Paragraph
from pref_learning.labels.text.lexicon import Lexicon
from pref_learning.labels.text.lines import Line, TimedLine, gather_passages, read_lines
from pref_learning.labels.text.marks import MarkError, without_marks
from pref_learning.labels.text.subtitles import Subtitle, parse_subtitles
from pref_learning.labels.text.word_times import estimate, sentence_pause
from pref_learning.labels.text.words import WORD

_PARAGRAPH_GAP = 2.0
"""Seconds without a subtitle that end a paragraph."""
_SENTENCE_GAP = 0.4
"""The same for automatic captions, which have no full stops."""
_SLOWEST = 110.0
"""Words a minute. A subtitle that stays up longer has outlasted its speech."""
_BREATH = 0.2
"""Seconds before a subtitle at which the recording is cut, as speech often starts a bit sooner."""

_FULL_STOPS = (".", "!", "?", "\u3002")


@dataclass(frozen=True)
class _TimedWord:
    """When a word starts, how long it is, and the subtitle that it is in."""

    time: float
    letters: int
    subtitle: Subtitle


def read_recorded(
    path: Path,
    words: Mapping[str, Sequence[str]],
    *,
    motions: Mapping[str, Sequence[str]],
    language: str = "en",
    rate_every: str = "sentence",
    duration: float | None = None,
    keep: Collection[str] = (),
) -> Script:
    """Read an SRT or WebVTT file as a script.

    Args:
        words: Each label's words and phrases.
        motions: Each label's motion names, against which the author's marks are checked.
        duration: The recording's length in seconds. If it is given, the passages cover all of it.
        keep: The kinds of text that are told although they would be left out.
    """
    spoken_in = Language.parse(language)
    text = read_text(path, spoken_in.code_page)
    lexicon, omissions = Lexicon(words, spoken_in), Omissions(keep)
    every = parse_subtitles(text, path, lexicon.lemmatiser.is_proper, omissions)
    subtitles = [each for each in every if duration is None or each.start < duration]
    try:
        lines = read_lines(list(_paragraphs(subtitles)), lexicon, motions)
    except MarkError as error:
        raise error.located(path, text) from None
    if not lines:
        raise InputError(f"{path} has no words" + (" before the sound ends" if duration else ""))
    notes = list(lexicon.notes)
    if len(subtitles) < len(every):
        notes.append(f"{path} goes on after the sound ends at {duration:.1f} s; is it the match?")
    notes += pause_notes(lines, path)
    spoken = list(_word_times(subtitles, duration or math.inf, spoken_in))
    passages = gather_passages(
        list(_timed_lines(lines, spoken, can_cut=duration is None)), rate_every
    )
    if duration is not None:
        passages = covering_recording(passages, duration)
    title = path.stem.replace("_", " ")
    return Script(title, passages, notes=tuple(notes), left_out=tuple(omissions.found))


def pause_notes(lines: Sequence[Line], path: Path) -> Iterator[str]:
    """A note if the file asks for pauses, which a recording or subtitles cannot make."""
    if any(line.rests for line in lines):
        yield f"{path} has pause marks, which a fixed timeline ignores."


def _paragraphs(subtitles: Sequence[Subtitle]) -> Iterator[Paragraph]:
    """Join the subtitles into paragraphs, which end at long silences."""
    has_stops = any(each.text.rstrip("\"'").endswith(_FULL_STOPS) for each in subtitles)
    first, gap = 0, _PARAGRAPH_GAP if has_stops else _SENTENCE_GAP
    for index, subtitle in enumerate(subtitles, start=1):
        if index == len(subtitles) or subtitles[index].start - subtitle.end > gap:
            spaced = (
                each.text if each.is_attached else f" {each.text}"
                for each in subtitles[first:index]
            )
            yield Paragraph("".join(spaced).lstrip())
            first = index


def _word_times(
    subtitles: Sequence[Subtitle], duration: float, language: Language
) -> Iterator[_TimedWord]:
    """Spread each subtitle's words over its time, up to the start of the next."""
    limits = [*(each.start for each in subtitles[1:]), duration]
    for subtitle, limit in zip(subtitles, limits, strict=True):
        text = without_marks(subtitle.text)
        timing = estimate(text, _SLOWEST, language)
        speaking = max(timing.duration - sentence_pause(_SLOWEST), 1e-9)
        shown = replace(subtitle, end=min(subtitle.end, limit))
        scale = min(1.0, (shown.end - shown.start) / speaking)
        for word, time in zip(WORD.findall(text), timing.times, strict=True):
            yield _TimedWord(shown.start + scale * time, len(word), shown)


def _timed_lines(
    lines: Sequence[Line], spoken: Sequence[_TimedWord], can_cut: bool
) -> Iterator[TimedLine]:
    """Give each line and its cues the times of their words in the subtitles.

    The lines have the same letters as the subtitles, so counting letters finds a word.

    Args:
        can_cut: Whether a passage may end within a subtitle. A recording cannot be cut there, since
            the time is only a guess.
    """
    starts = list(accumulate((word.letters for word in spoken[:-1]), initial=0))

    def word_at(letter: int) -> _TimedWord:
        return spoken[bisect_right(starts, letter) - 1]

    passed = 0
    for line in lines:
        first, words = word_at(passed), {}
        for word in WORD.finditer(line.text):
            words[word.start()] = word_at(passed)
            passed += len(word[0])
        last, following = word_at(passed - 1), word_at(passed)
        shares = following is not last and following.subtitle is last.subtitle
        yield TimedLine(
            replace(line, rests=[]),
            start=first.time,
            end=following.time if shares else last.subtitle.end,
            cue_times=tuple(words[match.start].time for match in line.matches),
            runs_on=shares and not can_cut,
        )


def covering_recording(passages: Sequence[Passage], duration: float) -> tuple[Passage, ...]:
    """Stretch the passages over the gaps, so that none of the recording goes unplayed."""
    cuts = [
        max(after.start - _BREATH, (before.end + after.start) / 2)
        for before, after in pairwise(passages)
    ]
    return tuple(
        replace(passage, start=start, end=end)
        for passage, start, end in zip(passages, [0.0, *cuts], [*cuts, duration], strict=True)
    )
