"""Reading any input as a script: a written story, a recorded narration or music."""

from dataclasses import replace
from pathlib import Path

from pref_learning.audio.file_kind import is_audio
from pref_learning.common import shipped
from pref_learning.common.language import Language
from pref_learning.errors import InputError
from pref_learning.labels.script import Script
from pref_learning.labels.text.caption_file import SUFFIXES, is_subtitle_file
from pref_learning.motion.label_words import Words
from pref_learning.motion.library import Library
from pref_learning.settings import Settings


def read_script(settings: Settings, library: Library, *, live: bool = False) -> Script:
    """What the settings ask to be performed. `live` is whether real people will rate it."""
    path = Path(settings.story or shipped.STORY)
    rate_every = settings.rate_every or ("mark" if live else "sentence")
    # Each reader is imported only when it is needed, which keeps a show's start quick.
    if is_music(settings):
        from pref_learning.labels.music.reading import read_music

        return read_music(settings, library)
    if settings.subtitles or path.suffix.lower() in SUFFIXES:
        return _read_recorded(path, replace(settings, rate_every=rate_every), library)

    from pref_learning.labels.text.story import motion_names, read_story

    return read_story(
        path,
        label_words(settings, library),
        motions=motion_names(library),
        language=settings.language,
        words_per_minute=settings.words_per_minute,
        rate_every=rate_every,
        keep=settings.keep,
        live=live,
    )


def label_words(settings: Settings, library: Library) -> Words:
    """Each label's words, in the language and style that the settings ask for."""
    return library.words_for(Language.parse(settings.language).code, settings.style)


def warm_up(settings: Settings) -> None:
    """Load the language's dictionary, which is most of the wait for a story."""
    if not is_music(settings):
        from pref_learning.labels.text.lemmas import Lemmatiser

        Lemmatiser(Language.parse(settings.language))


def is_music(settings: Settings) -> bool:
    """Whether the input is music. So is any sound without subtitles, until it is read."""
    return bool(settings.story) and not settings.subtitles and is_audio(settings.story)


def _read_recorded(path: Path, settings: Settings, library: Library) -> Script:
    """Read subtitles, which are the input itself or go with a recording, or else its transcript."""
    from pref_learning.audio.audio_file import audio_info
    from pref_learning.labels.text.recorded import read_recorded
    from pref_learning.labels.text.story import motion_names

    if settings.subtitles and not is_audio(path):
        raise InputError(f"{settings.subtitles}: subtitles go with an audio file, not with {path}")
    code_page = Language.parse(settings.language).code_page
    if settings.subtitles and not is_subtitle_file(Path(settings.subtitles), code_page):
        from pref_learning.labels.text.transcript import read_transcribed

        return read_transcribed(settings, library)
    return read_recorded(
        Path(settings.subtitles or path),
        label_words(settings, library),
        motions=motion_names(library),
        language=settings.language,
        rate_every=settings.rate_every,
        duration=audio_info(path).duration if settings.subtitles else None,
        keep=settings.keep,
    )
