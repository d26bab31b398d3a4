"""From paragraphs to passages, by way of lines. A line is one sentence with its cues.

`read_lines` finds each sentence's cues and applies the author's marks. `with_invitations` adds what
the robot says to ask for applause. Once the lines have times, `gather_passages` groups them into
the passages that get one rating each.
"""

import hashlib
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import cycle, pairwise

from pref_learning.common.language import Language
from pref_learning.errors import InputError
from pref_learning.labels.script import Cue, Direction, MoodChange, Passage, Rest, Sentence
from pref_learning.labels.text.importance import LabelMatch, RepeatFilter
from pref_learning.labels.text.layout import Paragraph
from pref_learning.labels.text.lexicon import Lexicon
from pref_learning.labels.text.marks import APPLAUSE, Mark, MarkKind, take_marks
from pref_learning.labels.text.names import Names
from pref_learning.labels.text.sentences import split_sentences
from pref_learning.labels.text.words import WORD, split_words

_INVITING_MOTION = "invite_applause"
"""The motion that asks for applause. It is always the same, so that it does not sway the rating."""

_RATING_UNITS = ("sentence", "paragraph", "mark", "story")
"""The values of the setting `rate_every`."""
_FEELINGS = {
    **dict.fromkeys(("sad", "cry"), "sad"),
    **dict.fromkeys(("happy", "smile", "laugh", "excited"), "happy"),
    **dict.fromkeys(("afraid", "worried"), "afraid"),
    "angry": "angry",
}
"""The labels whose cue gives its whole sentence a mood."""


@dataclass
class Line:
    """One sentence. Offsets are in characters of its text."""

    text: str
    position: int = 0
    """Where it starts in its paragraph."""
    matches: list[LabelMatch] = field(default_factory=list)
    rests: list[Rest] = field(default_factory=list)
    directions: dict[LabelMatch, Direction] = field(default_factory=dict)
    """For each of its matches that a mark asked for."""
    moods: list[MoodChange] = field(default_factory=list)
    waits_before: bool = False
    waits_after: bool = False
    ends_paragraph: bool = False
    ends_with_applause: bool = False
    invitation: str | None = None
    """What its applause mark asks to have said, if the author chose."""
    is_invitation: bool = False
    keyed_as: str = ""
    """What stands for the text in its passage's key, if not the text itself."""


def read_lines(
    paragraphs: Sequence[Paragraph], lexicon: Lexicon, motions: Mapping[str, Sequence[str]]
) -> list[Line]:
    """Split paragraphs into sentences, find their cues, and let the author's marks overrule those.

    Args:
        motions: Each label's motion names, against which the marks are checked.

    Raises:
        MarkError: If a mark names an unknown label or motion, or cannot be read.
    """
    lines: list[Line] = []
    waiting: list[Mark] = []
    marked = [take_marks(paragraph.text, motions, lexicon) for paragraph in paragraphs]
    names = Names("\n".join(text for text, _ in marked), lexicon.lemmatiser)
    repeats = RepeatFilter(lexicon.everyday_labels)
    for paragraph, (text, marks) in zip(paragraphs, marked, strict=True):
        waits = [mark.offset for mark in marks if mark.kind is MarkKind.WAIT]
        found = _sentence_lines(text, lexicon, names, waits, is_heading=paragraph.is_heading)
        for line in found:
            line.matches = repeats.filtered(line.text, line.matches)
        if found:
            # Marks that stood in a paragraph of their own belong to what follows.
            marks = [*(replace(mark, offset=0) for mark in waiting), *marks]
            waiting = []
        for mark in marks:
            if mark.kind is MarkKind.APPLAUSE and (not found or mark.offset <= found[0].position):
                if lines:
                    lines[-1].ends_with_applause, lines[-1].invitation = True, mark.invitation
            elif found:
                _apply_mark(mark, found)
            else:
                waiting.append(mark)
        lines += found
    for mark in waiting if lines else ():
        _apply_mark(replace(mark, offset=lines[-1].position + len(lines[-1].text)), lines[-1:])
    _settle_moods(lines)
    return lines


def _sentence_lines(
    text: str, lexicon: Lexicon, names: Names, waits: Sequence[int], *, is_heading: bool
) -> list[Line]:
    """One paragraph's sentences. A heading is read out whole, with no gestures.

    A sentence is cut in two at any of the offsets `waits` that lies between its words.
    """
    if not WORD.search(text):
        return []
    if is_heading:
        return [Line(text.strip())]
    lines = [
        Line(text[start:end], start, lexicon.find(text[start:end], names))
        for sentence in split_sentences(text, lexicon.language)
        for start, end in _cut_at(text, sentence, waits)
    ]
    lines[-1].ends_paragraph = True
    return lines


