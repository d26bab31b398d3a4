"""Choosing what is heard: speech, a recording, or nothing but captions."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from typing import Protocol

from pref_learning.audio.espeak import Espeak
from pref_learning.audio.file_kind import is_audio
from pref_learning.audio.speaker import is_silent, require_output
from pref_learning.common.language import Language
from pref_learning.errors import MissingDependencyError, UserError
from pref_learning.labels.script import Passage
from pref_learning.labels.text.caption_file import SUFFIXES
from pref_learning.narration.narration import Narration
from pref_learning.narration.piper import (
    Piper,
    chosen_voice,
    local_model,
    named_language,
    require_hub,
    require_piper,
    start_download,
)
from pref_learning.narration.speech import Speech
from pref_learning.settings import Settings

_DOWNLOAD_PATIENCE = 20.0
"""Seconds for which a show waits for its voice, before it starts with captions."""
_KANJI = (
    "espeak-ng reads only kana, and says 'Chinese letter' for each kanji; "
    "write the story in kana, or use a Japanese Piper voice."
)


class Voice(Protocol):
    """Whatever gives a passage its sound and its timing: speech, a recording or captions."""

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
    own_voice: Callable[[], Voice] = Captions
    """Gives what says the robot's own lines, which are the passages without a key."""
    notice: str = ""

    def narrate(self, passage: Passage) -> Narration:
        """The passage's stretch of the file or, for one of the robot's own lines, speech."""
        from pref_learning.audio.audio_file import read_audio

        if not passage.key:
            return self.own_voice().narrate(passage)
        samples, rate = read_audio(self.path, passage.start, passage.end, mono=False)
        return replace(Captions(pausable=False).narrate(passage), samples=samples, rate=rate)


class AwaitedSpeech:
    """Captions until a voice has been downloaded, and then that voice."""

    notice = "Piper's voice is still downloading; there are only captions until it is here."

    def __init__(self, name: str, job: "Future[Path]", load: Callable[[Path], Voice]) -> None:
        self._name, self._job = name, job
        self._voice = _on_first_use(lambda: load(self._job.result()))

    def narrate(self, passage: Passage) -> Narration:
        """Speech if the voice has arrived, and else captions. A failed download is tried again."""
        is_over = self._job.done()
        if is_over and not self._job.exception():
            return self._voice().narrate(passage)
        if is_over:
            self._job = start_download(self._name)
        return Captions().narrate(passage)


def can_wait(settings: Settings) -> bool:
    """Whether the input may pause for a gesture. Sound and subtitles have a fixed timeline."""
    story = settings.story
    return not (story and (Path(story).suffix.lower() in SUFFIXES or is_audio(story)))


def open_voice(settings: Settings, patience: float | None = _DOWNLOAD_PATIENCE) -> Voice:
    """The voice that the settings ask for or, with a notice of what is missing, captions.

    `patience` is as for `open_speech`.
    """
    if is_silent(settings):
        return Captions(can_wait(settings))
    try:
        require_output(settings.speaker)
        if settings.story and is_audio(settings.story):
            own_voice = _on_first_use(partial(_speech_for_a_show, settings, 0.0))
            return Recording(settings.story, own_voice)
        return _speech_for_a_show(settings, patience)
    except MissingDependencyError as error:
        return Captions(can_wait(settings), f"No sound, only captions: {error}.")


def open_speech(settings: Settings, patience: float | None = None) -> Voice:
    """A synthesiser's voice, which needs no sound card, or a MissingDependencyError.

    It waits `patience` seconds for a Piper voice to be downloaded, or with None to the end.
    """
    if settings.voice == "piper":
        return _piper(settings, patience)
    try:
        return _espeak(settings)
    except MissingDependencyError as error:
        language = Language.parse(settings.language).code
        if settings.voice != "auto" or named_language(settings.piper_voice) not in ("", language):
            raise
        try:
            return _piper(settings, patience)
        except MissingDependencyError as second:
            raise MissingDependencyError(f"{error}, and {second}") from None


def _speech_for_a_show(settings: Settings, patience: float | None) -> Voice:
    """As `open_speech`, but if Piper is missing, espeak-ng stands in and says so."""
    try:
        return open_speech(settings, patience)
    except MissingDependencyError as error:
        if settings.voice == "piper":
            with suppress(MissingDependencyError):
                return replace(_espeak(settings), notice=f"espeak-ng speaks instead: {error}.")
        raise


def _espeak(settings: Settings) -> Speech:
    pace, language = settings.words_per_minute, Language.parse(settings.language).code
    notice = _KANJI if language == "ja" else ""
    return Speech(Espeak(settings.language, pace), pace, notice, Language(language))


def _piper(settings: Settings, patience: float | None) -> Voice:
    """Piper's voice or, if its download takes over `patience` seconds, captions until then."""

    def load(model: Path) -> Speech:
        piper = Piper(model, settings.words_per_minute, settings.piper_speaker)
        return _piper_speech(piper, settings)

    require_piper()
    name = chosen_voice(settings)
    if model := local_model(name):
        return load(model)
    require_hub(name)
    download = start_download(name)
    if wait([download], patience).done:
        return load(download.result())
    return AwaitedSpeech(name, download, load)


def _piper_speech(piper: Piper, settings: Settings) -> Speech:
    """Piper as a voice, with a notice if it speaks another language or times no words."""
    notices, language = [], Language.parse(settings.language).code
    if not piper.speaks(language):
        notices.append(
            f"The story's language is {language}, but Piper's voice speaks {piper.language}; "
            "choose another with --piper-voice."
        )
    if not piper.times_words:
        notices.append("This Piper voice does not time its words, so gestures follow an estimate.")
    return Speech(piper, settings.words_per_minute, " ".join(notices), Language(language))


def _on_first_use(opener: Callable[[], Voice]) -> Callable[[], Voice]:
    """Put off opening a voice until it is needed.

    By then the show is running, so a voice that fails gives way to captions, and is tried again
    later.
    """
    opened = cache(opener)

    def voice() -> Voice:
        try:
            return opened()
        except UserError:
            return Captions()

    return voice
