"""The one door for every input: a story, a recorded narration or music."""

from pathlib import Path

from pref_learning import shipped
from pref_learning.labels.script import Script
from pref_learning.motion.library import Library
from pref_learning.settings import Settings
from pref_learning.sound.file_kind import is_audio

__all__ = ["is_audio", "read_script"]


def read_script(settings: Settings, library: Library, *, live: bool = False) -> Script:
    """What the settings ask to be performed. `live` is whether real people will rate it."""
    path = Path(settings.story or shipped.STORY)
    if is_audio(path):
        from pref_learning.labels.music.reading import read_music

        return read_music(settings, library)

    from pref_learning.labels.story import read_story

    return read_story(
        path,
        library.words,
        motions=_motion_names(library),
        language=settings.language,
        words_per_minute=settings.words_per_minute,
        rate_every=settings.rate_every or ("mark" if live else "sentence"),
    )


def _motion_names(library: Library) -> dict[str, list[str]]:
    """Each label's motions, leaving out dance moves, which need a beat."""
    names: dict[str, list[str]] = {}
    for motion in library.motions.values():
        for label in () if motion.beats else motion.labels:
            names.setdefault(label, []).append(motion.name)
    return names
