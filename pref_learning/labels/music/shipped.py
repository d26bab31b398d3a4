"""The piece that is danced to when none is named."""

import hashlib
import tempfile
from pathlib import Path

from platformdirs import user_cache_path

from pref_learning.audio import tune
from pref_learning.errors import InputError


def shipped_tune() -> Path:
    """The tune's file in the user's cache folder. The first call writes it."""
    # A folder for each version of the score, so that an upgrade never plays an old one.
    version = hashlib.sha256(Path(tune.__file__).read_bytes()).hexdigest()[:12]
    path = user_cache_path("pref_learning") / f"tune-{version}" / f"{tune.TITLE}.wav"
    try:
        if not path.is_file():
            path.parent.mkdir(parents=True, exist_ok=True)
            # Renamed into place, so that a show starting alongside never reads half a file.
            with tempfile.TemporaryDirectory(dir=path.parent) as folder:
                draft = Path(folder) / path.name
                tune.write_tune(draft)
                draft.replace(path)
    except OSError as error:
        raise InputError(
            f"{path.parent}: the shipped tune cannot be written: {error.strerror}; "
            "name some music, or set XDG_CACHE_HOME to a folder that can be written"
        ) from None
    return path
