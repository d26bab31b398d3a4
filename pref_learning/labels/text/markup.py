"""Removing what is typed for the eye and not for the ear, from Markdown and from e-books.

That is emphasis, links, pictures and notes, and Project Gutenberg's header, title pages and
licence. Anything else stays as text, and so does any tag but a picture or a line break.
"""

import re
from collections.abc import Iterator, Sequence

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.utils import EnvType

from pref_learning.common.input_file import plain_text
from pref_learning.labels.script import Omissions

_FRONT_MATTER = re.compile(
    r"\A\s*(?:---|\+\+\+)\n((?:#.*\n){0,5}[\w-]+(?::| ?=).*\n(?:.*\n){0,50}?)"
    r"(?:---|\+\+\+|\.\.\.) *\n"
)
"""The YAML or TOML header that site generators put at the top of a Markdown file."""
_TITLE = re.compile(r"^title(?::| ?=) *(.*)", re.MULTILINE | re.IGNORECASE)
# What CommonMark does not know, or not across paragraphs, or not with spaces in a picture's name.
# Every pattern is bounded, so that unclosed markup in a long book costs linear time.
_ASIDE = re.compile(
    r"<!--(?:(?!<!--).){0,5000}?-->|^ {0,3}```\w* *$|(?<=[^\s\x5b])\[(?:\^\w{1,20}|\d{1,3})\]"
    r"|!\[[^\[\]]{0,500}\](?:\((?:[^()]|\([^()]{0,200}\)){0,2000}\)|\[[\w -]{0,50}\])"
    r"(?:\{[^{}=]{0,50}=[^{}]{0,200}\})?"
    r"|^ *<img\s[^<>\n]{0,500}\.(?:png|jpe?g|gif|svg|webp)\b[^<>\n]{0,500}> *$"
    r"|(?P<note>\[(?:illustration|image|picture|footnote|sidenote|transcriber|page \d|pg \d)"
    r"(?:[^\[\]]|\[[^\[\]]{0,100}\]){0,5000}\](?!\()|^\[\^\w{1,20}\]:[^\n]*(?:\n {2,}\S[^\n]*)*)",
    re.IGNORECASE | re.DOTALL | re.MULTILINE,
)
"""A comment, code fence, footnote number, picture or bracketed note."""
_LINE_BREAK = re.compile(r"<br ?/?>\n?", re.IGNORECASE)
_UNPAIRED = re.compile(r"(?<![\w/*])[*_]{1,3}(?=[^\W_]|[\"'])|(?<=[^\s/*_])[*_]{1,3}(?![\w*])")
"""Emphasis that goes on into another paragraph."""
_STRETCH = re.compile(r".{1,4000}(?:\Z|\n)|.{1,4000}\. |.{1,4000}", re.DOTALL)
"""What the parser is given at once, as its time grows faster than the length."""

# In a story an indent is not code, and a row of tildes does not open a listing.
_RULES = ["code", "fence", "backticks", "autolink", "text_join"]
_BLOCKS = MarkdownIt("commonmark", {"html": False}).disable([*_RULES, "inline"])
_INLINE = MarkdownIt("commonmark", {"html": False}).disable(_RULES).enable("strikethrough")

_FLAGS = re.MULTILINE | re.IGNORECASE
_BOOK_START = re.compile(
    r"(?:^ ?|(?<= ))\*{3} ?START OF TH(?:E|IS) PROJECT GUTENBERG[^*]{0,300}\*{3}"
    r"|^\*END\*? ?THE SMALL PRINT.*",
    _FLAGS,
)
"""The lines by which Project Gutenberg marks a book's start, now and in its older files."""
_BOOK_END = re.compile(r"^ ?(?:\*{3} ?)?END OF (?:THE |THIS )?PROJECT GUTENBERG", _FLAGS)
_BOOK_TITLE = re.compile(r"^Title: (.+)", _FLAGS)
_CONTENTS = re.compile(r"(?:table of )?contents[.:]?$", re.IGNORECASE)
_LONGEST_FRONT = 40
"""The most paragraphs that may come before a book's table of contents."""
_BOOK_CREDITS = re.compile(
    r"produced by|prepared by|proofread|transcriber|copyright|all rights reserved|gutenberg"
    r"|printed (?:and bound )?(?:in|by)|https?:",
    re.IGNORECASE,
)
"""Phrases of the volunteers' and printers' notes, which read like prose but are not the story."""

