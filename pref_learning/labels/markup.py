"""Removing what is typed for the eye and not for the ear: emphasis, links, pictures, notes.

Every pattern is bounded, so that unclosed markup in a long book costs linear time.
Anything else, tags included, stays as text.
"""

import html
import re

_FRONT_MATTER = re.compile(r"\A\s*---\n((?:[\w-]+:.*\n)(?:.*\n){0,50}?)(?:---|\.\.\.) *\n")
_TITLE = re.compile(r"^title: *(.*)", re.MULTILINE | re.IGNORECASE)
_ASIDE = re.compile(
    r"<!--(?:(?!<!--).){0,5000}?-->"
    r"|(?<!!)\[(?:illustration|image|picture|footnote|sidenote|transcriber|page \d|pg \d)"
    r"(?:[^\[\]]|\[[^\[\]]{0,100}\]){0,5000}\](?!\()"
    r"|^\[\^\w{1,20}\]:[^\n]*"
    r"|(?<=[^\s\x5b])\[(?:\^\w{1,20}|\d{1,3})\]"
    r"|^ {0,3}```\w* *$",
    re.IGNORECASE | re.DOTALL | re.MULTILINE,
)
_TARGET = r"\((?:[^()]|\([^()]{0,200}\)){0,2000}\)"
_PICTURE = re.compile(rf"!\[[^\[\]]{{0,500}}\]{_TARGET}")
_LINK = re.compile(rf"\[([^\[\]]{{1,500}})\](?:{_TARGET}|\[[\w -]{{0,50}}\])")
_EMPHASIS = re.compile(
    r"(?<![^\W_])(?<![\\/*_])(?:[*_]{1,3}|~~)(?=[\w\"'(\[{¿¡«])(?!_)"
    r"|(?<=[\w.,;:!?\"')\]}»\u2014-])(?<!_)(?:[*_]{1,3}|~~)(?![^\W_]|[*_])"
)
_ESCAPE = re.compile(r"\\([!\"#'()*+.\[\]_`>-])|\\(?=\n)")
_ENTITY = re.compile(r"&(?:nbsp|amp|[mn]dash);")


def split_front_matter(text: str) -> tuple[str, str]:
    """The title in a Markdown file's YAML header, if it has one, and the text after the header."""
    header = _FRONT_MATTER.match(text)
    if not header:
        return "", text
    title = _TITLE.search(header[1])
    return (title[1].strip("\"' ") if title else ""), text[header.end() :]


def without_asides(text: str) -> str:
    """Drop comments, `[Illustration]` marks and footnotes, which may span paragraphs."""
    return _ASIDE.sub("", text)


def plain(paragraph: str) -> str:
    """A paragraph's words alone, with its line ends kept."""
    text = _LINK.sub(r"\1", _PICTURE.sub("", paragraph))
    text = _ESCAPE.sub(r"\1", _EMPHASIS.sub("", text))
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
