"""Removing what is typed for the eye and not for the ear: emphasis, links, pictures, notes.

Anything else stays as text, and so does any tag but a picture or a line break.
"""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.utils import EnvType

from pref_learning.common.text_file import plain_text
from pref_learning.labels.text.omissions import Omissions

_FRONT_MATTER = re.compile(
    r"\A\s*(?:---|\+\+\+)\n((?:#.*\n){0,5}[\w-]+(?::| ?=).*\n(?:.*\n){0,50}?)"
    r"(?:---|\+\+\+|\.\.\.) *\n"
)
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
_LINE_BREAK = re.compile(r"<br ?/?>\n?", re.IGNORECASE)
_UNPAIRED = re.compile(r"(?<![\w/*])[*_]{1,3}(?=[^\W_]|[\"'])|(?<=[^\s/*_])[*_]{1,3}(?![\w*])")
"""Emphasis that goes on into another paragraph."""
_STRETCH = re.compile(r".{1,4000}(?:\Z|\n)|.{1,4000}\. |.{1,4000}", re.DOTALL)
"""What the parser is given at once, as its time grows faster than the length."""

# In a story an indent is not code, and a row of tildes does not open a listing.
_RULES = ["code", "fence", "backticks", "autolink", "text_join"]
_BLOCKS = MarkdownIt("commonmark", {"html": False}).disable([*_RULES, "inline"])
_INLINE = MarkdownIt("commonmark", {"html": False}).disable(_RULES).enable("strikethrough")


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
            token.content = "".join(word for each in stretches for word in _words(each, references))
    return tokens


def _words(text: str, references: EnvType) -> Iterator[str]:
    for token in _INLINE.parseInline(text, references)[0].children or ():
        if token.type == "text":
            yield _UNPAIRED.sub("", token.content)
        elif token.type == "text_special":
            # An escaped brace is for the reader of marks.
            yield token.markup if token.markup in (r"\{", r"\}") else plain_text(token.content)
        elif token.type in ("softbreak", "hardbreak"):
            yield "\n"
