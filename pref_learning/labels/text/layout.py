"""A story's title, headings and paragraphs, from plain text or Markdown.

Both go the same way, so a file's extension never changes its cues.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile

from pref_learning.labels.script import Omissions
from pref_learning.labels.text import markup
from pref_learning.labels.text.credits import without_credits
from pref_learning.labels.text.grammar import layout_pattern
from pref_learning.labels.text.marks import without_marks

_LONGEST_HEADING = 14
"""Words."""
_WIDEST_WRAP = 130
"""Characters. A longer line was never wrapped, so its end is a paragraph's end."""
_CLOSED = re.compile(r"[.!?\u3002\uff01\uff1f][\"')\]»« ]{0,3}$")
_OPEN = re.compile(r"[,;:\u2014-][\"']?$")
_UNFINISHED = re.compile(rf"(?:,|--|\u2014|\b{layout_pattern('never_last_in_paragraph')})$")
_SPOKEN = re.compile(r"[^\W_]")
_HEADING_START = re.compile(rf"(?:{layout_pattern('heading_starts')}|[IVXL]+\.|\d+)(?!\w)")
_MINOR_WORD = re.compile(layout_pattern("minor_title_words"))
_BYLINE = re.compile(rf"{layout_pattern('bylines')} [^.!?]{{1,60}}", re.IGNORECASE)

_BULLET = re.compile(r"[•◦▪‣·] ?")
_CLOSED_LINE = re.compile(r"[.!?:\u3002\uff01\uff1f][\"')\]»« ]{0,3}$")
_FIRST_WORD = re.compile(r"[\"'(«¿¡ ]{0,3}([^\W\d_]+)")
_NEVER_LAST = re.compile(rf"\b{layout_pattern('never_last_in_verse')}$")
_NEVER_A_NAME = re.compile(layout_pattern("never_a_name"))
_LONGEST_ITEM = 3
"""Words."""


@dataclass(frozen=True)
class Paragraph:
    text: str
    """It has a line end only after a line of verse or of a list."""
    is_heading: bool = False
    is_item: bool = False


def lay_out(text: str, omissions: Omissions) -> tuple[str, list[Paragraph]]:
    """The title, and the paragraphs that are told after it."""
    book_title, text = markup.unwrap_book(text, omissions)
    title, text = markup.split_front_matter(text)
    text = without_credits(markup.without_asides(text, omissions), omissions)
    paragraphs = _find_headings(list(blocks(text)))
    start = 0
    if book_title is not None:
        title, start = book_title, markup.first_prose([each.text for each in paragraphs])
    elif not all(each.is_heading for each in paragraphs) and paragraphs[0].is_heading:
        bylines = takewhile(lambda p: p.is_heading and _BYLINE.fullmatch(p.text), paragraphs[1:])
        title, start = title or paragraphs[0].text, 1 + len(list(bylines))
    front = paragraphs[:start]
    if omissions.leaves_out("title", " ".join(each.text for each in front)):
        front = []
    kept = [replace(each, is_heading=False) for each in front]
    return title, [*kept, *_rejoin(paragraphs[start:])]


def blocks(text: str) -> Iterator[Paragraph]:
    """Every paragraph and heading, without its markup."""
    in_heading = in_item = False
    for token in markup.parse(text):
        if token.type == "inline":
            lines = [" ".join(line.split()) for line in token.content.split("\n")]
            for run in _runs([line for line in lines if line]):
                # A row of dashes under a whole paragraph is a break, whatever Markdown says.
                is_heading = in_heading and len(run.split()) <= 2 * _LONGEST_HEADING
                if _SPOKEN.search(run) or run != without_marks(run):
                    yield Paragraph(
                        run.replace("\n", " ") if is_heading else run, is_heading, in_item
                    )
        in_heading = token.type == "heading_open" and (token.markup != "-" or _is_short(token.map))
        in_item = token.type == "list_item_open" or (in_item and token.type == "paragraph_open")


def _is_short(line_range: Sequence[int] | None) -> bool:
    return line_range is not None and line_range[1] - line_range[0] <= 2


def _runs(lines: Sequence[str]) -> Iterator[str]:
    """Unwrap lines, keeping apart the titles and paragraphs that have no blank line between."""
    start = 0
    for index, line in enumerate(lines[:-1]):
        following = lines[index + 1]
        if len(line) > _WIDEST_WRAP and _CLOSED.search(line[-5:]):
            yield unwrap(lines[start : index + 1])
            start = index + 1
        elif _heads(line, following) and (
            index == start or (line.isupper() and _CLOSED.search(lines[index - 1][-5:]))
        ):
            yield unwrap(lines[start:index])
            yield line
            start = index + 1
    yield unwrap(lines[start:])


def _heads(line: str, following: str) -> bool:
    """Whether a line is a title with the story right below it, and not just a wrapped line."""
    if not _looks_like_title(line) or following.isupper() or following[0].islower():
        return False
    would_have_fitted = len(line) + len(following.split()[0]) < len(following)
    return line[-1].isalnum() and (would_have_fitted or line.isupper())


def _looks_like_title(text: str) -> bool:
    words = text.split()
    if not words or len(words) > _LONGEST_HEADING or text != without_marks(text):
        return False
    if text.isupper():
        return not _OPEN.search(text) and text[-1] not in "!?\"'"
    capitalised = all(not word.islower() for word in words if len(word) > 4 or word == words[-1])
    return text[-1].isalnum() and (text[0].isupper() or text[0].isdigit()) and capitalised


