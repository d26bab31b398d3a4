"""Reading a story's text from any kind of file: plain, Word, PDF, EPUB or a web page.

A file is known by its content. Word files (through mammoth), EPUB books and web pages are all HTML,
which becomes Markdown. A PDF is laid out by pdfminer.six. Each library is imported only when a file
needs it, so that a plain story is read without waiting for any.
"""

import io
import logging
import posixpath
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from pref_learning.common.input_file import SIZE_LIMIT, plain_text, read_bytes, read_text
from pref_learning.errors import InputError, MissingDependencyError, UserError
from pref_learning.labels.script import Omissions
from pref_learning.labels.text.pages import join_pages, split_at_page_numbers

_DOCUMENT_LIMIT = 100 * 2**20
"""The most bytes in a document, packed or unpacked. It is large because of pictures."""
_PDF, _ZIP = b"%PDF-", b"PK\x03\x04"
_WORD_TEXT, _EPUB_CONTAINER = "word/document.xml", "META-INF/container.xml"
_WEB_PAGE = re.compile(
    r"\s*(?:<\?xml[^>]*>\s*|<!--(?:(?!-->).)*-->\s*)*<(?:!doctype html|html|head|body)\b",
    re.IGNORECASE | re.DOTALL,
)
_WEB_SUFFIXES = (".html", ".htm", ".xhtml")

_NEVER_SHOWN = (
    "title, script, style, noscript, template, svg, img, iframe, video, audio, button, select, "
    "textarea, rt, rp, [hidden], [aria-hidden=true], [style*='display:none'], "
    "[style*='display: none'], sup:has(> a), [role=doc-noteref], [epub\\:type~=noteref], "
    "[role=doc-pagebreak], [epub\\:type~=pagebreak], .pagenum"
)
"""A CSS selector for what has no words to tell: code, pictures, controls and note numbers."""
_BESIDE_THE_STORY = (
    "nav, aside, footer, figcaption, dialog, body > header:has(nav), [role=navigation], "
    "[role=banner], [role=contentinfo], [role=complementary], li[id^=footnote-], li[id^=endnote-], "
    "#comments, #sidebar, #footer, [epub\\:type~=frontmatter], [epub\\:type~=backmatter], "
    "[epub\\:type~=toc], [epub\\:type~=cover], [epub\\:type~=copyright-page]"
)
"""A CSS selector for menus, side notes, comments and a book's front and back matter."""


def read_document(path: Path, code_page: str, omissions: Omissions) -> str:
    """A file's text as Markdown, without the page numbers that a PDF or a copy of one has."""
    data = read_bytes(path, _DOCUMENT_LIMIT)
    if not data.startswith((_PDF, _ZIP)):
        text = read_text(path, code_page)
        if _WEB_PAGE.match(text) or path.suffix.lower() in _WEB_SUFFIXES:
            return _from_html(text, omissions)
        return join_pages(split_at_page_numbers(text), omissions)
    try:
        if data.startswith(_PDF):
            text = join_pages(list(_pdf_pages(data, path)), omissions)
        else:
            text = "\n\n".join(_from_html(part, omissions) for part in _zipped_html(data, path))
    except UserError:
        raise
    except Exception as error:  # The libraries raise errors of every kind on a broken file.
        raise InputError(
            f"{path} is damaged, or locked by a password or its publisher "
            f"({type(error).__name__}); save or paste its text as a .txt or .md file"
        ) from None
    if not text.strip():
        raise InputError(f"{path} has no text; if its pages are scans, run OCR on them first")
    if len(text) > SIZE_LIMIT:
        raise InputError(f"{path} has more than {SIZE_LIMIT:,} characters; divide it")
    return text


def _pdf_pages(data: bytes, path: Path) -> Iterator[str]:
    """Each page's text in reading order, with a blank line between paragraphs."""
    try:
        from pdfminer.high_level import extract_text
    except ImportError:
        raise MissingDependencyError(
            f"{path} is a PDF file; to read it, run: pip install 'pref_learning[pdf]'"
        ) from None
    logging.getLogger("pdfminer").setLevel(logging.ERROR)  # It remarks on every odd font.
    # A character that the font gives no meaning to comes out as "(cid:12)".
    text = re.sub(r"\(cid:\d+\)", "", extract_text(io.BytesIO(data)))
    return map(plain_text, text.split("\f"))