def _cut_at(text: str, span: tuple[int, int], cuts: Sequence[int]) -> Iterator[tuple[int, int]]:
    """The parts of a span of the text, cut at each offset that has words of it on both sides."""
    start, end = span
    for cut in cuts[bisect_right(cuts, start) : bisect_left(cuts, end)]:
        if WORD.search(text, start, cut) and WORD.search(text, cut, end):
            yield start, start + len(text[start:cut].rstrip())
            start = end - len(text[cut:end].lstrip())
    yield start, end


def _settle_moods(lines: Sequence[Line]) -> None:
    """Turn the lines' mood marks into the moods that they are said in, each from its start.

    A marked mood lasts until the next mark. Where there is none, a sentence has the mood of the
    feelings that it cues, if those agree.
    """
    marked = ""
    for line in lines:
        feelings = {_FEELINGS[match.label] for match in line.matches if match.label in _FEELINGS}
        feeling = feelings.pop() if len(feelings) == 1 else ""
        moods = {0: marked or feeling}
        for change in line.moods:
            marked = change.mood
            if WORD.search(line.text, change.offset):
                is_first = not WORD.search(line.text, 0, change.offset)
                moods[0 if is_first else change.offset] = marked or feeling
        line.moods = [MoodChange(offset, mood) for offset, mood in moods.items()]


def _apply_mark(mark: Mark, lines: Sequence[Line]) -> None:
    """Apply a mark to the line of its paragraph that it belongs to."""
    # Between two sentences, applause closes the first and any other mark opens the second.
    bisect = bisect_left if mark.kind is MarkKind.APPLAUSE else bisect_right
    line = lines[max(0, bisect(lines, mark.offset, key=lambda line: line.position) - 1)]
    offset = min(max(0, mark.offset - line.position), len(line.text))
    if mark.kind is MarkKind.APPLAUSE:
        line.ends_with_applause, line.invitation = True, mark.invitation
    elif mark.kind is MarkKind.PAUSE:
        following = WORD.search(line.text, offset)
        line.rests.append(Rest(following.start() if following else len(line.text), mark.duration))
    elif mark.kind is MarkKind.MOOD:
        line.moods.append(MoodChange(offset, mark.mood))
    elif mark.kind is MarkKind.WAIT and WORD.search(line.text, offset):
        line.waits_before = True
    elif mark.kind is MarkKind.WAIT:
        line.waits_after = True
    elif span := _marked_word(line.text, offset):
        # A mark overrules the word's own cue. Several marks on one word are all played, in order.
        line.matches = [
            each
            for each in line.matches
            if each.end <= span[0] or each.start >= span[1] or each in line.directions
        ]
        if mark.kind is MarkKind.CUE:
            forced = LabelMatch(*span, mark.label, mark.motion)
            line.directions[forced] = mark.direction
            line.matches = sorted([*line.matches, forced], key=lambda match: match.start)


def _marked_word(text: str, offset: int) -> tuple[int, int] | None:
    """The word that the mark touches, or else the next one, or else the last."""
    span = None
    for word in WORD.finditer(text):
        span = word.span()
        if word.end() >= offset:
            break
    return span


def with_invitations(
    lines: Iterable[Line], language: Language, motions: Sequence[str]
) -> Iterator[Line]:
    """The lines, with an invitation to clap after each that ends at an applause mark.

    The invitation is the author's own, or else the language's next one in turn. Whatever is said,
    the passage keeps one key, so that a store still knows it.

    Args:
        motions: The names of the motions that have the label `applause`.
    """
    ours = language.texts("speech.yaml")["invitations"]
    turns = cycle(ours)
    for line in lines:
        if not line.ends_with_applause:
            yield line
        elif line.invitation == "":
            yield replace(line, keyed_as=f"{line.text} {ours[0]}")
        else:
            text = line.invitation or next(turns)
            yield replace(line, ends_with_applause=False, waits_after=False)
            yield Line(
                text,
                matches=_inviting_gesture(text, motions),
                ends_with_applause=True,
                waits_after=line.waits_after,
                is_invitation=True,
                keyed_as=ours[0],
            )


