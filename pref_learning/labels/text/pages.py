"""Mending text that was set in pages, as in a PDF or a copy pasted from one.

Page numbers and running heads are left out, and words that a line's end divided are joined.
"""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise

from pref_learning.labels.script import Omissions
from pref_learning.labels.text.grammar import layout_pattern

_PAGE_NUMBER = re.compile(
    rf"^[-\u2013\u2014 ]{{0,200}}(?P<word>{layout_pattern('page_words')} )?(?P<number>\d{{1,4}})"
    r"(?(word)(?: ?(?:/|[^\W\d]{1,4}) ?\d{1,4})?|(?: ?/ ?\d{1,4})?)[-\u2013\u2014 ]*$",
    re.IGNORECASE | re.MULTILINE,
)
"""A line such as "7", "- 7 -" or "Page 7 of 12"."""
_MID_SENTENCE = re.compile(r"(?:[^\W\d_]|[,-])\s*\Z")
_DIVIDED = re.compile(r"\b([^\W\d_]{1,40})-( *\n\s*| )([^\W\d_]{1,40})")
"""A word, a hyphen, a line end or the space that a line end became, and another word."""
_CONJUNCTION = re.compile(f"{layout_pattern('and')}|{layout_pattern('after_open_hyphen')}")

_ENDING = 8
"""Characters at the end of a page that are searched, which keeps long pages quick."""
_EDGE_LINES = 2
"""Lines at a page's top, and at its bottom, that may be its number or a running head."""
_FEWEST_HEADS = 3
"""Pages on which a line must stand at the edge to be a running head."""


def split_at_page_numbers(text: str) -> list[str]:
    """Pasted text as pages that end in their numbers, or as one page if it has no such numbers.

    Chapters may be numbered too, but only a page's number can interrupt a sentence or end the text.
    """
    numbers = list(_PAGE_NUMBER.finditer(text))
    cuts = [0, *(number.end() for number in numbers), len(text)]
    pages = [text[start:end] for start, end in pairwise(cuts)]
    bodies = [_PAGE_NUMBER.sub("", page).strip() for page in pages]
    rise = sum(int(a["number"]) < int(b["number"]) for a, b in pairwise(numbers))
    if not numbers or 2 * rise < len(numbers) - 1 or not all(bodies[1:-1]):
        return [text]  # Someone is counting.
    interrupts = (
        any(
            _MID_SENTENCE.search(before[-_ENDING:])
            and (after[:1].islower() or before[-1].islower())
            for before, after in pairwise(bodies[1:] if len(bodies) > 2 else bodies)
        )
        or bodies[1][:1].islower()
    )
    ends_text = len(numbers) > 1 and not bodies[-1]
    is_named = any(number["word"] for number in numbers)
    return pages if interrupts or ends_text or is_named else [text]


def join_pages(pages: Sequence[str], omissions: Omissions) -> str:
    """The pages as one text, without their numbers and running heads."""
    if len(pages) == 1:
        return pages[0]
    lines = [page.strip().split("\n") for page in pages]
    edges = [_edge_lines(page) for page in lines]
    counts = Counter(
        shape
        for page, rows in zip(lines, edges, strict=True)
        for shape in {_shape(page[row]) for row in rows}
    )
    # Left and right pages may have different heads. A refrain ends like a sentence.
    least = max(_FEWEST_HEADS, len(pages) // 3)
    heads = {shape for shape, count in counts.items() if count >= least and shape[-1].isalnum()}
    text = []
    for page, rows in zip(lines, edges, strict=True):
        for row in rows:
            is_margin = _PAGE_NUMBER.match(page[row]) or _shape(page[row]) in heads
            if is_margin and omissions.leaves_out("notes", page[row]):
                page[row] = ""
        body = "\n".join(page).strip()
        text += [body, "\n" if _MID_SENTENCE.search(body[-_ENDING:]) else "\n\n"]
    return "".join(text)


def _edge_lines(page: Sequence[str]) -> list[int]:
    """The indices of a page's first and last lines with text."""
    rows = [row for row, line in enumerate(page) if line.strip()]
    return sorted({*rows[:_EDGE_LINES], *rows[-_EDGE_LINES:]})


def _shape(line: str) -> str:
    """A line with every number made 0, so that "The Mill 7" and "The Mill 8" are the same."""
    return re.sub(r"\d+", "0", line.strip())


def join_divided_words(text: str, is_word: Callable[[str], bool]) -> str:
    """Dehyphenation: "for- est" becomes "forest", but "well- known" keeps its hyphen.

    Args:
        is_word: Says whether the dictionary has a word.
    """

    def joined(divided: re.Match[str]) -> str:
        first, gap, second = divided.groups()
        if _CONJUNCTION.fullmatch(second) and not is_word(first + second):
            return divided[0]  # As in "pre- and post-war".
        is_same_case = second.islower() or (first + second).isupper()
        if is_same_case and is_word(first + second):
            return first + second
        if gap == " " or gap.count("\n") > 1:
            return divided[0]  # The hyphen may be meant as a dash.
        is_compound = not is_same_case or (is_word(first) and is_word(second))
        return f"{first}-{second}" if is_compound else first + second

    return _DIVIDED.sub(joined, text)
