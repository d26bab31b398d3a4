"""Telling sound from text, without loading a decoder."""

import re
from pathlib import Path

# Formats that cannot be decoded are here too, so that they get the decoder's advice.
_SUFFIX = re.compile(
    r"\.(wave?|flac|og[ga]|opus|mp[34]|aif[fc]?|au|caf|w64|m4[ab]|aac|wma|webm|mov|mkv|amr|3gp)"
)
_SIGNATURES = (b"fLaC\x00", b"OggS\x00", b"ID3\x02", b"ID3\x03", b"ID3\x04")


def is_audio(path: str | Path) -> bool:
    """By its extension or, failing that, by how it starts."""
    path = Path(path)
    if _SUFFIX.fullmatch(path.suffix.lower()) or is_midi(path):
        return True
    start = _start(path)
    return start.startswith(_SIGNATURES) or (start[:4], start[8:]) == (b"RIFF", b"WAVE")


def is_midi(path: Path) -> bool:
    return path.suffix.lower() in (".mid", ".midi") or _start(path).startswith(b"MThd\x00")


def _start(path: Path) -> bytes:
    try:
        if not path.is_file():
            return b""
        with path.open("rb") as file:
            return file.read(12)
    except OSError:
        return b""
