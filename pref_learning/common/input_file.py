"""Reading a user's file whole, up to a limit, and its text however it was saved."""

import re
import unicodedata
from pathlib import Path

from pref_learning.errors import InputError

SIZE_LIMIT = 10_000_000
"""The most bytes in a text file. A book of 100,000 words takes about 600,000."""

_DOCUMENTS = {
    b"%PDF-": "a PDF file",
    b"PK\x03\x04": "a Word, OpenDocument, EPUB or other zipped file",
    b"\xd0\xcf\x11\xe0": "an old or locked Word file",
    b"{\\rtf": "a Rich Text file",
}
"""How the files of word processors begin, so that the user can be told what to do."""
_UNICODE = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
_NOT_PLAIN_ASCII = re.compile(rb"[^ -~\t\r\n]")
_LINE_END = re.compile(r"\r*\n|[\r\x0b\x85\u2028]")
"""Any system's line end, including the doubled carriage returns of a bad conversion."""
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f]")
_TERMINAL_CODE = re.compile(r"\x1b\[[\d;?]{0,40}[A-Za-z]")
_HARMLESS_CODE = re.compile(_TERMINAL_CODE.pattern.encode() + rb"|\a(?=[ -~\r\n])|\x1a\Z")
"""A terminal's colours and bell, and DOS's end mark. They would make a short file look binary."""
_GIBBERISH = re.compile(r"[^ -~\s\u3001\u3002\uff0c]{30,}")
"""Some binary files are valid UTF-16, but no story is without a space or a punctuation mark."""
_TYPOGRAPHY = str.maketrans(
    {
        **dict.fromkeys("\u201c\u201d\u201e\u201f", '"'),
        **dict.fromkeys("\u2018\u2019\u201a\u201b\u02bc\u00b4", "'"),
        **dict.fromkeys("\u2010\u2011", "-"),
        **dict.fromkeys("\u00a0\u2007\u202f\t", " "),
        **dict.fromkeys("\u00ad\u200b\u2060\ufeff\x1a", ""),
        **dict.fromkeys("\x0c\u2029", "\n\n"),
        **{chr(code): unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)},
        "\u2026": "...",
    }
)
"""Curly quotes, special spaces, ligatures and the like, each with its plain form."""


def read_bytes(path: str | Path, limit: int) -> bytes:
    """The file's bytes, or an InputError if it cannot be read or has more than `limit` of them."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    if len(data) > limit:
        raise InputError(f"{path}: larger than the limit of {limit / 2**20:.0f} MB")
    return data


def read_text(path: Path, code_page: str) -> str:
    """The text of a file in Unicode or in this Windows code page, as `plain_text` gives it."""
    data = read_bytes(path, SIZE_LIMIT)
    for signature, kind in _DOCUMENTS.items():
        if data.startswith(signature):
            raise InputError(f"{path} is {kind}; save or paste its text as a .txt or .md file")
    if not (text := plain_text(decoded(data, code_page, path))).strip():
        raise InputError(f"{path} is empty")
    return text


def decoded(data: bytes, code_page: str, path: Path) -> str:
    """The text in the bytes of the file at `path`, which are Unicode or in this code page."""
    encoding = _detected_encoding(data, code_page) if _NOT_PLAIN_ASCII.search(data) else "ascii"
    try:
        text = data.decode(encoding) if encoding else None
    except UnicodeDecodeError:
        text = None
    if text is None or "\0" in text or _GIBBERISH.fullmatch(text):
        raise InputError(f"{path} is not text, or mixes encodings; save it as plain text in UTF-8")
    return text


def _detected_encoding(data: bytes, code_page: str) -> str | None:
    import chardet  # Only here, as it takes as long to load as a motion library.

    return chardet.detect(
        _HARMLESS_CODE.sub(b"", data),
        include_encodings=[*_UNICODE, code_page],
        no_match_encoding=None,
        compat_names=False,
        max_bytes=SIZE_LIMIT,
    )["encoding"]


def plain_text(text: str) -> str:
    """The text with plain quotes and line ends, composed accents and no control codes."""
    text = _LINE_END.sub("\n", _TERMINAL_CODE.sub("", text))
    text = text.replace("\u00ad\n", "-\n")  # A soft hyphen shows where it divides a word.
    return unicodedata.normalize("NFC", _CONTROL.sub(" ", text.translate(_TYPOGRAPHY)))
