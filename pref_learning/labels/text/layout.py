"""Finding a story's title, headings and paragraphs, in plain text or Markdown.

Both are read the same way, so a file's extension never changes its cues. Lines that were only
wrapped are joined, and those of verse and lists are kept. The rules are heuristics on capitals,
punctuation and line lengths, with the word lists of each language's `layout.yaml`.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile

from pref_learning.labels.script import Omissions
from pref_learning.labels.text import markup
from pref_learning.labels.text.credits import without_credits
from pref_learning.labels.text.grammar import layout_pattern
from pref_learning.labels.text.lemmas import Lemmatiser
from pref_learning.labels.text.marks import without_marks
from pref_learning.labels.text.pages import join_divided_words
from pref_learning.labels.text.unspoken import without_header_and_slides, without_unspoken

_LONGEST_HEADING = 14
"""Words. A longer line is a sentence, whatever its capitals."""
_WIDEST_WRAP = 130
"""Characters. A longer line was never wrapped, so its end is a paragraph's end."""
_CLOSED = re.compile(r"[.!?\u3002\uff01\uff1f][\"')\]»« ]{0,3}$")
"""A sentence's end, with any closing quotation marks and brackets."""
_UNCLOSED = re.compile(r"[,;:\u2014-][\"']?$")
"""Punctuation after which the sentence must go on."""
_UNFINISHED = re.compile(rf"(?:,|--|\u2014|\b{layout_pattern('never_last_in_paragraph')})$")
"""An ending that shows a paragraph to have been cut short."""
_SPOKEN = re.compile(r"[^\W_]")
_HEADING_START = re.compile(rf"(?:{layout_pattern('heading_starts')}|[IVXL]+\.|\d+)(?!\w)")
_MINOR_WORD = re.compile(layout_pattern("minor_title_words"))
_BYLINE = re.compile(rf"{layout_pattern('bylines')} [^.!?]{{1,60}}", re.IGNORECASE)

_BULLET = re.compile(r"[•◦▪‣·] ?")
_FIRST_WORD = re.compile(r"[\"'(«¿¡ ]{0,3}([^\W\d_]+)")
_NEVER_LAST = re.compile(rf"\b{layout_pattern('never_last_in_verse')}$")
_NEVER_A_NAME = re.compile(layout_pattern("never_a_name"))
_LONGEST_ITEM = 3
"""Words in an item of a list that has no bullets."""

_LONGEST_PLAIN_TITLE = 8
"""Words in a first line that is a title although it has no capitals."""
_LONGEST_MINOR_WORD = 4
"""Letters. A title may leave words as short as this in lower case."""
_ENDING = 8
"""Characters at the end of a line that are searched, which keeps long lines quick."""
_FULL_LINE = 0.7
"""The share of the widest line that a wrapped line fills, with the next word added."""
_VERSE_EVIDENCE = 3
"""Unexplained capitals at the starts of lines that show verse. One after a comma counts twice."""


@dataclass(frozen=True)
class Paragraph:
    """A paragraph, a heading or an item of a list, without its markup."""

    text: str
    """It has a line end only after a line of verse or of a list."""
    is_heading: bool = False
    is_item: bool = False


def lay_out(text: str, omissions: Omissions, lemmatiser: Lemmatiser) -> tuple[str, list[Paragraph]]:
    """The title, and the paragraphs that are told after it."""
    book_title, text = markup.unwrap_book(text, omissions)
    title, text = markup.split_front_matter(text)
    text = join_divided_words(text, lemmatiser.is_word)
    text = without_header_and_slides(text, omissions)
    text = without_credits(markup.without_asides(text, omissions), omissions)
    text = without_unspoken(text, lemmatiser.is_proper, omissions)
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
    return title, [*kept, *_join_broken_paragraphs(paragraphs[start:])]


def blocks(text: str) -> Iterator[Paragraph]:
    """Every paragraph and heading, without its markup."""
    in_heading = in_item = False
    for token in markup.parse(text):
        if token.type == "inline":
            lines = [" ".join(line.split()) for line in token.content.split("\n")]
            for run in _split_unseparated([line for line in lines if line]):
                # A row of dashes under a whole paragraph is a break, whatever Markdown says.
                is_heading = in_heading and len(run.split()) <= 2 * _LONGEST_HEADING
                if _SPOKEN.search(run) or run != without_marks(run):
                    yield Paragraph(
                        run.replace("\n", " ") if is_heading else run, is_heading, in_item
                    )
        in_heading = token.type == "heading_open" and (
            token.markup != "-" or _is_one_line_heading(token.map)
        )
        in_item = token.type == "list_item_open" or (in_item and token.type == "paragraph_open")


