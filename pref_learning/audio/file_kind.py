"""Telling sound from text. The decoder is loaded only for a file that may be either."""

import re
from pathlib import Path

from pref_learning.errors import InputError

# A file with such a name gets the decoder's advice, even if it cannot be decoded.
_SUFFIX = re.compile(
    r"\.(wave?|flac|og[ga]|opus|mp[34]|aif[fc]?|au|caf|w64|m4[ab]|aac|wma|web[ma]|mov|mk[av]|amr"
    r"|3gpp?|midi?)"
)
_TEXT = re.compile(rb"\xff\xfe|\xfe\xff|[^\0-\x08]*\Z")
"""UTF-16, or no control bytes."""


def is_audio(path: str | Path) -> bool:
    """By its extension or, failing that, by whether the decoder finds sound in it."""
    path = Path(path)
    if _SUFFIX.fullmatch(path.suffix.lower()):
        return True
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            start = file.read(4096)
        if start.startswith(b"MThd\0"):
            return True  # MIDI, for which the decoder has advice.
        if _TEXT.match(start):
            return False
        from pref_learning.audio.audio_file import frames, open_sound

        with open_sound(path) as stream:
            return any(frames(stream))
    except (OSError, InputError):
        return False
