"""Removing what is typed for the eye and not for the ear: emphasis, links, pictures, notes.

Every pattern is bounded, so that unclosed markup in a long book costs linear time.
Anything else stays as text, and so does any tag but a picture or a line break.
"""

import html
import re

from pref_learning.common.text_file import TYPOGRAPHY

_FRONT_MATTER = re.compile(
    r"\A\s*(?:---|\+\+\+)\n((?:#.*\n){0,5}[\w-]+(?::| ?=).*\n(?:.*\n){0,50}?)"
    r"(?:---|\+\+\+|\.\.\.) *\n"
)
_TITLE = re.compile(r"^title(?::| ?=) *(.*)", re.MULTILINE | re.IGNORECASE)
_ASIDE = re.compile(
    r"<!--(?:(?!<!--).){0,5000}?-->"
    r"|(?<!!)\[(?:illustration|image|picture|footnote|sidenote|transcriber|page \d|pg \d)"
    r"(?:[^\[\]]|\[[^\[\]]{0,100}\]){0,5000}\](?!\()"
    r"|^\[\^\w{1,20}\]:[^\n]*(?:\n {2,}\S[^\n]*)*"
    r"|!\[[^\[\]]{0,500}\]\[[\w -]{0,50}\]"
    r"|^ *<img\s[^<>\n]{0,500}\.(?:png|jpe?g|gif|svg|webp)\b[^<>\n]{0,500}> *$"
    r"|(?<=[^\s\x5b])\[(?:\^\w{1,20}|\d{1,3})\]"
    r"|^ {0,3}```\w* *$",
    re.IGNORECASE | re.DOTALL | re.MULTILINE,
)
_TARGET = r"\((?:[^()]|\([^()]{0,200}\)){0,2000}\)"
_PICTURE = re.compile(
    rf"!\[[^\[\]]{{0,500}}\]{_TARGET}(?:\{{[^{{}}=]{{0,50}}=[^{{}}]{{0,200}}\}})?"
)
_LINK = re.compile(rf"\[([^\[\]]{{1,500}})\](?:{_TARGET}|\[[\w -]{{0,50}}\])")
_EMPHASIS = re.compile(
    r"(?<![^\W_])(?<![\\/*_])(?:[*_]{1,3}|~~)(?=[\w\"'(\[{¿¡«])(?!_)"
    r"|(?<=[\w.,;:!?\"')\]}»\u2014-])(?<!_)(?:[*_]{1,3}|~~)(?![^\W_]|[*_])"
)
_ESCAPE = re.compile(r"\\([!\"#'()*+.\[\]_`>-])|\\(?=\n)")
_ENTITY = re.compile(r"&(?:[A-Za-z]{2,8}|#\d{1,6}|#x[\dA-Fa-f]{1,5});")
_LINE_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)


def split_front_matter(text: str) -> tuple[str, str]:
    """The title in a Markdown file's header, if it has one, and the text after the header."""
    header = _FRONT_MATTER.match(text)
    if not header:
        return "", text
    title = _TITLE.search(header[1])
    return (title[1].strip("\"' ") if title else ""), text[header.end() :]


def without_asides(text: str) -> str:
    """Drop comments, pictures and footnotes, which may span paragraphs."""
    return _ASIDE.sub("", text)


def plain(paragraph: str) -> str:
    """A paragraph's words alone, with its line ends kept."""
    text = _LINK.sub(r"\1", _PICTURE.sub("", _LINE_BREAK.sub(" ", paragraph)))
    text = _ESCAPE.sub(r"\1", _EMPHASIS.sub("", text))
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]).translate(TYPOGRAPHY), text)
