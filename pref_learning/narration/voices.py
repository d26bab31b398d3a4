"""Choosing what is heard: speech, a recording, or nothing but captions."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Protocol

from pref_learning.audio.file_kind import is_audio
from pref_learning.audio.speaker import is_silent, require_output
from pref_learning.errors import MissingDependencyError
from pref_learning.labels.script import Passage
from pref_learning.labels.text.language import Language
from pref_learning.labels.text.subtitles import SUFFIXES
from pref_learning.narration.narration import Narration
from pref_learning.narration.speech import Speech
from pref_learning.settings import Settings


class Voice(Protocol):
    @property
    def notice(self) -> str:
        """What to tell the user once, such as why there are only captions."""

    def narrate(self, passage: Passage) -> Narration:
        """Prepare a passage. This blocks, and is called from one thread at a time."""


@dataclass(frozen=True)
class Captions:
    """No sound: the script's own times stand."""

    pausable: bool = True
    notice: str = ""

    def narrate(self, passage: Passage) -> Narration:
        return Narration(
            duration=passage.end - passage.start,
            cue_times=tuple(cue.time - passage.start for cue in passage.cues),
            sentence_times=tuple(each.start - passage.start for each in passage.sentences),
            pausable=self.pausable,
        )


@dataclass(frozen=True)
class Recording:
    """A narration or music in an audio file. It waits for no gesture."""

    path: str
    notice: str = ""

    def narrate(self, passage: Passage) -> Narration:
        from pref_learning.audio.audio_file import read_audio

        samples, rate = read_audio(self.path, passage.start, passage.end, mono=False)
        return replace(Captions(pausable=False).narrate(passage), samples=samples, rate=rate)


def can_wait(settings: Settings) -> bool:
    """Whether the input may pause for a gesture. Sound and subtitles have a fixed timeline."""
    story = settings.story
    return not (story and (Path(story).suffix.lower() in SUFFIXES or is_audio(story)))


def open_voice(settings: Settings) -> Voice:
    """The voice that the settings ask for or, with a notice of what is missing, captions."""
    is_recorded = bool(settings.story) and is_audio(settings.story)
    if is_silent(settings):
        return Captions(can_wait(settings))
    try:
        require_output(settings.speaker)
        return Recording(settings.story) if is_recorded else _speech(settings)
    except MissingDependencyError as error:
        return Captions(can_wait(settings), f"No sound, only captions: {error}.")


def _speech(settings: Settings) -> Speech:
    pace, language = settings.words_per_minute, Language.parse(settings.language)
    if settings.voice != "piper":
        from pref_learning.narration.espeak import Espeak

        return Speech(Espeak(settings.language, pace), pace)

    from pref_learning.narration.piper import Piper

    piper = Piper(settings.piper_voice, pace)
    if piper.language.partition("-")[0] == language.code:
        return Speech(piper, pace)
    notice = (
        f"The story's language is {language.code}, but Piper's voice speaks {piper.language}; "
        "choose another with --piper-voice."
    )
    return Speech(piper, pace, notice)