def _is_one_line_heading(line_range: Sequence[int] | None) -> bool:
    """Whether an underlined heading, on these lines of the file, is one line and its underline."""
    return line_range is not None and line_range[1] - line_range[0] <= 2


def _split_unseparated(lines: Sequence[str]) -> Iterator[str]:
    """Join wrapped lines, but keep apart titles and paragraphs with no blank line between them."""
    start = 0
    for index, line in enumerate(lines[:-1]):
        following = lines[index + 1]
        if len(line) > _WIDEST_WRAP and _ends_sentence(line):
            yield unwrap(lines[start : index + 1])
            start = index + 1
        elif _is_title_line(line, following) and (
            index == start or (line.isupper() and _ends_sentence(lines[index - 1]))
        ):
            yield unwrap(lines[start:index])
            yield line
            start = index + 1
    yield unwrap(lines[start:])


def _is_title_line(line: str, following: str) -> bool:
    """Whether a line is a title with the story right below it, and not just a wrapped line."""
    if not _looks_like_title(line) or following.isupper() or following[0].islower():
        return False
    would_have_fitted = len(line) + len(following.split()[0]) < len(following)
    return line[-1].isalnum() and (would_have_fitted or line.isupper())


def _looks_like_title(text: str) -> bool:
    """Whether text is short, is capitalised like a title, and has no marks in it."""
    words = text.split()
    if not words or len(words) > _LONGEST_HEADING or text != without_marks(text):
        return False
    if text.isupper():
        return not _UNCLOSED.search(text) and text[-1] not in "!?\"'"
    capitalised = all(
        not word.islower() for word in words if len(word) > _LONGEST_MINOR_WORD or word == words[-1]
    )
    return text[-1].isalnum() and (text[0].isupper() or text[0].isdigit()) and capitalised


def _looks_like_heading(text: str) -> bool:
    """A stricter test for within a story, where "I saw a Lion" is more likely to be a sentence."""
    if text.isupper() and text.endswith(".") and not _HEADING_START.match(text):
        return False
    lower_case = filter(str.islower, text.split())
    return _looks_like_title(text) and all(map(_MINOR_WORD.fullmatch, lower_case))


def _find_headings(paragraphs: Sequence[Paragraph]) -> list[Paragraph]:
    """Mark as headings the paragraphs that look like them, though Markdown does not say so."""
    body = (without_marks(each.text) for each in paragraphs if not each.is_heading)
    if not any(_ends_sentence(text) for text in body):
        return _with_title_only(paragraphs)
    shouted = all(each.text.isupper() for each in paragraphs)
    found: list[Paragraph] = []
    for paragraph, following in zip(paragraphs, [*paragraphs[1:], None], strict=True):
        text = paragraph.text
        continues = following is not None and following.text[0].islower()
        if not found:
            is_heading = following is not None and (
                _looks_like_title(text) or _is_plain_title(text)
            )
        else:
            is_heading = _looks_like_heading(text) and not _UNCLOSED.search(found[-1].text[-2:])
            is_heading |= found[-1].is_heading and _BYLINE.fullmatch(text) is not None
        if following and continues and not _BYLINE.fullmatch(following.text):
            is_heading = False
        if (shouted and _ends_sentence(text)) or "\n" in text or (found and paragraph.is_item):
            is_heading = False
        found.append(replace(paragraph, is_heading=paragraph.is_heading or is_heading))
    return found


def _with_title_only(paragraphs: Sequence[Paragraph]) -> list[Paragraph]:
    """For a text with no full stops, in which nothing but the first line can be a heading."""
    if len(paragraphs) > 1 and _looks_like_title(paragraphs[0].text):
        return [replace(paragraphs[0], is_heading=True), *paragraphs[1:]]
    return list(paragraphs)


def _is_plain_title(text: str) -> bool:
    """Whether a first line is a title even without capitals: short, and with no full stop."""
    return (
        len(text.split()) <= _LONGEST_PLAIN_TITLE
        and text[-1].isalnum()
        and text == without_marks(text)
    )