_SURE_PROSE = 4
"""Words in lower case that a paragraph needs before it is taken for the story's first."""
_LOWER_CASE_SHARE = 0.55
"""In prose, at least this share of the words is in lower case. In a title, fewer are."""


def split_front_matter(text: str) -> tuple[str, str]:
    """The title in a Markdown file's header, if it has one, and the text after the header."""
    header = _FRONT_MATTER.match(text)
    if not header:
        return "", text
    title = _TITLE.search(header[1])
    return (title[1].strip("\"' ") if title else ""), text[header.end() :]


def without_asides(text: str, omissions: Omissions) -> str:
    """Drop comments, pictures and notes, which may span paragraphs."""

    def rest(aside: re.Match[str]) -> str:
        return aside[0] if aside["note"] and not omissions.leaves_out("notes", aside[0]) else ""

    return _ASIDE.sub(rest, text)


def parse(text: str) -> list[Token]:
    """Markdown's blocks. An `inline` token's content is its words alone, with their line ends."""
    references: EnvType = {}
    tokens = _BLOCKS.parse(text, references)
    for token in tokens:
        if token.type == "inline" and re.search(r"[*_~\[\\&<]", token.content):
            stretches = _STRETCH.findall(_LINE_BREAK.sub("\n", token.content))
            token.content = "".join(
                word for each in stretches for word in _inline_text(each, references)
            )
    return tokens


def _inline_text(text: str, references: EnvType) -> Iterator[str]:
    """The pieces of plain text in a stretch of inline Markdown."""
    for token in _INLINE.parseInline(text, references)[0].children or ():
        if token.type == "text":
            yield _UNPAIRED.sub("", token.content)
        elif token.type == "text_special":
            # An escaped brace is for the reader of marks.
            yield token.markup if token.markup in (r"\{", r"\}") else plain_text(token.content)
        elif token.type in ("softbreak", "hardbreak"):
            yield "\n"


def unwrap_book(text: str, omissions: Omissions) -> tuple[str | None, str]:
    """Take a Project Gutenberg book out of its header and licence.

    Returns:
        The title in the header, which is None if there is no header, and the text between the
            markers.
    """
    start = _BOOK_START.search(text)
    begin = start.end() if start else 0
    end = _BOOK_END.search(text, begin)
    finish = end.start() if end else len(text)
    if not all(omissions.leaves_out("credits", part) for part in (text[:begin], text[finish:])):
        return None, text
    body = text[begin:finish]
    if not start:
        return None, body
    title = _BOOK_TITLE.search(text, 0, begin)
    return (title[1].strip() if title else ""), body


def first_prose(paragraphs: Sequence[str]) -> int:
    """The index of the story's first paragraph, after the credits, title pages and contents."""
    front = paragraphs[:_LONGEST_FRONT]
    first = next((index for index, text in enumerate(front) if _CONTENTS.match(text)), 0)
    start = next(
        (i for i in range(first, len(paragraphs)) if _is_prose(paragraphs[i], _SURE_PROSE)), first
    )
    while start > first and _is_prose(paragraphs[start - 1], 1):
        start -= 1  # A story may open with short sentences.
    return start


def _is_prose(text: str, least_words: int) -> bool:
    """Whether a paragraph is a punctuated sentence with at least so many words in lower case."""
    words = text.split()
    lower_case = sum(word.islower() for word in words)
    return (
        lower_case >= max(least_words, _LOWER_CASE_SHARE * (len(words) - 2))
        and not text[-1].isalnum()
        and not _BOOK_CREDITS.search(text)
    )
