"""Leaving out a book's credits and licence, so that the robot does not read them aloud.

They may stand at its end, on its title page, or after each of its stories. Each line gets a weight
of evidence, and a run of lines is left out if their weights add up to enough. The words that count
as evidence are in each language's `layout.yaml`.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from pref_learning.labels.script import Omissions
from pref_learning.labels.text.grammar import layout_pattern
from pref_learning.labels.text.marks import without_marks

_ROLE = layout_pattern("credit_roles")
_MADE = f"(?:{layout_pattern('credit_verbs')}|{_ROLE})"
_LICENCE = layout_pattern("licence_words")
_BY = layout_pattern("by")
_AND = f"(?:,| &| {layout_pattern('and')}) "
_FIELD = re.compile(
    rf"(?:(?P<maker>{_MADE}(?:{_AND}{_MADE})? {_BY}"
    rf"|(?:story |images? )?{_ROLE}s?(?:{_AND}{_ROLE})?)"
    rf"|(?P<licence>{_LICENCE})|{layout_pattern('credit_details')})"
    r"(?:\(s\))? ?[:\uff1a] ?(?P<value>.*)",
    re.IGNORECASE,
)
"""A line such as "Illustrator: Ann Lee" or "Language: English"."""
_BYLINE = re.compile(
    rf"(?:(?:first|originally) )?{_MADE}(?:{_AND}{_MADE})?(?: (?:in|from|into) \w+)? {_BY} "
    r"(?P<value>.{1,150})",
    re.IGNORECASE,
)
"""A line such as "Written and illustrated by Ann Lee"."""
_NOTICE = re.compile(
    r"©|^\(?c\) ?\d{4}|^isbn\b|^\[?cc[ -](?:by|0)\b|creativecommons\.org/|"
    + layout_pattern("notices"),
    re.IGNORECASE,
)
"""A copyright or licence notice."""
_HEADING = re.compile(f"(?:{layout_pattern('credit_headings')}|{_LICENCE}):?", re.IGNORECASE)
"""A heading above credits, such as "About the author"."""
_WITHIN_NAMES = re.compile(
    f"{layout_pattern('and')}|{layout_pattern('name_particles')}|{_MADE}|{_BY}"
)
"""The words that may be in lower case in a list of people's names."""
_LABELLED = re.compile(r'[^.!?":\uff1a]{1,25}[:\uff1a] ?([^!?"]{0,80}[^.!?",])')
"""A short label, a colon and a value. It has the shape of a credit in any language."""
_OPEN_LICENCE = re.compile(r"\[?(?:CC[ -](?:BY|0)|CC0|Creative Commons)\b")
_ADDRESS = re.compile(r"<?(?:https?://|www\.)\S+")
_PAGE_BREAK = re.compile(r" {0,3}(?:#{1,6}(?: .*)?|[-*_= ]{3,})")
"""A Markdown heading or a rule, either of which sets what follows apart."""
_LONGEST_LINE = 1000
"""Characters. A longer one is a whole page, even if there is a notice on it."""
_LONGEST_TITLE = 12
"""Words. Credits that come after no more than so many are on the title page."""
_LONGEST_BLURB = 150
"""Words after the closing credits, or between them."""
_SHORT_BLURB = 30
"""Words. So few after a page of credits are a blurb, however short the story is."""
_LINES_APART = 3
"""Credits within so many lines of each other belong together."""
_WRAPPED_LINES = 8
"""The most lines over which a notice goes on."""
_HINT, _CREDIT, _CERTAIN = 1, 2, 3
"""The weight of evidence in a line that may also be story, a plain credit, and an open licence."""


@dataclass(frozen=True)
class _Block:
    """Lines between blank ones, cut where credits begin. Each credit adds to `evidence`."""

    lines: range
    words: int
    evidence: int = 0
    is_prose: bool = False
    has_page_break: bool = False


def without_credits(text: str, omissions: Omissions) -> str:
    """The text with the lines of its credits emptied, so that line numbers stay true."""
    if omissions.keeps("credits"):
        return text
    lines = text.split("\n")
    blocks = _split_into_blocks(lines)
    credits = set(_sure_credits(blocks))
    credits.update(_closing_credits(blocks, credits))
    if not any(block.words for block in blocks if block not in credits):
        return text
    for is_credit, run in groupby(blocks, credits.__contains__):
        if is_credit:
            own = [index for block in run for index in block.lines]
            omissions.leaves_out("credits", " ".join(_bare(lines[index]) for index in own))
            for index in own:
                lines[index] = ""
    return "\n".join(lines)