def _looks_like_heading(text: str) -> bool:
    """Within a story, "I saw a Lion" and "RUN, JACK, RUN." are more likely to be sentences."""
    if text.isupper() and text.endswith(".") and not _HEADING_START.match(text):
        return False
    lower_case = filter(str.islower, text.split())
    return _looks_like_title(text) and all(map(_MINOR_WORD.fullmatch, lower_case))


def _find_headings(paragraphs: Sequence[Paragraph]) -> list[Paragraph]:
    """Mark the headings that only look like headings. Without prose to head, there are none."""
    body = (without_marks(each.text) for each in paragraphs if not each.is_heading)
    if not any(_CLOSED.search(text[-5:]) for text in body):
        return _without_prose(paragraphs)
    shouted = all(each.text.isupper() for each in paragraphs)
    found: list[Paragraph] = []
    for paragraph, following in zip(paragraphs, [*paragraphs[1:], None], strict=True):
        text = paragraph.text
        continues = following is not None and following.text[0].islower()
        if not found:
            is_heading = following is not None and (_looks_like_title(text) or _is_label(text))
        else:
            is_heading = _looks_like_heading(text) and not _OPEN.search(found[-1].text[-2:])
            is_heading |= found[-1].is_heading and _BYLINE.fullmatch(text) is not None
        if following and continues and not _BYLINE.fullmatch(following.text):
            is_heading = False
        if (shouted and _CLOSED.search(text[-5:])) or "\n" in text or (found and paragraph.is_item):
            is_heading = False
        found.append(replace(paragraph, is_heading=paragraph.is_heading or is_heading))
    return found


def _without_prose(paragraphs: Sequence[Paragraph]) -> list[Paragraph]:
    if len(paragraphs) > 1 and _looks_like_title(paragraphs[0].text):
        return [replace(paragraphs[0], is_heading=True), *paragraphs[1:]]
    return list(paragraphs)


def _is_label(text: str) -> bool:
    """A first line with no full stop is a title even without capitals."""
    return len(text.split()) <= 8 and text[-1].isalnum() and text == without_marks(text)


def _rejoin(paragraphs: Sequence[Paragraph]) -> list[Paragraph]:
    """Mend the sentences that a picture, a page break or double spacing cut in two."""
    groups: list[list[Paragraph]] = []
    for paragraph in paragraphs:
        if groups and _runs_on(groups[-1][-1], paragraph):
            groups[-1].append(paragraph)
        else:
            groups.append([paragraph])
    return [replace(group[0], text=" ".join(each.text for each in group)) for group in groups]


def _runs_on(first: Paragraph, second: Paragraph) -> bool:
    if first.is_heading or second.is_heading:
        return False
    if second.is_item and (first.is_item or first.text.endswith(":")):
        return False
    if _UNFINISHED.search(first.text[-8:]):
        return True
    return second.text[0].islower() and not _CLOSED.search(first.text[-5:])


def unwrap(lines: Sequence[str]) -> str:
    """One text, with a line end only where the author meant one."""
    if len(lines) < 2:
        return _without_bullet("".join(lines))
    width = max(map(len, lines))
    is_verse, listed = _is_verse(lines), _listed(lines)
    is_wrapped = any(line[0].islower() for line in lines)
    parts = [_without_bullet(lines[0])]
    for index, (line, following) in enumerate(pairwise(lines)):
        # Wrapping by eye, or in a proportional font, leaves some room too.
        is_short = len(line) + len(following.split()[0]) < 0.7 * width and line[-1] != ","
        if is_wrapped and is_short:
            is_short = _starts_small(following) or (_is_capital(line) and _is_bare_item(line))
        is_break = (
            _is_item(following)
            or index in listed
            or ((is_verse or is_short) and _starts_anew(line, following))
            or (line.endswith(":") and (is_verse or index + 1 in listed))
        )
        parts += "\n" if is_break else " ", _without_bullet(following)
    return "".join(parts)


def _is_verse(lines: Sequence[str]) -> bool:
    """Every line has a capital, and more of them than names and full stops would explain."""
    if not all(map(_is_capital, lines)) or any(line.isupper() for line in lines):
        return False
    evidence = sum(
        3 if _starts_small(following) else 2 if line[-1] in ",;" else 1
        for line, following in pairwise(lines)
        if _starts_anew(line, following) and following[0].isalpha()
    )
    return evidence >= 3


def _starts_anew(line: str, following: str) -> bool:
    """Whether a capital follows a line that has no full stop, and yet could end there."""
    return _is_capital(following) and not (
        _CLOSED_LINE.search(line[-5:]) or _NEVER_LAST.search(line[-8:])
    )


def _starts_small(line: str) -> bool:
    return _NEVER_A_NAME.fullmatch(_first_word(line).lower()) is not None


def _listed(lines: Sequence[str]) -> set[int]:
    """The items after a colon: two or more lines of a word or so, with or without capitals."""
    listed: set[int] = set()
    for index, line in enumerate(lines):
        end = index + 1
        while line.endswith(":") and end < len(lines) and _is_bare_item(lines[end]):
            end += 1
        if end - index > 2:
            listed.update(range(index + 1, end))
    return listed


def _is_bare_item(line: str) -> bool:
    is_whole = line[-1].isalnum() and not _NEVER_LAST.search(line[-8:])
    return is_whole and len(line.split()) <= _LONGEST_ITEM and '"' not in line


def _is_item(line: str) -> bool:
    return _BULLET.match(line) is not None


def _without_bullet(line: str) -> str:
    return _BULLET.sub("", line, count=1) if _is_item(line) else line


def _is_capital(line: str) -> bool:
    return _first_word(line)[:1].isupper()


def _first_word(line: str) -> str:
    word = _FIRST_WORD.match(line)
    return word[1] if word else ""
