"""The piece that is danced to when none is named."""

from pathlib import Path


def shipped_tune() -> Path:
    """A short piece of our own: a gentle opening, a dance and a storm.

    Stores know it by its name and its sound, so keep both: it is lossless for that reason.
    """
    return Path(__file__).with_name("Pip's Dance.flac")