def _zipped_html(data: bytes, path: Path) -> Iterator[str | bytes]:
    """The HTML of a Word file, or of each chapter of an EPUB book."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(entry.file_size for entry in archive.infolist()) > _DOCUMENT_LIMIT:
            raise InputError(f"{path}: unpacks to more than {_DOCUMENT_LIMIT >> 20} MB")
        if _WORD_TEXT in archive.namelist():
            import mammoth

            yield mammoth.convert_to_html(
                io.BytesIO(data), style_map="p.Title => h1:fresh", convert_image=lambda _: []
            ).value
        elif _EPUB_CONTAINER in archive.namelist():
            yield from _epub_chapters(archive, path)
        else:
            raise InputError(
                f"{path} is an OpenDocument or other zipped file; save it as .docx, .txt or .md"
            )


def _epub_chapters(archive: zipfile.ZipFile, path: Path) -> Iterator[bytes]:
    """The files of the book's spine, which is its reading order."""
    from defusedxml.ElementTree import fromstring

    container = fromstring(archive.read(_EPUB_CONTAINER))
    package_name = container.find(".//{*}rootfile").get("full-path")
    package = fromstring(archive.read(package_name))
    files = {item.get("id"): item.get("href") for item in package.iterfind(".//{*}item")}
    for entry in package.iterfind(".//{*}itemref"):
        if entry.get("linear") != "no":
            name = posixpath.join(posixpath.dirname(package_name), files[entry.get("idref")])
            chapter = archive.read(posixpath.normpath(unquote(name)))
            if not re.search(b"<\0?[hH]\0?[tT]|<svg", chapter):
                raise InputError(f"{path} is locked by its publisher (DRM), and cannot be read")
            yield chapter


def _from_html(html: str | bytes, omissions: Omissions) -> str:
    """A page's main text as Markdown, with its headings, paragraphs, lists and line breaks."""
    from bs4 import BeautifulSoup, ProcessingInstruction
    from markdownify import MarkdownConverter

    page: Any = BeautifulSoup(html, "html.parser")
    declarations = [each for each in page.contents if isinstance(each, ProcessingInstruction)]
    for element in (*declarations, *page.select(_NEVER_SHOWN)):
        element.extract()
    for block in (*page.select(_BESIDE_THE_STORY), *_menus(page)):
        if page in block.parents and omissions.leaves_out("notes", block.get_text(" ")):
            block.extract()
    articles = page.select("article")
    main = page.select_one("main, [role=main]") or (articles[0] if len(articles) == 1 else page)
    for name in main.select("td[epub\\:type~='z3998:persona']"):
        name.name = "span"  # A play's table has who speaks in one cell, and the speech in the next.
        name.append(": ")
        for speech in name.find_next_siblings("td", limit=1):
            for part in (speech, *speech.find_all("p", limit=1)):
                part.name = "span"
    for direction in main.select("[epub\\:type~='z3998:stage-direction']"):
        direction.string = f"[{direction.get_text()}]"
    for cell in main.select("table, thead, tbody, tr, td, th, pre"):
        cell.name = "div"  # Old pages are laid out in tables, which Markdown would draw.
    converter: Any = MarkdownConverter(
        heading_style="atx",
        strip=["a", "code", "b", "strong", "i", "em"],
        wrap=True,
        wrap_width=None,
    )
    # Project Gutenberg's rows of asterisks are not emphasis, and mark where the book is.
    return plain_text(converter.convert_soup(main)).replace(r"\*\*\*", "***")


def _menus(page: Any) -> list[Any]:
    """The paragraphs and list items that have no words but those of links."""
    return [
        block
        for block in page.select("li:has(a[href]), p:has(a[href])")
        if not any(
            re.search(r"\w", words) and not words.find_parent("a") for words in block.strings
        )
    ]
