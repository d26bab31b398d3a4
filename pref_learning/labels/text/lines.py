"""Lines: sentences with their cues, after the author's marks have had the last word."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from pref_learning.labels.script import Rest
from pref_learning.labels.text.layout import Paragraph
from pref_learning.labels.text.lexicon import Lexicon, Match
from pref_learning.labels.text.marks import Kind, Mark, take_marks
from pref_learning.labels.text.names import Names
from pref_learning.labels.text.sentences import split_sentences
from pref_learning.labels.text.spacing import Spacing
from pref_learning.labels.text.words import WORD


@dataclass
class Line:
    """One sentence. Offsets are in characters of its text."""

    text: str
    position: int = 0
    """Where it starts in its paragraph."""
    matches: list[Match] = field(default_factory=list)
    rests: list[Rest] = field(default_factory=list)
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
    lines: list[Line] = []
    waiting: list[Mark] = []
    marked = [take_marks(paragraph.text, motions) for paragraph in paragraphs]
    names = Names("\n".join(text for text, _ in marked), lexicon.lemmatiser)
    spacing = Spacing(lexicon.everyday_labels)
    for paragraph, (text, marks) in zip(paragraphs, marked, strict=True):
        found = _sentence_lines(text, lexicon, names, is_heading=paragraph.is_heading)
        for line in found:
            line.matches = spacing.thinned(line.matches)
        if found:
            # Marks that stood in a paragraph of their own belong to what follows.
            marks = [*(replace(mark, offset=0) for mark in waiting), *marks]
            waiting = []
        for mark in marks:
            if mark.kind is Kind.APPLAUSE and (not found or mark.offset <= found[0].position):
                if lines:
                    lines[-1].ends_with_applause, lines[-1].invitation = True, mark.invitation
            elif found:
                _obey(mark, found)
            else:
                waiting.append(mark)
        lines += found
    for mark in waiting if lines else ():
        _obey(replace(mark, offset=lines[-1].position + len(lines[-1].text)), lines[-1:])
    return lines


def _sentence_lines(text: str, lexicon: Lexicon, names: Names, *, is_heading: bool) -> list[Line]:
    """One paragraph's sentences. A heading is read out whole, with no gestures."""
    if not WORD.search(text):
        return []
    if is_heading:
        return [Line(text.strip())]
    lines = [
        Line(text[start:end], start, lexicon.find(text[start:end], names))
        for start, end in split_sentences(text, lexicon.language)
    ]
    lines[-1].ends_paragraph = True
    return lines


def _obey(mark: Mark, lines: Sequence[Line]) -> None:
    """Apply a mark to the line of its paragraph that it belongs to."""
    # Between two sentences, applause closes the first and any other mark opens the second.
    bisect = bisect_left if mark.kind is Kind.APPLAUSE else bisect_right
    line = lines[max(0, bisect(lines, mark.offset, key=lambda line: line.position) - 1)]
    offset = min(max(0, mark.offset - line.position), len(line.text))
    if mark.kind is Kind.APPLAUSE:
        line.ends_with_applause, line.invitation = True, mark.invitation
    elif mark.kind is Kind.PAUSE:
        following = WORD.search(line.text, offset)
        line.rests.append(Rest(following.start() if following else len(line.text), mark.duration))
    elif span := _marked_word(line.text, offset):
        kept = [each for each in line.matches if each.end <= span[0] or each.start >= span[1]]
        forced = [Match(*span, mark.label, mark.motion)] if mark.kind is Kind.CUE else []
        line.matches = sorted(kept + forced)


def _marked_word(text: str, offset: int) -> tuple[int, int] | None:
    """The word that the mark touches, or else the next one, or else the last."""
    span = None
    for word in WORD.finditer(text):
        span = word.span()
        if word.end() >= offset:
            break
    return span