def _split_into_blocks(lines: Sequence[str]) -> list[_Block]:
    """Cut the lines at blank ones, and again before and after each paragraph's credits."""
    blocks: list[_Block] = []
    for has_text, group in groupby(range(len(lines)), lambda index: bool(lines[index].strip())):
        own = list(group)
        if has_text:
            evidence = [_evidence(lines[index]) for index in own]
            first, last = _credit_lines([lines[index] for index in own], evidence)
            for start, end in ((0, first), (first, last), (last, len(own))):
                if not (rows := range(own[0] + start, own[0] + end)):
                    continue
                text = " ".join(_bare(lines[row]) for row in rows)
                weight = sum(evidence[start:end]) if (start, end) == (first, last) else 0
                has_page_break = any(_PAGE_BREAK.fullmatch(lines[row]) for row in rows)
                is_prose = not weight and any(not _PAGE_BREAK.fullmatch(lines[row]) for row in rows)
                blocks.append(_Block(rows, len(text.split()), weight, is_prose, has_page_break))
    return blocks


def _credit_lines(lines: Sequence[str], evidence: Sequence[int]) -> tuple[int, int]:
    """The start and end of a paragraph's last run of credits, with lines that wrap on from it."""
    found = [index for index, weight in enumerate(evidence) if weight]
    if not found or lines[found[-1]].strip() != without_marks(lines[found[-1]]):
        return 0, 0
    first = last = found.pop()
    while found and first - found[-1] <= _LINES_APART:
        first = found.pop()
    while first and _LABELLED.fullmatch(_bare(lines[first - 1])):
        first -= 1
    # A notice is a sentence, and wraps. After a name, a line that is no list item is the story.
    wraps = _NOTICE.search(_bare(lines[last])) or _HEADING.fullmatch(_bare(lines[last]))
    for line in lines[last + 1 : last + 1 + _WRAPPED_LINES]:
        is_closed = lines[last].rstrip().endswith(".")
        is_listed = line.lstrip().startswith(("* ", "- ")) or _LABELLED.fullmatch(line)
        if not (is_listed or (wraps and not is_closed)):
            break
        last += 1
    # The sentence before may only have been wrapped there.
    if first and re.search(r"(?:,|\b[a-z]+)$", lines[first - 1][-30:]) and sum(evidence) < _CERTAIN:
        return (first, last + 1) if _PAGE_BREAK.fullmatch(lines[first - 1]) else (0, 0)
    return first, last + 1


def _evidence(line: str) -> int:
    """How strongly a line shows itself to be a credit, from 0 to `_CERTAIN`."""
    if len(line) > _LONGEST_LINE or (text := _bare(line)).startswith(('"', "'", "«")):
        return 0
    if (labelled := _LABELLED.fullmatch(text)) and _OPEN_LICENCE.match(labelled[1]):
        return _CERTAIN
    if _NOTICE.search(text):
        return _CREDIT
    if field := _FIELD.fullmatch(text):
        names_a_maker = field["maker"] and _is_names(field["value"])
        return _CREDIT if field["licence"] or names_a_maker else _HINT
    if byline := _BYLINE.fullmatch(text):
        return _CREDIT if _is_names(byline["value"]) else 0
    return _HINT if _HEADING.fullmatch(text) or _ADDRESS.fullmatch(text) else 0


def _is_names(text: str) -> bool:
    """Whether text looks like people's names, and not like a sentence."""
    words = [word for word in text.split() if word[0].isalpha()]
    small = [word for word in words if word.islower()]
    is_speech = bool(re.search(r'[!?"]', text))
    return (
        bool(words)
        and not words[0].islower()
        and not is_speech
        and all(map(_WITHIN_NAMES.fullmatch, small))
    )


def _sure_credits(blocks: Sequence[_Block]) -> Iterator[_Block]:
    """The runs of blocks that hold enough evidence by themselves.

    A story may quote a book's cover, so in mid-story a run needs more than at either end.
    """
    passed, is_set_apart = 0, False
    for _, group in groupby(blocks, lambda block: block.evidence > 0):
        run = list(group)
        is_outside = passed <= _LONGEST_TITLE or is_set_apart or run[-1] is blocks[-1]
        if sum(block.evidence for block in run) >= (_CREDIT if is_outside else _CERTAIN):
            yield from run
        passed, is_set_apart = passed + sum(block.words for block in run), run[-1].has_page_break


def _closing_credits(blocks: Sequence[_Block], credits: set[_Block]) -> Sequence[_Block]:
    """The blocks of the last page: from its credits to the end, with any blurb among them."""
    told = sum(block.words for block in blocks if block.is_prose)
    start, blurb, gap = len(blocks), 0, 0
    for index in reversed(range(len(blocks))):
        block = blocks[index]
        if block.evidence:
            gap = 0
            is_set_apart = block.has_page_break or (index > 0 and blocks[index - 1].has_page_break)
            # What is as long as the story before it is more story.
            is_short = blurb < told - blurb or (is_set_apart and blurb < min(told, _SHORT_BLURB))
            if (block in credits or (block.has_page_break and is_set_apart)) and is_short:
                start = index
        else:
            blurb, gap = blurb + block.words, gap + block.words
            if gap > _LONGEST_BLURB or (block.has_page_break and block.words):
                break
    return blocks[start:]


def _bare(line: str) -> str:
    """The line without Markdown's emphasis, bullets and heading signs."""
    return line.replace("*", "").replace("_", "").lstrip(" >#•+(-").rstrip(" #)")