def _join_broken_paragraphs(paragraphs: Sequence[Paragraph]) -> list[Paragraph]:
    """Mend the sentences that a picture, a page break or double spacing cut in two."""
    groups: list[list[Paragraph]] = []
    for paragraph in paragraphs:
        if groups and _runs_on(groups[-1][-1], paragraph):
            groups[-1].append(paragraph)
        else:
            groups.append([paragraph])
    return [replace(group[0], text=" ".join(each.text for each in group)) for group in groups]


def _runs_on(first: Paragraph, second: Paragraph) -> bool:
    """Whether the second paragraph only continues the first one's last sentence."""
    if first.is_heading or second.is_heading:
        return False
    if second.is_item and (first.is_item or first.text.endswith(":")):
        return False
    if _UNFINISHED.search(first.text[-_ENDING:]):
        return True
    return second.text[0].islower() and not _ends_sentence(first.text)


def unwrap(lines: Sequence[str]) -> str:
    """Join a paragraph's lines. A line end stays only where the author meant one."""
    if len(lines) < 2:
        return _without_bullet("".join(lines))
    width = max(map(len, lines))
    is_verse, listed = _is_verse(lines), _list_items(lines)
    is_wrapped = any(line[0].islower() for line in lines)
    parts = [_without_bullet(lines[0])]
    for index, (line, following) in enumerate(pairwise(lines)):
        # Wrapping by eye, or in a proportional font, leaves some room too.
        is_short = len(line) + len(following.split()[0]) < _FULL_LINE * width and line[-1] != ","
        if is_wrapped and is_short:
            is_short = _starts_with_common_word(following) or (
                _has_capital(line) and _is_bare_item(line)
            )
        is_break = (
            _has_bullet(following)
            or index in listed
            or ((is_verse or is_short) and _starts_anew(line, following))
            or (line.endswith(":") and (is_verse or index + 1 in listed))
        )
        parts += "\n" if is_break else " ", _without_bullet(following)
    return "".join(parts)


def _is_verse(lines: Sequence[str]) -> bool:
    """Whether every line has a capital, and names and full stops do not explain enough of them."""
    if not all(map(_has_capital, lines)) or any(line.isupper() for line in lines):
        return False
    evidence = 0
    for line, following in pairwise(lines):
        if _starts_anew(line, following) and following[0].isalpha():
            if _starts_with_common_word(following):
                return True
            evidence += 2 if line[-1] in ",;" else 1
    return evidence >= _VERSE_EVIDENCE


def _starts_anew(line: str, following: str) -> bool:
    """Whether a capital follows a line that has no full stop, and yet could end there."""
    return _has_capital(following) and not (
        _ends_clause(line) or _NEVER_LAST.search(line[-_ENDING:])
    )


def _starts_with_common_word(line: str) -> bool:
    """Whether the line's first word is one that is never a name, such as "the" or "and"."""
    return _NEVER_A_NAME.fullmatch(_first_word(line).lower()) is not None


def _list_items(lines: Sequence[str]) -> set[int]:
    """The indices of a list's items after a colon: two or more lines of a word or so each."""
    listed: set[int] = set()
    for index, line in enumerate(lines):
        end = index + 1
        while line.endswith(":") and end < len(lines) and _is_bare_item(lines[end]):
            end += 1
        if end - index > 2:
            listed.update(range(index + 1, end))
    return listed


def _is_bare_item(line: str) -> bool:
    """Whether a line is a few words with no punctuation at its end."""
    is_whole = line[-1].isalnum() and not _NEVER_LAST.search(line[-_ENDING:])
    return is_whole and len(line.split()) <= _LONGEST_ITEM and '"' not in line


def _has_bullet(line: str) -> bool:
    return _BULLET.match(line) is not None


def _without_bullet(line: str) -> str:
    return _BULLET.sub("", line, count=1) if _has_bullet(line) else line


def _has_capital(line: str) -> bool:
    return _first_word(line)[:1].isupper()


def _first_word(line: str) -> str:
    word = _FIRST_WORD.match(line)
    return word[1] if word else ""


def _ends_sentence(text: str) -> bool:
    return _CLOSED.search(text[-_ENDING:]) is not None


def _ends_clause(line: str) -> bool:
    """Whether a line of verse or of a list could end here, with a full stop or a colon."""
    return _ends_sentence(line) or line.rstrip("\"')]»« ").endswith(":")
