"""Reading a text file, so that the same words come out however it was saved."""

import math
import re
import unicodedata
from pathlib import Path

from charset_normalizer import from_bytes

from pref_learning.common.input_file import read_bytes
from pref_learning.errors import InputError

SIZE_LIMIT = 10_000_000
"""Bytes. A 100,000-word book takes about 600,000."""

_DOCUMENTS = {
    b"%PDF-": "a PDF file",
    b"PK\x03\x04": "a Word, OpenDocument, EPUB or other zipped file",
    b"\xd0\xcf\x11\xe0": "a Word file",
    b"{\\rtf": "a Rich Text file",
}
_UNICODE = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_LINE_END = re.compile(r"\r*\n|[\r\x0b\x85\u2028]")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f]")
_TERMINAL_CODE = re.compile(r"\x1b\[[\d;?]{0,40}[A-Za-z]")
_GAP = re.compile(r"[ \xa0\u3001\u3002\uff0c]")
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


def read_text(path: Path, code_page: str) -> str:
    """The file's text, from Unicode or the code page, as `plain_text` gives it."""
    data = read_bytes(path, SIZE_LIMIT)
    for signature, kind in _DOCUMENTS.items():
        if data.startswith(signature):
            raise InputError(f"{path} is {kind}; save or paste its text as a .txt or .md file")
    readings = from_bytes(data, cp_isolation=[*_UNICODE, code_page], threshold=math.inf)
    # On a short file the library may rank a garble above valid UTF-8.
    utf8 = (each for each in readings if "utf_8" in each.could_be_from_charset)
    best = next((each for each in utf8 if "\0" not in str(each)), readings.best())
    if best is None or not _is_text(text := str(best), best.encoding):
        raise InputError(f"{path} is not text, or mixes encodings; save it as plain text in UTF-8")
    if not (text := plain_text(text)).strip():
        raise InputError(f"{path} is empty")
    return text


def plain_text(text: str) -> str:
    """With plain quotes and line ends, composed accents and no control codes."""
    text = _LINE_END.sub("\n", _TERMINAL_CODE.sub("", text))
    return unicodedata.normalize("NFC", _CONTROL.sub(" ", text.translate(_TYPOGRAPHY)))


def _is_text(text: str, encoding: str) -> bool:
    """Almost any bytes can be read as UTF-16, but only text has gaps between its words."""
    start = text[:4096].translate(dict.fromkeys(b"\t\n\v\f\r\a\x1a\x1b\x85", " "))
    strange = sum(unicodedata.category(character) in ("Cc", "Cn", "Co") for character in start)
    is_unbroken = encoding.startswith("utf_16") and len(start) > 30 and not _GAP.search(start)
    return "\0" not in text and strange <= len(start) / 20 and not is_unbroken