def _inviting_gesture(text: str, motions: Sequence[str]) -> list[LabelMatch]:
    """The gesture that asks for applause, on the invitation's last word, if the library has one."""
    if not motions:
        return []
    word = split_words(text)[-1]
    motion = _INVITING_MOTION if _INVITING_MOTION in motions else motions[0]
    return [LabelMatch(word.start, word.end, APPLAUSE, motion)]


@dataclass(frozen=True)
class TimedLine:
    """A line on the input's time axis, with a time for each of its matches."""

    line: Line
    start: float
    end: float
    cue_times: tuple[float, ...]
    runs_on: bool = False
    """Whether a recording cannot be cut after it, as the next line's start is only a guess."""


def gather_passages(lines: Sequence[TimedLine], rate_every: str) -> tuple[Passage, ...]:
    """Group the lines into passages, each of which gets one rating.

    Args:
        rate_every: Where a passage ends: at each `sentence`, `paragraph` or applause `mark`, or
            only with the `story`. What follows the last applause mark is not rated. A passage
            also ends at each wait for the operator, but is not rated for that reason.
    """
    if rate_every not in _RATING_UNITS:
        raise InputError(f"rate_every is {rate_every!r}; use one of {', '.join(_RATING_UNITS)}")
    at_marks = rate_every == "mark" and any(each.line.ends_with_applause for each in lines)
    passages: list[Passage] = []
    start, held_until = 0, 0.0
    for end, timed in enumerate(lines, start=1):
        line, is_last = timed.line, end == len(lines)
        # The robot goes on talking while it holds a pose, so the next sentence joins the passage.
        held_until = max(held_until, _held_until(timed))
        is_whole = (
            is_last
            or (rate_every == "sentence" and not timed.runs_on and held_until <= timed.end)
            or (rate_every == "paragraph" and line.ends_paragraph)
            or (rate_every == "mark" and line.ends_with_applause)
        )
        waits = line.waits_after or (not is_last and lines[end].line.waits_before)
        if is_whole or waits:
            rated = line.ends_with_applause if at_marks else is_whole or rate_every == "sentence"
            passages.append(_make_passage(lines[start:end], rated=rated, waits_after=waits))
            start, held_until = end, 0.0
    if passages:
        passages[0] = replace(passages[0], waits_before=lines[0].line.waits_before)
    return tuple(passages)


def _held_until(timed: TimedLine) -> float:
    """When the last pose that the line's marks hold is let go. 0 if they hold none."""
    holds = (timed.line.directions.get(match, Direction()).hold for match in timed.line.matches)
    ends = (time + hold for time, hold in zip(timed.cue_times, holds, strict=True) if hold)
    return max(ends, default=0.0)


def _make_passage(group: Sequence[TimedLine], *, rated: bool, waits_after: bool) -> Passage:
    """Join lines into one passage, with their offsets counted from its start."""
    cues: list[Cue] = []
    sentences: list[Sentence] = []
    rests: list[Rest] = []
    moods = [MoodChange(0, "")]
    offset = 0
    for timed in group:
        line = timed.line
        moods += [
            MoodChange(offset + change.offset, change.mood)
            for change in line.moods or [MoodChange(0, "")]
        ]
        sentences.append(Sentence(offset, len(line.text), timed.start, timed.end))
        rests += [Rest(offset + rest.offset, rest.duration) for rest in line.rests]
        cues += [
            Cue(
                match.label,
                line.text[match.start : match.end],
                time,
                offset + match.start,
                match.motion,
                learned=not line.is_invitation,
                importance=match.importance,
                direction=line.directions.get(match),
            )
            for match, time in zip(line.matches, timed.cue_times, strict=True)
        ]
        offset += len(line.text) + 1
    return Passage(
        key=_passage_key(group),
        text=" ".join(timed.line.text for timed in group),
        start=group[0].start,
        end=group[-1].end,
        cues=tuple(cues),
        sentences=tuple(sentences),
        rests=tuple(rests),
        rated=rated,
        moods=tuple(later for earlier, later in pairwise(moods) if later.mood != earlier.mood),
        waits_after=waits_after,
    )


def _passage_key(group: Sequence[TimedLine]) -> str:
    """The name by which stores know a passage: a hash of its words.

    Punctuation and capitals are left out, so that mending a comma does not lose what was learned.
    """
    texts = (timed.line.keyed_as or timed.line.text for timed in group)
    words = (word for text in texts for word in WORD.findall(text.lower()))
    return hashlib.sha256(" ".join(words).encode()).hexdigest()[:16]
